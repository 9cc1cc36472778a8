/* What the readers of the three forms share. Each takes a line with no space at its ends. */
#ifndef EVQ_PERFSTAT_READER_H
#define EVQ_PERFSTAT_READER_H

#include "perfstat.h"

#define DIGITS "0123456789"
#define BLANKS " \t"

/* The marks in a number, or in a run's numbers so far. 0 for none. */
struct marks {
    char decimal;
    char thousands;
};

struct reader {
    struct arena *arena;
    struct perf_output *output;
    size_t line;
    struct marks marks;
    struct perf_row object; /* The row of a JSON object that is still open */
    size_t last_plain_line; /* Of the latest plain row, with the remarks below it */
    bool outside_table;     /* Before a plain table's heading, or after its end */
    bool is_separated;      /* The run has rows of -x, whose remarks may look like plain rows */
    double last_time;
};

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* output.c */

struct perf_row blank_row(const struct reader *reader);
void add_row(struct reader *reader, struct perf_row row);
void start_run(struct reader *reader);
struct perf_run *current_run(struct reader *reader);
void note_marks(struct reader *reader, struct marks marks);

/* fields.c */

/* Returns whether the text starts with `word`, and steps over it if so. */
bool skip_text(const char **text, const char *word);

/* Reads digits and perhaps a fraction, after a point or a comma. */
bool scan_decimal(const char **text, double *value, char *mark);

/* The length of the `<not counted>` or `<not supported>` at `text`, or 0. */
size_t lack_length(const char *text);

/*
 * Sets a row's value or its lack. A lone mark before three digits is for thousands, unless it is
 * the `decimal` one, which may be 0.
 */
struct marks read_value(struct arena *arena, const char *text, size_t length, char decimal,
                        struct perf_row *row);

/* The length of a CPU, core, socket or such at `text`, or 0. All but a CPU have a size after it. */
size_t place_length(const char *text);

/* The length of a thread's `name-pid` that `separator` follows, or 0. */
size_t thread_length(const char *text, const char *separator);

/* One file each. The first two return whether the line has their form. */

bool read_json_line(struct reader *reader, const char *line);
bool read_separated_line(struct reader *reader, const char *line);
void read_plain_line(struct reader *reader, const char *line);

#define PLAIN_HEADING "Performance counter stats for "

#endif
