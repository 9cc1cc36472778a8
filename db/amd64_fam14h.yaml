# Sources: libpfm4 4.13 for the names and codes; Linux 6.12's arch/x86/events/amd/core.c for the counters and generic names.
# Checked against: libpfm4 4.13's encodings.
format: 1
pmu: amd64_fam14h_bobcat
names: [amd64_fam14h]
title: AMD family 14h (Bobcat)
include: [common/amd-fam10h.yaml, words/amd-k7-to-16h.yaml, names/amd-k7-to-16h.yaml]
license: MIT
detect: {vendor: AuthenticAMD, family: 0x14}

mask_sets:
  miss_buffer:
    DC_BUFFER_0: {umask: 0x00}
    DC_BUFFER_1: {umask: 0x01}
    DC_BUFFER_2: {umask: 0x02}
    DC_BUFFER_3: {umask: 0x03}
    DC_BUFFER_4: {umask: 0x04}
    DC_BUFFER_5: {umask: 0x05}
    DC_BUFFER_6: {umask: 0x06}
    DC_BUFFER_7: {umask: 0x07}
    IC_BUFFER_0: {umask: 0x08}
    IC_BUFFER_1: {umask: 0x09}
    ANY_IC_BUFFER: {umask: 0x0a}
    ANY_DC_BUFFER: {umask: 0x0b}

