/* Lays out the metrics that a PMU has. */
#include <string.h>
#include <strings.h>

#include "formula/formula.h"
#include "layout/tables.h"
#include "support/buffer.h"

typedef VEC(struct metric *) metric_list;

static void mark_needed(struct metric *metric);

static void mark_used(const struct formula *formula)
{
    if (formula->metric)
        mark_needed(formula->metric);
    FOR_EACH (operand, formula->operands)
        mark_used(*operand);
}

static void mark_needed(struct metric *metric)
{
    if (metric->needed || metric->state != METRIC_PRESENT)
        return;
    metric->needed = true;
    mark_used(metric->value);
}

/* A shared file may have many hidden metrics that are of no use to one PMU. */
static void mark_all_needed(const struct pmu *pmu)
{
    FOR_EACH (each, pmu->metrics) {
        struct metric *metric = *each;
        bool wanted = !metric->hidden;

        FOR_EACH (test, pmu->metric_tests)
            wanted = wanted || strcasecmp(test->metric->text, metric->name) == 0;
        if (wanted)
            mark_needed(metric);
        if (metric->state == METRIC_PRESENT && metric->notable)
            mark_used(metric->notable);
    }
}

static void add_family(struct arena *arena, const struct pmu *pmu, const struct metric *parent,
                       metric_list *ordered)
{
    FOR_EACH (metric, pmu->metrics) {
        if ((*metric)->needed && (*metric)->parent == parent) {
            (*metric)->index = ordered->count;
            PUSH(arena, *ordered, *metric);
            add_family(arena, pmu, *metric, ordered);
        }
    }
}

/* Returns where the formula starts. */
static uint32_t add_terms(struct builder *builder, const struct formula *formula)
{
    size_t start = builder->terms.count;
    struct evc_term term = {.kind = formula->kind & 0xffU};
    uint64_t bits;

    if (formula->kind == EVC_TERM_NUMBER) {
        memcpy(&bits, &formula->number, sizeof bits);
        term.first = (uint32_t)(bits >> 32);
        term.second = (uint32_t)bits;
    } else if (formula->kind == EVC_TERM_CONSTANT) {
        term.first = formula->constant;
    } else if (formula->kind == EVC_TERM_METRIC) {
        term.first = (uint32_t)formula->metric->index;
    } else if (formula->kind == EVC_TERM_EVENT) {
        term.first = pool_name(builder, formula->event->text);
        term.second = pool_name(builder, formula->event->twin->text);
    }
    PUSH(builder->arena, builder->terms, term);
    FOR_EACH (operand, formula->operands)
        add_terms(builder, *operand);
    builder->terms.items[start].size = (builder->terms.count - start) & 0xffffffU;
    return (uint32_t)start;
}

static const char *group_names(struct arena *arena, const struct metric *metric)
{
    struct buffer buffer;

    open_buffer(&buffer);
    FOR_EACH (group, metric->groups)
        fprintf(buffer.stream, "%s%s", group > metric->groups.items ? " " : "", *group);
    return close_buffer(&buffer, arena);
}

static void add_metric(struct builder *builder, const struct metric *metric)
{
    struct arena *arena = builder->arena;
    const char *name = metric->name;
    const char *texts[EVC_METRIC_TEXTS] = {0};
    struct evc_formula item = {
        .name = pool_name(builder, name),
        .parent = (uint16_t)(metric->parent ? metric->parent->index + 1 : 0),
        .hidden = metric->hidden,
    };

    item.value = add_terms(builder, metric->value);
    item.notable = metric->notable ? add_terms(builder, metric->notable) : 0;
    if (!metric->hidden) {
        item.unit = pool_text(builder, metric->unit, "unit", name);
        item.groups = pool_text(builder, group_names(arena, metric), "groups", name);
        texts[EVC_METRIC_DOC] = builder->layout->with_descriptions ? metric->doc : NULL;
        texts[EVC_METRIC_FORMULA] = formula_text(arena, metric->value);
        texts[EVC_METRIC_NOTABLE] = metric->notable ? formula_text(arena, metric->notable) : NULL;
    }
    for (int i = 0; i < EVC_METRIC_TEXTS; i++)
        PUSH(arena, builder->layout->metric_texts, texts[i]);
    PUSH(arena, builder->metrics, item);
}

void lay_out_metrics(struct builder *builder, struct pmu *pmu)
{
    metric_list ordered = {0};

    mark_all_needed(pmu);
    add_family(builder->arena, pmu, NULL, &ordered);
    FOR_EACH (metric, ordered)
        add_metric(builder, *metric);
    FOR_EACH (metric, pmu->metrics)
        if ((*metric)->state != METRIC_PRESENT)
            PUSH(builder->arena, pmu->absent_metrics, *metric);
    pmu->metrics.items = ordered.items;
    pmu->metrics.count = pmu->metrics.capacity = ordered.count;
}
