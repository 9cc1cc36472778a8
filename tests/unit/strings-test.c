/* Event strings that could silently mean another event, and the words and modifiers beyond config.
 */
#include "toy.h"

static const struct evc_pmu *core(void)
{
    return toy("supports: [user, kernel, period, host, guest]\n"
               "fields:\n"
               "  event: 0..7\n"
               "  umask: {bits: 8..15, raw_mask: true}\n"
               "  compare: 17\n"
               "  edge: {bits: 18, modifier: e}\n"
               "  above: {bits: 24..27, modifier: true, implies: compare}\n"
               "  filter: {in: config3, bits: 4..11, modifier: true}\n"
               "counters: {\"GP[0..1]\": {}}\n"
               "registers: {\"SEL[GP]\": {fields: {code: 0..31, levels: 32..33, sides: 40..41, "
               "filter: 48..59}}}\n"
               "rules:\n"
               "  select:\n"
               "    require: period == 0 or 128 <= period <= 1000\n"
               "    set:\n"
               "      SEL[n].code: config\n"
               "      SEL[n].levels: kernel << 1 | user\n"
               "      SEL[n].sides: host << 1 | guest\n"
               "      SEL[n].filter: config3\n"
               "events:\n"
               "  CYCLES_BUSY: {event: 0x3c}\n"
               "  WHOLE: {event: 0x2e, umask: 0x4f}\n"
               "  SHARED: {event: 0x30, umask: 0x80, masks: {LOW: {umask: 1}}}\n"
               "  ENERGY: {event: 0x40, scale: 0.25, unit: Joules, masks: {ALL: {umask: 1}, RAW: "
               "{umask: 2, scale: 1}}}\n"
               "aliases:\n"
               "  cycles: r3c\n"
               "  cache-references: r4f2e\n"
               "  starts: \"cycles:e\"\n"
               "  wider: \"WHOLE:0x80\"\n"
               "tests:\n"
               "  - {encode: \"cycles:e\", config: 0x4003c}\n");
}

TEST(e_is_exclusive_in_the_spellings_of_perf)
{
    static const char *const of_perf[] = {"cycles:e", "CYCLES:u:e", "r3c:e", "cpu/event=0x3c/e",
                                          "cache-references:e"};
    static const char *const of_ours[] = {"CYCLES_BUSY:e", "cycles:edge",       "cycles:e=1",
                                          "0x3c:e",        "cpu/event=0x3c,e/", "starts"};
    const struct evc_pmu *pmu = core();

    for (size_t i = 0; i < LENGTH(of_perf); i++)
        assert_refused(pmu, of_perf[i], EVC_INVALID, "perf's own modifiers");
    for (size_t i = 0; i < LENGTH(of_ours); i++)
        assert_int_equal(encoded(pmu, of_ours[i]).config, 0x4003c);
}

TEST(a_raw_mask_cannot_turn_an_event_into_another)
{
    static const char *const refused[] = {"WHOLE:0x41", "cache-references:0x41", "r4f2e:0xff",
                                          "WHOLE:umask=0x80"};
    const struct evc_pmu *pmu = core();

    for (size_t i = 0; i < LENGTH(refused); i++)
        assert_refused(pmu, refused[i], EVC_INVALID, "umask cannot be both 79 and");
    assert_int_equal(encoded(pmu, "WHOLE:0x4f").config, 0x4f2e);
    assert_int_equal(encoded(pmu, "cycles:0x02").config, 0x023c);
    assert_int_equal(encoded(pmu, "SHARED:0x02").config, 0x8230);
    assert_int_equal(encoded(pmu, "wider").config, 0xcf2e);
}

