/* The tokens of a formula. re2c turns this file into C. */
#include "formula/lexer.h"

#define PIECE(kind, term, advice) return (struct piece){kind, term, advice, text, (const char *)cursor}
#define PLAIN(kind) PIECE(PIECE_##kind, EVC_TERM_NUMBER, NULL)
#define OPERATOR(term) PIECE(PIECE_OPERATOR, EVC_TERM_##term, NULL)
#define BAD(advice) PIECE(PIECE_BAD, EVC_TERM_NUMBER, advice)

struct piece next_piece(const char *text)
{
    const unsigned char *cursor = (const unsigned char *)text;
    const unsigned char *marker = cursor;

    /*!re2c
        re2c:define:YYCTYPE = "unsigned char";
        re2c:define:YYCURSOR = cursor;
        re2c:define:YYMARKER = marker;
        re2c:yyfill:enable = 0;
        re2c:sentinel = 0;

        decimal = ([0-9]+ ("." [0-9]*)? | "." [0-9]+) ([eE] [-+]? [0-9]+)?;

        "\x00"      { cursor--; PLAIN(END); }
        [ \t\r\n]+  { return next_piece((const char *)cursor); }

        "if"        { OPERATOR(IF); }
        "else"      { PLAIN(ELSE); }
        "or"        { OPERATOR(OR); }
        "and"       { OPERATOR(AND); }
        "not"       { OPERATOR(NOT); }
        "=="        { OPERATOR(EQUAL); }
        "!="        { OPERATOR(UNEQUAL); }
        "<"         { OPERATOR(LESS); }
        "<="        { OPERATOR(AT_MOST); }
        ">"         { OPERATOR(GREATER); }
        ">="        { OPERATOR(AT_LEAST); }
        "+"         { OPERATOR(ADD); }
        "-"         { OPERATOR(SUBTRACT); }
        "*"         { OPERATOR(MULTIPLY); }
        "/"         { OPERATOR(DIVIDE); }

        "("         { PLAIN(OPEN); }
        ")"         { PLAIN(CLOSE); }
        ","         { PLAIN(COMMA); }

        "0" [0-9]+ | '0x' [0-9a-fA-F]+ {
            BAD("numbers are decimal, with no leading zero, and a raw code goes in backticks");
        }
        decimal                     { PLAIN(NUMBER); }
        [A-Za-z0-9_][A-Za-z0-9_.]*  { PLAIN(NAME); }
        "`" [^`\x00]+ "`"           { PLAIN(QUOTED); }

        "`"         { BAD("backticks come in pairs, around an event string"); }
        "&&" | "&"  { BAD("write 'and'"); }
        "||" | "|"  { BAD("write 'or'"); }
        "!"         { BAD("write 'not'"); }
        "?"         { BAD("write 'a if c else b'"); }
        "="         { BAD("write '==' to compare"); }
        [:@\\]      { BAD("put an event string in backticks, as in `cycles:k`"); }
        "**" | "^" | "%" | "//" { BAD("the operators on numbers are + - * and /"); }
        "#"         { BAD("constants have no '#', and YAML takes no comment in quoted or folded text"); }
        [\x80-\xff]+ { BAD("formulas are written in ASCII"); }
        *           { BAD("it is no operator, name or number"); }
    */
}
