/* What the two halves of the export to perf share. */
#ifndef EVC_EMIT_PERF_H
#define EVC_EMIT_PERF_H

#include "model/model.h"

/* What is kept of a PMU until all are known. */
struct perf_unit {
    const char *name;
    const char *perf_name;
    const char *key;    /* perf's "Unit", or "" for a processor's only kind of core */
    const char *events; /* The text of its file */
    VEC(struct id_pattern) ids;
};

typedef VEC(const struct perf_unit *) perf_unit_list;

/* perf reads one folder for a processor, so all units that answer to its id go there. */
struct perf_folder {
    const char *architecture;
    const char *name;
    perf_unit_list units;
    string_list ids; /* As the first column of mapfile.csv has them */
};

typedef VEC(struct perf_folder *) perf_folder_list;

/* Every unit is in some folder. Ids that perf's map cannot express are reported. */
perf_folder_list map_to_folders(struct arena *arena, struct diag *diag, perf_unit_list units);

/* metrics.c */

/*
 * Writes a formula in perf's language, with the metrics that it uses written out. `names` has the
 * events that perf will know by name. Returns NULL, and stores why, if perf cannot say it.
 */
const char *perf_formula(struct arena *arena, const struct pmu *pmu, const struct map *names,
                         const struct formula *formula, const char **reason);

#endif
