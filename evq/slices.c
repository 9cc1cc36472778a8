/* Works out the metrics from some of perf's rows. */
#include <string.h>

#include "eval_from.h"

enum {
    MOST_SHARED_COUNTS = 4096,
    STRANGERS_SHOWN = 3
};

typedef VEC(struct evc_count) count_list;

void find_wanted(struct reading *reading)
{
    struct request *request = reading->request;
    struct evc_question question = {.metrics = reading->metrics.items,
                                    .metric_count = reading->metrics.count,
                                    .constants = &reading->constants};

    FOR_EACH (metric, reading->metrics) {
        event_list events = events_of_metric(request, metric, NULL);

        FOR_EACH (event, events)
            if (scale_of(event) != 1)
                PUSH(request->arena, reading->wanted, *event);
    }
    if (reading->named &&
        plan_question(request->arena, request->processor, &question, &reading->plan, NULL) < 0)
        reading->plan.count = 0;
}

static bool have_same_filter(const struct evc_code *a, const struct evc_code *b)
{
    return a->user == b->user && a->kernel == b->kernel && a->hypervisor == b->hypervisor &&
           a->host == b->host && a->guest == b->guest;
}

/* Without permission perf adds :u to every event, and the metrics are then those of user mode. */
void find_filter(struct reading *reading, entry_list entries)
{
    const struct evc_code *common = NULL;

    for (int cores_only = 1; cores_only >= 0 && !common; cores_only--) {
        FOR_EACH (entry, entries) {
            const struct evc_event *event = &entry->label->event;

            if (cores_only && pmu_info(event->pmu).kind != EVC_KIND_CORE)
                continue;
            if (common && !have_same_filter(common, &event->code))
                return;
            common = &event->code;
        }
    }
    if (common)
        reading->filter = *common;
    reading->filtered = common && !(common->user && common->kernel && common->hypervisor &&
                                    common->host && common->guest);
}

const char *filter_text(const struct reading *reading)
{
    const struct evc_code *code = &reading->filter;

    return reading->filtered
               ? arena_printf(reading->request->arena, "%s%s%s%s%s", code->user ? "u" : "",
                              code->kernel ? "k" : "", code->hypervisor ? "h" : "",
                              code->host && !code->guest ? "H" : "",
                              code->guest && !code->host ? "G" : "")
               : "";
}

static struct evc_event unfiltered(const struct reading *reading, struct evc_event event)
{
    struct evc_code *code = &event.code;

    if (reading->filtered && have_same_filter(code, &reading->filter))
        code->user = code->kernel = code->hypervisor = code->host = code->guest = true;
    return event;
}

/* Names for one code may differ in their scale, so each that a formula has gets its own count. */
static void add_count(const struct reading *reading, struct evc_count count, count_list *counts)
{
    struct arena *arena = reading->request->arena;
    struct evc_count plain = count;

    if (scale_of(&count.event) != 1)
        evc_encode_raw(count.event.pmu, &count.event.code, &plain.event, NULL);
    PUSH(arena, *counts, plain);
    FOR_EACH (event, reading->wanted) {
        if (evc_counts_same(event, &count.event)) {
            plain.event = *event;
            plain.value = count.value * scale_of(event);
            PUSH(arena, *counts, plain);
        }
    }
}

static void add_tally(const struct reading *reading, const struct slice *slice,
                      const struct tally *tally, size_t pass, count_list *counts)
{
    struct evc_count count = tally->count;

    count.pass = pass;
    if (!(reading->constants.known >> EVC_SECONDS & 1))
        count.seconds = slice->seconds > 0
                            ? slice->seconds
                            : reading->output.runs.items[tally->first->row->run].seconds;
    add_count(reading, count, counts);
    count.event = unfiltered(reading, count.event);
    if (!have_same_filter(&count.event.code, &tally->count.event.code))
        add_count(reading, count, counts);
}

