#include "load/merge.h"

#include <string.h>

#include "io/input_limits.h"
#include "load/read.h"

/* A value of the merged tree. It stays as it was read until a layer changes a part of it. */
struct slot {
    struct node key;
    struct node value;
    size_t removed_in;        /* The layer that removed it, or 0 */
    bool opened;              /* `parts` stand for the value's entries or definitions */
    VEC(struct slot *) parts; /* In order */
    struct map by_name;
    struct slot *namesake; /* The next slice of an array */
    size_t layer;          /* The layer that added it to an older map, or 0 */
};

/* Where a value stands, for telling what its short form means. */
struct path {
    const struct node *key;
    const struct path *parent;
};

/* The key that `X: VALUE` gives a value to, or NULL if the entry has no short form. */
static const char *main_key(const struct path *entry)
{
    static const char *const keys[][2] = {
        {"fields", "bits"}, {"let", "value"},     {"values", "value"}, {"aliases", "event"},
        {"words", "doc"},   {"groups", "events"}, {"metrics", "value"}};
    const struct path *section = entry ? entry->parent : NULL;

    if (!section)
        return NULL;
    if (section->parent) {
        const struct path *top = section->parent->parent;

        return top && !top->parent && node_is(top->key, "registers") &&
                       node_is(section->key, "fields")
                   ? "bits"
                   : NULL;
    }
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (node_is(section->key, keys[i][0]))
            return keys[i][1];
    return NULL;
}

static struct node long_form(struct merger *merger, const struct node *value, const char *key)
{
    if (!key || value->kind == NODE_MAP || value->kind == NODE_BROKEN || node_is_null(value) ||
        is_definition_list(value))
        return *value;

    struct entry entry = {text_node(key, value->span), *value};
    return (struct node){.span = value->span,
                         .kind = NODE_MAP,
                         .count = 1,
                         .entries = arena_copy(merger->arena, &entry, 1, sizeof entry)};
}

/* One change may apply to many definitions and slices, and those may nest. */
static bool take_step(struct merger *merger, struct span span)
{
    if (merger->steps++ == LIMIT_MERGE_STEPS)
        report(merger->diag, CHECK_LIMIT, span,
               "the files make more than %d changes to what they include", LIMIT_MERGE_STEPS);
    return merger->steps <= LIMIT_MERGE_STEPS;
}

/* The name of `GP[0..7]` is `GP`. The keys of `set`, such as `SEL[n].event`, stand as they are. */
static size_t name_length(const struct node *key)
{
    size_t length = strcspn(key->text, ".[");

    return key->text[length] == '[' && strchr(key->text, ']') == key->text + key->count - 1
               ? length
               : key->count;
}

static struct slot *add_part(struct merger *merger, struct slot *whole, const struct node *key,
                             const struct node *value)
{
    struct slot *part = NEW(&merger->scratch, struct slot);

    part->value = *value;
    PUSH(&merger->scratch, whole->parts, part);
    if (!key)
        return part;
    part->key = *key;

    struct slot *first =
        map_add(&merger->scratch, &whole->by_name, key->text, name_length(key), part);
    if (first) {
        part->namesake = first->namesake;
        first->namesake = part;
    }
    return part;
}

static void open_slot(struct merger *merger, struct slot *slot)
{
    const struct node *value = &slot->value;

    for (size_t i = 0; !slot->opened && i < value->count; i++) {
        if (value->kind == NODE_MAP)
            add_part(merger, slot, &value->entries[i].key, &value->entries[i].value);
        else
            add_part(merger, slot, NULL, &value->items[i]);
    }
    slot->opened = true;
}

static struct node value_of(struct merger *merger, const struct slot *slot)
{
    struct node node = slot->value;

    if (!slot->opened)
        return node;

    bool is_map = node.kind == NODE_MAP;
    struct entry *entries = NEW_ARRAY(merger->arena, struct entry, is_map ? slot->parts.count : 0);
    struct node *items = NEW_ARRAY(merger->arena, struct node, is_map ? 0 : slot->parts.count);

    node.count = 0;
    FOR_EACH (part, slot->parts) {
        if (!is_map)
            items[node.count++] = value_of(merger, *part);
        else if (!(*part)->removed_in)
            entries[node.count++] = (struct entry){(*part)->key, value_of(merger, *part)};
    }
    if (is_map)
        node.entries = entries;
    else
        node.items = items;
    return node;
}

static void merge_value(struct merger *merger, struct slot *slot, const struct node *given,
                        const struct path *path);

