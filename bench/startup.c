/* Loads a shared library and encodes a first event, once. Usage: startup evc|peer LIBRARY */
#include <dlfcn.h>
#include <evc/db.h>
#include <perfmon/pfmlib.h>
#include <string.h>

#include "measure.h"

#define EVENT "MEM_LOAD_RETIRED:L1_MISS"

/* POSIX's way round the cast from an object pointer to a function pointer. */
#define LOOK_UP(function)                    \
    __typeof__(function) *loaded_##function; \
    *(void **)&loaded_##function = dlsym(library, #function)

static uint64_t first_with_evc(void *library)
{
    struct evc_event event;
    LOOK_UP(evc_db_find);
    LOOK_UP(evc_encode);

    REQUIRE(loaded_evc_encode(loaded_evc_db_find("spr"), EVENT, &event, NULL) == EVC_OK);
    return event.config;
}

static uint64_t first_with_peer(void *library)
{
    uint64_t codes[2];
    pfm_pmu_encode_arg_t argument = {.codes = codes, .size = sizeof argument, .count = 2};
    LOOK_UP(pfm_initialize);
    LOOK_UP(pfm_get_os_event_encoding);

    REQUIRE(loaded_pfm_initialize() == PFM_SUCCESS);
    REQUIRE(loaded_pfm_get_os_event_encoding(EVENT, PFM_PLM3, PFM_OS_NONE, &argument) ==
            PFM_SUCCESS);
    return codes[0] & 0xffff;
}

int main(int argc, char **argv)
{
    REQUIRE(argc == 3);
    setenv("LIBPFM_FORCE_PMU", "spr", 1);

    long before = anonymous_kb();
    cpu_ns();
    double start = cpu_ns();
    void *library = dlopen(argv[2], RTLD_LAZY);
    REQUIRE(library);
    uint64_t config = strcmp(argv[1], "empty") == 0 ? 0x8d1
                      : strcmp(argv[1], "evc") == 0 ? first_with_evc(library)
                                                    : first_with_peer(library);
    double spent = cpu_ns() - start;

    REQUIRE(config == 0x8d1);
    printf("time %.0f\ndirty %ld\n", spent, anonymous_kb() - before);
    return 0;
}
