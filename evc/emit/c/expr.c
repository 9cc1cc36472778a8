/* Expressions as C that keeps their meaning: unsigned, 64 bits wide, with no undefined shift. */
#include <string.h>

#include "emit/c/code.h"

/* How tightly a piece of C holds together. */
enum binding {
    BINDS_CHOICE,
    BINDS_OR,
    BINDS_AND,
    BINDS_COMPARISON,
    BINDS_ARITHMETIC,
    BINDS_WHOLE
};

struct c_expr {
    const char *text;
    enum binding binding;
    bool wide; /* Its type is uint64_t, not int */
};

static struct c_expr translate(struct writer *writer, const struct expr *expr);

/* Whether its C is an int that is 0 or 1. */
static bool is_truth_value(const struct expr *expr)
{
    if (expr->op == OP_LET)
        return is_truth_value(operand(expr, 0));
    if (expr->op == OP_IF)
        return is_truth_value(operand(expr, 1)) && is_truth_value(operand(expr, 2));
    return expr->op >= OP_OR && expr->op <= OP_AT_LEAST;
}

static const char *bound(struct writer *writer, struct c_expr c, enum binding needed)
{
    return c.binding < needed ? arena_printf(writer->arena, "(%s)", c.text) : c.text;
}

static const char *field_definition(struct writer *writer, const struct field *field)
{
    const char *word = symbol_from(writer->arena, evc_word_name(field->word));
    const char *text = "0";
    unsigned done = 0;

    FOR_EACH (run, field->bits.runs) {
        const char *part = arena_printf(writer->arena, "encoding->word[EVC_%s]", word);

        if (run->shift)
            part = arena_printf(writer->arena, "(%s >> %u)", part, run->shift);
        if (run->width < 64)
            part = arena_printf(writer->arena, "%s & %s", part,
                                hex_literal(writer->arena, evc_low_bits(run->width)));
        text = done ? arena_printf(writer->arena, "(%s) | (%s) << %u", text, part, done) : part;
        done += run->width;
    }
    return text;
}

static const char *index_definition(const struct writer *writer)
{
    const struct pmu *pmu = writer->pmu;
    unsigned first = pmu->counters.count ? pmu->counters.items[0].index : 0;

    for (size_t i = 0; i < pmu->counters.count; i++)
        if (pmu->counters.items[i].index != first + i)
            return "(uint64_t)TABLES.counters[counter].index";
    return first ? arena_printf(writer->arena, "(uint64_t)counter + %u", first)
                 : "(uint64_t)counter";
}

static const char *counter_test(struct writer *writer, uint64_t counters)
{
    const char *verb = c_verb(writer, VERB_AMONG);

    return arena_printf(writer->arena, "%s(%s)", verb, c_counters(writer, counters));
}

static struct c_expr widened(struct writer *writer, const struct expr *expr);

/* Its type is uint64_t, unless it is a truth value. */
static struct c_expr definition_of(struct writer *writer, const struct expr *expr)
{
    struct arena *arena = writer->arena;

    switch (expr->op) {
    case OP_FIELD:
        return (struct c_expr){field_definition(writer, expr->field), BINDS_ARITHMETIC, true};
    case OP_WORD:
        return (struct c_expr){
            arena_printf(arena, "encoding->word[EVC_%s]", symbol_from(arena, expr->name)),
            BINDS_WHOLE, true};
    case OP_MODIFIER:
        return (struct c_expr){arena_printf(arena, "(uint64_t)encoding->%s", expr->name),
                               BINDS_ARITHMETIC, true};
    case OP_INDEX:
        return (struct c_expr){index_definition(writer), BINDS_ARITHMETIC, true};
    case OP_COUNTERS:
        return (struct c_expr){counter_test(writer, expr->number), BINDS_WHOLE, true};
    default:
        return is_truth_value(expr) ? translate(writer, operand(expr, 0))
                                    : widened(writer, operand(expr, 0));
    }
}

/* Names become macros of the same name, so each is worked out only where a rule comes to it. */
static struct c_expr named(struct writer *writer, const struct expr *expr)
{
    const char *name = map_find_text(&writer->names, expr->name);

    if (!name) {
        struct c_expr definition = definition_of(writer, expr);
        bool is_cast = strncmp(definition.text, "(uint64_t)", strlen("(uint64_t)")) == 0;

        name =
            use_macro(writer, expr->op == OP_LET ? MACRO_LET : MACRO_FIELD, expr->name, expr->name,
                      arena_printf(writer->arena,
                                   is_cast || definition.binding < BINDS_WHOLE ? " (%s)" : " %s",
                                   definition.text));
    }
    return (struct c_expr){name, BINDS_WHOLE, !is_truth_value(expr)};
}

