/*
 * An option is an alternative encoding, its branches, and the counters on which it makes the same
 * claims. The scheduler sees nothing of an event but its options.
 */
#include "internal.h"

static bool has_other_words(const struct evc_member *member, const uint64_t words[EVC_WORDS])
{
    for (int word = EVC_CONFIG1; word < EVC_WORDS; word++)
        if ((words[word] & member->mask[word]) != member->value[word])
            return false;
    return true;
}

void evc_find_alternatives(struct evc_event *event)
{
    const struct evc_pmu *pmu = event->pmu;
    const struct evc_member *members = evc_table_members(pmu);
    unsigned low_byte = event->code.word[EVC_CONFIG] & 0xff;

    event->state.alternative_count = 1;
    if (!(pmu->member_filter[low_byte / 64] >> low_byte % 64 & 1))
        return;
    for (uint32_t i = 0; i < pmu->members.count; i++) {
        if ((event->code.word[EVC_CONFIG] & members[i].mask[EVC_CONFIG]) ==
                members[i].value[EVC_CONFIG] &&
            has_other_words(&members[i], event->code.word)) {
            event->state.first_member = members[i].first;
            event->state.own_member = (uint8_t)(i - members[i].first);
            event->state.alternative_count = (uint8_t)members[i].count;
            return;
        }
    }
}

const struct evc_code *evc_other_alternative(const struct evc_event *event, unsigned index,
                                             struct evc_code *space)
{
    const struct evc_member *member = &evc_table_members(event->pmu)[evc_member_of(event, index)];

    *space = event->code;
    for (int word = 0; word < EVC_WORDS; word++)
        space->word[word] = (space->word[word] & ~member->mask[word]) | member->value[word];
    return space;
}

bool evc_get_alternative(const struct evc_event *event, size_t index, struct evc_code *code)
{
    if (index >= event->state.alternative_count)
        return false;
    if (evc_alternative(event, (unsigned)index, code) != code)
        *code = event->code;
    return true;
}

void evc_run_claim(const struct evc_pmu *pmu, const struct evc_code *code, unsigned counter,
                   uint32_t route, struct evc_claims *claims)
{
    for (unsigned word = 0; word < pmu->claim_words; word++)
        claims->words[word] = (struct evc_claim){0, 0};
    claims->refused = false;
    if (pmu->checker.claim)
        pmu->checker.claim(pmu, code, counter, route, claims);
}

/*
 * Counts an event's options, and keeps those from number `first` on for which there is room. The
 * checker writes each one's claims straight to where they are to stay.
 */
struct collector {
    unsigned first;
    unsigned room;
    unsigned last; /* It may stop once it has this one */
    struct evc_option *options;
    struct evc_claim *claims;

    unsigned count;
    uint64_t counters;
    uint8_t needs;
    uint8_t offers;
    struct evc_option_space spare[2]; /* For those that are not kept: the last, and the next */
};

static inline struct evc_option *place_of(struct collector *collector, unsigned index,
                                          unsigned words, struct evc_claim **claims)
{
    size_t place = index - collector->first;

    *claims = place < collector->room ? &collector->claims[place * words]
                                      : collector->spare[index % 2].claims;
    return place < collector->room ? &collector->options[place]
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
static inline void collect_classes(struct collector *collector, const struct evc_pmu *pmu,
                                   const struct evc_code *code, struct evc_option option)
{
    const uint64_t *class = evc_table_classes(pmu);
    unsigned before = collector->count;

    for (uint64_t left = option.counters; left; left &= ~*class ++) {
        struct evc_claims claims;
        struct evc_option *next =
            place_of(collector, collector->count, pmu->claim_words, &claims.words);

        option.counters = left & *class;
        if (!option.counters)
            continue;
        claims.watch = NULL;
        evc_run_claim(pmu, code, evc_lowest_bit(option.counters), option.route, &claims);
        if (claims.refused)
            continue;
        collector->counters |= option.counters;
        collector->needs |= option.needs;
        collector->offers |= option.offers;
        if (collector->count == before ||
            !joins_last(collector, pmu->claim_words, claims.words, option.counters)) {
            *next = option;
            collector->count++;
        }
    }
}

static inline void collect_options(struct collector *collector, const struct evc_event *event)
{
    const struct evc_pmu *pmu = event->pmu;
    uint64_t candidates = event->state.candidates;

    collector->count = 0;
    collector->counters = 0;
    collector->needs = collector->offers = 0;
    if (event->state.pinned != EVC_NO_COUNTER)
        candidates &= evc_bit(event->state.pinned);
    for (uint8_t alternative = 0;
         alternative < event->state.alternative_count && collector->count <= collector->last;
         alternative++) {
        struct evc_code space;
        const struct evc_code *code = evc_alternative(event, alternative, &space);
        struct evc_survey survey = {.counters = candidates};
        uint32_t route = 0;

        pmu->checker.survey(pmu, code, &survey);
        do {
            uint64_t left = survey.counters;

            /* Once for the counters that it takes singly, and once for those that start a pair. */
            for (uint64_t part; left; left &= ~part) {
                bool pair = !(left & ~survey.pairs);

                part = pair ? left : left & ~survey.pairs;
                collect_classes(collector, pmu, code,
                                (struct evc_option){part, route, alternative, pair, survey.needs,
                                                    survey.offers});
            }
            route = (route - survey.routes) & survey.routes;
        } while (route && collector->count <= collector->last);
    }
}

unsigned evc_cache_options(struct evc_event *event)
{
    static const uint8_t room_for_words[EVC_CLAIM_WORDS + 1] = {4, 4, 4, 2, 2, 1, 1, 1, 1};
    struct evc_event_state *state = &event->state;
    struct collector collector;

    collector.first = 0;
    collector.last = EVC_MAX_OPTIONS;
    collector.room = room_for_words[event->pmu->claim_words];
    collector.options = state->options;
    collector.claims = state->claims;
    collect_options(&collector, event);
    event->counters = collector.counters;
    event->companion = collector.offers != 0;
    state->option_count = (uint8_t)collector.count;
    state->cached_count =
        (uint8_t)(collector.count < collector.room ? collector.count : collector.room);
    state->needs = collector.needs;
    state->offers = collector.offers;
    return collector.count;
}

void evc_compute_option(const struct evc_event *event, unsigned index,
                        struct evc_option_space *space)
{
    struct collector collector;

    collector.first = collector.last = index;
    collector.room = 1;
    collector.options = &space->option;
    collector.claims = space->claims;
    collect_options(&collector, event);
}
