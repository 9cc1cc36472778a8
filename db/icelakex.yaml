# Names and numbers are those of Intel's perfmon list for Ice Lake-SP, version 1.30.
format: 1
pmu: icelakex
names: [icx]
title: Intel Xeon Scalable, third generation (Ice Lake-SP)
include: common/intel-icelake.yaml
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: [0x6a, 0x6c]}

rules:
  precise-pause:
    doc: PAUSE instructions are sampled precisely on GP0 only
    when: precise and code == 0x40cc
    require: n == 0

events:
  ARITH:
    event: 0x14
    doc: Use of the dividers
    masks:
      FP_DIVIDER_ACTIVE: {umask: 0x01, cmask: 1, doc: Cycles with a floating-point division or square root under way}
      DIVIDER_ACTIVE: {umask: 0x09, cmask: 1, doc: "Cycles with a division or square root under way, integer or floating-point"}
  ASSISTS:
    event: 0xc1
    doc: Times that microcode steps in for a case the hardware cannot handle
    masks:
      FP: {umask: 0x02, doc: "Floating-point assists, as for denormal values"}
      ANY: {umask: 0x07, default: true, doc: Assists of every kind}
  BACLEARS:
    event: 0xe6
    counters: GP0..GP3
    doc: Fetch redirected at decode, for a branch that the predictor missed or got wrong
    masks:
      ANY: {umask: 0x01, default: true, doc: Redirects for any kind of branch}
  BR_INST_RETIRED:
    event: 0xc4
    doc: Branches retired
    masks:
      ALL_BRANCHES: {umask: 0x00, default: true, doc: Branches of every kind}
      COND_TAKEN: {umask: 0x01, doc: Conditional branches that were taken}
      NEAR_CALL: {umask: 0x02, doc: "Near calls, direct or indirect"}
      NEAR_RETURN: {umask: 0x08, doc: Near returns}
      COND_NTAKEN: {umask: 0x10, doc: Conditional branches that fell through}
      COND: {umask: 0x11, doc: "Conditional branches, taken or not"}
      NEAR_TAKEN: {umask: 0x20, doc: Near branches that were taken}
      FAR_BRANCH: {umask: 0x40, doc: "Far transfers, such as interrupts, system calls and their returns"}
      INDIRECT: {umask: 0x80, doc: Near jumps and calls through a register or memory}
  BR_MISP_RETIRED:
    event: 0xc5
    doc: Mispredicted branches retired
    masks:
      ALL_BRANCHES: {umask: 0x00, default: true, doc: Mispredictions of every kind}
      COND_TAKEN: {umask: 0x01, doc: Conditional branches taken against the prediction}
      INDIRECT_CALL: {umask: 0x02, doc: Indirect calls whose target was mispredicted}
      RET: {umask: 0x08, doc: Returns to an address other than the predicted one}
      COND_NTAKEN: {umask: 0x10, doc: Conditional branches that fell through against the prediction}
      COND: {umask: 0x11, doc: Conditional branches whose direction was mispredicted}
      NEAR_TAKEN: {umask: 0x20, doc: Mispredicted near branches that ended up taken}
      INDIRECT: {umask: 0x80, doc: Indirect jumps and calls whose target was mispredicted}
  CORE_POWER:
    event: 0x28
    counters: GP0..GP3
    doc: Cycles by power licence, which caps the turbo frequency
    masks:
      LVL0_TURBO_LICENSE: {umask: 0x07, doc: "Cycles at level 0, with the turbo limits of code that uses no heavy AVX"}
      LVL1_TURBO_LICENSE: {umask: 0x18, doc: "Cycles at level 1, with the turbo limits of heavy AVX2 or light AVX-512 code"}
      LVL2_TURBO_LICENSE: {umask: 0x20, doc: "Cycles at level 2, with the turbo limits of heavy AVX-512 code"}
  CORE_SNOOP_RESPONSE:
    event: 0xef
    counters: GP0..GP3
    doc: This core's answers to snoops, counted on both of its threads
    masks:
      MISS: {umask: 0x01, doc: The core did not hold the line}
      I_HIT_FSE: {umask: 0x02, doc: A clean line was given up without being sent}
      S_HIT_FSE: {umask: 0x04, doc: A clean line was kept as shared without being sent}
      S_FWD_M: {umask: 0x08, doc: A modified line was sent on and kept as shared}
      I_FWD_M: {umask: 0x10, doc: A modified line was sent on and given up}
      I_FWD_FE: {umask: 0x20, doc: A clean line was sent on and given up}
      S_FWD_FE: {umask: 0x40, doc: A clean line was sent on and kept as shared}
  CPU_CLK_UNHALTED:
    event: 0x3c
    doc: Clock cycles outside halt
    masks:
      THREAD: {umask: 0x00, default: true, doc: "Core cycles outside halt, at whatever frequency the core runs"}
      THREAD_P: {umask: 0x00, same_as: THREAD, doc: Core cycles outside halt; Intel's name for them on a general counter}
      REF_XCLK: {umask: 0x01, doc: Crystal clock ticks in which this thread is not halted}
      ONE_THREAD_ACTIVE: {umask: 0x02, doc: Crystal clock ticks in which this thread runs and its sibling is halted}
      REF_DISTRIBUTED: {umask: 0x08, doc: Crystal clock ticks shared out among the running threads of the core}
  CPU_CLK_UNHALTED.DISTRIBUTED: {event: 0xec, umask: 0x02, doc: "Core cycles shared out among the running threads, so that their counts add up to the core's"}
  CPU_CLK_UNHALTED.REF_TSC: {event: 0x00, umask: 0x03, doc: "Time-stamp counter ticks outside halt, unaffected by frequency changes"}
  CYCLE_ACTIVITY:
    event: 0xa3
    doc: Cycles and execution stalls, by how far a pending load has had to go
    masks:
      CYCLES_L2_MISS: {umask: 0x01, cmask: 1, counters: GP0..GP3, doc: Cycles with a demand load pending that missed the L2}
      STALLS_TOTAL: {umask: 0x04, cmask: 4, doc: "Cycles with nothing executed, for whatever reason"}
      STALLS_L2_MISS: {umask: 0x05, cmask: 5, counters: GP0..GP3, doc: Cycles with nothing executed and a demand load pending that missed the L2}
      STALLS_L3_MISS: {umask: 0x06, cmask: 6, counters: GP0..GP3, doc: Cycles with nothing executed and a demand load pending that missed the L3}
      CYCLES_L1D_MISS: {umask: 0x08, cmask: 8, counters: GP0..GP3, doc: Cycles with a demand load pending that missed the L1}
      STALLS_L1D_MISS: {umask: 0x0c, cmask: 12, counters: GP0..GP3, doc: Cycles with nothing executed and a demand load pending that missed the L1}
      CYCLES_MEM_ANY: {umask: 0x10, cmask: 16, doc: Cycles with any load pending}
      STALLS_MEM_ANY: {umask: 0x14, cmask: 20, doc: Cycles with nothing executed and any load pending}
  DECODE:
    event: 0x87
    counters: GP0..GP3
    doc: Delays in decoding
    masks:
      LCP: {umask: 0x01, doc: Cycles lost to prefixes that change an instruction's length}
  DSB2MITE_SWITCHES:
    event: 0xab
    counters: GP0..GP3
    doc: Changes from the micro-op cache to the legacy decoders
    masks:
      PENALTY_CYCLES: {umask: 0x02, doc: Cycles with no micro-op delivered because of such a change}
      COUNT: {umask: 0x02, cmask: 1, edge: 1, doc: Times that fetch fell back to the decoders}
  DTLB_LOAD_MISSES:
    event: 0x08
    counters: GP0..GP3
    doc: Loads that miss the first-level data TLB
    masks:
      WALK_COMPLETED_4K: {umask: 0x02, doc: Walks for loads that ended at a 4 KB page}
      WALK_COMPLETED_2M_4M: {umask: 0x04, doc: Walks for loads that ended at a 2 MB or 4 MB page}
      WALK_COMPLETED_1G: {umask: 0x08, doc: Walks for loads that ended at a 1 GB page}
      WALK_COMPLETED: {umask: 0x0e, doc: "Walks for loads that finished, for pages of any size"}
      WALK_PENDING: {umask: 0x10, doc: "Walks for loads under way, summed over cycles"}
      WALK_ACTIVE: {umask: 0x10, cmask: 1, doc: Cycles with a walk for a load under way}
      STLB_HIT: {umask: 0x20, doc: Loads whose translation the second-level TLB had}
  DTLB_STORE_MISSES:
    event: 0x49
    counters: GP0..GP3
    doc: Stores that miss the first-level data TLB
    masks:
      WALK_COMPLETED_4K: {umask: 0x02, doc: Walks for stores that ended at a 4 KB page}
      WALK_COMPLETED_2M_4M: {umask: 0x04, doc: Walks for stores that ended at a 2 MB or 4 MB page}
      WALK_COMPLETED_1G: {umask: 0x08, doc: Walks for stores that ended at a 1 GB page}
      WALK_COMPLETED: {umask: 0x0e, doc: "Walks for stores that finished, for pages of any size"}
      WALK_PENDING: {umask: 0x10, doc: "Walks for stores under way, summed over cycles"}
      WALK_ACTIVE: {umask: 0x10, cmask: 1, doc: Cycles with a walk for a store under way}
      STLB_HIT: {umask: 0x20, doc: Stores whose translation the second-level TLB had}
  EXE_ACTIVITY:
    event: 0xa6
    doc: Cycles by the number of micro-ops executed, or by why there were none
    masks:
      1_PORTS_UTIL: {umask: 0x02, doc: "Cycles that executed exactly one micro-op, with the scheduler not empty"}
      2_PORTS_UTIL: {umask: 0x04, doc: "Cycles that executed exactly two micro-ops, with the scheduler not empty"}
      3_PORTS_UTIL: {umask: 0x08, doc: "Cycles that executed exactly three micro-ops, with the scheduler not empty"}
      4_PORTS_UTIL: {umask: 0x10, doc: "Cycles that executed exactly four micro-ops, with the scheduler not empty"}
      BOUND_ON_STORES: {umask: 0x40, cmask: 2, doc: Cycles with a full store buffer and no load to blame for the stall}
  FP_ARITH_INST_RETIRED:
    event: 0xc7
    combine: true
    doc: SSE and AVX floating-point arithmetic retired; a fused multiply-add or dot product counts twice
    masks:
      SCALAR_DOUBLE: {umask: 0x01, doc: On one double}
      SCALAR_SINGLE: {umask: 0x02, doc: On one single}
      SCALAR: {umask: 0x03, alone: true, doc: On one element of either precision}
      128B_PACKED_DOUBLE: {umask: 0x04, doc: On two doubles at once}
      128B_PACKED_SINGLE: {umask: 0x08, doc: On four singles at once}
      256B_PACKED_DOUBLE: {umask: 0x10, doc: On four doubles at once}
      4_FLOPS: {umask: 0x18, alone: true, doc: "On four elements at once: 128 bits of singles or 256 bits of doubles"}
      256B_PACKED_SINGLE: {umask: 0x20, doc: On eight singles at once}
      512B_PACKED_DOUBLE: {umask: 0x40, doc: On eight doubles at once}
      8_FLOPS: {umask: 0x60, alone: true, doc: "On eight elements at once: 256 bits of singles or 512 bits of doubles"}
      512B_PACKED_SINGLE: {umask: 0x80, doc: On sixteen singles at once}
      VECTOR: {umask: 0xfc, alone: true, doc: On vectors of any width and precision}
  FRONTEND_RETIRED:
    event: 0xc6
    doc: Retired instructions that the front end had trouble delivering
    masks:
      ANY_DSB_MISS: {umask: 0x01, frontend: 0x1, doc: Instructions that missed the micro-op cache}
      DSB_MISS: {umask: 0x01, frontend: 0x11, doc: Instructions that missed the micro-op cache and left the back end waiting}
      L1I_MISS: {umask: 0x01, frontend: 0x12, doc: Instructions whose fetch missed the instruction cache}
      L2_MISS: {umask: 0x01, frontend: 0x13, doc: Instructions whose fetch missed the L2 too}
      ITLB_MISS: {umask: 0x01, frontend: 0x14, doc: Instructions whose fetch missed the first-level TLB}
      STLB_MISS: {umask: 0x01, frontend: 0x15, doc: Instructions whose fetch missed the second-level TLB too}
      LATENCY_GE_2_BUBBLES_GE_1: {umask: 0x01, frontend: 0x100206, doc: "Instructions that came after 2 or more cycles, each with an empty slot"}
      LATENCY_GE_1: {umask: 0x01, frontend: 0x500106, doc: Instructions that came after a cycle or more without delivery}
      LATENCY_GE_2: {umask: 0x01, frontend: 0x500206, doc: Instructions that came after 2 or more cycles without delivery}
      LATENCY_GE_4: {umask: 0x01, frontend: 0x500406, doc: Instructions that came after 4 or more cycles without delivery}
      LATENCY_GE_8: {umask: 0x01, frontend: 0x500806, doc: Instructions that came after 8 or more cycles without delivery}
      LATENCY_GE_16: {umask: 0x01, frontend: 0x501006, doc: Instructions that came after 16 or more cycles without delivery}
      LATENCY_GE_32: {umask: 0x01, frontend: 0x502006, doc: Instructions that came after 32 or more cycles without delivery}
      LATENCY_GE_64: {umask: 0x01, frontend: 0x504006, doc: Instructions that came after 64 or more cycles without delivery}
      LATENCY_GE_128: {umask: 0x01, frontend: 0x508006, doc: Instructions that came after 128 or more cycles without delivery}
      LATENCY_GE_256: {umask: 0x01, frontend: 0x510006, doc: Instructions that came after 256 or more cycles without delivery}
      LATENCY_GE_512: {umask: 0x01, frontend: 0x520006, doc: Instructions that came after 512 or more cycles without delivery}
  ICACHE_16B:
    event: 0x80
    counters: GP0..GP3
    doc: Instruction fetch waiting for bytes from the cache
    masks:
      IFDATA_STALL: {umask: 0x04, same_as: ICACHE_DATA.STALLS, doc: Cycles that fetch waits for a line that missed}
  ICACHE_64B:
    event: 0x83
    counters: GP0..GP3
    doc: Tag look-ups in the instruction cache, one for each 64-byte line
    masks:
      IFTAG_HIT: {umask: 0x01, doc: Look-ups that found the line}
      IFTAG_MISS: {umask: 0x02, doc: Look-ups that did not find the line}
      IFTAG_STALL: {umask: 0x04, same_as: ICACHE_TAG.STALLS, doc: Cycles that fetch is held up at the tag look-up}
  ICACHE_DATA:
    event: 0x80
    counters: GP0..GP3
    doc: Instruction fetch waiting for bytes from the cache
    masks:
      STALLS: {umask: 0x04, doc: Cycles that fetch waits for a line that missed}
  ICACHE_TAG:
    event: 0x83
    counters: GP0..GP3
    doc: Tag look-ups in the instruction cache, one for each 64-byte line
    masks:
      STALLS: {umask: 0x04, doc: Cycles that fetch is held up at the tag look-up}
  IDQ:
    event: 0x79
    counters: GP0..GP3
    doc: Delivery into the micro-op queue, by source
    masks:
      MITE_UOPS: {umask: 0x04, doc: Micro-ops from the legacy decoders}
      MITE_CYCLES_ANY: {umask: 0x04, cmask: 1, doc: Cycles in which the legacy decoders deliver anything}
      MITE_CYCLES_OK: {umask: 0x04, cmask: 5, doc: Cycles in which the legacy decoders deliver at the pipeline's full width}
      DSB_UOPS: {umask: 0x08, doc: Micro-ops from the micro-op cache}
      DSB_CYCLES_ANY: {umask: 0x08, cmask: 1, doc: Cycles in which the micro-op cache delivers anything}
      DSB_CYCLES_OK: {umask: 0x08, cmask: 5, doc: Cycles in which the micro-op cache delivers at the pipeline's full width}
      MS_UOPS: {umask: 0x30, doc: Micro-ops from the microcode sequencer}
      MS_SWITCHES: {umask: 0x30, cmask: 1, edge: 1, doc: Times that the microcode sequencer took over}
  IDQ_UOPS_NOT_DELIVERED:
    event: 0x9c
    doc: Issue slots that the front end leaves empty while the back end has room
    masks:
      CORE: {umask: 0x01, doc: "Empty slots: the measure of being front-end bound"}
      CYCLES_FE_WAS_OK: {umask: 0x01, cmask: 1, inv: 1, doc: "Cycles in which the front end filled every slot, or the back end had no room"}
      CYCLES_0_UOPS_DELIV.CORE: {umask: 0x01, cmask: 5, doc: Cycles with every slot left empty}
  ILD_STALL:
    event: 0x87
    counters: GP0..GP3
    doc: Delays in finding where instructions end
    masks:
      LCP: {umask: 0x01, same_as: DECODE.LCP, doc: Cycles lost to prefixes that change an instruction's length}
  INST_DECODED:
    event: 0x55
    counters: GP0..GP3
    doc: Use of the legacy decoders
    masks:
      DECODERS: {umask: 0x01, doc: "Decoders at work, summed over cycles"}
  INST_RETIRED:
    event: 0xc0
    doc: Instructions retired
    masks:
      ANY: {umask: 0x00, default: true, doc: Instructions of every kind}
      ANY_P: {umask: 0x00, same_as: ANY, doc: Instructions of every kind; Intel's name for them on a general counter}
      NOP: {umask: 0x02, doc: No-operation instructions}
  INST_RETIRED.PREC_DIST: {event: 0x00, umask: 0x01, doc: "Instructions retired, for precise samples spread evenly over the code"}
  INT_MISC:
    event: 0x0d
    doc: Cycles and slots lost to pipeline flushes and redirects
    masks:
      RECOVERY_CYCLES: {umask: 0x01, doc: Cycles in which this thread cannot issue while it recovers from a flush}
      CLEARS_COUNT: {umask: 0x01, cmask: 1, edge: 1, doc: Flushes for a misprediction or a machine clear}
      ALL_RECOVERY_CYCLES: {umask: 0x03, cmask: 1, doc: Cycles that the back end spends recovering from a flush or draining its load and store buffers}
      UOP_DROPPING: {umask: 0x10, doc: Slots whose micro-ops were dropped for reasons outside the front end}
      CLEAR_RESTEER_CYCLES: {umask: 0x80, doc: Cycles from the end of a recovery until the right path begins to issue}
  ITLB_MISSES:
    event: 0x85
    counters: GP0..GP3
    doc: Instruction fetches that miss the first-level TLB
    masks:
      WALK_COMPLETED_4K: {umask: 0x02, doc: Walks for fetches that ended at a 4 KB page}
      WALK_COMPLETED_2M_4M: {umask: 0x04, doc: Walks for fetches that ended at a 2 MB or 4 MB page}
      WALK_COMPLETED: {umask: 0x0e, doc: "Walks for fetches that finished, for pages of any size"}
      WALK_PENDING: {umask: 0x10, doc: "Walks for fetches under way, summed over cycles"}
      WALK_ACTIVE: {umask: 0x10, cmask: 1, doc: Cycles with a walk for a fetch under way}
      STLB_HIT: {umask: 0x20, doc: Fetches whose translation the second-level TLB had}
  L1D:
    event: 0x51
    counters: GP0..GP3
    doc: Traffic into the L1 data cache
    masks:
      REPLACEMENT: {umask: 0x01, doc: "Lines brought in, each in place of another"}
  L1D_PEND_MISS:
    event: 0x48
    counters: GP0..GP3
    doc: Misses of the L1 data cache that are still in flight
    masks:
      PENDING: {umask: 0x01, doc: "Demand load misses in flight, summed over cycles"}
      PENDING_CYCLES: {umask: 0x01, cmask: 1, doc: Cycles with a demand load miss in flight}
      FB_FULL: {umask: 0x02, doc: Cycles in which a demand request finds no free fill buffer}
      FB_FULL_PERIODS: {umask: 0x02, cmask: 1, edge: 1, doc: Times that demand requests began to wait for a fill buffer}
      L2_STALL: {umask: 0x04, doc: Cycles in which a demand request waits for the L2 to have room}
  L2_LINES_IN:
    event: 0xf1
    counters: GP0..GP3
    doc: Lines brought into the L2
    masks:
      ALL: {umask: 0x1f, default: true, doc: Lines arriving in any state}
  L2_LINES_OUT:
    event: 0xf2
    counters: GP0..GP3
    doc: Lines that leave the L2
    masks:
      SILENT: {umask: 0x01, doc: Clean lines dropped without telling the uncore}
      NON_SILENT: {umask: 0x02, doc: Evictions that are written back or reported to the uncore}
      USELESS_HWPF: {umask: 0x04, doc: Lines that hardware prefetched and nothing used}
  L2_RQSTS:
    event: 0x24
    counters: GP0..GP3
    doc: Requests to the L2, by kind and outcome
    masks:
      DEMAND_DATA_RD_MISS: {umask: 0x21, doc: Demand loads that missed}
      RFO_MISS: {umask: 0x22, doc: Requests for ownership that missed}
      CODE_RD_MISS: {umask: 0x24, doc: Instruction fetches that missed}
      ALL_DEMAND_MISS: {umask: 0x27, doc: "Demand loads, ownership requests and fetches that missed"}
      SWPF_MISS: {umask: 0x28, doc: Software prefetches that missed}
      DEMAND_DATA_RD_HIT: {umask: 0xc1, doc: Demand loads that hit}
      RFO_HIT: {umask: 0xc2, doc: Requests for ownership that hit}
      CODE_RD_HIT: {umask: 0xc4, doc: Instruction fetches that hit}
      SWPF_HIT: {umask: 0xc8, doc: Software prefetches that hit}
      ALL_DEMAND_DATA_RD: {umask: 0xe1, doc: Demand loads}
      ALL_RFO: {umask: 0xe2, doc: "Requests for ownership, made for stores or by prefetch"}
      ALL_CODE_RD: {umask: 0xe4, doc: Instruction fetches}
  L2_TRANS:
    event: 0xf0
    counters: GP0..GP3
    doc: Transactions in the L2's pipeline
    masks:
      L2_WB: {umask: 0x40, doc: Accesses made to write a line back from the L2}
  LD_BLOCKS:
    event: 0x03
    counters: GP0..GP3
    doc: Loads that were held back and had to be tried again
    masks:
      STORE_FORWARD: {umask: 0x02, doc: Loads that overlap an earlier store but cannot take their data from it}
      NO_SR: {umask: 0x08, doc: Loads across two lines that found no split register free}
  LD_BLOCKS_PARTIAL:
    event: 0x07
    counters: GP0..GP3
    doc: Loads held back after comparing only part of the address
    masks:
      ADDRESS_ALIAS: {umask: 0x01, doc: Loads held by an earlier store whose address only looks the same in its low 12 bits}
  LOAD_HIT_PREFETCH:
    event: 0x4c
    counters: GP0..GP3
    doc: Demand loads that catch up with a prefetch still in flight
    masks:
      SWPF: {umask: 0x01, doc: The line was being fetched by a software prefetch}
  LONGEST_LAT_CACHE:
    event: 0x2e
    doc: Cacheable requests from this core to the last-level cache
    masks:
      MISS: {umask: 0x41, doc: Requests that missed it}
      REFERENCE: {umask: 0x4f, doc: "Requests that reached it, hit or miss"}
  LSD:
    event: 0xa8
    counters: GP0..GP3
    doc: Delivery by the loop stream detector, which replays small loops from the micro-op queue
    masks:
      UOPS: {umask: 0x01, doc: Micro-ops that it replayed}
      CYCLES_ACTIVE: {umask: 0x01, cmask: 1, doc: Cycles in which it delivers anything}
      CYCLES_OK: {umask: 0x01, cmask: 5, doc: Cycles in which it delivers at the pipeline's full width}
  MACHINE_CLEARS:
    event: 0xc3
    doc: Flushes of the whole pipeline, other than for mispredicted branches
    masks:
      COUNT: {umask: 0x01, cmask: 1, edge: 1, default: true, doc: Clears for any cause}
      MEMORY_ORDERING: {umask: 0x02, doc: Clears because a snoop hit a line that a load had read too early}
      SMC: {umask: 0x04, doc: Clears because a store changed code that had been fetched}
  MEM_INST_RETIRED:
    event: 0xd0
    counters: GP0..GP3
    doc: Retired instructions that access memory
    masks:
      STLB_MISS_LOADS: {umask: 0x11, doc: Loads that missed the second-level TLB}
      STLB_MISS_STORES: {umask: 0x12, doc: Stores that missed the second-level TLB}
      LOCK_LOADS: {umask: 0x21, doc: Instructions with a locked load}
      SPLIT_LOADS: {umask: 0x41, doc: Loads that straddle two cache lines}
      SPLIT_STORES: {umask: 0x42, doc: Stores that straddle two cache lines}
      ALL_LOADS: {umask: 0x81, doc: "Instructions that load, software prefetches included"}
      ALL_STORES: {umask: 0x82, doc: Instructions that store}
      ANY: {umask: 0x83, default: true, doc: Instructions with any access}
  MEM_LOAD_L3_HIT_RETIRED:
    event: 0xd2
    counters: GP0..GP3
    doc: Retired loads that hit the L3, by what snooping other cores found
    masks:
      XSNP_MISS: {umask: 0x01, doc: The snooped core no longer had the line}
      XSNP_NO_FWD: {umask: 0x02, doc: Another core had a clean copy}
      XSNP_HIT: {umask: 0x02, same_as: XSNP_NO_FWD, deprecated: Use MEM_LOAD_L3_HIT_RETIRED.XSNP_NO_FWD, doc: Another core had a clean copy}
      XSNP_FWD: {umask: 0x04, doc: Another core had modified the line and supplied it}
      XSNP_HITM: {umask: 0x04, same_as: XSNP_FWD, deprecated: Use MEM_LOAD_L3_HIT_RETIRED.XSNP_FWD, doc: Another core had modified the line and supplied it}
      XSNP_NONE: {umask: 0x08, doc: No snoop was needed}
  MEM_LOAD_L3_MISS_RETIRED:
    event: 0xd3
    counters: GP0..GP3
    doc: Retired loads that missed the L3, by where their data came from
    masks:
      LOCAL_DRAM: {umask: 0x01, doc: DRAM of this socket}
      REMOTE_DRAM: {umask: 0x02, doc: DRAM of another socket}
      REMOTE_HITM: {umask: 0x04, doc: A modified line in another socket's cache}
      REMOTE_FWD: {umask: 0x08, doc: A clean line in another socket's cache}
      REMOTE_PMM: {umask: 0x10, doc: Persistent memory of another socket}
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
      L1_HIT: {umask: 0x01, doc: Loads served by the L1 data cache}
      L2_HIT: {umask: 0x02, doc: Loads served by the L2}
      L3_HIT: {umask: 0x04, doc: Loads served by the L3}
      L1_MISS: {umask: 0x08, doc: Loads that missed the L1 data cache}
      L2_MISS: {umask: 0x10, doc: Loads that missed the L2}
      L3_MISS: {umask: 0x20, doc: Loads that missed the L3}
      FB_HIT: {umask: 0x40, doc: Loads that missed the L1 while their line was already on its way}
      LOCAL_PMM: {umask: 0x80, doc: Loads served by persistent memory of this socket}
  MEM_TRANS_RETIRED:
    event: 0xcd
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
  MISC_RETIRED:
    event: 0xcc
    doc: Side effects of retirement
    masks:
      LBR_INSERTS: {umask: 0x20, doc: "Entries added to the last-branch record, which must be enabled"}
      PAUSE_INST: {umask: 0x40, doc: PAUSE instructions retired}
  OCR.DEMAND_CODE_RD:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x4
    counters: GP0..GP3
    doc: Instruction fetches that leave the core
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x10000, default: true, doc: Whatever the answer}
      DRAM: {offcore_rsp: 0x73c000000, doc: "Served by DRAM, wherever it is attached"}
      L3_HIT: {offcore_rsp: 0x3f803c0000, doc: Served by the L3 or by another core of this socket}
      L3_HIT.SNOOP_HITM: {offcore_rsp: 0x10003c0000, doc: Served by a core of this socket that had modified the line}
      L3_MISS: {offcore_rsp: 0x3fbfc00000, doc: Served by none of this socket's caches}
      L3_MISS_LOCAL: {offcore_rsp: 0x3f84400000, doc: "Missed this socket's caches, for an address whose home is local"}
      LOCAL_DRAM: {offcore_rsp: 0x104000000, doc: "Served by DRAM of this socket, or with sub-NUMA clustering of this cluster"}
      SNC_CACHE.HITM: {offcore_rsp: 0x1008000000, doc: Served by a modified line cached in another cluster of this socket}
      SNC_CACHE.HIT_WITH_FWD: {offcore_rsp: 0x808000000, doc: Served by a clean line cached in another cluster of this socket}
      SNC_DRAM: {offcore_rsp: 0x708000000, doc: Served by DRAM of another cluster in this socket}
  OCR.DEMAND_DATA_RD:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x1
    counters: GP0..GP3
    doc: Demand loads that leave the core
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x10000, default: true, doc: Whatever the answer}
      DRAM: {offcore_rsp: 0x73c000000, doc: "Served by DRAM, wherever it is attached"}
      L3_HIT: {offcore_rsp: 0x3f803c0000, doc: Served by the L3 or by another core of this socket}
      L3_HIT.SNOOP_HITM: {offcore_rsp: 0x10003c0000, doc: Served by a core of this socket that had modified the line}
      L3_HIT.SNOOP_HIT_NO_FWD: {offcore_rsp: 0x4003c0000, doc: "Served by the L3, while another core had a copy and did not send it"}
      L3_HIT.SNOOP_HIT_WITH_FWD: {offcore_rsp: 0x8003c0000, doc: Served by a core of this socket that had a clean copy}
      L3_MISS: {offcore_rsp: 0x3fbfc00000, doc: Served by none of this socket's caches}
      L3_MISS_LOCAL: {offcore_rsp: 0x3f84400000, doc: "Missed this socket's caches, for an address whose home is local"}
      LOCAL_DRAM: {offcore_rsp: 0x104000000, doc: "Served by DRAM of this socket, or with sub-NUMA clustering of this cluster"}
      LOCAL_PMM: {offcore_rsp: 0x100400000, doc: "Served by persistent memory of this socket, or with sub-NUMA clustering of this cluster"}
      PMM: {offcore_rsp: 0x703c00000, doc: "Served by persistent memory, wherever it is attached"}
      REMOTE_CACHE.SNOOP_HITM: {offcore_rsp: 0x1030000000, doc: Served by a modified line in another socket's cache}
      REMOTE_CACHE.SNOOP_HIT_WITH_FWD: {offcore_rsp: 0x830000000, doc: Served by a clean line in another socket's cache}
      REMOTE_DRAM: {offcore_rsp: 0x730000000, doc: Served by DRAM of another socket}
      REMOTE_PMM: {offcore_rsp: 0x703000000, doc: Served by persistent memory of another socket}
      SNC_CACHE.HITM: {offcore_rsp: 0x1008000000, doc: Served by a modified line cached in another cluster of this socket}
      SNC_CACHE.HIT_WITH_FWD: {offcore_rsp: 0x808000000, doc: Served by a clean line cached in another cluster of this socket}
      SNC_DRAM: {offcore_rsp: 0x708000000, doc: Served by DRAM of another cluster in this socket}
      SNC_PMM: {offcore_rsp: 0x700800000, doc: Served by persistent memory of another cluster in this socket}
  OCR.DEMAND_RFO:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x2
    counters: GP0..GP3
    doc: Ownership requests that leave the core, for stores and PREFETCHW
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x3f3ffc0000, default: true, doc: Whatever the answer}
      DRAM: {offcore_rsp: 0x73c000000, doc: "Served by DRAM, wherever it is attached"}
      L3_HIT: {offcore_rsp: 0x3f803c0000, doc: Served by the L3 or by another core of this socket}
      L3_HIT.SNOOP_HITM: {offcore_rsp: 0x10003c0000, doc: Served by a core of this socket that had modified the line}
      L3_MISS: {offcore_rsp: 0x3f3fc00000, doc: Served by none of this socket's caches}
      L3_MISS_LOCAL: {offcore_rsp: 0x3f04400000, doc: "Missed this socket's caches, for an address whose home is local"}
      LOCAL_DRAM: {offcore_rsp: 0x104000000, doc: "Served by DRAM of this socket, or with sub-NUMA clustering of this cluster"}
      LOCAL_PMM: {offcore_rsp: 0x100400000, doc: "Served by persistent memory of this socket, or with sub-NUMA clustering of this cluster"}
      PMM: {offcore_rsp: 0x703c00000, doc: "Served by persistent memory, wherever it is attached"}
      REMOTE_PMM: {offcore_rsp: 0x703000000, doc: Served by persistent memory of another socket}
      SNC_CACHE.HITM: {offcore_rsp: 0x1008000000, doc: Served by a modified line cached in another cluster of this socket}
      SNC_CACHE.HIT_WITH_FWD: {offcore_rsp: 0x808000000, doc: Served by a clean line cached in another cluster of this socket}
      SNC_DRAM: {offcore_rsp: 0x708000000, doc: Served by DRAM of another cluster in this socket}
      SNC_PMM: {offcore_rsp: 0x700800000, doc: Served by persistent memory of another cluster in this socket}
  OCR.HWPF_L1D_AND_SWPF:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x400
    counters: GP0..GP3
    doc: Software prefetches and those of the L1's hardware that leave the core
    masks:
      DRAM: {offcore_rsp: 0x73c000000, doc: "Served by DRAM, wherever it is attached"}
      L3_HIT: {offcore_rsp: 0x3f803c0000, doc: Served by the L3 or by another core of this socket}
      L3_MISS: {offcore_rsp: 0x3fbfc00000, doc: Served by none of this socket's caches}
      L3_MISS_LOCAL: {offcore_rsp: 0x3f84400000, doc: "Missed this socket's caches, for an address whose home is local"}
      LOCAL_DRAM: {offcore_rsp: 0x104000000, doc: "Served by DRAM of this socket, or with sub-NUMA clustering of this cluster"}
  OCR.HWPF_L2:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x70
    counters: GP0..GP3
    doc: Hardware prefetches into the L2
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x10000, default: true, doc: Whatever the answer}
  OCR.HWPF_L3:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x2380
    counters: GP0..GP3
    doc: Hardware prefetches that stop at the L3
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x10000, default: true, doc: Whatever the answer}
      L3_HIT: {offcore_rsp: 0x80080000, doc: Served by the L3 or by another core of this socket}
      L3_MISS: {offcore_rsp: 0x94000000, doc: Served by none of this socket's caches}
      L3_MISS_LOCAL: {offcore_rsp: 0x84000000, doc: "Missed this socket's caches, for an address whose home is local"}
      REMOTE: {offcore_rsp: 0x90000000, doc: "Served by another socket, from cache or memory"}
  OCR.ITOM:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x2
    counters: GP0..GP3
    doc: Ownership requests for a line that will be overwritten whole
    masks:
      L3_MISS_LOCAL: {offcore_rsp: 0x84000000, doc: "Missed this socket's caches, for an address whose home is local"}
      REMOTE: {offcore_rsp: 0x90000000, doc: "Served by another socket, from cache or memory"}
  OCR.OTHER:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x8000
    counters: GP0..GP3
    doc: Requests outside the usual kinds, as for I/O and uncacheable memory
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x10000, default: true, doc: Whatever the answer}
      L3_MISS: {offcore_rsp: 0x3fbfc00000, doc: Served by none of this socket's caches}
      L3_MISS_LOCAL: {offcore_rsp: 0x3f84400000, doc: "Missed this socket's caches, for an address whose home is local"}
  OCR.PREFETCHES:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x27f0
    counters: GP0..GP3
    doc: Prefetches that leave the core, by hardware or software and into any level
    masks:
      L3_HIT: {offcore_rsp: 0x3f803c0000, doc: Served by the L3 or by another core of this socket}
      L3_MISS_LOCAL: {offcore_rsp: 0x3f84400000, doc: "Missed this socket's caches, for an address whose home is local"}
  OCR.READS_TO_CORE:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x477
    counters: GP0..GP3
    doc: "Requests that bring a line into the L1 or L2: loads, fetches, ownership and their prefetches"
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x3f3ffc0000, default: true, doc: Whatever the answer}
      DRAM: {offcore_rsp: 0x73c000000, doc: "Served by DRAM, wherever it is attached"}
      L3_HIT: {offcore_rsp: 0x3f003c0000, doc: Served by the L3 or by another core of this socket}
      L3_HIT.SNOOP_HITM: {offcore_rsp: 0x10003c0000, doc: Served by a core of this socket that had modified the line}
      L3_HIT.SNOOP_HIT_NO_FWD: {offcore_rsp: 0x4003c0000, doc: "Served by the L3, while another core had a copy and did not send it"}
      L3_HIT.SNOOP_HIT_WITH_FWD: {offcore_rsp: 0x8003c0000, doc: Served by a core of this socket that had a clean copy}
      L3_MISS: {offcore_rsp: 0x3f3fc00000, doc: Served by none of this socket's caches}
      L3_MISS_LOCAL: {offcore_rsp: 0x3f04400000, doc: "Missed this socket's caches, for an address whose home is local"}
      L3_MISS_LOCAL_SOCKET: {offcore_rsp: 0x70cc00000, doc: "Missed the L3 and served by memory of this socket, in any cluster"}
      LOCAL_DRAM: {offcore_rsp: 0x104000000, doc: "Served by DRAM of this socket, or with sub-NUMA clustering of this cluster"}
      LOCAL_PMM: {offcore_rsp: 0x100400000, doc: "Served by persistent memory of this socket, or with sub-NUMA clustering of this cluster"}
      LOCAL_SOCKET_DRAM: {offcore_rsp: 0x70c000000, doc: "Served by DRAM of this socket, in any cluster"}
      LOCAL_SOCKET_PMM: {offcore_rsp: 0x700c00000, doc: "Served by persistent memory of this socket, in any cluster"}
      REMOTE: {offcore_rsp: 0x3f33000000, doc: "Served by another socket, from cache or memory"}
      REMOTE_CACHE.SNOOP_FWD: {offcore_rsp: 0x1830000000, doc: "Served by another socket's cache, clean or modified"}
      REMOTE_CACHE.SNOOP_HITM: {offcore_rsp: 0x1030000000, doc: Served by a modified line in another socket's cache}
      REMOTE_CACHE.SNOOP_HIT_WITH_FWD: {offcore_rsp: 0x830000000, doc: Served by a clean line in another socket's cache}
      REMOTE_DRAM: {offcore_rsp: 0x730000000, doc: Served by DRAM of another socket}
      REMOTE_MEMORY: {offcore_rsp: 0x731800000, doc: "Served by memory of another socket, of any kind"}
      REMOTE_PMM: {offcore_rsp: 0x703000000, doc: Served by persistent memory of another socket}
      SNC_CACHE.HITM: {offcore_rsp: 0x1008000000, doc: Served by a modified line cached in another cluster of this socket}
      SNC_CACHE.HIT_WITH_FWD: {offcore_rsp: 0x808000000, doc: Served by a clean line cached in another cluster of this socket}
      SNC_DRAM: {offcore_rsp: 0x708000000, doc: Served by DRAM of another cluster in this socket}
      SNC_PMM: {offcore_rsp: 0x700800000, doc: Served by persistent memory of another cluster in this socket}
  OCR.STREAMING_WR:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x800
    counters: GP0..GP3
    doc: Non-temporal stores
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x10000, default: true, doc: Whatever the answer}
      L3_HIT: {offcore_rsp: 0x80080000, doc: Served by the L3 or by another core of this socket}
      L3_MISS: {offcore_rsp: 0x94000000, doc: Served by none of this socket's caches}
      L3_MISS_LOCAL: {offcore_rsp: 0x84000000, doc: "Missed this socket's caches, for an address whose home is local"}
  OCR.WRITE_ESTIMATE:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x822
    counters: GP0..GP3
    doc: Ownership requests and non-temporal stores, as an estimate of writes
    masks:
      MEMORY: {offcore_rsp: 0xfbff80000, doc: Those likely to end in a write to memory}
  OFFCORE_REQUESTS:
    event: 0xb0
    counters: GP0..GP3
    doc: Requests that the core sends to the uncore
    masks:
      DEMAND_DATA_RD: {umask: 0x01, doc: Demand loads}
      DEMAND_CODE_RD: {umask: 0x02, doc: "Instruction fetches, cacheable or not"}
      DEMAND_RFO: {umask: 0x04, doc: "Demand requests for ownership, for stores and locks"}
      ALL_DATA_RD: {umask: 0x08, doc: "Data reads, by demand or prefetch"}
      L3_MISS_DEMAND_DATA_RD: {umask: 0x10, doc: Demand loads that went on to miss the L3}
      ALL_REQUESTS: {umask: 0x80, doc: Requests of every kind}
  OFFCORE_REQUESTS_OUTSTANDING:
    event: 0x60
    counters: GP0..GP3
    doc: Requests in flight to the uncore; a sum over cycles divided by the requests is their latency
    masks:
      DEMAND_DATA_RD: {umask: 0x01, doc: "Demand loads in flight, summed over cycles"}
      DEMAND_CODE_RD: {umask: 0x02, doc: "Instruction fetches in flight, summed over cycles"}
      CYCLES_WITH_DEMAND_CODE_RD: {umask: 0x02, cmask: 1, doc: Cycles with an instruction fetch in flight}
      CYCLES_WITH_DEMAND_RFO: {umask: 0x04, cmask: 1, doc: Cycles with a demand request for ownership in flight}
      ALL_DATA_RD: {umask: 0x08, doc: "Data reads in flight, by demand or prefetch, summed over cycles"}
      CYCLES_WITH_DATA_RD: {umask: 0x08, cmask: 1, doc: Cycles with a data read in flight}
      L3_MISS_DEMAND_DATA_RD: {umask: 0x10, deprecated: true, doc: "Demand loads in flight that missed the L3, summed over cycles"}
      CYCLES_WITH_L3_MISS_DEMAND_DATA_RD: {umask: 0x10, cmask: 1, doc: Cycles with a demand load in flight that missed the L3}
      L3_MISS_DEMAND_DATA_RD_GE_6: {umask: 0x10, cmask: 6, doc: Cycles with six or more demand loads in flight that missed the L3}
  RESOURCE_STALLS:
    event: 0xa2
    doc: Cycles in which the back end holds up issue
    masks:
      SCOREBOARD: {umask: 0x02, doc: Cycles waiting for a serializing operation to finish}
      SB: {umask: 0x08, doc: Cycles with no free store buffer entry}
  RS_EVENTS:
    event: 0x5e
    doc: Times when the scheduler holds no micro-op of this thread
    masks:
      EMPTY_CYCLES: {umask: 0x01, doc: Cycles with the scheduler empty}
      EMPTY_END: {umask: 0x01, cmask: 1, inv: 1, edge: 1, doc: "Stretches with the scheduler empty, counted as they end"}
  RTM_RETIRED:
    event: 0xc9
    doc: Transactions begun with XBEGIN
    masks:
      START: {umask: 0x01, doc: "Transactions begun, nested ones left out"}
      COMMIT: {umask: 0x02, doc: Transactions that committed}
      ABORTED: {umask: 0x04, doc: "Transactions that aborted, counted once whatever the causes"}
      ABORTED_MEM: {umask: 0x08, doc: Aborts caused by a data conflict or by running out of room}
      ABORTED_UNFRIENDLY: {umask: 0x20, doc: Aborts caused by an instruction that cannot run in a transaction}
      ABORTED_MEMTYPE: {umask: 0x40, doc: Aborts caused by touching memory of an unsuitable type}
      ABORTED_EVENTS: {umask: 0x80, doc: "Aborts that no other mask covers, as for an interrupt"}
  SQ_MISC:
    event: 0xf4
    counters: GP0..GP3
    doc: Locks and stalls in the queue between the L2 and the uncore
    masks:
      SQ_FULL: {umask: 0x04, doc: Cycles in which the queue has no free entry}
      BUS_LOCK: {umask: 0x10, doc: "Bus locks, for locked accesses that straddle two lines or are uncacheable"}
  SW_PREFETCH_ACCESS:
    event: 0x32
    counters: GP0..GP3
    combine: true
    doc: Software prefetch instructions executed
    masks:
      NTA: {umask: 0x01, doc: Prefetches of data that will be used once}
      T0: {umask: 0x02, doc: Prefetches into every cache level}
      T1_T2: {umask: 0x04, doc: Prefetches that stop short of the L1}
      PREFETCHW: {umask: 0x08, doc: Prefetches of a line in order to write it}
      ANY: {umask: 0x0f, default: true, alone: true, doc: Data prefetches with any hint}
  TLB_FLUSH:
    event: 0xbd
    counters: GP0..GP3
    doc: Attempts to flush a TLB
    masks:
      DTLB_THREAD: {umask: 0x01, doc: Flushes of this thread's entries in the data TLB}
      STLB_ANY: {umask: 0x20, doc: "Flushes of the second-level TLB, whole or in part"}
  TOPDOWN:
    event: 0xa4
    doc: Issue slots, by what became of them
    masks:
      SLOTS_P: {umask: 0x01, doc: "Issue slots available to this thread, on a general counter"}
      BACKEND_BOUND_SLOTS: {umask: 0x02, doc: Slots that the back end could not take}
  TOPDOWN.SLOTS: {event: 0x00, umask: 0x04, doc: "Issue slots available to this thread: the whole of which the topdown shares are parts"}
  TX_EXEC:
    event: 0x5d
    doc: Instructions executed that may abort a transaction
    masks:
      MISC2: {umask: 0x02, doc: Instructions such as VZEROUPPER inside a transaction}
      MISC3: {umask: 0x04, doc: Instructions that nested transactions too deeply}
  TX_MEM:
    event: 0x54
    counters: GP0..GP3
    doc: Memory accesses that abort a transaction or prevent elision
    masks:
      ABORT_CONFLICT: {umask: 0x01, doc: Aborts because another thread touched the transaction's data}
      ABORT_CAPACITY_WRITE: {umask: 0x02, doc: Aborts because more was written than can be held}
      ABORT_CAPACITY_READ: {umask: 0x80, doc: Aborts because more was read than can be tracked}
  UOPS_DECODED:
    event: 0x56
    counters: GP0..GP3
    doc: Micro-ops from the legacy decoders
    masks:
      DEC0: {umask: 0x01, doc: "Micro-ops of instructions that only the first, complex decoder handles"}
  UOPS_DISPATCHED:
    event: 0xa1
    doc: Micro-ops sent to execute, by port
    masks:
      PORT_0: {umask: 0x01, doc: "Port 0: integer, vector, division and branches"}
      PORT_1: {umask: 0x02, doc: "Port 1: integer, multiplication and vector"}
      PORT_2_3: {umask: 0x04, doc: The two load ports}
      PORT_4_9: {umask: 0x10, doc: The two store-data ports}
      PORT_5: {umask: 0x20, doc: "Port 5: integer, vector and shuffles"}
      PORT_6: {umask: 0x40, doc: "Port 6: integer and branches"}
      PORT_7_8: {umask: 0x80, doc: The two store-address ports}
  UOPS_EXECUTED:
    event: 0xb1
    doc: Micro-ops executed, on the wrong path too
    masks:
      THREAD: {umask: 0x01, default: true, doc: Micro-ops of this thread}
      CYCLES_GE_1: {umask: 0x01, cmask: 1, doc: Cycles in which this thread executed anything}
      STALL_CYCLES: {umask: 0x01, cmask: 1, inv: 1, doc: Cycles in which this thread executed nothing}
      CYCLES_GE_2: {umask: 0x01, cmask: 2, doc: Cycles in which this thread executed two or more}
      CYCLES_GE_3: {umask: 0x01, cmask: 3, doc: Cycles in which this thread executed three or more}
      CYCLES_GE_4: {umask: 0x01, cmask: 4, doc: Cycles in which this thread executed four or more}
      CORE_CYCLES_GE_1: {umask: 0x02, cmask: 1, doc: Cycles in which the core executed anything}
      CORE_CYCLES_GE_2: {umask: 0x02, cmask: 2, doc: Cycles in which the core executed two or more}
      CORE_CYCLES_GE_3: {umask: 0x02, cmask: 3, doc: Cycles in which the core executed three or more}
      CORE_CYCLES_GE_4: {umask: 0x02, cmask: 4, doc: Cycles in which the core executed four or more}
      X87: {umask: 0x10, doc: Micro-ops of x87 instructions}
  UOPS_ISSUED:
    event: 0x0e
    doc: Micro-ops renamed and handed to the back end
    masks:
      ANY: {umask: 0x01, default: true, doc: "Every micro-op issued, on the wrong path too"}
      STALL_CYCLES: {umask: 0x01, cmask: 1, inv: 1, doc: Cycles in which nothing was issued}
      VECTOR_WIDTH_MISMATCH: {umask: 0x02, doc: Blends added to keep the top of a register when SSE and AVX code mix}
  UOPS_RETIRED:
    event: 0xc2
    doc: Micro-ops retired
    masks:
      SLOTS: {umask: 0x02, doc: Slots whose micro-ops retired}
      STALL_CYCLES: {umask: 0x02, cmask: 1, inv: 1, doc: Cycles in which nothing retired}
      TOTAL_CYCLES: {umask: 0x02, cmask: 10, inv: 1, doc: "All cycles, counted through a condition on retirement that always holds"}

tests:
  - {encode: "icx::UNHALTED_CORE_CYCLES:u", config: 0x3c}
  - {encode: INST_RETIRED.PREC_DIST, config: 0x100, counters: FIXED0}
  - {encode: "instructions:pp", counters: [FIXED0, GP0..GP7]}
  - {encode: "instructions:ppp", counters: FIXED0}
  - {encode: "instructions:c=1", counters: GP0..GP7}
  - {encode: "OCR.DEMAND_DATA_RD.L3_MISS:p", config: 0x1b7, config1: 0x3fbfc00001, counters: GP0}
  - {encode: r01d5, counters: GP0..GP3}
  - {encode: "topdown-retiring:c=1", refused: invalid}
  - {encode: "topdown-retiring:period=1000", refused: invalid}
  - {encode: r8400, refused: invalid}
  - {schedule: [slots, topdown-be-bound], counters: [FIXED3, METRIC3], registers: {FIXED_CTR_CTRL: 0x3000, GLOBAL_CTRL: 0x1000800000000}}
  - {schedule: [TOPDOWN.SLOTS_P, topdown-be-bound], refused: companion}
  - {schedule: ["slots:period=1000", topdown-be-bound], refused: companion}
  - {schedule: ["slots:u", "topdown-be-bound:u"], registers: {FIXED_CTR_CTRL: 0x2000}}
  - {schedule: [slots, "topdown-be-bound:u"], conflict: SLOTS.levels}
