# Names that Intel's large cores share from Sandy Bridge to Skylake, and that later ones dropped or changed.
format: 1
include: [large-cores.yaml, offcore-early.yaml]

words:
  ARITH.FPU_DIV_ACTIVE: Cycles with a division under way
  BR_INST_EXEC.ALL_BRANCHES: Near branches executed, on the wrong path too
  BR_INST_EXEC.ALL_CONDITIONAL: Conditional branches executed, on the wrong path too
  BR_INST_EXEC.ALL_DIRECT_JMP: Direct unconditional jumps executed, on the wrong path too
  BR_INST_EXEC.ALL_DIRECT_NEAR_CALL: Direct near calls executed, on the wrong path too
  BR_INST_EXEC.ALL_INDIRECT_JUMP_NON_CALL_RET: Indirect jumps executed, on the wrong path too
  BR_INST_EXEC.ALL_INDIRECT_NEAR_RETURN: Near returns executed, on the wrong path too
  BR_INST_EXEC.NONTAKEN_CONDITIONAL: Untaken conditional branches executed, on the wrong path too
  BR_INST_EXEC.TAKEN_CONDITIONAL: Taken conditional branches executed, on the wrong path too
  BR_INST_EXEC.TAKEN_DIRECT_JUMP: Taken direct unconditional jumps executed, on the wrong path too
  BR_INST_EXEC.TAKEN_DIRECT_NEAR_CALL: Taken direct near calls executed, on the wrong path too
  BR_INST_EXEC.TAKEN_INDIRECT_JUMP_NON_CALL_RET: Taken indirect jumps executed, on the wrong path too
  BR_INST_EXEC.TAKEN_INDIRECT_NEAR_CALL: Taken indirect near calls executed, on the wrong path too
  BR_INST_EXEC.TAKEN_INDIRECT_NEAR_RETURN: Taken near returns executed, on the wrong path too
  BR_INST_RETIRED.ALL_BRANCHES_PEBS: Branches of every kind retired, in the form meant for precise sampling
  BR_INST_RETIRED.NEAR_CALL_R3: Near calls retired in ring 3, direct or indirect
  BR_INST_RETIRED.NOT_TAKEN: Retired conditional branches that fell through
  BR_MISP_EXEC.ALL_BRANCHES: Mispredicted branches of every kind executed, on the wrong path too
  BR_MISP_EXEC.ALL_CONDITIONAL: Mispredicted conditional branches executed, on the wrong path too
  BR_MISP_EXEC.ALL_INDIRECT_JUMP_NON_CALL_RET: Mispredicted indirect jumps executed, on the wrong path too
  BR_MISP_EXEC.INDIRECT: Mispredicted indirect jumps and calls executed, on the wrong path too
  BR_MISP_EXEC.NONTAKEN_CONDITIONAL: Mispredicted untaken conditional branches executed, on the wrong path too
  BR_MISP_EXEC.TAKEN_CONDITIONAL: Mispredicted taken conditional branches executed, on the wrong path too
  BR_MISP_EXEC.TAKEN_INDIRECT_JUMP_NON_CALL_RET: Mispredicted taken indirect jumps executed, on the wrong path too
  BR_MISP_EXEC.TAKEN_INDIRECT_NEAR_CALL: Mispredicted taken indirect near calls executed, on the wrong path too
  BR_MISP_EXEC.TAKEN_RETURN_NEAR: Mispredicted near returns executed, on the wrong path too
  BR_MISP_RETIRED.ALL_BRANCHES_PEBS: Mispredicted branches of every kind retired, in the form meant for precise sampling
  CPL_CYCLES: Cycles by privilege level
  CPL_CYCLES.RING0: Core cycles outside halt in ring 0
  CPL_CYCLES.RING0_TRANS: Entries into ring 0 from a less privileged ring
  CPL_CYCLES.RING123: Core cycles outside halt in rings 1 to 3
  CPU_CLK_THREAD_UNHALTED: Ticks of the 100 MHz reference clock outside halt
  CPU_CLK_THREAD_UNHALTED.ONE_THREAD_ACTIVE: Ticks of the 100 MHz clock in which this thread runs and its sibling is halted
  CPU_CLK_THREAD_UNHALTED.REF_XCLK: Ticks of the 100 MHz clock in which this thread is not halted
  CPU_CLK_THREAD_UNHALTED.REF_XCLK_ANY: Ticks of the 100 MHz clock in which either thread of the core runs
  CPU_CLK_UNHALTED.REF_XCLK_ANY: Ticks of the 100 MHz clock in which either thread of the core runs
  CPU_CLK_UNHALTED.THREAD_ANY: Core cycles in which either thread of the core runs
  CPU_CLK_UNHALTED.THREAD_P_ANY: Core cycles in which either thread runs; Intel's name for them on a general counter
  CYCLE_ACTIVITY.CYCLES_L1D_PENDING: Cycles with a demand load pending that missed the L1
  CYCLE_ACTIVITY.CYCLES_L2_PENDING: Cycles with a demand load pending that missed the L2
  CYCLE_ACTIVITY.CYCLES_LDM_PENDING: Cycles with any load pending
  CYCLE_ACTIVITY.CYCLES_NO_EXECUTE: Cycles with nothing executed, for whatever reason
  CYCLE_ACTIVITY.STALLS_L1D_PENDING: Cycles with nothing executed and a demand load pending that missed the L1
  CYCLE_ACTIVITY.STALLS_L2_PENDING: Cycles with nothing executed and a demand load pending that missed the L2
  CYCLE_ACTIVITY.STALLS_LDM_PENDING: Cycles with nothing executed and any load pending
  DTLB_LOAD_MISSES.MISS_CAUSES_A_WALK: Page walks begun for loads
  DTLB_LOAD_MISSES.WALK_DURATION: Cycles with a page walk under way for a load
  DTLB_STORE_MISSES.MISS_CAUSES_A_WALK: Page walks begun for stores
  DTLB_STORE_MISSES.WALK_DURATION: Cycles with a page walk under way for a store
  FP_ASSIST.ANY: Cycles with an SSE or x87 assist, for an operand or a result
  FP_ASSIST.SIMD_INPUT: Microcode assists for an SSE operand, such as a denormal
  FP_ASSIST.SIMD_OUTPUT: Microcode assists for an SSE result that overflows or underflows
  FP_ASSIST.X87_INPUT: Microcode assists for an x87 operand, such as a denormal
  FP_ASSIST.X87_OUTPUT: Microcode assists for an x87 result, as on overflow or underflow
  ICACHE.HIT: Reads of the instruction cache, its streaming buffers and its victim cache
  ICACHE.IFETCH_STALL: Cycles that fetch waits for a line that missed the instruction cache
  ICACHE.MISSES: Fetches that missed the instruction cache, its streaming buffers and its victim cache
  IDQ.ALL_DSB_CYCLES_4_UOPS: Cycles in which the micro-op cache delivers at the pipeline's full width
  IDQ.ALL_DSB_CYCLES_ANY_UOPS: Cycles in which the micro-op cache delivers anything
  IDQ.ALL_MITE_CYCLES_4_UOPS: Cycles in which the legacy decoders deliver at the pipeline's full width
  IDQ.ALL_MITE_CYCLES_ANY_UOPS: Cycles in which the legacy decoders deliver anything
  IDQ.DSB_CYCLES: Cycles in which the micro-op cache delivers, leaving out the microcode that it starts
  IDQ.EMPTY: Cycles with the micro-op queue empty
  IDQ.MITE_ALL_UOPS: Micro-ops that reached the queue by the legacy decoders' path
  IDQ.MITE_CYCLES: Cycles in which the legacy decoders deliver, leaving out the microcode that they start
  IDQ.MS_CYCLES: Cycles in which the microcode sequencer delivers
  IDQ.MS_DSB_CYCLES: Cycles delivering microcode that the micro-op cache started
  IDQ.MS_DSB_OCCUR: Times that the micro-op cache started a microcode sequence
  IDQ.MS_DSB_UOPS: Micro-ops of microcode that the micro-op cache started
  IDQ.MS_MITE_UOPS: Micro-ops of microcode that the legacy decoders started
  IDQ_UOPS_NOT_DELIVERED.CYCLES_LE_1_UOP_DELIV.CORE: Cycles in which the front end delivered at most one micro-op while the back end had room
  IDQ_UOPS_NOT_DELIVERED.CYCLES_LE_2_UOP_DELIV.CORE: Cycles in which the front end delivered at most 2 micro-ops while the back end had room
  IDQ_UOPS_NOT_DELIVERED.CYCLES_LE_3_UOP_DELIV.CORE: Cycles in which the front end delivered at most 3 micro-ops while the back end had room
  INT_MISC.RAT_STALL_CYCLES: Cycles in which renaming takes no micro-ops from this thread, the other thread's turns included
  INT_MISC.RECOVERY_CYCLES_ANY: Cycles in which either thread of the core recovers from a flush
  ITLB.ITLB_FLUSH: Flushes of the instruction TLB, for pages of any size
  ITLB_MISSES.MISS_CAUSES_A_WALK: Page walks begun for instruction fetches
  ITLB_MISSES.WALK_DURATION: Cycles with a page walk under way for an instruction fetch
  L1D_PEND_MISS.PENDING_CYCLES_ANY: Cycles in which either thread has a demand load in flight that missed the L1
  L2_RQSTS.ALL_DEMAND_DATA_RD: Demand loads and the L1's hardware prefetches that reached the L2
  L2_RQSTS.ALL_PF: Requests that the L2's hardware prefetchers made to it
  L2_TRANS.ALL_PF: Passes through the L2's pipeline for hardware prefetches into the L2 or L3
  L2_TRANS.ALL_REQUESTS: Passes through the L2's pipeline of every kind, snoops and page walks included
  L2_TRANS.CODE_RD: Passes through the L2's pipeline for instruction fetches
  L2_TRANS.DEMAND_DATA_RD: Passes through the L2's pipeline for demand loads
  L2_TRANS.L2_FILL: Passes through the L2's pipeline to put a line in the L2
  L2_TRANS.RFO: Passes through the L2's pipeline for ownership requests
  LOAD_HIT_PRE: Demand loads that catch up with a prefetch still in flight
  LOAD_HIT_PRE.HW_PF: Loads whose line a hardware prefetch was still bringing into the L1
  LOAD_HIT_PRE.SW_PF: Loads whose line a software prefetch was still bringing into the L1
  LOCK_CYCLES.SPLIT_LOCK_UC_LOCK_DURATION: Cycles with the L1 and L2 locked for a split or uncacheable locked access
  LSD.CYCLES_4_UOPS: Cycles in which the loop stream detector delivers at the pipeline's full width
  MACHINE_CLEARS.MASKMOV: Machine clears for masked AVX loads whose unused elements lie at an illegal address
  MACHINE_CLEARS.MEMORY_ORDERING: Machine clears because a load ran too early, as shown by a snoop or a store
  MEM_LOAD_UOPS_RETIRED.HIT_LFB: Retired loads that missed the L1 while their line was already on its way
  MISALIGN_MEM_REF: Accesses that straddle two cache lines
  MISALIGN_MEM_REF.LOADS: Loads sent to the L1 that straddle two cache lines, on the wrong path too
  MISALIGN_MEM_REF.STORES: Stores sent to the L1 that straddle two cache lines, on the wrong path too
  MOVE_ELIMINATION: Register moves that renaming could do without executing them
  MOVE_ELIMINATION.INT_ELIMINATED: Integer moves done by renaming alone
  MOVE_ELIMINATION.INT_NOT_ELIMINATED: Integer moves that renaming might have done, but that had to execute
  MOVE_ELIMINATION.SIMD_ELIMINATED: Vector moves done by renaming alone
  MOVE_ELIMINATION.SIMD_NOT_ELIMINATED: Vector moves that renaming might have done, but that had to execute
  OFFCORE_REQUESTS_BUFFER: The queue of requests to the uncore
  OFFCORE_REQUESTS_BUFFER.SQ_FULL: Cycles in which the queue of requests to the uncore is full
  OTHER_ASSISTS: Microcode assists other than for floating point
  OTHER_ASSISTS.ANY_WB_ASSIST: Microcode assists of any kind raised as a micro-op completes
  OTHER_ASSISTS.AVX_TO_SSE: Costly changes from 256-bit AVX code to legacy SSE
  OTHER_ASSISTS.SSE_TO_AVX: Costly changes from legacy SSE code to 256-bit AVX
  PARTIAL_RAT_STALLS: Stalls in register renaming
  RESOURCE_STALLS.ROB: Cycles in which issue waits for room in the reorder buffer
  RESOURCE_STALLS.RS: Cycles in which issue waits for room in the scheduler
  ROB_MISC_EVENTS: Side effects of retirement
  ROB_MISC_EVENTS.LBR_INSERTS: Entries added to the last-branch record, which must be enabled
  TX_EXEC.MISC1: Instructions executed of a class that can abort a transaction, whether or not they did
  TX_EXEC.MISC4: XBEGIN instructions executed inside a region with an elided lock
  TX_EXEC.MISC5: XACQUIRE prefixes executed inside a transaction begun with XBEGIN
  UOPS_DISPATCHED_PORT: Micro-ops sent to execute, by port
  UOPS_DISPATCHED_PORT.PORT_0: Micro-ops sent to port 0, for integer, vector, division and branches
  UOPS_DISPATCHED_PORT.PORT_1: Micro-ops sent to port 1, for integer, multiplication and vector
  UOPS_DISPATCHED_PORT.PORT_2: Micro-ops sent to port 2, for loads and store addresses
  UOPS_DISPATCHED_PORT.PORT_3: Micro-ops sent to port 3, for loads and store addresses
  UOPS_DISPATCHED_PORT.PORT_4: Micro-ops sent to port 4, for store data
  UOPS_DISPATCHED_PORT.PORT_5: Micro-ops sent to port 5, for integer, vector and shuffles
  UOPS_DISPATCHED_PORT.PORT_6: Micro-ops sent to port 6, for integer and branches
  UOPS_DISPATCHED_PORT.PORT_7: Micro-ops sent to port 7, for simple store addresses
  UOPS_EXECUTED.CORE_CYCLES_NONE: Cycles in which neither thread executed anything
  UOPS_EXECUTED.CYCLES_GE_1_UOP_EXEC: Cycles in which this thread executed anything
  UOPS_EXECUTED.CYCLES_GE_2_UOPS_EXEC: Cycles in which this thread executed 2 or more micro-ops
  UOPS_EXECUTED.CYCLES_GE_3_UOPS_EXEC: Cycles in which this thread executed 3 or more micro-ops
  UOPS_EXECUTED.CYCLES_GE_4_UOPS_EXEC: Cycles in which this thread executed 4 or more micro-ops
  UOPS_ISSUED.FLAGS_MERGE: Micro-ops added to merge partly written flags
  UOPS_ISSUED.SINGLE_MUL: Single-precision multiplications issued, scalar or vector
  UOPS_ISSUED.SLOW_LEA: Slow address calculations issued, those with three parts
  UOPS_RETIRED.ALL: Micro-ops retired, a micro-fused pair counting as two
  UOPS_RETIRED.CORE_STALL_CYCLES: Cycles in which neither thread retired a micro-op
