#include "io/output.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/streams.h"

#define STAGING_NAME ".evc-staging"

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
    const char *staging = output_path(output, STAGING_NAME);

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
    remove_staging(output);
    if (mkdir(staging, 0777) < 0)
        fail(output, "write to", output->folder);
}

static void end_file(struct output *output)
{
    if (!output->file)
        return;

    int error = flush_stream(output->file);
    if (fclose(output->file) != 0 && !error)
        error = errno;
    output->file = NULL;
    if (error && !output->failed) {
        errno = error;
        fail(output, "write", output->files.items[output->files.count - 1].path);
    }
}

static FILE *discard_file(struct output *output)
{
    return output->file = must_allocate(fopen("/dev/null", "w"));
}

static FILE *start_file(struct output *output, struct staged_file file)
{
    if (!output->failed && !(output->file = fopen(file.staged, "wx")))
        fail(output, "write", file.path);
    if (output->failed)
        return discard_file(output);
    if (!output->buffer)
        output->buffer = NEW_ARRAY(output->arena, char, BUFFER_BYTES);
    setvbuf(output->file, output->buffer, _IOFBF, BUFFER_BYTES);
    PUSH(output->arena, output->files, file);
    return output->file;
}

static bool has_mark(struct arena *arena, const char *path)
{
    char *start = NEW_ARRAY(arena, char, MARK_WITHIN_BYTES + 1);
    FILE *file = fopen(path, "rb");

    if (file) {
        start[fread(start, 1, MARK_WITHIN_BYTES, file)] = '\0';
        fclose(file);
    }
    return strstr(start, OUTPUT_MARK);
}

FILE *output_file(struct output *output, const char *name)
{
    end_file(output);
    PUSH(output->arena, output->names, arena_strdup(output->arena, name));
    if (!output->names_only && !output->staging && !output->failed)
        start_staging(output);
    if (!output->staging)
        return discard_file(output);
    return start_file(output,
                      (struct staged_file){output_path(output, name),
                                           arena_printf(output->arena, "%s/%zu", output->staging,
                                                        output->names.count),
                                           .may_replace = output->unguarded ? NULL : has_mark});
}

/* It is staged beside its place, since a rename cannot leave a file system. */
FILE *output_file_at(struct output *output, const char *path, replace_test *may_replace)
{
    const char *staged = arena_printf(output->arena, "%s" STAGING_NAME, path);

    end_file(output);
    FOR_EACH (file, output->files)
        if (strcmp(file->path, path) == 0)
            report(output->diag, CHECK_FILE, (struct span){0}, "%s would be written twice", path);
    make_parents(output, path);
    unlink(staged);
    return start_file(output, (struct staged_file){path, staged, .may_replace = may_replace});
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

static void check_place(struct output *output, const struct staged_file *file)
{
    struct stat status;

    if (lstat(file->path, &status) < 0 ||
        (S_ISREG(status.st_mode) &&
         (!file->may_replace || file->may_replace(output->arena, file->path))))
        return;
    report(output->diag, CHECK_FILE, (struct span){0},
           "%s is in the way, and evc did not generate it; move it, or use another folder",
           file->path);
    output->failed = true;
}

static void move_into_place(struct output *output)
{
    sigset_t all;
    sigset_t before;

    FOR_EACH (file, output->files)
        check_place(output, file);
    FOR_EACH (file, output->files)
        make_parents(output, file->path);
    if (output->failed)
        return;

    /* All comparing is done first, so that the renames follow each other at once. */
    FOR_EACH (file, output->files)
        file->unchanged = same_content(file->staged, file->path);

    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    FOR_EACH (file, output->files)
        if (!output->failed && !file->unchanged && rename(file->staged, file->path) < 0)
            fail(output, "replace", file->path);
    sigprocmask(SIG_SETMASK, &before, NULL);
}

bool output_finish(struct output *output)
{
    end_file(output);
    if (!output->diag->errors)
        move_into_place(output);
    FOR_EACH (file, output->files)
        unlink(file->staged);
    output->files.count = 0;
    if (output->staging) {
        remove_staging(output);
        close(output->lock);
        output->staging = NULL;
    }
    return !output->diag->errors;
}
