/* JSON on standard output, one value to a line. It is valid whatever bytes the strings hold. */
#ifndef EVQ_JSON_H
#define EVQ_JSON_H

#include "text.h"

/* Starts zeroed. */
struct json {
    unsigned depth;
    bool needs_comma;
};

/* `key` is NULL outside an object. `bracket` is one of {}[]. */
void json_open(struct json *json, const char *key, char bracket);
void json_close(struct json *json, char bracket);

void json_string(struct json *json, const char *key, const char *text);
void json_strings(struct json *json, const char *key, string_list texts);
void json_bool(struct json *json, const char *key, bool value);
void json_count(struct json *json, const char *key, size_t value);

/* As a string, since JSON's numbers lose bits. */
void json_hex(struct json *json, const char *key, uint64_t value);

/* Leaves the key out if the text is empty. */
void json_optional(struct json *json, const char *key, const char *text);

/* Opens an object that starts with "ok". */
void json_answer(struct json *json, bool ok);

#endif
