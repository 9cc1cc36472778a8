/* evq plan, where the list has metrics */
#include "metrics.h"

struct metric_plan {
    struct request *request;
    metric_list metrics;
    struct evc_constants constants;
    struct event_set set;
    struct evc_metric_plan passes;
};

/* What one unit counts in one pass. */
struct part {
    const struct evc_count *items;
    size_t count;
};

int plan_question(struct arena *arena, const struct evc_processor *processor,
                  const struct evc_question *question, struct evc_metric_plan *plan,
                  struct evc_error *error)
{
    size_t size = evc_metric_plan_space(processor, question);

    return evc_plan_metrics(processor, question, arena_alloc(arena, size, 1), size, plan, error);
}

bool asks_for_metrics(struct request *request, const struct grouping *grouping)
{
    FOR_EACH (text, grouping->texts)
        if (means_metric(request, *text))
            return true;
    return false;
}

static bool read_word(struct metric_plan *plan, const char *word, bool alone,
                      struct grouping *events)
{
    struct request *request = plan->request;
    enum evc_constant constant = constant_set_by(word);
    double value = 0;

    if (constant == EVC_CONSTANTS && !means_metric(request, word)) {
        PUSH(request->arena, events->texts, word);
        return true;
    }
    if (!alone)
        return refuse(request, EVC_INVALID, "braces hold only events, and '%s' is none", word);
    if (constant == EVC_CONSTANTS)
        return add_metrics(request, word, &plan->metrics);
    if (!read_amount(request, word, &value))
        return false;
    evc_set_constant(&plan->constants, constant, value);
    return true;
}

static bool read_question(struct metric_plan *plan, const struct grouping *grouping)
{
    struct grouping events = {.beside_metrics = true};
    const char *const *word = grouping->texts.items;

    FOR_EACH (size, grouping->sizes) {
        size_t before = events.texts.count;

        for (size_t i = 0; i < *size; i++)
            if (!read_word(plan, *word++, *size == 1, &events))
                return false;
        if (events.texts.count > before)
            PUSH(plan->request->arena, events.sizes, *size);
    }
    return encode_set(plan->request, &events, &plan->set);
}

/* Start with an empty part at the first count. */
static bool next_part(const struct metric_plan *plan, size_t pass, struct part *part)
{
    const struct evc_count *end = plan->passes.counts + plan->passes.count;
    const struct evc_count *first = part->items + part->count;
    const struct evc_count *after = first;

    while (after < end && after->pass == pass && after->event.pmu == first->event.pmu)
        after++;
    *part = (struct part){first, (size_t)(after - first)};
    return part->count > 0;
}

static void add_strings(struct arena *arena, struct part part, string_list *strings)
{
    FOR_EACH (count, part)
        PUSH(arena, *strings, canonical_string(arena, &count->event));
}

static void add_groups_of_part(struct request *request, struct part part, string_list *groups)
{
    const struct evc_event *events[EVC_MAX_COUNTERS];

    for (size_t i = 0; i < part.count; i++)
        events[i] = &part.items[i].event;
    add_perf_groups(request, NULL, events, part.count, groups);
}

/* perf prints no elapsed time under -x and -j, unless it is asked to count that. */
static void add_duration(const struct metric_plan *plan, string_list *groups)
{
    FOR_EACH (metric, plan->metrics)
        if (evc_metric_constants(plan->request->processor, metric, &plan->constants) >>
                EVC_SECONDS &
            1)
            add_once(plan->request->arena, groups, "duration_time");
}

static string_list metrics_in(const struct metric_plan *plan, uint32_t pass)
{
    struct arena *arena = plan->request->arena;
    string_list names = {0};

    FOR_EACH (metric, plan->metrics)
        if (plan->passes.pass_of_metric[metric - plan->metrics.items] == pass)
            PUSH(arena, names, metric_label(arena, plan->metrics, metric));
    return names;
}

