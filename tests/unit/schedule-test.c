/* Placements, register values and conflicts. The numbers are worked from the register layouts. */
#include "unit.h"

struct run {
    const struct evc_pmu *pmu;
    struct evc_event events[16];
    size_t count;
    int status;
    struct evc_setup setup;
    struct evc_error error;
    struct evc_write writes[64];
    int write_count;
};

/* `reserved` is a counter's name, or NULL. The result lasts until the next call. */
static const struct run *schedule(const char *pmu, const char *reserved, const char *events)
{
    static struct run run;

    run = (struct run){.pmu = find_pmu(pmu)};
    run.count = encode_words(run.pmu, events, run.events);

    uint64_t taken = reserved ? counter_bit(run.pmu, reserved) : 0;

    run.status = evc_schedule(run.pmu, run.events, run.count, taken, &run.setup, NULL);
    assert_int_equal(evc_schedule(run.pmu, run.events, run.count, taken, &run.setup, &run.error),
                     run.status);
    if (run.status == EVC_OK)
        run.write_count =
            evc_writes(run.pmu, run.events, &run.setup, run.writes, LENGTH(run.writes));
    return &run;
}

static const struct evc_write *write_to(const struct run *run, const char *name)
{
    assert_int_equal(run->status, EVC_OK);
    for (int i = 0; i < run->write_count; i++)
        if (!strcmp(run->writes[i].name, name))
            return &run->writes[i];
    return NULL;
}

static struct evc_write written(const struct run *run, const char *name)
{
    const struct evc_write *write = write_to(run, name);

    assert_non_null(write);
    return write ? *write : (struct evc_write){0};
}

static struct evc_placement placed(const struct run *run, size_t index, const char *counter)
{
    struct evc_placement placement;

    assert_int_equal(run->status, EVC_OK);
    evc_get_placement(run->events, &run->setup, index, &placement);
    assert_int_equal(placement.counter, evc_find_counter(run->pmu, counter, NULL));
    return placement;
}

TEST(power5p_gets_its_three_registers)
{
    const struct run *run = schedule("power5p", NULL, "PM_CYC PM_INST_CMPL PM_LD_MISS_L1");
    uint64_t selectors = 0x09U << 25 | 0x0fU << 17 | 0x08U << 9;
    uint64_t lsu1_on_lane_1 = UINT64_C(3) << 52;

    placed(run, 0, "PMC2");
    placed(run, 1, "PMC1");
    placed(run, 2, "PMC3");
    assert_int_equal(written(run, "MMCR1").value, selectors | lsu1_on_lane_1);
    assert_int_equal(written(run, "MMCR1").address, 798);
    assert_int_equal(written(run, "MMCRA").value, 0);
    assert_int_equal(written(run, "MMCR0").value, 0xc000);
    assert_string_equal(run->writes[run->write_count - 1].name, "MMCR0");
}

TEST(an_event_moves_to_an_alternative_only_if_it_must)
{
    const struct run *run = schedule("power5p", NULL, "0x12208d 0x100005 0x100005");

    assert_int_equal(placed(run, 1, "PMC1").code.word[EVC_CONFIG], 0x100005);
    assert_int_equal(placed(run, 2, "PMC6").code.word[EVC_CONFIG], 0x600005);
    assert_int_equal(run->setup.alternative[1], 0);
    assert_int_equal(run->setup.alternative[2], 1);
}

TEST(a_period_becomes_a_start_value)
{
    const struct run *run = schedule("power5p", NULL, "PM_CYC:period=1000:interrupt");

    assert_int_equal(placed(run, 0, "PMC1").start, 0x80000000 - 1000);
    assert_int_equal(written(run, "PMC1").value, 0x80000000 - 1000);
    assert_int_equal(written(run, "PMC1").reg, -1);
    assert_int_equal(written(run, "MMCR0").value, 1 << 26 | 1 << 15);
}

