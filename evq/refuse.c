/* Refusals: on standard error for people, and as the answer in JSON. */
#include <string.h>

#include "evq.h"

enum {
    LINE_WIDTH = 80
};

static void open_refusal(struct request *request, enum evc_status status, const char *message)
{
    if (request->options->json) {
        json_answer(&request->json, false);
        json_string(&request->json, "error", evc_status_name(status));
        json_string(&request->json, "message", message);
    } else {
        fflush(stdout);
        put_text(stderr, STYLE_ERROR, "evq:");
        putc(' ', stderr);
        put_line(stderr, message);
    }
}

static bool close_refusal(struct request *request)
{
    if (request->options->json)
        json_close(&request->json, '}');
    return false;
}

static void put_remark(const char *text)
{
    fputs("  ", stderr);
    put_line(stderr, text);
}

bool refuse(struct request *request, enum evc_status status, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    open_refusal(request, status, arena_vprintf(request->arena, format, args));
    va_end(args);
    return close_refusal(request);
}

static void put_caret(struct arena *arena, const char *text, size_t offset, size_t length)
{
    size_t width = text_width(text + offset, length);
    char *marks = memset(arena_alloc(arena, width + 2, 1), '~', width);

    marks[0] = '^';
    put_remark(text);
    fprintf(stderr, "  %*s", (int)text_width(text, offset), "");
    put_text(stderr, STYLE_CARET, marks);
    putc('\n', stderr);
}

bool refuse_text(struct request *request, const char *text, const struct evc_error *error)
{
    bool has_part = text && error->length && error->offset <= strlen(text);

    open_refusal(request, error->status, error->message);
    if (request->options->json) {
        if (text)
            json_string(&request->json, "input", text);
        if (has_part) {
            json_count(&request->json, "offset", error->offset);
            json_count(&request->json, "length", error->length);
        }
    } else if (has_part) {
        put_caret(request->arena, text, error->offset, error->length);
    } else if (text && !strstr(error->message, text)) {
        put_remark(text);
    }
    return close_refusal(request);
}

static void put_choices(string_list names)
{
    size_t column = (size_t)fprintf(stderr, "  The PMUs are:");

    FOR_EACH (name, names) {
        if (column + 1 + strlen(*name) > LINE_WIDTH)
            column = (size_t)fprintf(stderr, "\n   ") - 1;
        column += (size_t)fprintf(stderr, " %s", *name);
    }
    putc('\n', stderr);
}

bool refuse_pmu(struct request *request, const char *message)
{
    string_list names = {0};

    for (const struct evc_pmu *const *pmu = request->pmus; *pmu; pmu++)
        PUSH(request->arena, names, evc_get_pmu_name(*pmu, 0));
    open_refusal(request, EVC_UNKNOWN, message);
    if (request->options->json)
        json_strings(&request->json, "choices", names);
    else
        put_choices(names);
    return close_refusal(request);
}

static const char *field_name(struct arena *arena, const struct evc_clash *clash)
{
    return arena_printf(arena, "%s.%s", clash->reg, clash->field);
}

static void json_culprits(struct request *request, const struct event_set *set,
                          const struct evc_error *error)
{
    struct json *json = &request->json;
    string_list counters = counter_names(request->arena, set->pmu, error->counters);
    string_list resources = {0};

    json_open(json, "culprits", '[');
    for (size_t i = 0; i < error->culprit_count; i++)
        json_count(json, NULL, error->culprits[i]);
    json_close(json, ']');

    json_open(json, "clashes", '[');
    for (size_t i = 0; i < error->clash_count; i++) {
        const struct evc_clash *clash = &error->clashes[i];
        const char *field = field_name(request->arena, clash);

        add_once(request->arena, &resources, field);
        json_open(json, NULL, '{');
        json_count(json, "event", clash->event);
        json_string(json, "field", field);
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
}

static const char *sentence(struct arena *arena, const char *text)
{
    return !*text || strchr(".!?", text[strlen(text) - 1]) ? text
                                                           : arena_printf(arena, "%s.", text);
}

static bool culprits_differ_in_counters(const struct event_set *set, const struct evc_error *error)
{
    for (size_t i = 1; i < error->culprit_count; i++)
        if (set->events[error->culprits[i]].counters != set->events[error->culprits[0]].counters)
            return true;
    return false;
}

static const char *usable_counters(struct arena *arena, const struct evc_event *event)
{
    struct evc_placement placement = {0};
    struct evc_setup setup;

    if (evc_schedule(event->pmu, event, 1, 0, &setup, NULL) == EVC_OK)
        evc_get_placement(event, &setup, 0, &placement);
    return arena_printf(arena, "can use %s%s", counter_ranges(arena, event->pmu, event->counters),
                        placement.pair ? ", and takes the next counter too" : "");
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

        ADD_ROW(arena, rows, request->args.items[clash->event],
                arena_printf(arena, "needs %s = %s", field_name(arena, clash),
                             number(arena, clash->value)),
                clash->avoidable ? "(one of its choices)" : "");
        add_once(arena, &reasons, sentence(arena, clash->doc));
    }
    for (size_t i = 0; with_counters && i < error->culprit_count; i++) {
        size_t culprit = error->culprits[i];

        ADD_ROW(arena, rows, request->args.items[culprit],
                usable_counters(arena, &set->events[culprit]));
    }
    put_table(stderr, 2, rows);
    FOR_EACH (reason, reasons)
        put_remark(*reason);
}

static void put_conflict(struct request *request, const struct event_set *set,
                         const struct evc_error *error)
{
    struct arena *arena = request->arena;
    string_list culprits = {0};
    uint64_t withheld = error->counters & set->reserved;

    for (size_t i = 0; i < error->culprit_count; i++) {
        PUSH(arena, culprits, request->args.items[error->culprits[i]]);
        withheld |= set->events[error->culprits[i]].counters & set->reserved;
    }
    open_refusal(request, error->status,
                 arena_printf(arena, "%s cannot be counted%s", join(arena, culprits, ", ", " and "),
                              culprits.count > 1 ? " together" : ""));
    put_demands(request, set, error);
    if (error->counters & ~set->reserved && culprits.count > 1)
        put_remark(arena_printf(arena, "They compete for %s.",
                                counter_ranges(arena, set->pmu, error->counters & ~set->reserved)));
    if (withheld)
        put_remark(
            arena_printf(arena, "--reserve takes %s.", counter_ranges(arena, set->pmu, withheld)));
}

static void put_way_out(struct arena *arena, const struct event_set *set, enum evc_status status)
{
    struct evc_passes passes;

    if (plan_set(arena, set, &passes, NULL) < 0)
        return;
    if (passes.count > 1)
        put_remark(
            arena_printf(arena, "'evq plan' splits these events into %zu passes.", passes.count));
    else if (status == EVC_COMPANION)
        put_remark("'evq plan' adds what is missing.");
}

bool refuse_set(struct request *request, const struct event_set *set, const struct evc_error *error)
{
    bool has_culprits = error->status == EVC_CONFLICT || error->status == EVC_COMPANION;

    if (!request->options->json && error->status == EVC_CONFLICT)
        put_conflict(request, set, error);
    else
        open_refusal(request, error->status, error->message);

    if (has_culprits && request->options->json)
        json_culprits(request, set, error);
    else if (has_culprits)
        put_way_out(request->arena, set, error->status);
    return close_refusal(request);
}
