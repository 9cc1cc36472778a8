/* A PMU as C: a header of constants, and a source file of tables and checker. */
#ifndef EVC_EMIT_C_H
#define EVC_EMIT_C_H

#include "io/output.h"
#include "model.h"

/* Writes PMU.h and PMU.c. Working memory comes from `arena`. */
void emit_pmu(struct output *output, struct arena *arena, const struct pmu *pmu);

/* Writes evc-db.c, which lists the PMUs of a run. Sorts the names. */
void emit_db(struct output *output, string_list names);

/* The parts of those files, for emitters that arrange them otherwise. */

/* The comment that starts a file: where it is from, and under which licence. */
void put_banner(FILE *out, struct arena *arena, const struct pmu *pmu);

/* A macro for each name and group. They need <stdint.h>. */
void put_constants(FILE *out, struct arena *arena, const struct pmu *pmu);

/*
 * The definition of evc_pmu_NAME, which needs <evc/tables.h>. Its static names start with the
 * PMU's, and it leaves no macro defined, so several can share a file.
 */
void put_definition(FILE *out, struct arena *arena, const struct pmu *pmu);

/* evc_db() and evc_db_find(), which need <evc/db.h>. Sorts the names. */
void put_db(FILE *out, string_list names);

/* c_tables.c and c_checker.c, for put_definition() */

/* What generated C calls each pooled string. */
struct string_names {
    const struct layout *layout;
    const char **items;
};

struct string_names put_tables(FILE *out, struct arena *arena, const struct pmu *pmu);
void put_checker(FILE *out, struct arena *arena, const struct pmu *pmu, bool shares_file);

/* Returns the members of a struct evc_checker. */
const char *put_checker_prototypes(FILE *out, struct arena *arena, const struct pmu *pmu);
void put_pmu_struct(FILE *out, struct arena *arena, const struct pmu *pmu,
                    const struct string_names *names);

#endif
