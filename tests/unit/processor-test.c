/* <evc/processor.h> on the shipped PMUs. */
#include <evc/processor.h>
#include <stdlib.h>

#include "unit.h"

static struct evc_error error;

static struct evc_processor processor_of(const char *name)
{
    struct evc_processor processor;

    if (evc_find_processor(evc_db(), name, &processor, &error) < 0)
        fail_msg("%s: %s", name, error.message);
    return processor;
}

static struct evc_event encoded_on(const struct evc_processor *processor, const char *text)
{
    struct evc_event event;

    if (evc_encode_on(processor, text, &event, 1, &error) != 1)
        fail_msg("%s: %s", text, error.message);
    return event;
}

static const char *perf_name_of(const struct evc_pmu *pmu)
{
    struct evc_pmu_info info;

    evc_get_pmu(pmu, &info);
    return info.perf_name;
}

/* The codes are those of Intel's file for the uncore, and of Linux's rapl.c and perf_event.h. */
TEST(each_name_is_found_in_its_unit)
{
    static const char *const names[] = {"spr", "GenuineIntel-6-8F-8"};
    static const struct {
        const char *text, *perf_name;
        uint64_t config;
    } rows[] = {
        {"instructions", "cpu", 0xc0},
        {"UNC_M_CAS_COUNT.RD", "uncore_imc", 0xcf05},
        {"power/energy-pkg/", "power", 2},
        {"task-clock", "software", 1},
    };

    for (size_t i = 0; i < LENGTH(names); i++) {
        struct evc_processor processor = processor_of(names[i]);

        for (size_t j = 0; j < LENGTH(rows); j++) {
            struct evc_event event = encoded_on(&processor, rows[j].text);

            assert_string_equal(perf_name_of(event.pmu), rows[j].perf_name);
            assert_int_equal(event.config, rows[j].config);
        }
    }
}

TEST(a_variant_with_no_id_has_the_units_of_its_processor)
{
    struct evc_processor processor = processor_of("skylakex_nosmt");

    assert_int_equal(processor.core_count, 1);
    assert_ptr_equal(encoded_on(&processor, "cycles").pmu, find_pmu("skylakex_nosmt"));
    assert_ptr_equal(encoded_on(&processor, "UNC_M_CAS_COUNT.RD").pmu,
                     find_pmu("skylakex_uncore_imc"));
}

TEST(a_fallback_has_the_uncore_of_no_model)
{
    struct evc_processor processor = processor_of("ix86arch");
    struct evc_event event;

    assert_int_equal(evc_encode_on(&processor, "UNC_M_CAS_COUNT.RD", &event, 1, NULL), EVC_UNKNOWN);
}

TEST(every_pmu_has_a_processor_that_starts_at_it)
{
    for (const struct evc_pmu *const *pmu = evc_db(); *pmu; pmu++) {
        struct evc_processor processor = processor_of(evc_get_pmu_name(*pmu, 0));
        struct evc_unit_info unit;

        for (size_t i = 0; evc_get_unit(&processor, i, &unit); i++)
            assert_int_equal(unit.chosen, unit.pmu == *pmu);
        assert_true(evc_unit_index(&processor, *pmu) >= 0);
        assert_int_equal(encoded_on(&processor, "task-clock").config, 1);
    }
}

TEST(a_hybrid_never_gives_half_an_answer)
{
    struct evc_processor processor = processor_of("GenuineIntel-6-97-2");
    struct evc_event events[EVC_MAX_CORES];

    assert_int_equal(evc_encode_on(&processor, "cycles", events, LENGTH(events), NULL), 2);
    assert_ptr_not_equal(events[0].pmu, events[1].pmu);
    assert_int_equal(evc_encode_on(&processor, "cycles", events, 1, NULL), EVC_LIMIT);

    processor = processor_of("alderlake_cpu_atom");
    assert_int_equal(processor.core_count, 2);
    assert_ptr_equal(encoded_on(&processor, "cycles").pmu, find_pmu("alderlake_cpu_atom"));
    assert_int_equal(evc_encode_on(&processor, "slots", events, 2, NULL), EVC_UNKNOWN);
}

enum {
    EVENTS = 24
};

static void assert_passes_fit(const struct evc_processor *processor, const struct evc_event *events,
                              const struct evc_joint_passes *passes)
{
    bool counted[EVENTS] = {false};
    struct evc_pass pass;

    for (size_t i = 0; i < passes->count; i++) {
        for (size_t unit = 0; unit < processor->unit_count; unit++) {
            struct evc_event together[EVENTS] = {0};

            if (!evc_get_pass_on(passes, i, unit, &pass))
                continue;
            for (size_t j = 0; j < pass.count; j++) {
                together[j] = events[pass.events[j]];
                counted[pass.events[j]] |= passes->pass_of[pass.events[j]] == i;
            }
            assert_int_equal(evc_schedule(together->pmu, together, pass.count, 0, NULL, NULL),
                             EVC_OK);
        }
    }
    for (size_t i = 0; i < EVENTS; i++)
        assert_true(counted[i]);
}

