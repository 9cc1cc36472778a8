/* evq encode */
#include "evq.h"

/* A list for `perf -e`, if Linux has the unit under several names. */
static const char *perf_list(struct request *request, const struct evc_event *event)
{
    string_list sources = perf_sources(request, event->pmu);

    FOR_EACH (source, sources)
        *source = perf_string(request->arena, event, *source);
    return join(request->arena, sources, ",", ",");
}

void json_encoding(struct request *request, const struct evc_event *event)
{
    struct json *json = &request->json;
    const char *scale;
    const char *unit;

    json_string(json, "event", canonical_string(request->arena, event));
    json_words(json, event->code.word);
    json_bool(json, "exclude_user", event->exclude_user);
    json_bool(json, "exclude_kernel", event->exclude_kernel);
    json_bool(json, "exclude_hv", event->exclude_hv);
    json_bool(json, "exclude_host", event->exclude_host);
    json_bool(json, "exclude_guest", event->exclude_guest);
    json_count(json, "precise", event->code.precise);
    json_hex(json, "period", event->code.period);
    json_strings(json, "counters",
                 counter_names(request->arena, event->pmu, usable_counters(request, event)));
    json_string(json, "perf", perf_list(request, event));
    evc_get_measure(event, &scale, &unit);
    json_measure(json, scale, unit);
}

void add_encoding_rows(struct request *request, table *rows, const struct evc_event *event)
{
    struct arena *arena = request->arena;
    struct evc_pmu_info info = pmu_info(event->pmu);
    const char *perf = perf_list(request, event);
    string_list excluded = {0};
    const char *scale;
    const char *unit;

    add_once(arena, &excluded, event->exclude_user ? "user" : "");
    add_once(arena, &excluded, event->exclude_kernel ? "kernel" : "");
    add_once(arena, &excluded, event->exclude_hv ? "hypervisor" : "");
    add_once(arena, &excluded, event->exclude_host ? "host" : "");
    add_once(arena, &excluded, event->exclude_guest ? "guests" : "");
    evc_get_measure(event, &scale, &unit);

    add_field_rows(arena, rows, event->pmu, event->code.word);
    if (excluded.count)
        ADD_ROW(arena, *rows, "excludes", join(arena, excluded, ", ", ", "));
    if (*scale || *unit)
        ADD_ROW(arena, *rows, "a count is",
                arena_printf(arena, "%s%s%s", *scale ? scale : "1", *unit ? " " : "", unit));
    if (info.kind != EVC_KIND_CORE || info.scope != EVC_SCOPE_THREAD)
        ADD_ROW(arena, *rows, "counted",
                arena_printf(arena, "by the %s, for each %s", kind_name(event->pmu),
                             scope_name(event->pmu)));
    ADD_ROW(arena, *rows, "counters",
            counter_ranges(arena, event->pmu, usable_counters(request, event)));
    ADD_ROW(arena, *rows, "perf", *perf ? perf : "none: Linux has no driver for this unit");
}

static void put_encoding(struct request *request, const struct evc_event *event)
{
    bool fallback = is_fallback(request, event->pmu);
    table rows = {0};

    if (request->options->json) {
        json_answer(&request->json, true);
        json_encoding(request, event);
        json_string(&request->json, "pmu", pmu_name(event->pmu));
        json_kind(&request->json, event->pmu);
        end_answer(request, fallback);
        return;
    }
    put_text(stdout, STYLE_NAME, canonical_string(request->arena, event));
    putchar('\n');
    add_encoding_rows(request, &rows, event);
    put_table(stdout, 2, rows);
}

/* Answers with all of the events, or with the first refusal. */
static bool encode_together(struct request *request, string_list texts)
{
    event_list events = {0};
    bool fallback = false;

    if (!choose_processor(request, texts))
        return false;
    FOR_EACH (text, texts)
        if (!encode_text(request, *text, &events))
            return false;
    FOR_EACH (event, events)
        fallback |= is_fallback(request, event->pmu);
    if (events.count > 1)
        begin_items(request, "events");
    FOR_EACH (event, events)
        put_encoding(request, event);
    if (events.count > 1)
        end_items(request, fallback);
    return true;
}

bool run_encode(struct request *request)
{
    struct grouping grouping = {0};
    bool ok = true;

    if (!read_groups(request, &grouping))
        return false;
    if (request->one_answer)
        return encode_together(request, grouping.texts);
    if (request->options->pmu && !choose_processor(request, (string_list){0}))
        return false;

    /* These events are no set, so the prefix of one says nothing about the others. */
    FOR_EACH (text, grouping.texts)
        ok &= encode_together(request, (string_list){.items = text, .count = 1});
    return ok;
}
