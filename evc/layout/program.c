/* Turns every way in which a placement can be invalid into a guard. */
#include "layout/program.h"

#include "io/input_limits.h"

struct lowering {
    struct arena *arena;
    const struct pmu *pmu;
    struct program *program;
};

/* Leaves out the terms of an `and` that read nothing but the counter. */
static const struct expr *without_counter_terms(struct arena *arena, const struct expr *condition)
{
    if (!condition || !(condition->reads & ~(unsigned)READS_COUNTER))
        return NULL;
    if (condition->op != OP_AND || !(condition->reads & READS_COUNTER))
        return condition;
    return expr_both(arena, without_counter_terms(arena, operand(condition, 0)),
                     without_counter_terms(arena, operand(condition, 1)));
}

static struct trigger trigger_of(const struct lowering *lowering, const struct expr *when,
                                 uint64_t counters)
{
    return (struct trigger){counters_where(lowering->pmu, when, true, counters),
                            without_counter_terms(lowering->arena, when)};
}

static uint16_t add_label(const struct lowering *lowering, struct label label)
{
    PUSH(lowering->arena, lowering->program->labels, label);
    return (uint16_t)(lowering->program->labels.count - 1);
}

/* Returns the guard, for the caller to label, or NULL if it could never fail. */
static struct guard *add_guard(const struct lowering *lowering, uint64_t counters,
                               const struct expr *when, const struct expr *holds)
{
    struct program *program = lowering->program;
    struct guard guard = {
        .trigger =
            trigger_of(lowering, when, counters_where(lowering->pmu, holds, false, counters))};

    if (!guard.trigger.counters || program->labels.count > LIMIT_GUARDS)
        return NULL;
    if (counters_where(lowering->pmu, holds, true, guard.trigger.counters))
        guard.holds = holds;
    if (expr_reads(holds, READS_ROUTE) || expr_reads(when, READS_ROUTE)) {
        PUSH(lowering->arena, program->route_guards, guard);
        return &program->route_guards.items[program->route_guards.count - 1];
    }
    PUSH(lowering->arena, program->guards, guard);
    return &program->guards.items[program->guards.count - 1];
}

static const struct expr *branch_of(struct arena *arena, const struct rule *rule)
{
    return expr_make(arena, (struct expr){.op = OP_BRANCH, .rule = rule});
}

static const struct expr *at_most(struct arena *arena, const struct expr *value, uint64_t greatest)
{
    return expr_binary(arena, OP_AT_MOST, value, expr_number(arena, greatest));
}

const struct expr *branch_condition(struct arena *arena, const struct rule *rule,
                                    const struct write *write)
{
    if (write->branch < 0 || !rule->route_mask)
        return NULL;
    return expr_binary(arena, OP_EQUAL, branch_of(arena, rule),
                       expr_number(arena, (uint64_t)write->branch));
}

/* When a write takes place. */
static const struct expr *condition_of(struct arena *arena, const struct rule *rule,
                                       const struct write *write)
{
    return expr_both(arena, rule->when, branch_condition(arena, rule, write));
}

static void guard_rule(const struct lowering *lowering, const struct rule *rule)
{
    struct arena *arena = lowering->arena;
    const struct pmu *pmu = lowering->pmu;
    struct guard *guard = add_guard(lowering, all_counters(pmu), rule->when, rule->require);

    if (guard)
        guard->label = lowering->program->rule_labels[rule->index];
    if (rule->pair) {
        const struct expr *pairable =
            expr_make(arena, (struct expr){.op = OP_COUNTERS, .number = pairable_counters(pmu)});

        PUSH(arena, lowering->program->pairings,
             (struct pairing){trigger_of(lowering, rule->when, pairable->number), rule});
        if ((guard = add_guard(lowering, all_counters(pmu), rule->when, pairable)))
            guard->label = add_label(
                lowering,
                (struct label){rule->name,
                               "The event takes two counters: one with an even index, and the next",
                               "pair"});
    }
    if (rule->route_mask &&
        (guard = add_guard(lowering, all_counters(pmu), NULL,
                           at_most(arena, branch_of(arena, rule), rule->branch_count - 1))))
        guard->label = add_label(
            lowering,
            (struct label){rule->name,
                           arena_printf(arena, "There are %u branches", rule->branch_count),
                           "branch"});
}

static void guard_start(const struct lowering *lowering, const struct bank *bank)
{
    struct guard *guard =
        bank->start ? add_guard(lowering, bank->counters, NULL,
                                at_most(lowering->arena, bank->start, evc_low_bits(bank->width)))
                    : NULL;

    if (guard)
        guard->label = add_label(
            lowering, (struct label){bank->name,
                                     arena_printf(lowering->arena,
                                                  "The start value must fit %u bits", bank->width),
                                     "start"});
}

