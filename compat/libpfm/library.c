/* Starting and stopping, and what every entry point checks. */
#include <stdlib.h>

#include "standin.h"

struct options options;

static bool is_switched_on(const char *variable)
{
    const char *value = getenv(variable);

    return value && *value >= '1' && *value <= '9';
}

int pfm_initialize(void)
{
    if (options.initialized)
        return SUCCESS;
    options = (struct options){
        .initialized = true,
        .encode_absent = getenv("LIBPFM_ENCODE_INACTIVE") != NULL,
        .verbose = is_switched_on("LIBPFM_VERBOSE"),
        .debug = is_switched_on("LIBPFM_DEBUG"),
        .log = getenv("LIBPFM_DEBUG_STDOUT") ? stdout : stderr,
    };
    open_directory();
    return SUCCESS;
}

void pfm_terminate(void)
{
    options.initialized = false;
    close_directory();
    forget_tracepoints();
}

int pfm_get_version(void)
{
    return ABI_VERSION;
}

const char *pfm_strerror(int result)
{
    static const char messages[][44] = {
        [-SUCCESS] = "success",
        [-NOT_SUPPORTED] = "not supported",
        [-INVALID] = "an argument is invalid",
        [-NOT_INITIALIZED] = "pfm_initialize() has not been called",
        [-NOT_FOUND] = "event not found",
        [-EXCLUSIVE_MASKS] = "the masks exclude each other",
        [-MISSING_MASK] = "a mask is missing or does not fit",
        [-NO_MEMORY] = "out of memory",
        [-BAD_PART] = "the event has no such mask or modifier",
        [-BAD_VALUE] = "a modifier has a bad value, or none",
        [-TWO_VALUES] = "a modifier has two values",
        [-TOO_MANY_PARTS] = "the event has too many parts",
        [-TOO_SMALL] = "there is too little room for the result",
    };

    return result <= SUCCESS && result >= TOO_SMALL ? messages[-result] : "unknown error";
}

/* A client with newer headers may pass a longer struct, if it asks for nothing in the rest. */
int check_size(const void *record, size_t given, size_t known)
{
    if (given && given < known)
        return INVALID;
    for (size_t i = known; i < given; i++)
        if (((const char *)record)[i])
            return INVALID;
    return SUCCESS;
}
