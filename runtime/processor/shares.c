/* Schedules a mix of events, each unit's by themselves. */
#include "processor/units.h"

/* Takes no more than one event too many, which is a conflict already. */
static size_t collect_share(const struct evc_event *events, size_t count, struct evc_share *share)
{
    size_t taken = 0;

    for (size_t i = 0; i < count && taken <= EVC_MAX_COUNTERS; i++) {
        if (events[i].pmu == share->pmu) {
            share->positions[taken] = i;
            share->events[taken++] = events[i];
        }
    }
    return taken;
}

int evc_schedule_on(const struct evc_processor *processor, const struct evc_event *events,
                    size_t count, struct evc_share *shares, size_t capacity,
                    struct evc_error *error)
{
    int status = evc_check_units(processor, events, count, error);
    struct evc_share *share = shares;

    if (status < 0)
        return status;

    uint64_t units = evc_units_of(processor, events, count);
    if (evc_count_bits(units) > capacity)
        return evc_refuse(error, EVC_LIMIT, "these events need room for %u shares",
                          evc_count_bits(units));
    EVC_EACH_BIT (unit, units) {
        share->pmu = evc_inside(processor)->units[unit].pmu;
        EVC_CLEAR_SPARE(share);
        status = evc_schedule(share->pmu, share->events, collect_share(events, count, share),
                              evc_reserved_in(processor, (size_t)unit), &share->setup, error);
        if (status < 0) {
            evc_renumber_culprits(error, share->positions);
            return status;
        }
        share++;
    }
    return (int)evc_count_bits(units);
}
