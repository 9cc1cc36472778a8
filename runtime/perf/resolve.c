/* Finds the PMUs that count one item of a list, and its words on each. */
#include <linux/perf_event.h>

#include "encode/strings.h"
#include "perf/drafts.h"

enum {
    PMU_TYPE_SHIFT = 32 /* A generic event names its type of core here */
};

struct query {
    struct evc_drafting *drafting;
    const struct evc_host *host;
    struct evc_error *error;
    struct evc_typed *typed;

    const char *pattern; /* Of the PMUs before the slashes, or NULL */
    const char *name;    /* Empty if the terms say it all */
    const char *terms;
    struct evc_span letters;

    /* The first reason why a PMU that has the event was passed over. */
    const struct evc_kernel_pmu *lacking;
    struct evc_span lacked_term;
};

static const char *kept(const struct query *query, struct evc_span span)
{
    return evc_keep(&query->drafting->pool, "%.*s", (int)span.length, span.start);
}

static bool is_named_pmu(const struct query *query, const char *pattern,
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

static bool is_wanted(const struct query *query, const struct evc_kernel_pmu *pmu)
{
    return !query->pattern || is_named_pmu(query, query->pattern, pmu);
}

static struct evc_span term_as_name(const struct evc_perf_term *term)
{
    return evc_span_is(term->name, "event") && term->value.length ? term->value : term->whole;
}

static bool is_the_name(const struct query *query, const struct evc_perf_term *term)
{
    return query->pattern && *query->name &&
           strncmp(term_as_name(term).start, query->name, strlen(query->name)) == 0;
}

/* Adds the terms to a draft, and the draft to the list. Returns 0 if its PMU lacks a term. */
static int add(struct query *query, struct evc_draft draft)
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

/* Sums what several calls added, and keeps the first refusal. */
static int also(int count, int more)
{
    return count < 0 ? count : more < 0 ? more : count + more;
}

static bool has_fields(const struct query *query)
{
    struct evc_perf_term term;

    for (const char *at = query->terms; evc_next_term(&at, &term);)
        if (!evc_is_setting(&term) && !is_the_name(query, &term))
            return true;
    return false;
}

static int add_generic(struct query *query, bool any_case)
{
    const struct evc_host *host = query->host;
    struct evc_generic generic;
    int count = evc_find_generic(evc_span_of(query->name), any_case, &generic, query->error);

    /* Only the processor's own code for the event has fields. */
    if (count <= 0 || has_fields(query))
        return count < 0 ? count : 0;

    struct evc_draft draft = {
        .pmu = host->software, .type = generic.type, .words = {generic.config}};
    if (generic.type == PERF_TYPE_SOFTWARE)
        return is_wanted(query, draft.pmu) ? add(query, draft) : 0;
    draft.generic = kept(query, evc_span_of(generic.name));
    count = 0;
    EVC_EACH_PMU (pmu, host) {
        if (count < 0 || !pmu->is_core || !is_wanted(query, pmu))
            continue;
        draft.pmu = pmu;
        if (host->core_count > 1)
            draft.words[EVC_CONFIG] = generic.config | (uint64_t)pmu->type << PMU_TYPE_SHIFT;
        count = also(count, add(query, draft));
    }
    return count;
}

/* By a file of each PMU's `events` folder, or with no name by the terms alone. */
static int add_listed(struct query *query)
{
    struct evc_span name = evc_span_of(query->name);
    int count = 0;

    EVC_EACH_PMU (pmu, query->host) {
        const struct evc_event_file *file = evc_find_event_file(pmu, name);
        struct evc_draft draft = {.pmu = pmu, .type = pmu->type};

        if (count < 0 || (name.length && !file) || !is_wanted(query, pmu))
            continue;
        if (file) {
            count = also(count,
                         evc_apply_event_file(pmu, file, query->terms, draft.words, query->error));
            draft.scale = file->scale;
            draft.unit = file->unit;
        }
        count = count < 0 ? count : also(count, add(query, draft));
    }
    return count;
}

/* A bare raw code is for the PMU that has the kernel's raw type, or else for every core. */
static int add_raw_code(struct query *query)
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
                            ? is_wanted(query, pmu)
                            : pmu->is_core && (!has_raw_type || pmu->type == PERF_TYPE_RAW);

        draft.pmu = pmu;
        draft.type = !query->pattern && host->core_count == 1 ? PERF_TYPE_RAW : pmu->type;
        if (kind == EVC_RAW_CODE && is_taken && count >= 0)
            count = also(count, add(query, draft));
    }
    return count;
}

