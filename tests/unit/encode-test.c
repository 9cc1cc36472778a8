/* Event strings. The numbers follow from the makers' event codes and register layouts. */
#include <evc/power5p.h>
#include <evc/tables.h>
#include <inttypes.h>
#include <stdio.h>

#include "unit.h"

static const struct spelling {
    const char *pmu;
    const char *text;
    uint64_t config;
    uint64_t config1;
} spellings[] = {
    {"power5p", "PM_LD_MISS_L1", 0x3c1088, 0},
    {"power5p", "pm_ld_miss_l1", 0x3c1088, 0},
    {"power5p", "POWER5P::PM_LD_MISS_L1", 0x3c1088, 0},
    {"power5p", "L1-dcache-load-misses", 0x3c1088, 0},
    {"power5p", "r3c1088", 0x3c1088, 0},
    {"power5p", "0x3c1088", 0x3c1088, 0},
    {"power5p", "PM_CYC:counter=PMC3:period=1000:interrupt", 0xf, 0},
    {"piii", "p6::INST_RETIRED", 0xc0, 0},
    {"piii", "INST_RETIRED:c=2:i:e", 0x028400c0, 0},
    {"piii", "INST_RETIRED:cmask=0xff:inv=n", 0xff0000c0, 0},
    {"piii", "INST_RETIRED:c=2:cmask=2", 0x020000c0, 0},
    {"piii", "L2_LD:M:E:S:I", 0x0f29, 0},
    {"piii", "L2_LD.M.E:M", 0x0c29, 0},
    {"piii", "L2_LD:0x0f", 0x0f29, 0},
    {"piii", "L2_LD:i", 0x0129, 0},
    {"piii", "L2_LD:M:i=1", 0x800829, 0},
    {"piii", "BUS_TRAN_MEM", 0x006f, 0},
    {"piii", "BUS_TRAN_MEM:ANY", 0x206f, 0},
    {"piii", "l2cache-reqs", 0x0f2e, 0},
    {"piii", "r5300c0:u", 0xc0, 0},
    {"piii", "cpu/event=0x2e,umask=0xf,cmask=2,inv/u", 0x02800f2e, 0},
    {"pm", "L2_LD:M:ONLY_HW_PREFETCH", 0x1829, 0},
    {"amd64_k8_revg", "DISPATCHED_FPU", 0x3f00, 0},
    {"amd64_k8_revg", "DISPATCHED_FPU:OPS_ADD:OPS_MULTIPLY:u:c=2", 0x02000300, 0},
    {"sapphirerapids", "mem_load_retired.l1_miss:upp", 0x08d1, 0},
    {"sapphirerapids", "cycles/period=1000,cmask=2/u", 0x0200003c, 0},
    {"sapphirerapids", "mem_load_retired.l1_miss/period=1000,inv/upp", 0x008008d1, 0},
    {"sapphirerapids", "spr::OCR:DEMAND_DATA_RD_ANY_RESPONSE", 0x012a, 0x10001},
    {"sapphirerapids", "ocr:demand_code_rd_l3_hit_snoop_hitm:u", 0x012a, 0x10003c0004},
    {"sapphirerapids", "OCR.DEMAND_DATA_RD.ANY_RESPONSE", 0x012a, 0x10001},
};

TEST(every_spelling_gives_its_numbers)
{
    for (const struct spelling *row = spellings; row < spellings + LENGTH(spellings); row++) {
        struct evc_event event = encoded(find_pmu(row->pmu), row->text);

        if (event.config != row->config || event.config1 != row->config1)
            fail_msg("%s gives %" PRIx64 " %" PRIx64, row->text, event.config, event.config1);
    }
}

static void assert_same_encoding(const struct evc_event *one, const struct evc_event *other)
{
    assert_int_equal(one->config, other->config);
    assert_int_equal(one->config1, other->config1);
    assert_int_equal(one->exclude_user, other->exclude_user);
    assert_int_equal(one->exclude_kernel, other->exclude_kernel);
    assert_int_equal(one->code.precise, other->code.precise);
    assert_int_equal(one->code.period, other->code.period);
    assert_int_equal(one->code.interrupt, other->code.interrupt);
    assert_int_equal(one->counters, other->counters);
}

TEST(the_canonical_string_encodes_to_the_same_event)
{
    for (const struct spelling *row = spellings; row < spellings + LENGTH(spellings); row++) {
        struct evc_event event = encoded(find_pmu(row->pmu), row->text);
        struct evc_event again;
        char text[256];

        assert_in_range(evc_format(&event, text, sizeof text), 1, sizeof text - 1);
        assert_int_equal(evc_encode_among(evc_db(), NULL, text, &again, NULL), EVC_OK);
        assert_ptr_equal(again.pmu, event.pmu);
        assert_same_encoding(&event, &again);
    }
}

