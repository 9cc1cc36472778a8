/* Reads one item of a list, and seeks its name in each place in turn. */
#include "encode/encode.h"
#include "perf/query.h"

/* Refusals */

static int refuse_pmu_name(const struct evc_query *query, const char *pattern)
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

static bool starts_with_known_name(const struct evc_query *query)
{
    struct evc_unit_info unit;

    for (size_t i = 0; evc_get_unit(&query->host->processor, i, &unit); i++)
        if (evc_find_event(unit.pmu, query->name) >= 0 ||
            evc_find_alias(unit.pmu, query->name) >= 0)
            return true;
    return false;
}

/* Goes on from what the descriptions said, if they said anything. */
static int refuse_name(const struct evc_query *query)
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
        for (size_t i = 0; i < pmu->event_count && evc_is_wanted(query, pmu); i++)
            evc_consider(&suggestions, pmu->events[i].name);
        is_described |= pmu->units && evc_is_wanted(query, pmu);
    }
    if (query->pattern && !is_described)
        evc_refuse(query->error, EVC_UNKNOWN, "%s has no event or term '%.*s'", query->pattern,
                   EVC_QUOTED(name));

    struct evc_text message = evc_message(query->error);
    if (!strchr(query->error->message, ';'))
        evc_print_suggestions(&message, &suggestions);
    return EVC_UNKNOWN;
}

/* Linux spells its subsystems in lower case, and libpfm4 its events in capitals. */
static bool could_be_tracepoint(const struct evc_query *query)
{
    const char *name = query->name;

    return !query->pattern && strchr(name, ':') && !strstr(name, "::") &&
           (*name < 'A' || *name > 'Z') && !starts_with_known_name(query);
}

/* Between a PMU's slashes its own files win over the generic names. */
static int add_by_name(struct evc_query *query)
{
    int count = query->pattern ? 0 : evc_add_generic(query, false);

    count = count ? count : evc_add_listed(query);
    count = count || query->lacking ? count : evc_add_generic(query, false);
    count = count || query->lacking ? count : evc_add_generic(query, true);
    count = count ? count : evc_add_raw_code(query);
    count = count ? count : evc_add_numbered(query);
    count = count || query->lacking ? count : evc_add_described(query);
    if (!count && could_be_tracepoint(query))
        count = evc_add_tracepoints(query->drafting, query->typed, query->name);
    return count ? count : refuse_name(query);
}

/* Reading the item */

static bool is_field_somewhere(const struct evc_query *query, const struct evc_perf_term *term)
{
    EVC_EACH_PMU (pmu, query->host)
        if (evc_is_wanted(query, pmu) && evc_is_field(pmu, term))
            return true;
    return false;
}

static int read_terms(struct evc_query *query)
{
    const char *at = query->terms;
    struct evc_perf_term term;
    int status = EVC_OK;

    while (status == EVC_OK && evc_next_term(&at, &term)) {
        struct evc_span name = evc_term_as_name(&term);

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
            query->name = evc_keep_span(query, name);
    }
    if (status == EVC_OK && *at != '/')
        return evc_refuse(query->error, EVC_INVALID, "a term is missing or malformed before '%.*s'",
                          EVC_QUOTED(evc_span_of(at)));
    return status;
}

/* Whether a description reads the name's last part as a mask or a modifier of its own. */
static int has_own_meaning(const struct evc_query *query, const char *whole)
{
    const struct evc_processor *processor = &query->host->processor;
    struct evc_event events[EVC_MAX_CORES];
    struct evc_name_info mask;
    struct evc_generic generic;

    if (!query->letters.length || evc_find_generic(evc_span_of(query->name), true, &generic, NULL))
        return false;

    /* perf joins a mask to its event with a dot, so no mask of its own follows one. */
    bool is_perfs = !strchr(query->name, ':');
    for (size_t i = 0; i < processor->unit_count; i++) {
        const struct evc_pmu *pmu = evc_inside(processor)->units[i].pmu;
        int event = evc_may_follow_dot(evc_tables_of(pmu), query->letters.start)
                        ? evc_find_event(pmu, evc_after_prefix(query->name))
                        : EVC_UNKNOWN;

        for (size_t j = 0; event >= 0 && evc_get_mask(pmu, (size_t)event, j, &mask); j++)
            if (evc_same_name(mask.name, query->letters.start, query->letters.length))
                return !is_perfs || !strchr(query->name, '.') ||
                       evc_encode_on(processor, query->name, events, EVC_MAX_CORES, NULL) < 0;
    }

    /* The encoder takes perf's other letters only as something else, such as a mask of libpfm4's.
     */
    if (strspn(query->letters.start, "ukhpPGH") >= query->letters.length ||
        evc_encode_on(processor, whole, events, EVC_MAX_CORES, NULL) < 0)
        return false;
    if (!is_perfs || !evc_span_is(query->letters, "e"))
        return true;
    return evc_refuse(query->error, EVC_INVALID,
                      "':e' is exclusive for perf, and edge for libpfm4; write %s//e for the first "
                      "and %s:e=1 for the second",
                      query->name, query->name);
}

static int read_name(struct evc_query *query, const char *whole)
{
    struct evc_spelled spelled = evc_take_apart(whole);

    query->name = evc_keep_span(query, spelled.head);
    query->letters = spelled.letters;

    int is_own = has_own_meaning(query, whole);
    if (is_own > 0) {
        query->name = whole;
        query->letters.length = 0;
    }
    return is_own < 0 ? is_own
                      : evc_add_letters(&query->typed->settings, query->letters, query->error);
}

static bool names_pmu(const struct evc_query *query, const char *pattern)
{
    EVC_EACH_PMU (pmu, query->host)
        if (evc_is_named_pmu(query, pattern, pmu))
            return true;
    return false;
}

static int resolve_with_terms(struct evc_query *query, struct evc_spelled spelled)
{
    const char *head = evc_keep_span(query, spelled.head);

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
    struct evc_query query = {drafting, drafting->host, drafting->error, typed, .terms = ""};
    char *tidy = evc_allocate(&drafting->pool, typed->item.length + 1, 1);

    if (!tidy)
        return evc_refuse_memory(drafting->error);
    evc_tidy_string((struct evc_span){typed->item.text, typed->item.length}, tidy);

    struct evc_spelled spelled = evc_take_apart(tidy);
    if (!*tidy)
        return evc_refuse(query.error, EVC_INVALID, "an event is missing here");
    if (spelled.head.length > strlen("mem:") && strncmp(tidy, "mem:", strlen("mem:")) == 0) {
        query.terms = spelled.terms ? spelled.terms : "/";

        int status = evc_also(read_terms(&query),
                              evc_add_letters(&typed->settings, spelled.letters, query.error));
        if (status == EVC_OK && evc_has_fields(&query))
            return evc_refuse(query.error, EVC_INVALID, "a breakpoint has no fields to set");
        return status < 0
                   ? status
                   : evc_add_breakpoint(drafting, typed, evc_keep_span(&query, spelled.head));
    }
    if (spelled.terms)
        return resolve_with_terms(&query, spelled);

    int status = read_name(&query, tidy);
    return status < 0 ? status : add_by_name(&query);
}
