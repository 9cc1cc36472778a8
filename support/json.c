#include "support/json.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "support/utf8.h"

static void put_quoted(const struct json *json, const char *text)
{
    putc('"', json->stream);
    while (*text) {
        size_t size = character_size(text);

        if (!size)
            fputs("\\ufffd", json->stream);
        else if (*text == '"' || *text == '\\')
            fprintf(json->stream, "\\%c", *text);
        else if ((unsigned char)*text < ' ' || *text == 0x7f || (*text == '<' && json->in_html))
            fprintf(json->stream, "\\u%04x", (unsigned)*text);
        else
            fwrite(text, 1, size, json->stream);
        text += size ? size : 1;
    }
    putc('"', json->stream);
}

static void start_line(const struct json *json)
{
    fprintf(json->stream, "\n%*s", 2 * (int)json->depth, "");
}

static void start_value(struct json *json, const char *key)
{
    if (json->needs_comma)
        putc(',', json->stream);
    if (json->depth && json->depth <= json->open_depth)
        start_line(json);
    else if (json->needs_comma && !json->compact)
        putc(' ', json->stream);
    json->needs_comma = true;
    if (key) {
        put_quoted(json, key);
        fputs(json->compact ? ":" : ": ", json->stream);
    }
}

void json_open(struct json *json, const char *key, char bracket)
{
    start_value(json, key);
    putc(bracket, json->stream);
    json->depth++;
    json->needs_comma = false;
}

void json_close(struct json *json, char bracket)
{
    if (--json->depth < json->open_depth && json->needs_comma)
        start_line(json);
    putc(bracket, json->stream);
    json->needs_comma = json->depth > 0;
    if (!json->depth)
        putc('\n', json->stream);
}

void json_string(struct json *json, const char *key, const char *text)
{
    start_value(json, key);
    put_quoted(json, text);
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
    fputs(value ? "true" : "false", json->stream);
}

void json_count(struct json *json, const char *key, uint64_t value)
{
    start_value(json, key);
    fprintf(json->stream, "%llu", (unsigned long long)value);
}

void json_real(struct json *json, const char *key, double value)
{
    char text[32] = "null";

    for (int digits = 15; isfinite(value) && digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if (strtod(text, NULL) == value)
            break;
    }
    start_value(json, key);
    fputs(text, json->stream);
}

void json_hex(struct json *json, const char *key, uint64_t value)
{
    start_value(json, key);
    fprintf(json->stream, "\"0x%" PRIx64 "\"", value);
}

void json_optional(struct json *json, const char *key, const char *text)
{
    if (text && *text)
        json_string(json, key, text);
}

void json_answer(struct json *json, bool ok)
{
    json_open(json, NULL, '{');
    json_bool(json, "ok", ok);
}
