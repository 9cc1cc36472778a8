/*
 * Event strings:
 *
 *     string = [pmu "::"] (event | terms)
 *     terms  = (perf-name | event) "/" term {"," term} "/" [part {separator part}]
 *     event  = (name | alias | raw-code) {separator part}
 *     part   = mask | raw-mask | letters | modifier ["=" value]
 *     term   = field ["=" value] | ["event="] event
 *
 * `@` may stand for `/`, as in perf's formulas.
 */
#include "encode/strings.h"

enum {
    ALIAS_DEPTH = 8,
    LONGEST_FORMULA_EVENT = 511
};

static EVC_INLINE int parse_part(struct evc_parser *parser)
{
    const struct evc_tables *tables = parser->request.tables;
    uint32_t event = evc_state(parser->request.event)->row;

    parser->part = parser->at;
    if (!evc_may_follow_dot(tables, parser->part) || event == EVC_NO_ROW ||
        !evc_table_rows(tables)[event].group)
        return evc_parse_modifier(parser);

    uint32_t mask = evc_read_mask(tables, event, parser->part, &parser->reading);
    if (mask == EVC_NO_ROW)
        return evc_parse_modifier(parser);
    parser->at = parser->reading.end;
    return evc_add_mask(&parser->request, mask);
}

static EVC_OUT_OF_LINE int parse_parts(struct evc_parser *parser)
{
    int status = EVC_OK;

    while (status == EVC_OK && evc_is_separator(*parser->at)) {
        parser->at++;
        status = parse_part(parser);
    }
    return status;
}

static int parse_inner_string(struct evc_parser *parser);

static EVC_OUT_OF_LINE int parse_alias(struct evc_parser *parser, const struct evc_alias *alias)
{
    const char *part = parser->part;
    const char *at = parser->at;
    bool own_string = parser->request.own_string;

    if (parser->alias_depth == ALIAS_DEPTH)
        return evc_refuse(parser->request.error, EVC_LIMIT, "aliases nest more than %u deep",
                          (unsigned)ALIAS_DEPTH);
    parser->alias_depth++;
    parser->request.own_string = true;
    parser->at = evc_text_of(parser->request.tables, alias->event);

    int status = parse_inner_string(parser);
    parser->alias_depth--;
    parser->request.own_string = own_string;
    parser->part = part;
    parser->at = at;
    return status;
}

static EVC_OUT_OF_LINE int parse_raw_code(struct evc_parser *parser)
{
    struct evc_token token;
    uint64_t config;

    evc_lex(parser->part, &token);
    if (token.kind == EVC_TOKEN_NONE)
        return evc_refuse_character(parser, "an event");
    if (token.kind != EVC_TOKEN_HEX && token.kind != EVC_TOKEN_RAW_CODE)
        return evc_refuse_event_name(&parser->request, parser->part);

    parser->perf_spelling |= !parser->alias_depth && token.kind == EVC_TOKEN_RAW_CODE;

    int status = evc_read_number(parser, &token, &config);
    return status < 0 ? status : evc_set_word(&parser->request, EVC_CONFIG, config);
}

static EVC_INLINE uint32_t read_name(struct evc_parser *parser)
{
    parser->part = parser->at;
    return evc_read_name(parser->request.tables, parser->part, &parser->reading);
}

/* `entry` is the name that has just been read. */
static EVC_INLINE int parse_event(struct evc_parser *parser, uint32_t entry)
{
    const struct evc_tables *tables = parser->request.tables;
    int status;

    parser->at = parser->reading.end;
    if (!parser->alias_depth) {
        parser->name = parser->part;
        parser->name_end = parser->at;
    }
    if (entry < tables->rows.count)
        status = evc_add_name(&parser->request, entry);
    else if (entry != EVC_NO_ROW)
        status = parse_alias(parser, &evc_table_aliases(tables)[entry - tables->rows.count]);
    else
        status = parse_raw_code(parser);
    return status < 0 || !*parser->at ? status : parse_parts(parser);
}

