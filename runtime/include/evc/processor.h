/*
 * A processor: all the PMUs that answer to one id. They are its units: one core, or one of each
 * type on a hybrid, then the uncore and what the system counts. Like those of <evc/evc.h>, these
 * functions allocate nothing and call no library.
 *
 * SPDX-License-Identifier: MIT
 */
#ifndef EVC_PROCESSOR_H
#define EVC_PROCESSOR_H

#include <evc/evc.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Units of one processor. */
#define EVC_MAX_UNITS 64
/** Types of core in one processor, and so the most events that one string stands for. */
#define EVC_MAX_CORES 8

#define EVC_PROCESSOR_OPAQUE_BYTES 4096

/** It may be copied. It points at the list of PMUs in which it was found. */
struct evc_processor {
    size_t unit_count;
    size_t core_count; /**< The cores come first among the units */
    bool fallback;     /**< A core has only a generic description */
    struct evc_id id;  /**< Its `known` is 0 if the processor was found by a PMU */
    uint64_t spare[8];
    union {
        unsigned char bytes[EVC_PROCESSOR_OPAQUE_BYTES];
        uint64_t alignment;
    } opaque;
};

struct evc_unit_info {
    const struct evc_pmu *pmu;
    uint64_t absent;   /**< Counters of its description that this machine lacks */
    uint64_t reserved; /**< Counters that schedules and plans leave alone, those included */
    bool chosen;       /**< Look-up starts here */
    bool searched;     /**< Look-up goes on to it if no chosen unit has the name */
    bool fallback;     /**< It is a generic description that answers for lack of an exact one */
    uint64_t spare[4];
};

/* Finding a processor */

/**
 * Gathers the units that answer to an id, and those of kind system that have no id. `pmus` ends
 * with NULL, and of several that describe one unit the first is taken. Every core is chosen.
 * Refuses with EVC_LIMIT, or with EVC_UNKNOWN if nothing answers; the processor then still holds
 * the units that every processor has.
 */
EVC_API int evc_processor_of_id(const struct evc_pmu *const *pmus, const struct evc_id *id,
                                struct evc_processor *processor, struct evc_error *error);

/**
 * Gathers the units whose ids overlap those of `pmu`, which alone is chosen. A variant with no id
 * stands in for the other variants of its file.
 */
EVC_API int evc_processor_of_pmu(const struct evc_pmu *const *pmus, const struct evc_pmu *pmu,
                                 struct evc_processor *processor, struct evc_error *error);

/** Finds a processor by the name of a PMU, or else by an id as evc_parse_id() reads it. */
EVC_API int evc_find_processor(const struct evc_pmu *const *pmus, const char *name,
                               struct evc_processor *processor, struct evc_error *error);

/* Walking a processor */

/** Describes unit number `index`. Returns false past the last. */
EVC_API bool evc_get_unit(const struct evc_processor *processor, size_t index,
                          struct evc_unit_info *unit);

/** Returns the index of the unit that has this PMU, or EVC_UNKNOWN. */
EVC_API int evc_unit_index(const struct evc_processor *processor, const struct evc_pmu *pmu);

/**
 * Returns one of Linux's names for a core of the host, for evc_format_perf_as(). There are none
 * where the description's own name is right. Returns NULL past the last.
 */
EVC_API const char *evc_get_unit_source(const struct evc_processor *processor, size_t unit,
                                        size_t index);

/** Whether the machine counts a PMU's event, by its evc_get_event() index, as far as is known. */
EVC_API bool evc_offers_event(const struct evc_processor *processor, const struct evc_pmu *pmu,
                              size_t event);

/* Narrowing a processor */

/** Makes this unit the only one at which look-up starts. Refuses with EVC_UNKNOWN. */
EVC_API int evc_choose_unit(struct evc_processor *processor, size_t index, struct evc_error *error);

/**
 * Reserves a counter, `GP0`, or a range, `GP0..GP3`, in each chosen unit that has it.
 * `pmu::GP0` names one unit, chosen or not. Refuses with EVC_UNKNOWN or EVC_INVALID.
 */
EVC_API int evc_reserve(struct evc_processor *processor, const char *counters,
                        struct evc_error *error);

/* Events on a processor */

/**
 * Encodes an event string on each chosen unit that has the event. What a chosen core lacks is
 * sought in the uncore and system units, and never in another core. A `pmu::` prefix picks any PMU
 * of the list. Returns how many events it stored. Refuses as evc_encode() does; with EVC_UNKNOWN if
 * the machine lacks the event; with EVC_INVALID if several other units have it; and with EVC_LIMIT
 * if `capacity` is too small.
 */
EVC_API int evc_encode_on(const struct evc_processor *processor, const char *text,
                          struct evc_event *events, size_t capacity, struct evc_error *error);

/** One unit's part of a schedule, ready for evc_writes() and the other readers of a setup. */
struct evc_share {
    const struct evc_pmu *pmu;
    struct evc_setup setup;
    size_t positions[EVC_MAX_COUNTERS + 1]; /**< Of its `setup.count` events, in the request */
    struct evc_event events[EVC_MAX_COUNTERS + 1];
    uint64_t spare[4];
};

/**
 * Schedules the events of each unit, and returns how many shares it stored, in the order of the
 * units. Refuses as evc_schedule() does; with EVC_INVALID if an event is of no unit; and with
 * EVC_LIMIT if `capacity` is too small.
 */
EVC_API int evc_schedule_on(const struct evc_processor *processor, const struct evc_event *events,
                            size_t count, struct evc_share *shares, size_t capacity,
                            struct evc_error *error);

/** Passes in which several units count side by side. It points into the workspace. */
struct evc_joint_passes {
    size_t count;
    size_t lower_bound;      /**< No plan has fewer passes */
    const uint32_t *pass_of; /**< Each event's pass, where the rest of its group is too */
    const void *state;       /**< Private */
    uint64_t spare[4];
};

/** Returns the bytes of workspace that evc_plan_on() needs for these events. */
EVC_API size_t evc_plan_space_on(const struct evc_processor *processor,
                                 const struct evc_event *events, size_t count);

/**
 * Plans events of several units. It is like evc_plan_groups(), and a NULL `sizes` makes each event
 * a group. To keep a group of several units whole, events may be counted in further passes.
 */
EVC_API int evc_plan_on(const struct evc_processor *processor, const struct evc_event *events,
                        const size_t *sizes, size_t group_count, void *space, size_t size,
                        struct evc_joint_passes *passes, struct evc_error *error);

/** Lists what one unit counts in pass number `index`. Returns false if that is nothing. */
EVC_API bool evc_get_pass_on(const struct evc_joint_passes *passes, size_t index, size_t unit,
                             struct evc_pass *pass);

#ifdef __cplusplus
}
#endif

#endif
