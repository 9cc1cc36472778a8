/* From processor ids to PMUs. */
#include <evc/host.h>

#include "unit.h"

static struct evc_id parsed(const char *text)
{
    struct evc_id id;

    assert_int_equal(evc_parse_id(text, &id, NULL), EVC_OK);
    return id;
}

TEST(an_id_finds_its_pmu)
{
    static const struct {
        const char *id, *pmu;
        bool fallback;
    } rows[] = {
        {"GenuineIntel-5-4-3", "p5mmx", false},
        {"GenuineIntel-6-1-9", "ppro", false},
        {"GenuineIntel-6-B-1", "piii", false},
        {"GenuineIntel-6-d", "pm", false},
        {"GenuineIntel-6-55-4", "skylakex", false},
        {"GenuineIntel-6-10-1", "ix86arch", true},
        {"AuthenticAMD-15-5-1", "amd64_k8_revb", false},
        {"AuthenticAMD-15-5-8", "amd64_k8_revc", false},
        {"AuthenticAMD-23-50-0", "amdzen1", false},
        {"AuthenticAMD-23-60-1", "amdzen2", false},
        {"AuthenticAMD-25-3F-0", "amdzen3", false},
        {"AuthenticAMD-25-11-1", "amdzen4", false},
        {"AuthenticAMD-26-D7-0", "amdzen5", false},
        {"AuthenticAMD-26-D8-0", "amdzen6", false},
        {"AuthenticAMD-26-50-0", "amdzen6", false},
        {"AuthenticAMD-27-0-0", "amdzen", true},
        {"pvr=0x003b0200", "power5p", false},
        {"machine=3932", "cf_z16", false},
        {"midr=0x413fd0c1", "neoverse_n1", false},
        {"midr=0x410fd4f0", "neoverse_n2_v2", false},
        {"midr=0x410fd083", "cortex_a57_a72", false},
        {"midr=0x413fc090", "cortex_a9", false},
        {"midr=0x481fd010", "hip08", false},
        {"midr=0x410fffe0", "armv8_pmuv3", true},
        {"riscv=0x489-0x8000000000000007-0x4210427", "u74", false},
    };

    for (size_t i = 0; i < LENGTH(rows); i++) {
        struct evc_id id = parsed(rows[i].id);
        const struct evc_pmu *found[2];
        bool fallback = !rows[i].fallback;

        assert_int_equal(evc_detect(evc_db(), &id, found, LENGTH(found), &fallback, NULL), 1);
        assert_string_equal(evc_get_pmu_name(found[0], 0), rows[i].pmu);
        assert_int_equal(fallback, rows[i].fallback);
    }
}

TEST(a_hybrid_answers_with_both_halves_unless_the_core_type_is_known)
{
    struct evc_id id = parsed("GenuineIntel-6-97-2");
    const struct evc_pmu *found[3];

    assert_int_equal(evc_detect(evc_db(), &id, found, LENGTH(found), NULL, NULL), 2);
    assert_int_equal(evc_detect(evc_db(), &id, found, 1, NULL, NULL), 1);

    id.known |= 1U << EVC_ID_CORE_TYPE;
    id.value[EVC_ID_CORE_TYPE] = 0x40;
    assert_int_equal(evc_detect(evc_db(), &id, found, LENGTH(found), NULL, NULL), 1);
    assert_ptr_equal(found[0], find_pmu("alderlake_cpu_core"));
}

TEST(plain_power5_is_not_power5p)
{
    struct evc_id id = parsed("pvr=0x003a0200");
    const struct evc_pmu *found;

    assert_int_equal(evc_detect(evc_db(), &id, &found, 1, NULL, NULL), EVC_UNKNOWN);
}

TEST(the_family_is_decimal_and_the_rest_hex)
{
    struct evc_id id = parsed("AuthenticAMD-25-21-10");

    assert_string_equal(id.vendor, "AuthenticAMD");
    assert_int_equal(id.value[EVC_ID_FAMILY], 25);
    assert_int_equal(id.value[EVC_ID_MODEL], 0x21);
    assert_int_equal(id.value[EVC_ID_STEPPING], 0x10);
}

/* POWER7's version ends in 0xf, which is where a MIDR has 0xf too. */
TEST(a_bare_register_is_told_by_its_shape)
{
    assert_int_equal(parsed("0x003f0201").value[EVC_ID_PVR], 0x3f);
    assert_int_equal(parsed("004e1202").value[EVC_ID_PVR], 0x4e);
    assert_int_equal(parsed("0x410fd034").value[EVC_ID_PART], 0xd03);
    assert_int_equal(parsed("0x000000004107b362").value[EVC_ID_PART], 0xb36);
}

TEST(a_malformed_id_is_refused)
{
    static const char *const texts[] = {
        "",
        "GenuineIntel",
        "GenuineIntel-6",
        "GenuineIntel-6-5G",
        "GenuineIntel-6-55-4-1",
        "midr=",
        "pvr=power",
        "riscv=1-2",
        "0x1-0x2",
        "0x41",
        "machine=",
        "machine=3931,704",
        "IBM,z16",
        "GenuineIntel-6-C5-2,core_type=",
        "GenuineIntel-6-C5-2,colour=1",
        "AVendorNameThatIsFarTooLong-6-1",
    };
    struct evc_id id;

    for (size_t i = 0; i < LENGTH(texts); i++)
        if (evc_parse_id(texts[i], &id, NULL) != EVC_INVALID)
            fail_msg("'%s' should be refused", texts[i]);
}

static void assert_survives_formatting(const struct evc_id *id)
{
    char text[128];

    assert_in_range(evc_format_id(id, text, sizeof text), 1, sizeof text - 1);

    struct evc_id again = parsed(text);

    assert_string_equal(again.vendor, id->vendor);
    assert_int_equal(again.known, id->known);
    for (unsigned key = 0; key < EVC_ID_KEYS; key++)
        if (id->known >> key & 1)
            assert_int_equal(again.value[key], id->value[key]);
}

TEST(a_formatted_id_reads_back)
{
    static const char *const texts[] = {"GenuineIntel-6-8F-8",
                                        "AuthenticAMD-25-11",
                                        "midr=0x413fd0c1",
                                        "pvr=0x003b0200",
                                        "machine=3931",
                                        "GenuineIntel-6-C5-2,core_type=0x20,native_model=0x2",
                                        "GenuineIntel-6-C5,core_type=0x40",
                                        "riscv=0x489-0x8000000000000007-0x4210427"};
    struct evc_id id;

    for (size_t i = 0; i < LENGTH(texts); i++) {
        id = parsed(texts[i]);
        assert_survives_formatting(&id);
    }
    if (evc_host_id(&id) == EVC_OK)
        assert_survives_formatting(&id);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_id_finds_its_pmu),
        cmocka_unit_test(a_hybrid_answers_with_both_halves_unless_the_core_type_is_known),
        cmocka_unit_test(plain_power5_is_not_power5p),
        cmocka_unit_test(the_family_is_decimal_and_the_rest_hex),
        cmocka_unit_test(a_bare_register_is_told_by_its_shape),
        cmocka_unit_test(a_malformed_id_is_refused),
        cmocka_unit_test(a_formatted_id_reads_back),
    };

    return RUN_TESTS(tests);
}
