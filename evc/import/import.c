/*
 * The command line of `evc import`. Each file goes to the reader of its format, in perf/, intel/ or
 * arm/. They share input/, and give the models of model/ to the writer in write/.
 */
#include "import/import.h"

#include <getopt.h>

#include "import/arm/arm.h"
#include "import/intel/intel.h"
#include "import/perf/perf.h"
#include "import/write/write.h"
#include "io/status.h"

static const char usage[] =
    "Usage: evc import [OPTION]... SOURCE... -o DIR\n"
    "   or: evc import [OPTION]... SOURCE... --refresh DB\n"
    "Turn vendors' events and metrics into descriptions, DIR/PMU.yaml, with all that those "
    "include\n"
    "in DIR/db/. A PMU that evc ships gains what the vendor has, and loses no event.\n"
    "A SOURCE is a JSON file or a tree of them: Linux perf's pmu-events, Intel's perfmon, or\n"
    "Arm's PMU data or telemetry.\n"
    "\n"
    "  -o, --output DIR       where the descriptions go\n"
    "      --refresh DB       update the lists in a database, DB/events/, and say what changed\n"
    "      --db DB            build on this database, and not on the one inside evc\n"
    "      --only PATTERN     write only the PMUs whose names match\n"
    "      --force            replace earlier imports, even if they have been edited\n"
    "      --no-descriptions  leave out the vendor's descriptions\n"
    "      --release VERSION  credit perf's files to this release of Linux\n"
    "      --vendor NAME      whose events a folder in perf's format has, where no map file says:\n"
    "                         intel, amd, x86, arm64, powerpc, riscv or s390\n"
    "  -Werror                write nothing if there is a warning\n"
    "  -h, --help             show this text\n";

static int misuse(const char *problem, const char *word)
{
    fprintf(stderr, "evc import: %s%s\nTry 'evc import --help'.\n", problem, word);
    return EXIT_USAGE;
}

static int check_options(struct reading *reading, struct write_options *options,
                         const char *refreshed)
{
    const struct catalog *catalog = reading->catalog;

    if (reading->vendor && !catalog_get(catalog, "vendors", reading->vendor) &&
        !matches_any(node_get(catalog->root, "architectures"), reading->vendor))
        return misuse("--vendor takes intel, amd, x86, arm64, powerpc, riscv or s390, not ",
                      reading->vendor);
    if (refreshed && (options->folder || options->database))
        return misuse("--refresh names the database and the output; leave out -o and --db", "");
    if (refreshed) {
        options->folder = options->database = refreshed;
        options->refreshes = reading->without_descriptions = true;
    }
    if (!options->folder || !*options->folder)
        return misuse("say with -o where the descriptions go", "");
    return KEEP_GOING;
}

/* Returns the exit status, or KEEP_GOING. */
static int read_options(struct reading *reading, struct write_options *options, int argc,
                        char **argv)
{
    static const struct option known[] = {
        {"output", required_argument, NULL, 'o'},  {"refresh", required_argument, NULL, 'r'},
        {"db", required_argument, NULL, 'd'},      {"only", required_argument, NULL, 'p'},
        {"force", no_argument, NULL, 'f'},         {"no-descriptions", no_argument, NULL, 'n'},
        {"release", required_argument, NULL, 'l'}, {"vendor", required_argument, NULL, 'v'},
        {"help", no_argument, NULL, 'h'},          {0},
    };
    const char *refreshed = NULL;

    for (int option; (option = getopt_long(argc, argv, ":o:W:h", known, NULL)) != -1;) {
        switch (option) {
        case 'o':
            options->folder = optarg;
            break;
        case 'r':
            refreshed = optarg;
            break;
        case 'd':
            options->database = optarg;
            break;
        case 'p':
            options->only = optarg;
            break;
        case 'f':
            options->force = true;
            break;
        case 'n':
            reading->without_descriptions = true;
            break;
        case 'l':
            reading->release = optarg;
            break;
        case 'v':
            reading->vendor = lower_case(reading->arena, optarg);
            break;
        case 'W':
            if (!matches("error", optarg))
                return misuse("unknown option -W", optarg);
            reading->diag->warnings_are_errors = true;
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
    return check_options(reading, options, refreshed);
}

static void read_folder(struct reading *reading, const struct folder *folder)
{
    struct input input = {reading, .folder = folder};

    FOR_EACH (path, folder->files) {
        struct arena scratch = {0};

        input.scratch = &scratch;
        input.name = last_part(*path);
        input.root = load_json(&scratch, reading->diag, *path);
        if (input.root && !read_intel(&input) && !read_arm(&input) && !read_perf(&input))
            reading->other_files++;
        arena_free(&scratch);
    }
}

static void read_sources(struct reading *reading, char **sources, int count)
{
    folder_list folders = {0};
    size_t found = 0;

    for (int i = 0; i < count; i++)
        find_files(reading, sources[i], &folders);
    find_trees(reading, folders);
    FOR_EACH (folder, folders)
        read_folder(reading, *folder);
    FOR_EACH (model, reading->models) {
        found += (*model)->metrics.count;
        FOR_EACH (unit, (*model)->units)
            found += (*unit)->records.count;
    }
    if (!found && !reading->diag->errors)
        report(reading->diag, CHECK_FILE, (struct span){0},
               "found no events: evc reads the .json files of Linux perf's pmu-events, Intel's "
               "perfmon, and Arm's PMU data and telemetry");
}

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

static int run(struct reading *reading, struct write_options options, char **sources, int count)
{
    struct tally tally = {0};

    read_sources(reading, sources, count);
    if (reading->diag->errors || !write_models(reading->arena, reading->diag, reading->catalog,
                                               options, reading->models, &tally)) {
        fprintf(stderr, "evc: nothing is imported, and %s is as it was\n", options.folder);
        return EXIT_REFUSED;
    }
    printf("Imported %zu of %zu event%s into %zu PMU%s in %s; %zu left out.\n",
           tally.events - tally.left_out, tally.events, plural(tally.events), tally.pmus,
           plural(tally.pmus), options.folder, tally.left_out);
    if (tally.metrics)
        printf("Imported %zu of %zu metric%s.\n", tally.metrics - tally.metrics_left_out,
               tally.metrics, plural(tally.metrics));
    if (reading->other_files)
        printf("Passed over %zu file%s with nothing of a model.\n", reading->other_files,
               plural(reading->other_files));
    if (reading->diag->errors)
        fputs("evc: the lists are written; mend the descriptions that include them, and refresh "
              "again\n",
              stderr);
    return reading->diag->errors ? EXIT_REFUSED : 0;
}

int import_main(int argc, char **argv)
{
    struct arena arena = {0};
    struct diag diag = {.arena = &arena, .stream = stderr, .colour = wants_colour(stderr)};
    struct catalog catalog = {0};
    struct reading reading = {&arena, &diag, .catalog = &catalog};
    struct write_options options = {0};

    catalog_load(&catalog, &arena, &diag);

    int status = read_options(&reading, &options, argc, argv);
    if (status == KEEP_GOING)
        status = run(&reading, options, argv + optind, argc - optind);
    arena_free(&arena);
    return status;
}
