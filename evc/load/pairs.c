#include "load/pairs.h"

#include <string.h>

/* The entries of a map in the making, and an index once a search would be slow. */
struct builder {
    struct arena *arena;
    struct diag *diag;
    VEC(struct entry) entries;
    struct arena scratch;
    struct map index;
    size_t indexed;
    bool flawed;
    bool after_stray_text;
};

static struct entry *find_entry(struct builder *builder, const struct node *key)
{
    if (builder->entries.count < 32) {
        FOR_EACH (entry, builder->entries)
            if (entry->key.count == key->count && strcmp(entry->key.text, key->text) == 0)
                return entry;
        return NULL;
    }
    while (builder->indexed < builder->entries.count) {
        const struct entry *known = &builder->entries.items[builder->indexed++];

        map_add(&builder->scratch, &builder->index, known->key.text, known->key.count, known);
    }
    return map_find(&builder->index, key->text, key->count);
}

/* Whether YAML has made a key of text that stands in { } with no colon after it. */
static bool lacks_colon(const struct node *key, const struct node *value)
{
    if (!key->in_flow || !node_is_empty(value) || !value->plain)
        return false;

    const char *text = span_text(key->span);
    size_t quotes = key->plain ? 0 : 2;
    if (!text || strncmp(text + quotes / 2, key->text, key->count) != 0)
        return true;
    text += key->count + quotes;
    return text[strspn(text, " \t")] != ':';
}

/* `{doc: loads, stores}` and `{event:1}` both give such a key. */
static bool is_stray_text(struct builder *builder, const struct node *key, const struct node *value)
{
    struct node *before =
        builder->entries.count ? &builder->entries.items[builder->entries.count - 1].value : NULL;
    bool follows_text = before && before->kind == NODE_TEXT && before->count;
    bool has_colon = key->plain && strchr(key->text, ':');

    if (!(follows_text || has_colon || builder->after_stray_text) || !lacks_colon(key, value))
        return false;
    if (builder->after_stray_text)
        return true;
    if (has_colon) {
        report(builder->diag, CHECK_YAML_TRAP, key->span,
               "YAML reads '%.80s' as one word; put a space after the colon", key->text);
    } else {
        report(builder->diag, CHECK_YAML_TRAP, key->span,
               "inside { } a comma ends a value, so YAML reads '%.80s' as a key with none; put the "
               "whole text in quotes, put a list in [ ], or give the key a value",
               key->text);
        *before = (struct node){.span = before->span, .kind = NODE_BROKEN};
    }
    return true;
}

/* Returns false if the map is left without an entry that it was meant to have. */
static bool add_entry(struct builder *builder, const struct node *key, const struct node *value)
{
    if (key->kind != NODE_TEXT) {
        if (key->kind != NODE_BROKEN)
            report(builder->diag, CHECK_YAML_TRAP, key->span,
                   "YAML reads this key as a list or map; put it in quotes");
        return false;
    }
    builder->after_stray_text = is_stray_text(builder, key, value);
    if (builder->after_stray_text)
        return false;

    struct entry *earlier = find_entry(builder, key);
    if (earlier) {
        report(builder->diag, CHECK_DUPLICATE_KEY, key->span,
               "'%.200s' is given twice; rename one, or join the two", key->text);
        note(builder->diag, earlier->key.span, "it is first given here");

        /* Where both are maps, the first has lost the second's entries. */
        earlier->value.flawed = earlier->value.kind == NODE_MAP;
        return earlier->value.flawed;
    }
    PUSH(builder->arena, builder->entries, (struct entry){*key, *value});
    return true;
}

/* `<<` brings in the entries that the map does not have itself. */
static void add_merged(struct builder *builder, const struct node *value)
{
    struct node_list maps = node_items(value);

    FOR_EACH (map, maps) {
        struct entry_list entries = node_entries(map);

        if (map->kind != NODE_MAP && map->kind != NODE_BROKEN)
            report(builder->diag, CHECK_BAD_VALUE, map->span,
                   "'<<' takes a map or a list of maps, such as '<<: *anchor'");
        builder->flawed |= map->kind != NODE_MAP || map->flawed;
        FOR_EACH (entry, entries)
            if (!find_entry(builder, &entry->key))
                PUSH(builder->arena, builder->entries, *entry);
    }
}

static bool is_merge_key(const struct node *key)
{
    return key->plain && node_is(key, "<<");
}

/* Moves the merged entries, which were added last, to where their `<<` stood. */
static void restore_order(struct builder *builder, size_t place, size_t own_count)
{
    struct entry *entries = builder->entries.items;
    size_t merged = builder->entries.count - own_count;
    struct entry *moved = arena_copy(&builder->scratch, entries + own_count, merged, sizeof *moved);

    memmove(entries + place + merged, entries + place, (own_count - place) * sizeof *entries);
    memcpy(entries + place, moved, merged * sizeof *entries);
}

void build_map(struct arena *arena, struct diag *diag, struct node_list pairs, struct node *map)
{
    size_t count = pairs.count / 2;
    struct builder builder = {arena, diag,
                              .entries = {NEW_ARRAY(arena, struct entry, count), 0, count}};
    size_t merge_place = SIZE_MAX;

    for (size_t i = 0; i < pairs.count && !diag_is_full(diag); i += 2) {
        if (!is_merge_key(&pairs.items[i]))
            builder.flawed |= !add_entry(&builder, &pairs.items[i], &pairs.items[i + 1]);
        else if (merge_place == SIZE_MAX)
            merge_place = builder.entries.count;
    }
    if (merge_place != SIZE_MAX) {
        size_t own_count = builder.entries.count;

        for (size_t i = 0; i < pairs.count; i += 2)
            if (is_merge_key(&pairs.items[i]))
                add_merged(&builder, &pairs.items[i + 1]);
        restore_order(&builder, merge_place, own_count);
    }
    map->kind = NODE_MAP;
    map->flawed = builder.flawed;
    map->entries = builder.entries.items;
    map->count = (uint32_t)builder.entries.count;
    arena_free(&builder.scratch);
}
