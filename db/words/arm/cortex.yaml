# What Arm's own Cortex, Neoverse and C1 cores add to the architecture's events.
format: 1
include: common.yaml

words:
  AGU_DEP_STALL: Back-end stall cycles while a load or store waits for the operands of its address
  ARB_CME_COUNT: Times that the core asked for the SME2 unit, at first or after losing it
  ASE_SVE_SPEC: Neon and SVE computations executed speculatively, without loads and stores
  BL_IMMED_TAKEN_RETIRED: Direct calls retired
  BL_IND_TAKEN_RETIRED: Indirect calls retired
  BL_TAKEN_RETIRED: Calls retired, direct or indirect
  BRNL_IMMED_TAKEN_RETIRED: Taken direct branches retired, other than calls
  BRNL_INDNR_TAKEN_RETIRED: Taken indirect branches retired, other than calls and returns
  BRNL_IND_TAKEN_RETIRED: Taken indirect branches retired, other than calls
  BRNL_TAKEN_RETIRED: Taken branches retired, other than calls
  BR_COND: Conditional branches executed
  BR_COND_MISPRED: Conditional branches that were mispredicted
  BR_COND_MIS_PRED: Retired conditional branches whose direction was mispredicted
  BR_COND_PRED: Retired branches of the kinds that the conditional predictor deals with
  BR_COND_RETIRED: Conditional branches retired
  BR_INDIRECT_ADDR_MIS_PRED: Retired indirect branches rightly predicted as taken, but to the wrong target
  BR_INDIRECT_ADDR_PRED: Retired indirect branches rightly predicted as taken, whatever the target
  BR_INDIRECT_MISPRED: Indirect branches that were mispredicted
  BR_INDIRECT_MISPRED_ADDR: Indirect branches whose target was mispredicted
  BR_INDIRECT_MIS_PRED: Retired indirect branches that were mispredicted, in direction or target
  BR_RETURN_ADDR_MIS_PRED: Retired returns rightly predicted as taken, but to the wrong address
  BR_RETURN_ADDR_PRED: Retired returns rightly predicted as taken, whatever the address
  BR_UNCOND_RETIRED: Unconditional branches retired
  BUS_REQ: Requests sent to the interconnect
  BUS_REQ_RD: Read requests sent to the interconnect
  BUS_REQ_RD_PERCYC: Read requests in flight on the interconnect, summed over cycles
  BUS_REQ_WR: Write requests sent to the interconnect
  CAS_FAR_SPEC: Compare-and-swaps executed speculatively and carried out beyond the core
  CAS_NEAR_FAIL: Compare-and-swaps in the core's own cache that did not swap
  CAS_NEAR_PASS: Compare-and-swaps in the core's own cache that did swap
  CAS_NEAR_SPEC: Compare-and-swaps executed speculatively in the core's own cache
  CAS_SPEC: Compare-and-swaps executed speculatively
  CP15_UTLB_REFILL: Translations brought into the first-level TLB for system-register operations
  CYCLES_ARB_PENDING_CME: Cycles spent waiting to be granted the SME2 unit
  CYCLES_CME_ALLOC: Cycles in which this core holds the SME2 unit
  CYCLES_CME_RECONNECT_PENDING: Cycles spent waiting to get the SME2 unit back from another core
  DCACHE_SELF_HIT_VIPT: Times that the data cache found a line in itself under another virtual alias
  DECODE_DEP_STALL: Front-end stall cycles while a predecode error is handled
  DE_IQ_FULL: Cycles with the issue queue for vector and floating-point ops full
  DP_IQ_FULL: Cycles with the issue queues for integer ops full
  DSNP_HIT: Data accesses served by snooping another core's cache
  DSNP_HIT_HWPRF: Hardware data prefetches served by snooping another core's cache
  DTLB_WALK_BLOCK: Page-table walks for data that ended at a block descriptor
  DTLB_WALK_HWPRF: Page-table walks for hardware prefetches of data
  DTLB_WALK_PAGE: Page-table walks for data that ended at a page descriptor
  D_LSU_SLOT_FULL: Cycles with every slot of the load-store unit taken
  ETM_EXT_OUT0: Signals on output 0 of the trace unit
  ETM_EXT_OUT1: Signals on output 1 of the trace unit
  EXC_TRAP_HYP: Traps to the hypervisor
  EXT_MEM_REQ: Requests to memory outside the core
  EXT_MEM_REQ_NC: Uncacheable requests to memory outside the core
  EXT_SNOOP: Times that data for this core was snooped from another
  IC_DEP_STALL: Front-end stall cycles after a miss in the L1 instruction cache
  IMP_CT_FLUSH: Pipeline flushes of every kind, redirects for mispredicted branches included
  IMP_CT_FLUSH_BAD_BRANCH: Pipeline flushes because the predictor took another instruction for a branch
  IMP_CT_FLUSH_ISB: Pipeline flushes for an ISB or an instruction that acts like one
  IMP_CT_FLUSH_MEM: Pipeline flushes for a hazard between memory accesses
  IMP_CT_FLUSH_MEM_HAZARD: Pipeline flushes for a hazard between memory accesses
  IMP_CT_FLUSH_OTHER: Pipeline flushes for rare causes that have no event of their own
  IMP_CT_FLUSH_PREDECODE_ERR: Pipeline flushes for a predecode error
  IMP_DRAM_ACCESS: Accesses that DRAM served
  IMP_L2D_CACHE_L1HWPRF: Lookups in the L2 by the L1's hardware prefetcher
  IMP_L2D_CACHE_REFILL_L1HWPRF: Lines brought into the L2 for the L1's hardware prefetcher
  IMP_L2_CACHE_PREFETCH_LATE: Demand lookups in the L2 for a line whose prefetch had not yet arrived
  IMP_L2_CACHE_PREFETCH_USEFUL: Data lookups in the L2 that hit a prefetched line
  IMP_L2_CACHE_REFILL_IF: Lines brought into the L2 for an instruction fetch
  IMP_L2_CHI_RX_CBUSY_0: Responses from the interconnect that report busy level 0
  IMP_L2_CHI_RX_CBUSY_1: Responses from the interconnect that report busy level 1
  IMP_L2_CHI_RX_CBUSY_2: Responses from the interconnect that report busy level 2
  IMP_L2_CHI_RX_CBUSY_3: Responses from the interconnect that report busy level 3
  IMP_L2_CHI_RX_CBUSY_MT: Responses from the interconnect with the busy field's multi-threaded bit set
  IMP_LS_RAR_HAZARD: Hazards found because a load ran ahead of an earlier load
  IMP_LS_RAW_HAZARD: Hazards found because a load ran ahead of an earlier store to its address
  IMP_MMU_L2_TLB_REFILL_PREFETCH_READ: Translations brought into the second-level TLB for a prefetch, of code or data
  IMP_NEAR_CAS: Compare-and-swaps executed speculatively in the core's own cache
  IMP_NEAR_CAS_PASS: Compare-and-swaps in the core's own cache that did swap
  IMP_OP_BRU_ISSUE: Ops issued to the branch pipelines
  IMP_OP_DPU_ISSUE: Ops issued to the integer pipelines
  IMP_OP_LSU_ISSUE: Ops issued to the load-store pipelines
  IMP_OP_STD_ISSUE: Ops issued that supply the data of a store
  IMP_OP_VPU_ISSUE: Ops issued to the vector pipelines
  IMP_STALL_BACKEND_CPUBOUND_OTHER: Back-end stall cycles for a core resource other than rename registers and issue queues
  IMP_STALL_BACKEND_IQ_LS: Back-end stall cycles with the load-store issue queue full
  IMP_STALL_BACKEND_IQ_MX: Back-end stall cycles with the issue queue for complex integer ops full
  IMP_STALL_BACKEND_IQ_SX: Back-end stall cycles with the issue queue for simple integer ops full
  IMP_STALL_BACKEND_IQ_VX: Back-end stall cycles with the vector issue queue full
  IMP_STALL_BACKEND_MCQ: Back-end stall cycles with the commit queue full
  IMP_STALL_BACKEND_PCRF: Back-end stall cycles with the PCRF register file full
  IMP_STALL_BACKEND_RENAME_FRF: Back-end stall cycles for want of a physical flag register
  IMP_STALL_BACKEND_RENAME_GRF: Back-end stall cycles for want of a physical general register
  IMP_STALL_BACKEND_RENAME_PDRF: Back-end stall cycles for want of a physical predicate register
  IMP_STALL_BACKEND_RENAME_VRF: Back-end stall cycles for want of a physical vector register
  IMP_STALL_BACKEND_RSTACK: Back-end stall cycles with the return stack full
  IMP_STALL_BACKEND_SPEC_THROT: Back-end stall cycles from throttling behind branches predicted with low confidence
  IMP_STALL_FRONTEND_FLUSH_CLEAR: Front-end stall cycles after a flush for an exception or another cause that is no misprediction
  IMP_STALL_FRONTEND_FLUSH_RESTEER: Front-end stall cycles after a mispredicted branch
  IMP_STALL_FRONTEND_SPEC_THROT: Front-end stall cycles from throttling behind branches predicted with low confidence
  IMP_WFX_CLOCK_CYCLES: Cycles of a WFI or WFE wait in which the clock runs to answer snoops
  INST_SPEC_LDST_NUKE: Instructions executed again after speculation put two reads out of order
  ISNP_HIT_RD: Instruction fetches served by snooping another core's cache
  ITLB_WALK_BLOCK: Page-table walks for code that ended at a block descriptor
  ITLB_WALK_PAGE: Page-table walks for code that ended at a page descriptor
  IUTLB_DEP_STALL: Front-end stall cycles after a miss in the instruction micro-TLB
  I_BTAC_RAM_RD: Ways read in the cache of branch targets
  I_DATA_RAM_RD: Ways read in the instruction cache's data array
  I_TAG_RAM_RD: Ways read in the instruction cache's tag array
  L1D_CACHE_ERR: Memory errors in the L1 data cache, corrected or not
  L1D_CACHE_HIT_RW_FHWPRF: Demand reads and writes that were first to use a line that hardware prefetched into the L1 data cache
  L1D_CACHE_PRF: Lookups in the L1 data cache by prefetches, of software or hardware
  L1D_CACHE_REFILL_PREFETCH: Lines that the prefetcher brought into the L1 data cache
  L1D_LFB_HIT_RD: Demand reads whose line was already on its way into the L1 data cache
  L1D_LFB_HIT_RW: Demand reads and writes whose line was already on its way into the L1 data cache
  L1D_LFB_HIT_RW_FHWPRF: Demand reads and writes that were first to want a line that hardware was still prefetching into the L1 data cache
  L1D_LFB_HIT_WR: Demand writes whose line was already on its way into the L1 data cache
  L1D_TLB_REFILL_ETS: Refills of the first-level data TLB for a replay under enhanced translation synchronization
  L1D_WS_MODE: Cycles in which streams of writes bypass the L1 data cache
  L1D_WS_MODE_ENTRY: Times that a stream of writes began to bypass the L1 data cache
  L1I_CACHE_ERR: Memory errors in the L1 instruction cache
  L1I_CACHE_HIT: Lookups that hit the L1 instruction cache
  L1I_CACHE_HIT_PRFM: Software prefetches that hit the L1 instruction cache
  L1I_CACHE_HIT_RD: Demand fetches that hit the L1 instruction cache
  L1I_CACHE_HIT_RD_FHWPRF: Demand fetches that were first to use a line that hardware prefetched into the L1 instruction cache
  L1I_CACHE_HIT_RD_FPRFM: Demand fetches that were first to use a line that software prefetched into the L1 instruction cache
  L1I_LFB_HIT_RD: Demand fetches whose line was already on its way into the L1 instruction cache
  L1I_LFB_HIT_RD_FHWPRF: Demand fetches that were first to want a line that hardware was still prefetching into the L1 instruction cache
  L1I_LFB_HIT_RD_FPRFM: Demand fetches that were first to want a line that software was still prefetching into the L1 instruction cache
  L1PLD_TLB: Lookups in the first-level TLB for prefetches, by software or hardware
  L1PLD_TLB_REFILL: Translations brought into the first-level TLB for prefetches
  L2D_CACHE_HIT_RW_FHWPRF: Demand reads and writes that were first to use a line that hardware prefetched into the L2
  L2D_CACHE_PRF: Lookups in the L2 by prefetches, of software or hardware
  L2D_CACHE_REFILL_HWPRF_OFFSET: Lines brought into the L2 for the offset prefetcher
  L2D_CACHE_REFILL_HWPRF_PATTERN: Lines brought into the L2 for the pattern prefetcher
  L2D_CACHE_REFILL_HWPRF_SPATIAL: Lines brought into the L2 for the spatial prefetcher
  L2D_CACHE_REFILL_HWPRF_TLBD: Lines brought into the L2 for the page-table prefetcher
  L2D_CACHE_REFILL_PREFETCH: Lines prefetched into the shared cache, on cores that have no L2 of their own
  L2D_CACHE_STASH_DROPPED: Requests from outside to stash a line in the L2, dropped for want of a buffer
  L2D_L2WALK_TLB: Lookups in the walk cache for level-2 tables, after missing the one for the last level
  L2D_L2WALK_TLB_REFILL: Entries brought into the walk cache for level-2 tables
  L2D_LFB_HIT_RW: Demand reads and writes whose line was already on its way into the L2
  L2D_LFB_HIT_RW_FHWPRF: Demand reads and writes that were first to want a line that hardware was still prefetching into the L2
  L2D_LLWALK_TLB: Lookups in the walk cache for last-level tables
  L2D_LLWALK_TLB_REFILL: Entries brought into the walk cache for last-level tables
  L2D_S2_TLB: Lookups in the cache of stage-2 translations
  L2D_S2_TLB_REFILL: Entries brought into the cache of stage-2 translations
  L2D_WALK_TLB: Lookups in the cache of partial page-table walks
  L2D_WALK_TLB_REFILL: Entries brought into the cache of partial page-table walks
  L2D_WS_MODE: Cycles in which streams of writes bypass the L2
  L2I_CACHE_HIT_PRFM: Software prefetches of code that hit the L2
  L2I_CACHE_HIT_RD: Demand instruction fetches that hit the L2
  L2PLD_TLB: Lookups in the second-level TLB for prefetches, by software or hardware
  L3D_CACHE_HIT: Lookups that hit the L3
  L3D_CACHE_HWPRF_OFFSET: Lookups in the L3 by the offset prefetcher
  L3D_CACHE_HWPRF_STRIDE: Lookups in the L3 by the stride prefetcher
  L3D_CACHE_REFILL_PREFETCH: Lines that the hardware prefetcher brought into the L3
  L3D_WS_MODE: Cycles in which streams of writes bypass the L3
  LD_DEP_STALL: Back-end stall cycles while a load waits for data that is not in the cache
  LF_STALL: Stalls of fetch while a line is brought in
  LL_CACHE_HIT: Lookups that hit the last cache before memory
  LL_CACHE_REFILL: Lines brought into the last cache before memory
  LL_WS_MODE: Cycles in which streams of writes bypass the last cache before memory
  LSE_LDST_SPEC: Atomic memory operations executed speculatively
  LSE_LD_SPEC: Value-returning atomic operations executed speculatively
  LSE_ST_SPEC: Store-only atomic operations executed speculatively
  LS_IQ_FULL: Cycles with the issue queues for loads and stores full
  MMU_PTW: Cycles spent on page-table walks
  MMU_PTW_CP15: Cycles spent on page-table walks for cache maintenance and address translation instructions
  MMU_PTW_ISIDE: Cycles spent on page-table walks for code
  MMU_PTW_LSU: Cycles spent on page-table walks for loads and stores
  MMU_PTW_PLD: Cycles spent on page-table walks for prefetches
  MMU_PTW_ST1: Cycles spent on stage-1 page-table walks
  MMU_PTW_ST2: Cycles spent on stage-2 page-table walks
  OP_CME_ISSUE: Ops that the core sent to the SME2 unit
  OTHER_INTERLOCK_STALL: Back-end stall cycles on a dependency that is not of an address, a vector or a floating-point value
  OTHER_IQ_DEP_STALL: Front-end stall cycles with no cache miss, TLB miss or predecode error to blame
  PLDTLB_WALK: Page-table walks for prefetches, by software or hardware
  PLD_UTLB_REFILL: Translations brought into the first-level TLB for prefetches
  PREDECODE_ERROR: Errors in predecoding instructions
  PREFETCH_LINEFILL: Lines brought into the cache by a prefetch
  PREFETCH_LINEFILL_DROP: Times that the instruction cache was throttled
  PRE_DECODE_ERR: Errors in predecoding instructions
  PTW_STALL: Stalls of fetch during a page-table walk
  READ_ALLOC: Time in the mode in which only reads bring lines into the cache
  READ_ALLOC_ENTER: Entries into the mode in which only reads bring lines into the cache
  RECONNECT_CME_COUNT: Times that the core asked for the SME2 unit again after losing it to another
  SE_INST_SPEC: Neon, SVE and SME instructions executed speculatively, loads and stores too
  SE_SPEC: Neon, SVE and SME computations executed speculatively, without loads and stores
  SIMD_DEP_STALL: Back-end stall cycles on a dependency of a vector or floating-point instruction
  SME_INST_SPEC: SME instructions executed speculatively, loads and stores too
  SM_ACTIVE_CYCLES: Cycles in streaming mode
  SSVE_INST_SPEC: SVE instructions executed speculatively in streaming mode, loads and stores too
  SSVE_PRED_EMPTY_SPEC: Ops with every lane turned off, executed speculatively in streaming SVE mode
  SSVE_PRED_FULL_SPEC: Predicated ops with every lane on, executed speculatively in streaming SVE mode
  SSVE_PRED_NOT_FULL_SPEC: Ops with one lane or more turned off, executed speculatively in streaming SVE mode
  SSVE_PRED_PARTIAL_SPEC: Ops with some lanes on and some off, executed speculatively in streaming SVE mode
  SSVE_PRED_SPEC: Ops with a predicate executed speculatively in streaming SVE mode
  SSVE_SPEC: Vector computations executed speculatively in streaming SVE mode
  STALL_BACKEND_BUSY_CME: Back-end stall cycles while SME instructions cannot go forward
  STALL_BACKEND_BUSY_CMEBOUND: Back-end stall cycles while the SME2 unit takes no more instructions
  STALL_BACKEND_BUSY_CME_ARB: Back-end stall cycles while an SME instruction waits to be granted the SME2 unit
  STALL_BACKEND_BUSY_CME_CPUBOUND: Back-end stall cycles while an SME instruction is held up within the core
  STALL_BACKEND_BUSY_VPU_HAZARD: Back-end stall cycles while the other core uses the shared vector unit
  STALL_BACKEND_ILOCK_ADDR: Back-end stall cycles while a load or store waits for the operands of its address
  STALL_BACKEND_ILOCK_AGU: Back-end stall cycles while a load or store waits for the operands of its address
  STALL_BACKEND_ILOCK_FPU: Back-end stall cycles on a dependency of a vector or floating-point instruction
  STALL_BACKEND_ILOCK_VPU: Back-end stall cycles on a dependency of a vector or floating-point instruction
  STALL_BACKEND_LD: Back-end stall cycles while a load is held up
  STALL_BACKEND_LD_CACHE: Back-end stall cycles while a load waits for data that is not in the cache
  STALL_BACKEND_LD_TLB: Back-end stall cycles after a load missed the first-level TLB
  STALL_BACKEND_MEM_CME: Back-end stall cycles while a streaming SVE access waits for a tracking entry or on an address hazard
  STALL_BACKEND_MEM_CME_BARRIER: Back-end stall cycles while a barrier waits for the SME2 unit's loads and stores
  STALL_BACKEND_MEM_CME_HZ_ON_CPU: Back-end stall cycles while a streaming SVE access waits on the core's access to the same addresses
  STALL_BACKEND_MEM_CME_LSRT_FULL: Back-end stall cycles while a streaming SVE access waits for an entry in the table that tracks them
  STALL_BACKEND_MEM_CPU_HZ_ON_CME: Back-end stall cycles while the core's access waits on the SME2 unit's access to the same addresses
  STALL_BACKEND_ST_STB: Back-end stall cycles while a store waits for room in the store buffer
  STALL_BACKEND_ST_TLB: Back-end stall cycles after a store missed the first-level TLB
  STALL_BACKEND_VPU_HAZARD: Back-end stall cycles while the other core uses the shared vector unit
  STALL_FRONTEND_PDERR: Front-end stall cycles while a predecode error is handled
  STALL_SB_FULL: Stores that stalled the pipeline because the store buffer was full
  STALL_SLOT_BACKEND_ILOCK: Issue slots left empty because an op waited for another's result
  ST_DEP_STALL: Back-end stall cycles while a store is held up
  SVE_SPEC: SVE computations executed speculatively, without loads and stores
  TLB_ACCESS: Lookups in the second-level TLB
  TLB_ERR: Memory errors in the TLB
  TLB_MISS: Misses in the second-level TLB
  UTLB_FLUSH: Flushes of the first-level TLB
  ZA_ACTIVE: Cycles with SME's ZA array enabled