TEST(host_and_guest_reach_the_registers_and_perf)
{
    static const struct {
        const char *text;
        uint64_t select;
        const char *perf;
    } rows[] = {
        {"cycles", 0x3030000003c, "r3c"},
        {"cycles:host", 0x2030000003c, "r3c:H"},
        {"cycles:uG", 0x1010000003c, "r3c:uG"},
        {"cycles:host=0:k", 0x1020000003c, "r3c:kG"},
    };
    const struct evc_pmu *pmu = core();

    for (size_t i = 0; i < LENGTH(rows); i++) {
        struct evc_event event = encoded(pmu, rows[i].text);
        struct evc_setup setup;
        struct evc_write write;
        char perf[32];

        assert_int_equal(evc_schedule(pmu, &event, 1, 0, &setup, NULL), EVC_OK);
        assert_int_equal(evc_writes(pmu, &event, &setup, &write, 1), 1);
        assert_int_equal(write.value, rows[i].select);
        assert_int_equal(event.exclude_guest, !(rows[i].select >> 40 & 1));
        assert_int_equal(encoded(pmu, canonical(&event)).exclude_host, !(rows[i].select >> 41));
        evc_format_perf(&event, perf, sizeof perf);
        assert_string_equal(perf, rows[i].perf);
    }
    assert_refused(pmu, "cycles:host=0:guest=0", EVC_INVALID, "neither host nor guest");
}

TEST(config3_is_a_word_like_the_others)
{
    const struct evc_pmu *pmu = core();
    struct evc_event event = encoded(pmu, "CYCLES_BUSY:filter=0x12");
    struct evc_event match;
    char perf[64];

    assert_int_equal(event.config3, 0x120);
    evc_format_perf(&event, perf, sizeof perf);
    assert_string_equal(perf, "cpu/config=0x3c,config3=0x120/");
    assert_int_equal(encoded(pmu, perf).config3, 0x120);
    assert_int_equal(evc_decode_code(pmu, &event.code, &match, 1, NULL), 1);
    assert_string_equal(canonical(&match), "CYCLES_BUSY:filter=18");
}

TEST(later_keywords_give_way_to_fields)
{
    const struct evc_pmu *pmu = toy("fields: {event: 0..7, unit: 8..9, scale: 10, config3: {bits: "
                                    "12, modifier: true}, host: {bits: 13, modifier: true}}\n"
                                    "let: {guest: config3 + host}\n"
                                    "counters: unknown\n"
                                    "events: {A: {event: 1, unit: 2, scale: 1}}\n");

    assert_int_equal(encoded(pmu, "A:config3:host").config, 0x3601);
}

TEST(a_modifier_switches_on_the_field_that_it_implies)
{
    const struct evc_pmu *pmu = core();

    assert_int_equal(encoded(pmu, "CYCLES_BUSY:above=2").config, 0x202003c);
    assert_int_equal(encoded(pmu, "CYCLES_BUSY:above=0").config, 0x3c);
    assert_int_equal(encoded(pmu, "r200003c").config, 0x200003c);
}

TEST(a_refused_period_is_told_both_ends)
{
    assert_refused(core(), "cycles:period=100", EVC_INVALID, "a period of 128 to 1000");
    assert_refused(core(), "cycles:period=5000", EVC_INVALID, "a period of 128 to 1000");
}

TEST(a_mask_has_its_event_s_measure_unless_it_has_its_own)
{
    const struct evc_pmu *pmu = core();
    struct evc_event events[3];
    const char *scale;
    const char *unit;

    encode_words(pmu, "ENERGY:ALL ENERGY:RAW WHOLE", events);
    evc_get_measure(&events[0], &scale, &unit);
    assert_string_equal(scale, "0.25");
    assert_string_equal(unit, "Joules");
    evc_get_measure(&events[1], &scale, &unit);
    assert_string_equal(scale, "1");
    evc_get_measure(&events[2], &scale, &unit);
    assert_string_equal(unit, "");
}

TEST(the_raw_code_of_an_alias_can_be_named)
{
    const struct evc_pmu *pmu = core();
    struct evc_event event = encoded(pmu, "cycles:u:edge:period=200:counter=GP1");
    struct evc_event nameless = encoded(pmu, "r77");

    assert_true(evc_name_event(&event));
    assert_string_equal(canonical(&event), "CYCLES_BUSY:edge=1:u=1:period=200:counter=GP1");
    assert_false(evc_name_event(&nameless));
    assert_int_equal(nameless.config, 0x77);
}

