/* Says why the kernel may have refused an event, since errno alone rarely does. */
#include <errno.h>
#include <linux/perf_event.h>
#include <stdlib.h>

#include "perf/counters.h"

static void explain_permission(struct evc_text *message, const struct evc_host *host,
                               const struct perf_event_attr *attr, int pid)
{
    char *setting = evc_read_line("%s/sys/kernel/perf_event_paranoid", host->procfs);
    long level = setting ? strtol(setting, NULL, 10) : -1;
    unsigned needed = pid == EVC_WHOLE_MACHINE ? 0 : attr->exclude_kernel ? 2 : 1;
    static const char what[][32] = {"the whole machine", "in the kernel", "at all"};

    if (level > (long)needed)
        evc_print(message,
                  "kernel.perf_event_paranoid is %s, and counting %s needs %u or less, or "
                  "CAP_PERFMON%s",
                  setting, what[needed], needed,
                  needed == 1 && level == 2 ? "; ':u' counts in user mode alone" : "");
    else
        evc_print(message,
                  "kernel.perf_event_paranoid %s, so %sa container's seccomp filter or a security "
                  "module forbids the call",
                  setting ? "allows it" : "cannot be read",
                  pid > 0 ? "the process is another user's, or " : "");
    free(setting);
}

static const char *cause_of_invalid(const struct evc_perf_event *event, bool is_member)
{
    if (event->attr->precise_ip)
        return "it may not be sampled as precisely as was asked, or not for one process";
    if (event->attr->freq)
        return "the frequency may be above kernel.perf_event_max_sample_rate";
    if (event->attr->sample_period)
        return "its PMU may not sample, or not with this period";
    if (is_member)
        return "its group may not fit the counters that this machine has";
    return "its PMU does not take this code, or these modifiers";
}

static const char *cause_of(int cause, const struct evc_perf_event *event, bool is_member)
{
    switch (cause) {
    case EMFILE:
    case ENFILE:
        return "each event takes a file, on each CPU for the whole machine; raise 'ulimit -n'";
    case ESRCH:
        return "the process does not exist";
    case ENOSYS:
        return "this kernel, or its sandbox, has no perf_event_open";
    case EBUSY:
        return "another program has the PMU to itself";
    case E2BIG:
        return "this kernel is too old for something that the event sets, such as config3";
    case ENOSPC:
        return "there is no counter or breakpoint left for it";
    case ENOENT:
    case ENODEV:
    case ENXIO:
        return *event->doubt ? event->doubt : "this machine does not have the event";
    default:
        return *event->doubt ? event->doubt : cause_of_invalid(event, is_member);
    }
}

static int status_of(int cause)
{
    if (cause == ENOENT || cause == ENODEV || cause == ENXIO || cause == EOPNOTSUPP)
        return EVC_UNKNOWN;
    return cause == EMFILE || cause == ENFILE ? EVC_LIMIT : EVC_INVALID;
}

int evc_refuse_open(const struct evc_counters *counters, size_t index, int pid, int cpu,
                    struct evc_error *error)
{
    const struct evc_perf_event *event = &counters->list->events[index];
    int cause = errno;

    if (!error)
        return status_of(cause);
    evc_refuse(error, status_of(cause), "Linux refuses %.*s on %s",
               EVC_QUOTED(evc_span_of(event->name)), event->pmu);
    error->culprits[error->culprit_count++] = index;

    struct evc_text message = evc_message(error);
    if (cpu > 0)
        evc_print(&message, ", CPU %u", (unsigned)cpu);
    evc_print(&message, " (%s): ", strerror(cause));
    if (cause == EACCES || cause == EPERM)
        explain_permission(&message, counters->host, event->attr, pid);
    else
        evc_print(&message, "%s", cause_of(cause, event, event->leader != index));
    errno = cause;
    return error->status;
}
