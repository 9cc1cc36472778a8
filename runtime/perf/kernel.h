/* The running kernel's PMUs, as sysfs lists them. */
#ifndef EVC_KERNEL_H
#define EVC_KERNEL_H

#include "linux/linux.h"
#include "perf/pool.h"
#include "perf/syntax.h"

/* In each of these, `fault` is NULL, or the refusal for whoever needs a file that is bad. */

struct evc_format_file {
    const char *name;
    enum evc_word word;
    uint64_t mask;
    const char *fault;
};

struct evc_event_file {
    const char *name;
    const char *terms;
    const char *unit;
    double scale;
    const char *fault;
};

enum {
    EVC_MAX_SHARES = 32
};

struct evc_kernel_pmu {
    const char *name;
    const char *path;
    const char *alias; /* Empty if it has none */
    const char *cpus;
    uint32_t type;
    int max_precise; /* -1 if it does not say */
    const char *fault;

    bool is_core;
    bool is_soft; /* It takes no counter, and may join a core's group */
    bool machine_wide;
    bool is_missing; /* It stands in for one that sysfs lacks */

    size_t format_count;
    struct evc_format_file *formats;
    size_t event_count;
    struct evc_event_file *events;

    /* The configs of its topdown shares, which only a group that `slots` leads can count. */
    size_t share_count;
    uint64_t shares[EVC_MAX_SHARES];
    uint64_t slots;

    uint64_t units;            /* The processor's units that describe it */
    struct evc_unit_info unit; /* The first of them, or all zeros */
};

enum evc_watchdog {
    EVC_WATCHDOG_OFF,
    EVC_WATCHDOG_POSSIBLE,
    EVC_WATCHDOG_ON
};

struct evc_host {
    struct evc_pool pool;
    struct evc_processor processor;
    const char *sysfs;
    const char *procfs;
    const char *online;
    const char *online_fault;
    enum evc_watchdog watchdog;

    size_t pmu_count;
    struct evc_kernel_pmu *pmus; /* In the order of their names */
    size_t core_count;           /* At least 1 */
    const struct evc_kernel_pmu *software;
    const struct evc_kernel_pmu *tracepoint;
    const struct evc_kernel_pmu *breakpoint;
};

#define EVC_EACH_PMU(pmu, host)                                                                   \
    for (const struct evc_kernel_pmu *pmu = (host)->pmus; pmu < (host)->pmus + (host)->pmu_count; \
         pmu++)

/* kernel.c */

/* Whether perf takes the pattern for the PMU: its stem, with or without uncore_, or a wildcard. */
bool evc_matches_pmu(const char *pattern, const struct evc_kernel_pmu *pmu);

/* listing.c: the files of one PMU */

/* Fills in all that its folder says, from its `name` and `path`. */
void evc_read_kernel_pmu(struct evc_pool *pool, struct evc_kernel_pmu *pmu);

/* These return NULL if there is no such file, and else set `*fault` if it is bad. */
const char *evc_read_file(struct evc_pool *pool, const char *folder, const char *name,
                          const char **fault);
const char *evc_read_cpus(struct evc_pool *pool, const char *folder, const char *name,
                          const char **fault);

/* Reads a number such as 6.1e-5, whatever the locale. */
bool evc_read_scale(const char *text, double *scale);

/* terms.c: from terms to words */

/* In any letter case. */
const struct evc_event_file *evc_find_event_file(const struct evc_kernel_pmu *pmu,
                                                 struct evc_span name);

/* Whether a term sets bits of the PMU's words. Any other is a setting, or names an event. */
bool evc_is_field(const struct evc_kernel_pmu *pmu, const struct evc_perf_term *term);

/* `given` are the user's terms, which must hold what the file leaves open. It may be NULL. */
int evc_apply_event_file(const struct evc_kernel_pmu *pmu, const struct evc_event_file *event,
                         const char *given, uint64_t words[EVC_EXTRA], struct evc_error *error);

/* Each field among the terms replaces its bits of the words. */
int evc_apply_fields(const struct evc_kernel_pmu *pmu, const char *terms, uint64_t words[EVC_EXTRA],
                     struct evc_error *error);
int evc_refuse_term(const struct evc_kernel_pmu *pmu, struct evc_span name,
                    struct evc_error *error);

#endif
