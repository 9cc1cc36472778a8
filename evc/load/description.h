/* A description as one tree: a file, laid over everything that it includes. */
#ifndef EVC_LOAD_DESCRIPTION_H
#define EVC_LOAD_DESCRIPTION_H

#include "compiler.h"

enum {
    FORMAT_VERSION = 1
};

/* Reads a file once in a run, however many paths lead to it. Reports a failure at `use`. */
const struct source *open_source(struct compiler *compiler, const char *path, struct span use);

/* Returns NULL if some file cannot be read, since all that follows would be in doubt. */
const struct node *load_description(struct compiler *compiler, struct arena *arena,
                                    const struct source *source);

#endif
