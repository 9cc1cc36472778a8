/* The steps from a set of events to a placement, or to the reason that there is none. */
#ifndef EVC_SCHEDULE_H
#define EVC_SCHEDULE_H

#include "encode/encode.h"

/* matching.c: events onto counters */

struct evc_matching {
    unsigned count;
    uint64_t rows[EVC_MAX_COUNTERS]; /* The counters that each event may take */
    uint64_t pairs;                  /* Events that take the next counter too */
    uint64_t placed;                 /* Events that have a counter */
    uint64_t taken;                  /* Counters that have an event */
    uint64_t blamed;                 /* After a failure: events that have no room together */
    uint8_t counter[EVC_MAX_COUNTERS];
    uint8_t owner[EVC_MAX_COUNTERS];
};

static inline void evc_start_matching(struct evc_matching *matching, unsigned count)
{
    matching->count = count;
    matching->pairs = matching->placed = matching->taken = 0;
}

/* Changes what an event may take. It keeps its counter if it can. */
static inline void evc_set_row(struct evc_matching *matching, uint64_t row, uint64_t counters)
{
    matching->rows[row] = counters;
    if (matching->placed >> row & 1 && !(counters >> matching->counter[row] & 1)) {
        matching->placed &= ~evc_bit(row);
        matching->taken &= ~evc_bit(matching->counter[row]);
    }
}

/* Gives every event a counter. Returns EVC_OK, EVC_CONFLICT, or EVC_LIMIT when `steps` run out. */
EVC_INTERNAL int evc_match(struct evc_matching *matching, uint32_t *steps);

/* pools.c */

/* Stores the value that an option claims in a cell, if it claims that cell. */
static inline bool evc_claimed_value(const struct evc_claim *claims, const struct evc_cell *cell,
                                     uint64_t *value)
{
    const struct evc_claim *word = &claims[cell->claim_word];

    *value = word->value >> cell->claim_shift & evc_low_bits(cell->claim_width);
    return word->mask >> cell->claim_shift & 1;
}

/* An event needs this value in one of some cells, whichever option it takes. */
struct evc_pool {
    uint64_t cells; /* By their order among the claimed ones; none if it has no such choice */
    uint64_t value;
};

EVC_INTERNAL struct evc_pool evc_pool_of(const struct evc_tables *tables,
                                         const struct evc_event *event);

/* False only if some events cannot all have their values beside the claims. */
EVC_INTERNAL bool evc_pools_suffice(const struct evc_tables *tables, const struct evc_pool *pools,
                                    uint64_t events, const struct evc_claim *claims);

/* glance.c and search.c */

/* One more than can ever fit, so that it can hold the culprits of any conflict. */
struct evc_set {
    const struct evc_pmu *pmu;
    const struct evc_tables *tables;
    uint64_t reserved;
    unsigned count;
    const struct evc_event *events[EVC_MAX_COUNTERS + 1];

    /* After EVC_COMPANION */
    unsigned needy;
    uint16_t missing; /* The bit of its unmet `needs` */
};

/* Decides whether a set fits, and with `setup` finds the smallest solution too. */
EVC_INTERNAL int evc_search(struct evc_set *set, struct evc_setup *setup);

/* The same, for a set that is no larger than the PMU and that a glance does not settle. */
EVC_INTERNAL int evc_search_fully(struct evc_set *set, struct evc_setup *setup);

/* schedule.c */

/* Refuses events of another PMU, and a PMU whose counters are not known. */
EVC_INTERNAL int evc_check_events(const struct evc_pmu *pmu, const struct evc_event *events,
                                  size_t count, struct evc_error *error);

/* companions.c */

#define EVC_MAX_SPARES 64

/* Events that may serve as companions where no name does. */
struct evc_spares {
    unsigned count;
    const struct evc_event *events[EVC_MAX_SPARES];
};

/*
 * Finds events whose company makes a set fit, and leaves the set as it was. Returns how many it
 * stored, which is 0 if the set fits by itself, or the set's refusal.
 */
EVC_INTERNAL int evc_find_companions(struct evc_set *set, const struct evc_spares *spares,
                                     struct evc_event companions[EVC_MAX_COMPANIONS]);

/* conflict.c */

/* Explains why a set was refused. Its events are from the array `first`. */
EVC_INTERNAL EVC_COLD int evc_explain(struct evc_set *set, const struct evc_event *first,
                                      int status, struct evc_error *error);

#endif
