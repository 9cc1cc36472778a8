/* Spells out each function of a checker as steps, from the guards and the rules. */
#include "layout/program.h"

static struct step heading(const char *name, const char *doc, const struct expr *when)
{
    return (struct step){ACTION_BODY, .name = name, .doc = doc, .when = when};
}

static struct step guard_heading(const struct program *program, const struct guard *guard)
{
    const struct label *label = &program->labels.items[guard->label];

    return (struct step){
        .name = label->name, .doc = label->doc, .label = guard->label, .guard = guard};
}

static const struct expr *failure_of(struct arena *arena, const struct guard *guard)
{
    return guard->holds ? expr_unary(arena, OP_NOT, guard->holds) : NULL;
}

static const struct expr *on_counters(struct arena *arena, const struct pmu *pmu, uint64_t counters)
{
    return counters == all_counters(pmu)
               ? NULL
               : expr_make(arena, (struct expr){.op = OP_COUNTERS, .number = counters});
}

/* What does not read the counter is tested once, and not for each. */
static void add_condition(struct arena *arena, struct step *step, const struct expr *condition)
{
    const struct expr **place = expr_reads(condition, READS_COUNTER) ? &step->where : &step->when;

    *place = expr_both(arena, *place, condition);
}

static void add_demands(struct arena *arena, step_list *steps, const struct rule *rule)
{
    struct step demands = heading(rule->name, rule->doc, rule->when);

    if (rule->route_mask)
        PUSH(arena, demands.body, (struct step){ACTION_ROUTE, .bits = rule->route_mask});
    if (rule->needs)
        PUSH(arena, demands.body, (struct step){ACTION_NEED, .bits = 1U << rule->needs_bit});
    if (demands.body.count)
        PUSH(arena, *steps, demands);
    if (rule->needs)
        PUSH(arena, *steps,
             (struct step){ACTION_OFFER, .when = rule->needs, .bits = 1U << rule->needs_bit});
}

static step_list survey_steps(struct arena *arena, const struct pmu *pmu,
                              const struct program *program)
{
    step_list steps = {0};

    FOR_EACH (guard, program->guards) {
        struct step step = guard_heading(program, guard);

        step.action = ACTION_RULE_OUT;
        step.bits = guard->trigger.counters;
        add_condition(arena, &step, guard->trigger.rest);
        add_condition(arena, &step, failure_of(arena, guard));
        if (step.where && !step.when &&
            (step.value = counters_meeting(arena, pmu, step.where, step.bits)))
            step.where = NULL;
        PUSH(arena, steps, step);
    }
    FOR_EACH (pairing, program->pairings) {
        struct step step = {ACTION_PAIR, .name = pairing->rule->name, .doc = pairing->rule->doc,
                            .bits = pairing->trigger.counters};

        add_condition(arena, &step, pairing->trigger.rest);
        if (step.bits)
            PUSH(arena, steps, step);
    }
    FOR_EACH (rule, pmu->rules)
        add_demands(arena, &steps, rule);
    return steps;
}

/* Each rule's writes: all of them, or with ACTION_CLAIM only those that events can disagree about.
 */
static void add_writes(struct arena *arena, const struct pmu *pmu, const struct program *program,
                       step_list *steps, enum action action)
{
    FOR_EACH (rule, pmu->rules) {
        struct step whole = heading(rule->name, rule->doc, rule->when);
        int branch = -1;

        FOR_EACH (write, rule->writes) {
            const struct expr *taken = branch_condition(arena, rule, write);

            if (action == ACTION_CLAIM && !write->place.target->claimed)
                continue;
            if (taken && (!whole.body.count || write->branch != branch))
                PUSH(arena, whole.body, heading(NULL, NULL, taken));
            branch = write->branch;

            step_list *body = taken ? &whole.body.items[whole.body.count - 1].body : &whole.body;
            PUSH(arena, *body,
                 (struct step){action, .place = &write->place, .value = write->value,
                               .label = program->rule_labels[rule->index]});
        }
        if (whole.body.count)
            PUSH(arena, *steps, whole);
    }
}

static step_list claim_steps(struct arena *arena, const struct pmu *pmu,
                             const struct program *program)
{
    step_list steps = {0};

    FOR_EACH (guard, program->route_guards) {
        struct step step = guard_heading(program, guard);

        step.action = ACTION_REFUSE;
        step.when = expr_both(arena, on_counters(arena, pmu, guard->trigger.counters),
                              expr_both(arena, guard->trigger.rest, failure_of(arena, guard)));
        PUSH(arena, steps, step);
    }
    add_writes(arena, pmu, program, &steps, ACTION_CLAIM);
    return steps;
}

static step_list write_steps(struct arena *arena, const struct pmu *pmu,
                             const struct program *program)
{
    step_list steps = {0};

    FOR_EACH (bank, pmu->banks)
        if ((*bank)->start)
            PUSH(arena, steps,
                 (struct step){ACTION_START, .name = (*bank)->name, .doc = "the start value",
                               .when = on_counters(arena, pmu, (*bank)->counters),
                               .value = (*bank)->start});
    add_writes(arena, pmu, program, &steps, ACTION_SET);
    return steps;
}

static step_list value_steps(struct arena *arena, const struct pmu *pmu)
{
    step_list steps = {0};

    FOR_EACH (value, pmu->values)
        PUSH(arena, steps,
             (struct step){ACTION_GIVE, .name = value->name, .doc = value->doc, .when = value->when,
                           .value = value->value, .bits = (uint64_t)(value - pmu->values.items)});
    return steps;
}

void list_steps(struct arena *arena, const struct pmu *pmu, struct program *program)
{
    program->steps[FUNCTION_SURVEY] = survey_steps(arena, pmu, program);
    program->steps[FUNCTION_CLAIM] = claim_steps(arena, pmu, program);
    program->steps[FUNCTION_WRITE] = write_steps(arena, pmu, program);
    program->steps[FUNCTION_VALUES] = value_steps(arena, pmu);
}
