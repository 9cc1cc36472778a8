/*
 * Event strings:
 *
 *     string = [pmu "::"] (event | terms)
 *     terms  = (perf-name | event) "/" term {"," term} "/" [part {separator part}]
 *     event  = (name | alias | raw-code) {separator part}
 *     part   = mask | raw-mask | letters | modifier ["=" value]
 *     term   = field ["=" value] | event
 */
#include "encode/strings.h"

enum {
    ALIAS_DEPTH = 8
};

struct parser {
    struct evc_request request;
    const char *part; /* The part that is being read, for errors to point at */
    const char *at;   /* Its end, and then what comes next */
    unsigned alias_depth;

    /* These tell whose letters the string has: perf's, or libpfm4's. */
    const char *name;
    const char *name_end;
    bool perf_spelling;
};

static EVC_COLD int refuse_character(struct parser *parser, const char *expected)
{
    const char *at = parser->at;

    parser->part = *at ? at : at - 1;
    if (!*at)
        return evc_refuse(parser->request.error, EVC_INVALID, "the string ends where %s should be",
                          expected);
    do
        parser->at++;
    while ((*parser->at & 0xc0) == 0x80);
    if (*at < '!' || *at > '~')
        return evc_refuse(parser->request.error, EVC_INVALID,
                          "an event string cannot hold spaces or characters outside ASCII");
    return evc_refuse(parser->request.error, EVC_INVALID, "found '%.*s' where %s should be", 1, at,
                      expected);
}

static int read_number(const struct parser *parser, const struct evc_token *token, uint64_t *value)
{
    const char *problem = "is not a number";

    if (evc_token_value(token, value))
        return EVC_OK;
    if (token->kind == EVC_TOKEN_LEADING_ZERO)
        problem = "could be octal or decimal; drop the leading zero, or write 0x for hex";
    else if (token->kind >= EVC_TOKEN_DECIMAL && token->kind <= EVC_TOKEN_RAW_CODE)
        problem = "does not fit in 64 bits";
    return evc_refuse(parser->request.error, EVC_INVALID, "'%.*s' %s",
                      evc_quoted_length(token->start, token->end), token->start, problem);
}

/* Reads the `=value` that follows a name. A flag may go without, or have a letter for its value. */
static int parse_value(struct parser *parser, bool is_flag, uint64_t *value)
{
    const char *name_end = parser->at;
    struct evc_token token = {EVC_TOKEN_NONE, name_end, name_end};

    *value = 1;
    if (*name_end == '=')
        evc_lex(name_end + 1, &token);
    else if (is_flag)
        return EVC_OK;
    parser->at = token.end;
    if (token.kind == EVC_TOKEN_NONE)
        return evc_refuse(parser->request.error, EVC_INVALID, "%.*s needs a value after '='",
                          evc_quoted_length(parser->part, name_end), parser->part);
    if (is_flag && (token.kind == EVC_TOKEN_YES || token.kind == EVC_TOKEN_NO)) {
        *value = token.kind == EVC_TOKEN_YES;
        return EVC_OK;
    }
    if (token.kind == EVC_TOKEN_RAW_CODE)
        token.kind = EVC_TOKEN_WORD;
    return read_number(parser, &token, value);
}

static int parse_standard(struct parser *parser, enum evc_modifier modifier)
{
    uint64_t value;
    int status = parse_value(
        parser, modifier != EVC_PERIOD && (modifier != EVC_PRECISE || *parser->at != '='), &value);

    return status < 0 ? status : evc_set_modifier(&parser->request, modifier, value);
}

static EVC_COLD int refuse_perf_letter(const struct parser *parser)
{
    return evc_refuse(parser->request.error, EVC_INVALID,
                      "'%.*s' is one of perf's own modifiers, which are not part of an encoding; "
                      "for a modifier of this PMU, give its full name or a value",
                      evc_quoted_length(parser->part, parser->at), parser->part);
}

static int parse_letters(struct parser *parser)
{
    unsigned precise = 0;
    int status = EVC_OK;

    for (const char *letter = parser->part; letter < parser->at && status == EVC_OK; letter++) {
        unsigned side = *letter == 'H' ? EVC_HOST : *letter == 'G' ? EVC_GUEST : 0;

        if (side & parser->request.tables->supports)
            status = evc_set_modifier(&parser->request, (enum evc_modifier)side, 1);
        else if (*letter <= 'Z' && *letter != 'U' && *letter != 'K')
            return refuse_perf_letter(parser);
        else if (*letter == 'p')
            precise++;
        else if (*letter == 'h' && letter > parser->part &&
                 parser->request.levels_on & EVC_LEVELS &&
                 !(parser->request.tables->supports & EVC_HYPERVISOR))
            parser->request.levels_on |= EVC_HYPERVISOR; /* `uh` is how perf spells k=0 */
        else
            status = evc_set_modifier(&parser->request, evc_modifier_of_letter(*letter), 1);
    }
    return status < 0 || !precise ? status
                                  : evc_set_modifier(&parser->request, EVC_PRECISE, precise);
}

