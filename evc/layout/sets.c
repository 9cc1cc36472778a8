/* Turns a condition on the counter into the set of counters that meet it, to spare a loop. */
#include "layout/program.h"

/* A comparison for each counter may have so many terms in all. */
enum {
    MOST_COMPARED = 64
};

struct scope {
    struct arena *arena;
    const struct pmu *pmu;
    uint64_t counters;
};

static const struct expr *set_of(const struct scope *scope, const struct expr *condition,
                                 bool outcome);

static const struct expr *fixed_set(const struct scope *scope, uint64_t counters)
{
    return expr_make(scope->arena,
                     (struct expr){.op = OP_NUMBER, .number = counters, .is_set = true});
}

static const struct expr *unless(const struct scope *scope, bool kept, const struct expr *set)
{
    return kept || !set ? set : expr_unary(scope->arena, OP_INVERT, set);
}

/* From bits by index to bits by position, if the counters' indices run on as their positions do. */
static const struct expr *by_position(const struct scope *scope, const struct expr *indices)
{
    const struct counter *counters = scope->pmu->counters.items;
    unsigned first = evc_lowest_bit(scope->counters);
    unsigned index = counters[first].index;

    EVC_EACH_BIT (counter, scope->counters)
        if (counters[counter].index != index + (counter - first) || counters[counter].index > 63)
            return NULL;
    if (index == first)
        return indices;
    return expr_binary(scope->arena, index < first ? OP_SHIFT_LEFT : OP_SHIFT_RIGHT, indices,
                       expr_number(scope->arena, index < first ? first - index : index - first));
}

static bool reads_only_counter(const struct expr *expr)
{
    return !(expr->reads & ~(unsigned)READS_COUNTER);
}

static bool is_number(const struct expr *expr, uint64_t number)
{
    return expr->op == OP_NUMBER && expr->number == number;
}

/* The counters among `left` on which `own`, which reads only the counter, equals `value`. */
static const struct expr *set_of_match(const struct scope *scope, const struct expr *own,
                                       const struct expr *value, uint64_t left)
{
    struct arena *arena = scope->arena;

    if (!left)
        return fixed_set(scope, 0);

    struct situation situation = {scope->pmu, .counter = evc_lowest_bit(left)};
    const struct expr *first = expr_make(
        arena, (struct expr){.op = OP_NUMBER, .number = expr_eval(own, &situation), .hex = true});
    uint64_t alike =
        counters_where(scope->pmu, expr_binary(arena, OP_EQUAL, own, first), true, left);

    return expr_choice(arena, expr_binary(arena, OP_EQUAL, value, first), fixed_set(scope, alike),
                       set_of_match(scope, own, value, left & ~alike));
}

static const struct expr *set_of_equality(const struct scope *scope, const struct expr *a,
                                          const struct expr *b, bool outcome)
{
    const struct expr *own = expr_reads(a, READS_COUNTER) ? a : b;
    const struct expr *value = own == a ? b : a;

    if (is_number(value, 0))
        return set_of(scope, own, !outcome);
    if (!reads_only_counter(own) || expr_reads(value, READS_COUNTER))
        return NULL;
    if (own->op == OP_INDEX)
        return unless(scope, outcome,
                      by_position(scope, expr_binary(scope->arena, OP_SHIFT_LEFT,
                                                     expr_number(scope->arena, 1), value)));
    return (size_t)__builtin_popcountll(scope->counters) * value->size <= MOST_COMPARED
               ? unless(scope, outcome, set_of_match(scope, own, value, scope->counters))
               : NULL;
}

/* `BITS >> n & 1` */
static const struct expr *set_of_bit(const struct scope *scope, const struct expr *shifted,
                                     const struct expr *one, bool outcome)
{
    if (!is_number(one, 1) || shifted->op != OP_SHIFT_RIGHT ||
        operand(shifted, 1)->op != OP_INDEX || expr_reads(operand(shifted, 0), READS_COUNTER))
        return NULL;
    return unless(scope, outcome, by_position(scope, operand(shifted, 0)));
}

static const struct expr *set_of_choice(const struct scope *scope, const struct expr *choice,
                                        bool outcome)
{
    const struct expr *yes = set_of(scope, operand(choice, 1), outcome);
    const struct expr *no = set_of(scope, operand(choice, 2), outcome);

    return yes && no && !expr_reads(operand(choice, 0), READS_COUNTER)
               ? expr_choice(scope->arena, operand(choice, 0), yes, no)
               : NULL;
}

static const struct expr *set_of_logic(const struct scope *scope, const struct expr *logic)
{
    bool is_and = logic->op == OP_AND;

    /* What does not read the counter decides for all of them, and may spare the rest. */
    for (size_t i = 0; i < 2; i++) {
        if (expr_reads(operand(logic, i), READS_COUNTER))
            continue;

        const struct expr *rest = set_of(scope, operand(logic, 1 - i), true);
        return rest ? expr_choice(scope->arena, operand(logic, i),
                                  is_and ? rest : fixed_set(scope, scope->counters),
                                  is_and ? fixed_set(scope, 0) : rest)
                    : NULL;
    }

    const struct expr *a = set_of(scope, operand(logic, 0), true);
    const struct expr *b = set_of(scope, operand(logic, 1), true);
    return a && b ? expr_binary(scope->arena, is_and ? OP_BIT_AND : OP_BIT_OR, a, b) : NULL;
}

static const struct expr *set_of(const struct scope *scope, const struct expr *condition,
                                 bool outcome)
{
    if (reads_only_counter(condition))
        return fixed_set(scope, counters_where(scope->pmu, condition, outcome, scope->counters));
    if (!expr_reads(condition, READS_COUNTER))
        return expr_choice(scope->arena, condition, fixed_set(scope, outcome ? scope->counters : 0),
                           fixed_set(scope, outcome ? 0 : scope->counters));
    switch (condition->op) {
    case OP_LET:
        return set_of(scope, operand(condition, 0), outcome);
    case OP_NOT:
        return set_of(scope, operand(condition, 0), !outcome);
    case OP_AND:
    case OP_OR:
        return unless(scope, outcome, set_of_logic(scope, condition));
    case OP_IF:
        return set_of_choice(scope, condition, outcome);
    case OP_EQUAL:
    case OP_UNEQUAL:
        return set_of_equality(scope, operand(condition, 0), operand(condition, 1),
                               outcome == (condition->op == OP_EQUAL));
    case OP_BIT_AND:
        return set_of_bit(scope, operand(condition, 0), operand(condition, 1), outcome);
    default:
        return NULL;
    }
}

const struct expr *counters_meeting(struct arena *arena, const struct pmu *pmu,
                                    const struct expr *condition, uint64_t counters)
{
    return counters ? set_of(&(struct scope){arena, pmu, counters}, condition, true) : NULL;
}
