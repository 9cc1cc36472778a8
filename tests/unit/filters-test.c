/* The filters of struct evc_pmu only save time: without them, every search has the same answer. */
#include <evc/processor.h>
#include <evc/tables.h>
#include <stdio.h>

#include "unit.h"

enum {
    MAX_PMUS = 2048
};

static struct evc_pmu unfiltered[MAX_PMUS];
static const struct evc_pmu *plain_list[MAX_PMUS + 1];

static int copy_without_filters(__attribute__((unused)) void **state)
{
    for (size_t i = 0; i < MAX_PMUS && evc_db()[i]; i++) {
        unfiltered[i] = (struct evc_pmu){.abi = EVC_TABLE_ABI, .open = evc_db()[i]->open};
        plain_list[i] = &unfiltered[i];
    }
    return 0;
}

TEST(finds_every_name)
{
    const char *name;

    for (const struct evc_pmu *const *pmu = evc_db(); *pmu; pmu++) {
        assert_int_not_equal((*pmu)->not_names, 0);
        for (size_t i = 0; (name = evc_get_pmu_name(*pmu, i)); i++)
            assert_ptr_equal(evc_db_find(name), *pmu);
    }
}

/* Returns how many cores answer. */
static size_t compare_processors(const char *format, unsigned number)
{
    struct evc_processor filtered;
    struct evc_processor plain;
    struct evc_unit_info a;
    struct evc_unit_info b;
    struct evc_id id;
    char text[64];

    snprintf(text, sizeof text, format, number);
    assert_int_equal(evc_parse_id(text, &id, NULL), EVC_OK);
    assert_int_equal(evc_processor_of_id(evc_db(), &id, &filtered, NULL),
                     evc_processor_of_id(plain_list, &id, &plain, NULL));
    assert_int_equal(filtered.unit_count, plain.unit_count);
    for (size_t i = 0; evc_get_unit(&filtered, i, &a) && evc_get_unit(&plain, i, &b); i++)
        assert_ptr_equal(a.pmu->open, b.pmu->open);
    return plain.core_count;
}

TEST(gathers_the_same_processors)
{
    static const char *const formats[] = {
        "GenuineIntel-6-%X",  "GenuineIntel-6-%X-7", "GenuineIntel-15-%X", "GenuineIntel-%u-1",
        "AuthenticAMD-%u-1",  "AuthenticAMD-15-%X",  "AuthenticAMD-21-%X", "AuthenticAMD-25-%X",
        "AuthenticAMD-26-%X", "midr=0x410fd%02x0",   "midr=0x%02x0f0010",  "pvr=0x%02x0200",
        "machine=39%02u"};
    size_t cores = 0;

    for (size_t i = 0; i < LENGTH(formats); i++)
        for (unsigned number = 1; number < 256; number++)
            cores += compare_processors(formats[i], number);
    assert_true(cores > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_every_name),
        cmocka_unit_test(gathers_the_same_processors),
    };

    return cmocka_run_group_tests(tests, copy_without_filters, NULL) != 0;
}
