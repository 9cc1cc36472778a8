/* The parser's way through the tokens of an expression. */
#include "expr/parser.h"

void skip_token(struct parser *parser)
{
    parser->token = next_token(parser->token.end);
    parser->tokens++;
}

struct span span_within(const struct parser *parser, const char *start, const char *end)
{
    return node_span_within(parser->text, (size_t)(start - parser->text->text),
                            (size_t)(end - start));
}

const struct expr *give_up(struct parser *parser)
{
    const char *end = parser->text->text + parser->text->count;

    parser->failed = true;
    parser->token = (struct token){.kind = TOKEN_END, .start = end, .end = end};
    return expr_number(parser->arena, 0);
}

const struct expr *expected(struct parser *parser, const char *what)
{
    struct token token = parser->token;
    struct diag *diag = parser->scope->diag;
    int length = (int)(token.end - token.start);

    if (parser->failed)
        return give_up(parser);

    struct span span = span_within(parser, token.start, token.end);
    if (token.kind == TOKEN_BAD)
        report(diag, CHECK_EXPRESSION, span, "'%.*s' has no meaning here; %s", length, token.start,
               token.advice);
    else if (token.kind != TOKEN_END)
        report(diag, CHECK_EXPRESSION, span, "expected %s, not '%.*s'", what, length, token.start);
    else
        report(diag, CHECK_EXPRESSION, span, "expected %s, but the expression ends%s", what,
               parser->text->in_flow && parser->text->plain
                   ? "; inside { }, put text that holds ',' in quotes"
                   : "");
    return give_up(parser);
}

bool accept_token(struct parser *parser, enum token_kind kind)
{
    bool found = parser->token.kind == kind;

    if (found)
        skip_token(parser);
    return found;
}

void expect_token(struct parser *parser, enum token_kind kind, const char *what)
{
    if (!accept_token(parser, kind))
        expected(parser, what);
}

const char *take_name(struct parser *parser, const char *what)
{
    struct token token = parser->token;

    /* A field of a register may be called `in` or `else`. */
    if (token.kind != TOKEN_NAME &&
        !(token.start < token.end && *token.start >= 'a' && *token.start <= 'z')) {
        expected(parser, what);
        return "";
    }
    skip_token(parser);
    return arena_strndup(parser->arena, token.start, (size_t)(token.end - token.start));
}
