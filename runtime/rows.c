/* Makes events of rows. For most, the compiler has worked out all that the rules would say. */
#include "request.h"

int evc_request_row(struct evc_request *request, const struct evc_pmu *pmu, uint32_t row,
                    struct evc_event *event, struct evc_error *error)
{
    int status = evc_start_request(request, pmu, event, error);

    return status < 0 ? status : evc_add_name(request, row);
}

/* A plain row has at most one group of masks, no alternative, and one option with no claim. */
static void encode_plain_row(const struct evc_pmu *pmu, uint32_t row, unsigned levels,
                             struct evc_event *event)
{
    const struct evc_row *rows = evc_table_rows(pmu);
    struct evc_event_state *state = &event->state;
    uint64_t counters = evc_table_plain_counters(pmu)[rows[row].plain - 1];
    uint32_t owner = evc_event_of(pmu, row);
    uint32_t first_mask = rows[owner].link;
    bool has_mask = rows[owner].group;

    if (has_mask && row == owner)
        for (row = first_mask; !(rows[row].flags & EVC_ROW_DEFAULT);)
            row++;

    evc_clear_event(event, pmu);
    evc_merge_row(pmu, row, event->code.word);
    evc_set_levels(&event->code, levels);
    evc_publish_code(event);
    event->companion = false;
    event->counters = state->candidates = counters;
    state->row = owner;
    state->mask_count = has_mask;
    state->masks[0] = (uint16_t)(row - first_mask);
    state->alternative_count = state->option_count = state->cached_count = 1;
    state->needs = state->offers = 0;
    state->options[0] = (struct evc_option){.counters = counters};
    for (unsigned word = 0; word < pmu->claim_words; word++)
        state->claims[word] = (struct evc_claim){0, 0};
}

static EVC_OUT_OF_LINE int encode_by_rules(const struct evc_pmu *pmu, uint32_t row, unsigned levels,
                                           struct evc_event *event, struct evc_error *error)
{
    struct evc_request request;
    int status = evc_request_row(&request, pmu, row, event, error);

    request.levels_on = levels;
    return status < 0 ? status : evc_finish_request(&request);
}

int evc_encode_row(const struct evc_pmu *pmu, uint32_t row, unsigned levels,
                   struct evc_event *event, struct evc_error *error)
{
    if (!evc_table_rows(pmu)[row].plain)
        return encode_by_rules(pmu, row, levels, event, error);
    encode_plain_row(pmu, row, levels, event);
    return EVC_OK;
}
