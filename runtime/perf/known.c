/* Events that the kernel knows by itself: generic names, its files, and plain numbers. */
#include <linux/perf_event.h>

#include "perf/query.h"

enum {
    PMU_TYPE_SHIFT = 32 /* A generic event names its type of core here */
};

const char *evc_keep_span(const struct evc_query *query, struct evc_span span)
{
    return evc_keep_bytes(&query->drafting->pool, span.start, span.length);
}

bool evc_is_named_pmu(const struct evc_query *query, const char *pattern,
                      const struct evc_kernel_pmu *pmu)
{
    if (evc_matches_pmu(pattern, pmu))
        return true;
    EVC_EACH_BIT (unit, pmu->units)
        if (strcmp(evc_name_of(evc_unit_tables(&query->host->processor, (size_t)unit)), pattern) ==
            0)
            return true;
    return false;
}

bool evc_is_wanted(const struct evc_query *query, const struct evc_kernel_pmu *pmu)
{
    return !query->pattern || evc_is_named_pmu(query, query->pattern, pmu);
}

struct evc_span evc_term_as_name(const struct evc_perf_term *term)
{
    return evc_span_is(term->name, "event") && term->value.length ? term->value : term->whole;
}

static bool is_the_name(const struct evc_query *query, const struct evc_perf_term *term)
{
    return query->pattern && *query->name &&
           strncmp(evc_term_as_name(term).start, query->name, strlen(query->name)) == 0;
}

int evc_add_with_terms(struct evc_query *query, struct evc_draft draft)
{
    struct evc_perf_term term;

    if (draft.pmu->fault)
        return evc_refuse(query->error, EVC_INVALID, "%s", draft.pmu->fault);
    for (const char *at = query->terms; evc_next_term(&at, &term);) {
        if (evc_is_setting(&term) || evc_is_field(draft.pmu, &term) || is_the_name(query, &term))
            continue;
        query->lacked_term = query->lacking ? query->lacked_term : term.name;
        query->lacking = query->lacking ? query->lacking : draft.pmu;
        return 0;
    }

    int status = evc_apply_fields(draft.pmu, query->terms, draft.words, query->error);
    if (status < 0)
        return status;
    draft.typed = query->typed;
    return evc_add_draft(query->drafting, draft);
}

bool evc_has_fields(const struct evc_query *query)
{
    struct evc_perf_term term;

    for (const char *at = query->terms; evc_next_term(&at, &term);)
        if (!evc_is_setting(&term) && !is_the_name(query, &term))
            return true;
    return false;
}

int evc_add_generic(struct evc_query *query, bool any_case)
{
    const struct evc_host *host = query->host;
    struct evc_generic generic;
    int count = evc_find_generic(evc_span_of(query->name), any_case, &generic, query->error);

    /* Only the processor's own code for the event has fields. */
    if (count <= 0 || evc_has_fields(query))
        return count < 0 ? count : 0;

    struct evc_draft draft = {
        .pmu = host->software, .type = generic.type, .words = {generic.config}};
    if (generic.type == PERF_TYPE_SOFTWARE)
        return evc_is_wanted(query, draft.pmu) ? evc_add_with_terms(query, draft) : 0;
    draft.generic = evc_keep_span(query, evc_span_of(generic.name));
    count = 0;
    EVC_EACH_PMU (pmu, host) {
        if (count < 0 || !pmu->is_core || !evc_is_wanted(query, pmu))
            continue;
        draft.pmu = pmu;
        if (host->core_count > 1)
            draft.words[EVC_CONFIG] = generic.config | (uint64_t)pmu->type << PMU_TYPE_SHIFT;
        count = evc_also(count, evc_add_with_terms(query, draft));
    }
    return count;
}

int evc_add_listed(struct evc_query *query)
{
    struct evc_span name = evc_span_of(query->name);
    int count = 0;

    EVC_EACH_PMU (pmu, query->host) {
        const struct evc_event_file *file = evc_find_event_file(pmu, name);
        struct evc_draft draft = {.pmu = pmu, .type = pmu->type};

        if (count < 0 || (name.length && !file) || !evc_is_wanted(query, pmu))
            continue;
        if (file) {
            count = evc_also(
                count, evc_apply_event_file(pmu, file, query->terms, draft.words, query->error));
            draft.scale = file->scale;
            draft.unit = file->unit;
        }
        count = count < 0 ? count : evc_also(count, evc_add_with_terms(query, draft));
    }
    return count;
}

int evc_add_raw_code(struct evc_query *query)
{
    const struct evc_host *host = query->host;
    struct evc_draft draft = {0};
    enum evc_raw_code kind = evc_read_raw_code(evc_span_of(query->name), &draft.words[EVC_CONFIG]);
    bool has_raw_type = false;
    int count = 0;

    if (kind == EVC_RAW_CODE_TOO_LONG)
        return evc_refuse(query->error, EVC_INVALID, "a raw code has at most 16 hex digits");
    EVC_EACH_PMU (pmu, host)
        has_raw_type |= pmu->is_core && pmu->type == PERF_TYPE_RAW;
    EVC_EACH_PMU (pmu, host) {
        bool is_taken = query->pattern
                            ? evc_is_wanted(query, pmu)
                            : pmu->is_core && (!has_raw_type || pmu->type == PERF_TYPE_RAW);

        draft.pmu = pmu;
        draft.type = !query->pattern && host->core_count == 1 ? PERF_TYPE_RAW : pmu->type;
        if (kind == EVC_RAW_CODE && is_taken && count >= 0)
            count = evc_also(count, evc_add_with_terms(query, draft));
    }
    return count;
}

int evc_add_numbered(struct evc_query *query)
{
    struct evc_span type = {query->name, strcspn(query->name, ":")};
    struct evc_draft draft = {0};
    uint64_t number;

    if (query->pattern || !type.start[type.length] || !evc_span_number(type, &number) ||
        !evc_span_number(evc_span_of(type.start + type.length + 1), &draft.words[EVC_CONFIG]))
        return 0;

    bool is_generic = number == PERF_TYPE_HARDWARE || number == PERF_TYPE_HW_CACHE;
    uint64_t owner = is_generic ? draft.words[EVC_CONFIG] >> PMU_TYPE_SHIFT : number;
    owner = is_generic && !owner ? PERF_TYPE_RAW : owner;
    EVC_EACH_PMU (pmu, query->host)
        if (pmu->type == owner || (owner == PERF_TYPE_RAW && pmu->is_core && !draft.pmu))
            draft.pmu = pmu;
    draft.type = (uint32_t)number;
    draft.generic = is_generic ? "" : NULL;
    return draft.pmu && number <= UINT32_MAX ? evc_add_with_terms(query, draft) : 0;
}
