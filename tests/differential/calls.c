/* Holds the stand-in to libpfm4 in what is no matter of names: hosts, structs and wrong calls. */
#include <limits.h>

#include "libraries.h"

/* Records the results of calls with null pointers, odd sizes and wild numbers. */
static size_t misuse(const struct library *library, int *results)
{
    static const int numbers[] = {INT_MIN, -1, 0, 1, 3, 51, 51 << 21, (51 << 21) + 99999, INT_MAX};
    static const size_t sizes[] = {0, 1, 16, 80, 200};
    int *next = results;
    uint64_t code;
    uint64_t *codes = &code;

    for (size_t i = 0; i < LENGTH(numbers); i++) {
        int wild = numbers[i];
        pfm_event_attr_info_t attribute = {0};

        *next++ = library->get_pmu_info((pfm_pmu_t)wild, &(pfm_pmu_info_t){0});
        *next++ = library->get_pmu_info((pfm_pmu_t)wild, NULL);
        *next++ = library->get_event_next(wild);
        *next++ = library->get_event_info(wild, PFM_OS_NONE, &(pfm_event_info_t){0});
        *next++ = library->get_event_info(51 << 21, (pfm_os_t)wild, &(pfm_event_info_t){0});
        *next++ = library->get_event_info(wild, PFM_OS_NONE, NULL);
        *next++ = library->get_event_attr_info(wild, 0, PFM_OS_PERF_EVENT, &attribute);
        *next++ = library->get_event_attr_info(51 << 21, wild, PFM_OS_PERF_EVENT, &attribute);
        *next++ = library->get_event_attr_info(wild, 0, PFM_OS_PERF_EVENT, NULL);
        *next++ = library->pmu_validate((pfm_pmu_t)wild, NULL);
        *next++ = library->get_os_event_encoding(
            "cs", wild, PFM_OS_NONE, &(pfm_pmu_encode_arg_t){.codes = codes, .count = 1});
        *next++ = library->get_os_event_encoding(
            "cs", PFM_PLM3, PFM_OS_NONE, &(pfm_pmu_encode_arg_t){.codes = codes, .count = wild});
        *next++ = library->get_os_event_encoding("cs", PFM_PLM3, (pfm_os_t)wild, NULL);
        *next++ = library->get_event_encoding("cs", PFM_PLM3, NULL, NULL, &codes, &wild);
    }
    for (size_t i = 0; i < 2 * LENGTH(sizes); i++) {
        size_t size = sizes[i / 2];
        struct perf_event_attr attr = {0};
        union {
            char bytes[256];
            pfm_pmu_info_t pmu;
            pfm_event_info_t event;
            pfm_event_attr_info_t attribute;
            pfm_pmu_encode_arg_t raw;
            pfm_perf_encode_arg_t perf;
        } longer[5] = {0};

        for (size_t j = 0; j < LENGTH(longer); j++)
            longer[j].bytes[79] = (char)(i % 2);
        longer[0].pmu.size = longer[1].event.size = longer[2].attribute.size = size;
        longer[3].raw.size = longer[4].perf.size = size;
        longer[3].raw.codes = codes;
        longer[3].raw.count = 1;
        longer[4].perf.attr = &attr;
        *next++ = library->get_pmu_info(PFM_PMU_PERF_EVENT, &longer[0].pmu);
        *next++ = library->get_event_info(51 << 21, PFM_OS_NONE, &longer[1].event);
        *next++ =
            library->get_event_attr_info(51 << 21, 0, PFM_OS_PERF_EVENT, &longer[2].attribute);
        *next++ = library->get_os_event_encoding("cs", PFM_PLM3, PFM_OS_NONE, &longer[3]);
        *next++ = library->get_os_event_encoding("cs", PFM_PLM3, PFM_OS_PERF_EVENT, &longer[4]);
        *next++ = (int)longer[0].pmu.size;
        *next++ = (int)longer[1].event.size;
        *next++ = (int)longer[4].perf.size;
    }
    *next++ = library->get_version();
    *next++ = library->find_event(NULL);
    *next++ = library->get_os_event_encoding("cs", PFM_PLM3, PFM_OS_MAX, &code);
    *next++ = library->get_os_event_encoding(NULL, PFM_PLM3, PFM_OS_NONE, &code);
    *next++ = library->get_perf_event_encoding("cs", PFM_PLM3, NULL, NULL, NULL);
    *next++ = library->get_event_encoding("cs", PFM_PLM3, NULL, NULL, NULL, NULL);
    return (size_t)(next - results);
}

static void compare_misuse(void)
{
    int a[256];
    int b[256];
    size_t count = misuse(&ours, a);

    misuse(&theirs, b);
    for (size_t i = 0; i < count; i++)
        if (a[i] != b[i])
            fail_msg("call %zu: evc answers %d, libpfm4 %d", i, a[i], b[i]);
}

TEST(keeps_what_the_event_does_not_set)
{
    static const uint32_t sizes[] = {0, 8, 64, 72, 200};

    for (size_t i = 0; i < LENGTH(sizes); i++) {
        union {
            struct perf_event_attr attr;
            char bytes[256];
        } a, b;

        memset(&a, 0xff, sizeof a);
        a.attr.size = sizes[i];
        memcpy(&b, &a, sizeof b);
        assert_int_equal(ours.get_perf_event_encoding("cs", PFM_PLM3, &a.attr, NULL, NULL), 0);
        assert_int_equal(theirs.get_perf_event_encoding("cs", PFM_PLM3, &b.attr, NULL, NULL), 0);
        assert_memory_equal(a.bytes, b.bytes, sizeof a.bytes);
    }
}

TEST(gives_generic_events_the_levels_of_the_core)
{
    static const char *const hosts[][2] = {
        {"GenuineIntel-6-55-4", "skx::INST_RETIRED:h"},
        {"GenuineIntel-6-8f-8", "spr::INST_RETIRED:h"},
        {"AuthenticAMD-25-1-1", "amd64_fam19h_zen3::RETIRED_INSTRUCTIONS:h"},
        {"AuthenticAMD-25-11-1", "amd64_fam19h_zen4::RETIRED_INSTRUCTIONS:h"},
    };

    for (size_t i = 0; i < LENGTH(hosts); i++) {
        ours.terminate();
        setenv("PERF_CPUID", hosts[i][0], 1);
        assert_int_equal(ours.initialize(), PFM_SUCCESS);
        assert_int_equal(verdict(&ours, "cycles:h"), verdict(&theirs, hosts[i][1]));
    }
}

TEST(agrees_on_misuse)
{
    compare_misuse();
    ours.terminate();
    theirs.terminate();
    compare_misuse();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keeps_what_the_event_does_not_set),
        cmocka_unit_test(gives_generic_events_the_levels_of_the_core),
        cmocka_unit_test(agrees_on_misuse),
    };
    int status = start_libraries();

    if (status)
        return status;
    return RUN_TESTS(tests);
}