/* perf's TYPE:CONFIG. */
static int add_numbered(struct query *query)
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
    return draft.pmu && number <= UINT32_MAX ? add(query, draft) : 0;
}

/* Names that descriptions know */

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
static const char *box_number(const struct query *query, const struct evc_pmu *described)
{
    const char *end = strstr(query->name, "::");
    const char *digits = end;
    const char *name;

    for (size_t i = 0; end && (name = evc_get_pmu_name(described, i)); i++)
        if (evc_same_name(name, query->name, (size_t)(end - query->name)))
            return NULL;
    while (digits && digits > query->name && strchr("0123456789", digits[-1]))
        digits--;
    return digits == end ? NULL : kept(query, (struct evc_span){digits, (size_t)(end - digits)});
}

static bool is_box(const struct evc_kernel_pmu *pmu, const char *number)
{
    const char *end = strrchr(pmu->name, '_');

    /* Linux does not number a unit's only box. */
    return strcmp(end && strchr("0123456789", end[1]) ? end + 1 : "0", number) == 0;
}

static int refuse_absent(const struct query *query, const struct evc_pmu *pmu, const char *box)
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
static int add_foreign(struct query *query, const char *text)
{
    struct evc_spelled spelled = evc_take_apart(text);
    struct query foreign = *query;

    foreign.pattern = spelled.terms ? kept(query, spelled.head) : NULL;
    foreign.name = spelled.terms
                       ? kept(query, (struct evc_span){spelled.terms, strcspn(spelled.terms, "/")})
                       : kept(query, spelled.head);

    int count = spelled.terms ? add_listed(&foreign) : add_generic(&foreign, false);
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

static int add_event(struct query *query, const struct evc_event *event,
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
        count = also(count, add(query, draft));
    }
    return count || query->lacking ? count : refuse_absent(query, event->pmu, box);
}

/* Returns 0, with the refusal in `error`, where no description has the name. */
static int add_described(struct query *query)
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
                    count = also(count, add_event(query, &events[i], pmu));
        if (found == 1 || (found > 1 && !count && !query->lacking))
            return add_event(query, &events[0], NULL);
        return found < 0 && found != EVC_UNKNOWN ? found : count;
    }
    EVC_EACH_PMU (pmu, query->host) {
        EVC_EACH_BIT (unit, count >= 0 && is_wanted(query, pmu) ? pmu->units : 0) {
            const char *text =
                evc_keep(&query->drafting->pool, "%s::%s",
                         evc_name_of(evc_unit_tables(processor, (size_t)unit)), query->name);
            int found = evc_encode_on(processor, text, events, 1, query->error);

            if (found == EVC_UNKNOWN)
                continue;
            count = also(count, found < 0 ? found : add_event(query, events, pmu));
            break;
        }
    }
    return count;
}

/* Refusals */

static int refuse_pmu_name(const struct query *query, const char *pattern)
{
    struct evc_suggestions suggestions;

    evc_refuse(query->error, EVC_UNKNOWN, "there is no PMU '%.*s' in %s/" EVC_SOURCES_FOLDER,
               EVC_QUOTED(evc_span_of(pattern)), query->host->sysfs);
    evc_start_suggestions(&suggestions, pattern, strlen(pattern));
    EVC_EACH_PMU (pmu, query->host)
        if (!pmu->is_missing)
            evc_consider(&suggestions, pmu->name);

    struct evc_text message = evc_message(query->error);
    evc_print_suggestions(&message, &suggestions);
    return EVC_UNKNOWN;
}

