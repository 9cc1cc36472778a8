# Sources: libpfm4 4.13 for the names and codes; Linux 6.12's arch/x86/events/amd/core.c for the counters and generic names.
# Checked against: libpfm4 4.13's encodings.
format: 1
pmu: amd64_fam11h_turion
names: [amd64_fam11h]
title: AMD family 11h (Turion)
include: [common/amd-fam10h.yaml, words/amd-k7-to-16h.yaml, names/amd-k7-to-16h.yaml]
license: MIT
detect: {vendor: AuthenticAMD, family: 0x11}

mask_sets:
  link:
    COMMAND_DWORD_SENT: {umask: 0x01}
    ADDRESS_DWORD_SENT: {umask: 0x02}
    DATA_DWORD_SENT: {umask: 0x04}
    BUFFER_RELEASE_DWORD_SENT: {umask: 0x08}
    NOP_DWORD_SENT: {umask: 0x10}
    PER_PACKET_CRC_SENT: {umask: 0x20}
    ALL: {umask: 0x3f, alone: true, default: true}

events:
  DISPATCHED_FPU:
    event: 0x000
    combine: true
    masks:
      OPS_ADD: {umask: 0x01}
      OPS_MULTIPLY: {umask: 0x02}
      OPS_STORE: {umask: 0x04}
      OPS_ADD_PIPE_LOAD_OPS: {umask: 0x08}
      OPS_MULTIPLY_PIPE_LOAD_OPS: {umask: 0x10}
      OPS_STORE_PIPE_LOAD_OPS: {umask: 0x20}
      ALL: {umask: 0x3f, alone: true, default: true}
  CYCLES_NO_FPU_OPS_RETIRED: {event: 0x001}
  DISPATCHED_FPU_OPS_FAST_FLAG: {event: 0x002}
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
  LS_BUFFER_2_FULL_CYCLES: {event: 0x023}
  LOCKED_OPS:
    event: 0x024
    combine: true
    masks:
      EXECUTED: {umask: 0x01}
      CYCLES_SPECULATIVE_PHASE: {umask: 0x02}
      CYCLES_NON_SPECULATIVE_PHASE: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  RETIRED_CLFLUSH_INSTRUCTIONS: {event: 0x026}
  RETIRED_CPUID_INSTRUCTIONS: {event: 0x027}
  DATA_CACHE_ACCESSES: {event: 0x040}
  DATA_CACHE_MISSES: {event: 0x041}
  DATA_CACHE_REFILLS:
    event: 0x042
    combine: true
    masks:
      SYSTEM: {umask: 0x01}
      L2_SHARED: {umask: 0x02}
      L2_EXCLUSIVE: {umask: 0x04}
      L2_OWNED: {umask: 0x08}
      L2_MODIFIED: {umask: 0x10}
      ALL: {umask: 0x1f, alone: true, default: true}
  DATA_CACHE_REFILLS_FROM_SYSTEM:
    event: 0x043
    combine: true
    masks:
      INVALID: {umask: 0x01}
      SHARED: {umask: 0x02}
      EXCLUSIVE: {umask: 0x04}
      OWNED: {umask: 0x08}
      MODIFIED: {umask: 0x10}
      ALL: {umask: 0x1f, alone: true, default: true}
  DATA_CACHE_LINES_EVICTED:
    event: 0x044
    combine: true
    masks:
      INVALID: {umask: 0x01}
      SHARED: {umask: 0x02}
      EXCLUSIVE: {umask: 0x04}
      OWNED: {umask: 0x08}
      MODIFIED: {umask: 0x10}
      ALL: {umask: 0x1f, alone: true, default: true}
  L1_DTLB_MISS_AND_L2_DTLB_HIT: {event: 0x045}
  L1_DTLB_AND_L2_DTLB_MISS: {event: 0x046}
  MISALIGNED_ACCESSES: {event: 0x047}
  MICROARCHITECTURAL_LATE_CANCEL_OF_AN_ACCESS: {event: 0x048}
  MICROARCHITECTURAL_EARLY_CANCEL_OF_AN_ACCESS: {event: 0x049}
  SCRUBBER_SINGLE_BIT_ECC_ERRORS:
    event: 0x04a
    combine: true
    masks:
      SCRUBBER_ERROR: {umask: 0x01}
      PIGGYBACK_ERROR: {umask: 0x02}
      ALL: {umask: 0x03, alone: true, default: true}
  PREFETCH_INSTRUCTIONS_DISPATCHED:
    event: 0x04b
    combine: true
    masks:
      LOAD: {umask: 0x01}
      STORE: {umask: 0x02}
      NTA: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  DCACHE_MISSES_BY_LOCKED_INSTRUCTIONS:
    event: 0x04c
    combine: true
    masks:
      DATA_CACHE_MISSES_BY_LOCKED_INSTRUCTIONS: {umask: 0x02}
      ALL: {umask: 0x02, alone: true, default: true}
  MEMORY_REQUESTS:
    event: 0x065
    combine: true
    masks:
      NON_CACHEABLE: {umask: 0x01}
      WRITE_COMBINING: {umask: 0x02}
      STREAMING_STORE: {umask: 0x80}
      ALL: {umask: 0x83, alone: true, default: true}
  DATA_PREFETCHES:
    event: 0x067
    combine: true
    masks:
      CANCELLED: {umask: 0x01}
      ATTEMPTED: {umask: 0x02}
      ALL: {umask: 0x03, alone: true, default: true}
  SYSTEM_READ_RESPONSES:
    event: 0x06c
    combine: true
    masks:
      EXCLUSIVE: {umask: 0x01}
      MODIFIED: {umask: 0x02}
      SHARED: {umask: 0x04}
      DATA_ERROR: {umask: 0x10}
      ALL: {umask: 0x17, alone: true, default: true}
  QUADWORDS_WRITTEN_TO_SYSTEM:
    event: 0x06d
    combine: true
    masks:
      QUADWORD_WRITE_TRANSFER: {umask: 0x01}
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
      ALL: {umask: 0x1f, alone: true, default: true}
  L2_CACHE_MISS:
    event: 0x07e
    combine: true
    masks:
      INSTRUCTIONS: {umask: 0x01}
      DATA: {umask: 0x02}
      TLB_WALK: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  L2_FILL_WRITEBACK:
    event: 0x07f
    combine: true
    masks:
      L2_FILLS: {umask: 0x01}
      L2_WRITEBACKS: {umask: 0x02}
      ALL: {umask: 0x03, alone: true, default: true}
  INSTRUCTION_CACHE_FETCHES: {event: 0x080}
  INSTRUCTION_CACHE_MISSES: {event: 0x081}
  INSTRUCTION_CACHE_REFILLS_FROM_L2: {event: 0x082}
  INSTRUCTION_CACHE_REFILLS_FROM_SYSTEM: {event: 0x083}
  L1_ITLB_MISS_AND_L2_ITLB_HIT: {event: 0x084}
  L1_ITLB_MISS_AND_L2_ITLB_MISS: {event: 0x085}
  PIPELINE_RESTART_DUE_TO_INSTRUCTION_STREAM_PROBE: {event: 0x086}
  INSTRUCTION_FETCH_STALL: {event: 0x087}
  RETURN_STACK_HITS: {event: 0x088}
  RETURN_STACK_OVERFLOWS: {event: 0x089}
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
  RETIRED_MMX_AND_FP_INSTRUCTIONS:
    event: 0x0cb
    combine: true
    masks:
      X87: {umask: 0x01}
      MMX_AND_3DNOW: {umask: 0x02}
      PACKED_SSE_AND_SSE2: {umask: 0x04}
      SCALAR_SSE_AND_SSE2: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
  RETIRED_FASTPATH_DOUBLE_OP_INSTRUCTIONS:
    event: 0x0cc
    combine: true
    masks:
      POSITION_0: {umask: 0x01}
      POSITION_1: {umask: 0x02}
      POSITION_2: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  INTERRUPTS_MASKED_CYCLES: {event: 0x0cd}
  INTERRUPTS_MASKED_CYCLES_WITH_INTERRUPT_PENDING: {event: 0x0ce}
  INTERRUPTS_TAKEN: {event: 0x0cf}
  DECODER_EMPTY: {event: 0x0d0}
  DISPATCH_STALLS: {event: 0x0d1}
  DISPATCH_STALL_FOR_BRANCH_ABORT: {event: 0x0d2}
  DISPATCH_STALL_FOR_SERIALIZATION: {event: 0x0d3}
  DISPATCH_STALL_FOR_SEGMENT_LOAD: {event: 0x0d4}
  DISPATCH_STALL_FOR_REORDER_BUFFER_FULL: {event: 0x0d5}
  DISPATCH_STALL_FOR_RESERVATION_STATION_FULL: {event: 0x0d6}
  DISPATCH_STALL_FOR_FPU_FULL: {event: 0x0d7}
  DISPATCH_STALL_FOR_LS_FULL: {event: 0x0d8}
  DISPATCH_STALL_WAITING_FOR_ALL_QUIET: {event: 0x0d9}
  DISPATCH_STALL_FOR_FAR_TRANSFER_OR_RSYNC: {event: 0x0da}
  FPU_EXCEPTIONS:
    event: 0x0db
    combine: true
    masks:
      X87_RECLASS_MICROFAULTS: {umask: 0x01}
      SSE_RETYPE_MICROFAULTS: {umask: 0x02}
      SSE_RECLASS_MICROFAULTS: {umask: 0x04}
      SSE_AND_X87_MICROTRAPS: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
  DR0_BREAKPOINT_MATCHES: {event: 0x0dc}
  DR1_BREAKPOINT_MATCHES: {event: 0x0dd}
  DR2_BREAKPOINT_MATCHES: {event: 0x0de}
  DR3_BREAKPOINT_MATCHES: {event: 0x0df}
  DRAM_ACCESSES:
    event: 0x0e0
    combine: true
    masks:
      DCT0_PAGE_HIT: {umask: 0x01}
      DCT0_PAGE_MISS: {umask: 0x02}
      DCT0_PAGE_CONFLICT: {umask: 0x04}
      DCT1_PAGE_HIT: {umask: 0x08}
      DCT1_PAGE_MISS: {umask: 0x10}
      DCT1_PAGE_CONFLICT: {umask: 0x20}
      WRITE_REQUEST: {umask: 0x40}
      READ_REQUEST: {umask: 0x80}
      ALL: {umask: 0xff, alone: true, default: true}
  DRAM_CONTROLLER_PAGE_TABLE_EVENTS:
    event: 0x0e1
    combine: true
    masks:
      DCT_PAGE_TABLE_OVERFLOW: {umask: 0x01}
      STALE_TABLE_ENTRY_HITS: {umask: 0x02}
      PAGE_TABLE_IDLE_CYCLE_LIMIT_INCREMENTED: {umask: 0x04}
      PAGE_TABLE_IDLE_CYCLE_LIMIT_DECREMENTED: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
  MEMORY_CONTROLLER_TURNAROUNDS:
    event: 0x0e3
    combine: true
    masks:
      DCT0_READ_TO_WRITE: {umask: 0x01}
      DCT0_WRITE_TO_READ: {umask: 0x02}
      DCT0_DIMM: {umask: 0x04}
      DCT1_READ_TO_WRITE: {umask: 0x08}
      DCT1_WRITE_TO_READ: {umask: 0x10}
      DCT1_DIMM: {umask: 0x20}
      ALL: {umask: 0x3f, alone: true, default: true}
  MEMORY_CONTROLLER_RBD_QUEUE:
    event: 0x0e4
    combine: true
    masks:
      COUNTER_REACHED: {umask: 0x04}
      ALL: {umask: 0x04, alone: true, default: true}
  THERMAL_STATUS:
    event: 0x0e8
    combine: true
    masks:
      MEMHOT_L_ASSERTIONS: {umask: 0x01}
      HTC_TRANSITIONS: {umask: 0x04}
      CLOCKS_HTC_P_STATE_INACTIVE: {umask: 0x20}
      CLOCKS_HTC_P_STATE_ACTIVE: {umask: 0x40}
      PROCHOT_L_ASSERTIONS: {umask: 0x80}
      ALL: {umask: 0xe5, alone: true, default: true}
  CPU_IO_REQUESTS_TO_MEMORY_IO:
    event: 0x0e9
    masks:
      I_O_TO_I_O: {umask: 0xa1}
      I_O_TO_MEM: {umask: 0xa2}
      CPU_TO_I_O: {umask: 0xa4}
      CPU_TO_MEM: {umask: 0xa8}
      ALL: {umask: 0xaf, default: true}
  CACHE_BLOCK:
    event: 0x0ea
    combine: true
    masks:
      VICTIM_WRITEBACK: {umask: 0x01}
      DCACHE_LOAD_MISS: {umask: 0x04}
      SHARED_ICACHE_REFILL: {umask: 0x08}
      READ_BLOCK_MODIFIED: {umask: 0x10}
      READ_TO_DIRTY: {umask: 0x20}
      ALL: {umask: 0x3d, alone: true, default: true}
  SIZED_COMMANDS:
    event: 0x0eb
    combine: true
    masks:
      NON_POSTED_WRITE_BYTE: {umask: 0x01}
      NON_POSTED_WRITE_DWORD: {umask: 0x02}
      POSTED_WRITE_BYTE: {umask: 0x04}
      POSTED_WRITE_DWORD: {umask: 0x08}
      READ_BYTE_4_BYTES: {umask: 0x10}
      READ_DWORD_1_16_DWORDS: {umask: 0x20}
      ALL: {umask: 0x3f, alone: true, default: true}
  PROBE:
    event: 0x0ec
    combine: true
    masks:
      MISS: {umask: 0x01}
      HIT_CLEAN: {umask: 0x02}
      HIT_DIRTY_NO_MEMORY_CANCEL: {umask: 0x04}
      HIT_DIRTY_WITH_MEMORY_CANCEL: {umask: 0x08}
      UPSTREAM_DISPLAY_REFRESH_READS: {umask: 0x10}
      UPSTREAM_NON_DISPLAY_REFRESH_READS: {umask: 0x20}
      UPSTREAM_ISOC_WRITES: {umask: 0x40}
      UPSTREAM_NON_ISOC_WRITES: {umask: 0x80}
      ALL: {umask: 0xff, alone: true, default: true}
  DEV:
    event: 0x0ee
    combine: true
    masks:
      DEV_HIT: {umask: 0x10}
      DEV_MISS: {umask: 0x20}
      DEV_ERROR: {umask: 0x40}
      ALL: {umask: 0x70, alone: true, default: true}
  HYPERTRANSPORT_LINK0: {event: 0x0f6, combine: true, masks: link}
  SIDEBAND_SIGNALS:
    event: 0x1e9
    combine: true
    masks:
      HALT: {umask: 0x01}
      STOPGRANT: {umask: 0x02}
      SHUTDOWN: {umask: 0x04}
      WBINVD: {umask: 0x08}
      INVD: {umask: 0x10}
      ALL: {umask: 0x1f, alone: true, default: true}
  INTERRUPT_EVENTS:
    event: 0x1ea
    combine: true
    masks:
      FIXED_AND_LPA: {umask: 0x01}
      LPA: {umask: 0x02}
      SMI: {umask: 0x04}
      NMI: {umask: 0x08}
      INIT: {umask: 0x10}
      STARTUP: {umask: 0x20}
      INT: {umask: 0x40}
      EOI: {umask: 0x80}
      ALL: {umask: 0xff, alone: true, default: true}
  MEMORY_CONTROLLER_REQUESTS:
    event: 0x1f0
    combine: true
    masks:
      32_BYTES_WRITES: {umask: 0x08}
      64_BYTES_WRITES: {umask: 0x10}
      32_BYTES_READS: {umask: 0x20}
      64_BYTES_READS: {umask: 0x40}
      ALL: {umask: 0x78, alone: true, default: true}

