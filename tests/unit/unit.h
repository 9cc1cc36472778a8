/* What the cmocka programs share. They link the shipped PMUs. */
#ifndef TESTS_UNIT_H
#define TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <evc/db.h>
#include <evc/pfm.h>
#include <string.h>

#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))
#define TEST(name) static void name(__attribute__((unused)) void **state)

/* cmocka returns the number of failures, and 256 of them would exit with 0. */
#define RUN_TESTS(tests) (cmocka_run_group_tests(tests, NULL, NULL) != 0)

static inline const struct evc_pmu *find_pmu(const char *name)
{
    const struct evc_pmu *pmu = evc_db_find(name);

    assert_non_null(pmu);
    return pmu;
}

static inline struct evc_event encoded(const struct evc_pmu *pmu, const char *text)
{
    struct evc_event event;
    struct evc_error error;

    if (evc_encode(pmu, text, &event, &error) < 0)
        fail_msg("%s: %s", text, error.message);
    return event;
}

/* Encodes events that are separated by spaces, and returns how many there are. */
static inline size_t encode_words(const struct evc_pmu *pmu, const char *words,
                                  struct evc_event *events)
{
    size_t count = 0;

    while (*words) {
        size_t length = strcspn(words, " ");
        char text[128] = "";

        assert_in_range(length, 1, sizeof text - 1);
        memcpy(text, words, length);
        events[count++] = encoded(pmu, text);
        words += length + strspn(words + length, " ");
    }
    return count;
}

/* The set that holds just this counter. */
static inline uint64_t counter_bit(const struct evc_pmu *pmu, const char *name)
{
    int index = evc_find_counter(pmu, name, NULL);

    assert_in_range(index, 0, EVC_MAX_COUNTERS - 1);
    return UINT64_C(1) << ((unsigned)index % EVC_MAX_COUNTERS);
}

static inline void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("'%s' should hold '%s'", text, part);
}

/* A name that lacks a mask may get libpfm4's default, if libpfm4 has an event of that name. */
static inline bool libpfm4_has(const struct evc_pmu *pmu, const char *name)
{
    struct evc_pfm_request request;

    return evc_pfm_start(pmu, name, strcspn(name, ".:"), &request) == EVC_PFM_OK;
}

#endif
