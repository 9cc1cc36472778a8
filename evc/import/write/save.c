/* Stores files under a checksum, by which a later import sees that someone has edited them. */
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#include "import/write/writer.h"

#define MARK "# " OUTPUT_MARK " import"
#define HEADING MARK ", which replaces an edited copy only with --force.\n"

/* FNV-1a. Version control may change the ends of lines, and that is no edit. */
static uint64_t checksum(const char *text, size_t size)
{
    uint64_t hash = UINT64_C(0xcbf29ce484222325);

    for (size_t i = 0; i < size; i++)
        if (text[i] != '\r')
            hash = (hash ^ (unsigned char)text[i]) * UINT64_C(0x100000001b3);
    return hash;
}

static const char *checksum_line(struct arena *arena, const char *text)
{
    return arena_printf(arena, "# Checksum: %016" PRIx64, checksum(text, strlen(text)));
}

const char *stamped(struct arena *arena, const char *text)
{
    return strncmp(text, MARK, strlen(MARK)) == 0
               ? text
               : arena_printf(arena, HEADING "%s\n%s", checksum_line(arena, text), text);
}

static bool is_as_written(struct arena *arena, const char *text)
{
    const char *second = strchr(text, '\n');
    const char *third = second ? strchr(++second, '\n') : NULL;
    const char *line = third ? checksum_line(arena, third + 1) : NULL;

    return line && strncmp(second, line, strlen(line)) == 0;
}

void save_file(struct writer *writer, const char *name, const char *text)
{
    struct arena arena = {0};
    const char *path = output_path(&writer->output, name);
    struct stat status;
    bool exists = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    const struct source *old = exists ? source_read(&arena, path) : NULL;

    /* The folder may hold the very database that the file is from. */
    if (old && strcmp(old->text, text) == 0) {
        arena_free(&arena);
        return;
    }
    if (exists && !(old && strstr(old->text, MARK)))
        report(writer->diag, CHECK_FILE, (struct span){0},
               "%s is in the way, and no import wrote it; move it, or use another folder", path);
    else if (old && !writer->options.force && !is_as_written(&arena, old->text))
        report(writer->diag, CHECK_FILE, (struct span){0},
               "%s has been edited since it was imported; move the changes to a file that includes "
               "it, and replace it with --force",
               path);
    fputs(stamped(&arena, text), output_file(&writer->output, name));
    arena_free(&arena);
}

void use_files(struct writer *writer, string_list paths)
{
    FOR_EACH (path, paths)
        if (!list_has(writer->used_files, *path))
            PUSH(writer->arena, writer->used_files, arena_strdup(writer->arena, *path));
}
