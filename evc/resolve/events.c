/* Events and their masks. */
#include <string.h>

#include "resolve/resolver.h"

const char *const event_keys[] = {"doc",    "counters", "masks", "combine", "same_as", "deprecated",
                                  "errata", "symbol",   "perf",  "only",    NULL};
const char *const mask_keys[] = {"doc",     "counters",   "group",  "combine", "default", "alone",
                                 "same_as", "deprecated", "errata", "symbol",  "only",    NULL};

bool check_event_name(struct resolver *resolver, const struct node *key, bool may_end_with_dot)
{
    const char *word = key->text;
    const char *end = evc_skip_word(word);

    while (end > word && *end == '.')
        end = evc_skip_word(word = end + 1);
    if (key->count > LIMIT_NAME_BYTES)
        report(resolver->diag, CHECK_LIMIT, key->span, "a name has at most %d characters",
               LIMIT_NAME_BYTES);
    else if (!key->count)
        report(resolver->diag, CHECK_BAD_NAME, key->span, "the name is empty");
    else if (*end || (end == word && !may_end_with_dot))
        report(resolver->diag, CHECK_BAD_NAME, key->span,
               "'%s' cannot be typed in an event string; use letters, digits, '_' and '-', with "
               "single dots between them",
               key->text);
    else
        return true;
    return false;
}

static bool is_among(const struct node *key, const char *const *keys)
{
    for (; *keys; keys++)
        if (key->text[0] == **keys && strcmp(key->text, *keys) == 0)
            return true;
    return false;
}

static const char *read_deprecation(struct resolver *resolver, const struct node *node)
{
    if (node_is(node, "true") || node_is(node, "false"))
        return read_flag(resolver->diag, node) ? "Deprecated by its maker" : NULL;
    return read_text(resolver->diag, node, "true, or text that says what to use");
}

static const char *read_errata(struct resolver *resolver, const struct node *node)
{
    enum {
        MOST_ERRATA = 100
    };
    struct node_list items = node_items(node);
    const char *errata = NULL;

    if (items.count &&
        !room_for(resolver, items.count - 1, MOST_ERRATA, node->span, "errata in a list"))
        return NULL;
    FOR_EACH (item, items)
        if (read_text(resolver->diag, item, "an erratum"))
            errata =
                errata ? arena_printf(resolver->arena, "%s, %s", errata, item->text) : item->text;
    return errata;
}

static const char *read_symbol(struct resolver *resolver, const struct node *node)
{
    const char *symbol = read_text(resolver->diag, node, "a C identifier");

    return symbol && check_identifier(resolver->diag, node->span, symbol) ? symbol : NULL;
}

/* What events and masks have in common. `name` comes with what it inherits. */
static void read_name(struct resolver *resolver, const struct node *definition,
                      const char *const *keys, struct name *name)
{
    struct entry_list entries = node_entries(definition);
    const struct node *counters = node_get(definition, "counters");
    const struct node *combine = node_get(definition, "combine");
    struct assignment assignment = {0};

    read_map(resolver->diag, definition, "fields and their values");
    FOR_EACH (entry, entries) {
        if (is_among(&entry->key, keys))
            continue;
        if (!assign_entry(resolver, entry, &assignment))
            report_unknown_field(resolver, entry, keys);
        name->sets_fields = true;
    }
    memcpy(name->word, assignment.value, sizeof name->word);
    name->doc = read_doc(resolver, definition);
    name->deprecated = read_deprecation(resolver, node_get(definition, "deprecated"));
    name->errata = read_errata(resolver, node_get(definition, "errata"));
    name->symbol = read_symbol(resolver, node_get(definition, "symbol"));
    if (read_text(resolver->diag, node_get(definition, "same_as"), "the other name"))
        name->same_as = node_get(definition, "same_as");
    if (counters)
        name->counters = read_counters(resolver, counters);
    if (combine)
        name->combine = read_flag(resolver->diag, combine);
    name->broken =
        assignment.in_doubt || (counters && !name->counters) || definition->kind == NODE_BROKEN;
}

static unsigned group_named(struct resolver *resolver, string_list *groups, const struct node *node,
                            struct span span)
{
    const char *name = read_text(resolver->diag, node, "the name of a group") ? node->text : "";

    for (size_t i = 0; i < groups->count; i++)
        if (strcmp(groups->items[i], name) == 0)
            return (unsigned)i;
    if (!room_for(resolver, groups->count, LIMIT_MASK_GROUPS, span, "groups of masks in an event"))
        return 0;
    PUSH(resolver->arena, *groups, name);
    return (unsigned)groups->count - 1;
}

static bool count_name(struct resolver *resolver, struct span span)
{
    return resolver->name_count <= LIMIT_NAMES &&
           room_for(resolver, resolver->name_count++, LIMIT_NAMES, span, "events and masks");
}

