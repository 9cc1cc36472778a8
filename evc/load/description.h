/* A description as one tree: a file, laid over everything that it includes. */
#ifndef EVC_LOAD_DESCRIPTION_H
#define EVC_LOAD_DESCRIPTION_H

#include "load/files.h"

enum {
    FORMAT_VERSION = 1
};

typedef VEC(const struct node *) tree_list;

/*
 * Returns the file's tree, or one for each of its units. There is none where some file cannot be
 * read, since all that follows would be in doubt.
 */
tree_list load_description(struct compiler *compiler, struct arena *arena,
                           const struct source *source);

#endif
