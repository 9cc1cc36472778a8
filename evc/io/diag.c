#include "io/diag.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

#include "io/input_limits.h"
#include "support/utf8.h"

const struct check_info check_table[CHECK_COUNT] = {
#define CHECK(id, name, level, summary) {name, LEVEL_##level, summary},
#include "io/checks.def"
#undef CHECK
};

/* A long line is quoted from this far before the caret, and this wide. */
enum {
    QUOTE_LEAD = 100,
    QUOTE_WIDTH = 160,
    MESSAGE_BYTES = 1200,
    RUN_ON_LINES = 4,
    MOST_SEARCH_STEPS = 100000000
};

bool wants_colour(FILE *stream)
{
    const char *plain = getenv("NO_COLOR");

    return isatty(fileno(stream)) && !(plain && *plain);
}

static const char *paint(const struct diag *diag, const char *escape)
{
    return diag->colour ? escape : "";
}

/* The columns that a terminal gives a character, or -1 if it is a control code. */
static int width_of(const char *text, size_t size)
{
    static locale_t utf8;
    wchar_t wide = 0;

    if (size == 1)
        return *text < ' ' || *text == 0x7f ? -1 : 1;
    if (!utf8 && !(utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL)))
        return 1;

    locale_t before = uselocale(utf8);
    mbrtowc(&wide, text, size, &(mbstate_t){0});
    int width = wcwidth(wide);
    uselocale(before);
    return width;
}

/* Input must not reach a terminal as control codes. Moves past a character; returns its width. */
static int put_character(FILE *stream, const char **text)
{
    size_t size = character_size(*text);
    int width = size ? width_of(*text, size) : -1;

    if (width < 0)
        putc(size == 1 ? ' ' : '?', stream);
    else
        fwrite(*text, 1, size, stream);
    do
        ++*text;
    while (!starts_character(**text));
    return width < 0 ? 1 : width;
}

static void put_visible(FILE *stream, const char *text)
{
    while (*text)
        put_character(stream, &text);
}

static void quote_line(const struct diag *diag, struct span span)
{
    int column = span.column > QUOTE_LEAD ? (int)span.column - QUOTE_LEAD / 2 : 1;
    const char *text = span_text(span_at(span.source, span.line, (size_t)column, 0));
    int lead = 0;
    int marked = 0;

    if (!text)
        return;
    fprintf(diag->stream, "%5u | ", span.line);
    for (int end = column + QUOTE_WIDTH; column < end && !ends_line(text); column++) {
        int width = put_character(diag->stream, &text);

        if (column < (int)span.column)
            lead += width;
        else if (column < (int)span.column + (int)span.length)
            marked += width;
    }
    fprintf(diag->stream, "\n%*s | %*s%s^", snprintf(NULL, 0, "%5u", span.line), "", lead, "",
            paint(diag, "\033[1;32m"));
    while (--marked > 0)
        putc('~', diag->stream);
    fprintf(diag->stream, "%s\n", paint(diag, "\033[m"));
}

static void show(const struct diag *diag, struct span span, const char *colour, const char *label,
                 const char *message, const char *check)
{
    fputs(paint(diag, "\033[1m"), diag->stream);
    put_visible(diag->stream, span.source ? span.source->path : "evc");
    if (span.line)
        fprintf(diag->stream, ":%u:%u", span.line, (unsigned)span.column);
    fprintf(diag->stream, ": %s%s:%s ", paint(diag, colour), label, paint(diag, "\033[m"));
    put_visible(diag->stream, message);
    if (check)
        fprintf(diag->stream, " [%s]", check);
    putc('\n', diag->stream);
    if (span.line)
        quote_line(diag, span);
}

/* Text that is pasted from a page has these for its spaces, and they look the same. */
static bool note_no_break_space(struct diag *diag, const struct source *source, uint32_t number)
{
    const char *line = span_text(span_at(source, number, 1, 0));

    for (size_t i = 0; line && i < QUOTE_WIDTH && !ends_line(line + i); i++) {
        if (strncmp(line + i, "\xc2\xa0", 2) == 0 &&
            (strspn(line, " ") == i || line[i - 1] == ':')) {
            note(diag, span_at_byte(source, (size_t)(line + i - source->text)),
                 "this is a no-break space, which YAML takes for a letter; type a plain one");
            return true;
        }
    }
    return false;
}

/* A word may run on over several lines, so YAML can notice a syntax error only further down. */
static void note_likely_cause(struct diag *diag, enum check check, struct span span)
{
    uint32_t lines = check == CHECK_SYNTAX ? RUN_ON_LINES : 1;

    for (uint32_t back = 0; back < lines && back < span.line; back++)
        if (note_no_break_space(diag, span.source, span.line - back))
            return;
}

/* Variants and shared includes meet the same fault many times. */
static bool said_before(struct diag *diag, struct span span, const char *message)
{
    char key[MESSAGE_BYTES + 64];

    snprintf(key, sizeof key, "%p:%u:%u:%s", (const void *)span.source, span.line,
             (unsigned)span.column, message);
    return map_find_text(&diag->said, key) ||
           map_add_text(diag->arena, &diag->said, arena_strdup(diag->arena, key), diag);
}

bool diag_is_full(const struct diag *diag)
{
    return diag->shown >= LIMIT_ERRORS && diag->errors;
}

bool can_search(struct diag *diag, size_t names, const char *text)
{
    /* One comparison takes the square of the length. */
    uint64_t length = strnlen(text, LIMIT_NAME_BYTES) + 1;
    uint64_t steps = names * length * length;

    if (diag_is_full(diag) || diag->searched + steps > MOST_SEARCH_STEPS)
        return false;
    diag->searched += steps;
    return true;
}

void report(struct diag *diag, enum check check, struct span span, const char *format, ...)
{
    bool is_warning = check_table[check].level == LEVEL_WARNING;
    char message[MESSAGE_BYTES];
    va_list args;

    diag->notes_wanted = false;
    if (is_warning && diag->silenced[check])
        return;
    if (diag->promoted[check] || (diag->warnings_are_errors && !diag->demoted[check]))
        is_warning = false;
    ++*(is_warning ? &diag->warnings : &diag->errors);

    /* The first error is shown however many warnings came before it. */
    if (diag->shown >= LIMIT_ERRORS && (is_warning || diag->errors > 1))
        return;
    va_start(args, format);
    vsnprintf(message, sizeof message, format, args);
    va_end(args);
    if (said_before(diag, span, message))
        return;

    show(diag, span, is_warning ? "\033[1;35m" : "\033[1;31m", is_warning ? "warning" : "error",
         message, check_table[check].name);
    diag->notes_wanted = true;
    note_likely_cause(diag, check, span);
    /* Imports and exports owe their user a line for every event that they leave out. */
    if (check != CHECK_IMPORT && check != CHECK_EXPORT && ++diag->shown == LIMIT_ERRORS)
        fprintf(diag->stream, "evc: further messages are left out\n");
}

void note(struct diag *diag, struct span span, const char *format, ...)
{
    char message[MESSAGE_BYTES];
    va_list args;

    if (!diag->notes_wanted)
        return;
    va_start(args, format);
    vsnprintf(message, sizeof message, format, args);
    va_end(args);
    show(diag, span, "\033[1;36m", "note", message, NULL);
}

void remark(const struct diag *diag, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    show(diag, (struct span){0}, "\033[1;36m", "note", arena_vprintf(diag->arena, format, args),
         NULL);
    va_end(args);
}
