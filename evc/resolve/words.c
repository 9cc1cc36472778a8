/* Descriptions by name, which any number of PMUs can share. */
#include <string.h>

#include "resolve/resolver.h"

static const char *const word_entry_keys[] = {"doc", "parts", "only", NULL};

struct words {
    struct resolver *resolver;
    struct map texts; /* By folded name */
    struct map parts; /* By folded name: a map of the texts of the parts that may follow it */
};

static void add_text(struct resolver *resolver, struct map *texts, const struct node *name,
                     const struct node *node)
{
    const char *text = read_prose(resolver->diag, node, "a description");

    if (text &&
        map_add_text(resolver->arena, texts, folded_name(resolver->arena, name->text), text))
        report(resolver->diag, CHECK_DUPLICATE_KEY, name->span,
               "'%.200s' has words already, in another letter case; spell both alike", name->text);
}

static void add_parts(struct words *words, const struct node *name, const struct node *map)
{
    struct resolver *resolver = words->resolver;
    struct map *texts = NEW(resolver->arena, struct map);
    struct entry_list parts = node_entries(map);

    read_map(resolver->diag, map, "the parts of names, each with its text");
    FOR_EACH (part, parts)
        add_text(resolver, texts, &part->key, &part->value);
    map_add_text(resolver->arena, &words->parts, folded_name(resolver->arena, name->text), texts);
}

static void add_entry(struct words *words, const struct entry *entry)
{
    const struct node *definition = definition_of(words->resolver, entry);

    /* A shared file may take back words that only some of its readers were given. */
    if (!definition || node_is_null(definition))
        return;
    if (definition->kind != NODE_MAP) {
        add_text(words->resolver, &words->texts, &entry->key, definition);
        return;
    }
    check_keys(words->resolver->diag, definition, word_entry_keys);
    add_text(words->resolver, &words->texts, &entry->key, node_get(definition, "doc"));
    if (node_get(definition, "parts"))
        add_parts(words, &entry->key, node_get(definition, "parts"));
}

/* Finds the longest dotted start of `*name` in a map, and moves past it. */
static const void *take_longest(const struct map *map, const char **name)
{
    const char *start = *name;

    for (const char *end = start + strlen(start); end;
         end = memrchr(start, '.', (size_t)(end - start))) {
        const void *found = map_find(map, start, (size_t)(end - start));

        if (found) {
            *name = end + (*end == '.');
            return found;
        }
    }
    return NULL;
}

/* NULL unless every part is known: half a description would mislead. */
static const char *join_parts(const struct words *words, const char *name)
{
    const struct map *parts = take_longest(&words->parts, &name);
    const char *whole = NULL;

    while (parts && *name) {
        const char *text = take_longest(parts, &name);

        if (!text)
            return NULL;
        whole = whole ? arena_printf(words->resolver->arena, "%s%s%s", whole,
                                     strchr(",;:", *text) ? "" : " ", text)
                      : text;
    }
    return whole;
}

static void describe(const struct words *words, const char *name, struct span span,
                     const char **doc)
{
    if (*doc || must_stop(words->resolver))
        return;
    name = folded_name(words->resolver->arena, name);
    *doc = map_find_text(&words->texts, name);
    if (!*doc && (*doc = join_parts(words, name)))
        count_bulk(words->resolver, (struct bulk){0, strlen(*doc)}, span);
}

void resolve_words(struct resolver *resolver)
{
    struct entry_list entries = section(resolver, "words");
    struct words words = {.resolver = resolver};

    if (!entries.count)
        return;
    FOR_EACH (entry, entries)
        add_entry(&words, entry);
    FOR_EACH (name, resolver->pmu->names)
        describe(&words, (*name)->full, (*name)->span, &(*name)->doc);
    FOR_EACH (alias, resolver->pmu->aliases)
        describe(&words, alias->name, alias->span, &alias->doc);
}
