/* Puts a description's own event strings through its tables. */
#include "internal.h"
#include "layout/layout.h"

int encode_strings(const struct pmu *pmu, struct node_list strings, struct trial *trial)
{
    trial->refused = NULL;
    trial->in_doubt = false;
    for (size_t i = 0; i < strings.count; i++) {
        struct evc_event *event = &trial->events[i];
        int status = evc_encode(pmu->tables, strings.items[i].text, event, NULL);

        if (event->state.row != EVC_NO_ROW)
            trial->in_doubt |= pmu->events.items[event->state.row].broken;
        else
            trial->in_doubt |= pmu->names_missing || (status != EVC_UNKNOWN && pmu->names_broken);
        if (status < 0) {
            trial->refused = &strings.items[i];
            return status;
        }
    }
    return EVC_OK;
}

int schedule_strings(const struct pmu *pmu, struct node_list strings, uint64_t reserved,
                     struct trial *trial)
{
    int status = encode_strings(pmu, strings, trial);

    if (status == EVC_OK)
        status = evc_schedule(pmu->tables, trial->events, strings.count, reserved, &trial->setup,
                              &trial->error);
    if (status == EVC_OK)
        trial->write_count = (size_t)evc_writes(pmu->tables, trial->events, &trial->setup,
                                                trial->writes, COUNT_OF(trial->writes));
    return status;
}
