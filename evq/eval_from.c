/* evq eval --from */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "eval_from.h"

static bool read_file(struct reading *reading)
{
    struct request *request = reading->request;
    const char *path = request->options->from;
    FILE *stream = strcmp(path, "-") != 0 ? fopen(path, "re") : stdin;

    if (!stream)
        return refuse(request, EVC_INVALID, "%s: %s", path, strerror(errno));

    /* Pages that are not read into cost nothing. */
    char *text = must_allocate(calloc(PERF_OUTPUT_MAX_BYTES + 2, 1));
    size_t size = fread(text, 1, PERF_OUTPUT_MAX_BYTES + 1, stream);
    const char *fault = ferror(stream) ? strerror(errno) : NULL;

    if (stream != stdin)
        fclose(stream);
    if (!fault && !read_perf_output(request->arena, text, size, &reading->output))
        fault = reading->output.fault;
    free(text);
    return !fault ||
           refuse(request,
                  size > PERF_OUTPUT_MAX_BYTES || reading->output.rows.count > PERF_OUTPUT_MAX_ROWS
                      ? EVC_LIMIT
                      : EVC_INVALID,
                  "%s: %s", path, fault);
}

static bool read_arguments(struct reading *reading)
{
    struct request *request = reading->request;
    struct evc_metric metric;
    string_list names = {0};
    double value = 0;

    FOR_EACH (arg, request->args) {
        enum evc_constant constant = constant_set_by(*arg);

        if (constant == EVC_CONSTANTS)
            add_words(request->arena, &names, *arg);
        else if (read_amount(request, *arg, &value))
            evc_set_constant(&reading->constants, constant, value);
        else
            return false;
    }
    FOR_EACH (name, names)
        if (!add_metrics(request, *name, &reading->metrics))
            return false;
    reading->named = reading->metrics.count;
    for (size_t at = 0; !reading->named && evc_next_metric(request->processor, &at, &metric);)
        PUSH(request->arena, reading->metrics, metric);
    if (reading->metrics.count)
        return true;
    return request->unknown_host ? refuse_unknown_host(request)
                                 : refuse(request, EVC_UNKNOWN, "this processor has no metrics");
}

/* A hybrid's metric may have counts on only one type of core. */
static bool has_twin(verdict_list verdicts, const struct verdict *verdict)
{
    FOR_EACH (other, verdicts)
        if (!other->lack && !strcmp(other->metric->name, verdict->metric->name))
            return true;
    return false;
}

static void put_slice(const struct reading *reading, const struct slice *slice,
                      verdict_list verdicts)
{
    struct request *request = reading->request;
    const struct perf_row *where = slice->where;
    string_list heading = {0};

    FOR_EACH (verdict, verdicts) {
        if (!request->options->json)
            break;
        json_answer(&request->json, true);
        json_verdict(&request->json, verdict);
        if (where && where->time > 0)
            json_real(&request->json, "time", where->time);
        json_optional(&request->json, "place", where ? where->place : "");
        json_optional(&request->json, "cgroup", where ? where->cgroup : "");
        json_optional(&request->json, "only", filter_text(reading));
        end_answer(request, is_fallback(request, verdict->metric->pmu));
    }
    if (request->options->json || !verdicts.count)
        return;
    if (where) {
        if (reading->output.runs.count > 1)
            PUSH(request->arena, heading, arena_printf(request->arena, "run %zu", where->run + 1));
        if (where->time > 0)
            PUSH(request->arena, heading, arena_printf(request->arena, "%.3f s", where->time));
        add_once(request->arena, &heading, where->place);
        add_once(request->arena, &heading, where->cgroup);
    }
    if (heading.count)
        put_line(stdout,
                 arena_printf(request->arena, "# %s", join(request->arena, heading, ", ", ", ")));
    put_verdicts(request, verdicts);
}

static verdict_list worth_showing(const struct reading *reading, verdict_list verdicts,
                                  bool lacking_too)
{
    verdict_list shown = {0};

    FOR_EACH (verdict, verdicts)
        if (!verdict->lack || lacking_too)
            PUSH(reading->request->arena, shown, *verdict);
    return shown;
}

static bool refuse_lack(const struct reading *reading, const char *lack)
{
    return refuse(reading->request, EVC_INVALID, "%s: %s%s", reading->request->options->from,
                  reading->named ? "" : "its counts give no metric; for one, ", lack);
}

static bool have_same_events(entry_list entries, size_t run)
{
    const struct entry *end = entries.items + entries.count;
    const struct entry *before = entries.items;

    while (before < end && before->row->run < run - 1)
        before++;

    const struct entry *after = before;

    while (after < end && after->row->run < run)
        after++;
    for (size_t cells[] = {before->cell, after->cell};; before++, after++) {
        bool more = after < end && after->cell == cells[1];

        if (!more || before->cell != cells[0])
            return !more && before->cell != cells[0];
        if (before->label != after->label)
            return false;
    }
}

