/* The stand-in is built without libpfm4's headers. This holds its types and numbers to them. */
#include <perfmon/pfmlib_perf_event.h>

#include "../../compat/libpfm/abi.h"
#include "../unit/unit.h"

#define SAME_SIZE(minimum)                          \
    assert_int_equal(sizeof(ours), sizeof(theirs)); \
    assert_int_equal(sizeof(ours), minimum)

#define SAME_MEMBER(member)                                             \
    assert_int_equal(offsetof(ours, member), offsetof(theirs, member)); \
    assert_int_equal(sizeof(((ours *)0)->member), sizeof(((theirs *)0)->member))

/* A bit field has no offset, so it is filled in both. */
#define SAME_BITS(member, most)                   \
    do {                                          \
        static const ours a = {.member = most};   \
        static const theirs b = {.member = most}; \
        assert_memory_equal(&a, &b, sizeof a);    \
    } while (0)

TEST(describes_a_pmu_alike)
{
    typedef struct pmu_record ours;
    typedef pfm_pmu_info_t theirs;

    SAME_SIZE(PFM_PMU_INFO_ABI0);
    SAME_MEMBER(name);
    SAME_MEMBER(desc);
    SAME_MEMBER(size);
    SAME_MEMBER(pmu);
    SAME_MEMBER(type);
    SAME_MEMBER(nevents);
    SAME_MEMBER(first_event);
    SAME_MEMBER(max_encoding);
    SAME_MEMBER(num_cntrs);
    SAME_MEMBER(num_fixed_cntrs);
    SAME_BITS(is_present, 1);
    SAME_BITS(is_dfl, 1);
}

TEST(describes_an_event_alike)
{
    typedef struct event_record ours;
    typedef pfm_event_info_t theirs;

    SAME_SIZE(PFM_EVENT_INFO_ABI0);
    SAME_MEMBER(name);
    SAME_MEMBER(desc);
    SAME_MEMBER(equiv);
    SAME_MEMBER(size);
    SAME_MEMBER(code);
    SAME_MEMBER(pmu);
    SAME_MEMBER(dtype);
    SAME_MEMBER(idx);
    SAME_MEMBER(nattrs);
    SAME_BITS(is_precise, 1);
    SAME_BITS(is_speculative, 3);
    SAME_BITS(support_hw_smpl, 1);
}

TEST(describes_an_attribute_alike)
{
    typedef struct attribute_record ours;
    typedef pfm_event_attr_info_t theirs;

    SAME_SIZE(PFM_ATTR_INFO_ABI0);
    SAME_MEMBER(name);
    SAME_MEMBER(desc);
    SAME_MEMBER(equiv);
    SAME_MEMBER(size);
    SAME_MEMBER(code);
    SAME_MEMBER(type);
    SAME_MEMBER(idx);
    SAME_MEMBER(ctrl);
    SAME_MEMBER(dfl_val64);
    SAME_BITS(is_dfl, 1);
    SAME_BITS(is_precise, 1);
    SAME_BITS(is_speculative, 3);
    SAME_BITS(support_hw_smpl, 1);
}

TEST(takes_the_same_raw_argument)
{
    typedef struct raw_argument ours;
    typedef pfm_pmu_encode_arg_t theirs;

    SAME_SIZE(PFM_RAW_ENCODE_ABI0);
    SAME_MEMBER(codes);
    SAME_MEMBER(fstr);
    SAME_MEMBER(size);
    SAME_MEMBER(count);
    SAME_MEMBER(idx);
}

TEST(takes_the_same_perf_argument)
{
    typedef struct perf_argument ours;
    typedef pfm_perf_encode_arg_t theirs;

    SAME_SIZE(PFM_PERF_ENCODE_ABI0);
    SAME_MEMBER(attr);
    SAME_MEMBER(fstr);
    SAME_MEMBER(size);
    SAME_MEMBER(idx);
    SAME_MEMBER(cpu);
    SAME_MEMBER(flags);
}

TEST(has_the_same_numbers)
{
    static const int pairs[][2] = {
        {SUCCESS, PFM_SUCCESS},
        {NOT_SUPPORTED, PFM_ERR_NOTSUPP},
        {INVALID, PFM_ERR_INVAL},
        {NOT_INITIALIZED, PFM_ERR_NOINIT},
        {NOT_FOUND, PFM_ERR_NOTFOUND},
        {EXCLUSIVE_MASKS, PFM_ERR_FEATCOMB},
        {MISSING_MASK, PFM_ERR_UMASK},
        {NO_MEMORY, PFM_ERR_NOMEM},
        {BAD_PART, PFM_ERR_ATTR},
        {BAD_VALUE, PFM_ERR_ATTR_VAL},
        {TWO_VALUES, PFM_ERR_ATTR_SET},
        {TOO_MANY_PARTS, PFM_ERR_TOOMANY},
        {TOO_SMALL, PFM_ERR_TOOSMALL},
        {LAYER_RAW, PFM_OS_NONE},
        {LAYER_PERF, PFM_OS_PERF_EVENT},
        {LAYER_PERF_EXTENDED, PFM_OS_PERF_EVENT_EXT},
        {LAYERS, PFM_OS_MAX},
        {RING_KERNEL, PFM_PLM0},
        {RING_USER, PFM_PLM3},
        {RING_HYPERVISOR, PFM_PLMH},
        {RINGS, PFM_PLM0 | PFM_PLM1 | PFM_PLM2 | PFM_PLM3 | PFM_PLMH},
        {TYPE_CORE, PFM_PMU_TYPE_CORE},
        {TYPE_UNCORE, PFM_PMU_TYPE_UNCORE},
        {TYPE_GENERIC, PFM_PMU_TYPE_OS_GENERIC},
        {ATTRIBUTE_MASK, PFM_ATTR_UMASK},
        {ATTRIBUTE_FLAG, PFM_ATTR_MOD_BOOL},
        {ATTRIBUTE_NUMBER, PFM_ATTR_MOD_INTEGER},
        {OWNER_PMU, PFM_ATTR_CTRL_PMU},
        {OWNER_PERF, PFM_ATTR_CTRL_PERF_EVENT},
        {ABI_VERSION, LIBPFM_VERSION},
        {DATA_IS_UINT64, PFM_DTYPE_UINT64},
        {PERF_ID, PFM_PMU_PERF_EVENT},
        {PERF_RAW_ID, PFM_PMU_PERF_EVENT_RAW},
    };

    for (size_t i = 0; i < LENGTH(pairs); i++)
        assert_int_equal(pairs[i][0], pairs[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(describes_a_pmu_alike),
        cmocka_unit_test(describes_an_event_alike),
        cmocka_unit_test(describes_an_attribute_alike),
        cmocka_unit_test(takes_the_same_raw_argument),
        cmocka_unit_test(takes_the_same_perf_argument),
        cmocka_unit_test(has_the_same_numbers),
    };

    return RUN_TESTS(tests);
}
