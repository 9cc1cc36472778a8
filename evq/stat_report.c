/* What `evq stat` prints. */
#include <math.h>
#include <string.h>
#include <sys/wait.h>

#include "stat.h"

static verdict_list judge(const struct measurement *measurement)
{
    struct request *request = measurement->request;
    struct evc_constants constants = measurement->constants;
    verdict_list verdicts = {0};
    struct evc_error error;

    evc_set_constant(&constants, EVC_SECONDS, measurement->seconds / (double)measurement->runs);
    FOR_EACH (metric, measurement->metrics) {
        struct verdict verdict = {.metric = metric};

        if (evc_evaluate(request->processor, metric, &constants, measurement->plan.counts,
                         measurement->plan.count, &verdict.result, &error) < 0)
            verdict.lack = arena_strdup(request->arena, error.message);
        PUSH(request->arena, verdicts, verdict);
    }
    return verdicts;
}

static double percent_running(const struct evc_perf_count *count)
{
    return count->running ? 100 * (double)count->running / (double)count->enabled : 0;
}

static void json_counts(const struct measurement *measurement, const struct batch *batch)
{
    struct json *json = &measurement->request->json;

    for (size_t i = 0; batch->counts && i < batch->list->item_count; i++) {
        const struct evc_perf_count *count = &batch->counts[i];

        json_open(json, NULL, '{');
        json_string(json, "name", count->name);
        json_real(json, "value", count->running ? count->value : (double)NAN);
        json_string(json, "unit", count->unit);
        json_real(json, "running", percent_running(count));
        if (batch->planned)
            json_count(json, "pass", batch->planned->pass + 1);
        json_close(json, '}');
    }
}

static void json_verdicts(struct json *json, const char *key, verdict_list verdicts)
{
    json_open(json, key, '[');
    FOR_EACH (verdict, verdicts) {
        json_open(json, NULL, '{');
        json_verdict(json, verdict);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void json_measurement(const struct measurement *measurement, bool fallback)
{
    struct json *json = &measurement->request->json;
    int status = measurement->status;

    json_answer(json, true);
    json_strings(json, "command", measurement->request->args);
    if (WIFSIGNALED(status))
        json_count(json, "signal", (unsigned)WTERMSIG(status));
    else
        json_count(json, "status", (unsigned)WEXITSTATUS(status));
    json_count(json, "runs", measurement->runs);
    json_real(json, "seconds", measurement->seconds);
    json_optional(json, "only", measurement->options.levels ? "u" : "");
    json_open(json, "counts", '[');
    FOR_EACH (batch, measurement->batches)
        json_counts(measurement, batch);
    json_close(json, ']');
    json_verdicts(json, "metrics", judge(measurement));
    json_verdicts(json, "left_out", measurement->left_out);
    end_answer(measurement->request, fallback);
}

static const char *count_text(struct arena *arena, const struct evc_perf_count *count)
{
    const char *text = amount_text(arena, count->value);

    /* Scaling for multiplexing makes fractions of events. */
    if (!*count->unit)
        text = arena_strndup(arena, text, strcspn(text, "."));
    return count->running ? text : "not counted";
}

static void put_counts(const struct measurement *measurement)
{
    struct request *request = measurement->request;
    struct arena *arena = request->arena;
    table rows = {0};
    size_t width = 0;

    FOR_EACH (batch, measurement->batches)
        for (size_t i = 0; batch->counts && i < batch->list->item_count; i++)
            if (strlen(count_text(arena, &batch->counts[i])) > width)
                width = strlen(count_text(arena, &batch->counts[i]));
    FOR_EACH (batch, measurement->batches) {
        for (size_t i = 0; batch->counts && i < batch->list->item_count; i++) {
            const struct evc_perf_count *count = &batch->counts[i];
            bool is_numbered = batch->planned && !i && measurement->plan.pass_count > 1;

            ADD_ROW(
                arena, rows,
                batch->planned && request->processor->core_count < 2 ? without_prefix(count->name)
                                                                     : count->name,
                arena_printf(arena, "%*s %s", (int)width, count_text(arena, count), count->unit),
                arena_printf(arena, "ran %5.1f%% of the time", percent_running(count)),
                is_numbered ? arena_printf(arena, "pass %zu", batch->planned->pass + 1) : "");
        }
    }
    put_table(stdout, 0, rows);
}

static void put_notes(const struct measurement *measurement)
{
    struct request *request = measurement->request;
    string_list doubts = {0};
    bool is_starved = false;
    bool is_shared = false;

    FOR_EACH (batch, measurement->batches) {
        for (size_t i = 0; batch->counts && i < batch->list->item_count; i++)
            is_starved |= batch->counts[i].enabled && !batch->counts[i].running;
        for (size_t i = 0; i < batch->list->count; i++) {
            const struct evc_perf_event *event = &batch->list->events[i];

            is_shared |= event->machine_wide;
            if (*event->doubt)
                add_once(request->arena, &doubts,
                         arena_printf(request->arena, "%s may have counted nothing: %s",
                                      event->name, event->doubt));
        }
    }
    FOR_EACH (doubt, doubts)
        put_note(request, "%s", *doubt);
    FOR_EACH (verdict, measurement->left_out)
        put_note(request, "%s is left out: %s", verdict->metric->name, verdict->lack);
    if (measurement->options.levels)
        put_note(request, "only user mode was counted; the kernel too needs "
                          "kernel.perf_event_paranoid at 1 or less, or CAP_PERFMON");
    if (is_shared && !request->options->whole_machine)
        put_note(request, "events outside the cores count for the whole machine");
    if (is_starved && !request->options->rerun)
        put_note(request, "some events never had their turn; count for longer, or with --rerun");
}

void report_measurement(const struct measurement *measurement)
{
    struct request *request = measurement->request;
    struct arena *arena = request->arena;
    bool fallback = metrics_have_fallback(request, measurement->metrics);
    int status = measurement->status;

    if (request->options->json) {
        json_measurement(measurement, fallback);
        return;
    }
    put_line(
        stdout,
        arena_printf(
            arena, "%s%s: %.3f s%s%s",
            request->options->whole_machine ? "The whole machine during " : "",
            join(arena, request->args, " ", " "), measurement->seconds,
            measurement->runs > 1 ? arena_printf(arena, " in %zu runs", measurement->runs) : "",
            WIFSIGNALED(status)
                ? arena_printf(arena, ", ended by a signal (%s)", strsignal(WTERMSIG(status)))
            : status ? arena_printf(arena, ", exit status %d", WEXITSTATUS(status))
                     : ""));
    putchar('\n');
    put_counts(measurement);
    if (measurement->metrics.count)
        putchar('\n');
    put_verdicts(request, judge(measurement));
    put_notes(measurement);
}