static struct c_expr number(struct writer *writer, const struct expr *expr, bool wide)
{
    if (expr->is_set && expr->number) {
        const char *names = c_counters(writer, expr->number);

        return (struct c_expr){names, strchr(names, '|') ? BINDS_ARITHMETIC : BINDS_WHOLE, true};
    }

    const char *digits = arena_printf(writer->arena, expr->hex ? "0x%llx" : "%llu",
                                      (unsigned long long)expr->number);

    wide |= expr->number > INT32_MAX;
    return (struct c_expr){wide ? arena_printf(writer->arena, "UINT64_C(%s)", digits) : digits,
                           BINDS_WHOLE, wide};
}

static struct c_expr widened(struct writer *writer, const struct expr *expr)
{
    struct c_expr c = expr->op == OP_NUMBER ? number(writer, expr, true) : translate(writer, expr);

    return c.wide ? c
                  : (struct c_expr){
                        arena_printf(writer->arena, "(uint64_t)%s", bound(writer, c, BINDS_WHOLE)),
                        BINDS_WHOLE, true};
}

/* Beside a wide operand, a plain number can stay as it was written. */
static struct c_expr number_or_widened(struct writer *writer, const struct expr *expr)
{
    return expr->op == OP_NUMBER ? number(writer, expr, false) : widened(writer, expr);
}

static struct c_expr truth(struct writer *writer, const struct expr *expr)
{
    if (expr->op == OP_NOT && operand(expr, 0)->op == OP_NOT)
        return truth(writer, operand(operand(expr, 0), 0));
    if (expr->op == OP_NUMBER)
        return (struct c_expr){expr->number ? "true" : "false", BINDS_WHOLE, false};
    if (is_truth_value(expr) || expr->op == OP_COUNTERS ||
        (expr->name && expr->op != OP_LET && expr->op != OP_INDEX))
        return translate(writer, expr);
    return (struct c_expr){
        arena_printf(writer->arena, "%s != 0", bound(writer, widened(writer, expr), BINDS_WHOLE)),
        BINDS_COMPARISON, false};
}

/* `&&` inside `||` gets brackets too, as compilers ask. */
static const char *logic_operand(struct writer *writer, enum binding binding,
                                 const struct expr *expr)
{
    struct c_expr c = truth(writer, expr);

    return bound(writer, c, c.binding == binding ? binding : BINDS_COMPARISON);
}

static struct c_expr logic(struct writer *writer, const struct expr *expr)
{
    enum binding binding = expr->op == OP_OR ? BINDS_OR : BINDS_AND;
    const char *left = logic_operand(writer, binding, operand(expr, 0));
    const char *right = logic_operand(writer, binding, operand(expr, 1));

    return (struct c_expr){
        arena_printf(writer->arena, "%s %s %s", left, expr->op == OP_OR ? "||" : "&&", right),
        binding, false};
}

static struct c_expr binary(struct writer *writer, enum op op, const struct expr *a,
                            const struct expr *b)
{
    static const char *const signs[] = {
        [OP_EQUAL] = "==",   [OP_UNEQUAL] = "!=",    [OP_LESS] = "<",         [OP_AT_MOST] = "<=",
        [OP_GREATER] = ">",  [OP_AT_LEAST] = ">=",   [OP_BIT_OR] = "|",       [OP_BIT_XOR] = "^",
        [OP_BIT_AND] = "&",  [OP_SHIFT_LEFT] = "<<", [OP_SHIFT_RIGHT] = ">>", [OP_ADD] = "+",
        [OP_SUBTRACT] = "-", [OP_MULTIPLY] = "*",
    };
    bool compares = op <= OP_AT_LEAST;
    bool shifts = op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT;
    struct c_expr left =
        shifts || b->op == OP_NUMBER ? widened(writer, a) : number_or_widened(writer, a);
    struct c_expr right = number_or_widened(writer, b);

    if (shifts && expr_bounds(b, &(struct knowledge){.pmu = writer->pmu}).high > 63)
        return (struct c_expr){arena_printf(writer->arena, "evc_shift_%s(%s, %s)",
                                            op == OP_SHIFT_LEFT ? "left" : "right", left.text,
                                            right.text),
                               BINDS_WHOLE, true};
    return (struct c_expr){
        arena_printf(writer->arena, "%s %s %s",
                     bound(writer, left,
                           a->op == op && !compares && !shifts ? BINDS_ARITHMETIC : BINDS_WHOLE),
                     signs[op], bound(writer, right, BINDS_WHOLE)),
        compares ? BINDS_COMPARISON : BINDS_ARITHMETIC, !compares};
}

