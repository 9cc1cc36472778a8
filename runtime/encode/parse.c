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

static void take_word(struct evc_parser *parser)
{
    parser->part = parser->at;
    parser->at = evc_skip_word(parser->part);
}

static int parse_part(struct evc_parser *parser)
{
    const struct evc_tables *tables = parser->request.tables;
    uint32_t event = evc_state(parser->request.event)->row;

    take_word(parser);
    if (*parser->at != '=' && event != EVC_NO_ROW && evc_table_rows(tables)[event].group) {
        uint32_t mask = evc_find_mask(tables, event, parser->part, &parser->at);

        if (mask != EVC_NO_ROW)
            return evc_add_mask(&parser->request, mask);
    }
    return evc_parse_modifier(parser);
}

static int parse_parts(struct evc_parser *parser)
{
    int status = EVC_OK;

    while (status == EVC_OK && evc_is_separator(*parser->at)) {
        parser->at++;
        status = parse_part(parser);
    }
    return status;
}

static int parse_string(struct evc_parser *parser);

static int parse_alias(struct evc_parser *parser, const struct evc_alias *alias)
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

    int status = parse_string(parser);
    parser->alias_depth--;
    parser->request.own_string = own_string;
    parser->part = part;
    parser->at = at;
    return status;
}

static int parse_raw_code(struct evc_parser *parser)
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

/* Its first word is from `part` to `at`. */
static int parse_event(struct evc_parser *parser)
{
    const struct evc_tables *tables = parser->request.tables;
    uint32_t entry = evc_find_name(tables, parser->part, &parser->at);
    int status;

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
    return status < 0 ? status : parse_parts(parser);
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
static int parse_event_term(struct evc_parser *parser, const char **found)
{
    for (const char *at = parser->at; at == parser->at || *at == ','; at = end_of_term(at + 1)) {
        const char *name = event_in_term(parser->request.tables, at + 1);

        if (name) {
            *found = at + 1;
            parser->at = name;
            take_word(parser);

            int status = parse_event(parser);
            return status < 0 || parser->at == end_of_term(name)
                       ? status
                       : evc_refuse_character(parser, "',' or '/'");
        }
    }
    return EVC_OK;
}

static int parse_term(struct evc_parser *parser, const char *event_term)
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

static int parse_string(struct evc_parser *parser)
{
    const struct evc_tables *tables = parser->request.tables;

    take_word(parser);
    if (parser->at[0] == ':' && parser->at[1] == ':') {
        if (!evc_answers_to(tables, parser->part, (size_t)(parser->at - parser->part)))
            return evc_refuse(parser->request.error, EVC_UNKNOWN, "the PMU is %s, not '%.*s'",
                              evc_name_of(tables), evc_quoted_length(parser->part, parser->at),
                              parser->part);
        parser->at += 2;
        take_word(parser);
    }

    const char *word = parser->part;
    bool has_terms = *parser->at == '/';
    bool names_pmu = has_terms && evc_is_perf_pmu(tables, word, (size_t)(parser->at - word));
    int status = names_pmu ? EVC_OK : parse_event(parser);

    if (status == EVC_OK && *parser->at == '/')
        status = parse_terms(parser, !names_pmu);
    else if (status == EVC_UNKNOWN && has_terms)
        return evc_refuse(parser->request.error, EVC_UNKNOWN,
                          "no event '%.*s', and perf calls %s '%s'",
                          evc_quoted_length(word, parser->at), word, evc_name_of(tables),
                          evc_text_of(tables, tables->perf_name));
    return status == EVC_OK && *parser->at ? evc_refuse_character(parser, "':' or the end")
                                           : status;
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
    const struct evc_event_state *state = evc_state(request->event);

    return state->row != EVC_NO_ROW && !state->raw_mask &&
           request->groups_filled !=
               evc_low_bits(evc_table_rows(request->tables)[state->row].group);
}

int evc_encode_own(const struct evc_pmu *pmu, const char *text, struct evc_event *event,
                   struct evc_error *error, const char **stop)
{
    struct evc_parser parser;
    int status = evc_start_request(&parser.request, pmu, event, error);

    *stop = NULL;
    if (status < 0)
        return status;
    if (!text || !*text)
        return evc_refuse(error, EVC_INVALID, "the event string is empty");
    parser.at = text;
    parser.alias_depth = 0;
    parser.perf_spelling = parser.replaces = false;
    parser.replaced = 0;
    parser.name = parser.name_end = text;

    /* Most strings are one whole name. */
    uint32_t entry = evc_look_up(parser.request.tables, text, evc_length(text));
    if (entry < parser.request.tables->rows.count) {
        parser.part = text;
        status = evc_add_name(&parser.request, entry);
    } else {
        status = parse_string(&parser);
    }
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