events:
  DISPATCHED_FPU:
    event: 0x000
    combine: true
    masks:
      PIPE0: {umask: 0x01}
      PIPE1: {umask: 0x02}
      ANY: {umask: 0x03, alone: true, default: true}
  CYCLES_NO_FPU_OPS_RETIRED: {event: 0x001}
  DISPATCHED_FPU_OPS_FAST_FLAG: {event: 0x002}
  RETIRED_SSE_OPERATIONS:
    event: 0x003
    combine: true
    masks:
      SINGLE_ADD_SUB_OPS: {umask: 0x01}
      SINGLE_MUL_OPS: {umask: 0x02}
      SINGLE_DIV_OPS: {umask: 0x04}
      DOUBLE_ADD_SUB_OPS: {umask: 0x08}
      DOUBLE_MUL_OPS: {umask: 0x10}
      DOUBLE_DIV_OPS: {umask: 0x20}
      OP_TYPE: {umask: 0x40}
      ALL: {umask: 0x7f, alone: true, default: true}
  RETIRED_MOVE_OPS:
    event: 0x004
    combine: true
    masks:
      ALL_OTHER_MERGING_MOVE_UOPS: {umask: 0x04}
      ALL_OTHER_MOVE_UOPS: {umask: 0x08}
      ALL: {umask: 0x0c, alone: true, default: true}
  RETIRED_SERIALIZING_OPS:
    event: 0x005
    combine: true
    masks:
      SSE_BOTTOM_EXECUTING_UOPS: {umask: 0x01}
      SSE_BOTTOM_SERIALIZING_UOPS: {umask: 0x02}
      X87_BOTTOM_EXECUTING_UOPS: {umask: 0x04}
      X87_BOTTOM_SERIALIZING_UOPS: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
  RETIRED_X87_FPU_OPS:
    event: 0x011
    combine: true
    masks:
      ADD_SUB_OPS: {umask: 0x01}
      MULT_OPS: {umask: 0x02}
      DIV_FSQRT_OPS: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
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
  RSQ_FULL: {event: 0x023}
  LOCKED_OPS:
    event: 0x024
    combine: true
    masks:
      EXECUTED: {umask: 0x01}
      BUS_LOCK: {umask: 0x02}
      UNLOCK_LINE: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  RETIRED_CLFLUSH_INSTRUCTIONS: {event: 0x026}
  RETIRED_CPUID_INSTRUCTIONS: {event: 0x027}
  CANCELLED_STORE_TO_LOAD_FORWARD_OPERATIONS:
    event: 0x02a
    combine: true
    masks:
      ADDRESS_MISMATCHES: {umask: 0x01}
      STORE_IS_SMALLER_THAN_LOAD: {umask: 0x02}
      MISALIGNED: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  DATA_CACHE_ACCESSES: {event: 0x040}
  DATA_CACHE_MISSES: {event: 0x041}
  DATA_CACHE_REFILLS:
    event: 0x042
    combine: true
    masks:
      UNCACHEABLE: {umask: 0x01}
      SHARED: {umask: 0x02}
      EXCLUSIVE: {umask: 0x04}
      OWNED: {umask: 0x08}
      MODIFIED: {umask: 0x10}
      ALL: {umask: 0x1f, alone: true, default: true}
  DATA_CACHE_REFILLS_FROM_NB:
    event: 0x043
    combine: true
    masks:
      UNCACHEABLE: {umask: 0x01}
      SHARED: {umask: 0x02}
      EXCLUSIVE: {umask: 0x04}
      OWNED: {umask: 0x08}
      MODIFIED: {umask: 0x10}
      ALL: {umask: 0x1f, alone: true, default: true}
  DATA_CACHE_LINES_EVICTED:
    event: 0x044
    combine: true
    masks:
      PROBE: {umask: 0x01}
      SHARED: {umask: 0x02}
      EXCLUSIVE: {umask: 0x04}
      OWNED: {umask: 0x08}
      MODIFIED: {umask: 0x10}
      ALL: {umask: 0x1f, alone: true, default: true}
  L1_DTLB_MISS_AND_L2_DTLB_HIT: {event: 0x045}
  DTLB_MISS:
    event: 0x046
    combine: true
    masks:
      STORES_L1TLB_MISS: {umask: 0x01}
      LOADS_L1TLB_MISS: {umask: 0x02}
      STORES_L2TLB_MISS: {umask: 0x04}
      LOADS_L2TLB_MISS: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
  MISALIGNED_ACCESSES: {event: 0x047}
  PREFETCH_INSTRUCTIONS_DISPATCHED:
    event: 0x04b
    combine: true
    masks:
      LOAD: {umask: 0x01}
      STORE: {umask: 0x02}
      NTA: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  DCACHE_MISSES_BY_LOCKED_INSTRUCTIONS: {event: 0x04c}
  L1_DTLB_HIT:
    event: 0x04d
    combine: true
    masks:
      L1_4K_TLB_HIT: {umask: 0x01}
      L1_2M_TLB_HIT: {umask: 0x02}
      ALL: {umask: 0x03, alone: true, default: true}
  DCACHE_SW_PREFETCHES:
    event: 0x052
    combine: true
    masks:
      HIT: {umask: 0x01}
      PENDING_FILL: {umask: 0x02}
      NO_MAB: {umask: 0x04}
      L2_HIT: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
  GLOBAL_TLB_FLUSHES: {event: 0x054}
  MEMORY_REQUESTS:
    event: 0x065
    combine: true
    masks:
      NON_CACHEABLE: {umask: 0x01}
      WRITE_COMBINING: {umask: 0x02}
      STREAMING_STORE: {umask: 0x80}
      ALL: {umask: 0x83, alone: true, default: true}
  MAB_REQUESTS: {event: 0x068, masks: miss_buffer}
  MAB_WAIT_CYCLES: {event: 0x069, masks: miss_buffer}
  SYSTEM_READ_RESPONSES:
    event: 0x06c
    combine: true
    masks:
      EXCLUSIVE: {umask: 0x01}
      MODIFIED: {umask: 0x02}
      SHARED: {umask: 0x04}
      OWNED: {umask: 0x08}
      DATA_ERROR: {umask: 0x10}
      DIRTY_SUCCESS: {umask: 0x20}
      UNCACHEABLE: {umask: 0x40}
      ALL: {umask: 0x7f, alone: true, default: true}
  CPU_CLK_UNHALTED: {event: 0x076}
  REQUESTS_TO_L2:
    event: 0x07d
    combine: true
    masks:
      INSTRUCTIONS: {umask: 0x01}
      DATA: {umask: 0x02}
      SNOOP: {umask: 0x08}
      ALL: {umask: 0x0b, alone: true, default: true}
  L2_CACHE_MISS:
    event: 0x07e
    combine: true
    masks:
      INSTRUCTIONS: {umask: 0x01}
      DATA: {umask: 0x02}
      ALL: {umask: 0x03, alone: true, default: true}
  L2_FILL_WRITEBACK:
    event: 0x07f
    combine: true
    masks:
      L2_FILLS: {umask: 0x01}
      L2_WRITEBACKS: {umask: 0x02}
      IC_ATTR_WRITES_L2_ACCESS: {umask: 0x04}
      IC_ATTR_WRITES_L2_WRITES: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
  INSTRUCTION_CACHE_FETCHES: {event: 0x080}
  INSTRUCTION_CACHE_MISSES: {event: 0x081}
  INSTRUCTION_CACHE_REFILLS_FROM_L2: {event: 0x082}
  INSTRUCTION_CACHE_REFILLS_FROM_SYSTEM: {event: 0x083}
  L1_ITLB_MISS_AND_L2_ITLB_MISS:
    event: 0x085
    combine: true
    masks:
      4K_PAGE_FETCHES: {umask: 0x01}
      2M_PAGE_FETCHES: {umask: 0x02}
      ALL: {umask: 0x03, alone: true, default: true}
  INSTRUCTION_FETCH_STALL: {event: 0x087}
  RETURN_STACK_HITS: {event: 0x088}
  RETURN_STACK_OVERFLOWS: {event: 0x089}
  INSTRUCTION_CACHE_VICTIMS: {event: 0x08b}
  INSTRUCTION_CACHE_LINES_INVALIDATED:
    event: 0x08c
    combine: true
    masks:
      INVALIDATING_LS_PROBE: {umask: 0x01}
      INVALIDATING_BU_PROBE: {umask: 0x02}
      ALL: {umask: 0x03, alone: true, default: true}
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
  RETIRED_FLOATING_POINT_INSTRUCTIONS:
    event: 0x0cb
    combine: true
    masks:
      X87: {umask: 0x01}
      SSE: {umask: 0x02}
      ALL: {umask: 0x03, alone: true, default: true}
  INTERRUPTS_MASKED_CYCLES: {event: 0x0cd}
  INTERRUPTS_MASKED_CYCLES_WITH_INTERRUPT_PENDING: {event: 0x0ce}
  INTERRUPTS_TAKEN: {event: 0x0cf}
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
  DRAM_ACCESSES_PAGE:
    event: 0x0e0
    combine: true
    masks:
      HIT: {umask: 0x01}
      MISS: {umask: 0x02}
      CONFLICT: {umask: 0x04}
      WRITE_REQUEST: {umask: 0x40}
      ALL: {umask: 0x47, alone: true, default: true}
  MEMORY_CONTROLLER_PAGE_TABLE:
    event: 0x0e1
    combine: true
    masks:
      DCT0_PAGE_TABLE_OVERFLOW: {umask: 0x01}
      DCT0_PAGE_TABLE_STALE_HIT: {umask: 0x02}
      DCT0_PAGE_TABLE_IDLE_INC: {umask: 0x04}
      DCT0_PAGE_TABLE_IDLE_DEC: {umask: 0x08}
      DCT0_PAGE_TABLE_CLOSED: {umask: 0x10}
      ALL: {umask: 0x1f, alone: true, default: true}
  MEMORY_CONTROLLER_SLOT_MISSES:
    event: 0x0e2
    combine: true
    masks:
      DCT0_RBD: {umask: 0x10}
      DCT0_PREFETCH: {umask: 0x40}
      ALL: {umask: 0x50, alone: true, default: true}
  MEMORY_CONTROLLER_RBD_QUEUE_EVENTS:
    event: 0x0e4
    combine: true
    masks:
      DCQ_BYPASS_MAX: {umask: 0x04}
      BANK_CLOSED: {umask: 0x08}
      ALL: {umask: 0x0c, alone: true, default: true}
  THERMAL_STATUS:
    event: 0x0e8
    combine: true
    masks:
      MEMHOT_L: {umask: 0x01}
      HTC_TRANSITION: {umask: 0x04}
      CLOCKS_HTC_P_STATE_INACTIVE: {umask: 0x20}
      CLOCKS_HTC_P_STATE_ACTIVE: {umask: 0x40}
      PROCHOT_L: {umask: 0x80}
      ALL: {umask: 0xc5, alone: true, default: true}
  CPU_IO_REQUESTS_TO_MEMORY_IO:
    event: 0x0e9
    combine: true
    masks:
      I_O_TO_I_O: {umask: 0x01}
      I_O_TO_MEM: {umask: 0x02}
      CPU_TO_I_O: {umask: 0x04}
      CPU_TO_MEM: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
  CACHE_BLOCK:
    event: 0x0ea
    combine: true
    masks:
      VICTIM_WRITEBACK: {umask: 0x01}
      DCACHE_LOAD_MISS: {umask: 0x04}
      SHARED_ICACHE_REFILL: {umask: 0x08}
      READ_BLOCK_MODIFIED: {umask: 0x10}
      CHANGE_TO_DIRTY: {umask: 0x20}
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
      UPSTREAM_HIGH_PRIO_READS: {umask: 0x10}
      UPSTREAM_LOW_PRIO_READS: {umask: 0x20}
      UPSTREAM_LOW_PRIO_WRITES: {umask: 0x80}
      ALL: {umask: 0xbf, alone: true, default: true}
  DEV_EVENTS:
    event: 0x0ee
    combine: true
    masks:
      HIT: {umask: 0x10}
      MISS: {umask: 0x20}
      ERROR: {umask: 0x40}
      ALL: {umask: 0x70, alone: true, default: true}
  PDC_MISS:
    event: 0x162
    combine: true
    masks:
      HOST_PDE_LEVEL: {umask: 0x01}
      HOST_PDPE_LEVEL: {umask: 0x02}
      HOST_PML4E_LEVEL: {umask: 0x04}
      GUEST_PDE_LEVEL: {umask: 0x10}
      GUEST_PDPE_LEVEL: {umask: 0x20}
      GUEST_PML4E_LEVEL: {umask: 0x40}
      ALL: {umask: 0x67, alone: true, default: true}
  SIDEBAND_SIGNALS_SPECIAL_SIGNALS:
    event: 0x1e9
    combine: true
    masks:
      STOPGRANT: {umask: 0x02}
      SHUTDOWN: {umask: 0x04}
      WBINVD: {umask: 0x08}
      INVD: {umask: 0x10}
      ALL: {umask: 0x1c, alone: true, default: true}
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