TEST(random_groups_of_several_units_stay_whole_in_passes_that_fit)
{
    static const char *const texts[] = {"branches", "UNC_M_CAS_COUNT.RD", "UNC_CHA_CLOCKTICKS",
                                        "cs"};
    struct evc_processor processor = processor_of("skylakex");
    unsigned seed = 1;

    for (int round = 0; round < 200; round++) {
        struct evc_event events[EVENTS];
        struct evc_joint_passes passes;
        size_t sizes[EVENTS];
        size_t groups = 0;

        for (size_t i = 0; i < EVENTS; i++) {
            events[i] = encoded_on(&processor, texts[(size_t)rand_r(&seed) % LENGTH(texts)]);
            if (!groups || sizes[groups - 1] == 4 || rand_r(&seed) % 3 == 0)
                sizes[groups++] = 0;
            sizes[groups - 1]++;
        }

        size_t size = evc_plan_space_on(&processor, events, EVENTS);
        void *space = malloc(size);

        assert_int_equal(
            evc_plan_on(&processor, events, sizes, groups, space, size - 1, &passes, NULL),
            EVC_LIMIT);
        assert_int_equal(evc_plan_on(&processor, events, sizes, groups, space, size, &passes, NULL),
                         EVC_OK);
        assert_in_range(passes.count, passes.lower_bound, groups);
        assert_passes_fit(&processor, events, &passes);
        for (size_t group = 0, first = 0; group < groups; first += sizes[group++])
            for (size_t i = first; i < first + sizes[group]; i++)
                assert_int_equal(passes.pass_of[i], passes.pass_of[first]);
        free(space);
    }
}

TEST(a_schedule_has_a_share_for_each_unit)
{
    static struct evc_share shares[2];
    struct evc_processor processor = processor_of("skylakex");
    struct evc_event events[] = {encoded_on(&processor, "cs"), encoded_on(&processor, "branches")};

    assert_int_equal(evc_reserve(&processor, "GP0..GP2", NULL), EVC_OK);
    assert_int_equal(evc_schedule_on(&processor, events, 2, shares, 1, NULL), EVC_LIMIT);
    assert_int_equal(evc_schedule_on(&processor, events, 2, shares, 2, NULL), 2);
    assert_int_equal(shares[0].positions[0], 1);
    assert_int_equal(shares[0].setup.counter[0], evc_find_counter(shares[0].pmu, "GP3", NULL));
    assert_int_equal(shares[1].setup.counter[0], 0);
}

TEST(null_is_refused)
{
    const struct evc_pmu *none = evc_db_find("nosuch");
    struct evc_processor processor;
    struct evc_joint_passes passes;
    struct evc_event event = {.pmu = none};
    struct evc_unit_info unit;
    struct evc_id id;

    assert_int_equal(evc_parse_id("GenuineIntel-6-55-4", &id, NULL), EVC_OK);
    assert_true(evc_detect(NULL, &id, &none, 1, NULL, &error) < 0);
    assert_true(evc_detect(evc_db(), NULL, &none, 1, NULL, &error) < 0);
    assert_true(evc_processor_of_id(NULL, &id, &processor, &error) < 0);
    assert_true(evc_processor_of_id(evc_db(), &id, NULL, &error) < 0);
    assert_true(evc_find_processor(evc_db(), NULL, &processor, &error) < 0);
    assert_true(evc_processor_of_pmu(evc_db(), none, &processor, &error) < 0);
    assert_true(evc_encode_on(&processor, "cycles", &event, 1, &error) < 0);

    assert_false(evc_get_unit(NULL, 0, &unit));
    assert_null(evc_get_unit_source(NULL, 0, 0));
    assert_true(evc_choose_unit(NULL, 0, &error) < 0);
    assert_true(evc_reserve(NULL, "GP0", &error) < 0);
    assert_true(evc_encode_on(NULL, "cycles", &event, 1, &error) < 0);
    assert_true(evc_plan_on(NULL, &event, NULL, 1, NULL, evc_plan_space_on(NULL, &event, 1),
                            &passes, &error) < 0);

    processor = processor_of("skylakex");
    event.pmu = none;
    assert_true(evc_unit_index(&processor, none) < 0);
    assert_false(evc_offers_event(&processor, none, 0));
    assert_true(evc_schedule_on(&processor, &event, 1, NULL, 0, &error) < 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_name_is_found_in_its_unit),
        cmocka_unit_test(a_variant_with_no_id_has_the_units_of_its_processor),
        cmocka_unit_test(a_fallback_has_the_uncore_of_no_model),
        cmocka_unit_test(every_pmu_has_a_processor_that_starts_at_it),
        cmocka_unit_test(a_hybrid_never_gives_half_an_answer),
        cmocka_unit_test(random_groups_of_several_units_stay_whole_in_passes_that_fit),
        cmocka_unit_test(a_schedule_has_a_share_for_each_unit),
        cmocka_unit_test(null_is_refused),
    };

    return RUN_TESTS(tests);
}
