/* Finds named events that meet the `needs` of a set. */
#include "internal.h"

/* Each companion meets a need that none before it does, so this recurses a few levels at most. */
static int add_companions(struct evc_set *set, struct evc_event *companions, int count,
                          unsigned met)
{
    const struct evc_pmu *pmu = set->pmu;
    int status = evc_search(set, NULL);

    if (status != EVC_COMPANION)
        return status < 0 ? status : count;

    unsigned needy = set->needy;
    uint8_t missing = set->missing;
    struct evc_event *companion = &companions[count];

    for (uint32_t row = 0; row < pmu->rows.count && count < EVC_MAX_COMPANIONS && !(met & missing);
         row++) {
        if (!(evc_table_rows(pmu)[row].flags & EVC_ROW_COMPANION))
            continue;

        /* Counters often share one privilege filter, so try the needy event's levels first. */
        if (evc_encode_row(pmu, row, &set->events[needy]->code, companion, NULL) < 0 &&
            evc_encode_row(pmu, row, NULL, companion, NULL) < 0)
            continue;
        if (!(companion->state.offers & missing))
            continue;

        set->events[set->count++] = companion;
        status = add_companions(set, companions, count + 1, met | missing);
        set->count--;
        if (status >= 0)
            return status;
    }
    set->needy = needy;
    set->missing = missing;
    return EVC_COMPANION;
}

int evc_find_companions(struct evc_set *set, struct evc_event companions[EVC_MAX_COMPANIONS])
{
    return add_companions(set, companions, 0, 0);
}
