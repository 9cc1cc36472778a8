/* The fuzz targets. Each aborts if a promise is broken; the sanitizers see to the rest. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define REQUIRE(condition)                                                  \
    do {                                                                    \
        if (!(condition)) {                                                 \
            fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition); \
            abort();                                                        \
        }                                                                   \
    } while (0)

typedef void fuzz_function(const uint8_t *data, size_t size);

fuzz_function fuzz_description;
fuzz_function fuzz_expression;
fuzz_function fuzz_formula;
fuzz_function fuzz_vendor_formula;
fuzz_function fuzz_perfstat;
fuzz_function fuzz_libpfm;
fuzz_function fuzz_string;
fuzz_function fuzz_schedule;
fuzz_function fuzz_list;
fuzz_function fuzz_sysfs;

/* A target's kept inputs are in the folder of its name. */
static const struct fuzz_target {
    const char *name;
    fuzz_function *run;
} fuzz_targets[] = {
    {"description", fuzz_description},
    {"expression", fuzz_expression},
    {"formula", fuzz_formula},
    {"perfstat", fuzz_perfstat},
    {"string", fuzz_string},
    {"schedule", fuzz_schedule},
    {"vendor-formula", fuzz_vendor_formula},
    {"libpfm", fuzz_libpfm},
    {"list", fuzz_list},
    {"sysfs", fuzz_sysfs},
};

enum {
    FUZZ_TARGET_COUNT = sizeof fuzz_targets / sizeof fuzz_targets[0]
};

#endif
