/* Finds what each name in a formula stands for, and so which metrics the PMU has. */
#include <string.h>
#include <strings.h>

#include "io/input_limits.h"
#include "layout/tables.h"
#include "load/read.h"

struct binder {
    struct arena *arena;
    struct diag *diag;
    struct pmu *pmu;
    struct map metrics; /* By metric_key() */
    string_list metric_names;
    struct map events; /* By their text, as written */
    VEC(struct metric_event *) own_events;
    unsigned nesting;
};

/* The formula at hand. */
struct binding {
    struct binder *binder;
    struct metric *metric;
    const struct node *text;
    bool tentative; /* A name that the PMU lacks is no fault */
    bool faulty;
};

static void bind_metric(struct binder *binder, struct metric *metric);

static struct span span_of(const struct binding *binding, const struct formula *name)
{
    return node_span_within(binding->text, name->offset, strlen(name->text));
}

static struct metric *metric_named(const struct binder *binder, const char *name)
{
    return map_find_text(&binder->metrics, metric_key(binder->arena, name));
}

/* What follows a prefix that names the PMU itself. NULL for another unit's prefix. */
static const char *own_part(const struct pmu *pmu, const char *text)
{
    const char *end = skip_word(text);
    size_t length = (size_t)(end - text);

    if (!length || strncmp(end, "::", 2) != 0)
        return text;
    FOR_EACH (name, pmu->identity.names)
        if (strlen(name->text) == length && strncasecmp(name->text, text, length) == 0)
            return end + 2;
    return NULL;
}

/* An alias stays one, since a machine may count it with another event than the description's. */
static const char *text_for_runtime(const struct binder *binder, const char *written,
                                    const struct evc_event *event)
{
    int alias = evc_find_alias(event->pmu, written);
    size_t size = evc_format(event, NULL, 0) + 1;
    char *text = NEW_ARRAY(binder->arena, char, size);

    if (alias >= 0 && strcasecmp(binder->pmu->aliases.items[alias].name, written) == 0)
        return binder->pmu->aliases.items[alias].name;
    evc_format(event, text, size);
    return own_part(binder->pmu, text);
}

/* NULL if it does not encode. */
static const struct metric_event *event_named(struct binder *binder, const char *text)
{
    struct metric_event *event = map_find_text(&binder->events, text);
    const char *own = own_part(binder->pmu, text);
    struct metric_event found = {.text = text, .foreign = !own};

    if (event)
        return event;
    if (own) {
        if (encode_own(binder->pmu, own, false, &found.encoded, NULL) < 0)
            return NULL;
        found.text = text_for_runtime(binder, own, &found.encoded);
    }
    event = arena_copy(binder->arena, &found, 1, sizeof found);
    event->twin = event;
    map_add_text(binder->arena, &binder->events, text, event);
    if (own)
        PUSH(binder->arena, binder->own_events, event);
    return event;
}

static void report_unbound(struct binding *binding, const struct formula *name)
{
    const struct binder *binder = binding->binder;
    const struct pmu *pmu = binder->pmu;
    const char *own = own_part(pmu, name->text);
    const char *after = binding->text->text + name->offset + strlen(name->text);
    struct evc_error error = {.status = EVC_UNKNOWN, .message = "the PMU has no such event"};
    struct evc_event event;

    binding->faulty = true;
    if (pmu->names_missing || pmu->names_broken)
        return;
    if (can_search(binder->diag, pmu->names.count + pmu->aliases.count + pmu->metrics.count, own))
        encode_own(pmu, own, false, &event, &error);
    if (error.status != EVC_UNKNOWN) {
        report(binder->diag, CHECK_BAD_METRIC, span_of(binding, name), "%s", error.message);
        return;
    }

    const char *near = name->quoted || !error.length
                           ? ""
                           : suggestion(binder->arena, own, binder->metric_names.items,
                                        binder->metric_names.count);
    bool has_dash =
        !name->quoted &&
        (after[0] == '-' || (name->offset && binding->text->text[name->offset - 1] == '-'));

    if (*near)
        report(binder->diag, CHECK_UNKNOWN_NAME, span_of(binding, name),
               "no event, metric or constant is called '%.200s'%s", own, near);
    else
        report(binder->diag, CHECK_UNKNOWN_NAME, span_of(binding, name), "%s%s", error.message,
               has_dash                     ? " (a name with '-' goes in backticks)"
               : strchr(error.message, ';') ? ""
                                            : "; another unit's event is written `unit::EVENT`");
}

