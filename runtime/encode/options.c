/*
 * An option is an alternative encoding, its branches, and the counters on which it makes the same
 * claims. The scheduler sees nothing of an event but its options.
 */
#include "encode/encode.h"

void evc_find_alternatives(const struct evc_tables *tables, struct evc_event *event)
{
    const struct evc_member *member = evc_find_member(tables, event->code.word);
    struct evc_event_state *state = evc_edit_state(event);

    state->alternative_count = 1;
    if (member) {
        state->first_member = member->first & 0xfffU;
        state->own_member = (uint8_t)(member - evc_table_members(tables) - member->first);
        state->alternative_count = (uint8_t)member->count;
    }
}

const struct evc_code *evc_other_alternative(const struct evc_event *event, unsigned index,
                                             struct evc_code *space)
{
    const struct evc_event_state *state = evc_state(event);

    /* The requested member of a class moves to the front, so those before it move up one. */
    unsigned member = state->first_member + index - (index <= state->own_member);

    *space = event->code;
    evc_apply_member(&evc_table_members(evc_tables_of(event->pmu))[member], space->word);
    return space;
}

bool evc_get_alternative(const struct evc_event *event, size_t index, struct evc_code *code)
{
    if (index >= evc_state(event)->alternative_count)
        return false;
    if (evc_alternative(event, (unsigned)index, code) != code)
        *code = event->code;
    return true;
}

void evc_run_claim(const struct evc_unit *unit, const struct evc_code *code, unsigned counter,
                   uint32_t route, struct evc_claims *claims)
{
    evc_release(claims->words, unit->tables->claim_words);
    claims->refused = false;
    if (unit->checker.claim)
        unit->checker.claim(unit->pmu, code, counter, route, claims);
}

/*
 * Counts an event's options, and keeps those from number `first` on for which there is room. The
 * checker writes each one's claims straight to where they are to stay.
 */
struct collector {
    struct evc_unit unit;
    unsigned first;
    unsigned last; /* It may stop once it has this one */
    struct evc_option *options;
    unsigned option_room;
    struct evc_claim *claims;
    unsigned claim_room; /* For the claims of so many options */

    unsigned count;
    uint64_t counters;
    uint64_t claimed;
    uint16_t needs;
    uint16_t offers;
    struct evc_option_space spare[2]; /* For those that are not kept: the last, and the next */
};

static inline struct evc_option *place_of(struct collector *collector, unsigned index,
                                          unsigned words, struct evc_claim **claims)
{
    size_t place = index - collector->first;

    *claims = place < collector->claim_room ? &collector->claims[place * words]
                                            : collector->spare[index % 2].claims;
    return place < collector->option_room ? &collector->options[place]
                                          : &collector->spare[index % 2].option;
}

/* Gives the counters to the last option if that makes the same claims. */
static bool joins_last(struct collector *collector, unsigned words, const struct evc_claim *claims,
                       uint64_t counters)
{
    struct evc_claim *theirs;
    struct evc_option *last = place_of(collector, collector->count - 1, words, &theirs);

    for (unsigned word = 0; word < words; word++)
        if (claims[word].mask != theirs[word].mask || claims[word].value != theirs[word].value)
            return false;
    last->counters |= counters;
    return true;
}

/* Splits an option's counters by the claims that it makes on them. */
static inline void collect_classes(struct collector *collector, const struct evc_code *code,
                                   struct evc_option option)
{
    const struct evc_tables *tables = collector->unit.tables;
    const uint64_t *class = evc_table_classes(tables);
    unsigned before = collector->count;

    for (uint64_t left = option.counters; left; left &= ~*class ++) {
        struct evc_claims claims;
        struct evc_option *next =
            place_of(collector, collector->count, tables->claim_words, &claims.words);

        option.counters = left & *class;
        if (!option.counters)
            continue;
        claims.watch = NULL;
        evc_run_claim(&collector->unit, code, evc_lowest_bit(option.counters), option.route,
                      &claims);
        if (claims.refused)
            continue;
        for (unsigned word = 0; word < tables->claim_words; word++)
            collector->claimed |= claims.words[word].mask;
        collector->counters |= option.counters;
        collector->needs |= option.needs;
        collector->offers |= option.offers;
        if (collector->count == before ||
            !joins_last(collector, tables->claim_words, claims.words, option.counters)) {
            *next = option;
            collector->count++;
        }
    }
}

