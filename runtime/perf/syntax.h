/* The text of perf's lists, and of the files in sysfs that are written alike. It needs no host. */
#ifndef EVC_SYNTAX_H
#define EVC_SYNTAX_H

#include <evc/perf.h>

#include <string.h>

#include "base/base.h"

#define EVC_COUNT_OF(array) (sizeof(array) / sizeof *(array))

struct evc_span {
    const char *start; /* NULL if there is none */
    size_t length;
};

/* For %.*s. */
#define EVC_QUOTED(span) evc_quoted_length((span).start, (span).start + (span).length), (span).start

static inline struct evc_span evc_span_of(const char *text)
{
    return (struct evc_span){text, strlen(text)};
}

static inline bool evc_span_is(struct evc_span span, const char *text)
{
    return strncmp(text, span.start, span.length) == 0 && !text[span.length];
}

/* tokens.re */

enum evc_piece {
    EVC_PIECE_END,
    EVC_PIECE_SPACE,
    EVC_PIECE_COMMA,
    EVC_PIECE_OPEN,
    EVC_PIECE_CLOSE,
    EVC_PIECE_LETTERS, /* A word that could be perf's modifiers */
    EVC_PIECE_WORD,
    EVC_PIECE_TERMS, /* With the slashes around them */
    EVC_PIECE_UNCLOSED
};

/* Each moves `*text` past what it reads. */
enum evc_piece evc_next_piece(const char **text);

struct evc_perf_term {
    struct evc_span whole;
    struct evc_span name;
    struct evc_span value; /* Without its quotes */
};

/* Reads a term and its comma. Returns false at a slash, the end, or a stray quote. */
bool evc_next_term(const char **text, struct evc_perf_term *term);

/* Reads `4` or `4-7` and its comma. Returns false at anything else. */
bool evc_next_range(const char **text, unsigned *first, unsigned *last);

/* Decimal, or hex after 0x. */
bool evc_span_number(struct evc_span span, uint64_t *value);

enum evc_raw_code {
    EVC_NO_RAW_CODE,
    EVC_RAW_CODE,
    EVC_RAW_CODE_TOO_LONG
};

enum evc_raw_code evc_read_raw_code(struct evc_span span, uint64_t *value);
bool evc_are_letters(struct evc_span span);

/* spelling.c */

/* An event string, taken apart. */
struct evc_spelled {
    struct evc_span head;    /* A name with any masks and modifiers of evc's, or a PMU */
    const char *terms;       /* After the first slash, or NULL */
    struct evc_span letters; /* All that follows the terms, or the last parts if they are perf's */
};

/* Copies an event without its spaces and escapes, and with `/` for `@`. Ends the copy with a NUL.
 */
void evc_tidy_string(struct evc_span event, char *copy);
struct evc_spelled evc_take_apart(const char *tidy);

/* settings.c: what a user asks beyond the event itself */

struct evc_settings {
    struct evc_span label;
    unsigned levels; /* These two as enum evc_modifier has them; 0 if none is named */
    unsigned sides;
    unsigned precise;
    bool most_precise;
    bool not_idle;
    bool pinned;
    bool exclusive;
    bool weak;
    bool reads_group;

    uint64_t period;
    bool is_frequency;
    uint64_t sample_type;
    uint64_t branch_type;
    uint64_t stack_size;
    uint64_t max_stack;
    uint64_t aux_sample_size;
    bool inherit;
    bool overwrite;
    bool aux_output;
};

/* Adds to those that it has. Colons may stand between the letters. */
int evc_add_letters(struct evc_settings *settings, struct evc_span letters,
                    struct evc_error *error);

/* Whether every PMU takes the term, which is then no part of the encoding. */
bool evc_is_setting(const struct evc_perf_term *term);
int evc_add_setting(struct evc_settings *settings, const struct evc_perf_term *term,
                    struct evc_error *error);

/* A term with no value stands for 1. */
int evc_term_number(const struct evc_perf_term *term, uint64_t most, uint64_t *value,
                    struct evc_error *error);

/* generic.c */

struct evc_generic {
    uint32_t type;
    uint64_t config;
    char name[32]; /* Its usual spelling, by which descriptions know it */
};

/* Returns 1 or 0, and refuses an operation that a cache does not have. */
int evc_find_generic(struct evc_span name, bool any_case, struct evc_generic *generic,
                     struct evc_error *error);
void evc_suggest_generic(struct evc_suggestions *suggestions);

#endif
