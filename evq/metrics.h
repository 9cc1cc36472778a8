/* What the commands about metrics share. They refuse as those of evq.h do. */
#ifndef EVQ_METRICS_H
#define EVQ_METRICS_H

#include <evc/metrics.h>

#include "evq.h"

typedef VEC(struct evc_metric) metric_list;

/* metrics.c */

bool has_metric(metric_list metrics, const struct evc_metric *metric);

/* Appends the metrics of a name or a group that the list does not have yet. */
bool add_metrics(struct request *request, const char *name, metric_list *metrics);

/* Whether a word that is no event is a metric or a group, or is more like one than like an event.
 */
bool means_metric(struct request *request, const char *word);

/* Answers `show` for a metric or a group. */
bool show_metrics(struct request *request);

/* With a prefix if the list has metrics of several units. */
const char *metric_label(struct arena *arena, metric_list metrics, const struct evc_metric *metric);

bool metrics_have_fallback(struct request *request, metric_list metrics);

/* How many of the list are above one of its metrics. Each comes before its parts. */
int level_among(metric_list metrics, const struct evc_metric *metric);

event_list events_of_metric(struct request *request, const struct evc_metric *metric,
                            const struct evc_constants *constants);

/* eval.c */

/* Those that evq finds by itself. */
struct evc_constants known_constants(struct request *request);

/* The constant that `NAME=VALUE` gives a value to, or EVC_CONSTANTS. */
enum evc_constant constant_set_by(const char *word);

/* Reads the number after the last `=`. */
bool read_amount(struct request *request, const char *word, double *value);

/* plan_metrics.c */

/* Returns an enum evc_status, and tells the user nothing. */
int plan_question(struct arena *arena, const struct evc_processor *processor,
                  const struct evc_question *question, struct evc_metric_plan *plan,
                  struct evc_error *error);

bool asks_for_metrics(struct request *request, const struct grouping *grouping);
bool run_metric_plan(struct request *request, const struct grouping *grouping);

#endif
