/* Writes JSON, which is valid whatever bytes the strings hold. */
#ifndef EVC_SUPPORT_JSON_H
#define EVC_SUPPORT_JSON_H

#include <stdint.h>
#include <stdio.h>

#include "support/arena.h"

/* Set `stream`, and leave the rest zeroed or set the switches. */
struct json {
    FILE *stream;
    unsigned open_depth; /* Down to this depth, each item has a line of its own */
    bool in_html;        /* It stands in a script element, which '<' could end */
    bool compact;        /* No space follows a comma or a colon */

    unsigned depth;
    bool needs_comma;
};

/* `key` is NULL outside an object. `bracket` is one of {}[]. */
void json_open(struct json *json, const char *key, char bracket);
void json_close(struct json *json, char bracket);

void json_string(struct json *json, const char *key, const char *text);
void json_strings(struct json *json, const char *key, string_list texts);
void json_bool(struct json *json, const char *key, bool value);
void json_count(struct json *json, const char *key, uint64_t value);

/* With as few digits as give the same double. */
void json_real(struct json *json, const char *key, double value);

/* As a string, since JSON's numbers lose bits. */
void json_hex(struct json *json, const char *key, uint64_t value);

/* Leaves the key out if the text is NULL or empty. */
void json_optional(struct json *json, const char *key, const char *text);

/* Opens an object that starts with "ok". */
void json_answer(struct json *json, bool ok);

#endif
