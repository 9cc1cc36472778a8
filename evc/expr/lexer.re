/* The tokens of an expression. re2c turns this file into C. */
#include "expr/lexer.h"

#define PLAIN(kind) return (struct token){TOKEN_##kind, OP_NUMBER, NULL, text, (const char *)cursor}
#define OPERATOR(op) return (struct token){TOKEN_OPERATOR, OP_##op, NULL, text, (const char *)cursor}
#define BAD(advice) return (struct token){TOKEN_BAD, OP_NUMBER, advice, text, (const char *)cursor}

struct token next_token(const char *text)
{
    const unsigned char *cursor = (const unsigned char *)text;

    /*!re2c
        re2c:define:YYCTYPE = "unsigned char";
        re2c:define:YYCURSOR = cursor;
        re2c:yyfill:enable = 0;
        re2c:sentinel = 0;

        "\x00"      { cursor--; PLAIN(END); }
        [ \t\r\n]+  { return next_token((const char *)cursor); }

        "if"        { OPERATOR(IF); }
        "else"      { PLAIN(ELSE); }
        "or"        { OPERATOR(OR); }
        "and"       { OPERATOR(AND); }
        "not"       { OPERATOR(NOT); }
        "in"        { OPERATOR(IN); }
        "=="        { OPERATOR(EQUAL); }
        "!="        { OPERATOR(UNEQUAL); }
        "<"         { OPERATOR(LESS); }
        "<="        { OPERATOR(AT_MOST); }
        ">"         { OPERATOR(GREATER); }
        ">="        { OPERATOR(AT_LEAST); }
        "|"         { OPERATOR(BIT_OR); }
        "^"         { OPERATOR(BIT_XOR); }
        "&"         { OPERATOR(BIT_AND); }
        "<<"        { OPERATOR(SHIFT_LEFT); }
        ">>"        { OPERATOR(SHIFT_RIGHT); }
        "+"         { OPERATOR(ADD); }
        "-"         { OPERATOR(SUBTRACT); }
        "*"         { OPERATOR(MULTIPLY); }
        "~"         { OPERATOR(INVERT); }

        "("         { PLAIN(OPEN); }
        ")"         { PLAIN(CLOSE); }
        "["         { PLAIN(OPEN_LIST); }
        "]"         { PLAIN(CLOSE_LIST); }
        ","         { PLAIN(COMMA); }
        "."         { PLAIN(DOT); }
        ".."        { PLAIN(RANGE); }

        [0-9][A-Za-z0-9_]*     { PLAIN(NUMBER); }
        [A-Za-z_][A-Za-z0-9_]* { PLAIN(NAME); }

        "&&"        { BAD("write 'and'"); }
        "||"        { BAD("write 'or'"); }
        "!"         { BAD("write 'not'"); }
        "="         { BAD("write '==' to compare"); }
        "?" | ":"   { BAD("write 'a if c else b'"); }
        "/" | "%"   { BAD("there is no division, so use '>>' or '&'"); }
        "#"         { BAD("YAML takes no comment inside text that is quoted or folded"); }
        [\x80-\xff]+ { BAD("expressions are written in ASCII"); }
        *           { BAD("it is no operator, name or number"); }
    */
}
