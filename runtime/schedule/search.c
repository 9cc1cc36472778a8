/*
 * The exact scheduler. It searches over the events' options in order, and tests the counters at
 * each step as a matching. A dead end jumps straight back to the last event that had a part in it.
 *
 * What holds between steps:
 * - An event with one option left is *settled*; the others are `open`, and choose in their order.
 * - `settled` and `held` are the claims of the settled events and of the open ones that have
 * chosen. No two of those clash.
 * - The matching gives every event a counter: of its option if it has chosen, and otherwise of any
 *   of its options. So a failed matching rules out all later choices.
 * - blame[e] has every earlier event whose choice ruled out one of e's options. Too many only costs
 *   time, but too few would jump over a solution.
 * - `first`, `end` and `limit` only narrow while the smallest solution is sought, and only once a
 *   solution is known within them.
 * - Every option that is tried takes a step, and running out is EVC_LIMIT, never EVC_CONFLICT.
 */
#include "schedule/schedule.h"

enum {
    STEPS_BEFORE_POOLS = 24 /* Most searches end sooner than pools are worked out */
};

struct search {
    struct evc_set *set;
    unsigned words;
    bool heed_needs;
    uint32_t steps;

    /* What each event is still allowed: a range of its options, and some counters. */
    uint8_t first[EVC_MAX_COUNTERS];
    uint8_t end[EVC_MAX_COUNTERS];
    uint64_t limit[EVC_MAX_COUNTERS];

    /* The solution so far. */
    uint64_t open; /* Events that have several options left */
    uint8_t chosen[EVC_MAX_COUNTERS];
    struct evc_option option[EVC_MAX_COUNTERS];
    struct evc_claim settled[EVC_CLAIM_WORDS]; /* By the events that have no choice */
    struct evc_claim held[EVC_CLAIM_WORDS];    /* By the others, as far as they have chosen */
    struct evc_matching matching;
    struct evc_option_space space;

    bool has_pools;
    struct evc_pool pools[EVC_MAX_COUNTERS];
};

static inline bool clashes(const struct evc_claim *a, const struct evc_claim *b, unsigned words)
{
    uint64_t difference = 0;

    for (unsigned word = 0; word < words; word++)
        difference |= a[word].mask & b[word].mask & (a[word].value ^ b[word].value);
    return difference != 0;
}

static inline void hold(struct evc_claim *held, const struct evc_claim *claims, unsigned words)
{
    for (unsigned word = 0; word < words; word++) {
        held[word].mask |= claims[word].mask;
        held[word].value |= claims[word].value;
    }
}

/* Sets an event's row in the matching from its chosen option. */
static inline void narrow_row(struct search *search, uint64_t event)
{
    const struct evc_option *option = &search->option[event];
    uint64_t counters = option->counters & search->limit[event];

    if (option->pair) {
        counters &= ~(search->set->reserved >> 1);
        search->matching.pairs |= evc_bit(event);
    }
    evc_set_row(&search->matching, event, counters);
}

/* An event that has yet to choose may have the counters of any option. */
static inline void widen_row(struct search *search, uint64_t event)
{
    search->matching.pairs &= ~evc_bit(event);
    evc_set_row(&search->matching, event,
                search->set->events[event]->counters & search->limit[event]);
}

static inline const struct evc_claim *choose(struct search *search, uint64_t event, unsigned index)
{
    const struct evc_claim *claims;

    search->chosen[event] = (uint8_t)index;
    search->option[event] =
        *evc_get_option(search->set->events[event], index, &search->space, &claims);
    return claims;
}

/* The first of these events whose choice clashes with the claims. */
static uint64_t blame_claims(const struct search *search, uint64_t events,
                             const struct evc_claim *claims)
{
    EVC_EACH_BIT (event, events) {
        struct evc_option_space space;
        const struct evc_claim *theirs;

        evc_get_option(search->set->events[event], search->chosen[event], &space, &theirs);
        if (clashes(theirs, claims, search->words))
            return evc_bit(event);
    }
    return 0;
}

/* Those of the matching's culprits that have made their rows narrower by choosing. */
static uint64_t blame_counters(const struct search *search, uint64_t events)
{
    uint64_t blamed = 0;

    EVC_EACH_BIT (event, events & search->matching.blamed)
        if (search->option[event].pair ||
            search->option[event].counters != search->set->events[event]->counters)
            blamed |= evc_bit(event);
    return blamed;
}

