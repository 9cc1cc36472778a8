/*
 * Reads a list, one event at a time:
 *
 *     list  = entry {"," entry}
 *     entry = event | [name] "{" event {"," event} "}" [":" modifiers]
 */
#include "perf/syntax.h"

struct place {
    const struct evc_list_reader *reader;
    const char *at;
    struct evc_error *error;
};

static int refuse_here(const struct place *place, const char *message)
{
    const char *end = place->at;
    bool at_end = evc_next_piece(&end) == EVC_PIECE_END;

    evc_refuse(place->error, EVC_INVALID, "%s", message);
    if (place->error && !at_end) {
        place->error->offset = (size_t)(place->at - place->reader->text);
        place->error->length = (size_t)(end - place->at);
    }
    return EVC_INVALID;
}

/* Skips spaces, and tells what follows them. */
static enum evc_piece peek(const char **at)
{
    const char *end = *at;
    enum evc_piece piece = evc_next_piece(&end);

    if (piece != EVC_PIECE_SPACE)
        return piece;
    *at = end;
    return evc_next_piece(&end);
}

static bool is_of_event(enum evc_piece piece)
{
    return piece == EVC_PIECE_LETTERS || piece == EVC_PIECE_WORD || piece == EVC_PIECE_TERMS;
}

/* Spaces are within an event only where what follows them could not start another. */
static const char *event_end(const char *end)
{
    for (const char *start = end;;) {
        const char *next = end;
        enum evc_piece piece = peek(&next);
        bool goes_on = next == end || *next == ':' || piece == EVC_PIECE_TERMS ||
                       (piece == EVC_PIECE_LETTERS && end > start && strchr(":/@", end[-1]));

        if (!is_of_event(piece) || !goes_on)
            return end;
        evc_next_piece(&next);
        end = next;
    }
}

/* From a group's `{`, finds what follows its `}`. */
static int read_group_modifiers(struct place place, struct evc_item *item)
{
    struct place start = place;

    for (place.at++; peek(&place.at) != EVC_PIECE_CLOSE; evc_next_piece(&place.at)) {
        if (*place.at == '{')
            return refuse_here(&place, "a group cannot hold another");
        if (!*place.at)
            return refuse_here(&start, "a '{' is not closed");
    }
    item->modifiers = ++place.at;
    peek(&place.at);
    if (*place.at == ':') {
        const char *end = event_end(place.at++);

        if (place.at < end)
            peek(&place.at);
        item->modifiers = place.at;
        item->modifiers_length = (size_t)(end - place.at);
    }
    return EVC_OK;
}

static int open_entry(struct place *place, struct evc_item *item)
{
    const char *brace = place->at;

    /* A group's name is for perf's own output. */
    if (is_of_event(peek(&brace)))
        evc_next_piece(&brace);
    *item = (struct evc_item){.group = item->group + (place->reader->count != 0), .modifiers = ""};
    if (*brace != '{' && *place->at != '{')
        return EVC_OK;
    if (*place->at != '{')
        place->at = brace;
    item->in_braces = true;

    int status = read_group_modifiers(*place, item);
    place->at++;
    if (status == EVC_OK && peek(&place->at) == EVC_PIECE_CLOSE)
        return refuse_here(place, "a group is empty");
    return status;
}

/* Goes past what follows the latest item. Returns 0 at the end of the list. */
static int pass_separator(struct place *place, struct evc_item *item)
{
    const char *end = item->text + item->length;

    place->at = end;
    if (peek(&place->at) == EVC_PIECE_CLOSE && item->in_braces) {
        place->at = end = item->modifiers + item->modifiers_length;
        item->in_braces = false;
    }
    switch (peek(&place->at)) {
    case EVC_PIECE_END:
        return 0;
    case EVC_PIECE_COMMA:
        place->at++;
        return peek(&place->at) != EVC_PIECE_END || !place->reader->spaces_divide;
    case EVC_PIECE_CLOSE:
        return refuse_here(place, "a '}' closes no group");
    default:
        if (place->at > end && place->reader->spaces_divide)
            return 1;
        return refuse_here(place, end[-1] == '}' ? "put ',' or ':' after a group's '}'"
                                                 : "put ',' between two events");
    }
}

static int read_event(struct place *place, struct evc_item *item)
{
    item->text = place->at;
    place->at = event_end(place->at);
    item->length = (size_t)(place->at - item->text);
    if (peek(&place->at) == EVC_PIECE_UNCLOSED)
        return refuse_here(place, *place->at == '/'
                                      ? "the terms after this '/' need a closing '/'"
                                      : "the terms after this '@' need a closing '@'");
    if (item->length)
        return EVC_OK;
    if (*place->at == '}' && !item->in_braces)
        return refuse_here(place, "a '}' closes no group");
    if (*place->at)
        return refuse_here(place, "an event is missing here");
    return refuse_here(place, place->reader->count ? "the list ends where an event should be"
                                                   : "the list holds no event");
}

int evc_next_item(struct evc_list_reader *reader, struct evc_error *error)
{
    if (!reader || !reader->text)
        return evc_refuse(error, EVC_INVALID, "the list holds no event");

    struct place place = {reader, reader->text, error};
    struct evc_item item = reader->item;
    int status = reader->count ? pass_separator(&place, &item) : 1;

    if (status <= 0)
        return status;
    peek(&place.at);
    if (!item.in_braces)
        status = open_entry(&place, &item);
    if (status >= 0)
        status = read_event(&place, &item);
    if (status < 0)
        return status;
    reader->item = item;
    reader->count++;
    return 1;
}
