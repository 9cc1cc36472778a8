#include "load/description.h"

#include <string.h>

#include "io/input_limits.h"
#include "load/merge.h"
#include "load/read.h"

/* A unit takes all but the first four. */
static const char *const top_keys[] = {
    "format",  "pmu",          "variants",  "units",    "names",     "title",
    "license", "variant",      "include",   "detect",   "perf",      "kind",
    "scope",   "supports",     "fields",    "counters", "registers", "let",
    "rules",   "alternatives", "mask_sets", "events",   "aliases",   "words",
    "libpfm4", "values",       "groups",    "metrics",  "tests",     NULL,
};
static const char *const *const unit_keys = top_keys + 4;

/* These are about one PMU, so they come whole from the last file that describes that PMU. */
static const char *const identity_keys[] = {"names", "title", "detect"};

/* These hold only in the file that is compiled. */
static const char *const own_keys[] = {"pmu", "variant", "tests"};

struct includer {
    struct compiler *compiler;
    struct arena *arena;
    const struct node *name; /* Of the PMU, if there is only one */
    const struct node *unit; /* What it builds on among `units` */
    bool found_unit;
    const struct node *unit_variant; /* Part of the unit, so an including file keeps it */
    struct entry identity[COUNT_OF(identity_keys)];

    const struct source *open[LIMIT_INCLUDE_DEPTH + 1]; /* Each includes the next */
    size_t depth;
    VEC(const struct source *) merged;
    struct merger merger;
    struct bulk bulk;
    size_t file_bytes;
    bool too_large;
    bool failed;
};

static bool check_format(struct diag *diag, const struct node *tree)
{
    const struct node *format = node_get(tree, "format");
    uint64_t version = FORMAT_VERSION;

    if (read_number(diag, format, &version) && version != FORMAT_VERSION)
        report(diag, CHECK_FORMAT, format->span,
               "this is format %.20s, and this evc reads format %d%s", format->text, FORMAT_VERSION,
               version > FORMAT_VERSION ? "; use a newer evc" : "");
    return version == FORMAT_VERSION;
}

static int key_index(const struct node *key, const char *const *keys, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (node_is(key, keys[i]))
            return (int)i;
    return -1;
}

/* Lays a file's or a unit's own keys over all that came before. */
static void merge_keys(struct includer *includer, const struct node *tree, bool describes_pmu)
{
    struct entry *kept = NEW_ARRAY(includer->arena, struct entry, tree->count);
    struct entry_list entries = node_entries(tree);
    struct node layer = *tree;

    layer.entries = kept;
    layer.count = 0;
    FOR_EACH (entry, entries) {
        int identity = key_index(&entry->key, identity_keys, COUNT_OF(identity_keys));

        if (identity >= 0 && describes_pmu)
            includer->identity[identity] = *entry;
        if (identity < 0 &&
            (!includer->depth || key_index(&entry->key, own_keys, COUNT_OF(own_keys)) < 0))
            kept[layer.count++] = *entry;
    }
    merge_layer(&includer->merger, &layer);
}

static void merge_file(struct includer *includer, const struct source *source);

static bool include_file(struct includer *includer, const struct node *name)
{
    struct diag *diag = includer->compiler->diag;
    const struct source *source = read_text(diag, name, "a file name")
                                      ? find_include(includer->compiler, includer->arena, name)
                                      : NULL;

    if (!source)
        return false;
    for (size_t i = 0; i < includer->depth; i++) {
        if (includer->open[i] == source) {
            report(diag, CHECK_CYCLE, name->span,
                   "%s includes this file, so this file cannot include it", source->path);
            return false;
        }
    }

    /* A file that two others include is merged once, so that it does not undo the first one's
     * changes. */
    FOR_EACH (merged, includer->merged)
        if (*merged == source)
            return true;
    if (includer->depth > LIMIT_INCLUDE_DEPTH || includer->merged.count == LIMIT_INCLUDES) {
        includer->too_large = true;
        report(diag, CHECK_LIMIT, name->span,
               "a description includes at most %d files, at most %d deep", LIMIT_INCLUDES,
               LIMIT_INCLUDE_DEPTH);
        return false;
    }
    if ((includer->file_bytes += source->size) > LIMIT_FILE_BYTES) {
        includer->too_large = true;
        report(diag, CHECK_LIMIT, name->span,
               "with this, a description and the files that it includes pass %d MB",
               LIMIT_FILE_BYTES >> 20);
        return false;
    }
    PUSH(includer->arena, includer->merged, source);
    merge_file(includer, source);
    return true;
}

static void merge_with_includes(struct includer *includer, const struct source *source,
                                const struct node *tree, bool describes_pmu)
{
    struct node_list names = read_set(includer->compiler->diag, node_get(tree, "include"));

    includer->open[includer->depth++] = source;
    FOR_EACH (name, names)
        if (includer->too_large || !include_file(includer, name))
            includer->failed = true;
    includer->depth--;
    merge_keys(includer, tree, describes_pmu);
}

static bool is_the_pmu(const struct includer *includer, const struct node *name)
{
    return includer->name && node_is(name, includer->name->text);
}

