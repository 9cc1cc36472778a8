/* Output for people: lines and aligned columns that no input can turn into control codes. */
#ifndef EVQ_TEXT_H
#define EVQ_TEXT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "support/arena.h"

#define STYLE_PLAIN ""
#define STYLE_NAME "\033[1m"
#define STYLE_ERROR "\033[1;31m"
#define STYLE_CARET "\033[1;32m"

/* The characters in the first `size` bytes. A malformed byte counts as one. */
size_t text_width(const char *text, size_t size);

/* The style shows only on a terminal whose user has not asked for plain text. */
void put_text(FILE *stream, const char *style, const char *text);
void put_line(FILE *stream, const char *text);

const char *hex(struct arena *arena, uint64_t value);

/* Decimal where that is the same digit, and otherwise hex. */
const char *number(struct arena *arena, uint64_t value);

/* Joins with `separator`, but with `last` before the last item. */
const char *join(struct arena *arena, string_list items, const char *separator, const char *last);

/* Adds an item unless it is empty or the list has it. */
void add_once(struct arena *arena, string_list *list, const char *item);

/* The same for each word of a text with commas or spaces between them. */
void add_words(struct arena *arena, string_list *list, const char *text);

enum {
    TABLE_COLUMNS = 4
};

struct row {
    const char *cells[TABLE_COLUMNS]; /* NULL is empty */
};

typedef VEC(struct row) table;

#define ADD_ROW(arena, rows, ...) PUSH(arena, rows, (struct row){{__VA_ARGS__}})

/* A first cell that is not indented is a name, and stands out. Empty columns take no room. */
void put_table(FILE *stream, int indent, table rows);

#endif
