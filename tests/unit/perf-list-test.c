/* Lists on mock hosts, and counting with the software events of the real kernel. */
#include <errno.h>
#include <evc/perf.h>
#include <linux/perf_event.h>
#include <sys/mman.h>

#include "sysfs.h"
#include "unit.h"

#define LOADS "mem_load_retired.l1_hit,mem_load_retired.l2_hit,mem_load_retired.l3_hit,r8d1"
#define BRANCHES "branches,branches,branches,branches"

static struct evc_error error;
static struct evc_perf_options options;
static struct evc_host *host;
static struct evc_perf_list *list;

static void forget(void)
{
    evc_free_perf_list(list);
    evc_free_host(host);
    list = NULL;
    host = NULL;
}

static int set_up(void **state)
{
    int status = make_sysfs(state);

    put_sapphire_rapids();
    options = (struct evc_perf_options){0};
    unsetenv("PROC_PATH");
    return status;
}

static int tear_down(__attribute__((unused)) void **state)
{
    forget();
    return remove_mock();
}

static int try_list(const char *text)
{
    forget();
    assert_int_equal(evc_read_host(evc_db(), &host, &error), EVC_OK);
    return evc_perf_list(host, text, &options, &list, &error);
}

/* Each attr is TYPE:CONFIG, after a space if it leads and else after a plus. */
static void expect(const char *text, const char *attrs)
{
    char got[1024] = "";

    if (try_list(text) < 0)
        fail_msg("%s: %s", text, error.message);
    for (size_t i = 0; i < list->count; i++)
        snprintf(got + strlen(got), sizeof got - strlen(got), "%s%u:%llx",
                 list->events[i].leader == i ? " " : "+", list->events[i].attr->type,
                 (unsigned long long)list->events[i].attr->config);
    assert_string_equal(got + 1, attrs);
}

static void expect_refusal(const char *text, int status, const char *words)
{
    assert_int_equal(try_list(text), status);
    assert_null(list);
    assert_contains(error.message, words);
}

static void set_watchdog(const char *state)
{
    put_file("sys/kernel", "nmi_watchdog", state);
    setenv("PROC_PATH", sysfs, 1);
}

TEST(items_keep_their_numbers_whatever_the_opening_order)
{
    static const size_t items[] = {EVC_NO_ITEM, 1, 2, 0, 0};

    expect("{cas_count_read,cycles/name=c/,topdown-retiring}", "4:400+0:0+4:8000 15:cf05 16:cf05");
    assert_int_equal(list->item_count, 3);
    for (size_t i = 0; i < LENGTH(items); i++)
        assert_int_equal(list->events[i].item, items[i]);
    assert_string_equal(list->events[1].name, "c");
    assert_string_equal(list->events[1].cpus, "0-3");
    assert_string_equal(list->events[4].cpus, "0,2");
    assert_string_equal(list->events[4].pmu, "uncore_imc_1");
    assert_true(list->events[4].machine_wide && !list->events[1].machine_wide);
}

TEST(a_host_gives_its_processor)
{
    struct evc_unit_info core;

    assert_int_equal(try_list("cycles"), EVC_OK);
    assert_true(evc_get_unit(evc_processor_of_host(host), 0, &core));
    assert_ptr_equal(core.pmu, find_pmu("sapphirerapids"));
}

TEST(default_levels_reach_only_what_names_none_and_can_filter)
{
    options.levels = EVC_USER;
    expect("cycles,cycles:k,spr::INST_RETIRED:ANY_P:k=1,faults,uncore_imc_0/cas_count_read/",
           "0:0 0:0 4:c0 1:2 15:cf05");
    for (size_t i = 0; i < list->count; i++)
        assert_int_equal(list->events[i].attr->exclude_kernel, i == 0 || i == 3);
}

TEST(a_group_that_cannot_fit_is_refused_with_its_items)
{
    expect_refusal("cs,{" LOADS ",cycles,r10d1}", EVC_CONFLICT, "GP0 to GP3");
    assert_int_equal(error.culprit_count, 5);
    assert_int_equal(error.culprits[0], 1);
    assert_int_equal(error.culprits[4], 6);
    assert_int_equal(error.offset, strlen("cs,{"));
    expect(LOADS ",r10d1", "4:1d1 4:2d1 4:4d1 4:8d1 4:10d1");
    expect("{" LOADS ",r10d1}:W", "4:1d1+4:2d1+4:4d1+4:8d1 4:10d1");
}

