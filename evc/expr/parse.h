/* From text to expressions, with every name resolved. */
#ifndef EVC_EXPR_PARSE_H
#define EVC_EXPR_PARSE_H

#include "model/model.h"

/* A name that expressions may use: a ready expression, or a `let` that is parsed at first use. */
struct symbol {
    const char *name;
    struct span span;
    const struct expr *value;
    struct let *let;
};

struct scope {
    struct arena *arena;
    struct diag *diag;
    const struct pmu *pmu;
    struct map symbols;
    string_list symbol_names;
    struct map targets;
    size_t *terms;        /* Of all expressions so far, against LIMIT_TERMS */
    bool symbols_missing; /* Broken declarations are why some names are unknown */
    bool targets_missing;
    unsigned nesting;
};

/* Adds a name. If it is taken, that is reported and the result is false. */
bool declare_symbol(struct scope *scope, struct symbol symbol);

/* Each returns NULL or false after a fault, which is reported unless it was before. */
const struct expr *parse_expr(struct scope *scope, const struct node *text);
const struct expr *parse_let(struct scope *scope, struct let *let, struct span use);
bool parse_place(struct scope *scope, const struct node *text, struct place *place);

#endif
