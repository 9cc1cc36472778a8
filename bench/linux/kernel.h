/* Stands in for the kernel around Linux's POWER5+ driver, which is compiled as it is. */
#ifndef BENCH_LINUX_KERNEL_H
#define BENCH_LINUX_KERNEL_H

#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <sys/types.h>

#include "uapi-perf-event.h"

typedef unsigned long long u64;
typedef long long s64;
typedef uint32_t u32;

struct pt_regs;
struct device;
struct device_attribute;
struct perf_event {
    struct perf_event_attr attr;
};

#define __init
#define __maybe_unused
#define ARRAY_SIZE(array) (sizeof(array) / sizeof((array)[0]))

/* The driver starts only on its own processor. */
#define mfspr(number) PVR_POWER5p
#define PVR_VER(version) (version)

#include "perf-event-server.h"
#include "reg-constants.h"

#endif
