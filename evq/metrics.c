/* evq metrics, and evq show for a metric */
#include "metrics.h"

#include <fnmatch.h>
#include <string.h>

bool has_metric(metric_list metrics, const struct evc_metric *metric)
{
    FOR_EACH (known, metrics)
        if (known->pmu == metric->pmu && known->index == metric->index)
            return true;
    return false;
}

bool add_metrics(struct request *request, const char *name, metric_list *metrics)
{
    struct evc_error error;
    int count = evc_find_metrics(request->processor, name, NULL, 0, &error);

    if (count < 0)
        return request->unknown_host ? refuse_unknown_host(request)
                                     : refuse_text(request, NULL, &error);

    struct evc_metric *found = NEW_ARRAY(request->arena, struct evc_metric, (size_t)count);

    evc_find_metrics(request->processor, name, found, (size_t)count, NULL);
    for (int i = 0; i < count; i++)
        if (!has_metric(*metrics, &found[i]))
            PUSH(request->arena, *metrics, found[i]);
    return true;
}

bool means_metric(struct request *request, const char *word)
{
    struct evc_event events[EVC_MAX_CORES];
    struct evc_error as_event;
    struct evc_error as_metric;

    if (evc_encode_on(request->processor, word, events, COUNT_OF(events), NULL) >= 0)
        return false;
    if (evc_find_metrics(request->processor, word, NULL, 0, &as_metric) > 0)
        return true;

    /* The refusal that has advice is the one to show. */
    return evc_encode_on(request->processor, word, events, COUNT_OF(events), &as_event) ==
               EVC_UNKNOWN &&
           (strstr(as_metric.message, "needs it") ||
            (strchr(as_metric.message, '?') && !strchr(as_event.message, ';')));
}

const char *metric_label(struct arena *arena, metric_list metrics, const struct evc_metric *metric)
{
    FOR_EACH (other, metrics)
        if (other->pmu != metric->pmu)
            return arena_printf(arena, "%s::%s", pmu_name(metric->pmu), metric->name);
    return metric->name;
}

bool metrics_have_fallback(struct request *request, metric_list metrics)
{
    FOR_EACH (metric, metrics)
        if (is_fallback(request, metric->pmu))
            return true;
    return false;
}

static string_list groups_of(struct arena *arena, const struct evc_metric *metric)
{
    string_list groups = {0};

    for (char *rest = arena_strdup(arena, metric->groups); rest;)
        add_once(arena, &groups, strsep(&rest, " "));
    return groups;
}

static void open_json_metric(struct request *request, const struct evc_metric *metric)
{
    struct json *json = &request->json;

    json_answer(json, true);
    json_string(json, "pmu", pmu_name(metric->pmu));
    json_string(json, "name", metric->name);
    json_string(json, "formula", metric->formula);
    json_string(json, "unit", metric->unit);
    json_string(json, "doc", metric->doc);
    json_strings(json, "groups", groups_of(request->arena, metric));
    json_optional(json, "parent", metric->parent);
    json_optional(json, "notable", metric->notable);
}

event_list events_of_metric(struct request *request, const struct evc_metric *metric,
                            const struct evc_constants *constants)
{
    struct evc_event events[EVC_MAX_METRIC_EVENTS];
    int found =
        evc_metric_events(request->processor, metric, constants, events, COUNT_OF(events), NULL);
    size_t count = found > 0 ? (size_t)found : 0;

    return (event_list){.items = arena_copy(request->arena, events, count, sizeof *events),
                        .count = count};
}

static string_list needed_events(struct request *request, const struct evc_metric *metric,
                                 const struct evc_constants *constants)
{
    event_list events = events_of_metric(request, metric, constants);
    string_list strings = {0};

    FOR_EACH (event, events)
        PUSH(request->arena, strings, canonical_string(request->arena, event));
    return strings;
}

