/*
 * Times a libpfm.so.4 through libpfm4's own calls, so that both are treated alike.
 *
 *   standin start LIBRARY EVENT    loads it, initializes it and encodes the event, once
 *   standin encode LIBRARY EVENT   then encodes each name with one mask on that event's PMU
 */
#include <dlfcn.h>
#include <perfmon/pfmlib_perf_event.h>
#include <stdbool.h>

#include "measure.h"

/* POSIX's way round the cast from an object pointer to a function pointer. */
#define LOOK_UP(function) (*(void **)&function = dlsym(library, "pfm_" #function))

static __typeof__(pfm_initialize) *initialize;
static __typeof__(pfm_get_os_event_encoding) *get_os_event_encoding;
static __typeof__(pfm_find_event) *find_event;
static __typeof__(pfm_get_pmu_info) *get_pmu_info;
static __typeof__(pfm_get_event_info) *get_event_info;
static __typeof__(pfm_get_event_next) *get_event_next;
static __typeof__(pfm_get_event_attr_info) *get_event_attr_info;

static char names[4096][160];
static size_t name_count;

static bool encode(const char *name, char **fstr, uint64_t *config)
{
    struct perf_event_attr attr = {.size = sizeof attr};
    pfm_perf_encode_arg_t argument = {.attr = &attr, .fstr = fstr};
    int result = get_os_event_encoding(name, PFM_PLM3, PFM_OS_PERF_EVENT_EXT, &argument);

    *config = attr.config;
    return result == PFM_SUCCESS;
}

static uint64_t encode_all(char **fstr)
{
    uint64_t sum = 0;
    uint64_t config;

    for (size_t i = 0; i < name_count; i++) {
        REQUIRE(encode(names[i], fstr, &config));
        sum += config;
        if (fstr)
            free(*fstr);
    }
    return sum;
}

static uint64_t plain(void)
{
    return encode_all(NULL);
}

static uint64_t with_fstr(void)
{
    char *fstr;

    return encode_all(&fstr);
}

static void list_names(const char *first_event)
{
    pfm_event_info_t event = {0};
    pfm_event_attr_info_t mask = {0};
    pfm_pmu_info_t pmu = {0};
    uint64_t config;

    REQUIRE(get_event_info(find_event(first_event), PFM_OS_NONE, &event) == PFM_SUCCESS);
    REQUIRE(get_pmu_info(event.pmu, &pmu) == PFM_SUCCESS);
    for (int i = pmu.first_event; i != -1; i = get_event_next(i)) {
        get_event_info(i, PFM_OS_NONE, &event);
        for (int m = 0; m < event.nattrs && name_count < LENGTH(names); m++) {
            get_event_attr_info(i, m, PFM_OS_NONE, &mask);
            snprintf(names[name_count], sizeof *names, "%s:%s", event.name, mask.name);
            name_count += mask.type == PFM_ATTR_UMASK && encode(names[name_count], NULL, &config);
        }
    }
}

int main(int argc, char **argv)
{
    static const struct contender ways[] = {{"plain", plain}, {"fstr", with_fstr}};
    uint64_t config;

    REQUIRE(argc == 4);

    long before = anonymous_kb();
    cpu_ns();
    double start = cpu_ns();
    void *library = dlopen(argv[2], RTLD_LAZY);
    REQUIRE(library && LOOK_UP(initialize) && LOOK_UP(get_os_event_encoding));
    REQUIRE(initialize() == PFM_SUCCESS && encode(argv[3], NULL, &config));
    double spent = cpu_ns() - start;

    printf("time %.0f\ndirty %ld\n", spent, anonymous_kb() - before);
    if (strcmp(argv[1], "encode") == 0) {
        REQUIRE(LOOK_UP(find_event) && LOOK_UP(get_pmu_info) && LOOK_UP(get_event_info) &&
                LOOK_UP(get_event_next) && LOOK_UP(get_event_attr_info));
        list_names(argv[3]);
        race("encode", ways, LENGTH(ways), name_count);
        printf("names %zu\n", name_count);
    }
    return 0;
}
