/* The parts of an event string that are no names: modifiers in each tool's notation, and numbers.
 */
#include "encode/strings.h"

int evc_refuse_character(struct evc_parser *parser, const char *expected)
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

int evc_read_number(const struct evc_parser *parser, const struct evc_token *token, uint64_t *value)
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

static EVC_OUT_OF_LINE int parse_any_value(struct evc_parser *parser, bool is_flag, uint64_t *value)
{
    const char *name_end = parser->at;
    struct evc_token token = {EVC_TOKEN_NONE, name_end, name_end};

    if (*name_end == '=')
        evc_lex(name_end + 1, &token);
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
    return evc_read_number(parser, &token, value);
}

/* Reads the `=value` that follows a name. A flag may go without, or have a letter for its value. */
static EVC_INLINE int parse_value(struct evc_parser *parser, bool is_flag, uint64_t *value)
{
    const char *at = parser->at;

    *value = 1;
    if (is_flag && *at != '=')
        return EVC_OK;
    if (*at != '=' || at[1] < '0' || at[1] > '9' || evc_word_code(at[2]))
        return parse_any_value(parser, is_flag, value);
    *value = (uint64_t)(at[1] - '0');
    parser->at += 2;
    return EVC_OK;
}

static EVC_INLINE int parse_standard(struct evc_parser *parser, enum evc_modifier modifier)
{
    uint64_t value;
    int status = parse_value(
        parser, modifier != EVC_PERIOD && (modifier != EVC_PRECISE || *parser->at != '='), &value);

    return status < 0 ? status : evc_set_modifier(&parser->request, modifier, value);
}

static EVC_COLD int refuse_perf_letter(const struct evc_parser *parser)
{
    return evc_refuse(parser->request.error, EVC_INVALID,
                      "'%.*s' is one of perf's own modifiers, which are not part of an encoding; "
                      "for a modifier of this PMU, give its full name or a value",
                      evc_quoted_length(parser->part, parser->at), parser->part);
}

