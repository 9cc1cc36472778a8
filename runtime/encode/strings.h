/* Within this layer: the words of an event string, and why a string was refused. */
#ifndef EVC_STRINGS_H
#define EVC_STRINGS_H

#include "encode/encode.h"

/* lexer.re */

enum evc_token_kind {
    EVC_TOKEN_NONE, /* No word is here */
    EVC_TOKEN_WORD,
    EVC_TOKEN_DECIMAL,
    EVC_TOKEN_HEX,
    EVC_TOKEN_BINARY,
    EVC_TOKEN_LEADING_ZERO,
    EVC_TOKEN_RAW_CODE,
    EVC_TOKEN_YES,
    EVC_TOKEN_NO,
    EVC_TOKEN_LETTERS,     /* Such as `upp` */
    EVC_TOKEN_PERF_LETTER, /* The same with one of perf's own capitals */
    EVC_TOKEN_USER,
    EVC_TOKEN_KERNEL,
    EVC_TOKEN_HYPERVISOR,
    EVC_TOKEN_PERIOD,
    EVC_TOKEN_INTERRUPT,
    EVC_TOKEN_PRECISE,
    EVC_TOKEN_COUNTER,
    EVC_TOKEN_CONFIG,
    EVC_TOKEN_CONFIG1,
    EVC_TOKEN_CONFIG2,
    EVC_TOKEN_CONFIG3,
    EVC_TOKEN_HOST,
    EVC_TOKEN_GUEST,
    EVC_TOKEN_SUPERVISOR
};

struct evc_token {
    enum evc_token_kind kind;
    const char *start;
    const char *end;
};

static inline enum evc_modifier evc_modifier_of_letter(char letter)
{
    switch (letter | 0x20) {
    case 'u':
        return EVC_USER;
    case 'k':
        return EVC_KERNEL;
    case 'h':
        return EVC_HYPERVISOR;
    default:
        return EVC_PRECISE;
    }
}

EVC_INTERNAL enum evc_token_kind evc_kind_of(const char *start, const char *end);

static inline void evc_lex(const char *text, struct evc_token *token)
{
    token->start = text;
    token->end = evc_skip_word(text);
    token->kind = evc_kind_of(text, token->end);
}

/* The value of a decimal, hex or binary number, or of a raw code. */
EVC_INTERNAL bool evc_token_value(const struct evc_token *token, uint64_t *value);

/* modifiers.c */

struct evc_parser {
    struct evc_request request;
    const char *part; /* The part that is being read, for errors to point at */
    const char *at;   /* Its end, and then what comes next */
    struct evc_name_read reading;
    unsigned alias_depth;

    /* These tell whose letters the string has: perf's, or libpfm4's. */
    const char *name;
    const char *name_end;
    bool perf_spelling;

    /* Between perf's slashes, a term replaces the value that the event's name has. */
    bool replaces;
    uint64_t replaced; /* Fields, which a second term cannot change again */
};

EVC_INTERNAL EVC_COLD int evc_refuse_character(struct evc_parser *parser, const char *expected);
EVC_INTERNAL int evc_read_number(const struct evc_parser *parser, const struct evc_token *token,
                                 uint64_t *value);
EVC_INTERNAL const struct evc_field *evc_find_field(const struct evc_tables *tables,
                                                    const char *name, const char *end);

/* Any part but a named mask. It starts at `part`. */
EVC_INTERNAL int evc_parse_modifier(struct evc_parser *parser);

/* parse.c */

/*
 * evc_encode() without libpfm4's names. After a refusal `*stop` is the part at fault, the end if a
 * mask is missing, or NULL if no other reading of the string can help.
 */
EVC_INTERNAL int evc_encode_own(const struct evc_pmu *pmu, const char *text,
                                struct evc_event *event, struct evc_error *error,
                                const char **stop);

/* libpfm4.c */

/* Stores whether libpfm4's names hold the part that starts at `stop`. */
EVC_INTERNAL int evc_encode_pfm(const struct evc_pmu *pmu, const char *text, const char *stop,
                                bool *knows_stop, struct evc_event *event, struct evc_error *error);
EVC_INTERNAL bool evc_starts_with_pfm_event(const struct evc_tables *tables, const char *text);

/* perf_syntax.c */

/* Whether perf has a generic event of this name. */
EVC_INTERNAL EVC_COLD bool evc_is_perf_event(const char *name, size_t length);

/* Copies a string as perf's formulas write it, `cpu@event\=1@`, with its slashes back. */
EVC_INTERNAL EVC_COLD bool evc_restore_slashes(const char *text, char *buffer, size_t size);

/* Whether perf could call the PMU so. */
EVC_INTERNAL EVC_COLD bool evc_is_perf_pmu(const struct evc_tables *tables, const char *name,
                                           size_t length);

/* refusals.c and obstacles.c: why a string or an event was refused. Each takes a NULL error. */

EVC_INTERNAL EVC_COLD int evc_refuse_event_name(const struct evc_request *request,
                                                const char *text);
EVC_INTERNAL EVC_COLD int evc_refuse_part(const struct evc_request *request, const char *text,
                                          bool has_value);
EVC_INTERNAL EVC_COLD int evc_refuse_missing_mask(const struct evc_request *request,
                                                  unsigned group);
EVC_INTERNAL EVC_COLD int evc_refuse_placement(struct evc_event *event, struct evc_error *error);

#endif
