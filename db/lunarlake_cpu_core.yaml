# Names and numbers are those of Intel's perfmon list for Lunar Lake's large core, version 1.26.
# It lets offcore events use all ten counters, where Linux keeps them to GP0 to GP3.
format: 1
pmu: lunarlake_cpu_core
title: Intel Lunar Lake, performance core (Lion Cove)
include: common/intel-lioncove.yaml
license: MIT
perf: cpu_core
detect: {vendor: GenuineIntel, family: 6, model: 0xbd, core_type: 0x40}

events:
  ARITH:
    event: 0xb0
    doc: Use of the dividers
    masks:
      FPDIV_ACTIVE: {umask: 0x01, cmask: 1, doc: Cycles with a floating-point division or square root under way}
      IDIV_ACTIVE: {umask: 0x08, cmask: 1, doc: Cycles with an integer division under way}
      DIV_ACTIVE: {umask: 0x09, cmask: 1, doc: "Cycles with a division or square root under way, integer or floating-point"}
  ASSISTS:
    event: 0xc1
    doc: Times that microcode steps in for a case the hardware cannot handle
    masks:
      FP: {umask: 0x02, doc: "Floating-point assists, as for denormal values"}
      HARDWARE: {umask: 0x04, doc: Assists and internal traps that no other mask covers}
      PAGE_FAULT: {umask: 0x08, doc: Assists taken for page faults}
      SSE_AVX_MIX: {umask: 0x10, doc: Assists for switching between legacy SSE and AVX code}
      ANY: {umask: 0x1f, default: true, doc: Assists of every kind}
  BACLEARS:
    event: 0x60
    doc: Fetch redirected at decode, for a branch that the predictor missed or got wrong
    masks:
      ANY: {umask: 0x01, default: true, doc: Redirects for any kind of branch}
  BE_STALLS:
    event: 0xa2
    doc: Cycles in which the back end holds up issue
    masks:
      SCOREBOARD: {umask: 0x02, doc: Cycles waiting for a serializing operation to finish}
  BR_INST_RETIRED:
    event: 0xc4
    doc: Branches retired
    masks:
      ALL_BRANCHES: {umask: 0x00, default: true, doc: Branches of every kind}
      COND_TAKEN_BWD: {umask: 0x01, doc: Conditional branches taken to a lower address}
      NEAR_CALL: {umask: 0x02, doc: "Near calls, direct or indirect"}
      NEAR_RETURN: {umask: 0x08, doc: Near returns}
      COND_NTAKEN: {umask: 0x10, doc: Conditional branches that fell through}
      NEAR_TAKEN: {umask: 0x20, doc: Near branches that were taken}
      FAR_BRANCH: {umask: 0x40, doc: "Far transfers, such as interrupts, system calls and their returns"}
      INDIRECT: {umask: 0x80, doc: Near jumps and calls through a register or memory}
      COND_TAKEN_FWD: {umask: 0x100, doc: Conditional branches taken to a higher address}
      COND_TAKEN: {umask: 0x101, doc: Conditional branches that were taken}
      COND: {umask: 0x111, doc: "Conditional branches, taken or not"}
  BR_MISP_RETIRED:
    event: 0xc5
    doc: Mispredicted branches retired
    masks:
      ALL_BRANCHES: {umask: 0x00, default: true, doc: Mispredictions of every kind}
      COND_TAKEN_BWD: {umask: 0x01, doc: Conditional branches taken to a lower address against the prediction}
      INDIRECT_CALL: {umask: 0x02, doc: Indirect calls whose target was mispredicted}
      RET: {umask: 0x08, doc: Returns to an address other than the predicted one}
      COND_NTAKEN: {umask: 0x10, doc: Conditional branches that fell through against the prediction}
      NEAR_TAKEN: {umask: 0x20, doc: Mispredicted near branches that ended up taken}
      COND_TAKEN_BWD_COST: {umask: 0x41, doc: "Samples the target of an unexpected backward branch, to show the cost"}
      INDIRECT_CALL_COST: {umask: 0x42, doc: "Samples the true target of a mispredicted indirect call, to show the cost"}
      ALL_BRANCHES_COST: {umask: 0x44, doc: Samples the instruction after any misprediction; its retire latency is the cost}
      RET_COST: {umask: 0x48, doc: "Samples the true target of a mispredicted return, to show the cost"}
      COND_NTAKEN_COST: {umask: 0x50, doc: "Samples the instruction after an unexpected fall-through, to show the cost"}
      NEAR_TAKEN_COST: {umask: 0x60, doc: "Samples the target of a mispredicted taken near branch, to show the cost"}
      INDIRECT: {umask: 0x80, doc: Indirect jumps and calls whose target was mispredicted}
      INDIRECT_COST: {umask: 0xc0, doc: "Samples the true target of a mispredicted indirect jump or call, to show the cost"}
      COND_TAKEN_FWD: {umask: 0x100, doc: Conditional branches taken to a higher address against the prediction}
      COND_TAKEN: {umask: 0x101, doc: Conditional branches taken against the prediction}
      COND: {umask: 0x111, doc: Conditional branches whose direction was mispredicted}
      COND_TAKEN_FWD_COST: {umask: 0x140, doc: "Samples the target of an unexpected forward branch, to show the cost"}
      COND_TAKEN_COST: {umask: 0x141, doc: "Samples the target of a conditional branch taken unexpectedly, to show the cost"}
      COND_COST: {umask: 0x151, doc: "Samples the instruction after a mispredicted conditional branch, to show the cost"}
  CPU_CLK_UNHALTED:
    event: 0x3c
    doc: Clock cycles outside halt
    masks:
      THREAD: {umask: 0x00, default: true, doc: "Core cycles outside halt, at whatever frequency the core runs"}
      CORE: {umask: 0x00, same_as: THREAD, doc: "Core cycles outside halt, at whatever frequency the core runs"}
      CORE_P: {umask: 0x00, same_as: THREAD, doc: Core cycles outside halt; Intel's name for them on a general counter}
      THREAD_P: {umask: 0x00, same_as: THREAD, doc: Core cycles outside halt; Intel's name for them on a general counter}
      REF_TSC_P: {umask: 0x01, doc: "Time-stamp counter ticks outside halt, by the code that general counters take too"}
  CPU_CLK_UNHALTED.C01: {event: 0xec, umask: 0x10, doc: Cycles that TPAUSE or UMWAIT spends in the C0.1 state}
  CPU_CLK_UNHALTED.C02: {event: 0xec, umask: 0x20, doc: Cycles that TPAUSE or UMWAIT spends in the C0.2 state}
  CPU_CLK_UNHALTED.C0_WAIT: {event: 0xec, umask: 0x70, doc: "Cycles spent waiting in C0.1, C0.2 or a PAUSE"}
  CPU_CLK_UNHALTED.PAUSE: {event: 0xec, umask: 0x40, doc: Cycles spent in PAUSE instructions}
  CPU_CLK_UNHALTED.PAUSE_INST: {event: 0xec, umask: 0x40, cmask: 1, edge: 1, doc: PAUSE instructions begun}
  CPU_CLK_UNHALTED.REF_TSC: {event: 0x00, umask: 0x03, doc: "Time-stamp counter ticks outside halt, unaffected by frequency changes"}
  CYCLE_ACTIVITY:
    event: 0xa3
    doc: Cycles and execution stalls, by how far a pending load has had to go
    masks:
      STALLS_TOTAL: {umask: 0x04, cmask: 4, doc: "Cycles with nothing executed, for whatever reason"}
      CYCLES_MEM_ANY: {umask: 0x10, cmask: 16, doc: Cycles with any load pending}
  DECODE:
    event: 0x87
    doc: Delays in decoding
    masks:
      LCP: {umask: 0x01, doc: Cycles lost to prefixes that change an instruction's length}
      MS_BUSY: {umask: 0x02, doc: Cycles with the microcode sequencer at work}
  DEPENDENT_LOADS:
    event: 0x02
    doc: Loads that wait on another load, as in pointer chasing
    masks:
      ANY: {umask: 0x07, default: true, doc: "Loads that use a result loaded within the last two cycles, directly or through one micro-op"}
  DSB2MITE_SWITCHES:
    event: 0x61
    doc: Changes from the micro-op cache to the legacy decoders
    masks:
      PENALTY_CYCLES: {umask: 0x02, doc: Cycles with no micro-op delivered because of such a change}
  DTLB_LOAD_MISSES:
    event: 0x12
    doc: Loads that miss the first-level data TLB
    masks:
      WALK_COMPLETED_4K: {umask: 0x02, doc: Walks for loads that ended at a 4 KB page}
      WALK_COMPLETED_2M_4M: {umask: 0x04, doc: Walks for loads that ended at a 2 MB or 4 MB page}
      WALK_COMPLETED_1G: {umask: 0x08, doc: Walks for loads that ended at a 1 GB page}
      WALK_COMPLETED: {umask: 0x0e, doc: "Walks for loads that finished, for pages of any size"}
      WALK_PENDING: {umask: 0x10, doc: "Walks for loads under way, summed over cycles"}
      WALK_ACTIVE: {umask: 0x10, cmask: 1, doc: Cycles with a walk for a load under way}
      STLB_HIT: {umask: 0x320, doc: Loads whose translation the second-level TLB had}
  DTLB_STORE_MISSES:
    event: 0x13
    doc: Stores that miss the first-level data TLB
    masks:
      WALK_COMPLETED_4K: {umask: 0x02, doc: Walks for stores that ended at a 4 KB page}
      WALK_COMPLETED_2M_4M: {umask: 0x04, doc: Walks for stores that ended at a 2 MB or 4 MB page}
      WALK_COMPLETED_1G: {umask: 0x08, doc: Walks for stores that ended at a 1 GB page}
      WALK_COMPLETED: {umask: 0x0e, doc: "Walks for stores that finished, for pages of any size"}
      WALK_PENDING: {umask: 0x10, doc: "Walks for stores under way, summed over cycles"}
      WALK_ACTIVE: {umask: 0x10, cmask: 1, doc: Cycles with a walk for a store under way}
      STLB_HIT: {umask: 0x320, doc: Stores whose translation the second-level TLB had}
  EXE_ACTIVITY:
    event: 0xa6
    doc: Cycles by the number of micro-ops executed, or by why there were none
    masks:
      1_PORTS_UTIL: {umask: 0x02, doc: "Cycles that executed exactly one micro-op, with the scheduler not empty"}
      2_PORTS_UTIL: {umask: 0x04, doc: "Cycles that executed exactly two micro-ops, with the scheduler not empty"}
      3_PORTS_UTIL: {umask: 0x08, doc: "Cycles that executed exactly three micro-ops, with the scheduler not empty"}
      2_3_PORTS_UTIL: {umask: 0x0c, doc: "Cycles that executed two or three micro-ops, with the scheduler not empty"}
      4_PORTS_UTIL: {umask: 0x10, doc: "Cycles that executed exactly four micro-ops, with the scheduler not empty"}
      BOUND_ON_LOADS: {umask: 0x21, cmask: 5, doc: Cycles with nothing executed and any load pending}
      BOUND_ON_STORES: {umask: 0x40, cmask: 2, doc: Cycles with a full store buffer and no load to blame for the stall}
      EXE_BOUND_0_PORTS: {umask: 0x80, doc: "Cycles that executed nothing though micro-ops were waiting, and not for memory"}
  FP_ARITH_DISPATCHED:
    event: 0xb3
    combine: true
    doc: Floating-point arithmetic micro-ops sent to execute, by port
    masks:
      V0: {umask: 0x01, doc: "Sent to the first vector port, port 0"}
      V1: {umask: 0x02, doc: "Sent to the second vector port, port 1"}
      V2: {umask: 0x04, doc: "Sent to the third vector port, port 5"}
      V3: {umask: 0x08, doc: Sent to the fourth vector port}
  FP_ARITH_INST_RETIRED:
    event: 0xc7
    combine: true
    doc: SSE and AVX floating-point arithmetic retired; a fused multiply-add or dot product counts twice
    masks:
      SCALAR_DOUBLE: {umask: 0x01, same_as: FP_ARITH_OPS_RETIRED.SCALAR_DOUBLE, deprecated: Use FP_ARITH_OPS_RETIRED.SCALAR_DOUBLE, doc: On one double}
      SCALAR_SINGLE: {umask: 0x02, same_as: FP_ARITH_OPS_RETIRED.SCALAR_SINGLE, deprecated: Use FP_ARITH_OPS_RETIRED.SCALAR_SINGLE, doc: On one single}
      SCALAR: {umask: 0x03, alone: true, same_as: FP_ARITH_OPS_RETIRED.SCALAR, deprecated: Use FP_ARITH_OPS_RETIRED.SCALAR, doc: On one element of either precision}
      128B_PACKED_DOUBLE: {umask: 0x04, same_as: FP_ARITH_OPS_RETIRED.128B_PACKED_DOUBLE, deprecated: Use FP_ARITH_OPS_RETIRED.128B_PACKED_DOUBLE, doc: On two doubles at once}
      128B_PACKED_SINGLE: {umask: 0x08, same_as: FP_ARITH_OPS_RETIRED.128B_PACKED_SINGLE, deprecated: Use FP_ARITH_OPS_RETIRED.128B_PACKED_SINGLE, doc: On four singles at once}
      VECTOR_128B: {umask: 0x0c, alone: true, same_as: FP_ARITH_OPS_RETIRED.VECTOR_128B, doc: On 128-bit vectors of either precision}
      256B_PACKED_DOUBLE: {umask: 0x10, same_as: FP_ARITH_OPS_RETIRED.256B_PACKED_DOUBLE, deprecated: Use FP_ARITH_OPS_RETIRED.256B_PACKED_DOUBLE, doc: On four doubles at once}
      4_FLOPS: {umask: 0x18, alone: true, same_as: FP_ARITH_OPS_RETIRED.4_FLOPS, deprecated: Use FP_ARITH_OPS_RETIRED.4_FLOPS, doc: "On four elements at once: 128 bits of singles or 256 bits of doubles"}
      256B_PACKED_SINGLE: {umask: 0x20, same_as: FP_ARITH_OPS_RETIRED.256B_PACKED_SINGLE, deprecated: Use FP_ARITH_OPS_RETIRED.256B_PACKED_SINGLE, doc: On eight singles at once}
      VECTOR_256B: {umask: 0x30, alone: true, same_as: FP_ARITH_OPS_RETIRED.VECTOR_256B, doc: On 256-bit vectors of either precision}
      VECTOR: {umask: 0x3c, alone: true, same_as: FP_ARITH_OPS_RETIRED.VECTOR, deprecated: Use FP_ARITH_OPS_RETIRED.VECTOR, doc: On vectors of any width and precision}
  FP_ARITH_OPS_RETIRED:
    event: 0xc7
    combine: true
    doc: SSE and AVX floating-point arithmetic retired; a fused multiply-add or dot product counts twice
    masks:
      SCALAR_DOUBLE: {umask: 0x01, doc: On one double}
      SCALAR_SINGLE: {umask: 0x02, doc: On one single}
      SCALAR: {umask: 0x03, alone: true, doc: On one element of either precision}
      128B_PACKED_DOUBLE: {umask: 0x04, doc: On two doubles at once}
      128B_PACKED_SINGLE: {umask: 0x08, doc: On four singles at once}
      VECTOR_128B: {umask: 0x0c, alone: true, doc: On 128-bit vectors of either precision}
      256B_PACKED_DOUBLE: {umask: 0x10, doc: On four doubles at once}
      4_FLOPS: {umask: 0x18, alone: true, doc: "On four elements at once: 128 bits of singles or 256 bits of doubles"}
      256B_PACKED_SINGLE: {umask: 0x20, doc: On eight singles at once}
      VECTOR_256B: {umask: 0x30, alone: true, doc: On 256-bit vectors of either precision}
      VECTOR: {umask: 0x3c, alone: true, doc: On vectors of any width and precision}
  FRONTEND_RETIRED:
    event: 0xc6
    doc: Retired instructions that the front end had trouble delivering
    masks:
      MISP_ANT: {umask: 0x02, frontend: 0x9, doc: Conditional branches mispredicted because they had never been taken before}
      ANY_DSB_MISS: {umask: 0x03, frontend: 0x1, doc: Instructions that missed the micro-op cache}
      MS_FLOWS: {umask: 0x03, frontend: 0x8, doc: Instructions that ran from microcode}
      ANY_ANT: {umask: 0x03, frontend: 0x9, doc: "Conditional branches that have never been taken, and so have no predictor entry"}
      DSB_MISS: {umask: 0x03, frontend: 0x11, doc: Instructions that missed the micro-op cache and left the back end waiting}
      L1I_MISS: {umask: 0x03, frontend: 0x12, doc: Instructions whose fetch missed the instruction cache}
      L2_MISS: {umask: 0x03, frontend: 0x13, doc: Instructions whose fetch missed the L2 too}
      ITLB_MISS: {umask: 0x03, frontend: 0x14, doc: Instructions whose fetch missed the first-level TLB}
      STLB_MISS: {umask: 0x03, frontend: 0x15, doc: Instructions whose fetch missed the second-level TLB too}
      UNKNOWN_BRANCH: {umask: 0x03, frontend: 0x17, doc: "Branches that the predictor did not know, so that decode redirected fetch"}
      LATENCY_GE_2_BUBBLES_GE_1: {umask: 0x03, frontend: 0x100206, doc: "Instructions that came after 2 or more cycles, each with an empty slot"}
      LATENCY_GE_2: {umask: 0x03, frontend: 0x600206, doc: Instructions that came after 2 or more cycles without delivery}
      LATENCY_GE_4: {umask: 0x03, frontend: 0x600406, doc: Instructions that came after 4 or more cycles without delivery}
      LATENCY_GE_8: {umask: 0x03, frontend: 0x600806, doc: Instructions that came after 8 or more cycles without delivery}
      LATENCY_GE_16: {umask: 0x03, frontend: 0x601006, doc: Instructions that came after 16 or more cycles without delivery}
      LATENCY_GE_32: {umask: 0x03, frontend: 0x602006, doc: Instructions that came after 32 or more cycles without delivery}
      LATENCY_GE_64: {umask: 0x03, frontend: 0x604006, doc: Instructions that came after 64 or more cycles without delivery}
      LATENCY_GE_128: {umask: 0x03, frontend: 0x608006, doc: Instructions that came after 128 or more cycles without delivery}
      LATENCY_GE_256: {umask: 0x03, frontend: 0x610006, doc: Instructions that came after 256 or more cycles without delivery}
      LATENCY_GE_512: {umask: 0x03, frontend: 0x620006, doc: Instructions that came after 512 or more cycles without delivery}
  ICACHE_DATA:
    event: 0x80
    doc: Instruction fetch waiting for bytes from the cache
    masks:
      STALLS: {umask: 0x04, doc: Cycles that fetch waits for a line that missed}
      STALL_PERIODS: {umask: 0x04, cmask: 1, edge: 1, doc: Times that fetch began to wait for a line that missed}
  ICACHE_TAG:
    event: 0x83
    doc: Tag look-ups in the instruction cache, one for each 64-byte line
    masks:
      STALLS: {umask: 0x04, doc: Cycles that fetch is held up at the tag look-up}
      STALLS_ISB: {umask: 0x08, doc: Cycles that fetch waits for a free streaming buffer}
      STALLS_INUSE: {umask: 0x10, doc: Cycles that fetch waits because too many lines are marked as in use}
  IDQ:
    event: 0x79
    doc: Delivery into the micro-op queue, by source
    masks:
      MITE_UOPS: {umask: 0x04, doc: Micro-ops from the legacy decoders}
      MITE_CYCLES_ANY: {umask: 0x04, cmask: 1, doc: Cycles in which the legacy decoders deliver anything}
      MITE_CYCLES_OK: {umask: 0x04, cmask: 8, doc: Cycles in which the legacy decoders deliver at the pipeline's full width}
      DSB_UOPS: {umask: 0x08, doc: Micro-ops from the micro-op cache}
      DSB_CYCLES_ANY: {umask: 0x08, cmask: 1, doc: Cycles in which the micro-op cache delivers anything}
      DSB_CYCLES_OK: {umask: 0x08, cmask: 8, doc: Cycles in which the micro-op cache delivers at the pipeline's full width}
      MS_UOPS: {umask: 0x20, doc: Micro-ops from the microcode sequencer}
      MS_CYCLES_ANY: {umask: 0x20, cmask: 1, doc: Cycles in which the microcode sequencer delivers}
      MS_SWITCHES: {umask: 0x20, cmask: 1, edge: 1, doc: Times that the microcode sequencer took over}
  IDQ_BUBBLES:
    event: 0x9c
    doc: Issue slots that the front end leaves empty while the back end has room
    masks:
      CORE: {umask: 0x01, doc: "Empty slots: the measure of being front-end bound"}
      CYCLES_FE_WAS_OK: {umask: 0x01, cmask: 1, inv: 1, doc: "Cycles in which the front end filled every slot, or the back end had no room"}
      STARVATION_CYCLES: {umask: 0x01, cmask: 8, doc: Cycles with every slot left empty}
      CYCLES_0_UOPS_DELIV.CORE: {umask: 0x01, cmask: 8, same_as: STARVATION_CYCLES, deprecated: Use IDQ_BUBBLES.STARVATION_CYCLES, doc: Cycles with every slot left empty}
      FETCH_LATENCY: {umask: 0x04, doc: "Cycles without delivery, in runs of two or more"}
  INST_DECODED:
    event: 0x75
    counters: GP2
    doc: Use of the legacy decoders
    masks:
      DECODERS: {umask: 0x01, doc: "Decoders at work, summed over cycles"}
  INST_RETIRED:
    event: 0xc0
    doc: Instructions retired
    masks:
      ANY: {umask: 0x00, default: true, doc: Instructions of every kind}
      ANY_P: {umask: 0x00, same_as: ANY, doc: Instructions of every kind; Intel's name for them on a general counter}
      NOP: {umask: 0x02, doc: "NOP, ENDBR and code prefetch instructions"}
      REP_ITERATION: {umask: 0x08, doc: Iterations of string instructions with a REP prefix}
      BR_FUSED: {umask: 0x10, doc: "Fused pairs that hold a branch, counted once a pair"}
      MACRO_FUSED: {umask: 0x30, doc: Pairs of instructions fused into one micro-op}
  INST_RETIRED.PREC_DIST: {event: 0x00, umask: 0x01, doc: "Instructions retired, for precise samples spread evenly over the code"}
  INT_MISC:
    event: 0xad
    doc: Cycles and slots lost to pipeline flushes and redirects
    masks:
      RECOVERY_CYCLES: {umask: 0x01, doc: Cycles in which this thread cannot issue while it recovers from a flush}
      CLEARS_COUNT: {umask: 0x01, cmask: 1, edge: 1, doc: Flushes for a misprediction or a machine clear}
      UOP_DROPPING: {umask: 0x10, doc: Slots whose micro-ops were dropped for reasons outside the front end}
      UNKNOWN_BRANCH_CYCLES: {umask: 0x40, frontend: 0x7, doc: Empty cycles after decode finds a branch that the predictor did not know}
      BPCLEAR_CYCLES: {umask: 0x40, frontend: 0xb, doc: Empty cycles after the branch predictor corrects itself}
      CLEAR_RESTEER_CYCLES: {umask: 0x80, doc: Cycles from the end of a recovery until the right path begins to issue}
  INT_VEC_RETIRED:
    event: 0xe7
    doc: Integer vector instructions retired
    masks:
      ADD_128: {umask: 0x03, doc: "Additions, subtractions and sums of absolute differences on 128 bits"}
      ADD_256: {umask: 0x0c, doc: "Additions, subtractions and sums of absolute differences on 256 bits"}
      VNNI_128: {umask: 0x10, doc: Neural-network dot products on 128 bits}
      128BIT: {umask: 0x13, doc: Additions and dot products on 128 bits}
      VNNI_256: {umask: 0x20, doc: Neural-network dot products on 256 bits}
      SHUFFLES: {umask: 0x40, doc: Instructions that rearrange elements}
      MUL_256: {umask: 0x80, doc: Multiplications on 256 bits}
      256BIT: {umask: 0xac, doc: "Additions, multiplications and dot products on 256 bits"}
  ITLB_MISSES:
    event: 0x11
    doc: Instruction fetches that miss the first-level TLB
    masks:
      WALK_COMPLETED_4K: {umask: 0x02, doc: Walks for fetches that ended at a 4 KB page}
      WALK_COMPLETED_2M_4M: {umask: 0x04, doc: Walks for fetches that ended at a 2 MB or 4 MB page}
      WALK_COMPLETED: {umask: 0x0e, doc: "Walks for fetches that finished, for pages of any size"}
      WALK_PENDING: {umask: 0x10, doc: "Walks for fetches under way, summed over cycles"}
      WALK_ACTIVE: {umask: 0x10, cmask: 1, doc: Cycles with a walk for a fetch under way}
      STLB_HIT: {umask: 0x120, doc: Fetches whose translation the second-level TLB had}
  L1D:
    event: 0x51
    doc: Traffic into the L1 data cache
    masks:
      L0_REPLACEMENT: {umask: 0x01, doc: "Lines brought into its small, fast level, the L0"}
      L1_REPLACEMENT: {umask: 0x04, doc: Lines brought into its larger level}
      REPLACEMENT: {umask: 0x05, doc: Lines brought into either of its two levels}
  L1D_MISS:
    event: 0x49
    doc: Demand misses in the L1 data cache, and what they wait for
    masks:
      LOAD: {umask: 0x01, doc: Demand requests that missed}
      FB_FULL: {umask: 0x02, doc: Cycles in which a demand request finds no free fill buffer}
      L2_STALLS: {umask: 0x04, doc: Cycles in which a demand request waits for the L2 to have room}
  L1D_PENDING:
    event: 0x48
    counters: GP2
    doc: Misses of the L1 data cache that are still in flight
    masks:
      LOAD: {umask: 0x01, doc: "Demand load misses in flight, summed over cycles"}
      LOAD_CYCLES: {umask: 0x01, cmask: 1, doc: Cycles with a demand load miss in flight}
  L2_LINES_IN:
    event: 0x25
    doc: Lines brought into the L2
    masks:
      ALL: {umask: 0x1f, default: true, doc: Lines arriving in any state}
  L2_LINES_OUT:
    event: 0x26
    doc: Lines that leave the L2
    masks:
      SILENT: {umask: 0x01, doc: Clean lines dropped without telling the uncore}
      NON_SILENT: {umask: 0x02, doc: Evictions that are written back or reported to the uncore}
      USELESS_HWPF: {umask: 0x04, doc: Lines that hardware prefetched and nothing used}
  L2_REQUEST:
    event: 0x24
    doc: Requests to the L2, by outcome
    masks:
      MISS: {umask: 0x3f, same_as: L2_RQSTS.MISS, doc: Requests that did not find their line}
      HIT: {umask: 0x5f, same_as: L2_RQSTS.HIT, doc: Requests that found their line}
      ALL: {umask: 0xff, same_as: L2_RQSTS.REFERENCES, doc: Every request}
  L2_RQSTS:
    event: 0x24
    doc: Requests to the L2, by kind and outcome
    masks:
      DEMAND_DATA_RD_MISS: {umask: 0x21, doc: Demand loads that missed}
      RFO_MISS: {umask: 0x22, doc: Requests for ownership that missed}
      CODE_RD_MISS: {umask: 0x24, doc: Instruction fetches that missed}
      MISS: {umask: 0x3f, doc: Requests that did not find their line}
      DEMAND_DATA_RD_HIT: {umask: 0x41, doc: Demand loads that hit}
      RFO_HIT: {umask: 0x42, doc: Requests for ownership that hit}
      CODE_RD_HIT: {umask: 0x44, doc: Instruction fetches that hit}
      HIT: {umask: 0x5f, doc: Requests that found their line}
      ALL_DEMAND_DATA_RD: {umask: 0xe1, doc: Demand loads}
      ALL_CODE_RD: {umask: 0xe4, doc: Instruction fetches}
      REFERENCES: {umask: 0xff, default: true, doc: Every request}
      ANY: {umask: 0xff, same_as: REFERENCES, doc: Every request}
  LD_BLOCKS:
    event: 0x03
    doc: Loads that were held back and had to be tried again
    masks:
      ADDRESS_ALIAS: {umask: 0x04, doc: Loads held by an earlier store whose address only looks the same in its low 12 bits}
      STORE_FORWARD: {umask: 0x82, doc: Loads that overlap an earlier store but cannot take their data from it}
      NO_SR: {umask: 0x88, doc: Loads across two lines that found no split register free}
      STORE_EARLY: {umask: 0xa1, doc: Loads held early by a store whose address or data was not yet known}
  LOCK_CYCLES:
    event: 0x42
    doc: Time taken by locked operations
    masks:
      CACHE_LOCK_DURATION: {umask: 0x02, doc: Cycles with the L1 data cache locked}
  LONGEST_LAT_CACHE:
    event: 0x2e
    doc: Cacheable requests from this core to the last-level cache
    masks:
      MISS: {umask: 0x41, doc: Requests that missed it}
      REFERENCE: {umask: 0x4f, doc: "Requests that reached it, hit or miss"}
  LSD:
    event: 0xa8
    doc: Delivery by the loop stream detector, which replays small loops from the micro-op queue
    masks:
      UOPS: {umask: 0x01, doc: Micro-ops that it replayed}
      CYCLES_ACTIVE: {umask: 0x01, cmask: 1, doc: Cycles in which it delivers anything}
      CYCLES_OK: {umask: 0x01, cmask: 8, doc: Cycles in which it delivers at the pipeline's full width}
  MACHINE_CLEARS:
    event: 0xc3
    doc: Flushes of the whole pipeline, other than for mispredicted branches
    masks:
      COUNT: {umask: 0x01, cmask: 1, edge: 1, default: true, doc: Clears for any cause}
      MEMORY_ORDERING: {umask: 0x02, doc: Clears because a snoop hit a line that a load had read too early}
      SMC: {umask: 0x04, doc: Clears because a store changed code that had been fetched}
  MEMORY_STALLS:
    event: 0x46
    doc: Cycles with nothing executed, by the farthest level that a pending load has reached
    masks:
      L1: {umask: 0x01, doc: Loads are pending and none has missed the L1}
      L2: {umask: 0x02, doc: A load has missed the L1 and none has missed the L2}
      L3: {umask: 0x04, doc: A load has missed the L2 and none has missed the L3}
      MEM: {umask: 0x08, doc: A load has missed the L3}
  MEM_INST_RETIRED:
    event: 0xd0
    doc: Retired instructions that access memory
    masks:
      STLB_HIT_LOADS: {umask: 0x09, counters: GP0..GP3, doc: Loads translated by the second-level TLB}
      STLB_HIT_STORES: {umask: 0x0a, counters: GP0..GP3, doc: Stores translated by the second-level TLB}
      STLB_HIT_SWPF: {umask: 0x0c, counters: GP0..GP3, doc: Software prefetches translated by the second-level TLB}
      STLB_HIT_ANY: {umask: 0x0f, counters: GP0..GP3, doc: Accesses translated by the second-level TLB}
      STLB_MISS_LOADS: {umask: 0x11, counters: GP0..GP3, doc: Loads that missed the second-level TLB}
      STLB_MISS_STORES: {umask: 0x12, counters: GP0..GP3, doc: Stores that missed the second-level TLB}
      STLB_MISS_SWPF: {umask: 0x14, counters: GP0..GP3, doc: Software prefetches that missed the second-level TLB}
      STLB_MISS_ANY: {umask: 0x17, counters: GP0..GP3, doc: Accesses that missed the second-level TLB}
      LOCK_LOADS: {umask: 0x21, counters: GP0..GP3, doc: Instructions with a locked load}
      SPLIT_LOADS: {umask: 0x41, counters: GP0..GP3, doc: Loads that straddle two cache lines}
      SPLIT_STORES: {umask: 0x42, counters: GP0..GP3, doc: Stores that straddle two cache lines}
      ALL_LOADS: {umask: 0x81, counters: GP0..GP3, doc: Instructions that load}
      ALL_STORES: {umask: 0x82, counters: GP0..GP3, doc: Instructions that store}
      ALL_SWPF: {umask: 0x84, counters: GP0..GP3, doc: Software prefetches}
      ANY: {umask: 0x87, default: true, doc: Instructions with any access}
  MEM_LOAD_L3_HIT_RETIRED:
    event: 0xd2
    counters: GP0..GP3
    doc: Retired loads that hit the L3, by what snooping other cores found
    masks:
      XSNP_MISS: {umask: 0x01, doc: The snooped core no longer had the line}
      XSNP_NO_FWD: {umask: 0x02, doc: Another core had a clean copy}
      XSNP_HITM: {umask: 0x04, doc: Another core had modified the line and supplied it}
      XSNP_FWD: {umask: 0x10, doc: Another core had the line and supplied it}
  MEM_LOAD_L3_MISS_RETIRED:
    event: 0xd3
    counters: GP0..GP3
    doc: Retired loads that missed the L3, by where their data came from
    masks:
      MEMSIDE_CACHE: {umask: 0x100, doc: The cache in front of memory}
  MEM_LOAD_MISC_RETIRED:
    event: 0xd4
    counters: GP0..GP3
    doc: Retired loads that bypass the caches
    masks:
      UC: {umask: 0x04, doc: Instructions with an uncacheable load or a bus lock}
  MEM_LOAD_RETIRED:
    event: 0xd1
    counters: GP0..GP3
    doc: Retired load instructions, by where they found their data
    masks:
      L1_HIT_L0: {umask: 0x01, doc: "Loads served by the L1's small, fast level, the L0"}
      L2_HIT: {umask: 0x02, doc: Loads served by the L2}
      L3_HIT: {umask: 0x04, doc: Loads served by the L3}
      L1_MISS: {umask: 0x08, doc: Loads that missed the L1 data cache}
      L2_MISS: {umask: 0x10, doc: Loads that missed the L2}
      L3_MISS: {umask: 0x20, doc: Loads that missed the L3}
      FB_HIT: {umask: 0x40, doc: Loads that missed the L1 while their line was already on its way}
      L1_HIT_L1: {umask: 0x100, doc: Loads served by the L1's larger level}
      L1_HIT: {umask: 0x101, doc: Loads served by the L1 data cache}
  MEM_STORE_RETIRED:
    event: 0x44
    doc: Retired stores, by where their line came from
    masks:
      L2_HIT: {umask: 0x01, doc: Stores that found their line in the L2}
      MEMSIDE_CACHE: {umask: 0x400, doc: Lines for stores that came from the cache in front of memory}
  MEM_TRANS_RETIRED:
    event: 0xcd
    counters: GP2..GP9
    doc: Loads and stores picked at random for precise sampling, with their latency
    masks:
      LOAD_LATENCY_GT_4: {umask: 0x01, ldlat: 4, doc: Sampled loads that took over 4 cycles}
      LOAD_LATENCY_GT_8: {umask: 0x01, ldlat: 8, doc: Sampled loads that took over 8 cycles}
      LOAD_LATENCY_GT_16: {umask: 0x01, ldlat: 16, doc: Sampled loads that took over 16 cycles}
      LOAD_LATENCY_GT_32: {umask: 0x01, ldlat: 32, doc: Sampled loads that took over 32 cycles}
      LOAD_LATENCY_GT_64: {umask: 0x01, ldlat: 64, doc: Sampled loads that took over 64 cycles}
      LOAD_LATENCY_GT_128: {umask: 0x01, ldlat: 128, doc: Sampled loads that took over 128 cycles}
      LOAD_LATENCY_GT_256: {umask: 0x01, ldlat: 256, doc: Sampled loads that took over 256 cycles}
      LOAD_LATENCY_GT_512: {umask: 0x01, ldlat: 512, doc: Sampled loads that took over 512 cycles}
      LOAD_LATENCY_GT_1024: {umask: 0x01, ldlat: 1024, doc: Sampled loads that took over 1024 cycles}
      LOAD_LATENCY_GT_2048: {umask: 0x01, ldlat: 2048, doc: Sampled loads that took over 2048 cycles}
      STORE_SAMPLE: {umask: 0x02, counters: GP0..GP1, doc: "Stores, whose samples hold address and latency"}
  MEM_UOP_RETIRED:
    event: 0xe5
    doc: Retired micro-ops that access memory
    masks:
      ANY: {umask: 0x0f, default: true, doc: Loads and stores alike}
  MISC2_RETIRED:
    event: 0xe0
    doc: Fences retired
    masks:
      LFENCE: {umask: 0x20, doc: LFENCE instructions}
  MISC_RETIRED:
    event: 0xe4
    doc: Side effects of retirement
    masks:
      LBR_INSERTS: {umask: 0x01, doc: "Entries added to the last-branch record, which must be enabled"}
  OCR.COREWB_M:
    event: 0x2a
    umask: 0x01
    offcore_rsp: 0x8
    doc: Modified lines that the core writes back
    masks:
      L3_HIT: {offcore_rsp: 0x7e001e00000, doc: Served by the L3 or by another core of this socket}
  OCR.COREWB_NONM:
    event: 0x2a
    umask: 0x01
    offcore_rsp: 0x1000
    doc: Clean lines that the core hands back
    masks:
      L3_HIT: {offcore_rsp: 0x7e001e00000, doc: Served by the L3 or by another core of this socket}
  OCR.DEMAND_DATA_RD:
    event: 0x2a
    umask: 0x01
    offcore_rsp: 0x1
    doc: Demand loads that leave the core
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x10000, default: true, doc: Whatever the answer}
      DRAM: {offcore_rsp: 0x1e780000000, doc: "Served by DRAM, wherever it is attached"}
      L3_HIT.SNOOP_HITM: {offcore_rsp: 0x40001e00000, doc: Served by a core of this socket that had modified the line}
      L3_HIT.SNOOP_HIT_WITH_FWD: {offcore_rsp: 0x20001e00000, doc: Served by a core of this socket that had a clean copy}
      L3_MISS: {offcore_rsp: 0x9e7fa000000, doc: Served by none of this socket's caches}
  OCR.DEMAND_RFO:
    event: 0x2a
    umask: 0x01
    offcore_rsp: 0x2
    doc: Ownership requests that leave the core, for stores and PREFETCHW
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x10000, default: true, doc: Whatever the answer}
      L3_HIT.SNOOP_HITM: {offcore_rsp: 0x40001e00000, doc: Served by a core of this socket that had modified the line}
      L3_MISS: {offcore_rsp: 0x9e7fa000000, doc: Served by none of this socket's caches}
  OCR.READS_TO_CORE:
    event: 0x2a
    umask: 0x01
    offcore_rsp: 0x4477
    doc: "Requests that bring a line into the L1 or L2: loads, fetches, ownership and their prefetches"
    masks:
      L3_HIT: {offcore_rsp: 0x7e001e00000, doc: Served by the L3 or by another core of this socket}
  OCR.STREAMING_WR:
    event: 0x2a
    umask: 0x01
    offcore_rsp: 0x800
    doc: Non-temporal stores
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x10000, default: true, doc: Whatever the answer}
  OFFCORE_REQUESTS:
    event: 0x21
    doc: Requests that the core sends to the uncore
    masks:
      DEMAND_DATA_RD: {umask: 0x01, doc: Demand loads}
      DEMAND_CODE_RD: {umask: 0x02, doc: "Instruction fetches, cacheable or not"}
      DEMAND_RFO: {umask: 0x04, doc: "Demand requests for ownership, for stores and locks"}
      DATA_RD: {umask: 0x08, doc: "Data reads, by demand or prefetch"}
      L3_MISS_DEMAND_DATA_RD: {umask: 0x10, doc: Demand loads that went on to miss the L3}
      ALL_REQUESTS: {umask: 0x80, doc: Requests of every kind}
  OFFCORE_REQUESTS_OUTSTANDING:
    event: 0x20
    counters: GP0..GP3
    doc: Requests in flight to the uncore; a sum over cycles divided by the requests is their latency
    masks:
      DEMAND_DATA_RD: {umask: 0x01, doc: "Demand loads in flight, summed over cycles"}
      CYCLES_WITH_DEMAND_DATA_RD: {umask: 0x01, cmask: 1, doc: Cycles with a demand load in flight}
      DEMAND_CODE_RD: {umask: 0x02, doc: "Instruction fetches in flight, summed over cycles"}
      CYCLES_WITH_DEMAND_CODE_RD: {umask: 0x02, cmask: 1, doc: Cycles with an instruction fetch in flight}
      DEMAND_RFO: {umask: 0x04, doc: "Demand requests for ownership in flight, summed over cycles"}
      CYCLES_WITH_DEMAND_RFO: {umask: 0x04, cmask: 1, doc: Cycles with a demand request for ownership in flight}
      DATA_RD: {umask: 0x08, doc: "Data reads in flight, by demand or prefetch, summed over cycles"}
      CYCLES_WITH_DATA_RD: {umask: 0x08, cmask: 1, doc: Cycles with a data read in flight}
      L3_MISS_DEMAND_DATA_RD: {umask: 0x10, doc: "Demand loads in flight that missed the L3, summed over cycles"}
      CYCLES_WITH_L3_MISS_DEMAND_DATA_RD: {umask: 0x10, cmask: 1, doc: Cycles with a demand load in flight that missed the L3}
  RS:
    event: 0xa5
    doc: Times when the scheduler holds no micro-op of this thread
    masks:
      EMPTY_RESOURCE: {umask: 0x01, doc: Cycles with the scheduler empty because issue waits for a back-end resource}
      EMPTY: {umask: 0x07, doc: Cycles with the scheduler empty}
      EMPTY_COUNT: {umask: 0x07, cmask: 1, inv: 1, edge: 1, doc: "Stretches with the scheduler empty, counted as they end"}
  SQ_MISC:
    event: 0x2c
    doc: Locks and stalls in the queue between the L2 and the uncore
    masks:
      BUS_LOCK: {umask: 0x10, doc: "Bus locks, for locked accesses that straddle two lines or are uncacheable"}
  SW_PREFETCH_ACCESS:
    event: 0x40
    combine: true
    doc: Software prefetch instructions executed
    masks:
      NTA: {umask: 0x01, doc: Prefetches of data that will be used once}
      T0: {umask: 0x02, doc: Prefetches into every cache level}
      T1_T2: {umask: 0x04, doc: Prefetches that stop short of the L1}
      PREFETCHW: {umask: 0x08, doc: Prefetches of a line in order to write it}
      ANY: {umask: 0x0f, default: true, alone: true, doc: Data prefetches with any hint}
  TOPDOWN:
    event: 0xa4
    doc: Issue slots, by what became of them
    masks:
      SLOTS_P: {umask: 0x01, doc: "Issue slots available to this thread, on a general counter"}
      BACKEND_BOUND_SLOTS: {umask: 0x02, doc: Slots that the back end could not take}
      BAD_SPEC_SLOTS: {umask: 0x04, counters: GP0, doc: Slots lost to wrong speculation of any kind}
      BR_MISPREDICT_SLOTS: {umask: 0x08, counters: GP0, doc: Slots lost to mispredicted branches}
      MEMORY_BOUND_SLOTS: {umask: 0x10, counters: GP3, doc: Slots in which the back end waited for memory}
  TOPDOWN.SLOTS: {event: 0x00, umask: 0x04, doc: "Issue slots available to this thread: the whole of which the topdown shares are parts"}
  UOPS_DECODED:
    event: 0x76
    doc: Micro-ops from the legacy decoders
    masks:
      DEC0_UOPS: {umask: 0x01, doc: "Micro-ops of instructions that only the first, complex decoder handles"}
  UOPS_DISPATCHED:
    event: 0xb2
    doc: Micro-ops sent to execute, by port
    masks:
      INT_EU_ALL: {umask: 0x01, doc: Sent to any integer unit}
      ALU: {umask: 0x02, doc: Sent to an integer ALU}
      LOAD: {umask: 0x04, doc: Sent to a load port}
      SLOW: {umask: 0x08, doc: "Sent to the unit for integer work of several cycles, such as division"}
      STD: {umask: 0x10, doc: Sent to a store-data port}
      SHIFT: {umask: 0x20, doc: "Sent to a shifter, for one-cycle shifts"}
      JMP: {umask: 0x40, doc: "Sent to a jump unit, jumps within microcode included"}
      STA: {umask: 0x80, doc: Sent to a store-address port}
  UOPS_EXECUTED:
    event: 0xb1
    doc: Micro-ops executed, on the wrong path too
    masks:
      THREAD: {umask: 0x01, counters: GP3, default: true, doc: Micro-ops of this thread}
      CYCLES_GE_1: {umask: 0x01, cmask: 1, counters: GP3, doc: Cycles in which this thread executed anything}
      STALLS: {umask: 0x01, cmask: 1, inv: 1, counters: GP3, doc: Cycles in which this thread executed nothing}
      CYCLES_GE_2: {umask: 0x01, cmask: 2, counters: GP3, doc: Cycles in which this thread executed two or more}
      CYCLES_GE_3: {umask: 0x01, cmask: 3, counters: GP3, doc: Cycles in which this thread executed three or more}
      CYCLES_GE_4: {umask: 0x01, cmask: 4, counters: GP3, doc: Cycles in which this thread executed four or more}
      X87: {umask: 0x10, doc: Micro-ops of x87 instructions}
  UOPS_ISSUED:
    event: 0xae
    doc: Micro-ops renamed and handed to the back end
    masks:
      ANY: {umask: 0x01, default: true, doc: "Every micro-op issued, on the wrong path too"}
      CYCLES: {umask: 0x01, cmask: 1, doc: Cycles in which anything was issued}
  UOPS_RETIRED:
    event: 0xc2
    doc: Micro-ops retired
    masks:
      HEAVY: {umask: 0x01, doc: Micro-ops beyond the one that each instruction needs}
      SLOTS: {umask: 0x02, doc: Slots whose micro-ops retired}
      CYCLES: {umask: 0x02, cmask: 1, doc: Cycles in which anything retired}
      STALLS: {umask: 0x02, cmask: 1, inv: 1, doc: Cycles in which nothing retired}
      MS: {umask: 0x04, frontend: 0x8, doc: Micro-ops that came from microcode}
      MS_SWITCHES: {umask: 0x04, cmask: 1, edge: 1, frontend: 0x8, doc: Entries into microcode on the path that retired}
  XQ:
    event: 0x2d
    doc: The queue of requests to the uncore
    masks:
      FULL: {umask: 0x01, cmask: 1, doc: Cycles in which it has no free entry}

tests:
  - {encode: BR_INST_RETIRED.COND, config: 0x100000011c4, counters: GP0..GP9}
  - {encode: "cpu_core/event=0xc4,umask=0x111/", config: 0x100000011c4}
  - {encode: "BR_INST_RETIRED.NEAR_CALL:ppp", counters: GP0..GP1}
  - {encode: mem-loads, counters: GP2..GP9}
  - {schedule: ["BR_INST_RETIRED.COND:c=2:eq"], registers: {EVNTSEL0: 0x110024311c4}}
  - {schedule: [UOPS_EXECUTED.THREAD, TOPDOWN.MEMORY_BOUND_SLOTS], conflict: GP3}