/* Names are compared eight bytes at a time, with some bits left out of account. */
TEST(a_name_with_one_byte_changed_is_refused)
{
    static const char name[] = "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_512";
    const struct evc_pmu *pmu = find_pmu("sapphirerapids");

    for (size_t at = 0; name[at]; at++) {
        for (int byte = 1; byte <= UINT8_MAX; byte++) {
            char text[sizeof name];
            struct evc_event event;
            bool is_letter = name[at] >= 'A' && name[at] <= 'Z';
            bool same = byte == name[at] || (is_letter && byte == name[at] + 'a' - 'A') ||
                        (name[at] == '.' && (byte == ':' || byte == '_'));

            memcpy(text, name, sizeof name);
            text[at] = (char)byte;
            assert_int_equal(evc_encode(pmu, text, &event, NULL) == EVC_OK, same);
        }
    }
}

static void assert_listed_as(const struct evc_pmu *pmu, size_t index, const size_t *mask,
                             const char *name)
{
    struct evc_event listed;
    struct evc_event named;
    int status = evc_encode(pmu, name, &named, NULL);
    int listed_status = evc_encode_listed(pmu, index, mask, mask != NULL, &listed, NULL);

    assert_int_equal(evc_find_event(pmu, name), index);
    if (listed_status == EVC_OK || !libpfm4_has(pmu, name))
        assert_int_equal(listed_status, status);
    if (listed_status < 0)
        return;
    assert_same_encoding(&listed, &named);
    assert_int_equal(listed.companion, named.companion);
    assert_int_equal(evc_event_mask(&listed, 0), evc_event_mask(&named, 0));

    /* The string may have skipped the rules, and so a claim that is at odds with the last name. */
    static struct evc_event pair[2];
    if (pair[0].pmu == pmu) {
        pair[1] = listed;
        status = evc_schedule(pmu, pair, 2, 0, NULL, NULL);
        pair[1] = named;
        assert_int_equal(evc_schedule(pmu, pair, 2, 0, NULL, NULL), status);
    }
    pair[0] = listed;
}

TEST(a_name_encodes_alike_from_its_string_and_from_its_indices)
{
    for (const struct evc_pmu *const *pmu = evc_db(); *pmu; pmu++) {
        struct evc_name_info event;
        struct evc_name_info mask;

        for (size_t i = 0; evc_get_event(*pmu, i, &event); i++) {
            assert_listed_as(*pmu, i, NULL, event.name);
            for (size_t j = 0; evc_get_mask(*pmu, i, j, &mask); j++) {
                char name[408];

                snprintf(name, sizeof name, "%s.%s", event.name, mask.name);
                assert_listed_as(*pmu, i, &j, name);
            }
        }
    }
}

TEST(formatting_truncates_as_snprintf_does)
{
    struct evc_event event = encoded(&evc_pmu_power5p, "pm_cyc");
    char text[] = "############";

    assert_int_equal(evc_format(&event, NULL, 0), strlen("power5p::PM_CYC"));
    assert_int_equal(evc_format(&event, text, 8), strlen("power5p::PM_CYC"));
    assert_memory_equal(text, "power5p\0####", sizeof text);
}

TEST(levels_become_exclusions)
{
    static const struct {
        const char *text;
        bool user, kernel, hypervisor;
    } rows[] = {
        {"PM_CYC", true, true, true},           {"PM_CYC:u", true, false, false},
        {"PM_CYC:k", false, true, false},       {"PM_CYC:hypervisor", false, false, true},
        {"PM_CYC:uk", true, true, false},       {"PM_CYC:u=0", false, true, true},
        {"PM_CYC:u=y:k=f", true, false, false},
    };

    for (size_t i = 0; i < LENGTH(rows); i++) {
        struct evc_event event = encoded(&evc_pmu_power5p, rows[i].text);

        assert_int_equal(event.exclude_user, !rows[i].user);
        assert_int_equal(event.exclude_kernel, !rows[i].kernel);
        assert_int_equal(event.exclude_hv, !rows[i].hypervisor);
    }
}

TEST(perf_letters_may_leave_on_a_level_that_the_pmu_cannot_filter)
{
    const struct evc_pmu *pmu = find_pmu("piii");
    struct evc_event event = encoded(pmu, "INST_RETIRED:k=0");
    char text[64];

    evc_format_perf(&event, text, sizeof text);
    assert_string_equal(text, "rc0:uh");
    event = encoded(pmu, text);
    assert_true(!event.exclude_user && event.exclude_kernel && !event.exclude_hv);
    assert_int_equal(evc_encode(pmu, "rc0:h", &event, NULL), EVC_INVALID);
    assert_int_equal(evc_encode(pmu, "rc0:ph", &event, NULL), EVC_INVALID);
}

