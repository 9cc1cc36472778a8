/* Finds events that meet the `needs` of a set. */
#include "search.h"

struct quest {
    struct evc_set *set;
    const struct evc_spares *spares;
    struct evc_event *companions;
};

static int add_companions(const struct quest *quest, int count, unsigned met);

/* Adds companion number `count` to the set. It must meet a need that none before it does. */
static int try_companion(const struct quest *quest, int count, unsigned met, unsigned need)
{
    if (!(quest->companions[count].state.offers & need))
        return EVC_COMPANION;
    quest->set->events[quest->set->count++] = &quest->companions[count];

    int status = add_companions(quest, count + 1, met | need);
    quest->set->count--;
    return status;
}

static int try_names(const struct quest *quest, int count, unsigned met, unsigned need,
                     unsigned levels)
{
    const struct evc_pmu *pmu = quest->set->pmu;
    int status = EVC_COMPANION;

    for (uint32_t row = 0; row < pmu->rows.count && status < 0; row++)
        if (evc_table_rows(pmu)[row].flags & EVC_ROW_COMPANION &&
            evc_encode_row(pmu, row, levels, &quest->companions[count], NULL) == EVC_OK)
            status = try_companion(quest, count, met, need);
    return status;
}

static int add_companions(const struct quest *quest, int count, unsigned met)
{
    struct evc_set *set = quest->set;
    int status = evc_search(set, NULL);

    if (status != EVC_COMPANION)
        return status < 0 ? status : count;

    unsigned needy = set->needy;
    uint8_t need = set->missing;
    unsigned levels_tried = 0;
    if (count == EVC_MAX_COMPANIONS || met & need)
        return status;

    /* Counters often share a privilege filter: try the levels in use, the needy event's first. */
    for (unsigned i = 0; i <= set->count && status < 0; i++) {
        unsigned index = i ? i - (i <= needy) : needy;
        unsigned levels = i < set->count ? evc_levels_of(&set->events[index]->code) : EVC_LEVELS;

        if (!(levels_tried & 1U << levels))
            status = try_names(quest, count, met, need, levels);
        levels_tried |= 1U << levels;
    }
    for (unsigned i = 0; quest->spares && i < quest->spares->count && status < 0; i++) {
        quest->companions[count] = *quest->spares->events[i];
        status = try_companion(quest, count, met, need);
    }
    set->needy = needy;
    set->missing = need;
    return status < 0 ? EVC_COMPANION : status;
}

int evc_find_companions(struct evc_set *set, const struct evc_spares *spares,
                        struct evc_event companions[EVC_MAX_COMPANIONS])
{
    return add_companions(&(struct quest){set, spares, companions}, 0, 0);
}
