/* evc: compiles descriptions of performance events into C. */
#include <stdlib.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "check/check.h"
#include "import/import.h"
#include "io/depfile.h"
#include "options.h"
#include "selection.h"
#include "support/streams.h"

static bool is_wanted(const struct options *options, const struct selection *selection,
                      const char *name)
{
    FOR_EACH (excepted, options->except)
        if (strcmp(*excepted, name) == 0)
            return false;
    return !options->only.count || map_find_text(&selection->pmus, name);
}

/* Each file's memory is freed before the next is read, so a run is as large as its largest file. */
static void compile_each(const struct options *options, struct compiler *compiler,
                         struct output *output)
{
    const struct emitter *emitter = options->emitter;
    struct emission emission = {output, !compiler->without_descriptions, options->bundle,
                                options->depfile,
                                arena_alloc(compiler->arena, 1, emitter->state_size)};
    struct selection selection = {.files = options->files};
    bool started = false;

    if (options->only.count)
        selection = select_pmus(compiler, options->files, options->only);
    expect_foreign_events(compiler);
    FOR_EACH (path, selection.files) {
        struct arena arena = {0};
        pmu_list pmus = {0};

        compile_file(compiler, &arena, *path, &pmus);
        FOR_EACH (pmu, pmus) {
            if (options->check_only || compiler->diag->errors ||
                !is_wanted(options, &selection, (*pmu)->name))
                continue;
            emitter->add(&emission, &arena, *pmu);
            started = true;
        }
        arena_free(&arena);
    }
    check_foreign_events(compiler);
    if (started && !compiler->diag->errors)
        emitter->finish(&emission);
}

static void list_inputs(const struct options *options, const struct compiler *compiler,
                        struct output *output)
{
    string_list inputs = {0};

    FOR_EACH (source, compiler->sources)
        PUSH(compiler->arena, inputs, (*source)->path);
    add_depfile(output, options->depfile, options->dep_target, inputs);
}

static int run(const struct options *options, struct compiler *compiler)
{
    static const char no_pmu[] =
        "no file has 'pmu' or 'variants'; a file with neither is only for inclusion";
    struct output output = {compiler->arena, compiler->diag, options->folder,
                            .names_only = options->list_outputs};

    if (options->list_pmus) {
        list_pmus(compiler, options->files, stdout);
        return compiler->diag->errors ? EXIT_REFUSED : EXIT_SUCCESS;
    }
    compile_each(options, compiler, &output);
    if (!compiler->identities.count && !compiler->diag->errors) {
        if (options->check_only)
            remark(compiler->diag, "%s, and is checked in full with a file that includes it",
                   no_pmu);
        else
            report(compiler->diag, CHECK_MISSING_KEY, (struct span){0}, "%s", no_pmu);
    }
    if (options->depfile && !compiler->diag->errors && (output.names.count || options->dep_target))
        list_inputs(options, compiler, &output);
    if (!output_finish(&output))
        return EXIT_REFUSED;
    if (options->list_outputs)
        FOR_EACH (name, output.names)
            puts(output_path(&output, *name));
    return EXIT_SUCCESS;
}

static void tune_allocator(void)
{
#ifdef __GLIBC__
    /* What one file frees, the next needs again. */
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
#endif
}

int main(int argc, char **argv)
{
    struct arena arena = {0};
    struct diag diag = {&arena, stderr, .colour = wants_colour(stderr)};
    struct compiler compiler = {.arena = &arena, .diag = &diag};
    struct options options = {0};

    hold_standard_streams();
    tune_allocator();

    bool imports = argc > 1 && strcmp(argv[1], "import") == 0;
    int status =
        imports ? import_main(argc - 1, argv + 1) : parse_options(argc, argv, &options, &compiler);
    if (!imports && status == KEEP_GOING)
        status = run(&options, &compiler);
    arena_free(&arena);
    return finish_standard_output("evc") ? status : EXIT_REFUSED;
}
