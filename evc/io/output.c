#include "io/output.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MARK_WITHIN_BYTES = 512,
    BUFFER_BYTES = 128 << 10
};

const char *output_path(const struct output *output, const char *name)
{
    size_t length = strlen(output->folder);

    return arena_printf(output->arena, "%s%s%s", output->folder,
                        length && output->folder[length - 1] != '/' ? "/" : "", name);
}

static const char *staged_path(const struct output *output, size_t index)
{
    return arena_printf(output->arena, "%s/%zu", output->staging, index);
}

static void fail(struct output *output, const char *action, const char *path)
{
    report(output->diag, CHECK_FILE, (struct span){0}, "cannot %s %s: %s", action, path,
           strerror(errno));
    output->failed = true;
}

static void make_parents(struct output *output, const char *path)
{
    char *copy = arena_strdup(output->arena, path);

    for (char *slash = strchr(copy + 1, '/'); slash && !output->failed;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(copy, 0777) < 0 && errno != EEXIST)
            fail(output, "create", copy);
        *slash = '/';
    }
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

static void remove_staging(const struct output *output)
{
    nftw(output->staging, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}

/* The lock makes runs take turns, so a staging folder that is found was left by a killed one. */
static void start_staging(struct output *output)
{
    const char *staging = output_path(output, ".evc-staging");

    make_parents(output, staging);
    if (output->failed)
        return;
    output->lock = open(output->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (output->lock < 0) {
        fail(output, "open", output->folder);
        return;
    }
    flock(output->lock, LOCK_EX);
    output->staging = staging;
    output->buffer = NEW_ARRAY(output->arena, char, BUFFER_BYTES);
    remove_staging(output);
    if (mkdir(staging, 0777) < 0)
        fail(output, "write to", output->folder);
}

static void end_file(struct output *output)
{
    if (!output->file)
        return;
    bool incomplete = ferror(output->file);
    if ((fclose(output->file) != 0 || incomplete) && !output->failed)
        fail(output, "write", output_path(output, output->names.items[output->names.count - 1]));
    output->file = NULL;
}

FILE *output_file(struct output *output, const char *name)
{
    end_file(output);
    if (!output->names_only && !output->staging && !output->failed)
        start_staging(output);
    if (!output->names_only && !output->failed) {
        output->file = fopen(staged_path(output, output->names.count), "w");
        if (!output->file)
            fail(output, "write", output_path(output, name));
        else
            setvbuf(output->file, output->buffer, _IOFBF, BUFFER_BYTES);
    }
    if (!output->file)
        output->file = must_allocate(fopen("/dev/null", "w"));
    PUSH(output->arena, output->names, arena_strdup(output->arena, name));
    return output->file;
}

static bool same_content(const char *path, const char *other_path)
{
    FILE *files[2] = {fopen(path, "rb"), fopen(other_path, "rb")};
    bool same = files[0] && files[1];

    for (size_t size = 1; same && size;) {
        char blocks[2][16384];

        size = fread(blocks[0], 1, sizeof blocks[0], files[0]);
        same = fread(blocks[1], 1, sizeof blocks[1], files[1]) == size &&
               memcmp(blocks[0], blocks[1], size) == 0;
    }
    for (size_t i = 0; i < COUNT_OF(files); i++)
        if (files[i])
            fclose(files[i]);
    return same;
}

static bool may_replace(const struct output *output, const char *path)
{
    char start[MARK_WITHIN_BYTES + 1] = "";
    struct stat status;

    if (lstat(path, &status) < 0)
        return true;
    if (!S_ISREG(status.st_mode))
        return false;

    FILE *file = fopen(path, "rb");
    if (file) {
        start[fread(start, 1, MARK_WITHIN_BYTES, file)] = '\0';
        fclose(file);
    }
    return output->unguarded || strstr(start, OUTPUT_MARK);
}

static void move_into_place(struct output *output)
{
    sigset_t all;
    sigset_t before;

    FOR_EACH (name, output->names) {
        const char *path = output_path(output, *name);

        if (!may_replace(output, path)) {
            report(output->diag, CHECK_FILE, (struct span){0},
                   "%s is in the way, and evc did not generate it; move it, or use another folder",
                   path);
            output->failed = true;
        }
    }
    FOR_EACH (name, output->names)
        make_parents(output, output_path(output, *name));
    if (output->failed)
        return;

    /* All comparing is done first, so that the renames follow each other at once. */
    bool *unchanged = NEW_ARRAY(output->arena, bool, output->names.count);
    for (size_t i = 0; i < output->names.count; i++)
        unchanged[i] =
            same_content(staged_path(output, i), output_path(output, output->names.items[i]));

    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    for (size_t i = 0; i < output->names.count && !output->failed; i++) {
        const char *path = output_path(output, output->names.items[i]);

        if (!unchanged[i] && rename(staged_path(output, i), path) < 0)
            fail(output, "replace", path);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
}

bool output_finish(struct output *output)
{
    end_file(output);
    if (output->staging) {
        if (!output->diag->errors)
            move_into_place(output);
        remove_staging(output);
        close(output->lock);
        output->staging = NULL;
    }
    return !output->diag->errors;
}
