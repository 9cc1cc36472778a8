/* Intel's metrics files. A formula is written in letters, and its record says what each stands for.
 */
#include <string.h>

#include "import/intel/intel.h"

enum {
    SMALLEST_SHARED_PART = 6, /* In terms */
    PERCENT = 100
};

struct scope {
    const struct reading *reading;
    const struct node *json;
    const struct node *all; /* The file's metrics */
};

/* The entry of a list whose `key` is this text. */
static const struct node *entry_with(const struct node *list, const char *key, const char *text)
{
    struct node_list entries = node_items(list);

    FOR_EACH (entry, entries)
        if (text && text_of(json_get(entry, key)) && strcmp(json_get(entry, key)->text, text) == 0)
            return entry;
    return NULL;
}

/* The modifier as one of perf's terms, or NULL if it needs no other spelling. */
static const char *term_for(const struct reading *reading, const char *modifier)
{
    const char *value = strchr(modifier, '=');
    const struct node *row =
        value ? catalog_match(reading->catalog, "modifiers",
                              arena_strndup(reading->arena, modifier, (size_t)(value - modifier)))
              : NULL;
    uint64_t shift = 0;
    uint64_t number;

    if (!row || !parse_numbers(value + 1, &number, 1))
        return NULL;
    parse_numbers(text_of(node_get(row, "shift")), &shift, 1);
    return number << shift >> shift == number
               ? arena_printf(reading->arena, "%s=%#llx", node_get(row, "field")->text,
                              (unsigned long long)number << shift)
               : NULL;
}

static const struct calculation *read_event(const struct reading *reading, const char *name)
{
    struct arena *arena = reading->arena;
    char *rest = arena_strdup(arena, name);
    const char *text = strsep(&rest, ":");
    const char *terms = NULL;
    bool in_one_box = false;

    for (const char *modifier; (modifier = strsep(&rest, ":"));) {
        const char *term = term_for(reading, modifier);

        if (matches("retire_latency", modifier))
            return lacking(arena,
                           "it needs a retirement latency, which is sampled and not counted");
        if (matches("percore", modifier))
            return lacking(arena, "it needs one count both for a thread and for its core");
        if (matches("one_unit", modifier) &&
            matches_any(node_get(reading->catalog->root, "slices"), text))
            in_one_box = true;
        else if (!term)
            text = arena_printf(arena, "%s:%s", text, modifier);
        else
            terms = terms ? arena_printf(arena, "%s,%s", terms, term) : term;
    }
    if (terms)
        text = arena_printf(arena, "%s/%s/", text, terms);

    const struct calculation *event = calc_leaf(arena, CALC_EVENT, text);
    return in_one_box
               ? calc_operator(arena, event, "/", calc_leaf(arena, CALC_CONSTANT, "llc_slices"))
               : event;
}

static const char *meaning_of(const struct scope *scope, const char *list, const char *alias)
{
    return json_prose(scope->reading->arena,
                      json_get(entry_with(json_get(scope->json, list), "Alias", alias), "Name"));
}

static const struct calculation *read_operand(const struct dialect *dialect, const char *function,
                                              const char *alias)
{
    const struct scope *scope = dialect->context;
    const char *event = meaning_of(scope, "Events", alias);
    const char *constant = meaning_of(scope, "Constants", alias);
    const char *name = event ? event : constant ? constant : alias;
    const struct calculation *known = known_operand(scope->reading, name);
    uint64_t number;

    if (function)
        return lacking(dialect->arena, "evc cannot work out %s(%s)", function, alias);
    if (known)
        return known;
    if (event)
        return read_event(scope->reading, event);
    if (parse_numbers(name, &number, 1))
        return calc_number(dialect->arena, (double)number);
    return lacking(dialect->arena, "evc does not know the constant %s", name);
}

static bool is_in_percent(const struct node *json)
{
    return matches("percent", text_of(json_get(json, "UnitOfMeasure")));
}

/* A threshold's letters stand for the older names of metrics. */
static const struct calculation *read_compared(const struct dialect *dialect, const char *function,
                                               const char *name)
{
    const struct scope *scope = dialect->context;
    struct arena *arena = dialect->arena;
    const struct node *letters = json_get(json_get(scope->json, "Threshold"), "ThresholdMetrics");
    const char *legacy = text_of(json_get(entry_with(letters, "Alias", name), "Value"));
    const struct node *json = entry_with(scope->all, "LegacyName", legacy ? legacy : name);
    const char *metric = json_prose(arena, json_get(json, "MetricName"));

    if (function || !metric)
        return lacking(arena, "no metric is called %s", legacy ? legacy : name);

    /* Where the names stand in the threshold itself, it speaks of fractions. */
    const struct calculation *value = calc_leaf(arena, CALC_NAME, metric);
    return !legacy && is_in_percent(json)
               ? calc_operator(arena, value, "/", calc_number(arena, PERCENT))
               : value;
}

