/* A recursive-descent parser for Python's ranking of operators. */
#include <string.h>
#include <strings.h>

#include "expr/parser.h"
#include "io/input_limits.h"
#include "load/read.h"

static bool at_operator(const struct parser *parser, enum op first, enum op last)
{
    return parser->token.kind == TOKEN_OPERATOR && parser->token.op >= first &&
           parser->token.op <= last;
}

static bool accept_operator(struct parser *parser, enum op op)
{
    return at_operator(parser, op, op) && accept_token(parser, TOKEN_OPERATOR);
}

static const struct expr *within_limits(struct parser *parser, const struct expr *expr)
{
    if (expr->depth <= LIMIT_EXPR_DEPTH && expr->size <= LIMIT_EXPR_NODES &&
        parser->scope->nesting <= LIMIT_EXPR_DEPTH)
        return expr;
    if (!parser->failed && expr->size > LIMIT_EXPR_NODES)
        report(parser->scope->diag, CHECK_LIMIT, parser->text->span,
               "the expression has more than %d terms, with its `let` names expanded",
               LIMIT_EXPR_NODES);
    else if (!parser->failed)
        report(parser->scope->diag, CHECK_LIMIT, parser->text->span,
               "the expression nests more than %d deep, with its `let` names expanded",
               LIMIT_EXPR_DEPTH);
    return give_up(parser);
}

typedef const struct expr *parse_function(struct parser *parser);

/* Every recursion of the grammar passes through here, so that the stack stays bounded. */
static const struct expr *nested(struct parser *parser, parse_function *parse)
{
    bool too_deep = ++parser->scope->nesting > LIMIT_EXPR_DEPTH;
    const struct expr *expr =
        within_limits(parser, too_deep ? expr_number(parser->arena, 0) : parse(parser));

    parser->scope->nesting--;
    return expr;
}

static const struct expr *parse_name(struct parser *parser)
{
    struct scope *scope = parser->scope;
    struct token token = parser->token;
    enum token_kind next = next_token(token.end).kind;

    if (next == TOKEN_DOT || next == TOKEN_OPEN_LIST)
        return parse_cell(parser);

    const char *name = take_name(parser, "a name");
    const struct symbol *symbol = map_find_text(&scope->symbols, name);
    if (!symbol && (strcasecmp(name, "true") == 0 || strcasecmp(name, "false") == 0))
        return expr_number(parser->arena, strcasecmp(name, "true") == 0);
    if (!symbol && scope->symbols_missing)
        return give_up(parser);
    if (!symbol) {
        report(scope->diag, CHECK_UNKNOWN_NAME, span_within(parser, token.start, token.end),
               "'%.200s' is no field, bank, modifier or `let` name%s", name,
               next == TOKEN_OPEN ? ", and expressions have no functions"
                                  : what_would_fit(scope->diag, name, scope->symbol_names.items,
                                                   scope->symbol_names.count));
        return give_up(parser);
    }

    const struct expr *value =
        symbol->let ? parse_let(scope, symbol->let, parser->text->span) : symbol->value;
    return value ? value : give_up(parser);
}

static const struct expr *parse_number(struct parser *parser)
{
    struct token token = parser->token;
    const char *text = arena_strndup(parser->arena, token.start, (size_t)(token.end - token.start));
    struct expr number = {.op = OP_NUMBER, .hex = text[0] == '0' && text[1]};
    const char *problem = number_problem(text, &number.number);

    if (problem) {
        report(parser->scope->diag, CHECK_BAD_VALUE, span_within(parser, token.start, token.end),
               "'%.80s' %s", text, problem);
        return give_up(parser);
    }
    skip_token(parser);
    return expr_make(parser->arena, number);
}

static const struct expr *parse_unary(struct parser *parser)
{
    if (accept_operator(parser, OP_INVERT))
        return expr_unary(parser->arena, OP_INVERT, nested(parser, parse_unary));
    if (parser->token.kind == TOKEN_NUMBER)
        return parse_number(parser);
    if (parser->token.kind == TOKEN_NAME)
        return parse_name(parser);
    if (at_operator(parser, OP_SUBTRACT, OP_SUBTRACT))
        parser->token =
            (struct token){TOKEN_BAD, OP_NUMBER, "numbers have no sign, so write '0 - x'",
                           parser->token.start, parser->token.end};
    if (!accept_token(parser, TOKEN_OPEN))
        return expected(parser, "a number, a name or '('");

    const struct expr *inner = parse_inner(parser);
    expect_token(parser, TOKEN_CLOSE, "')'");
    return inner;
}

