/*
 * Lists what a libpfm4 encodes on its core PMUs, for a build that Python cannot load: PMU, name,
 * config, config1, and "default" for a default mask. Run it with LIBPFM_ENCODE_INACTIVE=1.
 */
#include <perfmon/pfmlib_perf_event.h>
#include <stdio.h>

static void list_name(const char *pmu, const char *event, const pfm_event_attr_info_t *mask)
{
    struct perf_event_attr attr = {.size = sizeof attr};
    pfm_perf_encode_arg_t argument = {.attr = &attr, .size = sizeof argument};
    char text[512];
    int prefix = snprintf(text, sizeof text, "%s::", pmu);

    snprintf(text + prefix, sizeof text - (size_t)prefix, mask ? "%s:%s" : "%s", event,
             mask ? mask->name : "");
    if (pfm_get_os_event_encoding(text, PFM_PLM0 | PFM_PLM3, PFM_OS_PERF_EVENT, &argument) == 0)
        printf("%s\t%s\t0x%llx\t0x%llx%s\n", pmu, text + prefix, (unsigned long long)attr.config,
               (unsigned long long)attr.config1, mask && mask->is_dfl ? "\tdefault" : "");
}

static void list_event(const char *pmu, int index)
{
    pfm_event_info_t event = {.size = sizeof event};
    pfm_event_attr_info_t mask = {.size = sizeof mask};

    if (pfm_get_event_info(index, PFM_OS_NONE, &event) != 0)
        return;
    list_name(pmu, event.name, NULL);
    for (int i = 0; pfm_get_event_attr_info(index, i, PFM_OS_NONE, &mask) == 0; i++)
        if (mask.type == PFM_ATTR_UMASK)
            list_name(pmu, event.name, &mask);
}

int main(void)
{
    if (pfm_initialize() != 0)
        return 1;
    for (int id = 0; id < PFM_PMU_MAX; id++) {
        pfm_pmu_info_t pmu = {.size = sizeof pmu};

        if (pfm_get_pmu_info((pfm_pmu_t)id, &pmu) != 0 || pmu.type != PFM_PMU_TYPE_CORE)
            continue;
        printf("# %s: id %d, %d general and %d fixed counters\n", pmu.name, id, pmu.num_cntrs,
               pmu.num_fixed_cntrs);
        for (int event = pmu.first_event; event >= 0; event = pfm_get_event_next(event))
            list_event(pmu.name, event);
    }
    return 0;
}
