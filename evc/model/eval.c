#include <stdlib.h>

#include "model/model.h"

uint64_t apply_operator(enum op op, uint64_t a, uint64_t b)
{
    switch (op) {
    case OP_EQUAL:
        return a == b;
    case OP_UNEQUAL:
        return a != b;
    case OP_LESS:
        return a < b;
    case OP_AT_MOST:
        return a <= b;
    case OP_GREATER:
        return a > b;
    case OP_AT_LEAST:
        return a >= b;
    case OP_BIT_OR:
        return a | b;
    case OP_BIT_XOR:
        return a ^ b;
    case OP_BIT_AND:
        return a & b;
    case OP_SHIFT_LEFT:
        return evc_shift_left(a, b);
    case OP_SHIFT_RIGHT:
        return evc_shift_right(a, b);
    case OP_ADD:
        return a + b;
    case OP_SUBTRACT:
        return a - b;
    case OP_MULTIPLY:
        return a * b;
    default:
        abort(); /* It is no operator on two numbers */
    }
}

static uint64_t modifier_value(const struct evc_code *code, uint64_t modifier)
{
    switch (modifier) {
    case EVC_PERIOD:
        return code->period;
    case EVC_INTERRUPT:
        return code->interrupt;
    case EVC_PRECISE:
        return code->precise;
    default:
        return ((evc_levels_of(code) | evc_sides_of(code)) & modifier) != 0;
    }
}

static bool is_among(const struct expr *expr, const struct situation *situation)
{
    uint64_t value = expr_eval(operand(expr, 0), situation);

    for (size_t i = 1; i < expr->operands.count; i += 2)
        if (value >= expr_eval(operand(expr, i), situation) &&
            value <= expr_eval(operand(expr, i + 1), situation))
            return true;
    return false;
}

size_t place_slot(const struct place *place, const struct situation *situation)
{
    struct cell cell = {
        .reg_index = place->reg_index ? (unsigned)expr_eval(place->reg_index, situation) : 0,
        .field_index = place->field_index ? (unsigned)expr_eval(place->field_index, situation) : 0,
    };

    return cell_slot(place->target, &cell);
}

uint64_t expr_eval(const struct expr *expr, const struct situation *situation)
{
    switch (expr->op) {
    case OP_NUMBER:
        return expr->number;
    case OP_FIELD:
        return bits_extract(&expr->field->bits, situation->code->word[expr->field->word]);
    case OP_WORD:
        return situation->code->word[expr->number];
    case OP_MODIFIER:
        return modifier_value(situation->code, expr->number);
    case OP_INDEX:
        return situation->pmu->counters.items[situation->counter].index;
    case OP_COUNTERS:
        return expr->number >> situation->counter & 1;
    case OP_BRANCH:
        return (situation->route & expr->rule->route_mask) >> expr->rule->route_shift;
    case OP_LET:
        return expr_eval(operand(expr, 0), situation);
    case OP_CELL:
        return evc_read_cell(
            situation->registers,
            &evc_table_cells(tables_of(situation->pmu))[place_slot(&expr->place, situation)],
            evc_table_runs(tables_of(situation->pmu)));
    case OP_IF:
        return expr_eval(operand(expr, expr_eval(operand(expr, 0), situation) ? 1 : 2), situation);
    case OP_OR:
        return expr_eval(operand(expr, 0), situation) || expr_eval(operand(expr, 1), situation);
    case OP_AND:
        return expr_eval(operand(expr, 0), situation) && expr_eval(operand(expr, 1), situation);
    case OP_NOT:
        return !expr_eval(operand(expr, 0), situation);
    case OP_IN:
        return is_among(expr, situation);
    case OP_INVERT:
        return ~expr_eval(operand(expr, 0), situation);
    default:
        return apply_operator(expr->op, expr_eval(operand(expr, 0), situation),
                              expr_eval(operand(expr, 1), situation));
    }
}
