/* Expressions over an encoding and a counter. They never change once built, so parts are shared. */
#ifndef EVC_MODEL_EXPR_H
#define EVC_MODEL_EXPR_H

#include <evc/checker.h>

#include "support/arena.h"

struct pmu;

enum op {
    OP_NUMBER,
    OP_FIELD,
    OP_WORD,     /* `number` is an enum evc_word */
    OP_MODIFIER, /* `number` is an enum evc_modifier */
    OP_INDEX,    /* n */
    OP_COUNTERS, /* 1 if the counter is in the set `number`, which is a bank if it has a `name` */
    OP_BRANCH,   /* The branch that the route takes in `rule` */
    OP_LET,      /* A `name` for its one operand */
    OP_CELL,     /* The value of the register field at `place` */

    OP_IF, /* Condition, then the two values */
    OP_OR,
    OP_AND,
    OP_NOT,
    OP_IN, /* A value, then the ends of each range; a single item is both ends */
    OP_EQUAL,
    OP_UNEQUAL,
    OP_LESS,
    OP_AT_MOST,
    OP_GREATER,
    OP_AT_LEAST,
    OP_BIT_OR,
    OP_BIT_XOR,
    OP_BIT_AND,
    OP_SHIFT_LEFT,
    OP_SHIFT_RIGHT,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_INVERT
};

enum reads {
    READS_CODE = 1 << 0,
    READS_COUNTER = 1 << 1,
    READS_ROUTE = 1 << 2,
    READS_REGISTERS = 1 << 3
};

/* `REGISTER[i].FIELD[j]`. An index is NULL where there is no array. */
struct place {
    const struct target *target;
    const struct expr *reg_index;
    const struct expr *field_index;
};

struct expr {
    enum op op;
    unsigned reads;
    unsigned depth;
    size_t size; /* Nodes, with shared ones counted each time */
    struct {
        const struct expr *const *items;
        size_t count;
    } operands;

    uint64_t number;
    bool hex;    /* How the number was written */
    bool is_set; /* The number is a set of counters */
    const char *name;
    const struct field *field;
    const struct rule *rule;
    struct place place; /* Of a cell. Its indices are its operands */
};

static inline const struct expr *operand(const struct expr *expr, size_t index)
{
    return expr->operands.items[index];
}

static inline bool expr_reads(const struct expr *expr, enum reads what)
{
    return expr && expr->reads & what;
}

/* build.c */

/* Copies the node and its list of operands, and works out `reads`, `depth` and `size`. */
const struct expr *expr_make(struct arena *arena, struct expr node);
const struct expr *expr_number(struct arena *arena, uint64_t number);
const struct expr *expr_unary(struct arena *arena, enum op op, const struct expr *a);
const struct expr *expr_binary(struct arena *arena, enum op op, const struct expr *a,
                               const struct expr *b);
const struct expr *expr_choice(struct arena *arena, const struct expr *condition,
                               const struct expr *yes, const struct expr *no);

/* `a and b`, where NULL stands for a condition that always holds. */
const struct expr *expr_both(struct arena *arena, const struct expr *a, const struct expr *b);

/* The condition that a place names a cell of `width` bits, or of any width if that is 0. */
const struct expr *place_exists(struct arena *arena, const struct place *place, unsigned width);

/* eval.c */

struct situation {
    const struct pmu *pmu;
    const struct evc_code *code;
    unsigned counter;
    uint32_t route;
    const struct evc_register_state *registers;
};

uint64_t expr_eval(const struct expr *expr, const struct situation *situation);
uint64_t apply_operator(enum op op, uint64_t a, uint64_t b);

/* A NULL condition holds. */
static inline bool expr_holds(const struct expr *condition, const struct situation *situation)
{
    return !condition || expr_eval(condition, situation);
}

/* The slot in the PMU's cells of a place that exists. */
size_t place_slot(const struct place *place, const struct situation *situation);

/* bounds.c */

struct interval {
    uint64_t low;
    uint64_t high;
};

struct interval interval_union(struct interval a, struct interval b);

/* What is known of a situation. Standard modifiers, routes and registers never are. */
struct knowledge {
    const struct pmu *pmu;
    uint64_t counters; /* It is one of these */
    uint64_t known[EVC_WORDS];
    uint64_t word[EVC_WORDS];
};

/* The expression's every value lies within the result. NULL is a condition that holds. */
struct interval expr_bounds(const struct expr *expr, const struct knowledge *knowledge);

/* Those of the counters on which a condition can be true, or with `outcome` false, can be false. */
uint64_t counters_where(const struct pmu *pmu, const struct expr *condition, bool outcome,
                        uint64_t counters);

#endif
