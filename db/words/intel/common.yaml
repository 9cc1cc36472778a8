# Names that several kinds of Intel core share. A PMU includes the file of its generation, which includes this
# one and overrides what means something else there.
format: 1

words:
  ARITH: Use of the dividers
  ARITH.DIV_ACTIVE: Cycles with a division or square root under way, integer or floating-point
  ARITH.FPDIV_ACTIVE: Cycles with a floating-point division or square root under way
  ARITH.IDIV_ACTIVE: Cycles with an integer division under way
  BACLEARS: Fetch redirected at decode, for a branch that the predictor missed or got wrong
  BACLEARS.ANY: Fetch redirected at decode, for any kind of branch
  BACLEARS.COND: Fetch redirected at decode, for a conditional jump
  BACLEARS.RETURN: Fetch redirected at decode, for a return
  BR_INST_DECODED: Branches decoded, on the wrong path too
  BR_INST_EXEC: Branches executed, on the wrong path too
  BR_INST_RETIRED: Branches retired
  BR_INST_RETIRED.ALL_BRANCHES: Branches of every kind retired
  BR_INST_RETIRED.CALL: Near calls retired, direct or indirect
  BR_INST_RETIRED.COND: Conditional branches retired, taken or not
  BR_INST_RETIRED.CONDITIONAL: Conditional branches retired, taken or not
  BR_INST_RETIRED.COND_NTAKEN: Retired conditional branches that fell through
  BR_INST_RETIRED.COND_TAKEN: Retired conditional branches that were taken
  BR_INST_RETIRED.COND_TAKEN_BWD: Retired conditional branches taken to a lower address
  BR_INST_RETIRED.COND_TAKEN_FWD: Retired conditional branches taken to a higher address
  BR_INST_RETIRED.FAR_BRANCH: Far transfers retired, such as interrupts, system calls and their returns
  BR_INST_RETIRED.INDIRECT: Retired near jumps and calls through a register or memory
  BR_INST_RETIRED.IND_CALL: Retired near calls through a register or memory
  BR_INST_RETIRED.JCC: Conditional branches retired, taken or not
  BR_INST_RETIRED.NEAR_CALL: Near calls retired, direct or indirect
  BR_INST_RETIRED.NEAR_DIRECT_CALL: Retired near calls to a relative address
  BR_INST_RETIRED.NEAR_DIRECT_JMP: Retired near jumps to a relative address
  BR_INST_RETIRED.NEAR_INDIRECT: Retired near jumps and calls through a register or memory
  BR_INST_RETIRED.NEAR_INDIRECT_CALL: Retired near calls through a register or memory
  BR_INST_RETIRED.NEAR_INDIRECT_JMP: Retired near jumps through a register or memory
  BR_INST_RETIRED.NEAR_IND_CALL: Retired near calls through a register or memory
  BR_INST_RETIRED.NEAR_IND_JMP: Retired near jumps through a register or memory
  BR_INST_RETIRED.NEAR_JMP: Unconditional near jumps retired, direct or indirect
  BR_INST_RETIRED.NEAR_RETURN: Near returns retired
  BR_INST_RETIRED.NEAR_TAKEN: Retired near branches that were taken
  BR_INST_RETIRED.NON_RETURN_IND: Retired near jumps and calls through a register or memory
  BR_INST_RETIRED.REL_CALL: Retired near calls to a relative address
  BR_INST_RETIRED.RETURN: Near returns retired
  BR_INST_RETIRED.TAKEN: Retired branches that were taken, near or far
  BR_INST_RETIRED.TAKEN_JCC: Retired conditional branches that were taken
  BR_MISP_EXEC: Mispredicted branches executed, on the wrong path too
  BR_MISP_RETIRED: Mispredicted branches retired
  BR_MISP_RETIRED.ALL_BRANCHES: Mispredicted branches of every kind retired
  BR_MISP_RETIRED.COND: Retired conditional branches whose direction was mispredicted
  BR_MISP_RETIRED.CONDITIONAL: Retired conditional branches whose direction was mispredicted
  BR_MISP_RETIRED.COND_NTAKEN: Retired conditional branches that fell through against the prediction
  BR_MISP_RETIRED.COND_TAKEN: Retired conditional branches taken against the prediction
  BR_MISP_RETIRED.INDIRECT: Retired indirect jumps and calls whose target was mispredicted
  BR_MISP_RETIRED.INDIRECT_CALL: Retired indirect calls whose target was mispredicted
  BR_MISP_RETIRED.INDIRECT_JMP: Retired indirect jumps whose target was mispredicted
  BR_MISP_RETIRED.IND_CALL: Retired indirect calls whose target was mispredicted
  BR_MISP_RETIRED.JCC: Retired conditional branches whose direction was mispredicted
  BR_MISP_RETIRED.NEAR_CALL: Mispredicted near calls retired, direct or indirect
  BR_MISP_RETIRED.NEAR_INDIRECT: Retired indirect jumps and calls whose target was mispredicted
  BR_MISP_RETIRED.NEAR_RETURN: Retired returns to an address other than the predicted one
  BR_MISP_RETIRED.NEAR_TAKEN: Retired near branches that were mispredicted and ended up taken
  BR_MISP_RETIRED.NON_RETURN_IND: Retired indirect jumps and calls whose target was mispredicted
  BR_MISP_RETIRED.RETURN: Retired returns to an address other than the predicted one
  BR_MISP_RETIRED.TAKEN_JCC: Retired conditional branches taken against the prediction
  CORE_REJECT_L2Q: Requests from the core that the L2's queue had no room for
  CPU_CLK_UNHALTED: Clock cycles outside halt
  CPU_CLK_UNHALTED.CORE: Core cycles outside halt, at whatever frequency the core runs
  CPU_CLK_UNHALTED.CORE_P: Core cycles outside halt; Intel's name for them on a general counter
  CPU_CLK_UNHALTED.REF: Reference cycles outside halt, unaffected by frequency changes
  CPU_CLK_UNHALTED.REF_TSC: Time-stamp counter ticks outside halt, unaffected by frequency changes
  CPU_CLK_UNHALTED.REF_TSC_P: Time-stamp counter ticks outside halt, under the event number that general counters take too
  CPU_CLK_UNHALTED.THREAD: Core cycles outside halt, at whatever frequency the core runs
  CPU_CLK_UNHALTED.THREAD_P: Core cycles outside halt; Intel's name for them on a general counter
  CYCLES_DIV_BUSY: Use of the dividers
  CYCLES_DIV_BUSY.FPDIV: Cycles with a floating-point division under way
  CYCLES_DIV_BUSY.IDIV: Cycles with an integer division under way
  DECODE_RESTRICTION: Limits on the rate of decoding
  DECODE_RESTRICTION.PREDECODE_WRONG: Times that decoding slowed because an instruction's length was guessed wrongly
  DL1: Lines leaving the L1 data cache
  DL1.DIRTY_EVICTION: Modified lines pushed out of the L1 data cache to make room
  DTLB_LOAD_MISSES: Loads that miss the first-level data TLB
  DTLB_LOAD_MISSES.PDE_CACHE_MISS: Page walks for loads that missed the cache of page-directory entries
  DTLB_LOAD_MISSES.STLB_HIT: Loads that missed the first-level TLB and hit the second
  DTLB_LOAD_MISSES.WALK_COMPLETED: Page walks for loads that finished, for pages of any size
  DTLB_LOAD_MISSES.WALK_COMPLETED_1G: Page walks for loads that ended at a 1 GB page
  DTLB_LOAD_MISSES.WALK_COMPLETED_2M_4M: Page walks for loads that ended at a 2 MB or 4 MB page
  DTLB_LOAD_MISSES.WALK_COMPLETED_4K: Page walks for loads that ended at a 4 KB page
  DTLB_LOAD_MISSES.WALK_PENDING: Page walks under way for loads, summed over cycles
  DTLB_STORE_MISSES: Stores that miss the first-level data TLB
  DTLB_STORE_MISSES.PDE_CACHE_MISS: Page walks for stores that missed the cache of page-directory entries
  DTLB_STORE_MISSES.STLB_HIT: Stores that missed the first-level TLB and hit the second
  DTLB_STORE_MISSES.WALK_COMPLETED: Page walks for stores that finished, for pages of any size
  DTLB_STORE_MISSES.WALK_COMPLETED_1G: Page walks for stores that ended at a 1 GB page
  DTLB_STORE_MISSES.WALK_COMPLETED_2M_4M: Page walks for stores that ended at a 2 MB or 4 MB page
  DTLB_STORE_MISSES.WALK_COMPLETED_4K: Page walks for stores that ended at a 4 KB page
  DTLB_STORE_MISSES.WALK_PENDING: Page walks under way for stores, summed over cycles
  EPT: Walks of the extended page tables, which map a guest's memory
  EPT.WALK_CYCLES: Cycles spent walking the extended page tables
  EPT.WALK_PENDING: Walks of the extended page tables under way, summed over cycles
  FP_ASSIST: Floating-point operations that need help from microcode
  FP_COMP_OPS_EXE: Floating-point arithmetic micro-ops executed, on the wrong path too
  FP_COMP_OPS_EXE.X87: x87 arithmetic micro-ops executed, with integer multiplications and divisions
  FRONTEND_RETIRED: Retired instructions that the front end had trouble delivering
  FRONTEND_RETIRED.ITLB_MISS: Retired instructions whose fetch missed the first-level TLB
  HW_INTERRUPTS: Hardware interrupts
  HW_INTERRUPTS.MASKED: Cycles with interrupts masked
  HW_INTERRUPTS.PENDING_AND_MASKED: Cycles in which an interrupt waits because it is masked
  HW_INTERRUPTS.RECEIVED: Hardware interrupts that arrived
  ICACHE: Lookups in the instruction cache
  ICACHE.ACCESSES: Lookups in the instruction cache, one each time fetch enters a line
  ICACHE.HIT: Fetches that hit the instruction cache
  ICACHE.MISSES: Fetches that missed the instruction cache
  ILD_STALL: Delays in finding where instructions end
  ILD_STALL.IQ_FULL: Cycles in which length decoding waits because the instruction queue is full
  ILD_STALL.LCP: Cycles lost to prefixes that change an instruction's length
  INST_DECODED: Use of the legacy decoders
  INST_RETIRED: Instructions retired
  INST_RETIRED.ANY: Instructions of every kind retired
  INST_RETIRED.ANY_P: Instructions retired; Intel's name for them on a general counter
  INST_RETIRED.PREC_DIST: Instructions retired, for precise samples spread evenly over the code
  INST_RETIRED.TOTAL_CYCLES_PS: Cycles, counted through a condition on retirement that always holds, so that they can be sampled precisely
  INST_RETIRED.X87: x87 floating-point operations retired, those within microcode included
  ITLB: Changes to the instruction TLB
  ITLB_MISSES: Instruction fetches that miss the first-level TLB
  ITLB_MISSES.STLB_HIT: Instruction fetches that missed the first-level TLB and hit the second
  ITLB_MISSES.WALK_COMPLETED: Page walks for instruction fetches that finished, for pages of any size
  ITLB_MISSES.WALK_COMPLETED_1G: Page walks for instruction fetches that ended at a 1 GB page
  ITLB_MISSES.WALK_COMPLETED_2M_4M: Page walks for instruction fetches that ended at a 2 MB or 4 MB page
  ITLB_MISSES.WALK_COMPLETED_4K: Page walks for instruction fetches that ended at a 4 KB page
  ITLB_MISSES.WALK_PENDING: Page walks under way for instruction fetches, summed over cycles
  L1D: Traffic into the L1 data cache
  L2_DATA_RQSTS: Data requests to the L2, by the state of the line
  L2_LINES_IN: Lines brought into the L2
  L2_LINES_IN.E: Lines brought into the L2 as exclusive
  L2_LINES_IN.I: Lines brought into the L2 as invalid
  L2_LINES_IN.S: Lines brought into the L2 as shared
  L2_LINES_OUT: Lines that leave the L2
  L2_LINES_OUT.DEMAND_CLEAN: Clean lines that a demand request pushed out of the L2
  L2_LINES_OUT.DEMAND_DIRTY: Modified lines that a demand request pushed out of the L2
  L2_LINES_OUT.NON_SILENT: Evictions from the L2 that are written back or reported to the uncore
  L2_LINES_OUT.SILENT: Clean lines that the L2 dropped without telling the uncore
  L2_LINES_OUT.USELESS_HWPF: Lines that hardware prefetched into the L2 and that left it unused
  L2_REJECT_XQ: Requests from the L2 that the queue to the uncore had no room for
  L2_REQUEST: Requests to the L2, by outcome
  L2_REQUEST.ALL: Requests of every kind to the L2
  L2_REQUEST.DEMAND_DATA_RD_HIT: Demand loads that hit the L2
  L2_REQUEST.DEMAND_DATA_RD_MISS: Demand loads that missed the L2
  L2_REQUEST.HIT: Requests that hit the L2
  L2_REQUEST.MISS: Requests that missed the L2
  L2_RQSTS: Requests to the L2, by kind and outcome
  L2_RQSTS.MISS: Requests that missed the L2
  L2_RQSTS.REFERENCES: Requests of every kind to the L2
  L2_RQSTS.RFO_HIT: Ownership requests that hit the L2
  L2_RQSTS.RFO_MISS: Ownership requests that missed the L2
  LD_BLOCKS: Loads that were held back and had to be tried again
  LD_BLOCKS.4K_ALIAS: Loads held by an earlier store whose address only looks the same in its low 12 bits
  LD_BLOCKS.ADDRESS_ALIAS: Loads held by an earlier store whose address only looks the same in its low 12 bits
  LD_BLOCKS.DATA_UNKNOWN: Loads held by an earlier store to their address that did not have its data yet
  LD_BLOCKS.STORE_FORWARD: Loads that overlap an earlier store but cannot take their data from it
  LOAD_HIT_PREFETCH: Demand loads that catch up with a prefetch still in flight
  LONGEST_LAT_CACHE: Cacheable requests from this core to the last-level cache
  LONGEST_LAT_CACHE.MISS: Cacheable requests from this core that missed the last-level cache
  LONGEST_LAT_CACHE.REFERENCE: Cacheable requests from this core to the last-level cache, hit or miss
  LSD: Delivery by the loop stream detector, which replays small loops from the micro-op queue
  MACHINE_CLEARS: Flushes of the whole pipeline, other than for mispredicted branches
  MACHINE_CLEARS.DISAMBIGUATION: Machine clears because a load ran ahead of a store that it depended on
  MACHINE_CLEARS.FP_ASSIST: Machine clears to let microcode finish a floating-point operation
  MACHINE_CLEARS.MEMORY_ORDERING: Machine clears because a snoop hit a line that a load had read too early
  MACHINE_CLEARS.PAGE_FAULT: Machine clears for a page fault on a fetch, load or store
  MACHINE_CLEARS.SMC: Machine clears because a store changed code that had been fetched
  MACRO_INSTS: Instructions decoded, on the wrong path too
  MEM_INST_RETIRED: Retired instructions that access memory
  MEM_LOAD_RETIRED: Retired load instructions, by where they found their data
  MEM_LOAD_RETIRED.DTLB_MISS: Retired loads that missed the data TLB
  MEM_LOAD_RETIRED.L2_HIT: Retired loads served by the L2
  MEM_LOAD_RETIRED.L2_MISS: Retired loads that missed the L2
  MEM_LOAD_UOPS_L3_MISS_RETIRED: Retired loads that missed the last-level cache, by where their data came from
  MEM_LOAD_UOPS_L3_MISS_RETIRED.LOCAL_DRAM: Retired loads served by DRAM of this socket
  MEM_LOAD_UOPS_LLC_MISS_RETIRED: Retired loads that missed the last-level cache, by where their data came from
  MEM_LOAD_UOPS_LLC_MISS_RETIRED.LOCAL_DRAM: Retired loads served by DRAM of this socket
  MEM_LOAD_UOPS_MISC_RETIRED: Retired loads served from beyond the L2, by source
  MEM_LOAD_UOPS_RETIRED: Retired load micro-ops, by where they found their data
  MEM_LOAD_UOPS_RETIRED.DRAM_HIT: Retired loads served by DRAM
  MEM_LOAD_UOPS_RETIRED.HITM: Retired loads served by a line that another core had modified
  MEM_LOAD_UOPS_RETIRED.L1_HIT: Retired loads served by the L1 data cache
  MEM_LOAD_UOPS_RETIRED.L1_MISS: Retired loads that missed the L1 data cache
  MEM_LOAD_UOPS_RETIRED.L2_HIT: Retired loads served by the L2
  MEM_LOAD_UOPS_RETIRED.L2_MISS: Retired loads that missed the L2
  MEM_LOAD_UOPS_RETIRED.WCB_HIT: Retired loads that missed the L1 while their line was already on its way
  MEM_UOPS_RETIRED: Retired micro-ops that access memory
  MEM_UOPS_RETIRED.ALL: Retired loads and stores; a micro-op that does both counts once
  MEM_UOPS_RETIRED.ALL_LOADS: Retired micro-ops that load
  MEM_UOPS_RETIRED.ALL_STORES: Retired micro-ops that store
  MEM_UOPS_RETIRED.LOCK_LOADS: Retired locked loads
  MEM_UOPS_RETIRED.SPLIT: Retired loads and stores that straddle two cache lines
  MEM_UOPS_RETIRED.SPLIT_LOADS: Retired loads that straddle two cache lines
  MEM_UOPS_RETIRED.SPLIT_STORES: Retired stores that straddle two cache lines
  MEM_UOPS_RETIRED.STLB_MISS_LOADS: Retired loads that missed the second-level TLB
  MEM_UOPS_RETIRED.STLB_MISS_STORES: Retired stores that missed the second-level TLB
  MISALIGN_MEM_REF: Accesses that straddle two pages
  MISALIGN_MEM_REF.LOAD_PAGE_SPLIT: Loads that straddle two 4 KB pages
  MISALIGN_MEM_REF.STORE_PAGE_SPLIT: Stores that straddle two 4 KB pages
  MISC_RETIRED: Side effects of retirement
  MISC_RETIRED.LBR_INSERTS: Entries added to the last-branch record, which must be enabled
  MS_DECODED: Activity of the microcode sequencer
  MS_DECODED.MS_ENTRY: Microcode sequences begun, for faults and assists too
  OFFCORE_REQUESTS: Requests that the core sends to the uncore
  OFFCORE_REQUESTS_OUTSTANDING: Requests in flight to the uncore; a sum over cycles divided by the requests is their latency
  PAGE_WALKER_LOADS: Reads of the page tables, by where they were served
  PAGE_WALKS: Walks of the page tables
  PAGE_WALKS.CYCLES: Cycles with a page walk under way, for code or data
  PAGE_WALKS.D_SIDE_CYCLES: Cycles with a page walk under way for data
  PAGE_WALKS.D_SIDE_WALKS: Page walks for data, on the wrong path too
  PAGE_WALKS.I_SIDE_CYCLES: Cycles with a page walk under way for code
  PAGE_WALKS.I_SIDE_WALKS: Page walks for instruction fetches
  PAGE_WALKS.WALKS: Page walks, for code or data
  RESOURCE_STALLS: Cycles in which the back end holds up issue
  RESOURCE_STALLS.ANY: Cycles in which issue waits for any back-end resource
  SQ_MISC: Locks and stalls in the queue between the L2 and the uncore
  SQ_MISC.SPLIT_LOCK: Locked accesses that straddle two cache lines
  TLB_FLUSHES: Attempts to flush a TLB
  TLB_FLUSHES.STLB_ANY: Flushes of the second-level TLB, whole or in part
  UOPS_DECODED: Micro-ops from the legacy decoders
  UOPS_EXECUTED: Micro-ops executed, on the wrong path too
  UOPS_ISSUED: Micro-ops renamed and handed to the back end
  UOPS_ISSUED.ANY: Micro-ops issued to the back end, on the wrong path too
  UOPS_ISSUED.CORE_STALL_CYCLES: Cycles in which neither thread issued a micro-op
  UOPS_ISSUED.STALL_CYCLES: Cycles in which this thread issued no micro-op
  UOPS_RETIRED: Micro-ops retired
  UOPS_RETIRED.ALL: Micro-ops of every kind retired
  UOPS_RETIRED.ANY: Micro-ops of every kind retired
  UOPS_RETIRED.FPDIV: Retired micro-ops of x87 and SSE divisions, and of x87 square roots
  UOPS_RETIRED.IDIV: Retired micro-ops of integer divisions
  UOPS_RETIRED.MACRO_FUSED: Retired micro-ops that stand for two fused instructions
  UOPS_RETIRED.MS: Retired micro-ops that came from microcode
  UOPS_RETIRED.RETIRE_SLOTS: Issue slots whose micro-ops retired
  UOPS_RETIRED.STALL_CYCLES: Cycles in which no micro-op retired
  UOPS_RETIRED.TOTAL_CYCLES: All cycles, counted through a condition on retirement that always holds