words:
  SIDEBAND_SIGNALS_SPECIAL_SIGNALS.ALL: Special cycles for a shutdown or a cache invalidation; STOPGRANT is left out
  PDC_MISS.ALL: Page table walks that missed the cache of upper levels; GUEST_PDE_LEVEL is left out

aliases:
  cycles: CPU_CLK_UNHALTED
  cpu-cycles: CPU_CLK_UNHALTED
  instructions: RETIRED_INSTRUCTIONS
  cache-references: REQUESTS_TO_L2:INSTRUCTIONS:DATA
  cache-misses: L2_CACHE_MISS:INSTRUCTIONS:DATA
  branches: RETIRED_BRANCH_INSTRUCTIONS
  branch-instructions: RETIRED_BRANCH_INSTRUCTIONS
  branch-misses: RETIRED_MISPREDICTED_BRANCH_INSTRUCTIONS
  L1-dcache-loads: DATA_CACHE_ACCESSES
  L1-dcache-load-misses: DATA_CACHE_MISSES
  L1-icache-loads: INSTRUCTION_CACHE_FETCHES
  L1-icache-load-misses: INSTRUCTION_CACHE_MISSES
  L1-icache-prefetches: {event: "PREFETCH_INSTRUCTIONS_DISPATCHED:LOAD", doc: "Despite the name, software prefetches of data"}
  LLC-loads: REQUESTS_TO_L2:INSTRUCTIONS:DATA
  LLC-load-misses: L2_CACHE_MISS:INSTRUCTIONS:DATA
  LLC-stores: L2_FILL_WRITEBACK:L2_FILLS
  dTLB-loads: DATA_CACHE_ACCESSES
  dTLB-load-misses: DTLB_MISS:LOADS_L2TLB_MISS
  dTLB-store-misses: DTLB_MISS:STORES_L2TLB_MISS
  iTLB-loads: INSTRUCTION_CACHE_FETCHES
  iTLB-load-misses: L1_ITLB_MISS_AND_L2_ITLB_MISS:4K_PAGE_FETCHES:2M_PAGE_FETCHES
  branch-loads: RETIRED_BRANCH_INSTRUCTIONS
  branch-load-misses: RETIRED_MISPREDICTED_BRANCH_INSTRUCTIONS

tests:
  - {encode: cycles, config: 0x76}
  - {encode: PDC_MISS, config: 0x100006762}
  - {encode: dTLB-load-misses, config: 0x846}