static void show_metric(struct request *request, const struct evc_metric *metric,
                        const struct evc_constants *known)
{
    struct arena *arena = request->arena;
    string_list events = needed_events(request, metric, known);
    uint32_t needed = evc_metric_constants(request->processor, metric, NULL);
    string_list constants = {0};
    table rows = {0};

    for (enum evc_constant constant = 0; constant < EVC_CONSTANTS; constant++)
        add_once(arena, &constants, needed >> constant & 1 ? evc_constant_name(constant) : "");
    if (request->options->json) {
        open_json_metric(request, metric);
        json_strings(&request->json, "events", events);
        json_strings(&request->json, "constants", constants);
        end_answer(request, is_fallback(request, metric->pmu));
        return;
    }

    const struct row facts[] = {
        {{"formula", metric->formula}},
        {{"unit", metric->unit}},
        {{"notable if", metric->notable}},
        {{"part of", metric->parent}},
        {{"groups", join(arena, groups_of(arena, metric), ", ", ", ")}},
        {{"constants", join(arena, constants, ", ", ", ")}},
    };

    put_text(stdout, STYLE_NAME,
             arena_printf(arena, "%s::%s", pmu_name(metric->pmu), metric->name));
    put_line(stdout, *metric->doc ? arena_printf(arena, "  %s", metric->doc) : "");
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        if (*facts[i].cells[1])
            PUSH(arena, rows, facts[i]);
    FOR_EACH (event, events)
        ADD_ROW(arena, rows, event == events.items ? "events" : "", *event);
    put_table(stdout, 2, rows);
}

bool show_metrics(struct request *request)
{
    struct evc_constants known = known_constants(request);
    metric_list metrics = {0};

    if (!add_metrics(request, request->args.items[0], &metrics))
        return false;

    bool fallback = metrics_have_fallback(request, metrics);

    if (metrics.count > 1)
        begin_items(request, "metrics");
    FOR_EACH (metric, metrics) {
        if (metric > metrics.items && !request->options->json)
            putchar('\n');
        show_metric(request, metric, &known);
    }
    if (metrics.count > 1)
        end_items(request, fallback);
    return true;
}

static bool matches(struct arena *arena, const char *glob, const struct evc_metric *metric)
{
    string_list names = groups_of(arena, metric);

    PUSH(arena, names, metric->name);
    FOR_EACH (name, names)
        if (!fnmatch(glob, *name, FNM_CASEFOLD))
            return true;
    return false;
}

int level_among(metric_list metrics, const struct evc_metric *metric)
{
    int level = 0;

    for (const struct evc_metric *other = metric; *metric->parent && other-- > metrics.items;) {
        if (other->pmu == metric->pmu && !strcmp(other->name, metric->parent)) {
            metric = other;
            level++;
        }
    }
    return level;
}

static const char *first_sentence(struct arena *arena, const char *text)
{
    const char *stop = strstr(text, ". ");

    return stop ? arena_strndup(arena, text, (size_t)(stop - text)) : text;
}

static void put_metric_tree(struct request *request, metric_list metrics)
{
    struct arena *arena = request->arena;
    bool fallback = metrics_have_fallback(request, metrics);
    table rows = {0};

    begin_items(request, "metrics");
    FOR_EACH (metric, metrics) {
        if (request->options->json) {
            open_json_metric(request, metric);
            end_answer(request, is_fallback(request, metric->pmu));
        } else {
            ADD_ROW(arena, rows,
                    arena_printf(arena, "%*s%s", 2 * level_among(metrics, metric), "",
                                 metric_label(arena, metrics, metric)),
                    metric->unit, join(arena, groups_of(arena, metric), ",", ","),
                    first_sentence(arena, metric->doc));
        }
    }
    end_items(request, fallback);
    put_table(stdout, 0, rows);
}

bool run_metrics(struct request *request)
{
    struct arena *arena = request->arena;
    const char *given = request->args.count ? request->args.items[0] : "";
    const char *pattern = without_prefix(given);
    const char *glob = strpbrk(pattern, "*?[") ? pattern : arena_printf(arena, "*%s*", pattern);
    struct evc_metric metric;
    metric_list found = {0};
    pmu_set chosen = {0};

    if (!choose_pmus(request, &chosen))
        return false;
    if (pattern != given && !take_processor(request, pmu_name(chosen.items[0])))
        return false;
    for (size_t cursor = 0; evc_next_metric(request->processor, &cursor, &metric);)
        if (matches(arena, glob, &metric))
            PUSH(arena, found, metric);
    if (!found.count && *pattern)
        return refuse(request, EVC_UNKNOWN, "no metric or group of metrics matches '%s'", pattern);
    if (!found.count)
        return refuse(request, EVC_UNKNOWN, "%s has no metrics", pmu_name(chosen.items[0]));
    put_metric_tree(request, found);
    return true;
}
