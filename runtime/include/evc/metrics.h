/*
 * Metrics: formulas over events, such as instructions per cycle. A program finds the metrics that
 * it wants, plans them, counts each pass and evaluates them. Like those of <evc/evc.h>, these
 * functions allocate nothing and call no library. They alone use floating point.
 *
 * SPDX-License-Identifier: MIT
 */
#ifndef EVC_METRICS_H
#define EVC_METRICS_H

#include <evc/processor.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Different events in one metric. */
#define EVC_MAX_METRIC_EVENTS 256
/** Different events in one plan of metrics, and also its metrics and groups. */
#define EVC_MAX_METRIC_PLAN 1024

/* Constants */

enum evc_constant {
    EVC_SMT,       /**< 1 if a core runs several threads */
    EVC_CORE_WIDE, /**< 1 if all of a core's threads are counted */
    EVC_SOCKETS,   /**< These four are how many the whole machine has */
    EVC_DIES,
    EVC_CORES,
    EVC_CPUS,
    EVC_TSC_HZ,      /**< The rate of the time-stamp counter */
    EVC_SECONDS,     /**< How long the counting took */
    EVC_ISSUE_SLOTS, /**< Operations that a core can issue in a cycle */
    EVC_PMEM,        /**< 1 if the machine has persistent memory */
    EVC_LLC_SLICES,  /**< Slices of the last-level cache in the whole machine */
    EVC_PART,        /**< An Arm core's part number */
    EVC_REVISION,    /**< 16 times its variant, plus its revision */
    EVC_CONSTANTS
};

/** What is known of the machine and the run. All zeros, like a NULL pointer, say nothing. */
struct evc_constants {
    uint32_t known; /**< Bit c is set if value[c] is known */
    double value[32];
};

/** Returns what formulas call a constant, "smt" for EVC_SMT, or NULL past the last. */
EVC_API const char *evc_constant_name(enum evc_constant constant);

/** Makes a constant known. */
EVC_API void evc_set_constant(struct evc_constants *constants, enum evc_constant constant,
                              double value);

/* Finding metrics */

struct evc_metric {
    const struct evc_pmu *pmu; /**< The unit that defines it */
    size_t index;              /**< Among that unit's metrics */
    const char *name;
    const char *doc;
    const char *unit; /**< Of its value; "%" for a share */
    const char *formula;
    const char *notable; /**< The condition under which it deserves a look, or empty */
    const char *groups;  /**< Their names, with a space between two */
    const char *parent;  /**< The metric that it is a part of, or empty */
    unsigned depth;      /**< How many metrics are above it */
    uint64_t spare[4];
};

/**
 * Walks the metrics of the units that look-up reaches, each one before its parts. It passes over
 * those whose events the processor lacks. Start with `*cursor` at 0. Returns false past the last.
 */
EVC_API bool evc_next_metric(const struct evc_processor *processor, size_t *cursor,
                             struct evc_metric *metric);

/**
 * Finds the metric of this name, or else the metrics of this group, in any letter case. A hybrid
 * has one for each type of core, unless a `pmu::` prefix picks one. Stores the first `capacity`,
 * and returns how many there are in all. Refuses with EVC_UNKNOWN.
 */
EVC_API int evc_find_metrics(const struct evc_processor *processor, const char *name,
                             struct evc_metric *metrics, size_t capacity, struct evc_error *error);

/**
 * Stores the different events that a metric needs, and returns how many. They come from both sides
 * of a condition, unless the known constants decide it. Refuses with EVC_UNKNOWN if the processor
 * lacks one, and with EVC_LIMIT if `capacity` is too small.
 */
EVC_API int evc_metric_events(const struct evc_processor *processor,
                              const struct evc_metric *metric,
                              const struct evc_constants *constants, struct evc_event *events,
                              size_t capacity, struct evc_error *error);

/** Returns a bit for each constant that a metric may need and that is not known yet. */
EVC_API uint32_t evc_metric_constants(const struct evc_processor *processor,
                                      const struct evc_metric *metric,
                                      const struct evc_constants *constants);

/* Evaluating */

/** How often an event occurred in one pass. */
struct evc_count {
    struct evc_event event;
    size_t pass;    /**< Equal among the events that were counted together */
    bool counted;   /**< Otherwise the count is missing, which is not the same as 0 */
    double value;   /**< In the event's own unit, so already multiplied by its scale */
    double seconds; /**< How long its pass took, or 0 to leave that to EVC_SECONDS */
    uint64_t spare[2];
};

struct evc_result {
    bool has_value; /**< False if the formula divides by zero */
    bool notable;   /**< False too if the counts do not tell */
    bool split;     /**< No one pass has all of its events, so it is less exact */
    double value;
    uint64_t spare[2];
};

/** Whether two events count the same thing, however they are spelled. */
EVC_API bool evc_counts_same(const struct evc_event *a, const struct evc_event *b);

/**
 * Works out a metric from the first pass that has all of its events, or else from any. Counts that
 * it does not need are ignored. Refuses with EVC_INVALID, naming a count or constant that is
 * missing, and with EVC_UNKNOWN if the processor lacks one of its events.
 */
EVC_API int evc_evaluate(const struct evc_processor *processor, const struct evc_metric *metric,
                         const struct evc_constants *constants, const struct evc_count *counts,
                         size_t count, struct evc_result *result, struct evc_error *error);

/* Planning */

/** What to count: metrics, and events besides. */
struct evc_question {
    const struct evc_metric *metrics;
    size_t metric_count;
    const struct evc_constants *constants; /**< May be NULL */
    const struct evc_event *events;        /**< These three as for evc_plan_on() */
    const size_t *sizes;
    size_t group_count;
    uint64_t spare[4];
};

/** In place of a pass: the metric's events do not fit in one. */
#define EVC_SPLIT UINT32_MAX

/** It points into the workspace. */
struct evc_metric_plan {
    size_t pass_count;
    size_t lower_bound; /**< No plan that splits no other metric has fewer passes */

    /**
     * What to count, for the program to fill in and give to evc_evaluate(). They are sorted by
     * pass, then by unit, then in an order that Linux takes for a group. Companions are among them.
     */
    struct evc_count *counts;
    size_t count;
    const uint32_t *pass_of_metric; /**< Or EVC_SPLIT */
    const uint32_t *pass_of_group;  /**< For each of the question's groups of events */
    uint64_t spare[4];
};

/** Returns the bytes of workspace that evc_plan_metrics() needs for this question. */
EVC_API size_t evc_metric_plan_space(const struct evc_processor *processor,
                                     const struct evc_question *question);

/**
 * Finds few passes that answer a question. Each metric that fits in one pass is kept in one, and so
 * is each group. A pass counts an event once, however many of them need it. `space` is aligned as
 * malloc() aligns. Refuses as evc_metric_events() and evc_plan_on() do.
 */
EVC_API int evc_plan_metrics(const struct evc_processor *processor,
                             const struct evc_question *question, void *space, size_t size,
                             struct evc_metric_plan *plan, struct evc_error *error);

#ifdef __cplusplus
}
#endif

#endif
