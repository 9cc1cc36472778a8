/* What a CPU says about itself. This needs no C library, so bundles have it too. */
#ifndef EVC_CPU_H
#define EVC_CPU_H

#include <evc/host.h>

#include "processor/units.h"

/* x86's CPUID leaves that tell of the counters. */
enum evc_leaf_index {
    EVC_LEAF_PERFMON,
    EVC_LEAF_AMD_FEATURES,
    EVC_LEAF_AMD_PERFMON,
    EVC_LEAVES
};

static inline uint32_t evc_leaf_number(enum evc_leaf_index index)
{
    return index == EVC_LEAF_PERFMON        ? 0xa
           : index == EVC_LEAF_AMD_FEATURES ? 0x80000001
                                            : 0x80000022;
}

struct evc_leaf {
    bool known;
    uint32_t eax;
    uint32_t ebx;
    uint32_t ecx;
    uint32_t edx;
};

/* cpu.c */

/* The id of the running CPU, without the type of core where there are several. */
EVC_INTERNAL int evc_native_id(struct evc_id *id);

/* Fills in the leaves that the maker defines. `id` is this CPU's. */
EVC_INTERNAL void evc_native_leaves(const struct evc_id *id, struct evc_leaf leaves[EVC_LEAVES]);

/* probe.c */

/* The architectural events of leaf 0xa that every kernel lists in sysfs, if the CPU has them. */
#define EVC_FIRST_PERFMON_EVENTS 7

/* An event's bit in EBX of leaf 0xa, or -1 if it is not architectural. */
EVC_INTERNAL int evc_perfmon_bit(uint64_t config);

/* Takes from a core the named events that the machine does not count. */
EVC_INTERNAL void evc_limit_events(struct evc_processor *processor, size_t core,
                                   bool (*counts)(uint64_t config, const void *context),
                                   const void *context);

/* Fits the cores' generic descriptions to the leaves. */
EVC_INTERNAL void evc_apply_leaves(struct evc_processor *processor,
                                   const struct evc_leaf leaves[EVC_LEAVES]);

#endif
