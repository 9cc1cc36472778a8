/*
 * The rows of `perf stat -x`:
 *
 *   [time] [place [size]] value unit event [cgroup] [variance%] nanoseconds percent [metric unit]
 *
 * perf quotes nothing, so the separator may be within an event or a number too. It is found where
 * nothing else can stand, between the nanoseconds and the percent.
 */
#include <string.h>

#include "reader.h"

enum {
    LONGEST_SEPARATOR = 16
};

/* A part of the line. */
struct field {
    const char *text;
    size_t length;
};

struct fields {
    const char *separator;
    double time;
    struct field place;
    struct field value;
    struct field unit;
    const char *rest;
};

static bool take_field(const char **text, size_t length, const char *separator, struct field *field)
{
    const char *end = *text + length;

    if (!skip_text(&end, separator))
        return false;
    *field = (struct field){*text, length};
    *text = end;
    return true;
}

static size_t field_length(const char *text, const char *separator)
{
    const char *end = strstr(text, separator);

    return end ? (size_t)(end - text) : strlen(text);
}

static size_t value_length(const char *text, const char *separator)
{
    size_t length = field_length(text, separator);

    if (!is_digit(*text))
        return lack_length(text);

    /* No unit starts with a digit, so these are decimals. */
    if ((!strcmp(separator, ",") || !strcmp(separator, ".")) && text[length] &&
        strspn(text + length + 1, DIGITS) == 2 && text[length + 3] == *separator)
        return length + 3;
    return length;
}

static bool split_count(const char *text, struct fields *fields)
{
    const char *separator = fields->separator;
    size_t length = value_length(text, separator);

    if (!length || !take_field(&text, length, separator, &fields->value) || is_digit(*text) ||
        !take_field(&text, field_length(text, separator), separator, &fields->unit))
        return false;
    fields->rest = text;
    return text[strspn(text, DIGITS BLANKS ".,%")] && !skip_text(&text, separator) &&
           !memchr(fields->value.text, '\t', length) &&
           (lack_length(fields->value.text) || !memmem(fields->value.text, length, "  ", 2));
}

static bool split_placed(const char *text, struct fields *fields)
{
    const char *separator = fields->separator;
    const char *at = text;
    struct field size;

    if (place_length(at) && take_field(&at, place_length(at), separator, &fields->place)) {
        const char *after = at;

        if (*text != 'C' && take_field(&after, strspn(at, DIGITS), separator, &size) &&
            split_count(after, fields))
            return true;
        if (split_count(at, fields))
            return true;
    }
    at = text;
    if (thread_length(at, separator) &&
        take_field(&at, thread_length(at, separator), separator, &fields->place) &&
        split_count(at, fields))
        return true;
    fields->place.length = 0;
    return split_count(text, fields);
}

static bool split_timed(const char *text, struct fields *fields)
{
    const char *at = text;
    char mark = 0;

    fields->time = 0;
    if (skip_text(&at, "summary") || (scan_decimal(&at, &fields->time, &mark) && mark &&
                                      (mark == '.' || *fields->separator != ',')))
        if (skip_text(&at, fields->separator) && split_placed(at, fields))
            return true;
    fields->time = 0;
    return split_placed(text, fields);
}

static void cut_variance(char *text, const char *separator)
{
    char *end = text + strlen(text);

    if (end == text || *--end != '%')
        return;
    for (int part = 0; part < 2; part++) {
        while (end > text && is_digit(end[-1]))
            end--;
        if (!part && end > text && strchr(".,", end[-1]))
            end--;
    }
    if ((size_t)(end - text) > strlen(separator))
        *(end - strlen(separator)) = '\0';
}

/* Where the separator is one that names have, a cgroup cannot be told from the event. */
static const char *cut_cgroup(char *text, const char *separator)
{
    bool in_terms = false;

    if (!separator[1] && strchr(":-_./=", *separator))
        return "";
    for (char *at = text; *at; at++) {
        const char *rest = at;

        if (!in_terms && skip_text(&rest, separator) && *rest != '[') {
            *at = '\0';
            return is_digit(*rest) ? "" : rest;
        }
        in_terms ^= *at == '/';
    }
    return "";
}

/* `head` is the line up to the nanoseconds. */
static bool read_head(struct reader *reader, const char *head, const char *separator, char decimal,
                      struct perf_row row)
{
    struct arena *arena = reader->arena;
    struct fields fields = {.separator = separator, .place = {"", 0}};

    if (!split_timed(head, &fields))
        return false;

    char *label = arena_strdup(arena, fields.rest);

    cut_variance(label, separator);
    row.cgroup = cut_cgroup(label, separator);
    row.label = label;
    row.time = fields.time;
    row.place = arena_strndup(arena, fields.place.text, fields.place.length);
    row.unit = arena_strndup(arena, fields.unit.text, fields.unit.length);

    const char *value = arena_strndup(arena, fields.value.text, fields.value.length);
    struct marks marks = read_value(arena, value, fields.value.length, decimal, &row);

    /* A spreadsheet has been here, and may have left any number of decimals. */
    if (marks.thousands && !marks.decimal && !decimal && strchr(".,", marks.thousands) &&
        strchr(value, marks.thousands) == strrchr(value, marks.thousands)) {
        row.unreadable = true;
        row.lack =
            arena_printf(arena, "has '%s', whose mark may be for decimals or thousands", value);
    }
    add_row(reader, row);
    return true;
}

/* Tries the digits at `at` as the nanoseconds. */
static bool read_around(struct reader *reader, char *line, char *at)
{
    const char *after = at + strspn(at, DIGITS);
    size_t length = strcspn(after, DIGITS);
    char separator[LONGEST_SEPARATOR + 1] = "";
    struct perf_row row = blank_row(reader);
    char decimal;

    if (!length || length > LONGEST_SEPARATOR || (size_t)(at - line) <= length ||
        memcmp(at - length, after, length) != 0)
        return false;
    memcpy(separator, after, length);
    read_value(reader->arena, at, (size_t)(after - at), 0, &row);
    row.nanoseconds = row.value;
    after += length;
    if (!scan_decimal(&after, &row.percent, &decimal) || (*after && !skip_text(&after, separator)))
        return false;
    *(at - length) = '\0';

    bool found = read_head(reader, line, separator, decimal, row);

    *(at - length) = *separator;
    reader->is_separated |= found;
    return found;
}

/* A spreadsheet adds quotes, and within them commas between thousands. */
static void unquote(const char *line, char *bare)
{
    bool in_number = false;

    for (bool quoted = false; *line; line++) {
        if (*line == '"') {
            quoted = !quoted;
            in_number = quoted && is_digit(line[1]);
        } else {
            *bare++ =
                (char)(in_number && *line == ',' && strspn(line + 1, DIGITS) == 3 ? '\'' : *line);
        }
    }
}

bool read_separated_line(struct reader *reader, const char *line)
{
    char bare[PERF_OUTPUT_MAX_LINE + 1] = "";

    unquote(line, bare);
    for (char *at = bare; *at; at++)
        if (at > bare && is_digit(*at) && !is_digit(at[-1]) && read_around(reader, bare, at))
            return true;

    /* The last fields may have been cut off, or reformatted. */
    return !strpbrk(bare, "#%") && (read_head(reader, bare, ",", 0, blank_row(reader)) ||
                                    read_head(reader, bare, ";", 0, blank_row(reader)));
}
