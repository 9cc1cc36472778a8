/* A list that is open. */
#ifndef EVC_COUNTERS_H
#define EVC_COUNTERS_H

#include "perf/drafts.h"

/* One attr, open for a process or on each of some CPUs. */
struct evc_files {
    int *files;
    size_t count;
};

struct evc_opened {
    struct evc_files open;
    bool waits_for_exec;

    /*
     * On a hybrid, a process's event also stands still while the process is on another type of
     * core. These run exactly while it is on this type, and so tell that from multiplexing.
     */
    const struct evc_files *clocks;
};

struct evc_counters {
    struct evc_pool pool;
    const struct evc_perf_list *list;
    const struct evc_host *host;
    struct evc_opened *counters; /* For each event of the list */
    struct evc_opened *clocks;   /* For each PMU of the host */
};

/* causes.c: explains errno, which it keeps. `pid` and `cpu` are as the kernel was given them. */
int evc_refuse_open(const struct evc_counters *counters, size_t index, int pid, int cpu,
                    struct evc_error *error);

#endif