static bool starts_with_known_name(const struct query *query)
{
    struct evc_unit_info unit;

    for (size_t i = 0; evc_get_unit(&query->host->processor, i, &unit); i++)
        if (evc_find_event(unit.pmu, query->name) >= 0 ||
            evc_find_alias(unit.pmu, query->name) >= 0)
            return true;
    return false;
}

/* Goes on from what the descriptions said, if they said anything. */
static int refuse_name(const struct query *query)
{
    struct evc_span name = evc_span_of(query->name);
    struct evc_suggestions suggestions;
    bool is_described = false;

    if (query->lacking)
        return evc_refuse_term(query->lacking, query->lacked_term, query->error);
    if (evc_span_is(name, "duration_time") || evc_span_is(name, "user_time") ||
        evc_span_is(name, "system_time"))
        return evc_refuse(query->error, EVC_UNKNOWN,
                          "%s is no event of the kernel's: perf reads a clock for it", query->name);
    evc_start_suggestions(&suggestions, name.start, name.length);
    if (!query->pattern)
        evc_suggest_generic(&suggestions);
    EVC_EACH_PMU (pmu, query->host) {
        for (size_t i = 0; i < pmu->event_count && is_wanted(query, pmu); i++)
            evc_consider(&suggestions, pmu->events[i].name);
        is_described |= pmu->units && is_wanted(query, pmu);
    }
    if (query->pattern && !is_described)
        evc_refuse(query->error, EVC_UNKNOWN, "%s has no event or term '%.*s'", query->pattern,
                   EVC_QUOTED(name));

    struct evc_text message = evc_message(query->error);
    if (!strchr(query->error->message, ';'))
        evc_print_suggestions(&message, &suggestions);
    return EVC_UNKNOWN;
}

/* Between a PMU's slashes its own files win over the generic names. */
static int add_by_name(struct query *query)
{
    int count = query->pattern ? 0 : add_generic(query, false);

    count = count ? count : add_listed(query);
    count = count || query->lacking ? count : add_generic(query, false);
    count = count || query->lacking ? count : add_generic(query, true);
    count = count ? count : add_raw_code(query);
    count = count ? count : add_numbered(query);
    count = count || query->lacking ? count : add_described(query);
    if (!count && !query->pattern && strchr(query->name, ':') && !strstr(query->name, "::") &&
        !starts_with_known_name(query))
        count = evc_add_tracepoints(query->drafting, query->typed, query->name);
    return count ? count : refuse_name(query);
}

/* Reading the item */

static bool is_field_somewhere(const struct query *query, const struct evc_perf_term *term)
{
    EVC_EACH_PMU (pmu, query->host)
        if (is_wanted(query, pmu) && evc_is_field(pmu, term))
            return true;
    return false;
}

static int read_terms(struct query *query)
{
    const char *at = query->terms;
    struct evc_perf_term term;
    int status = EVC_OK;

    while (status == EVC_OK && evc_next_term(&at, &term)) {
        struct evc_span name = term_as_name(&term);

        if (evc_is_setting(&term))
            status = evc_add_setting(&query->typed->settings, &term, query->error);
        else if (!query->pattern || is_field_somewhere(query, &term) ||
                 (term.value.start && name.start != term.value.start))
            continue;
        else if (*query->name)
            return evc_refuse(query->error, EVC_INVALID,
                              "'%.*s' is no term of %s, and '%s' names the event already",
                              EVC_QUOTED(name), query->pattern, query->name);
        else
            query->name = kept(query, name);
    }
    if (status == EVC_OK && *at != '/')
        return evc_refuse(query->error, EVC_INVALID, "a term is missing or malformed before '%.*s'",
                          EVC_QUOTED(evc_span_of(at)));
    return status;
}

