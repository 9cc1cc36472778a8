/*
 * Loads a shared library, detects the host and encodes a first event, once.
 * Usage: startup evc|peer|empty LIBRARY
 */
#include <dlfcn.h>
#include <evc/db.h>
#include <evc/host.h>
#include <perfmon/pfmlib.h>
#include <string.h>

#include "measure.h"

/* Any host has it, with no answer to compare but that there is one. */
#define EVENT "instructions"

/* POSIX's way round the cast from an object pointer to a function pointer. */
#define LOOK_UP(function)                    \
    __typeof__(function) *loaded_##function; \
    *(void **)&loaded_##function = dlsym(library, #function)

static bool first_with_evc(void *library)
{
    struct evc_processor processor;
    struct evc_event events[EVC_MAX_CORES];
    LOOK_UP(evc_db);
    LOOK_UP(evc_host_processor);
    LOOK_UP(evc_encode_on);

    return loaded_evc_host_processor(loaded_evc_db(), &processor, NULL) == EVC_OK &&
           loaded_evc_encode_on(&processor, EVENT, events, EVC_MAX_CORES, NULL) > 0;
}

static bool first_with_peer(void *library)
{
    uint64_t codes[2];
    pfm_pmu_encode_arg_t argument = {.codes = codes, .size = sizeof argument, .count = 2};
    LOOK_UP(pfm_initialize);
    LOOK_UP(pfm_get_os_event_encoding);

    return loaded_pfm_initialize() == PFM_SUCCESS &&
           loaded_pfm_get_os_event_encoding(EVENT, PFM_PLM3, PFM_OS_NONE, &argument) == PFM_SUCCESS;
}

int main(int argc, char **argv)
{
    REQUIRE(argc == 3);

    long before = anonymous_kb();
    cpu_ns();
    double start = cpu_ns();
    void *library = dlopen(argv[2], RTLD_LAZY);
    REQUIRE(library);
    REQUIRE(strcmp(argv[1], "empty") == 0 ||
            (strcmp(argv[1], "evc") == 0 ? first_with_evc : first_with_peer)(library));
    double spent = cpu_ns() - start;

    printf("time %.0f\ndirty %ld\n", spent, anonymous_kb() - before);
    return 0;
}
