/* A PMU as C: a header of constants, and a source file of tables and checker. */
#ifndef EVC_EMIT_C_H
#define EVC_EMIT_C_H

#include "io/output.h"
#include "model/model.h"

/* A PMU's files start with the name of its description between these. */
#define BANNER_START "/* " OUTPUT_MARK " from "
#define BANNER_END ". Edit that file, not this one. */\n"

#define BEGIN_C "#ifdef __cplusplus\nextern \"C\" {\n#endif\n"
#define END_C "#ifdef __cplusplus\n}\n#endif\n"
#define PMU_DECLARATION "extern EVC_API const struct evc_pmu evc_pmu_"

/* c.c: the parts of a PMU's files, which a bundle arranges otherwise */

/* The comment that starts a file: where it is from, and under which licence. */
void put_banner(FILE *out, struct arena *arena, const struct pmu *pmu);

/* A macro for each name and group. They need <stdint.h>. */
void put_constants(FILE *out, struct arena *arena, const struct pmu *pmu);

/*
 * The definition of evc_pmu_NAME, which needs <evc/checker.h>. Its static names start with the
 * PMU's, and it leaves no macro defined, so several can share a file.
 */
void put_definition(FILE *out, struct arena *arena, const struct pmu *pmu);

/* namesakes.c */

/* What NAME.h needs outside its guard, if a system header has that name too. */
void put_namesake(FILE *out, struct arena *arena, const char *name);

/* db.c */

/* The files are named as name_in_comment() gives them. */
struct listed_pmu {
    const char *name;
    const char *origin;  /* Its description */
    const char *depfile; /* Of the run that wrote it, or NULL */
};

typedef VEC(struct listed_pmu) listing;

/* Writes evc-db.c, with these PMUs and those that other runs have put into the folder. */
void emit_db(struct output *output, listing pmus, const char *depfile);

/* evc_db() and evc_db_find(), which need <evc/db.h>. The names are sorted. */
void put_db(FILE *out, string_list names);

/* tables.c, checker.c and handle.c, for put_definition() */

void put_tables(FILE *out, struct arena *arena, const struct pmu *pmu);
void put_checker(FILE *out, struct arena *arena, const struct pmu *pmu, bool shares_file);

/* Returns the members of a struct evc_checker. */
const char *put_checker_prototypes(FILE *out, struct arena *arena, const struct pmu *pmu);
void put_handle(FILE *out, struct arena *arena, const struct pmu *pmu);

#endif