static struct formula *bind_reference(struct binding *binding, struct formula *name,
                                      struct metric *metric)
{
    struct binder *binder = binding->binder;

    if (metric->state == METRIC_BINDING) {
        report(binder->diag, CHECK_CYCLE, span_of(binding, name),
               "the value of '%s' depends on itself", metric->name);
        if (metric != binding->metric)
            note(binder->diag, metric->span, "it is declared here");
        binding->faulty = true;
        return NULL;
    }
    bind_metric(binder, metric);
    binding->faulty |= metric->broken;
    if (metric->state != METRIC_PRESENT)
        return NULL;
    name->kind = EVC_TERM_METRIC;
    name->metric = metric;
    name->depth = metric->value->depth + 1;
    return name;
}

/* An event wins, but for a bare name that is spelled exactly like another metric. */
static struct formula *bind_name(struct binding *binding, struct formula *name)
{
    struct binder *binder = binding->binder;
    struct metric *metric = metric_named(binder, name->text);
    bool is_itself = metric == binding->metric && binding->text == metric->value_text;

    if (!metric || is_itself || name->quoted || strcmp(metric->name, name->text) != 0)
        name->event = event_named(binder, name->text);
    if (!name->event && metric && !(is_itself && binding->tentative))
        return bind_reference(binding, name, metric);
    if (!name->event) {
        if (!binding->tentative)
            report_unbound(binding, name);
        return NULL;
    }
    if (strlen(name->event->text) > EVC_LONGEST_TERM) {
        report(binder->diag, CHECK_LIMIT, span_of(binding, name),
               "an event in a formula can have at most %d bytes", EVC_LONGEST_TERM);
        binding->faulty = true;
    }
    if (name->event->foreign && !binding->tentative)
        PUSH(binder->arena, binder->pmu->foreign_uses,
             (struct foreign_use){name->text, span_of(binding, name)});
    return name;
}

/* Whether only the machine can tell if it has the formula's events. */
static bool is_uncertain(const struct formula *formula)
{
    bool uncertain = formula->event && formula->event->foreign;

    if (formula->metric)
        FOR_EACH (event, formula->metric->events)
            uncertain |= (*event)->foreign;
    FOR_EACH (operand, formula->operands)
        uncertain = uncertain || is_uncertain(*operand);
    return uncertain;
}

/* Returns NULL if the PMU lacks what the formula needs, and after a fault. */
static struct formula *bind_formula(struct binding *binding, struct formula *formula)
{
    bool chooses = formula->kind == EVC_TERM_FIRST_OF;
    bool tentative = binding->tentative;
    size_t count = formula->operands.count;
    size_t kept = 0;

    if (formula->kind == EVC_TERM_EVENT)
        return bind_name(binding, formula);
    binding->tentative |= chooses;
    binding->binder->nesting++;
    formula->depth = 1;
    for (size_t i = 0; i < count; i++) {
        struct formula *operand = bind_formula(binding, formula->operands.items[i]);

        if (!operand)
            continue;
        formula->operands.items[kept++] = operand;
        if (formula->depth <= operand->depth)
            formula->depth = operand->depth + 1;
        if (chooses && !is_uncertain(operand))
            break;
    }
    binding->binder->nesting--;
    binding->tentative = tentative;
    formula->operands.count = kept;
    if (chooses && kept < 2)
        return kept ? formula->operands.items[0] : NULL;
    return chooses || kept == count ? formula : NULL;
}

static void add_event_once(struct arena *arena, metric_event_list *events,
                           const struct metric_event *event)
{
    FOR_EACH (known, *events)
        if (strcmp((*known)->text, event->text) == 0)
            return;
    if (events->count <= EVC_MAX_METRIC_EVENTS)
        PUSH(arena, *events, event);
}

/* Returns the terms that evaluating it may take. */
static size_t collect_inputs(struct arena *arena, const struct formula *formula,
                             metric_event_list *events)
{
    size_t terms = 1 + (formula->metric ? formula->metric->terms : 0);

    if (formula->event)
        add_event_once(arena, events, formula->event);
    if (formula->metric)
        FOR_EACH (event, formula->metric->events)
            add_event_once(arena, events, *event);
    FOR_EACH (operand, formula->operands)
        terms += terms > LIMIT_FORMULA_TERMS ? 0 : collect_inputs(arena, *operand, events);
    return terms;
}

