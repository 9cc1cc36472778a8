#include "support/diag.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/input_limits.h"

const struct check_info check_table[CHECK_COUNT] = {
#define CHECK(id, name, level, summary) {name, LEVEL_##level, summary},
#include "checks.def"
#undef CHECK
};

/* A long line is quoted from this far before the caret, and this wide. */
enum {
    QUOTE_LEAD = 100,
    QUOTE_WIDTH = 160,
    MESSAGE_BYTES = 1200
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

/* Input must not reach a terminal as control codes. */
static void put_visible(FILE *stream, char byte)
{
    putc((unsigned char)byte < ' ' || byte == 0x7f ? ' ' : byte, stream);
}

static void quote_line(const struct diag *diag, struct span span)
{
    size_t size;
    const char *text = source_line(span.source, span.line, &size);
    int first = span.column > QUOTE_LEAD ? (int)span.column - QUOTE_LEAD / 2 : 1;
    int column = 0;

    if (!text)
        return;
    fprintf(diag->stream, "%5u | ", span.line);
    for (size_t i = 0; i < size; i++) {
        column += starts_character(text[i]);
        if (column >= first + QUOTE_WIDTH)
            break;
        if (column >= first)
            put_visible(diag->stream, text[i]);
    }
    fprintf(diag->stream, "\n      | %*s%s^", (int)span.column - first, "",
            paint(diag, "\033[1;32m"));
    for (int i = 1; i < (int)span.length && (int)span.column + i <= column; i++)
        putc('~', diag->stream);
    fprintf(diag->stream, "%s\n", paint(diag, "\033[m"));
}

static void show(const struct diag *diag, struct span span, const char *colour, const char *label,
                 const char *message, const char *check)
{
    fprintf(diag->stream, "%s%s", paint(diag, "\033[1m"), span.source ? span.source->path : "evc");
    if (span.line)
        fprintf(diag->stream, ":%u:%u", span.line, (unsigned)span.column);
    fprintf(diag->stream, ": %s%s:%s ", paint(diag, colour), label, paint(diag, "\033[m"));
    while (*message)
        put_visible(diag->stream, *message++);
    if (check)
        fprintf(diag->stream, " [%s]", check);
    putc('\n', diag->stream);
    if (span.source)
        quote_line(diag, span);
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
    if (diag->shown > LIMIT_ERRORS && (is_warning || diag->errors > 1))
        return;
    va_start(args, format);
    vsnprintf(message, sizeof message, format, args);
    va_end(args);
    if (said_before(diag, span, message))
        return;

    show(diag, span, is_warning ? "\033[1;35m" : "\033[1;31m", is_warning ? "warning" : "error",
         message, check_table[check].name);
    diag->notes_wanted = true;
    /* Imports and exports owe their user a line for every event that they leave out. */
    if (check != CHECK_IMPORT && check != CHECK_EXPORT && diag->shown++ == LIMIT_ERRORS)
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
