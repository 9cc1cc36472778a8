/* The one space of names that events, masks and aliases share. */
#include <ctype.h>
#include <string.h>

#include "resolve/resolver.h"

static const char *const alias_keys[] = {"event", "doc", "only", NULL};

struct known_name {
    const char *text;
    struct span span;
    const struct name *name; /* NULL for an alias */
};

/* As event strings compare them. */
static const char *folded(struct arena *arena, const char *text)
{
    char *key = arena_strdup(arena, text);

    for (char *at = key; *at; at++)
        *at = (char)(*at == ':' ? '.' : tolower((unsigned char)*at));
    return key;
}

static bool add_name(struct resolver *resolver, struct map *names, struct known_name name)
{
    const struct known_name *other =
        map_add_text(resolver->arena, names, folded(resolver->arena, name.text),
                     arena_copy(resolver->arena, &name, 1, sizeof name));

    if (other) {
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
    if (!(name->event && name->event->broken))
        name->broken |=
            !add_name(resolver, names, (struct known_name){name->full, name->span, name});
    PUSH(resolver->arena, resolver->pmu->names, name);
}

static void link_twin(struct resolver *resolver, const struct map *names, struct name *name)
{
    const struct pmu *pmu = resolver->pmu;
    const char *text = name->same_as->text;
    const struct known_name *twin = NULL;

    if (name->event)
        twin = map_find_text(names, folded(resolver->arena, arena_printf(resolver->arena, "%s.%s",
                                                                         name->event->name, text)));
    if (!twin || twin->name == name)
        twin = map_find_text(names, folded(resolver->arena, text));
    if (twin && twin->name != name) {
        name->twin = twin->name;
        return;
    }

    const char **all = NEW_ARRAY(resolver->arena, const char *,
                                 resolver->diag->errors < LIMIT_ERRORS ? pmu->names.count : 0);
    size_t count = 0;
    FOR_EACH (other, pmu->names)
        if (resolver->diag->errors < LIMIT_ERRORS && *other != name)
            all[count++] = (*other)->full;
    report(resolver->diag, CHECK_UNKNOWN_NAME, name->same_as->span,
           "no other event or mask is called '%.200s'%s", text,
           suggestion(resolver->arena, text, all, count));
    name->broken = true;
}

/* An event that says nothing but `same_as` takes its twin's encoding. */
static void adopt_encoding(struct resolver *resolver, struct name *name)
{
    enum {
        LONGEST_CHAIN = 16
    };
    const struct name *twin = name->twin;

    for (int steps = 0; !twin->sets_fields && !twin->event && twin->twin; twin = twin->twin) {
        if (++steps == LONGEST_CHAIN) {
            report(resolver->diag, CHECK_CYCLE, name->same_as->span,
                   "following 'same_as' from '%s' never reaches an encoding", name->name);
            name->broken = true;
            return;
        }
    }
    name->broken |= twin->broken;
    for (int word = 0; word < EVC_WORDS; word++)
        name->word[word] = twin->word[word] | (twin->event ? twin->event->word[word] : 0);
    if (name->counters == all_counters(resolver->pmu))
        name->counters = twin->counters;
}

static void resolve_aliases(struct resolver *resolver, struct map *names)
{
    struct entry_list entries = section(resolver, "aliases");

    FOR_EACH (entry, entries) {
        const struct node *definition = definition_of(resolver, entry);
        struct alias alias = {.name = entry->key.text, .span = entry->key.span};

        if (!definition || !check_event_name(resolver, &entry->key, false))
            continue;
        if (!room_for(resolver, resolver->pmu->names.count + resolver->pmu->aliases.count,
                      LIMIT_NAMES, alias.span, "events, masks and aliases"))
            return;
        alias.event = main_value(resolver, entry, definition, alias_keys);
        alias.doc = read_doc(resolver, definition);
        if (read_text(resolver->diag, alias.event, "an event string") &&
            add_name(resolver, names, (struct known_name){alias.name, alias.span, NULL}))
            PUSH(resolver->arena, resolver->pmu->aliases, alias);
    }
}

void resolve_names(struct resolver *resolver)
{
    struct pmu *pmu = resolver->pmu;
    struct map names = {0};

    FOR_EACH (event, pmu->events)
        add_row(resolver, &names, event);
    FOR_EACH (event, pmu->events) {
        FOR_EACH (mask, event->masks) {
            mask->event = event;
            mask->broken |= event->broken;
            add_row(resolver, &names, mask);
        }
    }

    bool any_broken = false;
    FOR_EACH (name, pmu->names)
        any_broken |= (*name)->broken && (*name)->masks.count;
    FOR_EACH (name, pmu->names) {
        (*name)->broken |= (*name)->same_as && any_broken;
        if ((*name)->same_as && !(*name)->broken)
            link_twin(resolver, &names, *name);
    }
    FOR_EACH (event, pmu->events)
        if (event->twin && !event->sets_fields && !event->masks.count)
            adopt_encoding(resolver, event);
    resolve_aliases(resolver, &names);
}
