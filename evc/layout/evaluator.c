/* Runs a PMU's program straight from the model: what the generated checker does, with no C
 * compiler. */
#include "layout/layout.h"
#include "layout/program.h"

/* Those of the counters on which a condition has this outcome. NULL holds everywhere. */
static uint64_t counters_with(const struct expr *condition, bool outcome, uint64_t counters,
                              struct situation situation)
{
    if (!counters || !expr_reads(condition, READS_COUNTER))
        return counters && expr_holds(condition, &situation) == outcome ? counters : 0;
    EVC_EACH_BIT (counter, counters) {
        situation.counter = (unsigned)counter;
        if (expr_holds(condition, &situation) != outcome)
            counters &= ~evc_bit(counter);
    }
    return counters;
}

static uint64_t counters_triggered(struct trigger trigger, uint64_t counters,
                                   struct situation situation)
{
    return counters_with(trigger.rest, true, counters & trigger.counters, situation);
}

static uint64_t counters_refused(const struct guard *guard, uint64_t counters,
                                 struct situation situation)
{
    counters = counters_triggered(guard->trigger, counters, situation);
    return guard->holds ? counters_with(guard->holds, false, counters, situation) : counters;
}

const struct guard *run_guards(const struct pmu *pmu, const struct evc_code *code,
                               struct evc_survey *survey)
{
    const struct guard *last = NULL;

    FOR_EACH (guard, pmu->program->guards) {
        uint64_t refused =
            counters_refused(guard, survey->counters, (struct situation){.pmu = pmu, .code = code});

        evc_rule_out(survey, refused, guard->label);
        last = refused ? guard : last;
    }
    return last;
}

static void survey(const struct evc_pmu *tables, const struct evc_code *code,
                   struct evc_survey *survey)
{
    const struct pmu *pmu = layout_of(tables)->pmu;
    struct situation situation = {.pmu = pmu, .code = code};

    run_guards(pmu, code, survey);
    FOR_EACH (pairing, pmu->program->pairings)
        survey->pairs |= counters_triggered(pairing->trigger, survey->counters, situation);
    FOR_EACH (rule, pmu->rules) {
        uint8_t bit = (uint8_t)(rule->needs ? 1U << rule->needs_bit : 0);

        if ((rule->route_mask || bit) && expr_holds(rule->when, &situation)) {
            survey->routes |= rule->route_mask;
            survey->needs |= bit;
        }
        if (bit && expr_holds(rule->needs, &situation))
            survey->offers |= bit;
    }
}

static bool write_applies(const struct rule *rule, const struct write *write, uint32_t route)
{
    return write->branch < 0 ||
           (uint32_t)write->branch == (route & rule->route_mask) >> rule->route_shift;
}

static void claim(const struct evc_pmu *tables, const struct evc_code *code, unsigned counter,
                  uint32_t route, struct evc_claims *claims)
{
    const struct pmu *pmu = layout_of(tables)->pmu;
    struct situation situation = {pmu, code, counter, route, NULL};

    FOR_EACH (guard, pmu->program->route_guards) {
        if (counters_refused(guard, evc_bit(counter), situation)) {
            evc_rule_out_placement(claims, guard->label);
            return;
        }
    }
    FOR_EACH (rule, pmu->rules)
        FOR_EACH (write, rule->writes)
            if (write->place.target->claimed && write_applies(rule, write, route) &&
                expr_holds(rule->when, &situation))
                evc_claim_cell(
                    claims,
                    &evc_table_cells(evc_tables_of(tables))[place_slot(&write->place, &situation)],
                    expr_eval(write->value, &situation), pmu->program->rule_labels[rule->index]);
}

static void write_registers(const struct evc_pmu *tables, const struct evc_code *code,
                            unsigned counter, uint32_t route, struct evc_register_state *registers,
                            uint64_t *start)
{
    const struct pmu *pmu = layout_of(tables)->pmu;
    const struct bank *bank = pmu->counters.items[counter].bank;
    struct situation situation = {pmu, code, counter, route, NULL};

    if (bank->start)
        *start = expr_eval(bank->start, &situation);
    FOR_EACH (rule, pmu->rules) {
        if (!expr_holds(rule->when, &situation))
            continue;
        FOR_EACH (write, rule->writes)
            if (write_applies(rule, write, route))
                evc_write_split_cell(
                    registers,
                    &evc_table_cells(evc_tables_of(tables))[place_slot(&write->place, &situation)],
                    expr_eval(write->value, &situation), evc_table_runs(evc_tables_of(tables)));
    }
}

static uint32_t values(const struct evc_pmu *tables, const struct evc_code *code, unsigned counter,
                       const struct evc_register_state *registers, uint64_t *numbers)
{
    const struct pmu *pmu = layout_of(tables)->pmu;
    struct situation situation = {pmu, code, counter, 0, registers};
    uint32_t present = 0;

    for (size_t i = 0; i < pmu->values.count; i++) {
        if (expr_holds(pmu->values.items[i].when, &situation)) {
            numbers[i] = expr_eval(pmu->values.items[i].value, &situation);
            present |= 1U << i;
        }
    }
    return present;
}

const struct evc_checker evaluator = {survey, claim, write_registers, values};
