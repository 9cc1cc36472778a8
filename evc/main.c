/* evc: compiles descriptions of performance events into C. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "emit/c/bundle.h"
#include "emit/c/c.h"
#include "emit/depfile.h"
#include "emit/export.h"
#include "import/import.h"
#include "options.h"
#include "selection.h"

/* Each file's memory is freed before the next is read, so a run is as large as its largest file. */
static void compile_each(const struct options *options, struct compiler *compiler,
                         struct output *output)
{
    string_list names = {0};
    struct bundle bundle = {0};
    struct exporter exporter = {output, .with_descriptions = !compiler->without_descriptions};
    struct selection selection = {.files = options->files};

    if (options->only.count)
        selection = select_pmus(compiler, options->files, options->only);
    FOR_EACH (path, selection.files) {
        struct arena arena = {0};
        pmu_list pmus = {0};

        compile_file(compiler, &arena, *path, &pmus);
        FOR_EACH (pmu, pmus) {
            if (options->only.count && !map_find_text(&selection.pmus, (*pmu)->name))
                continue;
            PUSH(compiler->arena, names, arena_strdup(compiler->arena, (*pmu)->name));
            if (options->check_only || compiler->diag->errors)
                continue;
            if (options->emit)
                options->emit->add(&exporter, &arena, *pmu);
            else if (options->bundle)
                add_to_bundle(&bundle, &arena, *pmu);
            else
                emit_pmu(output, &arena, *pmu);
        }
        arena_free(&arena);
    }
    if (!names.count || options->check_only)
        return;
    if (options->bundle)
        emit_bundle(output, &bundle, options->bundle, names);
    else if (options->emit && !compiler->diag->errors)
        options->emit->finish(&exporter);
    else if (!options->emit)
        emit_db(output, names);
}

static int run(const struct options *options, struct compiler *compiler)
{
    static const char no_pmu[] =
        "no file has 'pmu' or 'variants'; a file with neither is only for inclusion";
    struct output output = {compiler->arena, compiler->diag, options->folder,
                            .names_only = options->list_outputs};

    compile_each(options, compiler, &output);
    if (!compiler->identities.count && !compiler->diag->errors) {
        if (options->check_only)
            fprintf(stderr, "evc: note: %s, and is checked in full with a file that includes it\n",
                    no_pmu);
        else
            report(compiler->diag, CHECK_MISSING_KEY, (struct span){0}, "%s", no_pmu);
    }
    if (!output_finish(&output))
        return EXIT_REFUSED;
    if (options->list_outputs)
        FOR_EACH (name, output.names)
            puts(output_path(&output, *name));
    if (options->depfile && (output.names.count || options->dep_target))
        emit_depfile(compiler, &output, options->depfile, options->dep_target);
    return compiler->diag->errors ? EXIT_REFUSED : EXIT_SUCCESS;
}

static void tune_process(void)
{
    /* Messages are put together piece by piece. */
    setvbuf(stderr, NULL, _IOLBF, 0);

    /* A file past the size limit is an error to report, not a reason to die. */
    signal(SIGXFSZ, SIG_IGN);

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

    tune_process();

    int status = argc > 1 && strcmp(argv[1], "import") == 0
                     ? import_main(argc - 1, argv + 1)
                     : parse_options(argc, argv, &options, &compiler);
    if (status == KEEP_GOING)
        status = run(&options, &compiler);
    arena_free(&arena);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("evc: cannot write to standard output");
        return EXIT_REFUSED;
    }
    return status;
}
