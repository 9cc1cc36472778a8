/* Settles the names that share an encoding or a C identifier, once the corrections are laid on. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "import/write/writer.h"

/* An event of the list, as the description has it. */
struct member_name {
    struct event *event;
    const uint64_t *code;
    unsigned standing; /* Of names for one encoding, the one with the lowest is the main one */
    size_t order;
};

typedef VEC(struct member_name) member_list;

/* The masks of an event come together. */
static int by_name(const void *left, const void *right)
{
    const struct event *a = *(struct event *const *)left;
    const struct event *b = *(struct event *const *)right;
    int order =
        strcasecmp(a->family ? a->family->name : a->name, b->family ? b->family->name : b->name);

    return order ? order : strcasecmp(a->name, b->name);
}

void sort_events(struct draft *draft)
{
    if (draft->events.count)
        qsort(draft->events.items, draft->events.count, sizeof(struct event *), by_name);
}

static int by_standing(const void *left, const void *right)
{
    const struct member_name *a = left;
    const struct member_name *b = right;

    if (a->standing != b->standing)
        return a->standing < b->standing ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

static unsigned standing_of(const struct event *event)
{
    bool is_nameless = event->record ? event->record->is_nameless : matches("EVENT_*", event->name);
    const bool faults[] = {event->notes.deprecated != NULL, is_nameless,
                           !event->before || event->same_as, event->is_secondary};
    unsigned standing = 0;

    for (size_t i = 0; i < COUNT_OF(faults); i++)
        standing = standing << 1 | faults[i];
    return standing;
}

/* Takes the macros that the header would have for these words, if all are free or mean the same. */
static bool take_symbol(struct arena *arena, struct map *values, const char *symbol,
                        const uint64_t *words)
{
    int count = EVC_EXTRA;

    while (count > 1 && !words[count - 1])
        count--;
    for (int word = 0; word < count; word++) {
        const char *macro =
            count == 1 ? symbol : arena_printf(arena, "%s_CONFIG%.0d", symbol, word);
        const uint64_t *other = map_add_text(arena, values, macro, &words[word]);

        if (other && *other != words[word])
            return false;
    }
    return true;
}

/* An old name keeps its identifier, and of new ones that which is an identifier already. */
static void settle_symbols(struct arena *arena, struct map *values, member_list members)
{
    for (int turn = 0; turn <= 2; turn++) {
        FOR_EACH (member, members) {
            struct event *event = member->event;
            unsigned number = 2;

            if (turn != (event->before ? 0 : strpbrk(event->name, ".-") ? 2 : 1))
                continue;

            const char *plain = symbol_from(arena, event->name);
            while (!take_symbol(arena, values, event->symbol ? event->symbol : plain, member->code))
                event->symbol = arena_printf(
                    arena, "%s%s_%u", isdigit((unsigned char)*plain) ? "N" : "", plain, number++);
        }
    }
}

static void link_twins(const struct draft *draft, struct map *names, member_list members)
{
    struct arena *arena = draft->arena;

    FOR_EACH (member, members) {
        struct event *event = member->event;
        const char *twin =
            map_add(arena, names, member->code, sizeof event->encoding.word, event->name);
        size_t stem = event->family ? strlen(event->family->name) + 1 : 0;
        const struct event *listed = twin ? find_event(draft, twin) : NULL;

        if (listed && !listed->notes.deprecated && event->notes.deprecated &&
            !*event->notes.deprecated)
            event->notes.deprecated = arena_printf(arena, "Use %s", twin);
        event->same_as = twin && strncasecmp(twin, event->name, stem) == 0 &&
                                 !strchr(twin + stem, '.') && twin[stem]
                             ? twin + stem
                             : twin;
    }
}

/* Whether a mask that the description lets combine has no bits of its own for that. */
static bool cannot_combine(const struct name *mask)
{
    uint64_t bits = mask->word[EVC_CONFIG] & ~mask->event->word[EVC_CONFIG];

    FOR_EACH (other, mask->event->masks)
        if (other != mask && other->combine && other->word[EVC_CONFIG] & bits)
            return true;
    return !bits;
}

static bool is_changed(const struct event *event)
{
    return !event->before || !same_words(event->before->word, event->encoding.word);
}

void settle_twins(struct draft *draft)
{
    struct arena *arena = draft->arena;
    struct compilation whole = {.depth = DEPTH_NAMES};
    struct map resolved = {0};
    struct map names = {0};
    struct map symbols = {0};
    member_list members = {0};
    size_t kept = 0;

    if (!draft->events.count)
        return;
    sort_events(draft);
    FOR_EACH (event, draft->events) {
        PUSH(arena, members,
             (struct member_name){*event, (*event)->encoding.word, standing_of(*event),
                                  members.count});
        (*event)->same_as = NULL;
    }
    whole.list = list_text(draft);
    compile_text(draft, draft->head, &whole);

    for (size_t i = 0; whole.pmu && i < whole.pmu->names.count; i++) {
        const struct name *name = whole.pmu->names.items[i];

        if (find_event(draft, name->full)) {
            map_add_text(arena, &resolved, lower_case(arena, name->full), name);
        } else if (name->complete && !name->broken) {
            take_symbol(arena, &symbols, name_symbol(arena, name), name->code);
            if (!name->masks.count && !name->same_as && !name->alone && !name->perf)
                map_add(arena, &names, name->code, sizeof name->code, name->full);
        }
    }

    /* The description may remove a name, or say itself what that is the same as. */
    FOR_EACH (member, members) {
        const struct name *name = map_find_text(&resolved, lower_case(arena, member->event->name));

        if (name && name->event && name->combine && draft->had_list && is_changed(member->event))
            member->event->is_alone = cannot_combine(name);
        if (whole.pmu && (!name || name->same_as || name->alone || name->masks.count))
            continue;
        if (name)
            member->code = name->code;
        members.items[kept++] = *member;
    }
    members.count = kept;
    if (members.count)
        qsort(members.items, members.count, sizeof *members.items, by_standing);
    link_twins(draft, &names, members);
    settle_symbols(arena, &symbols, members);
}
