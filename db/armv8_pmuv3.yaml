# For an Arm core that has no description of its own. It has the events whose numbers the architecture
# fixes; a core need not count them all, and PMCEID0_EL0 and PMCEID1_EL0 say which it does.
# Six event counters are usual. Where PMCR_EL0.N gives fewer, reserve the rest.
format: 1
pmu: armv8_pmuv3
title: Any Arm core with PMUv3
license: MIT
include: [common/arm-pmuv3.yaml, common/arm-events.yaml, common/arm-events-v8p4.yaml, common/arm-events-v9.yaml]
detect: {implementer: 0x00..0xff, fallback: true}

events:
  LD_RETIRED: {event: 0x06, doc: Retired instructions that read memory}
  ST_RETIRED: {event: 0x07, doc: Retired instructions that wrote memory}
  PC_WRITE_RETIRED: {event: 0x0c, doc: Retired instructions that changed the flow of control}
  BR_IMMED_RETIRED: {event: 0x0d, doc: Retired branches whose target is in the instruction}
  BR_RETURN_RETIRED: {event: 0x0e, doc: Function returns retired}
  UNALIGNED_LDST_RETIRED: {event: 0x0f, doc: Retired loads and stores with a misaligned address}
  L1D_CACHE_ALLOCATE: {event: 0x1f, doc: Lines placed in the L1 data cache with no need to fetch them}
  L2I_CACHE: {event: 0x27, doc: Lookups of code in the second-level cache}
  L2I_CACHE_REFILL: {event: 0x28, doc: Lines of code brought into the second-level cache}
  L3D_CACHE_WB: {event: 0x2c, doc: Lines that the L3 wrote back because of this core}
  L2I_TLB_REFILL: {event: 0x2e, doc: Translations for code brought into the second-level TLB}
  L2I_TLB: {event: 0x30, doc: Lookups for code in the second-level TLB}
  LL_CACHE: {event: 0x32, doc: Lookups in the last cache before memory}
  LL_CACHE_MISS: {event: 0x33, doc: Misses in the last cache before memory}
  REMOTE_ACCESS_RD: {event: 0x38, doc: Reads that another socket served}
  L2I_CACHE_LMISS: {event: 0x400a, doc: Fetches that missed the second-level cache and were slowed by it}
  PMU_OVFS: {event: 0x400d, doc: Overflows of the counters that belong to EL0 and EL1}
  TRB_TRIG: {event: 0x400e, doc: Triggers seen by the trace buffer}
  PMU_HOVFS: {event: 0x400f, doc: Overflows of the counters that the hypervisor keeps for itself}

tests:
  - {encode: LD_RETIRED, config: 0x06, counters: GP}
  - {encode: cycles, config: 0x11, counters: [CYCLE, GP]}
  - {encode: r10000, refused: invalid}