TEST(refusals_have_a_kind_and_say_what_would_fit)
{
    static const struct {
        const char *pmu, *text;
        enum evc_status status;
        const char *says;
    } rows[] = {
        {"piii", "INST_RETIRD", EVC_UNKNOWN, "INST_RETIRED"},
        {"piii", "BUS_TRAN_MEM:SLEF", EVC_UNKNOWN, "SELF"},
        {"piii", "R00c0", EVC_UNKNOWN, "R00c0"},
        {"piii", "INST_RETIRED:c=256", EVC_INVALID, "255"},
        {"piii", "INST_RETIRED:c=010", EVC_INVALID, "leading zero"},
        {"piii", "INST_RETIRED:c=1:c=2", EVC_INVALID, "cmask"},
        {"piii", "INST_RETIRED:u=0:k=0", EVC_INVALID, "level"},
        {"piii", "FP_MMX_TRANS", EVC_INVALID, "TO_MMX"},
        {"piii", "BUS_TRAN_MEM:SELF:ANY", EVC_INVALID, "ANY"},
        {"piii", "FLOPS:counter=GP1", EVC_INVALID, "GP"},
        {"amd64_k8_revg", "DISPATCHED_FPU:ALL:OPS_ADD", EVC_INVALID, "ALL"},
        {"power5p", "PM_RUN_INST_CMPL:u", EVC_INVALID, "PMC5 and PMC6"},
        {"power5p", "0x100000f", EVC_INVALID, "bit"},
    };

    for (size_t i = 0; i < LENGTH(rows); i++) {
        const struct evc_pmu *pmu = find_pmu(rows[i].pmu);
        struct evc_event event;
        struct evc_error error;

        if (evc_encode(pmu, rows[i].text, &event, &error) != rows[i].status)
            fail_msg("%s should be %s", rows[i].text, evc_status_name(rows[i].status));
        assert_int_equal(error.status, rows[i].status);
        assert_contains(error.message, rows[i].says);
        assert_int_equal(evc_encode(pmu, rows[i].text, &event, NULL), rows[i].status);
    }
}

TEST(a_refusal_points_at_the_offending_part)
{
    struct evc_event event;
    struct evc_error error;

    assert_int_equal(evc_encode(find_pmu("piii"), "p6::BUS_TRAN_MEM:SLEF:u", &event, &error),
                     EVC_UNKNOWN);
    assert_int_equal(error.offset, strlen("p6::BUS_TRAN_MEM:"));
    assert_int_equal(error.length, strlen("SLEF"));
}

TEST(a_missing_event_names_the_revisions_that_have_it)
{
    struct evc_event event;
    struct evc_error error;

    assert_int_equal(
        evc_encode_among(evc_db(), NULL, "amd64_k8_revb::SIZED_BLOCKS", &event, &error),
        EVC_UNKNOWN);
    assert_contains(error.message, "revd");
}

TEST(a_raw_code_is_bound_as_its_name_is)
{
    const struct evc_pmu *pmu = find_pmu("piii");
    struct evc_code flops = {.word = {0xc1}};
    struct evc_code too_wide = {.word = {UINT64_C(1) << 40}};
    struct evc_event named = encoded(pmu, "FLOPS");
    struct evc_event raw;

    assert_int_equal(evc_encode_raw(pmu, &flops, &raw, NULL), EVC_OK);
    assert_int_equal(raw.counters, counter_bit(pmu, "GP0"));
    assert_same_encoding(&raw, &named);
    assert_int_equal(evc_encode_raw(pmu, &too_wide, &raw, NULL), EVC_INVALID);
}

TEST(the_header_has_constants_for_the_preprocessor)
{
#if EVC_POWER5P_PM_CYC != 0xf
    fail();
#endif
    assert_int_equal(EVC_POWER5P_PM_LD_MISS_L1, 0x3c1088);
    assert_ptr_equal(&evc_pmu_power5p, find_pmu("power5p"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_gives_its_numbers),
        cmocka_unit_test(the_canonical_string_encodes_to_the_same_event),
        cmocka_unit_test(a_name_with_one_byte_changed_is_refused),
        cmocka_unit_test(a_name_encodes_alike_from_its_string_and_from_its_indices),
        cmocka_unit_test(formatting_truncates_as_snprintf_does),
        cmocka_unit_test(levels_become_exclusions),
        cmocka_unit_test(perf_letters_may_leave_on_a_level_that_the_pmu_cannot_filter),
        cmocka_unit_test(refusals_have_a_kind_and_say_what_would_fit),
        cmocka_unit_test(a_refusal_points_at_the_offending_part),
        cmocka_unit_test(a_missing_event_names_the_revisions_that_have_it),
        cmocka_unit_test(a_raw_code_is_bound_as_its_name_is),
        cmocka_unit_test(the_header_has_constants_for_the_preprocessor),
    };

    return RUN_TESTS(tests);
}
