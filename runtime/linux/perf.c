/* Finds PMUs among Linux's event sources, and says an event in the kernel's terms. */
#include <evc/perf.h>

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <linux/perf_event.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "query/query.h"

#define SOURCES "bus/event_source/devices"
#define DIGITS "0123456789"

/* Reads the one line of a file, and leaves `line` empty if that fails. */
static bool read_line(const char *sysfs, const char *folder, const char *name, const char *file,
                      char *line, size_t size)
{
    char path[PATH_MAX];
    int length = snprintf(path, sizeof path, "%s/%s/%s/%s", sysfs, folder, name, file);
    FILE *stream = length < PATH_MAX ? fopen(path, "re") : NULL;
    bool whole = stream && fgets(line, (int)size, stream) && getc(stream) == EOF;

    if (stream)
        fclose(stream);
    line[whole ? strcspn(line, "\n") : 0] = '\0';
    return whole;
}

/* Linux numbers a unit after its name, or after each word: uncore_cha_3, hisi_sccl1_ddrc0. */
static bool is_instance(const char *name, const char *wanted)
{
    for (;; name++, wanted++) {
        size_t length = strcspn(wanted, "_");

        if (strncmp(name, wanted, length) != 0)
            return false;
        name += length;
        wanted += length;
        if (!length || !strchr(DIGITS, wanted[-1]))
            name += strspn(name, DIGITS);
        if (!*wanted)
            break;
        if (*name != '_')
            return false;
    }
    if (*name == '_' && name[1])
        name += 1 + strspn(name + 1, DIGITS);
    return !*name;
}

static bool is_arm_name(const char *name)
{
    return strncmp(name, "armv", strlen("armv")) == 0;
}

/* Firmware decides what Arm's cores are called, and in which order, so only their id tells. */
static bool serves_arm_cores(const struct evc_pmu *pmu, const char *sysfs, const char *name)
{
    char line[sizeof((struct evc_perf_unit *)0)->cpus];
    char cpu[32];
    struct evc_id id;

    if (!evc_tables_of(pmu)->id_patterns.count)
        return true;
    read_line(sysfs, SOURCES, name, "cpus", line, sizeof line);
    snprintf(cpu, sizeof cpu, "cpu%lu", strtoul(line, NULL, 10));
    if (!read_line(sysfs, "devices/system/cpu", cpu, "regs/identification/midr_el1", line,
                   sizeof line))
        return evc_tables_of(pmu)->perf_prefix;
    evc_clear_id(&id);
    evc_set_midr(&id, strtoull(line, NULL, 16));
    return evc_detect((const struct evc_pmu *[]){pmu, NULL}, &id, &(const struct evc_pmu *){0}, 1,
                      NULL, NULL) > 0;
}

static bool is_unit_of(const struct evc_pmu *pmu, const char *sysfs, const char *name)
{
    const char *wanted = evc_text_of(evc_tables_of(pmu), evc_tables_of(pmu)->perf_name);
    bool is_core = strcmp(wanted, "cpu") == 0 || is_arm_name(wanted);

    if (is_core && is_arm_name(name))
        return serves_arm_cores(pmu, sysfs, name);
    return !(is_core && evc_tables_of(pmu)->perf_prefix) && is_instance(name, wanted);
}

static bool read_unit(const char *sysfs, const char *name, struct evc_perf_unit *unit)
{
    char line[16];
    uint64_t type;

    snprintf(unit->name, sizeof unit->name, "%s", name);
    if (!read_line(sysfs, SOURCES, name, "cpumask", unit->cpus, sizeof unit->cpus))
        read_line(sysfs, SOURCES, name, "cpus", unit->cpus, sizeof unit->cpus);
    if (!read_line(sysfs, SOURCES, name, "type", line, sizeof line) || !*line ||
        !evc_read_digits(line, line + strlen(line), 10, &type) || type > UINT32_MAX)
        return false;
    unit->type = (uint32_t)type;
    return true;
}

