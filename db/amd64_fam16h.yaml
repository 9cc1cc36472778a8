# Sources: libpfm4 4.13 for the names and codes; Linux 6.12's arch/x86/events/amd/core.c for the counters and generic names.
# Checked against: libpfm4 4.13's encodings.
format: 1
pmu: amd64_fam16h
title: AMD family 16h (Jaguar, Puma)
include: [common/amd-fam10h.yaml, words/amd-k7-to-16h.yaml, metrics/portable.yaml, names/amd-k7-to-16h.yaml]
license: MIT
detect: {vendor: AuthenticAMD, family: 0x16}

mask_sets:
  miss_buffer:
    DC_MISS0: {umask: 0x01}
    DC_MISS1: {umask: 0x02}
    DC_MISS2: {umask: 0x04}
    DC_MISS3: {umask: 0x08}
    DC_MISS4: {umask: 0x10}
    DC_MISS5: {umask: 0x20}
    DC_MISS6: {umask: 0x40}
    DC_MISS7: {umask: 0x80}

events:
  DISPATCHED_FPU:
    event: 0x000
    combine: true
    masks:
      PIPE0: {umask: 0x01}
      PIPE1: {umask: 0x02}
      ALL: {umask: 0x03, alone: true, default: true}
  FP_SCHEDULER_EMPTY: {event: 0x001}
  DISPATCHED_FPU_OPS_FAST_FLAG: {event: 0x002}
  RETIRED_SSE_AVX_OPERATIONS:
    event: 0x003
    combine: true
    masks:
      SINGLE_ADD_SUB_OPS: {umask: 0x01}
      SINGLE_MUL_OPS: {umask: 0x02}
      SINGLE_DIV_OPS: {umask: 0x04}
      DOUBLE_ADD_SUB_OPS: {umask: 0x10}
      DOUBLE_MUL_OPS: {umask: 0x20}
      DOUBLE_DIV_OPS: {umask: 0x40}
      ALL: {umask: 0x7f, alone: true, default: true}
  RETIRED_SERIALIZING_OPS:
    event: 0x005
    combine: true
    masks:
      SSE_BOTTOM_EXECUTING_UOPS: {umask: 0x01}
      SSE_CONTROL_RENAMING_UOPS: {umask: 0x02}
      X87_BOTTOM_EXECUTING_UOPS: {umask: 0x04}
      X87_CONTROL_RENAMING_UOPS: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
  RETIRED_X87_OPERATIONS:
    event: 0x011
    combine: true
    masks:
      ADD_AND_SUB: {umask: 0x01}
      MULTIPLY: {umask: 0x02}
      DIVIDE_AND_FSQRT: {umask: 0x04}
      ALL: {umask: 0x0f, alone: true, default: true}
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
  PIPELINE_RESTART_DUE_TO_PROBE_HIT:
    event: 0x022
    combine: true
    masks:
      INVALIDATING_PROBES: {umask: 0x01}
      FILLS: {umask: 0x02}
      ALL: {umask: 0x03, alone: true, default: true}
  LOCKED_OPS:
    event: 0x024
    combine: true
    masks:
      EXECUTED: {umask: 0x01}
      CYCLES_TO_ACQUIRE: {umask: 0x02}
      CYCLES_TO_UNLOCK: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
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
      NON_CACHABLE: {umask: 0x01}
      SHARED: {umask: 0x02}
      EXCLUSIVE: {umask: 0x04}
      OWNED: {umask: 0x08}
      MODIFIED: {umask: 0x10}
      ALL: {umask: 0x1f, alone: true, default: true}
  DATA_CACHE_REFILLS_FROM_NORTHBRIDGE:
    event: 0x043
    combine: true
    masks:
      NON_CACHABLE: {umask: 0x01}
      SHARED: {umask: 0x02}
      EXCLUSIVE: {umask: 0x04}
      OWNED: {umask: 0x08}
      MODIFIED: {umask: 0x10}
      ALL: {umask: 0x1f, alone: true, default: true}
  DATA_CACHE_LINES_EVICTED:
    event: 0x044
    combine: true
    masks:
      EVICTED: {umask: 0x01}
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
      STORES_L1TLB: {umask: 0x01}
      LOADS_L1TLB: {umask: 0x02}
      STORES_L2TLB: {umask: 0x04}
      LOADS_L2TLB: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
  MISALIGNED_ACCESSES:
    event: 0x047
    combine: true
    masks:
      MISALIGN_16B: {umask: 0x01}
      MISALIGN_4KB: {umask: 0x02}
      ALL: {umask: 0x03, alone: true, default: true}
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
  INEFFECTIVE_SW_PREFETCHES:
    event: 0x052
    combine: true
    masks:
      SW_PREFETCH_DATA_CACHE: {umask: 0x01}
      SW_PREFETCH_PENDING_FILL: {umask: 0x02}
      SW_PREFETCH_MAB: {umask: 0x04}
      SW_PREFETCH_HIT_L2: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
  GLOBAL_TLB_FLUSHES: {event: 0x054}
  COMMAND_RELATED_UNCACHABLE:
    event: 0x061
    combine: true
    masks:
      READ_BYTE: {umask: 0x01}
      READ_DOUBLEWORD: {umask: 0x02}
      WRITE_BYTE: {umask: 0x10}
      WRITE_DOUBLEWORD: {umask: 0x20}
      ALL: {umask: 0x33, alone: true, default: true}
  COMMAND_RELATED_READ_BLOCK:
    event: 0x062
    combine: true
    masks:
      READ_BLOCK: {umask: 0x01}
      RDBLKMOD: {umask: 0x02}
      READ_BLOCK_SHARED: {umask: 0x04}
      READ_BLOCK_SPEC: {umask: 0x10}
      READ_BLOCK_SPEC_MOD: {umask: 0x20}
      READ_BLOCK_SPEC_SHARED: {umask: 0x40}
      ALL: {umask: 0x77, alone: true, default: true}
  COMMAND_RELATED_DIRTY:
    event: 0x063
    combine: true
    masks:
      CHANGE_DIRTY: {umask: 0x10}
      ALL: {umask: 0x10, alone: true, default: true}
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
      ATTEMPTED: {umask: 0x02}
      MAB: {umask: 0x08}
      ALL: {umask: 0x0a, alone: true, default: true}
  MAB_REQUESTS: {event: 0x068, combine: true, masks: miss_buffer}
  MAB_WAIT_CYCLES: {event: 0x069, combine: true, masks: miss_buffer}
  SYSTEM_RESPONSES:
    event: 0x06c
    combine: true
    masks:
      EXCLUSIVE: {umask: 0x01}
      MODIFIED: {umask: 0x02}
      SHARED: {umask: 0x04}
      OWNED: {umask: 0x08}
      DATA_ERROR: {umask: 0x10}
      CHANGE_DIRTY: {umask: 0x20}
      UNCACHEABLE: {umask: 0x40}
      ALL: {umask: 0x7f, alone: true, default: true}
  DATA_WRITTEN_TO_SYSTEM:
    event: 0x06d
    combine: true
    masks:
      DATA_LINE_EVICTIONS: {umask: 0x01}
      INSTRUCTION_ATTRIBUTE_EVICTIONS: {umask: 0x02}
      BYTE_ENABLE_MASK_UNCACHEABLE: {umask: 0x04}
      DATA_FOR_UNCACHEABLE: {umask: 0x08}
      BYTE_ENABLE_MASK_WRITE_COMBINE: {umask: 0x10}
      DATA_FOR_WRITE_COMBINE: {umask: 0x20}
      ALL: {umask: 0x3f, alone: true, default: true}
  CACHE_CROSS_INVALIDATES:
    event: 0x075
    combine: true
    masks:
      DC_INVALIDATES_IC: {umask: 0x01}
      DC_INVALIDATES_DC: {umask: 0x02}
      IC_INVALIDATES_IC: {umask: 0x04}
      IC_INVALIDATES_DC_DIRTY: {umask: 0x08}
      IC_HITS_DC_CLEAN_LINE: {umask: 0x10}
      DC_PROBE_REJECTED_EARLY: {umask: 0x20}
      DC_PROBE_REJECTED_LATE: {umask: 0x40}
      ALL: {umask: 0x7f, alone: true, default: true}
  CPU_CLK_UNHALTED: {event: 0x076}
  INSTRUCTION_CACHE_FETCHES: {event: 0x080}
  INSTRUCTION_CACHE_MISSES: {event: 0x081}
  INSTRUCTION_CACHE_REFILLS_FROM_L2: {event: 0x082}
  INSTRUCTION_CACHE_REFILLS_FROM_SYSTEM: {event: 0x083}
  L1_ITLB_MISS_AND_L2_ITLB_HIT: {event: 0x084}
  ITLB_MISS:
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
      IC_INVALIDATE_LS_PROBE: {umask: 0x01}
      IC_INVALIDATE_BU_PROBE: {umask: 0x02}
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
  RETIRED_MISPREDICTED_TAKEN: {event: 0x0ca}
  RETIRED_MMX_AND_FP_INSTRUCTIONS:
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
      ALL: {umask: 0x77, alone: true, default: true}
  RETIRED_INDIRECT_BRANCH_INFO:
    event: 0x19a
    combine: true
    masks:
      RETIRED: {umask: 0x01}
      MISPREDICTED: {umask: 0x02}
      ALL: {umask: 0x03, alone: true, default: true}
  TAGGED_IBS_OPS: {event: 0x1cf}
  TAGGED_IBS_OPS_RETIRED: {event: 0x1d0}

