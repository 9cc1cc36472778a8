# Sources: the tables of FreeBSD, perfctr and Solaris for the events and the CESR.
# Checked against: those three tables; NetBSD's names.
format: 1
include: common/x86-tsc.yaml
license: MIT
supports: [user, kernel, period]

variants:
  p5: {title: Intel Pentium, detect: {vendor: GenuineIntel, family: 5, model: [1..3, 7]}}
  p5mmx: {title: Intel Pentium with MMX, detect: {vendor: GenuineIntel, family: 5, model: [4, 8]}}

# An encoding is one half of the CESR.
fields:
  event: {bits: 0..5, doc: Event code}
  os: {bits: 6, drop: true, level: kernel, doc: Count in rings 0 to 2}
  usr: {bits: 7, drop: true, level: user, doc: Count in ring 3}
  clocks: {bits: 8, modifier: duration, doc: Count clocks instead of occurrences}
  pin: {bits: 9, modifier: pc, doc: The counter's pin signals an overflow instead of each increment}

counters:
  GP[0..1]: {width: 40, address: 0x12, start: (1 << 40) - period if period else 0}
  TSC: {width: 64, address: 0x10}

registers:
  CESR:
    doc: What both counters count; one runs when it has a privilege level
    address: 0x11
    enables: true
    fields:
      event[GP]: {bits: 0..5, step: 16}
      os[GP]: {bits: 6, step: 16}
      usr[GP]: {bits: 7, step: 16}
      clocks[GP]: {bits: 8, step: 16}
      pin[GP]: {bits: 9, step: 16}

rules:
  select:
    doc: Each counter has its own half of the CESR
    when: GP
    set:
      CESR.event[n]: event
      CESR.os[n]: kernel
      CESR.usr[n]: user
      CESR.clocks[n]: clocks
      CESR.pin[n]: pin
  longest-period:
    doc: The counters have 40 bits, so a period is at most 2^40
    require: period <= 1 << 40

events:
  DATA_READ: {event: 0x00, doc: "Data reads, hit or miss; each half of a split access counts"}
  DATA_WRITE: {event: 0x01, doc: "Data writes, hit or miss; each half of a split access counts"}
  DATA_TLB_MISS: {event: 0x02, doc: Reads and writes whose page the data TLB did not hold}
  DATA_READ_MISS: {event: 0x03, doc: "Reads that missed the data cache, cacheable or not"}
  DATA_WRITE_MISS: {event: 0x04, doc: "Writes that missed the data cache, cacheable or not"}
  WRITE_HIT_TO_M_OR_E_STATE_LINES: {event: 0x05, doc: Writes that hit a line that the data cache owns}
  DATA_CACHE_LINES_WRITTEN_BACK: {event: 0x06, doc: "Dirty lines written back from the data cache, for any reason"}
  EXTERNAL_SNOOPS: {event: 0x07, doc: "Snoops of the on-chip caches by other bus agents, hit or miss"}
  EXTERNAL_DATA_CACHE_SNOOP_HITS: {event: 0x08, doc: Snoops by other bus agents that hit in the data cache or its buffers}
  MEMORY_ACCESSES_IN_BOTH_PIPES: {event: 0x09, doc: Times that the U and V pipes accessed memory together}
  BANK_CONFLICTS: {event: 0x0a, doc: Paired accesses that needed the same bank of the data cache}
  MISALIGNED_DATA_MEMORY_OR_IO_REFERENCES: {event: 0x0b, doc: Memory and port accesses that had to be split for being unaligned}
  CODE_READ: {event: 0x0c, doc: "Instruction fetches, cacheable or not"}
  CODE_TLB_MISS: {event: 0x0d, doc: Fetches whose page the instruction TLB did not hold}
  CODE_CACHE_MISS: {event: 0x0e, doc: Instruction fetches that missed the code cache}
  ANY_SEGMENT_REGISTER_LOADED: {event: 0x0f, doc: "Writes to a segment register, the LDTR, the GDTR, the IDTR or the task register"}
  BRANCHES: {event: 0x12, doc: "Branches, taken or not, along with interrupts and some serializing instructions"}
  BTB_HITS: {event: 0x13, doc: Executed branches that the branch target buffer knew}
  TAKEN_BRANCH_OR_BTB_HIT: {event: 0x14, doc: "Branches that were taken, or that the branch target buffer knew"}
  PIPELINE_FLUSHES: {event: 0x15, doc: "Pipeline flushes, as after a misprediction, an interrupt or a descriptor load"}
  INSTRUCTIONS_EXECUTED: {event: 0x16, doc: "Instructions executed in both pipes; a repeated string instruction counts once, and so does an exception"}
  INSTRUCTIONS_EXECUTED_V_PIPE: {event: 0x17, doc: "Instructions executed in the V pipe, which is the number that were paired"}
  BUS_CYCLE_DURATION: {event: 0x18, doc: Clocks with a transaction under way on the bus}
  WRITE_BUFFER_FULL_STALL_DURATION: {event: 0x19, doc: Clocks that the pipeline waits for a free write buffer}
  WAITING_FOR_DATA_MEMORY_READ_STALL_DURATION: {event: 0x1a, doc: "Clocks that the pipeline waits for data to be read, TLB misses included"}
  STALL_ON_WRITE_TO_AN_E_OR_M_STATE_LINE: {event: 0x1b, doc: Writes to an owned line that stalled behind earlier buffered writes}
  LOCKED_BUS_CYCLE: {event: 0x1c, doc: "Locked read-modify-write accesses on the bus, updates of page tables and descriptors included"}
  IO_READ_OR_WRITE_CYCLE: {event: 0x1d, doc: Bus transactions to an I/O port}
  NONCACHEABLE_MEMORY_READS: {event: 0x1e, doc: Bus reads of uncacheable code or data}
  PIPELINE_AGI_STALLS: {event: 0x1f, doc: Stalls because an address needs a register that was written a clock before}
  FLOPS: {event: 0x22, doc: "Floating-point adds, subtracts, multiplies, divides, remainders and square roots; a transcendental counts as several"}
  BREAKPOINT_MATCH_ON_DR0_REGISTER: {event: 0x23, doc: "Accesses that match debug register 0, enabled or not"}
  BREAKPOINT_MATCH_ON_DR1_REGISTER: {event: 0x24, doc: "Accesses that match debug register 1, enabled or not"}
  BREAKPOINT_MATCH_ON_DR2_REGISTER: {event: 0x25, doc: "Accesses that match debug register 2, enabled or not"}
  BREAKPOINT_MATCH_ON_DR3_REGISTER: {event: 0x26, doc: "Accesses that match debug register 3, enabled or not"}
  HARDWARE_INTERRUPTS: {event: 0x27, doc: Interrupts taken from the INTR and NMI pins}
  DATA_READ_OR_WRITE: {event: 0x28, doc: "Data reads and writes, hit or miss"}
  DATA_READ_MISS_OR_WRITE_MISS: {event: 0x29, doc: Reads and writes that missed the data cache}

  # From here on, a code means a different event on each counter.
  BUS_OWNERSHIP_LATENCY: {event: 0x2a, counters: GP0, only: p5mmx, doc: Clocks from asking the other processor for the bus to getting it}
  BUS_OWNERSHIP_TRANSFERS: {event: 0x2a, counters: GP1, only: p5mmx, doc: Times that the bus passed between the two processors}
  MMX_INSTRUCTIONS_EXECUTED_U_PIPE: {event: 0x2b, counters: GP0, only: p5mmx, doc: MMX instructions that ran in the U pipe}
  MMX_INSTRUCTIONS_EXECUTED_V_PIPE: {event: 0x2b, counters: GP1, only: p5mmx, doc: "MMX instructions that ran in the V pipe, as the second of a pair"}
  CACHE_M_STATE_LINE_SHARING: {event: 0x2c, counters: GP0, only: p5mmx, doc: Accesses by the other processor that hit a dirty line here}
  CACHE_LINE_SHARING: {event: 0x2c, counters: GP1, only: p5mmx, doc: Data cache lines found to be shared with the other processor}
  EMMS_INSTRUCTIONS_EXECUTED: {event: 0x2d, counters: GP0, only: p5mmx, doc: "EMMS instructions, which end a stretch of MMX code"}
  TRANSITIONS_BETWEEN_MMX_AND_FP_INSTRUCTIONS: {event: 0x2d, counters: GP1, only: p5mmx, doc: "Switches between x87 and MMX use of the register file, either way"}
  BUS_UTILIZATION_DUE_TO_PROCESSOR_ACTIVITY: {event: 0x2e, counters: GP0, only: p5mmx, doc: Clocks with the bus busy on this processor's behalf}
  WRITES_TO_NONCACHEABLE_MEMORY: {event: 0x2e, counters: GP1, only: p5mmx, doc: "Bus writes to uncacheable addresses, along with port writes and those that a TLB miss makes"}
  SATURATING_MMX_INSTRUCTIONS_EXECUTED: {event: 0x2f, counters: GP0, only: p5mmx, doc: "MMX instructions with saturating arithmetic, whether or not they clipped"}
  SATURATIONS_PERFORMED: {event: 0x2f, counters: GP1, only: p5mmx, doc: MMX instructions that clipped at least one result}
  NUMBER_OF_CYCLES_NOT_IN_HALT_STATE: {event: 0x30, counters: GP0, only: p5mmx, doc: Core cycles outside halt}
  DATA_CACHE_TLB_MISS_STALL_DURATION: {event: 0x30, counters: GP1, only: p5mmx, doc: Clocks that the pipeline waits for a data TLB miss}
  MMX_INSTRUCTION_DATA_READS: {event: 0x31, counters: GP0, only: p5mmx, doc: Data reads by MMX instructions}
  MMX_INSTRUCTION_DATA_READ_MISSES: {event: 0x31, counters: GP1, only: p5mmx, doc: Reads by MMX instructions that missed the data cache}
  FLOATING_POINT_STALLS_DURATION: {event: 0x32, counters: GP0, only: p5mmx, doc: Clocks that the pipeline is frozen by the floating-point unit}
  TAKEN_BRANCHES: {event: 0x32, counters: GP1, only: p5mmx, doc: Branches that were taken}
  D1_STARVATION_AND_FIFO_IS_EMPTY: {event: 0x33, counters: GP0, only: p5mmx, doc: Times that the first decode stage had no instruction to issue}
  D1_STARVATION_AND_ONLY_ONE_INSTRUCTION_IN_FIFO: {event: 0x33, counters: GP1, only: p5mmx, doc: "Times that the first decode stage had one instruction only, and so no pair"}
  MMX_INSTRUCTION_DATA_WRITES: {event: 0x34, counters: GP0, only: p5mmx, doc: Data writes by MMX instructions}
  MMX_INSTRUCTION_DATA_WRITE_MISSES: {event: 0x34, counters: GP1, only: p5mmx, doc: Writes by MMX instructions that missed the data cache}
  PIPELINE_FLUSHES_DUE_TO_WRONG_BRANCH_PREDICTIONS: {event: 0x35, counters: GP0, only: p5mmx, doc: "Flushes after a mispredicted branch, at whichever stage it was found"}
  PIPELINE_FLUSHES_DUE_TO_WRONG_BRANCH_PREDICTIONS_RESOLVED_IN_WB_STAGE: {event: 0x35, counters: GP1, only: p5mmx, doc: Flushes after a misprediction that was found only at write-back}
  MISALIGNED_DATA_MEMORY_REFERENCE_ON_MMX_INSTRUCTIONS: {event: 0x36, counters: GP0, only: p5mmx, doc: Unaligned accesses by MMX instructions}
  PIPELINE_STALL_FOR_MMX_INSTRUCTION_DATA_MEMORY_READS: {event: 0x36, counters: GP1, only: p5mmx, doc: Clocks that the pipeline waits for an MMX instruction's read}
  MISPREDICTED_OR_UNPREDICTED_RETURNS: {event: 0x37, counters: GP0, only: p5mmx, doc: Returns whose target was guessed wrong or not at all}
  PREDICTED_RETURNS: {event: 0x37, counters: GP1, only: p5mmx, doc: "Returns whose target was guessed, rightly or not"}
  MMX_MULTIPLY_UNIT_INTERLOCK: {event: 0x38, counters: GP0, only: p5mmx, doc: Clocks that the pipeline waits for the result of an MMX multiply}
  MOVD_MOVQ_STORE_STALL_DUE_TO_PREVIOUS_MMX_OPERATION: {event: 0x38, counters: GP1, only: p5mmx, doc: Clocks that an MMX store waits for the value that it is to write}
  RETURNS: {event: 0x39, counters: GP0, only: p5mmx, doc: RET instructions executed}
  BTB_FALSE_ENTRIES: {event: 0x3a, counters: GP0, only: p5mmx, doc: Entries of the branch target buffer that pointed at no branch}
  BTB_MISS_PREDICTION_ON_NOT_TAKEN_BRANCH: {event: 0x3a, counters: GP1, only: p5mmx, doc: Branches predicted taken that fell through}
  FULL_WRITE_BUFFER_STALL_DURATION_WHILE_EXECUTING_MMX_INSTRUCTIONS: {event: 0x3b, counters: GP0, only: p5mmx, doc: Clocks that an MMX instruction waits for a free write buffer}
  STALL_ON_MMX_INSTRUCTION_WRITE_TO_E_OR_M_STATE_LINE: {event: 0x3b, counters: GP1, only: p5mmx, doc: Clocks that an MMX write to an owned line waits behind earlier buffered writes}

aliases:
  # perf's generic names; `branches` is an event already. Linux has no driver for these counters.
  cycles: {event: NUMBER_OF_CYCLES_NOT_IN_HALT_STATE, only: p5mmx}
  cpu-cycles: {event: NUMBER_OF_CYCLES_NOT_IN_HALT_STATE, only: p5mmx}
  instructions: INSTRUCTIONS_EXECUTED
  cache-references: DATA_READ_OR_WRITE
  cache-misses: DATA_READ_MISS_OR_WRITE_MISS
  branch-instructions: BRANCHES
  branch-misses: {event: PIPELINE_FLUSHES_DUE_TO_WRONG_BRANCH_PREDICTIONS, only: p5mmx}
  L1-dcache-loads: DATA_READ
  L1-dcache-load-misses: DATA_READ_MISS
  L1-dcache-stores: DATA_WRITE
  L1-dcache-store-misses: DATA_WRITE_MISS
  L1-icache-loads: CODE_READ
  L1-icache-load-misses: CODE_CACHE_MISS
  dTLB-load-misses: {event: DATA_TLB_MISS, doc: Data TLB misses of stores as well as loads}
  iTLB-load-misses: CODE_TLB_MISS

  # The names of NetBSD's libpmc.
  tlb-data-miss: DATA_TLB_MISS
  tlb-ins-miss: CODE_TLB_MISS
  l1cache-ins-miss: CODE_CACHE_MISS
  l1cache-data-miss: DATA_READ_MISS_OR_WRITE_MISS
  l1cache-data-miss-read: DATA_READ_MISS
  l1cache-data-miss-write: DATA_WRITE_MISS
  l1cache-writeback: DATA_CACHE_LINES_WRITTEN_BACK
  l1cache-writeback-hit: {event: WRITE_HIT_TO_M_OR_E_STATE_LINES, doc: "Despite the name, writes that hit an owned line; not write-backs"}
  l2cache-data-snoop: {event: EXTERNAL_SNOOPS, doc: "Despite the name, snoops of the on-chip caches; not of the L2"}
  l2cache-data-snoop-hit: {event: EXTERNAL_DATA_CACHE_SNOOP_HITS, doc: "Despite the name, snoop hits in the on-chip data cache; not in the L2"}
  mem-read: DATA_READ
  mem-write: DATA_WRITE
  mem-access: DATA_READ_OR_WRITE
  mem-access-both-pipes: MEMORY_ACCESSES_IN_BOTH_PIPES
  mem-bank-conflicts: BANK_CONFLICTS
  mem-misalign-ref: MISALIGNED_DATA_MEMORY_OR_IO_REFERENCES
  mem-uncached-read: NONCACHEABLE_MEMORY_READS
  seg-load-any: ANY_SEGMENT_REGISTER_LOADED
  branch: BRANCHES
  branch-btb-hit: BTB_HITS
  branch-taken: {event: TAKEN_BRANCH_OR_BTB_HIT, doc: "Despite the name, also untaken branches that the branch target buffer knew"}
  ins-read: CODE_READ
  ins-pipeline-flush: PIPELINE_FLUSHES
  ins-executed: INSTRUCTIONS_EXECUTED
  ins-executed-vpipe: INSTRUCTIONS_EXECUTED_V_PIPE
  ins-stall-agi: PIPELINE_AGI_STALLS
  ins-stall-write: WRITE_BUFFER_FULL_STALL_DURATION
  ins-stall-data: WAITING_FOR_DATA_MEMORY_READ_STALL_DURATION
  ins-stall-writeline: STALL_ON_WRITE_TO_AN_E_OR_M_STATE_LINE
  bus-utilization: BUS_CYCLE_DURATION
  bus-locked: LOCKED_BUS_CYCLE
  bus-io-cycle: IO_READ_OR_WRITE_CYCLE
  fpu-flops: FLOPS
  int-hw: HARDWARE_INTERRUPTS
  break-match0: BREAKPOINT_MATCH_ON_DR0_REGISTER
  break-match1: BREAKPOINT_MATCH_ON_DR1_REGISTER
  break-match2: BREAKPOINT_MATCH_ON_DR2_REGISTER
  break-match3: BREAKPOINT_MATCH_ON_DR3_REGISTER

tests:
  - {schedule: [INSTRUCTIONS_EXECUTED, DATA_READ_MISS], registers: {CESR: 0x00c300d6}}
  - {schedule: ["DATA_READ:u", "LOCKED_BUS_CYCLE:k:clocks"], registers: {CESR: 0x015c0080}}
  - {schedule: [TSC, DATA_READ, DATA_WRITE], counters: [TSC, GP0, GP1]}
  - {schedule: [TAKEN_BRANCHES, PREDICTED_RETURNS], conflict: GP1, only: p5mmx}
  - {encode: r0, counters: GP0..GP1}
  - {encode: "TSC:clocks", refused: invalid}
