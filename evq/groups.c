/* Arguments as lists of event strings, in which braces hold a group together. */
#include <string.h>

#include "evq.h"

struct reader {
    struct request *request;
    struct grouping *grouping;
    bool in_group;
};

/* Between the slashes of perf's terms, a comma is part of the event. */
static size_t event_length(const char *text)
{
    bool in_terms = false;
    size_t length = 0;

    for (; text[length] && (in_terms || !strchr(",{}", text[length])); length++)
        in_terms ^= text[length] == '/';
    return length;
}

static size_t *last_size(struct grouping *grouping)
{
    return &grouping->sizes.items[grouping->sizes.count - 1];
}

static void add_event(struct reader *reader, const char *text)
{
    struct arena *arena = reader->request->arena;

    if (!reader->in_group)
        PUSH(arena, reader->grouping->sizes, 0);
    PUSH(arena, reader->grouping->texts, text);
    ++*last_size(reader->grouping);
}

/* What follows the brace, such as `:u`, goes to each of the group's events. */
static bool close_group(struct reader *reader, const char *modifiers)
{
    string_list texts = reader->grouping->texts;

    if (!reader->in_group)
        return refuse(reader->request, EVC_INVALID, "a '}' closes no group");
    if (!*last_size(reader->grouping))
        return refuse(reader->request, EVC_INVALID, "a group is empty");
    if (*modifiers && *modifiers != ':')
        return refuse(reader->request, EVC_INVALID, "put ',' or ':' between '}' and '%s'",
                      modifiers);
    for (size_t i = texts.count - *last_size(reader->grouping); i < texts.count; i++)
        texts.items[i] = arena_printf(reader->request->arena, "%s%s", texts.items[i], modifiers);
    reader->in_group = false;
    return true;
}

static bool read_list(struct reader *reader, const char *text)
{
    struct arena *arena = reader->request->arena;

    while (*text) {
        int sign = strchr(",{}", *text) ? *text++ : ',';
        const char *piece = arena_strndup(arena, text, event_length(text));

        text += strlen(piece);
        if (sign == '{' && reader->in_group)
            return refuse(reader->request, EVC_INVALID, "a group cannot hold another");
        if (sign == '{') {
            PUSH(arena, reader->grouping->sizes, 0);
            reader->in_group = true;
        }
        if (sign == '}' && !close_group(reader, piece))
            return false;
        if (sign != '}' && *piece)
            add_event(reader, piece);
    }
    return true;
}

bool read_groups(struct request *request, struct grouping *grouping)
{
    struct reader reader = {request, grouping, false};

    FOR_EACH (arg, request->args) {
        if (!**arg)
            add_event(&reader, *arg); /* For the library to refuse */
        if (!read_list(&reader, *arg))
            return false;
    }
    if (reader.in_group)
        return refuse(request, EVC_INVALID, "a '{' is not closed");
    return grouping->texts.count || refuse(request, EVC_INVALID, "the list holds no event");
}