/* Whether a description reads the name's last part as a mask or a modifier of its own. */
static int has_own_meaning(const struct query *query, const char *whole)
{
    const struct evc_processor *processor = &query->host->processor;
    struct evc_event events[EVC_MAX_CORES];
    struct evc_name_info mask;
    struct evc_generic generic;
    struct evc_unit_info unit;

    if (!query->letters.length || evc_find_generic(evc_span_of(query->name), true, &generic, NULL))
        return false;

    /* perf joins a mask to its event with a dot, so no mask of its own follows one. */
    bool is_perfs = !strchr(query->name, ':');
    for (size_t i = 0; evc_get_unit(processor, i, &unit); i++) {
        int event = evc_find_event(unit.pmu, evc_after_prefix(query->name));

        for (size_t j = 0; event >= 0 && evc_get_mask(unit.pmu, (size_t)event, j, &mask); j++)
            if (evc_same_name(mask.name, query->letters.start, query->letters.length))
                return !is_perfs || !strchr(query->name, '.') ||
                       evc_encode_on(processor, query->name, events, EVC_MAX_CORES, NULL) < 0;
    }
    if (!evc_span_is(query->letters, "e") ||
        evc_encode_on(processor, whole, events, EVC_MAX_CORES, NULL) < 0)
        return false;
    if (!is_perfs)
        return true;
    return evc_refuse(query->error, EVC_INVALID,
                      "':e' is exclusive for perf, and edge for libpfm4; write %s//e for the first "
                      "and %s:e=1 for the second",
                      query->name, query->name);
}

static int read_name(struct query *query, const char *whole)
{
    struct evc_spelled spelled = evc_take_apart(whole);

    query->name = kept(query, spelled.head);
    query->letters = spelled.letters;

    int is_own = has_own_meaning(query, whole);
    if (is_own > 0) {
        query->name = whole;
        query->letters.length = 0;
    }
    return is_own < 0 ? is_own
                      : evc_add_letters(&query->typed->settings, query->letters, query->error);
}

static bool names_pmu(const struct query *query, const char *pattern)
{
    EVC_EACH_PMU (pmu, query->host)
        if (is_named_pmu(query, pattern, pmu))
            return true;
    return false;
}

static int resolve_with_terms(struct query *query, struct evc_spelled spelled)
{
    const char *head = kept(query, spelled.head);

    if (!*head)
        return evc_refuse(query->error, EVC_INVALID, "a PMU or an event is missing before the '/'");
    query->terms = spelled.terms;
    query->pattern = names_pmu(query, head) ? head : NULL;
    query->name = query->pattern ? "" : head;

    int status = read_terms(query);

    /* perf's own labels have the letters inside: cpu_core/cycles:u/. */
    if (status == EVC_OK && query->pattern && *query->name)
        status = read_name(query, query->name);
    if (status == EVC_OK)
        status = evc_add_letters(&query->typed->settings, spelled.letters, query->error);
    if (status < 0)
        return status;
    status = add_by_name(query);
    if (status == EVC_UNKNOWN && !query->pattern && !query->lacking && !strpbrk(head, ".:") &&
        !starts_with_known_name(query))
        return refuse_pmu_name(query, head);
    return status;
}

int evc_resolve(struct evc_drafting *drafting, struct evc_typed *typed)
{
    struct query query = {drafting, drafting->host, drafting->error, typed, .terms = ""};
    char *tidy = evc_allocate(&drafting->pool, typed->item.length + 1, 1);

    if (!tidy)
        return evc_refuse_memory(drafting->error);
    evc_tidy_string((struct evc_span){typed->item.text, typed->item.length}, tidy);

    struct evc_spelled spelled = evc_take_apart(tidy);
    if (!*tidy)
        return evc_refuse(query.error, EVC_INVALID, "an event is missing here");
    if (strncmp(tidy, "mem:", strlen("mem:")) == 0) {
        query.terms = spelled.terms ? spelled.terms : "/";

        int status = also(read_terms(&query),
                          evc_add_letters(&typed->settings, spelled.letters, query.error));
        if (status == EVC_OK && has_fields(&query))
            return evc_refuse(query.error, EVC_INVALID, "a breakpoint has no fields to set");
        return status < 0 ? status
                          : evc_add_breakpoint(drafting, typed, kept(&query, spelled.head));
    }
    if (spelled.terms)
        return resolve_with_terms(&query, spelled);

    int status = read_name(&query, tidy);
    return status < 0 ? status : add_by_name(&query);
}
