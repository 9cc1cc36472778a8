/* evq pmus */
#include "evq.h"

static string_list other_names(struct arena *arena, const struct evc_pmu *pmu)
{
    string_list names = {0};

    for (size_t i = 1; evc_get_pmu_name(pmu, i); i++)
        PUSH(arena, names, evc_get_pmu_name(pmu, i));
    return names;
}

/* Each mask names a thing to count, and so does each event that has none. */
static size_t count_events(const struct evc_pmu *pmu)
{
    struct evc_name_info event;
    size_t count = 0;

    for (size_t i = 0; evc_get_event(pmu, i, &event); i++)
        count += event.mask_count ? event.mask_count : 1;
    return count;
}

static void json_pmu(struct request *request, const struct evc_pmu *pmu)
{
    struct json *json = &request->json;
    struct evc_pmu_info info = pmu_info(pmu);

    json_open(json, NULL, '{');
    json_string(json, "pmu", info.name);
    json_strings(json, "names", other_names(request->arena, pmu));
    json_string(json, "title", info.title);
    json_strings(json, "counters", counter_names(request->arena, pmu, UINT64_MAX));
    json_count(json, "events", count_events(pmu));
    json_string(json, "perf", info.perf_name);
    json_string(json, "license", info.license);
    json_close(json, '}');
}

static void add_pmu_row(struct arena *arena, table *rows, const struct evc_pmu *pmu)
{
    struct evc_pmu_info info = pmu_info(pmu);
    size_t count = count_events(pmu);
    const char *names = join(arena, other_names(arena, pmu), ", ", ", ");

    ADD_ROW(arena, *rows, info.name,
            arena_printf(arena, "%4zu event%s", count, count == 1 ? "" : "s"),
            counter_ranges(arena, pmu, UINT64_MAX),
            *names ? arena_printf(arena, "%s (also %s)", info.title, names) : info.title);
}

bool run_pmus(struct request *request)
{
    table rows = {0};

    begin_items(request, "pmus");
    for (const struct evc_pmu *const *pmu = request->pmus; *pmu; pmu++) {
        if (request->options->json)
            json_pmu(request, *pmu);
        else
            add_pmu_row(request->arena, &rows, *pmu);
    }
    end_items(request);
    put_table(stdout, 0, rows);
    return true;
}
