/* Every function refuses the NULL that evc_db_find() returns, and tables of another ABI. */
#include <evc/pfm.h>
#include <evc/tables.h>

#include "unit.h"

static void assert_requests_refused(const struct evc_pmu *pmu, int status)
{
    struct evc_event event = encoded(find_pmu("piii"), "FLOPS");
    struct evc_event made;
    struct evc_setup setup = {0};
    struct evc_passes passes;
    struct evc_write write;
    struct evc_error error;
    max_align_t space[256];

    assert_int_equal(evc_encode(pmu, "FLOPS", &made, &error), status);
    assert_int_equal(error.status, status);
    assert_int_equal(evc_encode_among(evc_db(), pmu, "FLOPS", &made, &error), status);
    assert_int_equal(evc_encode_raw(pmu, &event.code, &made, &error), status);
    assert_int_equal(evc_encode_listed(pmu, 0, NULL, 0, &made, &error), status);
    assert_int_equal(evc_decode(pmu, event.code.word, &made, 1, &error), status);
    assert_int_equal(evc_decode_code(pmu, &event.code, &made, 1, &error), status);
    assert_int_equal(evc_nearest(pmu, event.code.word, &made, 1), status);
    assert_int_equal(evc_nearest_code(pmu, &event.code, &made, 1), status);
    assert_int_equal(evc_schedule(pmu, &event, 1, 0, &setup, &error), status);
    assert_int_equal(evc_writes(pmu, &event, &setup, &write, 1), status);
    assert_int_equal(evc_plan(pmu, &event, 1, 0, space, sizeof space, &passes, &error), status);
    assert_int_equal(evc_find_counter(pmu, "GP0", &error), status);
    assert_false(evc_counts_nothing(pmu, &(struct evc_code){.word = {0x4000c0}}));
}

static void assert_nothing_listed(const struct evc_pmu *pmu, int status)
{
    struct evc_pmu_info info;
    struct evc_pfm_request request;
    char text[] = "unchanged";

    assert_int_equal(evc_get_pmu(pmu, &info), status);
    assert_string_equal(info.name, "");
    assert_null(evc_get_pmu_name(pmu, 0));
    assert_false(evc_get_event(pmu, 0, &(struct evc_name_info){0}));
    assert_false(evc_get_mask(pmu, 0, 0, &(struct evc_name_info){0}));
    assert_false(evc_get_alias(pmu, 0, &(struct evc_alias_info){0}));
    assert_false(evc_get_modifier(pmu, 0, &(struct evc_modifier_info){0}));
    assert_false(evc_get_field(pmu, 0, &(struct evc_field_info){0}));
    assert_false(evc_get_counter(pmu, 0, &(struct evc_counter_info){0}));
    assert_false(evc_get_register(pmu, 0, &(struct evc_register_info){0}));
    assert_false(evc_get_register_field(pmu, 0, 0, &(struct evc_field_info){0}));
    assert_false(evc_pfm_get_pmu(pmu, 0, &(struct evc_pfm_pmu_info){0}));
    assert_false(evc_pfm_get_event(pmu, 0, &(struct evc_pfm_name_info){0}));
    assert_false(evc_pfm_get_mask(pmu, 0, 0, &(struct evc_pfm_name_info){0}));
    assert_false(evc_pfm_get_modifier(pmu, 0, &(struct evc_pfm_modifier_info){0}));
    assert_string_equal(evc_pfm_doc(pmu, 0, -1), "");
    assert_int_equal(evc_pfm_start(pmu, "FLOPS", 5, &request), EVC_PFM_NO_EVENT);
    assert_int_equal(evc_pfm_add(&request, "u", 1), EVC_PFM_NO_EVENT);
    assert_int_equal(evc_pfm_finish(&request), EVC_PFM_NO_EVENT);
    assert_int_equal(evc_find_event(pmu, "FLOPS"), EVC_UNKNOWN);
    assert_int_equal(evc_find_alias(pmu, "cycles"), EVC_UNKNOWN);
    assert_int_equal(evc_format_counters(pmu, 1, text, sizeof text), 0);
    assert_null(evc_find((const struct evc_pmu *[]){pmu, NULL}, "piii"));
}

TEST(no_pmu_is_refused)
{
    assert_requests_refused(evc_db_find("nosuch"), EVC_UNKNOWN);
    assert_nothing_listed(evc_db_find("nosuch"), EVC_UNKNOWN);
}

TEST(tables_of_another_abi_are_never_read)
{
    const struct evc_pmu older = {.abi = EVC_TABLE_ABI - 1};

    assert_requests_refused(&older, EVC_INVALID);
    assert_nothing_listed(&older, EVC_INVALID);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_pmu_is_refused),
        cmocka_unit_test(tables_of_another_abi_are_never_read),
    };

    return RUN_TESTS(tests);
}
