/* Opens a list's attrs, and starts and stops them. */
#include <errno.h>
#include <linux/perf_event.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "perf/counters.h"

enum {
    KNOWN_FLAGS = EVC_OPEN_STOPPED | EVC_OPEN_ON_EXEC | EVC_OPEN_INHERIT
};

struct opening {
    struct evc_counters *counters;
    int pid;
    unsigned flags;
    struct evc_error *error;
};

/* The caller's attr may be newer, and so longer, than ours. */
union roomy_attr {
    struct perf_event_attr attr;
    char room[EVC_ATTR_ROOM];
};

static size_t count_cpus(const char *cpus)
{
    size_t count = 0;

    for (unsigned first, last; evc_next_range(&cpus, &first, &last);)
        count += last - first + 1;
    return count;
}

/* With no `cpus` it follows the process everywhere. A refusal blames the event at `index`. */
static int open_files(const struct opening *opening, size_t index, struct perf_event_attr *attr,
                      const char *cpus, const struct evc_files *leader, struct evc_opened *counter)
{
    struct evc_counters *counters = opening->counters;
    int pid = counters->list->events[index].machine_wide ? EVC_WHOLE_MACHINE : opening->pid;
    bool follows = pid != EVC_WHOLE_MACHINE;
    struct evc_files *open = &counter->open;
    const char *ranges = cpus ? cpus : "0";

    counter->waits_for_exec = follows && !leader && opening->flags & EVC_OPEN_ON_EXEC;
    attr->disabled = !leader;
    attr->enable_on_exec = counter->waits_for_exec;
    attr->inherit = follows && opening->flags & EVC_OPEN_INHERIT;
    attr->read_format = PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING;
    attr->sample_type &= ~(uint64_t)PERF_SAMPLE_READ;
    open->files = evc_allocate(&counters->pool, count_cpus(ranges), sizeof *open->files);
    if (!open->files)
        return evc_refuse_memory(opening->error);
    for (unsigned first, last; evc_next_range(&ranges, &first, &last);) {
        for (; first <= last; first++) {
            int cpu = cpus ? (int)first : -1;
            int group = leader && open->count < leader->count ? leader->files[open->count] : -1;
            int file =
                (int)syscall(SYS_perf_event_open, attr, pid, cpu, group, PERF_FLAG_FD_CLOEXEC);

            if (file < 0)
                return evc_refuse_open(counters, index, pid, cpu, opening->error);
            open->files[open->count++] = file;
        }
    }
    return EVC_OK;
}

static int open_clocks(const struct opening *opening, size_t index)
{
    struct evc_counters *counters = opening->counters;
    const struct evc_perf_event *event = &counters->list->events[index];
    struct perf_event_attr attr = {.type = PERF_TYPE_SOFTWARE,
                                   .size = sizeof attr,
                                   .config = PERF_COUNT_SW_DUMMY,
                                   .exclude_kernel = 1,
                                   .exclude_hv = 1};

    EVC_EACH_PMU (pmu, counters->host) {
        struct evc_opened *clocks = &counters->clocks[pmu - counters->host->pmus];

        /* By its CPUs, so that a software member of a core's group is found too. */
        if (!pmu->is_core || pmu->cpus != event->cpus || pmu->cpus == counters->host->online)
            continue;
        counters->counters[index].clocks = &clocks->open;
        return clocks->open.count ? EVC_OK
                                  : open_files(opening, index, &attr, pmu->cpus, NULL, clocks);
    }
    return EVC_OK;
}

