/* The one space of names that events, masks and aliases share. */
#include <ctype.h>
#include <string.h>

#include "resolve/resolver.h"

static const char *const alias_keys[] = {"event", "first_of", "doc", "only", NULL};

struct known_name {
    const char *text;
    struct span span;
    const struct name *name; /* NULL for an alias */
};

char *folded_name(struct arena *arena, const char *text)
{
    char *key = arena_strdup(arena, text);

    for (char *at = key; *at; at++)
        *at = (char)(*at == ':' ? '.' : tolower((unsigned char)*at));
    return key;
}

static bool add_name(struct resolver *resolver, struct map *names, struct known_name name)
{
    const struct known_name *other =
        map_add_text(resolver->arena, names, folded_name(resolver->arena, name.text),
                     arena_copy(resolver->arena, &name, 1, sizeof name));

    /* The masks of two events that collide would all collide too. */
    if (other && !(name.name && name.name->event && name.name->event->broken)) {
        report(
            resolver->diag, CHECK_NAME_COLLISION, name.span,
            "'%s' could never be reached, since event strings cannot tell it from '%s'; rename one",
            name.text, other->text);
        note(resolver->diag, other->span, "'%s' is declared here", other->text);
    }
    return !other;
}

static void add_row(struct resolver *resolver, struct map *names, struct name *name)
{
    name->row = (uint32_t)resolver->pmu->names.count;
    name->full = name->event ? arena_printf(resolver->arena, "%s.%s", name->event->name, name->name)
                             : name->name;
    name->broken |= !add_name(resolver, names, (struct known_name){name->full, name->span, name});
    PUSH(resolver->arena, resolver->pmu->names, name);
}

static void link_twin(struct resolver *resolver, const struct map *names, struct name *name)
{
    const struct pmu *pmu = resolver->pmu;
    const char *text = name->same_as->text;
    const struct known_name *twin = NULL;

    if (name->event)
        twin = map_find_text(
            names, folded_name(resolver->arena,
                               arena_printf(resolver->arena, "%s.%s", name->event->name, text)));
    if (!twin || twin->name == name)
        twin = map_find_text(names, folded_name(resolver->arena, text));
    if (twin && twin->name && twin->name != name) {
        name->twin = twin->name;
        return;
    }
    name->broken = true;
    if (twin) {
        report(resolver->diag, CHECK_SAME_AS, name->same_as->span,
               "'%s' is %s; name another event or mask", twin->text,
               twin->name ? "this very name" : "an alias");
    } else if (!pmu->names_missing) {
        string_list all = {0};

        for (size_t i = can_search(resolver->diag, pmu->names.count, text) ? 0 : SIZE_MAX;
             i < pmu->names.count; i++)
            if (pmu->names.items[i] != name)
                PUSH(resolver->arena, all, pmu->names.items[i]->full);
        report(resolver->diag, CHECK_UNKNOWN_NAME, name->same_as->span,
               "no other event or mask is called '%.200s'%s", text,
               suggestion(resolver->arena, text, all.items, all.count));
    }
}

static void work_out_code(struct name *name, const struct name *event)
{
    name->complete = true;
    for (int word = 0; word < EVC_WORDS; word++)
        name->code[word] = name->word[word] | event->word[word];
    for (unsigned group = 0; group < event->group_count; group++) {
        const struct name *mask =
            name != event && group == name->group ? name : event->defaults[group];

        name->complete &= mask != NULL;
        for (int word = 0; mask && word < EVC_WORDS; word++)
            name->code[word] |= mask->word[word];
    }
}

static void work_out_codes(struct arena *arena, struct name *event)
{
    if (event->group_count)
        event->defaults = NEW_ARRAY(arena, const struct name *, event->group_count);
    FOR_EACH (mask, event->masks)
        if (mask->is_default && !event->defaults[mask->group])
            event->defaults[mask->group] = mask;
    work_out_code(event, event);
    FOR_EACH (mask, event->masks)
        work_out_code(mask, event);
}

static bool lacks_encoding(const struct name *name)
{
    return name->twin && !name->event && !name->sets_fields && !name->masks.count;
}

/* The counters of a name, and of the default masks that it takes. */
static uint64_t counters_with_defaults(const struct name *name)
{
    const struct name *event = name->event ? name->event : name;
    uint64_t counters = name->masks.count ? UINT64_MAX : name->counters;

    for (unsigned group = 0; group < event->group_count; group++)
        if (name == event || group != name->group)
            counters &= event->defaults[group]->counters;
    return counters;
}

