/* What `evq stat` is to count, of what this machine and this user can. */
#include <errno.h>
#include <string.h>

#include "stat.h"

static const char default_group[] = "basic";
static const char no_pmu_advice[] =
    "Give the machine a virtual PMU, or count software events: evq stat -e task-clock,page-faults";

/* Opens a list and closes it again. Returns 0, an errno, or -1 if it never reached the kernel. */
static int try_list(const struct measurement *measurement, const char *text,
                    struct evc_error *error)
{
    struct evc_perf_list *list;
    struct evc_counters *counters;
    struct evc_perf_options options = measurement->options;
    int pid = measurement->request->options->whole_machine ? EVC_WHOLE_MACHINE : 0;

    /* An event gets its companions, as it will in the plan. */
    options.split = true;
    if (evc_perf_list(measurement->host, text, &options, &list, error) < 0)
        return -1;

    int cause = evc_perf_open(list, pid, EVC_OPEN_STOPPED, &counters, error) < 0 ? errno : 0;

    evc_perf_close(counters);
    evc_free_perf_list(list);
    return cause;
}

static bool lacks_pmu(const struct measurement *measurement)
{
    int cause = try_list(measurement, "cycles", NULL);

    return cause == ENOENT || cause == ENODEV || cause == EOPNOTSUPP;
}

static bool refuse_no_pmu(struct request *request, const char *what)
{
    return refuse(
        request, EVC_UNKNOWN,
        "cannot count %s: Linux has no hardware PMU here, as in most virtual machines. %s", what,
        no_pmu_advice);
}

bool refuse_counting(const struct measurement *measurement, const struct evc_error *error)
{
    if (error->status != EVC_UNKNOWN || !lacks_pmu(measurement))
        return refuse_text(measurement->request, NULL, error);
    return refuse(measurement->request, EVC_UNKNOWN, "%s. %s", error->message, no_pmu_advice);
}

/* Like perf, it makes do with user mode where the kernel is out of bounds. */
static bool choose_levels(struct measurement *measurement)
{
    struct evc_error error;
    int cause = try_list(measurement, "task-clock", &error);

    if ((cause == EACCES || cause == EPERM) && !measurement->request->options->whole_machine) {
        measurement->options.levels = EVC_USER;
        cause = try_list(measurement, "task-clock", &error);
    }
    return !cause || refuse_text(measurement->request, NULL, &error);
}

static bool can_count(const struct measurement *measurement, const struct evc_metric *metric,
                      struct evc_error *error)
{
    struct request *request = measurement->request;
    event_list events = events_of_metric(request, metric, &measurement->constants);

    FOR_EACH (event, events)
        if (try_list(measurement, canonical_string(request->arena, event), error))
            return false;
    return true;
}

/* A group makes do with those of its metrics that can be counted, if there are any. */
static bool add_countable(struct measurement *measurement, const char *name)
{
    struct request *request = measurement->request;
    struct evc_error error = {0};
    metric_list found = {0};
    bool any = false;

    if ((!request->processor->core_count || request->processor->fallback ||
         name == default_group) &&
        evc_find_metrics(request->processor, name, NULL, 0, NULL) < 0 && lacks_pmu(measurement))
        return refuse_no_pmu(request, name);
    if (!add_metrics(request, name, &found))
        return false;
    FOR_EACH (metric, found) {
        bool can = can_count(measurement, metric, &error);

        if (!can)
            PUSH(request->arena, measurement->left_out,
                 (struct verdict){metric, .lack = arena_strdup(request->arena, error.message)});
        else if (!has_metric(measurement->metrics, metric))
            PUSH(request->arena, measurement->metrics, *metric);
        any |= can;
    }
    if (any)
        return true;
    if (error.status == EVC_UNKNOWN && lacks_pmu(measurement))
        return refuse_no_pmu(request, name);
    return refuse(request, error.status, "cannot count %s: %s", name, error.message);
}

static bool choose_metrics(struct measurement *measurement)
{
    const struct options *options = measurement->request->options;
    struct arena *arena = measurement->request->arena;
    string_list names = {0};

    FOR_EACH (list, options->metrics)
        add_words(arena, &names, *list);
    if (options->metrics.count && !names.count)
        return refuse(measurement->request, EVC_INVALID, "-M names no metric");
    if (!names.count && !options->events.count)
        PUSH(arena, names, default_group);
    FOR_EACH (name, names)
        if (!add_countable(measurement, *name))
            return false;
    return true;
}

/* One group for each unit of the pass that starts at `*at`. */
static const char *pass_text(struct arena *arena, const struct evc_metric_plan *plan, size_t *at)
{
    const struct evc_count *first = &plan->counts[*at];
    string_list pieces = {0};

    for (; *at < plan->count && plan->counts[*at].pass == first->pass; ++*at) {
        const struct evc_count *count = &plan->counts[*at];

        PUSH(arena, pieces,
             count == first                            ? "{"
             : count[-1].event.pmu == count->event.pmu ? ","
                                                       : "},{");
        PUSH(arena, pieces, canonical_string(arena, &count->event));
    }
    return arena_printf(arena, "%s}", join(arena, pieces, "", ""));
}

static int list_passes(struct measurement *measurement, const struct evc_processor *processor,
                       struct evc_error *error)
{
    struct arena *arena = measurement->request->arena;
    struct evc_metric_plan *plan = &measurement->plan;
    struct evc_question question = {.metrics = measurement->metrics.items,
                                    .metric_count = measurement->metrics.count,
                                    .constants = &measurement->constants};
    int status = plan_question(arena, processor, &question, plan, error);

    FOR_EACH (batch, measurement->batches)
        evc_free_perf_list(batch->list);
    measurement->batches.count = 0;
    for (size_t at = 0; status >= 0 && at < plan->count;) {
        struct batch batch = {.planned = &plan->counts[at]};

        status = evc_perf_list(measurement->host, pass_text(arena, plan, &at),
                               &measurement->options, &batch.list, error);
        if (status >= 0)
            PUSH(arena, measurement->batches, batch);
    }
    return status;
}

static bool plan_metrics(struct measurement *measurement)
{
    struct request *request = measurement->request;
    struct evc_error error;
    int status = list_passes(measurement, request->processor, &error);

    /* The host knows of the watchdog, and plans do not. */
    if (status == EVC_CONFLICT) {
        leave_room_for_watchdog(request);
        status = list_passes(measurement, request->processor, &error);
    }
    return status >= 0 || refuse_text(request, NULL, &error);
}

static bool list_events(struct measurement *measurement)
{
    struct request *request = measurement->request;
    const char *text = join(request->arena, request->options->events, ",", ",");
    struct batch batch = {0};
    struct evc_error error;

    if (evc_perf_list(measurement->host, text, &measurement->options, &batch.list, &error) < 0)
        return refuse_in_list(request, text, &error);
    PUSH(request->arena, measurement->batches, batch);
    return true;
}

bool plan_measurement(struct measurement *measurement)
{
    struct request *request = measurement->request;

    measurement->host = host_of(request);
    if (!measurement->host)
        return false;
    evc_host_constants(&measurement->constants);
    evc_set_constant(&measurement->constants, EVC_CORE_WIDE, request->options->whole_machine);
    return choose_levels(measurement) && choose_metrics(measurement) &&
           (!measurement->metrics.count || plan_metrics(measurement)) &&
           (!request->options->events.count || list_events(measurement));
}
