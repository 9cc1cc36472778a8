/* The ways in which vendors spell names and numbers. */
#ifndef EVC_IMPORT_MODEL_TEXT_H
#define EVC_IMPORT_MODEL_TEXT_H

#include "load/node.h"

#define NAME_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-."

/* Whether text, which may be NULL, matches a shell pattern in any letter case. */
bool matches(const char *pattern, const char *text);
bool matches_any(const struct node *patterns, const char *text);

/* NULL unless the node, which may be NULL, is text. */
const char *text_of(const struct node *node);

/* Reads "3" or "0x2A, 0x2B" into `values`. Returns their number, or 0 for anything else. */
size_t parse_numbers(const char *text, uint64_t *values, size_t capacity);

char *lower_case(struct arena *arena, const char *text);

/* In lower case, with `_` for each sign that a C identifier cannot hold. */
char *lower_identifier(struct arena *arena, const char *text);

/* Whether a formula can refer to a metric of this name. */
bool is_usable_in_formulas(const char *name);

/* What follows the last slash. */
const char *last_part(const char *path);

bool list_has(string_list list, const char *text);

/* Appends the text unless the list has it. Returns whether it did. */
bool add_once(struct arena *arena, string_list *list, const char *text);

#endif
