/* Runs a PMU's program: what the generated checker does, with no C compiler. */
#include <assert.h>
#include <string.h>

#include "layout/layout.h"
#include "layout/program.h"

/* One call of a function of the checker. It has only the members that its steps use. */
struct call {
    struct situation situation;
    struct evc_survey *survey;
    struct evc_claims *claims;
    struct evc_register_state *registers;
    uint64_t *numbers; /* The start value, or the `values` */
    uint32_t present;
    const struct guard *refusal; /* The last that had an effect */
};

static uint64_t counters_of(const struct step *step, const struct call *call)
{
    struct situation situation = call->situation;
    uint64_t counters = 0;

    if (!step->where)
        return step->bits;
    assert(call->survey);
    EVC_EACH_BIT (counter, call->survey->counters & step->bits) {
        situation.counter = (unsigned)counter;
        counters |= expr_holds(step->where, &situation) ? evc_bit(counter) : 0;
    }
    return counters;
}

static const struct evc_cell *cell_of(const struct step *step, const struct situation *situation)
{
    return &evc_table_cells(tables_of(situation->pmu))[place_slot(step->place, situation)];
}

static void note_in_survey(const struct step *step, uint64_t value, struct call *call)
{
    struct evc_survey *survey = call->survey;

    assert(survey);
    if (step->action == ACTION_RULE_OUT) {
        value &= step->bits;
        call->refusal = survey->counters & value ? step->guard : call->refusal;
        evc_rule_out(survey, value, step->label);
    }
    survey->pairs |= step->action == ACTION_PAIR ? value : 0;
    survey->routes |= step->action == ACTION_ROUTE ? (uint32_t)value : 0;
    survey->needs |= (uint16_t)(step->action == ACTION_NEED ? value : 0);
    survey->offers |= (uint16_t)(step->action == ACTION_OFFER ? value : 0);
}

static bool run_steps(step_list steps, struct call *call);

/* Returns whether the function goes on. */
static bool act(const struct step *step, struct call *call)
{
    const struct situation *situation = &call->situation;
    uint64_t value = step->value ? expr_eval(step->value, situation) : counters_of(step, call);

    switch (step->action) {
    case ACTION_BODY:
        return run_steps(step->body, call);
    case ACTION_RULE_OUT:
    case ACTION_PAIR:
    case ACTION_ROUTE:
    case ACTION_NEED:
    case ACTION_OFFER:
        note_in_survey(step, value, call);
        break;
    case ACTION_REFUSE:
        assert(call->claims);
        evc_rule_out_placement(call->claims, step->label);
        return false;
    case ACTION_CLAIM:
        assert(call->claims);
        evc_claim_cell(call->claims, cell_of(step, situation), value, step->label);
        break;
    case ACTION_SET:
        assert(call->registers);
        evc_write_split_cell(call->registers, cell_of(step, situation), value,
                             evc_table_runs(tables_of(situation->pmu)));
        break;
    case ACTION_START:
        assert(call->numbers);
        *call->numbers = value;
        break;
    case ACTION_GIVE:
        assert(call->numbers);
        call->numbers[step->bits] = value;
        call->present |= UINT32_C(1) << step->bits;
        break;
    }
    return true;
}

static bool run_steps(step_list steps, struct call *call)
{
    FOR_EACH (step, steps)
        if (expr_holds(step->when, &call->situation) && !act(step, call))
            return false;
    return true;
}

static struct call run(enum function function, struct call call)
{
    run_steps(call.situation.pmu->program->steps[function], &call);
    return call;
}

const struct guard *run_guards(const struct pmu *pmu, const struct evc_code *code,
                               struct evc_survey *survey)
{
    return run(FUNCTION_SURVEY, (struct call){{pmu, .code = code}, .survey = survey}).refusal;
}

static void survey(const struct evc_pmu *tables, const struct evc_code *code,
                   struct evc_survey *survey)
{
    run_guards(layout_of(tables)->pmu, code, survey);
}

static void claim(const struct evc_pmu *tables, const struct evc_code *code, unsigned counter,
                  uint32_t route, struct evc_claims *claims)
{
    run(FUNCTION_CLAIM,
        (struct call){{layout_of(tables)->pmu, code, counter, route, NULL}, .claims = claims});
}

bool makes_demands(const struct pmu *pmu, const struct evc_code *code, uint64_t counters)
{
    struct situation situation = {pmu, .code = code};
    struct evc_claim words[EVC_CLAIM_WORDS];
    struct evc_claims claims = {.words = words};
    bool demands = false;

    FOR_EACH (step, pmu->program->steps[FUNCTION_SURVEY])
        demands |= step->action != ACTION_RULE_OUT && expr_holds(step->when, &situation);
    memset(words, 0, pmu->program->claim_words * sizeof *words);
    FOR_EACH (class, pmu->program->classes)
        if (!demands && *class & counters)
            claim(pmu->tables, code, evc_lowest_bit(*class & counters), 0, &claims);
    for (unsigned word = 0; word < pmu->program->claim_words; word++)
        demands |= words[word].mask != 0;
    return demands;
}

static void write_registers(const struct evc_pmu *tables, const struct evc_code *code,
                            unsigned counter, uint32_t route, struct evc_register_state *registers,
                            uint64_t *start)
{
    run(FUNCTION_WRITE, (struct call){{layout_of(tables)->pmu, code, counter, route, NULL},
                                      .registers = registers,
                                      .numbers = start});
}

static uint32_t values(const struct evc_pmu *tables, const struct evc_code *code, unsigned counter,
                       const struct evc_register_state *registers, uint64_t *numbers)
{
    return run(FUNCTION_VALUES, (struct call){{layout_of(tables)->pmu, code, counter, 0, registers},
                                              .numbers = numbers})
        .present;
}

static const char *describe(const struct evc_pmu *handle, uint32_t row)
{
    const char *doc = doc_of_row(layout_of(handle)->pmu, row);

    return doc ? doc : "";
}

const struct evc_checker evaluator = {survey, claim, write_registers, values, describe};
