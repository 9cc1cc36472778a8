/* -d: descriptions that are compiled as evq starts. No other file of evq knows the compiler. */
#include <evc/db.h>

#include "evq.h"

#ifdef WITH_COMPILER

#include <dirent.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "compile/compiler.h"

static int is_description(const struct dirent *entry)
{
    return !fnmatch("*.yaml", entry->d_name, FNM_PERIOD);
}

/* Compiles a file, or a folder's top-level files. */
static void compile_path(struct compiler *compiler, const char *path, pmu_list *pmus)
{
    struct arena *arena = compiler->arena;
    struct dirent **entries;
    int count = scandir(path, &entries, is_description, alphasort);

    if (count < 0) {
        compile_file(compiler, arena, path, pmus);
        return;
    }
    const char *slash = path[strlen(path) - 1] == '/' ? "" : "/";

    for (int i = 0; i < count; i++) {
        compile_file(compiler, arena,
                     arena_printf(arena, "%s%s%s", path, slash, entries[i]->d_name), pmus);
        free(entries[i]);
    }
    free(entries);
}

static bool compile_all(struct arena *arena, const struct options *options, pmu_set *loaded)
{
    struct diag diag = {.arena = arena, .stream = stderr, .colour = wants_colour(stderr)};
    struct compiler compiler = {.arena = arena, .diag = &diag};
    pmu_list pmus = {0};

    for (size_t i = 0; i < CHECK_COUNT; i++)
        diag.silenced[i] = true;
    FOR_EACH (folder, options->include_path)
        PUSH(arena, compiler.include_path, *folder);
    compiler_use_installed_db(&compiler);

    FOR_EACH (path, options->descriptions) {
        size_t before = pmus.count;

        compile_path(&compiler, *path, &pmus);

        /* Otherwise the built-in tables would answer, and seem to be the user's. */
        if (!diag.errors && pmus.count == before) {
            put_line(stderr, arena_printf(arena, "evq: %s describes no PMU", *path));
            return false;
        }
    }
    FOR_EACH (pmu, pmus)
        PUSH(arena, *loaded, (*pmu)->tables);
    return !diag.errors;
}

#else

static bool compile_all(struct arena *arena, const struct options *options, pmu_set *loaded)
{
    (void)arena, (void)options, (void)loaded;
    put_line(stderr, "evq: -d needs the compiler, which this build leaves out");
    return false;
}

#endif

const struct evc_pmu *const *load_pmus(struct arena *arena, const struct options *options)
{
    pmu_set loaded = {0};
    pmu_set all = {0};

    if (!options->descriptions.count)
        return evc_db();
    if (!compile_all(arena, options, &loaded))
        return NULL;

    FOR_EACH (pmu, loaded)
        PUSH(arena, all, *pmu);
    PUSH(arena, loaded, NULL);
    for (const struct evc_pmu *const *pmu = evc_db(); *pmu; pmu++)
        if (!evc_find(loaded.items, evc_get_pmu_name(*pmu, 0)))
            PUSH(arena, all, *pmu);
    PUSH(arena, all, NULL);
    return all.items;
}
