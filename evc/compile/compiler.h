/* The compiler's front half: load, resolve, lay out and check. Emitters and evq take its result. */
#ifndef EVC_COMPILER_H
#define EVC_COMPILER_H

#include "load/run.h"
#include "model/model.h"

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

/*
 * Appends a file's PMUs with their names, titles, kinds and ids, and nothing to count. It misses
 * most faults, and may find some that compile_file() does not. Use the compiler for nothing else.
 */
void skim_file(struct compiler *compiler, struct arena *arena, const char *path, pmu_list *pmus);

#endif
