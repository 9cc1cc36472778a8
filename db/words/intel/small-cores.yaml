# Names that several of Intel's small cores share, from Tremont on.
format: 1
include: [common.yaml, offcore.yaml]

words:
  ARITH.DIV_OCCUPANCY: Dividers of either kind at work, summed over cycles
  ARITH.DIV_UOPS: Micro-ops sent to a divider of either kind
  ARITH.FPDIV_OCCUPANCY: Floating-point dividers iterating, summed over cycles
  ARITH.FPDIV_UOPS: Micro-ops sent to a floating-point divider
  ARITH.IDIV_OCCUPANCY: Integer dividers at work, summed over cycles
  ARITH.IDIV_UOPS: Micro-ops sent to an integer divider
  BACLEARS.INDIRECT: Fetch redirected at decode, for an indirect branch
  BACLEARS.UNCOND: Fetch redirected at decode, for a direct jump that is always taken
  BR_INST_RETIRED.INDIRECT_CALL: Retired near calls through a register or memory
  BR_INST_RETIRED.INDIRECT_JMP: Retired near jumps through a register or memory
  BR_INST_RETIRED.REL_JMP: Retired near jumps to a relative address
  BTCLEAR: Fetch redirected because the branch target buffer predicts a taken branch
  BTCLEAR.ANY: Fetch redirected to a target that the branch target buffer predicts
  BUS_LOCK: Locks that hold the whole bus
  BUS_LOCK.LOCK_CYCLES: Cycles spent waiting for this core's own bus lock
  CORE_REJECT_L2Q.ANY: Demand requests and L1 prefetches that the L2's queue turned away
  FP_FLOPS_RETIRED: Floating-point operations retired, counted by element
  FP_FLOPS_RETIRED.ALL: Floating-point operations of either precision retired, counted by element
  FP_FLOPS_RETIRED.FP32: Single-precision operations retired, counted by element
  FP_FLOPS_RETIRED.FP64: Double-precision operations retired, counted by element
  FP_INST_RETIRED: Floating-point instructions retired, by their operands
  FP_INST_RETIRED.32B_SP: Floating-point instructions retired on one single
  FP_INST_RETIRED.64B_DP: Floating-point instructions retired on one double
  FP_INST_RETIRED.128B_DP: Floating-point instructions retired on two doubles at once
  FP_INST_RETIRED.128B_SP: Floating-point instructions retired on four singles at once
  FP_INST_RETIRED.256B_DP: Floating-point instructions retired on four doubles at once
  FP_VINT_UOPS_EXECUTED: Floating-point and integer vector micro-ops executed, by port
  FP_VINT_UOPS_EXECUTED.ALL: Floating-point and vector micro-ops executed on any port, store data included
  FP_VINT_UOPS_EXECUTED.P0: Floating-point and vector micro-ops executed on vector port 0
  FP_VINT_UOPS_EXECUTED.P1: Floating-point and vector micro-ops executed on vector port 1
  FP_VINT_UOPS_EXECUTED.P2: Floating-point and vector micro-ops executed on vector port 2
  FP_VINT_UOPS_EXECUTED.PRIMARY: Floating-point and vector micro-ops executed on any of the arithmetic ports
  FP_VINT_UOPS_EXECUTED.STD: Floating-point and vector micro-ops executed on the port for store data
  FRONTEND_RETIRED.ALL: Retired instructions that came after slots that the front end left empty, for any cause
  FRONTEND_RETIRED.BRANCH_DETECT: Retired instructions delayed when decode found a branch and redirected fetch
  FRONTEND_RETIRED.BRANCH_RESTEER: Retired instructions delayed while fetch moved to a predicted branch target
  FRONTEND_RETIRED.CISC: Retired instructions delayed by the return from a long microcode sequence
  FRONTEND_RETIRED.DECODE: Retired instructions delayed because the decoders ran below full width
  FRONTEND_RETIRED.ICACHE: Retired instructions delayed by a miss in the instruction cache
  FRONTEND_RETIRED.OTHER: Retired instructions that the front end delayed, other than by misses, redirects, decoding or microcode
  FRONTEND_RETIRED.PREDECODE: Retired instructions delayed by a wrong guess at an instruction's length
  INT_UOPS_EXECUTED: Integer micro-ops executed, by port
  INT_UOPS_EXECUTED.ALL: Micro-ops executed on any integer port, loads and stores included
  INT_UOPS_EXECUTED.LD: Integer micro-ops executed on a load port
  INT_UOPS_EXECUTED.P0: Micro-ops executed on integer port 0
  INT_UOPS_EXECUTED.P1: Micro-ops executed on integer port 1
  INT_UOPS_EXECUTED.P2: Micro-ops executed on integer port 2
  INT_UOPS_EXECUTED.P3: Micro-ops executed on integer port 3
  INT_UOPS_EXECUTED.PRIMARY: Integer micro-ops executed on any of the four primary ports
  INT_UOPS_EXECUTED.STA: Integer micro-ops executed on a store-address port
  INT_UOPS_EXECUTED.STD_JMP: Integer micro-ops executed on a port for store data and jumps
  ITLB.FILLS: Translations loaded into the instruction TLB after a miss
  ITLB_MISSES.MISS_CAUSED_WALK: Page walks begun for instruction fetches
  ITLB_MISSES.PDE_CACHE_MISS: Page walks for instruction fetches that missed the cache of page-directory entries
  L2_LINES_IN.F: Lines brought into the L2 in the forward state
  L2_LINES_IN.M: Lines brought into the L2 as modified
  L2_REJECT_XQ.ANY: Requests from the L2 that the queue to the uncore turned away
  L2_REQUEST.REJECTS: Misses of the L2 that were turned away, to be tried again
  LBR_INSERTS: Additions to the last-branch record
  LBR_INSERTS.ANY: Entries added to the last-branch record, which must be enabled
  LD_BLOCKS.ALL: Retired loads that were held back for any reason
  LD_BLOCKS.DTLB_MISS: Retired loads that were held by a miss in the first-level TLB
  LD_HEAD: Cycles in which the oldest load is stuck, by cause
  LD_HEAD.ANY: Cycles in which the oldest load is stuck, for any reason
  LD_HEAD.ANY_AT_RET: Cycles in which the oldest load holds up retirement, for any reason
  LD_HEAD.DTLB_MISS: Cycles in which the oldest load waits after a miss in the data TLB
  LD_HEAD.DTLB_MISS_AT_RET: Cycles in which the oldest load holds up retirement, after a miss in the data TLB
  LD_HEAD.L1_BOUND_AT_RET: Cycles in which the oldest load holds up retirement, for a cause inside the core such as translation or an earlier store
  LD_HEAD.L1_MISS: Cycles in which the oldest load waits for a line that missed the L1
  LD_HEAD.L1_MISS_AT_RET: Cycles in which the oldest load holds up retirement, waiting for a line that missed the L1
  LD_HEAD.OTHER: Cycles in which the oldest load is stuck for a lesser cause, such as a fence or a pipeline conflict
  LD_HEAD.OTHER_AT_RET: Cycles in which the oldest load holds up retirement, for a lesser cause such as a fence or a pipeline conflict
  LD_HEAD.PGWALK: Cycles in which the oldest load waits for a page walk
  LD_HEAD.PGWALK_AT_RET: Cycles in which the oldest load holds up retirement, waiting for a page walk
  LD_HEAD.ST_ADDR: Cycles in which the oldest load waits on an earlier store with a matching address
  LD_HEAD.ST_ADDR_AT_RET: Cycles in which the oldest load holds up retirement, waiting on an earlier store with a matching address
  LD_HEAD.WCB_FULL: Cycles in which the oldest load waits for a free request buffer or for a lock
  LD_HEAD.WCB_FULL_AT_RET: Cycles in which the oldest load holds up retirement, waiting for a free request buffer or for a lock
  MACHINE_CLEARS.ANY: Machine clears for any cause
  MACHINE_CLEARS.FPC_VIRTUAL_TRAP: Virtual traps taken for x87 or SSE operations
  MACHINE_CLEARS.MRN_NUKE: Machine clears because memory renaming paired a load with the wrong store
  MACHINE_CLEARS.SLOW: Machine clears that need microcode to restart
  MEM_BOUND_STALLS: Cycles stalled on a cache miss, by what missed and where it was served
  MEM_BOUND_STALLS.IFETCH: Cycles stalled waiting for an instruction fetch, wherever it is served
  MEM_BOUND_STALLS.IFETCH_DRAM_HIT: Cycles stalled waiting for a fetch from memory or a device
  MEM_BOUND_STALLS.IFETCH_L2_HIT: Cycles stalled waiting for a fetch from the L2
  MEM_BOUND_STALLS.IFETCH_LLC_HIT: Cycles stalled waiting for a fetch from the L3 or another core
  MEM_BOUND_STALLS.LOAD: Cycles stalled waiting for a demand load, wherever it is served
  MEM_BOUND_STALLS.LOAD_DRAM_HIT: Cycles stalled waiting for a load from memory or a device
  MEM_BOUND_STALLS.LOAD_L2_HIT: Cycles stalled waiting for a load from the L2
  MEM_BOUND_STALLS.LOAD_LLC_HIT: Cycles stalled waiting for a load from the L3 or another core
  MEM_BOUND_STALLS_IFETCH: Cycles stalled on a fetch that missed the instruction cache or TLB
  MEM_BOUND_STALLS_IFETCH.ALL: Cycles stalled waiting for an instruction fetch, wherever it is served
  MEM_BOUND_STALLS_IFETCH.L2_HIT: Cycles stalled waiting for a fetch from the L2
  MEM_BOUND_STALLS_IFETCH.L2_MISS: Cycles stalled waiting for a fetch from beyond the L2
  MEM_BOUND_STALLS_IFETCH.LLC_HIT: Cycles stalled waiting for a fetch from the L3
  MEM_BOUND_STALLS_IFETCH.LLC_MISS: Cycles stalled waiting for a fetch that no cache could serve
  MEM_BOUND_STALLS_IFETCH.LLC_MISS_LOCALMEM: Cycles stalled waiting for a fetch from local memory or a device
  MEM_BOUND_STALLS_LOAD: Cycles stalled on a demand load that missed the L1
  MEM_BOUND_STALLS_LOAD.ALL: Cycles stalled waiting for a demand load, wherever it is served
  MEM_BOUND_STALLS_LOAD.L2_HIT: Cycles stalled waiting for a load from the L2
  MEM_BOUND_STALLS_LOAD.L2_MISS: Cycles stalled waiting for a load from beyond the L2
  MEM_BOUND_STALLS_LOAD.LLC_HIT: Cycles stalled waiting for a load from the L3
  MEM_BOUND_STALLS_LOAD.LLC_HIT_NOSNOOP: Cycles stalled waiting for a load that the L3 served without a snoop
  MEM_BOUND_STALLS_LOAD.LLC_HIT_SNOOP: Cycles stalled waiting for a load that the L3 served after a snoop that brought no data
  MEM_BOUND_STALLS_LOAD.LLC_MISS: Cycles stalled waiting for a load that no local cache could serve
  MEM_BOUND_STALLS_LOAD.LLC_MISS_LOCALMEM: Cycles stalled waiting for a load from local memory or a device
  MEM_BOUND_STALLS_LOAD.LLC_MISS_OTHERMOD: Cycles stalled waiting for a load that missed the L3 and was found in another core or module
  MEM_BOUND_STALLS_LOAD.SBFULL: Cycles stalled waiting for room in the store buffer
  MEM_LOAD_UOPS_L3_MISS_RETIRED.ALL: Retired loads that missed the L3
  MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_DRAM_OR_NOFWD: Retired loads served by another socket's DRAM, or by local DRAM after a remote snoop brought no data
  MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_FWD_HITM: Retired loads served by a modified line in another socket's cache
  MEM_LOAD_UOPS_L3_MISS_RETIRED.REMOTE_FWD_NONM: Retired loads served by a clean line in another socket's cache
  MEM_LOAD_UOPS_MISC_RETIRED.L3_HIT_SNOOP_HITM: Retired loads that hit the L3 and were served by a line that another core had modified
  MEM_LOAD_UOPS_MISC_RETIRED.L3_HIT_SNOOP_NO_FWD: Retired loads that hit the L3 after a snoop that brought no data
  MEM_LOAD_UOPS_MISC_RETIRED.L3_HIT_SNOOP_WITH_FWD: Retired loads that hit the L3 and were served by another core's clean copy
  MEM_LOAD_UOPS_RETIRED.L3_HIT: Retired loads served by the L3
  MEM_SCHEDULER_BLOCK: Cycles in which the memory scheduler can take no more micro-ops
  MEM_SCHEDULER_BLOCK.ALL: Cycles in which micro-ops wait because a queue of the memory scheduler is full
  MEM_SCHEDULER_BLOCK.LD_BUF: Cycles in which micro-ops wait because the load buffer is full
  MEM_SCHEDULER_BLOCK.RSV: Cycles in which micro-ops wait because the memory reservation station is full
  MEM_SCHEDULER_BLOCK.ST_BUF: Cycles in which micro-ops wait because the store buffer is full
  MEM_UOPS_RETIRED.DTLB_MISS: Retired loads and stores that missed the second-level TLB
  MEM_UOPS_RETIRED.DTLB_MISS_LOADS: Retired loads that missed the second-level TLB
  MEM_UOPS_RETIRED.DTLB_MISS_STORES: Retired stores that missed the second-level TLB
  MEM_UOPS_RETIRED.LOAD_LATENCY_GT_4: Sampled loads that took over 4 cycles
  MEM_UOPS_RETIRED.LOAD_LATENCY_GT_8: Sampled loads that took over 8 cycles
  MEM_UOPS_RETIRED.LOAD_LATENCY_GT_16: Sampled loads that took over 16 cycles
  MEM_UOPS_RETIRED.LOAD_LATENCY_GT_32: Sampled loads that took over 32 cycles
  MEM_UOPS_RETIRED.LOAD_LATENCY_GT_64: Sampled loads that took over 64 cycles
  MEM_UOPS_RETIRED.LOAD_LATENCY_GT_128: Sampled loads that took over 128 cycles
  MEM_UOPS_RETIRED.LOAD_LATENCY_GT_256: Sampled loads that took over 256 cycles
  MEM_UOPS_RETIRED.LOAD_LATENCY_GT_512: Sampled loads that took over 512 cycles
  MEM_UOPS_RETIRED.LOAD_LATENCY_GT_1024: Sampled loads that took over 1024 cycles
  MEM_UOPS_RETIRED.LOAD_LATENCY_GT_2048: Sampled loads that took over 2048 cycles
  MEM_UOPS_RETIRED.STLB_MISS: Retired loads and stores that missed the second-level TLB
  MEM_UOPS_RETIRED.STORE_LATENCY: Stores retired, for precise samples that hold address and latency
  MISC_RETIRED1: Special instructions retired
  MISC_RETIRED1.CL_INST: Retired instructions that flush, write back or demote a cache line
  MISC_RETIRED1.LFENCE: LFENCE instructions retired
  MISC_RETIRED2: Faults, exits and other system events
  MISC_RETIRED2.KEYLOCKER_ACCESS: Lookups in the Key Locker cache
  MISC_RETIRED2.KEYLOCKER_MISS: Misses in the Key Locker cache
  MS_DECODED.MS_BUSY: Cycles with the microcode sequencer at work
  SERIALIZATION: Issue slots lost while the pipeline waits for older work
  SERIALIZATION.C01_MS_SCB: Issue slots that TPAUSE or UMWAIT spends in the C0.1 state
  SERIALIZATION.COLOR_STALLS: Issue slots lost waiting for a free copy of the x87 control word or MXCSR
  SERIALIZATION.NON_C01_MS_SCB: Issue slots in which microcode waits for an older micro-op to retire, as in PAUSE
  TOPDOWN_BAD_SPECULATION: Issue slots lost to wrong speculation
  TOPDOWN_BAD_SPECULATION.ALL: Issue slots lost to mispredictions and machine clears together
  TOPDOWN_BAD_SPECULATION.ALL_P: Issue slots lost to mispredictions and machine clears, under the event number that general counters take too
  TOPDOWN_BAD_SPECULATION.FASTNUKE: Issue slots lost to the machine clears that need no microcode
  TOPDOWN_BAD_SPECULATION.MACHINE_CLEARS: Issue slots lost to machine clears of any kind
  TOPDOWN_BAD_SPECULATION.MISPREDICT: Issue slots lost to mispredicted branches
  TOPDOWN_BAD_SPECULATION.NUKE: Issue slots lost to the machine clears that need microcode
  TOPDOWN_BE_BOUND: Issue slots that the back end could not take
  TOPDOWN_BE_BOUND.ALL: Issue slots that the back end refused for any reason
  TOPDOWN_BE_BOUND.ALLOC_RESTRICTIONS: Issue slots that the back end refused because of limits on what may issue together
  TOPDOWN_BE_BOUND.ALL_P: Issue slots that the back end refused for any reason
  TOPDOWN_BE_BOUND.MEM_SCHEDULER: Issue slots that the back end refused because the memory scheduler was full
  TOPDOWN_BE_BOUND.NON_MEM_SCHEDULER: Issue slots that the back end refused because an integer or vector scheduler was full
  TOPDOWN_BE_BOUND.REGISTER: Issue slots that the back end refused for want of a physical register
  TOPDOWN_BE_BOUND.REORDER_BUFFER: Issue slots that the back end refused because the reorder buffer was full
  TOPDOWN_BE_BOUND.SERIALIZATION: Issue slots that the back end refused while waiting for older work to finish
  TOPDOWN_FE_BOUND: Issue slots that the front end left empty
  TOPDOWN_FE_BOUND.ALL: Issue slots left empty by the front end for any reason
  TOPDOWN_FE_BOUND.ALL_P: Issue slots left empty by the front end, under the event number that general counters take too
  TOPDOWN_FE_BOUND.BRANCH_DETECT: Issue slots lost when decode found a branch and redirected fetch
  TOPDOWN_FE_BOUND.BRANCH_RESTEER: Issue slots lost while fetch moved to a predicted branch target
  TOPDOWN_FE_BOUND.CISC: Issue slots lost to the microcode sequencer
  TOPDOWN_FE_BOUND.DECODE: Issue slots lost to stalls in the decoders
  TOPDOWN_FE_BOUND.FRONTEND_BANDWIDTH: "Issue slots lost to slow delivery: microcode, decoding, length guesses and the like"
  TOPDOWN_FE_BOUND.FRONTEND_LATENCY: "Issue slots lost to waiting: redirects and misses in the instruction cache or TLB"
  TOPDOWN_FE_BOUND.ICACHE: Issue slots lost to misses in the instruction cache
  TOPDOWN_FE_BOUND.ITLB: Issue slots lost to misses in the instruction TLB
  TOPDOWN_FE_BOUND.ITLB_MISS: Issue slots lost to misses in the instruction TLB
  TOPDOWN_FE_BOUND.OTHER: Issue slots that the front end left empty, other than for misses, redirects, decoding or microcode
  TOPDOWN_FE_BOUND.PREDECODE: Issue slots lost to wrong guesses at an instruction's length
  TOPDOWN_RETIRING: Issue slots that did useful work
  TOPDOWN_RETIRING.ALL: Issue slots whose micro-ops retired
  TOPDOWN_RETIRING.ALL_P: Issue slots whose micro-ops retired, under the event number that general counters take too
  UOPS_RETIRED.X87: Retired micro-ops of x87 instructions, from microcode too