static inline uint64_t candidates_of(const struct evc_event_state *state)
{
    return state->pinned == EVC_NO_COUNTER ? state->candidates
                                           : state->candidates & evc_bit(state->pinned);
}

static void collect_options(struct collector *collector, const struct evc_event *event)
{
    uint64_t candidates = candidates_of(evc_state(event));

    collector->count = 0;
    collector->counters = collector->claimed = 0;
    collector->needs = collector->offers = 0;
    for (uint8_t alternative = 0;
         alternative < evc_state(event)->alternative_count && collector->count <= collector->last;
         alternative++) {
        struct evc_code space;
        const struct evc_code *code = evc_alternative(event, alternative, &space);
        struct evc_survey survey = {.counters = candidates};
        uint32_t route = 0;

        collector->unit.checker.survey(event->pmu, code, &survey);
        do {
            uint64_t left = survey.counters;

            /* Once for the counters that it takes singly, and once for those that start a pair. */
            for (uint64_t part; left; left &= ~part) {
                bool pair = !(left & ~survey.pairs);

                part = pair ? left : left & ~survey.pairs;
                collect_classes(collector, code,
                                (struct evc_option){part, (uint16_t)route, alternative, pair,
                                                    survey.needs, survey.offers});
            }
            route = (route - survey.routes) & survey.routes;
        } while (route && collector->count <= collector->last);
    }
}

static unsigned at_most(unsigned count, unsigned room)
{
    return count < room ? count : room;
}

static EVC_OUT_OF_LINE unsigned keep_options(struct evc_event *event)
{
    struct evc_event_state *state = evc_edit_state(event);
    struct collector collector;

    evc_open_unit(&collector.unit, event->pmu);
    state->claim_words = collector.unit.tables->claim_words;
    collector.first = 0;
    collector.last = EVC_MAX_OPTIONS;
    collector.options = state->options;
    collector.option_room = EVC_KEPT_OPTIONS;
    collector.claims = state->claims;
    collector.claim_room =
        state->claim_words <= 1 ? EVC_KEPT_CLAIMS : state->claim_words <= EVC_KEPT_CLAIMS;
    collect_options(&collector, event);
    event->counters = collector.counters;
    event->companion = collector.offers != 0;
    state->option_count = (uint8_t)collector.count;
    state->claims_nothing = !collector.claimed;
    state->whole_count =
        at_most(collector.count, collector.claimed ? collector.claim_room : EVC_KEPT_OPTIONS) & 3;
    state->needs = collector.needs;
    state->offers = collector.offers;
    return collector.count;
}

/* Most events have one encoding, no branch or pair, and counters of one class. */
static inline bool keep_sole_option(struct evc_event *event)
{
    struct evc_event_state *state = evc_edit_state(event);
    struct evc_survey survey = {.counters = candidates_of(state)};
    struct evc_unit unit;

    evc_open_unit(&unit, event->pmu);
    if (state->alternative_count > 1 || unit.tables->claim_words > EVC_KEPT_CLAIMS)
        return false;
    unit.checker.survey(unit.pmu, &event->code, &survey);
    if (!survey.counters || survey.pairs || survey.routes)
        return false;

    uint64_t claimed = 0;
    evc_release(state->claims, EVC_KEPT_CLAIMS);
    if (unit.checker.claim) {
        const uint64_t *class = evc_table_classes(unit.tables);
        struct evc_claims claims = {.words = state->claims};

        while (!(survey.counters & *class))
            class ++;
        if (survey.counters & ~*class)
            return false;
        unit.checker.claim(unit.pmu, &event->code, evc_lowest_bit(survey.counters), 0, &claims);
        if (claims.refused)
            return false;
        for (unsigned word = 0; word < EVC_KEPT_CLAIMS; word++)
            claimed |= state->claims[word].mask;
    }
    evc_keep_option(event, unit.tables,
                    (struct evc_option){survey.counters, 0, 0, false, survey.needs, survey.offers},
                    claimed != 0);
    return true;
}

unsigned evc_cache_options(struct evc_event *event)
{
    return keep_sole_option(event) ? 1 : keep_options(event);
}

void evc_compute_option(const struct evc_event *event, unsigned index,
                        struct evc_option_space *space)
{
    struct collector collector;

    evc_open_unit(&collector.unit, event->pmu);
    collector.first = collector.last = index;
    collector.option_room = collector.claim_room = 1;
    collector.options = &space->option;
    collector.claims = space->claims;
    collect_options(&collector, event);
}
