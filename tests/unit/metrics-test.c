/* Metrics through the library: each is read from its own pass, and plans match a brute force. */
#include <evc/metrics.h>

#include "toy.h"

enum {
    EVENTS = 12, /* E0 to E2 need the first of three counters */
    MOST_METRICS = 40
};

static struct evc_processor processor;
static struct evc_metric metrics[MOST_METRICS];
static const struct evc_pmu *pmus[2];

/* Returns how many metrics it has. */
static size_t describe(const char *rest)
{
    const char *text = "fields: {event: 0..7}\ncounters: {\"GP[0..2]\": {}}\nevents:\n";
    size_t count = 0;

    for (int i = 0; i < EVENTS; i++)
        text = arena_printf(&toy_arena, "%s  E%d: {event: %d, counters: %s}\n", text, i, i,
                            i < 3 ? "GP0" : "GP");
    pmus[0] = toy(arena_printf(&toy_arena, "%s%s", text, rest));
    assert_int_equal(evc_processor_of_pmu(pmus, pmus[0], &processor, NULL), EVC_OK);
    for (size_t cursor = 0;
         count < MOST_METRICS && evc_next_metric(&processor, &cursor, &metrics[count]);)
        count++;
    return count;
}

static struct evc_metric_plan plan_of(size_t count)
{
    struct evc_question question = {.metrics = metrics, .metric_count = count};
    size_t size = evc_metric_plan_space(&processor, &question);
    void *space = memset(arena_alloc(&toy_arena, size, 1), 0xa5, size);
    struct evc_metric_plan plan;

    assert_int_equal(evc_plan_metrics(&processor, &question, space, size - 1, &plan, NULL),
                     EVC_LIMIT);
    assert_int_equal(evc_plan_metrics(&processor, &question, space, size, &plan, NULL), EVC_OK);
    return plan;
}

static struct evc_result result_of(size_t metric, const struct evc_metric_plan *plan)
{
    struct evc_result result;

    assert_int_equal(
        evc_evaluate(&processor, &metrics[metric], NULL, plan->counts, plan->count, &result, NULL),
        EVC_OK);
    return result;
}

TEST(a_metric_is_read_from_its_own_pass)
{
    struct evc_metric_plan plan =
        plan_of(describe("metrics:\n"
                         "  first: {value: E0 / E5, notable: second == 1}\n"
                         "  second: E1 / E5\n"
                         "  rate: E1 * E5 / seconds\n"
                         "  both: first + second\n"));
    struct evc_result result;
    struct evc_error error;

    assert_int_equal(plan.pass_count, 2);
    assert_int_equal(plan.count, 4);
    assert_int_equal(plan.pass_of_metric[2], 1);
    assert_int_equal(plan.pass_of_metric[3], EVC_SPLIT);
    for (size_t i = 0; i < plan.count; i++) {
        assert_false(plan.counts[i].counted);
        plan.counts[i].counted = true;
        plan.counts[i].value = plan.counts[i].pass ? 30 : 10;
        plan.counts[i].seconds = plan.counts[i].pass ? 9 : 1;
    }
    assert_true(result_of(0, &plan).value == 1 && result_of(0, &plan).notable);
    assert_true(result_of(1, &plan).value == 1 && !result_of(1, &plan).split);
    assert_true(result_of(2, &plan).value == 100);
    assert_true(result_of(3, &plan).value == 2 && result_of(3, &plan).split);

    for (size_t i = 0; i < plan.count; i++)
        plan.counts[i].counted = plan.counts[i].event.config != 1;
    assert_int_equal(
        evc_evaluate(&processor, &metrics[1], NULL, plan.counts, plan.count, &result, &error),
        EVC_INVALID);
    assert_contains(error.message, "second needs a count of E1");
    assert_false(result_of(0, &plan).notable);
}

