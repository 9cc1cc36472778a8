/* libpfm4's names have no descriptions, and borrow those of the PMU's own names for the same. */
#include "pfm/view.h"

static const char *doc_of_row(const struct evc_pmu *pmu, uint32_t row)
{
    struct evc_checker checker;

    pmu->open(pmu, &checker);
    return row == EVC_NO_ROW ? "" : checker.describe(pmu, row);
}

/* The first described row that has the code of the event with this mask, which may be NULL. */
static uint32_t row_like(const struct evc_pmu *pmu, const struct evc_pfm_name *event,
                         const struct evc_pfm_name *mask)
{
    const struct evc_tables *tables = evc_tables_of(pmu);
    struct evc_pfm_request request;
    const uint32_t *end;

    if (evc_pfm_start(pmu, evc_text_of(tables, event->name), event->length, &request) ||
        (mask && evc_pfm_add(&request, evc_text_of(tables, mask->name), mask->length)) ||
        evc_pfm_finish(&request))
        return EVC_NO_ROW;

    const uint64_t words[EVC_WORDS] = {request.word[EVC_CONFIG], request.word[EVC_CONFIG1]};
    for (const uint32_t *row = evc_find_bucket(tables, words, &end); row < end; row++) {
        uint64_t code[EVC_WORDS];

        evc_row_code(tables, *row, code);
        if (code[EVC_CONFIG] == words[EVC_CONFIG] && code[EVC_CONFIG1] == words[EVC_CONFIG1] &&
            *doc_of_row(pmu, *row))
            return *row;
    }
    return EVC_NO_ROW;
}

/* The PMU's event of the same name, or else the one that has all the masks that are found. */
static uint32_t event_like(const struct evc_pmu *pmu, size_t index)
{
    const struct evc_tables *tables = evc_tables_of(pmu);
    const struct evc_pfm_event *event = &evc_table_pfm_events(tables)[index];
    uint32_t found = evc_look_up(tables, evc_text_of(tables, event->self.name), event->self.length);

    if (found < tables->event_count && *doc_of_row(pmu, found))
        return found;
    if (!event->mask_count)
        return row_like(pmu, &event->self, NULL);
    found = EVC_NO_ROW;
    for (size_t i = 0; i < event->mask_count; i++) {
        uint32_t row = row_like(pmu, &event->self, &evc_pfm_masks_of(tables, index)[i]);

        /* An event without masks counts only what this one mask does. */
        if (row == EVC_NO_ROW || (row < tables->event_count && event->mask_count > 1))
            continue;
        if (found != EVC_NO_ROW && found != evc_event_of(tables, row))
            return EVC_NO_ROW;
        found = evc_event_of(tables, row);
    }
    return found;
}

const char *evc_pfm_doc(const struct evc_pmu *pmu, size_t event, int mask)
{
    const struct evc_tables *tables = evc_tables_of(pmu);

    if (!tables || event >= tables->pfm_events.count ||
        mask >= evc_table_pfm_events(tables)[event].mask_count)
        return "";
    if (mask < 0)
        return doc_of_row(pmu, event_like(pmu, event));
    return doc_of_row(pmu, row_like(pmu, &evc_table_pfm_events(tables)[event].self,
                                    &evc_pfm_masks_of(tables, event)[mask]));
}