/* Eight general counters and a fixed one can count cycles. */
TEST(the_watchdog_keeps_a_counter)
{
    set_watchdog("0");
    assert_int_equal(try_list("{cycles," BRANCHES "," BRANCHES "}"), EVC_OK);
    set_watchdog("1");
    expect_refusal("{cycles," BRANCHES "," BRANCHES "}", EVC_CONFLICT, "nmi_watchdog");
    assert_int_equal(try_list("{" BRANCHES "," BRANCHES "}"), EVC_OK);

    options.split = true;
    for (size_t is_on = 0; is_on <= 1; is_on++) {
        size_t leaders = 0;

        set_watchdog(is_on ? "1" : "0");
        assert_int_equal(try_list("cycles," BRANCHES "," BRANCHES), EVC_OK);
        for (size_t i = 0; i < list->count; i++)
            leaders += list->events[i].leader == i;
        assert_int_equal(leaders, 1 + is_on);
    }
}

TEST(splitting_keeps_topdown_whole_and_adds_companions)
{
    options.split = true;
    expect("cs,cycles,cas_count_read,branches", "1:3 0:0+0:4 15:cf05 16:cf05");
    expect("cpu/mem-loads/pp", "4:8203+4:1cd");
    assert_int_equal(list->events[0].item, EVC_NO_ITEM);
    assert_int_equal(try_list("{topdown-retiring," LOADS ",r10d1,topdown-bad-spec}"), EVC_OK);
    assert_int_equal(list->count, 8);
    for (size_t i = 0; i < list->count; i++)
        if (list->events[i].attr->config >= 0x8000)
            assert_int_equal(list->events[list->events[i].leader].attr->config, 0x400);
}

TEST(leaders_come_first_and_carry_the_pinning)
{
    expect("{cpu/mem-loads/pp,mem-loads-aux}", "4:8203+4:1cd");
    expect("topdown-retiring:u,topdown-bad-spec:k", "4:400+4:8000 4:400+4:8100");
    expect("{cycles:D,slots}", "4:400+0:0");
    assert_true(list->events[0].attr->pinned && !list->events[1].attr->pinned);
    expect("{cycles,cas_count_read}:D", "0:0 15:cf05 16:cf05");
    for (size_t i = 0; i < list->count; i++)
        assert_true(list->events[i].attr->pinned);
}

TEST(a_software_member_of_a_hybrid_group_counts_on_every_core)
{
    put_source("cpu", "cpus", "");
    put_source("cpu_core", "type", "4");
    put_source("cpu_core", "cpus", "0-1");
    put_source("cpu_atom", "type", "10");
    put_source("cpu_atom", "cpus", "2-3");
    setenv("PERF_CPUID", "GenuineIntel-6-97-2", 1);
    expect("{faults,cycles}", "0:a00000000 0:400000000 1:2");
    expect("{faults,cpu_atom/cycles/}", "1:2+0:a00000000");
    assert_string_equal(list->events[0].cpus, "2-3");
}

TEST(precision_is_held_to_the_rules_and_the_kernel)
{
    expect("{cycles,branches}:P", "0:0+0:4");
    assert_int_equal(list->events[0].attr->precise_ip + list->events[1].attr->precise_ip, 5);
    put_source("cpu", "caps/max_precise", "2");
    expect("cycles:P", "0:0");
    assert_int_equal(list->events[0].attr->precise_ip, 2);
    expect_refusal("cycles:ppp", EVC_INVALID, "max_precise");
}

TEST(what_linux_cannot_honour_is_refused)
{
    expect_refusal("inst_retired.any_p:counter=GP1", EVC_INVALID, "counter=");
    expect_refusal("inst_retired.any_p:interrupt", EVC_INVALID, "period=");
    expect_refusal("uncore_imc/event=5,period=100/", EVC_INVALID, "period");
    expect_refusal("cpu/config=0x12a,config1=0xffffffffffffffff/", EVC_INVALID, "reserved");
    expect_refusal("uops_issued.any:e", EVC_INVALID, "exclusive for perf, and edge for libpfm4");
    expect_refusal("cycles:W", EVC_INVALID, "group");
    expect("UOPS_ISSUED:ANY:c=1:e,uops_issued.any//e", "4:10401ae 4:1ae");
    assert_true(!list->events[0].attr->exclusive && list->events[1].attr->exclusive);
}

TEST(tracepoints_and_breakpoints_are_found)
{
    expect("sched:sched_switch:k,sched:*,mem:0x1000/8:w", "2:13c 2:13c 2:13e 5:0");
    assert_int_equal(list->item_count, 4);
    assert_string_equal(list->events[2].name, "sched:sched_wakeup");
    assert_int_equal(list->events[3].attr->bp_addr, 0x1000);
    assert_int_equal(list->events[3].attr->bp_len, 8);
    expect_refusal("sched:nothing", EVC_UNKNOWN, "tracepoint");
}

