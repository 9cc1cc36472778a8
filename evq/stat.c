/* evq stat: runs the command under the counters. */
#include "stat.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "child.h"

/* The batches that are open in one run of the command. */
struct run {
    struct batch *items;
    size_t count;
};

static double now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static bool start_counters(const struct measurement *measurement, struct run run, pid_t child,
                           struct evc_error *error)
{
    int pid = measurement->request->options->whole_machine ? EVC_WHOLE_MACHINE : child;
    unsigned flags = EVC_OPEN_STOPPED | EVC_OPEN_ON_EXEC | EVC_OPEN_INHERIT;

    FOR_EACH (batch, run)
        if (evc_perf_open(batch->list, pid, flags, &batch->counters, error) < 0)
            return false;
    FOR_EACH (batch, run)
        if (evc_perf_start(batch->counters, error) < 0)
            return false;
    return true;
}

static bool read_counters(struct arena *arena, struct run run, double seconds,
                          struct evc_error *error)
{
    FOR_EACH (batch, run)
        if (evc_perf_stop(batch->counters, error) < 0)
            return false;
    FOR_EACH (batch, run) {
        size_t count = batch->list->item_count;

        batch->seconds = seconds;
        batch->counts = NEW_ARRAY(arena, struct evc_perf_count, count);
        if (evc_perf_read(batch->counters, batch->counts, count, error) < 0)
            return false;
        for (size_t i = 0; batch->planned && i < count; i++) {
            batch->planned[i].counted = batch->counts[i].running > 0;
            batch->planned[i].value = batch->counts[i].value;
            batch->planned[i].seconds = seconds;
        }
    }
    return true;
}

static bool run_once(struct measurement *measurement, struct run run,
                     const struct heritage *heritage, struct child *child)
{
    struct request *request = measurement->request;
    struct evc_error error;
    int cause = fork_child(request->arena, request->args, heritage, child);

    if (cause)
        return refuse(request, EVC_LIMIT, "cannot start a process: %s", strerror(cause));

    bool counts = start_counters(measurement, run, child->pid, &error);
    double start = now();

    cause = counts ? release_child(child) : 0;
    await_child(child);

    double seconds = now() - start;

    counts = counts && read_counters(request->arena, run, seconds, &error);
    FOR_EACH (batch, run)
        evc_perf_close(batch->counters);
    if (!counts)
        return refuse_counting(measurement, &error);
    measurement->runs++;
    measurement->seconds += seconds;
    if (!measurement->status)
        measurement->status = child->status;
    return !cause || refuse(request, cause == ENOENT ? EVC_UNKNOWN : EVC_INVALID,
                            "cannot run %s: %s", request->args.items[0], strerror(cause));
}

static bool run_all(struct measurement *measurement)
{
    size_t count = measurement->batches.count;
    size_t step = measurement->request->options->rerun && count ? 1 : count;
    struct heritage heritage;
    struct child child = {0};
    size_t at = 0;

    prepare_for_children(&heritage);
    do {
        if (!run_once(measurement, (struct run){measurement->batches.items + at, step}, &heritage,
                      &child))
            return false;
        at += step;
    } while (at < count && !child.interrupted && !WIFSIGNALED(child.status));
    return true;
}

/* The command keeps standard output, and evq takes the file only when that has ended. */
static bool measure(struct measurement *measurement)
{
    struct request *request = measurement->request;
    const char *path = request->options->output;
    int file = path ? open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666) : -1;

    if (path && file < 0)
        return refuse(request, EVC_INVALID, "cannot write %s: %s", path, strerror(errno));

    bool ok = run_all(measurement);

    if (path && ok)
        dup2(file, STDOUT_FILENO);
    if (path)
        close(file);
    if (ok)
        report_measurement(measurement);
    return ok;
}

bool run_stat(struct request *request)
{
    struct measurement measurement = {.request = request};
    bool ok = plan_measurement(&measurement) && measure(&measurement);

    FOR_EACH (batch, measurement.batches)
        evc_free_perf_list(batch->list);
    request->session->command_status = measurement.status;
    return ok;
}
