/* Reads the host once: its processor, the kernel's PMUs, and which unit describes each. */
#include "perf/kernel.h"

#include <errno.h>
#include <fnmatch.h>
#include <linux/perf_event.h>

enum {
    STAND_INS = 4
};

static bool matches_name(const char *pattern, const char *name)
{
    size_t length = strlen(pattern);

    if (strpbrk(pattern, "*?["))
        return fnmatch(pattern, name, 0) == 0;
    if (strncmp(pattern, name, length) != 0)
        return false;
    name += length;
    if (*name != '_')
        return !*name;

    /* Boxes are numbered, or have their address, which is too long to be taken for a word. */
    length = strlen(++name);
    return length && strspn(name, length > 2 ? "0123456789abcdef" : "0123456789") == length;
}

bool evc_matches_pmu(const char *pattern, const struct evc_kernel_pmu *pmu)
{
    const char *names[] = {pmu->name, pmu->alias};
    size_t prefix = strlen("uncore_");

    for (size_t i = 0; i < EVC_COUNT_OF(names) && *names[i] && !pmu->is_missing; i++)
        if (matches_name(pattern, names[i]) ||
            (strncmp(names[i], "uncore_", prefix) == 0 && matches_name(pattern, names[i] + prefix)))
            return true;
    return false;
}

static void find_units(const struct evc_host *host, struct evc_kernel_pmu *pmu)
{
    struct evc_unit_info unit;

    for (size_t i = 0; evc_get_unit(&host->processor, i, &unit); i++) {
        const struct evc_tables *tables = evc_tables_of(unit.pmu);

        if (tables->perf_type >= 0
                ? pmu->type != (uint32_t)tables->perf_type
                : !tables->perf_name ||
                      !evc_is_instance(&host->processor, unit.pmu, host->sysfs, pmu->name))
            continue;
        if (!pmu->units)
            pmu->unit = unit;
        pmu->units |= evc_bit(i);
    }
}

/* The kernel has these types whether or not sysfs says so. */
static struct evc_kernel_pmu *require_pmu(struct evc_host *host, const char *name, uint32_t type)
{
    struct evc_kernel_pmu *pmu = host->pmus;

    while (pmu < host->pmus + host->pmu_count && strcmp(pmu->name, name) != 0)
        pmu++;
    if (pmu == host->pmus + host->pmu_count)
        host->pmus[host->pmu_count++] = (struct evc_kernel_pmu){
            .name = name,
            .path = evc_keep(&host->pool, "%s/" EVC_SOURCES_FOLDER "/%s", host->sysfs, name),
            .alias = "",
            .type = type,
            .max_precise = -1,
            .is_core = type == PERF_TYPE_RAW,
            .is_missing = type == PERF_TYPE_RAW,
        };
    return pmu;
}

static bool is_soft(const char *name)
{
    static const char names[][12] = {"software", "tracepoint", "breakpoint",
                                     "kprobe",   "uprobe",     "msr"};

    for (size_t i = 0; i < EVC_COUNT_OF(names); i++)
        if (strcmp(name, names[i]) == 0)
            return true;
    return false;
}

static void read_pmus(struct evc_host *host, struct evc_folder folder)
{
    struct evc_pool *pool = &host->pool;

    for (int i = 0; i < folder.count; i++) {
        struct evc_kernel_pmu pmu = {.name = evc_keep(pool, "%s", folder.entries[i]->d_name)};

        pmu.path = evc_keep(pool, "%s/" EVC_SOURCES_FOLDER "/%s", host->sysfs, pmu.name);
        evc_read_kernel_pmu(pool, &pmu);

        /* Linux keeps the PMU of cores that are all offline, or that the chip does not have. */
        if (pmu.is_core && pmu.cpus && !*pmu.cpus && !pmu.fault)
            continue;
        if (pmu.cpus && !*pmu.cpus && !pmu.fault)
            pmu.fault = evc_keep(pool, "%s/cpumask is empty, so no CPU can count there", pmu.path);
        host->core_count += pmu.is_core;
        host->pmus[host->pmu_count++] = pmu;
    }
    if (!host->core_count)
        host->core_count += require_pmu(host, "cpu", PERF_TYPE_RAW)->is_core;
    host->software = require_pmu(host, "software", PERF_TYPE_SOFTWARE);
    host->tracepoint = require_pmu(host, "tracepoint", PERF_TYPE_TRACEPOINT);
    host->breakpoint = require_pmu(host, "breakpoint", PERF_TYPE_BREAKPOINT);
    for (struct evc_kernel_pmu *pmu = host->pmus; pmu < host->pmus + host->pmu_count; pmu++) {
        pmu->cpus = pmu->cpus ? pmu->cpus : host->online;
        pmu->is_soft = is_soft(pmu->name);
        if (!pmu->is_missing)
            find_units(host, pmu);
    }
}

