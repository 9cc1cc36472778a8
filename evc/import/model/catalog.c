#include "import/model/catalog.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

static const char *const role_names[KEY_ROLES] = {
    [KEY_REMARK] = "remark",
    [KEY_NAME] = "name",
    [KEY_BRIEF] = "brief",
    [KEY_DETAILS] = "details",
    [KEY_DEPRECATED] = "deprecated",
    [KEY_ERRATA] = "errata",
    [KEY_SCALE] = "scale",
    [KEY_COUNTER] = "counters",
    [KEY_COUNTER_SMT_OFF] = "counters_smt_off",
    [KEY_MSR_INDEX] = "msr",
    [KEY_MSR_VALUE] = "msr_value",
    [KEY_FILTER] = "filter",
    [KEY_FILTER_VALUE] = "filter_value",
};

static void add_key(struct catalog *catalog, struct arena *arena, const char *name,
                    enum key_role role, struct node_list fields)
{
    struct key *key = NEW(arena, struct key);

    key->role = role;
    FOR_EACH (field, fields)
        PUSH(arena, key->fields, field->text);
    map_add_text(arena, &catalog->keys, lower_case(arena, name), key);
}

void catalog_load(struct catalog *catalog, struct arena *arena, struct diag *diag)
{
    catalog->root = load_yaml(arena, diag,
                              source_of_text(arena, built_in_catalog->path, built_in_catalog->text,
                                             strlen(built_in_catalog->text)));
    assert(catalog->root);

    for (enum key_role role = KEY_FIELD; role <= KEY_EXTENSION; role++) {
        struct entry_list entries =
            node_entries(node_get(catalog->root, role == KEY_FIELD ? "keys" : "extensions"));

        FOR_EACH (entry, entries)
            add_key(catalog, arena, entry->key.text, role, node_items(&entry->value));
    }
    for (enum key_role role = KEY_REMARK; role < KEY_ROLES; role++) {
        struct node_list names = node_items(catalog_get(catalog, "roles", role_names[role]));

        FOR_EACH (name, names)
            add_key(catalog, arena, name->text, role, (struct node_list){0});
    }
}

const struct key *catalog_key(const struct catalog *catalog, const char *name)
{
    char folded[64];
    size_t length = 0;

    for (; name[length] && length < sizeof folded - 1; length++)
        folded[length] = (char)tolower((unsigned char)name[length]);
    folded[length] = '\0';
    return map_find_text(&catalog->keys, folded);
}

const struct node *catalog_get(const struct catalog *catalog, const char *section, const char *key)
{
    return node_get(node_get(catalog->root, section), key);
}

const struct node *catalog_match(const struct catalog *catalog, const char *section,
                                 const char *text)
{
    struct entry_list entries = node_entries(node_get(catalog->root, section));

    FOR_EACH (entry, entries)
        if (matches(entry->key.text, text))
            return &entry->value;
    return NULL;
}

bool row_admits(const struct node *row, const char *key, const char *text)
{
    const struct node *patterns = node_get(row, key);

    return !patterns || matches_any(patterns, text);
}

const char *pmu_name_of(const struct catalog *catalog, struct arena *arena, const struct unit *unit)
{
    return matches_any(node_get(catalog->root, "main_units"), unit->name)
               ? unit->model->name
               : arena_printf(arena, "%s_%s", unit->model->name, unit->name);
}
