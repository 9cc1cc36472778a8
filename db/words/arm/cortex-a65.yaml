# Names that only the Cortex-A65 and the Neoverse E1 have.
format: 1
include: cortex.yaml

words:
  BIU_EXT_MEM_REQ: Requests to memory outside the core
  BIU_EXT_MEM_REQ_NC: Uncacheable requests to memory outside the core
  DPU_BR_COND_MIS: Retired conditional branches whose direction was mispredicted
  DPU_BR_COND_RETIRED: Conditional branches retired
  DPU_BR_IND_MIS: Retired indirect branches that were mispredicted, in direction or target
  DPU_MEM_ERR_DCU: Memory errors in the L1 data cache, corrected or not
  DPU_MEM_ERR_IFU: Memory errors in the fetch unit, corrected or not
  DPU_MEM_ERR_TLB: Memory errors in the TLB
  IFU_ALL_THRDS_RDY: Times that both threads were ready to fetch
  IFU_FLUSHED_EXCL_TLB_MISS: Flushes of this thread's fetch for any cause but a TLB miss
  IFU_FLUSHED_TLB_MISS: Flushes of this thread's fetch for a TLB miss
  IFU_GOTO_IDLE: Times that this thread went to sleep and gave up some of its resources
  IFU_IC_LF_SP: Lines brought into the instruction cache speculatively
  IFU_IC_LOOKUP_UNDER_MISS: Lookups in the instruction cache while the other thread had a miss pending
  IFU_IC_MISS_UNDER_MISS: Misses in the instruction cache while the other thread had one pending
  IFU_IC_MISS_WAIT: Misses in the instruction cache by the prefetch block
  IFU_INSTR_PUSHED: Times that this thread put an instruction in the queue
  IFU_IUTLB_MISS_WAIT: Cycles that fetch waits for the second-level TLB after missing the first
  IFU_MICRO_CADDR_MISPRED: Branch targets of the micro-predictor that the main predictor overruled
  IFU_MICRO_COND_MISPRED: Branch directions of the micro-predictor that the main predictor overruled
  IFU_MICRO_CORRECTION: Corrections of the branch micro-predictor
  IFU_MICRO_HIT: Hits in the branch micro-predictor that redirected fetch at once
  IFU_MICRO_NEG_HIT: Hits in the branch micro-predictor's negative cache
  IFU_MICRO_NO_INSTR1: Times that a second instruction was not queued because it did not follow the first
  IFU_MICRO_NO_PRED: Misses in the branch micro-predictor
  IFU_NOT_RDY_FOR_ARB: Turns to fetch that this thread was not ready for, as after a cache or TLB miss
  IFU_WIN_ARB_OTHER_ACT: Turns to fetch that this thread won while the other was awake
  IFU_WIN_ARB_OTHER_RDY: Turns to fetch that this thread won while the other was ready too
  L1D_PREF_LINE_FILL: Lines that the prefetcher brought into the L1 data cache
  L1D_WS_MODE_ENTER: Times that a stream of writes began to bypass the L1 data cache
  L2D_PREF_LINE_FILL: Lines prefetched into the shared cache, on cores that have no L2 of their own
  L2_L1D_CACHE_WB_UNATT: Write-backs from the L1 data cache that another agent's request caused
  L2_L2D_CACHE_RD_UNATT: Reads of the L2 that another agent's request caused
  L2_L2D_CACHE_UNATT: Lookups in the L2 that another agent's request caused
  L2_L3D_CACHE_ALLOC_UNATT: Lines placed in the L3 without a fetch, at another agent's request
  L2_L3D_CACHE_RD_UNATT: Reads of the L3 that another agent's request caused
  L2_L3D_CACHE_REFILL_UNATT: Lines brought into the L3 at another agent's request
  L2_L3D_CACHE_UNATT: Lookups in the L3 that another agent's request caused
  L3_PREF_LINE_FILL: Lines that the hardware prefetcher brought into the L3
  STB_STALL: Merges in the store buffer
  TLB_L2TLB_L2WALK_ACCESS: Lookups in the walk cache for level-2 tables, after missing the one for the last level
  TLB_L2TLB_L2WALK_REFILL: Entries brought into the walk cache for level-2 tables
  TLB_L2TLB_LLWALK_ACCESS: Lookups in the walk cache for last-level tables
  TLB_L2TLB_LLWALK_REFILL: Entries brought into the walk cache for last-level tables
  TLB_L2TLB_S2_ACCESS: Lookups in the cache of stage-2 translations
  TLB_L2TLB_S2_REFILL: Entries brought into the cache of stage-2 translations