TEST(the_p6_enables_counter_1_through_counter_0)
{
    const struct run *run = schedule("piii", NULL, "MUL:u");

    assert_int_equal(written(run, "EVNTSEL1").value, 0x010012);
    assert_int_equal(written(run, "EVNTSEL0").value, 0x400000);
    assert_int_equal(run->writes[run->write_count - 1].address, 0x186);
}

TEST(a_field_conflict_names_the_field_and_only_the_culprits)
{
    const struct run *run = schedule("power5p", NULL, "PM_CYC PM_FPU0_FIN PM_BR_ISSUED");
    const struct evc_error *error = &run->error;

    assert_int_equal(run->status, EVC_CONFLICT);
    assert_int_equal(error->culprit_count, 2);
    assert_int_equal(error->clash_count, 2);
    for (size_t i = 0; i < 2; i++) {
        assert_int_equal(error->culprits[i], i + 1);
        assert_int_equal(error->clashes[i].event, i + 1);
        assert_string_equal(error->clashes[i].reg, "MMCR1");
        assert_string_equal(error->clashes[i].field, "TTM0SEL");
        assert_int_equal(error->clashes[i].value, i ? 2 : 0);
        assert_contains(error->clashes[i].doc, "TTM0");
        assert_false(error->clashes[i].avoidable);
    }
}

TEST(a_demand_of_one_route_among_several_is_avoidable)
{
    /* The FPU takes TTM0 and the storage subsystem TTM1. ISU0 could go through either. */
    const struct run *run = schedule("power5p", NULL, "PM_FPU0_FIN 0x110c0 PM_L2SA_ST_REQ");

    assert_int_equal(run->status, EVC_CONFLICT);
    assert_in_range(run->error.clash_count, 4, EVC_MAX_CLASHES);
    for (size_t i = 0; i < run->error.clash_count; i++)
        assert_int_equal(run->error.clashes[i].avoidable, run->error.clashes[i].event == 1);
}

TEST(a_counter_conflict_names_the_counter)
{
    const struct run *run = schedule("piii", NULL, "FLOPS TSC FP_COMP_OPS_EXE");

    assert_int_equal(run->status, EVC_CONFLICT);
    assert_int_equal(run->error.culprit_count, 2);
    assert_int_equal(run->error.culprits[0], 0);
    assert_int_equal(run->error.culprits[1], 2);
    assert_int_equal(run->error.counters, counter_bit(run->pmu, "GP0"));
    assert_int_equal(run->error.clash_count, 0);
}

TEST(a_reserved_counter_keeps_its_fields)
{
    const struct run *run = schedule("power5p", "PMC1", "PM_INST_CMPL");
    uint64_t pmc1_fields = UINT64_C(1) << 35 | UINT64_C(0x7f) << 25;

    assert_int_equal(placed(run, 0, "PMC2").code.word[EVC_CONFIG], 0x200009);
    assert_int_equal(written(run, "MMCR1").value, 0x09 << 17);
    assert_int_equal(written(run, "MMCR1").mask, ~pmc1_fields);
    assert_null(write_to(run, "PMC1"));

    run = schedule("ix86arch_v5", "FIXED1", "instructions cycles");
    placed(run, 0, "FIXED0");
    placed(run, 1, "GP0");
    assert_int_equal(written(run, "FIXED_CTR_CTRL").mask & 0xbb, 0x0b);
    assert_int_equal(written(run, "GLOBAL_CTRL").value, UINT64_C(1) << 32 | 1);
    assert_int_equal(written(run, "GLOBAL_CTRL").mask, ~(UINT64_C(1) << 33));

    assert_int_equal(schedule("piii", "GP0", "FLOPS")->status, EVC_CONFLICT);
}

TEST(writes_stop_at_the_capacity)
{
    const struct run *run = schedule("power5p", NULL, "PM_CYC PM_INST_CMPL");
    struct evc_write writes[2] = {0};
    struct evc_pmu_info info;

    evc_get_pmu(run->pmu, &info);
    assert_int_equal(evc_writes(run->pmu, run->events, &run->setup, writes, 1), run->write_count);
    assert_in_range(run->write_count, 3, info.max_writes);
    assert_string_equal(writes[0].name, run->writes[0].name);
    assert_null(writes[1].name);
}

