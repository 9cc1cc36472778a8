# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the events, the rules and the generic names.
# Checked against: Arm's encodings of the common events.
#
# For an Arm core that has no description of its own. It has the events whose numbers the architecture
# fixes; a core need not count them all, and PMCEID0_EL0 and PMCEID1_EL0 say which it does.
# Six event counters are usual. Where PMCR_EL0.N gives fewer, reserve the rest.
format: 1
pmu: armv8_pmuv3
title: Any Arm core with PMUv3
license: MIT
include:
  - common/arm-pmuv3.yaml
  - common/arm-threshold.yaml
  - common/arm-events.yaml
  - common/arm-events-v8p4.yaml
  - common/arm-events-v9.yaml
  - metrics/arm.yaml
detect: {implementer: 0x00..0xff, fallback: true}

events:
  LD_RETIRED: {event: 0x06}
  ST_RETIRED: {event: 0x07}
  PC_WRITE_RETIRED: {event: 0x0c}
  BR_IMMED_RETIRED: {event: 0x0d}
  BR_RETURN_RETIRED: {event: 0x0e}
  UNALIGNED_LDST_RETIRED: {event: 0x0f}
  L1D_CACHE_ALLOCATE: {event: 0x1f}
  L2I_CACHE: {event: 0x27}
  L2I_CACHE_REFILL: {event: 0x28}
  L3D_CACHE_WB: {event: 0x2c}
  L2I_TLB_REFILL: {event: 0x2e}
  L2I_TLB: {event: 0x30}
  LL_CACHE: {event: 0x32}
  LL_CACHE_MISS: {event: 0x33}
  REMOTE_ACCESS_RD: {event: 0x38}
  L2I_CACHE_LMISS: {event: 0x400a}
  PMU_OVFS: {event: 0x400d}
  TRB_TRIG: {event: 0x400e}
  PMU_HOVFS: {event: 0x400f}

tests:
  - {encode: LD_RETIRED, config: 0x06, counters: GP}
  - {encode: cycles, config: 0x11, counters: [CYCLE, GP]}
  - {encode: r10000, refused: invalid}
  - {encode: "STALL_SLOT:threshold=2:threshold_compare=2:threshold_count", config1: 0x54}
  - {encode: "cycles:threshold=1", counters: GP}
  - {encode: "STALL_SLOT:threshold=4096", refused: invalid}
  - {schedule: ["STALL_SLOT:threshold=4095:threshold_compare=1:threshold_count"], registers: {PMEVTYPER0: 0x60000fff0800003f}}
  - {schedule: ["STALL_SLOT:threshold_compare=3"], registers: {PMEVTYPER0: 0x0800003f}}
