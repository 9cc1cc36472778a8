/* Reads a file without its long sections, which the YAML parser would spend most of its time on. */
#include <string.h>

#include "load/files.h"

static bool starts_long_section(const char *line)
{
    static const char *const keys[] = {"events:", "mask_sets:", "aliases:",  "words:",     "tests:",
                                       "rules:",  "fields:",    "counters:", "registers:", "let:"};

    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (strncmp(line, keys[i], strlen(keys[i])) == 0)
            return true;
    return false;
}

/* A section goes on while its lines are indented, blank, comments or items of a list. */
static size_t copy_outline(const char *text, size_t size, char *outline)
{
    bool skipping = false;
    size_t kept = 0;

    for (size_t at = 0, length; at < size; at += length) {
        length = strcspn(text + at, "\r\n") + 1;
        if (!strchr(" \t\r\n#-", text[at]))
            skipping = starts_long_section(text + at);
        if (!skipping && outline)
            memcpy(outline + kept, text + at, length);
        kept += skipping ? 0 : length < size - at ? length : size - at;
    }
    return kept;
}

struct source *read_outline(struct arena *arena, const char *path)
{
    struct arena scratch = {0};
    const struct source *whole = source_read(&scratch, path);

    if (!whole)
        return NULL;

    struct source *source = NEW(arena, struct source);
    size_t size = copy_outline(whole->text, whole->size, NULL);
    char *text = arena_alloc(arena, size + 1, 1);

    copy_outline(whole->text, whole->size, text);
    *source = (struct source){.path = arena_strdup(arena, path), .text = text, .size = size};
    arena_free(&scratch);
    return source;
}