TEST(a_pmu_that_only_sysfs_knows_works_from_its_files)
{
    put_source("acme_7", "type", "40");
    put_source("acme_7", "format/event", "config:0-3,60-63");
    put_source("acme_7", "format/core", "config3:8-15");
    put_source("acme_7", "events/hits", "event=0xa5,core=?");
    expect("acme/HITS,core=2/", "40:a000000000000005");
    assert_int_equal(((const uint64_t *)(const void *)list->events[0].attr)[16], 0x200);
    assert_in_range(list->events[0].attr->size, 136, 256);
    expect_refusal("hits", EVC_INVALID, "needs a value for core");
}

TEST(a_bad_file_is_named_and_harms_only_its_users)
{
    static const char *const files[][3] = {
        {"type", "", "16"},
        {"type", "sixteen", "16"},
        {"cpumask", "", "0"},
        {"cpumask", "2-1", "0"},
        {"format/umask", "config:8-64", "config:8-15"},
        {"format/umask", "", "config:8-15"},
        {"events/cas_count_read", "", "event=5"},
        {"events/cas_count_read", "event=five", "event=5"},
        {"events/cas_count_read.scale", "6,1e-5", "1"},
    };

    for (size_t i = 0; i < LENGTH(files); i++) {
        put_source("uncore_imc_1", files[i][0], files[i][1]);
        expect_refusal("cas_count_read", EVC_INVALID, files[i][0]);
        assert_contains(error.message, "uncore_imc_1/");
        expect("uncore_imc_0/cas_count_read/", "15:cf05");
        put_source("uncore_imc_1", files[i][0], files[i][2]);
    }
    put_source("uncore_cha_0", "type", "12");
    expect_refusal("cha//", EVC_INVALID, "uncore_cha_0/cpumask is missing");
    put_source("cpu_atom", "type", "10");
    expect_refusal("cycles", EVC_INVALID, "cpu_atom/cpus is missing");
    put_source("typeless", "format/event", "config:0-7");
    expect_refusal("typeless/event=1/", EVC_INVALID, "typeless/type is missing");
    forget();
    setenv("SYSFS_PATH", "nowhere", 1);
    assert_int_equal(evc_read_host(evc_db(), &host, &error), EVC_UNKNOWN);
    assert_contains(error.message, "nowhere/bus/event_source/devices");
}

static int try_repeated(const char *item, size_t count)
{
    size_t length = strlen(item);
    char *text = malloc(count * (length + 1));

    assert_non_null(text);
    for (size_t i = 0; i < count; i++) {
        memcpy(text + i * (length + 1), item, length + 1);
        text[i * (length + 1) + length] = i + 1 < count ? ',' : '\0';
    }

    int status = try_list(text);
    free(text);
    return status;
}

TEST(limits_are_as_stated)
{
    char name[200] = "";

    assert_int_equal(try_repeated("cs", EVC_MAX_LIST_ITEMS), EVC_OK);
    assert_int_equal(try_repeated("cs", EVC_MAX_LIST_ITEMS + 1), EVC_LIMIT);
    memset(name, 'x', sizeof name - 1);
    assert_int_equal(try_repeated(name, EVC_MAX_LIST_BYTES / sizeof name + 2), EVC_LIMIT);
    for (unsigned box = 0; box <= EVC_MAX_LIST_ATTRS / EVC_MAX_LIST_ITEMS; box++) {
        snprintf(name, sizeof name, "box_%u", box);
        put_source(name, "type", "40");
    }
    assert_int_equal(try_repeated("box//", EVC_MAX_LIST_ITEMS), EVC_LIMIT);
}

TEST(a_list_is_read_with_no_host)
{
    struct evc_list_reader reader = {.text = "a, g{ cpu/b,name='}'/ u ,c} :k"};
    char event[40];
    char terms[40];
    char letters[40];

    assert_int_equal(evc_next_item(&reader, &error), 1);
    assert_false(reader.item.in_braces);
    assert_int_equal(evc_next_item(&reader, &error), 1);
    assert_int_equal(reader.item.length, strlen("cpu/b,name='}'/ u"));
    assert_int_equal(reader.item.group, 1);
    assert_string_equal(reader.item.modifiers, "k");
    assert_int_equal(evc_next_item(&reader, &error), 1);
    assert_int_equal(reader.item.group, 1);
    assert_int_equal(evc_next_item(&reader, &error), 0);

    evc_split_string("cpu/name='a,b',r3c,freq=9/Du", event, terms, letters);
    assert_string_equal(event, "cpu/r3c/u");
    assert_string_equal(terms, "name='a,b',freq=9");
    assert_string_equal(letters, "D");
}