static int parse_counter(struct parser *parser)
{
    const char *name = parser->at + (*parser->at == '=');

    parser->at = evc_skip_word(name);

    int counter = evc_counter_named(parser->request.tables, name, (size_t)(parser->at - name),
                                    parser->request.error);
    return counter < 0 ? counter : evc_pin(&parser->request, (unsigned)counter);
}

static int parse_word(struct parser *parser, enum evc_word word)
{
    uint64_t value;
    int status = parse_value(parser, false, &value);

    return status < 0 ? status : evc_set_word(&parser->request, word, value);
}

static inline bool is_called(const char *known, const char *name, size_t length)
{
    return !((*known ^ *name) & ~0x20) &&
           (length == 1 ? !known[1] : evc_same_name(known, name, length));
}

static const struct evc_field *find_field(const struct evc_tables *tables, const char *name,
                                          const char *end)
{
    const struct evc_field *fields = evc_table_fields(tables);
    const struct evc_spelling *spellings = evc_table_spellings(tables);
    const char *strings = evc_table_strings(tables);

    for (uint32_t i = 0; i < tables->spellings.count; i++)
        if (is_called(strings + spellings[i].name, name, (size_t)(end - name)))
            return &fields[spellings[i].field];
    for (uint32_t i = 0; i < tables->fields.count; i++)
        if (is_called(strings + fields[i].name, name, (size_t)(end - name)))
            return &fields[i];
    return NULL;
}

/* perf has two lower-case letters of its own: e is exclusive, and b counts through BPF. */
static bool is_perf_letter(const struct parser *parser)
{
    return parser->at == parser->part + 1 && (*parser->part == 'e' || *parser->part == 'b') &&
           *parser->at != '=' && !parser->request.own_string &&
           (parser->perf_spelling ||
            evc_is_perf_event(parser->name, (size_t)(parser->name_end - parser->name)));
}

static int parse_field(struct parser *parser)
{
    const struct evc_field *field = find_field(parser->request.tables, parser->part, parser->at);
    uint64_t value;

    if (is_perf_letter(parser))
        return refuse_perf_letter(parser);
    if (!field)
        return evc_refuse_part(&parser->request, parser->part, *parser->at == '=');

    int status = parse_value(parser, field->width == 1, &value);
    return status < 0 ? status : evc_set_field(&parser->request, field, value);
}

static int parse_raw_mask(struct parser *parser, const struct evc_token *token)
{
    uint64_t value;
    int status = read_number(parser, token, &value);

    return status < 0 ? status : evc_add_raw_mask(&parser->request, value);
}

/* Any part but a named mask. Its word is from `part` to `at`. */
static int parse_modifier(struct parser *parser)
{
    struct evc_token token = {evc_kind_of(parser->part, parser->at), parser->part, parser->at};

    /* A description may give these names to fields. */
    if (token.kind >= EVC_TOKEN_CONFIG3 &&
        find_field(parser->request.tables, token.start, token.end))
        return parse_field(parser);
    switch (token.kind) {
    case EVC_TOKEN_NONE:
        return refuse_character(parser, "a mask or a modifier");
    case EVC_TOKEN_HEX:
        return parse_raw_mask(parser, &token);
    case EVC_TOKEN_LETTERS:
        if (*token.end != '=')
            return parse_letters(parser);
        if (token.end == token.start + 1)
            return parse_standard(parser, evc_modifier_of_letter(*token.start));
        return parse_field(parser);
    case EVC_TOKEN_PERF_LETTER:
        return *token.end == '=' ? parse_field(parser) : parse_letters(parser);
    case EVC_TOKEN_USER:
    case EVC_TOKEN_KERNEL:
    case EVC_TOKEN_HYPERVISOR:
    case EVC_TOKEN_PERIOD:
    case EVC_TOKEN_INTERRUPT:
    case EVC_TOKEN_PRECISE:
        return parse_standard(parser, (enum evc_modifier)(1 << (token.kind - EVC_TOKEN_USER)));
    case EVC_TOKEN_HOST:
        return parse_standard(parser, EVC_HOST);
    case EVC_TOKEN_GUEST:
        return parse_standard(parser, EVC_GUEST);
    case EVC_TOKEN_COUNTER:
        return parse_counter(parser);
    case EVC_TOKEN_CONFIG:
    case EVC_TOKEN_CONFIG1:
    case EVC_TOKEN_CONFIG2:
    case EVC_TOKEN_CONFIG3:
        return parse_word(parser, (enum evc_word)(token.kind - EVC_TOKEN_CONFIG));
    default:
        return parse_field(parser);
    }
}

