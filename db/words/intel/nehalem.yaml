# Words for Nehalem and Westmere: the names that no other generation has, or that mean something else here.
format: 1
include: common.yaml

words:
  ARITH: Use of the dividers and multipliers
  ARITH.CYCLES_DIV_BUSY: Cycles with a division under way
  ARITH.DIV: Divisions executed
  ARITH.MUL: Multiplications executed
  BACLEAR: Fetch redirected at decode, for a branch that the predictor missed or got wrong
  BACLEAR.BAD_TARGET: Fetch redirected at decode, for a branch whose predicted target was wrong
  BACLEAR.CLEAR: Fetch redirected at decode, for any cause
  BACLEAR_FORCE_IQ: Fetch redirects that the instruction queue forced
  BPU_CLEARS: Fetch redirected by the branch predictor
  BPU_CLEARS.EARLY: Fetch redirected by the branch predictor at its early stage
  BPU_CLEARS.LATE: Fetch redirected by the branch predictor at its late stage
  BPU_MISSED_CALL_RET: Calls and returns that the branch predictor did not spot
  BR_INST_EXEC.ANY: Branches of every kind executed, on the wrong path too
  BR_INST_EXEC.COND: Conditional branches executed, on the wrong path too
  BR_INST_EXEC.DIRECT: Direct unconditional jumps executed, on the wrong path too
  BR_INST_EXEC.DIRECT_NEAR_CALL: Direct near calls executed, on the wrong path too
  BR_INST_EXEC.INDIRECT_NEAR_CALL: Indirect near calls executed, on the wrong path too
  BR_INST_EXEC.INDIRECT_NON_CALL: Indirect jumps executed, on the wrong path too
  BR_INST_EXEC.NEAR_CALLS: Near calls executed, on the wrong path too
  BR_INST_EXEC.NON_CALLS: Branches other than calls executed, on the wrong path too
  BR_INST_EXEC.RETURN_NEAR: Near returns executed, on the wrong path too
  BR_INST_EXEC.TAKEN: Taken branches executed, on the wrong path too
  BR_MISP_EXEC.ANY: Mispredicted branches of every kind executed, on the wrong path too
  BR_MISP_EXEC.COND: Mispredicted conditional branches executed, on the wrong path too
  BR_MISP_EXEC.DIRECT: Mispredicted direct unconditional jumps executed, on the wrong path too
  BR_MISP_EXEC.DIRECT_NEAR_CALL: Mispredicted direct near calls executed, on the wrong path too
  BR_MISP_EXEC.INDIRECT_NEAR_CALL: Mispredicted indirect near calls executed, on the wrong path too
  BR_MISP_EXEC.INDIRECT_NON_CALL: Mispredicted indirect jumps executed, on the wrong path too
  BR_MISP_EXEC.NEAR_CALLS: Mispredicted near calls executed, on the wrong path too
  BR_MISP_EXEC.NON_CALLS: Mispredicted branches other than calls executed, on the wrong path too
  BR_MISP_EXEC.RETURN_NEAR: Mispredicted near returns executed, on the wrong path too
  BR_MISP_EXEC.TAKEN: Mispredicted taken branches executed, on the wrong path too
  CACHE_LOCK_CYCLES: Time taken by locked operations
  CACHE_LOCK_CYCLES.L1D: Cycles with the L1 data cache locked
  CACHE_LOCK_CYCLES.L1D_L2: Cycles with both the L1 data cache and the L2 locked
  CPU_CLK_UNHALTED.REF_P: Ticks of the 133 MHz base clock in which this thread is not halted
  CPU_CLK_UNHALTED.TOTAL_CYCLES: All core cycles, counted through a condition that always holds
  DTLB_LOAD_MISSES.ANY: Loads that missed the data TLB
  DTLB_LOAD_MISSES.LARGE_WALK_COMPLETED: Page walks for loads that ended at a large page
  DTLB_LOAD_MISSES.PDE_MISS: Page walks for loads that missed the cache of page-directory entries
  DTLB_LOAD_MISSES.WALK_CYCLES: Cycles with a page walk under way for a load
  DTLB_MISSES: Loads and stores that miss the data TLB
  DTLB_MISSES.ANY: Loads and stores that missed the data TLB
  DTLB_MISSES.LARGE_WALK_COMPLETED: Page walks for data that ended at a large page
  DTLB_MISSES.PDE_MISS: Data TLB misses in the low part of the address, which maps through a page directory
  DTLB_MISSES.STLB_HIT: Loads and stores that missed the first-level TLB and hit the second
  DTLB_MISSES.WALK_COMPLETED: Page walks for data that finished
  DTLB_MISSES.WALK_CYCLES: Cycles with a page walk under way for data
  ES_REG_RENAMES: Times that the ES segment register was renamed
  FP_ASSIST.ALL: Microcode assists for x87 operations
  FP_ASSIST.INPUT: Microcode assists for an invalid x87 operand
  FP_ASSIST.OUTPUT: Microcode assists for an invalid x87 result
  FP_COMP_OPS_EXE.MMX: MMX micro-ops executed
  FP_COMP_OPS_EXE.SSE2_INTEGER: SSE2 integer micro-ops executed
  FP_COMP_OPS_EXE.SSE_DOUBLE_PRECISION: SSE micro-ops executed on doubles
  FP_COMP_OPS_EXE.SSE_FP: SSE floating-point micro-ops executed, of either precision
  FP_COMP_OPS_EXE.SSE_FP_PACKED: SSE floating-point micro-ops executed on vectors
  FP_COMP_OPS_EXE.SSE_FP_SCALAR: SSE floating-point micro-ops executed on one element
  FP_COMP_OPS_EXE.SSE_SINGLE_PRECISION: SSE micro-ops executed on singles
  FP_MMX_TRANS: Changes between x87 and MMX code
  FP_MMX_TRANS.ANY: Changes between x87 and MMX code, in either direction
  FP_MMX_TRANS.TO_FP: Changes from MMX to x87 code
  FP_MMX_TRANS.TO_MMX: Changes from x87 to MMX code
  ILD_STALL.ANY: Cycles in which length decoding stalls, for any reason
  ILD_STALL.MRU: Cycles in which length decoding stalls for the branch predictor's most-recently-used bypass
  ILD_STALL.REGEN: Cycles in which length decoding stalls for regeneration
  INST_DECODED.DEC0: Instructions that only the first, complex decoder handles
  INST_QUEUE_WRITES: Instructions put in the queue ahead of the decoders
  INST_QUEUE_WRITE_CYCLES: Cycles in which instructions enter the queue ahead of the decoders
  INST_RETIRED.MMX: MMX instructions retired
  INST_RETIRED.TOTAL_CYCLES: All cycles, counted through a condition on retirement that always holds
  IO_TRANSACTIONS: Transactions with I/O ports
  ITLB_FLUSH: Flushes of the instruction TLB
  ITLB_MISSES.ANY: Instruction fetches that missed the TLB
  ITLB_MISSES.LARGE_WALK_COMPLETED: Page walks for instruction fetches that ended at a large page
  ITLB_MISSES.WALK_CYCLES: Cycles with a page walk under way for an instruction fetch
  ITLB_MISS_RETIRED: Retired instructions whose fetch missed the instruction TLB
  L1D.M_EVICT: Modified lines pushed out of the L1 data cache to make room
  L1D.M_REPL: Lines brought into the L1 data cache as modified
  L1D.M_SNOOP_EVICT: Modified lines that a snoop took from the L1 data cache
  L1D.REPL: Lines brought into the L1 data cache
  L1D_ALL_REF: Accesses to the L1 data cache
  L1D_ALL_REF.ANY: Loads and stores that reached the L1 data cache, for any type of memory
  L1D_ALL_REF.CACHEABLE: Cacheable loads and stores that reached the L1 data cache
  L1D_CACHE_LD: Loads at the L1 data cache, by the state of the line
  L1D_CACHE_LD.E_STATE: Loads that found their line exclusive in the L1 data cache
  L1D_CACHE_LD.I_STATE: Loads that missed the L1 data cache
  L1D_CACHE_LD.MESI: Loads that reached the L1 data cache
  L1D_CACHE_LD.M_STATE: Loads that found their line modified in the L1 data cache
  L1D_CACHE_LD.S_STATE: Loads that found their line shared in the L1 data cache
  L1D_CACHE_LOCK: Locked loads at the L1 data cache, by the state of the line
  L1D_CACHE_LOCK.E_STATE: Locked loads that found their line exclusive in the L1 data cache
  L1D_CACHE_LOCK.HIT: Locked loads that hit the L1 data cache
  L1D_CACHE_LOCK.M_STATE: Locked loads that found their line modified in the L1 data cache
  L1D_CACHE_LOCK.S_STATE: Locked loads that found their line shared in the L1 data cache
  L1D_CACHE_LOCK_FB_HIT: Locked loads that a fill buffer accepted
  L1D_CACHE_PREFETCH_LOCK_FB_HIT: Prefetches for locked loads that a fill buffer accepted
  L1D_CACHE_ST: Stores at the L1 data cache, by the state of the line
  L1D_CACHE_ST.E_STATE: Stores that found their line exclusive in the L1 data cache
  L1D_CACHE_ST.M_STATE: Stores that found their line modified in the L1 data cache
  L1D_CACHE_ST.S_STATE: Stores that found their line shared in the L1 data cache
  L1D_PREFETCH: Work of the L1's hardware prefetchers
  L1D_PREFETCH.MISS: Hardware prefetches that missed the L1 data cache
  L1D_PREFETCH.REQUESTS: Hardware prefetches sent to the L1 data cache
  L1D_PREFETCH.TRIGGERS: Times that the L1's hardware prefetchers were set off
  L1D_WB_L2: Write-backs from the L1 data cache, by what they found in the L2
  L1D_WB_L2.E_STATE: Write-backs from the L1 that found their line exclusive in the L2
  L1D_WB_L2.I_STATE: Write-backs from the L1 that missed the L2
  L1D_WB_L2.MESI: Write-backs from the L1 that reached the L2
  L1D_WB_L2.M_STATE: Write-backs from the L1 that found their line modified in the L2
  L1D_WB_L2.S_STATE: Write-backs from the L1 that found their line shared in the L2
  L1I: Fetches from the instruction cache
  L1I.CYCLES_STALLED: Cycles in which instruction fetch is stalled
  L1I.HITS: Fetches that hit the instruction cache
  L1I.MISSES: Fetches that missed the instruction cache
  L1I.READS: Fetches from the instruction cache, hit or miss
  L2_DATA_RQSTS.ANY: Data requests to the L2, by demand or prefetch
  L2_DATA_RQSTS.DEMAND.E_STATE: Demand data requests that found their line exclusive in the L2
  L2_DATA_RQSTS.DEMAND.I_STATE: Demand data requests that missed the L2
  L2_DATA_RQSTS.DEMAND.MESI: Demand data requests that reached the L2
  L2_DATA_RQSTS.DEMAND.M_STATE: Demand data requests that found their line modified in the L2
  L2_DATA_RQSTS.DEMAND.S_STATE: Demand data requests that found their line shared in the L2
  L2_DATA_RQSTS.PREFETCH.E_STATE: Data prefetches that found their line exclusive in the L2
  L2_DATA_RQSTS.PREFETCH.I_STATE: Data prefetches that missed the L2
  L2_DATA_RQSTS.PREFETCH.MESI: Data prefetches that reached the L2
  L2_DATA_RQSTS.PREFETCH.M_STATE: Data prefetches that found their line modified in the L2
  L2_DATA_RQSTS.PREFETCH.S_STATE: Data prefetches that found their line shared in the L2
  L2_LINES_IN.ANY: Lines brought into the L2 in any state
  L2_LINES_IN.E_STATE: Lines brought into the L2 as exclusive
  L2_LINES_IN.S_STATE: Lines brought into the L2 as shared
  L2_LINES_OUT.ANY: Lines pushed out of the L2, clean or modified
  L2_LINES_OUT.PREFETCH_CLEAN: Clean lines that a prefetch pushed out of the L2
  L2_LINES_OUT.PREFETCH_DIRTY: Modified lines that a prefetch pushed out of the L2
  L2_RQSTS.IFETCHES: Instruction fetches that reached the L2
  L2_RQSTS.IFETCH_HIT: Instruction fetches that hit the L2
  L2_RQSTS.IFETCH_MISS: Instruction fetches that missed the L2
  L2_RQSTS.LD_HIT: Loads that hit the L2
  L2_RQSTS.LD_MISS: Loads that missed the L2
  L2_RQSTS.LOADS: Loads that reached the L2
  L2_RQSTS.PREFETCHES: Prefetches that reached the L2
  L2_RQSTS.PREFETCH_HIT: Prefetches that hit the L2
  L2_RQSTS.PREFETCH_MISS: Prefetches that missed the L2
  L2_RQSTS.RFOS: Ownership requests that reached the L2
  L2_TRANSACTIONS: Transactions in the L2's pipeline
  L2_TRANSACTIONS.ANY: Passes through the L2's pipeline of every kind
  L2_TRANSACTIONS.FILL: Passes through the L2's pipeline to put a line in the L2
  L2_TRANSACTIONS.IFETCH: Passes through the L2's pipeline for instruction fetches
  L2_TRANSACTIONS.L1D_WB: Passes through the L2's pipeline for write-backs from the L1
  L2_TRANSACTIONS.LOAD: Passes through the L2's pipeline for loads
  L2_TRANSACTIONS.PREFETCH: Passes through the L2's pipeline for prefetches
  L2_TRANSACTIONS.RFO: Passes through the L2's pipeline for ownership requests
  L2_TRANSACTIONS.WB: Passes through the L2's pipeline to write a line back from the L2
  L2_WRITE: Ownership requests to the L2 for stores and locks, by what they found
  L2_WRITE.LOCK.E_STATE: Ownership requests for locks that found their line exclusive in the L2
  L2_WRITE.LOCK.HIT: Ownership requests for locks that hit the L2
  L2_WRITE.LOCK.I_STATE: Ownership requests for locks that missed the L2
  L2_WRITE.LOCK.MESI: Ownership requests for locks that reached the L2
  L2_WRITE.LOCK.M_STATE: Ownership requests for locks that found their line modified in the L2
  L2_WRITE.LOCK.S_STATE: Ownership requests for locks that found their line shared in the L2
  L2_WRITE.RFO.HIT: Ownership requests for stores that hit the L2
  L2_WRITE.RFO.I_STATE: Ownership requests for stores that missed the L2
  L2_WRITE.RFO.MESI: Ownership requests for stores that reached the L2
  L2_WRITE.RFO.M_STATE: Ownership requests for stores that found their line modified in the L2
  L2_WRITE.RFO.S_STATE: Ownership requests for stores that found their line shared in the L2
  LARGE_ITLB: The instruction TLB for large pages
  LARGE_ITLB.HIT: Fetches that hit the instruction TLB for large pages
  LOAD_BLOCK: Loads that were held back and had to be tried again
  LOAD_BLOCK.OVERLAP_STORE: Loads held by an earlier store that they only partly overlap
  LOAD_DISPATCH: Loads sent to execute, by where they came from
  LOAD_DISPATCH.ANY: Loads sent to execute, by any path
  LOAD_DISPATCH.MOB: Loads sent to execute from the memory order buffer
  LOAD_DISPATCH.RS: Loads sent to execute straight from the scheduler
  LOAD_DISPATCH.RS_DELAYED: Loads sent to execute from the scheduler's delayed path
  LOAD_HIT_PRE: Loads whose line a software prefetch was still bringing into the L1
  LSD.ACTIVE: Cycles in which the loop stream detector delivers anything
  LSD.INACTIVE: Cycles in which the loop stream detector delivers nothing
  LSD_OVERFLOW: Loops too large for the loop stream detector to replay
  MACHINE_CLEARS.CYCLES: Cycles taken by machine clears
  MACHINE_CLEARS.MEM_ORDER: Machine clears for a conflict in memory ordering
  MACRO_INSTS.DECODED: Instructions of every kind decoded, on the wrong path too
  MACRO_INSTS.FUSIONS_DECODED: Pairs of instructions fused as they were decoded
  MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_0: Sampled loads that took over 0 cycles
  MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_4: Sampled loads that took over 4 cycles
  MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_8: Sampled loads that took over 8 cycles
  MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_16: Sampled loads that took over 16 cycles
  MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_32: Sampled loads that took over 32 cycles
  MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_64: Sampled loads that took over 64 cycles
  MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_128: Sampled loads that took over 128 cycles
  MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_256: Sampled loads that took over 256 cycles
  MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_512: Sampled loads that took over 512 cycles
  MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_1024: Sampled loads that took over 1024 cycles
  MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_2048: Sampled loads that took over 2048 cycles
  MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_4096: Sampled loads that took over 4096 cycles
  MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_8192: Sampled loads that took over 8192 cycles
  MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_16384: Sampled loads that took over 16384 cycles
  MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_32768: Sampled loads that took over 32768 cycles
  MEM_INST_RETIRED.LOADS: Retired instructions that load
  MEM_INST_RETIRED.STORES: Retired instructions that store
  MEM_LOAD_RETIRED.HIT_LFB: Retired loads that missed the L1 while their line was already on its way
  MEM_LOAD_RETIRED.L1D_HIT: Retired loads served by the L1 data cache
  MEM_LOAD_RETIRED.LLC_MISS: Retired loads that missed the L3
  MEM_LOAD_RETIRED.LLC_UNSHARED_HIT: Retired loads served by the L3 without another core's help
  MEM_LOAD_RETIRED.OTHER_CORE_L2_HIT_HITM: Retired loads that found their line in another core's L2, clean or modified
  MEM_STORE_RETIRED: Retired stores that were slow to translate
  MEM_STORE_RETIRED.DTLB_MISS: Retired stores that missed the data TLB
  MEM_UNCORE_RETIRED: Retired loads served from outside the core, by source
  MEM_UNCORE_RETIRED.LOCAL_DRAM: Retired loads served by local DRAM, or by another socket's modified copy of a local line
  MEM_UNCORE_RETIRED.LOCAL_DRAM_AND_REMOTE_CACHE_HIT: Retired loads served by local DRAM or by a clean line in another socket
  MEM_UNCORE_RETIRED.LOCAL_HITM: Retired loads served by a line that another core of this socket had modified
  MEM_UNCORE_RETIRED.OTHER_CORE_L2_HITM: Retired loads served by a line that another core of this socket had modified
  MEM_UNCORE_RETIRED.REMOTE_CACHE_LOCAL_HOME_HIT: Retired loads served by a clean line in another socket's cache
  MEM_UNCORE_RETIRED.REMOTE_DRAM: Retired loads served by another socket's DRAM, or by its modified copy of its own line
  MEM_UNCORE_RETIRED.REMOTE_HITM: Retired loads served by a modified line in another socket's cache
  MEM_UNCORE_RETIRED.UNCACHEABLE: Retired loads served by I/O or uncacheable memory
  MISALIGN_MEM_REF: Misaligned loads and stores
  MISALIGN_MEM_REF.STORE: Stores to a misaligned address
  OFFCORE_REQUESTS.ANY: Requests of every kind sent to the uncore
  OFFCORE_REQUESTS.ANY.READ: Reads sent to the uncore, by demand or prefetch
  OFFCORE_REQUESTS.ANY.RFO: Ownership requests sent to the uncore, by demand or prefetch
  OFFCORE_REQUESTS.DEMAND.READ_CODE: Instruction fetches sent to the uncore
  OFFCORE_REQUESTS.DEMAND.READ_DATA: Demand loads sent to the uncore
  OFFCORE_REQUESTS.DEMAND.RFO: Demand ownership requests sent to the uncore
  OFFCORE_REQUESTS.L1D_WRITEBACK: Write-backs from the L1 data cache sent to the uncore
  OFFCORE_REQUESTS.UNCACHED_MEM: Accesses to uncacheable memory sent to the uncore
  OFFCORE_REQUESTS_OUTSTANDING.ANY.READ: Reads in flight to the uncore, summed over cycles
  OFFCORE_REQUESTS_OUTSTANDING.ANY.READ_NOT_EMPTY: Cycles with a read in flight to the uncore
  OFFCORE_REQUESTS_OUTSTANDING.DEMAND.READ_CODE: Instruction fetches in flight to the uncore, summed over cycles
  OFFCORE_REQUESTS_OUTSTANDING.DEMAND.READ_CODE_NOT_EMPTY: Cycles with an instruction fetch in flight to the uncore
  OFFCORE_REQUESTS_OUTSTANDING.DEMAND.READ_DATA: Demand loads in flight to the uncore, summed over cycles
  OFFCORE_REQUESTS_OUTSTANDING.DEMAND.READ_DATA_NOT_EMPTY: Cycles with a demand load in flight to the uncore
  OFFCORE_REQUESTS_OUTSTANDING.DEMAND.RFO: Demand ownership requests in flight to the uncore, summed over cycles
  OFFCORE_REQUESTS_OUTSTANDING.DEMAND.RFO_NOT_EMPTY: Cycles with a demand ownership request in flight to the uncore
  OFFCORE_REQUESTS_SQ_FULL: Requests held because the queue to the uncore was full
  PARTIAL_ADDRESS_ALIAS: Loads held by an earlier store whose address only looks the same in its low bits
  RAT_STALLS: Stalls in register renaming
  RAT_STALLS.ANY: Cycles in which renaming stalls for any reason
  RAT_STALLS.FLAGS: Cycles in which renaming stalls on partly written flags
  RAT_STALLS.REGISTERS: Cycles in which renaming stalls on a partly written register
  RAT_STALLS.ROB_READ_PORT: Cycles in which renaming stalls for want of a read port on the reorder buffer
  RAT_STALLS.SCOREBOARD: Cycles in which renaming stalls for a serializing operation
  RESOURCE_STALLS.FPCW: Cycles in which issue waits for a write to the x87 control word
  RESOURCE_STALLS.LOAD: Cycles in which issue waits for room in the load buffer
  RESOURCE_STALLS.MXCSR: Cycles in which issue waits for MXCSR to be renamed
  RESOURCE_STALLS.OTHER: Cycles in which issue waits for a resource other than the buffers, the scheduler and the control words
  RESOURCE_STALLS.ROB_FULL: Cycles in which issue waits for room in the reorder buffer
  RESOURCE_STALLS.RS_FULL: Cycles in which issue waits for room in the scheduler
  RESOURCE_STALLS.STORE: Cycles in which issue waits for room in the store buffer
  SB_DRAIN: Waits for the store buffer to empty
  SB_DRAIN.ANY: Cycles stalled while the store buffer empties
  SEG_RENAME_STALLS: Cycles stalled on renaming a segment register
  SIMD_INT_64: Integer operations on 64-bit vectors, by kind
  SIMD_INT_64.PACK: Packs on 64-bit integer vectors
  SIMD_INT_64.PACKED_ARITH: Arithmetic operations on 64-bit integer vectors
  SIMD_INT_64.PACKED_LOGICAL: Logical operations on 64-bit integer vectors
  SIMD_INT_64.PACKED_MPY: Multiplications on 64-bit integer vectors
  SIMD_INT_64.PACKED_SHIFT: Shifts on 64-bit integer vectors
  SIMD_INT_64.SHUFFLE_MOVE: Shuffles and moves on 64-bit integer vectors
  SIMD_INT_64.UNPACK: Unpacks on 64-bit integer vectors
  SIMD_INT_128: Integer operations on 128-bit vectors, by kind
  SIMD_INT_128.PACK: Packs on 128-bit integer vectors
  SIMD_INT_128.PACKED_ARITH: Arithmetic operations on 128-bit integer vectors
  SIMD_INT_128.PACKED_LOGICAL: Logical operations on 128-bit integer vectors
  SIMD_INT_128.PACKED_MPY: Multiplications on 128-bit integer vectors
  SIMD_INT_128.PACKED_SHIFT: Shifts on 128-bit integer vectors
  SIMD_INT_128.SHUFFLE_MOVE: Shuffles and moves on 128-bit integer vectors
  SIMD_INT_128.UNPACK: Unpacks on 128-bit integer vectors
  SNOOPQ_REQUESTS: Snoops that reach the core, by kind
  SNOOPQ_REQUESTS.CODE: Snoops for code that reached the core
  SNOOPQ_REQUESTS.DATA: Snoops for data that reached the core
  SNOOPQ_REQUESTS.INVALIDATE: Snoops to invalidate a line that reached the core
  SNOOPQ_REQUESTS_OUTSTANDING: Snoops waiting at the core, by kind
  SNOOPQ_REQUESTS_OUTSTANDING.CODE: Snoops for code waiting at the core, summed over cycles
  SNOOPQ_REQUESTS_OUTSTANDING.CODE_NOT_EMPTY: Cycles with a snoop for code waiting at the core
  SNOOPQ_REQUESTS_OUTSTANDING.DATA: Snoops for data waiting at the core, summed over cycles
  SNOOPQ_REQUESTS_OUTSTANDING.DATA_NOT_EMPTY: Cycles with a snoop for data waiting at the core
  SNOOPQ_REQUESTS_OUTSTANDING.INVALIDATE: Snoops to invalidate a line waiting at the core, summed over cycles
  SNOOPQ_REQUESTS_OUTSTANDING.INVALIDATE_NOT_EMPTY: Cycles with a snoop to invalidate a line waiting at the core
  SNOOP_RESPONSE: This thread's answers to snoops
  SNOOP_RESPONSE.HIT: Snoops answered with a hit on a shared line
  SNOOP_RESPONSE.HITE: Snoops answered with a hit on an exclusive line
  SNOOP_RESPONSE.HITM: Snoops answered with a hit on a modified line
  SQ_FULL_STALL_CYCLES: Cycles stalled because the queue to the uncore is full
  SQ_MISC.LRU_HINTS: Hints sent to the L3 that a line is still in use
  SSEX_UOPS_RETIRED: SSE micro-ops retired, by their operands
  SSEX_UOPS_RETIRED.PACKED_DOUBLE: SSE micro-ops retired on vectors of doubles
  SSEX_UOPS_RETIRED.PACKED_SINGLE: SSE micro-ops retired on vectors of singles
  SSEX_UOPS_RETIRED.SCALAR_DOUBLE: SSE micro-ops retired on one double
  SSEX_UOPS_RETIRED.SCALAR_SINGLE: SSE micro-ops retired on one single
  SSEX_UOPS_RETIRED.VECTOR_INTEGER: SSE micro-ops retired on vectors of integers
  STORE_BLOCKS: Loads that were held back, by cause
  STORE_BLOCKS.AT_RET: Loads held until they were next to retire
  STORE_BLOCKS.L1D_BLOCK: Cacheable loads that the L1 data cache held back
  TWO_UOP_INSTS_DECODED: Instructions decoded into exactly two micro-ops
  UOPS_DECODED.ESP_FOLDING: Changes to the stack pointer that the decoders tracked themselves
  UOPS_DECODED.ESP_SYNC: Micro-ops added to bring the stack pointer up to date
  UOPS_DECODED.MS_CYCLES_ACTIVE: Cycles in which the microcode sequencer delivers
  UOPS_DECODED.STALL_CYCLES: Cycles in which no micro-op was decoded
  UOPS_EXECUTED.CORE_ACTIVE_CYCLES: Cycles in which the core executed anything
  UOPS_EXECUTED.CORE_ACTIVE_CYCLES_NO_PORT5: Cycles in which the core executed anything on ports 0 to 4
  UOPS_EXECUTED.CORE_STALL_COUNT: Stretches in which the core executed nothing
  UOPS_EXECUTED.CORE_STALL_COUNT_NO_PORT5: Stretches in which the core executed nothing on ports 0 to 4
  UOPS_EXECUTED.CORE_STALL_CYCLES: Cycles in which neither thread executed anything
  UOPS_EXECUTED.CORE_STALL_CYCLES_NO_PORT5: Cycles in which neither thread executed anything on ports 0 to 4
  UOPS_EXECUTED.PORT0: Micro-ops executed on port 0
  UOPS_EXECUTED.PORT1: Micro-ops executed on port 1
  UOPS_EXECUTED.PORT2_CORE: Micro-ops of both threads executed on port 2
  UOPS_EXECUTED.PORT3_CORE: Micro-ops of both threads executed on port 3
  UOPS_EXECUTED.PORT4_CORE: Micro-ops of both threads executed on port 4
  UOPS_EXECUTED.PORT5: Micro-ops executed on port 5
  UOPS_EXECUTED.PORT015: Micro-ops executed on the arithmetic ports, 0, 1 and 5
  UOPS_EXECUTED.PORT015_STALL_CYCLES: Cycles with nothing executed on the arithmetic ports, 0, 1 and 5
  UOPS_EXECUTED.PORT234_CORE: Micro-ops of both threads executed on the memory ports, 2 to 4
  UOPS_ISSUED.CYCLES_ALL_THREADS: Cycles in which either thread issued a micro-op
  UOPS_ISSUED.FUSED: Fused micro-ops issued to the back end
  UOPS_RETIRED.ACTIVE_CYCLES: Cycles in which a micro-op retired
  UOP_UNFUSION: Fused micro-ops split again because of a floating-point exception
  OFFCORE_RESPONSE:
    doc: Requests that leave the core and match the filter in the off-core response register
    parts: &offcore
      # The request
      ANY_DATA: Data reads and their prefetches
      ANY_IFETCH: Instruction fetches and their prefetches
      ANY_REQUEST: Requests of every kind
      ANY_RFO: Ownership requests and their prefetches
      COREWB: Write-backs of modified lines
      DATA_IFETCH: Demand reads and L2 prefetches of every kind
      DATA_IN: Data reads, ownership requests and their prefetches
      DEMAND_DATA: Demand loads and ownership requests
      DEMAND_DATA_RD: Demand loads
      DEMAND_IFETCH: Instruction fetches
      DEMAND_RFO: Demand ownership requests
      OTHER: Miscellaneous requests, such as I/O and uncacheable accesses,
      PF_DATA: Hardware prefetches of data or for ownership
      PF_DATA_RD: Prefetches of data
      PF_IFETCH: Hardware prefetches of code
      PF_RFO: Hardware prefetches for ownership
      PREFETCH: Hardware prefetches into the L2
      # Who answered
      ALL_LOCAL_DRAM_AND_REMOTE_CACHE_HIT: served by local DRAM in any way, or by a clean line in another socket
      ANY_CACHE_DRAM: served by any cache or by DRAM
      ANY_DRAM: served by DRAM
      ANY_DRAM_AND_REMOTE_FWD: served by DRAM or by a line that another socket sent on
      ANY_LLC_MISS: that missed the L3
      ANY_LOCATION: that left the core, whatever the answer
      IO_CSR_MMIO: served by an I/O port, a control register or a device
      LLC_HIT_NO_OTHER_CORE: that hit the L3, with the line in no other core
      LLC_HIT_OTHER_CORE_HIT: that hit the L3, while another core had a clean copy
      LLC_HIT_OTHER_CORE_HITM: that hit the L3, while another core had modified the line
      LOCAL_CACHE: that hit the L3
      LOCAL_CACHE_DRAM: served by the L3 or by DRAM of this socket
      LOCAL_DRAM: served by DRAM of this socket
      LOCAL_DRAM_AND_REMOTE_CACHE_HIT: served by local DRAM or by a clean line in another socket
      OTHER_LOCAL_DRAM: served by local DRAM, in the cases not counted with other sockets' clean lines
      REMOTE_CACHE: served by another socket's cache, clean or modified
      REMOTE_CACHE_DRAM: served by the cache or DRAM of another socket
      REMOTE_CACHE_HIT: served by a clean line in another socket's cache
      REMOTE_CACHE_HITM: served by a modified line in another socket's cache
      REMOTE_DRAM: served by DRAM of another socket
  OFFCORE_RESPONSE_0:
    doc: Requests that leave the core and match the filter in the off-core response register
    parts: *offcore

  # The requests as events, whose masks are the answers
  OFFCORE_RESPONSE.ANY_DATA: Data reads and their prefetches that leave the core
  OFFCORE_RESPONSE.ANY_IFETCH: Instruction fetches and their prefetches that leave the core
  OFFCORE_RESPONSE.ANY_REQUEST: Requests of every kind that leave the core
  OFFCORE_RESPONSE.ANY_RFO: Ownership requests and their prefetches that leave the core
  OFFCORE_RESPONSE.COREWB: Write-backs of modified lines that leave the core
  OFFCORE_RESPONSE.DATA_IFETCH: Demand reads and L2 prefetches of every kind that leave the core
  OFFCORE_RESPONSE.DATA_IN: Data reads, ownership requests and their prefetches that leave the core
  OFFCORE_RESPONSE.DEMAND_DATA: Demand loads and ownership requests that leave the core
  OFFCORE_RESPONSE.DEMAND_DATA_RD: Demand loads that leave the core
  OFFCORE_RESPONSE.DEMAND_IFETCH: Instruction fetches that leave the core
  OFFCORE_RESPONSE.DEMAND_RFO: Demand ownership requests that leave the core
  OFFCORE_RESPONSE.OTHER: Miscellaneous requests, such as I/O and uncacheable accesses, that leave the core
  OFFCORE_RESPONSE.PF_DATA: Hardware prefetches of data or for ownership that leave the core
  OFFCORE_RESPONSE.PF_DATA_RD: Prefetches of data that leave the core
  OFFCORE_RESPONSE.PF_IFETCH: Hardware prefetches of code that leave the core
  OFFCORE_RESPONSE.PF_RFO: Hardware prefetches for ownership that leave the core
  OFFCORE_RESPONSE.PREFETCH: Hardware prefetches into the L2 that leave the core
  OFFCORE_RESPONSE_0.ANY_DATA: Data reads and their prefetches that leave the core
  OFFCORE_RESPONSE_0.ANY_IFETCH: Instruction fetches and their prefetches that leave the core
  OFFCORE_RESPONSE_0.ANY_REQUEST: Requests of every kind that leave the core
  OFFCORE_RESPONSE_0.ANY_RFO: Ownership requests and their prefetches that leave the core
  OFFCORE_RESPONSE_0.COREWB: Write-backs of modified lines that leave the core
  OFFCORE_RESPONSE_0.DATA_IFETCH: Demand reads and L2 prefetches of every kind that leave the core
  OFFCORE_RESPONSE_0.DATA_IN: Data reads, ownership requests and their prefetches that leave the core
  OFFCORE_RESPONSE_0.DEMAND_DATA: Demand loads and ownership requests that leave the core
  OFFCORE_RESPONSE_0.DEMAND_DATA_RD: Demand loads that leave the core
  OFFCORE_RESPONSE_0.DEMAND_IFETCH: Instruction fetches that leave the core
  OFFCORE_RESPONSE_0.DEMAND_RFO: Demand ownership requests that leave the core
  OFFCORE_RESPONSE_0.OTHER: Miscellaneous requests, such as I/O and uncacheable accesses, that leave the core
  OFFCORE_RESPONSE_0.PF_DATA: Hardware prefetches of data or for ownership that leave the core
  OFFCORE_RESPONSE_0.PF_DATA_RD: Prefetches of data that leave the core
  OFFCORE_RESPONSE_0.PF_IFETCH: Hardware prefetches of code that leave the core
  OFFCORE_RESPONSE_0.PF_RFO: Hardware prefetches for ownership that leave the core
  OFFCORE_RESPONSE_0.PREFETCH: Hardware prefetches into the L2 that leave the core
