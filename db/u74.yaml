# Sources: perf 6.12 for the events; OpenSBI's docs/pmu_support.md for the counters and the generic names.
# Checked against: perf's encodings.
#
# A selector holds a class and a set of its kinds, and one counter counts every kind in the set:
# COMMIT:INTEGER_LOAD_RETIRED:FP_LOAD_RETIRED is all loads. perf's name for each kind is an alias.
format: 1
pmu: u74
title: SiFive U74
license: MIT
include: [common/riscv-hpm.yaml, common/riscv-sbi.yaml, metrics/portable.yaml]
detect: {mvendorid: 0x489, marchid: 0x8000000000000007}

fields:
  class: {bits: 0..7, overlaps: [event], doc: The class of a hardware event}
  kinds: {bits: 8..25, overlaps: [event], raw_mask: true, doc: A bit for each kind of the class that is counted}

counters:
  HPM[3..4]: {width: 40}

let:
  kinds_in_class: 18 if class == 0 else 11 if class == 1 else 6 if class == 2 else 0

rules:
  selector:
    doc: A selector names one or more kinds of a class; classes 0, 1 and 2 have 18, 11 and 6 kinds
    when: HPM
    require: 0 < event >> 8 < 1 << kinds_in_class

events:
  COMMIT:
    class: 0
    doc: Instructions retired and exceptions taken, of the chosen kinds
    combine: true
    masks:
      EXCEPTION_TAKEN: {kinds: 0x00001, doc: Exceptions and interrupts taken}
      INTEGER_LOAD_RETIRED: {kinds: 0x00002, doc: Retired loads into an integer register}
      INTEGER_STORE_RETIRED: {kinds: 0x00004, doc: Retired stores from an integer register}
      ATOMIC_MEMORY_RETIRED: {kinds: 0x00008, doc: Atomic read-modify-writes retired}
      SYSTEM_INSTRUCTION_RETIRED: {kinds: 0x00010, doc: "Retired CSR accesses, environment calls and their kin"}
      INTEGER_ARITHMETIC_RETIRED: {kinds: 0x00020, doc: "Integer additions, shifts, comparisons and logic retired"}
      CONDITIONAL_BRANCH_RETIRED: {kinds: 0x00040, doc: Retired branches that depend on a comparison}
      JAL_INSTRUCTION_RETIRED: {kinds: 0x00080, doc: Retired jumps and calls to a fixed target}
      JALR_INSTRUCTION_RETIRED: {kinds: 0x00100, doc: "Retired jumps, calls and returns through a register"}
      INTEGER_MULTIPLICATION_RETIRED: {kinds: 0x00200, doc: Integer multiplications retired}
      INTEGER_DIVISION_RETIRED: {kinds: 0x00400, doc: Integer divisions and remainders retired}
      FP_LOAD_RETIRED: {kinds: 0x00800, doc: Retired loads into a floating-point register}
      FP_STORE_RETIRED: {kinds: 0x01000, doc: Retired stores from a floating-point register}
      FP_ADDITION_RETIRED: {kinds: 0x02000, doc: Floating-point additions and subtractions retired}
      FP_MULTIPLICATION_RETIRED: {kinds: 0x04000, doc: Floating-point multiplications retired}
      FP_FUSEDMADD_RETIRED: {kinds: 0x08000, doc: Fused multiply-adds retired}
      FP_DIV_SQRT_RETIRED: {kinds: 0x10000, doc: Floating-point divisions and square roots retired}
      OTHER_FP_RETIRED: {kinds: 0x20000, doc: "Retired floating-point instructions that no other mask names, such as moves and conversions"}
  PIPELINE:
    class: 1
    doc: Stalls and flushes of the pipeline, of the chosen kinds
    combine: true
    masks:
      ADDRESSGEN_INTERLOCK: {kinds: 0x00001, doc: Cycles waiting for the operands of an address}
      LONGLAT_INTERLOCK: {kinds: 0x00002, doc: "Cycles waiting for a slow result, such as a load that missed"}
      CSR_READ_INTERLOCK: {kinds: 0x00004, doc: Cycles waiting for a value read from a CSR}
      ICACHE_ITIM_BUSY: {kinds: 0x00008, doc: Cycles in which the instruction cache or its scratchpad was occupied}
      DCACHE_DTIM_BUSY: {kinds: 0x00010, doc: Cycles in which the data cache or its scratchpad was occupied}
      BRANCH_DIRECTION_MISPREDICTION: {kinds: 0x00020, doc: Branches that went the other way than predicted}
      BRANCH_TARGET_MISPREDICTION: {kinds: 0x00040, doc: Branches and jumps whose target was predicted wrongly}
      PIPE_FLUSH_CSR_WRITE: {kinds: 0x00080, doc: Pipeline flushes that follow a write to a CSR}
      PIPE_FLUSH_OTHER_EVENT: {kinds: 0x00100, doc: Pipeline flushes that no write to a CSR caused}
      INTEGER_MULTIPLICATION_INTERLOCK: {kinds: 0x00200, doc: Cycles waiting for the integer multiplier}
      FP_INTERLOCK: {kinds: 0x00400, doc: Cycles waiting for a floating-point result}
  MEMORY:
    class: 2
    doc: Cache and TLB traffic of the chosen kinds
    combine: true
    masks:
      ICACHE_RETIRED: {kinds: 0x00001, doc: "Instruction cache misses, despite the name"}
      DCACHE_MISS_MMIO_ACCESSES: {kinds: 0x00002, doc: "Data cache misses, and accesses to devices"}
      DCACHE_WRITEBACK: {kinds: 0x00004, doc: Dirty lines that the data cache wrote back}
      INST_TLB_MISS: {kinds: 0x00008, doc: Code fetches that the instruction TLB could not translate}
      DATA_TLB_MISS: {kinds: 0x00010, doc: Data accesses that the data TLB could not translate}
      UTLB_MISS: {kinds: 0x00020, doc: "Misses in the second-level TLB, which code and data share"}

