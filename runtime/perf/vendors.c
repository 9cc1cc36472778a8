/* Events that only a description knows, on the kernel's instances of its unit. */
#include "encode/encode.h"
#include "perf/query.h"

static int check_perf_can(const struct evc_event *event, struct evc_error *error)
{
    const struct evc_tables *tables = evc_tables_of(event->pmu);

    if (evc_state(event)->pinned != EVC_NO_COUNTER)
        return evc_refuse(error, EVC_INVALID,
                          "Linux chooses the counters itself, so it cannot honour counter=");
    if (event->code.interrupt && !event->code.period)
        return evc_refuse(error, EVC_INVALID,
                          "Linux interrupts only at the end of a period; give period= instead");
    EVC_EACH_BIT (index, evc_state(event)->given_fields)
        if (evc_table_fields(tables)[index].word == EVC_EXTRA)
            return evc_refuse(error, EVC_INVALID,
                              "an attr has no place for %s, so Linux cannot honour it",
                              evc_text_of(tables, evc_table_fields(tables)[index].name));
    return EVC_OK;
}

/* The digits of a prefix such as skx_unc_imc0::, if they are the number of a box. */
static const char *box_number(const struct evc_query *query, const struct evc_pmu *described)
{
    const char *end = strstr(query->name, "::");
    const char *digits = end;
    const char *name;

    for (size_t i = 0; end && (name = evc_get_pmu_name(described, i)); i++)
        if (evc_same_name(name, query->name, (size_t)(end - query->name)))
            return NULL;
    while (digits && digits > query->name && strchr("0123456789", digits[-1]))
        digits--;
    return digits == end ? NULL
                         : evc_keep_span(query, (struct evc_span){digits, (size_t)(end - digits)});
}

static bool is_box(const struct evc_kernel_pmu *pmu, const char *number)
{
    const char *end = strrchr(pmu->name, '_');

    /* Linux does not number a unit's only box. */
    return strcmp(end && strchr("0123456789", end[1]) ? end + 1 : "0", number) == 0;
}

static int refuse_absent(const struct evc_query *query, const struct evc_pmu *pmu, const char *box)
{
    const char *name = evc_get_pmu_name(pmu, 0);

    if (evc_unit_index(&query->host->processor, pmu) < 0)
        return evc_refuse(query->error, EVC_UNKNOWN, "%s is no unit of this machine's processor",
                          name);
    if (evc_perf_units(pmu, query->host->sysfs, NULL, 0, query->error) < 0)
        return EVC_UNKNOWN;
    return evc_refuse(query->error, EVC_UNKNOWN, "Linux has no box %s of %s", box ? box : "0",
                      name);
}

/* The description says how Linux counts it: TSC as msr/tsc/. */
static int add_foreign(struct evc_query *query, const char *text)
{
    struct evc_spelled spelled = evc_take_apart(text);
    struct evc_query foreign = *query;

    foreign.pattern = spelled.terms ? evc_keep_span(query, spelled.head) : NULL;
    foreign.name =
        spelled.terms
            ? evc_keep_span(query, (struct evc_span){spelled.terms, strcspn(spelled.terms, "/")})
            : evc_keep_span(query, spelled.head);

    int count = spelled.terms ? evc_add_listed(&foreign) : evc_add_generic(&foreign, false);
    return count ? count
                 : evc_refuse(query->error, EVC_UNKNOWN,
                              "Linux counts this event as %s, which this machine lacks", text);
}

/* An event string of evc's may hold what perf's letters and terms say. */
static void take_modifiers(struct evc_settings *settings, const struct evc_code *code)
{
    settings->levels |= evc_levels_of(code) == EVC_LEVELS ? 0 : evc_levels_of(code);
    settings->sides |= evc_sides_of(code) == EVC_SIDES ? 0 : evc_sides_of(code);
    settings->precise = code->precise > settings->precise ? code->precise : settings->precise;
    settings->period = settings->period ? settings->period : code->period;
}

static int add_event(struct evc_query *query, const struct evc_event *event,
                     const struct evc_kernel_pmu *only)
{
    const struct evc_tables *tables = evc_tables_of(event->pmu);
    uint32_t row = evc_state(event)->row;
    int unit = evc_unit_index(&query->host->processor, event->pmu);
    const char *box = box_number(query, event->pmu);
    struct evc_event *copy = evc_allocate(&query->drafting->pool, 1, sizeof *copy);
    struct evc_draft draft = {.event = copy};
    const char *scale;
    int count = copy ? check_perf_can(event, query->error) : evc_refuse_memory(query->error);

    if (count < 0 || !copy)
        return count;
    *copy = *event;
    take_modifiers(&query->typed->settings, &event->code);
    if (row != EVC_NO_ROW && evc_detail_of(tables, row)->perf)
        return add_foreign(query, evc_text_of(tables, evc_detail_of(tables, row)->perf));
    memcpy(draft.words, event->code.word, sizeof draft.words);
    evc_get_measure(event, &scale, &draft.unit);
    if (*scale)
        evc_read_scale(scale, &draft.scale);
    EVC_EACH_PMU (pmu, query->host) {
        if (count < 0 || unit < 0 || !(pmu->units >> unit & 1) || (only && pmu != only) ||
            (box && !is_box(pmu, box)))
            continue;
        draft.pmu = pmu;
        draft.type = pmu->type;
        count = evc_also(count, evc_add_with_terms(query, draft));
    }
    return count || query->lacking ? count : refuse_absent(query, event->pmu, box);
}

int evc_add_described(struct evc_query *query)
{
    const struct evc_processor *processor = &query->host->processor;
    struct evc_event events[EVC_MAX_CORES];
    int count = 0;

    if (!query->pattern) {
        int found = evc_encode_on(processor, query->name, events, EVC_MAX_CORES, query->error);

        /* In the kernel's order of PMUs, as for every other name. */
        EVC_EACH_PMU (pmu, query->host)
            for (int i = 0; found > 1 && i < found && count >= 0; i++)
                if (pmu->unit.pmu == events[i].pmu)
                    count = evc_also(count, add_event(query, &events[i], pmu));
        if (found == 1 || (found > 1 && !count && !query->lacking))
            return add_event(query, &events[0], NULL);
        return found < 0 && found != EVC_UNKNOWN ? found : count;
    }
    EVC_EACH_PMU (pmu, query->host) {
        EVC_EACH_BIT (unit, count >= 0 && evc_is_wanted(query, pmu) ? pmu->units : 0) {
            const char *text =
                evc_keep(&query->drafting->pool, "%s::%s",
                         evc_name_of(evc_unit_tables(processor, (size_t)unit)), query->name);
            int found = evc_encode_on(processor, text, events, 1, query->error);

            if (found == EVC_UNKNOWN)
                continue;
            count = evc_also(count, found < 0 ? found : add_event(query, events, pmu));
            break;
        }
    }
    return count;
}
