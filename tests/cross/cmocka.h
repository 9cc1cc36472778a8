/* As much of cmocka as tests/unit uses, for targets that have no build of it. A failure exits. */
#ifndef TESTS_CROSS_CMOCKA_H
#define TESTS_CROSS_CMOCKA_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct CMUnitTest {
    void (*run)(void **state);
};

#define fail_msg(...) \
    (printf("%s:%d: ", __FILE__, __LINE__), printf(__VA_ARGS__), putchar('\n'), exit(EXIT_FAILURE))

#define assert_true(value) ((value) ? (void)0 : fail_msg("%s does not hold", #value))
#define assert_false(value) assert_true(!(value))
#define assert_null(pointer) assert_true((pointer) == NULL)
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define assert_ptr_equal(a, b) assert_true((const void *)(a) == (const void *)(b))
#define assert_ptr_not_equal(a, b) assert_true((const void *)(a) != (const void *)(b))
#define assert_int_equal(a, b) assert_true((uint64_t)(a) == (uint64_t)(b))
#define assert_int_not_equal(a, b) assert_true((uint64_t)(a) != (uint64_t)(b))
#define assert_in_range(value, low, high) assert_true(is_within(value, low, high))
#define assert_string_equal(a, b) assert_true(strcmp(a, b) == 0)
#define assert_string_not_equal(a, b) assert_true(strcmp(a, b) != 0)
#define assert_memory_equal(a, b, size) assert_true(memcmp(a, b, size) == 0)

#define test_malloc malloc
#define test_free free

#define cmocka_unit_test(test) ((struct CMUnitTest){test})
#define cmocka_run_group_tests(tests, setup, teardown) \
    run_tests(tests, sizeof(tests) / sizeof((tests)[0]), setup)

static inline int is_within(uint64_t value, uint64_t low, uint64_t high)
{
    return value >= low && value <= high;
}

static inline int run_tests(const struct CMUnitTest *tests, size_t count, int (*setup)(void **))
{
    assert_true(!setup || setup(NULL) == 0);
    for (size_t i = 0; i < count; i++)
        tests[i].run(NULL);
    printf("%zu tests passed\n", count);
    return 0;
}

#endif
