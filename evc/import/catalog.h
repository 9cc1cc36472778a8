/* db/common/, which is built into evc, and the catalog in it that says which base serves what. */
#ifndef EVC_IMPORT_CATALOG_H
#define EVC_IMPORT_CATALOG_H

#include "import/json.h"

/* Their paths start with "common/". The last has none. The build writes this table. */
extern const struct source built_in_files[];

enum key_role {
    KEY_FIELD,
    KEY_EXTENSION, /* Of a field, from its ninth bit on */
    KEY_REMARK,

    /* The importer reads these itself. */
    KEY_BRIEF,
    KEY_DETAILS,
    KEY_DEPRECATED,
    KEY_ERRATA,
    KEY_COUNTER,
    KEY_COUNTER_SMT_OFF,
    KEY_COUNTER_TYPE,
    KEY_MSR_INDEX,
    KEY_MSR_VALUE,
    KEY_FILTER,
    KEY_FILTER_VALUE,
    KEY_ROLES
};

struct key {
    enum key_role role;
    struct node_list fields; /* It sets the first that the base has */
};

struct catalog {
    const struct node *root;
    struct map keys;
};

/* What a base is picked by. Text that is not known is NULL. */
struct base_query {
    const char *vendor;
    const char *model;
    const char *unit;
    const char *architecture;
    bool counted;
};

const struct source *built_in_file(const char *path);

void catalog_load(struct catalog *catalog, struct arena *arena, struct diag *diag);

/* There is an entry for every query. */
const struct node *catalog_entry(const struct catalog *catalog, struct base_query query);

/* These return NULL for what the catalog does not know. */
const struct key *catalog_key(const struct catalog *catalog, const char *name);
const char *catalog_vendor(const struct catalog *catalog, const char *model);
const char *catalog_msr_field(const struct catalog *catalog, uint64_t address);
const char *catalog_half(const struct catalog *catalog, const char *file_name);
const struct node *catalog_model(const struct catalog *catalog, const char *model);

/* perf's name for the value of a Unit key. */
const char *catalog_unit(const struct catalog *catalog, struct arena *arena, const char *unit);

/* Whether text, which may be NULL, matches a shell pattern. */
bool matches(const char *pattern, const char *text);

#endif
