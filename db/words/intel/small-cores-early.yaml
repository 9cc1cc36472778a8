# Names that Silvermont, Knights Landing and Goldmont share, and that later small cores dropped or changed.
format: 1
include: [common.yaml, offcore-early.yaml]

words:
  BACLEARS.ALL: Fetch redirected at decode, for any kind of branch
  BR_INST_RETIRED.ALL_TAKEN_BRANCHES: Retired branches that were taken, near or far
  CORE_REJECT_L2Q.ALL: Demand requests and L1 prefetches that the L2's queue turned away
  CYCLES_DIV_BUSY.ALL: Cycles with a division under way, integer or floating-point
  FETCH_STALL: Cycles in which fetch has no bytes for decoders that could take them
  FETCH_STALL.ALL: Cycles in which fetch starves the decoders, for any reason
  FETCH_STALL.ICACHE_FILL_PENDING_CYCLES: Cycles in which fetch waits after a miss in the instruction cache
  FETCH_STALL.ITLB_FILL_PENDING_CYCLES: Cycles in which fetch waits after a miss in the instruction TLB
  L2_REJECT_XQ.ALL: Requests from the L2 that the queue to the uncore turned away
  LONGEST_LAT_CACHE.MISS: Misses that this core caused in the L2, which is the last level
  LONGEST_LAT_CACHE.REFERENCE: Requests from this core to the L2, which is the last level
  MACHINE_CLEARS.ALL: Machine clears for any cause
  MEM_UOPS_RETIRED.DTLB_MISS_LOADS: Retired loads that missed the data TLB
  MEM_UOPS_RETIRED.HITM: Retired loads served by a line that another core had modified
  MEM_UOPS_RETIRED.L1_MISS_LOADS: Retired loads that missed the L1 data cache
  MEM_UOPS_RETIRED.L2_HIT_LOADS: Retired loads served by the L2
  MEM_UOPS_RETIRED.L2_MISS_LOADS: Retired loads that missed the L2
  NO_ALLOC_CYCLES: Cycles in which no micro-op issues, by cause
  NO_ALLOC_CYCLES.ALL: Cycles in which no micro-op issues, for any reason
  NO_ALLOC_CYCLES.MISPREDICTS: Cycles in which no micro-op issues, while waiting for a mispredicted branch to retire
  NO_ALLOC_CYCLES.NOT_DELIVERED: Cycles in which no micro-op issues, only because the front end has none
  NO_ALLOC_CYCLES.RAT_STALL: Cycles in which no micro-op issues, because renaming is stalled by a full scheduler
  NO_ALLOC_CYCLES.ROB_FULL: Cycles in which no micro-op issues, because the reorder buffer is full
  RS_FULL_STALL: Cycles in which issue waits for room in a scheduler
  RS_FULL_STALL.ALL: Cycles in which issue waits for room in any scheduler
  RS_FULL_STALL.MEC: Cycles in which issue waits for room in the memory scheduler
