/* The tokens of a list, of terms, and of sysfs files. re2c turns this file into C. */
#include "perf/syntax.h"

/*!re2c
    re2c:define:YYCTYPE = "unsigned char";
    re2c:define:YYCURSOR = cursor;
    re2c:define:YYMARKER = marker;
    re2c:yyfill:enable = 0;
    re2c:sentinel = 0;

    space = ([ \t\r\n] | "\\" "\r"? "\n" | "\xef\xbb\xbf")+;
    letters = [ukhpPGHISDWebRX]+;
    word = ([^\x00 \t\r\n,{}/@\\\xef] | "\\" [^\x00\r\n])+;
    quoted = "'" [^\x00']* "'";
    decimal = [0-9]+;
    hex = [0-9A-Fa-f]+;
*/

#define START(text) const unsigned char *cursor = (const unsigned char *)(text), *marker
#define HERE ((const char *)cursor)

enum evc_piece evc_next_piece(const char **text)
{
    START(*text);

#define PIECE(name) *text = HERE; return EVC_PIECE_##name
    /*!local:re2c
        "\x00"                             { return EVC_PIECE_END; }
        space                              { PIECE(SPACE); }
        ","                                { PIECE(COMMA); }
        "{"                                { PIECE(OPEN); }
        "}"                                { PIECE(CLOSE); }
        letters                            { PIECE(LETTERS); }
        word                               { PIECE(WORD); }
        "mem:" ("0x" hex | decimal) "/" decimal { PIECE(WORD); }
        "/" ([^\x00/'{}] | quoted)* "/"    { PIECE(TERMS); }
        "@" ([^\x00@/'{}] | quoted)* "@"   { PIECE(TERMS); }
        [/@]                               { PIECE(UNCLOSED); }
        *                                  { PIECE(WORD); }
    */
#undef PIECE
}

bool evc_next_term(const char **text, struct evc_perf_term *term)
{
    START(*text);

    /*!local:re2c
        name = [^\x00,/=']+;

        name ("=" ([^\x00,/']* | quoted))? { goto matched; }
        *                                  { return false; }
    */
matched:
    if (!strchr(",/", *HERE))
        return false;
    term->whole = (struct evc_span){*text, (size_t)(HERE - *text)};
    term->name = (struct evc_span){*text, strcspn(*text, ",/='")};
    term->value = (struct evc_span){NULL, 0};
    if (term->name.length < term->whole.length) {
        const char *value = *text + term->name.length + 1;
        size_t quotes = cursor[-1] == '\'';

        term->value = (struct evc_span){value + quotes, (size_t)(HERE - value) - 2 * quotes};
    }
    *text = HERE + (*HERE == ',');
    return true;
}

bool evc_next_range(const char **text, unsigned *first, unsigned *last)
{
    const char *middle = *text + strspn(*text, "0123456789");
    uint64_t low;
    uint64_t high;
    START(*text);

    /*!local:re2c
        [0-9]{1,5} ("-" [0-9]{1,5})? { goto matched; }
        *                            { return false; }
    */
matched:
    if (HERE < middle || (*HERE && *HERE != ',') || !evc_read_digits(*text, middle, 10, &low) ||
        !evc_read_digits(HERE == middle ? *text : middle + 1, HERE, 10, &high) || high < low)
        return false;
    *first = (unsigned)low;
    *last = (unsigned)high;
    *text = HERE + (*HERE && HERE[1]);
    return true;
}

bool evc_span_number(struct evc_span span, uint64_t *value)
{
    bool is_hex = span.length > 2 && span.start[0] == '0' && (span.start[1] | 0x20) == 'x';

    return evc_read_digits(span.start + (is_hex ? 2 : 0), span.start + span.length,
                           is_hex ? 16 : 10, value);
}

enum evc_raw_code evc_read_raw_code(struct evc_span span, uint64_t *value)
{
    const char *digits = span.start + 1;
    START(span.start);

    /*!local:re2c
        "r" hex   { goto matched; }
        "r0x" hex { digits += 2; goto matched; }
        *         { return EVC_NO_RAW_CODE; }
    */
matched:
    if (HERE != span.start + span.length)
        return EVC_NO_RAW_CODE;
    return evc_read_digits(digits, HERE, 16, value) ? EVC_RAW_CODE : EVC_RAW_CODE_TOO_LONG;
}

bool evc_are_letters(struct evc_span span)
{
    const unsigned char *cursor = (const unsigned char *)span.start;

    /*!local:re2c
        letters { return HERE == span.start + span.length; }
        *       { return false; }
    */
}