static void json_metric_plan(const struct metric_plan *plan, bool fallback)
{
    struct request *request = plan->request;
    struct json *json = &request->json;
    struct part part = {plan->passes.counts, 0};
    string_list perf = {0};

    json_answer(json, true);
    json_open(json, "passes", '[');
    for (size_t pass = 0; pass < plan->passes.pass_count; pass++) {
        string_list strings = {0};
        string_list groups = {0};

        while (next_part(plan, pass, &part)) {
            add_strings(request->arena, part, &strings);
            if (request->options->perf)
                add_groups_of_part(request, part, &groups);
        }
        json_strings(json, NULL, strings);
        add_duration(plan, &groups);
        PUSH(request->arena, perf, join(request->arena, groups, ",", ","));
    }
    json_close(json, ']');
    json_open(json, "metrics", '[');
    for (uint32_t pass = 0; pass < plan->passes.pass_count; pass++)
        json_strings(json, NULL, metrics_in(plan, pass));
    json_close(json, ']');
    json_strings(json, "split", metrics_in(plan, EVC_SPLIT));
    json_bool(json, "optimal", plan->passes.pass_count == plan->passes.lower_bound);
    json_count(json, "lower_bound", plan->passes.lower_bound);
    if (request->options->perf)
        json_strings(json, "perf", perf);
    end_answer(request, fallback);
}

static void put_metric_plan(const struct metric_plan *plan)
{
    struct arena *arena = plan->request->arena;
    struct part part = {plan->passes.counts, 0};
    string_list split = metrics_in(plan, EVC_SPLIT);
    table rows = {0};

    for (uint32_t pass = 0; pass < plan->passes.pass_count; pass++) {
        const char *label = arena_printf(arena, "pass %u", pass + 1);
        string_list answered = metrics_in(plan, pass);

        for (; next_part(plan, pass, &part); label = "") {
            string_list strings = {0};

            add_strings(arena, part, &strings);
            FOR_EACH (string, strings)
                *string = without_prefix(*string);
            ADD_ROW(arena, rows, label, pmu_name(part.items->event.pmu),
                    join(arena, strings, " ", " "));
        }
        if (answered.count)
            ADD_ROW(arena, rows, "", "gives", join(arena, answered, " ", " "));
    }
    put_table(stdout, 0, rows);
    if (split.count)
        put_line(stdout, arena_printf(arena, "Split, since they fit in no one pass: %s",
                                      join(arena, split, " ", " ")));
    put_plan_length(plan->passes.pass_count, plan->passes.lower_bound);
}

static string_list perf_groups(const struct metric_plan *plan)
{
    struct part part = {plan->passes.counts, 0};
    string_list groups = {0};

    for (size_t pass = 0; pass < plan->passes.pass_count; pass++)
        while (next_part(plan, pass, &part))
            add_groups_of_part(plan->request, part, &groups);
    return groups;
}

static void put_metric_perf_line(const struct metric_plan *plan)
{
    string_list groups = perf_groups(plan);

    add_duration(plan, &groups);
    put_line(stdout, join(plan->request->arena, groups, ",", ","));
}

bool run_metric_plan(struct request *request, const struct grouping *grouping)
{
    struct metric_plan plan = {.request = request, .constants = known_constants(request)};
    struct evc_error error;

    if (!read_question(&plan, grouping))
        return false;

    struct evc_question question = {plan.metrics.items,
                                    plan.metrics.count,
                                    &plan.constants,
                                    plan.set.events.items,
                                    plan.set.sizes.items,
                                    plan.set.sizes.count,
                                    {0}};

    int status = plan_question(request->arena, request->processor, &question, &plan.passes, &error);
    if (status >= 0 && request->options->perf && crowds_out_watchdog(request, perf_groups(&plan))) {
        leave_room_for_watchdog(request);
        status = plan_question(request->arena, request->processor, &question, &plan.passes, &error);
    }
    if (status < 0)
        return error.culprit_count ? refuse_set(request, &plan.set, &error)
                                   : refuse_text(request, NULL, &error);
    for (size_t i = 0; request->options->perf && i < plan.passes.count; i++) {
        const struct evc_event *event = &plan.passes.counts[i].event;

        if (!check_perf_has(request, event, canonical_string(request->arena, event)))
            return false;
    }

    bool fallback =
        metrics_have_fallback(request, plan.metrics) || set_has_fallback(request, &plan.set);

    if (request->options->json)
        json_metric_plan(&plan, fallback);
    else if (request->options->perf)
        put_metric_perf_line(&plan);
    else
        put_metric_plan(&plan);
    return true;
}
