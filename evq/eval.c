/* evq eval, with counts on the command line */
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "report.h"

struct inputs {
    struct evc_constants constants;
    VEC(struct evc_count) counts;
    string_list strangers; /* Strings that are no event of the processor */
};

struct evc_constants known_constants(struct request *request)
{
    static struct evc_constants of_host;
    const struct evc_id *id = &request->processor->id;
    struct evc_constants named = {0};

    /* Without -p, only a prefix of another processor's leaves it with no id. */
    if (!request->options->pmu && (id->known || request->unknown_host)) {
        if (!of_host.known)
            evc_host_constants(&of_host);
        return of_host;
    }
    if (id->known >> EVC_ID_PART & 1)
        evc_set_constant(&named, EVC_PART, (double)id->value[EVC_ID_PART]);
    return named;
}

enum evc_constant constant_set_by(const char *word)
{
    const char *sign = strrchr(word, '=');

    for (enum evc_constant constant = 0; sign && constant < EVC_CONSTANTS; constant++) {
        const char *name = evc_constant_name(constant);

        if (strlen(name) == (size_t)(sign - word) && !strncasecmp(name, word, strlen(name)))
            return constant;
    }
    return EVC_CONSTANTS;
}

bool read_amount(struct request *request, const char *word, double *value)
{
    const char *sign = strrchr(word, '=');
    char *end;

    if (!sign || sign == word)
        return refuse(request, EVC_INVALID, "expected EVENT=COUNT or CONSTANT=VALUE, not '%s'",
                      word);
    *value = strtod(sign + 1, &end);
    if (end == sign + 1 || *end || !isfinite(*value) || *value < 0)
        return refuse(request, EVC_INVALID,
                      "'%s' does not end in a number of 0 or more, such as 1200, 2.5 or 3e9", word);
    return true;
}

static bool read_input(struct request *request, const char *word, struct inputs *inputs)
{
    struct evc_event events[EVC_MAX_CORES];
    double value = 0;

    if (!read_amount(request, word, &value))
        return false;
    if (constant_set_by(word) < EVC_CONSTANTS) {
        evc_set_constant(&inputs->constants, constant_set_by(word), value);
        return true;
    }

    const char *text = arena_strndup(request->arena, word, (size_t)(strrchr(word, '=') - word));
    int count = evc_encode_on(request->processor, text, events, COUNT_OF(events), NULL);

    if (count < 0)
        add_once(request->arena, &inputs->strangers, text);
    for (int i = 0; i < count; i++)
        PUSH(request->arena, inputs->counts,
             (struct evc_count){.event = events[i], .counted = true, .value = value});
    return true;
}

static bool refuse_inputs(struct request *request, const struct inputs *inputs,
                          const struct evc_error *error)
{
    if (!inputs->strangers.count)
        return refuse_text(request, NULL, error);
    return refuse(request, error->status, "%s; no event or constant is called %s", error->message,
                  join(request->arena, inputs->strangers, ", ", " or "));
}

static void json_result(struct request *request, const struct evc_metric *metric,
                        const struct evc_result *result)
{
    struct json *json = &request->json;

    json_answer(json, true);
    json_verdict(json, &(struct verdict){metric, *result, NULL});
    end_answer(request, is_fallback(request, metric->pmu));
}

static void put_results(struct request *request, metric_list metrics,
                        const struct evc_result *results)
{
    struct arena *arena = request->arena;
    bool fallback = metrics_have_fallback(request, metrics);
    table rows = {0};

    if (metrics.count > 1)
        begin_items(request, "metrics");
    FOR_EACH (metric, metrics) {
        const struct evc_result *result = &results[metric - metrics.items];

        if (request->options->json)
            json_result(request, metric, result);
        else
            ADD_ROW(arena, rows, metric_label(arena, metrics, metric),
                    result->has_value ? arena_printf(arena, "%.6g%s%s", result->value,
                                                     *metric->unit ? " " : "", metric->unit)
                                      : "no value: it divides by zero",
                    result->notable ? "notable" : "");
    }
    if (metrics.count > 1)
        end_items(request, fallback);
    put_table(stdout, 0, rows);
}

bool run_eval(struct request *request)
{
    metric_list metrics = {0};
    struct evc_error error;

    if (!choose_processor(request, (string_list){.items = request->args.items, .count = 1}) ||
        !add_metrics(request, request->args.items[0], &metrics))
        return false;

    struct inputs inputs = {.constants = known_constants(request)};
    struct evc_result *results = NEW_ARRAY(request->arena, struct evc_result, metrics.count);

    for (size_t i = 1; i < request->args.count; i++)
        if (!read_input(request, request->args.items[i], &inputs))
            return false;
    for (size_t i = 0; i < metrics.count; i++)
        if (evc_evaluate(request->processor, &metrics.items[i], &inputs.constants,
                         inputs.counts.items, inputs.counts.count, &results[i], &error) < 0)
            return refuse_inputs(request, &inputs, &error);
    put_results(request, metrics, results);
    return true;
}
