/* The ids of the host and of its CPUs, from the environment, from Linux or from the CPU. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "linux/linux.h"

/* Programs may not read the ids of these, so Linux prints them. */
#if defined(__arm__) || defined(__s390__)
#define CPUINFO "/proc/cpuinfo"
#else
#define CPUINFO NULL
#endif

static bool read_after(const char *line, const char *label, int base, uint64_t *value)
{
    const char *start = strstr(line, label);
    char *end;

    if (!start)
        return false;
    start += strlen(label);
    start += strspn(start, " \t:=");
    *value = strtoull(start, &end, base);
    return end != start;
}

bool evc_read_cpuinfo(const char *path, unsigned cpu, struct evc_id *id)
{
    FILE *stream = path ? fopen(path, "re") : NULL;
    uint64_t current = cpu;
    uint64_t value;
    char *line = NULL;
    size_t size = 0;

    evc_clear_id(id);
    while (stream && getline(&line, &size, stream) >= 0) {
        if (!strncmp(line, "processor", strlen("processor")))
            read_after(line, "processor", 10, &current);
        if (current != cpu)
            continue;
        if (read_after(line, "CPU implementer", 16, &value))
            evc_set_key(id, EVC_ID_IMPLEMENTER, value);
        if (read_after(line, "CPU part", 16, &value))
            evc_set_key(id, EVC_ID_PART, value);
        if (read_after(line, ",  machine", 10, &value))
            evc_set_key(id, EVC_ID_MACHINE, value);
    }
    free(line);
    if (stream)
        fclose(stream);
    return id->known != 0;
}

bool evc_read_cpu_id(const char *sysfs, unsigned cpu, struct evc_id *id)
{
    const char *stand_in = evc_setting("PERF_CPUID");

    if (stand_in)
        return evc_parse_id(stand_in, id, NULL) == EVC_OK;

    char *midr =
        evc_read_line("%s/" EVC_CPUS_FOLDER "/cpu%u/regs/identification/midr_el1", sysfs, cpu);
    uint64_t value;

    evc_clear_id(id);
    if (midr && read_after(midr, "0x", 16, &value))
        evc_set_midr(id, value);
    free(midr);
    return id->known || evc_read_cpuinfo(CPUINFO, cpu, id);
}

/* The first of a list such as "4-7,12", or 0. */
static unsigned first_cpu(char *list)
{
    unsigned cpu = list ? (unsigned)strtoul(list, NULL, 10) : 0;

    free(list);
    return cpu;
}

bool evc_read_source_id(const char *sysfs, const char *source, struct evc_id *id)
{
    return evc_read_cpu_id(
        sysfs, first_cpu(evc_read_line("%s/" EVC_SOURCES_FOLDER "/%s/cpus", sysfs, source)), id);
}

int evc_read_host_id(const char *sysfs, struct evc_id *id, struct evc_error *error)
{
    const char *stand_in = evc_setting("PERF_CPUID");

    if (stand_in && evc_parse_id(stand_in, id, NULL) < 0)
        return evc_refuse(error, EVC_INVALID,
                          "PERF_CPUID is '%.*s', which is no id such as GenuineIntel-6-55-4, "
                          "0x00000000410fd0c0, 0x004e1202, 0x489-0x7-0x0 or IBM,3931",
                          evc_quoted_length(stand_in, strchr(stand_in, '\0')), stand_in);

    /* Only Arm's cores differ in their ids, so elsewhere the CPU's answer needs no file. */
    bool is_mock = stand_in || evc_setting("SYSFS_PATH");
    if (!is_mock && evc_native_id(id) == EVC_OK && !evc_has_key(id, EVC_ID_IMPLEMENTER))
        return EVC_OK;

    unsigned cpu = first_cpu(evc_read_line("%s/" EVC_CPUS_FOLDER "/online", sysfs));
    if (evc_read_cpu_id(sysfs, cpu, id) || evc_native_id(id) == EVC_OK)
        return EVC_OK;
    return evc_refuse(error, EVC_UNKNOWN, "this machine does not tell its processor's id");
}

/* Reads `LEAF=EAX,EBX,ECX,EDX`, and returns what follows it, or NULL. */
static const char *read_leaf_setting(const char *text, struct evc_leaf leaves[EVC_LEAVES])
{
    uint32_t words[5];

    for (size_t i = 0; i < 5; i++) {
        char *end;
        unsigned long long value = strtoull(text, &end, 16);

        if (end == text || value > UINT32_MAX || (*end != "=,,, "[i] && (i < 4 || *end)))
            return NULL;
        words[i] = (uint32_t)value;
        text = end + (*end != '\0');
    }
    for (int i = 0; i < EVC_LEAVES; i++)
        if (evc_leaf_number((enum evc_leaf_index)i) == words[0])
            leaves[i] = (struct evc_leaf){true, words[1], words[2], words[3], words[4]};
    return text;
}

int evc_read_host_leaves(const struct evc_id *id, struct evc_leaf leaves[EVC_LEAVES],
                         struct evc_error *error)
{
    const char *text = evc_setting("EVC_CPUID_LEAVES");

    memset(leaves, 0, EVC_LEAVES * sizeof *leaves);

    /* The leaves of the CPU that we run on say nothing about one that stands in for it. */
    if (!text && !evc_setting("PERF_CPUID"))
        evc_native_leaves(id, leaves);
    while (text && *text)
        if (!(text = read_leaf_setting(text, leaves)))
            return evc_refuse(
                error, EVC_INVALID,
                "EVC_CPUID_LEAVES must hold LEAF=EAX,EBX,ECX,EDX in hex, with a space "
                "between leaves");
    return EVC_OK;
}
