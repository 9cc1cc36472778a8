/* Processor ids, from the patterns of a map file to the `detect` of a description. */
#ifndef EVC_IMPORT_IDS_H
#define EVC_IMPORT_IDS_H

#include "io/diag.h"

enum {
    ALL_STEPPINGS = 0xffff
};

/* One value of the key that tells models apart, with the keys around it as YAML. */
struct cpu_id {
    const char *before; /* "vendor: GenuineIntel, family: 6, model: " */
    uint64_t value;
    const char *after;  /* ", mimpid: 0x0" or "" */
    unsigned steppings; /* A set */
    unsigned core_type; /* 0 for any */
};

typedef VEC(struct cpu_id) id_list;

struct map_row {
    struct span span;
    const char *name;   /* The last part of the folder or file that it names */
    const char *vendor; /* As the catalog spells it, or NULL */
    const char *role;   /* Intel's "Core" or "Atom", or "" */
    bool understood;
    id_list ids;
};

/* Sets the row's `vendor`, `understood` and `ids`. */
void expand_ids(struct arena *arena, const char *pattern, struct map_row *row);

/* Arm's id of a core: the implementer and the part. */
struct cpu_id arm_id(struct arena *arena, uint64_t implementer, uint64_t part);

/* Returns what is left of `ids` after the earlier claims with this perf name, and claims that. */
id_list claim_ids(struct arena *arena, struct map *claims, const char *perf_name, id_list ids);

/* Writes the key `detect`, if there are ids. */
void write_ids(FILE *out, struct arena *arena, const char *indent, id_list ids);

/* A set as "0..3, 5". */
const char *ranges_text(struct arena *arena, uint64_t set);

#endif
