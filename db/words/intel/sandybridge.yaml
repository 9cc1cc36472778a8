# Words for Sandy Bridge and Ivy Bridge: the names that no other generation has, or that mean something else
# here.
format: 1
include: large-cores-early.yaml

words:
  AGU_BYPASS_CANCEL: Loads that lose the fast path for simple addresses
  AGU_BYPASS_CANCEL.COUNT: Loads executed whose small offset carries the address into a page other than the base's
  ARITH.FPU_DIV: Divisions executed
  BR_MISP_EXEC.ALL_DIRECT_NEAR_CALL: Mispredicted direct near calls executed, on the wrong path too
  BR_MISP_EXEC.TAKEN_DIRECT_NEAR_CALL: Mispredicted taken direct near calls executed, on the wrong path too
  BR_MISP_RETIRED.NOT_TAKEN: Retired conditional branches that fell through against the prediction
  BR_MISP_RETIRED.TAKEN: Retired near branches that were mispredicted and ended up taken
  CPU_CLK_UNHALTED.ONE_THREAD_ACTIVE: Ticks of the 100 MHz clock in which this thread runs and its sibling is halted
  CPU_CLK_UNHALTED.REF_XCLK: Ticks of the 100 MHz clock in which this thread is not halted
  CYCLE_ACTIVITY.CYCLES_NO_DISPATCH: Cycles in which no micro-op of this thread was sent to execute
  DSB_FILL: Trouble in filling the micro-op cache
  DSB_FILL.ALL_CANCEL: Fills of the micro-op cache that were called off
  DSB_FILL.EXCEED_DSB_LINES: Cycles in which a fill of the micro-op cache needed more than three lines
  DSB_FILL.OTHER_CANCEL: Fills of the micro-op cache called off for a cause other than its limit on ways
  DTLB_LOAD_MISSES.DEMAND_LD_WALK_COMPLETED: Page walks for loads that finished, for pages of any size
  DTLB_LOAD_MISSES.DEMAND_LD_WALK_DURATION: Cycles with a page walk under way for a load
  DTLB_LOAD_MISSES.LARGE_PAGE_WALK_COMPLETED: Page walks for loads that ended at a large page
  FP_COMP_OPS_EXE.SSE_PACKED_DOUBLE: Arithmetic micro-ops executed on 128-bit vectors of doubles
  FP_COMP_OPS_EXE.SSE_PACKED_SINGLE: Arithmetic micro-ops executed on 128-bit vectors of singles
  FP_COMP_OPS_EXE.SSE_SCALAR_DOUBLE: SSE and AVX arithmetic micro-ops executed on one double
  FP_COMP_OPS_EXE.SSE_SCALAR_SINGLE: SSE and AVX arithmetic micro-ops executed on one single
  HW_PRE_REQ: Requests by the L1's hardware prefetchers
  HW_PRE_REQ.DL1_MISS: Hardware prefetches that missed the L1 data cache
  IDQ_UOPS_NOT_DELIVERED.CYCLES_GE_1_UOP_DELIV.CORE: Cycles in which the front end delivered a micro-op, or the back end had no room
  INSTS_WRITTEN_TO_IQ: Filling of the instruction queue
  INSTS_WRITTEN_TO_IQ.INSTS: Instructions put in the queue ahead of the decoders
  INT_MISC.RECOVERY_STALLS_COUNT: Times that issue began to wait for recovery from a machine clear
  ITLB_MISSES.LARGE_PAGE_WALK_COMPLETED: Page walks for instruction fetches that ended at a large page
  L1D.ALLOCATED_IN_M: Lines brought into the L1 data cache as modified
  L1D.ALL_M_REPLACEMENT: Modified lines that left the L1 data cache, for a snoop or to make room
  L1D.EVICTION: Modified lines pushed out of the L1 data cache to make room
  L1D_BLOCKS: Loads that the L1 data cache turned away
  L1D_BLOCKS.BANK_CONFLICT_CYCLES: Cycles in which a load was cancelled because another used its bank of the L1
  L2_L1D_WB_RQSTS: Write-backs from the L1 data cache, by what they found in the L2
  L2_L1D_WB_RQSTS.ALL: Write-backs from the L1 that the L2 accepted
  L2_L1D_WB_RQSTS.HIT_E: Write-backs from the L1 that found their line exclusive in the L2
  L2_L1D_WB_RQSTS.HIT_M: Write-backs from the L1 that found their line modified in the L2
  L2_L1D_WB_RQSTS.HIT_S: Write-backs from the L1 that found their line shared in the L2
  L2_L1D_WB_RQSTS.MISS: Write-backs from the L1 that missed the L2
  L2_LINES_OUT.DIRTY_ALL: Modified lines pushed out of the L2, by demand or prefetch
  L2_LINES_OUT.PF_CLEAN: Clean lines that a prefetch pushed out of the L2
  L2_LINES_OUT.PF_DIRTY: Modified lines that a prefetch pushed out of the L2
  L2_RQSTS.PF_HIT: Requests by the L2's hardware prefetchers that hit it
  L2_RQSTS.PF_MISS: Requests by the L2's hardware prefetchers that missed it
  L2_STORE_LOCK_RQSTS: Ownership requests to the L2 for stores and locks, by what they found
  L2_STORE_LOCK_RQSTS.ALL: Ownership requests for stores and locks that reached the L2
  L2_STORE_LOCK_RQSTS.HIT_E: Ownership requests that found their line exclusive in the L2
  L2_STORE_LOCK_RQSTS.HIT_M: Ownership requests that found their line modified in the L2
  L2_STORE_LOCK_RQSTS.MISS: Ownership requests for stores and locks that missed the L2
  LD_BLOCKS.ALL_BLOCK: Loads held back for any reason other than a cache miss
  LD_BLOCKS_PARTIAL.ALL_STA_BLOCK: Times that a load was held by an earlier store whose address was not yet known
  MEM_LOAD_UOPS_LLC_HIT_RETIRED: Retired loads that hit the L3, by what snooping other cores found
  MEM_LOAD_UOPS_LLC_HIT_RETIRED.XSNP_HIT: Retired loads that hit the L3 while another core had a clean copy
  MEM_LOAD_UOPS_LLC_HIT_RETIRED.XSNP_HITM: Retired loads that hit the L3 and were served by a line that another core had modified
  MEM_LOAD_UOPS_LLC_HIT_RETIRED.XSNP_MISS: Retired loads that hit the L3 and snooped a core that no longer had the line
  MEM_LOAD_UOPS_LLC_HIT_RETIRED.XSNP_NONE: Retired loads that hit the L3 and needed no snoop
  MEM_LOAD_UOPS_LLC_MISS_RETIRED.REMOTE_DRAM: Retired loads served by DRAM of another socket
  MEM_LOAD_UOPS_LLC_MISS_RETIRED.REMOTE_FWD: Retired loads served by a clean line in another socket's cache
  MEM_LOAD_UOPS_LLC_MISS_RETIRED.REMOTE_HITM: Retired loads served by a modified line in another socket's cache
  MEM_LOAD_UOPS_MISC_RETIRED.LLC_MISS: Retired demand loads that missed the L3
  MEM_LOAD_UOPS_RETIRED.LLC_HIT: Retired loads served by the L3 without a snoop
  MEM_LOAD_UOPS_RETIRED.LLC_MISS: Retired loads that missed the L3
  MEM_TRANS_RETIRED.PRECISE_STORE: Stores retired, for precise samples that hold their address
  OFFCORE_REQUESTS_OUTSTANDING.DEMAND_DATA_RD_C6: Cycles with six or more demand loads in flight to the uncore
  OFFCORE_RESPONSE.OTHER.LRU_HINTS: Hints from the L2 that ask the L3 to keep a line that the core still uses
  OFFCORE_RESPONSE.OTHER.PORTIO_MMIO_UC: Accesses to I/O ports, devices and uncacheable memory
  OTHER_ASSISTS.AVX_STORE: Microcode assists for 256-bit AVX stores
  OTHER_ASSISTS.ITLB_MISS_RETIRED: Retired instructions whose fetch missed the instruction TLB
  PAGE_WALKS.LLC_MISS: Page walks with a read that missed the L3
  PARTIAL_RAT_STALLS.FLAGS_MERGE_UOP: Micro-ops in flight that merge partly written flags, summed over cycles
  PARTIAL_RAT_STALLS.FLAGS_MERGE_UOP_CYCLES: Cycles with a micro-op that merges partly written flags
  PARTIAL_RAT_STALLS.MUL_SINGLE_UOP: Single-precision multiplications issued, scalar or vector
  PARTIAL_RAT_STALLS.SLOW_LEA_WINDOW: Cycles that issue a slow address calculation, one with three parts
  RESOURCE_STALLS2: Cycles in which issue waits for registers or branch tracking
  RESOURCE_STALLS2.ALL_FL_EMPTY: Cycles in which issue waits for a free physical register
  RESOURCE_STALLS2.ALL_PRF_CONTROL: Cycles in which issue waits for room in the structures that track physical registers
  RESOURCE_STALLS2.BOB_FULL: Cycles in which issue waits for room in the branch order buffer
  RESOURCE_STALLS2.OOO_RSRC: Cycles in which issue waits for a resource of out-of-order execution
  RESOURCE_STALLS.LB: Cycles in which issue waits for room in the load buffer
  RESOURCE_STALLS.LB_SB: Cycles in which issue waits for room in the load or store buffer
  RESOURCE_STALLS.MEM_RS: Cycles in which issue waits for room in the load buffer, store buffer or scheduler
  RESOURCE_STALLS.OOO_RSRC: Cycles in which issue waits for the reorder buffer, a floating-point control word or the like
  SIMD_FP_256: Floating-point arithmetic on 256-bit vectors, on the wrong path too
  SIMD_FP_256.PACKED_DOUBLE: Arithmetic micro-ops executed on 256-bit vectors of doubles
  SIMD_FP_256.PACKED_SINGLE: Arithmetic micro-ops executed on 256-bit vectors of singles
  UOPS_DISPATCHED: Micro-ops sent to execute
  UOPS_DISPATCHED.CORE: Micro-ops of both threads sent to execute
  UOPS_DISPATCHED.THREAD: Micro-ops of this thread sent to execute
  UOPS_DISPATCHED_PORT.PORT_0: Micro-ops sent to port 0, for integer, vector and division
  UOPS_DISPATCHED_PORT.PORT_0_CORE: Micro-ops of both threads sent to port 0
  UOPS_DISPATCHED_PORT.PORT_1_CORE: Micro-ops of both threads sent to port 1
  UOPS_DISPATCHED_PORT.PORT_2_CORE: Micro-ops of both threads sent to port 2
  UOPS_DISPATCHED_PORT.PORT_3_CORE: Micro-ops of both threads sent to port 3
  UOPS_DISPATCHED_PORT.PORT_4_CORE: Micro-ops of both threads sent to port 4
  UOPS_DISPATCHED_PORT.PORT_5: Micro-ops sent to port 5, for integer, shuffles and branches
  UOPS_DISPATCHED_PORT.PORT_5_CORE: Micro-ops of both threads sent to port 5
