/* The entry points of the stand-in for libpfm4. */
#include <linux/perf_event.h>
#include <stdbool.h>
#include <string.h>

#include "../../compat/libpfm/entry.h"
#include "fuzz.h"

/* An index is refused, or else has a name and all the attributes that it promises. */
static void check_index(int index, int attribute, int layer)
{
    struct event_record event = {0};
    struct attribute_record part = {0};
    struct pmu_record pmu = {0};
    bool exists = pfm_get_event_info(index, layer, &event) == SUCCESS;
    bool has_part = pfm_get_event_attr_info(index, attribute, layer, &part) == SUCCESS;
    int next = pfm_get_event_next(index);

    REQUIRE(has_part == (exists && attribute >= 0 && attribute < event.nattrs));
    REQUIRE(!has_part || (*part.name && *part.desc));
    REQUIRE(!exists ||
            (*event.name && *event.desc && pfm_get_pmu_info(event.pmu, &pmu) == SUCCESS));
    REQUIRE(next == -1 || pfm_get_event_info(next, LAYER_RAW, &event) == SUCCESS);
}

static void check_string(const char *text, int rings, int layer, uint32_t attr_size)
{
    struct perf_event_attr *attr = calloc(1, attr_size < 8 ? PERF_ATTR_SIZE_VER0 : attr_size);
    char *fstr = NULL;
    struct raw_argument raw = {.fstr = &fstr};
    struct perf_argument perf = {.attr = attr, .fstr = &fstr};

    REQUIRE(attr);
    memcpy((char *)attr + offsetof(struct perf_event_attr, size), &attr_size, sizeof attr_size);

    int result = pfm_get_os_event_encoding(text, rings, layer, layer ? (void *)&perf : &raw);
    int found = pfm_find_event(text);
    REQUIRE(result <= SUCCESS && result >= TOO_SMALL && (result == SUCCESS) == (fstr != NULL));
    if (result == SUCCESS) {
        struct event_record event = {0};

        REQUIRE(pfm_get_event_info(layer ? perf.idx : raw.idx, layer, &event) == SUCCESS);
        REQUIRE(layer || found == raw.idx);
    }
    free(raw.codes);
    free(fstr);
    free(attr);
}

/* A byte each for the layer, the rings and the size of the attr, and then a string or an index. */
void fuzz_libpfm(const uint8_t *data, size_t size)
{
    if (size < 3)
        return;
    setenv("LIBPFM_ENCODE_INACTIVE", "1", 1);
    REQUIRE(pfm_initialize() == SUCCESS);

    int layer = data[0] % (LAYERS + 1);
    char *text = calloc(size - 2, 1); /* No larger, so that reading past it is seen */
    REQUIRE(text);
    memcpy(text, data + 3, size - 3);
    check_string(text, data[1] % 33, layer, data[2]);

    int index = pfm_find_event(text);
    if (index < 0 && size >= 3 + sizeof index)
        memcpy(&index, data + 3, sizeof index);
    check_index(index, data[1] - 1, layer);
    pfm_get_pmu_info(index >> POSITION_BITS, &(struct pmu_record){0});
    free(text);
}
