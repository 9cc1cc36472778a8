/* Reads a vendor's formula. All vendors have the same arithmetic, and each its own operands. */
#ifndef EVC_IMPORT_INPUT_FORMULA_H
#define EVC_IMPORT_INPUT_FORMULA_H

#include "import/model/calculation.h"

enum {
    LONGEST_VENDOR_FORMULA = 64 << 10,
    DEEPEST_VENDOR_FORMULA = 100
};

struct dialect {
    struct arena *arena;
    void *context;

    /* What `name` or `function(name)` stands for. The name has no backslashes left. */
    const struct calculation *(*operand)(const struct dialect *dialect, const char *function,
                                         const char *name);
};

/* A formula that cannot be read gives CALC_LACKING, with the reason. */
const struct calculation *read_vendor_formula(const struct dialect *dialect, const char *text);

#endif
