/* Fuzzes the compiler: whole descriptions, and expressions and formulas within a fixed one. */
#include <math.h>
#include <string.h>

#include "compile/compiler.h"
#include "emit/c/c.h"
#include "emit/c/text.h"
#include "fuzz.h"

/* The input is accepted and yields C, or is refused with a message. */
static pmu_list compile_text(struct arena *arena, const char *text, size_t size)
{
    struct buffer messages;
    struct buffer code;
    struct diag diag = {.arena = arena, .stream = open_buffer(&messages)};
    struct compiler compiler = {.arena = arena, .diag = &diag};
    struct source source = {"no-such-folder/input.yaml", arena_strndup(arena, text, size),
                            .size = size};
    pmu_list pmus = {0};

    compile_source(&compiler, arena, arena_copy(arena, &source, 1, sizeof source), &pmus);
    open_buffer(&code);
    FOR_EACH (pmu, pmus) {
        put_constants(code.stream, arena, *pmu);
        put_definition(code.stream, arena, *pmu);
    }
    close_buffer(&code, arena);
    REQUIRE((strstr(close_buffer(&messages, arena), " error: ") != NULL) >= (diag.errors != 0));
    REQUIRE(!diag.errors || !pmus.count);
    return pmus;
}

/* Every name that the compiler accepts can be typed, and can be scheduled alone. */
static void try_names(const struct pmu *pmu)
{
    FOR_EACH (each, pmu->names) {
        const struct name *name = *each;
        struct evc_write writes[EVC_MAX_COUNTERS + EVC_MAX_REGISTERS];
        struct evc_value values[EVC_MAX_VALUES];
        struct evc_event event;
        struct evc_setup setup;
        struct evc_error error;

        if (!name->complete)
            continue;
        REQUIRE(evc_encode(pmu->tables, name->full, &event, &error) == EVC_OK);
        REQUIRE(memcmp(event.code.word, name->code, sizeof name->code) == 0);

        int status = evc_schedule(pmu->tables, &event, 1, 0, &setup, &error);
        REQUIRE(status == EVC_OK || status == EVC_COMPANION || !pmu->counters.count);
        if (status == EVC_OK) {
            evc_writes(pmu->tables, &event, &setup, writes, COUNT_OF(writes));
            evc_values(&event, &setup, 0, values, COUNT_OF(values));
        }
        REQUIRE(evc_decode(pmu->tables, name->code, &event, 1, &error) >= 0);
    }
}

/* Every metric that the compiler accepts can be evaluated from the counts of its plan. */
static void try_metrics(struct arena *arena, const struct pmu *pmu)
{
    const struct evc_pmu *pmus[] = {pmu->tables, NULL};
    struct evc_processor processor;
    struct evc_constants constants = {0};
    struct evc_metric metric;
    struct evc_question question = {&metric, 1, .constants = &constants};
    struct evc_metric_plan plan;
    struct evc_result result;

    evc_processor_of_pmu(pmus, pmu->tables, &processor, NULL);
    for (enum evc_constant constant = 0; constant < EVC_CONSTANTS; constant++)
        evc_set_constant(&constants, constant, constant % 3);
    for (size_t cursor = 0; evc_next_metric(&processor, &cursor, &metric);) {
        size_t size = evc_metric_plan_space(&processor, &question);

        if (evc_plan_metrics(&processor, &question, arena_alloc(arena, size, 1), size, &plan,
                             NULL) < 0) {
            REQUIRE(!pmu->counters.count || pmu->rules.count);
            continue;
        }
        for (size_t i = 0; i < plan.count; i++) {
            plan.counts[i].counted = true;
            plan.counts[i].value = (double)i;
        }
        REQUIRE(evc_evaluate(&processor, &metric, &constants, plan.counts, plan.count, &result,
                             NULL) == EVC_OK);
        REQUIRE(isfinite(result.value));
    }
}

void fuzz_description(const uint8_t *data, size_t size)
{
    struct arena arena = {0};
    pmu_list pmus = compile_text(&arena, (const char *)data, size);

    FOR_EACH (pmu, pmus) {
        try_names(*pmu);
        try_metrics(&arena, *pmu);
    }
    arena_free(&arena);
}

/* Guards are dropped on the word of the bounds, so a value outside them would be a wrong table. */
static void hold_to_bounds(const struct pmu *pmu, const struct expr *expr)
{
    static const uint64_t configs[] = {0, 1, 0x3c, 0xff, 0x1c0, 0x8001, 0xf00000000, 0xf0000ffff};

    for (size_t i = 0; i < COUNT_OF(configs); i++) {
        struct evc_code code = {
            .word = {configs[i], ~configs[i]}, .period = i << 40, .user = i & 1, .precise = i & 3};

        for (unsigned counter = 0; counter < pmu->counters.count; counter++) {
            struct knowledge little = {.pmu = pmu, .counters = all_counters(pmu)};
            struct knowledge much = {pmu, evc_bit(counter), {0xf000000ff}, {configs[i]}};
            uint64_t value =
                expr_eval(expr, &(struct situation){.pmu = pmu, .code = &code, .counter = counter});

            REQUIRE(
                evc_within(value, expr_bounds(expr, &little).low, expr_bounds(expr, &little).high));
            REQUIRE(evc_within(value, expr_bounds(expr, &much).low, expr_bounds(expr, &much).high));
        }
    }
}

void fuzz_expression(const uint8_t *data, size_t size)
{
    struct arena arena = {0};
    const char *text = arena_printf(
        &arena,
        "format: 1\npmu: demo\n"
        "fields: {event: [0..7, 32..35], umask: 8..15, wide: {in: config1, bits: 0..63}}\n"
        "counters: {'FIXED[0, 2]': {}, 'GP[0..3]': {}}\n"
        "registers: {'SEL[GP]': {fields: {all: 0..31, 'bit[1..4]': 32}}}\n"
        "events: {A: {event: 1}}\n"
        "values: {shown: x}\n"
        "let:\n  low: event & 15\n  x: >\n    %.*s\n",
        (int)size, (const char *)data);
    pmu_list pmus = compile_text(&arena, text, strlen(text));

    FOR_EACH (pmu, pmus) {
        try_names(*pmu);
        FOR_EACH (let, (*pmu)->lets)
            if (!(let->value->reads & READS_REGISTERS) && (*pmu)->fields.count == 3)
                hold_to_bounds(*pmu, let->value);
    }
    arena_free(&arena);
}

void fuzz_formula(const uint8_t *data, size_t size)
{
    struct arena arena = {0};
    const char *text = arena_printf(&arena,
                                    "format: 1\npmu: demo\n"
                                    "fields: {event: 0..7, c: {bits: 8..9, modifier: true}}\n"
                                    "counters: {'GP[0..1]': {}}\n"
                                    "events: {A: {event: 1}, B: {event: 2, counters: GP0}}\n"
                                    "metrics:\n  part: A / B\n"
                                    "  whole: {value: x + A, notable: x}\n  x: >\n    %.*s\n",
                                    (int)size, (const char *)data);
    pmu_list pmus = compile_text(&arena, text, strlen(text));

    FOR_EACH (pmu, pmus)
        try_metrics(&arena, *pmu);
    arena_free(&arena);
}