/* The older names may end in (%), which would be read as a call. */
static const struct calculation *read_threshold(struct scope *scope)
{
    struct arena *arena = scope->reading->arena;
    const char *text = json_prose(arena, json_get(json_get(scope->json, "Threshold"), "Formula"));
    const char *escaped = "";

    if (!text || strlen(text) > LONGEST_VENDOR_FORMULA / 16)
        return text ? lacking(arena, "it is too long") : NULL;
    for (const char *at; (at = strstr(text, "(%)")); text = at + strlen("(%)"))
        escaped = arena_printf(arena, "%s%.*s\\(\\%%\\)", escaped, (int)(at - text), text);
    return read_vendor_formula(&(struct dialect){arena, scope, read_compared},
                               arena_printf(arena, "%s%s", escaped, text));
}

/* A metric's formula, or what it multiplies by 100, and how to say that by the metric's name. */
struct shared_part {
    const struct calculation *spelled_out;
    const struct calculation *by_name;
};

static void offer_part(struct arena *arena, struct map *parts, struct shared_part part)
{
    if (part.spelled_out->size >= SMALLEST_SHARED_PART)
        map_add(arena, parts, &part.spelled_out->hash, sizeof part.spelled_out->hash,
                arena_copy(arena, &part, 1, sizeof part));
}

/* X for `100 * X`, and anything else as it is. */
static const struct calculation *fraction_of(const struct calculation *value)
{
    return is_operator(value, "*") && value->parts[0]->number == PERCENT ? value->parts[1] : value;
}

static const struct calculation *with_names(struct arena *arena, const struct map *parts,
                                            const struct calculation *whole,
                                            const struct calculation *part)
{
    const struct shared_part *shared = map_find(parts, &part->hash, sizeof part->hash);
    struct calculation copy = *part;

    /* Only what is smaller is named, so no two metrics come to use each other. */
    if (shared && part->size < fraction_of(whole)->size &&
        same_calculation(shared->spelled_out, part))
        return shared->by_name;
    if (!part->parts[0])
        return part;
    for (size_t i = 0; i < CALC_PARTS && part->parts[i]; i++)
        copy.parts[i] = with_names(arena, parts, whole, part->parts[i]);
    return new_calculation(arena, copy);
}

/* Intel spells out every metric that a formula uses, in up to 34 KB. This names them again. */
static void name_shared_parts(struct arena *arena, struct model *model)
{
    struct map parts = {0};

    FOR_EACH (each, model->metrics) {
        const struct vendor_metric *metric = *each;

        if (!metric->name || !metric->value || !is_usable_in_formulas(metric->name))
            continue;

        const struct calculation *name = calc_leaf(arena, CALC_NAME, metric->name);
        offer_part(arena, &parts, (struct shared_part){metric->value, name});
        offer_part(
            arena, &parts,
            (struct shared_part){fraction_of(metric->value),
                                 calc_operator(arena, name, "/", calc_number(arena, PERCENT))});
    }
    FOR_EACH (metric, model->metrics)
        if ((*metric)->value)
            (*metric)->value = with_names(arena, &parts, (*metric)->value, (*metric)->value);
}

static void read_metric(struct input *input, const char *core, struct scope *scope)
{
    struct arena *arena = input->reading->arena;
    const struct node *json = scope->json;
    struct vendor_metric *metric = add_metric(input, core, json_get(json, "MetricName"), json);
    const char *parent = json_prose(arena, json_get(json, "ParentCategory"));
    uint64_t level;

    metric->value =
        formula_in(&(struct dialect){arena, scope, read_operand}, json_get(json, "Formula"));
    metric->notable = read_threshold(scope);
    metric->doc = description_of(input, json_get(json, "BriefDescription"), NULL);
    metric->measure =
        unit_of_measure(input->reading, json_prose(arena, json_get(json, "UnitOfMeasure")));
    add_groups(arena, metric, json_get(json, "MetricGroup"));
    if (!parent)
        return;
    PUSH(arena, metric->parents, parent);
    if (parse_numbers(text_of(json_get(json, "Level")), &level, 1))
        add_once(arena, &metric->groups,
                 arena_printf(arena, "TmaL%llu", (unsigned long long)level));
}

void read_intel_metrics(struct input *input, const char *core, const struct node *metrics)
{
    struct node_list records = node_items(metrics);

    FOR_EACH (json, records)
        read_metric(input, core, &(struct scope){input->reading, json, metrics});
    name_shared_parts(input->reading->arena, input->model);
}
