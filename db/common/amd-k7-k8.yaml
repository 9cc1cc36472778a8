# The counters of AMD's K7, and the events that the K8 kept unchanged.
format: 1
include: x86-event-select.yaml

counters:
  GP[0..3]: {width: 48, address: 0xc0010004, start: (1 << 48) - period if period else 0}
  TSC: {width: 64, address: 0x10}

registers:
  EVNTSEL[GP]: {address: 0xc0010000, enables: true}

rules:
  enable:
    doc: Each counter has an enable bit of its own
    when: GP
    set:
      EVNTSEL[n].enable: 1
  longest-period:
    doc: The counters have 48 bits, so a period is at most 2^48
    require: period <= 1 << 48

mask_sets:
  state:
    INVALID: {umask: 0x01, doc: The line was invalid}
    SHARED: {umask: 0x02, doc: The line was shared}
    EXCLUSIVE: {umask: 0x04, doc: The line was exclusive}
    OWNED: {umask: 0x08, doc: "The line was owned, which is dirty and shared"}
    MODIFIED: {umask: 0x10, doc: The line was modified}
    ALL: {umask: 0x1f, alone: true, default: true, doc: The line was in any state}

events:
  SEGMENT_REGISTER_LOADS:
    event: 0x20
    doc: Writes to a segment register
    combine: true
    masks:
      ES: {umask: 0x01, doc: The ES register}
      CS: {umask: 0x02, doc: The CS register}
      SS: {umask: 0x04, doc: The SS register}
      DS: {umask: 0x08, doc: The DS register}
      FS: {umask: 0x10, doc: The FS register}
      GS: {umask: 0x20, doc: The GS register}
      HS: {umask: 0x40, doc: "The HS register, which programs cannot name"}
      ALL: {umask: 0x7f, alone: true, default: true, doc: Any segment register}
  PIPELINE_RESTART_DUE_TO_SELF_MODIFYING_CODE: {event: 0x21, doc: Restarts because a store may have changed an instruction in flight}
  DATA_CACHE_ACCESSES: {event: 0x40, doc: "Loads and stores that looked in the L1 data cache, speculative ones and microcode's own included"}
  DATA_CACHE_MISSES: {event: 0x41, doc: Accesses that missed the L1 data cache}
  DATA_CACHE_REFILLS_FROM_SYSTEM: {event: 0x43, masks: state, combine: true, doc: Lines brought into the L1 data cache from memory or another processor}
  DATA_CACHE_LINES_EVICTED: {event: 0x44, masks: state, combine: true, doc: Lines pushed out of the L1 data cache}
  L1_DTLB_MISS_AND_L2_DTLB_HIT: {event: 0x45, doc: Data translations that only the second-level TLB had}
  L1_DTLB_AND_L2_DTLB_MISS: {event: 0x46, doc: "Data translations that neither TLB had, so that the page table was walked"}
  MISALIGNED_ACCESSES: {event: 0x47, doc: Loads and stores that cross an 8-byte boundary}
  CPU_CLK_UNHALTED: {event: 0x76, doc: Core cycles outside halt and stop-grant}
  INSTRUCTION_CACHE_FETCHES: {event: 0x80, doc: Fetches from the instruction cache}
  INSTRUCTION_CACHE_MISSES: {event: 0x81, doc: Fetches that missed the instruction cache}
  INSTRUCTION_CACHE_REFILLS_FROM_L2: {event: 0x82, doc: Instruction cache misses served by the L2}
  INSTRUCTION_CACHE_REFILLS_FROM_SYSTEM: {event: 0x83, doc: Instruction cache misses served by memory or another processor}
  L1_ITLB_MISS_AND_L2_ITLB_HIT: {event: 0x84, doc: Instruction translations that only the second-level TLB had}
  L1_ITLB_MISS_AND_L2_ITLB_MISS: {event: 0x85, doc: "Instruction translations that neither TLB had, so that the page table was walked"}
  PIPELINE_RESTART_DUE_TO_INSTRUCTION_STREAM_PROBE: {event: 0x86, doc: Restarts because a snoop invalidated code in flight}
  INSTRUCTION_FETCH_STALL: {event: 0x87, doc: "Cycles that instruction fetch is stalled, for any reason"}
  RETURN_STACK_HITS: {event: 0x88, doc: Returns whose target came from the return address stack}
  RETURN_STACK_OVERFLOWS: {event: 0x89, doc: Calls that pushed the oldest entry off the return address stack}
  RETIRED_INSTRUCTIONS: {event: 0xc0, doc: "Instructions retired, with exceptions and interrupts counted as one each"}
  RETIRED_UOPS: {event: 0xc1, doc: Micro-ops retired}
  RETIRED_BRANCH_INSTRUCTIONS: {event: 0xc2, doc: "Control transfers retired, exceptions and interrupts included"}
  RETIRED_MISPREDICTED_BRANCH_INSTRUCTIONS: {event: 0xc3, doc: Retired control transfers that were mispredicted or cannot be predicted}
  RETIRED_TAKEN_BRANCH_INSTRUCTIONS: {event: 0xc4, doc: Taken branches retired}
  RETIRED_TAKEN_BRANCH_INSTRUCTIONS_MISPREDICTED: {event: 0xc5, doc: Retired branches that were both taken and mispredicted}
  RETIRED_FAR_CONTROL_TRANSFERS: {event: 0xc6, doc: "Far calls, jumps and returns retired, along with system calls, exceptions and interrupts"}
  RETIRED_BRANCH_RESYNCS: {event: 0xc7, doc: Pipeline restarts that microcode made without a real branch}
  RETIRED_NEAR_RETURNS: {event: 0xc8, doc: Near returns retired}
  RETIRED_NEAR_RETURNS_MISPREDICTED: {event: 0xc9, doc: Retired near returns whose target was guessed wrong}
  RETIRED_INDIRECT_BRANCHES_MISPREDICTED: {event: 0xca, doc: Retired indirect branches whose target was guessed wrong}
  INTERRUPTS_MASKED_CYCLES: {event: 0xcd, doc: Cycles with interrupts disabled}
  INTERRUPTS_MASKED_CYCLES_WITH_INTERRUPT_PENDING: {event: 0xce, doc: Cycles in which an interrupt waits because interrupts are disabled}
  INTERRUPTS_TAKEN: {event: 0xcf, doc: Hardware interrupts taken}
  DECODER_EMPTY: {event: 0xd0, doc: Cycles in which the decoder has nothing to dispatch}
  DISPATCH_STALLS: {event: 0xd1, doc: "Cycles in which decoded instructions cannot be dispatched, for any reason"}
  DISPATCH_STALL_FOR_BRANCH_ABORT: {event: 0xd2, doc: Cycles that dispatch waits for a mispredicted branch to retire}
  DISPATCH_STALL_FOR_SERIALIZATION: {event: 0xd3, doc: Cycles that dispatch waits for a serializing operation}
  DISPATCH_STALL_FOR_SEGMENT_LOAD: {event: 0xd4, doc: Cycles that dispatch waits for a segment register to be loaded}
  DISPATCH_STALL_FOR_REORDER_BUFFER_FULL: {event: 0xd5, doc: Cycles that dispatch waits for room in the reorder buffer}
  DISPATCH_STALL_FOR_RESERVATION_STATION_FULL: {event: 0xd6, doc: Cycles that dispatch waits for room in the integer schedulers}
  DISPATCH_STALL_FOR_FPU_FULL: {event: 0xd7, doc: Cycles that dispatch waits for room in the floating-point scheduler}
  DISPATCH_STALL_FOR_LS_FULL: {event: 0xd8, doc: Cycles that dispatch waits for room in the load/store queue}
  DISPATCH_STALL_WAITING_FOR_ALL_QUIET: {event: 0xd9, doc: Cycles that dispatch waits for every outstanding request to finish}
  DISPATCH_STALL_FOR_FAR_TRANSFER_OR_RSYNC: {event: 0xda, doc: Cycles that dispatch waits for a far transfer or a restart to retire}
  DR0_BREAKPOINT_MATCHES: {event: 0xdc, doc: Accesses that match debug register 0}
  DR1_BREAKPOINT_MATCHES: {event: 0xdd, doc: Accesses that match debug register 1}
  DR2_BREAKPOINT_MATCHES: {event: 0xde, doc: Accesses that match debug register 2}
  DR3_BREAKPOINT_MATCHES: {event: 0xdf, doc: Accesses that match debug register 3}

