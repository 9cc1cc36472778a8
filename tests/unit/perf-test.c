/* <evc/perf.h> against a mock sysfs, whose names are those that Linux's drivers register. */
#include <evc/perf.h>
#include <linux/perf_event.h>
#include <stdio.h>
#include <stdlib.h>

#include "compile/compiler.h"
#include "linux/linux.h"
#include "sysfs.h"
#include "unit.h"

static struct arena arena;
static struct evc_error error;
static struct evc_perf_unit units[4];

static void put_arm_cores(const char *name, const char *type, unsigned first, const char *midr)
{
    put_source(name, "type", type);
    put_source(name, "cpus", arena_printf(&arena, "%u-%u", first, first + 3));
    put_file(arena_printf(&arena, "devices/system/cpu/cpu%u", first),
             "regs/identification/midr_el1", midr);
}

static int remove_sysfs(__attribute__((unused)) void **state)
{
    arena_free(&arena);
    return remove_mock();
}

static const struct evc_pmu *uncore(const char *perf_name)
{
    struct diag diag = {.arena = &arena, .stream = stderr};
    struct compiler compiler = {.arena = &arena, .diag = &diag};
    struct source *source = NEW(&arena, struct source);
    pmu_list pmus = {0};

    source->path = "box.yaml";
    source->text = arena_printf(&arena,
                                "format: 1\npmu: box\nperf: %s\ncounters: unknown\n"
                                "fields: {event: 0..7, filter: {in: config2, bits: 0..63},\n"
                                "  rank: {in: config3, bits: 0..63, modifier: true}}\n"
                                "events: {READS: {event: 4, filter: 0x8000000000000001}}\n",
                                perf_name);
    source->size = strlen(source->text);
    compile_source(&compiler, &arena, source, &pmus);
    assert_int_equal(pmus.count, 1);
    return pmus.items[0]->tables;
}

static struct perf_event_attr attr_of(const struct evc_pmu *pmu, const char *text,
                                      const struct evc_perf_unit *unit)
{
    struct evc_event event = encoded(pmu, text);
    struct perf_event_attr attr;

    memset(&attr, 0xff, sizeof attr);
    if (evc_perf_attr(&event, unit, &attr, sizeof attr, &error) < 0)
        fail_msg("%s: %s", text, error.message);
    return attr;
}

static void assert_refused(const struct evc_pmu *pmu, const char *text, int status,
                           const char *words)
{
    struct evc_event event = encoded(pmu, text);
    struct perf_event_attr attr;

    assert_int_equal(evc_perf_attr(&event, NULL, &attr, sizeof attr, NULL), status);
    assert_int_equal(evc_perf_attr(&event, NULL, &attr, sizeof attr, &error), status);
    assert_contains(error.message, words);
}

TEST(every_member_is_set_or_cleared)
{
    struct perf_event_attr expected;

    memset(&expected, 0, sizeof expected);
    expected.type = 4;
    expected.size = sizeof expected;
    expected.config = 0x1cd;
    expected.config1 = 32;
    expected.sample_period = 1009;
    expected.exclude_kernel = expected.exclude_hv = 1;
    expected.precise_ip = 2;
    put_source("cpu", "type", "4");

    struct perf_event_attr attr = attr_of(
        find_pmu("sapphirerapids"), "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_32:upp:period=1009", NULL);
    assert_memory_equal(&attr, &expected, sizeof attr);
    assert_true(attr_of(find_pmu("sapphirerapids"), "cycles:k", NULL).exclude_user);
}

TEST(an_older_struct_is_not_overrun)
{
    struct evc_event event = encoded(find_pmu("software"), "cs");
    struct perf_event_attr attr = {.branch_sample_type = 7};

    assert_int_equal(evc_perf_attr(&event, NULL, &attr, PERF_ATTR_SIZE_VER1, NULL), EVC_OK);
    assert_int_equal(attr.size, PERF_ATTR_SIZE_VER1);
    assert_int_equal(attr.branch_sample_type, 7);
    assert_int_equal(evc_perf_attr(&event, NULL, &attr, sizeof(void *), NULL), EVC_INVALID);
}

TEST(a_fixed_type_needs_no_sysfs)
{
    setenv("SYSFS_PATH", "nowhere", 1);

    struct perf_event_attr attr = attr_of(find_pmu("software"), "page-faults", NULL);
    assert_int_equal(attr.type, PERF_TYPE_SOFTWARE);
    assert_int_equal(attr.config, PERF_COUNT_SW_PAGE_FAULTS);
    assert_refused(find_pmu("amdzen4"), "cycles", EVC_UNKNOWN, "cannot read nowhere/bus");
}

