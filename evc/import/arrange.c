/* Groups a unit's names into events and masks, and settles each way in which they collide. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "import/importer.h"
#include "internal.h"

static size_t stem_length(const char *name)
{
    return strcspn(name, ".");
}

static bool ends_with_dot(const char *name)
{
    return name[strlen(name) - 1] == '.';
}

static int compare_stems(const char *a, const char *b)
{
    size_t length_a = stem_length(a);
    size_t length_b = stem_length(b);
    int order = strncasecmp(a, b, length_a < length_b ? length_a : length_b);

    return order ? order : (length_a > length_b) - (length_a < length_b);
}

/* The masks of an event come together, after any name that cannot be a mask. */
static int by_name(const void *left, const void *right)
{
    const struct event *a = left;
    const struct event *b = right;
    int order = compare_stems(a->name, b->name);

    if (!order)
        order = ends_with_dot(b->name) - ends_with_dot(a->name);
    if (!order)
        order = strcasecmp(a->name, b->name);
    return order ? order : (a->order > b->order) - (a->order < b->order);
}

static const struct name *base_event(const struct draft *draft, const char *name)
{
    FOR_EACH (event, draft->base.pmu->events)
        if (strcasecmp(event->name, name) == 0)
            return event;
    return NULL;
}

static const struct alias *base_alias(const struct draft *draft, const char *name)
{
    FOR_EACH (alias, draft->base.pmu->aliases)
        if (strcasecmp(alias->name, name) == 0)
            return alias;
    return NULL;
}

/* How an event string reads the name, if it reads all of it as one thing. */
static bool reads_as_one(const char *name, struct evc_token *token)
{
    evc_lex(name, token);
    return !*token->end;
}

static bool looks_like_raw_code(const char *name)
{
    struct evc_token token;

    return reads_as_one(name, &token) &&
           (token.kind == EVC_TOKEN_HEX ||
            (token.kind == EVC_TOKEN_RAW_CODE && strpbrk(name, "0123456789")));
}

/* A mask would hide a raw mask or a standard modifier of its name, and `only` is a key of the
 * language. */
static bool can_be_mask(const char *name)
{
    struct evc_token token;

    return strcmp(name, "only") != 0 &&
           !(reads_as_one(name, &token) &&
             (token.kind == EVC_TOKEN_HEX || token.kind == EVC_TOKEN_LETTERS ||
              (token.kind >= EVC_TOKEN_USER && token.kind <= EVC_TOKEN_PRECISE)));
}

static bool name_is_free(const struct draft *draft, struct event *event, const struct event *before)
{
    const struct name *inherited = base_event(draft, event->name);

    if (before && strcasecmp(before->name, event->name) == 0) {
        leave_out(draft, event->name, event->span, "an earlier event has this name");
        note(draft->importer->diag, before->span, "that one is here, and is imported");
        return false;
    }
    if (looks_like_raw_code(event->name))
        return leave_out(draft, event->name, event->span, "its name is how a raw code is written");
    event->is_in_base = inherited;
    return !inherited || memcmp(inherited->word, event->word, sizeof event->word) == 0 ||
           leave_out(draft, event->name, event->span, "%s has another event of this name",
                     draft->base.file);
}

static void sort_events(struct draft *draft)
{
    struct event *events = draft->events.items;
    size_t kept = 0;

    for (size_t i = 0; i < draft->events.count; i++)
        events[i].order = i;
    qsort(events, draft->events.count, sizeof *events, by_name);
    FOR_EACH (event, draft->events)
        if (name_is_free(draft, event, kept ? &events[kept - 1] : NULL))
            events[kept++] = *event;
    draft->events.count = kept;
}

/* `A.B.C` is the mask `B.C` of `A`, unless that would not do for some name that starts so. */
static void make_masks(const struct draft *draft, struct event *first, const struct event *end)
{
    size_t stem = stem_length(first->name);
    const char *name = arena_strndup(draft->arena, first->name, stem);

    if (base_event(draft, name) || base_alias(draft, name) || looks_like_raw_code(name))
        return;
    while (first < end && ends_with_dot(first->name))
        first++;
    for (const struct event *event = first; event < end; event++)
        if (!event->name[stem] || !can_be_mask(event->name + stem + 1))
            return;
    for (struct event *event = first; event < end; event++)
        event->stem = stem;
}

static void group_events(struct draft *draft)
{
    struct event *last = draft->events.items + draft->events.count;

    for (struct event *first = draft->events.items, *end = first; first < last; first = end) {
        while (end < last && compare_stems(first->name, end->name) == 0)
            end++;
        make_masks(draft, first, end);
    }
}

