/* A mock sysfs in a fresh folder, to which SYSFS_PATH points. */
#ifndef TESTS_SYSFS_H
#define TESTS_SYSFS_H

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static char sysfs[32];

static inline void put_bytes(const char *folder, const char *name, const void *bytes, size_t size)
{
    char path[512];

    snprintf(path, sizeof path, "%s/%s/%s", sysfs, folder, name);
    for (char *slash = path + strlen(sysfs); (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }

    FILE *file = fopen(path, "w");
    if (!file || fwrite(bytes, 1, size, file) != size || fputc('\n', file) == EOF || fclose(file))
        abort();
}

static inline void put_file(const char *folder, const char *name, const char *text)
{
    put_bytes(folder, name, text, strlen(text));
}

static inline void put_source(const char *name, const char *file, const char *text)
{
    char folder[256];

    snprintf(folder, sizeof folder, "bus/event_source/devices/%s", name);
    put_file(folder, file, text);
}

static inline int make_sysfs(__attribute__((unused)) void **state)
{
    snprintf(sysfs, sizeof sysfs, "sysfs-XXXXXX");
    if (!mkdtemp(sysfs))
        return -1;
    put_source("software", "type", "1");
    unsetenv("PERF_CPUID");
    return setenv("SYSFS_PATH", sysfs, 1);
}

static inline int remove_path(const char *path, __attribute__((unused)) const struct stat *status,
                              __attribute__((unused)) int type,
                              __attribute__((unused)) struct FTW *place)
{
    return remove(path);
}

static inline int remove_mock(void)
{
    return nftw(sysfs, remove_path, 8, FTW_DEPTH | FTW_PHYS);
}

/* A small Sapphire Rapids, with the files and values of Linux's drivers. */
static inline void put_sapphire_rapids(void)
{
    static const char *const files[][3] = {
        {"cpu", "type", "4"},
        {"cpu", "caps/max_precise", "3"},
        {"cpu", "format/event", "config:0-7"},
        {"cpu", "format/umask", "config:8-15"},
        {"cpu", "format/cmask", "config:24-31"},
        {"cpu", "format/ldlat", "config1:0-15"},
        {"cpu", "events/mem-loads", "event=0xcd,umask=0x1,ldlat=3"},
        {"cpu", "events/mem-loads-aux", "event=0x03,umask=0x82"},
        {"cpu", "events/slots", "event=0x00,umask=0x4"},
        {"cpu", "events/topdown-retiring", "event=0x00,umask=0x80"},
        {"cpu", "events/topdown-bad-spec", "event=0x00,umask=0x81"},
        {"uncore_imc_0", "type", "15"},
        {"uncore_imc_1", "type", "16"},
    };
    static const char *const box_files[][2] = {
        {"cpumask", "0,2"},
        {"format/event", "config:0-7"},
        {"format/umask", "config:8-15,32-55"},
        {"events/cas_count_read", "event=0x05,umask=0xcf"},
        {"events/cas_count_read.scale", "6.103515625e-5"},
        {"events/cas_count_read.unit", "MiB"},
    };

    for (size_t i = 0; i < sizeof files / sizeof *files; i++)
        put_source(files[i][0], files[i][1], files[i][2]);
    for (size_t i = 0; i < sizeof box_files / sizeof *box_files; i++) {
        put_source("uncore_imc_0", box_files[i][0], box_files[i][1]);
        put_source("uncore_imc_1", box_files[i][0], box_files[i][1]);
    }
    put_file("devices/system/cpu", "online", "0-3");
    put_file("kernel/tracing/events/sched", "enable", "0");
    put_file("kernel/tracing/events/sched", "sched_switch/id", "316");
    put_file("kernel/tracing/events/sched", "sched_wakeup/id", "318");
    setenv("PERF_CPUID", "GenuineIntel-6-8F-8", 1);
}

#endif
