/* Reads a file without its long sections, which the YAML parser would spend most of its time on. */
#include <string.h>

#include "load/files.h"

static bool starts_long_section(const char *line)
{
    static const char *const keys[] = {
        "events:", "mask_sets:", "aliases:",   "words:", "tests:",  "rules:",
        "fields:", "counters:",  "registers:", "let:",   "metrics:"};

    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (strncmp(line, keys[i], strlen(keys[i])) == 0)
            return true;
    return false;
}

struct source *read_outline(struct arena *arena, const char *path)
{
    struct arena scratch = {0};
    const struct source *whole = source_read(&scratch, path);

    if (!whole)
        return NULL;

    struct source *source = NEW(arena, struct source);
    char *outline = (char *)whole->text; /* It is our own copy, and shrinks in place */
    bool skipping = false;

    /* A section goes on while its lines are indented, blank, comments or items of a list. */
    for (size_t at = 0, length; at < whole->size; at += length) {
        const char *line = whole->text + at;

        length = strcspn(line, "\r\n");
        length += at + length < whole->size;
        if (*line != ' ' && !strchr("\t\r\n#-", *line))
            skipping = starts_long_section(line);
        if (!skipping) {
            memmove(outline + source->size, line, length);
            source->size += length;
        }
    }
    source->path = arena_strdup(arena, path);
    source->text = arena_strndup(arena, outline, source->size);
    arena_free(&scratch);
    return source;
}
