/* Writes formulas out again. */
#include "formula/formula.h"
#include "support/buffer.h"

const struct term_syntax term_syntax[EVC_TERM_KINDS] = {
    [EVC_TERM_NUMBER] = {NULL, RANK_OPERAND},
    [EVC_TERM_CONSTANT] = {NULL, RANK_OPERAND},
    [EVC_TERM_EVENT] = {NULL, RANK_OPERAND},
    [EVC_TERM_METRIC] = {NULL, RANK_OPERAND},
    [EVC_TERM_FIRST_OF] = {"first_of", RANK_OPERAND},
    [EVC_TERM_MIN] = {"min", RANK_OPERAND},
    [EVC_TERM_MAX] = {"max", RANK_OPERAND},
    [EVC_TERM_RATIO] = {"ratio", RANK_OPERAND},
    [EVC_TERM_NEGATE] = {"-", RANK_NEGATION},
    [EVC_TERM_MULTIPLY] = {"*", RANK_PRODUCT},
    [EVC_TERM_DIVIDE] = {"/", RANK_PRODUCT},
    [EVC_TERM_ADD] = {"+", RANK_SUM},
    [EVC_TERM_SUBTRACT] = {"-", RANK_SUM},
    [EVC_TERM_LESS] = {"<", RANK_COMPARISON},
    [EVC_TERM_AT_MOST] = {"<=", RANK_COMPARISON},
    [EVC_TERM_GREATER] = {">", RANK_COMPARISON},
    [EVC_TERM_AT_LEAST] = {">=", RANK_COMPARISON},
    [EVC_TERM_EQUAL] = {"==", RANK_COMPARISON},
    [EVC_TERM_UNEQUAL] = {"!=", RANK_COMPARISON},
    [EVC_TERM_NOT] = {"not ", RANK_NOT},
    [EVC_TERM_AND] = {"and", RANK_AND},
    [EVC_TERM_OR] = {"or", RANK_OR},
    [EVC_TERM_IF] = {"if", RANK_CHOICE},
};

static void put_formula(FILE *out, const struct formula *formula, enum rank least);

static void put_operation(FILE *out, const struct formula *formula)
{
    struct term_syntax syntax = term_syntax[formula->kind];
    struct formula *const *operands = formula->operands.items;

    if (formula->kind == EVC_TERM_IF) {
        put_formula(out, operands[1], RANK_OR);
        fputs(" if ", out);
        put_formula(out, operands[0], RANK_OR);
        fputs(" else ", out);
        put_formula(out, operands[2], RANK_CHOICE);
    } else if (syntax.rank == RANK_OPERAND) {
        fprintf(out, "%s(", syntax.spelling);
        for (size_t i = 0; i < formula->operands.count; i++) {
            fputs(i ? ", " : "", out);
            put_formula(out, operands[i], RANK_CHOICE);
        }
        putc(')', out);
    } else {
        fputs(formula->operands.count == 1 ? syntax.spelling : "", out);
        put_formula(out, operands[0], syntax.rank == RANK_COMPARISON ? RANK_SUM : syntax.rank);
        for (size_t i = 1; i < formula->operands.count; i++) {
            fprintf(out, " %s ", syntax.spelling);
            put_formula(out, operands[i], syntax.rank + 1);
        }
    }
}

static void put_formula(FILE *out, const struct formula *formula, enum rank least)
{
    while (formula->metric && formula->metric->hidden)
        formula = formula->metric->value;

    bool bracketed = term_syntax[formula->kind].rank < least;

    fputs(bracketed ? "(" : "", out);
    if (formula->text)
        fprintf(out, formula->quoted ? "`%s`" : "%s", formula->text);
    else
        put_operation(out, formula);
    fputs(bracketed ? ")" : "", out);
}

const char *formula_text(struct arena *arena, const struct formula *formula)
{
    struct buffer buffer;

    put_formula(open_buffer(&buffer), formula, RANK_CHOICE);
    return close_buffer(&buffer, arena);
}
