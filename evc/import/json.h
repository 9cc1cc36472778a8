/* Vendors' JSON, and the ways in which they spell values in it. */
#ifndef EVC_IMPORT_JSON_H
#define EVC_IMPORT_JSON_H

#include "load/node.h"

/* Returns NULL after reporting a file that cannot be read or is no JSON. */
const struct node *load_json(struct arena *arena, struct diag *diag, const char *path);

/* These take NULL, and nodes of any kind. */
const char *json_text(const struct node *node); /* NULL unless it is text */
bool json_is_blank(const struct node *node);    /* Missing, or a word for nothing such as "NA" */

/* Text on one line, without outer or doubled space. NULL if nothing is left. */
const char *json_prose(struct arena *arena, const struct node *node);

/* Reads "3" or "0x2A, 0x2B" into `values`. Returns their number, or 0 for anything else. */
size_t parse_numbers(const char *text, uint64_t *values, size_t capacity);

/* Reads a list of numbers below 64 as a set. Returns 0 if it is anything else. */
uint64_t parse_index_set(const char *text);

/* In lower case, with `_` for each sign that a C identifier cannot hold. */
char *lower_identifier(struct arena *arena, const char *text);
char *lower_case(struct arena *arena, const char *text);

/* Blank, false or 0. */
static inline bool json_is_zero(const struct node *node)
{
    uint64_t value;

    if (!node || json_is_blank(node) || node_is(node, "false"))
        return true;
    return parse_numbers(json_text(node), &value, 1) && value == 0;
}

#endif
