/* One event of a list, as its head, its terms and its letters. */
#include "perf/syntax.h"

#define ENCODED_LETTERS "ukhpPGH"

void evc_tidy_string(struct evc_span event, char *copy)
{
    bool in_quotes = false;

    for (const char *at = event.start; at < event.start + event.length; at++) {
        in_quotes ^= *at == '\'';
        if (in_quotes || !strchr(" \t\r\n\\@", *at))
            *copy++ = *at;
        else if (*at == '@')
            *copy++ = '/';
    }
    *copy = '\0';
}

/* Takes the last part off a name, if it could be perf's letters. */
static struct evc_span take_letters(struct evc_span *name)
{
    const char *end = name->start + name->length;
    const char *colon = memrchr(name->start, ':', name->length);

    if (!colon || colon == name->start || colon[-1] == ':')
        return (struct evc_span){end, 0};

    struct evc_span letters = {colon + 1, (size_t)(end - colon - 1)};
    if (letters.length && !evc_are_letters(letters))
        return (struct evc_span){end, 0};
    name->length = (size_t)(colon - name->start);
    return letters;
}

struct evc_spelled evc_take_apart(const char *tidy)
{
    struct evc_spelled spelled = {.head.start = tidy};

    for (const char *at = tidy; *at;) {
        const char *piece = at;

        if (evc_next_piece(&at) == EVC_PIECE_TERMS && *piece == '/') {
            spelled.head.length = (size_t)(piece - tidy);
            spelled.terms = piece + 1;
            spelled.letters = evc_span_of(at);
            return spelled;
        }
    }
    spelled.head = evc_span_of(tidy);
    spelled.letters = take_letters(&spelled.head);
    return spelled;
}

/* The results are never longer than what they are made of, so `event` is changed in place. */
static char *append(char *end, struct evc_span span)
{
    return (char *)memmove(end, span.start, span.length) + span.length;
}

static char *split_terms(const char *at, char *event, char *terms)
{
    const char *first_own = event;
    const char *first_perfs = terms;
    struct evc_perf_term term;

    while (evc_next_term(&at, &term)) {
        bool is_perfs = evc_is_setting(&term) && !evc_span_is(term.name, "period");
        char **end = is_perfs ? &terms : &event;

        if (*end != (is_perfs ? first_perfs : first_own))
            *(*end)++ = ',';
        *end = append(*end, term.whole);
    }
    *terms = '\0';

    /* What is malformed stays, for the encoder to refuse. */
    event = append(event, (struct evc_span){at, strcspn(at, "/")});
    if (event == first_own)
        event[-1] = ':';
    else
        *event++ = '/';
    return event;
}

void evc_split_string(const char *text, char *event, char *terms, char *letters)
{
    evc_tidy_string(evc_span_of(text), event);

    struct evc_spelled spelled = evc_take_apart(event);
    char *end = event + spelled.head.length;

    /* A group's levels may have been added after the event's own letters. */
    while (!spelled.terms && *end && !end[strspn(end, ":" ENCODED_LETTERS)] &&
           take_letters(&spelled.head).length)
        end = event + spelled.head.length;

    const char *rest = spelled.terms ? spelled.letters.start : end;
    *terms = '\0';
    if (spelled.terms)
        end = split_terms(spelled.terms, end + 1, terms);
    while (*rest) {
        struct evc_span part = {rest + (*rest == ':'), 0};
        bool has_colon = *rest == ':';

        part.length = strcspn(part.start, ":");
        rest = part.start + part.length;

        bool are_letters = evc_are_letters(part);
        if (has_colon && end[-1] != ':')
            *end++ = ':';
        for (const char *at = part.start; at < rest; at++)
            *(are_letters && !strchr(ENCODED_LETTERS, *at) ? letters++ : end++) = *at;
    }
    end -= end > event && end[-1] == ':';
    *end = *letters = '\0';
}
