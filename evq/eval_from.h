/* What the files of `evq eval --from` share. */
#ifndef EVQ_EVAL_FROM_H
#define EVQ_EVAL_FROM_H

#include "report.h"
#include "tally.h"

struct reading {
    struct request *request;
    struct evc_constants constants;
    metric_list metrics;
    bool named;        /* The user chose them */
    event_list wanted; /* Their events that have a scale */
    struct evc_metric_plan plan;

    struct perf_output output;
    string_list strangers;
    struct evc_code filter; /* The levels and sides that all of the cores' counts keep to */
    bool filtered;
};

/* The rows that give one value of each metric: all, or those of one interval and place. */
struct slice {
    entry_list entries;
    const struct perf_row *where; /* NULL for all */
    double seconds;               /* Of an interval */
    bool is_terse;                /* Nobody will ask why a metric lacks a value */
};

/* slices.c */

/* These two fill in the reading: its wanted events and its plan, and its filter. */
void find_wanted(struct reading *reading);
void find_filter(struct reading *reading, entry_list entries);

/* As perf's letters, or empty. */
const char *filter_text(const struct reading *reading);

/* Names the first few. */
const char *strangers_text(const struct reading *reading);

/* Gives a verdict on each of the reading's metrics. */
verdict_list judge_slice(const struct reading *reading, const struct slice *slice);

#endif
