/* evq plan */
#include "evq.h"

int plan_set(struct arena *arena, const struct event_set *set, struct evc_passes *passes,
             struct evc_error *error)
{
    size_t size = evc_plan_space(set->count);

    return evc_plan(set->pmu, set->events, set->count, set->reserved, arena_alloc(arena, size, 1),
                    size, passes, error);
}

/* The strings as given, then the companions. */
static string_list pass_strings(const struct request *request, const struct evc_pass *pass)
{
    string_list strings = {0};

    for (size_t i = 0; i < pass->count; i++)
        PUSH(request->arena, strings, request->args.items[pass->events[i]]);
    for (size_t i = 0; i < pass->companion_count; i++)
        PUSH(request->arena, strings, canonical_string(request->arena, &pass->companions[i]));
    return strings;
}

static const char *perf_group(struct arena *arena, const struct event_set *set,
                              const struct evc_pass *pass)
{
    string_list leaders = {0};
    string_list others = {0};

    for (size_t i = 0; i < pass->companion_count; i++)
        PUSH(arena, leaders, perf_string(arena, &pass->companions[i]));
    for (size_t i = 0; i < pass->count; i++) {
        const struct evc_event *event = &set->events[pass->events[i]];
        string_list *list = event->companion ? &leaders : &others;

        PUSH(arena, *list, perf_string(arena, event));
    }
    FOR_EACH (other, others)
        PUSH(arena, leaders, *other);
    return arena_printf(arena, "{%s}", join(arena, leaders, ",", ","));
}

static string_list perf_groups(struct arena *arena, const struct event_set *set,
                               const struct evc_passes *passes)
{
    string_list groups = {0};
    struct evc_pass pass;

    for (size_t i = 0; evc_get_pass(passes, i, &pass); i++)
        PUSH(arena, groups, perf_group(arena, set, &pass));
    return groups;
}

static void json_plan(struct request *request, const struct event_set *set,
                      const struct evc_passes *passes)
{
    struct json *json = &request->json;
    struct evc_pass pass;

    json_answer(json, true);
    json_open(json, "passes", '[');
    for (size_t i = 0; evc_get_pass(passes, i, &pass); i++)
        json_strings(json, NULL, pass_strings(request, &pass));
    json_close(json, ']');
    json_bool(json, "optimal", passes->count == passes->lower_bound);
    json_count(json, "lower_bound", passes->lower_bound);
    if (request->options->perf)
        json_strings(json, "perf", perf_groups(request->arena, set, passes));
    json_close(json, '}');
}

static void put_plan(const struct request *request, const struct evc_passes *passes)
{
    struct arena *arena = request->arena;
    struct evc_pass pass;
    table rows = {0};

    for (size_t i = 0; evc_get_pass(passes, i, &pass); i++) {
        string_list strings = pass_strings(request, &pass);

        for (size_t j = pass.count; j < strings.count; j++)
            strings.items[j] = arena_printf(arena, "%s (companion)", strings.items[j]);
        ADD_ROW(arena, rows, arena_printf(arena, "pass %zu", i + 1),
                join(arena, strings, " ", " "));
    }
    put_table(stdout, 0, rows);
    if (passes->count > passes->lower_bound)
        printf("%zu passes; no plan has fewer than %zu.\n", passes->count, passes->lower_bound);
    else if (passes->count > 1)
        printf("%zu passes, the fewest possible.\n", passes->count);
}

bool run_plan(struct request *request)
{
    struct arena *arena = request->arena;
    struct event_set set;
    struct evc_passes passes;
    struct evc_error error;

    if (!encode_set(request, &set))
        return false;
    if (plan_set(arena, &set, &passes, &error) < 0)
        return refuse_set(request, &set, &error);

    if (request->options->json)
        json_plan(request, &set, &passes);
    else if (request->options->perf)
        put_line(stdout, join(arena, perf_groups(arena, &set, &passes), ",", ","));
    else
        put_plan(request, &passes);
    return true;
}
