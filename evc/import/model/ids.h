/* Processor ids, in the keys of a description's `detect`. */
#ifndef EVC_IMPORT_MODEL_IDS_H
#define EVC_IMPORT_MODEL_IDS_H

#include "load/node.h"

enum {
    ALL_STEPPINGS = 0xffff
};

struct id_part {
    const char *key; /* NULL if the id has no such part */
    uint64_t value;
};

struct cpu_id {
    const char *vendor; /* Or NULL */
    struct id_part family;
    struct id_part model;
    unsigned steppings; /* A set */
    struct id_part details[2];
    bool is_catch_all; /* Its source gives the model whatever no other has, without knowing it */
};

typedef VEC(struct cpu_id) id_list;
typedef VEC(uint64_t) number_list;

/* Returns what is left of `ids` after the earlier claims of this claimant, and claims that. */
id_list claim_ids(struct arena *arena, struct map *claims, const char *claimant, id_list ids);

/* The steppings of an id that a description's `detect` answers to, other than as a fallback. */
unsigned steppings_detected(struct arena *arena, const struct node *detect,
                            const struct cpu_id *id);

/* The entries of `detect` for these ids, each in { }. */
string_list id_entries(struct arena *arena, id_list ids);

#endif
