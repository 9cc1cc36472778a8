/* What the machine has: its processor, and the instances of its units in Linux. */
#include <evc/db.h>
#include <evc/host.h>
#include <evc/perf.h>
#include <linux/perf_event.h>
#include <stdlib.h>

#include "standin.h"

/* Reads the id of the first core from a file like /proc/cpuinfo on Arm. */
static bool read_cpuinfo(const char *path, struct evc_id *id)
{
    static const struct {
        char label[16];
        enum evc_id_key key;
    } lines[] = {{"CPU implementer", EVC_ID_IMPLEMENTER}, {"CPU part", EVC_ID_PART}};
    FILE *file = fopen(path, "re");
    char line[256];

    *id = (struct evc_id){0};
    while (file && fgets(line, sizeof line, file)) {
        const char *colon = strchr(line, ':');

        for (size_t i = 0; colon && i < LENGTH(lines); i++) {
            if (strncmp(line, lines[i].label, strlen(lines[i].label)) == 0 &&
                !(id->known & BIT(lines[i].key))) {
                id->value[lines[i].key] = strtoull(colon + 1, NULL, 0);
                id->known |= BIT(lines[i].key);
            }
        }
    }
    if (file)
        fclose(file);
    return id->known;
}

/* A processor that nothing describes is left with no core, which is no failure here. */
void read_processor(struct evc_processor *processor)
{
    const char *cpuinfo = getenv("LIBPFM_PROC_CPUINFO");
    struct evc_id id;

    if (cpuinfo && read_cpuinfo(cpuinfo, &id))
        evc_processor_of_id(evc_db(), &id, processor, NULL);
    else
        evc_host_processor(evc_db(), processor, NULL);
}

bool is_on(const struct evc_pfm_pmu_info *known, const struct evc_id *id)
{
    if (*known->when.vendor && strcmp(known->when.vendor, id->vendor) != 0)
        return false;
    for (unsigned key = 0; key < EVC_ID_KEYS; key++)
        if (known->when.known & BIT(key) && known->when.value[key] != id->value[key])
            return false;
    return true;
}

/* Returns how many instances Linux has. The caller frees `*boxes`. */
size_t read_boxes(const struct evc_pmu *source, struct evc_perf_unit **boxes)
{
    int room = evc_perf_units(source, NULL, NULL, 0, NULL);

    *boxes = room > 0 ? calloc((size_t)room, sizeof **boxes) : NULL;

    int count = *boxes ? evc_perf_units(source, NULL, *boxes, (size_t)room, NULL) : 0;
    return count <= 0 ? 0 : (size_t)(count < room ? count : room);
}

/* Linux's own number where it has just one, as in uncore_imc_3, so that a gap stays a gap. */
int box_number(const struct evc_perf_unit *boxes, size_t position)
{
    const char *name = boxes[position].name;
    struct evc_pmu_info info;
    uint64_t number;

    evc_get_pmu(boxes[position].pmu, &info);

    size_t stem = strlen(info.perf_name);
    if (strncmp(name, info.perf_name, stem) == 0 && name[stem] == '_' &&
        is_number(name + stem + 1, strlen(name + stem + 1), 10, &number) && number <= UINT16_MAX)
        return (int)number;
    return (int)position;
}

static int64_t seek_perf_type(const struct pmu *pmu)
{
    struct evc_perf_unit *boxes;
    size_t count = read_boxes(pmu->source, &boxes);
    int64_t type = pmu->type == TYPE_CORE && !pmu->present ? PERF_TYPE_RAW : TYPE_NOT_FOUND;

    for (size_t i = 0; i < count; i++) {
        if (pmu->box < 0 || box_number(boxes, i) == pmu->box) {
            type = boxes[i].type;
            break;
        }
    }
    free(boxes);
    return type;
}

/* Threads that ask at the same time all find the same answer. */
int64_t perf_type_of(struct pmu *pmu)
{
    if (pmu->perf_type == TYPE_NOT_SOUGHT)
        pmu->perf_type = seek_perf_type(pmu);
    return pmu->perf_type;
}
