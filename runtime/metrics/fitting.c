/* Whether sets of events fit in a pass. Most are settled without asking the scheduler. */
#include "metrics/sharing.h"

enum {
    WORK_OF_A_SEARCH = 16 /* Where a glance at the quotas is 1 */
};

static uint64_t free_counters_of(const struct evc_sharing *sharing, uint32_t event)
{
    return sharing->events[event].counters &
           ~evc_reserved_in(sharing->processor, sharing->unit_of[event]);
}

static void add_quota(struct evc_sharing *sharing, uint64_t unit, uint64_t counters)
{
    if (sharing->quota_count == EVC_MAX_QUOTAS || !counters)
        return;

    struct evc_quota quota = {evc_set_at(sharing, sharing->quota_sets, sharing->quota_count),
                              evc_count_bits(counters)};

    evc_clear_sets(sharing, quota.events, 1);
    for (uint32_t event = 0; event < sharing->event_count; event++)
        if (sharing->unit_of[event] == unit && !(free_counters_of(sharing, event) & ~counters))
            evc_add_member(quota.events, event);
    for (uint32_t i = 0; i < sharing->quota_count; i++)
        if (sharing->quotas[i].room <= quota.room &&
            evc_is_subset(sharing, quota.events, sharing->quotas[i].events))
            return;
    if (evc_count_common(sharing, quota.events, quota.events) > quota.room)
        sharing->quotas[sharing->quota_count++] = quota;
}

void evc_prepare_fitting(struct evc_sharing *sharing)
{
    EVC_EACH_BIT (unit, sharing->units) {
        uint64_t all = 0;

        for (uint32_t event = 0; event < sharing->event_count; event++) {
            if (sharing->unit_of[event] == unit) {
                add_quota(sharing, unit, free_counters_of(sharing, event));
                all |= free_counters_of(sharing, event);
            }
        }
        add_quota(sharing, unit, all);
    }

    /* The empty set fits. */
    evc_clear_sets(sharing, sharing->tried_sets, sharing->verdict_count);
    for (uint32_t i = 0; i < sharing->verdict_count; i++)
        sharing->verdicts[i] = true;
}

void evc_take_part(const struct evc_sharing *sharing, const uint64_t *members, size_t unit,
                   struct evc_set *set)
{
    set->pmu = evc_inside(sharing->processor)->units[unit].pmu;
    set->tables = evc_tables_of(set->pmu);
    set->reserved = evc_reserved_in(sharing->processor, unit);
    set->count = 0;
    for (size_t word = 0; members && word < sharing->words; word++)
        EVC_EACH_BIT (bit, members[word])
            if (sharing->unit_of[word * 64 + bit] == unit &&
                set->count <= set->tables->counters.count)
                set->events[set->count++] = &sharing->events[word * 64 + bit];
}

static bool each_part_fits(struct evc_sharing *sharing, const uint64_t *members)
{
    struct evc_event companions[EVC_MAX_COMPANIONS];
    struct evc_set set;

    sharing->work += WORK_OF_A_SEARCH;
    EVC_EACH_BIT (unit, sharing->units) {
        evc_take_part(sharing, members, (size_t)unit, &set);

        int status = set.count ? evc_find_companions(&set, NULL, companions) : EVC_OK;

        /* Another event of the list might have served as the companion. */
        sharing->undecided |= status == EVC_LIMIT || status == EVC_COMPANION;
        if (status < 0)
            return false;
    }
    return true;
}

bool evc_fit_together(struct evc_sharing *sharing, const uint64_t *a, const uint64_t *b)
{
    uint64_t *both = sharing->scratch;
    uint64_t hash = 0;

    sharing->work++;
    evc_unite(sharing, both, a, b);
    for (uint32_t i = 0; i < sharing->quota_count; i++)
        if (evc_count_common(sharing, both, sharing->quotas[i].events) > sharing->quotas[i].room)
            return false;
    for (uint32_t i = 0; i < sharing->words; i++)
        hash = evc_mix(hash, both[i]);

    uint32_t slot = evc_place_of_hash(evc_finish_hash(hash), sharing->verdict_count);
    uint64_t *tried = evc_set_at(sharing, sharing->tried_sets, slot);

    if (!evc_is_subset(sharing, both, tried) || !evc_is_subset(sharing, tried, both)) {
        evc_unite(sharing, tried, a, b);
        sharing->verdicts[slot] = each_part_fits(sharing, both);
    }
    return sharing->verdicts[slot];
}
