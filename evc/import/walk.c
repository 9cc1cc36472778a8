/* Finds the JSON files under the user's paths, and gathers them by folder. */
#include <dirent.h>
#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "import/importer.h"

static void cannot_read(struct importer *importer, const char *path)
{
    report(importer->diag, CHECK_FILE, (struct span){0}, "cannot read %s: %s", path,
           strerror(errno));
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

bool is_json(const char *path)
{
    return matches("*.[jJ][sS][oO][nN]", path);
}

string_list list_folder(struct importer *importer, const char *path)
{
    struct dirent **entries;
    int count = scandir(path, &entries, is_visible, alphasort);
    const char *slash = matches("*/", path) ? "" : "/";
    string_list paths = {0};

    if (count < 0) {
        cannot_read(importer, path);
        return paths;
    }
    for (int i = 0; i < count; i++) {
        PUSH(importer->arena, paths,
             arena_printf(importer->arena, "%s%s%s", path, slash, entries[i]->d_name));
        free(entries[i]);
    }
    free(entries);
    return paths;
}

/* Returns NULL if the path cannot be resolved. */
static struct folder *folder_at(struct importer *importer, const char *path, folder_list *folders)
{
    char *resolved = realpath(path, NULL);

    if (!resolved) {
        cannot_read(importer, path);
        return NULL;
    }
    const char *absolute = arena_strdup(importer->arena, resolved);
    free(resolved);
    FOR_EACH (known, *folders)
        if (strcmp((*known)->path, absolute) == 0)
            return *known;

    struct folder *folder = NEW(importer->arena, struct folder);
    folder->path = absolute;
    PUSH(importer->arena, *folders, folder);
    return folder;
}

static void add_file(struct importer *importer, struct folder *folder, const char *path)
{
    FOR_EACH (known, folder->files)
        if (strcmp(last_part(*known), last_part(path)) == 0)
            return;
    PUSH(importer->arena, folder->files, path);
}

static void walk(struct importer *importer, const char *path, folder_list *folders)
{
    struct folder *folder = folder_at(importer, path, folders);

    /* A link may lead to a folder for a second time. */
    if (!folder || folder->is_walked)
        return;
    folder->is_walked = true;

    string_list entries = list_folder(importer, path);
    FOR_EACH (entry, entries) {
        struct stat status;

        if (stat(*entry, &status) < 0) {
            if (is_json(*entry))
                cannot_read(importer, *entry);
        } else if (S_ISDIR(status.st_mode)) {
            /* perf tests itself with a processor that does not exist. */
            if (!matches("*/test/test_soc", *entry))
                walk(importer, *entry, folders);
        } else if (S_ISREG(status.st_mode) && is_json(*entry) &&
                   !matches("*/test/arch-std-events.json", *entry)) {
            add_file(importer, folder, *entry);
        }
    }
}

void find_files(struct importer *importer, const char *path, folder_list *folders)
{
    struct stat status;

    if (stat(path, &status) < 0) {
        cannot_read(importer, path);
    } else if (S_ISDIR(status.st_mode)) {
        walk(importer, path, folders);
    } else {
        struct folder *folder = folder_at(importer, folder_of(importer->arena, path), folders);

        if (folder)
            add_file(importer, folder, path);
    }
}

const char *last_part(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

const char *folder_of(struct arena *arena, const char *path)
{
    return dirname(arena_strdup(arena, path));
}