static void read_masks(struct resolver *resolver, const struct node *map, struct name *event,
                       string_list *groups)
{
    struct entry_list entries = node_entries(map);

    FOR_EACH (entry, entries) {
        const struct node *definition =
            node_is(&entry->key, "only") ? NULL : definition_of(resolver, entry);
        struct name mask = {.name = entry->key.text,
                            .span = entry->key.span,
                            .counters = event->counters,
                            .combine = event->combine};

        if (!definition || !check_event_name(resolver, &entry->key, false))
            continue;
        if (!count_name(resolver, mask.span) ||
            !room_for(resolver, event->masks.count, LIMIT_EVENT_MASKS, mask.span,
                      "masks of an event"))
            return;

        size_t errors = resolver->diag->errors;
        read_name(resolver, definition, mask_keys, &mask);
        mask.group = group_named(resolver, groups, node_get(definition, "group"), mask.span);
        mask.is_default = read_flag(resolver->diag, node_get(definition, "default"));
        mask.alone = read_flag(resolver->diag, node_get(definition, "alone"));
        mask.combine &= !mask.alone;
        mask.broken |= event->broken || resolver->diag->errors > errors;
        PUSH(resolver->arena, event->masks, mask);
    }
}

struct mask_sets {
    struct map by_name;
    string_list names;
};

static void read_mask_lists(struct resolver *resolver, const struct mask_sets *sets,
                            const struct node *node, struct name *event)
{
    struct node_list items = node_items(node);
    string_list groups = {0};

    FOR_EACH (item, items) {
        const struct node *map = item;

        if (item->kind != NODE_MAP) {
            if (!read_text(resolver->diag, item, "masks, or the name of a mask set"))
                continue;

            const struct entry *set = map_find_text(&sets->by_name, item->text);
            if (!set)
                report(
                    resolver->diag, CHECK_UNKNOWN_NAME, item->span,
                    "no mask set is called '%.80s'%s", item->text,
                    suggestion(resolver->arena, item->text, sets->names.items, sets->names.count));
            map = set ? definition_of(resolver, set) : NULL;
        }
        if (map && exists_here(resolver, map))
            read_masks(resolver, map, event, &groups);
    }
    event->group_count = (unsigned)groups.count;
}

/* Sets are read for each event that uses them. This finds the faults in those that none uses. */
static struct mask_sets index_mask_sets(struct resolver *resolver)
{
    struct entry_list entries = section(resolver, "mask_sets");
    struct mask_sets sets = {0};

    FOR_EACH (entry, entries) {
        const struct node *definition = definition_of(resolver, entry);
        struct name unused = {0};
        string_list groups = {0};

        map_add_text(resolver->arena, &sets.by_name, entry->key.text, entry);
        PUSH(resolver->arena, sets.names, entry->key.text);
        if (read_map(resolver->diag, definition, "masks"))
            read_masks(resolver, definition, &unused, &groups);
    }
    resolver->name_count = 0;
    return sets;
}

void resolve_events(struct resolver *resolver)
{
    struct mask_sets sets = index_mask_sets(resolver);
    struct entry_list entries = section(resolver, "events");
    struct pmu *pmu = resolver->pmu;

    pmu->events.capacity = entries.count < LIMIT_NAMES ? entries.count : LIMIT_NAMES;
    pmu->events.items = NEW_ARRAY(resolver->arena, struct name, pmu->events.capacity);
    FOR_EACH (entry, entries) {
        const struct node *definition = definition_of(resolver, entry);
        struct name event = {
            .name = entry->key.text, .span = entry->key.span, .counters = all_counters(pmu)};

        if (!definition || !check_event_name(resolver, &entry->key, true))
            continue;
        if (!count_name(resolver, event.span))
            break;

        size_t errors = resolver->diag->errors;
        read_name(resolver, definition, event_keys, &event);
        event.perf =
            read_text(resolver->diag, node_get(definition, "perf"), "perf's string for the event");
        event.broken |= resolver->diag->errors > errors;
        read_mask_lists(resolver, &sets, node_get(definition, "masks"), &event);
        event.broken |= resolver->diag->errors > errors;
        if (!event.sets_fields && !event.same_as && !event.broken &&
            !node_get(definition, "masks")) {
            report(resolver->diag, CHECK_MISSING_KEY, event.span,
                   "'%s' has no encoding; give it a field, even if that is 0", event.name);
            event.broken = true;
        }
        PUSH(resolver->arena, pmu->events, event);
    }

    /* Nothing more is learnt from so large a PMU, and it would take long. */
    if (resolver->name_count > LIMIT_NAMES) {
        pmu->events.count = 0;
        pmu->rules_broken = true;
    }
}
