/* -d: descriptions that evq compiles for itself. No other file of evq knows the compiler. */
#include <evc/db.h>

#include "evq.h"

#ifdef WITH_COMPILER

#include <dirent.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "compile/compiler.h"
#include "support/buffer.h"

/* A PMU of a folder, of which only the names and ids are known so far. */
struct outline {
    const struct evc_pmu *pmu;
    const char *folder;
    const char *file;
};

struct loader {
    struct diag diag;
    struct compiler compiler;
    VEC(struct outline) outlines;
    pmu_set compiled; /* Ends with NULL */
    pmu_set all;      /* The session's list */
};

static int is_description(const struct dirent *entry)
{
    return !fnmatch("*.yaml", entry->d_name, FNM_PERIOD | FNM_CASEFOLD) ||
           !fnmatch("*.yml", entry->d_name, FNM_PERIOD | FNM_CASEFOLD);
}

/* Returns false if the path is no folder. */
static bool list_folder(struct arena *arena, const char *path, string_list *files)
{
    struct dirent **entries;
    int count = scandir(path, &entries, is_description, alphasort);

    if (count < 0)
        return false;

    const char *slash = path[strlen(path) - 1] == '/' ? "" : "/";

    for (int i = 0; i < count; i++) {
        PUSH(arena, *files, arena_printf(arena, "%s%s%s", path, slash, entries[i]->d_name));
        free(entries[i]);
    }
    free(entries);
    return true;
}

/* Finds nothing at any fault, so that every file is compiled and the fault is reported. */
static void skim_folders(struct loader *loader, string_list paths)
{
    struct arena *arena = loader->compiler.arena;
    struct buffer messages = {0};
    struct diag diag = {.arena = arena, .stream = open_buffer(&messages)};
    struct compiler skimmer = {
        .arena = arena, .diag = &diag, .include_path = loader->compiler.include_path};

    FOR_EACH (path, paths) {
        string_list files = {0};

        list_folder(arena, *path, &files);
        for (size_t i = 0; i < files.count && !diag.errors; i++) {
            pmu_list pmus = {0};

            skim_file(&skimmer, arena, files.items[i], &pmus);
            FOR_EACH (pmu, pmus)
                PUSH(arena, loader->outlines,
                     (struct outline){(*pmu)->tables, *path, files.items[i]});
        }
    }
    close_buffer(&messages, arena);
    if (diag.errors)
        loader->outlines.count = 0;
}

static pmu_list compile(struct loader *loader, const char *file)
{
    struct arena *arena = loader->compiler.arena;
    pmu_list pmus = {0};

    compile_file(&loader->compiler, arena, file, &pmus);
    FOR_EACH (pmu, pmus) {
        loader->compiled.items[loader->compiled.count - 1] = (*pmu)->tables;
        PUSH(arena, loader->compiled, NULL);
    }
    return pmus;
}

static bool add_path(struct loader *loader, const char *path)
{
    struct arena *arena = loader->compiler.arena;
    size_t before = loader->all.count;
    string_list files = {0};

    FOR_EACH (outline, loader->outlines)
        if (outline->folder == path)
            PUSH(arena, loader->all, outline->pmu);
    if (loader->all.count == before && !list_folder(arena, path, &files))
        PUSH(arena, files, path);
    FOR_EACH (file, files) {
        pmu_list pmus = compile(loader, *file);

        FOR_EACH (pmu, pmus)
            PUSH(arena, loader->all, (*pmu)->tables);
    }

    /* Otherwise the built-in tables would answer, and seem to be the user's. */
    if (!loader->diag.errors && loader->all.count == before) {
        put_line(stderr, arena_printf(arena, "evq: %s describes no PMU", path));
        return false;
    }
    return true;
}

/* Compiles a file, and puts its PMUs in the places of their outlines. */
static bool complete_file(struct loader *loader, const char *file)
{
    compile(loader, file);
    FOR_EACH (outline, loader->outlines) {
        if (outline->file != file)
            continue;

        const struct evc_pmu *whole = evc_find(loader->compiled.items, pmu_name(outline->pmu));
        if (!whole)
            return false;
        FOR_EACH (pmu, loader->all)
            *pmu = *pmu == outline->pmu ? whole : *pmu;
        outline->file = NULL;
    }
    return !loader->diag.errors;
}

bool load_pmu(struct session *session, const struct evc_pmu *pmu)
{
    if (!session->loader || !session->pmus)
        return false;
    FOR_EACH (outline, session->loader->outlines) {
        if (outline->pmu == pmu && outline->file) {
            if (!complete_file(session->loader, outline->file))
                session->pmus = NULL;
            return true;
        }
    }
    return false;
}

/* The compiler must see both of two PMUs that share a name, to refuse them. */
static bool compile_namesakes(struct loader *loader)
{
    const char *name;

    FOR_EACH (outline, loader->outlines)
        for (size_t i = 0; outline->file && (name = evc_get_pmu_name(outline->pmu, i)); i++)
            if (evc_find(loader->compiled.items, name) && !complete_file(loader, outline->file))
                return false;
    return true;
}

static void add_built_in(struct loader *loader)
{
    struct arena *arena = loader->compiler.arena;
    pmu_set own = loader->all;

    own.items = arena_copy(arena, own.items, own.count, sizeof(const struct evc_pmu *));
    own.capacity = own.count;
    PUSH(arena, own, NULL);
    for (const struct evc_pmu *const *pmu = evc_db(); *pmu; pmu++)
        if (!evc_find(own.items, pmu_name(*pmu)))
            PUSH(arena, loader->all, *pmu);
    PUSH(arena, loader->all, NULL);
}

static const struct evc_pmu *const *start_loader(struct session *session,
                                                 const struct options *options)
{
    struct arena *arena = session->arena;
    struct loader *loader = NEW(arena, struct loader);

    session->loader = loader;
    loader->diag = (struct diag){.arena = arena, .stream = stderr, .colour = wants_colour(stderr)};
    loader->compiler = (struct compiler){.arena = arena, .diag = &loader->diag};
    PUSH(arena, loader->compiled, NULL);
    for (size_t i = 0; i < CHECK_COUNT; i++)
        loader->diag.silenced[i] = true;
    FOR_EACH (folder, options->include_path)
        PUSH(arena, loader->compiler.include_path, *folder);
    compiler_use_installed_db(&loader->compiler);

    skim_folders(loader, options->descriptions);
    FOR_EACH (path, options->descriptions)
        if (!add_path(loader, *path))
            return NULL;
    if (loader->diag.errors || !compile_namesakes(loader))
        return NULL;
    add_built_in(loader);
    return loader->all.items;
}

#else

bool load_pmu(struct session *session, const struct evc_pmu *pmu)
{
    (void)session, (void)pmu;
    return false;
}

static const struct evc_pmu *const *start_loader(struct session *session,
                                                 const struct options *options)
{
    (void)session, (void)options;
    put_line(stderr, "evq: -d needs the compiler, which this build leaves out");
    return NULL;
}

#endif

void start_session(struct session *session, const struct options *options)
{
    session->pmus = options->descriptions.count ? start_loader(session, options) : evc_db();
}
