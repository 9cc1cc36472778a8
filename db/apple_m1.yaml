# Sources: Linux 6.12's drivers/perf/apple_m1_cpu_pmu.c for the names, codes, counters and registers; Apple's
#   notes on the events, as github.com/jiegec/apple-pmu lists them, for what they count.
# Checked against: the driver's table of counters, for all 256 codes.
format: 1
include: [common/apple-m1.yaml, metrics/apple-m1.yaml]
license: MIT

variants:
  apple_m1_firestorm:
    title: Apple M1, performance core (Firestorm)
    names: [firestorm]
    perf: apple_firestorm_pmu
    detect: {implementer: 0x61, part: [0x023, 0x025, 0x029]}
  apple_m1_icestorm:
    title: Apple M1, efficiency core (Icestorm)
    names: [icestorm]
    perf: apple_icestorm_pmu
    detect: {implementer: 0x61, part: [0x022, 0x024, 0x028]}

events:
  RETIRE_UOP: {event: 0x01, doc: Micro-ops retired}
  CORE_ACTIVE_CYCLE: {event: 0x02, doc: Cycles in which the core is awake}
  L1I_TLB_FILL: {event: 0x04, doc: Entries loaded into the first-level instruction TLB}
  L1D_TLB_FILL: {event: 0x05, doc: Entries loaded into the first-level data TLB}
  MMU_TABLE_WALK_INSTRUCTION: {event: 0x07, doc: Reads of the page tables to translate a fetch}
  MMU_TABLE_WALK_DATA: {event: 0x08, doc: Reads of the page tables to translate a load or store}
  L2_TLB_MISS_INSTRUCTION: {event: 0x0a, doc: Code translations that the second-level TLB lacked}
  L2_TLB_MISS_DATA: {event: 0x0b, doc: Data translations that the second-level TLB lacked}
  MMU_VIRTUAL_MEMORY_FAULT_NONSPEC: {event: 0x0d, doc: Accesses on the right path that raised an MMU fault}
  SCHEDULE_UOP: {event: 0x52, doc: "Micro-ops sent to execute, speculative ones included"}
  INTERRUPT_PENDING: {event: 0x6c, doc: Cycles in which a masked interrupt waits}
  MAP_STALL_DISPATCH: {event: 0x70, doc: Cycles that renaming waits for room in dispatch}
  MAP_REWIND: {event: 0x75, doc: Cycles that renaming spends undoing its work after a flush}
  MAP_STALL: {event: 0x76, doc: "Cycles that renaming stands still, whatever the cause"}
  MAP_INT_UOP: {event: 0x7c, doc: "Integer micro-ops renamed, speculative ones included"}
  MAP_LDST_UOP: {event: 0x7d, doc: "Load and store micro-ops renamed, with conversions from a general to a vector register"}
  MAP_SIMD_UOP: {event: 0x7e, doc: "Vector and floating-point micro-ops renamed, speculative ones included"}
  FLUSH_RESTART_OTHER_NONSPEC: {event: 0x84, doc: Pipeline flushes for something other than a misprediction or memory ordering}
  INST_ALL: {event: 0x8c, doc: Instructions retired}
  INST_BRANCH: {event: 0x8d, doc: Branches of every kind retired}
  INST_BRANCH_CALL: {event: 0x8e, doc: Calls retired}
  INST_BRANCH_RET: {event: 0x8f, doc: Returns retired}
  INST_BRANCH_TAKEN: {event: 0x90, doc: Taken branches retired}
  INST_BRANCH_INDIR: {event: 0x93, doc: Indirect jumps and calls retired}
  INST_BRANCH_COND: {event: 0x94, doc: "B.cond instructions retired; CBZ, TBZ and their kin are left out"}
  INST_INT_LD: {event: 0x95, doc: Loads into general registers retired}
  INST_INT_ST: {event: 0x96, doc: Stores from general registers retired}
  INST_INT_ALU: {event: 0x97, doc: "Integer instructions retired, branches and memory accesses aside"}
  INST_SIMD_LD: {event: 0x98, doc: Loads into vector registers retired}
  INST_SIMD_ST: {event: 0x99, doc: Stores from vector registers retired}
  INST_SIMD_ALU: {event: 0x9a, doc: "Vector and floating-point instructions retired, memory accesses aside"}
  INST_LDST: {event: 0x9b, doc: Loads and stores retired}
  INST_BARRIER: {event: 0x9c, doc: Data barriers retired}
  L1D_TLB_ACCESS: {event: 0xa0, doc: "Look-ups in the first-level data TLB, speculative ones included"}
  L1D_TLB_MISS: {event: 0xa1, doc: "Misses in the first-level data TLB, speculative ones included"}
  L1D_CACHE_MISS_ST: {event: 0xa2, doc: "L1 data cache misses of stores, speculative ones included"}
  L1D_CACHE_MISS_LD: {event: 0xa3, doc: "L1 data cache misses of loads, speculative ones included"}
  LD_UNIT_UOP: {event: 0xa6, doc: Micro-ops that pass through the load pipes}
  ST_UNIT_UOP: {event: 0xa7, doc: Micro-ops that pass through the store pipes}
  L1D_CACHE_WRITEBACK: {event: 0xa8, doc: Modified lines that the L1 data cache sends to the L2}
  LDST_X64_UOP: {event: 0xb1, doc: Memory micro-ops that straddle two 64-byte blocks}
  LDST_XPG_UOP: {event: 0xb2, doc: Memory micro-ops that straddle two 16 KB pages}
  ATOMIC_OR_EXCLUSIVE_SUCC: {event: 0xb3, doc: Atomic and exclusive accesses that succeeded}
  ATOMIC_OR_EXCLUSIVE_FAIL: {event: 0xb4, doc: Atomic and exclusive accesses that lost to another core}
  L1D_CACHE_MISS_LD_NONSPEC: {event: 0xbf, doc: L1 data cache misses of loads that retired}
  L1D_CACHE_MISS_ST_NONSPEC: {event: 0xc0, doc: L1 data cache misses of stores that retired}
  L1D_TLB_MISS_NONSPEC: {event: 0xc1, doc: First-level data TLB misses of accesses that retired}
  ST_MEMORY_ORDER_VIOLATION_NONSPEC: {event: 0xc4, doc: Retired stores that a later load had wrongly overtaken}
  BRANCH_COND_MISPRED_NONSPEC: {event: 0xc5, doc: Mispredicted conditional branches retired}
  BRANCH_INDIR_MISPRED_NONSPEC: {event: 0xc6, doc: "Mispredicted indirect jumps, indirect calls and returns retired"}
  BRANCH_RET_INDIR_MISPRED_NONSPEC: {event: 0xc8, doc: Mispredicted returns retired}
  BRANCH_CALL_INDIR_MISPRED_NONSPEC: {event: 0xca, doc: Mispredicted indirect calls retired}
  BRANCH_MISPRED_NONSPEC: {event: 0xcb, doc: Mispredicted branches of every kind retired}
  L1I_TLB_MISS_DEMAND: {event: 0xd4, doc: "Misses in the first-level instruction TLB, prefetches aside"}
  MAP_DISPATCH_BUBBLE: {event: 0xd6, doc: Gaps in the flow of micro-ops into dispatch}
  L1I_CACHE_MISS_DEMAND: {event: 0xdb, doc: "Fetches that had to bring a line into the instruction cache, prefetches aside"}
  FETCH_RESTART: {event: 0xde, doc: "Times that fetch started over by itself, mispredictions aside"}
  ST_NT_UOP: {event: 0xe5, doc: Non-temporal store micro-ops executed}
  LD_NT_UOP: {event: 0xe6, doc: Non-temporal load micro-ops executed}