TEST(known_constants_rule_out_events)
{
    struct evc_constants constants = {0};
    struct evc_event events[4];

    describe("metrics:\n  m: E3 if smt and core_wide else E4 / cores + (smt and E5)\n");
    assert_int_equal(evc_metric_events(&processor, metrics, NULL, events, 4, NULL), 3);
    assert_int_equal(evc_metric_events(&processor, metrics, NULL, events, 2, NULL), EVC_LIMIT);
    evc_set_constant(&constants, EVC_SMT, 0);
    assert_int_equal(evc_metric_events(&processor, metrics, &constants, events, 4, NULL), 1);
    assert_int_equal(events[0].config, 4);
    assert_int_equal(evc_metric_constants(&processor, metrics, &constants), 1 << EVC_CORES);
}

TEST(a_pass_gets_its_leader_first)
{
    struct evc_metric_plan plan =
        plan_of(describe("rules:\n  led: {when: event == 7, needs: event == 9, leads: true}\n"
                         "metrics:\n  m: E6 / E7\n  n: E7 / E8\n"));

    assert_int_equal(plan.pass_count, 2);
    assert_int_equal(plan.count, 6);
    assert_int_equal(plan.counts[0].event.config, 9);
    assert_int_equal(plan.counts[3].event.config, 9);
}

TEST(groups_of_events_are_told_their_passes)
{
    size_t count = describe("metrics:\n  m: E0 / E5\n");
    struct evc_event events[] = {encoded(pmus[0], "E1"), encoded(pmus[0], "E5")};
    struct evc_question question = {metrics, count, NULL, events, (size_t[]){2}, .group_count = 1};
    size_t size = evc_metric_plan_space(&processor, &question);
    struct evc_metric_plan plan;

    assert_int_equal(evc_plan_metrics(&processor, &question, arena_alloc(&toy_arena, size, 1), size,
                                      &plan, NULL),
                     EVC_OK);
    assert_int_equal(plan.pass_count, 2);
    for (size_t i = 0; i < plan.count; i++)
        if (plan.counts[i].event.config == 1)
            assert_int_equal(plan.pass_of_group[0], plan.counts[i].pass);
    assert_int_not_equal(plan.pass_of_group[0], plan.pass_of_metric[0]);
}

TEST(the_counts_of_a_pass_need_not_lie_together)
{
    describe("metrics:\n  m: E4 / E5\n");

    struct evc_count counts[] = {
        {encoded(pmus[0], "E4"), 1, true, .value = 6},
        {encoded(pmus[0], "E5"), 0, true, .value = 1},
        {encoded(pmus[0], "E5"), 1, true, .value = 2},
    };
    struct evc_result result =
        result_of(0, &(struct evc_metric_plan){.counts = counts, .count = 3});

    assert_true(result.value == 3 && !result.split);
}

TEST(one_code_on_two_counters_is_two_events)
{
    describe("  OTHER: {event: 1, counters: GP1}\n");

    struct evc_event one = encoded(pmus[0], "E1");
    struct evc_event other = encoded(pmus[0], "OTHER");
    struct evc_event five = encoded(pmus[0], "E5");
    struct evc_event raw = encoded(pmus[0], "r5");

    assert_false(evc_counts_same(&one, &other));
    assert_true(evc_counts_same(&five, &raw));
}

TEST(null_arguments_are_refused)
{
    struct evc_metric none = {0};
    struct evc_metric_plan plan = plan_of(describe("metrics:\n  m: cpus / 2\n"));
    struct evc_result result;
    size_t cursor = 0;

    assert_int_equal(plan.pass_count, 0);
    assert_false(evc_next_metric(NULL, &cursor, &none));
    assert_int_equal(evc_find_metrics(NULL, "m", NULL, 0, NULL), EVC_UNKNOWN);
    assert_int_equal(evc_find_metrics(&processor, NULL, NULL, 0, NULL), EVC_UNKNOWN);
    assert_true(evc_evaluate(&processor, &none, NULL, NULL, 0, &result, NULL) < 0);
    assert_true(evc_evaluate(NULL, metrics, NULL, NULL, 0, &result, NULL) < 0);
    assert_true(evc_metric_events(&processor, NULL, NULL, NULL, 0, NULL) < 0);
    assert_true(evc_plan_metrics(NULL,
                                 &(struct evc_question){.metrics = metrics, .metric_count = 1},
                                 NULL, 0, &plan, NULL) < 0);
}