static int parse_letters(struct evc_parser *parser)
{
    unsigned precise = 0;
    int status = EVC_OK;

    for (const char *letter = parser->part; letter < parser->at && status == EVC_OK; letter++) {
        unsigned side = *letter == 'H' ? EVC_HOST : *letter == 'G' ? EVC_GUEST : 0;

        if (side & parser->request.tables->supports)
            status = evc_set_modifier(&parser->request, (enum evc_modifier)side, 1);
        else if (*letter == 'P')
            parser->request.most_precise = true;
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

static int parse_counter(struct evc_parser *parser)
{
    const char *name = parser->at + (*parser->at == '=');

    parser->at = evc_skip_word(name);

    int counter = evc_counter_named(parser->request.tables, name, (size_t)(parser->at - name),
                                    parser->request.error);
    return counter < 0 ? counter : evc_pin(&parser->request, (unsigned)counter);
}

static int parse_word(struct evc_parser *parser, enum evc_word word)
{
    uint64_t value;
    int status = parse_value(parser, false, &value);

    if (status == EVC_OK && parser->replaces)
        status = evc_make_way(&parser->request, word, UINT64_MAX, value);
    return status < 0 ? status : evc_set_word(&parser->request, word, value);
}

static inline bool is_called(const char *known, const char *name, size_t length)
{
    return !((*known ^ *name) & ~0x20) &&
           (length == 1 ? !known[1] : evc_same_name(known, name, length));
}

const struct evc_field *evc_find_field(const struct evc_tables *tables, const char *name,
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
static inline bool is_perf_letter(const struct evc_parser *parser)
{
    return parser->at == parser->part + 1 && (*parser->part == 'e' || *parser->part == 'b') &&
           *parser->at != '=' && !parser->request.own_string &&
           (parser->perf_spelling ||
            evc_is_perf_event(parser->name, (size_t)(parser->name_end - parser->name)));
}

static EVC_COLD int replace_field(struct evc_parser *parser, const struct evc_field *field,
                                  uint64_t value)
{
    const struct evc_tables *tables = parser->request.tables;
    uint64_t bit = evc_bit(field->index);
    int status = EVC_OK;

    if (!(parser->replaced & bit))
        status = evc_make_way(&parser->request, (enum evc_word)field->word, field->mask,
                              evc_deposit(evc_runs_of(tables, field), value));
    parser->replaced |= bit;
    return status < 0 ? status : evc_set_field(&parser->request, field, value);
}

static const struct evc_field *raw_mask_field(const struct evc_tables *tables)
{
    for (uint32_t i = 0; i < tables->fields.count; i++)
        if (evc_table_fields(tables)[i].flags & EVC_FIELD_RAW_MASK)
            return &evc_table_fields(tables)[i];
    return NULL;
}

/* Metric files write a short name and its value as one word, `c2` or `u0x80`, to change an event.
 */
static EVC_COLD int parse_joined(struct evc_parser *parser)
{
    const struct evc_tables *tables = parser->request.tables;
    const char *digits = parser->part + 1;
    const struct evc_field *field = NULL;
    struct evc_token token;
    uint64_t value;

    digits += digits<parser->at && * digits> '9';
    evc_lex(digits < parser->at ? digits : parser->at, &token);
    if (token.kind == EVC_TOKEN_HEX && digits == parser->part + 1 && *parser->part == 'u')
        field = raw_mask_field(tables);
    else if (token.kind == EVC_TOKEN_HEX || token.kind == EVC_TOKEN_DECIMAL)
        field = evc_find_field(tables, parser->part, digits);

    /* A capital would make it a mask of some other processor, such as C1. */
    if (!field || *parser->part < 'a' || *parser->at == '=')
        return evc_refuse_part(&parser->request, parser->part, *parser->at == '=');

    int status = evc_read_number(parser, &token, &value);
    return status < 0 ? status : replace_field(parser, field, value);
}

/* In capitals and with no value, ANY or EDGE is more likely a mask that this event lacks. */
static bool looks_like_mask(const struct evc_parser *parser, const struct evc_field *field)
{
    const char *name = evc_text_of(parser->request.tables, field->name);
    size_t length = (size_t)(parser->at - parser->part);

    return length > 1 && *parser->part < 'a' && *name >= 'a' && *parser->at != '=' &&
           !parser->request.own_string && evc_state(parser->request.event)->row != EVC_NO_ROW &&
           evc_same_name(name, parser->part, length);
}

static EVC_INLINE int parse_field_value(struct evc_parser *parser, const struct evc_field *field)
{
    uint64_t value;
    int status = parse_value(parser, field->width == 1, &value);

    if (status < 0)
        return status;
    return parser->replaces ? replace_field(parser, field, value)
                            : evc_set_field(&parser->request, field, value);
}

static int parse_field(struct evc_parser *parser)
{
    const struct evc_tables *tables = parser->request.tables;
    const struct evc_field *field = evc_find_field(tables, parser->part, parser->at);

    if (is_perf_letter(parser))
        return refuse_perf_letter(parser);
    if (!field)
        return parse_joined(parser);
    if (looks_like_mask(parser, field))
        return evc_refuse(
            parser->request.error, EVC_INVALID,
            "'%.*s' could be a mask, which this event lacks, or the modifier; for that, write %s=1",
            evc_quoted_length(parser->part, parser->at), parser->part,
            evc_text_of(tables, field->name));
    return parse_field_value(parser, field);
}

static int parse_raw_mask(struct evc_parser *parser, const struct evc_token *token)
{
    uint64_t value;
    int status = evc_read_number(parser, token, &value);

    return status < 0 ? status : evc_add_raw_mask(&parser->request, value);
}

static EVC_OUT_OF_LINE int parse_keyword(struct evc_parser *parser, enum evc_modifier modifier)
{
    return parse_standard(parser, modifier);
}

static EVC_OUT_OF_LINE int parse_any_modifier(struct evc_parser *parser)
{
    struct evc_token token;

    evc_lex(parser->part, &token);
    parser->at = token.end;

    /* A description may give these names to fields. */
    if (token.kind >= EVC_TOKEN_CONFIG3 &&
        evc_find_field(parser->request.tables, token.start, token.end))
        return parse_field(parser);
    switch (token.kind) {
    case EVC_TOKEN_NONE:
        return evc_refuse_character(parser, "a mask or a modifier");
    case EVC_TOKEN_HEX:
        return parse_raw_mask(parser, &token);
    case EVC_TOKEN_LETTERS:
        if (*token.end != '=')
            return parse_letters(parser);
        if (token.end == token.start + 1)
            return parse_keyword(parser, evc_modifier_of_letter(*token.start));
        return parse_field(parser);
    case EVC_TOKEN_PERF_LETTER:
        return *token.end == '=' ? parse_field(parser) : parse_letters(parser);
    case EVC_TOKEN_USER:
    case EVC_TOKEN_KERNEL:
    case EVC_TOKEN_HYPERVISOR:
    case EVC_TOKEN_PERIOD:
    case EVC_TOKEN_INTERRUPT:
    case EVC_TOKEN_PRECISE:
        return parse_keyword(parser, (enum evc_modifier)(1 << (token.kind - EVC_TOKEN_USER)));
    case EVC_TOKEN_SUPERVISOR:
        return parse_keyword(parser, EVC_KERNEL);
    case EVC_TOKEN_HOST:
        return parse_keyword(parser, EVC_HOST);
    case EVC_TOKEN_GUEST:
        return parse_keyword(parser, EVC_GUEST);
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

/* Most are one small letter, whose meaning takes no search. */
int evc_parse_modifier(struct evc_parser *parser)
{
    const struct evc_tables *tables = parser->request.tables;
    char letter = *parser->part;

    if (letter < 'a' || letter > 'z' || evc_word_code(parser->part[1]))
        return parse_any_modifier(parser);
    parser->at = parser->part + 1;
    if (letter == 'u' || letter == 'k' || letter == 'h' || letter == 'p')
        return parse_standard(parser, evc_modifier_of_letter(letter));

    unsigned field = tables->letter_fields[letter - 'a'];
    return field && !is_perf_letter(parser)
               ? parse_field_value(parser, &evc_table_fields(tables)[field - 1])
               : parse_field(parser);
}