TEST(a_pair_takes_an_even_counter_and_the_next)
{
    const struct run *run = schedule("amdzen4", NULL, "ex_ret_instr fp_ret_sse_avx_ops.mult_flops");

    assert_false(placed(run, 0, "GP0").pair);
    assert_true(placed(run, 1, "GP2").pair);
}

TEST(a_missing_companion_is_no_conflict)
{
    const struct run *run = schedule("sapphirerapids", NULL, "cycles topdown-retiring");

    assert_int_equal(run->status, EVC_COMPANION);
    assert_int_equal(run->error.culprit_count, 1);
    assert_int_equal(run->error.culprits[0], 1);
    assert_int_equal(schedule("sapphirerapids", NULL, "topdown-retiring slots")->status, EVC_OK);
}

TEST(a_precise_event_has_a_record_size)
{
    const struct run *run = schedule("ix86arch_v5", NULL, "branches:p branch-misses");
    struct evc_value values[EVC_MAX_VALUES];
    int count = evc_values(run->events, &run->setup, 0, values, LENGTH(values));
    uint64_t size = 0;

    for (int i = 0; i < count; i++)
        if (!strcmp(values[i].name, "pebs_record_size"))
            size = values[i].value;
    assert_int_equal(size, 32);
    assert_int_equal(evc_values(run->events, &run->setup, 1, values, LENGTH(values)), 0);
}

TEST(an_event_of_another_pmu_is_refused)
{
    struct evc_event event = encoded(find_pmu("pii"), "FLOPS");
    struct evc_setup setup;

    assert_int_equal(evc_schedule(find_pmu("piii"), &event, 1, 0, &setup, NULL), EVC_INVALID);
}

TEST(arm_s_set_and_clear_registers_leave_a_reserved_counter_alone)
{
    static const char *const cores[] = {"neoverse_n1", "neoverse_n2_v2", "cortex_a9", "cortex_a15"};

    for (size_t i = 0; i < LENGTH(cores); i++) {
        const struct evc_pmu *pmu = find_pmu(cores[i]);
        struct evc_event event = encoded(pmu, "instructions");
        struct evc_write writes[16];
        struct evc_setup setup;
        unsigned strobes = 0;

        assert_int_equal(evc_schedule(pmu, &event, 1, counter_bit(pmu, "CYCLE"), &setup, NULL),
                         EVC_OK);
        int count = evc_writes(pmu, &event, &setup, writes, LENGTH(writes));
        assert_in_range(count, 1, LENGTH(writes));
        for (const struct evc_write *write = writes; write < writes + count; write++) {
            if (strstr(write->name, "PMOVS") || strstr(write->name, "TEN")) {
                /* Bit 31, the cycle counter's, reads 1 and must be written 0. */
                assert_in_range((0x80000000 & ~write->mask) | write->value, 0, 1);
                strobes++;
            }
        }
        assert_int_equal(strobes, 4);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(power5p_gets_its_three_registers),
        cmocka_unit_test(an_event_moves_to_an_alternative_only_if_it_must),
        cmocka_unit_test(a_period_becomes_a_start_value),
        cmocka_unit_test(the_p6_enables_counter_1_through_counter_0),
        cmocka_unit_test(a_field_conflict_names_the_field_and_only_the_culprits),
        cmocka_unit_test(a_demand_of_one_route_among_several_is_avoidable),
        cmocka_unit_test(a_counter_conflict_names_the_counter),
        cmocka_unit_test(a_reserved_counter_keeps_its_fields),
        cmocka_unit_test(writes_stop_at_the_capacity),
        cmocka_unit_test(a_pair_takes_an_even_counter_and_the_next),
        cmocka_unit_test(a_missing_companion_is_no_conflict),
        cmocka_unit_test(a_precise_event_has_a_record_size),
        cmocka_unit_test(an_event_of_another_pmu_is_refused),
        cmocka_unit_test(arm_s_set_and_clear_registers_leave_a_reserved_counter_alone),
    };

    return RUN_TESTS(tests);
}
