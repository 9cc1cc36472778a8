/* Linux's scheduling of POWER5+ events, as the benchmark calls it. */
#ifndef BENCH_LINUX_PEER_H
#define BENCH_LINUX_PEER_H

#include <stdbool.h>
#include <stdint.h>

enum {
    MOST_EVENTS = 6
};

struct answer {
    uint64_t mmcr0;
    uint64_t mmcr1;
    uint64_t mmcra;
    unsigned counter[MOST_EVENTS];
};

bool linux_start(void);

/* The kernel's test of each event by itself, when it is opened. */
bool linux_admits(uint64_t code);

bool linux_schedule(const uint64_t *codes, int count, struct answer *answer);

#endif