/* Where the term that starts here ends. perf's label may hold commas between quotes. */
static const char *end_of_term(const char *at)
{
    for (bool quoted = false; *at && (quoted || (*at != ',' && *at != '/')); at++)
        quoted ^= *at == '\'';
    return at;
}

static bool is_assignment_to(const char *name, const char *word, const char *end)
{
    return *end == '=' && evc_same_name(name, word, (size_t)(end - word));
}

/* Where an event's name or raw code starts in a term, or NULL if the term is something else. */
static const char *event_in_term(const struct evc_tables *tables, const char *term)
{
    const char *end = evc_skip_word(term);

    if (is_assignment_to("event", term, end))
        return end[1] > '9' ? end + 1 : NULL;
    return *end == '=' || evc_find_field(tables, term, end) ? NULL : term;
}

/* The event comes first, wherever it stands. Stores the term that it was in, or NULL. */
static EVC_COLD int parse_event_term(struct evc_parser *parser, const char **found)
{
    for (const char *at = parser->at; at == parser->at || *at == ','; at = end_of_term(at + 1)) {
        const char *name = event_in_term(parser->request.tables, at + 1);

        if (name) {
            *found = at + 1;
            parser->at = name;

            int status = parse_event(parser, read_name(parser));
            return status < 0 || parser->at == end_of_term(name)
                       ? status
                       : evc_refuse_character(parser, "',' or '/'");
        }
    }
    return EVC_OK;
}

static EVC_COLD int parse_term(struct evc_parser *parser, const char *event_term)
{
    if (parser->at != event_term &&
        !is_assignment_to("name", parser->at, evc_skip_word(parser->at)))
        return parse_part(parser);
    parser->at = end_of_term(parser->at);
    return EVC_OK;
}

/* From the first `/` on. */
static EVC_COLD int parse_terms(struct evc_parser *parser, bool has_event)
{
    const char *slash = parser->at;
    const char *event_term = NULL;
    int status = has_event ? EVC_OK : parse_event_term(parser, &event_term);

    if (status < 0)
        return status;
    parser->at = slash;
    parser->replaces = has_event || event_term;
    do {
        parser->at++;
        status = parse_term(parser, event_term);
    } while (status == EVC_OK && *parser->at == ',');
    parser->replaces = false;
    if (status < 0)
        return status;
    if (*parser->at != '/')
        return evc_refuse_character(parser, "',' or '/'");
    parser->at++;
    parser->perf_spelling |= !parser->alias_depth;
    if (*parser->at && !evc_is_separator(*parser->at))
        status = parse_part(parser);
    return status < 0 ? status : parse_parts(parser);
}

/* The word before the slash is perf's name for the PMU, or else an event. */
static EVC_COLD int parse_before_terms(struct evc_parser *parser, uint32_t entry)
{
    const struct evc_tables *tables = parser->request.tables;
    const char *word = parser->part;

    parser->at = parser->reading.word_end;
    if (evc_is_perf_pmu(tables, word, (size_t)(parser->at - word)))
        return parse_terms(parser, false);

    int status = parse_event(parser, entry);
    if (status == EVC_UNKNOWN)
        return evc_refuse(parser->request.error, EVC_UNKNOWN,
                          "no event '%.*s', and perf calls %s '%s'",
                          evc_quoted_length(word, parser->at), word, evc_name_of(tables),
                          evc_text_of(tables, tables->perf_name));
    return status < 0 ? status : parse_terms(parser, true);
}

static EVC_OUT_OF_LINE int parse_prefix(struct evc_parser *parser)
{
    const struct evc_tables *tables = parser->request.tables;

    parser->at = parser->reading.word_end;
    if (!evc_answers_to(tables, parser->part, (size_t)(parser->at - parser->part)))
        return evc_refuse(parser->request.error, EVC_UNKNOWN, "the PMU is %s, not '%.*s'",
                          evc_name_of(tables), evc_quoted_length(parser->part, parser->at),
                          parser->part);
    parser->at += 2;
    return EVC_OK;
}

