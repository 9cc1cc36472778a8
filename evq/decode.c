/* evq decode */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "evq.h"

enum {
    NEAREST_SHOWN = 5
};

struct decoding {
    const struct evc_pmu *pmu;
    struct evc_code code;
    event_list events;
    VEC(struct evc_alias_info) aliases; /* Those that match, if no name does */
    bool exact;                         /* Otherwise the events are the nearest */
};

typedef VEC(struct decoding) decoding_list;

static const char dead_register[] =
    "as a register's value it is enabled at no privilege level, and counts nothing";

static bool read_word(struct request *request, const char *text, uint64_t *word)
{
    size_t prefix = text[0] == 'r' ? 1 : 0;

    if (text[prefix] == '0' && (text[prefix + 1] == 'x' || text[prefix + 1] == 'X'))
        prefix += 2;

    const char *digits = text + prefix;

    if (!*digits || digits[strspn(digits, prefix ? "0123456789abcdefABCDEF" : "0123456789")])
        return refuse(request, EVC_INVALID, "'%s' is not a number such as 0x1c2, r01c2 or 450",
                      text);
    if (!prefix && digits[0] == '0' && digits[1])
        return refuse(request, EVC_INVALID,
                      "'%s' is ambiguous: write 0x%s for hex, or no leading zero for decimal", text,
                      text);
    errno = 0;
    *word = strtoull(digits, NULL, prefix ? 16 : 10);
    return !errno || refuse(request, EVC_INVALID, "'%s' does not fit in 64 bits", text);
}

static bool same_words(const uint64_t *a, const uint64_t *b)
{
    return !memcmp(a, b, EVC_EXTRA * sizeof *a);
}

static int find_aliases(struct arena *arena, struct decoding *decoding)
{
    struct evc_alias_info alias;
    struct evc_event code;
    struct evc_event event;

    if (!encode_words(decoding->pmu, decoding->code.word, &code))
        return 0;
    for (size_t i = 0; evc_get_alias(decoding->pmu, i, &alias); i++) {
        if (evc_encode(decoding->pmu, alias.name, &event, NULL) < 0 ||
            !same_words(event.code.word, code.code.word) ||
            event.code.word[EVC_EXTRA] != code.code.word[EVC_EXTRA])
            continue;
        alias.name = arena_printf(arena, "%s::%s", pmu_name(decoding->pmu), alias.name);
        PUSH(arena, decoding->aliases, alias);
    }
    return (int)decoding->aliases.count;
}

static int find_matches(struct arena *arena, struct decoding *decoding, struct evc_error *error)
{
    for (size_t room = 16;; room *= 4) {
        struct evc_event *events = NEW_ARRAY(arena, struct evc_event, room);
        int count = evc_decode_code(decoding->pmu, &decoding->code, events, room, error);

        if (count < 0)
            return count;
        if ((size_t)count < room) {
            decoding->events.items = events;
            decoding->events.count = (size_t)count;
            if (!count)
                count = find_aliases(arena, decoding);
            decoding->exact = count > 0;
            return count;
        }
    }
}

static void find_nearest(struct arena *arena, struct decoding *decoding)
{
    decoding->events.items = NEW_ARRAY(arena, struct evc_event, NEAREST_SHOWN);

    int count =
        evc_nearest_code(decoding->pmu, &decoding->code, decoding->events.items, NEAREST_SHOWN);

    decoding->events.count = count < 0 ? 0 : (size_t)count;
}

/* Takes each type of core that has a match, or else each on which the words are valid. */
static bool decode(struct request *request, pmu_set pmus, const uint64_t *words,
                   decoding_list *decodings)
{
    decoding_list valid = {0};
    struct evc_error error;

    FOR_EACH (pmu, pmus) {
        struct decoding decoding = {.pmu = *pmu, .code = perf_code(words)};
        int count = find_matches(request->arena, &decoding, &error);
        decoding_list *list = count > 0 ? decodings : &valid;

        if (count >= 0)
            PUSH(request->arena, *list, decoding);
    }
    if (decodings->count)
        return true;
    FOR_EACH (decoding, valid)
        find_nearest(request->arena, decoding);
    *decodings = valid;
    if (!valid.count)
        refuse_text(request, NULL, &error);
    return valid.count > 0;
}

struct difference {
    const char *field;
    uint64_t has;
    uint64_t given;
};

typedef VEC(struct difference) difference_list;

static difference_list differences(struct arena *arena, const struct evc_event *event,
                                   const uint64_t *words)
{
    struct evc_field_info field;
    uint64_t idle =
        idle_fields(arena, event->pmu, words) & idle_fields(arena, event->pmu, event->code.word);
    difference_list list = {0};

    for (size_t i = 0; evc_get_field(event->pmu, i, &field); i++) {
        if (field.word == EVC_EXTRA || field.dropped || idle >> i & 1)
            continue;

        struct difference difference = {field.name,
                                        evc_field_value(&field, event->code.word[field.word]),
                                        evc_field_value(&field, words[field.word])};

        if (difference.has != difference.given)
            PUSH(arena, list, difference);
    }
    return list;
}

/* Whether a schedule may give the event this encoding. */
static bool is_alternative(const struct evc_event *event, const uint64_t *words)
{
    struct evc_event given;
    struct evc_code code;

    if (encode_words(event->pmu, words, &given))
        for (size_t i = 1; evc_get_alternative(event, i, &code); i++)
            if (same_words(code.word, given.code.word))
                return true;
    return false;
}

