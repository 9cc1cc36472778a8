/* Events and their masks. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "resolve/resolver.h"

const char *const event_keys[] = {"doc",        "counters", "masks",  "combine", "same_as",
                                  "deprecated", "errata",   "symbol", "perf",    "scale",
                                  "unit",       "only",     NULL};
const char *const mask_keys[] = {"doc",   "counters", "group",      "combine", "default",
                                 "alone", "same_as",  "deprecated", "errata",  "symbol",
                                 "scale", "unit",     "only",       NULL};

bool check_event_name(struct resolver *resolver, const struct node *key, bool may_end_with_dot)
{
    const char *word = key->text;
    const char *end = skip_word(word);

    while (end > word && *end == '.')
        end = skip_word(word = end + 1);
    if (key->count > LIMIT_NAME_BYTES)
        report(resolver->diag, CHECK_LIMIT, key->span, "a name has at most %d characters",
               LIMIT_NAME_BYTES);
    else if (!key->count)
        report(resolver->diag, CHECK_BAD_NAME, key->span,
               "the name is empty; use letters, digits, '_' and '-'");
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
    if (flag_value(node) >= 0)
        return flag_value(node) ? "Deprecated by its maker" : NULL;
    return read_prose(resolver->diag, node, "true, or text that says what to use");
}

static const char *read_errata(struct resolver *resolver, const struct node *node)
{
    struct node_list items = read_set(resolver->diag, node);

    if (!items.count)
        return NULL;

    char *errata = NEW_ARRAY(resolver->arena, char, node_bulk(node).bytes + 2 * items.count);
    char *end = errata;
    FOR_EACH (item, items)
        if (read_prose(resolver->diag, item, "an erratum"))
            end = stpcpy(stpcpy(end, end > errata ? ", " : ""), item->text);
    return errata;
}

static const char *read_symbol(struct resolver *resolver, const struct node *node)
{
    const char *symbol = read_text(resolver->diag, node, "a C identifier");

    return symbol && check_identifier(resolver->diag, node->span, symbol) ? symbol : NULL;
}

static const char *read_scale(struct resolver *resolver, const struct node *node)
{
    const char *text = read_text(resolver->diag, node, "a number");
    char *end;

    if (!text)
        return NULL;

    double scale = strtod(text, &end);
    if (*end || text[strspn(text, "0123456789.eE+-")] || !isnormal(scale) || scale < 0)
        report(resolver->diag, CHECK_BAD_VALUE, node->span,
               "a scale is a decimal number above 0, such as 64 or 6.1e-5");
    return text;
}

bool is_measure_key(const char *key)
{
    return strcmp(key, "scale") == 0 || strcmp(key, "unit") == 0;
}

static const struct node *measure_key(const struct resolver *resolver,
                                      const struct node *definition, const char *key)
{
    return map_find_text(&resolver->fields, key) ? NULL : node_get(definition, key);
}

/* What events and masks have in common. `name` comes with what it inherits. */
static void read_name(struct resolver *resolver, const struct node *definition,
                      const char *const *keys, struct name *name)
{
    struct entry_list entries = node_entries(definition);
    const struct node *counters = node_get(definition, "counters");
    const struct node *combine = node_get(definition, "combine");
    const struct node *scale = measure_key(resolver, definition, "scale");
    const struct node *unit = measure_key(resolver, definition, "unit");
    struct assignment assignment = {0};

    read_map(resolver->diag, definition, "fields and their values");
    FOR_EACH (entry, entries) {
        if (must_stop(resolver) ||
            (is_among(&entry->key, keys) && !map_find_text(&resolver->fields, entry->key.text)))
            continue;
        if (!assign_entry(resolver, entry, &assignment))
            report_unknown_field(resolver, entry, keys);
        name->sets_fields = true;
    }
    memcpy(name->word, assignment.value, sizeof name->word);
    name->fields = assignment.fields;
    name->doc = read_doc(resolver, definition);
    name->deprecated = read_deprecation(resolver, node_get(definition, "deprecated"));
    name->errata = read_errata(resolver, node_get(definition, "errata"));
    name->symbol = read_symbol(resolver, node_get(definition, "symbol"));
    if (read_text(resolver->diag, node_get(definition, "same_as"), "the other name"))
        name->same_as = node_get(definition, "same_as");
    if (counters)
        name->counters = read_counters(resolver, counters);
    if (scale)
        name->scale = read_scale(resolver, scale);
    if (unit)
        name->unit = read_prose(resolver->diag, unit, "a unit of measure");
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

static void read_masks(struct resolver *resolver, const struct node *map, struct name *event,
                       string_list *groups)
{
    struct entry_list entries = node_entries(map);

    if (!read_map(resolver->diag, map, "masks"))
        return;
    if (!event->masks.capacity && entries.count <= LIMIT_EVENT_MASKS) {
        event->masks.items = NEW_ARRAY(resolver->arena, struct name, entries.count);
        event->masks.capacity = entries.count;
    }
    FOR_EACH (entry, entries) {
        const struct node *definition =
            node_is(&entry->key, "only") ? NULL : definition_of(resolver, entry);
        struct name mask = {.name = entry->key.text,
                            .span = entry->key.span,
                            .counters = event->counters,
                            .scale = event->scale,
                            .unit = event->unit,
                            .combine = event->combine};

        if (!definition)
            continue;
        if (!check_event_name(resolver, &entry->key, false)) {
            resolver->pmu->names_missing = true;
            continue;
        }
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

        /* The fault may be in its group. */
        mask.is_default &= resolver->diag->errors == errors;
        mask.broken |= event->broken || resolver->diag->errors > errors;
        if (!mask.sets_fields && !mask.broken && !node_get(definition, "counters") && !mask.same_as)
            report(resolver->diag, CHECK_EMPTY_MASK, mask.span,
                   "mask '%s' sets no field; give it one, even if that is 0", mask.name);
        PUSH(resolver->arena, event->masks, mask);
    }
}

struct mask_sets {
    struct map by_name;
    string_list names;
    bool missing; /* A fault is why some are not there */
};

static const struct node *mask_set_named(struct resolver *resolver, const struct mask_sets *sets,
                                         const struct node *name)
{
    if (!read_text(resolver->diag, name, "masks, or the name of a mask set"))
        return NULL;

    const struct entry *set = map_find_text(&sets->by_name, name->text);
    if (set)
        return count_bulk(resolver, node_bulk(&set->value), name->span)
                   ? definition_of(resolver, set)
                   : NULL;
    if (sets->missing)
        resolver->diag->errors++;
    else
        report(resolver->diag, CHECK_UNKNOWN_NAME, name->span, "no mask set is called '%.80s'%s",
               name->text,
               sets->names.count ? what_would_fit(resolver->diag, name->text, sets->names.items,
                                                  sets->names.count)
                                 : "; declare it under 'mask_sets', or give masks in { }");
    return NULL;
}

static void read_mask_lists(struct resolver *resolver, const struct mask_sets *sets,
                            const struct node *node, struct name *event)
{
    struct node_list items = read_set(resolver->diag, node);
    string_list groups = {0};

    FOR_EACH (item, items) {
        const struct node *map = item->kind == NODE_MAP || must_stop(resolver)
                                     ? item
                                     : mask_set_named(resolver, sets, item);

        if (map && exists_here(resolver, map))
            read_masks(resolver, map, event, &groups);
    }
    event->group_count = (unsigned)groups.count;
}

/* Each mask repeats its event's text in the output. */
static void count_repeated_text(struct resolver *resolver, const struct name *event)
{
    const char *texts[] = {event->doc, event->deprecated, event->errata, event->perf};

    for (size_t i = 0; event->masks.count && i < COUNT_OF(texts); i++)
        if (texts[i])
            count_bulk(resolver, (struct bulk){0, strlen(texts[i]) * event->masks.count},
                       event->span);
}

static bool has_encoding(const struct name *event)
{
    FOR_EACH (mask, event->masks)
        if (mask->sets_fields)
            return true;
    return event->sets_fields || (event->same_as && !event->masks.count);
}

/* Sets are read for each event that uses them. This finds the faults in those that none uses. */
static struct mask_sets index_mask_sets(struct resolver *resolver)
{
    size_t errors = resolver->diag->errors;
    struct entry_list entries = section(resolver, "mask_sets");
    struct mask_sets sets = {.missing = resolver->diag->errors > errors};
    size_t names = resolver->totals->names;

    FOR_EACH (entry, entries) {
        const struct node *definition = definition_of(resolver, entry);
        struct name unused = {0};
        string_list groups = {0};

        map_add_text(resolver->arena, &sets.by_name, entry->key.text, entry);
        PUSH(resolver->arena, sets.names, entry->key.text);
        read_masks(resolver, definition, &unused, &groups);
    }
    resolver->totals->names = names;
    return sets;
}

void resolve_events(struct resolver *resolver)
{
    struct mask_sets sets = index_mask_sets(resolver);
    size_t errors = resolver->diag->errors;
    struct entry_list entries = section(resolver, "events");
    struct pmu *pmu = resolver->pmu;

    pmu->names_missing |= resolver->diag->errors > errors || !node_get(resolver->tree, "events");
    pmu->events.capacity = entries.count < LIMIT_NAMES ? entries.count : LIMIT_NAMES;
    pmu->events.items = NEW_ARRAY(resolver->arena, struct name, pmu->events.capacity);
    FOR_EACH (entry, entries) {
        const struct node *definition = definition_of(resolver, entry);
        struct name event = {
            .name = entry->key.text, .span = entry->key.span, .counters = all_counters(pmu)};

        if (!definition || !count_name(resolver, event.span))
            continue;
        if (!check_event_name(resolver, &entry->key, true)) {
            pmu->names_missing = true;
            continue;
        }
        errors = resolver->diag->errors;
        read_name(resolver, definition, event_keys, &event);
        event.perf = read_perf_string(resolver, node_get(definition, "perf"));
        event.broken |= resolver->diag->errors > errors;
        read_mask_lists(resolver, &sets, node_get(definition, "masks"), &event);
        event.broken |= resolver->diag->errors > errors;
        count_repeated_text(resolver, &event);
        if (!has_encoding(&event) && !event.broken && !must_stop(resolver)) {
            report(resolver->diag, CHECK_MISSING_KEY, event.span,
                   "'%s' has no encoding; give it a field, even if that is 0", event.name);
            event.broken = true;
        }
        PUSH(resolver->arena, pmu->events, event);
    }
}
