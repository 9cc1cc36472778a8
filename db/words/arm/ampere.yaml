# What Ampere's eMAG and AmpereOne cores add to the architecture's events.
format: 1
include: common.yaml

words:
  ASE_SCALAR_SPEC: Neon ops on one element executed speculatively
  ASE_VECTOR_SPEC: Neon ops on a vector executed speculatively
  BPU_BRANCH_NO_HIT: Branches executed speculatively that had no prediction
  BPU_BTB_UPDATE: Branches that updated the branch target buffer
  BPU_CONDITIONAL_BRANCH_HIT_BTB: Conditional branches executed speculatively that hit the branch target buffer
  BPU_CONDITIONAL_BRANCH_HIT_BTB_AND_MISPREDICT: Conditional branches that hit the branch target buffer and whose direction was mispredicted
  BPU_FLUSH_MEM_FAULT: Pipeline flushes for a hazard between memory accesses
  BPU_HIT_BTB: Branches executed speculatively that hit the branch target buffer
  BPU_HIT_BTB_AND_MISPREDICT: Branches that hit the branch target buffer and were mispredicted, wrong paths included
  BPU_HIT_INDIRECT_PREDICTOR: Taken branches executed speculatively that used the indirect predictor
  BPU_HIT_RSB: Taken branches executed speculatively that used the return predictor
  BPU_HIT_RSB_AND_MISPREDICT: Taken branches that the return predictor got wrong, wrong paths included
  BPU_INDIRECT_BRANCH_HIT_BTB_AND_MISPREDICT: Taken branches that the indirect predictor got wrong, wrong paths included
  BPU_MISS_RSB_AND_MISPREDICT: Taken branches mispredicted after the return predictor overflowed or ran empty
  BPU_NO_PREDICTION_MISPREDICT: Branches executed speculatively that had no prediction and so went wrong
  BPU_RSB_FULL_STALL: Stalls of prediction because the speculative return predictor was full
  BPU_UNCONDITIONAL_BRANCH_MISS_BTB: Unconditional branches executed speculatively that missed the branch target buffer
  BREAKPOINT_MATCH: Instructions that matched a breakpoint
  BTB_MIS_PRED: Mispredictions by the branch target buffer
  BX_STALL: Times that the BX pipe issued no op
  DECODE_STALL: Cycles in which the decoder has no instruction
  DISPATCH_STALL: Cycles in which dispatch is stalled
  DTB_MISS: Misses in the data translation buffer
  FSU_CANCEL: Floating-point and vector micro-ops cancelled along with a load
  FSU_CLOCK_OFF_CYCLES: Cycles with the clock of the floating-point and vector unit turned off
  FSU_DIV_SQRT_STALL: Stalls of the floating-point scheduler for a division or square root
  FSU_FSX_ISSUED: Micro-ops issued to floating-point and vector pipe X
  FSU_FSY_ISSUED: Micro-ops issued to floating-point and vector pipe Y
  FSU_FSZ_ISSUED: Micro-ops issued to floating-point and vector pipe Z
  FSU_ISSUED: Micro-ops that the floating-point and vector scheduler issued
  FX_STALL: Times that the FX pipe issued no op
  GPC_CPM_TRIGGER: Times that the core's progress monitor fired
  GPC_FLUSH: Pipeline flushes
  GPC_FLUSH_MEM_FAULT: Pipeline flushes for a hazard between memory accesses
  GPC_SWOB_DRAIN: Times that the buffer of system-register writes (SWOB) was drained
  ICF_EARLY_MIS_PRED: Mispredictions caught early, in the fetch unit
  ICF_FEQ_FULL: Cycles with the fetch unit's FEQ queue full
  ICF_INST_FIFO_FULL: Times that the fetch unit's instruction queue was full
  ICF_INST_SPEC_DECODE: Macro-ops decoded speculatively
  ICF_PC_FIFO_FULL: Times that the fetch unit's queue of addresses was full
  ICF_PREFETCH_DISPATCH: Instruction prefetches sent to the L2
  ICF_PREFETCH_DROPPED_CACHE_HIT: Instruction prefetches dropped because the cache had the line
  ICF_PREFETCH_DROPPED_DUPLICATE: Instruction prefetches dropped as duplicates, found at the TLB
  ICF_PREFETCH_DROPPED_NO_UPGRADE: Instruction prefetches whose answer was dropped, since one in flight cannot be upgraded
  ICF_PREFETCH_DROPPED_TLB_MISS: Instruction prefetches that missed the TLB
  ICF_STALL: Cycles in which fetch handed no instruction to decode
  IDR_STALL_BOB_ID: Stalls of dispatch for want of an entry in the branch order buffer
  IDR_STALL_FLUSH: Stalls of dispatch after a flush
  IDR_STALL_FSU_SCHED: Stalls of dispatch for want of room in the floating-point and vector scheduler
  IDR_STALL_IXU_SCHED: Stalls of dispatch for want of room in the integer scheduler
  IDR_STALL_LOB_ID: Stalls of dispatch for want of an entry in the load order buffer
  IDR_STALL_ROB_ID: Stalls of dispatch for want of an entry in the reorder buffer
  IDR_STALL_SOB_ID: Stalls of dispatch for want of an entry in the store order buffer
  IDR_STALL_SWOB_FULL: Drains of the buffer of system-register writes because it was full
  IDR_STALL_SWOB_RAW: Drains of the buffer of system-register writes for a dependent read or a special write
  IDR_STALL_SWOB_TIMEOUT: Drains of the buffer of system-register writes after a timeout
  IDR_STALL_WFI: Stalls of dispatch while waiting for an interrupt
  ITB_MISS: Misses in the instruction translation buffer
  IXA_STALL: Times that the IXA pipe issued no op
  IXB_STALL: Times that the IXB pipe issued no op
  IXU_ISSUE_CANCEL: Integer micro-ops cancelled after issue, for any reason
  IXU_IXA_ISSUED: Micro-ops issued to integer pipe A
  IXU_IXA_PAR0_ISSUED: Micro-ops issued to integer pipe A from Par 0
  IXU_IXA_PAR1_ISSUED: Micro-ops issued to integer pipe A from Par 1
  IXU_IXB_ISSUED: Micro-ops issued to integer pipe B
  IXU_IXB_PAR0_ISSUED: Micro-ops issued to integer pipe B from Par 0
  IXU_IXB_PAR1_ISSUED: Micro-ops issued to integer pipe B from Par 1
  IXU_IXC_ISSUED: Micro-ops issued to integer pipe C
  IXU_IXC_PAR0_ISSUED: Micro-ops issued to integer pipe C from Par 0
  IXU_IXC_PAR1_ISSUED: Micro-ops issued to integer pipe C from Par 1
  IXU_IXD_ISSUED: Micro-ops issued to integer pipe D
  IXU_IXD_PAR0_ISSUED: Micro-ops issued to integer pipe D from Par 0
  IXU_IXD_PAR1_ISSUED: Micro-ops issued to integer pipe D from Par 1
  IXU_LOAD_CANCEL: Times that a load's wake-up of the integer scheduler was cancelled
  IXU_NUM_UOPS_ISSUED: Micro-ops that the integer scheduler issued
  IXU_SLOW_CANCEL: Slow integer micro-ops cancelled over a conflict for a resource
  L1D_CACHE_LATE_MISS: Late misses in the L1 data cache
  L1D_CACHE_PREFETCH: Prefetch requests for the L1 data cache
  L1D_CACHE_REFILL_RW: Lines brought into the L1 data cache for a load or store
  L1D_TLB_MISS: Misses in the first-level data TLB
  L1I_TLB_MISS: Misses in the first-level instruction TLB
  L1_PFETCH_DIST_INC: Times that the L1's prefetcher began to run further ahead
  L1_PFETCH_DIST_RST: Times that the L1's prefetcher reset how far ahead it runs
  L1_PFETCH_ENTRY_TRAINED: Entries that the L1's prefetcher finished training
  L1_PFETCH_L2_REQ: Prefetches that the L1's prefetcher aimed at the L2
  L1_PFETCH_LD_FILL: Lines that the L1's prefetcher brought in for loads
  L1_PFETCH_LD_GEN: Prefetches for loads that the L1's prefetcher made
  L1_PREFETCH_DIST_INC: Times that the L1's prefetcher began to run further ahead
  L1_PREFETCH_DIST_RST: Times that the L1's prefetcher reset how far ahead it runs
  L1_PREFETCH_ENTRY_TRAINED: Entries that the L1's prefetcher finished training
  L1_PREFETCH_L2_REQ: Prefetches that the L1's prefetcher aimed at the L2
  L1_PREFETCH_LD_FILL: Lines that the L1's prefetcher brought in for loads
  L1_PREFETCH_LD_GEN: Prefetches for loads that the L1's prefetcher made
  L1_STAGE2_TLB_REFILL: Stage-2 translations brought into the first-level TLB
  L2C_DATA_REFILL: Lines brought into the L2 for a data miss
  L2C_DAT_CRD_STALL: Stalls of the L2 for want of a credit to send data
  L2C_INST_REFILL: Lines brought into the L2 for an instruction miss
  L2C_PIPE_REPLAY: Requests replayed in the L2's pipeline
  L2C_REQ_CRD_STALL: Stalls of the L2 for want of a credit to send a request
  L2C_RSP_CRD_STALL: Stalls of the L2 for want of a credit to send a response
  L2C_SNOOP: Snoop requests on the L2's bus
  L2D_CACHE_PREFETCH: Prefetch requests for the L2
  L2D_TLB_ACCESS: Data lookups in the second-level TLB that led to a page-table walk
  L2I_TLB_ACCESS: Code lookups in the second-level TLB that led to a page-table walk
  L2_PREFETCH_REFILL: Lines that prefetches brought into the L2
  L2_PREFETCH_REQ: Prefetches for loads that the L2's prefetcher made
  L2_PREFETCH_UPGRADE: Prefetches into the L2 that came late
  LD_FROM_ST_FWD: Loads that took their data straight from an earlier store
  LSU_ST_RETIRE_STALL: Stalls in the pipe that retires stores
  LX_STALL: Times that the LX pipe issued no op
  MMU_D_OTB_ALLOC: Entries taken in the second-level TLB's translation buffer for data
  MMU_D_S1_WALK_CACHE_LOOKUP: Lookups for data in the stage-1 page-walk cache
  MMU_D_S1_WALK_CACHE_REFILL: Entries brought into the stage-1 page-walk cache for data
  MMU_D_S1_WALK_FAULT: Stage-1 page-table walks for data that ended in a fault
  MMU_D_S2_WALK_CACHE_LOOKUP: Lookups for data in the stage-2 page-walk cache
  MMU_D_S2_WALK_CACHE_REFILL: Entries brought into the stage-2 page-walk cache for data
  MMU_D_S2_WALK_FAULT: Stage-2 page-table walks for data that ended in a fault
  MMU_D_TRANS_CACHE_HIT_S1L0_WALK: Hits for data in the page-walk cache on a level-0 entry of stage 1
  MMU_D_TRANS_CACHE_HIT_S1L1_WALK: Hits for data in the page-walk cache on a level-1 entry of stage 1
  MMU_D_TRANS_CACHE_HIT_S1L2_WALK: Hits for data in the page-walk cache on a level-2 entry of stage 1
  MMU_D_TRANS_CACHE_HIT_S2L0_WALK: Hits for data in the page-walk cache on a level-0 entry of stage 2
  MMU_D_TRANS_CACHE_HIT_S2L1_WALK: Hits for data in the page-walk cache on a level-1 entry of stage 2
  MMU_D_TRANS_CACHE_HIT_S2L2_WALK: Hits for data in the page-walk cache on a level-2 entry of stage 2
  MMU_D_WALK_STEPS: Page-table entries read during walks for data
  MMU_I_OTB_ALLOC: Entries taken in the second-level TLB's translation buffer for code
  MMU_I_S1_WALK_CACHE_LOOKUP: Lookups for code in the stage-1 page-walk cache
  MMU_I_S1_WALK_CACHE_REFILL: Entries brought into the stage-1 page-walk cache for code
  MMU_I_S1_WALK_FAULT: Stage-1 page-table walks for code that ended in a fault
  MMU_I_S2_WALK_CACHE_LOOKUP: Lookups for code in the stage-2 page-walk cache
  MMU_I_S2_WALK_CACHE_REFILL: Entries brought into the stage-2 page-walk cache for code
  MMU_I_S2_WALK_FAULT: Stage-2 page-table walks for code that ended in a fault
  MMU_I_TRANS_CACHE_HIT_S1L0_WALK: Hits for code in the page-walk cache on a level-0 entry of stage 1
  MMU_I_TRANS_CACHE_HIT_S1L1_WALK: Hits for code in the page-walk cache on a level-1 entry of stage 1
  MMU_I_TRANS_CACHE_HIT_S1L2_WALK: Hits for code in the page-walk cache on a level-2 entry of stage 1
  MMU_I_TRANS_CACHE_HIT_S2L0_WALK: Hits for code in the page-walk cache on a level-0 entry of stage 2
  MMU_I_TRANS_CACHE_HIT_S2L1_WALK: Hits for code in the page-walk cache on a level-1 entry of stage 2
  MMU_I_TRANS_CACHE_HIT_S2L2_WALK: Hits for code in the page-walk cache on a level-2 entry of stage 2
  MMU_I_WALK_STEPS: Page-table entries read during walks for code
  MSC_ETM_COMMIT_STALL: Cycles in which the trace unit holds up commit
  MSC_ETM_EXTOUT0: Signals on output 0 of the trace unit
  MSC_ETM_EXTOUT1: Signals on output 1 of the trace unit
  MSC_ETM_EXTOUT2: Signals on output 2 of the trace unit
  MSC_ETM_EXTOUT3: Signals on output 3 of the trace unit
  NOP_SPEC: NOP instructions executed speculatively
  OFB_FULL: Cycles with the fill buffers full
  PAGE_WALK_L0_STAGE1_HIT: Hits in the page-walk cache on a level-0 entry of stage 1
  PAGE_WALK_L1_STAGE1_HIT: Hits in the page-walk cache on a level-1 entry of stage 1
  PAGE_WALK_L1_STAGE2_HIT: Hits in the page-walk cache on a level-1 entry of stage 2
  PAGE_WALK_L2_STAGE1_HIT: Hits in the page-walk cache on a level-2 entry of stage 1
  PAGE_WALK_L2_STAGE2_HIT: Hits in the page-walk cache on a level-2 entry of stage 2
  STALL_BACKEND_CACHE: Back-end stall cycles after a miss in the L1 data cache
  STALL_BACKEND_RESOURCE: Back-end stall cycles for want of any resource in the core
  SX_STALL: Times that the SX pipe issued no op
  WAIT_CYCLES: Cycles in a wait state
  WATCHPOINT_MATCH: Data accesses that matched a watchpoint
