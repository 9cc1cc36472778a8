/* evq encode */
#include "evq.h"

void json_encoding(struct request *request, const struct evc_event *event)
{
    struct json *json = &request->json;

    json_string(json, "event", canonical_string(request->arena, event));
    json_words(json, event->code.word);
    json_bool(json, "exclude_user", event->exclude_user);
    json_bool(json, "exclude_kernel", event->exclude_kernel);
    json_bool(json, "exclude_hv", event->exclude_hv);
    json_count(json, "precise", event->code.precise);
    json_hex(json, "period", event->code.period);
    json_strings(json, "counters", counter_names(request->arena, event->pmu, event->counters));
    json_string(json, "perf", perf_string(request->arena, event));
}

void add_encoding_rows(struct arena *arena, table *rows, const struct evc_event *event)
{
    string_list excluded = {0};

    add_once(arena, &excluded, event->exclude_user ? "user" : "");
    add_once(arena, &excluded, event->exclude_kernel ? "kernel" : "");
    add_once(arena, &excluded, event->exclude_hv ? "hypervisor" : "");

    add_field_rows(arena, rows, event->pmu, event->code.word);
    if (excluded.count)
        ADD_ROW(arena, *rows, "excludes", join(arena, excluded, ", ", ", "));
    ADD_ROW(arena, *rows, "counters", counter_ranges(arena, event->pmu, event->counters));
    ADD_ROW(arena, *rows, "perf", perf_string(arena, event));
}

static void put_encoding(struct request *request, const struct evc_event *event)
{
    table rows = {0};

    if (request->options->json) {
        json_answer(&request->json, true);
        json_encoding(request, event);
        json_close(&request->json, '}');
        return;
    }
    put_text(stdout, STYLE_NAME, canonical_string(request->arena, event));
    putchar('\n');
    add_encoding_rows(request->arena, &rows, event);
    put_table(stdout, 2, rows);
}

/* A line with several events is answered by all of them, or by the first refusal. */
static bool encode_together(struct request *request)
{
    struct event_set set;

    if (!encode_set(request, &set))
        return false;
    begin_items(request, "events");
    for (size_t i = 0; i < set.count; i++)
        put_encoding(request, &set.events[i]);
    end_items(request);
    return true;
}

static bool encode_one(struct request *request, const struct evc_pmu *pmu, const char *text)
{
    struct evc_event event;
    struct evc_error error;

    if (encode_text(request, pmu, text, &event, &error) < 0)
        return refuse_text(request, text, &error);
    put_encoding(request, &event);
    return true;
}

bool run_encode(struct request *request)
{
    if (request->one_answer && request->args.count > 1)
        return encode_together(request);

    /* These events are no set, so the prefix of one says nothing about the others. */
    struct request bare = *request;
    const struct evc_pmu *pmu = NULL;
    bool ok = true;

    bare.args = (string_list){0};
    FOR_EACH (text, request->args)
        if (without_prefix(*text) == *text)
            PUSH(request->arena, bare.args, *text);
    if (bare.args.count || request->options->pmu) {
        pmu = choose_pmu(&bare);
        if (!pmu)
            return false;
    }
    FOR_EACH (text, request->args)
        ok &= encode_one(request, pmu, *text);
    return ok;
}