TEST(each_half_of_a_hybrid_has_its_type)
{
    put_source("cpu_core", "type", "4");
    put_source("cpu_atom", "type", "10");
    put_source("cpu_atom", "cpus", "16-23");
    assert_int_equal(attr_of(find_pmu("alderlake_cpu_core"), "cycles", NULL).type, 4);
    assert_int_equal(attr_of(find_pmu("alderlake_cpu_atom"), "cycles", NULL).type, 10);
    assert_int_equal(evc_perf_units(find_pmu("alderlake_cpu_atom"), sysfs, units, 1, NULL), 1);
    assert_string_equal(units[0].cpus, "16-23");
    assert_refused(find_pmu("skylakex"), "cycles", EVC_UNKNOWN, "holds no 'cpu'");

    struct evc_event event = encoded(find_pmu("alderlake_cpu_core"), "cycles");
    struct perf_event_attr attr;
    assert_int_equal(evc_perf_attr(&event, units, &attr, sizeof attr, NULL), EVC_INVALID);
}

TEST(instances_come_in_the_order_of_their_numbers)
{
    const struct evc_pmu *pmu = uncore("uncore_imc");

    put_source("uncore_imc_10", "type", "20");
    put_source("uncore_imc_2", "type", "31");
    put_source("uncore_imc_2", "cpumask", "0,28");
    put_source("uncore_imc_0", "type", "25");
    put_source("uncore_imc_free_running_0", "type", "40");
    put_source("uncore_imcx", "type", "41");
    assert_int_equal(evc_perf_units(pmu, sysfs, NULL, 0, NULL), 3);
    assert_int_equal(evc_perf_units(pmu, sysfs, units, LENGTH(units), NULL), 3);
    assert_string_equal(units[0].name, "uncore_imc_0");
    assert_string_equal(units[1].cpus, "0,28");
    assert_string_equal(units[2].cpus, "");
    assert_int_equal(attr_of(pmu, "READS", &units[1]).type, 31);
    assert_int_equal(attr_of(pmu, "READS", &units[2]).type, 20);
    assert_int_equal(attr_of(pmu, "READS", &units[2]).config2, 0x8000000000000001);
    assert_refused(pmu, "READS", EVC_INVALID, "3 instances of box");
    assert_int_equal(attr_of(uncore("uncore_imc_2"), "READS", NULL).type, 31);
    assert_refused(uncore("uncore_imc_1"), "READS", EVC_UNKNOWN, "holds no 'uncore_imc_1'");
}

TEST(numbers_may_follow_each_word)
{
    put_source("hisi_sccl3_ddrc0", "type", "12");
    put_source("hisi_sccl3_l3c0", "type", "13");
    put_source("imx8_ddr0", "type", "14");
    assert_int_equal(attr_of(uncore("hisi_sccl_ddrc"), "READS", NULL).type, 12);
    assert_int_equal(attr_of(uncore("imx8_ddr"), "READS", NULL).type, 14);
}

TEST(arm_cores_are_told_by_their_id)
{
    put_arm_cores("armv8_pmuv3_0", "8", 0, "0x00000000411fd401");
    put_arm_cores("armv8_pmuv3_1", "9", 4, "0x00000000413fd0c1");
    put_arm_cores("armv9_neoverse_n2", "11", 8, "0x00000000410fd490");
    put_source("arm_spe_0", "type", "12");
    assert_int_equal(attr_of(find_pmu("neoverse_v1"), "cycles", NULL).type, 8);
    assert_int_equal(attr_of(find_pmu("neoverse_n1"), "cycles", NULL).type, 9);
    assert_int_equal(attr_of(find_pmu("neoverse_n2_v2"), "cycles", NULL).type, 11);
    assert_int_equal(evc_perf_units(find_pmu("armv8_pmuv3"), NULL, NULL, 0, NULL), 3);
    assert_refused(find_pmu("amdzen4"), "cycles", EVC_UNKNOWN, "no PMU for amdzen4");
}

