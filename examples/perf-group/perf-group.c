/*
 * Counts a group of events while it touches fresh pages.
 *
 *     perf-group [PAGES]
 *
 * Linux's software events work on any machine. With another PMU and its names, the rest stays.
 */
#include <errno.h>
#include <evc/perf.h>
#include <evc/software.h>
#include <inttypes.h>
#include <linux/perf_event.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    EVENTS = 3,
    EXIT_SKIPPED = 77
};

/* Counting in user mode alone takes no privilege. */
static const char *const names[EVENTS] = {"task-clock:u", "page-faults:u", "major-faults:u"};

static void check(int status, const struct evc_error *error)
{
    if (status < 0) {
        fprintf(stderr, "perf-group: %s\n", error->message);
        exit(EXIT_FAILURE);
    }
}

static void require(bool done, const char *call)
{
    if (!done) {
        perror(call);
        exit(EXIT_FAILURE);
    }
}

/* The first event of a group has no leader, and starts and stops the others. */
static int open_event(const struct evc_event *event, int leader)
{
    struct perf_event_attr attr;
    struct evc_error error;

    check(evc_perf_attr(event, NULL, &attr, sizeof attr, &error), &error);
    attr.disabled = leader < 0;
    attr.read_format = PERF_FORMAT_GROUP;

    int file = (int)syscall(SYS_perf_event_open, &attr, 0, -1, leader, PERF_FLAG_FD_CLOEXEC);
    if (file < 0 && (errno == EACCES || errno == EPERM || errno == ENOSYS)) {
        printf("skipped: perf_event_open is forbidden here (%s)\n", strerror(errno));
        exit(EXIT_SKIPPED);
    }
    require(file >= 0, "perf_event_open");
    return file;
}

static int open_group(const struct evc_pmu *pmu)
{
    struct evc_event events[EVENTS];
    struct evc_setup setup;
    struct evc_error error;

    for (int i = 0; i < EVENTS; i++)
        check(evc_encode(pmu, names[i], &events[i], &error), &error);

    /* The kernel would refuse a group that does not fit too, but would not say why. */
    check(evc_schedule(pmu, events, EVENTS, 0, &setup, &error), &error);

    int leader = open_event(&events[0], -1);
    for (int i = 1; i < EVENTS; i++)
        open_event(&events[i], leader);
    return leader;
}

static void touch_pages(size_t count)
{
    size_t size = (size_t)sysconf(_SC_PAGESIZE);

    /* One at a time, so that no huge page serves many of them. */
    for (size_t i = 0; i < count; i++) {
        char *page = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

        require(page != MAP_FAILED, "mmap");
        *(volatile char *)page = 1;
        munmap(page, size);
    }
}

int main(int argc, char **argv)
{
    size_t pages = argc > 1 ? strtoul(argv[1], NULL, 10) : 1000;
    int group = open_group(&evc_pmu_software);
    struct {
        uint64_t count;
        uint64_t values[EVENTS];
    } reading;

    require(ioctl(group, PERF_EVENT_IOC_ENABLE, PERF_IOC_FLAG_GROUP) == 0, "ioctl");
    touch_pages(pages);
    require(ioctl(group, PERF_EVENT_IOC_DISABLE, PERF_IOC_FLAG_GROUP) == 0, "ioctl");
    require(read(group, &reading, sizeof reading) == sizeof reading, "read");
    for (int i = 0; i < EVENTS; i++)
        printf("%-16s%" PRIu64 "\n", names[i], reading.values[i]);
    return EXIT_SUCCESS;
}
