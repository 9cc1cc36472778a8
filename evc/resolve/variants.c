/* Picks out of the tree what holds for the variant that is being resolved. */
#include <string.h>

#include "load/merge.h"
#include "resolve/resolver.h"

static size_t variant_named(struct resolver *resolver, const struct node *item, const char *name)
{
    const string_list *variants = &resolver->variants;

    for (size_t i = 0; i < variants->count; i++)
        if (strcmp(name, variants->items[i]) == 0)
            return i;
    report(resolver->diag, CHECK_UNKNOWN_NAME, item->span, "'%.80s' is not a variant; expected %s",
           name, list_of(resolver->arena, variants->items, variants->count));
    return SIZE_MAX;
}

/* A bit for each variant that a definition is for. */
static uint64_t variants_of(struct resolver *resolver, const struct node *definition)
{
    const struct node *only = node_get(definition, "only");
    struct node_list items = node_items(only);
    uint64_t variants = only ? 0 : UINT64_MAX;

    if (only && !items.count)
        report(resolver->diag, CHECK_EMPTY_VALUE, only->span, "'only' names no variant");
    FOR_EACH (item, items) {
        const char *ends[2];

        if (!read_text(resolver->diag, item, "a variant, or a range of them"))
            continue;
        split_range(resolver->arena, item->text, &ends[0], &ends[1]);

        size_t first = variant_named(resolver, item, ends[0]);
        size_t last = variant_named(resolver, item, ends[1]);
        if (first == SIZE_MAX || last == SIZE_MAX)
            continue;
        if (first > last)
            report(resolver->diag, CHECK_BAD_VALUE, item->span,
                   "%s is declared first; write %s..%s", ends[1], ends[1], ends[0]);
        variants |= evc_low_bits((unsigned)last + 1) & ~evc_low_bits((unsigned)first);
    }
    return variants;
}

bool exists_here(struct resolver *resolver, const struct node *definition)
{
    return variants_of(resolver, definition) >> resolver->variant & 1;
}

const struct node *definition_of(struct resolver *resolver, const struct entry *entry)
{
    const struct node *value = &entry->value;
    const struct node *chosen = NULL;

    if (is_stray_text(resolver->diag, entry))
        return NULL;
    if (!is_definition_list(value))
        return exists_here(resolver, value) ? value : NULL;

    struct node_list definitions = node_items(value);
    uint64_t covered = 0;
    FOR_EACH (definition, definitions) {
        uint64_t variants = variants_of(resolver, definition);

        if (variants & covered)
            report(resolver->diag, CHECK_ONLY_OVERLAP, definition->span,
                   "'%.200s' already has a definition for %s; give each definition an 'only' of "
                   "its own",
                   entry->key.text, resolver->variants.items[evc_lowest_bit(variants & covered)]);
        else if (variants >> resolver->variant & 1)
            chosen = definition;
        covered |= variants;
    }
    return chosen;
}

struct entry_list section(struct resolver *resolver, const char *key)
{
    const struct node *map = node_get(resolver->tree, key);

    read_map(resolver->diag, map, key);
    return node_entries(map);
}

const struct node *main_value(struct resolver *resolver, const struct entry *entry,
                              const struct node *definition, const char *const *keys)
{
    size_t errors = resolver->diag->errors;

    if (definition->kind != NODE_MAP)
        return definition;
    check_keys(resolver->diag, definition, keys);

    /* An unknown key is likely this one, misspelt. */
    if (resolver->diag->errors > errors)
        return node_get(definition, keys[0]);
    return require_key(resolver->diag, definition, keys[0], entry->key.span);
}

const char *read_doc(struct resolver *resolver, const struct node *definition)
{
    const struct node *doc = node_get(definition, "doc");

    if (!read_text(resolver->diag, doc, "a description"))
        return NULL;

    /* YAML ends text in block style with a line break that its author does not mean. */
    if (doc->text[doc->count - 1] == '\n' && !doc->plain && !doc->quoted)
        return arena_strndup(resolver->arena, doc->text, doc->count - 1);
    return doc->text;
}

bool room_for(struct resolver *resolver, size_t count, size_t limit, struct span span,
              const char *things)
{
    if (count >= limit)
        report(resolver->diag, CHECK_LIMIT, span, "there can be at most %zu %s", limit, things);
    return count < limit;
}
