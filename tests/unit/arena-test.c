/* The compiler's memory: the arena, its growing arrays and its maps. */
#include "support/map.h"
#include "unit.h"

TEST(objects_are_zeroed_aligned_and_apart)
{
    static const size_t sizes[] = {1, 0, 7, 8, 9, 1000, 16383, 16384, 65536, 100000, 3};
    unsigned char *objects[20 * LENGTH(sizes)];
    struct arena arena = {0};

    for (size_t i = 0; i < LENGTH(objects); i++) {
        size_t size = sizes[i % LENGTH(sizes)];

        objects[i] = arena_alloc(&arena, size, 1);
        assert_int_equal((uintptr_t)objects[i] % _Alignof(uint64_t), 0);
        assert_true(!size || (!objects[i][0] && !memcmp(objects[i], objects[i] + 1, size - 1)));
        memset(objects[i], (int)i + 1, size);
    }
    for (size_t i = 0; i < LENGTH(objects); i++)
        for (size_t at = 0; at < sizes[i % LENGTH(sizes)]; at++)
            if (objects[i][at] != i + 1)
                fail_msg("object %zu was written over", i);
    arena_free(&arena);
    assert_null(arena.blocks);
}

TEST(text_is_copied_with_its_end)
{
    struct arena arena = {0};

    assert_string_equal(arena_strndup(&arena, "counter", 5), "count");
    assert_string_equal(arena_printf(&arena, "%s%u", "GP", 12U), "GP12");
    assert_int_equal(strlen(arena_printf(&arena, "%70000d", 1)), 70000);
    arena_free(&arena);

    /* A freed arena is as good as new. */
    assert_string_equal(arena_strdup(&arena, ""), "");
    arena_free(&arena);
}

TEST(an_array_keeps_its_items_as_it_grows)
{
    struct arena arena = {0};
    VEC(size_t) squares = {0};
    size_t index = 0;

    for (size_t i = 0; i < 10000; i++)
        PUSH(&arena, squares, i * i);
    FOR_EACH (square, squares) {
        assert_int_equal(*square, index * index);
        index++;
    }
    assert_int_equal(index, 10000);
    arena_free(&arena);
}

TEST(a_map_keeps_the_first_value_of_a_key)
{
    struct arena arena = {0};
    struct map map = {0};
    char values[1000];

    for (int i = 0; i < (int)LENGTH(values); i++)
        assert_null(map_add_text(&arena, &map, arena_printf(&arena, "%d", i), &values[i]));
    assert_ptr_equal(map_add_text(&arena, &map, "7", values), &values[7]);
    assert_ptr_equal(map_find_text(&map, "7"), &values[7]);
    assert_ptr_equal(map_find(&map, "9991", 3), &values[999]);
    assert_null(map_find_text(&map, "1000"));
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(objects_are_zeroed_aligned_and_apart),
        cmocka_unit_test(text_is_copied_with_its_end),
        cmocka_unit_test(an_array_keeps_its_items_as_it_grows),
        cmocka_unit_test(a_map_keeps_the_first_value_of_a_key),
    };

    return RUN_TESTS(tests);
}