TEST(an_event_keeps_many_masks)
{
    const char *masks = "";
    const char *text = "A";

    /* All but the first 40 repeat one bit, so they are shorthands. */
    for (unsigned i = 0; i < 130; i++)
        masks = arena_printf(&toy_arena, "%s      M%u: {umask: 0x%llx, alone: %s}\n", masks, i,
                             1ULL << (i < 40     ? i
                                      : i == 129 ? 40
                                                 : 41),
                             i < 40 || i == 129 ? "false" : "true");

    const struct evc_pmu *pmu =
        toy(arena_printf(&toy_arena,
                         "fields: {umask: 0..63}\ncounters: unknown\nevents:\n  A:\n    combine: "
                         "true\n    masks:\n%s",
                         masks));
    for (unsigned i = 0; i < 40; i += 2) {
        text = arena_printf(&toy_arena, "%s:M%u", text, i);

        struct evc_event event = encoded(pmu, text);
        assert_string_equal(canonical(&event), text);
    }

    struct evc_event few = encoded(pmu, "A:M129:M1");
    assert_string_equal(canonical(&few), "A:M1:M129");
    assert_refused(pmu, arena_printf(&toy_arena, "%s:M129", text), EVC_LIMIT, "first 128");
}

static const struct evc_pmu *dotted(void)
{
    return toy(
        "supports: [user, kernel, precise]\n"
        "fields:\n"
        "  event: 0..7\n"
        "  umask: {bits: 8..15, raw_mask: true}\n"
        "  edge: {bits: 18, modifier: e}\n"
        "  any: {bits: 21, modifier: t}\n"
        "  cmask: {bits: 24..31, modifier: c}\n"
        "  ldlat: {in: config1, bits: 0..15, modifier: true}\n"
        "counters: {\"GP[0..1]\": {}}\n"
        "rules: {sampling: {require: (user or kernel) and precise <= (2 if event == 0xcd else "
        "0)}}\n"
        "events:\n"
        "  UOPS_ISSUED: {event: 0x0e, masks: {ALL: {umask: 1}, STALLS: {umask: 1, cmask: 4}}}\n"
        "  ITLB_MISSES: {event: 0x85, masks: {WALK: {umask: 2}, STLB_HIT: {umask: 0x20}}}\n"
        "  L1_HIT: {event: 0x51}\n"
        "  A: {event: 1, masks: {B_C: {umask: 1, symbol: FIRST}}}\n"
        "  A_B: {event: 2, masks: {C: {umask: 1}}}\n"
        "  LOADS: {event: 0xcd}\n"
        "aliases: {mem-loads: \"LOADS:ldlat=3\"}\n");
}

TEST(each_tool_s_notation_gives_the_same_words)
{
    static const struct {
        const char *text;
        uint64_t config, config1;
    } rows[] = {
        {"UOPS_ISSUED.ALL:c2:e1", 0x204010e, 0},
        {"UOPS_ISSUED.STALLS:c2", 0x200010e, 0},
        {"UOPS_ISSUED.STALLS:u0x80", 0x400800e, 0},
        {"UOPS_ISSUED:u0x80", 0x800e, 0},
        {"uops_issued_all", 0x10e, 0},
        {"ITLB_MISSES_STLB_HIT:c=1", 0x1002085, 0},
        {"cpu@UOPS_ISSUED.ALL\\,cmask\\=0x1@", 0x100010e, 0},
        {"UOPS_ISSUED.ALL@cmask\\=1@", 0x100010e, 0},
        {"cpu/mem-loads,ldlat=30/", 0xcd, 30},
        {"cpu/ldlat=30,name='a,b',event=mem-loads/", 0xcd, 30},
        {"mem-loads/config1=30/", 0xcd, 30},
        {"cpu/UOPS_ISSUED.STALLS,cmask=0/", 0x10e, 0},
        {"cpu/UOPS_ISSUED.ALL,umask=2/", 0x20e, 0},
    };
    const struct evc_pmu *pmu = dotted();

    for (size_t i = 0; i < LENGTH(rows); i++) {
        struct evc_event event = encoded(pmu, rows[i].text);
        struct evc_event again = encoded(pmu, canonical(&event));

        assert_int_equal(event.config, rows[i].config);
        assert_int_equal(event.config1, rows[i].config1);
        assert_memory_equal(event.code.word, again.code.word, sizeof event.code.word);
    }
    assert_true(encoded(pmu, "LOADS:SUP").exclude_user);
    assert_true(encoded(pmu, "LOADS:USER").exclude_kernel);
}

