/*
 * The processor that the program runs on. As for perf, $PERF_CPUID stands in for its id and
 * $SYSFS_PATH for /sys. A bundle has no C library, so there these functions ask only the CPU.
 *
 * SPDX-License-Identifier: MIT
 */
#ifndef EVC_HOST_H
#define EVC_HOST_H

#include <evc/processor.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Reads the host's id, for evc_detect(). A hybrid x86 processor's has no core type, so that each
 * type answers; Arm's is that of the first core. Returns EVC_UNKNOWN where the architecture or the
 * system does not tell, and EVC_INVALID if $PERF_CPUID is no id.
 */
EVC_API int evc_host_id(struct evc_id *id);

/**
 * Reads the id of the core that the calling thread is on, with its type and native model. It asks
 * only the CPU, and returns EVC_UNKNOWN where a program cannot.
 */
EVC_API int evc_core_id(struct evc_id *id);

/**
 * Gathers the host's processor, with the types of core that this machine has. A generic description
 * keeps only the counters and events that the CPU or the kernel reports. Refuses as
 * evc_processor_of_id() does, and with EVC_INVALID if a variable of the environment is malformed.
 */
EVC_API int evc_host_processor(const struct evc_pmu *const *pmus, struct evc_processor *processor,
                               struct evc_error *error);

#ifdef __cplusplus
}
#endif

#endif
