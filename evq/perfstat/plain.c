/*
 * The table that `perf stat` prints for people:
 *
 *   [time] [place [size]] value [unit] event [[pmu]] [cgroup] [# remark] [( +- noise )]
 * [(percent%)]
 */
#include <string.h>

#include "reader.h"

enum {
    TIME_DECIMALS = 9
};

static const char *after_blanks(const char *text)
{
    return text + strspn(text, BLANKS);
}

static bool read_heading(struct reader *reader, const char *line)
{
    const char *target = strstr(line, PLAIN_HEADING);
    const char *words = *line == '#' ? after_blanks(line + 1) : "";

    if (skip_text(&words, "started on")) {
        start_run(reader);
    } else if (target) {
        /* After intervals it heads their summary. */
        if (reader->last_time == 0)
            start_run(reader);
        current_run(reader)->target = arena_strdup(reader->arena, target + strlen(PLAIN_HEADING));
        reader->outside_table = false;
    }
    return target || *line == '#';
}

static bool read_footer(struct reader *reader, const char *line)
{
    struct marks marks = {0};
    double seconds;

    if (!strstr(line, "seconds time elapsed") || !scan_decimal(&line, &seconds, &marks.decimal))
        return false;
    note_marks(reader, marks);
    current_run(reader)->seconds = seconds;
    reader->outside_table = true;
    return true;
}

static const char *read_time(const char *text, struct perf_row *row)
{
    const char *point = text + strspn(text, DIGITS);
    char mark;

    if (*point == '.' && strspn(point + 1, DIGITS) == TIME_DECIMALS &&
        strspn(point + 1 + TIME_DECIMALS, BLANKS) && !strstr(text, " seconds "))
        scan_decimal(&text, &row->time, &mark);
    return after_blanks(text);
}

static const char *read_place(struct arena *arena, const char *text, struct perf_row *row)
{
    size_t length = place_length(text);
    bool has_size = length && *text != 'C';

    if (!length || !strspn(text + length, BLANKS)) {
        length = thread_length(text, " ");
        has_size = false;
    }
    row->place = length ? arena_strndup(arena, text, length) : "";
    text = after_blanks(text + length);

    const char *next = after_blanks(text + strspn(text, DIGITS));

    return has_size && (is_digit(*next) || lack_length(next) || *next == '#') ? next : text;
}

/* Some locales put spaces between thousands. */
static size_t value_length(const char *text)
{
    size_t length = strcspn(text, BLANKS);

    if (!is_digit(*text))
        return lack_length(text);
    while (text[length] == ' ' && strspn(text + length + 1, DIGITS) == 3 &&
           strchr(BLANKS ".,", text[length + 4]))
        length += 1 + strcspn(text + length + 1, BLANKS);
    return length;
}

static void read_percent(const char *line, struct perf_row *row)
{
    const char *at = strrchr(line, '(');
    double percent;
    char mark;

    if (at && skip_text(&at, "(") && scan_decimal(&at, &percent, &mark) && !strcmp(at, "%)"))
        row->percent = percent;
}

static const char *take_word(struct arena *arena, const char **text)
{
    const char *start = after_blanks(*text);
    size_t length = *start == '#' || *start == '(' ? 0 : strcspn(start, BLANKS);
    const char *next = after_blanks(start + length);

    if (length && *next == '[')
        length = (size_t)(next - start) + strcspn(next, BLANKS);
    *text = start + length;
    return length ? arena_strndup(arena, start, length) : "";
}

static bool is_usual_unit(const char *word)
{
    return !strcmp(word, "msec") || !strcmp(word, "ns") || !strcmp(word, "Joules") ||
           !strcmp(word, "MiB");
}

/* Of two words, the first is a unit if it stands right after the value, and else the event. */
static void read_names(struct arena *arena, const char *text, struct perf_row *row)
{
    bool is_close = text[0] == ' ' && text[1] != ' ';
    const char *first = take_word(arena, &text);
    const char *second = take_word(arena, &text);
    bool has_unit = *second && (is_close || is_usual_unit(first));

    row->unit = has_unit ? first : "";
    row->label = has_unit ? second : first;
    row->cgroup = has_unit ? take_word(arena, &text) : second;
}

void read_plain_line(struct reader *reader, const char *line)
{
    struct perf_output *output = reader->output;
    struct perf_row row = blank_row(reader);

    if (read_heading(reader, line) && *line != '#')
        return;
    if (read_footer(reader, line))
        return;

    const char *at = read_place(reader->arena, read_time(line, &row), &row);
    size_t length = value_length(at);

    /* A row's percent comes after the last of its remarks. */
    if (*at == '#' && reader->last_plain_line && reader->last_plain_line + 1 == reader->line) {
        read_percent(at, &output->rows.items[output->rows.count - 1]);
        reader->last_plain_line++;
    }
    if (!length || reader->is_separated || (reader->outside_table && row.time == 0))
        return;
    read_names(reader->arena, at + length, &row);
    read_percent(at, &row);
    if (!*row.label)
        return;

    struct marks marks = read_value(reader->arena, at, length, 0, &row);

    add_row(reader, row);
    reader->last_plain_line = reader->line;

    /* Between intervals the command may have printed anything. */
    if (row.time > 0 || reader->last_time == 0)
        note_marks(reader, marks);
}
