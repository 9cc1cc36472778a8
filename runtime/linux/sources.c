/* Finds the instances of a PMU among Linux's event sources. */
#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "linux/linux.h"

#define DIGITS "0123456789"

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

bool evc_is_board_name(const struct evc_pmu *pmu, const char *name)
{
    const struct evc_tables *tables = evc_tables_of(pmu);
    const char *prefix = evc_text_of(tables, tables->perf_prefix);

    return *prefix && strncmp(name, prefix, strlen(prefix)) == 0;
}

static bool is_arm_name(const char *name)
{
    return strncmp(name, "armv", strlen("armv")) == 0;
}

/* Firmware decides what Arm's cores are called, and in which order, so only their id tells. */
static bool serves_cores_of(const struct evc_tables *tables, const char *sysfs, const char *name)
{
    struct evc_id id;

    return !evc_read_source_id(sysfs, name, &id) || evc_match_id(tables, &id) != EVC_NO_MATCH;
}

/* What is promised for every processor of a maker holds on each type of core too. */
static bool is_generic(const struct evc_pmu *pmu)
{
    const struct evc_tables *tables = evc_tables_of(pmu);
    struct evc_counter_info counter;
    bool generic = false;

    for (uint32_t i = 0; i < tables->id_patterns.count; i++)
        generic |= evc_table_id_patterns(tables)[i].fallback;
    for (size_t i = 0; evc_get_counter(pmu, i, &counter); i++)
        generic |= counter.probe != EVC_PROBE_NONE;
    return generic;
}

static bool is_unit_of(const struct evc_pmu *pmu, const char *sysfs, const char *name)
{
    const struct evc_tables *tables = evc_tables_of(pmu);
    const char *wanted = evc_text_of(tables, tables->perf_name);
    bool is_cpu = strcmp(wanted, "cpu") == 0;

    if (tables->perf_prefix)
        return evc_is_board_name(pmu, name) && serves_cores_of(tables, sysfs, name);

    /* A description with no id may be of any architecture's core. */
    if (is_arm_name(name) && !tables->id_patterns.count)
        return is_arm_name(wanted) || (is_cpu && !is_generic(pmu));
    if (is_arm_name(name) && is_arm_name(wanted))
        return serves_cores_of(tables, sysfs, name);
    if (is_cpu && strncmp(name, "cpu_", strlen("cpu_")) == 0)
        return is_generic(pmu);
    return is_instance(name, wanted);
}

struct kept_text {
    struct kept_text *next;
    char text[];
};

/* Keeps one copy of each list of CPUs, so that callers need neither room for it nor to free it. */
static const char *keep_text(const char *text)
{
    static struct kept_text *_Atomic first;
    struct kept_text *kept = atomic_load(&first);

    for (; kept; kept = kept->next)
        if (strcmp(kept->text, text) == 0)
            return kept->text;
    kept = malloc(sizeof *kept + strlen(text) + 1);
    if (!kept)
        return NULL;
    memcpy(kept->text, text, strlen(text) + 1);
    kept->next = atomic_load(&first);
    while (!atomic_compare_exchange_weak(&first, &kept->next, kept))
        continue;
    return kept->text;
}

/* Returns 1, or 0 for a PMU whose CPUs are all missing or offline. */
static int read_cpus(const char *sysfs, struct evc_perf_unit *unit, struct evc_error *error)
{
    char *cpus = evc_read_line("%s/" EVC_SOURCES_FOLDER "/%s/cpumask", sysfs, unit->name);

    if (!cpus && errno == ENOENT)
        cpus = evc_read_line("%s/" EVC_SOURCES_FOLDER "/%s/cpus", sysfs, unit->name);

    bool has_cpus = !cpus || *cpus;
    unit->cpus = cpus ? keep_text(cpus) : errno == ENOENT ? "" : NULL;
    free(cpus);
    if (unit->cpus)
        return has_cpus;
    return evc_refuse(error, EVC_UNKNOWN,
                      "cannot read the CPUs of %s/" EVC_SOURCES_FOLDER "/%s: %s", sysfs, unit->name,
                      strerror(errno));
}

