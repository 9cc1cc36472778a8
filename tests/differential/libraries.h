/* The stand-in, which is linked in, and the real libpfm4, which is loaded beside it. */
#ifndef TESTS_DIFFERENTIAL_LIBRARIES_H
#define TESTS_DIFFERENTIAL_LIBRARIES_H

#include <dlfcn.h>
#include <perfmon/pfmlib_perf_event.h>
#include <stdio.h>
#include <stdlib.h>

#include "../unit/unit.h"

#define FUNCTIONS(each)                                                                        \
    each(initialize) each(terminate) each(get_version) each(get_pmu_info) each(get_event_next) \
        each(get_event_info) each(get_event_attr_info) each(find_event) each(pmu_validate)     \
            each(get_os_event_encoding) each(get_perf_event_encoding) each(get_event_encoding)
#define DECLARE(name) __typeof__(pfm_##name) *name;
#define LINK(name) pfm_##name,
#define LOAD(name) *(void **)&theirs.name = dlsym(real, "pfm_" #name);

struct library {
    FUNCTIONS(DECLARE)
};

static const struct library ours = {FUNCTIONS(LINK)};
static struct library theirs;

static int verdict(const struct library *library, const char *text)
{
    struct perf_event_attr attr = {.size = sizeof attr};

    return library->get_perf_event_encoding(text, PFM_PLM3, &attr, NULL, NULL);
}

/* Returns 0, or the status for the test to exit with. */
static int start_libraries(void)
{
    enum {
        SKIPPED = 77 /* Automake's exit status for it */
    };
    void *real = dlopen("libpfm.so.4", RTLD_NOW | RTLD_LOCAL);

    if (!real) {
        puts(dlerror());
        return 1;
    }
    FUNCTIONS(LOAD)
    setenv("LIBPFM_ENCODE_INACTIVE", "1", 1);
    if (theirs.initialize() != PFM_SUCCESS)
        return 1;

    /* Generic events have the levels of the core, and the two may not know the same of this one. */
    setenv("PERF_CPUID", verdict(&theirs, "cycles:h") < 0 ? "GenuineIntel-6-55-4" : "Nobody-1-1",
           1);
    if (ours.initialize() != PFM_SUCCESS)
        return 1;
    if (theirs.get_pmu_info(PFM_PMU_INTEL_SPR, &(pfm_pmu_info_t){0}) != PFM_SUCCESS) {
        puts("skipped: this libpfm4 is older than 4.13, or was built without the x86 processors.");
        return SKIPPED;
    }
    return 0;
}

#endif