static struct c_expr membership(struct writer *writer, const struct expr *expr)
{
    struct buffer buffer;
    struct c_expr item = {"false", BINDS_WHOLE, false};

    open_buffer(&buffer);
    for (size_t i = 1; i < expr->operands.count; i += 2) {
        if (operand(expr, i) == operand(expr, i + 1)) {
            item = binary(writer, OP_EQUAL, operand(expr, 0), operand(expr, i));
        } else {
            const char *value = c_value(writer, operand(expr, 0));
            const char *low = c_value(writer, operand(expr, i));

            item = (struct c_expr){arena_printf(writer->arena, "evc_within(%s, %s, %s)", value, low,
                                                c_value(writer, operand(expr, i + 1))),
                                   BINDS_WHOLE, false};
        }
        fprintf(buffer.stream, "%s%s", i > 1 ? " || " : "", item.text);
    }

    const char *text = close_buffer(&buffer, writer->arena);
    return expr->operands.count > 3 ? (struct c_expr){text, BINDS_OR, false} : item;
}

static struct c_expr negation(struct writer *writer, const struct expr *expr)
{
    static const enum op opposites[] = {
        [OP_EQUAL] = OP_UNEQUAL,   [OP_UNEQUAL] = OP_EQUAL,   [OP_LESS] = OP_AT_LEAST,
        [OP_AT_MOST] = OP_GREATER, [OP_GREATER] = OP_AT_MOST, [OP_AT_LEAST] = OP_LESS,
    };

    if (expr->op >= OP_EQUAL && expr->op <= OP_AT_LEAST)
        return binary(writer, opposites[expr->op], operand(expr, 0), operand(expr, 1));
    if (expr->op >= OP_BIT_OR)
        return binary(writer, OP_EQUAL, expr, expr_number(writer->arena, 0));
    return (struct c_expr){
        arena_printf(writer->arena, "!%s", bound(writer, truth(writer, expr), BINDS_WHOLE)),
        BINDS_WHOLE, false};
}

static struct c_expr choice(struct writer *writer, const struct expr *expr)
{
    const char *condition = bound(writer, truth(writer, operand(expr, 0)), BINDS_OR);
    struct c_expr yes = translate(writer, operand(expr, 1));
    struct c_expr no = translate(writer, operand(expr, 2));

    return (struct c_expr){arena_printf(writer->arena, "%s ? %s : %s", condition,
                                        bound(writer, yes, BINDS_OR), no.text),
                           BINDS_CHOICE, yes.wide || no.wide};
}

static struct c_expr cell_value(struct writer *writer, const struct place *place)
{
    const char *verb = c_verb(writer, VERB_READ);

    return (struct c_expr){arena_printf(writer->arena, "%s(%s)", verb, c_cell(writer, place)),
                           BINDS_WHOLE, true};
}

static struct c_expr translate(struct writer *writer, const struct expr *expr)
{
    struct arena *arena = writer->arena;

    if (expr->name)
        return named(writer, expr);
    switch (expr->op) {
    case OP_NUMBER:
        return number(writer, expr, false);
    case OP_COUNTERS:
        return definition_of(writer, expr);
    case OP_BRANCH:
        return (struct c_expr){arena_printf(arena, "%s(0x%x, %u)", c_verb(writer, VERB_BRANCH),
                                            expr->rule->route_mask, expr->rule->route_shift),
                               BINDS_WHOLE, true};
    case OP_CELL:
        return cell_value(writer, &expr->place);
    case OP_IF:
        return choice(writer, expr);
    case OP_OR:
    case OP_AND:
        return logic(writer, expr);
    case OP_NOT:
        return negation(writer, operand(expr, 0));
    case OP_IN:
        return membership(writer, expr);
    case OP_INVERT:
        return (struct c_expr){
            arena_printf(arena, "~%s",
                         bound(writer, widened(writer, operand(expr, 0)), BINDS_WHOLE)),
            BINDS_WHOLE, true};
    default:
        return binary(writer, expr->op, operand(expr, 0), operand(expr, 1));
    }
}

const char *c_value(struct writer *writer, const struct expr *expr)
{
    return translate(writer, expr).text;
}

const char *c_operand(struct writer *writer, const struct expr *expr)
{
    return bound(writer, widened(writer, expr), BINDS_WHOLE);
}

const char *c_test(struct writer *writer, const struct expr *expr)
{
    return truth(writer, expr).text;
}
