/* evq schedule */
#include "evq.h"

typedef VEC(struct evc_value) value_list;
typedef VEC(struct evc_share) share_list;

static value_list get_values(struct arena *arena, const struct evc_share *share, size_t index)
{
    value_list values = {.items = NEW_ARRAY(arena, struct evc_value, EVC_MAX_VALUES)};

    values.count =
        (size_t)evc_values(share->events, &share->setup, index, values.items, EVC_MAX_VALUES);
    return values;
}

static void json_placement(struct request *request, const struct evc_share *share, size_t index)
{
    struct json *json = &request->json;
    value_list values = get_values(request->arena, share, index);
    struct evc_placement placement;

    evc_get_placement(share->events, &share->setup, index, &placement);
    json_open(json, NULL, '{');
    json_string(json, "event", canonical_string(request->arena, &share->events[index]));
    json_string(json, "counter", counter_name(share->pmu, placement.counter));
    if (placement.pair)
        json_string(json, "paired_with", counter_name(share->pmu, placement.counter + 1));
    json_words(json, placement.code.word);
    json_hex(json, "start", placement.start);
    json_open(json, "values", '{');
    FOR_EACH (value, values)
        json_hex(json, value->name, value->value);
    json_close(json, '}');
    json_string(json, "pmu", pmu_name(share->pmu));
    json_close(json, '}');
}

static void json_schedule(struct request *request, const struct event_set *set, share_list shares)
{
    struct json *json = &request->json;

    json_answer(json, true);
    json_open(json, "events", '[');
    for (size_t position = 0; position < set->events.count; position++)
        FOR_EACH (share, shares)
            for (size_t i = 0; i < share->setup.count; i++)
                if (share->positions[i] == position)
                    json_placement(request, share, i);
    json_close(json, ']');
    json_open(json, "registers", '[');
    FOR_EACH (share, shares)
        json_registers(request, share->events, &share->setup);
    json_close(json, ']');
    end_answer(request, set_has_fallback(request, set));
}

static void add_placement_row(struct arena *arena, table *rows, const char *text,
                              const struct evc_share *share, size_t index)
{
    value_list values = get_values(arena, share, index);
    struct evc_placement placement;
    string_list notes = {0};

    evc_get_placement(share->events, &share->setup, index, &placement);

    const char *counter = counter_name(share->pmu, placement.counter);

    if (placement.pair)
        counter =
            arena_printf(arena, "%s+%s", counter, counter_name(share->pmu, placement.counter + 1));
    if (share->setup.alternative[index])
        PUSH(arena, notes,
             arena_printf(arena, "alternative of %s", hex(arena, share->events[index].config)));
    FOR_EACH (value, values)
        PUSH(arena, notes, arena_printf(arena, "%s=%s", value->name, number(arena, value->value)));
    ADD_ROW(arena, *rows, text, counter, words_text(arena, placement.code.word),
            join(arena, notes, ", ", ", "));
}

static void put_share(struct arena *arena, const struct event_set *set,
                      const struct evc_share *share)
{
    table rows = {0};

    for (size_t i = 0; i < share->setup.count; i++)
        add_placement_row(arena, &rows, set->origins.items[share->positions[i]].text, share, i);
    put_table(stdout, 0, rows);
    put_registers(arena, share->events, &share->setup);
}

static bool takes_all(const struct evc_processor *processor, string_list texts)
{
    struct evc_event event;

    FOR_EACH (text, texts)
        if (evc_encode_on(processor, *text, &event, 1, NULL) < 0)
            return false;
    return true;
}

/* Keeps to one type of core, if it alone has all of the events. */
static void narrow_if_clear(struct request *request, pmu_set cores, string_list texts)
{
    struct evc_processor *only = NULL;
    size_t count = 0;

    FOR_EACH (core, cores) {
        struct evc_processor *processor = narrowed(request, *core);

        if (takes_all(processor, texts)) {
            only = processor;
            count++;
        }
    }
    if (count == 1)
        request->processor = only;
}

static bool ask_which_core(struct request *request, pmu_set cores)
{
    string_list names = {0};

    FOR_EACH (core, cores)
        PUSH(request->arena, names, pmu_name(*core));
    open_refusal(
        request, EVC_INVALID,
        arena_printf(request->arena,
                     "each type of core has its own counters; say which with -p or a pmu:: "
                     "prefix: %s",
                     join(request->arena, names, ", ", " or ")));
    if (request->options->json)
        json_strings(&request->json, "choices", names);
    return close_refusal(request);
}

static size_t count_units(struct arena *arena, const struct event_set *set)
{
    string_list names = {0};

    FOR_EACH (event, set->events)
        add_once(arena, &names, pmu_name(event->pmu));
    return names.count;
}

static bool schedule_set(struct request *request, const struct event_set *set, bool is_hybrid)
{
    share_list shares = {.count = count_units(request->arena, set)};
    struct evc_error error;

    shares.items = NEW_ARRAY(request->arena, struct evc_share, shares.count);
    if (evc_schedule_on(request->processor, set->events.items, set->events.count, shares.items,
                        shares.count, &error) < 0)
        return refuse_set(request, set, &error);
    if (request->options->json) {
        json_schedule(request, set, shares);
        return true;
    }
    FOR_EACH (share, shares) {
        is_fallback(request, share->pmu);
        if (shares.count > 1 || is_hybrid || !unit_of(request->processor, share->pmu).chosen)
            printf("%sOn %s:\n", share > shares.items ? "\n" : "", pmu_name(share->pmu));
        put_share(request->arena, set, share);
    }
    return true;
}

bool run_schedule(struct request *request)
{
    struct grouping grouping = {0};
    struct event_set set;

    if (!read_groups(request, &grouping) || !choose_processor(request, grouping.texts))
        return false;

    pmu_set cores = chosen_pmus(request->arena, request->processor);

    if (cores.count > 1)
        narrow_if_clear(request, cores, grouping.texts);
    if (!encode_set(request, &grouping, &set))
        return false;
    if (set.events.count > grouping.texts.count)
        return ask_which_core(request, cores);
    return schedule_set(request, &set, cores.count > 1);
}
