/* Formulas as text. */
#ifndef EVC_FORMULA_FORMULA_H
#define EVC_FORMULA_FORMULA_H

#include "model/metric.h"

/* How tightly an operator binds, from the loosest. */
enum rank {
    RANK_CHOICE,
    RANK_OR,
    RANK_AND,
    RANK_NOT,
    RANK_COMPARISON,
    RANK_SUM,
    RANK_PRODUCT,
    RANK_NEGATION,
    RANK_OPERAND /* Names, numbers and calls */
};

struct term_syntax {
    const char *spelling; /* Of an operator or a function */
    enum rank rank;
};

extern const struct term_syntax term_syntax[EVC_TERM_KINDS];

/* Returns NULL after a fault, which is reported. `terms` counts those of all formulas so far. */
struct formula *parse_formula(struct arena *arena, struct diag *diag, const struct node *text,
                              size_t *terms);

/* A number as formulas write it, with an optional minus. */
bool read_real(struct diag *diag, const struct node *node, double *value);

/* The constant of this name, or EVC_CONSTANTS. */
enum evc_constant constant_named(const char *name);

/* With no more brackets than it needs, and hidden metrics written out. */
const char *formula_text(struct arena *arena, const struct formula *formula);

#endif
