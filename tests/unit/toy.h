/* For tests whose expected values follow from a few lines of YAML, and not from a shipped PMU. */
#ifndef TESTS_TOY_H
#define TESTS_TOY_H

#include "compile/compiler.h"
#include "unit.h"

static struct arena toy_arena;

static inline const struct evc_pmu *toy(const char *text)
{
    struct diag diag = {.arena = &toy_arena, .stream = stderr, .warnings_are_errors = true};
    struct compiler compiler = {.arena = &toy_arena, .diag = &diag};
    struct source source = {.path = "toy.yaml",
                            .text = arena_printf(&toy_arena, "format: 1\npmu: toy\n%s", text)};
    pmu_list pmus = {0};

    diag.silenced[CHECK_DEAD_RULE] = true; /* Some rules are there for raw codes alone */
    source.size = strlen(source.text);
    compile_source(&compiler, &toy_arena, arena_copy(&toy_arena, &source, 1, sizeof source), &pmus);
    assert_int_equal(pmus.count, 1);
    return pmus.count ? pmus.items[0]->tables : NULL;
}

static inline const char *canonical(const struct evc_event *event)
{
    char *text = NEW_ARRAY(&toy_arena, char, 2048);

    evc_format(event, text, 2048);
    return text + strlen("toy::");
}

static inline void assert_refused(const struct evc_pmu *pmu, const char *text, int status,
                                  const char *words)
{
    struct evc_event event;
    struct evc_error error;

    assert_int_equal(evc_encode(pmu, text, &event, &error), status);
    assert_contains(error.message, words);
}

#endif