/* Several runs are the passes of one measurement. */
static bool check_one_measurement(const struct reading *reading, entry_list entries)
{
    const struct perf_run *runs = reading->output.runs.items;

    for (size_t i = 1; i < entries.count; i++) {
        const struct perf_row *row = entries.items[i].row;
        const struct perf_row *before = entries.items[i - 1].row;
        const char *cause =
            strcmp(row->cgroup, before->cgroup)                       ? "is of another cgroup"
            : row->run == before->run                                 ? NULL
            : strcmp(runs[row->run].target, runs[before->run].target) ? "is of another command"
            : have_same_events(entries, row->run) ? "is of a second run with the same events"
                                                  : NULL;

        if (cause)
            return refuse(reading->request, EVC_INVALID, "%s: line %zu %s; --each answers for each",
                          reading->request->options->from, row->line, cause);
    }
    return true;
}

/* With --summary perf has summed the intervals itself. Such rows come first in their run. */
static entry_list without_doubles(entry_list entries, bool keep_intervals)
{
    entry_list kept = {.items = entries.items};

    for (size_t first = 0, end = 0; first < entries.count; first = end) {
        while (end < entries.count && entries.items[end].row->run == entries.items[first].row->run)
            end++;

        bool has_both = entries.items[first].row->time == 0 && entries.items[end - 1].row->time > 0;

        for (size_t i = first; i < end; i++)
            if (!has_both || (entries.items[i].row->time > 0) == keep_intervals)
                kept.items[kept.count++] = entries.items[i];
    }
    return kept;
}

static bool answer_in_sum(const struct reading *reading, entry_list entries)
{
    struct slice slice = {.entries = entries};

    if (!check_one_measurement(reading, entries))
        return false;

    verdict_list verdicts = judge_slice(reading, &slice);
    verdict_list shown = worth_showing(reading, verdicts, false);

    FOR_EACH (verdict, verdicts)
        if (verdict->lack && (!shown.count || (reading->named && !has_twin(verdicts, verdict))))
            return refuse_lack(reading, verdict->lack);
    put_slice(reading, &slice, shown);
    FOR_EACH (verdict, verdicts)
        if (verdict->lack && reading->named)
            put_note(reading->request, "on %s, %s", pmu_name(verdict->metric->pmu), verdict->lack);
    if (entries.count && entries.items->cell != entries.items[entries.count - 1].cell &&
        (entries.items->row->time > 0 || *entries.items->row->place))
        put_note(reading->request,
                 "these are of the rows' sums; --each answers for each interval and place");
    return true;
}

/* Each slice has its own memory, since there may be very many. */
static bool answer_each(const struct reading *reading, entry_list entries, bool quietly,
                        const char **lack)
{
    struct request *request = reading->request;
    struct arena *lasting = request->arena;
    struct slice slice = {.entries.items = entries.items};
    bool any = false;
    double start = 0;

    for (size_t at = 0; at < entries.count && !(any && quietly); at += slice.entries.count) {
        const struct perf_row *row = entries.items[at].row;
        struct arena arena = {0};

        if (slice.where && (row->run != slice.where->run || row->time != slice.where->time))
            start = row->run == slice.where->run ? slice.where->time : 0;
        slice = (struct slice){{.items = entries.items + at},
                               row,
                               row->time - start,
                               .is_terse = !reading->named && (any || *lack)};
        while (at + slice.entries.count < entries.count &&
               slice.entries.items[slice.entries.count].cell == slice.entries.items->cell)
            slice.entries.count++;
        request->arena = &arena;

        verdict_list verdicts = judge_slice(reading, &slice);

        any |= worth_showing(reading, verdicts, false).count > 0;
        if (!any && !*lack)
            *lack = arena_strdup(lasting, verdicts.items->lack);
        if (!quietly)
            put_slice(reading, &slice, worth_showing(reading, verdicts, reading->named));
        request->arena = lasting;
        arena_free(&arena);
    }
    return any;
}

/* With no metric named, those that lack a count are left out. A damaged count must not be. */
static bool check_readable(const struct reading *reading, entry_list entries)
{
    FOR_EACH (entry, entries)
        if (entry->row->unreadable && entry->label->event_count)
            return refuse(reading->request, EVC_INVALID, "%s: line %zu: %s %s",
                          reading->request->options->from, entry->row->line, entry->row->label,
                          entry->row->lack);
    return true;
}

bool run_eval_from(struct request *request)
{
    struct reading reading = {.request = request};
    bool each = request->options->each;
    const char *lack = NULL;
    entry_list entries = {0};

    if (!choose_processor(request, request->args))
        return false;
    reading.constants = known_constants(request);
    if (!read_arguments(&reading) || !read_file(&reading) ||
        !find_entries(request, &reading.output, &entries, &reading.strangers) ||
        (!reading.named && !check_readable(&reading, entries)))
        return false;
    entries = without_doubles(entries, each);
    find_wanted(&reading);
    find_filter(&reading, entries);
    metrics_have_fallback(request, reading.metrics);
    if (!each || !entries.count) {
        if (!answer_in_sum(&reading, entries))
            return false;
    } else if (answer_each(&reading, entries, true, &lack)) {
        answer_each(&reading, entries, false, &lack);
    } else {
        return refuse_lack(&reading, lack);
    }
    if (!reading.named && reading.strangers.count)
        put_note(request, "%s", strangers_text(&reading));
    if (reading.filtered)
        put_note(request, "every count has :%s, and so do the metrics", filter_text(&reading));
    return true;
}