static int list_units(const struct evc_pmu *pmu, const char *sysfs, struct evc_perf_unit *units,
                      size_t capacity, struct evc_error *error)
{
    char folder[PATH_MAX];
    struct dirent **entries;
    int count = 0;

    snprintf(folder, sizeof folder, "%s/" SOURCES, sysfs);

    int entry_count = scandir(folder, &entries, NULL, versionsort);
    if (entry_count < 0)
        return evc_refuse(error, EVC_UNKNOWN, "cannot read %s: %s", folder, strerror(errno));
    for (int i = 0; i < entry_count; i++) {
        const char *name = entries[i]->d_name;

        if (count >= 0 && is_unit_of(pmu, sysfs, name)) {
            struct evc_perf_unit unit = {.pmu = pmu};

            if (!read_unit(sysfs, name, &unit))
                count = evc_refuse(error, EVC_UNKNOWN, "cannot read a number from %s/%s/type",
                                   folder, name);
            else if ((size_t)count++ < capacity)
                units[count - 1] = unit;
        }
        free(entries[i]);
    }
    free(entries);
    if (count)
        return count;
    return evc_refuse(error, EVC_UNKNOWN,
                      "Linux has no PMU for %s: %s holds no '%s' for it. The processor is another, "
                      "or a hypervisor hides its counters, or the kernel lacks the driver",
                      evc_name_of(evc_tables_of(pmu)), folder,
                      evc_text_of(evc_tables_of(pmu), evc_tables_of(pmu)->perf_name));
}

int evc_perf_units(const struct evc_pmu *pmu, const char *sysfs, struct evc_perf_unit *units,
                   size_t capacity, struct evc_error *error)
{
    if (evc_tables_of(pmu)->perf_type >= 0) {
        if (capacity) {
            *units =
                (struct evc_perf_unit){.pmu = pmu, .type = (uint32_t)evc_tables_of(pmu)->perf_type};
            snprintf(units->name, sizeof units->name, "%s", evc_name_of(evc_tables_of(pmu)));
        }
        return 1;
    }

    /* Whoever starts a privileged program does not choose its PMUs. */
    if (!sysfs)
        sysfs = secure_getenv("SYSFS_PATH");
    return list_units(pmu, sysfs && *sysfs ? sysfs : "/sys", units, capacity, error);
}

static int find_only_unit(const struct evc_pmu *pmu, struct evc_perf_unit *unit,
                          struct evc_error *error)
{
    int count = evc_perf_units(pmu, NULL, unit, 1, error);

    if (count <= 1)
        return count;
    return evc_refuse(error, EVC_INVALID,
                      "Linux has %u instances of %s, from %s on, and each counts its own share; "
                      "choose among those of evc_perf_units()",
                      (unsigned)count, evc_name_of(evc_tables_of(pmu)), unit->name);
}

int evc_perf_attr(const struct evc_event *event, const struct evc_perf_unit *unit,
                  struct perf_event_attr *attr, size_t size, struct evc_error *error)
{
    const struct evc_pmu *pmu = event->pmu;
    uint32_t row = evc_state(event)->row;
    struct evc_perf_unit only = {0};

    if (row != EVC_NO_ROW && evc_detail_of(evc_tables_of(pmu), row)->perf)
        return evc_refuse(
            error, EVC_INVALID, "Linux counts %s outside this PMU, as perf's '%s'",
            evc_text_of(evc_tables_of(pmu), evc_table_rows(evc_tables_of(pmu))[row].name),
            evc_text_of(evc_tables_of(pmu), evc_detail_of(evc_tables_of(pmu), row)->perf));
    if (size < PERF_ATTR_SIZE_VER1 || size > UINT16_MAX)
        return evc_refuse(error, EVC_INVALID, "the size is not that of a struct perf_event_attr");
    if (!unit) {
        int status = find_only_unit(pmu, &only, error);

        if (status < 0)
            return status;
        unit = &only;
    }
    if (unit->pmu != pmu)
        return evc_refuse(error, EVC_INVALID, "%s is not a unit of %s", unit->name,
                          evc_name_of(evc_tables_of(pmu)));

    /* The caller's kernel headers may be older or newer than ours. */
    memset(attr, 0, size);
    attr->size = (uint32_t)size;
    attr->type = unit->type;
    attr->config = event->config;
    attr->config1 = event->config1;
    attr->config2 = event->config2;
    attr->exclude_user = event->exclude_user;
    attr->exclude_kernel = event->exclude_kernel;
    attr->exclude_hv = event->exclude_hv;
    attr->precise_ip = event->code.precise & 3U;
    attr->sample_period = event->code.period;
    return EVC_OK;
}
