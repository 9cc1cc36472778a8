/* Linux perf's pmu-events: a folder for each model, with lists of records. */
#ifndef EVC_IMPORT_PERF_H
#define EVC_IMPORT_PERF_H

#include "import/input/input.h"

/* Returns false, and reads nothing, if the file is not of this kind. */
bool read_perf(struct input *input);

/* `standard` is the record that it names with ArchStdEvent, or NULL. */
void read_perf_metric(struct input *input, const struct node *json, const struct node *standard);

#endif