TEST(the_fallback_of_a_host_takes_only_the_cores_that_nothing_else_does)
{
    struct evc_processor host;

    put_arm_cores("armv8_pmuv3_0", "8", 0, "0x00000000413fd0c1");
    put_arm_cores("armv8_pmuv3_1", "9", 4, "0x00000000410fffe0");
    assert_int_equal(evc_host_processor(evc_db(), &host, NULL), EVC_OK);
    assert_int_equal(host.core_count, 2);
    assert_int_equal(evc_perf_units_on(&host, find_pmu("armv8_pmuv3"), units, 4, NULL), 1);
    assert_int_equal(units[0].type, 9);
    assert_int_equal(evc_perf_units_on(&host, find_pmu("software"), units, 4, NULL), 1);
    assert_true(evc_perf_units_on(&host, NULL, units, 4, NULL) < 0);
    assert_true(evc_perf_units_on(NULL, find_pmu("software"), units, 4, NULL) < 0);
}

TEST(arm_events_go_to_no_other_core)
{
    put_source("cpu", "type", "4");
    assert_refused(find_pmu("neoverse_v1"), "cycles", EVC_UNKNOWN, "no PMU for neoverse_v1");
}

TEST(an_event_of_another_pmu_is_refused)
{
    put_source("cpu", "type", "4");
    assert_refused(find_pmu("piii"), "TSC", EVC_INVALID, "'msr/tsc/'");
}

TEST(a_broken_type_is_no_number)
{
    static const char *const texts[] = {"", "four", "4x", "-1", "4294967296"};

    for (size_t i = 0; i < LENGTH(texts); i++) {
        put_source("cpu", "type", texts[i]);
        assert_refused(find_pmu("amdzen4"), "cycles", EVC_UNKNOWN, "cpu/type");
    }
}

TEST(a_fallback_has_each_half_of_a_hybrid)
{
    put_source("cpu_core", "type", "4");
    put_source("cpu_atom", "type", "10");
    assert_int_equal(evc_perf_units(find_pmu("ix86arch"), NULL, units, LENGTH(units), NULL), 2);
    assert_int_equal(attr_of(find_pmu("ix86arch"), "instructions", &units[0]).type, 10);
    assert_int_equal(attr_of(find_pmu("ix86arch"), "instructions", &units[1]).type, 4);
    assert_int_equal(evc_perf_units(find_pmu("ix86arch_v5"), NULL, NULL, 0, NULL), 2);
    assert_refused(find_pmu("ix86arch"), "instructions", EVC_INVALID, "2 instances");
}

TEST(a_list_of_cpus_has_any_length)
{
    char *list = arena_alloc(&arena, 50000, sizeof ",99998");

    for (size_t cpu = 0, length = 0; cpu < 100000; cpu += 2)
        length += (size_t)sprintf(list + length, cpu ? ",%zu" : "%zu", cpu);
    put_source("uncore_imc", "type", "20");
    put_source("uncore_imc", "cpumask", list);
    assert_int_equal(evc_perf_units(uncore("uncore_imc"), NULL, units, 1, NULL), 1);
    assert_string_equal(units[0].cpus, list);
}

TEST(a_unit_with_no_cpu_online_is_not_anywhere)
{
    put_source("cpu_atom", "type", "10");
    put_source("cpu_atom", "cpus", "");
    assert_refused(find_pmu("alderlake_cpu_atom"), "cycles", EVC_UNKNOWN, "no PMU");
}

/* Linux has config3 after sig_data, in a struct of 136 bytes. */
TEST(config3_needs_a_struct_that_has_it)
{
    struct evc_event event = encoded(uncore("uncore_imc"), "READS:rank=0x123456789");
    union {
        struct perf_event_attr attr;
        uint64_t words[17];
    } room;

    put_source("uncore_imc", "type", "20");
    assert_int_equal(evc_perf_attr(&event, NULL, &room.attr, 136, NULL), EVC_OK);
    assert_int_equal(room.words[16], 0x123456789);
    assert_int_equal(evc_perf_attr(&event, NULL, &room.attr, 128, NULL), EVC_INVALID);
}

TEST(guests_are_left_out_where_asked_or_required)
{
    put_source("cpu", "type", "4");
    put_source("apple_firestorm_pmu", "type", "9");
    assert_true(attr_of(find_pmu("amdzen4"), "cycles:guest", NULL).exclude_host);
    assert_true(attr_of(find_pmu("amdzen4"), "cycles:host", NULL).exclude_guest);
    assert_false(attr_of(find_pmu("amdzen4"), "cycles", NULL).exclude_guest);
    assert_true(attr_of(uncore("apple_firestorm_pmu"), "READS", NULL).exclude_guest);
}

