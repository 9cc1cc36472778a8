/* Finds the JSON files under the user's paths, and gathers them by folder. */
#include <dirent.h>
#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "import/input/input.h"

static void cannot_read(struct reading *reading, const char *path)
{
    report(reading->diag, CHECK_FILE, (struct span){0}, "cannot read %s: %s", path,
           strerror(errno));
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

bool is_json(const char *path)
{
    return matches("*.json", path);
}

string_list list_folder(struct reading *reading, const char *path, bool must_be_readable)
{
    struct dirent **entries;
    int count = scandir(path, &entries, is_visible, alphasort);
    const char *slash = matches("*/", path) ? "" : "/";
    string_list paths = {0};

    if (count < 0) {
        if (must_be_readable)
            cannot_read(reading, path);
        return paths;
    }
    for (int i = 0; i < count; i++) {
        PUSH(reading->arena, paths,
             arena_printf(reading->arena, "%s%s%s", path, slash, entries[i]->d_name));
        free(entries[i]);
    }
    free(entries);
    return paths;
}

/* Returns NULL if the path cannot be resolved. */
static struct folder *folder_at(struct reading *reading, const char *path, folder_list *folders)
{
    char *resolved = realpath(path, NULL);

    if (!resolved) {
        cannot_read(reading, path);
        return NULL;
    }
    const char *absolute = arena_strdup(reading->arena, resolved);
    free(resolved);
    FOR_EACH (known, *folders)
        if (strcmp((*known)->path, absolute) == 0)
            return *known;

    struct folder *folder = NEW(reading->arena, struct folder);
    folder->path = absolute;
    PUSH(reading->arena, *folders, folder);
    return folder;
}

static void add_file(struct reading *reading, struct folder *folder, const char *path)
{
    FOR_EACH (known, folder->files)
        if (strcmp(last_part(*known), last_part(path)) == 0)
            return;
    PUSH(reading->arena, folder->files, path);
}

static void walk(struct reading *reading, const char *path, folder_list *folders)
{
    struct folder *folder = folder_at(reading, path, folders);

    /* A link may lead to a folder for a second time. */
    if (!folder || folder->is_walked)
        return;
    folder->is_walked = true;

    string_list entries = list_folder(reading, path, true);
    FOR_EACH (entry, entries) {
        struct stat status;

        if (matches_any(node_get(reading->catalog->root, "passed_over"), *entry))
            continue;
        if (stat(*entry, &status) < 0) {
            if (is_json(*entry))
                cannot_read(reading, *entry);
        } else if (S_ISDIR(status.st_mode)) {
            walk(reading, *entry, folders);
        } else if (S_ISREG(status.st_mode) && is_json(*entry)) {
            add_file(reading, folder, *entry);
        }
    }
}

void find_files(struct reading *reading, const char *path, folder_list *folders)
{
    struct stat status;

    if (stat(path, &status) < 0) {
        cannot_read(reading, path);
    } else if (S_ISDIR(status.st_mode)) {
        walk(reading, path, folders);
    } else {
        struct folder *folder = folder_at(reading, folder_of(reading->arena, path), folders);

        if (folder)
            add_file(reading, folder, path);
    }
}

const char *folder_of(struct arena *arena, const char *path)
{
    return dirname(arena_strdup(arena, path));
}
