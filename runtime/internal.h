/* What the runtime's files share. The compiler uses some of it too, so that both agree. */
#ifndef EVC_INTERNAL_H
#define EVC_INTERNAL_H

#include <evc/tables.h>

/* A bundle holds the runtime in one file, and makes these static. */
#ifndef EVC_INTERNAL
#define EVC_INTERNAL
#endif

#ifdef __GNUC__
#define EVC_FORMAT(at) __attribute__((format(printf, at, (at) + 1)))
#define EVC_COLD __attribute__((cold, noinline))
#define EVC_OUT_OF_LINE __attribute__((noinline)) /* Keeps its frame off a quick path */
#else
#define EVC_FORMAT(at)
#define EVC_COLD
#define EVC_OUT_OF_LINE
#endif

#define EVC_NO_ROW UINT32_MAX
#define EVC_LEVELS (EVC_USER | EVC_KERNEL | EVC_HYPERVISOR)

/* Tables */

#define EVC_TABLE_GETTER(name, type)                                                     \
    static inline const type *evc_table_##name(const struct evc_pmu *pmu)                \
    {                                                                                    \
        return (const type *)(const void *)((const char *)pmu->data + pmu->name.offset); \
    }
EVC_TABLES(EVC_TABLE_GETTER)

static inline const char *evc_text_of(const struct evc_pmu *pmu, evc_string string)
{
    return evc_table_strings(pmu) + string;
}

static inline const char *evc_name_of(const struct evc_pmu *pmu)
{
    return evc_text_of(pmu, evc_table_pmu_names(pmu)[0]);
}

static inline const struct evc_detail *evc_detail_of(const struct evc_pmu *pmu, uint32_t row)
{
    return &evc_table_details(pmu)[evc_table_rows(pmu)[row].detail];
}

/* Linux has no one name for the cores that such ids stand for. */
static inline bool evc_has_arm_ids(const struct evc_pmu *pmu)
{
    for (uint32_t i = 0; i < pmu->id_ranges.count; i++)
        if (evc_table_id_ranges(pmu)[i].key == EVC_ID_IMPLEMENTER ||
            evc_table_id_ranges(pmu)[i].key == EVC_ID_PART)
            return true;
    return false;
}

/* The row after an event's last mask. */
static inline uint32_t evc_masks_end(const struct evc_pmu *pmu, uint32_t event)
{
    return event + 1 < pmu->event_count ? evc_table_rows(pmu)[event + 1].link : pmu->rows.count;
}

static inline uint32_t evc_event_of(const struct evc_pmu *pmu, uint32_t row)
{
    return row < pmu->event_count ? row : evc_table_rows(pmu)[row].link;
}

/* ORs a row's encoding into `words`. */
static inline void evc_merge_row(const struct evc_pmu *pmu, uint32_t row, uint64_t words[EVC_WORDS])
{
    const struct evc_detail *detail = evc_detail_of(pmu, row);

    words[EVC_CONFIG] |= evc_table_rows(pmu)[row].config;
    words[EVC_CONFIG1] |= detail->config1;
    words[EVC_CONFIG2] |= detail->config2;
    words[EVC_EXTRA] |= detail->extra;
}

static inline const struct evc_run *evc_runs_of(const struct evc_pmu *pmu,
                                                const struct evc_field *field)
{
    return &evc_table_runs(pmu)[field->runs];
}

static inline uint64_t evc_bit(uint64_t index)
{
    return UINT64_C(1) << index;
}