static bool fits(unsigned events)
{
    return __builtin_popcount(events) <= 3 && __builtin_popcount(events & 7) <= 1;
}

/* Whether so many passes can hold the sets, by trying each in every one. */
static bool can_hold(unsigned *passes, size_t pass_count, const unsigned *sets, size_t count)
{
    bool found = !count;

    for (size_t i = 0; i < pass_count && !found; i++) {
        unsigned before = passes[i];

        passes[i] |= *sets;
        found = fits(passes[i]) && can_hold(passes, pass_count, sets + 1, count - 1);
        passes[i] = before;
        if (!before)
            break;
    }
    return found;
}

static void check_random_plan(uint32_t *seed, size_t count)
{
    unsigned sets[MOST_METRICS] = {0};
    unsigned passes[MOST_METRICS + EVENTS] = {0};
    unsigned demands[MOST_METRICS + EVENTS];
    unsigned loose = 0;
    unsigned counted = 0;
    size_t demand_count = 0;
    const char *text = "metrics:\n";

    for (size_t i = 0; i < count; i++) {
        text = arena_printf(&toy_arena, "%s  m%zu: 0", text, i);
        for (size_t terms = i % 7 == 6 ? 4 : 1 + i % 3; terms--;) {
            unsigned event = ((*seed = *seed * 1664525 + 1013904223) >> 16) % EVENTS;

            sets[i] |= 1U << event;
            text = arena_printf(&toy_arena, "%s + E%u%s", text, event, terms ? "" : "\n");
        }
    }

    struct evc_metric_plan plan = plan_of(describe(text));

    for (size_t i = 0; i < plan.count; i++) {
        assert_false(passes[plan.counts[i].pass] >> plan.counts[i].event.config & 1);
        counted |= passes[plan.counts[i].pass] |= 1U << plan.counts[i].event.config;
    }
    for (size_t pass = 0; pass < plan.pass_count; pass++)
        assert_true(passes[pass] && fits(passes[pass]));
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(plan.pass_of_metric[i] != EVC_SPLIT, fits(sets[i]));
        assert_int_equal(sets[i] & ~(fits(sets[i]) ? passes[plan.pass_of_metric[i]] : counted), 0);
        if (fits(sets[i]))
            demands[demand_count++] = sets[i];
        else
            loose |= sets[i];
    }
    EVC_EACH_BIT (event, loose)
        demands[demand_count++] = 1U << event;
    assert_in_range(plan.lower_bound, 1, plan.pass_count);
    if (count <= 12) {
        memset(passes, 0, sizeof passes);
        assert_false(can_hold(passes, plan.pass_count - 1, demands, demand_count));
    }
}

TEST(plans_are_whole_and_short_ones_are_the_shortest)
{
    uint32_t seed = 1;

    for (size_t round = 0; round < 200; round++)
        check_random_plan(&seed, round % 20 ? 1 + round % 12 : MOST_METRICS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_metric_is_read_from_its_own_pass),
        cmocka_unit_test(known_constants_rule_out_events),
        cmocka_unit_test(a_pass_gets_its_leader_first),
        cmocka_unit_test(groups_of_events_are_told_their_passes),
        cmocka_unit_test(the_counts_of_a_pass_need_not_lie_together),
        cmocka_unit_test(one_code_on_two_counters_is_two_events),
        cmocka_unit_test(null_arguments_are_refused),
        cmocka_unit_test(plans_are_whole_and_short_ones_are_the_shortest),
    };

    return RUN_TESTS(tests);
}
