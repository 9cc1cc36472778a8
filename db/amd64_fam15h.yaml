# Sources: libpfm4 4.13 for the names and codes; Linux 6.12's arch/x86/events/amd/core.c for the counters and generic names.
# Checked against: libpfm4 4.13's encodings.
format: 1
pmu: amd64_fam15h_interlagos
names: [amd64_fam15h]
title: AMD family 15h (Bulldozer to Excavator)
include: [common/amd-fam15h.yaml, words/amd-k7-to-16h.yaml, metrics/portable.yaml, names/amd-k7-to-16h.yaml]
license: MIT
detect: {vendor: AuthenticAMD, family: 0x15}

mask_sets:
  miss_buffer:
    BUFFER_BIT_0: {umask: 0x01}
    BUFFER_BIT_1: {umask: 0x02}
    BUFFER_BIT_2: {umask: 0x04}
    BUFFER_BIT_3: {umask: 0x08}
    BUFFER_BIT_4: {umask: 0x10}
    BUFFER_BIT_5: {umask: 0x20}
    BUFFER_BIT_6: {umask: 0x40}
    BUFFER_BIT_7: {umask: 0x80}
    ALL: {umask: 0xff, alone: true, default: true}

events:
  DISPATCHED_FPU_OPS:
    event: 0x000
    combine: true
    masks:
      OPS_PIPE0: {umask: 0x01}
      OPS_PIPE1: {umask: 0x02}
      OPS_PIPE2: {umask: 0x04}
      OPS_PIPE3: {umask: 0x08}
      OPS_DUAL_PIPE0: {umask: 0x10}
      OPS_DUAL_PIPE1: {umask: 0x20}
      OPS_DUAL_PIPE2: {umask: 0x40}
      OPS_DUAL_PIPE3: {umask: 0x80}
      ALL: {umask: 0xff, alone: true, default: true}
  CYCLES_FPU_EMPTY: {event: 0x001}
  RETIRED_SSE_OPS:
    event: 0x003
    combine: true
    masks:
      SINGLE_ADD_SUB_OPS: {umask: 0x01}
      SINGLE_MUL_OPS: {umask: 0x02}
      SINGLE_DIV_OPS: {umask: 0x04}
      SINGLE_MUL_ADD_OPS: {umask: 0x08}
      DOUBLE_ADD_SUB_OPS: {umask: 0x10}
      DOUBLE_MUL_OPS: {umask: 0x20}
      DOUBLE_DIV_OPS: {umask: 0x40}
      DOUBLE_MUL_ADD_OPS: {umask: 0x80}
      ALL: {umask: 0xff, alone: true, default: true}
  MOVE_SCALAR_OPTIMIZATION:
    event: 0x004
    combine: true
    masks:
      SSE_MOVE_OPS: {umask: 0x01}
      SSE_MOVE_OPS_ELIM: {umask: 0x02}
      OPT_CAND: {umask: 0x04}
      SCALAR_OPS_OPTIMIZED: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
  RETIRED_SERIALIZING_OPS:
    event: 0x005
    combine: true
    masks:
      SSE_RETIRED: {umask: 0x01}
      SSE_MISPREDICTED: {umask: 0x02}
      X87_RETIRED: {umask: 0x04}
      X87_MISPREDICTED: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
  BOTTOM_EXECUTE_OP: {event: 0x006}
  SEGMENT_REGISTER_LOADS:
    event: 0x020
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
  PIPELINE_RESTART_DUE_TO_SELF_MODIFYING_CODE: {event: 0x021}
  PIPELINE_RESTART_DUE_TO_PROBE_HIT: {event: 0x022}
  LOAD_Q_STORE_Q_FULL:
    event: 0x023
    combine: true
    masks:
      LOAD_QUEUE: {umask: 0x01}
      STORE_QUEUE: {umask: 0x02}
      ALL: {umask: 0x03, alone: true, default: true}
  LOCKED_OPS:
    event: 0x024
    combine: true
    masks:
      EXECUTED: {umask: 0x01}
      CYCLES_NON_SPECULATIVE_PHASE: {umask: 0x04}
      CYCLES_WAITING: {umask: 0x08}
      ALL: {umask: 0x0d, alone: true, default: true}
  RETIRED_CLFLUSH_INSTRUCTIONS: {event: 0x026}
  RETIRED_CPUID_INSTRUCTIONS: {event: 0x027}
  LS_DISPATCH:
    event: 0x029
    combine: true
    masks:
      LOADS: {umask: 0x01}
      STORES: {umask: 0x02}
      LOAD_OP_STORES: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  CANCELLED_STORE_TO_LOAD:
    event: 0x02a
    combine: true
    masks:
      SIZE_ADDRESS_MISMATCHES: {umask: 0x01}
      ALL: {umask: 0x01, alone: true, default: true}
  SMIS_RECEIVED: {event: 0x02b}
  EXECUTED_CLFLUSH_INSTRUCTIONS: {event: 0x030}
  DATA_CACHE_ACCESSES: {event: 0x040}
  DATA_CACHE_MISSES:
    event: 0x041
    combine: true
    masks:
      DC_MISS_STREAMING_STORE: {umask: 0x01}
      STREAMING_STORE: {umask: 0x02}
      ALL: {umask: 0x03, alone: true, default: true}
  DATA_CACHE_REFILLS_FROM_L2_OR_NORTHBRIDGE:
    event: 0x042
    combine: true
    masks:
      GOOD: {umask: 0x01}
      INVALID: {umask: 0x02}
      POISON: {umask: 0x04}
      READ_ERROR: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
  DATA_CACHE_REFILLS_FROM_NORTHBRIDGE: {event: 0x043}
  UNIFIED_TLB_HIT:
    event: 0x045
    combine: true
    masks:
      4K_DATA: {umask: 0x01}
      2M_DATA: {umask: 0x02}
      1G_DATA: {umask: 0x04}
      4K_INST: {umask: 0x10}
      2M_INST: {umask: 0x20}
      1G_INST: {umask: 0x40}
      ALL: {umask: 0x77, alone: true, default: true}
  UNIFIED_TLB_MISS:
    event: 0x046
    combine: true
    masks:
      4K_DATA: {umask: 0x01}
      2M_DATA: {umask: 0x02}
      1GB_DATA: {umask: 0x04}
      4K_INST: {umask: 0x10}
      2M_INST: {umask: 0x20}
      1G_INST: {umask: 0x40}
      ALL: {umask: 0x77, alone: true, default: true}
  MISALIGNED_ACCESSES: {event: 0x047}
  PREFETCH_INSTRUCTIONS_DISPATCHED:
    event: 0x04b
    combine: true
    masks:
      LOAD: {umask: 0x01}
      STORE: {umask: 0x02}
      NTA: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  INEFFECTIVE_SW_PREFETCHES:
    event: 0x052
    combine: true
    masks:
      SW_PREFETCH_HIT_IN_L1: {umask: 0x01}
      SW_PREFETCH_HIT_IN_L2: {umask: 0x08}
      ALL: {umask: 0x09, alone: true, default: true}
  MEMORY_REQUESTS:
    event: 0x065
    combine: true
    masks:
      NON_CACHEABLE: {umask: 0x01}
      WRITE_COMBINING: {umask: 0x02}
      STREAMING_STORE: {umask: 0x80}
      ALL: {umask: 0x83, alone: true, default: true}
  DATA_PREFETCHER:
    event: 0x067
    combine: true
    masks:
      ATTEMPTED: {umask: 0x02}
      ALL: {umask: 0x02, alone: true, default: true}
  MAB_REQS: {event: 0x068, combine: true, masks: miss_buffer}
  MAB_WAIT: {event: 0x069, combine: true, masks: miss_buffer}
  SYSTEM_READ_RESPONSES:
    event: 0x06c
    combine: true
    masks:
      EXCLUSIVE: {umask: 0x01}
      MODIFIED: {umask: 0x02}
      SHARED: {umask: 0x04}
      OWNED: {umask: 0x08}
      DATA_ERROR: {umask: 0x10}
      MODIFIED_UNWRITTEN: {umask: 0x20}
      ALL: {umask: 0x3f, alone: true, default: true}
  OCTWORD_WRITE_TRANSFERS:
    event: 0x06d
    combine: true
    masks:
      OCTWORD_WRITE_TRANSFER: {umask: 0x01}
      ALL: {umask: 0x01, alone: true, default: true}
  CPU_CLK_UNHALTED: {event: 0x076}
  REQUESTS_TO_L2:
    event: 0x07d
    combine: true
    masks:
      INSTRUCTIONS: {umask: 0x01}
      DATA: {umask: 0x02}
      TLB_WALK: {umask: 0x04}
      SNOOP: {umask: 0x08}
      CANCELLED: {umask: 0x10}
      PREFETCHER: {umask: 0x40}
      ALL: {umask: 0x5f, alone: true, default: true}
  L2_CACHE_MISS:
    event: 0x07e
    combine: true
    masks:
      INSTRUCTIONS: {umask: 0x01}
      DATA: {umask: 0x02}
      TLB_WALK: {umask: 0x04}
      PREFETCHER: {umask: 0x10}
      ALL: {umask: 0x17, alone: true, default: true}
  L2_CACHE_FILL_WRITEBACK:
    event: 0x07f
    combine: true
    masks:
      L2_FILLS: {umask: 0x01}
      L2_WRITEBACKS: {umask: 0x02}
      L2_WRITEBACKS_CLEAN: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  INSTRUCTION_CACHE_FETCHES: {event: 0x080}
  INSTRUCTION_CACHE_MISSES: {event: 0x081}
  INSTRUCTION_CACHE_REFILLS_FROM_L2: {event: 0x082}
  INSTRUCTION_CACHE_REFILLS_FROM_SYSTEM: {event: 0x083}
  L1_ITLB_MISS_AND_L2_ITLB_HIT: {event: 0x084}
  L1_ITLB_MISS_AND_L2_ITLB_MISS:
    event: 0x085
    combine: true
    masks:
      4K_PAGE_FETCHES: {umask: 0x01}
      2M_PAGE_FETCHES: {umask: 0x02}
      1G_PAGE_FETCHES: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  PIPELINE_RESTART_DUE_TO_INSTRUCTION_STREAM_PROBE: {event: 0x086}
  INSTRUCTION_FETCH_STALL: {event: 0x087}
  RETURN_STACK_HITS: {event: 0x088}
  RETURN_STACK_OVERFLOWS: {event: 0x089}
  INSTRUCTION_CACHE_VICTIMS: {event: 0x08b}
  INSTRUCTION_CACHE_INVALIDATED:
    event: 0x08c
    combine: true
    masks:
      NON_SMC_PROBE_MISS: {umask: 0x01}
      NON_SMC_PROBE_HIT: {umask: 0x02}
      SMC_PROBE_MISS: {umask: 0x04}
      SMC_PROBE_HIT: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
  ITLB_RELOADS: {event: 0x099}
  ITLB_RELOADS_ABORTED: {event: 0x09a}
  RETIRED_INSTRUCTIONS: {event: 0x0c0}
  RETIRED_UOPS: {event: 0x0c1}
  RETIRED_BRANCH_INSTRUCTIONS: {event: 0x0c2}
  RETIRED_MISPREDICTED_BRANCH_INSTRUCTIONS: {event: 0x0c3}
  RETIRED_TAKEN_BRANCH_INSTRUCTIONS: {event: 0x0c4}
  RETIRED_TAKEN_BRANCH_INSTRUCTIONS_MISPREDICTED: {event: 0x0c5}
  RETIRED_FAR_CONTROL_TRANSFERS: {event: 0x0c6}
  RETIRED_BRANCH_RESYNCS: {event: 0x0c7}
  RETIRED_NEAR_RETURNS: {event: 0x0c8}
  RETIRED_NEAR_RETURNS_MISPREDICTED: {event: 0x0c9}
  RETIRED_INDIRECT_BRANCHES_MISPREDICTED: {event: 0x0ca}
  RETIRED_MMX_FP_INSTRUCTIONS:
    event: 0x0cb
    combine: true
    masks:
      X87: {umask: 0x01}
      MMX: {umask: 0x02}
      SSE: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  INTERRUPTS_MASKED_CYCLES: {event: 0x0cd}
  INTERRUPTS_MASKED_CYCLES_WITH_INTERRUPT_PENDING: {event: 0x0ce}
  INTERRUPTS_TAKEN: {event: 0x0cf}
  DECODER_EMPTY: {event: 0x0d0}
  DISPATCH_STALLS: {event: 0x0d1}
  DISPATCH_STALL_FOR_SERIALIZATION: {event: 0x0d3}
  DISPATCH_STALL_FOR_RETIRE_QUEUE_FULL: {event: 0x0d5}
  DISPATCH_STALL_FOR_INT_SCHED_QUEUE_FULL: {event: 0x0d6}
  DISPATCH_STALL_FOR_FPU_FULL: {event: 0x0d7}
  DISPATCH_STALL_FOR_LDQ_FULL: {event: 0x0d8}
  MICROSEQ_STALL_WAITING_FOR_ALL_QUIET: {event: 0x0d9}
  FPU_EXCEPTIONS:
    event: 0x0db
    combine: true
    masks:
      TOTAL_FAULTS: {umask: 0x01}
      TOTAL_TRAPS: {umask: 0x02}
      INT2EXT_FAULTS: {umask: 0x04}
      EXT2INT_FAULTS: {umask: 0x08}
      BYPASS_FAULTS: {umask: 0x10}
      ALL: {umask: 0x1f, alone: true, default: true}
  DR0_BREAKPOINTS: {event: 0x0dc}
  DR1_BREAKPOINTS: {event: 0x0dd}
  DR2_BREAKPOINTS: {event: 0x0de}
  DR3_BREAKPOINTS: {event: 0x0df}
  PAGE_SPLINTERING:
    event: 0x165
    combine: true
    masks:
      GUEST_LARGER: {umask: 0x01}
      MTRR_MISMATCH: {umask: 0x02}
      HOST_LARGER: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  L2_PREFETCHER_TRIGGER_EVENTS:
    event: 0x16c
    combine: true
    masks:
      LOAD_L1_MISS_SEEN_BY_PREFETCHER: {umask: 0x01}
      STORE_L1_MISS_SEEN_BY_PREFETCHER: {umask: 0x02}
      ALL: {umask: 0x03, alone: true, default: true}
  IBS_OPS_TAGGED:
    event: 0x1cf
    combine: true
    masks:
      TAGGED: {umask: 0x01}
      RETIRED: {umask: 0x02}
      IGNORED: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  DISPATCH_STALL_FOR_STQ_FULL: {event: 0x1d8}

