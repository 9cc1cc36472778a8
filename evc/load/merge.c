#include "load/merge.h"

#include <string.h>

/* The entries of the base that have one name: several, for the slices of an array. */
struct namesakes {
    VEC(size_t) places;
    bool restated; /* Its one entry has had its indices replaced */
};

struct merger {
    struct arena *arena;
    const struct node *base;
    const struct node *over;
    struct map by_name;
    VEC(struct entry) entries;
    bool *removed;
};

/* The name of `GP[0..7]` is `GP`. The keys of `set`, such as `SEL[n].event`, stand as they are. */
static size_t name_length(const struct node *key)
{
    size_t length = strcspn(key->text, ".[");

    return key->text[length] == '[' && strchr(key->text, ']') == key->text + key->count - 1
               ? length
               : key->count;
}

static void index_base(struct merger *merger)
{
    for (size_t i = 0; i < merger->base->count; i++) {
        const struct node *key = &merger->base->entries[i].key;
        struct namesakes *fresh = NEW(merger->arena, struct namesakes);
        struct namesakes *known =
            map_add(merger->arena, &merger->by_name, key->text, name_length(key), fresh);
        struct namesakes *namesakes = known ? known : fresh;

        PUSH(merger->arena, namesakes->places, i);
        PUSH(merger->arena, merger->entries, merger->base->entries[i]);
    }
}

static void override(struct merger *merger, size_t place, const struct entry *entry)
{
    struct entry *result = &merger->entries.items[place];

    merger->removed[place] = node_is_null(&entry->value);
    result->value = merge_nodes(merger->arena, &result->value, &entry->value);
    if (strchr(entry->key.text, '[') || !strchr(result->key.text, '['))
        result->key = entry->key;
}

static void merge_entry(struct merger *merger, const struct entry *entry)
{
    const struct node *key = &entry->key;
    struct namesakes *namesakes = map_find(&merger->by_name, key->text, name_length(key));
    struct entry fresh = *entry;
    bool merged = false;

    if (!namesakes) {
        PUSH(merger->arena, merger->entries, fresh);
        return;
    }
    FOR_EACH (place, namesakes->places) {
        if (name_length(key) == key->count ||
            node_is(&merger->base->entries[*place].key, key->text)) {
            override(merger, *place, entry);
            merged = true;
        }
    }
    if (merged)
        return;

    /* New indices for an array: the first takes the old entry's place, and all build on it. */
    if (namesakes->places.count == 1) {
        const struct entry *old = &merger->base->entries[namesakes->places.items[0]];

        if (!namesakes->restated && !node_get(merger->over, old->key.text)) {
            namesakes->restated = true;
            override(merger, namesakes->places.items[0], entry);
            return;
        }
        fresh.value = merge_nodes(merger->arena, &old->value, &entry->value);
    }
    PUSH(merger->arena, merger->entries, fresh);
}

static struct node merge_maps(struct arena *arena, const struct node *base, const struct node *over)
{
    struct merger merger = {arena, base, over, .removed = NEW_ARRAY(arena, bool, base->count)};
    struct entry_list entries = node_entries(over);
    struct node result = *over;

    index_base(&merger);
    FOR_EACH (entry, entries)
        merge_entry(&merger, entry);

    result.entries = merger.entries.items;
    result.count = 0;
    for (size_t i = 0; i < merger.entries.count; i++)
        if (i >= base->count || !merger.removed[i])
            merger.entries.items[result.count++] = merger.entries.items[i];
    return result;
}

struct node merge_nodes(struct arena *arena, const struct node *base, const struct node *over)
{
    if (over->kind != NODE_MAP)
        return *over;
    if (base->kind == NODE_MAP)
        return merge_maps(arena, base, over);
    if (!is_definition_list(base) || !node_get(&base->items[0], "only") || node_get(over, "only"))
        return *over;

    /* A change to an entry that differs between variants is a change to each of its definitions. */
    struct node *items = NEW_ARRAY(arena, struct node, base->count);
    struct node result = *base;

    for (size_t i = 0; i < base->count; i++)
        items[i] = merge_nodes(arena, &base->items[i], over);
    result.items = items;
    return result;
}
