/* From the rows that perf printed to the counts that metrics take. */
#ifndef EVQ_TALLY_H
#define EVQ_TALLY_H

#include "metrics.h"
#include "perfstat/perfstat.h"

enum {
    MOST_LABELS = 4096,
    MOST_TALLIES = 4096
};

/* What one of perf's names for an event means. */
struct label {
    const char *text;
    const char *box; /* The instance of the unit that it names, or empty */
    int event_count; /* 0 if it is no event of the processor's, and more if it is ambiguous */
    struct evc_event event;
    size_t kind; /* Equal among labels that count the same */
};

/* A row that is about an event of the processor. */
struct entry {
    const struct perf_row *row;
    const struct label *label;
    size_t turn; /* How often its label came before, in its run, interval and place */
    size_t cell; /* Equal among those of one run, interval, place and cgroup */
    bool idle;   /* Its unit had nothing to count there, so that sums can do without it */
};

typedef VEC(struct entry) entry_list;

/* The sum of one event's rows in one pass. */
struct tally {
    struct evc_count count; /* Its value is as the counter had it, before any scale */
    const struct entry *first;
    const char *lack; /* Why it is not counted: "line 7: cycles is <not counted>" */
    size_t rows;
    size_t intervals;
    double last_time;
};

typedef VEC(struct tally) tally_list;

/* labels.c */

/*
 * Sorts the entries by run, interval and place. A run's duration_time gives it its seconds, and
 * the labels that are left out are `strangers`.
 */
bool find_entries(struct request *request, struct perf_output *output, entry_list *entries,
                  string_list *strangers);

/* tally.c */

/*
 * Sums the entries over boxes, places and intervals, in the order of their first lines. Past
 * MOST_TALLIES it stops, with one too many.
 */
tally_list sum_entries(struct arena *arena, entry_list entries);

/* Takes the passes of the plan for these metrics if that is what perf ran, and else infers them. */
void find_passes(tally_list tallies, const struct evc_metric_plan *plan);

/* What perf multiplies an event's counts by. */
double scale_of(const struct evc_event *event);

#endif
