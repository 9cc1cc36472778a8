/* Reads what `perf stat` prints: plain, with -x or with -j. It knows nothing of events. */
#ifndef EVQ_PERFSTAT_H
#define EVQ_PERFSTAT_H

#include "support/arena.h"

enum {
    PERF_OUTPUT_MAX_BYTES = 64 << 20,
    PERF_OUTPUT_MAX_ROWS = 1000000,
    PERF_OUTPUT_MAX_LINE = 4096 /* Of a row. A longer line is passed over like other text */
};

/* One count. Its strings are empty where perf said nothing. */
struct perf_row {
    size_t line;
    size_t run;
    double time;       /* The end of its interval, or 0 */
    const char *place; /* "CPU3", "S0-D0-C1", "make-4711" */
    const char *cgroup;
    const char *label;
    const char *unit;
    const char *lack; /* NULL, or why it has no value: "is <not counted>" */
    bool not_counted;
    bool unreadable; /* The lack is the file's fault, not the count's */
    double value;
    double percent;     /* Of the time for which it had a counter */
    double nanoseconds; /* The same as a time, or 0 */
};

/* One start of perf. */
struct perf_run {
    const char *target; /* As its heading has it: "'system wide'" */
    double seconds;     /* Or 0 */
};

struct perf_output {
    VEC(struct perf_row) rows;
    VEC(struct perf_run) runs;
    const char *fault; /* Why it was refused */
};

/* Changes `text`, which has a NUL after its `size` bytes. Text that is not perf's is ignored. */
bool read_perf_output(struct arena *arena, char *text, size_t size, struct perf_output *output);

#endif
