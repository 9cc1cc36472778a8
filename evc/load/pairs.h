/* Makes a map of the keys and values that YAML gives, which may be lists, repeats or `<<`. */
#ifndef EVC_LOAD_PAIRS_H
#define EVC_LOAD_PAIRS_H

#include "load/node.h"

/* `pairs` has a key and a value in turn. `map` comes with its place. */
void build_map(struct arena *arena, struct diag *diag, struct node_list pairs, struct node *map);

#endif
