/* Arguments as perf's lists: events, groups, and what only perf reads in them. */
#include <ctype.h>
#include <string.h>

#include "evq.h"

#define ENCODED_LETTERS "ukhpPGH"
#define PERF_LETTERS "ISDWebRX"

struct perf_parts split_string(struct arena *arena, const char *text)
{
    size_t size = strlen(text) + 1;
    char *room = arena_alloc(arena, 3, size);

    evc_split_string(text, room, room + size, room + 2 * size);
    return (struct perf_parts){room, room + size, room + 2 * size};
}

bool is_in_perf_spelling(const char *text)
{
    size_t length = strcspn(text, ":");
    bool is_perfs = false;

    for (size_t i = 0; i < length; i++)
        is_perfs |= islower((unsigned char)text[i]) || strchr("./@", text[i]);
    return is_perfs && (strpbrk(text, "/@") ||
                        !text[length + strspn(text + length, ": " ENCODED_LETTERS PERF_LETTERS)]);
}

const char *letters_of_group(const struct request *request, const char *text)
{
    FOR_EACH (member, request->group_letters)
        if (member->text == text)
            return member->letters;
    return "";
}

/* A group's modifiers go to each of its events. Those that could pass for masks are kept apart. */
static const char *member_text(struct request *request, const struct evc_item *item)
{
    struct arena *arena = request->arena;
    const char *modifiers = arena_strndup(arena, item->modifiers, item->modifiers_length);
    struct perf_parts parts = {.letters = ""};

    if (*modifiers && !modifiers[strspn(modifiers, ENCODED_LETTERS PERF_LETTERS)]) {
        parts = split_string(arena, arena_printf(arena, "_:%s", modifiers));
        modifiers = parts.event + strspn(parts.event, "_:");
    }

    const char *text = arena_printf(arena, "%.*s%s%s", (int)item->length, item->text,
                                    *modifiers ? ":" : "", modifiers);
    if (*parts.letters)
        PUSH(arena, request->group_letters, (struct group_letters){text, parts.letters});
    return text;
}

bool read_list(struct request *request, const char *text, struct grouping *grouping)
{
    struct evc_list_reader reader = {.text = text, .spaces_divide = true};
    struct evc_error error;
    int status;

    for (size_t group = SIZE_MAX; (status = evc_next_item(&reader, &error)) > 0;) {
        if (reader.item.group != group)
            PUSH(request->arena, grouping->sizes, 0);
        group = reader.item.group;
        grouping->sizes.items[grouping->sizes.count - 1]++;
        PUSH(request->arena, grouping->texts, member_text(request, &reader.item));
    }
    return status == 0 || refuse_in_list(request, text, &error);
}

bool read_groups(struct request *request, struct grouping *grouping)
{
    FOR_EACH (arg, request->args)
        if (!**arg)
            return refuse(request, EVC_INVALID, "the event string is empty");
    return read_list(request, join(request->arena, request->args, " ", " "), grouping);
}
