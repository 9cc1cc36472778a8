/* What the files of `evq stat` share. */
#ifndef EVQ_STAT_H
#define EVQ_STAT_H

#include "report.h"

/* One pass of the plan, or the lists of -e. */
struct batch {
    struct evc_perf_list *list;
    struct evc_counters *counters;
    struct evc_count *planned;     /* For each item. NULL for -e */
    struct evc_perf_count *counts; /* For each item. NULL until it has run */
    double seconds;
};

struct measurement {
    struct request *request;
    const struct evc_host *host;
    struct evc_perf_options options;
    struct evc_constants constants;

    metric_list metrics;
    verdict_list left_out; /* Those of a group that this machine or user cannot count */
    struct evc_metric_plan plan;
    VEC(struct batch) batches;

    size_t runs;
    double seconds; /* Of all runs */
    int status;     /* Of the first run that failed, as waitpid() gives it */
};

/* stat_plan.c: fills in all up to the batches' lists. */
bool plan_measurement(struct measurement *measurement);

/* The same as refuse_text(), with advice where the machine has no PMU. */
bool refuse_counting(const struct measurement *measurement, const struct evc_error *error);

/* stat_report.c */
void report_measurement(const struct measurement *measurement);

#endif
