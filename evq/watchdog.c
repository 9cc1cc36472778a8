/* Linux's NMI watchdog counts cycles on each core. A group that leaves it no room never runs. */
#include <evc/perf.h>

#include "evq.h"

bool crowds_out_watchdog(struct request *request, string_list groups)
{
    struct evc_perf_list *list = NULL;
    struct evc_host *host = NULL;

    /* A processor that was named need not be this machine's. */
    bool crowds = !request->options->pmu && request->processor->id.known &&
                  evc_read_host_as(request->processor, &host, NULL) == EVC_OK &&
                  evc_perf_list(host, join(request->arena, groups, ",", ","), NULL, &list, NULL) ==
                      EVC_CONFLICT;

    evc_free_perf_list(list);
    evc_free_host(host);
    return crowds;
}

/* It is given the last counter that can count cycles. */
void leave_room_for_watchdog(struct request *request)
{
    struct evc_processor *processor = request->processor;
    struct arena *arena = request->arena;
    struct evc_event cycles[EVC_MAX_CORES];
    int count = evc_encode_on(processor, "cycles", cycles, COUNT_OF(cycles), NULL);

    for (int i = 0; i < count; i++) {
        uint64_t usable = cycles[i].counters & ~unit_of(processor, cycles[i].pmu).reserved;
        string_list names = counter_names(arena, cycles[i].pmu, usable);

        if (names.count)
            evc_reserve(processor,
                        arena_printf(arena, "%s::%s", pmu_name(cycles[i].pmu),
                                     names.items[names.count - 1]),
                        NULL);
    }
}