aliases:
  cycles: CPU_CLK_UNHALTED
  cpu-cycles: CPU_CLK_UNHALTED
  instructions: RETIRED_INSTRUCTIONS
  cache-references: REQUESTS_TO_L2:INSTRUCTIONS:DATA:TLB_WALK
  cache-misses: L2_CACHE_MISS:INSTRUCTIONS:DATA:TLB_WALK
  branches: RETIRED_BRANCH_INSTRUCTIONS
  branch-instructions: RETIRED_BRANCH_INSTRUCTIONS
  branch-misses: RETIRED_MISPREDICTED_BRANCH_INSTRUCTIONS
  stalled-cycles-frontend: DECODER_EMPTY
  stalled-cycles-backend: DISPATCH_STALLS
  L1-dcache-loads: DATA_CACHE_ACCESSES
  L1-dcache-load-misses: DATA_CACHE_MISSES:DC_MISS_STREAMING_STORE
  L1-dcache-prefetches: DATA_PREFETCHER:ATTEMPTED
  L1-icache-loads: INSTRUCTION_CACHE_FETCHES
  L1-icache-load-misses: INSTRUCTION_CACHE_MISSES
  L1-icache-prefetches: {event: "PREFETCH_INSTRUCTIONS_DISPATCHED:LOAD", doc: "Despite the name, software prefetches of data"}
  LLC-loads: REQUESTS_TO_L2:INSTRUCTIONS:DATA
  LLC-load-misses: L2_CACHE_MISS:INSTRUCTIONS:DATA
  LLC-stores: L2_CACHE_FILL_WRITEBACK:L2_FILLS
  dTLB-loads: DATA_CACHE_ACCESSES
  dTLB-load-misses: UNIFIED_TLB_MISS:4K_DATA:2M_DATA:1GB_DATA
  iTLB-loads: INSTRUCTION_CACHE_FETCHES
  iTLB-load-misses: L1_ITLB_MISS_AND_L2_ITLB_MISS:4K_PAGE_FETCHES:2M_PAGE_FETCHES
  branch-loads: RETIRED_BRANCH_INSTRUCTIONS
  branch-load-misses: RETIRED_MISPREDICTED_BRANCH_INSTRUCTIONS

tests:
  - {encode: cycles, config: 0x76}
  - {encode: cache-references, config: 0x77d}
  - {encode: dTLB-load-misses, config: 0x746}
  - {encode: DISPATCH_STALL_FOR_STQ_FULL, config: 0x1000000d8}
  - {encode: RETIRED_SSE_OPS, config: 0xff03, counters: GP3}
  - {schedule: [instructions, cycles, "DISPATCHED_FPU_OPS:OPS_PIPE0"], counters: [GP0, GP1, GP3]}
