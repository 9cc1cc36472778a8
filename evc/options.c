#include "options.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "emit/bundle/bundle.h"
#include "load/read.h"

static const char help[] =
    "Usage: evc [OPTION]... FILE...\n"
    "       evc import SOURCE -o DIR\n"
    "Compiles descriptions of CPU performance events into C tables, checkers and headers.\n"
    "\n"
    "  -o, --output DIR       write to DIR (default: generated)\n"
    "  -I DIR                 look in DIR for included files\n"
    "      --no-installed-db  do not look in the installed database for them\n"
    "      --only LIST        keep only these architectures, x86 vendors or processors\n"
    "      --except LIST      leave out the PMUs of these names\n"
    "      --list-pmus        print each PMU with the words that pick it, and write nothing\n"
    "      --check            check the files, and write nothing\n"
    "      --bundle NAME      write just NAME.h and NAME.c, with the runtime in them\n"
    "      --emit KIND        write json, perf (its pmu-events files), dts or html in place of C\n"
    "      --no-descriptions  leave the descriptions out of the output\n"
    "      --first-wins       leave a name to the first PMU that has it, and let PMUs share ids\n"
    "\n"
    "  -Werror, -Werror=NAME  make every warning an error, or those of one check\n"
    "  -Wno-error=NAME        keep one check a warning under -Werror\n"
    "  -Wno-NAME, -w          turn one warning off, or all of them\n"
    "      --list-checks      print the checks and exit\n"
    "\n"
    "      --list-outputs     print the paths that would be written, and write nothing\n"
    "      --depfile FILE     write a make rule from the outputs to every file read\n"
    "      --dep-target NAME  name this in the rule, in place of the outputs\n"
    "  -h, --help             print this and exit\n"
    "      --version          print the version and exit\n"
    "\n"
    "The exit status is 0 on success, 1 if the input is refused and 2 on wrong usage.\n";

enum {
    OPTION_BUNDLE = 256,
    OPTION_CHECK,
    OPTION_DEPFILE,
    OPTION_DEP_TARGET,
    OPTION_FIRST_WINS,
    OPTION_EMIT,
    OPTION_LIST_CHECKS,
    OPTION_LIST_OUTPUTS,
    OPTION_LIST_PMUS,
    OPTION_NO_DESCRIPTIONS,
    OPTION_NO_INSTALLED_DB,
    OPTION_ONLY,
    OPTION_EXCEPT,
    OPTION_VERSION
};

static const struct option long_options[] = {
    {"bundle", required_argument, NULL, OPTION_BUNDLE},
    {"check", no_argument, NULL, OPTION_CHECK},
    {"depfile", required_argument, NULL, OPTION_DEPFILE},
    {"dep-target", required_argument, NULL, OPTION_DEP_TARGET},
    {"first-wins", no_argument, NULL, OPTION_FIRST_WINS},
    {"emit", required_argument, NULL, OPTION_EMIT},
    {"help", no_argument, NULL, 'h'},
    {"list-checks", no_argument, NULL, OPTION_LIST_CHECKS},
    {"list-outputs", no_argument, NULL, OPTION_LIST_OUTPUTS},
    {"list-pmus", no_argument, NULL, OPTION_LIST_PMUS},
    {"no-descriptions", no_argument, NULL, OPTION_NO_DESCRIPTIONS},
    {"no-installed-db", no_argument, NULL, OPTION_NO_INSTALLED_DB},
    {"except", required_argument, NULL, OPTION_EXCEPT},
    {"only", required_argument, NULL, OPTION_ONLY},
    {"output", required_argument, NULL, 'o'},
    {"version", no_argument, NULL, OPTION_VERSION},
    {0},
};

static int PRINTF_LIKE(1, 2) wrong_usage(const char *format, ...)
{
    va_list args;

    va_start(args, format);
    fputs("evc: ", stderr);
    vfprintf(stderr, format, args);
    fputs("\nTry 'evc --help'.\n", stderr);
    va_end(args);
    return EXIT_USAGE;
}

static bool skip_prefix(const char **text, const char *prefix)
{
    bool found = strncmp(*text, prefix, strlen(prefix)) == 0;

    *text += found ? strlen(prefix) : 0;
    return found;
}

static int set_warning(struct diag *diag, const char *name)
{
    bool off = skip_prefix(&name, "no-");
    const char *names[CHECK_COUNT];

    /* Every warning is on already. */
    if (!off && (strcmp(name, "all") == 0 || strcmp(name, "extra") == 0))
        return KEEP_GOING;
    if (strcmp(name, "error") == 0) {
        diag->warnings_are_errors = !off;
        return KEEP_GOING;
    }

    bool as_error = skip_prefix(&name, "error=");
    for (int check = 0; check < CHECK_COUNT; check++) {
        names[check] = check_table[check].name;
        if (strcmp(name, names[check]) != 0)
            continue;
        if (off && check_table[check].level == LEVEL_ERROR)
            return wrong_usage(
                "'%s' would give wrong tables, so it is an error that cannot be turned off", name);
        if (as_error) {
            diag->promoted[check] = !off;
            diag->demoted[check] = off;
        }
        if (!as_error || !off)
            diag->silenced[check] = off;
        return KEEP_GOING;
    }
    return wrong_usage("no check is called '%s'%s", name,
                       suggestion(diag->arena, name, names, CHECK_COUNT));
}

