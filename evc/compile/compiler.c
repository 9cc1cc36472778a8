#include "compile/compiler.h"

#include "check/check.h"
#include "layout/layout.h"
#include "load/description.h"
#include "resolve/resolve.h"

void compiler_use_installed_db(struct compiler *compiler)
{
    PUSH(compiler->arena, compiler->include_path, EVC_DB_DIR);
}

void compile_source(struct compiler *compiler, struct arena *arena, const struct source *source,
                    pmu_list *pmus)
{
    size_t errors = compiler->diag->errors;
    tree_list trees = load_description(compiler, arena, source);
    draft_list drafts = resolve_description(arena, compiler->diag, trees.items, trees.count);

    FOR_EACH (pmu, drafts) {
        if (compiler->first_wins && !name_is_taken(compiler, arena, (*pmu)->name))
            drop_taken_names(compiler, arena, *pmu);
        lay_out(arena, compiler->diag, *pmu, !compiler->without_descriptions);
        list_constants(arena, *pmu);
    }
    check_pmus(arena, compiler->diag, drafts);

    draft_list kept = {0};
    FOR_EACH (pmu, drafts) {
        if (compiler->first_wins && name_is_taken(compiler, arena, (*pmu)->name))
            continue;
        check_identity(compiler, *pmu);
        keep_foreign_events(compiler, *pmu);
        PUSH(arena, kept, *pmu);
    }
    FOR_EACH (pmu, kept)
        if (compiler->diag->errors == errors)
            PUSH(arena, *pmus, *pmu);
}

void compile_file(struct compiler *compiler, struct arena *arena, const char *path, pmu_list *pmus)
{
    const struct source *source = open_source(compiler, path, (struct span){0});

    /* A file that is given twice is compiled once. */
    if (source && !map_add_text(compiler->arena, &compiler->compiled, source->path, source))
        compile_source(compiler, arena, source, pmus);
}