/* What another unit counted all the time belongs to every pass of its run. */
static count_list counts_of(const struct reading *reading, const struct slice *slice,
                            tally_list tallies)
{
    count_list counts = {0};

    FOR_EACH (tally, tallies) {
        add_tally(reading, slice, tally, tally->count.pass, &counts);
        if (tally + 1 < tallies.items + tallies.count && tally[1].count.pass == tally->count.pass)
            continue;
        FOR_EACH (other, tallies)
            if (other->count.pass != tally->count.pass && other->first->row->percent == 100 &&
                other->first->row->run == tally->first->row->run &&
                counts.count < MOST_SHARED_COUNTS &&
                pmu_info(other->count.event.pmu).kind != EVC_KIND_CORE)
                add_tally(reading, slice, other, tally->count.pass, &counts);
    }
    return counts;
}

/* Whether the rows are of whole cores, as far as perf says. */
static void find_core_wide(const struct reading *reading, const struct slice *slice,
                           struct evc_constants *constants)
{
    const struct perf_row *row = slice->entries.count ? slice->entries.items->row : NULL;

    if (!row || constants->known >> EVC_CORE_WIDE & 1)
        return;

    const char *target = reading->output.runs.items[row->run].target;

    if (slice->where && strstr(row->place, "CPU") == row->place)
        evc_set_constant(constants, EVC_CORE_WIDE, 0);
    else if (*target && !strstr(target, "'CPU(s) "))
        evc_set_constant(constants, EVC_CORE_WIDE, strstr(target, "'system wide'") == target);
}

const char *strangers_text(const struct reading *reading)
{
    struct arena *arena = reading->request->arena;
    string_list shown = reading->strangers;

    shown.count = shown.count < STRANGERS_SHOWN ? shown.count : STRANGERS_SHOWN;
    return arena_printf(arena, "this processor has no event called %s%s",
                        join(arena, shown, ", ", " or "),
                        shown.count < reading->strangers.count ? ", among others" : "");
}

static const char *explain(const struct reading *reading, const struct evc_metric *metric,
                           tally_list tallies, const char *message)
{
    struct arena *arena = reading->request->arena;
    const char *constant = strstr(message, "the constant ");

    if (constant)
        return arena_printf(arena, "%s; give %s=VALUE%s", message, strrchr(message, ' ') + 1,
                            strstr(constant, "seconds") ? ", or count duration_time too" : "");

    event_list events = events_of_metric(reading->request, metric, &reading->constants);

    FOR_EACH (event, events) {
        const char *lack = NULL;
        bool counted = false;

        FOR_EACH (tally, tallies) {
            struct evc_event widened = unfiltered(reading, tally->count.event);

            if (evc_counts_same(event, &tally->count.event) || evc_counts_same(event, &widened)) {
                lack = lack ? lack : tally->lack;
                counted |= !tally->lack;
            }
        }
        if (lack && !counted)
            return arena_printf(arena, "%s lacks a count: %s", metric->name, lack);
    }
    return reading->strangers.count
               ? arena_printf(arena, "%s; %s", message, strangers_text(reading))
               : message;
}

verdict_list judge_slice(const struct reading *reading, const struct slice *slice)
{
    struct request *request = reading->request;
    tally_list tallies = sum_entries(request->arena, slice->entries);
    struct evc_constants constants = reading->constants;
    verdict_list verdicts = {0};
    struct evc_error error;

    if (tallies.count > MOST_TALLIES) {
        const char *lack = arena_printf(
            request->arena, "it has more than %d events in all its groups and runs", MOST_TALLIES);

        FOR_EACH (metric, reading->metrics)
            PUSH(request->arena, verdicts, (struct verdict){metric, .lack = lack});
        return verdicts;
    }
    find_passes(tallies, &reading->plan);
    find_core_wide(reading, slice, &constants);

    count_list counts = counts_of(reading, slice, tallies);

    FOR_EACH (metric, reading->metrics) {
        struct verdict verdict = {.metric = metric};

        if (evc_evaluate(request->processor, metric, &constants, counts.items, counts.count,
                         &verdict.result, slice->is_terse ? NULL : &error) < 0)
            verdict.lack = slice->is_terse ? "" : explain(reading, metric, tallies, error.message);
        PUSH(request->arena, verdicts, verdict);
    }
    return verdicts;
}