aliases:
  cycles: CPU_CLK_UNHALTED
  cpu-cycles: CPU_CLK_UNHALTED
  instructions: RETIRED_INSTRUCTIONS
  branches: RETIRED_BRANCH_INSTRUCTIONS
  branch-instructions: RETIRED_BRANCH_INSTRUCTIONS
  branch-misses: RETIRED_MISPREDICTED_BRANCH_INSTRUCTIONS
  L1-dcache-loads: DATA_CACHE_ACCESSES
  L1-dcache-load-misses: DATA_CACHE_MISSES
  L1-dcache-prefetches: DATA_PREFETCHES:ATTEMPTED
  L1-icache-loads: INSTRUCTION_CACHE_FETCHES
  L1-icache-load-misses: INSTRUCTION_CACHE_MISSES
  L1-icache-prefetches: {event: "PREFETCH_INSTRUCTIONS_DISPATCHED:LOAD", doc: "Despite the name, software prefetches of data"}
  dTLB-loads: DATA_CACHE_ACCESSES
  dTLB-load-misses: DTLB_MISS:LOADS_L2TLB
  dTLB-store-misses: DTLB_MISS:STORES_L2TLB
  iTLB-loads: INSTRUCTION_CACHE_FETCHES
  iTLB-load-misses: ITLB_MISS:4K_PAGE_FETCHES:2M_PAGE_FETCHES
  branch-loads: RETIRED_BRANCH_INSTRUCTIONS
  branch-load-misses: RETIRED_MISPREDICTED_BRANCH_INSTRUCTIONS

tests:
  - {encode: cycles, config: 0x76}
  - {encode: PDC_MISS, config: 0x100007762}
  - {encode: dTLB-load-misses, config: 0x846}
