/* evq's command line. */
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "child.h"
#include "evq.h"
#include "support/streams.h"

enum {
    EXIT_USAGE = 2,
    CARRY_ON = -1
};

static const struct command commands[] = {
    {"pmus", "at most one PMU or id", 0, 1, run_pmus},
    {"list", "a pattern, or words", 0, SIZE_MAX, run_list},
    {"show", "one event or metric", 1, 1, run_show},
    {"encode", "at least one event", 1, SIZE_MAX, run_encode},
    {"decode", "numbers, or a list of events", 1, SIZE_MAX, run_decode},
    {"schedule", "at least one event", 1, SIZE_MAX, run_schedule},
    {"plan", "at least one event or metric", 1, SIZE_MAX, run_plan},
    {"metrics", "at most one pattern", 0, 1, run_metrics},
    {"eval", "a metric and its counts", 1, SIZE_MAX, run_eval},
    {"stat", "a command to run", 1, SIZE_MAX, run_stat},
    {"attr", "a list of events", 1, SIZE_MAX, run_attr},
    {"detect", "at most one id", 0, 1, run_detect},
};

static const struct command eval_from = {"eval", "metrics", 0, SIZE_MAX, run_eval_from};

static const char help[] =
    "Usage: evq [OPTION]... COMMAND [ARG]...\n"
    "Look up, encode and schedule CPU performance events.\n"
    "\n"
    "Commands:\n"
    "  pmus [PMU-OR-ID]         list the processors' cores, or all the units of one\n"
    "  list [WORD]...           list the events and masks whose names or descriptions hold these\n"
    "  show EVENT               tell everything about an event or a metric\n"
    "  encode EVENT...          turn events into numbers\n"
    "  decode CONFIG [CONFIG1]  turn numbers, or perf's cpu/.../, back into events\n"
    "  schedule EVENT...        place events on counters, and give the register values\n"
    "  plan EVENT...            split events, or '{EVENT,...}' groups, into the fewest passes\n"
    "  metrics [PATTERN]        list the metrics whose name or group holds PATTERN\n"
    "  plan METRIC...           find the events of metrics or their groups, in few passes\n"
    "  eval METRIC EVENT=COUNT... CONSTANT=VALUE...  work out a metric from counts\n"
    "  eval --from FILE [METRIC]...  work out metrics from what 'perf stat' printed\n"
    "  stat [--] COMMAND [ARG]...    run a command, and print counts and metrics\n"
    "  attr LIST                give the attrs that a 'perf -e' list opens on this machine\n"
    "  detect [ID]              name the PMUs of a processor id, or of this machine\n"
    "With - as its only argument, a command answers each line of standard input.\n"
    "\n"
    "Options:\n"
    "  -p, --pmu PMU-OR-ID      use this PMU, or the processor with this id, not this machine's\n"
    "  -d, --db PATH            load a YAML file, or a folder of them, ahead of the built-in PMUs\n"
    "  -I DIR                   look here for the files that those include\n"
    "      --reserve COUNTER,...  leave these counters alone (schedule, plan, attr)\n"
    "      --aliases            list aliases too (list)\n"
    "      --units              list uncore and system units too (pmus, list, detect)\n"
    "      --perf               print groups for 'perf stat -e' (plan)\n"
    "      --split              split and gather events into groups that fit (attr)\n"
    "      --each               answer for each interval, CPU or run (eval --from)\n"
    "  -e, --events LIST        count these events (stat)\n"
    "  -M, --metrics METRIC,...  count these metrics or groups, not the group basic (stat)\n"
    "  -a, --all-cpus           count the whole machine (stat)\n"
    "      --rerun              run the command once for each pass (stat)\n"
    "  -o, --output FILE        write the answer here (stat)\n"
    "      --json               answer in JSON, one object to a line\n"
    "  -h, --help               print this text\n"
    "  -V, --version            print the version\n"
    "\n"
    "An EVENT is [pmu::]NAME[:MASK]...[:MODIFIER[=VALUE]]..., or a raw code such as r01c2.\n"
    "The exit status is 0 on success, 1 if a request is refused and 2 on wrong usage.\n"
    "stat passes on that of its command.\n";

/* Without a message, getopt_long() has given one. */
static int wrong_usage(const char *message)
{
    if (message) {
        fputs("evq: ", stderr);
        put_line(stderr, message);
    }
    fputs("Try 'evq --help'.\n", stderr);
    return EXIT_USAGE;
}

/* What follows the name of stat's command is that command's. */
static bool has_own_options(string_list words)
{
    return words.count > 1 && !strcmp(words.items[0], "stat");
}

