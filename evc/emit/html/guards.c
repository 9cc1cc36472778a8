/* The guards that the generated checker tests, as trees. page/guards.js tests the same ones. */
#include "emit/html/html.h"
#include "layout/program.h"

static const char *const op_names[] = {
    [OP_NUMBER] = "number",     [OP_FIELD] = "field",    [OP_WORD] = "word",
    [OP_MODIFIER] = "modifier", [OP_INDEX] = "index",    [OP_COUNTERS] = "counters",
    [OP_BRANCH] = "branch",     [OP_IF] = "if",          [OP_OR] = "or",
    [OP_AND] = "and",           [OP_NOT] = "not",        [OP_IN] = "in",
    [OP_EQUAL] = "==",          [OP_UNEQUAL] = "!=",     [OP_LESS] = "<",
    [OP_AT_MOST] = "<=",        [OP_GREATER] = ">",      [OP_AT_LEAST] = ">=",
    [OP_BIT_OR] = "|",          [OP_BIT_XOR] = "^",      [OP_BIT_AND] = "&",
    [OP_SHIFT_LEFT] = "<<",     [OP_SHIFT_RIGHT] = ">>", [OP_ADD] = "+",
    [OP_SUBTRACT] = "-",        [OP_MULTIPLY] = "*",     [OP_INVERT] = "~",
};

/* A node is its operator, then the places of its operands or else what it reads. */
static size_t share_expr(const struct sheet *sheet, const struct expr *expr)
{
    struct draft draft;

    while (expr && expr->op == OP_LET)
        expr = operand(expr, 0);
    if (!expr)
        return 0;

    struct json *json = open_draft(&draft, '[');
    json_string(json, NULL, op_names[expr->op]);
    FOR_EACH (each, expr->operands)
        json_count(json, NULL, share_expr(sheet, *each));
    if (expr->op == OP_NUMBER || expr->op == OP_COUNTERS || expr->op == OP_WORD) {
        json_hex(json, NULL, expr->number);
    } else if (expr->op == OP_FIELD) {
        json_count(json, NULL, (size_t)(expr->field - sheet->pmu->fields.items));
    } else if (expr->op == OP_MODIFIER) {
        json_string(json, NULL, modifier_names[evc_lowest_bit(expr->number)]);
    } else if (expr->op == OP_BRANCH) {
        json_count(json, NULL, expr->rule->route_mask);
        json_count(json, NULL, expr->rule->route_shift);
    }
    return share_draft(sheet, &draft, ']');
}

static void put_guard(const struct sheet *sheet, struct json *json, const struct guard *guard)
{
    const struct label *label = &sheet->pmu->program->labels.items[guard->label];

    json_open(json, NULL, '{');
    json_string(json, "rule", label->name);
    json_count(json, "doc", share_text(sheet, sheet->with_descriptions ? label->doc : NULL));
    json_hex(json, "counters", guard->trigger.counters);
    json_count(json, "when", share_expr(sheet, guard->trigger.rest));
    json_count(json, "holds", share_expr(sheet, guard->holds));
    json_close(json, '}');
}

size_t share_guards(const struct sheet *sheet)
{
    const struct program *program = sheet->pmu->program;
    struct draft draft;
    struct json *json = open_draft(&draft, '{');
    uint32_t routes = 0;

    FOR_EACH (rule, sheet->pmu->rules)
        routes |= rule->route_mask;
    json_count(json, "routes", routes);
    json_open(json, "always", '[');
    FOR_EACH (guard, program->guards)
        put_guard(sheet, json, guard);
    json_close(json, ']');
    json_open(json, "routed", '[');
    FOR_EACH (guard, program->route_guards)
        put_guard(sheet, json, guard);
    json_close(json, ']');
    return share_draft(sheet, &draft, '}');
}
