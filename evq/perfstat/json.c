/*
 * The rows of `perf stat -j`. A JSON parser would refuse many: perf writes 100,00 for a number in
 * some locales, escapes nothing, and leaves out commas and braces.
 */
#include <string.h>

#include "reader.h"

static bool is_key(const char *key, const char *name)
{
    return skip_text(&key, name) && *key == '"';
}

static double number_of(const char *text)
{
    double value = 0;
    char mark;

    scan_decimal(&text, &value, &mark);
    return value;
}

/* Tools that pass JSON on may write a name's slashes as \/. */
static const char *string_of(struct arena *arena, const char *text, size_t length)
{
    char *copy = arena_alloc(arena, length + 1, 1);

    for (size_t i = 0, size = 0; i < length; i++)
        if (text[i] != '\\')
            copy[size++] = text[i];
    return copy;
}

static void take_pair(struct reader *reader, const char *key, const char *value, size_t length)
{
    static const char *const places[] = {"core", "cache",  "cluster", "die",
                                         "node", "socket", "thread"};
    struct arena *arena = reader->arena;
    struct perf_row *row = &reader->object;

    if (is_key(key, "counter-value")) {
        row->line = reader->line;
        read_value(arena, value, length, '.', row);
    } else if (is_key(key, "event")) {
        row->label = string_of(arena, value, length);
    } else if (is_key(key, "unit")) {
        row->unit = string_of(arena, value, length);
    } else if (is_key(key, "cgroup")) {
        row->cgroup = string_of(arena, value, length);
    } else if (is_key(key, "interval")) {
        row->time = number_of(value);
    } else if (is_key(key, "event-runtime")) {
        row->nanoseconds = number_of(value);
    } else if (is_key(key, "pcnt-running")) {
        row->percent = number_of(value);
    } else if (is_key(key, "cpu")) {
        row->place = arena_printf(arena, "CPU%.*s", (int)length, value);
    }
    for (size_t i = 0; i < COUNT_OF(places); i++)
        if (is_key(key, places[i]))
            row->place = string_of(arena, value, length);
}

/* Returns the value after a quoted key and its colon, or NULL. */
static const char *after_key(const char *text)
{
    const char *end = *text == '"' ? strchr(text + 1, '"') : NULL;

    if (!end)
        return NULL;
    end += 1 + strspn(end + 1, BLANKS);
    return *end == ':' ? end + 1 + strspn(end + 1, BLANKS) : NULL;
}

/* Returns where the pair ends. */
static const char *read_pair(struct reader *reader, const char *key, const char *value)
{
    bool quoted = skip_text(&value, "\"");
    size_t length = strcspn(value, quoted ? "\"" : BLANKS "\"}");

    if (quoted && !value[length])
        return value + length;
    take_pair(reader, key, value, length - (!quoted && length && value[length - 1] == ','));
    return value + length + quoted;
}

static void close_object(struct reader *reader)
{
    if (reader->object.line && *reader->object.label)
        add_row(reader, reader->object);
    reader->object = blank_row(reader);
    reader->object.line = 0;
}

bool read_json_line(struct reader *reader, const char *line)
{
    /* The command's last words may stand before a row. */
    const char *at = strstr(line, "{\"");

    if (after_key(line) || (*line && !line[strspn(line, "[]{}," BLANKS)]))
        at = line;
    if (!at)
        return false;
    while (*at) {
        const char *value = after_key(at);

        if (*at == '{' || *at == '}')
            close_object(reader);
        at = value ? read_pair(reader, at + 1, value) : at + 1;
    }
    return true;
}
