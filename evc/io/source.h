/* Input files, and places in them. */
#ifndef EVC_IO_SOURCE_H
#define EVC_IO_SOURCE_H

#include <stdbool.h>
#include <stdint.h>

#include "support/arena.h"

struct source {
    const char *path;
    const char *text; /* With a NUL after it. UTF-16 has been turned into UTF-8 */
    size_t size;
    struct landmark *landmarks; /* Optional: they make finding a place fast */
    size_t landmark_count;
    struct parsed *parsed; /* Optional: where its tree is kept from one compiler to the next */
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

/* The same for text in memory, with a NUL after it. Neither the path nor the text is copied. */
struct source *source_of_text(struct arena *arena, const char *path, const char *text, size_t size);

struct span span_at(const struct source *source, size_t line, size_t column, size_t length);
struct span span_at_byte(const struct source *source, size_t offset);

/* Returns a line's text and stores its bytes, or returns NULL if there is no such line of text. */
const char *source_line(const struct source *source, uint32_t line, size_t *size);

/* Returns the byte that a span starts at, or NULL if the file has no such place. */
const char *span_text(struct span span);

bool ends_line(const char *text);

static inline bool starts_character(char byte)
{
    return ((unsigned char)byte & 0xc0) != 0x80;
}

#endif
