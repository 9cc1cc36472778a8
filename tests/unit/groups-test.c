/* Plans that keep groups together, the companions that they make up, and a group's order. */
#include "toy.h"

enum {
    MOST_EVENTS = 400
};

static struct evc_event events[MOST_EVENTS];

static const struct evc_pmu *core(void)
{
    return toy("fields: {event: 0..7, umask: 8..15}\n"
               "counters: {\"GP[0..3]\": {}}\n"
               "let: {code: umask << 8 | event}\n"
               "rules:\n"
               "  helper: {when: event == 0xcd, needs: code == 0x8203}\n"
               "  slots: {when: event == 0x80, needs: event == 4, leads: true}\n"
               "events:\n"
               "  A: {event: 1}\n"
               "  FIRST: {event: 2, counters: GP0}\n"
               "  SLOTS: {event: 4}\n"
               "  SHARE: {event: 0x80}\n"
               "  SAMPLED: {event: 0xcd}\n"
               "  HELPER: {event: 3, umask: 0x82}\n");
}

static int plan(const struct evc_pmu *pmu, const size_t *sizes, size_t groups,
                struct evc_passes *passes, struct evc_error *error)
{
    size_t size = evc_plan_space(MOST_EVENTS);

    return evc_plan_groups(pmu, events, sizes, groups, 0, arena_alloc(&toy_arena, size, 1), size,
                           passes, error);
}

static void assert_groups_are_whole(const struct evc_pmu *pmu, const size_t *sizes, size_t groups,
                                    const struct evc_passes *passes)
{
    struct evc_pass pass;
    size_t listed = 0;
    size_t first = 0;

    for (size_t group = 0; group < groups; first += sizes[group++])
        for (size_t i = 0; i < sizes[group]; i++)
            assert_int_equal(passes->pass_of[first + i], passes->pass_of[first]);
    for (size_t index = 0; evc_get_pass(passes, index, &pass); index++) {
        struct evc_event set[4];

        assert_in_range(pass.count, 1, 4);
        for (size_t i = 0; i < pass.count; i++, listed++) {
            assert_int_equal(passes->pass_of[pass.events[i]], index);
            set[i] = events[pass.events[i]];
        }
        assert_int_equal(evc_schedule(pmu, set, pass.count, 0, NULL, NULL), EVC_OK);
    }
    assert_int_equal(listed, first);
}

/* On four counters: 4 takes a pass, 3 leaves room for a 1, and two of 2 share. */
static size_t fewest_passes(const size_t *sizes, size_t groups)
{
    size_t of_size[5] = {0};
    size_t total = 0;

    for (size_t i = 0; i < groups; i++) {
        of_size[sizes[i]]++;
        total += sizes[i];
    }

    size_t without_ones = of_size[4] + of_size[3] + (of_size[2] + 1) / 2;
    return without_ones > (total + 3) / 4 ? without_ones : (total + 3) / 4;
}

TEST(groups_stay_whole_in_the_fewest_passes)
{
    const struct evc_pmu *pmu = core();
    uint32_t seed = 1;

    for (size_t i = 0; i < MOST_EVENTS; i++)
        events[i] = encoded(pmu, "A");
    for (size_t groups = 1; groups <= MOST_EVENTS / 4; groups += 1 + groups / 8) {
        size_t sizes[MOST_EVENTS / 4];
        struct evc_passes passes;

        for (size_t i = 0; i < groups; i++)
            sizes[i] = ((seed = seed * 1103515245 + 12345) >> 16) % 5;
        assert_int_equal(plan(pmu, sizes, groups, &passes, NULL), EVC_OK);
        assert_int_equal(passes.count, fewest_passes(sizes, groups));
        assert_in_range(passes.lower_bound, 0, passes.count);
        assert_groups_are_whole(pmu, sizes, groups, &passes);
    }
}

TEST(a_group_that_cannot_fit_is_refused_with_its_culprits)
{
    const struct evc_pmu *pmu = core();
    struct evc_passes passes;
    struct evc_error error;

    encode_words(pmu, "A FIRST A FIRST", events);
    assert_int_equal(plan(pmu, (size_t[]){1, 3}, 2, &passes, &error), EVC_CONFLICT);
    assert_int_equal(error.culprit_count, 2);
    assert_int_equal(error.culprits[0], 1);
    assert_int_equal(error.culprits[1], 3);

    for (size_t i = 0; i < MOST_EVENTS; i++)
        events[i] = encoded(pmu, "A");
    assert_int_equal(plan(pmu, (size_t[]){MOST_EVENTS}, 1, &passes, &error), EVC_CONFLICT);
    assert_int_equal(plan(pmu, (size_t[]){1, SIZE_MAX}, 2, &passes, &error), EVC_LIMIT);
}