static int list_checks(void)
{
    for (int check = 0; check < CHECK_COUNT; check++)
        printf("%-18s  %-7s  %s\n", check_table[check].name,
               check_table[check].level == LEVEL_ERROR ? "error" : "warning",
               check_table[check].summary);
    return EXIT_SUCCESS;
}

static int choose_export(struct options *options, const char *name)
{
    static const struct emitter *const kinds[] = {&json_emitter, &perf_emitter, &dts_emitter,
                                                  &html_emitter};

    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strcmp(name, kinds[i]->name) != 0)
            continue;
        if (options->emitter && options->emitter != kinds[i])
            return wrong_usage("--emit writes one kind in a run");
        options->emitter = kinds[i];
        return KEEP_GOING;
    }
    return wrong_usage("--emit takes json, perf, dts or html, not '%s'", name);
}

static int add_words(struct arena *arena, string_list *words, const char *list, const char *option)
{
    char *rest = arena_strdup(arena, list);

    for (const char *word; (word = strtok_r(rest, ", ", &rest));)
        PUSH(arena, *words, word);
    return words->count ? KEEP_GOING : wrong_usage("%s names nothing", option);
}

static int apply_option(int option, struct options *options, struct compiler *compiler)
{
    switch (option) {
    case 'o':
        options->folder = optarg;
        return *optarg ? KEEP_GOING : wrong_usage("the output folder has no name");
    case 'I':
        PUSH(compiler->arena, compiler->include_path, optarg);
        break;
    case 'W':
        return set_warning(compiler->diag, optarg);
    case 'w':
        memset(compiler->diag->silenced, true, sizeof compiler->diag->silenced);
        break;
    case OPTION_BUNDLE:
        if (!is_bundle_name(optarg))
            return wrong_usage("'%s' cannot name a bundle: start with a letter, and go on with "
                               "letters, digits, '_' or '-'; its folder is given with -o",
                               optarg);
        options->bundle = optarg;
        break;
    case OPTION_CHECK:
        options->check_only = true;
        break;
    case OPTION_DEPFILE:
        options->depfile = optarg;
        return *optarg ? KEEP_GOING : wrong_usage("the depfile has no name");
    case OPTION_DEP_TARGET:
        options->dep_target = optarg;
        return *optarg ? KEEP_GOING : wrong_usage("the rule's target has no name");
    case OPTION_FIRST_WINS:
        compiler->first_wins = true;
        break;
    case OPTION_EMIT:
        return choose_export(options, optarg);
    case OPTION_LIST_OUTPUTS:
        options->list_outputs = true;
        break;
    case OPTION_LIST_PMUS:
        options->list_pmus = true;
        break;
    case OPTION_NO_DESCRIPTIONS:
        compiler->without_descriptions = true;
        break;
    case OPTION_NO_INSTALLED_DB:
        options->without_installed_db = true;
        break;
    case OPTION_ONLY:
        return add_words(compiler->arena, &options->only, optarg, "--only");
    case OPTION_EXCEPT:
        return add_words(compiler->arena, &options->except, optarg, "--except");
    case OPTION_LIST_CHECKS:
        return list_checks();
    case OPTION_VERSION:
        puts("evc " PACKAGE_VERSION);
        return EXIT_SUCCESS;
    case 'h':
        fputs(help, stdout);
        return EXIT_SUCCESS;
    default:
        fputs("Try 'evc --help'.\n", stderr);
        return EXIT_USAGE;
    }
    return KEEP_GOING;
}

int parse_options(int argc, char **argv, struct options *options, struct compiler *compiler)
{
    static char program[] = "evc";

    /* getopt_long() starts its own messages with this. */
    argv[0] = program;
    options->folder = "generated";
    for (int option; (option = getopt_long(argc, argv, "ho:I:W:w", long_options, NULL)) != -1;) {
        int status = apply_option(option, options, compiler);

        if (status != KEEP_GOING)
            return status;
    }
    if (options->emitter && options->bundle)
        return wrong_usage("--emit and --bundle do not go together");
    if (!options->emitter)
        options->emitter = options->bundle ? &bundle_emitter : &c_emitter;
    if (optind == argc)
        return wrong_usage("no description is given");
    while (optind < argc)
        PUSH(compiler->arena, options->files, argv[optind++]);
    if (!options->without_installed_db)
        compiler_use_installed_db(compiler);
    return KEEP_GOING;
}
