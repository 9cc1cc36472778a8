/* Lays trees over each other, by the rules of `include`. */
#ifndef EVC_LOAD_MERGE_H
#define EVC_LOAD_MERGE_H

#include "load/node.h"

/* Set `arena` and `diag`, and leave the rest zeroed. */
struct merger {
    struct arena *arena;
    struct diag *diag;
    struct arena scratch;
    struct slot *root;
    size_t layer; /* Counts from 1 */
    size_t steps;
};

/* Lays a description over those before it. The cost is that of the new one alone. */
void merge_layer(struct merger *merger, const struct node *tree);

/* Ends the merging. Returns the tree, or NULL if there was no layer or a limit was passed. */
const struct node *merge_result(struct merger *merger);

/* Whether a value is a list of definitions, each for some variants. */
static inline bool is_definition_list(const struct node *node)
{
    return node->kind == NODE_LIST && node->count && node->items[0].kind == NODE_MAP;
}

#endif
