/* Numbers in any locale, and the other fields that all forms have. */
#include <string.h>

#include "reader.h"

enum {
    FEWEST_DIGITS = 6, /* Before an exponent */
    MOST_DIGITS = 40
};

bool skip_text(const char **text, const char *word)
{
    bool found = !strncmp(*text, word, strlen(word));

    *text += found ? strlen(word) : 0;
    return found;
}

/* Passes over any marks. */
static double digits_value(const char *text, size_t length)
{
    double value = 0;

    for (size_t i = 0; i < length; i++)
        if (is_digit(text[i]))
            value = value * 10 + (text[i] - '0');
    return value;
}

static double fraction_value(const char *digits, size_t length)
{
    double divisor = 1;

    for (size_t i = 0; i < length; i++)
        divisor *= 10;
    return digits_value(digits, length) / divisor;
}

bool scan_decimal(const char **text, double *value, char *mark)
{
    size_t whole = strspn(*text, DIGITS);
    const char *end = *text + whole;
    size_t places = *end == '.' || *end == ',' ? strspn(end + 1, DIGITS) : 0;

    if (!whole || whole + places > MOST_DIGITS)
        return false;
    *value = digits_value(*text, whole) + (places ? fraction_value(end + 1, places) : 0);
    *mark = (char)(places ? *end : 0);
    *text = places ? end + 1 + places : end;
    return true;
}

size_t lack_length(const char *text)
{
    const char *end = text;

    return skip_text(&end, "<not counted>") || skip_text(&end, "<not supported>")
               ? (size_t)(end - text)
               : 0;
}

/* India has pairs before the last three digits, and Taiwan has fours. Returns the mark, or -1. */
static int thousands_mark(const char *text, const char *end)
{
    const char *first = text + strspn(text, DIGITS);
    size_t size = 0;

    if (first >= end)
        return 0;
    if (first - text > 4 || *text == '0' || !strchr(".,' ", *first))
        return -1;
    for (const char *at = first; at < end; at += 1 + size) {
        size = strspn(at + 1, DIGITS);
        if (*at != *first || size < 2 || size > 4)
            return -1;
    }
    return size > 2 ? *first : -1;
}

/* Returns where the whole part ends, or NULL if that could be in two places. */
static const char *find_fraction(const char *text, const char *end, char decimal)
{
    const char *mark = end - 1;

    while (mark > text && is_digit(*mark))
        mark--;
    if ((*mark != '.' && *mark != ',') || memchr(text, *mark, (size_t)(mark - text)))
        return end;
    if (*mark == decimal || *text == '0' || text + strspn(text, DIGITS) < mark || mark - text > 4)
        return mark;

    /* perf writes two decimals or six. */
    return end - mark == 1 + 3 ? end : end - mark == 1 + 4 ? NULL : mark;
}

/* As a spreadsheet or jq may write a large count. With few digits it has been rounded too far. */
static bool read_exponent(const char *text, const char *end, double *value)
{
    const char *at = text;
    double exponent;
    char mark;

    if (!scan_decimal(&at, value, &mark) || at - text <= FEWEST_DIGITS ||
        (!skip_text(&at, "E") && !skip_text(&at, "e")))
        return false;
    skip_text(&at, "+");
    if (!scan_decimal(&at, &exponent, &mark) || mark || at != end || exponent > MOST_DIGITS)
        return false;
    for (int i = 0; i < (int)exponent; i++)
        *value *= 10;
    return true;
}

struct marks read_value(struct arena *arena, const char *text, size_t length, char decimal,
                        struct perf_row *row)
{
    const char *end = text + length;

    row->lack = NULL;
    row->not_counted = row->unreadable = false;
    if (lack_length(text)) {
        row->not_counted = !strncmp(text, "<not c", strlen("<not c"));
        row->lack = row->not_counted ? "is <not counted>" : "is <not supported>";
        return (struct marks){0};
    }
    if (read_exponent(text, end, &row->value))
        return (struct marks){0};
    row->value = 0;

    bool plausible = length && length <= MOST_DIGITS && is_digit(*text) && is_digit(end[-1]);
    const char *point = plausible ? find_fraction(text, end, decimal) : end;
    int thousands = plausible && point ? thousands_mark(text, point) : -1;

    if (thousands < 0) {
        row->unreadable = true;
        row->lack = arena_printf(arena, "has '%.*s', %s", (int)length, text,
                                 point ? "which is no number as perf writes them"
                                       : "whose mark may be for decimals or for groups of digits");
        return (struct marks){0};
    }
    row->value = digits_value(text, (size_t)(point - text));
    if (point < end)
        row->value += fraction_value(point + 1, (size_t)(end - point - 1));
    return (struct marks){(char)(point < end ? *point : 0), (char)thousands};
}

static bool skip_numbered(const char **text, const char *word)
{
    const char *at = *text;

    if (!skip_text(&at, word) || !is_digit(*at))
        return false;
    *text = at + strspn(at, DIGITS);
    return true;
}

size_t place_length(const char *text)
{
    static const char *const parts[] = {"-D", "-CLS", "-C", "-L", "-ID"};
    const char *end = text;

    if (skip_numbered(&end, "S"))
        for (size_t i = 0; i < COUNT_OF(parts); i++)
            skip_numbered(&end, parts[i]);
    else if (!skip_numbered(&end, "CPU"))
        skip_numbered(&end, "N");
    return (size_t)(end - text);
}

size_t thread_length(const char *text, const char *separator)
{
    enum {
        LONGEST_NAME = 64
    };

    for (size_t i = 1; *text && text[i] && i <= LONGEST_NAME; i++) {
        const char *end = text + i;

        if (!skip_numbered(&end, "-"))
            continue;

        const char *next = end;

        if (!skip_text(&next, separator))
            continue;
        next += strspn(next, BLANKS);
        if (is_digit(*next) || lack_length(next))
            return (size_t)(end - text);
    }
    return 0;
}