static inline unsigned evc_count_bits(uint64_t bits)
{
    unsigned count = 0;

    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

static inline unsigned evc_levels_of(const struct evc_code *code)
{
    return (code->user ? EVC_USER : 0U) | (code->kernel ? EVC_KERNEL : 0U) |
           (code->hypervisor ? EVC_HYPERVISOR : 0U);
}

static inline void evc_set_levels(struct evc_code *code, unsigned levels)
{
    code->user = levels & EVC_USER;
    code->kernel = levels & EVC_KERNEL;
    code->hypervisor = levels & EVC_HYPERVISOR;
}

/* perf refuses a period with its top bit set, and one that wrapped around could seem to fit. */
static inline uint64_t evc_modifier_max(enum evc_modifier modifier)
{
    return modifier == EVC_PERIOD ? INT64_MAX : modifier == EVC_PRECISE ? 3 : 1;
}

/* text.c: bounded text, and refusals */

/* How much of a user's text a message repeats. */
static inline int evc_quoted_length(const char *start, const char *end)
{
    return end - start < 120 ? (int)(end - start) : 120;
}

struct evc_text {
    char *buffer;
    size_t size;
    size_t length; /* Counts on past `size` */
};

EVC_INTERNAL struct evc_text evc_start_text(char *buffer, size_t size);

/* Takes %s, %.*s, %u, %llu and %llx. */
EVC_INTERNAL EVC_COLD void evc_print(struct evc_text *text, const char *format, ...) EVC_FORMAT(2);

/* Prints what goes before item `index` of `count` in a list: nothing, a comma or the word. */
EVC_INTERNAL EVC_COLD void evc_print_joint(struct evc_text *text, size_t index, size_t count,
                                           const char *word);
EVC_INTERNAL EVC_COLD void evc_print_counters(struct evc_text *text, const struct evc_pmu *pmu,
                                              uint64_t counters);

/* Four bytes to a round are quicker, and no compiler turns this into a call of strlen(). */
static inline size_t evc_length(const char *text)
{
    for (size_t length = 0;; length += 4) {
        if (!text[length])
            return length;
        if (!text[length + 1])
            return length + 1;
        if (!text[length + 2])
            return length + 2;
        if (!text[length + 3])
            return length + 3;
    }
}

/* Resets the error, if there is one, starts its message and returns `status`. */
EVC_INTERNAL EVC_COLD int evc_refuse(struct evc_error *error, int status, const char *format, ...)
    EVC_FORMAT(3);

/* Continues an error's message. */
EVC_INTERNAL EVC_COLD struct evc_text evc_message(struct evc_error *error);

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
    EVC_TOKEN_CONFIG2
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

/* A word is any run of letters, digits, `_` and `-`. */
EVC_INTERNAL const char *evc_skip_word(const char *text);
EVC_INTERNAL enum evc_token_kind evc_kind_of(const char *start, const char *end);

static inline void evc_lex(const char *text, struct evc_token *token)
{
    token->start = text;
    token->end = evc_skip_word(text);
    token->kind = evc_kind_of(text, token->end);
}

/* False if there are no digits, one is not of this base, or the number passes 64 bits. */
EVC_INTERNAL bool evc_read_digits(const char *start, const char *end, unsigned base,
                                  uint64_t *value);

/* The value of a decimal, hex or binary number, or of a raw code. */
EVC_INTERNAL bool evc_token_value(const struct evc_token *token, uint64_t *value);

/* names.c: finding rows by name and by code */

enum {
    EVC_LONGEST_NAME = 200,  /* Of an event, a mask or an alias */
    EVC_SLOT_ENTRY_BITS = 20 /* A name slot is the hash's low bits over entry + 1 */
};

/* Its high bits place a hash in a table of any size. */
static inline uint32_t evc_place_of_hash(uint32_t hash, uint32_t size)
{
    return (uint32_t)((uint64_t)hash * size >> 32);
}

static inline bool evc_is_separator(char c)
{
    return c == ':' || c == '.';
}

/* Compares in any letter case, with `:` for `.`. */
EVC_INTERNAL bool evc_same_name(const char *name, const char *text, size_t length);

/* The same for all spellings of a whole name: `EVENT`, `EVENT.MASK` or an alias. */
EVC_INTERNAL uint32_t evc_hash_name(const char *text, size_t length);

/* Returns a whole name's row, the row count plus its index for an alias, or EVC_NO_ROW. */
EVC_INTERNAL uint32_t evc_look_up(const struct evc_pmu *pmu, const char *text, size_t length);

/*
 * These find the longest whole name, or the longest mask of an event, that starts at `text`. Its
 * first word ends at `*end`, which they move past the name.
 */
EVC_INTERNAL uint32_t evc_find_name(const struct evc_pmu *pmu, const char *text, const char **end);
EVC_INTERNAL uint32_t evc_find_mask(const struct evc_pmu *pmu, uint32_t event, const char *text,
                                    const char **end);

/* The bit that a word of one or two characters sets in `short_parts`, or 0 for any other. */
static inline uint64_t evc_short_part_bit(const char *word, size_t length)
{
    return length == 1 || length == 2 ? evc_bit((length - 1) * 32 + (size_t)(*word & 31)) : 0;
}

/* A word before `=` names a modifier, whatever else has that name. */
static inline bool evc_may_be_part(const struct evc_pmu *pmu, const char *word, const char *end)
{
    return *end != '=' && !(evc_short_part_bit(word, (size_t)(end - word)) & ~pmu->short_parts);
}

/* The bits that a name of a PMU sets in its `name_filter`. */
static inline uint64_t evc_filter_bits(const char *text, size_t length)
{
    uint32_t hash = evc_hash_name(text, length);

    return evc_bit(hash & 63) | evc_bit(hash >> 6 & 63);
}

EVC_INTERNAL uint32_t evc_hash_code(const uint64_t key_bits[EVC_WORDS],
                                    const uint64_t words[EVC_WORDS]);

/* The rows that may have the same key bits as these words. */
EVC_INTERNAL const uint32_t *evc_find_bucket(const struct evc_pmu *pmu,
                                             const uint64_t words[EVC_WORDS], const uint32_t **end);

/* Stores a row's encoding, with the defaults of its other groups. Returns its counters. */
EVC_INTERNAL uint64_t evc_row_code(const struct evc_pmu *pmu, uint32_t row,
                                   uint64_t words[EVC_WORDS]);

EVC_INTERNAL bool evc_answers_to(const struct evc_pmu *pmu, const char *text, size_t length);

/* suggest.c: the names nearest to a misspelt one */

struct evc_suggestions {
    const char *text;
    size_t length;
    size_t count;
    const char *names[3];
    size_t distances[3];
};

EVC_INTERNAL void evc_start_suggestions(struct evc_suggestions *suggestions, const char *text,
                                        size_t length);
EVC_INTERNAL EVC_COLD void evc_consider(struct evc_suggestions *suggestions, const char *name);

/* Prints "; did you mean A or B?" and returns true if any name was near. */
EVC_INTERNAL EVC_COLD bool evc_print_suggestions(struct evc_text *text,
                                                 const struct evc_suggestions *suggestions);

/* rows.c */

EVC_INTERNAL int evc_encode_row(const struct evc_pmu *pmu, uint32_t row, unsigned levels,
                                struct evc_event *event, struct evc_error *error);

/* options.c: the ways to place one event */

EVC_INTERNAL void evc_find_alternatives(struct evc_event *event);

/* The requested member of a class moves to the front, so those before it move up one. */
static inline unsigned evc_member_of(const struct evc_event *event, unsigned alternative)
{
    const struct evc_event_state *state = &event->state;

    return state->first_member +
           (alternative ? alternative - (alternative <= state->own_member) : state->own_member);
}

EVC_INTERNAL const struct evc_code *evc_other_alternative(const struct evc_event *event,
                                                          unsigned index, struct evc_code *space);

/* Returns the event's own code for index 0, and otherwise builds the other one in `space`. */
static inline const struct evc_code *evc_alternative(const struct evc_event *event, unsigned index,
                                                     struct evc_code *space)
{
    return index ? evc_other_alternative(event, index, space) : &event->code;
}

/* Runs the checker's `claim` with nothing claimed yet. */
EVC_INTERNAL void evc_run_claim(const struct evc_pmu *pmu, const struct evc_code *code,
                                unsigned counter, uint32_t route, struct evc_claims *claims);

/* Works out an event's options and counters, and returns how many options it has. */
EVC_INTERNAL unsigned evc_cache_options(struct evc_event *event);

struct evc_option_space {
    struct evc_option option;
    struct evc_claim claims[EVC_CLAIM_WORDS];
};

EVC_INTERNAL void evc_compute_option(const struct evc_event *event, unsigned index,
                                     struct evc_option_space *space);

/* Options ascend by alternative, then by route. The result may point into `space`. */
static inline const struct evc_option *evc_get_option(const struct evc_event *event, unsigned index,
                                                      struct evc_option_space *space,
                                                      const struct evc_claim **claims)
{
    if (index < event->state.cached_count) {
        *claims = &event->state.claims[(size_t)index * event->pmu->claim_words];
        return &event->state.options[index];
    }
    evc_compute_option(event, index, space);
    *claims = space->claims;
    return &space->option;
}

/* format.c */

/* The canonical string without its PMU. */
EVC_INTERNAL EVC_COLD void evc_print_event(struct evc_text *text, const struct evc_event *event);

/* parts.c */

EVC_INTERNAL EVC_COLD int evc_counter_named(const struct evc_pmu *pmu, const char *name,
                                            size_t length, struct evc_error *error);
EVC_INTERNAL const char *evc_word_name(enum evc_word word);
EVC_INTERNAL const char *evc_modifier_name(enum evc_modifier modifier);

/* detect.c */

EVC_INTERNAL void evc_clear_id(struct evc_id *id);
EVC_INTERNAL void evc_set_midr(struct evc_id *id, uint64_t midr);
EVC_INTERNAL void evc_set_keys(struct evc_id *id, enum evc_id_key first, const uint64_t *values,
                               unsigned count);

struct evc_id_ranges {
    const struct evc_id_range *items;
    size_t count;
    bool has_vendor;
};

/* Whether an id could match both lists of ranges, with one key left out of account. */
EVC_INTERNAL bool evc_ranges_overlap(struct evc_id_ranges a, struct evc_id_ranges b,
                                     enum evc_id_key ignored);

/* Whether two PMUs are revisions or core types of one processor. */
EVC_INTERNAL bool evc_related(const struct evc_pmu *a, const struct evc_pmu *b);

#endif
