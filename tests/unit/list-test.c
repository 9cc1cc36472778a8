/* Enumeration of PMUs and of all that is in them. */
#include <stdio.h>

#include "unit.h"

static size_t event_named(const struct evc_pmu *pmu, const char *name)
{
    struct evc_event event = encoded(pmu, name);

    assert_true(evc_event_index(&event) >= 0);
    return (size_t)evc_event_index(&event);
}

TEST(a_pmu_answers_to_all_its_names)
{
    for (const struct evc_pmu *const *pmu = evc_db(); *pmu; pmu++) {
        for (size_t i = 0; evc_get_pmu_name(*pmu, i); i++)
            assert_ptr_equal(evc_db_find(evc_get_pmu_name(*pmu, i)), *pmu);
        if (pmu[1])
            assert_true(strcmp(evc_get_pmu_name(pmu[0], 0), evc_get_pmu_name(pmu[1], 0)) < 0);
    }
    assert_ptr_equal(evc_db_find("P6"), find_pmu("piii"));
    assert_null(evc_db_find("pi"));
    assert_null(evc_db_find(""));
}

TEST(power5p_has_483_events_and_six_counters)
{
    const struct evc_pmu *pmu = find_pmu("power5p");
    struct evc_pmu_info info;
    struct evc_name_info event;
    struct evc_counter_info counter;

    evc_get_pmu(pmu, &info);
    assert_int_equal(info.event_count, 483);
    assert_true(evc_get_event(pmu, 482, &event));
    assert_false(evc_get_event(pmu, 483, &event));

    assert_int_equal(info.counter_count, 6);
    assert_true(evc_get_counter(pmu, 5, &counter));
    assert_string_equal(counter.name, "PMC6");
    assert_int_equal(counter.width, 32);
    assert_false(evc_get_counter(pmu, 6, &counter));
    assert_int_equal(evc_find_counter(pmu, "pmc6", NULL), 5);
    assert_int_equal(evc_find_counter(pmu, "PMC7", NULL), EVC_UNKNOWN);
}

static void assert_listed_as_encoded(const struct evc_pmu *pmu, const char *text,
                                     const struct evc_name_info *name)
{
    struct evc_event event;

    if (!name->complete && libpfm4_has(pmu, text))
        return;
    if ((evc_encode(pmu, text, &event, NULL) == EVC_OK) != name->complete)
        fail_msg("%s::%s is wrongly listed as %scomplete", evc_get_pmu_name(pmu, 0), text,
                 name->complete ? "" : "in");
    if (name->complete) {
        assert_int_equal(event.config, name->word[EVC_CONFIG]);
        assert_int_equal(event.config1, name->word[EVC_CONFIG1]);
    }
}

TEST(every_listed_name_encodes_as_listed)
{
    struct evc_name_info event;
    struct evc_name_info mask;
    struct evc_alias_info alias;
    char text[512];

    for (const struct evc_pmu *const *pmu = evc_db(); *pmu; pmu++) {
        for (size_t i = 0; evc_get_event(*pmu, i, &event); i++) {
            size_t masks = 0;

            assert_listed_as_encoded(*pmu, event.name, &event);
            for (; evc_get_mask(*pmu, i, masks, &mask); masks++) {
                snprintf(text, sizeof text, "%s:%s", event.name, mask.name);
                assert_listed_as_encoded(*pmu, text, &mask);
            }
            assert_int_equal(masks, event.mask_count);
        }
        for (size_t i = 0; evc_get_alias(*pmu, i, &alias); i++)
            assert_int_equal(encoded(*pmu, alias.name).config, encoded(*pmu, alias.event).config);
    }
}

TEST(masks_tell_how_they_combine)
{
    const struct evc_pmu *pmu = find_pmu("piii");
    struct evc_event any = encoded(pmu, "BUS_TRAN_MEM:ANY");
    struct evc_name_info mask;

    assert_true(evc_get_mask(pmu, event_named(pmu, "BUS_TRAN_MEM"), 0, &mask));
    assert_string_equal(mask.name, "SELF");
    assert_true(mask.is_default);
    assert_false(mask.combines);

    assert_true(evc_get_mask(pmu, event_named(pmu, "L2_LD:M"), 0, &mask));
    assert_true(mask.combines);
    assert_false(mask.is_default);

    assert_int_equal(evc_event_mask(&any, 0), 1);
    assert_int_equal(evc_event_mask(&any, 1), EVC_UNKNOWN);
}

TEST(modifiers_have_short_names_and_ranges)
{
    struct evc_modifier_info modifier;
    unsigned seen = 0;

    for (size_t i = 0; evc_get_modifier(find_pmu("piii"), i, &modifier); i++) {
        assert_string_not_equal(modifier.name, "precise");
        if (!strcmp(modifier.short_name, "c")) {
            assert_string_equal(modifier.name, "cmask");
            assert_int_equal(modifier.max, 255);
            seen++;
        } else if (!strcmp(modifier.short_name, "u")) {
            assert_string_equal(modifier.name, "user");
            assert_int_equal(modifier.max, 1);
            seen++;
        }
    }
    assert_int_equal(seen, 2);
}

TEST(a_split_field_reads_as_one_value)
{
    struct evc_field_info field;
    size_t index = 0;

    do
        assert_true(evc_get_field(find_pmu("amdzen4"), index++, &field));
    while (strcmp(field.name, "event"));
    assert_int_equal(field.mask, 0xf000000ff);
    assert_int_equal(field.max, 0xfff);
    assert_int_equal(evc_field_value(&field, 0x10043078e), 0x18e);
}

TEST(alternatives_start_with_the_requested_code)
{
    struct evc_event event = encoded(find_pmu("power5p"), "0x223087");
    static const uint64_t expected[] = {0x223087, 0x230e3, 0x3230a0};
    struct evc_code code;

    for (size_t i = 0; i < LENGTH(expected); i++) {
        assert_true(evc_get_alternative(&event, i, &code));
        assert_int_equal(code.word[EVC_CONFIG], expected[i]);
    }
    assert_false(evc_get_alternative(&event, LENGTH(expected), &code));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pmu_answers_to_all_its_names),
        cmocka_unit_test(power5p_has_483_events_and_six_counters),
        cmocka_unit_test(every_listed_name_encodes_as_listed),
        cmocka_unit_test(masks_tell_how_they_combine),
        cmocka_unit_test(modifiers_have_short_names_and_ranges),
        cmocka_unit_test(a_split_field_reads_as_one_value),
        cmocka_unit_test(alternatives_start_with_the_requested_code),
    };

    return RUN_TESTS(tests);
}
