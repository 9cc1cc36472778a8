/* Uses the stand-in as libpfm4's clients do, with libpfm4's headers, on made-up machines. */
#include <ftw.h>
#include <perfmon/pfmlib_perf_event.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "../unit/unit.h"

#define SKYLAKE_SP "GenuineIntel-6-55-4"
#define LUNAR_LAKE "GenuineIntel-6-BD-1"

enum {
    LAST_ID_OF_4_13 = 516,
    BOTH = PFM_PLM0 | PFM_PLM3
};

static char sysfs[64];

static void put(const char *name, const char *text)
{
    char path[256];

    snprintf(path, sizeof path, "%s/%s", sysfs, name);
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }

    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fprintf(file, "%s\n", text);
    assert_int_equal(fclose(file), 0);
}

static void put_source(const char *name, int type)
{
    char path[128];
    char number[16];

    snprintf(path, sizeof path, "bus/event_source/devices/%s/type", name);
    snprintf(number, sizeof number, "%d", type);
    put(path, number);
}

static int make_machine(void **state)
{
    (void)state;
    strcpy(sysfs, "libpfm-sysfs-XXXXXX");
    return mkdtemp(sysfs) ? setenv("SYSFS_PATH", sysfs, 1) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

static int remove_machine(void **state)
{
    (void)state;
    pfm_terminate();
    unsetenv("LIBPFM_FORCE_PMU");
    unsetenv("LIBPFM_ENCODE_INACTIVE");
    unsetenv("LIBPFM_DISABLED_PMUS");
    unsetenv("LIBPFM_PROC_CPUINFO");
    return nftw(sysfs, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static void start_on(const char *processor)
{
    pfm_terminate();
    setenv("PERF_CPUID", processor, 1);
    assert_int_equal(pfm_initialize(), PFM_SUCCESS);
}

static void start_with(const char *variable, const char *value)
{
    setenv(variable, value, 1);
    start_on(SKYLAKE_SP);
}

static int try_encoding(const char *text, struct perf_event_attr *attr)
{
    *attr = (struct perf_event_attr){.size = sizeof *attr};
    return pfm_get_perf_event_encoding(text, BOTH, attr, NULL, NULL);
}

static struct perf_event_attr attr_of(const char *text)
{
    struct perf_event_attr attr;
    int result = try_encoding(text, &attr);

    if (result != PFM_SUCCESS)
        fail_msg("%s: %s", text, pfm_strerror(result));
    return attr;
}

static int refusal_of(const char *text)
{
    struct perf_event_attr attr;

    return try_encoding(text, &attr);
}

/* The id that a client of 4.13 finds a present PMU under, or 0. */
static int present_id(const char *name)
{
    for (int id = 0; id <= LAST_ID_OF_4_13; id++) {
        pfm_pmu_info_t info = {0};

        if (pfm_get_pmu_info((pfm_pmu_t)id, &info) == PFM_SUCCESS && info.is_present &&
            strcmp(info.name, name) == 0)
            return id;
    }
    return 0;
}

/* PAPI's choice, which must be the only one. */
static pfm_pmu_info_t core_for_papi(void)
{
    pfm_pmu_info_t core = {0};
    pfm_pmu_info_t info = {0};
    int result;

    for (int id = 0; (result = pfm_get_pmu_info((pfm_pmu_t)id, &info)) != PFM_ERR_INVAL; id++) {
        if (result == PFM_SUCCESS && info.is_present && info.type == PFM_PMU_TYPE_CORE &&
            strcmp(info.name, "ix86arch") != 0 && !strstr(info.desc, "E-Core")) {
            assert_null(core.name);
            core = info;
        }
    }
    assert_non_null(core.name);
    assert_in_range(core.pmu, 1, LAST_ID_OF_4_13);
    return core;
}

TEST(finds_the_core_under_its_id)
{
    start_on(SKYLAKE_SP);
    assert_string_equal(core_for_papi().name, "skx");
    assert_int_equal(core_for_papi().pmu, PFM_PMU_INTEL_SKX);
    assert_int_equal(present_id("ix86arch"), PFM_PMU_INTEL_X86_ARCH);
    assert_int_equal(present_id("rapl"), PFM_PMU_INTEL_RAPL);
    assert_int_equal(attr_of("unhalted_core_cycles").config, 0x3c);
    assert_int_equal(attr_of("cycles").type, PERF_TYPE_HARDWARE);
    assert_int_equal(refusal_of("spr::INST_RETIRED"), PFM_ERR_NOTFOUND);

    start_on("midr=0x411fd070");
    assert_int_equal(core_for_papi().pmu, PFM_PMU_ARM_CORTEX_A57);
    assert_int_equal(attr_of("INST_RETIRED").type, PERF_TYPE_RAW);
    assert_int_equal(attr_of("INST_RETIRED").config, 0x08);
    assert_true(attr_of("INST_RETIRED").exclude_hv);
    assert_int_equal(attr_of("cycles").type, PERF_TYPE_HARDWARE);
}

TEST(moves_a_later_processor_into_reach)
{
    start_on("GenuineIntel-6-CF-2");
    assert_string_equal(core_for_papi().name, "emr");
    assert_int_equal(attr_of("emr::INST_RETIRED:ANY_P").config, 0xc0);
    start_on("AuthenticAMD-26-2-0");
    assert_string_equal(core_for_papi().name, "amd64_fam1ah_zen5");
}

TEST(presents_a_hybrid_that_libpfm4_lacks)
{
    put_source("cpu_core", 4);
    put_source("cpu_atom", 10);
    put("bus/event_source/devices/cpu_core/cpus", "0-3");
    put("bus/event_source/devices/cpu_atom/cpus", "4-7");
    start_on(LUNAR_LAKE);
    assert_string_equal(core_for_papi().name, "lunarlake_cpu_core");
    assert_int_not_equal(present_id("lunarlake_cpu_atom"), 0);
    assert_int_equal(attr_of("BR_INST_RETIRED:ALL_BRANCHES").type, 4);
    assert_int_equal(attr_of("lunarlake_cpu_atom::BR_INST_RETIRED.ALL_BRANCHES").type, 10);
    assert_int_equal(attr_of("unhalted_core_cycles").config, 0x3c);
}

TEST(refuses_its_own_names_as_libpfm4_would)
{
    start_with("LIBPFM_FORCE_PMU", "lunarlake_cpu_core");
    assert_int_equal(attr_of("uops_issued:any:c=010:i").config, 0x088001ae);
    assert_int_equal(attr_of("INST_RETIRED:ANY_P:precise=2").precise_ip, 2);
    assert_int_equal(attr_of("UOPS_ISSUED:0x3").config, 0x03ae);
    assert_true(attr_of("UOPS_ISSUED:ANY:u=0").exclude_kernel);
    assert_true(pfm_find_event("MEM_LOAD_RETIRED") > 0);
    assert_int_equal(refusal_of("MEM_LOAD_RETIRED"), PFM_ERR_UMASK);
    assert_int_equal(refusal_of("MEM_LOAD_RETIRED:NONE"), PFM_ERR_ATTR);
    assert_int_equal(refusal_of("UOPS_ISSUED:ANY:CYCLES"), PFM_ERR_FEATCOMB);
    assert_int_equal(refusal_of("UOPS_ISSUED:ANY:c=256"), PFM_ERR_ATTR_VAL);
    assert_int_equal(refusal_of("UOPS_ISSUED:ANY:c=1:c=2"), PFM_ERR_ATTR_SET);
    assert_int_equal(refusal_of("UOPS_ISSUED:CYCLES:c=2"), PFM_ERR_ATTR_SET);
    assert_int_equal(refusal_of("UOPS_ISSUED:ANY:uk"), PFM_ERR_ATTR);
}

TEST(takes_the_makers_names_too)
{
    start_on(SKYLAKE_SP);
    assert_int_equal(attr_of("MEM_TRANS_RETIRED.LOAD_LATENCY_GT_32").config1, 32);
    assert_int_equal(attr_of("OFFCORE_RESPONSE.DEMAND_DATA_RD.ANY_RESPONSE").config1, 0x10001);
}

TEST(has_a_pmu_for_each_box)
{
    put_source("uncore_imc_0", 20);
    put_source("uncore_imc_3", 23);
    start_on(SKYLAKE_SP);
    assert_int_equal(present_id("skx_unc_imc3"), PFM_PMU_INTEL_SKX_UNC_IMC3);
    assert_int_equal(present_id("skx_unc_imc1"), 0);
    assert_int_equal(attr_of("skx_unc_imc3::UNC_M_CAS_COUNT:RD").type, 23);
    assert_int_equal(attr_of("UNC_M_CAS_COUNT:RD").type, 20);
    assert_int_equal(attr_of("UNC_M_CAS_COUNT:RD").config, 0x304);
    assert_false(attr_of("UNC_M_CAS_COUNT:RD").exclude_guest);
    assert_int_equal(refusal_of("skx_unc_imc1::UNC_M_CAS_COUNT:RD"), PFM_ERR_NOTFOUND);

    start_with("LIBPFM_ENCODE_INACTIVE", "1");
    assert_int_equal(refusal_of("skx_unc_imc1::UNC_M_CAS_COUNT:RD"), PFM_ERR_NOTSUPP);
}

TEST(finds_room_for_more_boxes_than_there_are_unused_ids)
{
    char name[64];

    for (int box = 0; box < 300; box++) {
        snprintf(name, sizeof name, "uncore_cha_%d", box);
        put_source(name, 100 + box);
    }
    start_on("GenuineIntel-6-8F-8");

    bool seen[300] = {false};
    for (int id = 0; id <= LAST_ID_OF_4_13; id++) {
        pfm_pmu_info_t info = {0};

        if (pfm_get_pmu_info((pfm_pmu_t)id, &info) == PFM_SUCCESS && info.is_present &&
            strstr(info.name, "cha")) {
            snprintf(name, sizeof name, "%s::UNC_CHA_CLOCKTICKS", info.name);
            seen[(attr_of(name).type - 100) % LENGTH(seen)] = true;
        }
    }
    assert_null(memchr(seen, false, sizeof seen));
    assert_int_equal(core_for_papi().pmu, PFM_PMU_INTEL_SPR);
}

TEST(reads_tracepoints)
{
    put("kernel/tracing/events/sched/sched_switch/id", "316");
    put("kernel/tracing/events/sched/sched_wakeup/id", "318");
    start_on(SKYLAKE_SP);
    assert_int_equal(attr_of("sched:sched_wakeup").type, PERF_TYPE_TRACEPOINT);
    assert_int_equal(attr_of("perf::sched:sched_wakeup").config, 318);
    assert_int_equal(refusal_of("sched"), PFM_ERR_UMASK);
    assert_int_equal(refusal_of("sched:sched_nothing"), PFM_ERR_ATTR);
    assert_int_equal(pfm_get_event_next(pfm_find_event("sched") - 1), pfm_find_event("sched"));
}

TEST(obeys_the_environment)
{
    start_with("LIBPFM_DISABLED_PMUS", "raw,KX");
    assert_int_equal(present_id("skx"), 0);
    assert_int_equal(refusal_of("r1234"), PFM_ERR_NOTFOUND);
    assert_int_equal(refusal_of("cs"), PFM_SUCCESS);
    unsetenv("LIBPFM_DISABLED_PMUS");

    char path[128];
    snprintf(path, sizeof path, "%s/cpuinfo", sysfs);
    put("cpuinfo", "processor\t: 0\nCPU implementer\t: 0x41\nCPU part\t: 0xd0c");
    start_with("LIBPFM_PROC_CPUINFO", path);
    assert_int_equal(core_for_papi().pmu, PFM_PMU_ARM_N1);

    start_with("LIBPFM_FORCE_PMU", "amd64_k8_rev");
    assert_int_equal(core_for_papi().pmu, PFM_PMU_AMD64_K8_REVB);
    assert_int_equal(refusal_of("cs"), PFM_ERR_NOTFOUND);
    start_with("LIBPFM_FORCE_PMU", "no_such_pmu");
    assert_int_equal(refusal_of("INST_RETIRED"), PFM_ERR_NOTFOUND);

    setenv("LIBPFM_ENCODE_INACTIVE", "1", 1);
    start_with("LIBPFM_FORCE_PMU", "skl");
    assert_int_equal(core_for_papi().pmu, PFM_PMU_INTEL_SKL);
    assert_int_equal(attr_of("lunarlake_cpu_core::UOPS_ISSUED:ANY").config, 0x1ae);
}

TEST(refuses_an_attr_that_is_too_short_for_the_event)
{
    struct perf_event_attr attr = {.size = 56};
    char *fstr = NULL;

    start_on(SKYLAKE_SP);
    assert_int_equal(pfm_get_perf_event_encoding("OFFCORE_RESPONSE_0", BOTH, &attr, &fstr, NULL),
                     PFM_ERR_TOOSMALL);
    assert_null(fstr);
    assert_int_equal(attr.config, 0);
    assert_int_equal(
        pfm_get_os_event_encoding("cs", BOTH, PFM_OS_PERF_EVENT, &(pfm_perf_encode_arg_t){0}),
        PFM_ERR_INVAL);
}

TEST(can_find_all_that_it_lists)
{
    pfm_pmu_info_t info = {0};
    int result;
    int count = 0;

    start_with("LIBPFM_ENCODE_INACTIVE", "1");
    for (int id = 0; (result = pfm_get_pmu_info((pfm_pmu_t)id, &info)) != PFM_ERR_INVAL; id++) {
        if (result == PFM_SUCCESS) {
            assert_int_equal(pfm_pmu_validate((pfm_pmu_t)id, stderr), PFM_SUCCESS);
            count++;
        }
    }
    assert_true(count > 400);
}

/* Each of these is the first to need a part of the library that is filled in late. */
static void *encode_late_things(void *agrees)
{
    static const struct {
        const char *text;
        uint32_t type;
    } cases[] = {{"RAPL_ENERGY_PKG", 30},
                 {"irq:softirq_entry", PERF_TYPE_TRACEPOINT},
                 {"skx_unc_imc0::UNC_M_CAS_COUNT:RD", 20},
                 {"INST_RETIRED:ANY_P", PERF_TYPE_RAW}};
    struct perf_event_attr attr;

    *(bool *)agrees = true;
    for (size_t i = 0; i < 100 * LENGTH(cases); i++)
        *(bool *)agrees &= try_encoding(cases[i % LENGTH(cases)].text, &attr) == PFM_SUCCESS &&
                           attr.type == cases[i % LENGTH(cases)].type;
    return NULL;
}

TEST(serves_threads_at_once)
{
    pthread_t threads[8];
    bool agrees[LENGTH(threads)];

    put_source("power", 30);
    put_source("uncore_imc_0", 20);
    put("kernel/debug/tracing/events/irq/softirq_entry/id", "7");
    for (int round = 0; round < 10; round++) {
        start_on(SKYLAKE_SP);
        for (size_t i = 0; i < LENGTH(threads); i++)
            assert_int_equal(pthread_create(&threads[i], NULL, encode_late_things, &agrees[i]), 0);
        for (size_t i = 0; i < LENGTH(threads); i++)
            assert_int_equal(pthread_join(threads[i], NULL), 0);
        assert_null(memchr(agrees, false, sizeof agrees));
    }
}

#define ON_A_MACHINE(test) cmocka_unit_test_setup_teardown(test, make_machine, remove_machine)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_MACHINE(finds_the_core_under_its_id),
        ON_A_MACHINE(moves_a_later_processor_into_reach),
        ON_A_MACHINE(presents_a_hybrid_that_libpfm4_lacks),
        ON_A_MACHINE(refuses_its_own_names_as_libpfm4_would),
        ON_A_MACHINE(takes_the_makers_names_too),
        ON_A_MACHINE(has_a_pmu_for_each_box),
        ON_A_MACHINE(finds_room_for_more_boxes_than_there_are_unused_ids),
        ON_A_MACHINE(reads_tracepoints),
        ON_A_MACHINE(obeys_the_environment),
        ON_A_MACHINE(refuses_an_attr_that_is_too_short_for_the_event),
        ON_A_MACHINE(can_find_all_that_it_lists),
        ON_A_MACHINE(serves_threads_at_once),
    };

    return RUN_TESTS(tests);
}
