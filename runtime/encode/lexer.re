/* What the words of an event string stand for. re2c turns this file into C. */
#include "encode/strings.h"

/*!re2c
    re2c:define:YYCTYPE = "unsigned char";
    re2c:define:YYCURSOR = cursor;
    re2c:yyfill:enable = 0;
    re2c:sentinel = 0;

    hex = [0-9A-Fa-f]+;
*/

/* A word is of a kind only if the whole of it matches, so one that merely starts alike is a word. */
static enum evc_token_kind classify(const unsigned char *cursor, const unsigned char *end)
{
    const unsigned char *marker;
    enum evc_token_kind kind;

#define TOKEN(name) kind = EVC_TOKEN_##name; goto matched
    /*!local:re2c
        re2c:define:YYMARKER = marker;
        re2c:flags:nested-ifs = 1;

        "0" | [1-9][0-9]*          { TOKEN(DECIMAL); }
        "0" [0-9]+                 { TOKEN(LEADING_ZERO); }
        '0x' hex                   { TOKEN(HEX); }
        '0b' [01]+                 { TOKEN(BINARY); }
        "r" "0x"? hex              { TOKEN(RAW_CODE); }
        'y' | 't'                  { TOKEN(YES); }
        'n' | 'f'                  { TOKEN(NO); }
        'sup'                      { TOKEN(SUPERVISOR); }
        [ukhpP]* [GISDWR] [ukhpP]* { TOKEN(PERF_LETTER); }
        [ukhpUKHP]+                { TOKEN(LETTERS); }
        *                          { TOKEN(WORD); }
    */
#undef TOKEN
matched:
    return cursor == end ? kind : EVC_TOKEN_WORD;
}

static EVC_OUT_OF_LINE enum evc_token_kind find_keyword(const char *text, size_t length)
{
    for (int kind = EVC_TOKEN_USER; kind <= EVC_TOKEN_GUEST; kind++) {
        const char *keyword = "counter";

        if (kind < EVC_TOKEN_COUNTER)
            keyword = evc_modifier_name((enum evc_modifier)(1 << (kind - EVC_TOKEN_USER)));
        else if (kind >= EVC_TOKEN_HOST)
            keyword = evc_modifier_name(kind == EVC_TOKEN_HOST ? EVC_HOST : EVC_GUEST);
        else if (kind > EVC_TOKEN_COUNTER)
            keyword = evc_word_name((enum evc_word)(kind - EVC_TOKEN_CONFIG));
        if (evc_same_name(keyword, text, length))
            return (enum evc_token_kind)kind;
    }
    return EVC_TOKEN_WORD;
}

enum evc_token_kind evc_kind_of(const char *start, const char *end)
{
    enum evc_token_kind kind = classify((const unsigned char *)start, (const unsigned char *)end);

    if (kind == EVC_TOKEN_WORD && end - start >= (int)sizeof "user" - 1)
        return find_keyword(start, (size_t)(end - start));
    return start == end ? EVC_TOKEN_NONE : kind;
}

bool evc_token_value(const struct evc_token *token, uint64_t *value)
{
    const char *start = token->start;

    switch (token->kind) {
    case EVC_TOKEN_DECIMAL:
        *value = (uint64_t)(*start - '0');
        return token->end == start + 1 || evc_read_digits(start, token->end, 10, value);
    case EVC_TOKEN_HEX:
        return evc_read_digits(start + 2, token->end, 16, value);
    case EVC_TOKEN_BINARY:
        return evc_read_digits(start + 2, token->end, 2, value);
    case EVC_TOKEN_RAW_CODE:
        return evc_read_digits(start + (start[2] == 'x' ? 3 : 1), token->end, 16, value);
    default:
        return false;
    }
}

enum evc_meaning evc_classify_word(const char *word, unsigned *modifiers)
{
    struct evc_token token;

    evc_lex(word, &token);
    *modifiers = 0;
    if (*token.end)
        return EVC_MEANS_NOTHING;
    if (token.kind == EVC_TOKEN_HEX || token.kind == EVC_TOKEN_RAW_CODE)
        return token.kind == EVC_TOKEN_HEX ? EVC_MEANS_NUMBER : EVC_MEANS_RAW_CODE;
    for (; token.kind == EVC_TOKEN_LETTERS && *word; word++)
        *modifiers |= evc_modifier_of_letter(*word);
    if (token.kind >= EVC_TOKEN_USER && token.kind <= EVC_TOKEN_PRECISE)
        *modifiers = 1U << (token.kind - EVC_TOKEN_USER);
    if (*modifiers)
        return EVC_MEANS_MODIFIERS;
    return token.kind >= EVC_TOKEN_COUNTER && token.kind <= EVC_TOKEN_CONFIG2 ? EVC_MEANS_KEYWORD
                                                                              : EVC_MEANS_NOTHING;
}
