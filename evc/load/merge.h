#ifndef EVC_LOAD_MERGE_H
#define EVC_LOAD_MERGE_H

#include "load/node.h"

/* Lays one tree over another, by the rules of `include`. */
struct node merge_nodes(struct arena *arena, const struct node *base, const struct node *over);

/* Whether a value is a list of definitions, each for some variants. */
static inline bool is_definition_list(const struct node *node)
{
    return node->kind == NODE_LIST && node->count && node->items[0].kind == NODE_MAP;
}

#endif
