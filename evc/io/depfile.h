/* A make rule from a run's outputs to its inputs. */
#ifndef EVC_IO_DEPFILE_H
#define EVC_IO_DEPFILE_H

#include "io/output.h"

/*
 * Adds the file at `path` to the output. The rule's target is `target`, or if that is NULL, every
 * file so far. A name that make cannot read is reported.
 */
void add_depfile(struct output *output, const char *path, const char *target, string_list inputs);

#endif