static void touch_pages(int count)
{
    while (count--) {
        volatile char *page = mmap(NULL, 1, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

        *page = 1;
        munmap((void *)page, 1);
    }
}

/* The boxes have the type of software events, so the real kernel counts them. */
TEST(counts_are_scaled_and_summed_over_boxes)
{
    static const char *const boxes[] = {"box_0", "box_1", "box_2"};
    struct evc_counters *counters;
    struct evc_perf_count counts[2];

    for (size_t i = 0; i < LENGTH(boxes); i++) {
        put_source(boxes[i], "type", "1");
        put_source(boxes[i], "events/touched", "config=2");
        put_source(boxes[i], "events/touched.scale", "4");
    }
    expect("touched:u,faults:u", "1:2 1:2 1:2 1:2");
    if (evc_perf_open(list, 0, EVC_OPEN_STOPPED, &counters, &error) < 0) {
        assert_true(errno == EACCES || errno == EPERM || errno == ENOSYS);
        return;
    }
    touch_pages(5000);
    assert_int_equal(evc_perf_start(counters, &error), EVC_OK);
    touch_pages(1000);
    assert_int_equal(evc_perf_stop(counters, &error), EVC_OK);
    touch_pages(5000);
    assert_int_equal(evc_perf_read(counters, counts, 2, &error), 2);
    assert_in_range(counts[1].raw, 1000, 2500);
    assert_in_range(counts[0].raw, 3 * counts[1].raw - 30, 3 * counts[1].raw + 30);
    assert_int_equal((uint64_t)counts[0].value, 4 * counts[0].raw);
    assert_int_equal(evc_perf_read_event(counters, 2, counts, &error), EVC_OK);
    assert_in_range(counts[0].raw, counts[1].raw - 10, counts[1].raw + 10);
    evc_perf_close(counters);

    expect("faults:u,1:99:u", "1:2 1:63");
    assert_int_equal(evc_perf_open(list, 0, 0, &counters, &error), EVC_UNKNOWN);
    assert_int_equal(errno, ENOENT);
    assert_int_equal(error.culprits[0], 1);
    assert_contains(error.message, "1:99:u");
}

TEST(nothing_is_refused_without_a_crash)
{
    struct evc_counters *counters;

    assert_int_equal(evc_perf_list(NULL, "cs", NULL, &list, NULL), EVC_INVALID);
    assert_int_equal(try_list(NULL), EVC_INVALID);
    assert_int_equal(evc_perf_list(host, "nothing", NULL, &list, NULL), EVC_UNKNOWN);
    assert_int_equal(evc_perf_open(NULL, 0, 0, &counters, NULL), EVC_INVALID);
    assert_int_equal(evc_perf_read(NULL, NULL, 0, NULL), EVC_INVALID);
    assert_int_equal(evc_perf_start(NULL, NULL), EVC_INVALID);
    forget();
    assert_int_equal(evc_read_host(NULL, &host, NULL), EVC_OK);
    assert_int_equal(evc_perf_list(host, "cycles,mem-loads", NULL, &list, NULL), EVC_OK);
}

#define ON_MOCK(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_MOCK(items_keep_their_numbers_whatever_the_opening_order),
        ON_MOCK(a_host_gives_its_processor),
        ON_MOCK(default_levels_reach_only_what_names_none_and_can_filter),
        ON_MOCK(a_group_that_cannot_fit_is_refused_with_its_items),
        ON_MOCK(the_watchdog_keeps_a_counter),
        ON_MOCK(splitting_keeps_topdown_whole_and_adds_companions),
        ON_MOCK(leaders_come_first_and_carry_the_pinning),
        ON_MOCK(a_software_member_of_a_hybrid_group_counts_on_every_core),
        ON_MOCK(precision_is_held_to_the_rules_and_the_kernel),
        ON_MOCK(what_linux_cannot_honour_is_refused),
        ON_MOCK(tracepoints_and_breakpoints_are_found),
        ON_MOCK(a_pmu_that_only_sysfs_knows_works_from_its_files),
        ON_MOCK(a_bad_file_is_named_and_harms_only_its_users),
        ON_MOCK(limits_are_as_stated),
        ON_MOCK(a_list_is_read_with_no_host),
        ON_MOCK(counts_are_scaled_and_summed_over_boxes),
        ON_MOCK(nothing_is_refused_without_a_crash),
    };

    return RUN_TESTS(tests);
}