static void override(struct merger *merger, struct slot *slot, const struct entry *entry,
                     const struct path *parent)
{
    slot->removed_in = node_is_null(&entry->value) ? merger->layer : 0;
    merge_value(merger, slot, &entry->value, &(struct path){&entry->key, parent});
    if (strchr(entry->key.text, '[') || !strchr(slot->key.text, '['))
        slot->key = entry->key;
}

/* A map, while one layer is laid over it. */
struct base {
    struct slot *map;
    struct map before; /* By name: what an array in one piece was before the layer */
};

/* Indices for an array in one piece: the first take its place, and all build on what it was. */
static void restate(struct merger *merger, struct base *base, struct slot *array,
                    const struct entry *entry, const struct path *path)
{
    struct node *value = NEW(&merger->scratch, struct node);
    const struct node *before =
        map_add(&merger->scratch, &base->before, entry->key.text, name_length(&entry->key), value);

    if (before) {
        array = add_part(merger, base->map, &entry->key, before);
        array->layer = merger->layer;
    } else {
        *value = value_of(merger, array);
    }
    override(merger, array, entry, path);
}

static void merge_entry(struct merger *merger, struct base *base, const struct entry *entry,
                        const struct path *path)
{
    const struct node *key = &entry->key;
    bool indexed = name_length(key) < key->count;
    struct slot *same = NULL;
    struct slot *last = NULL;
    size_t slices = 0;

    for (struct slot *slot = map_find(&base->map->by_name, key->text, name_length(key));
         slot && take_step(merger, key->span); slot = slot->namesake) {
        if (slot->layer == merger->layer || (slot->removed_in && slot->removed_in != merger->layer))
            continue;
        slices++;
        last = slot;
        if (!indexed)
            override(merger, slot, entry, path);
        else if (node_is(&slot->key, key->text))
            same = slot;
    }
    if (indexed && slices == 1)
        restate(merger, base, last, entry, path);
    else if (same)
        override(merger, same, entry, path);
    else if (indexed || !slices)
        add_part(merger, base->map, key, &entry->value)->layer = merger->layer;
}

static void remove_part(const struct merger *merger, const struct slot *map, const char *key)
{
    struct slot *part = map_find_text(&map->by_name, key);

    if (part)
        part->removed_in = merger->layer;
}

static bool replaces_metric(const struct node *given, const struct path *path)
{
    const struct node *replace = node_get(given, "replace");

    return replace && main_key(path) && node_is(path->parent->key, "metrics") &&
           flag_value(replace) > 0;
}

static void merge_value(struct merger *merger, struct slot *slot, const struct node *given,
                        const struct path *path)
{
    const char *key = main_key(path);
    struct node over = long_form(merger, given, key);
    struct entry_list entries = node_entries(&over);
    bool merges = over.kind == NODE_MAP && !replaces_metric(given, path);

    slot->value = long_form(merger, &slot->value, key);
    if (merges && slot->value.kind == NODE_MAP) {
        struct base base = {.map = slot};

        open_slot(merger, slot);
        slot->value.span = over.span;
        slot->value.flawed |= over.flawed;
        if (key && node_get(&over, "first_of"))
            remove_part(merger, slot, key);
        FOR_EACH (entry, entries)
            if (take_step(merger, entry->key.span))
                merge_entry(merger, &base, entry, path);
    } else if (merges && is_definition_list(&slot->value) &&
               node_get(&slot->value.items[0], "only") && !node_get(&over, "only")) {
        /* A change to an entry that differs between variants is one to each of its definitions. */
        open_slot(merger, slot);
        FOR_EACH (definition, slot->parts)
            if (take_step(merger, over.span))
                merge_value(merger, *definition, &over, path);
    } else {
        *slot = (struct slot){slot->key, *given, slot->removed_in, .namesake = slot->namesake,
                              .layer = slot->layer};
    }
}

void merge_layer(struct merger *merger, const struct node *tree)
{
    merger->layer++;
    if (merger->root) {
        merge_value(merger, merger->root, tree, NULL);
    } else {
        merger->root = NEW(&merger->scratch, struct slot);
        merger->root->value = *tree;
    }
}

const struct node *merge_result(struct merger *merger)
{
    struct node *tree = NULL;

    if (merger->root && merger->steps <= LIMIT_MERGE_STEPS) {
        tree = NEW(merger->arena, struct node);
        *tree = value_of(merger, merger->root);
    }
    arena_free(&merger->scratch);
    return tree;
}
