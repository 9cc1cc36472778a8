#include "import/catalog.h"

#include <assert.h>
#include <fnmatch.h>
#include <string.h>

static const struct {
    const char *name;
    struct key key;
} own_keys[] = {
    {"BriefDescription", {.role = KEY_BRIEF}},
    {"BriefDescript6ion", {.role = KEY_BRIEF}}, /* perf has these two misspelt */
    {"PublicDescrition", {.role = KEY_DETAILS}},
    {"PublicDescription", {.role = KEY_DETAILS}},
    {"description", {.role = KEY_DETAILS}},
    {"Deprecated", {.role = KEY_DEPRECATED}},
    {"Errata", {.role = KEY_ERRATA}},
    {"Counter", {.role = KEY_COUNTER}},
    {"CounterHTOff", {.role = KEY_COUNTER_SMT_OFF}},
    {"CounterType", {.role = KEY_COUNTER_TYPE}},
    {"MSRIndex", {.role = KEY_MSR_INDEX}},
    {"MSRValue", {.role = KEY_MSR_VALUE}},
    {"Filter", {.role = KEY_FILTER}},
    {"FILTER_VALUE", {.role = KEY_FILTER_VALUE}},

    /* These are read before the encoding. */
    {"EventName", {.role = KEY_REMARK}},
    {"name", {.role = KEY_REMARK}},
    {"trm_name", {.role = KEY_REMARK}},
    {"Unit", {.role = KEY_REMARK}},
    {"ArchStdEvent", {.role = KEY_REMARK}},
};

bool matches(const char *pattern, const char *text)
{
    return text && fnmatch(pattern, text, 0) == 0;
}

static bool matches_any(const struct node *patterns, const char *text)
{
    struct node_list list = node_items(patterns);

    FOR_EACH (pattern, list)
        if (matches(pattern->text, text))
            return true;
    return false;
}

const struct source *built_in_file(const char *path)
{
    static const char up[] = "common/import/../";
    bool goes_up = strncmp(path, up, strlen(up)) == 0;

    for (const struct source *file = built_in_files; file->path; file++)
        if (strcmp(file->path + strlen("common/"), path + strlen(goes_up ? up : "common/")) == 0)
            return file;
    return NULL;
}

static void add_field_keys(struct catalog *catalog, struct arena *arena, const char *section,
                           enum key_role role)
{
    struct entry_list entries = node_entries(node_get(catalog->root, section));

    FOR_EACH (entry, entries) {
        struct key key = {role, node_items(&entry->value)};

        map_add_text(arena, &catalog->keys, entry->key.text,
                     arena_copy(arena, &key, 1, sizeof key));
    }
}

void catalog_load(struct catalog *catalog, struct arena *arena, struct diag *diag)
{
    static const struct key remark = {.role = KEY_REMARK};

    catalog->root = load_yaml(arena, diag, built_in_file("common/import/catalog.yaml"));
    assert(catalog->root);

    struct node_list remarks = node_items(node_get(catalog->root, "remarks"));
    FOR_EACH (name, remarks)
        map_add_text(arena, &catalog->keys, name->text, &remark);
    for (size_t i = 0; i < COUNT_OF(own_keys); i++)
        map_add_text(arena, &catalog->keys, own_keys[i].name, &own_keys[i].key);
    add_field_keys(catalog, arena, "keys", KEY_FIELD);
    add_field_keys(catalog, arena, "extensions", KEY_EXTENSION);
}

const struct key *catalog_key(const struct catalog *catalog, const char *name)
{
    return map_find_text(&catalog->keys, name);
}

static bool admits(const struct node *entry, const char *key, const char *text)
{
    const struct node *patterns = node_get(entry, key);

    return !patterns || matches_any(patterns, text);
}

const struct node *catalog_entry(const struct catalog *catalog, struct base_query query)
{
    const struct node *entry = node_get(catalog->root, "bases")->items;

    /* The last entry admits everything. */
    while (!(admits(entry, "vendor", query.vendor) && admits(entry, "model", query.model) &&
             admits(entry, "unit", query.unit) &&
             admits(entry, "architecture", query.architecture) &&
             admits(entry, "counted", query.counted ? "true" : "false")))
        entry++;
    return entry;
}

const char *catalog_vendor(const struct catalog *catalog, const char *model)
{
    struct node_list entries = node_items(node_get(catalog->root, "bases"));

    FOR_EACH (entry, entries)
        if (matches_any(node_get(entry, "model"), model))
            return json_text(node_get(entry, "vendor"));
    return NULL;
}

const char *catalog_msr_field(const struct catalog *catalog, uint64_t address)
{
    struct entry_list entries = node_entries(node_get(catalog->root, "msrs"));
    uint64_t known;

    FOR_EACH (entry, entries)
        if (parse_numbers(entry->key.text, &known, 1) && known == address)
            return entry->value.text;
    return NULL;
}

const char *catalog_half(const struct catalog *catalog, const char *file_name)
{
    struct entry_list entries = node_entries(node_get(catalog->root, "halves"));

    FOR_EACH (entry, entries)
        if (matches(entry->key.text, file_name))
            return entry->value.text;
    return NULL;
}

const struct node *catalog_model(const struct catalog *catalog, const char *model)
{
    return node_get(node_get(catalog->root, "models"), model);
}

const char *catalog_unit(const struct catalog *catalog, struct arena *arena, const char *unit)
{
    const char *name = json_text(node_get(node_get(catalog->root, "units"), unit));

    if (name)
        return name;
    if (matches_any(node_get(catalog->root, "own_names"), unit))
        return lower_identifier(arena, unit);
    return arena_printf(arena, "uncore_%s", lower_identifier(arena, unit));
}