/* Returns an exit status, or CARRY_ON. */
static int read_options(struct arena *arena, int argc, char **argv, struct options *options,
                        string_list *words)
{
    static const struct option known[] = {
        {"pmu", required_argument, NULL, 'p'},     {"db", required_argument, NULL, 'd'},
        {"reserve", required_argument, NULL, 'r'}, {"aliases", no_argument, NULL, 'A'},
        {"units", no_argument, NULL, 'u'},         {"perf", no_argument, NULL, 'f'},
        {"json", no_argument, NULL, 'j'},          {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'V'},       {"split", no_argument, NULL, 's'},
        {"from", required_argument, NULL, 'F'},    {"each", no_argument, NULL, 'E'},
        {"events", required_argument, NULL, 'e'},  {"metrics", required_argument, NULL, 'M'},
        {"all-cpus", no_argument, NULL, 'a'},      {"rerun", no_argument, NULL, 'R'},
        {"output", required_argument, NULL, 'o'},  {0},
    };

    /* The leading '-' lets options follow the command even under POSIXLY_CORRECT. */
    for (int option; !has_own_options(*words) &&
                     (option = getopt_long(argc, argv, "-p:d:I:e:M:o:ahV", known, NULL)) != -1;) {
        switch (option) {
        case 1:
            PUSH(arena, *words, optarg);
            break;
        case 'p':
            options->pmu = optarg;
            break;
        case 'd':
            PUSH(arena, options->descriptions, optarg);
            break;
        case 'I':
            PUSH(arena, options->include_path, optarg);
            break;
        case 'r':
            add_words(arena, &options->reserved, optarg);
            break;
        case 'A':
            options->aliases = true;
            break;
        case 'u':
            options->units = true;
            break;
        case 'f':
            options->perf = true;
            break;
        case 's':
            options->split = true;
            break;
        case 'F':
            options->from = optarg;
            break;
        case 'E':
            options->each = true;
            break;
        case 'e':
            PUSH(arena, options->events, optarg);
            break;
        case 'M':
            PUSH(arena, options->metrics, optarg);
            break;
        case 'a':
            options->whole_machine = true;
            break;
        case 'R':
            options->rerun = true;
            break;
        case 'o':
            options->output = optarg;
            break;
        case 'j':
            options->json = true;
            break;
        case 'h':
            fputs(help, stdout);
            return EXIT_SUCCESS;
        case 'V':
            printf("evq %s\n", evc_version());
            return EXIT_SUCCESS;
        default:
            return wrong_usage(NULL);
        }
    }
    while (optind < argc)
        PUSH(arena, *words, argv[optind++]);
    return CARRY_ON;
}

static int run_command(struct arena *arena, const struct command *command,
                       const struct options *options, string_list args)
{
    if (options->from && command->run == run_eval)
        command = &eval_from;

    bool from_input = args.count == 1 && !strcmp(args.items[0], "-") && command != &eval_from &&
                      command->run != run_stat;

    if (!from_input && (args.count < command->least_args || args.count > command->most_args))
        return wrong_usage(arena_printf(arena, "%s takes %s", command->name, command->takes));
    if (options->perf && command->run != run_plan)
        return wrong_usage("--perf goes with plan");
    if (options->split && command->run != run_attr)
        return wrong_usage("--split goes with attr");
    if ((options->from || options->each) && command != &eval_from)
        return wrong_usage(options->from ? "--from goes with eval"
                                         : "--each goes with eval --from");
    if ((options->events.count || options->metrics.count || options->whole_machine ||
         options->rerun || options->output) &&
        command->run != run_stat)
        return wrong_usage("-e, -M, -a, -o and --rerun go with stat");
    if (options->aliases && command->run != run_list)
        return wrong_usage("--aliases goes with list");
    if (options->units && command->run != run_pmus && command->run != run_list &&
        command->run != run_detect)
        return wrong_usage("--units goes with pmus, list and detect");

    struct session session = {.arena = arena};
    struct request request = {
        .options = options, .session = &session, .args = args, .json = {.stream = stdout}};

    start_session(&session, options);

    /* A program that reads JSON still gets its answers, each a refusal. */
    if (!session.pmus && !options->json)
        return EXIT_FAILURE;

    bool ok = from_input ? answer_lines(command, request, stdin) : answer(command, request);

    evc_free_host(session.host);
    if (session.command_status)
        return pass_on_status(session.command_status);
    return ok && session.pmus ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run(struct arena *arena, int argc, char **argv)
{
    struct options options = {0};
    string_list words = {0};
    string_list names = {0};
    int status = read_options(arena, argc, argv, &options, &words);

    if (status != CARRY_ON)
        return status;
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (words.count && !strcmp(words.items[0], commands[i].name))
            return run_command(arena, &commands[i], &options,
                               (string_list){.items = words.items + 1, .count = words.count - 1});
        PUSH(arena, names, commands[i].name);
    }
    return wrong_usage(arena_printf(
        arena, "%s; the commands are %s",
        words.count ? arena_printf(arena, "unknown command '%s'", words.items[0]) : "no command",
        join(arena, names, ", ", " and ")));
}

int main(int argc, char **argv)
{
    static char name[] = "evq";
    struct arena arena = {0};

    hold_standard_streams();
    argv[0] = name; /* For getopt_long()'s messages */

    int status = run(&arena, argc, argv);

    if (!finish_standard_output("evq"))
        status = EXIT_FAILURE;
    arena_free(&arena);
    return status;
}
