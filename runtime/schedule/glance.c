/*
 * Most sets are settled at a glance: either every event can have its first option and the lowest
 * counter that is left, which is then the smallest solution, or events that have no choice clash.
 */
#include "schedule/schedule.h"

/* Bits that some events need as 0, and bits that some need as 1. */
struct demand {
    uint64_t zeros;
    uint64_t ones;
};

/* Pairs and needs take the search, and so does a first option that has only some of its rank's
 * counters. */
static inline bool needs_search(const struct evc_event_state *state)
{
    const struct evc_option *first = &state->options[0];

    return first->pair || first->needs ||
           (state->option_count > 1 && first[1].alternative == first->alternative &&
            first[1].route == first->route);
}

static inline uint64_t all_if(bool condition)
{
    return 0 - (uint64_t)condition;
}

static inline bool take_lowest_counters(const struct evc_set *set, uint64_t taken,
                                        struct evc_setup *setup)
{
    for (unsigned i = 0; i < set->count; i++) {
        const struct evc_event_state *state = evc_state(set->events[i]);
        uint64_t counters = state->options[0].counters & ~set->reserved;

        counters &= ~(taken & all_if(counters & (counters - 1)));
        if (!counters || needs_search(state))
            return false;
        taken |= counters & (0 - counters);
        if (setup) {
            setup->counter[i] = (uint8_t)evc_lowest_bit(counters);
            setup->alternative[i] = state->options[0].alternative;
            setup->route[i] = state->options[0].route;
        }
    }
    return true;
}

int evc_search(struct evc_set *set, struct evc_setup *setup)
{
    uint64_t sole = 0; /* Counters that are the only one for some first option */
    uint64_t forced_sole = 0;
    uint64_t disputed = 0;
    uint64_t fatal = 0;

    /* Where events have no room to keep their claims, any claim takes the search. */
    unsigned words = set->tables->claim_words <= EVC_KEPT_CLAIMS ? set->tables->claim_words : 0;

    if (set->count > set->tables->counters.count)
        return EVC_CONFLICT;
    for (unsigned i = 0; i < set->count; i++) {
        const struct evc_event_state *state = evc_state(set->events[i]);
        uint64_t counters = state->options[0].counters & ~set->reserved;
        uint64_t only = counters & all_if(!(counters & (counters - 1)));
        uint64_t forced = only & all_if(state->option_count == 1);

        disputed |= (sole & only) | !state->whole_count;
        fatal |= forced_sole & forced;
        sole |= only;
        forced_sole |= forced;
    }
    for (unsigned word = 0; word < words; word++) {
        struct demand first = {0, 0};
        struct demand forced = {0, 0};

        for (unsigned i = 0; i < set->count; i++) {
            const struct evc_event_state *state = evc_state(set->events[i]);
            struct evc_claim claim = state->claims[word];
            uint64_t no_choice = all_if(state->option_count == 1);

            first.zeros |= claim.mask ^ claim.value;
            first.ones |= claim.value;
            forced.zeros |= (claim.mask ^ claim.value) & no_choice;
            forced.ones |= claim.value & no_choice;
        }
        disputed |= first.zeros & first.ones;
        fatal |= forced.zeros & forced.ones;
    }
    if (fatal)
        return EVC_CONFLICT;
    if (disputed || !take_lowest_counters(set, sole, setup))
        return evc_search_fully(set, setup);
    return EVC_OK;
}