/* An event that says nothing but `same_as` takes its twin's encoding. */
static void adopt_encoding(struct resolver *resolver, struct name *name)
{
    enum {
        LONGEST_CHAIN = 16
    };
    struct name *chain[LONGEST_CHAIN];
    const struct name *twin = name;
    size_t length = 0;

    do {
        chain[length++] = resolver->pmu->names.items[twin->row];
        twin = twin->twin;
    } while (lacks_encoding(twin) && !twin->broken && length < LONGEST_CHAIN);
    if (!twin->broken && lacks_encoding(twin))
        report(resolver->diag, CHECK_CYCLE, name->same_as->span,
               "following 'same_as' from '%s' reaches no encoding in %d steps; give it fields",
               name->name, LONGEST_CHAIN);
    else if (!twin->broken && !twin->complete)
        report(resolver->diag, CHECK_SAME_AS, chain[length - 1]->same_as->span,
               "'%s' has no encoding without a further mask; name one, as in EVENT.MASK, or make "
               "this an alias",
               twin->full);

    bool broken = twin->broken || lacks_encoding(twin) || !twin->complete;
    for (; length--; twin = chain[length]) {
        struct name *link = chain[length];

        link->broken = broken;
        if (broken)
            continue;
        memcpy(link->word, twin->code, sizeof link->word);
        memcpy(link->code, twin->code, sizeof link->code);
        link->sets_fields = true;
        if (link->counters == all_counters(resolver->pmu))
            link->counters = counters_with_defaults(twin);
        if (!link->scale && !link->unit) {
            link->scale = twin->scale;
            link->unit = twin->unit;
        }
        if (!link->perf)
            link->perf = (twin->event ? twin->event : twin)->perf;
    }
}

/* The first string whose name, which ends at any ':', the PMU has. */
static const struct node *first_known(struct resolver *resolver, const struct map *names,
                                      const struct node *list)
{
    struct node_list strings = read_set(resolver->diag, list);
    const struct node *first = NULL;

    FOR_EACH (string, strings) {
        if (!read_text(resolver->diag, string, "an event string") || first)
            continue;

        char *name = folded_name(resolver->arena, string->text);
        name[strcspn(string->text, ":")] = '\0';

        unsigned modifiers;
        enum evc_meaning meaning = evc_classify_word(name, &modifiers);
        if (map_find_text(names, name) || meaning == EVC_MEANS_RAW_CODE ||
            meaning == EVC_MEANS_NUMBER)
            first = string;
    }
    return first;
}

static bool is_optional(const struct node *definition)
{
    return node_get(definition, "first_of") && !node_get(definition, "event");
}

/* Returns whether the PMU has the alias. */
static bool read_alias(struct resolver *resolver, struct map *names, const struct entry *entry,
                       const struct node *definition, struct alias *alias)
{
    *alias = (struct alias){.name = entry->key.text, .span = entry->key.span};
    if (is_displaced(resolver, alias->name, alias->span))
        return false;
    if (is_optional(definition)) {
        check_keys(resolver->diag, definition, alias_keys);
        alias->event = first_known(resolver, names, node_get(definition, "first_of"));
        if (!alias->event || map_find_text(names, folded_name(resolver->arena, alias->name)))
            return false;
    } else {
        alias->event = main_value(resolver, entry, definition, alias_keys);
    }
    alias->doc = read_doc(resolver, definition);
    if (check_event_name(resolver, &entry->key, false) &&
        read_text(resolver->diag, alias->event, "an event string"))
        return add_name(resolver, names, (struct known_name){alias->name, alias->span, NULL});
    resolver->pmu->names_missing = true;
    return false;
}

static void resolve_aliases(struct resolver *resolver, struct map *names)
{
    struct entry_list entries = section(resolver, "aliases");
    struct alias *aliases = NEW_ARRAY(resolver->arena, struct alias, entries.count);

    /* Those with `first_of` come second, so that they see all the others. */
    for (int optional = 0; optional <= 1; optional++) {
        FOR_EACH (entry, entries) {
            const struct node *definition = definition_of(resolver, entry);
            struct alias alias;

            if (definition && is_optional(definition) == optional &&
                count_name(resolver, entry->key.span) &&
                read_alias(resolver, names, entry, definition, &alias))
                aliases[entry - entries.items] = alias;
        }
    }
    for (size_t i = 0; i < entries.count; i++)
        if (aliases[i].name)
            PUSH(resolver->arena, resolver->pmu->aliases, aliases[i]);
}

void resolve_names(struct resolver *resolver)
{
    struct pmu *pmu = resolver->pmu;
    struct map names = {0};

    if (must_stop(resolver))
        return;
    drop_displaced_names(resolver);
    FOR_EACH (event, pmu->events)
        add_row(resolver, &names, event);
    FOR_EACH (event, pmu->events) {
        FOR_EACH (mask, event->masks) {
            mask->event = event;
            mask->broken |= event->broken;
            add_row(resolver, &names, mask);
        }
        work_out_codes(resolver->arena, event);
    }
    resolve_aliases(resolver, &names);
    FOR_EACH (name, pmu->names)
        if ((*name)->same_as && !(*name)->broken)
            link_twin(resolver, &names, *name);
    FOR_EACH (event, pmu->events) {
        if (lacks_encoding(event) && !event->broken)
            adopt_encoding(resolver, event);
        pmu->names_broken |= event->broken;
    }
}
