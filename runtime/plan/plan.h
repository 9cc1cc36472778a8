/* A plan in the making. It lives in the caller's workspace. */
#ifndef EVC_PLAN_H
#define EVC_PLAN_H

#include "schedule/schedule.h"

#define EVC_EXACT_PLAN_GROUPS 16
#define EVC_NO_GROUP UINT32_MAX

struct evc_plan_pass {
    uint64_t blocked; /* Counters that are sure to be taken */
    uint32_t head;    /* Its groups form a list, through `next` */
    uint32_t size;    /* In groups */
};

struct evc_planner {
    const struct evc_pmu *pmu;
    const struct evc_tables *tables;
    const struct evc_event *events;
    uint32_t event_count;
    uint32_t *starts; /* Where each group starts among the events, and where the last ends */
    uint32_t count;   /* Of groups */
    uint64_t reserved;
    uint64_t useful; /* The free counters that any of the events can use */

    struct evc_spares spares; /* With them, any part of a pass can run by itself */

    struct evc_plan_pass *passes;
    uint32_t pass_count;
    uint32_t *pass_of; /* By group, until the plan is done */
    uint32_t *next;
    uint64_t *order; /* The groups, hardest first, each under its sort key */
    uint8_t *subsets;

    uint64_t tests; /* Sets tried so far */
    bool undecided; /* A limit was met, so a set that seemed not to fit may do */
};

/* Runs with `event` pointing at each of a group's. */
#define EVC_EACH_MEMBER(event, planner, group)                                         \
    for (const struct evc_event *event = (planner)->events + (planner)->starts[group]; \
         event < (planner)->events + (planner)->starts[(group) + 1]; event++)

static inline void evc_start_set(const struct evc_planner *planner, struct evc_set *set)
{
    set->pmu = planner->pmu;
    set->tables = planner->tables;
    set->reserved = planner->reserved;
    set->count = 0;
}

/* One event more than there are counters is a conflict already, so the set takes no further ones.
 */
static inline void evc_add_group(const struct evc_planner *planner, struct evc_set *set,
                                 uint64_t group)
{
    EVC_EACH_MEMBER (event, planner, group)
        if (set->count <= planner->tables->counters.count)
            set->events[set->count++] = event;
}

/* pack.c */

/* Whether a set fits, with companions if it needs them. */
EVC_INTERNAL bool evc_plan_fits(struct evc_planner *planner, struct evc_set *set);

/* Fills the passes quickly, then tries to get them down to `goal`. */
EVC_INTERNAL void evc_pack(struct evc_planner *planner, uint32_t goal);

/* Puts a group into a pass, which may be one past the last. */
EVC_INTERNAL void evc_join_pass(struct evc_planner *planner, uint32_t index, uint32_t group);

/* bound.c */

/* The free counters that an event may occupy, and how many of them it takes at least. */
EVC_INTERNAL uint64_t evc_reach_of(const struct evc_planner *planner, uint32_t index,
                                   uint32_t *takes);

/* No plan has fewer passes. */
EVC_INTERNAL uint32_t evc_lower_bound(const struct evc_planner *planner);

/* exact.c */

/* Replaces the passes with the fewest possible, for up to EVC_EXACT_PLAN_GROUPS groups. */
EVC_INTERNAL void evc_plan_exactly(struct evc_planner *planner);

#endif
