/* Input files, and places in them. */
#ifndef EVC_SUPPORT_SOURCE_H
#define EVC_SUPPORT_SOURCE_H

#include <stdbool.h>
#include <stdint.h>

#include "support/arena.h"

struct source {
    const char *path;
    const char *text; /* As saved, with a NUL after it */
    size_t size;
};

/* Lines and columns count from 1, and columns count characters. Line 0 is the whole file. */
struct span {
    const struct source *source;
    uint32_t line;
    unsigned column : 24;
    unsigned length : 8;
};

/* Returns NULL and sets errno on failure: EFBIG past LIMIT_FILE_BYTES. */
struct source *source_read(struct arena *arena, const char *path);

struct span span_at(const struct source *source, size_t line, size_t column, size_t length);
struct span span_at_byte(const struct source *source, size_t offset);

/* Returns a line's text and stores its bytes, or returns NULL if it is not there in UTF-8. */
const char *source_line(const struct source *source, uint32_t line, size_t *size);

/* Returns the byte that a span starts at, or NULL as source_line() does. */
const char *span_text(struct span span);

static inline bool starts_character(char byte)
{
    return ((unsigned char)byte & 0xc0) != 0x80;
}

#endif
