/* What lasts from one file of a run to the next. */
#ifndef EVC_LOAD_RUN_H
#define EVC_LOAD_RUN_H

#include "load/node.h"

/* What is remembered of a file that has been parsed. */
struct parsed {
    const struct source *source;
    struct arena *arena; /* For the tree */
    const struct node *tree;
    struct bulk bulk;
};

/* Set the first members, and leave the rest zeroed. */
struct compiler {
    struct arena *arena; /* Lasts for the whole run */
    struct diag *diag;
    string_list include_path;
    bool without_descriptions;
    bool first_wins; /* A name that an earlier PMU has stays its own, and ids may be shared */
    bool outlines;   /* Files are read without their long sections */

    /* If set, it is asked for an include before the disk is, and may return NULL. */
    const struct source *(*find_file)(void *context, const char *path);
    void *find_context;

    struct map sources_by_file;
    VEC(const struct source *) sources; /* Every file read, in order */
    struct map parsed;
    struct map compiled; /* The sources that were given, not included */
    struct map pmu_names;
    struct foreign_events *foreign_events; /* NULL unless they are to be checked */
    VEC(struct identity) identities;       /* Of every PMU so far */
};

#endif
