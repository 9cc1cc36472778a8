#include "model/model.h"

static unsigned leaf_reads(const struct expr *node)
{
    switch (node->op) {
    case OP_FIELD:
    case OP_WORD:
    case OP_MODIFIER:
        return READS_CODE;
    case OP_INDEX:
    case OP_COUNTERS:
        return READS_COUNTER;
    case OP_BRANCH:
        return READS_ROUTE;
    case OP_CELL:
        return READS_REGISTERS;
    default:
        return 0;
    }
}

const struct expr *expr_make(struct arena *arena, struct expr node)
{
    node.reads = leaf_reads(&node);
    node.depth = 1;
    node.size = 1;
    FOR_EACH (part, node.operands) {
        node.reads |= (*part)->reads;
        node.size += (*part)->size;
        if ((*part)->depth >= node.depth)
            node.depth = (*part)->depth + 1;
    }

    /* In C, the value is compared with each item in turn. */
    if (node.op == OP_IN)
        node.size += node.operands.count / 2 * (operand(&node, 0)->size - 1);
    node.operands.items =
        arena_copy(arena, node.operands.items, node.operands.count, sizeof(const struct expr *));
    return arena_copy(arena, &node, 1, sizeof node);
}

const struct expr *expr_number(struct arena *arena, uint64_t number)
{
    return expr_make(arena, (struct expr){.op = OP_NUMBER, .number = number, .hex = number > 64});
}

const struct expr *expr_unary(struct arena *arena, enum op op, const struct expr *a)
{
    return expr_make(arena, (struct expr){.op = op, .operands = {&a, 1}});
}

const struct expr *expr_binary(struct arena *arena, enum op op, const struct expr *a,
                               const struct expr *b)
{
    const struct expr *operands[] = {a, b};

    return expr_make(arena, (struct expr){.op = op, .operands = {operands, 2}});
}

const struct expr *expr_choice(struct arena *arena, const struct expr *condition,
                               const struct expr *yes, const struct expr *no)
{
    const struct expr *operands[] = {condition, yes, no};

    return expr_make(arena, (struct expr){.op = OP_IF, .operands = {operands, 3}});
}

const struct expr *expr_both(struct arena *arena, const struct expr *a, const struct expr *b)
{
    return a && b ? expr_binary(arena, OP_AND, a, b) : a ? a : b;
}

/* `index in [...]` for the indices that are marked, from `low` on. NULL if there is no index. */
static const struct expr *index_among(struct arena *arena, const struct expr *index, unsigned low,
                                      const bool *marked, unsigned count)
{
    VEC(const struct expr *) operands = {0};

    if (!index)
        return NULL;
    PUSH(arena, operands, index);
    for (unsigned first = 0; first < count; first++) {
        unsigned last = first;

        if (!marked[first])
            continue;
        while (last + 1 < count && marked[last + 1])
            last++;

        const struct expr *start = expr_number(arena, low + first);
        PUSH(arena, operands, start);
        PUSH(arena, operands, last == first ? start : expr_number(arena, low + last));
        first = last;
    }
    return expr_make(arena,
                     (struct expr){.op = OP_IN, .operands = {operands.items, operands.count}});
}

const struct expr *place_exists(struct arena *arena, const struct place *place, unsigned width)
{
    const struct target *target = place->target;
    unsigned columns = axis_size(target->field_axis);
    unsigned slots = axis_size(target->reg_axis) * columns;
    bool *in_row = NEW_ARRAY(arena, bool, axis_size(target->reg_axis));
    bool *in_column = NEW_ARRAY(arena, bool, columns);
    bool *in_slot = NEW_ARRAY(arena, bool, slots);
    bool has_gaps = false;

    FOR_EACH (cell, target->cells) {
        if (!width || cell->bits.width == width) {
            in_row[cell->reg_index - target->reg_axis.low] = true;
            in_column[cell->field_index - target->field_axis.low] = true;
            in_slot[cell_slot(target, cell) - target->first_slot] = true;
        }
    }
    for (unsigned slot = 0; slot < slots; slot++)
        has_gaps |= in_row[slot / columns] && in_column[slot % columns] && !in_slot[slot];

    const struct expr *exists = expr_both(
        arena,
        index_among(arena, place->reg_index, target->reg_axis.low, in_row,
                    axis_size(target->reg_axis)),
        index_among(arena, place->field_index, target->field_axis.low, in_column, columns));
    if (!has_gaps)
        return exists;

    /* Slices of a register array differ in their fields, so the two indices are judged together. */
    const struct expr *slot =
        expr_binary(arena, OP_ADD,
                    expr_binary(arena, OP_MULTIPLY, place->reg_index, expr_number(arena, columns)),
                    place->field_index);
    return expr_both(arena, exists,
                     index_among(arena, slot,
                                 target->reg_axis.low * columns + target->field_axis.low, in_slot,
                                 slots));
}