# Linux 6.12 maps only the first two generic events; the others are opened by their codes.
aliases:
  cycles: CORE_ACTIVE_CYCLE
  cpu-cycles: CORE_ACTIVE_CYCLE
  instructions: INST_ALL
  branches: INST_BRANCH
  branch-instructions: INST_BRANCH
  branch-misses: BRANCH_MISPRED_NONSPEC

tests:
  - {encode: cycles, config: 0x02, counters: [PMC0, PMC2..PMC9]}
  - {encode: instructions, config: 0x8c, counters: [PMC1, PMC7]}
  - {encode: RETIRE_UOP, counters: PMC7}
  - {encode: branches, counters: PMC5..PMC7}
  - {encode: rf5, counters: [PMC2, PMC4, PMC6]}
  - {encode: r100, refused: invalid}
  - schedule: [cycles, "instructions:u", branches, INST_LDST]
    counters: [PMC0, PMC1, PMC5, PMC7]
    registers: {PMESR0: 0x8d000000, PMESR1: 0x9b00, PMCR1: 0xa1a300, PMCR0: 0xa3}
  - schedule: ["MAP_STALL:k:interrupt:period=16:counter=PMC9"]
    registers: {PMC9: 0x7ffffffffff0, PMESR1: 0x76000000, PMCR1: 0x2000000000000, PMCR0: 0x200200000400}
  - {schedule: [RETIRE_UOP, INST_INT_ALU], conflict: PMC7}