# perf's generic names. Linux adds masks of later families to the three kinds of miss; these events have none.
aliases:
  cycles: CPU_CLK_UNHALTED
  cpu-cycles: CPU_CLK_UNHALTED
  instructions: RETIRED_INSTRUCTIONS
  branches: RETIRED_BRANCH_INSTRUCTIONS
  branch-instructions: RETIRED_BRANCH_INSTRUCTIONS
  branch-misses: RETIRED_MISPREDICTED_BRANCH_INSTRUCTIONS
  stalled-cycles-frontend: DECODER_EMPTY
  stalled-cycles-backend: DISPATCH_STALLS
  L1-dcache-loads: DATA_CACHE_ACCESSES
  L1-dcache-load-misses: DATA_CACHE_MISSES
  L1-icache-loads: INSTRUCTION_CACHE_FETCHES
  L1-icache-load-misses: INSTRUCTION_CACHE_MISSES
  dTLB-loads: DATA_CACHE_ACCESSES
  dTLB-load-misses: L1_DTLB_AND_L2_DTLB_MISS
  iTLB-loads: INSTRUCTION_CACHE_FETCHES
  iTLB-load-misses: L1_ITLB_MISS_AND_L2_ITLB_MISS
  branch-loads: RETIRED_BRANCH_INSTRUCTIONS
  branch-load-misses: RETIRED_MISPREDICTED_BRANCH_INSTRUCTIONS