/* Notes the first need that the choices leave unmet. Returns the events that could meet it. */
static uint64_t blame_needs(struct search *search)
{
    struct evc_set *set = search->set;
    unsigned offered = 0;

    for (unsigned event = 0; event < set->count; event++)
        offered |= search->option[event].offers;
    for (unsigned event = 0; event < set->count; event++) {
        unsigned unmet = search->option[event].needs & ~offered;
        uint64_t blamed = evc_bit(event);

        if (!unmet)
            continue;
        set->needy = event;
        set->missing = (uint16_t)evc_bit(evc_lowest_bit(unmet));
        for (unsigned other = 0; other < set->count; other++)
            if (evc_state(set->events[other])->offers & set->missing)
                blamed |= evc_bit(other);
        return blamed;
    }
    return 0;
}

/* Whether the events from this one on are sure to run short of interchangeable registers. */
static EVC_OUT_OF_LINE bool pools_run_dry(struct search *search, unsigned event)
{
    const struct evc_set *set = search->set;
    struct evc_claim claims[EVC_CLAIM_WORDS];

    for (unsigned i = 0; !search->has_pools && i < set->count; i++)
        search->pools[i] = evc_pool_of(set->tables, set->events[i]);
    search->has_pools = true;
    evc_release(claims, search->words);
    hold(claims, search->settled, search->words);
    hold(claims, search->held, search->words);
    return !evc_pools_suffice(set->tables, search->pools, search->open & ~evc_low_bits(event),
                              claims);
}

/* Takes an event's next option that suits the earlier choices, or adds to `blame` why none does. */
static int take_option(struct search *search, unsigned event, unsigned from, uint64_t *blame)
{
    uint64_t earlier = search->open & evc_low_bits(event);

    if (search->steps < EVC_STEP_BUDGET - STEPS_BEFORE_POOLS && pools_run_dry(search, event)) {
        *blame |= earlier;
        return EVC_CONFLICT;
    }
    for (unsigned index = from; index < search->end[event]; index++) {
        if (!search->steps)
            return EVC_LIMIT;
        search->steps--;

        const struct evc_claim *claims = choose(search, event, index);
        if (clashes(search->settled, claims, search->words))
            continue;
        if (clashes(search->held, claims, search->words)) {
            *blame |= blame_claims(search, earlier, claims);
            continue;
        }
        narrow_row(search, event);

        int status = evc_match(&search->matching, &search->steps);
        if (status == EVC_OK)
            hold(search->held, claims, search->words);
        if (status != EVC_CONFLICT)
            return status;
        *blame |= blame_counters(search, earlier);
        widen_row(search, event);
    }
    return EVC_CONFLICT;
}

/* Undoes the choices from this event on. */
static void back_up(struct search *search, unsigned event)
{
    evc_release(search->held, search->words);
    EVC_EACH_BIT (other, search->open) {
        if (other < event)
            hold(search->held, choose(search, other, search->chosen[other]), search->words);
        else
            widen_row(search, other);
    }
}

static unsigned highest_bit(uint64_t bits)
{
    while (bits & (bits - 1))
        bits &= bits - 1;
    return evc_lowest_bit(bits);
}

static int search_options(struct search *search)
{
    uint64_t blame[EVC_MAX_COUNTERS];
    uint64_t waiting = search->open;
    bool resuming = false;

    evc_release(search->held, search->words);
    for (;;) {
        uint64_t culprits;

        if (waiting) {
            unsigned event = evc_lowest_bit(waiting);

            if (!resuming)
                blame[event] = 0;

            int status = take_option(search, event,
                                     resuming ? search->chosen[event] + 1U : search->first[event],
                                     &blame[event]);
            resuming = false;
            if (status == EVC_LIMIT)
                return status;
            if (status == EVC_OK) {
                waiting &= waiting - 1;
                continue;
            }
            culprits = blame[event];
        } else if (!search->heed_needs || !(culprits = blame_needs(search))) {
            return EVC_OK;
        }

        culprits &= search->open;
        if (!culprits)
            return EVC_CONFLICT;

        unsigned latest = highest_bit(culprits);
        blame[latest] |= culprits & ~evc_bit(latest);
        back_up(search, latest);
        waiting = search->open & ~evc_low_bits(latest);
        resuming = true;
    }
}

/* Finds the first solution in the order of events and options, within what each is allowed. */
static int solve(struct search *search)
{
    unsigned count = search->set->count;

    search->open = 0;
    evc_release(search->settled, search->words);
    evc_start_matching(&search->matching, count);
    for (unsigned event = 0; event < count; event++) {
        if (search->end[event] - search->first[event] > 1) {
            search->open |= evc_bit(event);
            widen_row(search, event);
            continue;
        }

        const struct evc_claim *claims = choose(search, event, search->first[event]);
        if (clashes(search->settled, claims, search->words))
            return EVC_CONFLICT;
        hold(search->settled, claims, search->words);
        narrow_row(search, event);
    }

    int status = evc_match(&search->matching, &search->steps);
    return status == EVC_OK && (search->open || search->heed_needs) ? search_options(search)
                                                                    : status;
}

