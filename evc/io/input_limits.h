/* Limits on input, set well above real use. docs/limits.md states them for users. */
#ifndef EVC_IO_INPUT_LIMITS_H
#define EVC_IO_INPUT_LIMITS_H

enum {
    LIMIT_FILE_BYTES = 32 << 20,

    /* Of a description, with its includes, aliases, mask sets and variants expanded */
    LIMIT_NODES = 2000000, /* Keys and values */
    LIMIT_TEXT_BYTES = 64 << 20,
    LIMIT_NAMES = 200000, /* Events, masks and aliases */
    LIMIT_TERMS = 300000, /* Of expressions, with `let` names expanded */
    LIMIT_MERGE_STEPS = 600000,

    LIMIT_NESTING = 64,
    LIMIT_STRING_BYTES = 1 << 20,
    LIMIT_NAME_BYTES = 200, /* The runtime has room for no more */
    LIMIT_INCLUDE_DEPTH = 32,
    LIMIT_INCLUDES = 256, /* Files merged for one description */
    LIMIT_EXPR_DEPTH = 200,
    LIMIT_EXPR_NODES = 10000, /* With `let` names expanded */
    LIMIT_LIST_ITEMS = 1024,
    LIMIT_EVENT_MASKS = 65535,
    LIMIT_MASK_GROUPS = 7,
    LIMIT_VARIANTS = 64,
    LIMIT_FIELDS = 64,
    LIMIT_INDEX = 1023,
    LIMIT_REGISTER_FIELDS = 16384,
    LIMIT_RULES = 1024,
    LIMIT_WRITES = 2048,
    LIMIT_GUARDS = 8192, /* Rules, and the conditions that evc derives from them */
    LIMIT_ROUTE_BITS = 16,
    LIMIT_NEEDS = 16,
    LIMIT_CLASS_MEMBERS = 64,
    LIMIT_MEMBERS = 4096,
    LIMIT_ID_RANGES = 1024,
    LIMIT_GROUPS = 2048,
    LIMIT_METRICS = 4096,
    LIMIT_METRIC_EVENTS = 4096, /* Different ones, in all of a PMU's formulas */
    LIMIT_FORMULA_BYTES = 256 << 10,
    LIMIT_FORMULA_DEPTH = 128, /* These two with the metrics that it uses */
    LIMIT_FORMULA_TERMS = 100000,
    LIMIT_ALL_FORMULA_TERMS = 1000000, /* As written, in all of a file's PMUs */
    LIMIT_TESTS = 20000,
    LIMIT_ERRORS = 200, /* Messages that one run prints */
};

#endif
