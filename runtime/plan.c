/* Splits a list of events into passes, and proves what it can about their number. */
#include "plan.h"

bool evc_plan_fits(struct evc_planner *planner, struct evc_set *set)
{
    struct evc_event companions[EVC_MAX_COMPANIONS];
    int status = evc_find_companions(set, &planner->spares, companions);

    planner->tests++;
    planner->undecided |= status == EVC_LIMIT;
    return status >= 0;
}

/* The counters that an event may occupy, and how many of them it takes at least. */
static uint64_t reach_of(const struct evc_planner *planner, uint32_t index, uint32_t *takes)
{
    const struct evc_event *event = &planner->events[index];
    bool always_pair = event->state.option_count == event->state.cached_count;

    for (unsigned i = 0; always_pair && i < event->state.cached_count; i++)
        always_pair = event->state.options[i].pair;
    *takes = always_pair ? 2 : 1;
    return (event->counters | event->counters << always_pair) & ~planner->reserved;
}

/* Events that are confined to some counters need enough passes to share those out. */
static uint32_t bound_by_confinement(const struct evc_planner *planner, uint64_t counters)
{
    uint32_t size = evc_count_bits(counters);
    uint32_t demand = 0;

    for (uint32_t event = 0; event < planner->count; event++) {
        uint32_t takes;

        if (!(reach_of(planner, event, &takes) & ~counters))
            demand += takes;
    }
    return size ? (demand + size - 1) / size : 0;
}

