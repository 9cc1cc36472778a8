/* A plan in the making. It lives in the caller's workspace. */
#ifndef EVC_PLAN_H
#define EVC_PLAN_H

#include "search.h"

#define EVC_EXACT_PLAN_EVENTS 16
#define EVC_NO_EVENT UINT32_MAX

struct evc_plan_pass {
    uint64_t blocked; /* Counters that are sure to be taken */
    uint32_t head;    /* Its events form a list, through `next` */
    uint32_t size;
};

struct evc_planner {
    const struct evc_pmu *pmu;
    const struct evc_event *events;
    uint32_t count;
    uint64_t reserved;
    uint64_t useful; /* The free counters that any of the events can use */

    struct evc_spares spares; /* With them, any part of a pass can run by itself */

    struct evc_plan_pass *passes;
    uint32_t pass_count;
    uint32_t *pass_of;
    uint32_t *next;
    uint64_t *order; /* The events, hardest first, each under its sort key */
    uint8_t *subsets;

    uint64_t tests; /* Sets tried so far */
    bool undecided; /* A limit was met, so a set that seemed not to fit may do */
};

static inline void evc_start_set(const struct evc_planner *planner, struct evc_set *set)
{
    set->pmu = planner->pmu;
    set->reserved = planner->reserved;
    set->count = 0;
}

/* Whether a set fits, with companions if it needs them. */
EVC_INTERNAL bool evc_plan_fits(struct evc_planner *planner, struct evc_set *set);

/* Fills the passes quickly, then tries to get them down to `goal`. */
EVC_INTERNAL void evc_pack(struct evc_planner *planner, uint32_t goal);

/* Puts an event into a pass, which may be one past the last. */
EVC_INTERNAL void evc_join_pass(struct evc_planner *planner, uint32_t index, uint32_t event);

#endif
