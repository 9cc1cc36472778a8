/* Bounds on an expression's value where only part of the situation is known. */
#include "model/model.h"

static const struct interval anything = {0, UINT64_MAX};

static struct interval exactly(uint64_t value)
{
    return (struct interval){value, value};
}

static struct interval truth(bool certain, bool possible)
{
    return (struct interval){certain, possible};
}

static uint64_t smaller(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static uint64_t larger(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

struct interval interval_union(struct interval a, struct interval b)
{
    return (struct interval){smaller(a.low, b.low), larger(a.high, b.high)};
}

/* Every bit up to the highest one that is set. */
static uint64_t filled(uint64_t value)
{
    return value ? UINT64_MAX >> __builtin_clzll(value) : 0;
}

static struct interval compare(enum op op, struct interval a, struct interval b)
{
    bool apart = a.high < b.low || b.high < a.low;

    switch (op) {
    case OP_EQUAL:
        return truth(false, !apart);
    case OP_UNEQUAL:
        return truth(apart, true);
    case OP_LESS:
    case OP_AT_MOST:
        return truth(apply_operator(op, a.high, b.low), apply_operator(op, a.low, b.high));
    default:
        return truth(apply_operator(op, a.low, b.high), apply_operator(op, a.high, b.low));
    }
}

static struct interval combine(enum op op, struct interval a, struct interval b)
{
    uint64_t high;

    if (a.low == a.high && b.low == b.high)
        return exactly(apply_operator(op, a.low, b.low));
    switch (op) {
    case OP_BIT_OR:
        return (struct interval){larger(a.low, b.low), filled(a.high | b.high)};
    case OP_BIT_XOR:
        return (struct interval){0, filled(a.high | b.high)};
    case OP_BIT_AND:
        return (struct interval){0, smaller(a.high, b.high)};
    case OP_SHIFT_LEFT:
        if (b.high > 63 || a.high > UINT64_MAX >> b.high)
            return anything;
        return (struct interval){a.low << b.low, a.high << b.high};
    case OP_SHIFT_RIGHT:
        return (struct interval){evc_shift_right(a.low, b.high), evc_shift_right(a.high, b.low)};
    case OP_ADD:
        return __builtin_add_overflow(a.high, b.high, &high)
                   ? anything
                   : (struct interval){a.low + b.low, high};
    case OP_SUBTRACT:
        return a.low < b.high ? anything : (struct interval){a.low - b.high, a.high - b.low};
    case OP_MULTIPLY:
        return __builtin_mul_overflow(a.high, b.high, &high)
                   ? anything
                   : (struct interval){a.low * b.low, high};
    default:
        return compare(op, a, b);
    }
}

static struct interval among(const struct expr *expr, const struct knowledge *knowledge)
{
    struct interval value = expr_bounds(operand(expr, 0), knowledge);
    bool certain = false;
    bool possible = false;

    for (size_t i = 1; i < expr->operands.count; i += 2) {
        struct interval low = expr_bounds(operand(expr, i), knowledge);
        struct interval high = expr_bounds(operand(expr, i + 1), knowledge);

        certain |= low.high <= value.low && value.high <= high.low;
        possible |= low.low <= value.high && value.low <= high.high;
    }
    return truth(certain, possible);
}

static struct interval word_bounds(const struct knowledge *knowledge, uint64_t word)
{
    uint64_t ones = knowledge->word[word] & knowledge->known[word];
    uint64_t possible = 0;

    FOR_EACH (field, knowledge->pmu->fields)
        if (field->word == word && !field->drop)
            possible |= field->bits.mask;
    return (struct interval){ones, ones | (possible & ~knowledge->known[word])};
}

static struct interval field_bounds(const struct field *field, const struct knowledge *knowledge)
{
    uint64_t known = knowledge->known[field->word];
    uint64_t ones = knowledge->word[field->word] & known;

    return (struct interval){bits_extract(&field->bits, ones),
                             bits_extract(&field->bits, ones | ~known)};
}

static struct interval index_bounds(const struct knowledge *knowledge)
{
    struct interval bounds = {UINT64_MAX, 0};

    EVC_EACH_BIT (counter, knowledge->counters)
        bounds = interval_union(bounds, exactly(knowledge->pmu->counters.items[counter].index));
    return knowledge->counters ? bounds : anything;
}

static struct interval logic_bounds(const struct expr *expr, const struct knowledge *knowledge)
{
    struct interval a = expr_bounds(operand(expr, 0), knowledge);

    switch (expr->op) {
    case OP_LET:
        return a;
    case OP_NOT:
        return truth(!a.high, !a.low);
    case OP_INVERT:
        return (struct interval){~a.high, ~a.low};
    case OP_IF:
        if (a.low || !a.high)
            return expr_bounds(operand(expr, a.low ? 1 : 2), knowledge);
        return interval_union(expr_bounds(operand(expr, 1), knowledge),
                              expr_bounds(operand(expr, 2), knowledge));
    default:
        break;
    }

    if ((expr->op == OP_AND && !a.high) || (expr->op == OP_OR && a.low))
        return exactly(a.low != 0);

    struct interval b = expr_bounds(operand(expr, 1), knowledge);
    if (expr->op == OP_AND)
        return truth(a.low && b.low, b.high);
    if (expr->op == OP_OR)
        return truth(b.low, a.high || b.high);
    return combine(expr->op, a, b);
}

struct interval expr_bounds(const struct expr *expr, const struct knowledge *knowledge)
{
    if (!expr)
        return exactly(1);
    switch (expr->op) {
    case OP_NUMBER:
        return exactly(expr->number);
    case OP_FIELD:
        return field_bounds(expr->field, knowledge);
    case OP_WORD:
        return word_bounds(knowledge, expr->number);
    case OP_MODIFIER:
        return (struct interval){0, evc_modifier_max((enum evc_modifier)expr->number)};
    case OP_INDEX:
        return index_bounds(knowledge);
    case OP_COUNTERS:
        return truth(knowledge->counters && !(knowledge->counters & ~expr->number),
                     knowledge->counters & expr->number);
    case OP_BRANCH:
        return (struct interval){0, expr->rule->route_mask >> expr->rule->route_shift};
    case OP_CELL:
        return anything;
    case OP_IN:
        return among(expr, knowledge);
    default:
        return logic_bounds(expr, knowledge);
    }
}

uint64_t counters_where(const struct pmu *pmu, const struct expr *condition, bool outcome,
                        uint64_t counters)
{
    bool per_counter = expr_reads(condition, READS_COUNTER);

    EVC_EACH_BIT (counter, per_counter ? counters : counters & (0 - counters)) {
        struct interval bounds =
            expr_bounds(condition, &(struct knowledge){.pmu = pmu, .counters = evc_bit(counter)});

        if (outcome ? !bounds.high : bounds.low != 0)
            counters &= per_counter ? ~evc_bit(counter) : 0;
    }
    return counters;
}