static void json_near_event(struct request *request, const struct evc_event *event,
                            const uint64_t *words)
{
    struct json *json = &request->json;
    difference_list list = differences(request->arena, event, words);

    json_open(json, NULL, '{');
    json_string(json, "event", canonical_string(request->arena, event));
    json_words(json, event->code.word);
    json_bool(json, "alternative", is_alternative(event, words));
    json_open(json, "differences", '[');
    FOR_EACH (difference, list) {
        json_open(json, NULL, '{');
        json_string(json, "field", difference->field);
        json_hex(json, "value", difference->has);
        json_hex(json, "given", difference->given);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
}

static void json_decodings(struct request *request, decoding_list decodings, bool fallback)
{
    struct json *json = &request->json;
    const struct decoding *first = &decodings.items[0];

    json_answer(json, true);
    json_open(json, "matches", '[');
    FOR_EACH (decoding, decodings) {
        FOR_EACH (event, decoding->events)
            if (decoding->exact)
                json_string(json, NULL, canonical_string(request->arena, event));
        FOR_EACH (alias, decoding->aliases)
            json_string(json, NULL, alias->name);
    }
    json_close(json, ']');
    json_fields(request, first->pmu, first->code.word);
    if (evc_counts_nothing(first->pmu, &first->code))
        json_string(json, "note", dead_register);
    if (!first->exact) {
        json_open(json, "nearest", '[');
        FOR_EACH (decoding, decodings)
            FOR_EACH (event, decoding->events)
                json_near_event(request, event, decoding->code.word);
        json_close(json, ']');
    }
    end_answer(request, fallback);
}

static const char *differences_text(struct arena *arena, const struct evc_event *event,
                                    const uint64_t *words)
{
    difference_list list = differences(arena, event, words);
    string_list parts = {0};

    FOR_EACH (difference, list)
        PUSH(arena, parts,
             arena_printf(arena, "%s is %s, not %s", difference->field,
                          number(arena, difference->has), number(arena, difference->given)));
    if (is_alternative(event, words))
        PUSH(arena, parts, "this code is its alternative, and counts the same");
    return join(arena, parts, "; ", "; ");
}

static void put_decoding(struct arena *arena, const struct decoding *decoding)
{
    table fields = {0};
    table names = {0};

    add_field_rows(arena, &fields, decoding->pmu, decoding->code.word);
    FOR_EACH (event, decoding->events)
        ADD_ROW(arena, names, canonical_string(arena, event),
                decoding->exact ? event_doc(event)
                                : differences_text(arena, event, decoding->code.word));
    FOR_EACH (alias, decoding->aliases)
        ADD_ROW(arena, names, alias->name, alias->doc);

    if (decoding->exact)
        put_table(stdout, 0, names);
    else
        printf("No event of %s has this encoding.\n", pmu_name(decoding->pmu));
    put_table(stdout, 2, fields);
    if (evc_counts_nothing(decoding->pmu, &decoding->code))
        printf("Note: %s.\n", dead_register);
    if (!decoding->exact && names.count) {
        puts("The nearest are:");
        put_table(stdout, 2, names);
    }
}

static bool put_decodings(struct request *request, decoding_list decodings)
{
    bool fallback = false;

    FOR_EACH (decoding, decodings) {
        fallback |= is_fallback(request, decoding->pmu);
        if (!request->options->json)
            put_decoding(request->arena, decoding);
    }
    if (request->options->json && decodings.count)
        json_decodings(request, decodings, fallback);
    return fallback;
}

static bool decode_numbers(struct request *request)
{
    uint64_t words[EVC_EXTRA] = {0};
    decoding_list decodings = {0};
    pmu_set pmus = {0};

    if (request->args.count > EVC_EXTRA)
        return refuse(request, EVC_INVALID,
                      "decode takes one to four numbers, or a list with commas");
    for (size_t i = 0; i < request->args.count; i++)
        if (!read_word(request, without_prefix(request->args.items[i]), &words[i]))
            return false;
    if (!choose_pmus(request, &pmus) || !decode(request, pmus, words, &decodings))
        return false;
    put_decodings(request, decodings);
    return true;
}

/* On a hybrid, a code is decoded for each type of core that has a name for it. */
static bool decode_text(struct request *request, const char *text, decoding_list *decodings)
{
    event_list events = {0};
    decoding_list unnamed = {0};

    if (!encode_text(request, text, &events))
        return false;
    FOR_EACH (event, events) {
        decoding_list one = {0};

        if (!decode(request, (pmu_set){.items = &event->pmu, .count = 1}, event->code.word, &one))
            return false;
        FOR_EACH (decoding, one) {
            decoding_list *list = decoding->exact ? decodings : &unnamed;

            PUSH(request->arena, *list, *decoding);
        }
    }
    if (!decodings->count)
        *decodings = unnamed;
    return true;
}

static bool decode_list(struct request *request)
{
    struct grouping grouping = {0};
    bool fallback = false;

    if (!read_groups(request, &grouping) || !choose_processor(request, grouping.texts))
        return false;

    size_t count = grouping.texts.count;
    decoding_list *decodings = NEW_ARRAY(request->arena, decoding_list, count);

    for (size_t i = 0; i < count; i++)
        if (!decode_text(request, grouping.texts.items[i], &decodings[i]))
            return false;
    if (count > 1)
        begin_items(request, "events");
    for (size_t i = 0; i < count; i++) {
        if (count > 1 && !request->options->json)
            put_line(stdout, arena_printf(request->arena, "%s is", grouping.texts.items[i]));
        fallback |= put_decodings(request, decodings[i]);
    }
    if (count > 1)
        end_items(request, fallback);
    return true;
}

bool run_decode(struct request *request)
{
    FOR_EACH (arg, request->args)
        if (strpbrk(without_prefix(*arg), "/@,{:"))
            return decode_list(request);
    return decode_numbers(request);
}
