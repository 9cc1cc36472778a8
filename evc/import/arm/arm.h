/* Arm's PMU data and telemetry files: one for each core. */
#ifndef EVC_IMPORT_ARM_H
#define EVC_IMPORT_ARM_H

#include "import/input/input.h"

/* Returns false, and reads nothing, if the file is not of this kind. */
bool read_arm(struct input *input);

void read_arm_metrics(struct input *input, const struct node *product);

#endif
