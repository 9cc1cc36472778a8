/* From text to a formula whose names are not yet bound. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "formula/formula.h"
#include "formula/lexer.h"
#include "io/input_limits.h"
#include "load/read.h"

/* After a fault every function returns NULL. */
struct parser {
    struct arena *arena;
    struct diag *diag;
    const struct node *text;
    struct piece piece; /* The next one */
    unsigned nesting;
    size_t terms;
};

static struct formula *parse_rank(struct parser *parser, enum rank least);

static struct span span_of(const struct parser *parser, struct piece piece)
{
    return node_span_within(parser->text, (size_t)(piece.start - parser->text->text),
                            (size_t)(piece.end - piece.start));
}

static struct piece take(struct parser *parser)
{
    struct piece piece = parser->piece;

    parser->piece = next_piece(piece.end);
    return piece;
}

static bool take_if(struct parser *parser, enum piece_kind kind)
{
    bool found = parser->piece.kind == kind;

    if (found)
        take(parser);
    return found;
}

static struct formula *expected(struct parser *parser, const char *what)
{
    struct piece piece = parser->piece;
    int length = piece.end - piece.start < 80 ? (int)(piece.end - piece.start) : 80;

    if (piece.kind == PIECE_BAD)
        report(parser->diag, CHECK_FORMULA, span_of(parser, piece),
               "a formula cannot hold '%.*s'; %s", length, piece.start, piece.advice);
    else if (piece.kind == PIECE_END)
        report(parser->diag, CHECK_FORMULA, span_of(parser, piece),
               "expected %s at the end of the formula", what);
    else
        report(parser->diag, CHECK_FORMULA, span_of(parser, piece), "expected %s, not '%.*s'", what,
               length, piece.start);
    return NULL;
}

static struct formula *too_deep(struct parser *parser)
{
    report(parser->diag, CHECK_LIMIT, span_of(parser, parser->piece),
           "a formula can be at most %d levels deep", LIMIT_FORMULA_DEPTH);
    return NULL;
}

static struct formula *new_formula(struct parser *parser, enum evc_term_kind kind)
{
    struct formula *formula = NEW(parser->arena, struct formula);

    formula->kind = kind;
    formula->depth = 1;
    parser->terms++;
    return formula;
}

static struct formula *with_operand(struct parser *parser, struct formula *whole,
                                    struct formula *operand)
{
    if (!whole || !operand)
        return NULL;
    PUSH(parser->arena, whole->operands, operand);
    if (whole->depth <= operand->depth)
        whole->depth = operand->depth + 1;
    return whole->depth > LIMIT_FORMULA_DEPTH ? too_deep(parser) : whole;
}

enum evc_constant constant_named(const char *name)
{
    enum evc_constant constant = 0;

    while (constant < EVC_CONSTANTS && strcmp(evc_constant_name(constant), name) != 0)
        constant++;
    return constant;
}

static struct formula *make_leaf(struct parser *parser, struct piece piece)
{
    struct formula *leaf = new_formula(parser, EVC_TERM_EVENT);
    size_t tick = piece.kind == PIECE_QUOTED;

    leaf->quoted = tick;
    leaf->offset = (size_t)(piece.start - parser->text->text) + tick;
    leaf->text = arena_strndup(parser->arena, piece.start + tick,
                               (size_t)(piece.end - piece.start) - 2 * tick);
    if (piece.kind == PIECE_NUMBER) {
        leaf->kind = EVC_TERM_NUMBER;
        leaf->number = strtod(leaf->text, NULL);
    } else if (!tick && (leaf->constant = constant_named(leaf->text)) < EVC_CONSTANTS) {
        leaf->kind = EVC_TERM_CONSTANT;
    }
    if (isfinite(leaf->number))
        return leaf;
    report(parser->diag, CHECK_FORMULA, span_of(parser, piece), "the number is too large");
    return NULL;
}

static struct formula *parse_call(struct parser *parser, struct piece name)
{
    const char *text = arena_strndup(parser->arena, name.start, (size_t)(name.end - name.start));
    struct formula *call = NULL;

    for (enum evc_term_kind kind = EVC_TERM_FIRST_OF; kind <= EVC_TERM_RATIO; kind++)
        if (strcmp(term_syntax[kind].spelling, text) == 0)
            call = new_formula(parser, kind);
    if (!call) {
        report(parser->diag, CHECK_FORMULA, span_of(parser, name),
               "no function is called '%.80s'; expected min, max, ratio or first_of", text);
        return NULL;
    }
    do
        call = with_operand(parser, call, parse_rank(parser, RANK_CHOICE));
    while (call && take_if(parser, PIECE_COMMA));
    if (!call)
        return NULL;
    if (!take_if(parser, PIECE_CLOSE))
        return expected(parser, "',' or ')'");

