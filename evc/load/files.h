/* Finds, reads and parses the files of a run. */
#ifndef EVC_LOAD_FILES_H
#define EVC_LOAD_FILES_H

#include "load/run.h"

/* Reads a file once in a run, however many paths lead to it. Reports a failure at `use`. */
const struct source *open_source(struct compiler *compiler, const char *path, struct span use);

/* The file that an item of `include` names. Reports a failure. */
const struct source *find_include(struct compiler *compiler, struct arena *arena,
                                  const struct node *name);

/* A file's tree. That of a file which many include is kept for the run, and any other in `arena`.
 */
const struct node *parse_source(struct compiler *compiler, struct arena *arena,
                                const struct source *source, struct bulk *total);

/* Like source_read(), but leaves out the long sections that start at a line's first column. */
struct source *read_outline(struct arena *arena, const char *path);

#endif
