/* The one sink for messages about input. */
#ifndef EVC_IO_DIAG_H
#define EVC_IO_DIAG_H

#include <stdio.h>

#include "io/source.h"
#include "support/map.h"

enum check {
#define CHECK(id, name, level, summary) CHECK_##id,
#include "io/checks.def"
#undef CHECK
    CHECK_COUNT
};

enum level {
    LEVEL_WARNING,
    LEVEL_ERROR
};

struct check_info {
    const char *name;
    enum level level;
    const char *summary;
};

extern const struct check_info check_table[CHECK_COUNT];

/* Set `arena` and `stream`, and leave the rest zeroed or set the switches. */
struct diag {
    struct arena *arena;
    FILE *stream;
    bool colour;
    bool warnings_are_errors;
    bool silenced[CHECK_COUNT]; /* Only warnings heed this */
    bool promoted[CHECK_COUNT]; /* Warnings that are errors */
    bool demoted[CHECK_COUNT];  /* Warnings that stay so under warnings_are_errors */

    size_t errors; /* Repeats count too, so a change shows that some step failed */
    size_t warnings;
    size_t shown;
    uint64_t searched;
    bool notes_wanted;
    struct map said;
};

/* Says where, what was found and what would fit. The same words at one place are shown once. */
void report(struct diag *diag, enum check check, struct span span, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Points at the other party of the last report. */
void note(struct diag *diag, struct span span, const char *format, ...) PRINTF_LIKE(3, 4);

/* Tells of something that is no fault of the input. */
void remark(const struct diag *diag, const char *format, ...) PRINTF_LIKE(2, 3);

/* Whether the run has failed and will print no more, so that looking for faults has no use. */
bool diag_is_full(const struct diag *diag);

/* Whether to search so many names for a suggestion. Many faults in a huge file would take long. */
bool can_search(struct diag *diag, size_t names, const char *text);

/* Whether the stream is a terminal whose user has not asked for plain text. */
bool wants_colour(FILE *stream);

#endif