TEST(a_companion_with_no_name_is_made_from_the_rule)
{
    const struct evc_pmu *pmu =
        toy("fields: {event: 0..7, umask: 8..15}\n"
            "counters: {\"GP[0..3]\": {}}\n"
            "let: {code: umask << 8 | event}\n"
            "rules: {helper: {when: event == 0xcd, needs: code == 0x8203}}\n"
            "events: {SAMPLED: {event: 0xcd, umask: 1}}\n");
    struct evc_passes passes;
    struct evc_pass pass;

    encode_words(pmu, "SAMPLED", events);
    assert_int_equal(plan(pmu, NULL, 1, &passes, NULL), EVC_OK);
    assert_true(evc_get_pass(&passes, 0, &pass));
    assert_int_equal(pass.companion_count, 1);
    assert_int_equal(pass.companions[0].config, 0x8203);
}

TEST(the_leader_comes_first_and_then_the_other_companions)
{
    static const char *const lists[] = {"SAMPLED HELPER SHARE SLOTS", "HELPER SLOTS SAMPLED SHARE",
                                        "SLOTS SAMPLED SHARE HELPER"};
    static const char *const order[] = {"SLOTS", "HELPER", "SAMPLED", "SHARE"};
    const struct evc_pmu *pmu = core();

    for (size_t i = 0; i < LENGTH(lists); i++) {
        const struct evc_event *group[] = {events, events + 1, events + 2, events + 3};

        evc_order_group(group, encode_words(pmu, lists[i], events));
        for (size_t j = 0; j < LENGTH(order); j++)
            assert_string_equal(canonical(group[j]), order[j]);
    }
}

/* A filtered event takes any one of some equal registers, and HOG only the last. */
static const struct evc_pmu *with_equal_registers(unsigned counters, unsigned registers)
{
    const char *branches = "";

    for (unsigned i = 0; i < registers; i++)
        branches = arena_printf(&toy_arena, "%s{\"F[%u].value\": filter}, ", branches, i);
    return toy(
        arena_printf(&toy_arena,
                     "fields: {event: 0..7, filter: {in: config1, bits: 0..15, modifier: true}}\n"
                     "counters: {\"GP[0..%u]\": {}}\n"
                     "registers: {\"F[0..%u]\": {virtual: true, fields: {value: 0..15}}}\n"
                     "events: {A: {event: 1}, HOG: {event: 2}}\n"
                     "rules:\n"
                     "  any: {when: event == 1, either: [%s]}\n"
                     "  last: {when: event == 2, set: {\"F[%u].value\": filter}}\n",
                     counters - 1, registers - 1, branches, registers - 1));
}

static void encode_filters(const struct evc_pmu *pmu, size_t count)
{
    for (size_t i = 0; i < count; i++)
        events[i] = encoded(pmu, arena_printf(&toy_arena, "A:filter=%zu", i + 1));
}

/* Trying every order of 12 values would pass the step budget, and the answer would be a limit. */
TEST(equal_registers_are_counted_and_not_permuted)
{
    const struct evc_pmu *pmu = with_equal_registers(16, 12);
    struct evc_setup setup;
    struct evc_error error;

    encode_filters(pmu, 13);
    assert_int_equal(evc_schedule(pmu, events, 12, 0, &setup, NULL), EVC_OK);
    assert_int_equal(evc_schedule(pmu, events, 13, 0, &setup, &error), EVC_CONFLICT);
    assert_int_equal(error.culprit_count, 13);

    /* The first event must share the last register, which shows only when the twelfth has none. */
    events[12] = encoded(pmu, "HOG:filter=1");
    assert_int_equal(evc_schedule(pmu, events, 13, 0, &setup, NULL), EVC_OK);
}

TEST(the_lower_bound_counts_shared_registers)
{
    const struct evc_pmu *pmu = with_equal_registers(8, 5);
    struct evc_passes passes;

    encode_filters(pmu, 41);
    for (size_t i = 41; i < 50; i++)
        events[i] = events[0];
    assert_int_equal(plan(pmu, NULL, 50, &passes, NULL), EVC_OK);
    assert_int_equal(passes.lower_bound, 9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(groups_stay_whole_in_the_fewest_passes),
        cmocka_unit_test(a_group_that_cannot_fit_is_refused_with_its_culprits),
        cmocka_unit_test(a_companion_with_no_name_is_made_from_the_rule),
        cmocka_unit_test(equal_registers_are_counted_and_not_permuted),
        cmocka_unit_test(the_lower_bound_counts_shared_registers),
        cmocka_unit_test(the_leader_comes_first_and_then_the_other_companions),
    };
    int failed = RUN_TESTS(tests);

    arena_free(&toy_arena);
    return failed;
}
