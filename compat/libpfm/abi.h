/*
 * The types of libpfm.so.4. Clients are compiled with libpfm4's own headers, and
 * tests/libpfm/layout-test.c holds this one to those.
 */
#ifndef COMPAT_LIBPFM_ABI_H
#define COMPAT_LIBPFM_ABI_H

#include <stddef.h>
#include <stdint.h>

struct perf_event_attr;

enum result {
    SUCCESS = 0,
    NOT_SUPPORTED = -1,
    INVALID = -2,
    NOT_INITIALIZED = -3,
    NOT_FOUND = -4,
    EXCLUSIVE_MASKS = -5,
    MISSING_MASK = -6,
    NO_MEMORY = -7,
    BAD_PART = -8,
    BAD_VALUE = -9,
    TWO_VALUES = -10,
    TOO_MANY_PARTS = -11,
    TOO_SMALL = -12
};

enum layer {
    LAYER_RAW,
    LAYER_PERF,
    LAYER_PERF_EXTENDED,
    LAYERS
};

enum ring {
    RING_KERNEL = 1 << 0,
    RING_USER = 1 << 3,
    RING_HYPERVISOR = 1 << 4,
    RINGS = (1 << 5) - 1
};

enum pmu_type {
    TYPE_CORE = 1,
    TYPE_UNCORE,
    TYPE_GENERIC
};

enum attribute_type {
    ATTRIBUTE_MASK = 1,
    ATTRIBUTE_FLAG,
    ATTRIBUTE_NUMBER
};

enum attribute_owner {
    OWNER_PMU = 1,
    OWNER_PERF
};

enum {
    ABI_VERSION = 4 << 16,
    DATA_IS_UINT64 = 1,
    PERF_ID = 51,
    PERF_RAW_ID = 114,
    OLD_ID_END = 517, /* Clients that were built against 4.13 stop here */
    ID_END = 700,
    POSITION_BITS = 21 /* An event's index is its PMU's id over its position */
};

struct pmu_record {
    const char *name;
    const char *desc;
    size_t size;
    int pmu;
    int type;
    int nevents;
    int first_event;
    int max_encoding;
    int num_cntrs;
    int num_fixed_cntrs;
    unsigned is_present : 1;
    unsigned is_dfl : 1;
};

struct event_record {
    const char *name;
    const char *desc;
    const char *equiv;
    size_t size;
    uint64_t code;
    int pmu;
    int dtype;
    int idx;
    int nattrs;
    int reserved;
    unsigned is_precise : 1;
    unsigned is_speculative : 2;
    unsigned support_hw_smpl : 1;
};

struct attribute_record {
    const char *name;
    const char *desc;
    const char *equiv;
    size_t size;
    uint64_t code;
    int type;
    int idx;
    int ctrl;
    unsigned is_dfl : 1;
    unsigned is_precise : 1;
    unsigned is_speculative : 2;
    unsigned support_hw_smpl : 1;
    uint64_t dfl_val64;
};

struct raw_argument {
    uint64_t *codes;
    char **fstr;
    size_t size;
    int count;
    int idx;
};

struct perf_argument {
    struct perf_event_attr *attr;
    char **fstr;
    size_t size;
    int idx;
    int cpu;
    int flags;
    int pad0;
};

#endif
