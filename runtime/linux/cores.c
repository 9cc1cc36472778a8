/* Holds a processor's cores against the kernel's PMUs: which exist, and which events they list. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "linux/linux.h"

/* The files in a PMU's `events` folder, by their codes. */
struct listing {
    uint64_t *codes;
    size_t count;
};

static uint64_t term_value(const char *terms, const char *name)
{
    const char *term = strstr(terms, name);

    return term ? strtoull(term + strlen(name), NULL, 0) : 0;
}

/* It is empty where the kernel has no such folder. */
static struct listing read_listing(const char *sysfs, const char *source)
{
    struct evc_folder files = evc_list_folder("%s/" EVC_SOURCES_FOLDER "/%s/events", sysfs, source);
    struct listing listing = {
        files.count > 0 ? calloc((size_t)files.count, sizeof(uint64_t)) : NULL, 0};

    for (int i = 0; listing.codes && i < files.count; i++) {
        char *terms = evc_read_line("%s/" EVC_SOURCES_FOLDER "/%s/events/%s", sysfs, source,
                                    files.entries[i]->d_name);

        if (terms && strstr(terms, "event="))
            listing.codes[listing.count++] =
                term_value(terms, "event=") | term_value(terms, "umask=") << 8;
        free(terms);
    }
    evc_free_folder(files);
    return listing;
}

static bool is_listed(uint64_t config, const void *context)
{
    const struct listing *listing = context;

    for (size_t i = 0; i < listing->count; i++)
        if (listing->codes[i] == config)
            return true;
    return false;
}

static void limit_to_listing(struct evc_processor *processor, size_t core, const char *sysfs,
                             const char *source, bool (*counts)(uint64_t, const void *))
{
    struct listing listing = read_listing(sysfs, source);

    if (listing.count)
        evc_limit_events(processor, core, counts, &listing);
    free(listing.codes);
}

/* Arm */

/* Returns the index of the core that describes this id, or refuses. */
static int add_arm_core(struct evc_processor *processor, const struct evc_id *id,
                        struct evc_error *error)
{
    const struct evc_pmu *pmu;
    bool fallback;

    if (evc_detect(evc_inside(processor)->pmus, id, &pmu, 1, &fallback, NULL) < 0)
        return EVC_UNKNOWN;
    if (evc_unit_index(processor, pmu) >= 0)
        return evc_unit_index(processor, pmu);
    if (fallback && !processor->fallback)
        processor->id = *id;
    if (evc_add_other_units(processor, id, error) < 0)
        return EVC_LIMIT;
    return evc_add_unit(processor, pmu, true, fallback, error);
}

static int add_each_cpu(struct evc_processor *processor, const char *sysfs, struct evc_error *error)
{
    struct evc_folder cpus = evc_list_folder("%s/" EVC_CPUS_FOLDER, sysfs);
    struct evc_id last = processor->id;
    int status = EVC_OK;

    for (int i = 0; i < cpus.count && status != EVC_LIMIT; i++) {
        const char *name = cpus.entries[i]->d_name;
        struct evc_id id;
        uint64_t cpu;

        if (strncmp(name, "cpu", 3) != 0 ||
            !evc_read_digits(name + 3, strchr(name, '\0'), 10, &cpu) ||
            !evc_read_cpu_id(sysfs, (unsigned)cpu, &id) ||
            !memcmp(id.value, last.value, sizeof id.value))
            continue;
        status = add_arm_core(processor, &id, error);
        last = id;
    }
    evc_free_folder(cpus);
    return status == EVC_LIMIT ? status : EVC_OK;
}

/* Linux counts `branches` as writes of the PC on a core that cannot count retired branches. */
static void find_stand_in(struct evc_processor *processor, size_t core)
{
    static const char stand_in[] = "PC_WRITE_RETIRED";
    const struct evc_pmu *pmu = evc_inside(processor)->units[core].pmu;
    struct evc_core_state *state = &evc_edit(processor)->cores[core];
    int branches = evc_find_event(pmu, "BR_RETIRED");
    int writes = evc_find_event(pmu, stand_in);

    state->stand_in = NULL;
    if (branches >= 0 && writes >= 0 && !evc_offers_event(processor, pmu, (size_t)branches) &&
        evc_offers_event(processor, pmu, (size_t)writes)) {
        state->stand_in = stand_in;
        state->replaced = (uint32_t)branches;
    }
}