TEST(perf_cpuid_stands_in_for_every_core)
{
    struct evc_id id;

    put_arm_cores("armv8_pmuv3_0", "8", 0, "0x00000000411fd401");
    assert_int_equal(evc_host_id(&id), EVC_OK);
    assert_int_equal(id.value[EVC_ID_PART], 0xd40);

    setenv("PERF_CPUID", "0x00000000413fd0c1", 1);
    assert_int_equal(evc_host_id(&id), EVC_OK);
    assert_int_equal(id.value[EVC_ID_PART], 0xd0c);
    assert_int_equal(attr_of(find_pmu("neoverse_n1"), "cycles", NULL).type, 8);
    assert_refused(find_pmu("neoverse_v1"), "cycles", EVC_UNKNOWN, "no PMU");

    setenv("PERF_CPUID", "neoverse", 1);
    assert_int_equal(evc_host_id(&id), EVC_INVALID);
}

/* The lines are those of arch/arm/kernel/setup.c and arch/s390/kernel/processor.c. */
TEST(cpuinfo_tells_the_ids_that_no_program_may_read)
{
    const char *path = arena_printf(&arena, "%s/proc/cpuinfo", sysfs);
    struct evc_id id;

    put_file("proc", "cpuinfo",
             "processor\t: 0\nCPU implementer\t: 0x41\nCPU part\t: 0xc07\n\n"
             "processor\t: 1\nCPU implementer\t: 0x41\nCPU part\t: 0xc0f\n");
    assert_true(evc_read_cpuinfo(path, 0, &id));
    assert_int_equal(id.value[EVC_ID_PART], 0xc07);
    assert_true(evc_read_cpuinfo(path, 1, &id));
    assert_int_equal(id.value[EVC_ID_IMPLEMENTER], 0x41);
    assert_int_equal(id.value[EVC_ID_PART], 0xc0f);
    assert_false(evc_read_cpuinfo(path, 2, &id));

    put_file("proc", "cpuinfo",
             "vendor_id       : IBM/S390\n# processors    : 2\n"
             "processor 0: version = FF,  identification = 0133E8,  machine = 8561\n");
    assert_true(evc_read_cpuinfo(path, 0, &id));
    assert_int_equal(id.value[EVC_ID_MACHINE], 8561);
}

TEST(null_is_refused)
{
    struct evc_event event = {.pmu = evc_db_find("nosuch")};
    struct perf_event_attr attr;

    assert_true(evc_perf_units(event.pmu, NULL, units, 1, &error) < 0);
    assert_true(evc_perf_attr(&event, NULL, &attr, sizeof attr, &error) < 0);
    assert_true(evc_perf_attr(NULL, NULL, &attr, sizeof attr, &error) < 0);
    assert_true(evc_host_id(NULL) < 0);
    assert_true(evc_core_id(NULL) < 0);
    assert_true(evc_host_processor(evc_db(), NULL, &error) < 0);
    assert_true(evc_host_processor(NULL, &(struct evc_processor){0}, &error) < 0);
}

#define WITH_SYSFS(test) cmocka_unit_test_setup_teardown(test, make_sysfs, remove_sysfs)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SYSFS(every_member_is_set_or_cleared),
        WITH_SYSFS(an_older_struct_is_not_overrun),
        WITH_SYSFS(a_fixed_type_needs_no_sysfs),
        WITH_SYSFS(each_half_of_a_hybrid_has_its_type),
        WITH_SYSFS(instances_come_in_the_order_of_their_numbers),
        WITH_SYSFS(numbers_may_follow_each_word),
        WITH_SYSFS(arm_cores_are_told_by_their_id),
        WITH_SYSFS(the_fallback_of_a_host_takes_only_the_cores_that_nothing_else_does),
        WITH_SYSFS(arm_events_go_to_no_other_core),
        WITH_SYSFS(an_event_of_another_pmu_is_refused),
        WITH_SYSFS(a_broken_type_is_no_number),
        WITH_SYSFS(a_fallback_has_each_half_of_a_hybrid),
        WITH_SYSFS(a_list_of_cpus_has_any_length),
        WITH_SYSFS(a_unit_with_no_cpu_online_is_not_anywhere),
        WITH_SYSFS(config3_needs_a_struct_that_has_it),
        WITH_SYSFS(guests_are_left_out_where_asked_or_required),
        WITH_SYSFS(perf_cpuid_stands_in_for_every_core),
        WITH_SYSFS(cpuinfo_tells_the_ids_that_no_program_may_read),
        WITH_SYSFS(null_is_refused),
    };

    return RUN_TESTS(tests);
}