static uint32_t greater(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

static uint32_t bound_by_counters(const struct evc_planner *planner)
{
    uint64_t tried[EVC_MAX_COUNTERS];
    unsigned tried_count = 0;
    uint64_t all = 0;
    uint32_t bound = 0;

    for (uint32_t event = 0; event < planner->count; event++) {
        uint32_t takes;
        uint64_t counters = reach_of(planner, event, &takes);
        unsigned known = 0;

        all |= counters;
        while (known < tried_count && tried[known] != counters)
            known++;
        if (known == tried_count && tried_count < EVC_MAX_COUNTERS) {
            tried[tried_count++] = counters;
            bound = greater(bound, bound_by_confinement(planner, counters));
        }
    }
    return greater(bound, bound_by_confinement(planner, all));
}

/* Events of which no two fit together need a pass each. */
static uint32_t bound_by_rivals(const struct evc_planner *planner, const struct evc_event *first)
{
    const struct evc_event *rivals[EVC_MAX_COUNTERS];
    uint32_t count = 1;
    struct evc_set pair;

    rivals[0] = first;
    evc_start_set(planner, &pair);
    pair.count = 2;
    for (uint32_t event = 0; event < planner->count && count < EVC_MAX_COUNTERS; event++) {
        uint32_t beaten = 0;

        pair.events[0] = &planner->events[event];
        for (; beaten < count && pair.events[0] != first; beaten++) {
            pair.events[1] = rivals[beaten];
            if (evc_search(&pair, NULL) != EVC_CONFLICT)
                break;
        }
        if (beaten == count)
            rivals[count++] = pair.events[0];
    }
    return count;
}

static uint32_t lower_bound(const struct evc_planner *planner)
{
    enum {
        STARTS = 8
    };
    uint32_t bound = bound_by_counters(planner);

    for (size_t i = 0; i < STARTS && planner->count && bound < EVC_MAX_COUNTERS; i++)
        bound =
            greater(bound, bound_by_rivals(planner, &planner->events[planner->count / STARTS * i]));
    return bound;
}

/* Each subset of a short list gets a byte: the fewest passes for it, which is 1 if it fits. */
static bool subset_fits(struct evc_planner *planner, uint32_t subset)
{
    struct evc_set set;

    evc_start_set(planner, &set);
    EVC_EACH_BIT (event, subset) {
        if (planner->subsets[subset & ~(1U << event)] > 1)
            return false;
        set.events[set.count++] = &planner->events[event];
    }
    return evc_plan_fits(planner, &set);
}

/* The pass that holds the subset's first event in a best plan for it. */
static uint32_t best_first_pass(const uint8_t *fewest, uint32_t subset)
{
    uint32_t first = subset & (0 - subset);
    uint32_t others = subset ^ first;
    uint32_t best = first;

    /* Taking one event out saves at most one pass, so the search ends once that is made good. */
    for (uint32_t part = others; part && fewest[subset ^ best] == fewest[others];
         part = (part - 1) & others)
        if (part != others && fewest[first | part] == 1 && fewest[others ^ part] < fewest[others])
            best = first | part;
    return best;
}

static void plan_exactly(struct evc_planner *planner)
{
    uint32_t all = (1U << planner->count) - 1;
    uint8_t *fewest = planner->subsets;

    fewest[0] = 0;
    for (uint32_t subset = 1; subset <= all; subset++)
        fewest[subset] = (uint8_t)(subset_fits(planner, subset)
                                       ? 1
                                       : 1 + fewest[subset ^ best_first_pass(fewest, subset)]);

    planner->pass_count = 0;
    for (uint32_t left = all; left;) {
        uint32_t members = fewest[left] == 1 ? left : best_first_pass(fewest, left);
        uint32_t pass = planner->pass_count;

        EVC_EACH_BIT (event, members)
            evc_join_pass(planner, pass, (uint32_t)event);
        left ^= members;
    }
}

/* Numbers the passes by their first events, and lists each one's events in the order given. */
static void put_in_order(struct evc_planner *planner)
{
    uint64_t *number = planner->order;
    uint32_t count = 0;

    for (uint32_t pass = 0; pass < planner->pass_count; pass++) {
        number[pass] = EVC_NO_EVENT;
        planner->passes[pass] = (struct evc_plan_pass){0, EVC_NO_EVENT, 0};
    }
    for (uint32_t event = 0; event < planner->count; event++) {
        uint32_t *pass = &planner->pass_of[event];

        if (number[*pass] == EVC_NO_EVENT)
            number[*pass] = count++;
        *pass = (uint32_t)number[*pass];
    }
    for (uint32_t event = planner->count; event--;)
        evc_join_pass(planner, planner->pass_of[event], event);
}

static size_t subset_bytes(size_t count)
{
    return count <= EVC_EXACT_PLAN_EVENTS ? (size_t)1 << count : 0;
}

enum {
    BYTES_PER_EVENT = sizeof(struct evc_plan_pass) + sizeof(uint64_t) + 2 * sizeof(uint32_t)
};

size_t evc_plan_space(size_t count)
{
    return sizeof(struct evc_planner) + count * BYTES_PER_EVENT + subset_bytes(count);
}

static struct evc_planner *lay_out_planner(void *space, uint32_t count)
{
    struct evc_planner *planner = space;

    planner->count = count;
    planner->passes = (struct evc_plan_pass *)(planner + 1);
    planner->order = (uint64_t *)(planner->passes + count);
    planner->pass_of = (uint32_t *)(planner->order + count);
    planner->next = planner->pass_of + count;
    planner->subsets = (uint8_t *)(planner->next + count);
    planner->pass_count = 0;
    planner->useful = planner->tests = 0;
    planner->undecided = false;
    return planner;
}

/* The listed events that could be companions, and that no name stands for. */
static void list_spares(struct evc_planner *planner)
{
    struct evc_spares *spares = &planner->spares;

    spares->count = 0;
    for (const struct evc_event *event = planner->events; event < planner->events + planner->count;
         event++) {
        const struct evc_event_state *state = &event->state;
        bool is_name = state->row != EVC_NO_ROW && !state->given_fields && !state->raw_mask &&
                       state->mask_count <= 1 && !event->code.period && !event->code.precise &&
                       !event->code.interrupt && evc_levels_of(&event->code) == EVC_LEVELS;

        if (!event->companion || is_name)
            continue;
        if (spares->count < EVC_MAX_SPARES)
            spares->events[spares->count++] = event;
        else
            planner->undecided = true;
    }
}

static int check_each_alone(struct evc_planner *planner, struct evc_error *error)
{
    for (uint32_t event = 0; event < planner->count; event++) {
        uint32_t takes;
        struct evc_set set;

        evc_start_set(planner, &set);
        set.events[set.count++] = &planner->events[event];
        if (!evc_plan_fits(planner, &set)) {
            int status = evc_search(&set, NULL);

            return error ? evc_explain(&set, planner->events, status, error) : status;
        }
        planner->useful |= reach_of(planner, event, &takes);
    }
    return EVC_OK;
}

int evc_plan(const struct evc_pmu *pmu, const struct evc_event *events, size_t count,
             uint64_t reserved, void *space, size_t size, struct evc_passes *passes,
             struct evc_error *error)
{
    int status = evc_check_events(pmu, events, count, error);

    if (status < 0)
        return status;
    if (count > EVC_MAX_PLAN_EVENTS)
        return evc_refuse(error, EVC_LIMIT, "a plan takes at most %u events",
                          (unsigned)EVC_MAX_PLAN_EVENTS);
    if (size < evc_plan_space(count))
        return evc_refuse(error, EVC_LIMIT, "this plan needs a workspace of %llu bytes",
                          (unsigned long long)evc_plan_space(count));

    struct evc_planner *planner = lay_out_planner(space, (uint32_t)count);
    planner->pmu = pmu;
    planner->events = events;
    planner->reserved = reserved;
    list_spares(planner);
    status = check_each_alone(planner, error);
    if (status < 0)
        return status;

    uint32_t bound = lower_bound(planner);
    evc_pack(planner, bound);
    if (planner->pass_count > bound && count <= EVC_EXACT_PLAN_EVENTS) {
        plan_exactly(planner);
        bound = planner->undecided ? bound : planner->pass_count;
    }
    put_in_order(planner);
    *passes = (struct evc_passes){planner->pass_count, bound, planner->pass_of, planner};
    return EVC_OK;
}

bool evc_get_pass(const struct evc_passes *passes, size_t index, struct evc_pass *pass)
{
    const struct evc_planner *planner = passes->state;
    struct evc_set set;

    if (index >= passes->count)
        return false;
    evc_start_set(planner, &set);
    for (uint32_t event = planner->passes[index].head; event != EVC_NO_EVENT;
         event = planner->next[event]) {
        pass->events[set.count] = event;
        set.events[set.count++] = &planner->events[event];
    }
    pass->count = set.count;

    int companions = evc_find_companions(&set, &planner->spares, pass->companions);
    pass->companion_count = companions > 0 ? (size_t)companions : 0;
    return true;
}