static void report_too_large(struct binding *binding)
{
    report(binding->binder->diag, CHECK_LIMIT, binding->text->span,
           "with the metrics that it uses, a formula can have at most %d levels, %d terms and %d "
           "different events",
           LIMIT_FORMULA_DEPTH, LIMIT_FORMULA_TERMS, EVC_MAX_METRIC_EVENTS);
    binding->faulty = true;
}

static struct formula *bind_whole(struct binding *binding, struct formula *formula, size_t *terms,
                                  metric_event_list *events)
{
    if (binding->binder->nesting > 2 * LIMIT_FORMULA_DEPTH) {
        report_too_large(binding);
        return NULL;
    }
    binding->binder->nesting++;
    formula = bind_formula(binding, formula);
    binding->binder->nesting--;
    if (!formula || binding->faulty)
        return NULL;
    *terms = collect_inputs(binding->binder->arena, formula, events);
    if (formula->depth > LIMIT_FORMULA_DEPTH || *terms > LIMIT_FORMULA_TERMS ||
        events->count > EVC_MAX_METRIC_EVENTS)
        report_too_large(binding);
    return binding->faulty ? NULL : formula;
}

static void bind_metric(struct binder *binder, struct metric *metric)
{
    struct binding binding = {binder, metric, metric->value_text, metric->optional, false};

    if (metric->state != METRIC_UNBOUND)
        return;
    metric->state = METRIC_BINDING;
    metric->value = bind_whole(&binding, metric->value, &metric->terms, &metric->events);
    metric->state = metric->value ? METRIC_PRESENT : METRIC_ABSENT;
    metric->broken = binding.faulty;
}

static void bind_notable(struct binder *binder, struct metric *metric)
{
    struct binding binding = {binder, metric, metric->notable_text, false, false};
    metric_event_list events = {0};
    size_t terms;

    if (metric->notable)
        metric->notable = bind_whole(&binding, metric->notable, &terms, &events);
}

static void bind_parent(struct binder *binder, struct metric *metric)
{
    const struct node *name = metric->parent_name;
    struct metric *parent = name ? metric_named(binder, name->text) : NULL;
    const struct metric *above = parent;

    while (above && above != metric)
        above = above->parent;
    if (name && !parent)
        report(binder->diag, CHECK_UNKNOWN_NAME, name->span, "no metric is called '%.200s'%s",
               name->text,
               what_would_fit(binder->diag, name->text, binder->metric_names.items,
                              binder->metric_names.count));
    else if (above)
        report(binder->diag, CHECK_CYCLE, name->span, "'%s' would be a part of itself",
               metric->name);
    else if (parent && parent->state == METRIC_PRESENT && !parent->hidden)
        metric->parent = parent;
}

/* Of the names for one thing, plans count the one that can use the most counters. */
static void choose_twins(const struct binder *binder)
{
    FOR_EACH (event, binder->own_events) {
        const struct metric_event *best = NULL;

        FOR_EACH (other, binder->own_events) {
            uint64_t ours = (best ? best : *event)->encoded.counters;
            uint64_t theirs = (*other)->encoded.counters;

            if (!(ours & ~theirs) && (!best || ours != theirs) &&
                evc_counts_same(&(*event)->encoded, &(*other)->encoded))
                best = *other;
        }
        (*event)->twin = best;
    }
}

void bind_metrics(struct arena *arena, struct diag *diag, struct pmu *pmu)
{
    struct binder binder = {.arena = arena, .diag = diag, .pmu = pmu};

    FOR_EACH (metric, pmu->metrics) {
        map_add_text(arena, &binder.metrics, metric_key(arena, (*metric)->name), *metric);
        PUSH(arena, binder.metric_names, (*metric)->name);
    }
    FOR_EACH (metric, pmu->metrics)
        bind_metric(&binder, *metric);
    FOR_EACH (metric, pmu->metrics) {
        if ((*metric)->state == METRIC_PRESENT) {
            bind_notable(&binder, *metric);
            bind_parent(&binder, *metric);
        }
    }
    if (binder.own_events.count > LIMIT_METRIC_EVENTS)
        report(diag, CHECK_LIMIT, pmu->metrics.items[0]->span,
               "a PMU's formulas can name at most %d different events", LIMIT_METRIC_EVENTS);
    else
        choose_twins(&binder);
}
