/* perf's metrics: the records that have a MetricExpr. */
#include <stdlib.h>
#include <string.h>

#include "import/perf/perf.h"

enum {
    MIDR_PART = 4,
    MIDR_VARIANT = 20
};

/* perf holds the id against the processor's part, and takes any revision from the id's on. */
static const struct calculation *is_at_least(struct arena *arena, uint64_t midr)
{
    uint64_t revision = (midr >> MIDR_VARIANT & 0xf) << 4 | (midr & 0xf);

    return calc_operator(arena,
                         calc_operator(arena, calc_leaf(arena, CALC_CONSTANT, "part"), "==",
                                       calc_number(arena, (double)(midr >> MIDR_PART & 0xfff))),
                         "and",
                         calc_operator(arena, calc_leaf(arena, CALC_CONSTANT, "revision"),
                                       ">=", calc_number(arena, (double)revision)));
}

/* How many boxes of a unit one socket has, or NULL. `name` is of the unit or of one of its events.
 */
static const struct calculation *boxes_of(const struct reading *reading, const char *name)
{
    return matches_any(node_get(reading->catalog->root, "slices"), name)
               ? known_operand(reading, "CHAS_PER_SOCKET")
               : NULL;
}

static const struct calculation *read_call(const struct reading *reading, const char *function,
                                           const char *name)
{
    uint64_t midr;

    /* Where the event is missing, its metric is left out. perf would show a 0. */
    if (strcmp(function, "has_event") == 0)
        return calc_number(reading->arena, 1);
    if (strcmp(function, "source_count") == 0 && boxes_of(reading, name))
        return boxes_of(reading, name);
    if (strcmp(function, "strcmp_cpuid_str") == 0 && parse_numbers(name, &midr, 1))
        return is_at_least(reading->arena, midr);
    return lacking(reading->arena, "evc cannot work out %s(%s)", function, name);
}

/* PMU@TERMS@MODIFIERS is perf's PMU/TERMS/MODIFIERS. */
static const struct calculation *read_terms(const struct reading *reading, const char *name)
{
    struct arena *arena = reading->arena;
    char *text = arena_strdup(arena, name);
    const char *source = arena_strndup(arena, name, strcspn(name, "@"));

    for (char *at = text; (at = strchr(at, '@'));)
        *at = '/';
    if (matches("*/R", text))
        return lacking(arena, "it needs a retirement latency, which is sampled and not counted");
    if (!matches("*_[0-9]", source) || matches("arm*", source))
        return calc_leaf(arena, CALC_EVENT, text);

    /* Counts are summed over a unit's boxes, so one box's is their mean. */
    if (!boxes_of(reading, source))
        return lacking(arena, "it counts in %s alone, and evc counts in all boxes of a unit",
                       source);
    return calc_operator(arena, calc_leaf(arena, CALC_EVENT, text), "/", boxes_of(reading, source));
}

static const struct calculation *read_operand(const struct dialect *dialect, const char *function,
                                              const char *name)
{
    const struct reading *reading = dialect->context;

    if (function)
        return read_call(reading, function, name);
    if (known_operand(reading, name))
        return known_operand(reading, name);
    if (*name == '#')
        return lacking(reading->arena, "evc does not know the constant %s", name);
    return strchr(name, '@') ? read_terms(reading, name)
                             : calc_leaf(reading->arena, CALC_NAME, name);
}

static const struct node *key_of(const struct node *json, const struct node *standard,
                                 const char *key)
{
    return json_get(json, key) ? json_get(json, key) : json_get(standard, key);
}

void read_perf_metric(struct input *input, const struct node *json, const struct node *standard)
{
    struct reading *reading = input->reading;
    struct arena *arena = reading->arena;
    const struct dialect dialect = {arena, reading, read_operand};
    const struct node *name = key_of(json, standard, "MetricName");
    const struct node *scale = key_of(json, standard, "ScaleUnit");
    struct vendor_metric *metric = add_metric(input, unit_in(input, json), name, json);
    struct notes measure = {0};

    metric->value = formula_in(&dialect, key_of(json, standard, "MetricExpr"));
    metric->notable = formula_in(&dialect, key_of(json, standard, "MetricThreshold"));
    metric->doc = description_of(input, key_of(json, standard, "BriefDescription"),
                                 key_of(json, standard, "PublicDescription"));
    if (!split_scale(arena, scale, &measure))
        metric->value = lacking(arena, "its ScaleUnit is not a number above 0 and a unit");
    else if (measure.scale)
        metric->scale = strtod(measure.scale, NULL);
    metric->measure = unit_of_measure(reading, measure.unit);

    /* The parts of a metric are in a group that is named after it. */
    add_groups(arena, metric, key_of(json, standard, "MetricGroup"));
    FOR_EACH (group, metric->groups)
        if (matches("?*_group", *group))
            PUSH(arena, metric->parents,
                 arena_strndup(arena, *group, strlen(*group) - strlen("_group")));
}