TEST(a_capital_p_is_the_highest_precision_that_the_event_has)
{
    const struct evc_pmu *pmu = dotted();

    assert_int_equal(encoded(pmu, "cpu/mem-loads:Pu/").code.precise, 2);
    assert_true(encoded(pmu, "cpu/mem-loads:Pu/").exclude_kernel);
    assert_int_equal(encoded(pmu, "L1_HIT:P").code.precise, 0);
}

TEST(a_string_with_two_readings_is_refused_with_both)
{
    const struct evc_pmu *pmu = dotted();

    assert_refused(pmu, "A_B_C", EVC_UNKNOWN, "could be A.B_C or A_B.C");
    assert_int_equal(encoded(pmu, "A:B_C").config, 0x101);
    assert_refused(pmu, "UOPS_ISSUED:ALL:ANY", EVC_INVALID, "could be a mask");
    assert_int_equal(encoded(pmu, "UOPS_ISSUED:ALL:any").config, 0x20010e);
    assert_refused(pmu, "UOPS_ISSUED:ALL:C1", EVC_UNKNOWN, "no mask or modifier");
    assert_refused(pmu, "cpu/mem-loads,ldlat=30,ldlat=40/", EVC_INVALID, "both 30 and 40");
    assert_refused(pmu, "mem-loads:ldlat=30", EVC_INVALID, "both 3 and 30");
}

TEST(a_suggestion_is_a_whole_name_and_no_other_thing)
{
    static const char *const others[] = {"LLC_MISSES", "DTLB_MISSES", "L2_HIT"};
    const struct evc_pmu *pmu = dotted();
    struct evc_event event;
    struct evc_error error;

    assert_refused(pmu, "ITLB_MISES.STLB_HIT", EVC_UNKNOWN, "did you mean ITLB_MISSES.STLB_HIT?");
    assert_refused(pmu, "ILTB_MISSES", EVC_UNKNOWN, "did you mean ITLB_MISSES.WALK?");
    for (size_t i = 0; i < LENGTH(others); i++) {
        assert_int_equal(evc_encode(pmu, others[i], &event, &error), EVC_UNKNOWN);
        assert_null(strstr(error.message, "did you mean"));
    }
}

TEST(an_uncore_unit_answers_to_the_numbers_of_its_boxes)
{
    const struct evc_pmu *pmu = toy("names: unc_imc\nkind: uncore\nfields: {event: "
                                    "0..7}\ncounters: unknown\nevents: {A: {event: 1}}\n");

    assert_int_equal(encoded(pmu, "unc_imc12::A").config, 1);
    assert_refused(pmu, "toy1::A", EVC_UNKNOWN, "the PMU is toy");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(e_is_exclusive_in_the_spellings_of_perf),
        cmocka_unit_test(a_raw_mask_cannot_turn_an_event_into_another),
        cmocka_unit_test(host_and_guest_reach_the_registers_and_perf),
        cmocka_unit_test(config3_is_a_word_like_the_others),
        cmocka_unit_test(later_keywords_give_way_to_fields),
        cmocka_unit_test(a_modifier_switches_on_the_field_that_it_implies),
        cmocka_unit_test(a_refused_period_is_told_both_ends),
        cmocka_unit_test(a_mask_has_its_event_s_measure_unless_it_has_its_own),
        cmocka_unit_test(the_raw_code_of_an_alias_can_be_named),
        cmocka_unit_test(an_event_keeps_many_masks),
        cmocka_unit_test(each_tool_s_notation_gives_the_same_words),
        cmocka_unit_test(a_capital_p_is_the_highest_precision_that_the_event_has),
        cmocka_unit_test(a_string_with_two_readings_is_refused_with_both),
        cmocka_unit_test(a_suggestion_is_a_whole_name_and_no_other_thing),
        cmocka_unit_test(an_uncore_unit_answers_to_the_numbers_of_its_boxes),
    };
    int failed = RUN_TESTS(tests);

    arena_free(&toy_arena);
    return failed;
}
