/* An encoded event: how it is built from its parts, and the ways in which it can be placed. */
#ifndef EVC_ENCODE_H
#define EVC_ENCODE_H

#include "tables/reader.h"

/* One way to place an event. */
struct evc_option {
    uint64_t counters;
    uint16_t route;
    uint8_t alternative;
    uint8_t pair;
    uint16_t needs;
    uint16_t offers;
};

enum {
    EVC_KEPT_OPTIONS = 3,
    EVC_KEPT_CLAIMS = 3, /* Words, which the first options share out */
    EVC_LISTED_MASKS = 8
};

/* What an event's opaque part holds. */
struct evc_event_state {
    struct evc_option options[EVC_KEPT_OPTIONS];
    struct evc_claim claims[EVC_KEPT_CLAIMS];
    uint8_t option_count;
    uint8_t claim_words;
    unsigned first_member : 12;
    unsigned whole_count : 2; /* Options that are kept with their claims */
    bool claims_nothing : 1;
    bool raw_mask : 1;
    uint16_t needs;
    uint16_t offers;
    uint8_t own_member;
    uint8_t alternative_count;
    uint8_t pinned;
    uint8_t mask_count;
    uint32_t row;
    uint64_t candidates;
    uint64_t given_fields;
    union {
        uint16_t list[EVC_LISTED_MASKS];
        uint64_t bits[EVC_MANY_MASKS / 64]; /* If there are more */
    } masks;
};

typedef char
    evc_state_fits_event[sizeof(struct evc_event_state) <= EVC_EVENT_OPAQUE_BYTES ? 1 : -1];

static inline const struct evc_event_state *evc_state(const struct evc_event *event)
{
    return (const struct evc_event_state *)(const void *)&event->opaque;
}

static inline struct evc_event_state *evc_edit_state(struct evc_event *event)
{
    return (struct evc_event_state *)(void *)&event->opaque;
}

/* Its mask number `index`, counted from its event's first. They ascend. */
EVC_INTERNAL unsigned evc_mask_at(const struct evc_event *event, unsigned index);

/* request.c: an event in the making */

struct evc_request {
    const struct evc_tables *tables;
    struct evc_event *event;
    struct evc_error *error;
    uint64_t defined[EVC_WORDS]; /* By names or a raw code */
    uint64_t given[EVC_WORDS];   /* The bits of the fields that were set one by one */
    unsigned levels_on;          /* With the sides, host and guest */
    unsigned levels_off;
    unsigned modifiers_given;
    unsigned groups; /* Of the event's masks */
    unsigned groups_filled;
    unsigned groups_closed; /* By a mask that does not combine */
    uint64_t raw_mask;
    bool raw;
    bool most_precise;
    bool own_string; /* This part is the description's, not its user's */
    uint16_t masks[EVC_MAX_MASKS];
};

static inline void evc_clear_event(struct evc_event *event, const struct evc_pmu *pmu)
{
    struct evc_event_state *state = evc_edit_state(event);

    event->pmu = pmu;
    event->code = (struct evc_code){
        .user = true, .kernel = true, .hypervisor = true, .host = true, .guest = true};
    event->exclude_user = event->exclude_kernel = event->exclude_hv = false;
    event->exclude_host = event->exclude_guest = false;
    EVC_CLEAR_SPARE(event);
    state->row = EVC_NO_ROW;
    state->given_fields = 0;
    state->pinned = EVC_NO_COUNTER;
    state->raw_mask = false;
    state->mask_count = 0;
}

static inline void evc_clear_request(struct evc_request *request, const struct evc_tables *tables,
                                     struct evc_event *event, struct evc_error *error)
{
    request->tables = tables;
    request->event = event;
    request->error = error;
    for (int word = 0; word < EVC_WORDS; word++)
        request->defined[word] = request->given[word] = 0;
    request->levels_on = request->levels_off = request->modifiers_given = 0;
    request->groups = request->groups_filled = request->groups_closed = 0;
    request->raw = request->most_precise = false;
    request->own_string = tables->own_strings;
}

/* Clears the event and the request. */
EVC_INTERNAL int evc_start_request(struct evc_request *request, const struct evc_pmu *pmu,
                                   struct evc_event *event, struct evc_error *error);

/* The row is an event, or a mask with its event. It comes before any other part. */
EVC_INTERNAL int evc_add_name(struct evc_request *request, uint32_t row);
EVC_INTERNAL int evc_add_mask(struct evc_request *request, uint32_t row);
EVC_INTERNAL int evc_add_default_masks(struct evc_request *request);
EVC_INTERNAL EVC_COLD int evc_add_raw_mask(struct evc_request *request, uint64_t value);
EVC_INTERNAL int evc_set_word(struct evc_request *request, enum evc_word word, uint64_t value);
EVC_INTERNAL int evc_set_field(struct evc_request *request, const struct evc_field *field,
                               uint64_t value);
EVC_INTERNAL int evc_set_modifier(struct evc_request *request, enum evc_modifier modifier,
                                  uint64_t value);

