/*
 * From what a user types, or from an encoded event, to perf_event_open(2). These functions read
 * sysfs and allocate, so unlike those of <evc/evc.h> they are not for signal handlers.
 *
 * SPDX-License-Identifier: MIT
 */
#ifndef EVC_PERF_H
#define EVC_PERF_H

#include <evc/processor.h>

#ifdef __cplusplus
extern "C" {
#endif

struct evc_constants;
struct perf_event_attr;

/** Bytes in the text of one list. */
#define EVC_MAX_LIST_BYTES 1048576
/** Events in the text of one list. */
#define EVC_MAX_LIST_ITEMS 10000
/** Attrs that one list stands for, over all boxes and types of core. */
#define EVC_MAX_LIST_ATTRS 250000

/* The host */

/** The processor, and the running kernel's PMUs. It never changes, so threads may share it. */
struct evc_host;

/**
 * Reads the host. `pmus` ends with NULL and must outlive it. A processor that none of them
 * describes is no fault. Refuses with EVC_UNKNOWN if sysfs cannot be read, and with EVC_INVALID if
 * a variable of the environment is malformed. A bad file of one PMU refuses only lists that need
 * it.
 */
EVC_API int evc_read_host(const struct evc_pmu *const *pmus, struct evc_host **host,
                          struct evc_error *error);

/** Like evc_read_host(), with a processor that the caller has chosen or narrowed. It is copied. */
EVC_API int evc_read_host_as(const struct evc_processor *processor, struct evc_host **host,
                             struct evc_error *error);

/** Returns the host's processor, which has no cores if nothing describes it. */
EVC_API const struct evc_processor *evc_processor_of_host(const struct evc_host *host);

/** Frees a host, after the lists that were made for it. It takes NULL. */
EVC_API void evc_free_host(struct evc_host *host);

/**
 * Fills in those constants of <evc/metrics.h> that this machine tells, and makes the rest unknown,
 * such as EVC_SECONDS and EVC_CORE_WIDE. On x86 it takes a millisecond, to time the TSC.
 */
EVC_API void evc_host_constants(struct evc_constants *constants);

/* Lists */

/** All zeros are the defaults. */
struct evc_perf_options {
    /** EVC_USER, EVC_KERNEL and EVC_HYPERVISOR, for events that name no level; 0 for all. */
    unsigned levels;

    /** Split a group that does not fit, and gather lone events into groups that do. */
    bool split;
    uint64_t spare[8];
};

/** The item of an event that nobody typed, but that its group needs. */
#define EVC_NO_ITEM SIZE_MAX

/** One attr to open. */
struct evc_perf_event {
    /** Yours to change. It has room for 256 bytes; in a copy, set `size` to the copy's. */
    struct perf_event_attr *attr;
    size_t leader;                 /**< The position of its group's leader, or its own */
    size_t item;                   /**< Which of the typed events it counts for, or EVC_NO_ITEM */
    const char *name;              /**< Its `name=`, or else the event as typed */
    const char *pmu;               /**< The kernel's name for it: "cpu_atom", "uncore_imc_1" */
    const char *cpus;              /**< Where to open it for the whole machine, such as "0-7,16" */
    const char *unit;              /**< Of the scaled count; empty if it has none */
    double scale;                  /**< What to multiply counts by */
    bool machine_wide;             /**< Its PMU cannot follow a process */
    const struct evc_event *event; /**< NULL if no description covers it */

    /** Empty, or why Linux may refuse it or count amiss, although perf would pass it on. */
    const char *doubt;
    uint64_t spare[4];
};

struct evc_perf_list {
    size_t count;
    struct evc_perf_event *events; /**< In opening order; a group's members follow its leader */
    size_t item_count; /**< The typed events. A pattern of tracepoints is one for each match */
    uint64_t spare[4];
};

/**
 * Turns a list, as `perf -e` takes it, into the attrs to open on the host. Its events may also be
 * written as evc_encode() takes them. `options` may be NULL. Refuses with EVC_UNKNOWN, EVC_INVALID
 * or EVC_LIMIT, and a group with EVC_CONFLICT or EVC_COMPANION, whose culprits are items.
 */
EVC_API int evc_perf_list(const struct evc_host *host, const char *text,
                          const struct evc_perf_options *options, struct evc_perf_list **list,
                          struct evc_error *error);

/** Frees a list, after its counters are closed. It takes NULL. */
EVC_API void evc_free_perf_list(struct evc_perf_list *list);

/* Counting */

/** A list that is open. */
struct evc_counters;

enum evc_open_flag {
    EVC_OPEN_STOPPED = 1 << 0, /**< Wait for evc_perf_start() */
    EVC_OPEN_ON_EXEC = 1 << 1, /**< Events that follow the process start when it calls exec */
    EVC_OPEN_INHERIT = 1 << 2  /**< Count the threads and children that it makes later too */
};

/** In place of a process. */
#define EVC_WHOLE_MACHINE (-1)

/**
 * Opens a list for a process or thread, where 0 is the calling thread, and starts it. Machine-wide
 * events count everything all the same. If the kernel refuses, errno is its answer, the one culprit
 * is a position in the list, and the status is EVC_UNKNOWN for an event that it lacks, EVC_LIMIT
 * for too many files, and else EVC_INVALID.
 */
EVC_API int evc_perf_open(const struct evc_perf_list *list, int pid, unsigned flags,
                          struct evc_counters **counters, struct evc_error *error);

/** Starts or resumes counting. Until the first stop, it leaves what waits for exec alone. */
EVC_API int evc_perf_start(struct evc_counters *counters, struct evc_error *error);

/** Pauses counting. */
EVC_API int evc_perf_stop(struct evc_counters *counters, struct evc_error *error);

struct evc_perf_count {
    const char *name;
    const char *unit;
    double value;     /**< In that unit, and scaled up for the time that it had no counter */
    uint64_t raw;     /**< The sum of the counters, as read */
    uint64_t enabled; /**< Nanoseconds for which it should have counted, summed likewise */
    uint64_t running; /**< Those for which it did; 0 if it never had a counter */
    uint64_t spare[4];
};

/**
 * Reads each item, summed over CPUs, boxes and types of core, in the order in which they were
 * typed. Stores the first `capacity`, and returns how many there are in all.
 */
EVC_API int evc_perf_read(const struct evc_counters *counters, struct evc_perf_count *counts,
                          size_t capacity, struct evc_error *error);

/** Reads only the event at this position of the list: one box, or one type of core. */
EVC_API int evc_perf_read_event(const struct evc_counters *counters, size_t index,
                                struct evc_perf_count *count, struct evc_error *error);

/** Closes the counters. It takes NULL. */
EVC_API void evc_perf_close(struct evc_counters *counters);

/* The text of a list, with no host */

/** One event of a list. It points into the text. */
struct evc_item {
    const char *text;
    size_t length;
    size_t group; /**< Counts from 0. An event outside braces is a group by itself */
    bool in_braces;
    const char *modifiers; /**< What follows its group's `}:` */
    size_t modifiers_length;
    uint64_t spare[4];
};

/** To start, set `text` and leave the rest 0. */
struct evc_list_reader {
    const char *text;
    bool spaces_divide;   /**< Spaces may stand for commas, as between a command's arguments */
    struct evc_item item; /**< The latest */
    size_t count;         /**< Of the items so far */
    uint64_t spare[4];
};

/** Reads the next item and returns 1, or 0 at the end. Refuses with EVC_INVALID. */
EVC_API int evc_next_item(struct evc_list_reader *reader, struct evc_error *error);

/**
 * Divides an event string into what evc_encode() takes, and the terms and letters that only perf
 * reads: `cpu/r3c,name=a/uD` gives `cpu/r3c/u`, `name=a` and `D`. Each result needs as much room
 * as the string. A mask may look like such a letter, so try to encode the string whole first.
 */
EVC_API void evc_split_string(const char *text, char *event, char *terms, char *letters);

/* One encoded event */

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
