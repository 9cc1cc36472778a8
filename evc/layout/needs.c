/* What the runtime must know of each `needs` to make up a companion. */
#include "layout/tables.h"

static void ask_value(struct evc_need *need, const struct expr *target, uint64_t value)
{
    while (target->op == OP_LET)
        target = operand(target, 0);
    if (target->op == OP_FIELD) {
        need->mask[target->field->word] |= target->field->bits.mask;
        need->value[target->field->word] |= bits_deposit(&target->field->bits, value);
    } else if (target->op == OP_WORD) {
        need->mask[target->number] = UINT64_MAX;
        need->value[target->number] |= value;
    } else if (target->op == OP_BIT_OR) {
        ask_value(need, operand(target, 0), value);
        ask_value(need, operand(target, 1), value);
    } else if (target->op == OP_SHIFT_LEFT && !operand(target, 1)->reads) {
        ask_value(need, operand(target, 0),
                  evc_shift_right(value, expr_eval(operand(target, 1), NULL)));
    }
}

/* A guess is enough, since the checker judges each code that is made from it. */
static void ask(struct evc_need *need, const struct expr *condition)
{
    bool compares =
        condition->op == OP_EQUAL || condition->op == OP_AT_LEAST || condition->op == OP_IN;

    if (condition->op == OP_FIELD) {
        ask_value(need, condition, 1);
    } else if (condition->op == OP_LET || condition->op == OP_OR) {
        ask(need, operand(condition, 0));
    } else if (condition->op == OP_AND) {
        ask(need, operand(condition, 0));
        ask(need, operand(condition, 1));
    } else if (compares && !operand(condition, 1)->reads) {
        ask_value(need, operand(condition, 0), expr_eval(operand(condition, 1), NULL));
    } else if (condition->op == OP_EQUAL && !operand(condition, 0)->reads) {
        ask_value(need, operand(condition, 1), expr_eval(operand(condition, 0), NULL));
    }
}

void lay_out_needs(struct builder *builder)
{
    FOR_EACH (rule, builder->pmu->rules) {
        struct evc_need need = {.leads = rule->leads};

        if (rule->needs) {
            ask(&need, rule->needs);
            PUSH(builder->arena, builder->needs, need);
        }
    }
}