static enum evc_watchdog find_watchdog(struct evc_host *host)
{
    const char *fault = NULL;

    /* This machine's /proc says nothing about the one whose sysfs is given. */
    if (evc_setting("SYSFS_PATH") && !evc_setting("PROC_PATH"))
        return EVC_WATCHDOG_POSSIBLE;

    const char *state = evc_read_file(&host->pool, host->procfs, "sys/kernel/nmi_watchdog", &fault);
    if (!state || strcmp(state, "0") == 0)
        return EVC_WATCHDOG_OFF;

    /* Other architectures have watchdogs that need no counter, under the same switch. */
    return strcmp(state, "1") == 0 && evc_has_key(&host->processor.id, EVC_ID_FAMILY)
               ? EVC_WATCHDOG_ON
               : EVC_WATCHDOG_POSSIBLE;
}

static int read_kernel(struct evc_host *host, struct evc_error *error)
{
    struct evc_pool *pool = &host->pool;
    const char *procfs = evc_setting("PROC_PATH");

    host->sysfs = evc_keep(pool, "%s", evc_sysfs_root(NULL));
    host->procfs = evc_keep(pool, "%s", procfs ? procfs : "/proc");
    host->watchdog = find_watchdog(host);
    host->online = evc_read_cpus(pool, host->sysfs, EVC_CPUS_FOLDER "/online", &host->online_fault);
    if (!host->online_fault && (!host->online || !*host->online))
        host->online_fault = evc_keep(pool, "%s/" EVC_CPUS_FOLDER "/online is %s", host->sysfs,
                                      host->online ? "empty" : "missing");
    host->online = host->online ? host->online : "";

    struct evc_folder folder = evc_list_folder("%s/" EVC_SOURCES_FOLDER, host->sysfs);
    if (folder.count < 0)
        return evc_refuse(error, EVC_UNKNOWN, "cannot read %s/" EVC_SOURCES_FOLDER ": %s",
                          host->sysfs, strerror(errno));
    host->pmus = evc_allocate(pool, (size_t)folder.count + STAND_INS, sizeof *host->pmus);
    if (host->pmus)
        read_pmus(host, folder);
    evc_free_folder(folder);
    return pool->exhausted ? evc_refuse_memory(error) : EVC_OK;
}

int evc_read_host_as(const struct evc_processor *processor, struct evc_host **host,
                     struct evc_error *error)
{
    struct evc_pool pool = {0};

    if (!host)
        return evc_refuse(error, EVC_INVALID, "there is no place for the host");
    *host = NULL;
    if (!processor)
        return evc_refuse_no_processor(error);

    struct evc_host *read = evc_allocate(&pool, 1, sizeof *read);
    if (!read)
        return evc_refuse_memory(error);
    read->pool = pool;
    read->processor = *processor;

    int status = read_kernel(read, error);
    if (status < 0)
        evc_free_host(read);
    else
        *host = read;
    return status;
}

int evc_read_host(const struct evc_pmu *const *pmus, struct evc_host **host,
                  struct evc_error *error)
{
    struct evc_processor processor;
    int status = evc_host_processor(pmus, &processor, error);

    if (status == EVC_OK || status == EVC_UNKNOWN)
        return evc_read_host_as(&processor, host, error);
    if (host)
        *host = NULL;
    return status;
}

const struct evc_processor *evc_processor_of_host(const struct evc_host *host)
{
    return host ? &host->processor : NULL;
}

void evc_free_host(struct evc_host *host)
{
    if (host)
        evc_free_pool(host->pool);
}
