/* A vendor's formula as a tree, in the operators and constants of evc's own. Trees never change. */
#ifndef EVC_IMPORT_MODEL_CALCULATION_H
#define EVC_IMPORT_MODEL_CALCULATION_H

#include <stdint.h>

#include "support/arena.h"

enum calculation_kind {
    CALC_NUMBER,
    CALC_CONSTANT, /* `text` is evc's name for it */
    CALC_EVENT,    /* `text` is a string as a user would type it */
    CALC_NAME,     /* A metric of the same source, or else an event */
    CALC_LACKING,  /* Something that evc cannot know. `text` says why */
    CALC_OPERATOR, /* `text` is the sign, between two parts or before one */
    CALC_CALL,     /* `text` is the function */
    CALC_CHOICE    /* The first part if the second holds, or else the third */
};

enum {
    CALC_PARTS = 3
};

struct calculation {
    enum calculation_kind kind;
    const char *text;
    double number;
    const struct calculation *parts[CALC_PARTS];

    unsigned depth;
    size_t size;   /* In terms */
    uint64_t hash; /* Equal for equal trees */
};

/* Fills in the last three members. What numbers decide is worked out at once. */
const struct calculation *new_calculation(struct arena *arena, struct calculation calculation);

const struct calculation *calc_number(struct arena *arena, double number);
const struct calculation *calc_leaf(struct arena *arena, enum calculation_kind kind,
                                    const char *text);
const struct calculation *calc_operator(struct arena *arena, const struct calculation *left,
                                        const char *sign, const struct calculation *right);

bool is_operator(const struct calculation *calculation, const char *sign);
bool same_calculation(const struct calculation *a, const struct calculation *b);

/* As a formula of evc's. Nothing in it may be lacking. */
const char *calculation_text(struct arena *arena, const struct calculation *calculation);

#endif
