#include "support/source.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/input_limits.h"

struct source *source_read(struct arena *arena, const char *path)
{
    FILE *file = fopen(path, "rb");

    if (!file)
        return NULL;

    /* Only the pages that the file fills are ever touched. */
    char *buffer = must_allocate(malloc(LIMIT_FILE_BYTES + 1));
    size_t size = fread(buffer, 1, LIMIT_FILE_BYTES + 1, file);
    int problem = ferror(file) ? errno : size > LIMIT_FILE_BYTES ? EFBIG : 0;
    struct source *source = NULL;

    if (!problem) {
        source = NEW(arena, struct source);
        *source =
            (struct source){arena_strdup(arena, path), arena_strndup(arena, buffer, size), size};
    }
    free(buffer);
    fclose(file);
    errno = problem;
    return source;
}

struct span span_at(const struct source *source, size_t line, size_t column, size_t length)
{
    return (struct span){
        .source = source,
        .line = (uint32_t)line,
        .column = (column < 0xffffff ? column : 0xffffff) & 0xffffff,
        .length = (length < 0xff ? length : 0xff) & 0xff,
    };
}

/* The bytes of the line break at `text`, or 0. These are the breaks that libyaml counts. */
static size_t break_size(const char *text)
{
    static const char *const breaks[] = {"\n",       "\r\n",         "\r",
                                         "\xc2\x85", "\xe2\x80\xa8", "\xe2\x80\xa9"};

    if (*text >= ' ' && *text <= '~')
        return 0;
    for (size_t i = 0; i < COUNT_OF(breaks); i++)
        if (strncmp(text, breaks[i], strlen(breaks[i])) == 0)
            return strlen(breaks[i]);
    return 0;
}

static const char *after_byte_order_mark(const struct source *source)
{
    return source->text + (strncmp(source->text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0);
}

struct span span_at_byte(const struct source *source, size_t offset)
{
    size_t line = 1;
    size_t column = 1;

    for (const char *at = after_byte_order_mark(source); at < source->text + offset;) {
        size_t size = break_size(at);

        line += size != 0;
        column = size ? 1 : column + starts_character(*at);
        at += size ? size : 1;
    }
    return span_at(source, line, column, 1);
}

const char *source_line(const struct source *source, uint32_t line, size_t *size)
{
    const char *end = source->text + source->size;
    const char *at = after_byte_order_mark(source);

    /* Text with a NUL in it is UTF-16, or no text at all. */
    if (line == 0 || strlen(source->text) < source->size)
        return NULL;
    while (line > 1 && at < end) {
        size_t skip = break_size(at);

        line -= skip != 0;
        at += skip ? skip : 1;
    }
    for (*size = 0; at + *size < end && !break_size(at + *size);)
        ++*size;
    return line == 1 ? at : NULL;
}

const char *span_text(struct span span)
{
    size_t size;
    const char *at = source_line(span.source, span.line, &size);

    for (unsigned column = span.column; at && *at && column > 1; column--)
        do
            at++;
        while (!starts_character(*at));
    return at;
}
