/* Prints a calculation as one of evc's formulas. */
#include <stdlib.h>
#include <string.h>

#include "import/model/calculation.h"
#include "support/buffer.h"

/* From loosest to tightest. */
enum rank {
    RANK_CHOICE,
    RANK_OR,
    RANK_AND,
    RANK_COMPARISON,
    RANK_SUM,
    RANK_PRODUCT,
    RANK_NEGATION,
    RANK_OPERAND
};

static enum rank rank_of(const struct calculation *part)
{
    if (part->kind != CALC_OPERATOR)
        return part->kind == CALC_CHOICE ? RANK_CHOICE : RANK_OPERAND;
    if (!part->parts[1])
        return RANK_NEGATION;
    if (is_operator(part, "or") || is_operator(part, "and"))
        return is_operator(part, "or") ? RANK_OR : RANK_AND;
    if (strchr("+-", *part->text))
        return RANK_SUM;
    return strchr("*/", *part->text) ? RANK_PRODUCT : RANK_COMPARISON;
}

static void put_number(FILE *out, double number)
{
    char text[32];

    snprintf(text, sizeof text, "%.15g", number);
    fprintf(out, "%.*g", strtod(text, NULL) == number ? 15 : 17, number);
}

/* In brackets if it is looser than `least`. */
static void put_part(FILE *out, const struct calculation *part, unsigned least)
{
    enum rank rank = rank_of(part);

    fputs(rank < least ? "(" : "", out);
    if (part->kind == CALC_NUMBER) {
        put_number(out, part->number);
    } else if (part->kind == CALC_CHOICE) {
        put_part(out, part->parts[0], RANK_OR);
        fputs(" if ", out);
        put_part(out, part->parts[1], RANK_OR);
        fputs(" else ", out);
        put_part(out, part->parts[2], RANK_CHOICE);
    } else if (part->kind == CALC_CALL) {
        fprintf(out, "%s(", part->text);
        put_part(out, part->parts[0], RANK_CHOICE);
        fputs(", ", out);
        put_part(out, part->parts[1], RANK_CHOICE);
        fputs(")", out);
    } else if (rank == RANK_NEGATION) {
        fputs("-", out);
        put_part(out, part->parts[0], RANK_OPERAND);
    } else if (part->kind == CALC_OPERATOR) {
        put_part(out, part->parts[0], rank + (rank == RANK_COMPARISON));
        fprintf(out, " %s ", part->text);
        put_part(out, part->parts[1], rank + 1);
    } else {
        fprintf(out, part->kind == CALC_EVENT ? "`%s`" : "%s", part->text);
    }
    fputs(rank < least ? ")" : "", out);
}

const char *calculation_text(struct arena *arena, const struct calculation *calculation)
{
    struct buffer text;

    put_part(open_buffer(&text), calculation, RANK_CHOICE);
    return close_buffer(&text, arena);
}
