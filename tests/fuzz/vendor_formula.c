/* Fuzzes the importer's reader of formulas. What it takes, the compiler must take as it is printed.
 */
#include <string.h>

#include "compile/compiler.h"
#include "fuzz.h"
#include "import/input/formula.h"

static const struct calculation *any_event(const struct dialect *dialect, const char *function,
                                           const char *name)
{
    (void)name;
    return function ? calc_number(dialect->arena, 1) : calc_leaf(dialect->arena, CALC_EVENT, "A");
}

void fuzz_vendor_formula(const uint8_t *data, size_t size)
{
    struct arena arena = {0};
    const struct calculation *read =
        read_vendor_formula(&(struct dialect){&arena, .operand = any_event},
                            arena_strndup(&arena, (const char *)data, size));

    REQUIRE(read->depth <= DEEPEST_VENDOR_FORMULA);
    if (read->kind != CALC_LACKING) {
        struct diag diag = {.arena = &arena, .stream = stderr};
        const char *text = arena_printf(&arena,
                                        "format: 1\npmu: demo\nfields: {event: 0..7}\n"
                                        "counters: {C: {}}\nevents: {A: {event: 1}}\n"
                                        "metrics: {imported: '%s'}\n",
                                        calculation_text(&arena, read));

        compile_source(&(struct compiler){.arena = &arena, .diag = &diag}, &arena,
                       source_of_text(&arena, "input.yaml", text, strlen(text)), &(pmu_list){0});
        REQUIRE(!diag.errors);
    }
    arena_free(&arena);
}
