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
    json_strings(json, "counters",
                 counter_names(request->arena, pmu, ~unit_of(request->processor, pmu).absent));
    json_count(json, "events", count_events(pmu));
    json_string(json, "perf", info.perf_name);
    json_string(json, "license", info.license);
    json_kind(json, pmu);
    end_answer(request, is_fallback(request, pmu));
}

static void add_pmu_row(struct request *request, table *rows, const struct evc_pmu *pmu)
{
    struct arena *arena = request->arena;
    struct evc_pmu_info info = pmu_info(pmu);
    size_t count = count_events(pmu);
    const char *names = join(arena, other_names(arena, pmu), ", ", ", ");
    string_list notes = {0};

    if (info.kind != EVC_KIND_CORE)
        PUSH(arena, notes, arena_printf(arena, "%s, for each %s", kind_name(pmu), scope_name(pmu)));
    if (*names)
        PUSH(arena, notes, arena_printf(arena, "also %s", names));
    is_fallback(request, pmu);
    ADD_ROW(arena, *rows, info.name,
            arena_printf(arena, "%4zu event%s", count, count == 1 ? "" : "s"),
            counter_ranges(arena, pmu, ~unit_of(request->processor, pmu).absent),
            notes.count ? arena_printf(arena, "%s (%s)", info.title, join(arena, notes, "; ", "; "))
                        : info.title);
}

/* People get the cores, and only such other units as no processor of theirs would lead to. */
static bool is_listed_first(const struct evc_pmu *const *pmus, const struct evc_pmu *pmu)
{
    struct evc_processor processor;

    return pmu_info(pmu).kind == EVC_KIND_CORE ||
           evc_processor_of_pmu(pmus, pmu, &processor, NULL) < 0 || !processor.core_count;
}

static bool list_all(struct request *request, pmu_set *listed, size_t *left_out)
{
    struct session *session = request->session;
    bool all = request->options->units || request->options->json;

    for (size_t i = 0; session->pmus && session->pmus[i]; i++) {
        if (!all && !is_listed_first(session->pmus, session->pmus[i])) {
            ++*left_out;
            continue;
        }
        load_pmu(session, session->pmus[i]);
        if (session->pmus)
            PUSH(request->arena, *listed, session->pmus[i]);
    }
    return session->pmus || refuse_unloaded(request);
}

static bool list_units(struct request *request, const char *name, pmu_set *listed)
{
    struct evc_unit_info unit;

    if (!take_processor(request, name))
        return false;
    for (size_t i = 0; evc_get_unit(request->processor, i, &unit); i++)
        PUSH(request->arena, *listed, unit.pmu);
    return true;
}

bool run_pmus(struct request *request)
{
    const char *name = request->args.count ? request->args.items[0] : request->options->pmu;
    pmu_set listed = {0};
    size_t left_out = 0;
    table rows = {0};

    if (name ? !list_units(request, name, &listed) : !list_all(request, &listed, &left_out))
        return false;
    begin_items(request, "pmus");
    FOR_EACH (pmu, listed) {
        if (request->options->json)
            json_pmu(request, *pmu);
        else
            add_pmu_row(request, &rows, *pmu);
    }
    end_items(request, request->processor && request->processor->fallback);
    put_table(stdout, 0, rows);
    if (left_out)
        printf(
            "\nTheir processors have %zu uncore and system unit%s: 'evq pmus PMU' lists one's, and "
            "--units all.\n",
            left_out, left_out == 1 ? "" : "s");
    return true;
}
