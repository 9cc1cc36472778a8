/* Timing for the benchmark's programs. They print `key value` lines, which run.py reads. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))

#define REQUIRE(condition)                                                  \
    do {                                                                    \
        if (!(condition)) {                                                 \
            fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition); \
            exit(1);                                                        \
        }                                                                   \
    } while (0)

/* One pass over some work. It returns a sum of its answers, so that none can be skipped. */
struct contender {
    const char *key;
    uint64_t (*run)(void);
};

static inline double cpu_ns(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

/* Prints each one's best time for an item. They take turns, so that noise falls on all alike. */
static inline void race(const char *prefix, const struct contender *contenders, size_t count,
                        size_t items)
{
    enum {
        ROUNDS = 15,
        MOST = 8,
        ROUND_NS = 10000000
    };
    double best[MOST];

    REQUIRE(count <= MOST && items);
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < count; i++) {
            uint64_t answer = contenders[i].run();
            double spent = 0;
            size_t passes = 0;

            /* Reading the clock is a system call, so it is read ever more seldom. */
            for (size_t batch = 1; spent < ROUND_NS; batch *= 2) {
                double start = cpu_ns();

                for (size_t pass = 0; pass < batch; pass++)
                    REQUIRE(contenders[i].run() == answer);
                spent += cpu_ns() - start;
                passes += batch;
            }
            spent /= (double)(passes * items);
            best[i] = round && best[i] < spent ? best[i] : spent;
        }
    }
    for (size_t i = 0; i < count; i++)
        printf("%s.%s %.1f\n", prefix, contenders[i].key, best[i]);
}

/* Memory that is this process's own, and so cannot be shared with others. */
static inline long anonymous_kb(void)
{
    FILE *file = fopen("/proc/self/smaps_rollup", "r");
    char line[256];
    long size = 0;

    REQUIRE(file);
    while (fgets(line, sizeof line, file))
        if (strncmp(line, "Anonymous:", 10) == 0)
            size = strtol(line + 10, NULL, 10);
    fclose(file);
    return size;
}

/* The same numbers on every run. */
static inline size_t random_below(size_t limit)
{
    static uint64_t state = 1;

    state = state * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(state >> 33) % limit;
}

#endif
