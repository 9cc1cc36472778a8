/*
 * count [-a] [-s] LIST COMMAND...
 *
 * Counts a command, or with -a the whole machine, and with -s in groups that fit. For each item it
 * prints the value, the raw count, the share of the time that it ran in percent, and the name.
 */
#include <evc/db.h>
#include <evc/perf.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static struct evc_error error;
static pid_t child;

static void check(int status)
{
    if (status >= 0)
        return;
    printf("%s: %s\n", evc_status_name(status), error.message);
    if (child > 0)
        kill(child, SIGKILL);
    exit(EXIT_FAILURE);
}

/* It waits for SIGCONT before it runs the command. */
static void start_child(char **command)
{
    child = fork();
    if (!child) {
        raise(SIGSTOP);
        execvp(*command, command);
        _exit(EXIT_FAILURE);
    }
    waitpid(child, NULL, WUNTRACED);
}

int main(int argc, char **argv)
{
    struct evc_perf_options options = {0};
    struct evc_perf_count counts[64];
    struct evc_counters *counters;
    struct evc_perf_list *list;
    struct evc_host *host;
    bool whole_machine = false;

    for (int option; (option = getopt(argc, argv, "+as")) != -1;) {
        whole_machine |= option == 'a';
        options.split |= option == 's';
    }
    check(evc_read_host(evc_db(), &host, &error));
    check(evc_perf_list(host, argv[optind], &options, &list, &error));
    start_child(argv + optind + 1);
    check(evc_perf_open(list, whole_machine ? EVC_WHOLE_MACHINE : child,
                        EVC_OPEN_ON_EXEC | EVC_OPEN_INHERIT, &counters, &error));
    kill(child, SIGCONT);
    waitpid(child, NULL, 0);
    check(evc_perf_stop(counters, &error));
    check(evc_perf_read(counters, counts, 64, &error));
    for (size_t i = 0; i < list->item_count && i < 64; i++)
        printf("%.0f %llu %.0f %s\n", counts[i].value, (unsigned long long)counts[i].raw,
               100.0 * (double)counts[i].running / (double)counts[i].enabled, counts[i].name);
    return EXIT_SUCCESS;
}