/* A claim checks its own fit. The elements of other arrays may differ in width. */
static void guard_fit(const struct lowering *lowering, const struct rule *rule,
                      const struct write *write)
{
    struct arena *arena = lowering->arena;
    const struct target *target = write->place.target;
    uint64_t widths = 0;

    FOR_EACH (cell, target->cells)
        widths |= evc_bit(cell->bits.width - 1);
    EVC_EACH_BIT (bit, target->claimed ? 0 : widths) {
        unsigned width = (unsigned)bit + 1;
        const struct expr *here =
            widths == evc_bit(bit) ? NULL : place_exists(arena, &write->place, width);
        struct guard *guard = add_guard(lowering, rule_counters(lowering->pmu, rule),
                                        expr_both(arena, condition_of(arena, rule, write), here),
                                        at_most(arena, write->value, evc_low_bits(width)));

        if (guard)
            guard->label = add_label(
                lowering,
                (struct label){
                    rule->name,
                    arena_printf(arena, "%s holds at most %llu, and rule '%s' writes more",
                                 target->name, (unsigned long long)evc_low_bits(width), rule->name),
                    "fit"});
    }
}

static const struct expr *same_index(struct arena *arena, const struct expr *a,
                                     const struct expr *b)
{
    return a ? expr_binary(arena, OP_EQUAL, a, b) : NULL;
}

/* Events cannot disagree about a private field, but two rules for one event can. */
static void guard_agreement(const struct lowering *lowering, const struct rule *rule,
                            const struct write *write)
{
    struct arena *arena = lowering->arena;
    const struct target *target = write->place.target;

    for (const struct rule *other = lowering->pmu->rules.items;
         target->varies && !target->claimed && other <= rule; other++) {
        FOR_EACH (earlier, other->writes) {
            if (earlier == write)
                break;
            if (earlier->place.target != target ||
                (other == rule && earlier->branch >= 0 && earlier->branch != write->branch))
                continue;

            const struct expr *both = expr_both(arena, condition_of(arena, other, earlier),
                                                condition_of(arena, rule, write));
            both = expr_both(arena, both,
                             same_index(arena, earlier->place.reg_index, write->place.reg_index));
            both =
                expr_both(arena, both,
                          same_index(arena, earlier->place.field_index, write->place.field_index));

            struct guard *guard = add_guard(
                lowering, rule_counters(lowering->pmu, rule) & rule_counters(lowering->pmu, other),
                both, expr_binary(arena, OP_EQUAL, earlier->value, write->value));
            if (guard)
                guard->label = add_label(
                    lowering,
                    (struct label){
                        rule->name,
                        arena_printf(arena, "Rules '%s' and '%s' must write the same value to %s",
                                     other->name, rule->name, target->name),
                        "agreement"});
        }
    }
}

static void guard_index(const struct lowering *lowering, const struct rule *rule,
                        const struct write *write)
{
    struct arena *arena = lowering->arena;
    struct guard *guard =
        add_guard(lowering, rule_counters(lowering->pmu, rule), condition_of(arena, rule, write),
                  place_exists(arena, &write->place, 0));

    if (guard) {
        guard->write = write;
        guard->label = add_label(
            lowering,
            (struct label){rule->name,
                           arena_printf(arena, "Rule '%s' must write an element that %s has",
                                        rule->name, write->place.target->name),
                           "index"});
    }
}

struct program *lower_rules(struct arena *arena, struct diag *diag, struct pmu *pmu)
{
    struct program *program = NEW(arena, struct program);
    struct lowering lowering = {arena, pmu, program};

    /* The runtime finds a rule with `needs` by its bit, so those are labelled first. */
    program->rule_labels = NEW_ARRAY(arena, uint16_t, pmu->rules.count);
    for (int with_needs = 1; with_needs >= 0; with_needs--)
        FOR_EACH (rule, pmu->rules)
            if ((rule->needs != NULL) == with_needs)
                program->rule_labels[rule->index] =
                    add_label(&lowering, (struct label){rule->name, rule->doc, NULL});

    find_claims(arena, diag, pmu, program);
    FOR_EACH (rule, pmu->rules)
        guard_rule(&lowering, rule);
    FOR_EACH (bank, pmu->banks)
        guard_start(&lowering, *bank);
    FOR_EACH (rule, pmu->rules) {
        FOR_EACH (write, rule->writes) {
            guard_fit(&lowering, rule, write);
            guard_agreement(&lowering, rule, write);
        }
    }
    FOR_EACH (rule, pmu->rules)
        FOR_EACH (write, rule->writes)
            guard_index(&lowering, rule, write);

    if (program->labels.count > LIMIT_GUARDS) {
        report(diag, CHECK_LIMIT, pmu->identity.names.items[0].span,
               "the rules of %s make more than %d conditions to check", pmu->name, LIMIT_GUARDS);
        pmu->rules_broken = true;
    }
    list_steps(arena, pmu, program);
    find_classes(arena, pmu, program);
    return program;
}
