/* Plans. Each is checked by scheduling its passes. */
#include "unit.h"

enum {
    POWER5P_EVENTS = 483,
    MOST_EVENTS = 10000
};

static struct evc_event events[MOST_EVENTS];

struct outcome {
    int status;
    size_t passes;
    size_t lower_bound;
    size_t companions;
};

static void assert_pass_fits(const struct evc_pmu *pmu, const struct evc_pass *pass,
                             uint64_t reserved)
{
    static struct evc_event members[EVC_MAX_COUNTERS + EVC_MAX_COMPANIONS];
    struct evc_setup setup;
    size_t count = 0;

    for (size_t i = 0; i < pass->count; i++)
        members[count++] = events[pass->events[i]];
    for (size_t i = 0; i < pass->companion_count; i++)
        members[count++] = pass->companions[i];
    assert_int_equal(evc_schedule(pmu, members, count, reserved, &setup, NULL), EVC_OK);
}

/* Plans the first `count` of `events`. */
static struct outcome plan(const struct evc_pmu *pmu, size_t count, uint64_t reserved)
{
    size_t size = evc_plan_space(count);
    void *space = test_malloc(size);
    struct evc_passes passes = {0};
    struct evc_pass pass;
    struct outcome outcome = {
        .status = evc_plan(pmu, events, count, reserved, space, size, &passes, NULL)};
    size_t planned = 0;

    for (; !outcome.status && evc_get_pass(&passes, outcome.passes, &pass); outcome.passes++) {
        assert_pass_fits(pmu, &pass, reserved);
        for (size_t i = 0; i < pass.count; i++)
            assert_int_equal(passes.pass_of[pass.events[i]], outcome.passes);
        planned += pass.count;
        outcome.companions += pass.companion_count;
    }
    if (!outcome.status) {
        assert_int_equal(planned, count);
        assert_int_equal(passes.count, outcome.passes);
        outcome.lower_bound = passes.lower_bound;
    }
    test_free(space);
    return outcome;
}

static struct outcome plan_words(const char *name, const char *reserved, const char *words)
{
    const struct evc_pmu *pmu = find_pmu(name);

    return plan(pmu, encode_words(pmu, words, events), reserved ? counter_bit(pmu, reserved) : 0);
}

TEST(a_short_list_takes_the_fewest_passes)
{
    /* Filling passes in this order would take four: the last three all need counter 0. */
    struct outcome outcome =
        plan_words("piii", NULL, "INST_RETIRED UOPS_RETIRED FLOPS FP_COMP_OPS_EXE CYCLES_DIV_BUSY");

    assert_int_equal(outcome.passes, 3);
    assert_int_equal(outcome.lower_bound, 3);
    assert_int_equal(plan_words("piii", NULL, "FLOPS FP_COMP_OPS_EXE MUL DIV").passes, 2);
    assert_int_equal(plan_words("power5p", NULL, "PM_CYC PM_FPU0_FIN PM_BR_ISSUED").passes, 2);
}

TEST(all_of_power5p_takes_121_passes)
{
    const struct evc_pmu *pmu = find_pmu("power5p");
    struct evc_name_info name;

    for (size_t i = 0; i < POWER5P_EVENTS; i++) {
        assert_true(evc_get_event(pmu, i, &name));
        events[i] = encoded(pmu, name.name);
    }
    struct outcome outcome = plan(pmu, POWER5P_EVENTS, 0);

    /* Two events can use PMC5 and PMC6, and the other 481 share four counters. */
    assert_int_equal(outcome.passes, 121);
    assert_in_range(outcome.lower_bound, 1, 121);
}

TEST(a_long_list_with_companions_fills_its_passes)
{
    const struct evc_pmu *pmu = find_pmu("power9");
    struct evc_name_info name;
    size_t countable = 0;

    for (size_t i = 0; evc_get_event(pmu, i, &name); i++) {
        events[0] = encoded(pmu, name.name);
        if (plan(pmu, 1, 0).status == EVC_OK)
            events[++countable] = events[0];
    }
    for (size_t i = countable + 1; i < MOST_EVENTS; i++)
        events[i] = events[i - countable];

    /* Nearly all of them share four counters, and about one in thirty needs a companion there. */
    assert_in_range(plan(pmu, MOST_EVENTS, 0).passes, 1, MOST_EVENTS / 4 * 104 / 100);
}

TEST(reserved_counters_stay_free)
{
    assert_int_equal(plan_words("piii", "GP0", "INST_RETIRED UOPS_RETIRED MUL").passes, 3);
    assert_int_equal(plan_words("piii", "GP0", "INST_RETIRED FLOPS").status, EVC_CONFLICT);
}

TEST(a_companion_is_added_once_and_only_if_missing)
{
    struct outcome outcome =
        plan_words("sapphirerapids", NULL, "topdown-retiring topdown-be-bound");

    assert_int_equal(outcome.passes, 1);
    assert_int_equal(outcome.companions, 1);

    outcome = plan_words("sapphirerapids", NULL, "topdown-retiring slots");
    assert_int_equal(outcome.passes, 1);
    assert_int_equal(outcome.companions, 0);
}

TEST(a_raw_code_serves_where_no_name_does)
{
    /* No named event on PMC4 has selector 0x92, which this L2 event's bank needs. */
    struct outcome outcome = plan_words("power9", NULL, "PM_DSIDE_L2MEMACC");

    assert_int_equal(outcome.passes, 1);
    assert_int_equal(outcome.companions, 1);

    /* One that is listed is not added again. */
    outcome = plan_words("power9", NULL, "PM_DSIDE_L2MEMACC r46092");
    assert_int_equal(outcome.passes, 1);
    assert_int_equal(outcome.companions, 0);

    /* It has one counter, so its second copy needs a pass, and the raw code again. */
    outcome = plan_words("power9", NULL, "PM_DSIDE_L2MEMACC PM_DSIDE_L2MEMACC r46092");
    assert_int_equal(outcome.passes, 2);
    assert_int_equal(outcome.companions, 1);
}

TEST(a_small_workspace_is_refused)
{
    const struct evc_pmu *pmu = find_pmu("piii");
    size_t count = encode_words(pmu, "FLOPS MUL DIV", events);
    struct evc_passes passes;
    max_align_t space;

    assert_int_equal(evc_plan(pmu, events, count, 0, &space, 1, &passes, NULL), EVC_LIMIT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_short_list_takes_the_fewest_passes),
        cmocka_unit_test(all_of_power5p_takes_121_passes),
        cmocka_unit_test(a_long_list_with_companions_fills_its_passes),
        cmocka_unit_test(reserved_counters_stay_free),
        cmocka_unit_test(a_companion_is_added_once_and_only_if_missing),
        cmocka_unit_test(a_raw_code_serves_where_no_name_does),
        cmocka_unit_test(a_small_workspace_is_refused),
    };

    return RUN_TESTS(tests);
}
