#include "json.h"

#include <inttypes.h>

static void put_quoted(const char *text)
{
    putchar('"');
    while (*text) {
        size_t size = character_size(text);

        if (!size)
            fputs("\\ufffd", stdout);
        else if (*text == '"' || *text == '\\')
            printf("\\%c", *text);
        else if ((unsigned char)*text < ' ' || *text == 0x7f)
            printf("\\u%04x", (unsigned)*text);
        else
            fwrite(text, 1, size, stdout);
        text += size ? size : 1;
    }
    putchar('"');
}

static void start_value(struct json *json, const char *key)
{
    if (json->needs_comma)
        fputs(", ", stdout);
    json->needs_comma = true;
    if (key) {
        put_quoted(key);
        fputs(": ", stdout);
    }
}

void json_open(struct json *json, const char *key, char bracket)
{
    start_value(json, key);
    putchar(bracket);
    json->depth++;
    json->needs_comma = false;
}

void json_close(struct json *json, char bracket)
{
    putchar(bracket);
    json->needs_comma = --json->depth > 0;
    if (!json->depth)
        putchar('\n');
}

void json_string(struct json *json, const char *key, const char *text)
{
    start_value(json, key);
    put_quoted(text);
}

void json_strings(struct json *json, const char *key, string_list texts)
{
    json_open(json, key, '[');
    FOR_EACH (text, texts)
        json_string(json, NULL, *text);
    json_close(json, ']');
}

void json_bool(struct json *json, const char *key, bool value)
{
    start_value(json, key);
    fputs(value ? "true" : "false", stdout);
}

void json_count(struct json *json, const char *key, size_t value)
{
    start_value(json, key);
    printf("%zu", value);
}

void json_hex(struct json *json, const char *key, uint64_t value)
{
    start_value(json, key);
    printf("\"0x%" PRIx64 "\"", value);
}

void json_optional(struct json *json, const char *key, const char *text)
{
    if (*text)
        json_string(json, key, text);
}

void json_answer(struct json *json, bool ok)
{
    json_open(json, NULL, '{');
    json_bool(json, "ok", ok);
}