aliases:
  # PAPI's presets name the mask that these have on family 10h.
  L1_DTLB_AND_L2_DTLB_MISS.ALL: L1_DTLB_AND_L2_DTLB_MISS
  L1_ITLB_MISS_AND_L2_ITLB_MISS.ALL: L1_ITLB_MISS_AND_L2_ITLB_MISS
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
  L1-dcache-load-misses: DATA_CACHE_MISSES
  L1-dcache-prefetches: DATA_PREFETCHES:ATTEMPTED
  L1-dcache-prefetch-misses: DATA_PREFETCHES:CANCELLED
  L1-icache-loads: INSTRUCTION_CACHE_FETCHES
  L1-icache-load-misses: INSTRUCTION_CACHE_MISSES
  L1-icache-prefetches: {event: "PREFETCH_INSTRUCTIONS_DISPATCHED:LOAD", doc: "Despite the name, software prefetches of data"}
  LLC-loads: REQUESTS_TO_L2:INSTRUCTIONS:DATA
  LLC-load-misses: L2_CACHE_MISS:INSTRUCTIONS:DATA
  LLC-stores: L2_FILL_WRITEBACK:L2_FILLS
  dTLB-loads: DATA_CACHE_ACCESSES
  dTLB-load-misses: L1_DTLB_AND_L2_DTLB_MISS
  iTLB-loads: INSTRUCTION_CACHE_FETCHES
  iTLB-load-misses: L1_ITLB_MISS_AND_L2_ITLB_MISS
  branch-loads: RETIRED_BRANCH_INSTRUCTIONS
  branch-load-misses: RETIRED_MISPREDICTED_BRANCH_INSTRUCTIONS

tests:
  - {encode: cycles, config: 0x76}
  - {encode: cache-references, config: 0x77d}
  - {encode: SIDEBAND_SIGNALS, config: 0x100001fe9}
