/* Scheduling as programs see it. */
#include "schedule/schedule.h"

int evc_check_events(const struct evc_pmu *pmu, const struct evc_event *events, size_t count,
                     struct evc_error *error)
{
    const struct evc_tables *tables = evc_tables_of(pmu);

    if (!tables)
        return evc_refuse_pmu(pmu, error);
    for (size_t i = 0; i < count; i++)
        if (events[i].pmu != pmu)
            return evc_refuse(error, EVC_INVALID,
                              "event %llu is for %s, not %s; each PMU is scheduled by itself",
                              (unsigned long long)i + 1,
                              events[i].pmu ? evc_name_of(evc_tables_of(events[i].pmu)) : "no PMU",
                              evc_name_of(tables));
    if (!tables->counters.count)
        return evc_refuse(
            error, EVC_UNKNOWN,
            "the counters of %s are not known, so it cannot be said what fits on them",
            evc_name_of(tables));
    return EVC_OK;
}

int evc_schedule(const struct evc_pmu *pmu, const struct evc_event *events, size_t count,
                 uint64_t reserved, struct evc_setup *setup, struct evc_error *error)
{
    int status = evc_check_events(pmu, events, count, error);
    struct evc_set set;

    if (setup) {
        setup->count = 0;
        setup->reserved = reserved;
        EVC_CLEAR_SPARE(setup);
    }
    if (status < 0)
        return status;

    /* One event more than there are counters is a conflict already. */
    set.pmu = pmu;
    set.tables = evc_tables_of(pmu);
    set.reserved = reserved;
    set.count =
        count <= set.tables->counters.count ? (unsigned)count : set.tables->counters.count + 1;
    for (unsigned i = 0; i < set.count; i++)
        set.events[i] = &events[i];

    status = evc_search(&set, setup);
    if (setup && status == EVC_OK)
        setup->count = count;
    return status < 0 && error ? evc_explain(&set, events, status, error) : status;
}