/*
 * Clears some bits of a word, if the event has another value there than `bits`. A name that had
 * that value becomes its raw code, since it is then another event.
 */
EVC_INTERNAL EVC_COLD int evc_make_way(struct evc_request *request, enum evc_word word,
                                       uint64_t mask, uint64_t bits);
EVC_INTERNAL EVC_COLD int evc_pin(struct evc_request *request, unsigned counter);

/* finish.c */

EVC_INTERNAL int evc_finish_request(struct evc_request *request);

/* These copy the code to the members that are named as perf's are. */
static inline void evc_publish_words(struct evc_event *event)
{
    event->config = event->code.word[EVC_CONFIG];
    event->config1 = event->code.word[EVC_CONFIG1];
    event->config2 = event->code.word[EVC_CONFIG2];
    event->config3 = event->code.word[EVC_CONFIG3];
}

EVC_INTERNAL void evc_publish_levels(struct evc_event *event);

/* listed.c */

/* Starts a request with a row. */
EVC_INTERNAL int evc_request_row(struct evc_request *request, const struct evc_pmu *pmu,
                                 uint32_t row, struct evc_event *event, struct evc_error *error);

/* All of a request for a row at some levels. */
EVC_INTERNAL int evc_encode_row(const struct evc_pmu *pmu, uint32_t row, unsigned levels,
                                struct evc_event *event);

/* The same for a row whose `plain` is set, with nothing added. It needs no request and no rule. */
EVC_INTERNAL void evc_encode_plain(const struct evc_pmu *pmu, const struct evc_tables *tables,
                                   uint32_t row, struct evc_event *event);

/* raw.c */

/* Clears the dropped bits, and refuses those outside every field. */
EVC_INTERNAL int evc_clean_word(const struct evc_tables *tables, enum evc_word word,
                                uint64_t *value, struct evc_error *error);

/* Binds a code by the names that it resembles. */
EVC_INTERNAL int evc_resemble(struct evc_request *request);

/* options.c: the ways to place one event */

EVC_INTERNAL void evc_find_alternatives(const struct evc_tables *tables, struct evc_event *event);

EVC_INTERNAL const struct evc_code *evc_other_alternative(const struct evc_event *event,
                                                          unsigned index, struct evc_code *space);

/* Returns the event's own code for index 0, and otherwise builds the other one in `space`. */
static inline const struct evc_code *evc_alternative(const struct evc_event *event, unsigned index,
                                                     struct evc_code *space)
{
    return index ? evc_other_alternative(event, index, space) : &event->code;
}

static inline void evc_release(struct evc_claim *claims, unsigned words)
{
    for (unsigned word = 0; word < words; word++)
        claims[word] = (struct evc_claim){0, 0};
}

/* An event's PMU, opened. */
struct evc_unit {
    const struct evc_pmu *pmu;
    const struct evc_tables *tables;
    struct evc_checker checker;
};

static inline void evc_open_unit(struct evc_unit *unit, const struct evc_pmu *pmu)
{
    unit->pmu = pmu;
    unit->tables = pmu->open(pmu, &unit->checker);
}

/* Runs the checker's `claim` with nothing claimed yet. */
EVC_INTERNAL void evc_run_claim(const struct evc_unit *unit, const struct evc_code *code,
                                unsigned counter, uint32_t route, struct evc_claims *claims);

/* For an event that has just this option, whose claims are in place. */
static inline void evc_keep_option(struct evc_event *event, const struct evc_tables *tables,
                                   struct evc_option option, bool claims)
{
    struct evc_event_state *state = evc_edit_state(event);

    event->counters = option.counters;
    event->companion = option.offers != 0;
    state->options[0] = option;
    state->option_count = state->whole_count = 1;
    state->claim_words = tables->claim_words;
    state->claims_nothing = !claims;
    state->needs = option.needs;
    state->offers = option.offers;
}

/* Works out an event's options and counters, and returns how many options it has. */
EVC_INTERNAL unsigned evc_cache_options(struct evc_event *event);

struct evc_option_space {
    struct evc_option option;
    struct evc_claim claims[EVC_CLAIM_WORDS];
};

EVC_INTERNAL void evc_compute_option(const struct evc_event *event, unsigned index,
                                     struct evc_option_space *space);

/* Options ascend by alternative, then by route. The results may point into `space`. */
static inline const struct evc_option *evc_get_option(const struct evc_event *event, unsigned index,
                                                      struct evc_option_space *space,
                                                      const struct evc_claim **claims)
{
    const struct evc_event_state *state = evc_state(event);

    *claims = space->claims;
    if (index >= state->whole_count) {
        evc_compute_option(event, index, space);
        return &space->option;
    }
    if (state->claims_nothing)
        evc_release(space->claims, state->claim_words);
    else
        *claims = &state->claims[(size_t)index * state->claim_words];
    return &state->options[index];
}

/* format.c */

/* The canonical string without its PMU. */
EVC_INTERNAL EVC_COLD void evc_print_event(struct evc_text *text, const struct evc_event *event);

#endif
