/*
 * Packs demands, which are sets of events, into passes. Unlike the groups of a plan of events they
 * overlap: a pass is the union of its demands. It all lives in the caller's workspace.
 */
#ifndef EVC_SHARING_H
#define EVC_SHARING_H

#include "metrics/formulas.h"
#include "schedule/schedule.h"

enum {
    EVC_MAX_QUOTAS = 32,
    EVC_KNOWN_VERDICTS = 1024,
    EVC_UNPLACED = UINT16_MAX
};

/* Events that can use only some counters of a unit, and how many counters those are. */
struct evc_quota {
    uint64_t *events;
    uint32_t room;
};

/* A set of events is `words` words, with a bit for each of `events`. */
struct evc_sharing {
    const struct evc_processor *processor;
    struct evc_event *events;
    uint8_t *unit_of;
    uint32_t event_count;
    uint32_t words;
    uint64_t units;

    struct evc_quota quotas[EVC_MAX_QUOTAS];
    uint32_t quota_count;
    uint64_t *quota_sets;
    uint64_t *tried_sets; /* The scheduler's latest verdicts, by the hash of their sets */
    bool *verdicts;
    uint32_t verdict_count;
    uint64_t work;
    bool undecided; /* A limit was met, so a set that seemed not to fit may do */

    uint64_t *demands;
    uint32_t demand_count;
    uint32_t *weights; /* How hard each has been to place */
    uint16_t *order;   /* The heaviest first */
    uint16_t *pass_of; /* In the attempt at hand */
    uint16_t *best;    /* The same in the shortest plan so far */
    uint32_t pass_count;

    uint64_t *passes;
    uint32_t *costs; /* By pass */
    uint64_t *scratch;
};

static inline uint64_t *evc_set_at(const struct evc_sharing *sharing, uint64_t *sets, size_t index)
{
    return sets + index * sharing->words;
}

static inline uint64_t *evc_demand_at(const struct evc_sharing *sharing, size_t index)
{
    return evc_set_at(sharing, sharing->demands, index);
}

static inline uint64_t *evc_pass_at(const struct evc_sharing *sharing, size_t index)
{
    return evc_set_at(sharing, sharing->passes, index);
}

static inline bool evc_has_member(const uint64_t *set, size_t event)
{
    return set[event / 64] >> event % 64 & 1;
}

static inline void evc_add_member(uint64_t *set, size_t event)
{
    set[event / 64] |= evc_bit(event % 64);
}

static inline void evc_clear_sets(const struct evc_sharing *sharing, uint64_t *sets, size_t count)
{
    for (size_t i = 0; i < count * sharing->words; i++)
        sets[i] = 0;
}

static inline void evc_unite(const struct evc_sharing *sharing, uint64_t *both, const uint64_t *a,
                             const uint64_t *b)
{
    for (uint32_t i = 0; i < sharing->words; i++)
        both[i] = a[i] | b[i];
}

static inline bool evc_is_subset(const struct evc_sharing *sharing, const uint64_t *part,
                                 const uint64_t *whole)
{
    for (uint32_t i = 0; i < sharing->words; i++)
        if (part[i] & ~whole[i])
            return false;
    return true;
}

static inline uint32_t evc_count_common(const struct evc_sharing *sharing, const uint64_t *a,
                                        const uint64_t *b)
{
    uint32_t count = 0;

    for (uint32_t i = 0; i < sharing->words; i++)
        count += evc_count_bits(a[i] & b[i]);
    return count;
}

/* fitting.c */

/* Call it once the events are listed, and before the others. */
EVC_INTERNAL void evc_prepare_fitting(struct evc_sharing *sharing);

/* Starts a set for the scheduler, and adds one unit's part of `members` unless that is NULL. */
EVC_INTERNAL void evc_take_part(const struct evc_sharing *sharing, const uint64_t *members,
                                size_t unit, struct evc_set *set);

/* Whether two sets fit in one pass, with companions if they need them. */
EVC_INTERNAL bool evc_fit_together(struct evc_sharing *sharing, const uint64_t *a,
                                   const uint64_t *b);

/* sharing.c */

/* Fills in `passes` and `pass_count` from demands that each fit. Returns a lower bound. */
EVC_INTERNAL uint32_t evc_share_passes(struct evc_sharing *sharing);

#endif
