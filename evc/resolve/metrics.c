/* Reads metrics and their tests. The names in their formulas wait for the tables. */
#include <string.h>

#include "formula/formula.h"
#include "resolve/resolver.h"

static const char *const metric_keys[] = {"value",   "unit",    "doc",      "groups",
                                          "parent",  "notable", "optional", "hidden",
                                          "replace", "only",    NULL};
static const char *const test_keys[] = {"metric", "counts", "value", "notable",
                                        "doc",    "only",   NULL};

static bool check_metric_name(struct resolver *resolver, const struct node *name)
{
    if (name->count && name->count <= LIMIT_NAME_BYTES &&
        strspn(name->text, WORD_CHARACTERS ".%") == name->count)
        return true;
    report(
        resolver->diag, CHECK_BAD_NAME, name->span,
        "the name of a metric or of its group is up to %d letters, digits, '_', '-', '.' and '%%'",
        LIMIT_NAME_BYTES);
    return false;
}

static struct formula *read_formula(struct resolver *resolver, const struct node *text)
{
    size_t *terms = &resolver->totals->formula_terms;
    struct formula *formula = parse_formula(resolver->arena, resolver->diag, text, terms);

    return formula && room_for(resolver, *terms, LIMIT_ALL_FORMULA_TERMS, text->span,
                               "terms in the formulas of a file's PMUs")
               ? formula
               : NULL;
}

static struct metric *read_metric(struct resolver *resolver, const struct entry *entry,
                                  const struct node *definition)
{
    struct diag *diag = resolver->diag;
    struct metric *metric = NEW(resolver->arena, struct metric);
    struct node_list groups = read_set(diag, node_get(definition, "groups"));
    size_t errors = diag->errors;

    metric->name = entry->key.text;
    metric->span = entry->key.span;
    metric->optional = read_flag(diag, node_get(definition, "optional"));
    metric->hidden = read_flag(diag, node_get(definition, "hidden"));
    read_flag(diag, node_get(definition, "replace"));
    if (check_metric_name(resolver, &entry->key) && constant_named(metric->name) < EVC_CONSTANTS)
        report(diag, CHECK_NAME_COLLISION, metric->span,
               "'%s' is a constant, so no formula could reach this metric; rename it",
               metric->name);
    if (metric->optional && !node_get(definition, "value"))
        check_keys(diag, definition, metric_keys);
    else
        metric->value_text = main_value(resolver, entry, definition, metric_keys);
    metric->value = read_formula(resolver, metric->value_text);
    metric->notable_text = node_get(definition, "notable");
    metric->notable = read_formula(resolver, metric->notable_text);
    metric->doc = read_doc(resolver, definition);
    metric->unit = read_prose(diag, node_get(definition, "unit"), "a unit");
    if (read_text(diag, node_get(definition, "parent"), "the name of a metric"))
        metric->parent_name = node_get(definition, "parent");
    FOR_EACH (group, groups)
        if (read_text(diag, group, "the name of a group") && check_metric_name(resolver, group))
            PUSH(resolver->arena, metric->groups, group->text);

    metric->broken = diag->errors > errors || (metric->value_text && !metric->value);
    if (metric->broken || !metric->value)
        metric->state = METRIC_ABSENT;
    return metric;
}

/* A later file's metric displaces one whose name differs only in letter case. */
static void declare_metric(struct resolver *resolver, struct map *names, struct metric *metric)
{
    struct metric *other =
        map_add_text(resolver->arena, names, metric_key(resolver->arena, metric->name), metric);

    if (!other) {
        PUSH(resolver->arena, resolver->pmu->metrics, metric);
    } else if (other->span.source != metric->span.source) {
        *other = *metric;
    } else {
        report(resolver->diag, CHECK_NAME_COLLISION, metric->span,
               "'%.200s' differs from '%.200s' only in letter case; rename one", metric->name,
               other->name);
        note(resolver->diag, other->span, "the other is declared here");
    }
}

void resolve_metrics(struct resolver *resolver)
{
    struct entry_list entries = section(resolver, "metrics");
    struct map names = {0};

    FOR_EACH (entry, entries) {
        const struct node *definition = definition_of(resolver, entry);

        if (definition && room_for(resolver, resolver->pmu->metrics.count, LIMIT_METRICS,
                                   entry->key.span, "metrics"))
            declare_metric(resolver, &names, read_metric(resolver, entry, definition));
    }
}

void resolve_metric_test(struct resolver *resolver, const struct node *definition)
{
    struct diag *diag = resolver->diag;
    const struct node *counts = node_get(definition, "counts");
    struct entry_list entries = node_entries(counts);
    struct metric_test test = {.metric = node_get(definition, "metric"),
                               .value = node_get(definition, "value"),
                               .notable = node_get(definition, "notable")};
    size_t errors = diag->errors;
    bool whole = read_text(diag, test.metric, "the name of a metric");

    check_keys(diag, definition, test_keys);
    read_map(diag, counts, "events or constants, and their values");
    FOR_EACH (entry, entries) {
        struct given_count count = {&entry->key, 0};

        whole &= read_real(diag, &entry->value, &count.value);
        PUSH(resolver->arena, test.counts, count);
    }
    test.has_value = test.value && !node_is(test.value, "none");
    if (test.has_value)
        whole &= read_real(diag, test.value, &test.number);
    read_flag(diag, test.notable);
    if (whole && diag->errors == errors &&
        room_for(resolver, resolver->pmu->metric_tests.count, LIMIT_TESTS, definition->span,
                 "tests"))
        PUSH(resolver->arena, resolver->pmu->metric_tests, test);
}