size_t masks_in_run(const struct draft *draft, size_t first)
{
    const struct event *events = draft->events.items;
    size_t end = first + 1;

    while (events[first].stem && end < draft->events.count &&
           compare_stems(events[first].name, events[end].name) == 0)
        end++;
    return end - first;
}

/* Returns each encoding's main name, by its words: the first one that is not deprecated. */
static struct map link_twins(struct draft *draft)
{
    struct map names = {0};

    FOR_EACH (event, draft->base.pmu->events)
        map_add(draft->arena, &names, event->word, sizeof event->word, event->name);
    for (int deprecated = 0; deprecated <= 1; deprecated++) {
        FOR_EACH (event, draft->events) {
            if (event->is_in_base || deprecated != (event->deprecated != NULL))
                continue;

            const char *twin =
                map_add(draft->arena, &names, event->word, sizeof event->word, event->name);
            bool is_sibling = twin && event->stem && compare_stems(twin, event->name) == 0 &&
                              !ends_with_dot(twin);
            event->same_as = is_sibling ? twin + event->stem + 1 : twin;
        }
    }
    return names;
}

/* Takes the macros that the header would have for these words, if all are free or mean the same. */
static bool take_symbol(struct arena *arena, struct map *values, const char *symbol,
                        const uint64_t *words)
{
    static const char *const suffixes[] = {"_CONFIG", "_CONFIG1", "_CONFIG2"};
    int count = words[EVC_CONFIG2] ? 3 : words[EVC_CONFIG1] ? 2 : 1;

    for (int word = 0; word < count; word++) {
        const char *macro =
            count == 1 ? symbol : arena_printf(arena, "%s%s", symbol, suffixes[word]);
        const uint64_t *other = map_add_text(arena, values, macro, &words[word]);

        if (other && *other != words[word])
            return false;
    }
    return true;
}

/* Of names that differ only in their signs, the one that is a C identifier already keeps it. */
static void settle_symbols(struct draft *draft)
{
    struct arena *arena = draft->arena;
    struct map values = {0};
    VEC(struct event *) losers = {0};

    FOR_EACH (event, draft->base.pmu->events)
        take_symbol(arena, &values, symbol_from(arena, event->name), event->word);
    for (int has_signs = 0; has_signs <= 1; has_signs++)
        FOR_EACH (event, draft->events)
            if (has_signs == (strpbrk(event->name, ".-") != NULL) &&
                !take_symbol(arena, &values, symbol_from(arena, event->name), event->word))
                PUSH(arena, losers, event);

    FOR_EACH (loser, losers) {
        struct event *event = *loser;
        const char *symbol = symbol_from(arena, event->name);
        unsigned number = 2;

        do
            event->symbol = arena_printf(
                arena, "%s%s_%u", isdigit((unsigned char)*symbol) ? "N" : "", symbol, number++);
        while (!take_symbol(arena, &values, event->symbol, event->word));
    }
}

static bool names_event(const struct draft *draft, const char *name)
{
    FOR_EACH (event, draft->events)
        if (event->stem ? compare_stems(event->name, name) == 0
                        : strcasecmp(event->name, name) == 0)
            return true;
    return false;
}

/* A vendor's event displaces an alias. The catalog's aliases go to the events that have their
 * codes. */
static void settle_aliases(struct draft *draft, const struct map *names_by_words)
{
    struct entry_list wanted = node_entries(node_get(draft->entry, "aliases"));

    FOR_EACH (alias, draft->base.pmu->aliases)
        if (names_event(draft, alias->name))
            PUSH(draft->arena, draft->aliases, (struct new_alias){alias->name, NULL});
    FOR_EACH (alias, wanted) {
        struct node_list codes = node_items(&alias->value);
        const char *event = NULL;

        FOR_EACH (code, codes) {
            uint64_t words[EVC_WORDS] = {0};

            if (!event && parse_numbers(code->text, &words[EVC_CONFIG], 1))
                event = map_find(names_by_words, words, sizeof words);
        }
        if (event && !names_event(draft, alias->key.text))
            PUSH(draft->arena, draft->aliases, (struct new_alias){alias->key.text, event});
    }
}

void arrange_events(struct draft *draft)
{
    if (!draft->events.count)
        return;
    sort_events(draft);
    group_events(draft);

    struct map names_by_words = link_twins(draft);
    settle_symbols(draft);
    settle_aliases(draft, &names_by_words);
}
