#include "model/print.h"

#include <inttypes.h>

#include "model/model.h"

/* From loosest to tightest. */
enum rank {
    RANK_CHOICE = 1,
    RANK_OR,
    RANK_AND,
    RANK_NOT,
    RANK_COMPARISON,
    RANK_BIT_OR,
    RANK_BIT_XOR,
    RANK_BIT_AND,
    RANK_SHIFT,
    RANK_SUM,
    RANK_PRODUCT,
    RANK_INVERT
};

/* A leaf has no rank. */
static const struct {
    enum rank rank;
    const char *sign;
} operators[] = {
    [OP_IF] = {RANK_CHOICE, "if"},
    [OP_OR] = {RANK_OR, "or"},
    [OP_AND] = {RANK_AND, "and"},
    [OP_NOT] = {RANK_NOT, "not "},
    [OP_IN] = {RANK_COMPARISON, "in"},
    [OP_EQUAL] = {RANK_COMPARISON, "=="},
    [OP_UNEQUAL] = {RANK_COMPARISON, "!="},
    [OP_LESS] = {RANK_COMPARISON, "<"},
    [OP_AT_MOST] = {RANK_COMPARISON, "<="},
    [OP_GREATER] = {RANK_COMPARISON, ">"},
    [OP_AT_LEAST] = {RANK_COMPARISON, ">="},
    [OP_BIT_OR] = {RANK_BIT_OR, "|"},
    [OP_BIT_XOR] = {RANK_BIT_XOR, "^"},
    [OP_BIT_AND] = {RANK_BIT_AND, "&"},
    [OP_SHIFT_LEFT] = {RANK_SHIFT, "<<"},
    [OP_SHIFT_RIGHT] = {RANK_SHIFT, ">>"},
    [OP_ADD] = {RANK_SUM, "+"},
    [OP_SUBTRACT] = {RANK_SUM, "-"},
    [OP_MULTIPLY] = {RANK_PRODUCT, "*"},
    [OP_INVERT] = {RANK_INVERT, "~"},
};

/* In brackets if it binds more loosely than `least`. */
static const char *part_text(struct arena *arena, const struct expr *expr, unsigned least)
{
    const char *text = expr_text(arena, expr);
    unsigned rank = operators[expr->op].rank;

    return rank && rank < least ? arena_printf(arena, "(%s)", text) : text;
}

static const char *membership_text(struct arena *arena, const struct expr *expr, const char *sign)
{
    VEC(char) text = {0};

    for (size_t i = 1; i < expr->operands.count; i += 2) {
        const struct expr *low = operand(expr, i);
        const struct expr *high = operand(expr, i + 1);
        const char *item = arena_printf(arena, "%s%s%s%s", i > 1 ? ", " : "",
                                        part_text(arena, low, RANK_BIT_OR), low == high ? "" : "..",
                                        low == high ? "" : part_text(arena, high, RANK_BIT_OR));

        for (; *item; item++)
            PUSH(arena, text, *item);
    }
    return arena_printf(arena, "%s %s [%.*s]", part_text(arena, operand(expr, 0), RANK_BIT_OR),
                        sign, (int)text.count, text.count ? text.items : "");
}

static const char *index_text(struct arena *arena, const struct expr *index)
{
    return index ? arena_printf(arena, "[%s]", expr_text(arena, index)) : "";
}

const char *place_text(struct arena *arena, const struct place *place)
{
    return arena_printf(arena, "%s%s.%s%s", place->target->reg_name,
                        index_text(arena, place->reg_index), place->target->field_name,
                        index_text(arena, place->field_index));
}

static const char *leaf_text(struct arena *arena, const struct expr *expr)
{
    switch (expr->op) {
    case OP_NUMBER:
        return arena_printf(arena, expr->hex ? "0x%" PRIx64 : "%" PRIu64, expr->number);
    case OP_FIELD:
        return expr->field->name;
    case OP_CELL:
        return place_text(arena, &expr->place);
    default:
        return expr->name;
    }
}

const char *expr_text(struct arena *arena, const struct expr *expr)
{
    if (!expr)
        return NULL;

    unsigned rank = operators[expr->op].rank;
    const char *sign = operators[expr->op].sign;

    if (!rank)
        return leaf_text(arena, expr);
    if (expr->op == OP_IF)
        return arena_printf(arena, "%s if %s else %s", part_text(arena, operand(expr, 1), RANK_OR),
                            part_text(arena, operand(expr, 0), RANK_OR),
                            expr_text(arena, operand(expr, 2)));
    if (expr->op == OP_IN)
        return membership_text(arena, expr, sign);
    if (expr->op == OP_NOT && operand(expr, 0)->op == OP_IN)
        return membership_text(arena, operand(expr, 0), "not in");
    if (expr->operands.count == 1)
        return arena_printf(arena, "%s%s", sign, part_text(arena, operand(expr, 0), rank));

    /* Operators group to the left, but two comparisons in a row would read as a chain. */
    return arena_printf(arena, "%s %s %s",
                        part_text(arena, operand(expr, 0), rank + (rank == RANK_COMPARISON)), sign,
                        part_text(arena, operand(expr, 1), rank + 1));
}