    bool is_ratio = call->kind == EVC_TERM_RATIO;
    if (call->kind == EVC_TERM_FIRST_OF || call->operands.count == 2 ||
        (call->operands.count > 2 && !is_ratio))
        return call;
    report(parser->diag, CHECK_FORMULA, span_of(parser, name), "%s takes two values%s", text,
           is_ratio ? "" : " or more");
    return NULL;
}

static bool is_at(const struct parser *parser, enum evc_term_kind operator)
{
    return parser->piece.kind == PIECE_OPERATOR && parser->piece.term == operator;
}

static struct formula *parse_operand(struct parser *parser, enum rank least)
{
    enum piece_kind kind = parser->piece.kind;

    if (is_at(parser, EVC_TERM_SUBTRACT) || (is_at(parser, EVC_TERM_NOT) && least <= RANK_NOT)) {
        enum evc_term_kind term =
            take(parser).term == EVC_TERM_NOT ? EVC_TERM_NOT : EVC_TERM_NEGATE;

        return with_operand(parser, new_formula(parser, term),
                            parse_rank(parser, term_syntax[term].rank));
    }
    if (take_if(parser, PIECE_OPEN)) {
        struct formula *inner = parse_rank(parser, RANK_CHOICE);

        return !inner || take_if(parser, PIECE_CLOSE) ? inner : expected(parser, "')'");
    }
    if (kind != PIECE_NUMBER && kind != PIECE_NAME && kind != PIECE_QUOTED)
        return expected(parser, "a name, a number or '('");

    struct piece piece = take(parser);
    return kind == PIECE_NAME && take_if(parser, PIECE_OPEN) ? parse_call(parser, piece)
                                                             : make_leaf(parser, piece);
}

static struct formula *parse_choice(struct parser *parser, struct formula *chosen)
{
    struct formula *choice =
        with_operand(parser, new_formula(parser, EVC_TERM_IF), parse_rank(parser, RANK_OR));

    if (!with_operand(parser, choice, chosen))
        return NULL;
    if (!take_if(parser, PIECE_ELSE))
        return expected(parser, "'else'");
    return with_operand(parser, choice, parse_rank(parser, RANK_CHOICE));
}

static bool is_at_infix(const struct parser *parser, enum rank least)
{
    return parser->piece.kind == PIECE_OPERATOR && parser->piece.term != EVC_TERM_NOT &&
           term_syntax[parser->piece.term].rank >= least;
}

/* A run of one operator is one term, so that a long sum is not deep. */
static struct formula *parse_infix(struct parser *parser, struct formula *left)
{
    enum evc_term_kind kind = take(parser).term;
    enum rank rank = term_syntax[kind].rank;

    if (kind == EVC_TERM_IF)
        return parse_choice(parser, left);
    if (left->kind != kind || rank == RANK_COMPARISON)
        left = with_operand(parser, new_formula(parser, kind), left);
    left = left ? with_operand(parser, left, parse_rank(parser, rank + 1)) : NULL;
    if (left && rank == RANK_COMPARISON && is_at_infix(parser, RANK_COMPARISON))
        return expected(parser, "'and' between two comparisons");
    return left;
}

static struct formula *parse_rank(struct parser *parser, enum rank least)
{
    if (parser->nesting == 2 * LIMIT_FORMULA_DEPTH)
        return too_deep(parser);
    parser->nesting++;

    struct formula *formula = parse_operand(parser, least);

    while (formula && is_at_infix(parser, least))
        formula = parse_infix(parser, formula);
    parser->nesting--;
    return formula;
}

struct formula *parse_formula(struct arena *arena, struct diag *diag, const struct node *text,
                              size_t *terms)
{
    if (!read_text(diag, text, "a formula"))
        return NULL;
    if (text->count > LIMIT_FORMULA_BYTES) {
        report(diag, CHECK_LIMIT, text->span, "a formula can have at most %d bytes",
               LIMIT_FORMULA_BYTES);
        return NULL;
    }

    struct parser parser = {arena, diag, text, next_piece(text->text), 0, 0};
    struct formula *formula = parse_rank(&parser, RANK_CHOICE);

    *terms += parser.terms;
    return !formula || parser.piece.kind == PIECE_END ? formula : expected(&parser, "an operator");
}

bool read_real(struct diag *diag, const struct node *node, double *value)
{
    if (!read_text(diag, node, "a number"))
        return false;

    struct piece piece = next_piece(node->text + (node->text[0] == '-'));

    *value = strtod(node->text, NULL);
    if (piece.kind == PIECE_NUMBER && !*piece.end && isfinite(*value) &&
        piece.start == node->text + (node->text[0] == '-'))
        return true;
    report(diag, CHECK_BAD_VALUE, node->span, "expected a decimal number, not '%.80s'", node->text);
    return false;
}
