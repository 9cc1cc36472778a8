#include "import/input/formula.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

struct parser {
    const struct dialect *dialect;
    const char *at;
    unsigned depth;
    const char *fault;
};

/* From loosest to tightest, and a longer spelling before its start. Unlike C's, `&` is looser than
 * `<`. It and its like only ever join conditions. */
static const struct sign {
    const char *spelling;
    const char *meaning;
    int rank;
} signs[] = {
    {"||", "or", 1}, {"|", "or", 1},  {"^", "!=", 2},   {"&&", "and", 3}, {"&", "and", 3},
    {">=", ">=", 4}, {"<=", "<=", 4}, {"> =", ">=", 4}, {"< =", "<=", 4}, {">", ">", 4},
    {"<", "<", 4},   {"+", "+", 5},   {"-", "-", 5},    {"*", "*", 6},    {"/", "/", 6},
};

static const struct {
    const char *spelling;
    const char *meaning;
} functions[] = {{"min", "min"}, {"max", "max"}, {"d_ratio", "ratio"}};

static const struct calculation *parse_choice(struct parser *parser);

/* Ends the reading. What it returns only stands in until the parser has unwound. */
static const struct calculation *give_up(struct parser *parser, const char *fault)
{
    if (!parser->fault)
        parser->fault = fault;
    parser->at = "";
    return calc_number(parser->dialect->arena, 0);
}

static const struct calculation *expected(struct parser *parser, const char *what)
{
    struct arena *arena = parser->dialect->arena;
    int length = 0;

    while (length < 20 && parser->at[length] >= ' ' && parser->at[length] <= '~')
        length++;
    return give_up(parser, *parser->at
                               ? arena_printf(arena, "its formula has '%.*s' in place of %s",
                                              length, parser->at, what)
                               : arena_printf(arena, "its formula ends without %s", what));
}

static const struct calculation *too_deep(struct parser *parser)
{
    return give_up(parser,
                   arena_printf(parser->dialect->arena, "its formula is more than %d levels deep",
                                DEEPEST_VENDOR_FORMULA));
}

static const struct calculation *join(struct parser *parser, struct calculation calculation)
{
    const struct calculation *whole = new_calculation(parser->dialect->arena, calculation);

    return whole->depth > DEEPEST_VENDOR_FORMULA ? too_deep(parser) : whole;
}

static size_t name_length(const char *text)
{
    size_t length = 0;

    while (isalnum((unsigned char)text[length]) ||
           (text[length] && strchr("_.:#@?", text[length])) ||
           (text[length] == '\\' && text[length + 1]))
        length += text[length] == '\\' ? 2 : 1;
    return length;
}

static bool is_next(struct parser *parser, const char *text)
{
    parser->at += strspn(parser->at, " \t\r\n");
    return strncmp(parser->at, text, strlen(text)) == 0 &&
           (!name_length(text) || name_length(parser->at) == strlen(text));
}

static bool take(struct parser *parser, const char *text)
{
    if (!is_next(parser, text))
        return false;
    parser->at += strlen(text);
    return true;
}

static void need(struct parser *parser, const char *text)
{
    if (!take(parser, text))
        expected(parser, arena_printf(parser->dialect->arena, "'%s'", text));
}

static const char *parse_name(struct parser *parser)
{
    parser->at += strspn(parser->at, " \t\r\n");

    const char *end = parser->at + name_length(parser->at);
    char *name = NEW_ARRAY(parser->dialect->arena, char, (size_t)(end - parser->at) + 1);

    for (char *next = name; parser->at < end; parser->at++) {
        parser->at += *parser->at == '\\';
        *next++ = *parser->at;
    }
    if (!*name)
        expected(parser, "a name or a number");
    return name;
}

static const struct calculation *parse_call(struct parser *parser, const char *function)
{
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        if (strcmp(function, functions[i].spelling) == 0) {
            struct calculation call = {CALC_CALL, .text = functions[i].meaning};

            call.parts[0] = parse_choice(parser);
            need(parser, ",");
            call.parts[1] = parse_choice(parser);
            need(parser, ")");
            return join(parser, call);
        }
    }

    const char *name = parse_name(parser);
    need(parser, ")");
    return parser->dialect->operand(parser->dialect, function, name);
}

/* NULL if there is none. A name may start with a digit. */
static const struct calculation *parse_number(struct parser *parser)
{
    char *end;

    if (!isdigit((unsigned char)parser->at[*parser->at == '.']))
        return NULL;

    double number = strtod(parser->at, &end);
    if (name_length(end))
        return NULL;
    if (!isfinite(number))
        return expected(parser, "a number that is not too large");
    parser->at = end;
    return calc_number(parser->dialect->arena, number);
}

static const struct calculation *parse_operand(struct parser *parser)
{
    const struct calculation *operand;

    if (++parser->depth > DEEPEST_VENDOR_FORMULA) {
        operand = too_deep(parser);
    } else if (take(parser, "(")) {
        operand = parse_choice(parser);
        need(parser, ")");
    } else if (take(parser, "-")) {
        operand = join(parser,
                       (struct calculation){CALC_OPERATOR, "-", .parts = {parse_operand(parser)}});
    } else if (!(operand = parse_number(parser))) {
        const char *name = parse_name(parser);

        operand = take(parser, "(") ? parse_call(parser, name)
                                    : parser->dialect->operand(parser->dialect, NULL, name);
    }
    parser->depth--;
    return operand;
}

static const struct sign *next_sign(struct parser *parser)
{
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (is_next(parser, signs[i].spelling))
            return &signs[i];
    return NULL;
}

static const struct calculation *parse_above(struct parser *parser, int rank)
{
    const struct calculation *left = parse_operand(parser);

    for (const struct sign *sign; (sign = next_sign(parser)) && sign->rank > rank;) {
        take(parser, sign->spelling);
        left = join(parser, (struct calculation){CALC_OPERATOR, sign->meaning,
                                                 .parts = {left, parse_above(parser, sign->rank)}});
    }
    return left;
}

static const struct calculation *parse_choice(struct parser *parser)
{
    struct calculation choice = {CALC_CHOICE, .parts = {parse_above(parser, 0)}};

    if (!take(parser, "if"))
        return choice.parts[0];
    choice.parts[1] = parse_above(parser, 0);
    need(parser, "else");
    choice.parts[2] =
        ++parser->depth > DEEPEST_VENDOR_FORMULA ? too_deep(parser) : parse_choice(parser);
    parser->depth--;
    return join(parser, choice);
}

const struct calculation *read_vendor_formula(const struct dialect *dialect, const char *text)
{
    struct parser parser = {dialect, .at = text};

    if (strlen(text) > LONGEST_VENDOR_FORMULA)
        give_up(&parser, arena_printf(dialect->arena, "its formula is longer than %d bytes",
                                      LONGEST_VENDOR_FORMULA));

    const struct calculation *whole = parse_choice(&parser);
    if (*parser.at)
        expected(&parser, "an operator");
    return parser.fault ? calc_leaf(dialect->arena, CALC_LACKING, parser.fault) : whole;
}
