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
    if (resolver->variants_missing)
        resolver->diag->errors++;
    else
        report(resolver->diag, CHECK_UNKNOWN_NAME, item->span, "'%.80s' is not a variant%s%s", name,
               strchr(name, ',') ? ", and a list is written in [ ]" : "",
               what_would_fit(resolver->diag, name, variants->items, variants->count));
    return SIZE_MAX;
}

/* A bit for each variant that a definition is for. */
static uint64_t variants_of(struct resolver *resolver, const struct node *definition)
{
    const struct node *only = node_get(definition, "only");
    struct node_list items = read_set(resolver->diag, only);
    uint64_t variants = only ? 0 : UINT64_MAX;

    if (only && !items.count)
        report(resolver->diag, CHECK_EMPTY_VALUE, only->span, "'only' names no variant");
    FOR_EACH (item, items) {
        const char *ends[2];

        if (!read_text(resolver->diag, item, "a variant, or a range of them"))
            continue;
        split_range(resolver->arena, item->text, &ends[0], &ends[1]);

        size_t first = variant_named(resolver, item, ends[0]);
        size_t last = first == SIZE_MAX ? first : variant_named(resolver, item, ends[1]);
        if (last == SIZE_MAX)
            continue;

        uint64_t range = evc_low_bits((unsigned)last + 1) & ~evc_low_bits((unsigned)first);
        if (range & variants)
            report_repeat(resolver->diag, item);
        if (first > last)
            report(resolver->diag, CHECK_BAD_VALUE, item->span,
                   "%s is declared first; write %s..%s", ends[1], ends[1], ends[0]);
        variants |= range;
    }
    return variants;
}

bool exists_here(struct resolver *resolver, const struct node *definition)
{
    return variants_of(resolver, definition) >> resolver->variant & 1;
}

const struct node *definition_of(struct resolver *resolver, const struct entry *entry)
{
    /* The entry stays, so that what names it brings no second message. */
    static const struct node faulty = {.kind = NODE_BROKEN};
    const struct node *value = &entry->value;
    const struct node *chosen = NULL;

    if (must_stop(resolver))
        return NULL;

    struct node_list definitions =
        is_definition_list(value) ? node_items(value) : (struct node_list){value, 1};
    size_t errors = resolver->diag->errors;
    uint64_t covered = 0;
    FOR_EACH (definition, definitions) {
        uint64_t variants = variants_of(resolver, definition);

        if (definition != value)
            read_map(resolver->diag, definition, "a definition like those before it");
        if (resolver->diag->errors > errors)
            return &faulty;
        if (variants & covered) {
            report(resolver->diag, CHECK_ONLY_OVERLAP, definition->span,
                   node_get(definition, "only") || node_get(definitions.items, "only")
                       ? "'%.200s' already has a definition for %s; give each definition an 'only' "
                         "of its own"
                       : "'%.200s' is a list, so it has two definitions for %s; remove the '-' "
                         "before its keys, or give each definition an 'only'",
                   entry->key.text, resolver->variants.items[evc_lowest_bit(variants & covered)]);
            return &faulty;
        }
        if (variants >> resolver->variant & 1)
            chosen = definition;
        covered |= variants;
    }
    return chosen;
}

struct entry_list section(struct resolver *resolver, const char *key)
{
    const struct node *map = node_get(resolver->tree, key);

    read_map(resolver->diag, map, key);
    return node_entries(must_stop(resolver) ? NULL : map);
}

const struct node *main_value(struct resolver *resolver, const struct entry *entry,
                              const struct node *definition, const char *const *keys)
{
    size_t errors = resolver->diag->errors;

    if (definition->kind != NODE_MAP)
        return definition;
    read_map(resolver->diag, definition, "keys");
    check_keys(resolver->diag, definition, keys);

    /* An unknown key is likely this one, misspelt. */
    if (resolver->diag->errors > errors)
        return node_get(definition, keys[0]);
    return require_key(resolver->diag, definition, keys[0], &entry->key);
}

const char *read_doc(struct resolver *resolver, const struct node *definition)
{
    return read_prose(resolver->diag, node_get(definition, "doc"), "a description");
}

bool room_for(struct resolver *resolver, size_t count, size_t limit, struct span span,
              const char *things)
{
    if (count >= limit && !resolver->totals->passed)
        report(resolver->diag, CHECK_LIMIT, span, "there can be at most %zu %s", limit, things);
    resolver->totals->passed |= count >= limit;
    return count < limit;
}

bool count_name(struct resolver *resolver, struct span span)
{
    return room_for(resolver, resolver->totals->names++, LIMIT_NAMES, span,
                    "events, masks and aliases in a file's PMUs");
}

bool count_bulk(struct resolver *resolver, struct bulk bulk, struct span span)
{
    struct totals *totals = resolver->totals;

    totals->passed = totals->passed || !add_bulk(resolver->diag, &totals->bulk, bulk, span);
    return !totals->passed;
}

bool must_stop(const struct resolver *resolver)
{
    return resolver->totals->passed || resolver->totals->terms > LIMIT_TERMS ||
           diag_is_full(resolver->diag);
}
