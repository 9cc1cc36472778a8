/* Counts a `perf -e` list while it touches fresh pages: perf-group [PAGES [LIST]] */
#include <evc/db.h>
#include <evc/perf.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

static struct evc_error error;

static void check(int status)
{
    if (status < 0) {
        fprintf(stderr, "perf-group: %s\n", error.message);
        exit(EXIT_FAILURE);
    }
}

int main(int argc, char **argv)
{
    const char *text = argc > 2 ? argv[2] : "{task-clock,page-faults,major-faults}";
    struct evc_perf_options options = {.levels = EVC_USER}; /* That takes no privilege */
    struct evc_perf_count counts[64];
    struct evc_counters *counters;
    struct evc_perf_list *list;
    struct evc_host *host;

    check(evc_read_host(evc_db(), &host, &error));
    check(evc_perf_list(host, text, &options, &list, &error));
    check(evc_perf_open(list, 0, 0, &counters, &error));

    for (long pages = argc > 1 ? strtol(argv[1], NULL, 10) : 1000; pages > 0; pages--) {
        char *page = mmap(NULL, 1, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

        if (page != MAP_FAILED)
            *(volatile char *)page = 1;
        munmap(page, 1);
    }

    check(evc_perf_read(counters, counts, 64, &error));
    for (size_t i = 0; i < list->item_count && i < 64; i++)
        printf("%-24s %.0f %s\n", counts[i].name, counts[i].value, counts[i].unit);
    evc_perf_close(counters);
    evc_free_perf_list(list);
    evc_free_host(host);
    return EXIT_SUCCESS;
}
