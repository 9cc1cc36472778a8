/* Vendors' JSON as nodes. Numbers, true, false and null are text, as they are written. */
#ifndef EVC_IMPORT_INPUT_JSON_H
#define EVC_IMPORT_INPUT_JSON_H

#include "import/model/text.h"

/* Returns NULL after reporting a file that cannot be read or is no JSON. Places outlast `arena`. */
const struct node *load_json(struct arena *arena, struct diag *diag, const char *path);

/* The rest take NULL, and nodes of any kind. Keys match in any letter case. */
const struct node *json_get(const struct node *object, const char *key);

bool json_is_blank(const struct node *node); /* Missing, or a word for nothing such as "NA" */
bool json_is_zero(const struct node *node);  /* Blank, false or 0 */

/* Whether it is a list in which some object has the key. */
bool json_lists_key(const struct node *list, const char *key);

/* Text on one line, without outer or doubled space. NULL if nothing is left. */
const char *json_prose(struct arena *arena, const struct node *node);

#endif