aliases:
  EXCEPTION_TAKEN: COMMIT.EXCEPTION_TAKEN
  INTEGER_LOAD_RETIRED: COMMIT.INTEGER_LOAD_RETIRED
  INTEGER_STORE_RETIRED: COMMIT.INTEGER_STORE_RETIRED
  ATOMIC_MEMORY_RETIRED: COMMIT.ATOMIC_MEMORY_RETIRED
  SYSTEM_INSTRUCTION_RETIRED: COMMIT.SYSTEM_INSTRUCTION_RETIRED
  INTEGER_ARITHMETIC_RETIRED: COMMIT.INTEGER_ARITHMETIC_RETIRED
  CONDITIONAL_BRANCH_RETIRED: COMMIT.CONDITIONAL_BRANCH_RETIRED
  JAL_INSTRUCTION_RETIRED: COMMIT.JAL_INSTRUCTION_RETIRED
  JALR_INSTRUCTION_RETIRED: COMMIT.JALR_INSTRUCTION_RETIRED
  INTEGER_MULTIPLICATION_RETIRED: COMMIT.INTEGER_MULTIPLICATION_RETIRED
  INTEGER_DIVISION_RETIRED: COMMIT.INTEGER_DIVISION_RETIRED
  FP_LOAD_RETIRED: COMMIT.FP_LOAD_RETIRED
  FP_STORE_RETIRED: COMMIT.FP_STORE_RETIRED
  FP_ADDITION_RETIRED: COMMIT.FP_ADDITION_RETIRED
  FP_MULTIPLICATION_RETIRED: COMMIT.FP_MULTIPLICATION_RETIRED
  FP_FUSEDMADD_RETIRED: COMMIT.FP_FUSEDMADD_RETIRED
  FP_DIV_SQRT_RETIRED: COMMIT.FP_DIV_SQRT_RETIRED
  OTHER_FP_RETIRED: COMMIT.OTHER_FP_RETIRED
  ADDRESSGEN_INTERLOCK: PIPELINE.ADDRESSGEN_INTERLOCK
  LONGLAT_INTERLOCK: PIPELINE.LONGLAT_INTERLOCK
  CSR_READ_INTERLOCK: PIPELINE.CSR_READ_INTERLOCK
  ICACHE_ITIM_BUSY: PIPELINE.ICACHE_ITIM_BUSY
  DCACHE_DTIM_BUSY: PIPELINE.DCACHE_DTIM_BUSY
  BRANCH_DIRECTION_MISPREDICTION: PIPELINE.BRANCH_DIRECTION_MISPREDICTION
  BRANCH_TARGET_MISPREDICTION: PIPELINE.BRANCH_TARGET_MISPREDICTION
  PIPE_FLUSH_CSR_WRITE: PIPELINE.PIPE_FLUSH_CSR_WRITE
  PIPE_FLUSH_OTHER_EVENT: PIPELINE.PIPE_FLUSH_OTHER_EVENT
  INTEGER_MULTIPLICATION_INTERLOCK: PIPELINE.INTEGER_MULTIPLICATION_INTERLOCK
  FP_INTERLOCK: PIPELINE.FP_INTERLOCK
  ICACHE_RETIRED: MEMORY.ICACHE_RETIRED
  DCACHE_MISS_MMIO_ACCESSES: MEMORY.DCACHE_MISS_MMIO_ACCESSES
  DCACHE_WRITEBACK: MEMORY.DCACHE_WRITEBACK
  INST_TLB_MISS: MEMORY.INST_TLB_MISS
  DATA_TLB_MISS: MEMORY.DATA_TLB_MISS
  UTLB_MISS: MEMORY.UTLB_MISS
  # perf's generic names, as OpenSBI's example for this core maps them
  branches: CONDITIONAL_BRANCH_RETIRED
  branch-instructions: branches
  branch-misses: PIPELINE:BRANCH_DIRECTION_MISPREDICTION:BRANCH_TARGET_MISPREDICTION
  cache-references: PIPELINE:ICACHE_ITIM_BUSY:DCACHE_DTIM_BUSY
  cache-misses: MEMORY:ICACHE_RETIRED:DCACHE_MISS_MMIO_ACCESSES
  L1-dcache-load-misses: DCACHE_MISS_MMIO_ACCESSES
  L1-icache-load-misses: ICACHE_RETIRED
  dTLB-load-misses: DATA_TLB_MISS
  iTLB-load-misses: INST_TLB_MISS

tests:
  - {encode: "COMMIT:INTEGER_LOAD_RETIRED:FP_LOAD_RETIRED", config: 0x80200, counters: HPM}
  - {encode: "COMMIT:INTEGER_LOAD_RETIRED:UTLB_MISS", refused: true}
  - {encode: r4002, refused: invalid}
  - {encode: r103, refused: invalid}
  - {encode: FW_SET_TIMER, config: 0x8000000000000005, counters: FW}
  - {schedule: [cycles, instructions, branch-misses, UTLB_MISS], counters: [MCYCLE, MINSTRET, HPM3, HPM4], registers: {MHPMEVENT3: 0x6001, MHPMEVENT4: 0x2002}}
  - {schedule: [branches, branch-misses, cache-misses], conflict: true}
