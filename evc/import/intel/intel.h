/* Intel's perfmon: files of a header and records, named after their model. */
#ifndef EVC_IMPORT_INTEL_H
#define EVC_IMPORT_INTEL_H

#include "import/input/input.h"

/* Returns false, and reads nothing, if the file is not of this kind. */
bool read_intel(struct input *input);

void read_intel_metrics(struct input *input, const char *core, const struct node *metrics);

#endif
