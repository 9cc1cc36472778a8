/* Puts a description's own event strings through its tables. */
#include "layout/layout.h"

int encode_own(const struct pmu *pmu, const char *text, bool as_user, struct evc_event *event,
               struct evc_error *error)
{
    struct evc_tables *tables = layout_of(pmu->tables)->tables;

    tables->own_strings = !as_user;

    int status = evc_encode(pmu->tables, text, event, error);
    tables->own_strings = false;
    return status;
}

/* The event that a string names, itself or through aliases, or NULL. */
static const struct name *event_under(const struct pmu *pmu, const char *text)
{
    enum {
        LONGEST_CHAIN = 16
    };
    int index;

    for (int steps = 0; steps < LONGEST_CHAIN && (index = evc_find_alias(pmu->tables, text)) >= 0;
         steps++)
        text = pmu->aliases.items[index].event->text;
    index = evc_find_event(pmu->tables, text);
    return index < 0 ? NULL : &pmu->events.items[index];
}

int encode_strings(const struct pmu *pmu, struct node_list strings, struct trial *trial)
{
    trial->refused = NULL;
    trial->in_doubt = false;
    for (size_t i = 0; i < strings.count; i++) {
        const struct name *named = event_under(pmu, strings.items[i].text);
        int status =
            encode_own(pmu, strings.items[i].text, trial->as_user, &trial->events[i], NULL);

        if (named)
            trial->in_doubt |= named->broken;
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
