/* Divides perf's output into lines and runs. */
#include <string.h>

#include "reader.h"

struct perf_row blank_row(const struct reader *reader)
{
    return (struct perf_row){
        .line = reader->line, .place = "", .cgroup = "", .label = "", .unit = "", .percent = 100};
}

struct perf_run *current_run(struct reader *reader)
{
    return &reader->output->runs.items[reader->output->runs.count - 1];
}

void start_run(struct reader *reader)
{
    struct perf_output *output = reader->output;

    if (output->rows.count &&
        output->rows.items[output->rows.count - 1].run + 1 == output->runs.count)
        PUSH(reader->arena, output->runs, (struct perf_run){.target = ""});
    reader->marks = (struct marks){0};
    reader->is_separated = false;
    reader->last_time = 0;
}

void add_row(struct reader *reader, struct perf_row row)
{
    struct perf_output *output = reader->output;

    if (row.time > 0 && row.time < reader->last_time)
        start_run(reader);
    if (row.time > 0)
        current_run(reader)->seconds = reader->last_time = row.time;
    row.run = output->runs.count - 1;
    PUSH(reader->arena, output->rows, row);
    if (output->rows.count > PERF_OUTPUT_MAX_ROWS)
        output->fault =
            arena_printf(reader->arena, "it has more than %d counts", PERF_OUTPUT_MAX_ROWS);
}

void note_marks(struct reader *reader, struct marks marks)
{
    struct marks *known = &reader->marks;
    bool clash = marks.decimal && marks.decimal == known->thousands;

    if (clash || (marks.thousands && marks.thousands == known->decimal))
        reader->output->fault = arena_printf(
            reader->arena,
            "line %zu has '%c' before %s, and an earlier one before %s; run perf with LC_ALL=C",
            reader->line, clash ? marks.decimal : marks.thousands, clash ? "decimals" : "thousands",
            clash ? "thousands" : "decimals");
    if (marks.decimal)
        known->decimal = marks.decimal;
    if (marks.thousands)
        known->thousands = marks.thousands;
}

/* Gives locales' marks in ASCII, and drops byte order marks and spaces at the ends. */
static char *tidy(char *line)
{
    static const struct {
        const char *from;
        char to;
    } marks[] = {{"\xc2\xa0", ' '},      {"\xe2\x80\xaf", ' '}, {"\xe2\x80\x89", ' '},
                 {"\xe2\x80\x99", '\''}, {"\xd9\xac", '\''},    {"\xd9\xab", '.'},
                 {"\xa0", ' '},          {"\xef\xbb\xbf", ' '}};
    char *end = line;

    for (const char *at = line; *at; end++) {
        size_t i = (unsigned char)*at < 0x80 ? COUNT_OF(marks) : 0;

        while (i < COUNT_OF(marks) && !skip_text(&at, marks[i].from))
            i++;
        *end = (char)(i < COUNT_OF(marks) ? marks[i].to : *at++);
    }
    while (end > line && strchr(BLANKS, end[-1]))
        end--;
    *end = '\0';
    return line + strspn(line, BLANKS);
}

static void read_line(struct reader *reader, const char *line)
{
    bool is_heading = strstr(line, PLAIN_HEADING);

    if (!is_heading && strlen(line) > PERF_OUTPUT_MAX_LINE)
        return;
    if (is_heading || *line == '#' ||
        (!read_json_line(reader, line) && !read_separated_line(reader, line)))
        read_plain_line(reader, line);
}

bool read_perf_output(struct arena *arena, char *text, size_t size, struct perf_output *output)
{
    struct reader reader = {.arena = arena, .output = output};

    *output = (struct perf_output){0};
    if (size > PERF_OUTPUT_MAX_BYTES)
        output->fault =
            arena_printf(arena, "it is larger than %d MiB", PERF_OUTPUT_MAX_BYTES >> 20);
    else if (strlen(text) != size)
        output->fault = "it holds a NUL byte; give the text that perf stat prints, as UTF-8";
    PUSH(arena, output->runs, (struct perf_run){.target = ""});
    reader.object = blank_row(&reader);
    reader.outside_table = strstr(text, PLAIN_HEADING);
    while (*text && !output->fault) {
        char *line = text;
        char *end = line + strcspn(line, "\r\n");

        text = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
        *end = '\0';
        reader.line++;
        read_line(&reader, tidy(line));
    }
    if (!output->fault && !output->rows.count)
        output->fault = "it has no counts; perf stat prints them to standard error or to the file "
                        "of -o, and not with --metric-only";
    return !output->fault;
}
