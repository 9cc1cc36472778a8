/* Runs every kept input through its fuzz target, with no need of libFuzzer. */
#include <glob.h>

#include "../unit/unit.h"
#include "fuzz.h"
#include "io/source.h"

static void replay(void **state)
{
    const struct fuzz_target *target = *state;
    struct arena arena = {0};
    glob_t files;

    assert_non_null(getenv("SOURCE_DIR"));
    assert_int_equal(
        glob(arena_printf(&arena, "%s/tests/fuzz/%s/*", getenv("SOURCE_DIR"), target->name), 0,
             NULL, &files),
        0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const struct source *input = source_read(&arena, files.gl_pathv[i]);

        assert_non_null(input);
        target->run((const uint8_t *)input->text, input->size);
    }
    globfree(&files);
    arena_free(&arena);
}

int main(void)
{
    struct CMUnitTest tests[FUZZ_TARGET_COUNT];

    for (size_t i = 0; i < FUZZ_TARGET_COUNT; i++)
        tests[i] = (struct CMUnitTest){.name = fuzz_targets[i].name,
                                       .test_func = replay,
                                       .initial_state = (void *)&fuzz_targets[i]};
    return RUN_TESTS(tests);
}
