/* Says why a set of events does not fit. */
#include <string.h>

#include "evq.h"

/* The culprits of a refusal are all of one unit. */
static const struct evc_event *culprit(const struct event_set *set, const struct evc_error *error,
                                       size_t index)
{
    return &set->events.items[error->culprits[index]];
}

static const char *field_name(struct arena *arena, const struct evc_clash *clash)
{
    return arena_printf(arena, "%s.%s", clash->reg, clash->field);
}

static void json_culprits(struct request *request, const struct event_set *set,
                          const struct evc_error *error)
{
    struct json *json = &request->json;
    const struct evc_pmu *pmu = culprit(set, error, 0)->pmu;
    string_list counters = counter_names(request->arena, pmu, error->counters);
    string_list resources = {0};

    json_open(json, "culprits", '[');
    for (size_t i = 0; i < error->culprit_count; i++)
        json_count(json, NULL, set->origins.items[error->culprits[i]].position);
    json_close(json, ']');

    json_open(json, "clashes", '[');
    for (size_t i = 0; i < error->clash_count; i++) {
        const struct evc_clash *clash = &error->clashes[i];
        const char *field = field_name(request->arena, clash);

        add_once(request->arena, &resources, field);
        json_open(json, NULL, '{');
        json_count(json, "event", set->origins.items[clash->event].position);
        json_string(json, "field", field);
        json_hex(json, "address", clash->address);
        json_hex(json, "value", clash->value);
        json_bool(json, "avoidable", clash->avoidable);
        json_string(json, "rule", clash->rule);
        json_string(json, "doc", clash->doc);
        json_close(json, '}');
    }
    json_close(json, ']');

    FOR_EACH (counter, counters)
        PUSH(request->arena, resources, *counter);
    json_strings(json, "resources", resources);
    json_string(json, "pmu", pmu_name(pmu));
}

static const char *sentence(struct arena *arena, const char *text)
{
    return !*text || strchr(".!?", text[strlen(text) - 1]) ? text
                                                           : arena_printf(arena, "%s.", text);
}

static bool culprits_differ_in_counters(const struct event_set *set, const struct evc_error *error)
{
    for (size_t i = 1; i < error->culprit_count; i++)
        if (culprit(set, error, i)->counters != culprit(set, error, 0)->counters)
            return true;
    return false;
}

static bool takes_pair(const struct evc_event *event)
{
    struct evc_placement placement = {0};
    struct evc_setup setup;

    if (evc_schedule(event->pmu, event, 1, 0, &setup, NULL) == EVC_OK)
        evc_get_placement(event, &setup, 0, &placement);
    return placement.pair;
}

static const char *reach_text(struct request *request, const struct evc_event *event)
{
    return arena_printf(request->arena, "can use %s%s",
                        counter_ranges(request->arena, event->pmu, usable_counters(request, event)),
                        takes_pair(event) ? ", and takes the next counter too" : "");
}

/* What each culprit wants, and the rules' own words for why. */
static void put_demands(struct request *request, const struct event_set *set,
                        const struct evc_error *error)
{
    struct arena *arena = request->arena;
    bool with_counters =
        error->counters && (error->culprit_count == 1 || culprits_differ_in_counters(set, error));
    string_list reasons = {0};
    table rows = {0};

    for (size_t i = 0; i < error->clash_count; i++) {
        const struct evc_clash *clash = &error->clashes[i];

        ADD_ROW(arena, rows, own_text(arena, set, clash->event),
                arena_printf(arena, "needs %s = %s", field_name(arena, clash),
                             number(arena, clash->value)),
                clash->address ? arena_printf(arena, "at %s", hex(arena, clash->address)) : "",
                clash->avoidable ? "(one of its choices)" : "");
        add_once(arena, &reasons, sentence(arena, clash->doc));
    }
    for (size_t i = 0; with_counters && i < error->culprit_count; i++)
        ADD_ROW(arena, rows, own_text(arena, set, error->culprits[i]),
                reach_text(request, culprit(set, error, i)));
    put_table(stderr, 2, rows);
    FOR_EACH (reason, reasons)
        put_remark(*reason);
}

static void put_contest(struct arena *arena, const struct event_set *set,
                        const struct evc_error *error, struct evc_unit_info unit)
{
    uint64_t contested = error->counters & ~unit.reserved;
    size_t exist = counter_names(arena, unit.pmu, contested).count;
    size_t needed = 0;
    const char *shortage = "";

    for (size_t i = 0; i < error->culprit_count; i++)
        needed += takes_pair(culprit(set, error, i)) ? 2 : 1;
    if (!error->clash_count && needed > exist)
        shortage = arena_printf(arena, ": %zu counters are needed and %zu %s", needed, exist,
                                error->counters & unit.reserved & ~unit.absent
                                    ? (exist == 1 ? "is free" : "are free")
                                    : (exist == 1 ? "exists" : "exist"));
    if (contested && error->culprit_count > 1)
        put_remark(arena_printf(arena, "They compete for %s%s.",
                                counter_ranges(arena, unit.pmu, contested), shortage));
}

static void put_conflict(struct request *request, const struct event_set *set,
                         const struct evc_error *error)
{
    struct arena *arena = request->arena;
    struct evc_unit_info unit = unit_of(request->processor, culprit(set, error, 0)->pmu);
    string_list culprits = {0};
    uint64_t wanted = error->counters;

    for (size_t i = 0; i < error->culprit_count; i++) {
        PUSH(arena, culprits, own_text(arena, set, error->culprits[i]));
        wanted |= culprit(set, error, i)->counters;
    }
    open_refusal(request, error->status,
                 arena_printf(arena, "%s cannot be counted%s", join(arena, culprits, ", ", " and "),
                              culprits.count > 1 ? " together" : ""));
    put_demands(request, set, error);
    put_contest(arena, set, error, unit);
    if (wanted & unit.absent)
        put_remark(arena_printf(arena, "This machine lacks %s.",
                                counter_ranges(arena, unit.pmu, wanted & unit.absent)));
    if (wanted & unit.reserved & ~unit.absent)
        put_remark(
            arena_printf(arena, "--reserve takes %s.",
                         counter_ranges(arena, unit.pmu, wanted & unit.reserved & ~unit.absent)));
}

static void put_way_out(struct request *request, const struct event_set *set,
                        enum evc_status status)
{
    struct evc_joint_passes passes;

    if (plan_set(request, set, &passes, NULL) < 0)
        return;
    if (passes.count > 1)
        put_remark(arena_printf(request->arena, "'evq plan' splits these events into %zu passes.",
                                passes.count));
    else if (status == EVC_COMPANION)
        put_remark("'evq plan' adds what is missing.");
}

bool refuse_set(struct request *request, const struct event_set *set, const struct evc_error *error)
{
    bool has_culprits = error->culprit_count > 0;

    if (!request->options->json && error->status == EVC_CONFLICT && has_culprits)
        put_conflict(request, set, error);
    else
        open_refusal(request, error->status, error->message);

    if (has_culprits && request->options->json)
        json_culprits(request, set, error);
    else if (has_culprits)
        put_way_out(request, set, error->status);
    return close_refusal(request);
}