static const struct expr *parse_chain(struct parser *parser, enum op first, enum op last,
                                      parse_function *parse_operand)
{
    const struct expr *left = parse_operand(parser);

    while (at_operator(parser, first, last)) {
        enum op op = parser->token.op;

        skip_token(parser);

        struct token first = parser->token;
        const struct expr *right = parse_operand(parser);
        if ((op == OP_OR || op == OP_AND) && right->op == OP_NUMBER && right->number > 1 &&
            !parser->failed)
            report(
                parser->scope->diag, CHECK_IDLE_NUMBER, span_within(parser, first.start, first.end),
                "this number is always true, and '%s' yields 0 or 1; write %s",
                op == OP_OR ? "or" : "and",
                op == OP_OR ? "'x in [a, b]', 'a if c else b' or '|'" : "'a if c else b' or '&'");
        left = within_limits(parser, expr_binary(parser->arena, op, left, right));
    }
    return left;
}

static const struct expr *parse_product(struct parser *parser)
{
    return parse_chain(parser, OP_MULTIPLY, OP_MULTIPLY, parse_unary);
}

static const struct expr *parse_sum(struct parser *parser)
{
    return parse_chain(parser, OP_ADD, OP_SUBTRACT, parse_product);
}

static const struct expr *parse_shift(struct parser *parser)
{
    return parse_chain(parser, OP_SHIFT_LEFT, OP_SHIFT_RIGHT, parse_sum);
}

static const struct expr *parse_bit_and(struct parser *parser)
{
    return parse_chain(parser, OP_BIT_AND, OP_BIT_AND, parse_shift);
}

static const struct expr *parse_bit_xor(struct parser *parser)
{
    return parse_chain(parser, OP_BIT_XOR, OP_BIT_XOR, parse_bit_and);
}

static const struct expr *parse_bit_or(struct parser *parser)
{
    return parse_chain(parser, OP_BIT_OR, OP_BIT_OR, parse_bit_xor);
}

static const struct expr *parse_membership(struct parser *parser, const struct expr *value)
{
    VEC(const struct expr *) operands = {0};
    struct map numbers = {0};

    PUSH(parser->arena, operands, value);
    expect_token(parser, TOKEN_OPEN_LIST, "a list in [ ]");
    do {
        const char *start = parser->token.start;
        const struct expr *low = nested(parser, parse_bit_or);
        const struct expr *high =
            accept_token(parser, TOKEN_RANGE) ? nested(parser, parse_bit_or) : low;

        if (!parser->failed && !(low->reads | high->reads) &&
            expr_eval(low, NULL) > expr_eval(high, NULL)) {
            report(parser->scope->diag, CHECK_BAD_VALUE, span_within(parser, start, start + 1),
                   "this range is empty; write low..high");
            give_up(parser);
        }
        PUSH(parser->arena, operands, low);
        PUSH(parser->arena, operands, high);
        if (!parser->failed && low->op == OP_NUMBER && low == high &&
            map_add(parser->arena, &numbers, &low->number, sizeof low->number, low))
            report(parser->scope->diag, CHECK_IDLE_NUMBER,
                   span_within(parser, start, next_token(start).end),
                   "the list has this number already; correct it, or remove it");
        if (operands.count > LIMIT_EXPR_NODES)
            within_limits(parser, &(struct expr){.size = operands.count});
    } while (accept_token(parser, TOKEN_COMMA) && parser->token.kind != TOKEN_CLOSE_LIST);
    expect_token(parser, TOKEN_CLOSE_LIST, "',' or ']'");
    return expr_make(parser->arena,
                     (struct expr){.op = OP_IN, .operands = {operands.items, operands.count}});
}

/* `a < b < c` means `a < b and b < c`. */
static const struct expr *parse_comparison(struct parser *parser)
{
    const struct expr *left = parse_bit_or(parser);
    const struct expr *chain = NULL;

    while (at_operator(parser, OP_EQUAL, OP_AT_LEAST)) {
        enum op op = parser->token.op;

        skip_token(parser);

        const struct expr *right = parse_bit_or(parser);
        chain = within_limits(
            parser, expr_both(parser->arena, chain, expr_binary(parser->arena, op, left, right)));
        left = right;
    }

    bool negated = accept_operator(parser, OP_NOT);
    if (!accept_operator(parser, OP_IN))
        return negated ? expected(parser, "'in'") : chain ? chain : left;

    const struct expr *member = parse_membership(parser, left);
    return expr_both(parser->arena, chain,
                     negated ? expr_unary(parser->arena, OP_NOT, member) : member);
}

