#ifndef EVC_FORMULA_LEXER_H
#define EVC_FORMULA_LEXER_H

#include "model/metric.h"

enum piece_kind {
    PIECE_END,
    PIECE_BAD,
    PIECE_NUMBER,
    PIECE_NAME,
    PIECE_QUOTED,
    PIECE_OPERATOR, /* `if` and `not` too */
    PIECE_ELSE,
    PIECE_OPEN,
    PIECE_CLOSE,
    PIECE_COMMA
};

/* A token of a formula. */
struct piece {
    enum piece_kind kind;
    enum evc_term_kind term; /* That an operator makes */
    const char *advice;      /* For a bad one: what to write in its place */
    const char *start;
    const char *end;
};

/* Reads the piece that follows any white space at `text`. */
struct piece next_piece(const char *text);

#endif