static void take_word(struct parser *parser)
{
    parser->part = parser->at;
    parser->at = evc_skip_word(parser->part);
}

static int parse_part(struct parser *parser)
{
    const struct evc_tables *tables = parser->request.tables;
    uint32_t event = evc_state(parser->request.event)->row;

    take_word(parser);
    if (*parser->at != '=' && event != EVC_NO_ROW && evc_table_rows(tables)[event].group) {
        uint32_t mask = evc_find_mask(tables, event, parser->part, &parser->at);

        if (mask != EVC_NO_ROW)
            return evc_add_mask(&parser->request, mask);
    }
    return parse_modifier(parser);
}

static int parse_parts(struct parser *parser)
{
    int status = EVC_OK;

    while (status == EVC_OK && evc_is_separator(*parser->at)) {
        parser->at++;
        status = parse_part(parser);
    }
    return status;
}

static int parse_string(struct parser *parser);

static int parse_alias(struct parser *parser, const struct evc_alias *alias)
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

static int parse_raw_code(struct parser *parser)
{
    struct evc_token token;
    uint64_t config;

    evc_lex(parser->part, &token);
    if (token.kind == EVC_TOKEN_NONE)
        return refuse_character(parser, "an event");
    if (token.kind != EVC_TOKEN_HEX && token.kind != EVC_TOKEN_RAW_CODE)
        return evc_refuse_event_name(&parser->request, parser->part);

    parser->perf_spelling |= !parser->alias_depth && token.kind == EVC_TOKEN_RAW_CODE;

    int status = read_number(parser, &token, &config);
    return status < 0 ? status : evc_set_word(&parser->request, EVC_CONFIG, config);
}

/* Its first word is from `part` to `at`. */
static int parse_event(struct parser *parser)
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

static int parse_term(struct parser *parser)
{
    const struct evc_tables *tables = parser->request.tables;

    take_word(parser);
    if (*parser->at == '=' &&
        evc_same_name("name", parser->part, (size_t)(parser->at - parser->part))) {
        /* perf's label for its own output. */
        while (*parser->at && *parser->at != ',' && *parser->at != '/')
            parser->at++;
        return EVC_OK;
    }
    if (*parser->at == '=' || find_field(tables, parser->part, parser->at) ||
        evc_state(parser->request.event)->row != EVC_NO_ROW) {
        parser->at = parser->part;
        return parse_part(parser);
    }
    return parse_event(parser);
}

/* From the first `/` on. */
static EVC_COLD int parse_terms(struct parser *parser)
{
    int status;

    do {
        parser->at++;
        status = parse_term(parser);
    } while (status == EVC_OK && *parser->at == ',');
    if (status < 0)
        return status;
    if (*parser->at != '/')
        return refuse_character(parser, "',' or '/'");
    parser->at++;
    parser->perf_spelling |= !parser->alias_depth;
    if (*parser->at && !evc_is_separator(*parser->at))
        status = parse_part(parser);
    return status < 0 ? status : parse_parts(parser);
}

static int parse_string(struct parser *parser)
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
    int status = has_terms && evc_is_perf_pmu(tables, word, (size_t)(parser->at - word))
                     ? EVC_OK
                     : parse_event(parser);

    if (status == EVC_OK && *parser->at == '/')
        status = parse_terms(parser);
    else if (status == EVC_UNKNOWN && has_terms)
        return evc_refuse(parser->request.error, EVC_UNKNOWN,
                          "no event '%.*s', and perf calls %s '%s'",
                          evc_quoted_length(word, parser->at), word, evc_name_of(tables),
                          evc_text_of(tables, tables->perf_name));
    return status == EVC_OK && *parser->at ? refuse_character(parser, "':' or the end") : status;
}

int evc_encode(const struct evc_pmu *pmu, const char *text, struct evc_event *event,
               struct evc_error *error)
{
    struct parser parser;
    int status = evc_start_request(&parser.request, pmu, event, error);

    if (status < 0)
        return status;
    if (!text || !*text)
        return evc_refuse(error, EVC_INVALID, "the event string is empty");
    parser.at = text;
    parser.alias_depth = 0;
    parser.perf_spelling = false;
    parser.name = parser.name_end = text;

    /* Most strings are one whole name. */
    uint32_t entry = evc_look_up(parser.request.tables, text, evc_length(text));
    if (entry < parser.request.tables->rows.count) {
        parser.part = text;
        status = evc_add_name(&parser.request, entry);
    } else {
        status = parse_string(&parser);
    }
    if (status == EVC_OK)
        return evc_finish_request(&parser.request);
    if (error) {
        error->offset = (size_t)(parser.part - text);
        error->length = (size_t)(parser.at - parser.part);
    }
    return status;
}