static const struct expr *parse_not(struct parser *parser)
{
    if (accept_operator(parser, OP_NOT))
        return expr_unary(parser->arena, OP_NOT, nested(parser, parse_not));
    return parse_comparison(parser);
}

static const struct expr *parse_and(struct parser *parser)
{
    return parse_chain(parser, OP_AND, OP_AND, parse_not);
}

static const struct expr *parse_or(struct parser *parser)
{
    return parse_chain(parser, OP_OR, OP_OR, parse_and);
}

static const struct expr *parse_choice(struct parser *parser)
{
    const struct expr *yes = parse_or(parser);

    if (!accept_operator(parser, OP_IF))
        return yes;

    const struct expr *condition = parse_or(parser);
    expect_token(parser, TOKEN_ELSE, "'else'");
    return expr_choice(parser->arena, condition, yes, parse_inner(parser));
}

const struct expr *parse_inner(struct parser *parser)
{
    return nested(parser, parse_choice);
}

static struct parser start_parser(struct scope *scope, const struct node *text)
{
    return (struct parser){scope, scope->arena, text, .token = next_token(text->text)};
}

/* A fault that was reported before counts again, so that the caller sees it. */
static bool finish(const struct parser *parser, size_t terms)
{
    struct scope *scope = parser->scope;
    bool had_room = *scope->terms <= LIMIT_TERMS;

    *scope->terms += parser->bulk + (parser->failed ? parser->tokens : terms);
    if (had_room && *scope->terms > LIMIT_TERMS)
        report(scope->diag, CHECK_LIMIT, parser->text->span,
               "the file's expressions have more than %d terms, with `let` names and variants "
               "expanded",
               LIMIT_TERMS);
    scope->diag->errors += parser->failed;
    return !parser->failed && *scope->terms <= LIMIT_TERMS;
}

const struct expr *parse_expr(struct scope *scope, const struct node *text)
{
    if (*scope->terms > LIMIT_TERMS || !read_text(scope->diag, text, "an expression"))
        return NULL;

    struct parser parser = start_parser(scope, text);
    const struct expr *expr = parse_inner(&parser);
    expect_token(&parser, TOKEN_END, "an operator");
    return finish(&parser, expr->size) ? expr : NULL;
}

bool parse_place(struct scope *scope, const struct node *text, struct place *place)
{
    struct parser parser = start_parser(scope, text);

    parse_place_here(&parser, place);
    expect_token(&parser, TOKEN_END, "nothing after REGISTER.FIELD");
    return finish(&parser, (place->reg_index ? place->reg_index->size : 0) +
                               (place->field_index ? place->field_index->size : 0));
}

const struct expr *parse_let(struct scope *scope, struct let *let, struct span use)
{
    if (let->resolving) {
        report(scope->diag, CHECK_CYCLE, use, "'%s' is defined in terms of itself; break the cycle",
               let->name);
        note(scope->diag, let->span, "its definition starts here");
    } else if (!let->resolved) {
        let->resolving = true;

        const struct expr *value = parse_expr(scope, let->text);
        if (value)
            let->value =
                expr_make(scope->arena,
                          (struct expr){.op = OP_LET, .name = let->name, .operands = {&value, 1}});
        let->resolving = false;
        let->resolved = true;
    }
    return let->value;
}

bool declare_symbol(struct scope *scope, struct symbol symbol)
{
    const struct symbol *earlier =
        map_add_text(scope->arena, &scope->symbols, symbol.name,
                     arena_copy(scope->arena, &symbol, 1, sizeof symbol));

    PUSH(scope->arena, scope->symbol_names, symbol.name);
    if (next_token(symbol.name).kind != TOKEN_NAME || (earlier && !earlier->span.source)) {
        report(scope->diag, CHECK_NAME_COLLISION, symbol.span,
               "'%s' already has a meaning in expressions; choose another name", symbol.name);
    } else if (earlier) {
        report(scope->diag, CHECK_NAME_COLLISION, symbol.span,
               "'%s' names two things that expressions can read; rename one", symbol.name);
        note(scope->diag, earlier->span, "the other is declared here");
    } else {
        return true;
    }
    return false;
}
