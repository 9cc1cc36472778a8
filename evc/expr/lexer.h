#ifndef EVC_EXPR_LEXER_H
#define EVC_EXPR_LEXER_H

#include "model/expr.h"

enum token_kind {
    TOKEN_END,
    TOKEN_BAD,
    TOKEN_NUMBER,
    TOKEN_NAME,
    TOKEN_OPERATOR, /* `if`, `not` and `in` too */
    TOKEN_ELSE,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_OPEN_LIST,
    TOKEN_CLOSE_LIST,
    TOKEN_COMMA,
    TOKEN_DOT,
    TOKEN_RANGE
};

struct token {
    enum token_kind kind;
    enum op op;
    const char *advice; /* For a bad token: what to write in its place */
    const char *start;
    const char *end;
};

/* Reads the token that follows any white space at `text`. */
struct token next_token(const char *text);

#endif
