/* The lexer and the parser of expressions. */
#include "expr/lexer.h"
#include "expr/parse.h"
#include "unit.h"

struct example {
    const char *text;
    uint64_t value;
};

static struct arena arena;

static const struct expr *parsed(const char *text)
{
    struct diag diag = {.arena = &arena, .stream = fopen("/dev/null", "w")};
    struct scope scope = {.arena = &arena, .diag = &diag, .terms = NEW(&arena, size_t)};
    struct node node = {.kind = NODE_TEXT, .count = (uint32_t)strlen(text), .text = text};
    const struct expr *expr = parse_expr(&scope, &node);

    fclose(diag.stream);
    assert_int_equal(expr == NULL, diag.errors != 0);
    return expr;
}

static void check_values(const struct example *examples, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const struct expr *expr = parsed(examples[i].text);

        if (!expr || expr_eval(expr, NULL) != examples[i].value)
            fail_msg("'%s' should be %ju", examples[i].text, (uintmax_t)examples[i].value);
    }
}

TEST(the_longest_token_wins)
{
    static const struct {
        const char *text;
        enum token_kind kind;
    } tokens[] = {
        {"in", TOKEN_OPERATOR}, {"inv", TOKEN_NAME},     {"<<", TOKEN_OPERATOR},
        {"<=", TOKEN_OPERATOR}, {"0x1f", TOKEN_NUMBER},  {"..", TOKEN_RANGE},
        {"7", TOKEN_NUMBER},    {".", TOKEN_DOT},        {"else_", TOKEN_NAME},
        {"&&", TOKEN_BAD},      {"\xc3\xa9", TOKEN_BAD}, {"", TOKEN_END},
    };
    struct token token = {.end = " in\tinv<<<=0x1f..7.else_\n&&\xc3\xa9 "};

    for (size_t i = 0; i < LENGTH(tokens); i++) {
        token = next_token(token.end);
        assert_int_equal(token.kind, tokens[i].kind);
        assert_string_equal(arena_strndup(&arena, token.start, (size_t)(token.end - token.start)),
                            tokens[i].text);
    }
}

/* Each value is Python's own. */
TEST(operators_rank_as_in_python)
{
    static const struct example examples[] = {
        {"1 + 2 * 3", 7},
        {"(1 + 2) * 3", 9},
        {"10 - 4 - 3", 3},
        {"1 << 2 + 1", 8},
        {"256 >> 2 >> 1", 32},
        {"1 << 4 >> 2", 4},
        {"6 & 1 << 2", 4},
        {"6 ^ 3 & 1", 7},
        {"1 | 3 ^ 1", 3},
        {"6 & 2 == 2", 1},
        {"1 | 2 < 3", 0},
        {"~5 & 7", 2},
        {"~0 * 2 + 3", 1},
        {"~~9", 9},
        {"3 > 2 > 1", 1},
        {"1 < 3 < 2", 0},
        {"2 == 2 == 2", 1},
        {"1 != 2 != 1", 1},
        {"2 <= 2 >= 3", 0},
        {"not 1 == 2", 1},
        {"not 0 and 0", 0},
        {"not 1 or 1", 1},
        {"not not 7", 1},
        {"1 or 0 and 0", 1},
        {"0 and 0 or 1", 1},
        {"5 if 1 else 2 + 1", 5},
        {"5 + 1 if 0 else 2", 2},
        {"1 if 0 else 2 if 0 else 3", 3},
        {"4 if 1 else 5 if 0 else 6", 4},
        {"0 or 1 if 0 else 8", 8},
        {"7 if 0 or 1 else 8", 7},
        {"not 1 if 0 else 5", 5},
        {"1 + 1 in [2]", 1},
        {"not 3 in [1, 2]", 1},
        {"3 not in [1, 1 + 2,]", 0},
        {"1 < 2 in [2]", 1},
        {"0X1F + 0b101", 36},
    };

    check_values(examples, LENGTH(examples));
}

TEST(values_are_unsigned_and_have_64_bits)
{
    static const struct example examples[] = {
        {"0 - 1", UINT64_MAX}, {"0 - 1 > 0", 1},      {"18446744073709551615 + 2", 1},
        {"(1 << 63) * 2", 0},  {"1 << 64", 0},        {"~0 >> 64", 0},
        {"~0 >> 63", 1},       {"5 or 0", 1},         {"4 and 1 + 1", 1},
        {"7 in [1, 4..7]", 1}, {"3 in [1, 4..7]", 0}, {"true + True + false", 2},
    };

    check_values(examples, LENGTH(examples));
}

TEST(malformed_text_is_refused)
{
    static const char *const texts[] = {
        "",        "1 +",       "1 2",    "(1",        "1)",
        "-1",      "010",       "1.5",    "0x",        "18446744073709551616",
        "1 if 2",  "1 not 2",   "1 in 2", "1 in []",   "1 in [3..2]",
        "1 / 2",   "1 ** 2",    "!1",     "1 ? 2 : 3", "1 + not 2",
        "unknown", "min(1, 2)",
    };

    for (size_t i = 0; i < LENGTH(texts); i++)
        if (parsed(texts[i]))
            fail_msg("'%s' should be refused", texts[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_longest_token_wins),
        cmocka_unit_test(operators_rank_as_in_python),
        cmocka_unit_test(values_are_unsigned_and_have_64_bits),
        cmocka_unit_test(malformed_text_is_refused),
    };

    return RUN_TESTS(tests);
}
