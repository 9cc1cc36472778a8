/* Registers in both directions: writes that are safe as they stand, and dumps that decode. */
#include "toy.h"

static const struct evc_pmu *core(void)
{
    return toy(
        "supports: [user, kernel]\n"
        "fields:\n"
        "  event: 0..7\n"
        "  umask: {bits: 8..15, raw_mask: true}\n"
        "  no_user: {bits: 30, drop: true, not_level: user}\n"
        "  no_kernel: {bits: 31, drop: true, not_level: kernel}\n"
        "  dumped: {bits: 32..35, drop: true, stands_for: threshold}\n"
        "  threshold: {in: config1, bits: 4..7, modifier: true}\n"
        "counters: {\"GP[0..2]\": {}}\n"
        "registers:\n"
        "  SEL[GP]: {address: 0x10, fields: {code: 0..15, no_user: 30, no_kernel: 31, threshold: "
        "32..35}}\n"
        "  CLEAR: {address: 0x20, strobe: true, fields: {\"overflow[GP]\": 0}}\n"
        "  MIXED: {address: 0x21, fields: {\"on[GP]\": 0, \"flag[GP]\": {bits: 8, strobe: true}}}\n"
        "  SHARED: {address: 0x3f7, fields: {value: 0..7}}\n"
        "rules:\n"
        "  select:\n"
        "    set:\n"
        "      SEL[n].code: config\n"
        "      SEL[n].no_user: not user\n"
        "      SEL[n].no_kernel: not kernel\n"
        "      SEL[n].threshold: threshold\n"
        "      CLEAR.overflow[n]: 1\n"
        "      MIXED.on[n]: 1\n"
        "      MIXED.flag[n]: 1\n"
        "  shared: {when: event == 0xc6, set: {SHARED.value: umask}}\n"
        "events:\n"
        "  LOADS: {event: 0x08}\n"
        "  BRANCHES: {event: 0xc4}\n"
        "  TAGGED: {event: 0xc6, masks: {A: {umask: 0x03}, B: {umask: 0x05}}}\n");
}

TEST(a_reserved_counter_s_strobes_are_never_written_back)
{
    const struct evc_pmu *pmu = core();
    struct evc_event event = encoded(pmu, "LOADS");
    struct evc_write writes[3];
    struct evc_setup setup;

    assert_int_equal(evc_schedule(pmu, &event, 1, counter_bit(pmu, "GP2"), &setup, NULL), EVC_OK);
    assert_int_equal(evc_writes(pmu, &event, &setup, writes, 3), 3);

    /* GP2 is on, and has overflowed. */
    assert_string_equal(writes[1].name, "CLEAR");
    assert_int_equal((0x4 & ~writes[1].mask) | writes[1].value, 0x1);
    assert_string_equal(writes[2].name, "MIXED");
    assert_int_equal((0x404 & ~writes[2].mask) | writes[2].value, 0x105);
}

TEST(what_is_scheduled_decodes_to_itself)
{
    static const char *const texts[] = {"LOADS", "LOADS:u=1", "LOADS:threshold=9:k=1",
                                        "TAGGED:B:threshold=1"};
    const struct evc_pmu *pmu = core();

    for (size_t i = 0; i < LENGTH(texts); i++) {
        struct evc_event event = encoded(pmu, texts[i]);
        struct evc_setup setup;
        struct evc_write select;

        assert_int_equal(evc_schedule(pmu, &event, 1, 0, &setup, NULL), EVC_OK);
        evc_writes(pmu, &event, &setup, &select, 1);
        assert_int_equal(evc_decode(pmu, (uint64_t[]){select.value, 0, 0}, &event, 1, NULL), 1);
        assert_string_equal(canonical(&event), texts[i]);
    }
}

TEST(bits_that_only_the_register_has_are_not_dropped_from_a_code)
{
    assert_refused(core(), "r900000008", EVC_INVALID, "only the register has threshold");
}

TEST(a_select_at_no_level_counts_nothing)
{
    const struct evc_pmu *p6 = find_pmu("piii");

    assert_true(evc_counts_nothing(p6, &(struct evc_code){.word = {0x4000c0}}));
    assert_false(evc_counts_nothing(p6, &(struct evc_code){.word = {0x4100c0}}));
    assert_false(evc_counts_nothing(p6, &(struct evc_code){.word = {0xc0}}));
    assert_true(evc_counts_nothing(core(), &(struct evc_code){.word = {0xc0000008}}));
    assert_false(evc_counts_nothing(core(), &(struct evc_code){.word = {0x80000008}}));
}

TEST(one_wrong_bit_is_nearer_than_another_mask)
{
    struct evc_event nearest[2];

    assert_int_equal(evc_nearest(core(), (uint64_t[]){0xc6, 0, 0}, nearest, 2), 2);
    assert_string_equal(canonical(&nearest[0]), "BRANCHES");
    assert_string_equal(canonical(&nearest[1]), "TAGGED:A");
}

TEST(a_conflict_gives_addresses_and_numbers)
{
    const struct evc_pmu *pmu = core();
    struct evc_event events[4];
    struct evc_error error;

    evc_schedule(pmu, events, encode_words(pmu, "TAGGED:A TAGGED:B", events), 0, NULL, &error);
    assert_contains(error.message, "SHARED.value (at 0x3f7)");
    assert_int_equal(error.clashes[0].address, 0x3f7);
    evc_schedule(pmu, events, encode_words(pmu, "LOADS LOADS LOADS LOADS", events), 0, NULL,
                 &error);
    assert_contains(error.message, "4 counters are needed and 3 exist");
}

TEST(claims_that_an_event_has_no_room_for_still_clash)
{
    const char *rules = "";

    for (unsigned i = 0; i < 20; i++)
        rules = arena_printf(&toy_arena,
                             "%s  r%u: {when: event == %u, set: {\"F[%u].value\": filter}}\n",
                             rules, i, i, i);

    const struct evc_pmu *pmu =
        toy(arena_printf(&toy_arena,
                         "fields: {event: {bits: 0..7, raw_mask: true}, filter: {in: config1, "
                         "bits: 0..63, modifier: true}}\n"
                         "counters: {\"GP[0..3]\": {}}\n"
                         "registers: {\"F[0..19]\": {fields: {value: 0..63}}}\n"
                         "events: {A: {event: 0}}\n"
                         "rules:\n%s",
                         rules));
    struct evc_event events[4];

    assert_int_equal(
        evc_schedule(pmu, events,
                     encode_words(pmu, "r13:filter=1 r14 r13:filter=1 r0:filter=2", events), 0,
                     NULL, NULL),
        EVC_OK);
    assert_int_equal(evc_schedule(pmu, events,
                                  encode_words(pmu, "r13:filter=1 r14 r13:filter=2", events), 0,
                                  NULL, NULL),
                     EVC_CONFLICT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reserved_counter_s_strobes_are_never_written_back),
        cmocka_unit_test(what_is_scheduled_decodes_to_itself),
        cmocka_unit_test(bits_that_only_the_register_has_are_not_dropped_from_a_code),
        cmocka_unit_test(a_select_at_no_level_counts_nothing),
        cmocka_unit_test(one_wrong_bit_is_nearer_than_another_mask),
        cmocka_unit_test(a_conflict_gives_addresses_and_numbers),
        cmocka_unit_test(claims_that_an_event_has_no_room_for_still_clash),
    };
    int failed = RUN_TESTS(tests);

    arena_free(&toy_arena);
    return failed;
}
