/* What the parts of the parser share. */
#ifndef EVC_EXPR_PARSER_H
#define EVC_EXPR_PARSER_H

#include "expr/lexer.h"
#include "expr/parse.h"

struct parser {
    struct scope *scope;
    struct arena *arena;
    const struct node *text;
    struct token token;
    bool failed;
    size_t tokens;
    size_t bulk; /* Terms that the arrays which it names count for */
};

/* tokens.c */

void skip_token(struct parser *parser);
bool accept_token(struct parser *parser, enum token_kind kind);
void expect_token(struct parser *parser, enum token_kind kind, const char *what);
const char *take_name(struct parser *parser, const char *what);
struct span span_within(const struct parser *parser, const char *start, const char *end);

/* After a fault the parser sees only the end of the text, and builds on with a stand-in value. */
const struct expr *give_up(struct parser *parser);

/* Reports the token as out of place, and gives up. */
const struct expr *expected(struct parser *parser, const char *what);

/* parse.c */

/* A whole expression inside another. */
const struct expr *parse_inner(struct parser *parser);

/* places.c */

void parse_place_here(struct parser *parser, struct place *place);
const struct expr *parse_cell(struct parser *parser);

#endif
