/* Lists a processor's metrics, and finds them by name and by group. */
#include "metrics/formulas.h"

/* A cursor holds a unit above the index of one of its metrics. */
enum {
    CURSOR_INDEX_BITS = 16
};

static void describe_metric(const struct evc_pmu *pmu, size_t index, struct evc_metric *metric)
{
    struct evc_checker checker;
    const struct evc_tables *tables = pmu->open(pmu, &checker);
    const struct evc_formula *all = evc_table_metrics(tables);
    uint32_t texts = tables->rows.count + (uint32_t)index * EVC_METRIC_TEXTS;

    *metric = (struct evc_metric){
        .pmu = pmu,
        .index = index,
        .name = evc_text_of(tables, all[index].name),
        .doc = checker.describe(pmu, texts + EVC_METRIC_DOC),
        .unit = evc_text_of(tables, all[index].unit),
        .formula = checker.describe(pmu, texts + EVC_METRIC_FORMULA),
        .notable = checker.describe(pmu, texts + EVC_METRIC_NOTABLE),
        .groups = evc_text_of(tables, all[index].groups),
        .parent = evc_text_of(tables, all[index].parent ? all[all[index].parent - 1].name : 0),
    };
    for (size_t above = all[index].parent; above; above = all[above - 1].parent)
        metric->depth++;
}

/* Goes through what these units declare for users, whether or not it can be counted. */
static bool next_declared(const struct evc_processor *processor, uint64_t units, size_t *cursor,
                          struct evc_metric *metric)
{
    for (size_t unit; (unit = *cursor >> CURSOR_INDEX_BITS) < processor->unit_count;) {
        const struct evc_tables *tables = evc_unit_tables(processor, unit);
        size_t index = (*cursor)++ & (size_t)evc_low_bits(CURSOR_INDEX_BITS);

        if (!(units >> unit & 1) || index >= tables->metrics.count) {
            *cursor = (unit + 1) << CURSOR_INDEX_BITS;
        } else if (!evc_table_metrics(tables)[index].hidden) {
            describe_metric(evc_inside(processor)->units[unit].pmu, index, metric);
            return true;
        }
    }
    return false;
}

static int check_countable(const struct evc_processor *processor, const struct evc_metric *metric,
                           struct evc_error *error)
{
    struct evc_reading reading;

    return evc_start_reading(&reading, processor, metric, NULL, error);
}

static uint64_t reached_units(const struct evc_processor *processor)
{
    return evc_chosen_units(processor) | evc_searched_units(processor);
}

bool evc_next_metric(const struct evc_processor *processor, size_t *cursor,
                     struct evc_metric *metric)
{
    while (processor && next_declared(processor, reached_units(processor), cursor, metric))
        if (check_countable(processor, metric, NULL) == EVC_OK)
            return true;
    return false;
}

static bool is_metric_called(const struct evc_metric *metric, const char *name)
{
    return evc_same_name(metric->name, name, evc_length(name));
}

static bool is_in_group(const struct evc_metric *metric, const char *name)
{
    size_t length = evc_length(name);

    for (const char *at = metric->groups; *at; at++)
        if ((at == metric->groups || at[-1] == ' ') && evc_starts_alike(at, name, length) &&
            (!at[length] || at[length] == ' '))
            return true;
    return false;
}

struct metric_search {
    const struct evc_processor *processor;
    const char *name;
    struct evc_metric *metrics;
    size_t capacity;
};

static size_t find_matching(const struct metric_search *search, uint64_t units,
                            bool (*matches)(const struct evc_metric *metric, const char *name))
{
    struct evc_metric metric;
    size_t count = 0;

    for (size_t cursor = 0; next_declared(search->processor, units, &cursor, &metric);) {
        if (!matches(&metric, search->name) ||
            check_countable(search->processor, &metric, NULL) < 0)
            continue;
        if (count < search->capacity)
            search->metrics[count] = metric;
        count++;
    }
    return count;
}

static EVC_COLD int refuse_metric_name(const struct metric_search *search, uint64_t units,
                                       struct evc_error *error)
{
    size_t length = evc_length(search->name);
    struct evc_suggestions suggestions;
    struct evc_metric metric;

    if (!error)
        return EVC_UNKNOWN;
    evc_start_suggestions(&suggestions, search->name, length);
    for (size_t cursor = 0; next_declared(search->processor, units, &cursor, &metric);) {
        if (is_metric_called(&metric, search->name) || is_in_group(&metric, search->name))
            return check_countable(search->processor, &metric, error);
        evc_consider(&suggestions, metric.name);
    }
    evc_refuse(error, EVC_UNKNOWN, "the processor has no metric or group of metrics '%.*s'",
               evc_quoted_length(search->name, search->name + length), search->name);

    struct evc_text message = evc_message(error);
    evc_print_suggestions(&message, &suggestions);
    return EVC_UNKNOWN;
}

static uint64_t units_called(const struct evc_processor *processor, const char *name, size_t length)
{
    uint64_t units = 0;

    for (size_t i = 0; i < processor->unit_count; i++)
        units |= evc_answers_to(evc_unit_tables(processor, i), name, length) ? evc_bit(i) : 0;
    return units;
}

int evc_find_metrics(const struct evc_processor *processor, const char *name,
                     struct evc_metric *metrics, size_t capacity, struct evc_error *error)
{
    if (!processor)
        return evc_refuse_no_processor(error);
    if (!name || !*evc_after_prefix(name))
        return evc_refuse(error, EVC_UNKNOWN, "the name of the metric is empty");

    struct metric_search search = {processor, evc_after_prefix(name), metrics, capacity};
    uint64_t units = search.name == name
                         ? reached_units(processor)
                         : units_called(processor, name, (size_t)(search.name - name) - 2);
    size_t count = find_matching(&search, units & evc_chosen_units(processor), is_metric_called);

    if (!count)
        count = find_matching(&search, units, is_metric_called);
    if (!count)
        count = find_matching(&search, units, is_in_group);
    return count ? (int)count : refuse_metric_name(&search, units, error);
}
