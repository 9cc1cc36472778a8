/* The riscv,pmu node of a device tree, from which SBI firmware learns what its counters can count.
 */
#ifndef EVC_EMIT_DTS_H
#define EVC_EMIT_DTS_H

#include "model/model.h"

/* All that the binding can say of an event: one selector, and the counters that take it. */
struct mapping {
    uint64_t selector;
    uint32_t counters; /* Bit n for the CSR at 0xb00 + n */
};

/* mapping.c */

/* Whether the PMU has any of RISC-V's counters. */
bool has_hart_counters(const struct pmu *pmu);

/* Returns NULL, or why the binding cannot say the event. One of the firmware's gets no counters. */
const char *map_event(struct arena *arena, const struct pmu *pmu, const struct evc_event *event,
                      struct mapping *mapping);

/* raw.c */

/* Selectors that match `selector` in the bits of `fixed` may use these counters. */
struct raw_entry {
    const char *name;
    uint64_t selector;
    uint64_t fixed;
    uint32_t counters;
};

typedef VEC(struct raw_entry) raw_list;

raw_list list_raw_entries(struct arena *arena, struct diag *diag, const struct pmu *pmu);

/* Reports an event that the binding cannot say. */
void report_unmapped(struct diag *diag, struct span span, const char *name, const char *reason);

#endif
