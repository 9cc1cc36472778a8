/* catalog.yaml, which is built into evc. Its comments explain each section. */
#ifndef EVC_IMPORT_MODEL_CATALOG_H
#define EVC_IMPORT_MODEL_CATALOG_H

#include "import/model/model.h"
#include "import/model/text.h"

/* The build writes these. The database's paths start with db/, and its last file has none. */
struct built_in_file {
    const char *path;
    const char *text;
};
extern const struct built_in_file built_in_catalog[];
extern const struct built_in_file built_in_database[];

/* The first two set a field. The others are named under the catalog's `roles`. */
enum key_role {
    KEY_FIELD,
    KEY_EXTENSION, /* Of a field, from its ninth bit on */
    KEY_REMARK,
    KEY_NAME,
    KEY_BRIEF,
    KEY_DETAILS,
    KEY_DEPRECATED,
    KEY_ERRATA,
    KEY_SCALE,
    KEY_COUNTER,
    KEY_COUNTER_SMT_OFF,
    KEY_MSR_INDEX,
    KEY_MSR_VALUE,
    KEY_FILTER,
    KEY_FILTER_VALUE,
    KEY_ROLES
};

struct key {
    enum key_role role;
    string_list fields;
};

struct catalog {
    const struct node *root;
    struct map keys; /* By name in lower case */
};

void catalog_load(struct catalog *catalog, struct arena *arena, struct diag *diag);

/* These return NULL for what the catalog does not know. */
const struct key *catalog_key(const struct catalog *catalog, const char *name);
const struct node *catalog_get(const struct catalog *catalog, const char *section, const char *key);

/* The value of the first key of a section that, as a shell pattern, matches the text. */
const struct node *catalog_match(const struct catalog *catalog, const char *section,
                                 const char *text);

/* Whether a row has no patterns under this key, or one that matches. */
bool row_admits(const struct node *row, const char *key, const char *text);

/* The name of the PMU that a unit stands for. */
const char *pmu_name_of(const struct catalog *catalog, struct arena *arena,
                        const struct unit *unit);

/* Takes an entry of `sources`, or NULL. */
static inline bool is_secondary(const struct node *source)
{
    return node_get(source, "secondary") != NULL;
}

static inline bool is_core(const struct unit *unit)
{
    return matches("cpu*", unit->name);
}

#endif
