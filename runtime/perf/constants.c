/* What formulas need to know about this machine. */
#include <evc/metrics.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "linux/linux.h"
#include "perf/syntax.h"

/* How many different sets the online CPUs' files of this name list, or 0 if one is missing. */
static unsigned count_sets(const char *sysfs, const char *online, const char *name)
{
    unsigned count = 0;

    for (unsigned cpu, last; evc_next_range(&online, &cpu, &last);) {
        for (; cpu <= last; cpu++) {
            char *set = evc_read_line("%s/" EVC_CPUS_FOLDER "/cpu%u/topology/%s", sysfs, cpu, name);

            if (!set)
                return 0;
            count += strtoul(set, NULL, 10) == cpu;
            free(set);
        }
    }
    return count;
}

static void set_if_found(struct evc_constants *constants, enum evc_constant constant, double value)
{
    if (value > 0)
        evc_set_constant(constants, constant, value);
}

static void read_topology(const char *sysfs, const char *online, struct evc_constants *constants)
{
    unsigned cores = count_sets(sysfs, online, "thread_siblings_list");
    unsigned sockets = count_sets(sysfs, online, "core_siblings_list");
    unsigned dies = count_sets(sysfs, online, "die_cpus_list");
    unsigned cpus = 0;

    for (unsigned first, last; evc_next_range(&online, &first, &last);)
        cpus += last - first + 1;
    set_if_found(constants, EVC_CPUS, cpus);
    set_if_found(constants, EVC_CORES, cores);
    set_if_found(constants, EVC_SOCKETS, sockets);
    set_if_found(constants, EVC_DIES, dies ? dies : sockets);
    if (cores)
        evc_set_constant(constants, EVC_SMT, cpus > cores);
}

/* They stay unknown where the cores differ. */
static void read_revision(const char *sysfs, const char *online, struct evc_constants *constants)
{
    unsigned long long common = 0;

    for (unsigned cpu, last; evc_next_range(&online, &cpu, &last);) {
        for (; cpu <= last; cpu++) {
            char *text = evc_read_line("%s/" EVC_CPUS_FOLDER "/cpu%u/regs/identification/midr_el1",
                                       sysfs, cpu);
            unsigned long long midr = text ? strtoull(text, NULL, 16) : 0;

            free(text);
            if (!midr || (common && midr != common))
                return;
            common = midr;
        }
    }
    if (common) {
        evc_set_constant(constants, EVC_PART, (double)(common >> 4 & 0xfff));
        evc_set_constant(constants, EVC_REVISION, (double)((common >> 16 & 0xf0) | (common & 0xf)));
    }
}

static bool starts_with(const char *name, const char *start)
{
    return strncmp(name, start, strlen(start)) == 0;
}

static void read_sources(const char *sysfs, struct evc_constants *constants)
{
    struct evc_folder folder = evc_list_folder("%s/" EVC_SOURCES_FOLDER, sysfs);
    unsigned slices = 0;

    for (int i = 0; i < folder.count; i++) {
        const char *name = folder.entries[i]->d_name;
        char *slots = evc_read_line("%s/" EVC_SOURCES_FOLDER "/%s/caps/slots", sysfs, name);

        slices += starts_with(name, "uncore_cha_") || starts_with(name, "uncore_cbox_");
        if (slots && !(constants->known >> EVC_ISSUE_SLOTS & 1))
            set_if_found(constants, EVC_ISSUE_SLOTS, (double)strtoul(slots, NULL, 0));
        free(slots);
    }
    evc_free_folder(folder);
    set_if_found(constants, EVC_LLC_SLICES, slices * constants->value[EVC_DIES]);
}

/* Firmware has this table only for persistent memory. */
static void read_memory(const char *sysfs, struct evc_constants *constants)
{
    struct evc_folder folder = evc_list_folder("%s/firmware/acpi/tables", sysfs);
    bool found = false;

    for (int i = 0; i < folder.count; i++)
        found |= strcmp(folder.entries[i]->d_name, "NFIT") == 0;
    evc_free_folder(folder);
    evc_set_constant(constants, EVC_PMEM, found);
}

#if defined(__x86_64__) || defined(__i386__)

struct moment {
    uint64_t ticks;
    struct timespec time;
};

/* Of several tries, the one that was the least disturbed. */
static struct moment read_moment(void)
{
    struct moment best = {0};
    uint64_t shortest = UINT64_MAX;

    for (int i = 0; i < 8; i++) {
        struct timespec time = {0};
        uint64_t before = __builtin_ia32_rdtsc();

        clock_gettime(CLOCK_MONOTONIC_RAW, &time);

        uint64_t span = __builtin_ia32_rdtsc() - before;

        if (span < shortest) {
            shortest = span;
            best = (struct moment){before + span / 2, time};
        }
    }
    return best;
}

/* Only some processors state it, and Linux does not pass it on. */
static double measure_tsc_rate(void)
{
    struct moment start = read_moment();

    nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);

    struct moment end = read_moment();
    double seconds = (double)(end.time.tv_sec - start.time.tv_sec) +
                     (double)(end.time.tv_nsec - start.time.tv_nsec) / 1e9;

    return seconds > 0 && end.ticks > start.ticks ? (double)(end.ticks - start.ticks) / seconds : 0;
}

#else

static double measure_tsc_rate(void)
{
    return 0;
}

#endif

void evc_host_constants(struct evc_constants *constants)
{
    if (!constants)
        return;

    const char *sysfs = evc_sysfs_root(NULL);
    char *online = evc_read_line("%s/" EVC_CPUS_FOLDER "/online", sysfs);

    *constants = (struct evc_constants){0};
    if (online) {
        read_topology(sysfs, online, constants);
        read_revision(sysfs, online, constants);
        read_sources(sysfs, constants);
        read_memory(sysfs, constants);
    }
    free(online);

    /* A stand-in's clock is not this CPU's. */
    if (!evc_setting("PERF_CPUID"))
        set_if_found(constants, EVC_TSC_HZ, measure_tsc_rate());
}
