/* The command line of `evc import`, and its closing summary. */
#include "import/import.h"

#include <getopt.h>
#include <string.h>
#include <unistd.h>

#include "import/importer.h"
#include "options.h"

enum {
    PROGRESS_WIDTH = 60
};

static const char usage[] =
    "Usage: evc import [OPTION]... SOURCE... -o DIR\n"
    "Turn vendors' event lists into descriptions, DIR/PMU.yaml, and their bases, DIR/common/.\n"
    "A SOURCE is a JSON file or a tree of them: Linux perf's pmu-events, Intel's perfmon or\n"
    "Arm's PMU data.\n"
    "\n"
    "  -o, --output DIR       where the descriptions go\n"
    "      --force            replace imported files that have been edited\n"
    "      --no-descriptions  leave out the vendor's descriptions\n"
    "      --vendor NAME      whose events a folder in perf's format has, where no map file says:\n"
    "                         intel, amd, x86, arm64, powerpc, riscv or s390\n"
    "  -Werror                write nothing if there is a warning\n"
    "  -h, --help             show this text\n";

void show_progress(const struct importer *importer, const char *text)
{
    size_t length = strlen(text);

    if (!importer->shows_progress)
        return;
    fputs("\033[K", stderr);
    if (length) {
        fprintf(stderr, "[%zu/%zu] ", importer->count.files_read + 1, importer->count.files);
        for (text += length > PROGRESS_WIDTH ? length - PROGRESS_WIDTH : 0; *text; text++)
            putc(*text >= ' ' && *text <= '~' ? *text : '?', stderr);
        putc('\r', stderr);
    }
    fflush(stderr);
}

static int misuse(const char *problem, const char *word)
{
    fprintf(stderr, "evc import: %s%s\nTry 'evc import --help'.\n", problem, word);
    return EXIT_USAGE;
}

static bool is_vendor(const char *name)
{
    return matches("intel", name) || matches("amd", name) || is_architecture(name);
}

/* Returns the exit status, or KEEP_GOING. */
static int read_options(struct importer *importer, int argc, char **argv)
{
    static const struct option options[] = {
        {"output", required_argument, NULL, 'o'},
        {"force", no_argument, NULL, 'f'},
        {"no-descriptions", no_argument, NULL, 'n'},
        {"vendor", required_argument, NULL, 'v'},
        {"help", no_argument, NULL, 'h'},
        {0},
    };

    for (int option; (option = getopt_long(argc, argv, ":o:W:h", options, NULL)) != -1;) {
        switch (option) {
        case 'o':
            importer->output.folder = optarg;
            break;
        case 'f':
            importer->force = true;
            break;
        case 'n':
            importer->without_descriptions = true;
            break;
        case 'v':
            if (!is_vendor(optarg))
                return misuse("--vendor takes intel, amd, x86, arm64, powerpc, riscv or s390, not ",
                              optarg);
            importer->vendor = optarg;
            break;
        case 'W':
            if (!matches("error", optarg))
                return misuse("unknown option -W", optarg);
            importer->diag->warnings_are_errors = true;
            break;
        case 'h':
            fputs(usage, stdout);
            return 0;
        default:
            return misuse(option == ':' ? "a value must follow " : "unknown option ",
                          argv[optind - 1]);
        }
    }
    if (optind == argc)
        return misuse("name a file or folder to import", "");
    if (!importer->output.folder || !*importer->output.folder)
        return misuse("say with -o where the descriptions go", "");
    return KEEP_GOING;
}

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

static void summarise(const struct importer *importer)
{
    printf("Imported %zu of %zu event%s into %zu PMU%s in %s; %zu left out.\n",
           importer->count.imported, importer->count.events, plural(importer->count.events),
           importer->count.pmus, plural(importer->count.pmus), importer->output.folder,
           importer->count.left_out);
    if (importer->count.metrics || importer->count.other_files)
        printf("Passed over %zu metric%s, and %zu file%s with no events of a model.\n",
               importer->count.metrics, plural(importer->count.metrics),
               importer->count.other_files, plural(importer->count.other_files));
}

static int run(struct importer *importer, char **sources, int source_count)
{
    folder_list folders = {0};

    catalog_load(&importer->catalog, importer->arena, importer->diag);
    for (int i = 0; i < source_count; i++)
        find_files(importer, sources[i], &folders);
    find_trees(importer, folders);
    FOR_EACH (folder, folders)
        importer->count.files += (*folder)->files.count;
    FOR_EACH (folder, folders)
        read_folder(importer, *folder);
    show_progress(importer, "");

    if (!importer->count.imported && !importer->diag->errors)
        report(importer->diag, CHECK_FILE, (struct span){0}, "%s",
               importer->count.events
                   ? "every event is left out"
                   : "found no events: evc reads the .json files of Linux perf's pmu-events, "
                     "Intel's perfmon and Arm's PMU data");
    if (!output_finish(&importer->output)) {
        fprintf(stderr, "evc: nothing is imported, and %s is as it was\n", importer->output.folder);
        return EXIT_REFUSED;
    }
    summarise(importer);
    return 0;
}

int import_main(int argc, char **argv)
{
    struct arena arena = {0};
    struct diag diag = {.arena = &arena, .stream = stderr, .colour = wants_colour(stderr)};
    struct importer importer = {
        .arena = &arena,
        .diag = &diag,
        .output = {.arena = &arena, .diag = &diag, .unguarded = true},
        .shows_progress = isatty(STDERR_FILENO),
    };
    int status = read_options(&importer, argc, argv);

    if (status == KEEP_GOING)
        status = run(&importer, argv + optind, argc - optind);
    arena_free(&arena);
    return status;
}
