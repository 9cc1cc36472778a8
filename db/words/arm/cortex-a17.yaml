# The events that Arm's files number but do not name on the Cortex-A17.
format: 1
include: common.yaml

words:
  EVENT_C0: Stalls of fetch while a line is brought in
  EVENT_C1: Stalls of fetch during a page-table walk
  EVENT_C2: Reads of the instruction cache's tag array, four ways at a time
  EVENT_C3: Ways read in the instruction cache's data array
  EVENT_C4: Ways read in the cache of branch targets
  EVENT_CA: Reads served by snooping another core of the cluster
  EVENT_D3: Cycles with every slot of the load-store unit taken
  EVENT_D8: Cycles with the issue queues for loads and stores full
  EVENT_D9: Cycles with the issue queues for integer ops full
  EVENT_DA: Cycles with the issue queue for vector and floating-point ops full
  EVENT_DB: Neon instructions whose failed condition flushed the vector pipeline
  EVENT_DC: Traps to the hypervisor
  EVENT_DE: Signals on output 0 of the trace unit
  EVENT_DF: Signals on output 1 of the trace unit
  EVENT_E0: Cycles spent on page-table walks
  EVENT_E1: Cycles spent on stage-1 page-table walks
  EVENT_E2: Cycles spent on stage-2 page-table walks
  EVENT_E3: Cycles spent on page-table walks for loads and stores
  EVENT_E4: Cycles spent on page-table walks for code
  EVENT_E5: Cycles spent on page-table walks for prefetches
  EVENT_E6: Cycles spent on page-table walks for cache maintenance and address translation instructions
  EVENT_E7: Translations brought into the first-level TLB for prefetches
  EVENT_E8: Translations brought into the first-level TLB for system-register operations
  EVENT_E9: Flushes of the first-level TLB
  EVENT_EA: Lookups in the second-level TLB
  EVENT_EB: Misses in the second-level TLB