static int read_unit(const char *sysfs, struct evc_perf_unit *unit, struct evc_error *error)
{
    char *line = evc_read_line("%s/" EVC_SOURCES_FOLDER "/%s/type", sysfs, unit->name);
    uint64_t type = UINT64_MAX;
    bool is_number = line && evc_read_digits(line, line + strlen(line), 10, &type);

    free(line);
    if (!is_number || type > UINT32_MAX)
        return evc_refuse(error, EVC_UNKNOWN,
                          "cannot read a number from %s/" EVC_SOURCES_FOLDER "/%s/type", sysfs,
                          unit->name);
    unit->type = (uint32_t)type;
    return read_cpus(sysfs, unit, error);
}

struct unit_search {
    const struct evc_pmu *pmu;
    const char *sysfs;
    const struct evc_processor *host; /* May be NULL */
};

/* Where the host knows a unit's names, no other will do. */
bool evc_is_instance(const struct evc_processor *host, const struct evc_pmu *pmu, const char *sysfs,
                     const char *name)
{
    size_t unit = (size_t)evc_unit_index(host, pmu);
    const char *source;
    size_t i = 0;

    for (; (source = evc_get_unit_source(host, unit, i)); i++)
        if (strcmp(source, name) == 0)
            return true;
    return !i && is_unit_of(pmu, sysfs, name);
}

static int list_units(const struct unit_search *search, struct evc_perf_unit *units,
                      size_t capacity, struct evc_error *error)
{
    struct evc_folder sources = evc_list_folder("%s/" EVC_SOURCES_FOLDER, search->sysfs);
    int count = 0;

    if (sources.count < 0)
        return evc_refuse(error, EVC_UNKNOWN, "cannot read %s/" EVC_SOURCES_FOLDER ": %s",
                          search->sysfs, strerror(errno));
    for (int i = 0; i < sources.count && count >= 0; i++) {
        struct evc_perf_unit unit = {.pmu = search->pmu};

        snprintf(unit.name, sizeof unit.name, "%s", sources.entries[i]->d_name);

        int found = evc_is_instance(search->host, search->pmu, search->sysfs, unit.name)
                        ? read_unit(search->sysfs, &unit, error)
                        : 0;
        if (found > 0 && (size_t)count < capacity)
            units[count] = unit;
        count = found < 0 ? found : count + found;
    }
    evc_free_folder(sources);
    return count;
}

static int find_units(struct unit_search search, struct evc_perf_unit *units, size_t capacity,
                      struct evc_error *error)
{
    struct evc_pmu_info info;

    if (evc_get_pmu(search.pmu, &info) < 0)
        return evc_refuse_pmu(search.pmu, error);
    if (!*info.perf_name)
        return evc_refuse(error, EVC_UNKNOWN, "Linux has no driver for %s", info.name);
    if (info.perf_type >= 0) {
        if (capacity) {
            *units = (struct evc_perf_unit){
                .pmu = search.pmu, .type = (uint32_t)info.perf_type, .cpus = ""};
            snprintf(units->name, sizeof units->name, "%s", info.name);
        }
        return 1;
    }

    int count = list_units(&search, units, capacity, error);
    if (count)
        return count;
    return evc_refuse(error, EVC_UNKNOWN,
                      "Linux has no PMU for %s: %s/" EVC_SOURCES_FOLDER
                      " holds no '%s' for it. The processor is another, "
                      "or a hypervisor hides its counters, or the kernel lacks the driver",
                      info.name, search.sysfs, info.perf_name);
}

int evc_perf_units(const struct evc_pmu *pmu, const char *sysfs, struct evc_perf_unit *units,
                   size_t capacity, struct evc_error *error)
{
    return find_units((struct unit_search){pmu, evc_sysfs_root(sysfs), NULL}, units, capacity,
                      error);
}

int evc_perf_units_on(const struct evc_processor *host, const struct evc_pmu *pmu,
                      struct evc_perf_unit *units, size_t capacity, struct evc_error *error)
{
    if (!host)
        return evc_refuse_no_processor(error);
    return find_units((struct unit_search){pmu, evc_sysfs_root(NULL), host}, units, capacity,
                      error);
}
