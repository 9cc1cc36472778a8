/* Makes events of rows, with no string to read. */
#include "encode/encode.h"

int evc_request_row(struct evc_request *request, const struct evc_pmu *pmu, uint32_t row,
                    struct evc_event *event, struct evc_error *error)
{
    int status = evc_start_request(request, pmu, event, error);

    return status < 0 ? status : evc_add_name(request, row);
}

int evc_encode_row(const struct evc_pmu *pmu, uint32_t row, unsigned levels,
                   struct evc_event *event)
{
    struct evc_request request;
    int status = evc_request_row(&request, pmu, row, event, NULL);

    request.levels_on = levels;
    return status < 0 ? status : evc_finish_request(&request);
}

void evc_encode_plain(const struct evc_pmu *pmu, const struct evc_tables *tables, uint32_t row,
                      struct evc_event *event)
{
    const struct evc_row *rows = evc_table_rows(tables);
    struct evc_event_state *state = evc_edit_state(event);
    uint32_t own_event = evc_event_of(tables, row);
    uint64_t counters = evc_table_plain_sets(tables)[rows[row].plain - 1];
    uint64_t candidates = evc_detail_of(tables, row)->counters;
    uint16_t mask = (uint16_t)(row - rows[own_event].link);

    evc_clear_event(event, pmu);
    evc_merge_row(tables, row, event->code.word);
    evc_publish_words(event);
    state->row = own_event;
    state->mask_count = row != own_event;
    state->masks.list[0] = mask;
    state->candidates = candidates;
    state->alternative_count = 1;
    evc_release(state->claims, EVC_KEPT_CLAIMS);
    evc_keep_option(event, tables, (struct evc_option){.counters = counters}, false);
}

int evc_encode_listed(const struct evc_pmu *pmu, size_t index, const size_t *masks,
                      size_t mask_count, struct evc_event *event, struct evc_error *error)
{
    struct evc_request request;
    int status = evc_start_request(&request, pmu, event, error);

    if (status < 0)
        return status;
    if (index >= request.tables->event_count)
        return evc_refuse(error, EVC_UNKNOWN, "%s has no event number %llu",
                          evc_name_of(request.tables), (unsigned long long)index);

    uint32_t first = evc_table_rows(request.tables)[index].link;
    status = evc_add_name(&request, (uint32_t)index);
    for (size_t i = 0; i < mask_count && status == EVC_OK; i++) {
        if (masks[i] >= evc_masks_end(request.tables, (uint32_t)index) - first)
            return evc_refuse(error, EVC_UNKNOWN, "the event has no mask number %llu",
                              (unsigned long long)masks[i]);
        status = evc_add_mask(&request, first + (uint32_t)masks[i]);
    }
    return status < 0 ? status : evc_finish_request(&request);
}
