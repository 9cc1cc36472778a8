/* From numbers back to names. */
#include "unit.h"

enum {
    ROOM = 32
};

static struct evc_event matches[ROOM];

static const char *string_of(const struct evc_event *event)
{
    static char text[512];

    evc_format(event, text, sizeof text);
    return text;
}

static int decode(const struct evc_pmu *pmu, uint64_t config, uint64_t config1)
{
    return evc_decode(pmu, (const uint64_t[3]){config, config1}, matches, ROOM, NULL);
}

TEST(a_code_gives_its_name_masks_and_modifiers)
{
    static const struct {
        const char *pmu;
        uint64_t config, config1;
        const char *parts[3];
    } rows[] = {
        {"power5p", 0x3c1088, 0, {"power5p::PM_LD_MISS_L1"}},
        {"piii", 0x206f, 0, {"::BUS_TRAN_MEM", "ANY"}},
        {"amd64_k8_revg", 0x0300, 0, {"::DISPATCHED_FPU", "OPS_ADD", "OPS_MULTIPLY"}},
        {"amd64_k8_revg", 0x028000c0, 0, {"::RETIRED_INSTRUCTIONS", "cmask=2", "inv=1"}},
        {"sapphirerapids", 0x01c6, 0x13, {"::FRONTEND_RETIRED", "L2_MISS"}},
    };

    for (size_t i = 0; i < LENGTH(rows); i++) {
        assert_in_range(decode(find_pmu(rows[i].pmu), rows[i].config, rows[i].config1), 1, ROOM);
        for (size_t j = 0; j < LENGTH(rows[i].parts) && rows[i].parts[j]; j++)
            assert_contains(string_of(&matches[0]), rows[i].parts[j]);
    }
}

TEST(a_register_dump_keeps_its_filter)
{
    assert_in_range(decode(find_pmu("piii"), 0x4100c0, 0), 1, ROOM);
    assert_int_equal(matches[0].config, 0xc0);
    assert_false(matches[0].exclude_user);
    assert_true(matches[0].exclude_kernel);
}

static void assert_decodes(const struct evc_pmu *pmu, const struct evc_name_info *name)
{
    if (!name->complete || *name->perf || name->word[EVC_CONFIG2])
        return;

    int count = decode(pmu, name->word[EVC_CONFIG], name->word[EVC_CONFIG1]);

    if (count < 1)
        fail_msg("%s of %s does not decode", name->name, evc_get_pmu_name(pmu, 0));
    for (int i = 0; i < count; i++) {
        struct evc_event again = encoded(pmu, string_of(&matches[i]));

        assert_int_equal(again.config, name->word[EVC_CONFIG]);
        assert_int_equal(again.config1, name->word[EVC_CONFIG1]);
    }
}

TEST(every_shipped_code_decodes_to_names_that_encode_back)
{
    struct evc_name_info event;
    struct evc_name_info mask;

    for (const struct evc_pmu *const *pmu = evc_db(); *pmu; pmu++) {
        for (size_t i = 0; evc_get_event(*pmu, i, &event); i++) {
            assert_decodes(*pmu, &event);
            for (size_t j = 0; evc_get_mask(*pmu, i, j, &mask); j++)
                assert_decodes(*pmu, &mask);
        }
    }
}

/* The bits are those of Linux's armv8pmu_set_event_filter, its ARMv7 kin and amd_core_hw_config. */
TEST(the_selects_of_arm_and_zen_decode_with_their_filters)
{
    static const struct {
        const char *pmu;
        uint64_t select;
        const char *string;
    } rows[] = {
        {"neoverse_n1", 0x08000008, "neoverse_n1::INST_RETIRED"},
        {"neoverse_n1", 0x80000008, "neoverse_n1::INST_RETIRED:u=1"},
        {"neoverse_n1", 0x48000008, "neoverse_n1::INST_RETIRED:k=1:h=1"},
        {"a64fx", 0x0800001e, "a64fx::CHAIN"},
        {"c1_pro", 0x800000020800003f, "c1_pro::STALL_SLOT:threshold_compare=2:threshold=2"},
        {"cortex_a7", 0x400000ff, "cortex_a7::CYCLE_COUNTER:k=1"},
        {"amdzen3", 0x100004300c0, "amdzen3::ex_ret_instr:guest=1"},
        {"amdzen3", 0x200005100c0, "amdzen3::ex_ret_instr:u=1:host=1"},
        {"amdzen3", 0xf004000ff, "amdzen3::merge"},
    };

    for (size_t i = 0; i < LENGTH(rows); i++) {
        assert_int_equal(decode(find_pmu(rows[i].pmu), rows[i].select, 0), 1);
        assert_string_equal(string_of(&matches[0]), rows[i].string);
    }
}

TEST(a_code_without_a_name_has_near_ones)
{
    const struct evc_pmu *pmu = find_pmu("power5p");
    const uint64_t words[3] = {0x3c1188}; /* PM_LD_MISS_L1, but for one bit of `grs` */

    assert_int_equal(decode(pmu, words[0], 0), 0);
    assert_int_equal(evc_nearest(pmu, words, matches, 3), 3);
    assert_string_equal(string_of(&matches[0]), "power5p::PM_LD_MISS_L1");
}

TEST(a_bit_outside_every_field_is_refused)
{
    assert_int_equal(decode(find_pmu("power5p"), 0x100000f, 0), EVC_INVALID);
    assert_int_equal(decode(find_pmu("power5p"), 0xf, 1), EVC_INVALID);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_code_gives_its_name_masks_and_modifiers),
        cmocka_unit_test(a_register_dump_keeps_its_filter),
        cmocka_unit_test(every_shipped_code_decodes_to_names_that_encode_back),
        cmocka_unit_test(the_selects_of_arm_and_zen_decode_with_their_filters),
        cmocka_unit_test(a_code_without_a_name_has_near_ones),
        cmocka_unit_test(a_bit_outside_every_field_is_refused),
    };

    return RUN_TESTS(tests);
}