/* Whether an option has the chosen one's alternative, and if `routes` its branches too. */
static bool ranks_with_chosen(struct search *search, uint64_t event, unsigned index, bool routes)
{
    const struct evc_claim *claims;
    const struct evc_option *option =
        evc_get_option(search->set->events[event], index, &search->space, &claims);

    return option->alternative == search->option[event].alternative &&
           (!routes || option->route == search->option[event].route);
}

/* Leaves each event in turn only its best alternative, or with `routes` its best branches. */
static int fix_ranks(struct search *search, bool routes)
{
    /* While no earlier event has a choice left, the search has already tried all that is better. */
    bool may_improve = false;

    EVC_EACH_BIT (event, search->open) {
        uint8_t end = search->end[event];
        uint8_t first;

        for (;;) {
            first = search->chosen[event];
            while (first > search->first[event] &&
                   ranks_with_chosen(search, event, first - 1U, routes))
                first--;
            if (first == search->first[event] || !may_improve)
                break;

            search->end[event] = first;
            int status = solve(search);
            if (status == EVC_CONFLICT) {
                search->first[event] = first;
                search->end[event] = end;
                status = solve(search);
            }
            if (status < 0)
                return status;
            end = search->end[event];
        }
        search->first[event] = first;
        search->end[event] = (uint8_t)(search->chosen[event] + 1);
        while (search->end[event] < end &&
               ranks_with_chosen(search, event, search->end[event], routes))
            search->end[event]++;
        if (search->end[event] - first > 1)
            may_improve = true;
        else
            search->open &= ~evc_bit(event);
    }
    return EVC_OK;
}

/* Gives each event in turn the lowest counter that leaves a solution for the rest. */
static int fix_counters(struct search *search)
{
    struct evc_matching *matching = &search->matching;
    uint64_t used = 0;

    for (unsigned event = 0; event < matching->count; event++) {
        uint64_t known = evc_bit(matching->counter[event]);
        uint64_t possible = search->open >> event & 1 ? search->set->events[event]->counters
                                                      : matching->rows[event];
        uint64_t lower = possible & search->limit[event] & ~used & (known - 1);
        int status = EVC_CONFLICT;

        search->limit[event] = matching->rows[event] = known;
        EVC_EACH_BIT (counter, lower ? lower | known : 0) {
            search->limit[event] = evc_bit(counter);
            if (search->open) {
                status = solve(search);
            } else {
                narrow_row(search, event);
                status = evc_match(matching, &search->steps);
            }
            if (status != EVC_CONFLICT)
                break;
        }
        if (status == EVC_LIMIT)
            return status;
        used |= search->limit[event] | search->limit[event]
                                           << search->option[event].pair * !search->open;
    }
    return EVC_OK;
}

static int find_smallest(struct search *search, struct evc_setup *setup)
{
    int status = fix_ranks(search, false);

    if (status == EVC_OK)
        status = fix_ranks(search, true);
    if (status == EVC_OK)
        status = fix_counters(search);
    if (status < 0)
        return status;

    for (unsigned event = 0; event < search->set->count; event++) {
        setup->counter[event] = search->matching.counter[event];
        setup->alternative[event] = search->option[event].alternative;
        setup->route[event] = search->option[event].route;
    }
    return EVC_OK;
}

int evc_search_fully(struct evc_set *set, struct evc_setup *setup)
{
    struct search search;
    unsigned needs = 0;

    for (unsigned event = 0; event < set->count; event++) {
        search.first[event] = 0;
        search.end[event] = evc_state(set->events[event])->option_count;
        search.limit[event] = ~set->reserved;
        needs |= evc_state(set->events[event])->needs;
    }
    search.set = set;
    search.words = set->tables->claim_words;
    search.heed_needs = needs != 0;
    search.steps = EVC_STEP_BUDGET;
    search.has_pools = false;

    int status = solve(&search);
    if (status == EVC_CONFLICT && search.heed_needs) {
        search.heed_needs = false;
        status = solve(&search);
        return status == EVC_OK && blame_needs(&search) ? EVC_COMPANION : status;
    }
    return status == EVC_OK && setup ? find_smallest(&search, setup) : status;
}