static int open_event(const struct opening *opening, size_t index)
{
    struct evc_counters *counters = opening->counters;
    const struct evc_perf_event *event = &counters->list->events[index];
    bool follows = opening->pid != EVC_WHOLE_MACHINE && !event->machine_wide;
    union roomy_attr copy;

    if (!follows && !*event->cpus)
        return evc_refuse(
            opening->error, EVC_INVALID, "cannot tell where to open %s: %s", event->name,
            counters->host->online_fault ? counters->host->online_fault : "it has no CPUs");
    memcpy(&copy, event->attr, sizeof copy);

    int status = open_files(opening, index, &copy.attr, follows ? NULL : event->cpus,
                            event->leader == index ? NULL : &counters->counters[event->leader].open,
                            &counters->counters[index]);
    return status == EVC_OK && follows && counters->host->core_count > 1
               ? open_clocks(opening, index)
               : status;
}

static bool switch_counter(struct evc_opened *counter, bool on)
{
    counter->waits_for_exec &= on;
    for (size_t i = 0; i < counter->open.count && !counter->waits_for_exec; i++)
        if (ioctl(counter->open.files[i], on ? PERF_EVENT_IOC_ENABLE : PERF_EVENT_IOC_DISABLE, 0) <
            0)
            return false;
    return true;
}

/* Members follow their leaders. */
static int switch_all(struct evc_counters *counters, bool on, struct evc_error *error)
{
    bool done = true;

    if (!counters)
        return evc_refuse(error, EVC_INVALID, "there are no counters");
    for (size_t i = 0; i < counters->list->count && done; i++)
        done = counters->list->events[i].leader != i || switch_counter(&counters->counters[i], on);
    for (size_t i = 0; i < counters->host->pmu_count && done; i++)
        done = switch_counter(&counters->clocks[i], on);
    return done ? EVC_OK
                : evc_refuse(error, EVC_INVALID, "cannot %s the counters: %s",
                             on ? "start" : "stop", strerror(errno));
}

int evc_perf_start(struct evc_counters *counters, struct evc_error *error)
{
    return switch_all(counters, true, error);
}

int evc_perf_stop(struct evc_counters *counters, struct evc_error *error)
{
    return switch_all(counters, false, error);
}

static struct evc_counters *new_counters(const struct evc_perf_list *list)
{
    const struct evc_host *host = ((const struct evc_made_list *)list)->host;
    struct evc_pool pool = {0};
    struct evc_counters *counters = evc_allocate(&pool, 1, sizeof *counters);
    struct evc_opened *all = evc_allocate(&pool, list->count + host->pmu_count, sizeof *all);

    if (!counters || !all) {
        evc_free_pool(pool);
        return NULL;
    }
    *counters = (struct evc_counters){pool, list, host, all, all + list->count};
    return counters;
}

int evc_perf_open(const struct evc_perf_list *list, int pid, unsigned flags,
                  struct evc_counters **counters, struct evc_error *error)
{
    if (counters)
        *counters = NULL;
    if (!list || !counters)
        return evc_refuse(error, EVC_INVALID, "there is no %s",
                          list ? "place for the counters" : "list");
    if (pid < EVC_WHOLE_MACHINE || flags & ~(unsigned)KNOWN_FLAGS)
        return evc_refuse(error, EVC_INVALID, "there is no such %s",
                          pid < EVC_WHOLE_MACHINE ? "process" : "flag");

    struct opening opening = {new_counters(list), pid, flags, error};
    int status = EVC_OK;

    if (!opening.counters)
        return evc_refuse_memory(error);
    for (size_t i = 0; i < list->count && status == EVC_OK; i++)
        status = open_event(&opening, i);
    if (status == EVC_OK && !(flags & EVC_OPEN_STOPPED))
        status = evc_perf_start(opening.counters, error);
    if (status < 0)
        evc_perf_close(opening.counters);
    else
        *counters = opening.counters;
    return status;
}

void evc_perf_close(struct evc_counters *counters)
{
    int cause = errno;

    if (!counters)
        return;
    for (size_t i = counters->list->count + counters->host->pmu_count; i--;)
        for (size_t j = 0; j < counters->counters[i].open.count; j++)
            close(counters->counters[i].open.files[j]);
    evc_free_pool(counters->pool);
    errno = cause;
}
