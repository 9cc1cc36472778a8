# The counters of AMD's K7, and the events that the K8 kept unchanged.
format: 1
include: [x86-event-select.yaml, ../words/amd-k7-to-16h.yaml]

fields:
  virtualization: {bits: 40..41, drop: true, doc: "The guest and host bits of later families, which Linux writes on these too"}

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
    INVALID: {umask: 0x01}
    SHARED: {umask: 0x02}
    EXCLUSIVE: {umask: 0x04}
    OWNED: {umask: 0x08}
    MODIFIED: {umask: 0x10}
    ALL: {umask: 0x1f, alone: true, default: true}

events:
  SEGMENT_REGISTER_LOADS:
    event: 0x20
    combine: true
    masks:
      ES: {umask: 0x01}
      CS: {umask: 0x02}
      SS: {umask: 0x04}
      DS: {umask: 0x08}
      FS: {umask: 0x10}
      GS: {umask: 0x20}
      HS: {umask: 0x40}
      ALL: {umask: 0x7f, alone: true, default: true}
  PIPELINE_RESTART_DUE_TO_SELF_MODIFYING_CODE: {event: 0x21}
  DATA_CACHE_ACCESSES: {event: 0x40}
  DATA_CACHE_MISSES: {event: 0x41}
  DATA_CACHE_REFILLS_FROM_SYSTEM: {event: 0x43, masks: state, combine: true}
  DATA_CACHE_LINES_EVICTED: {event: 0x44, masks: state, combine: true}
  L1_DTLB_MISS_AND_L2_DTLB_HIT: {event: 0x45}
  L1_DTLB_AND_L2_DTLB_MISS: {event: 0x46}
  MISALIGNED_ACCESSES: {event: 0x47}
  CPU_CLK_UNHALTED: {event: 0x76}
  INSTRUCTION_CACHE_FETCHES: {event: 0x80}
  INSTRUCTION_CACHE_MISSES: {event: 0x81}
  INSTRUCTION_CACHE_REFILLS_FROM_L2: {event: 0x82}
  INSTRUCTION_CACHE_REFILLS_FROM_SYSTEM: {event: 0x83}
  L1_ITLB_MISS_AND_L2_ITLB_HIT: {event: 0x84}
  L1_ITLB_MISS_AND_L2_ITLB_MISS: {event: 0x85}
  PIPELINE_RESTART_DUE_TO_INSTRUCTION_STREAM_PROBE: {event: 0x86}
  INSTRUCTION_FETCH_STALL: {event: 0x87}
  RETURN_STACK_HITS: {event: 0x88}
  RETURN_STACK_OVERFLOWS: {event: 0x89}
  RETIRED_INSTRUCTIONS: {event: 0xc0}
  RETIRED_UOPS: {event: 0xc1}
  RETIRED_BRANCH_INSTRUCTIONS: {event: 0xc2}
  RETIRED_MISPREDICTED_BRANCH_INSTRUCTIONS: {event: 0xc3}
  RETIRED_TAKEN_BRANCH_INSTRUCTIONS: {event: 0xc4}
  RETIRED_TAKEN_BRANCH_INSTRUCTIONS_MISPREDICTED: {event: 0xc5}
  RETIRED_FAR_CONTROL_TRANSFERS: {event: 0xc6}
  RETIRED_BRANCH_RESYNCS: {event: 0xc7}
  RETIRED_NEAR_RETURNS: {event: 0xc8}
  RETIRED_NEAR_RETURNS_MISPREDICTED: {event: 0xc9}
  RETIRED_INDIRECT_BRANCHES_MISPREDICTED: {event: 0xca}
  INTERRUPTS_MASKED_CYCLES: {event: 0xcd}
  INTERRUPTS_MASKED_CYCLES_WITH_INTERRUPT_PENDING: {event: 0xce}
  INTERRUPTS_TAKEN: {event: 0xcf}
  DECODER_EMPTY: {event: 0xd0}
  DISPATCH_STALLS: {event: 0xd1}
  DISPATCH_STALL_FOR_BRANCH_ABORT: {event: 0xd2}
  DISPATCH_STALL_FOR_SERIALIZATION: {event: 0xd3}
  DISPATCH_STALL_FOR_SEGMENT_LOAD: {event: 0xd4}
  DISPATCH_STALL_FOR_REORDER_BUFFER_FULL: {event: 0xd5}
  DISPATCH_STALL_FOR_RESERVATION_STATION_FULL: {event: 0xd6}
  DISPATCH_STALL_FOR_FPU_FULL: {event: 0xd7}
  DISPATCH_STALL_FOR_LS_FULL: {event: 0xd8}
  DISPATCH_STALL_WAITING_FOR_ALL_QUIET: {event: 0xd9}
  DISPATCH_STALL_FOR_FAR_TRANSFER_OR_RSYNC: {event: 0xda}
  DR0_BREAKPOINT_MATCHES: {event: 0xdc}
  DR1_BREAKPOINT_MATCHES: {event: 0xdd}
  DR2_BREAKPOINT_MATCHES: {event: 0xde}
  DR3_BREAKPOINT_MATCHES: {event: 0xdf}

words:
  MISALIGNED_ACCESSES: Loads and stores that cross an 8-byte boundary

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
