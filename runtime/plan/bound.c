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

/* How many values the events need that have no other cells than these. No pass is in use yet. */
static uint32_t count_values(const struct evc_planner *planner, uint64_t cells)
{
    struct evc_plan_pass *slots = planner->passes;
    uint32_t size = planner->event_count;
    uint32_t count = 0;

    for (uint32_t slot = 0; slot < size; slot++)
        slots[slot].size = 0;

    /* A table that fills up would be slow, and fewer values still give a bound. */
    for (uint32_t event = 0; event < planner->event_count && count <= size - size / 16; event++) {
        struct evc_pool pool = evc_pool_of(planner->tables, &planner->events[event]);
        uint32_t slot = evc_place_of_hash(evc_finish_hash(evc_mix(0, pool.value)), size);

        if (!pool.cells || pool.cells & ~cells)
            continue;
        while (slots[slot].size && slots[slot].blocked != pool.value)
            slot = slot + 1 < size ? slot + 1 : 0;
        count += !slots[slot].size;
        slots[slot].size = 1;
        slots[slot].blocked = pool.value;
    }
    return count;
}

/* A pass holds one value in each of some interchangeable registers. */
static uint32_t bound_by_pools(const struct evc_planner *planner)
{
    enum {
        POOLS_TRIED = 4
    };
    uint64_t covered = 0;
    uint32_t bound = 0;

    for (uint32_t event = 0, tried = 0; event < planner->event_count && tried < POOLS_TRIED;
         event++) {
        uint64_t cells = evc_pool_of(planner->tables, &planner->events[event]).cells;
        uint32_t size = evc_count_bits(cells);

        if (cells & ~covered) {
            bound = greater(bound, (count_values(planner, cells) + size - 1) / size);
            covered |= cells;
            tried++;
        }
    }
    return bound;
}

uint32_t evc_lower_bound(const struct evc_planner *planner)
{
    enum {
        STARTS = 8
    };
    uint32_t bound = greater(bound_by_counters(planner), bound_by_pools(planner));

    for (uint32_t i = 0; i < STARTS && planner->count && bound < EVC_MAX_COUNTERS; i++)
        bound = greater(bound, bound_by_rivals(planner, planner->count / STARTS * i));
    return bound;
}