/* `entry` is the name that has just been read, if the string starts with one. */
static EVC_INLINE int parse_string(struct evc_parser *parser, uint32_t entry)
{
    int status;

    if (parser->reading.word_end[0] == ':' && parser->reading.word_end[1] == ':') {
        if ((status = parse_prefix(parser)) < 0)
            return status;
        entry = read_name(parser);
    }
    if (*parser->reading.word_end == '/')
        status = parse_before_terms(parser, entry);
    else if ((status = parse_event(parser, entry)) == EVC_OK && *parser->at == '/')
        status = parse_terms(parser, true);
    return status == EVC_OK && *parser->at ? evc_refuse_character(parser, "':' or the end")
                                           : status;
}

static int parse_inner_string(struct evc_parser *parser)
{
    return parse_string(parser, read_name(parser));
}

static EVC_COLD bool has_at_sign(const char *text)
{
    while (*text && *text != '@')
        text++;
    return *text;
}

/* A refusal points at no part, since those of the copy are elsewhere. */
static EVC_COLD int encode_from_formula(const struct evc_pmu *pmu, const char *text,
                                        struct evc_event *event, struct evc_error *error)
{
    char plain[LONGEST_FORMULA_EVENT + 1];

    if (!evc_restore_slashes(text, plain, sizeof plain))
        return evc_refuse(error, EVC_LIMIT, "an event with '@' has at most %u characters",
                          (unsigned)LONGEST_FORMULA_EVENT);

    int status = evc_encode(pmu, plain, event, error);
    if (status < 0 && error)
        error->offset = error->length = 0;
    return status;
}

static EVC_COLD bool lacks_mask(const struct evc_request *request)
{
    return !evc_state(request->event)->raw_mask && request->groups_filled != request->groups;
}

int evc_encode_own(const struct evc_pmu *pmu, const char *text, struct evc_event *event,
                   struct evc_error *error, const char **stop)
{
    const struct evc_tables *tables = evc_tables_of(pmu);
    struct evc_parser parser;

    *stop = NULL;
    if (!tables)
        return evc_refuse_pmu(pmu, error);
    if (!text || !*text)
        return evc_refuse(error, EVC_INVALID, "the event string is empty");

    uint32_t entry = evc_read_name(tables, text, &parser.reading);
    if (!*parser.reading.end && entry < tables->rows.count && evc_table_rows(tables)[entry].plain) {
        evc_encode_plain(pmu, tables, entry, event);
        return EVC_OK;
    }
    evc_clear_event(event, pmu);
    evc_clear_request(&parser.request, tables, event, error);
    parser.part = parser.name = parser.name_end = text;
    parser.alias_depth = 0;
    parser.perf_spelling = parser.replaces = false;
    parser.replaced = 0;

    int status = parse_string(&parser, entry);
    if (status == EVC_OK) {
        status = evc_finish_request(&parser.request);
        if (status < 0 && lacks_mask(&parser.request))
            *stop = text + evc_length(text);
        return status;
    }
    if (has_at_sign(text))
        return encode_from_formula(pmu, text, event, error);
    *stop = parser.part;
    if (error) {
        error->offset = (size_t)(parser.part - text);
        error->length = (size_t)(parser.at - parser.part);
    }
    return status;
}

/* libpfm4's names explain a refusal only if they know the word that the PMU's own do not. */
static EVC_OUT_OF_LINE int encode_again(const struct evc_pmu *pmu, const char *text, int status,
                                        const char *stop, struct evc_event *event,
                                        struct evc_error *error)
{
    if (stop && !evc_tables_of(pmu)->own_strings) {
        bool knows_stop;
        int second = evc_encode_pfm(pmu, text, stop, &knows_stop, event, NULL);

        if (second == EVC_OK)
            return second;
        if (knows_stop && status == EVC_UNKNOWN)
            return error ? evc_encode_pfm(pmu, text, stop, &knows_stop, event, error) : second;
    }
    return error ? evc_encode_own(pmu, text, event, error, &stop) : status;
}

int evc_encode(const struct evc_pmu *pmu, const char *text, struct evc_event *event,
               struct evc_error *error)
{
    const char *stop;
    int status = evc_encode_own(pmu, text, event, NULL, &stop);

    return status < 0 ? encode_again(pmu, text, status, stop, event, error) : status;
}