static int fit_arm_source(struct evc_processor *processor, const char *sysfs, const char *source,
                          struct evc_error *error)
{
    struct evc_id id = processor->id;
    struct evc_id own;
    bool is_core = false;

    for (size_t core = 0; core < processor->core_count; core++)
        is_core |= evc_is_board_name(evc_inside(processor)->units[core].pmu, source);
    if (!is_core)
        return EVC_OK;

    int core = add_arm_core(processor, evc_read_source_id(sysfs, source, &own) ? &own : &id, error);
    if (core < 0)
        return core == EVC_LIMIT ? core : EVC_OK;

    const struct evc_unit_state *unit = &evc_inside(processor)->units[core];
    if (unit->fallback) {
        limit_to_listing(processor, (size_t)core, sysfs, source, is_listed);
        find_stand_in(processor, (size_t)core);
    }

    /* perf opens a raw code on every core, which is right only if they are all alike. */
    return processor->core_count > 1 ? evc_add_source(processor, unit->pmu, source, error) : EVC_OK;
}

int evc_gather_arm_cores(struct evc_processor *processor, const char *sysfs,
                         struct evc_error *error)
{
    struct evc_folder sources = evc_list_folder("%s/" EVC_SOURCES_FOLDER, sysfs);
    int status = add_each_cpu(processor, sysfs, error);

    for (int i = 0; i < sources.count && status == EVC_OK; i++)
        status = fit_arm_source(processor, sysfs, sources.entries[i]->d_name, error);
    evc_free_folder(sources);
    return status;
}

/* x86 */

/* Not every chip of a hybrid model has every type of core, or has it switched on. */
static void drop_absent_cores(struct evc_processor *processor, const char *sysfs)
{
    uint64_t present = 0;

    for (size_t core = 0; core < processor->core_count; core++)
        if (evc_perf_units(evc_inside(processor)->units[core].pmu, sysfs, NULL, 0, NULL) > 0)
            present |= evc_bit(core);
    for (size_t core = processor->core_count; present && core--;)
        if (!(present >> core & 1))
            evc_drop_core(processor, core);
}

static bool is_listed_if_architectural(uint64_t config, const void *listing)
{
    int bit = evc_perfmon_bit(config);

    return bit < 0 || bit >= EVC_FIRST_PERFMON_EVENTS || is_listed(config, listing);
}

/* One generic description serves all the types of core of an unknown hybrid. */
static int fit_x86_fallback(struct evc_processor *processor, size_t core, const char *sysfs,
                            bool asks_kernel, struct evc_error *error)
{
    const struct evc_pmu *pmu = evc_inside(processor)->units[core].pmu;
    const struct evc_tables *tables = evc_tables_of(pmu);
    struct evc_perf_unit units[EVC_MAX_SOURCES];
    int count = evc_perf_units(pmu, sysfs, units, EVC_MAX_SOURCES, NULL);
    int status = EVC_OK;

    for (int i = 0; i < count && i < EVC_MAX_SOURCES && status == EVC_OK; i++) {
        if (asks_kernel)
            limit_to_listing(processor, core, sysfs, units[i].name, is_listed_if_architectural);
        if (strcmp(units[i].name, evc_text_of(tables, tables->perf_name)) != 0)
            status = evc_add_source(processor, pmu, units[i].name, error);
    }
    return status;
}

int evc_fit_x86_cores(struct evc_processor *processor, const char *sysfs, bool has_leaf,
                      struct evc_error *error)
{
    /* The kernel's list is what it read in leaf 0xa, which is Intel's. */
    bool asks_kernel = !has_leaf && evc_same_text(processor->id.vendor, "GenuineIntel");
    int status = EVC_OK;

    if (processor->core_count > 1)
        drop_absent_cores(processor, sysfs);
    for (size_t core = 0; core < processor->core_count && status == EVC_OK; core++)
        if (evc_inside(processor)->units[core].fallback)
            status = fit_x86_fallback(processor, core, sysfs, asks_kernel, error);
    return status;
}
