/*
 * The compiled file's names win over those of the files that it includes, whatever kind of name
 * each is. So an installed file can gain a name without breaking the descriptions built on it.
 */
#include "resolve/resolver.h"

static bool is_own(const struct resolver *resolver, struct span span)
{
    return span.source == resolver->pmu->source;
}

static const char *key_of(struct arena *arena, const struct name *event, const struct name *mask)
{
    return folded_name(arena,
                       mask ? arena_printf(arena, "%s.%s", event->name, mask->name) : event->name);
}

static void list_own_names(struct resolver *resolver)
{
    struct entry_list aliases = node_entries(node_get(resolver->tree, "aliases"));
    struct arena *arena = resolver->arena;

    FOR_EACH (event, resolver->pmu->events) {
        if (!is_own(resolver, event->span))
            continue;
        map_add_text(arena, &resolver->own_names, key_of(arena, event, NULL), event);
        FOR_EACH (mask, event->masks)
            if (is_own(resolver, mask->span))
                map_add_text(arena, &resolver->own_names, key_of(arena, event, mask), mask);
    }
    FOR_EACH (alias, aliases)
        if (is_own(resolver, alias->key.span) && definition_of(resolver, alias))
            map_add_text(arena, &resolver->own_names, folded_name(arena, alias->key.text), alias);
}

bool is_displaced(struct resolver *resolver, const char *name, struct span span)
{
    return !is_own(resolver, span) &&
           map_find_text(&resolver->own_names, folded_name(resolver->arena, name));
}

/* Returns whether anything is left of the event. */
static bool drop_displaced_masks(struct resolver *resolver, struct name *event)
{
    size_t kept = 0;

    /* Each of several groups must keep a mask. */
    if (event->group_count != 1)
        return true;
    FOR_EACH (mask, event->masks)
        if (!is_displaced(resolver, key_of(resolver->arena, event, mask), mask->span))
            event->masks.items[kept++] = *mask;
    event->masks.count = kept;
    return kept;
}

void drop_displaced_names(struct resolver *resolver)
{
    struct pmu *pmu = resolver->pmu;
    size_t kept = 0;

    list_own_names(resolver);
    if (!resolver->own_names.entries)
        return;
    FOR_EACH (event, pmu->events)
        if (!is_displaced(resolver, event->name, event->span) &&
            drop_displaced_masks(resolver, event))
            pmu->events.items[kept++] = *event;
    pmu->events.count = kept;
}
