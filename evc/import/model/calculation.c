#include "import/model/calculation.h"

#include <string.h>

bool is_operator(const struct calculation *calculation, const char *sign)
{
    return calculation->kind == CALC_OPERATOR && strcmp(calculation->text, sign) == 0;
}

/* 1 or 0 for a condition that no count can change, and otherwise -1. */
static int truth_of(const struct calculation *condition)
{
    const struct calculation *left = condition->parts[0];
    const struct calculation *right = condition->parts[1];

    if (condition->kind == CALC_NUMBER)
        return condition->number != 0;
    if (!right || right->kind != CALC_NUMBER)
        return -1;
    if (is_operator(condition, "*") && right->number != 0)
        return truth_of(left);
    if (is_operator(condition, ">") && left->kind == CALC_NUMBER)
        return left->number > right->number;

    /* This is how a formula asks whether the tool has measured something. */
    if (is_operator(condition, ">=") && left->kind == CALC_LACKING && right->number == 0)
        return 0;
    return -1;
}

static uint64_t mixed(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001b3);
    return hash;
}

const struct calculation *new_calculation(struct arena *arena, struct calculation calculation)
{
    const struct calculation *condition =
        calculation.kind == CALC_CHOICE ? calculation.parts[1] : NULL;
    int truth = condition ? truth_of(condition) : -1;

    if (truth >= 0)
        return calculation.parts[truth ? 0 : 2];
    if (!calculation.text)
        calculation.text = "";
    calculation.depth = 1;
    calculation.size = 1;
    calculation.hash = mixed(calculation.kind + 1, calculation.text, strlen(calculation.text));
    calculation.hash = mixed(calculation.hash, &calculation.number, sizeof calculation.number);
    for (size_t i = 0; i < CALC_PARTS && calculation.parts[i]; i++) {
        const struct calculation *part = calculation.parts[i];

        if (part->depth >= calculation.depth)
            calculation.depth = part->depth + 1;
        calculation.size += part->size;
        calculation.hash = mixed(calculation.hash, &part->hash, sizeof part->hash);
    }
    return arena_copy(arena, &calculation, 1, sizeof calculation);
}

const struct calculation *calc_number(struct arena *arena, double number)
{
    return new_calculation(arena, (struct calculation){CALC_NUMBER, .number = number});
}

const struct calculation *calc_leaf(struct arena *arena, enum calculation_kind kind,
                                    const char *text)
{
    return new_calculation(arena, (struct calculation){kind, .text = text});
}

const struct calculation *calc_operator(struct arena *arena, const struct calculation *left,
                                        const char *sign, const struct calculation *right)
{
    return new_calculation(arena,
                           (struct calculation){CALC_OPERATOR, sign, .parts = {left, right}});
}

bool same_calculation(const struct calculation *a, const struct calculation *b)
{
    if (!a || !b || a == b)
        return a == b;
    if (a->hash != b->hash || a->kind != b->kind || a->number != b->number ||
        strcmp(a->text, b->text) != 0)
        return false;
    for (size_t i = 0; i < CALC_PARTS; i++)
        if (!same_calculation(a->parts[i], b->parts[i]))
            return false;
    return true;
}
