/* evq plan */
#include "metrics.h"

struct plan {
    struct request *request;
    const struct event_set *set;
    struct evc_joint_passes passes;
};

int plan_set(struct request *request, const struct event_set *set, struct evc_joint_passes *passes,
             struct evc_error *error)
{
    size_t size = evc_plan_space_on(request->processor, set->events.items, set->events.count);

    return evc_plan_on(request->processor, set->events.items, set->sizes.items, set->sizes.count,
                       arena_alloc(request->arena, size, 1), size, passes, error);
}

/* Lists the next unit's part of a pass, from `*unit` on. */
static bool next_part(const struct plan *plan, size_t index, size_t *unit, struct evc_pass *pass)
{
    while (*unit < plan->request->processor->unit_count)
        if (evc_get_pass_on(&plan->passes, index, (*unit)++, pass))
            return true;
    return false;
}

static const struct evc_pmu *pmu_of_part(const struct plan *plan, const struct evc_pass *pass)
{
    return plan->set->events.items[pass->events[0]].pmu;
}

static void add_groups_of_part(const struct plan *plan, const struct evc_pass *pass,
                               string_list *groups)
{
    const struct evc_event *events[EVC_MAX_COMPANIONS + EVC_MAX_COUNTERS];
    size_t count = 0;

    for (size_t i = 0; i < pass->companion_count; i++)
        events[count++] = &pass->companions[i];
    for (size_t i = 0; i < pass->count; i++)
        events[count++] = &plan->set->events.items[pass->events[i]];
    if (count)
        add_perf_groups(plan->request, plan->set, events, count, groups);
}

/* perf takes turns among all the groups by itself, so one that several passes run is given once. */
static string_list perf_groups(const struct plan *plan)
{
    struct arena *arena = plan->request->arena;
    bool *given = NEW_ARRAY(arena, bool, plan->set->events.count);
    string_list groups = {0};
    struct evc_pass pass;

    for (size_t i = 0; i < plan->passes.count; i++) {
        for (size_t unit = 0; next_part(plan, i, &unit, &pass);) {
            if (!given[pass.events[0]])
                add_groups_of_part(plan, &pass, &groups);
            given[pass.events[0]] = true;
        }
    }
    return groups;
}

static void json_plan(const struct plan *plan, bool fallback)
{
    struct arena *arena = plan->request->arena;
    struct json *json = &plan->request->json;
    string_list perf = {0};
    struct evc_pass pass;

    json_answer(json, true);
    json_open(json, "passes", '[');
    for (size_t i = 0; i < plan->passes.count; i++) {
        string_list groups = {0};

        json_open(json, NULL, '[');
        for (size_t unit = 0; next_part(plan, i, &unit, &pass);) {
            for (size_t j = 0; j < pass.count; j++)
                json_string(json, NULL, own_text(arena, plan->set, pass.events[j]));
            for (size_t j = 0; j < pass.companion_count; j++)
                json_string(json, NULL, canonical_string(arena, &pass.companions[j]));
            if (plan->request->options->perf)
                add_groups_of_part(plan, &pass, &groups);
        }
        json_close(json, ']');
        PUSH(arena, perf, join(arena, groups, ",", ","));
    }
    json_close(json, ']');
    json_bool(json, "optimal", plan->passes.count == plan->passes.lower_bound);
    json_count(json, "lower_bound", plan->passes.lower_bound);
    if (plan->request->options->perf)
        json_strings(json, "perf", perf);
    end_answer(plan->request, fallback);
}

static const char *part_text(const struct plan *plan, const struct evc_pass *pass)
{
    struct arena *arena = plan->request->arena;
    string_list strings = {0};

    for (size_t i = 0; i < pass->count; i++)
        PUSH(arena, strings, plan->set->origins.items[pass->events[i]].text);
    for (size_t i = 0; i < pass->companion_count; i++)
        PUSH(arena, strings,
             arena_printf(arena, "%s (companion)", canonical_string(arena, &pass->companions[i])));
    return join(arena, strings, " ", " ");
}

void put_plan_length(size_t count, size_t lower_bound)
{
    if (count > lower_bound)
        printf("%zu passes; no plan has fewer than %zu.\n", count, lower_bound);
    else if (count > 1)
        printf("%zu passes, the fewest possible.\n", count);
}

static void put_plan(const struct plan *plan)
{
    struct arena *arena = plan->request->arena;
    const struct evc_joint_passes *passes = &plan->passes;
    pmu_set chosen = chosen_pmus(arena, plan->request->processor);
    bool names_units = chosen.count != 1;
    struct evc_pass pass;
    table rows = {0};

    FOR_EACH (event, plan->set->events)
        names_units = names_units || event->pmu != chosen.items[0];
    for (size_t i = 0; i < passes->count; i++) {
        const char *label = arena_printf(arena, "pass %zu", i + 1);

        for (size_t unit = 0; next_part(plan, i, &unit, &pass); label = "")
            ADD_ROW(arena, rows, label, names_units ? pmu_name(pmu_of_part(plan, &pass)) : "",
                    part_text(plan, &pass));
    }
    put_table(stdout, 0, rows);
    put_plan_length(passes->count, passes->lower_bound);
}

bool check_perf_has(struct request *request, const struct evc_event *event, const char *text)
{
    return evc_format_perf(event, NULL, 0) ||
           refuse(request, EVC_INVALID, "Linux has no driver for %s, so perf cannot count %s",
                  pmu_name(event->pmu), text);
}

static bool check_perf_has_them(struct request *request, const struct event_set *set)
{
    FOR_EACH (event, set->events)
        if (!check_perf_has(request, event, set->origins.items[event - set->events.items].text))
            return false;
    return true;
}

bool run_plan(struct request *request)
{
    struct grouping grouping = {0};
    struct event_set set;
    struct plan plan = {.request = request, .set = &set};
    struct evc_error error;

    if (!read_groups(request, &grouping) || !choose_processor(request, grouping.texts))
        return false;
    if (asks_for_metrics(request, &grouping))
        return run_metric_plan(request, &grouping);
    if (!encode_set(request, &grouping, &set) ||
        (request->options->perf && !check_perf_has_them(request, &set)))
        return false;

    int status = plan_set(request, &set, &plan.passes, &error);
    if (status == EVC_OK && request->options->perf &&
        crowds_out_watchdog(request, perf_groups(&plan))) {
        leave_room_for_watchdog(request);
        status = plan_set(request, &set, &plan.passes, &error);
    }
    if (status < 0)
        return refuse_set(request, &set, &error);

    bool fallback = set_has_fallback(request, &set);

    if (request->options->json)
        json_plan(&plan, fallback);
    else if (request->options->perf)
        put_line(stdout, join(request->arena, perf_groups(&plan), ",", ","));
    else
        put_plan(&plan);
    return true;
}
