/*
 * From an encoded event to perf_event_open(2). These functions read sysfs and allocate, so unlike
 * those of <evc/evc.h> they are not for signal handlers.
 *
 * SPDX-License-Identifier: MIT
 */
#ifndef EVC_PERF_H
#define EVC_PERF_H

#include <evc/processor.h>

#ifdef __cplusplus
extern "C" {
#endif

struct perf_event_attr;

/** One instance of a PMU in the running kernel. */
struct evc_perf_unit {
    const struct evc_pmu *pmu;
    uint32_t type;
    char name[256]; /**< "cpu_atom", "uncore_cha_12" */

    /** Where to open its events, such as "0-7,16"; empty for anywhere. It is never freed. */
    const char *cpus;
    uint64_t spare[8];
};

/**
 * Finds the instances of a PMU, in the order of their numbers. Stores the first `capacity`, and
 * returns how many there are in all. `sysfs` is where that is mounted; NULL stands for $SYSFS_PATH
 * or else /sys. A generic description has each type of core of a hybrid, and an instance with no
 * CPU online is left out. Refuses with EVC_UNKNOWN if there are none, or one cannot be read.
 */
EVC_API int evc_perf_units(const struct evc_pmu *pmu, const char *sysfs,
                           struct evc_perf_unit *units, size_t capacity, struct evc_error *error);

/**
 * Finds the instances of one of the host's units. It is like evc_perf_units(), but a generic
 * description gets no core that another unit of the processor describes.
 */
EVC_API int evc_perf_units_on(const struct evc_processor *host, const struct evc_pmu *pmu,
                              struct evc_perf_unit *units, size_t capacity,
                              struct evc_error *error);

/**
 * Clears `attr`, whose sizeof is `size`, and sets its type, size, config words, filters, precision
 * and period. A NULL `unit` stands for the PMU's only one, which is looked up on each call.
 * Refuses with EVC_UNKNOWN as evc_perf_units() does, and with EVC_INVALID if there are several to
 * choose from, or if Linux counts the event outside its PMU.
 */
EVC_API int evc_perf_attr(const struct evc_event *event, const struct evc_perf_unit *unit,
                          struct perf_event_attr *attr, size_t size, struct evc_error *error);

#ifdef __cplusplus
}
#endif

#endif