static void merge_tree(struct includer *includer, const struct source *source,
                       const struct node *tree)
{
    struct diag *diag = includer->compiler->diag;
    const struct node *unit =
        includer->unit ? node_get(node_get(tree, "units"), includer->unit->text) : NULL;
    bool has_pmu =
        unit ? is_the_pmu(includer, includer->unit) : is_the_pmu(includer, node_get(tree, "pmu"));

    merge_with_includes(includer, source, tree, has_pmu || !includer->depth);
    if (!unit || node_is_null(unit))
        return;
    includer->found_unit = true;
    if (node_get(unit, "variant"))
        includer->unit_variant = node_get(unit, "variant");
    if (read_map(diag, unit, "a unit"))
        merge_with_includes(includer, source,
                            with_keys_mended(includer->arena, diag, unit, unit_keys), has_pmu);
    else
        includer->failed = true;
}

static const struct node *read_file(struct includer *includer, const struct source *source)
{
    struct diag *diag = includer->compiler->diag;
    const struct node *tree =
        parse_source(includer->compiler, includer->arena, source, &includer->bulk);

    if (!read_map(diag, tree, "a description") || !check_format(diag, tree)) {
        includer->failed = true;
        return NULL;
    }
    tree = with_keys_mended(includer->arena, diag, tree, top_keys);
    if (!node_get(tree, "format"))
        report(diag, CHECK_FORMAT, tree->span,
               "'format' is missing; start the file with 'format: %d'", FORMAT_VERSION);
    return tree;
}

static void merge_file(struct includer *includer, const struct source *source)
{
    const struct node *tree = read_file(includer, source);

    if (tree)
        merge_tree(includer, source, tree);
}

/* The merged tree with the PMU's identity. That of a unit reads as a file with only that PMU. */
static const struct node *finish_tree(struct includer *includer)
{
    const struct node *merged = merge_result(&includer->merger);
    struct entry_list entries = node_entries(merged);
    struct arena *arena = includer->arena;
    VEC(struct entry) kept = {0};

    if (!merged || includer->failed)
        return NULL;
    FOR_EACH (entry, entries)
        if (!includer->found_unit ||
            !(node_is(&entry->key, "units") || node_is(&entry->key, "pmu") ||
              node_is(&entry->key, "variant")))
            PUSH(arena, kept, *entry);
    for (size_t i = 0; i < COUNT_OF(identity_keys); i++)
        if (includer->identity[i].key.text)
            PUSH(arena, kept, includer->identity[i]);
    if (includer->unit_variant)
        PUSH(arena, kept,
             (struct entry){text_node("variant", includer->name->span), *includer->unit_variant});
    if (includer->found_unit)
        PUSH(arena, kept, (struct entry){text_node("pmu", includer->name->span), *includer->name});

    struct node *tree = arena_copy(arena, merged, 1, sizeof *merged);
    tree->entries = kept.items;
    tree->count = (uint32_t)kept.count;
    return tree;
}

static const struct node *text_or_null(const struct node *node)
{
    return node && node->kind == NODE_TEXT ? node : NULL;
}

/* The trees of the units that a merged tree lists. `fresh` has read only the file itself. */
static tree_list load_units(const struct includer *fresh, const struct source *source,
                            const struct node *file, const struct node *merged)
{
    struct diag *diag = fresh->compiler->diag;
    const struct node *units = node_get(merged, "units");
    struct entry_list entries = node_entries(units);
    struct bulk bulk = fresh->bulk;
    tree_list trees = {0};

    if (node_get(merged, "pmu") || node_get(file, "variants") || node_get(file, "names")) {
        report(
            diag, CHECK_BAD_VALUE, units->span,
            "a file with 'units' lists each of its PMUs there, with its 'names'; to build on one "
            "of them alone, name it with 'pmu' or 'variant'");
        return trees;
    }
    if (read_map(diag, units, "units") && entries.count > LIMIT_VARIANTS) {
        report(diag, CHECK_LIMIT, units->span, "there can be at most %d units", LIMIT_VARIANTS);
        return trees;
    }
    FOR_EACH (unit, entries) {
        struct includer includer = *fresh;

        includer.name = includer.unit = &unit->key;
        includer.bulk = bulk;
        merge_tree(&includer, source, file);
        bulk = includer.bulk;

        const struct node *tree = finish_tree(&includer);
        if (tree && includer.found_unit)
            PUSH(fresh->arena, trees, tree);
        else
            read_map(diag, &unit->value, "a unit");
    }
    return trees;
}

tree_list load_description(struct compiler *compiler, struct arena *arena,
                           const struct source *source)
{
    struct includer includer = {compiler, arena, .merger = {.arena = arena, .diag = compiler->diag},
                                .file_bytes = source->size};
    const struct node *file = read_file(&includer, source);
    const struct includer fresh = includer;
    const struct node *variant = text_or_null(node_get(file, "variant"));
    tree_list trees = {0};

    if (!file)
        return trees;
    includer.name = text_or_null(node_get(file, "pmu"));
    includer.unit = includer.name && variant ? variant : includer.name;
    merge_tree(&includer, source, file);

    const struct node *tree = finish_tree(&includer);
    if (node_get(tree, "units"))
        return load_units(&fresh, source, file, tree);
    if (tree)
        PUSH(arena, trees, tree);
    return trees;
}
