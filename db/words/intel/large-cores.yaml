# Names that several of Intel's large cores share, from Sandy Bridge on.
format: 1
include: common.yaml

words:
  ARITH.DIVIDER_ACTIVE: Cycles with a division or square root under way, integer or floating-point
  ARITH.FP_DIVIDER_ACTIVE: Cycles with a floating-point division or square root under way
  ASSISTS: Times that microcode steps in for a case the hardware cannot handle
  ASSISTS.ANY: Microcode assists of every kind
  ASSISTS.FP: Floating-point assists, as for denormal values
  ASSISTS.HARDWARE: Microcode assists and internal traps, other than for floating point, SSE-AVX mixing or page bits
  ASSISTS.PAGE_FAULT: Microcode assists taken for page faults
  ASSISTS.SSE_AVX_MIX: Microcode assists for switching between legacy SSE and AVX code
  BR_MISP_RETIRED.ALL_BRANCHES_COST: Mispredicted branches retired; a sample of the next instruction shows the cost
  BR_MISP_RETIRED.COND_COST: Mispredicted conditional branches retired; a sample of the next instruction shows the cost
  BR_MISP_RETIRED.COND_NTAKEN_COST: Mispredicted untaken conditional branches retired; a sample of the next instruction shows the cost
  BR_MISP_RETIRED.COND_TAKEN_COST: Mispredicted taken conditional branches retired; a sample of the next instruction shows the cost
  BR_MISP_RETIRED.INDIRECT_CALL_COST: Mispredicted indirect calls retired; a sample of the next instruction shows the cost
  BR_MISP_RETIRED.INDIRECT_COST: Mispredicted indirect jumps and calls retired; a sample of the next instruction shows the cost
  BR_MISP_RETIRED.NEAR_TAKEN_COST: Mispredicted taken near branches retired; a sample of the next instruction shows the cost
  BR_MISP_RETIRED.RET: Retired returns to an address other than the predicted one
  BR_MISP_RETIRED.RET_COST: Mispredicted returns retired; a sample of the next instruction shows the cost
  CORE_POWER: Cycles by power licence, which caps the turbo frequency
  CORE_POWER.LVL0_TURBO_LICENSE: Cycles at power licence 0, with the turbo limits of code that uses no heavy AVX
  CORE_POWER.LVL1_TURBO_LICENSE: Cycles at power licence 1, with the turbo limits of heavy AVX2 or light AVX-512 code
  CORE_POWER.LVL2_TURBO_LICENSE: Cycles at power licence 2, with the turbo limits of heavy AVX-512 code
  CORE_SNOOP_RESPONSE: This core's answers to snoops, counted on both of its threads
  CORE_SNOOP_RESPONSE.I_FWD_FE: Snoops for which the core sent a clean line and gave it up
  CORE_SNOOP_RESPONSE.I_FWD_M: Snoops for which the core sent a modified line and gave it up
  CORE_SNOOP_RESPONSE.I_HIT_FSE: Snoops for which the core gave up a clean line without sending it
  CORE_SNOOP_RESPONSE.MISS: Snoops for a line that the core did not hold
  CORE_SNOOP_RESPONSE.S_FWD_FE: Snoops for which the core sent a clean line and kept it as shared
  CORE_SNOOP_RESPONSE.S_FWD_M: Snoops for which the core sent a modified line and kept it as shared
  CORE_SNOOP_RESPONSE.S_HIT_FSE: Snoops for which the core kept a clean line as shared without sending it
  CPU_CLK_UNHALTED.C0_WAIT: Cycles spent waiting in C0.1, C0.2 or a PAUSE
  CPU_CLK_UNHALTED.C01: Cycles that TPAUSE or UMWAIT spends in the C0.1 state
  CPU_CLK_UNHALTED.C02: Cycles that TPAUSE or UMWAIT spends in the C0.2 state
  CPU_CLK_UNHALTED.DISTRIBUTED: Core cycles shared out among the running threads, so that their counts add up to the core's
  CPU_CLK_UNHALTED.ONE_THREAD_ACTIVE: Crystal clock ticks in which this thread runs and its sibling is halted
  CPU_CLK_UNHALTED.PAUSE: Cycles spent in PAUSE instructions
  CPU_CLK_UNHALTED.PAUSE_INST: PAUSE instructions begun
  CPU_CLK_UNHALTED.REF_DISTRIBUTED: Crystal clock ticks shared out among the running threads of the core
  CPU_CLK_UNHALTED.REF_XCLK: Crystal clock ticks in which this thread is not halted
  CYCLE_ACTIVITY: Cycles and execution stalls, by how far a pending load has had to go
  CYCLE_ACTIVITY.CYCLES_L1D_MISS: Cycles with a demand load pending that missed the L1
  CYCLE_ACTIVITY.CYCLES_L2_MISS: Cycles with a demand load pending that missed the L2
  CYCLE_ACTIVITY.CYCLES_L3_MISS: Cycles with a demand load pending that missed the L3
  CYCLE_ACTIVITY.CYCLES_MEM_ANY: Cycles with any load pending
  CYCLE_ACTIVITY.STALLS_L1D_MISS: Cycles with nothing executed and a demand load pending that missed the L1
  CYCLE_ACTIVITY.STALLS_L2_MISS: Cycles with nothing executed and a demand load pending that missed the L2
  CYCLE_ACTIVITY.STALLS_L3_MISS: Cycles with nothing executed and a demand load pending that missed the L3
  CYCLE_ACTIVITY.STALLS_MEM_ANY: Cycles with nothing executed and any load pending
  CYCLE_ACTIVITY.STALLS_TOTAL: Cycles with nothing executed, for whatever reason
  DECODE: Delays in decoding
  DECODE.LCP: Cycles lost to prefixes that change an instruction's length
  DECODE.MS_BUSY: Cycles with the microcode sequencer at work
  DSB2MITE_SWITCHES: Changes from the micro-op cache to the legacy decoders
  DSB2MITE_SWITCHES.COUNT: Times that fetch fell back from the micro-op cache to the legacy decoders
  DSB2MITE_SWITCHES.PENALTY_CYCLES: Cycles of delivery lost in changing from the micro-op cache to the legacy decoders
  DTLB_LOAD_MISSES.WALK_ACTIVE: Cycles with a page walk under way for a load
  DTLB_STORE_MISSES.WALK_ACTIVE: Cycles with a page walk under way for a store
  EXE_ACTIVITY: Cycles by the number of micro-ops executed, or by why there were none
  EXE_ACTIVITY.1_PORTS_UTIL: Cycles that executed exactly one micro-op, with the scheduler not empty
  EXE_ACTIVITY.2_3_PORTS_UTIL: Cycles that executed two or three micro-ops, with the scheduler not empty
  EXE_ACTIVITY.2_PORTS_UTIL: Cycles that executed exactly two micro-ops, with the scheduler not empty
  EXE_ACTIVITY.3_PORTS_UTIL: Cycles that executed exactly three micro-ops, with the scheduler not empty
  EXE_ACTIVITY.4_PORTS_UTIL: Cycles that executed exactly four micro-ops, with the scheduler not empty
  EXE_ACTIVITY.BOUND_ON_LOADS: Cycles with nothing executed and any load pending
  EXE_ACTIVITY.BOUND_ON_STORES: Cycles with a full store buffer and no load to blame for the stall
  EXE_ACTIVITY.EXE_BOUND_0_PORTS: Cycles that executed nothing though micro-ops were waiting, and not for memory
  FP_ARITH_DISPATCHED: Floating-point arithmetic micro-ops sent to execute, by port
  FP_ARITH_DISPATCHED.V0: Floating-point arithmetic micro-ops sent to the first vector port
  FP_ARITH_DISPATCHED.V1: Floating-point arithmetic micro-ops sent to the second vector port
  FP_ARITH_DISPATCHED.V2: Floating-point arithmetic micro-ops sent to the third vector port
  FP_ARITH_INST_RETIRED: SSE and AVX floating-point arithmetic retired; a fused multiply-add or dot product counts twice
  FP_ARITH_INST_RETIRED.4_FLOPS: Arithmetic instructions retired on four singles or four doubles at once; a fused multiply-add counts twice
  FP_ARITH_INST_RETIRED.8_FLOPS: Arithmetic instructions retired on eight singles or eight doubles at once; a fused multiply-add counts twice
  FP_ARITH_INST_RETIRED.128B_PACKED_DOUBLE: Arithmetic instructions retired on two doubles at once; a fused multiply-add counts twice
  FP_ARITH_INST_RETIRED.128B_PACKED_SINGLE: Arithmetic instructions retired on four singles at once; a fused multiply-add counts twice
  FP_ARITH_INST_RETIRED.256B_PACKED_DOUBLE: Arithmetic instructions retired on four doubles at once; a fused multiply-add counts twice
  FP_ARITH_INST_RETIRED.256B_PACKED_SINGLE: Arithmetic instructions retired on eight singles at once; a fused multiply-add counts twice
  FP_ARITH_INST_RETIRED.512B_PACKED_DOUBLE: Arithmetic instructions retired on eight doubles at once; a fused multiply-add counts twice
  FP_ARITH_INST_RETIRED.512B_PACKED_SINGLE: Arithmetic instructions retired on sixteen singles at once; a fused multiply-add counts twice
  FP_ARITH_INST_RETIRED.SCALAR: Arithmetic instructions retired on one single or one double; a fused multiply-add counts twice
  FP_ARITH_INST_RETIRED.SCALAR_DOUBLE: Arithmetic instructions retired on one double; a fused multiply-add counts twice
  FP_ARITH_INST_RETIRED.SCALAR_SINGLE: Arithmetic instructions retired on one single; a fused multiply-add counts twice
  FP_ARITH_INST_RETIRED.VECTOR: Arithmetic instructions retired on floating-point vectors of any width; a fused multiply-add counts twice
  FRONTEND_RETIRED.ANY_ANT: Retired conditional branches that have never been taken, and so have no predictor entry
  FRONTEND_RETIRED.ANY_DSB_MISS: Retired instructions that missed the micro-op cache
  FRONTEND_RETIRED.DSB_MISS: Retired instructions that missed the micro-op cache and left the back end waiting
  FRONTEND_RETIRED.L1I_MISS: Retired instructions whose fetch missed the instruction cache
  FRONTEND_RETIRED.L2_MISS: Retired instructions whose fetch missed the L2
  FRONTEND_RETIRED.LATENCY_GE_1: Retired instructions that came after the front end delivered nothing for a cycle or more
  FRONTEND_RETIRED.LATENCY_GE_2: Retired instructions that came after the front end delivered nothing for 2 or more cycles
  FRONTEND_RETIRED.LATENCY_GE_2_BUBBLES_GE_1: Retired instructions that came after two cycles in which the front end left 1 or more slots empty
  FRONTEND_RETIRED.LATENCY_GE_4: Retired instructions that came after the front end delivered nothing for 4 or more cycles
  FRONTEND_RETIRED.LATENCY_GE_8: Retired instructions that came after the front end delivered nothing for 8 or more cycles
  FRONTEND_RETIRED.LATENCY_GE_16: Retired instructions that came after the front end delivered nothing for 16 or more cycles
  FRONTEND_RETIRED.LATENCY_GE_32: Retired instructions that came after the front end delivered nothing for 32 or more cycles
  FRONTEND_RETIRED.LATENCY_GE_64: Retired instructions that came after the front end delivered nothing for 64 or more cycles
  FRONTEND_RETIRED.LATENCY_GE_128: Retired instructions that came after the front end delivered nothing for 128 or more cycles
  FRONTEND_RETIRED.LATENCY_GE_256: Retired instructions that came after the front end delivered nothing for 256 or more cycles
  FRONTEND_RETIRED.LATENCY_GE_512: Retired instructions that came after the front end delivered nothing for 512 or more cycles
  FRONTEND_RETIRED.MISP_ANT: Retired conditional branches mispredicted because they had never been taken before
  FRONTEND_RETIRED.MS_FLOWS: Retired instructions that ran from microcode
  FRONTEND_RETIRED.STLB_MISS: Retired instructions whose fetch missed the second-level TLB
  FRONTEND_RETIRED.UNKNOWN_BRANCH: Retired branches that the predictor did not know, so that decode redirected fetch
  HLE_RETIRED: Regions run with hardware lock elision
  HLE_RETIRED.ABORTED: Lock-elision regions that aborted, counted once whatever the causes
  HLE_RETIRED.ABORTED_EVENTS: Lock-elision regions aborted by an interrupt or a like event
  HLE_RETIRED.ABORTED_MEM: Lock-elision regions aborted by a data conflict or by running out of room
  HLE_RETIRED.ABORTED_UNFRIENDLY: Lock-elision regions aborted by an operation that cannot run in a transaction
  HLE_RETIRED.COMMIT: Lock-elision regions that committed
  HLE_RETIRED.START: Lock-elision regions begun, nested ones left out
  ICACHE_16B: Instruction fetch waiting for bytes from the cache
  ICACHE_16B.IFDATA_STALL: Cycles that fetch waits for a line that missed the instruction cache
  ICACHE_64B: Tag lookups in the instruction cache, one for each 64-byte line
  ICACHE_64B.IFTAG_HIT: Tag lookups that hit the instruction cache, one for each 64-byte line
  ICACHE_64B.IFTAG_MISS: Tag lookups that missed the instruction cache, one for each 64-byte line
  ICACHE_64B.IFTAG_STALL: Cycles that fetch is held up by a miss in the instruction cache's tag lookup
  ICACHE_DATA: Instruction fetch waiting for bytes from the cache
  ICACHE_DATA.STALLS: Cycles that fetch waits for a line that missed the instruction cache
  ICACHE_DATA.STALL_PERIODS: Times that fetch began to wait for a line that missed the instruction cache
  ICACHE_TAG: Tag lookups in the instruction cache, one for each 64-byte line
  ICACHE_TAG.STALLS: Cycles that fetch is held up by a miss in the instruction cache's tag lookup
  ICACHE_TAG.STALLS_INUSE: Cycles that fetch waits because too many instruction cache lines are marked as in use
  ICACHE_TAG.STALLS_ISB: Cycles that fetch waits for a free streaming buffer
  IDQ: Delivery into the micro-op queue, by source
  IDQ.DSB_CYCLES_ANY: Cycles in which the micro-op cache delivers anything
  IDQ.DSB_CYCLES_OK: Cycles in which the micro-op cache delivers at the pipeline's full width
  IDQ.DSB_UOPS: Micro-ops from the micro-op cache
  IDQ.MITE_CYCLES_ANY: Cycles in which the legacy decoders deliver anything
  IDQ.MITE_CYCLES_OK: Cycles in which the legacy decoders deliver at the pipeline's full width
  IDQ.MITE_UOPS: Micro-ops from the legacy decoders
  IDQ.MS_CYCLES_ANY: Cycles in which the microcode sequencer delivers
  IDQ.MS_SWITCHES: Times that the microcode sequencer took over
  IDQ.MS_UOPS: Micro-ops from the microcode sequencer
  IDQ_BUBBLES: Issue slots that the front end leaves empty while the back end has room
  IDQ_BUBBLES.CORE: Issue slots that the front end left empty while the back end had room
  IDQ_BUBBLES.CYCLES_0_UOPS_DELIV.CORE: Cycles in which the front end delivered nothing while the back end had room
  IDQ_BUBBLES.CYCLES_FE_WAS_OK: Cycles in which the front end filled every slot, or the back end had no room
  IDQ_UOPS_NOT_DELIVERED: Issue slots that the front end leaves empty while the back end has room
  IDQ_UOPS_NOT_DELIVERED.CORE: Issue slots that the front end left empty while the back end had room
  IDQ_UOPS_NOT_DELIVERED.CYCLES_0_UOPS_DELIV.CORE: Cycles in which the front end delivered nothing while the back end had room
  IDQ_UOPS_NOT_DELIVERED.CYCLES_FE_WAS_OK: Cycles in which the front end filled every slot, or the back end had no room
  INST_DECODED.DECODERS: Legacy decoders at work, summed over cycles
  INST_RETIRED.MACRO_FUSED: Retired pairs of instructions that were fused into one micro-op
  INST_RETIRED.NOP: NOP and ENDBR instructions retired
  INST_RETIRED.REP_ITERATION: Retired iterations of string instructions with a REP prefix
  INT_MISC: Cycles and slots lost to pipeline flushes and redirects
  INT_MISC.CLEARS_COUNT: Pipeline flushes for a misprediction or a machine clear
  INT_MISC.CLEAR_RESTEER_CYCLES: Cycles from the end of recovery after a flush until the right path begins to issue
  INT_MISC.RECOVERY_CYCLES: Cycles in which this thread cannot issue while it recovers from a flush
  INT_MISC.UNKNOWN_BRANCH_CYCLES: Empty cycles after decode finds a branch that the predictor did not know
  INT_MISC.UOP_DROPPING: Issue slots whose micro-ops were dropped for reasons outside the front end
  INT_VEC_RETIRED: Integer vector instructions retired
  INT_VEC_RETIRED.128BIT: Integer additions and dot products retired on 128-bit vectors
  INT_VEC_RETIRED.256BIT: Integer additions, multiplications and dot products retired on 256-bit vectors
  INT_VEC_RETIRED.ADD_128: Integer additions, subtractions and sums of absolute differences retired on 128-bit vectors
  INT_VEC_RETIRED.ADD_256: Integer additions, subtractions and sums of absolute differences retired on 256-bit vectors
  INT_VEC_RETIRED.MUL_256: Integer multiplications retired on 256-bit vectors
  INT_VEC_RETIRED.SHUFFLES: Retired instructions that rearrange the elements of an integer vector
  INT_VEC_RETIRED.VNNI_128: Neural-network dot products retired on 128-bit integer vectors
  INT_VEC_RETIRED.VNNI_256: Neural-network dot products retired on 256-bit integer vectors
  ITLB_MISSES.WALK_ACTIVE: Cycles with a page walk under way for an instruction fetch
  L1D.REPLACEMENT: Lines brought into the L1 data cache, each in place of another
  L1D_PEND_MISS: Misses of the L1 data cache that are still in flight
  L1D_PEND_MISS.FB_FULL: Cycles in which a demand request finds no free fill buffer
  L1D_PEND_MISS.FB_FULL_PERIODS: Times that demand requests began to wait for a fill buffer
  L1D_PEND_MISS.L2_STALL: Cycles in which a demand request waits for the L2 to have room
  L1D_PEND_MISS.PENDING: Demand loads in flight that missed the L1, summed over cycles
  L1D_PEND_MISS.PENDING_CYCLES: Cycles with a demand load in flight that missed the L1
  L2_LINES_IN.ALL: Lines brought into the L2 in any state
  L2_RQSTS.ALL_CODE_RD: Instruction fetches that reached the L2
  L2_RQSTS.ALL_DEMAND_DATA_RD: Demand loads that reached the L2
  L2_RQSTS.ALL_DEMAND_MISS: Demand loads, ownership requests and fetches that missed the L2
  L2_RQSTS.ALL_DEMAND_REFERENCES: Demand loads, ownership requests and fetches that reached the L2
  L2_RQSTS.ALL_RFO: Ownership requests that reached the L2, for stores or by prefetch
  L2_RQSTS.CODE_RD_HIT: Instruction fetches that hit the L2
  L2_RQSTS.CODE_RD_MISS: Instruction fetches that missed the L2
  L2_RQSTS.DEMAND_DATA_RD_HIT: Demand loads that hit the L2
  L2_RQSTS.DEMAND_DATA_RD_MISS: Demand loads that missed the L2
  L2_RQSTS.HIT: Requests that hit the L2
  L2_RQSTS.SWPF_HIT: Software prefetches that hit the L2
  L2_RQSTS.SWPF_MISS: Software prefetches that missed the L2
  L2_TRANS: Transactions in the L2's pipeline
  L2_TRANS.L1D_WB: Passes through the L2's pipeline for write-backs from the L1
  L2_TRANS.L2_WB: Passes through the L2's pipeline to write a line back from the L2
  LD_BLOCKS.NO_SR: Loads across two lines that found no split register free
  LD_BLOCKS_PARTIAL: Loads held back after comparing only part of the address
  LD_BLOCKS_PARTIAL.ADDRESS_ALIAS: Loads held by an earlier store whose address only looks the same in its low 12 bits
  LOAD_HIT_PREFETCH.SWPF: Loads whose line a software prefetch was still bringing into the L1
  LOCK_CYCLES: Time taken by locked operations
  LOCK_CYCLES.CACHE_LOCK_DURATION: Cycles with the L1 data cache locked
  LSD.CYCLES_ACTIVE: Cycles in which the loop stream detector delivers anything
  LSD.CYCLES_OK: Cycles in which the loop stream detector delivers at the pipeline's full width
  LSD.UOPS: Micro-ops that the loop stream detector replayed
  MACHINE_CLEARS.COUNT: Machine clears for any cause
  MEMORY_ACTIVITY: Cycles and execution stalls, by the cache level that a pending demand load missed
  MEMORY_ACTIVITY.STALLS_L3_MISS: Cycles with nothing executed and a cacheable load pending that missed the L3
  MEM_INST_RETIRED.ALL_LOADS: Retired instructions that load, software prefetches included
  MEM_INST_RETIRED.ALL_STORES: Retired instructions that store
  MEM_INST_RETIRED.ANY: Retired instructions that load or store
  MEM_INST_RETIRED.LOCK_LOADS: Retired instructions with a locked load
  MEM_INST_RETIRED.SPLIT_LOADS: Retired loads that straddle two cache lines
  MEM_INST_RETIRED.SPLIT_STORES: Retired stores that straddle two cache lines
  MEM_INST_RETIRED.STLB_HIT_LOADS: Retired loads translated by the second-level TLB
  MEM_INST_RETIRED.STLB_HIT_STORES: Retired stores translated by the second-level TLB
  MEM_INST_RETIRED.STLB_MISS_LOADS: Retired loads that missed the second-level TLB
  MEM_INST_RETIRED.STLB_MISS_STORES: Retired stores that missed the second-level TLB
  MEM_LOAD_L3_HIT_RETIRED: Retired loads that hit the L3, by what snooping other cores found
  MEM_LOAD_L3_HIT_RETIRED.XSNP_FWD: Retired loads that hit the L3 and were served by another core's copy
  MEM_LOAD_L3_HIT_RETIRED.XSNP_HIT: Retired loads that hit the L3 while another core had a clean copy
  MEM_LOAD_L3_HIT_RETIRED.XSNP_HITM: Retired loads that hit the L3 and were served by a line that another core had modified
  MEM_LOAD_L3_HIT_RETIRED.XSNP_MISS: Retired loads that hit the L3 and snooped a core that no longer had the line
  MEM_LOAD_L3_HIT_RETIRED.XSNP_NONE: Retired loads that hit the L3 and needed no snoop
  MEM_LOAD_L3_HIT_RETIRED.XSNP_NO_FWD: Retired loads that hit the L3 while another core had a clean copy and did not send it
  MEM_LOAD_L3_MISS_RETIRED: Retired loads that missed the L3, by where their data came from
  MEM_LOAD_L3_MISS_RETIRED.LOCAL_DRAM: Retired loads served by DRAM of this socket
  MEM_LOAD_L3_MISS_RETIRED.REMOTE_DRAM: Retired loads served by DRAM of another socket
  MEM_LOAD_L3_MISS_RETIRED.REMOTE_FWD: Retired loads served by a clean line in another socket's cache
  MEM_LOAD_L3_MISS_RETIRED.REMOTE_HITM: Retired loads served by a modified line in another socket's cache
  MEM_LOAD_L3_MISS_RETIRED.REMOTE_PMM: Retired loads served by persistent memory of another socket
  MEM_LOAD_MISC_RETIRED: Retired loads that bypass the caches
  MEM_LOAD_MISC_RETIRED.UC: Retired instructions with an uncacheable load or a bus lock
  MEM_LOAD_RETIRED.FB_HIT: Retired loads that missed the L1 while their line was already on its way
  MEM_LOAD_RETIRED.L1_HIT: Retired loads served by the L1 data cache
  MEM_LOAD_RETIRED.L1_MISS: Retired loads that missed the L1 data cache
  MEM_LOAD_RETIRED.L3_HIT: Retired loads served by the L3
  MEM_LOAD_RETIRED.L3_MISS: Retired loads that missed the L3
  MEM_LOAD_RETIRED.LOCAL_PMM: Retired loads served by persistent memory of this socket
  MEM_STORE_RETIRED: Retired stores, by where their line came from
  MEM_STORE_RETIRED.L2_HIT: Retired stores that found their line in the L2
  MEM_TRANS_RETIRED: Loads and stores picked at random for precise sampling, with their latency
  MEM_TRANS_RETIRED.LOAD_LATENCY_GT_4: Sampled loads that took over 4 cycles
  MEM_TRANS_RETIRED.LOAD_LATENCY_GT_8: Sampled loads that took over 8 cycles
  MEM_TRANS_RETIRED.LOAD_LATENCY_GT_16: Sampled loads that took over 16 cycles
  MEM_TRANS_RETIRED.LOAD_LATENCY_GT_32: Sampled loads that took over 32 cycles
  MEM_TRANS_RETIRED.LOAD_LATENCY_GT_64: Sampled loads that took over 64 cycles
  MEM_TRANS_RETIRED.LOAD_LATENCY_GT_128: Sampled loads that took over 128 cycles
  MEM_TRANS_RETIRED.LOAD_LATENCY_GT_256: Sampled loads that took over 256 cycles
  MEM_TRANS_RETIRED.LOAD_LATENCY_GT_512: Sampled loads that took over 512 cycles
  MEM_TRANS_RETIRED.LOAD_LATENCY_GT_1024: Sampled loads that took over 1024 cycles
  MEM_TRANS_RETIRED.LOAD_LATENCY_GT_2048: Sampled loads that took over 2048 cycles
  MEM_TRANS_RETIRED.STORE_SAMPLE: Stores retired, for precise samples that hold address and latency
  MEM_UOP_RETIRED: Retired micro-ops that access memory
  MEM_UOP_RETIRED.ANY: Retired micro-ops that load or store
  MISC2_RETIRED: Fences retired
  MISC2_RETIRED.LFENCE: LFENCE instructions retired
  OFFCORE_REQUESTS.ALL_DATA_RD: Data reads sent to the uncore, by demand or prefetch
  OFFCORE_REQUESTS.ALL_REQUESTS: Requests of every kind sent to the uncore
  OFFCORE_REQUESTS.DATA_RD: Data reads sent to the uncore, by demand or prefetch
  OFFCORE_REQUESTS.DEMAND_CODE_RD: Instruction fetches sent to the uncore, cacheable or not
  OFFCORE_REQUESTS.DEMAND_DATA_RD: Demand loads sent to the uncore
  OFFCORE_REQUESTS.DEMAND_RFO: Demand ownership requests sent to the uncore, for stores and locks
  OFFCORE_REQUESTS.L3_MISS_DEMAND_DATA_RD: Demand loads sent to the uncore that missed the L3
  OFFCORE_REQUESTS_OUTSTANDING.ALL_DATA_RD: Data reads in flight to the uncore, by demand or prefetch, summed over cycles
  OFFCORE_REQUESTS_OUTSTANDING.CYCLES_WITH_DATA_RD: Cycles with a data read in flight to the uncore
  OFFCORE_REQUESTS_OUTSTANDING.CYCLES_WITH_DEMAND_CODE_RD: Cycles with an instruction fetch in flight to the uncore
  OFFCORE_REQUESTS_OUTSTANDING.CYCLES_WITH_DEMAND_DATA_RD: Cycles with a demand load in flight to the uncore
  OFFCORE_REQUESTS_OUTSTANDING.CYCLES_WITH_DEMAND_RFO: Cycles with a demand ownership request in flight to the uncore
  OFFCORE_REQUESTS_OUTSTANDING.CYCLES_WITH_L3_MISS_DEMAND_DATA_RD: Cycles with a demand load in flight that missed the L3
  OFFCORE_REQUESTS_OUTSTANDING.DATA_RD: Data reads in flight to the uncore, by demand or prefetch, summed over cycles
  OFFCORE_REQUESTS_OUTSTANDING.DEMAND_CODE_RD: Instruction fetches in flight to the uncore, summed over cycles
  OFFCORE_REQUESTS_OUTSTANDING.DEMAND_DATA_RD: Demand loads in flight to the uncore, summed over cycles
  OFFCORE_REQUESTS_OUTSTANDING.DEMAND_DATA_RD_GE_6: Cycles with six or more demand loads in flight to the uncore
  OFFCORE_REQUESTS_OUTSTANDING.DEMAND_RFO: Demand ownership requests in flight to the uncore, summed over cycles
  OFFCORE_REQUESTS_OUTSTANDING.L3_MISS_DEMAND_DATA_RD: Demand loads in flight that missed the L3, summed over cycles
  OFFCORE_REQUESTS_OUTSTANDING.L3_MISS_DEMAND_DATA_RD_GE_6: Cycles with six or more demand loads in flight that missed the L3
  RESOURCE_STALLS.SB: Cycles in which issue waits for room in the store buffer
  RESOURCE_STALLS.SCOREBOARD: Cycles in which issue waits for a serializing operation to finish
  RS: Times when the scheduler holds no micro-op of this thread
  RS.EMPTY: Cycles with the scheduler empty
  RS.EMPTY_COUNT: Stretches with the scheduler empty, counted as they end
  RS.EMPTY_RESOURCE: Cycles with the scheduler empty because issue waits for a back-end resource
  RS_EVENTS: Times when the scheduler holds no micro-op of this thread
  RS_EVENTS.EMPTY_CYCLES: Cycles with the scheduler empty
  RS_EVENTS.EMPTY_END: Stretches with the scheduler empty, counted as they end
  RTM_RETIRED: Transactions begun with XBEGIN
  RTM_RETIRED.ABORTED: RTM transactions that aborted, counted once whatever the causes
  RTM_RETIRED.ABORTED_EVENTS: RTM transactions aborted by an interrupt or a like event
  RTM_RETIRED.ABORTED_MEM: RTM transactions aborted by a data conflict or by running out of room
  RTM_RETIRED.ABORTED_MEMTYPE: RTM transactions aborted for touching memory of an unsuitable type
  RTM_RETIRED.ABORTED_UNFRIENDLY: RTM transactions aborted by an operation that cannot run in a transaction
  RTM_RETIRED.COMMIT: RTM transactions that committed
  RTM_RETIRED.START: RTM transactions begun, nested ones left out
  SQ_MISC.BUS_LOCK: Bus locks, for locked accesses that straddle two lines or are uncacheable
  SW_PREFETCH_ACCESS: Software prefetch instructions executed
  SW_PREFETCH_ACCESS.ANY: Software data prefetches executed, with any hint
  SW_PREFETCH_ACCESS.NTA: PREFETCHNTA instructions executed, for data that will be used once
  SW_PREFETCH_ACCESS.PREFETCHW: PREFETCHW instructions executed, which fetch a line in order to write it
  SW_PREFETCH_ACCESS.T0: PREFETCHT0 instructions executed, which fetch into every cache level
  SW_PREFETCH_ACCESS.T1_T2: PREFETCHT1 and PREFETCHT2 instructions executed, which stop short of the L1
  TLB_FLUSH: Attempts to flush a TLB
  TLB_FLUSH.DTLB_THREAD: Flushes of this thread's entries in the data TLB
  TLB_FLUSH.STLB_ANY: Flushes of the second-level TLB, whole or in part
  TOPDOWN: Issue slots, by what became of them
  TOPDOWN.BACKEND_BOUND_SLOTS: Issue slots that the back end could not take
  TOPDOWN.BAD_SPEC_SLOTS: Issue slots lost to wrong speculation of any kind
  TOPDOWN.BR_MISPREDICT_SLOTS: Issue slots lost to mispredicted branches
  TOPDOWN.MEMORY_BOUND_SLOTS: Issue slots in which the back end waited for memory
  TOPDOWN.SLOTS: "Issue slots available to this thread: the whole of which the topdown shares are parts"
  TOPDOWN.SLOTS_P: Issue slots available to this thread, on a general counter
  TX_EXEC: Instructions executed that may abort a transaction
  TX_EXEC.MISC2: Instructions such as VZEROUPPER executed inside a transaction
  TX_EXEC.MISC3: Instructions that nested transactions too deeply
  TX_MEM: Memory accesses that abort a transaction or prevent elision
  TX_MEM.ABORT_CAPACITY_READ: Transactional aborts because more was read than can be tracked
  TX_MEM.ABORT_CAPACITY_WRITE: Transactional aborts because more was written than can be held
  TX_MEM.ABORT_CONFLICT: Transactional aborts because another thread touched the transaction's data
  TX_MEM.ABORT_HLE_ELISION_BUFFER_MISMATCH: Transactional aborts because XRELEASE did not restore the elided lock's address and value
  TX_MEM.ABORT_HLE_ELISION_BUFFER_NOT_EMPTY: Transactional aborts because a lock was still elided at commit
  TX_MEM.ABORT_HLE_ELISION_BUFFER_UNSUPPORTED_ALIGNMENT: Transactional aborts because a read only partly lined up with an elided lock
  TX_MEM.ABORT_HLE_STORE_TO_ELIDED_LOCK: Transactional aborts because a store without XRELEASE hit an elided lock
  TX_MEM.HLE_ELISION_BUFFER_FULL: Locks not elided for want of room to track them
  UOPS_DECODED.DEC0_UOPS: Micro-ops of instructions that only the first, complex decoder handles
  UOPS_DISPATCHED: Micro-ops sent to execute, by port
  UOPS_DISPATCHED.PORT_0: Micro-ops sent to port 0, for integer, vector, division and branches
  UOPS_DISPATCHED.PORT_1: Micro-ops sent to port 1, for integer, multiplication and vector
  UOPS_DISPATCHED.PORT_4_9: Micro-ops sent to the store-data ports, 4 and 9
  UOPS_DISPATCHED.PORT_6: Micro-ops sent to port 6, for integer and branches
  UOPS_DISPATCHED.PORT_7_8: Micro-ops sent to the store-address ports, 7 and 8
  UOPS_EXECUTED.CORE: Micro-ops executed for both threads of the core
  UOPS_EXECUTED.CORE_CYCLES_GE_1: Cycles in which the core executed anything
  UOPS_EXECUTED.CORE_CYCLES_GE_2: Cycles in which the core executed 2 or more micro-ops
  UOPS_EXECUTED.CORE_CYCLES_GE_3: Cycles in which the core executed 3 or more micro-ops
  UOPS_EXECUTED.CORE_CYCLES_GE_4: Cycles in which the core executed 4 or more micro-ops
  UOPS_EXECUTED.CYCLES_GE_1: Cycles in which this thread executed anything
  UOPS_EXECUTED.CYCLES_GE_2: Cycles in which this thread executed 2 or more micro-ops
  UOPS_EXECUTED.CYCLES_GE_3: Cycles in which this thread executed 3 or more micro-ops
  UOPS_EXECUTED.CYCLES_GE_4: Cycles in which this thread executed 4 or more micro-ops
  UOPS_EXECUTED.STALLS: Cycles in which this thread executed nothing
  UOPS_EXECUTED.STALL_CYCLES: Cycles in which this thread executed nothing
  UOPS_EXECUTED.THREAD: Micro-ops executed for this thread, on the wrong path too
  UOPS_EXECUTED.X87: Micro-ops of x87 instructions executed
  UOPS_ISSUED.CYCLES: Cycles in which a micro-op was issued
  UOPS_ISSUED.VECTOR_WIDTH_MISMATCH: Blends added to keep the top of a register when SSE and AVX code mix
  UOPS_RETIRED.CYCLES: Cycles in which a micro-op retired
  UOPS_RETIRED.HEAVY: Retired micro-ops beyond the one that each instruction needs
  UOPS_RETIRED.SLOTS: Issue slots whose micro-ops retired
  UOPS_RETIRED.STALLS: Cycles in which no micro-op retired
  XQ: The queue of requests to the uncore
