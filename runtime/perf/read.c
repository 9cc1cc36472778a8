/* Reads open counters, scales them and sums them. */
#include <errno.h>
#include <unistd.h>

#include "perf/counters.h"

struct reading {
    uint64_t value;
    uint64_t enabled;
    uint64_t running;
};

/* A pinned event that has lost its counter has nothing to read, and so never ran. */
static bool read_file(int file, struct reading *reading)
{
    *reading = (struct reading){0};
    return read(file, reading, sizeof *reading) >= 0;
}

static bool read_clocks(const struct evc_files *clocks, uint64_t *time)
{
    struct reading reading;

    *time = 0;
    for (size_t i = 0; i < clocks->count; i++) {
        if (!read_file(clocks->files[i], &reading))
            return false;
        *time += reading.running;
    }
    return true;
}

static int add_event(const struct evc_counters *counters, size_t index,
                     struct evc_perf_count *count, struct evc_error *error)
{
    const struct evc_perf_event *event = &counters->list->events[index];
    const struct evc_opened *counter = &counters->counters[index];
    struct reading reading;
    uint64_t time = UINT64_MAX;

    count->name = event->name;
    count->unit = event->unit;
    for (size_t i = 0; i < counter->open.count; i++) {
        /* The clocks are read first, so that an event that always ran is not scaled. */
        if ((counter->clocks && !read_clocks(counter->clocks, &time)) ||
            !read_file(counter->open.files[i], &reading))
            return evc_refuse(error, EVC_INVALID, "cannot read %s: %s", event->name,
                              strerror(errno));
        if (time < reading.enabled)
            reading.enabled = time > reading.running ? time : reading.running;
        count->raw += reading.value;
        count->enabled += reading.enabled;
        count->running += reading.running;
        if (reading.running)
            count->value += (double)reading.value * event->scale *
                            ((double)reading.enabled / (double)reading.running);
    }
    return EVC_OK;
}

int evc_perf_read_event(const struct evc_counters *counters, size_t index,
                        struct evc_perf_count *count, struct evc_error *error)
{
    if (!counters || !count || index >= counters->list->count)
        return evc_refuse(error, EVC_INVALID,
                          "there is no such counter, or no place for its count");
    *count = (struct evc_perf_count){0};
    return add_event(counters, index, count, error);
}

int evc_perf_read(const struct evc_counters *counters, struct evc_perf_count *counts,
                  size_t capacity, struct evc_error *error)
{
    if (!counters || (capacity && !counts))
        return evc_refuse(error, EVC_INVALID,
                          "there are no counters, or no place for their counts");

    const struct evc_perf_list *list = counters->list;
    int status = EVC_OK;

    for (size_t i = 0; i < list->item_count && i < capacity; i++)
        counts[i] = (struct evc_perf_count){0};
    for (size_t i = 0; i < list->count && status == EVC_OK; i++)
        if (list->events[i].item < capacity)
            status = add_event(counters, i, &counts[list->events[i].item], error);
    return status < 0 ? status : (int)list->item_count;
}
