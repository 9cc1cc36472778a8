/* How a description's text becomes C. tests/input/text compiles and runs the result. */
#include "emit/c/text.h"
#include "unit.h"

static struct arena arena;

static const char *as_string(const char *text)
{
    struct buffer buffer;

    put_string(open_buffer(&buffer), text);
    return close_buffer(&buffer, &arena);
}

TEST(strings_are_escaped)
{
    assert_string_equal(as_string(""), "\"\"");
    assert_string_equal(as_string("a\"b\\c\n"), "\"a\\\"b\\\\c\\n\"");
    assert_string_equal(as_string("what?\?!"), "\"what?\\?!\"");
    assert_string_equal(as_string("?\?\?/"), "\"?\\?\\?/\"");
    assert_string_equal(as_string("\t1\xc3\xa9\x7f"), "\"\\0111\\303\\251\\177\"");
}

TEST(a_string_past_the_limit_of_iso_c_is_an_array)
{
    assert_int_equal(strlen(as_string(arena_printf(&arena, "%4095s", ""))), 4097);

    const char *array = as_string(arena_printf(&arena, "%4096s", "'\\x"));
    assert_int_equal(*array, '{');
    assert_contains(array, "' ', '\\047', '\\134', 'x', 0}");
}

TEST(comments_can_neither_end_nor_start)
{
    assert_string_equal(comment_text(&arena, "a */ b /* c /*/"), "a * / b / * c / * /");
    assert_string_equal(comment_text(&arena, "?\?/\n  next\r\n"), "? ?/ next");

    /* U+202E would show the code after it backwards. */
    assert_string_equal(comment_text(&arena, (char[]){'a', '\xe2', '\x80', '\xae', 'b', 0}), "a b");
}

TEST(no_line_of_a_comment_ends_in_a_backslash)
{
    for (int width = 80; width < 110; width++) {
        struct buffer buffer;

        put_comment(&arena, open_buffer(&buffer), 0, "/*",
                    arena_printf(&arena, "%0*d\\ %0*d\\", width, 0, width, 0));
        assert_null(strstr(close_buffer(&buffer, &arena), "\\\n"));
    }
}

TEST(names_differ_from_each_other_and_from_those_of_c)
{
    static const char *const wishes[][2] = {
        {"a.b", "a_b"},         {"a-b", "a_b_2"},         {"a_b_2", "a_b_2_2"},
        {"int", "int_"},        {"class", "class_"},      {"linux", "linux_"},
        {"size_t", "size_t_"},  {"INT8_C", "INT8_C_"},    {"2nd", "the_2nd"},
        {"_Bool", "the__Bool"}, {"EVC_OK", "the_EVC_OK"}, {"code", "code_2"},
    };
    struct namer namer = {.arena = &arena};

    reserve_name(&namer, "code");
    for (size_t i = 0; i < LENGTH(wishes); i++)
        assert_string_equal(unique_name(&namer, wishes[i][0]), wishes[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strings_are_escaped),
        cmocka_unit_test(a_string_past_the_limit_of_iso_c_is_an_array),
        cmocka_unit_test(comments_can_neither_end_nor_start),
        cmocka_unit_test(no_line_of_a_comment_ends_in_a_backslash),
        cmocka_unit_test(names_differ_from_each_other_and_from_those_of_c),
    };

    return RUN_TESTS(tests);
}
