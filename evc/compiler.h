/* The compiler's front half: load, resolve, lay out and check. Emitters and evq take its result. */
#ifndef EVC_COMPILER_H
#define EVC_COMPILER_H

#include "model.h"

/* Set the first members, and leave the rest zeroed. */
struct compiler {
    struct arena *arena; /* Lasts for the whole run */
    struct diag *diag;
    string_list include_path;
    bool without_descriptions;
    bool first_wins; /* A name that an earlier PMU has stays its own, and ids may be shared */

    /* If set, it is asked for an include before the disk is, and may return NULL. */
    const struct source *(*find_file)(const char *path);

    struct map sources_by_file;
    VEC(const struct source *) sources; /* Every file read, in order */
    struct map parsed;
    struct map compiled; /* The sources that were given, not included */
    struct map pmu_names;
    VEC(struct identity) identities; /* Of every PMU so far */
};

/* Appends the installed database to the include path. */
void compiler_use_installed_db(struct compiler *compiler);

/*
 * Compiles one file, and appends its PMUs to `pmus` if it has no error. They live in `arena`, which
 * the caller may free between files. Each one's `tables` work with the runtime as they are.
 */
void compile_file(struct compiler *compiler, struct arena *arena, const char *path, pmu_list *pmus);

/* The same for text in memory. It must last as long as the compiler. */
void compile_source(struct compiler *compiler, struct arena *arena, const struct source *source,
                    pmu_list *pmus);

#endif
