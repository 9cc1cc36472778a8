/* The writer: from models to event lists, and to the descriptions that use them. */
#ifndef EVC_IMPORT_WRITE_WRITE_H
#define EVC_IMPORT_WRITE_WRITE_H

#include "import/model/catalog.h"

struct write_options {
    const char *folder;   /* Where the files go */
    const char *database; /* A folder like db/, or NULL for the one that is built in */
    const char *only;     /* A pattern for the PMUs to write, or NULL */
    bool refreshes;       /* `folder` is the database, and only its lists are written */
    bool force;
};

struct tally {
    size_t events; /* Read; each is then imported or left out */
    size_t left_out;
    size_t metrics; /* Likewise */
    size_t metrics_left_out;
    size_t pmus;
};

/* Changes the folder wholly or not at all. Returns which. */
bool write_models(struct arena *arena, struct diag *diag, const struct catalog *catalog,
                  struct write_options options, model_list models, struct tally *tally);

#endif
