/*
 * Typed values out of nodes. YAML has no types of its own here: the key decides what its value is.
 * Each reader reports a value of the wrong form. A NULL node is a key that was left out, and fails
 * in silence. `what` completes "expected ...".
 */
#ifndef EVC_LOAD_READ_H
#define EVC_LOAD_READ_H

#include "load/node.h"

/* What a word of an event string is made of. */
#define WORD_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"

/* The end of the word that starts here. */
const char *skip_word(const char *text);

const char *read_text(struct diag *diag, const struct node *node, const char *what);
const char *read_prose(struct diag *diag, const struct node *node, const char *what);
bool read_number(struct diag *diag, const struct node *node, uint64_t *value);
bool read_flag(struct diag *diag, const struct node *node);
bool read_map(struct diag *diag, const struct node *node, const char *what);

/* 1 or 0 for text that is a flag, and otherwise -1. It reports nothing. */
int flag_value(const struct node *node);

/* The items of a list in which a repeat is a slip, up to the first repeat. */
struct node_list read_set(struct diag *diag, const struct node *node);
void report_repeat(struct diag *diag, const struct node *item);

/* A number or `low..high`. `text` is the node's own, or a part of it. */
bool read_range(struct diag *diag, const struct node *node, const char *text, uint64_t *low,
                uint64_t *high);

/* Returns the index of the node's text among the choices, which end with NULL, or -1. */
int read_choice(struct diag *diag, const struct node *node, const char *const *choices);

/* Reports the keys of a map that are not among `keys`, which end with NULL. */
void check_keys(struct diag *diag, const struct node *map, const char *const *keys);
void report_unknown_key(struct diag *diag, const struct entry *entry, const char *const *keys,
                        size_t count);

/* Also reads each misspelt key as the one that was meant, so that its slip causes no others. */
const struct node *with_keys_mended(struct arena *arena, struct diag *diag, const struct node *map,
                                    const char *const *keys);

/* Returns the key's value, or reports at `owner` that it is missing. */
const struct node *require_key(struct diag *diag, const struct node *map, const char *key,
                               const struct node *owner);

bool check_identifier(struct diag *diag, struct span span, const char *name);

/* Returns NULL, or what is wrong with the number, to follow its text in a message. */
const char *number_problem(const char *text, uint64_t *value);

/* "; did you mean X?", or "" if no name is near. */
const char *suggestion(struct arena *arena, const char *text, const char *const *names,
                       size_t count);

/* A suggestion if a name is near, and otherwise "; expected a, b or c". */
const char *what_would_fit(struct diag *diag, const char *text, const char *const *names,
                           size_t count);

/* "a, b or c", cut short if there are many. */
const char *list_of(struct arena *arena, const char *const *names, size_t count);

/* Splits `low..high` into its ends without white space. Both are the same if there is no `..`. */
void split_range(struct arena *arena, const char *text, const char **low, const char **high);

#endif
