/* Proves what it can about the number of passes. */
#include "plan/plan.h"

uint64_t evc_reach_of(const struct evc_planner *planner, uint32_t index, uint32_t *takes)
{
    const struct evc_event *event = &planner->events[index];
    bool always_pair = evc_state(event)->option_count <= EVC_KEPT_OPTIONS;

    for (unsigned i = 0; always_pair && i < evc_state(event)->option_count; i++)
        always_pair = evc_state(event)->options[i].pair;
    *takes = always_pair ? 2 : 1;
    return (event->counters | event->counters << always_pair) & ~planner->reserved;
}

/* Events that are confined to some counters need enough passes to share those out. */
static uint32_t bound_by_confinement(const struct evc_planner *planner, uint64_t counters)
{
    uint32_t size = evc_count_bits(counters);
    uint32_t demand = 0;

    for (uint32_t event = 0; event < planner->event_count; event++) {
        uint32_t takes;

        if (!(evc_reach_of(planner, event, &takes) & ~counters))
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

    for (uint32_t event = 0; event < planner->event_count; event++) {
        uint32_t takes;
        uint64_t counters = evc_reach_of(planner, event, &takes);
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

static bool are_rivals(const struct evc_planner *planner, uint32_t group, uint32_t other)
{
    struct evc_set set;

    evc_start_set(planner, &set);
    evc_add_group(planner, &set, group);
    evc_add_group(planner, &set, other);
    return evc_search(&set, NULL) == EVC_CONFLICT;
}

/* Groups of which no two fit together need a pass each. */
static uint32_t bound_by_rivals(const struct evc_planner *planner, uint32_t first)
{
    uint32_t rivals[EVC_MAX_COUNTERS];
    uint32_t count = 1;

    rivals[0] = first;
    for (uint32_t group = 0; group < planner->count && count < EVC_MAX_COUNTERS; group++) {
        uint32_t beaten = 0;

        while (beaten < count && group != first && are_rivals(planner, group, rivals[beaten]))
            beaten++;
        if (beaten == count)
            rivals[count++] = group;
    }
    return count;
}

uint32_t evc_lower_bound(const struct evc_planner *planner)
{
    enum {
        STARTS = 8
    };
    uint32_t bound = bound_by_counters(planner);

    for (uint32_t i = 0; i < STARTS && planner->count && bound < EVC_MAX_COUNTERS; i++)
        bound = greater(bound, bound_by_rivals(planner, planner->count / STARTS * i));
    return bound;
}
