# Sources: libpfm4 4.13 for the names and codes; Linux 6.12's arch/x86/events/amd/core.c for the counters and generic names.
# Checked against: libpfm4 4.13's encodings.
format: 1
include: [common/amd-fam10h.yaml, words/amd-k7-to-16h.yaml, names/amd-k7-to-16h.yaml]
license: MIT

# libpfm4 takes model 10, the six-core Phenom II, for a Barcelona.
variants:
  amd64_fam10h_barcelona:
    title: AMD family 10h, revision B (Barcelona, Phenom)
    detect: {vendor: AuthenticAMD, family: 0x10, model: 0..3}
  amd64_fam10h_shanghai:
    title: AMD family 10h, revision C (Shanghai, Phenom II, Athlon II)
    detect: {vendor: AuthenticAMD, family: 0x10, model: 4..7}
  amd64_fam10h_istanbul:
    title: AMD family 10h, revisions D and E (Istanbul, Magny-Cours, Thuban)
    names: [amd64_fam10h]
    detect: {vendor: AuthenticAMD, family: 0x10, model: 8..255}

# Codes that end in 0xe0 or more are the northbridge's. A node's cores share them, so count each on one core only.
mask_sets:
  miss_buffer:
    BUFFER_0: {umask: 0x00}
    BUFFER_1: {umask: 0x01}
    BUFFER_2: {umask: 0x02}
    BUFFER_3: {umask: 0x03}
    BUFFER_4: {umask: 0x04}
    BUFFER_5: {umask: 0x05}
    BUFFER_6: {umask: 0x06}
    BUFFER_7: {umask: 0x07}
    BUFFER_8: {umask: 0x08}
    BUFFER_9: {umask: 0x09}
  link:
    COMMAND_DWORD_SENT: {umask: 0x01}
    DATA_DWORD_SENT: {umask: 0x02}
    BUFFER_RELEASE_DWORD_SENT: {umask: 0x04}
    NOP_DWORD_SENT: {umask: 0x08}
    ADDRESS_EXT_DWORD_SENT: {umask: 0x10}
    PER_PACKET_CRC_SENT: {umask: 0x20}
    ALL: {umask: 0x3f, alone: true, default: true}
    SUBLINK_0: {umask: 0x00, group: sublink, combine: false, default: true}
    SUBLINK_MASK: {umask: 0x80, group: sublink, combine: false}
  node:
    LOCAL_TO_0: {umask: 0x01}
    LOCAL_TO_1: {umask: 0x02}
    LOCAL_TO_2: {umask: 0x04}
    LOCAL_TO_3: {umask: 0x08}
    LOCAL_TO_4: {umask: 0x10}
    LOCAL_TO_5: {umask: 0x20}
    LOCAL_TO_6: {umask: 0x40}
    LOCAL_TO_7: {umask: 0x80}
    ALL: {umask: 0xff, alone: true, default: true}
  reads_to_low_nodes:
    READ_BLOCK: {umask: 0x01}
    READ_BLOCK_SHARED: {umask: 0x02}
    READ_BLOCK_MODIFIED: {umask: 0x04}
    CHANGE_TO_DIRTY: {umask: 0x08}
    LOCAL_TO_0: {umask: 0x10}
    LOCAL_TO_1: {umask: 0x20}
    LOCAL_TO_2: {umask: 0x40}
    LOCAL_TO_3: {umask: 0x80}
    ALL: {umask: 0xff, alone: true, default: true}
  reads_to_high_nodes:
    READ_BLOCK: {umask: 0x01}
    READ_BLOCK_SHARED: {umask: 0x02}
    READ_BLOCK_MODIFIED: {umask: 0x04}
    CHANGE_TO_DIRTY: {umask: 0x08}
    LOCAL_TO_4: {umask: 0x10}
    LOCAL_TO_5: {umask: 0x20}
    LOCAL_TO_6: {umask: 0x40}
    LOCAL_TO_7: {umask: 0x80}
    ALL: {umask: 0xff, alone: true, default: true}
  commands_to_nodes:
    READ_SIZED: {umask: 0x01}
    WRITE_SIZED: {umask: 0x02}
    VICTIM_BLOCK: {umask: 0x04}
    NODE_GROUP_SELECT: {umask: 0x08}
    LOCAL_TO_0_4: {umask: 0x10}
    LOCAL_TO_1_5: {umask: 0x20}
    LOCAL_TO_2_6: {umask: 0x40}
    LOCAL_TO_3_7: {umask: 0x80}
    ALL: {umask: 0xff, alone: true, default: true}
  l3_read:
    READ_BLOCK_EXCLUSIVE: {umask: 0x01}
    READ_BLOCK_SHARED: {umask: 0x02}
    READ_BLOCK_MODIFY: {umask: 0x04}
    ANY_READ: {umask: 0x07, alone: true, default: true}
    ALL_CORES: {umask: 0xf0, group: core, combine: false, default: true}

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
      LOW_QW_MOVE_UOPS: {umask: 0x01}
      HIGH_QW_MOVE_UOPS: {umask: 0x02}
      ALL_OTHER_MERGING_MOVE_UOPS: {umask: 0x04}
      ALL_OTHER_MOVE_UOPS: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
  RETIRED_SERIALIZING_OPS:
    event: 0x005
    combine: true
    masks:
      SSE_BOTTOM_EXECUTING_UOPS: {umask: 0x01}
      SSE_BOTTOM_SERIALIZING_UOPS: {umask: 0x02}
      X87_BOTTOM_EXECUTING_UOPS: {umask: 0x04}
      X87_BOTTOM_SERIALIZING_UOPS: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
  FP_SCHEDULER_CYCLES:
    event: 0x006
    combine: true
    masks:
      BOTTOM_EXECUTE_CYCLES: {umask: 0x01}
      BOTTOM_SERIALIZING_CYCLES: {umask: 0x02}
      ALL: {umask: 0x03, alone: true, default: true}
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
      CYCLES_WAITING: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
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
  SMIS_RECEIVED: {event: 0x02b}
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
      BY_PREFETCHNTA: {umask: 0x20}
      NOT_BY_PREFETCHNTA: {umask: 0x40}
      ALL: {umask: 0x7f, alone: true, default: true}
  L1_DTLB_MISS_AND_L2_DTLB_HIT:
    event: 0x045
    combine: true
    masks:
      L2_4K_TLB_HIT: {umask: 0x01}
      L2_2M_TLB_HIT: {umask: 0x02}
      L2_1G_TLB_HIT: {umask: 0x04, only: amd64_fam10h_shanghai..amd64_fam10h_istanbul}
      ALL:
        - {umask: 0x03, alone: true, default: true, only: amd64_fam10h_barcelona}
        - {umask: 0x07, alone: true, default: true, only: amd64_fam10h_shanghai..amd64_fam10h_istanbul}
  L1_DTLB_AND_L2_DTLB_MISS:
    event: 0x046
    combine: true
    masks:
      4K_TLB_RELOAD: {umask: 0x01}
      2M_TLB_RELOAD: {umask: 0x02}
      1G_TLB_RELOAD: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  MISALIGNED_ACCESSES: {event: 0x047}
  MICROARCHITECTURAL_LATE_CANCEL_OF_AN_ACCESS: {event: 0x048}
  MICROARCHITECTURAL_EARLY_CANCEL_OF_AN_ACCESS: {event: 0x049}
  SCRUBBER_SINGLE_BIT_ECC_ERRORS:
    event: 0x04a
    combine: true
    masks:
      SCRUBBER_ERROR: {umask: 0x01}
      PIGGYBACK_ERROR: {umask: 0x02}
      LOAD_PIPE_ERROR: {umask: 0x04}
      STORE_WRITE_PIPE_ERROR: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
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
  L1_DTLB_HIT:
    event: 0x04d
    combine: true
    masks:
      L1_4K_TLB_HIT: {umask: 0x01}
      L1_2M_TLB_HIT: {umask: 0x02}
      L1_1G_TLB_HIT: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  INEFFECTIVE_SW_PREFETCHES:
    event: 0x052
    combine: true
    masks:
      SW_PREFETCH_HIT_IN_L1: {umask: 0x01}
      SW_PREFETCH_HIT_IN_L2: {umask: 0x08}
      ALL: {umask: 0x09, alone: true, default: true}
  GLOBAL_TLB_FLUSHES: {event: 0x054}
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
      ALL: {umask: 0x1f, alone: true, default: true}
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
      HW_PREFETCH_FROM_DC: {umask: 0x20}
      ALL: {umask: 0x3f, alone: true, default: true}
  L2_CACHE_MISS:
    event: 0x07e
    combine: true
    masks:
      INSTRUCTIONS: {umask: 0x01}
      DATA: {umask: 0x02}
      TLB_WALK: {umask: 0x04}
      HW_PREFETCH_FROM_DC: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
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
  L1_ITLB_MISS_AND_L2_ITLB_MISS:
    event: 0x085
    combine: true
    masks:
      4K_PAGE_FETCHES: {umask: 0x01}
      2M_PAGE_FETCHES: {umask: 0x02}
      ALL: {umask: 0x03, alone: true, default: true}
  PIPELINE_RESTART_DUE_TO_INSTRUCTION_STREAM_PROBE: {event: 0x086}
  INSTRUCTION_FETCH_STALL: {event: 0x087}
  RETURN_STACK_HITS: {event: 0x088}
  RETURN_STACK_OVERFLOWS: {event: 0x089}
  INSTRUCTION_CACHE_VICTIMS: {event: 0x08b}
  INSTRUCTION_CACHE_LINES_INVALIDATED:
    event: 0x08c
    combine: true
    masks:
      INVALIDATING_PROBE_NO_IN_FLIGHT: {umask: 0x01}
      INVALIDATING_PROBE_ONE_OR_MORE_IN_FLIGHT: {umask: 0x02}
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
  RETIRED_MMX_AND_FP_INSTRUCTIONS:
    event: 0x0cb
    combine: true
    masks:
      X87: {umask: 0x01}
      MMX_AND_3DNOW: {umask: 0x02}
      PACKED_SSE_AND_SSE2: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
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
  DRAM_ACCESSES_PAGE:
    event: 0x0e0
    combine: true
    masks:
      HIT: {umask: 0x01}
      MISS: {umask: 0x02}
      CONFLICT: {umask: 0x04}
      DCT1_PAGE_HIT: {umask: 0x08}
      DCT1_PAGE_MISS: {umask: 0x10}
      DCT1_PAGE_CONFLICT: {umask: 0x20}
      ALL: {umask: 0x3f, alone: true, default: true}
  MEMORY_CONTROLLER_PAGE_TABLE_OVERFLOWS:
    event: 0x0e1
    combine: true
    masks:
      DCT0_PAGE_TABLE_OVERFLOW: {umask: 0x01}
      DCT1_PAGE_TABLE_OVERFLOW: {umask: 0x02}
      ALL: {umask: 0x03, alone: true, default: true}
  MEMORY_CONTROLLER_SLOT_MISSES:
    event: 0x0e2
    combine: true
    masks:
      DCT0_COMMAND_SLOTS_MISSED: {umask: 0x01}
      DCT1_COMMAND_SLOTS_MISSED: {umask: 0x02}
      ALL: {umask: 0x03, alone: true, default: true}
  MEMORY_CONTROLLER_TURNAROUNDS:
    event: 0x0e3
    combine: true
    masks:
      CHIP_SELECT: {umask: 0x01}
      READ_TO_WRITE: {umask: 0x02}
      WRITE_TO_READ: {umask: 0x04}
      DCT1_DIMM: {umask: 0x08}
      DCT1_READ_TO_WRITE_TURNAROUND: {umask: 0x10}
      DCT1_WRITE_TO_READ_TURNAROUND: {umask: 0x20}
      ALL: {umask: 0x3f, alone: true, default: true}
  MEMORY_CONTROLLER_BYPASS:
    event: 0x0e4
    combine: true
    masks:
      HIGH_PRIORITY: {umask: 0x01}
      LOW_PRIORITY: {umask: 0x02}
      DRAM_INTERFACE: {umask: 0x04}
      DRAM_QUEUE: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
  THERMAL_STATUS_AND_ECC_ERRORS:
    event: 0x0e8
    combine: true
    masks:
      CLKS_DIE_TEMP_TOO_HIGH: {umask: 0x04}
      CLKS_TEMP_THRESHOLD_EXCEEDED: {umask: 0x08}
      STC_TRIP_POINTS_CROSSED: {umask: 0x10}
      CLOCKS_HTC_P_STATE_INACTIVE: {umask: 0x20}
      CLOCKS_HTC_P_STATE_ACTIVE: {umask: 0x40}
      ALL: {umask: 0x7c, alone: true, default: true}
  CPU_IO_REQUESTS_TO_MEMORY_IO:
    event: 0x0e9
    combine: true
    masks:
      I_O_TO_I_O: {umask: 0x01}
      I_O_TO_MEM: {umask: 0x02}
      CPU_TO_I_O: {umask: 0x04}
      CPU_TO_MEM: {umask: 0x08}
      TO_REMOTE_NODE: {umask: 0x10}
      TO_LOCAL_NODE: {umask: 0x20}
      FROM_REMOTE_NODE: {umask: 0x40}
      FROM_LOCAL_NODE: {umask: 0x80}
      ALL: {umask: 0xff, alone: true, default: true}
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
      UPSTREAM_WRITES: {umask: 0x40}
      UPSTREAM_NON_ISOC_WRITES: {umask: 0x80}
      ALL: {umask: 0xff, alone: true, default: true}
  GART:
    event: 0x0ee
    combine: true
    masks:
      APERTURE_HIT_FROM_CPU: {umask: 0x01}
      APERTURE_HIT_FROM_IO: {umask: 0x02}
      MISS: {umask: 0x04}
      REQUEST_HIT_TABLE_WALK: {umask: 0x08}
      DEV_HIT: {umask: 0x10}
      DEV_MISS: {umask: 0x20}
      DEV_ERROR: {umask: 0x40}
      MULTIPLE_TABLE_WALK: {umask: 0x80}
      ALL: {umask: 0xff, alone: true, default: true}
  HYPERTRANSPORT_LINK0: {event: 0x0f6, combine: true, masks: link}
  HYPERTRANSPORT_LINK1: {event: 0x0f7, combine: true, masks: link}
  HYPERTRANSPORT_LINK2: {event: 0x0f8, combine: true, masks: link}
  PAGE_SIZE_MISMATCHES:
    event: 0x165
    only: amd64_fam10h_shanghai..amd64_fam10h_istanbul
    combine: true
    masks:
      GUEST_LARGER: {umask: 0x01}
      MTRR_MISMATCH: {umask: 0x02}
      HOST_LARGER: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  RETIRED_X87_OPS:
    event: 0x1c0
    only: amd64_fam10h_shanghai..amd64_fam10h_istanbul
    combine: true
    masks:
      ADD_SUB_OPS: {umask: 0x01}
      MUL_OPS: {umask: 0x02}
      DIV_OPS: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  IBS_OPS_TAGGED: {event: 0x1cf, only: amd64_fam10h_shanghai..amd64_fam10h_istanbul}
  LFENCE_INST_RETIRED: {event: 0x1d3, only: amd64_fam10h_shanghai..amd64_fam10h_istanbul}
  SFENCE_INST_RETIRED: {event: 0x1d4, only: amd64_fam10h_shanghai..amd64_fam10h_istanbul}
  MFENCE_INST_RETIRED: {event: 0x1d5, only: amd64_fam10h_shanghai..amd64_fam10h_istanbul}
  CPU_TO_DRAM_REQUESTS_TO_TARGET_NODE: {event: 0x1e0, combine: true, masks: node}
  IO_TO_DRAM_REQUESTS_TO_TARGET_NODE: {event: 0x1e1, combine: true, masks: node}
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3: {event: 0x1e2, combine: true, masks: reads_to_low_nodes}
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3: {event: 0x1e3, combine: true, masks: reads_to_low_nodes}
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7: {event: 0x1e4, combine: true, masks: reads_to_high_nodes}
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7: {event: 0x1e5, combine: true, masks: reads_to_high_nodes}
  CPU_COMMAND_LATENCY_TO_TARGET_NODE_0_3_4_7: {event: 0x1e6, combine: true, masks: commands_to_nodes}
  CPU_REQUESTS_TO_TARGET_NODE_0_3_4_7: {event: 0x1e7, combine: true, masks: commands_to_nodes}
  MEMORY_CONTROLLER_REQUESTS:
    event: 0x1f0
    combine: true
    masks:
      WRITE_REQUESTS: {umask: 0x01}
      READ_REQUESTS: {umask: 0x02}
      PREFETCH_REQUESTS: {umask: 0x04}
      32_BYTES_WRITES: {umask: 0x08}
      64_BYTES_WRITES: {umask: 0x10}
      32_BYTES_READS: {umask: 0x20}
      64_BYTES_READS: {umask: 0x40}
      READ_REQUESTS_WHILE_WRITES_REQUESTS: {umask: 0x80}
      ALL: {umask: 0xff, alone: true, default: true}
  HYPERTRANSPORT_LINK3: {event: 0x1f9, combine: true, masks: link}
  READ_REQUEST_TO_L3_CACHE: {event: 0x4e0, combine: true, masks: l3_read}
  L3_CACHE_MISSES: {event: 0x4e1, combine: true, masks: l3_read}
  L3_FILLS_CAUSED_BY_L2_EVICTIONS:
    event: 0x4e2
    combine: true
    masks:
      SHARED: {umask: 0x01}
      EXCLUSIVE: {umask: 0x02}
      OWNED: {umask: 0x04}
      MODIFIED: {umask: 0x08}
      ANY_STATE: {umask: 0x0f, alone: true, default: true}
      ALL_CORES: {umask: 0xf0, group: core, combine: false, default: true}
  L3_EVICTIONS:
    event: 0x4e3
    combine: true
    masks:
      SHARED: {umask: 0x01}
      EXCLUSIVE: {umask: 0x02}
      OWNED: {umask: 0x04}
      MODIFIED: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
  NON_CANCELLED_L3_READ_REQUESTS: {event: 0x4ed, only: amd64_fam10h_istanbul, combine: true, masks: l3_read}

words:
  THERMAL_STATUS_AND_ECC_ERRORS: Thermal throttling, as times and as clocks
  QUADWORDS_WRITTEN_TO_SYSTEM: Sixteen-byte units of data that the core sent to the northbridge
  QUADWORDS_WRITTEN_TO_SYSTEM.QUADWORD_WRITE_TRANSFER: Sixteen-byte units of data that the core sent to the northbridge
  QUADWORDS_WRITTEN_TO_SYSTEM.ALL: Sixteen-byte units of data that the core sent to the northbridge
  RETIRED_MMX_AND_FP_INSTRUCTIONS.PACKED_SSE_AND_SSE2: Instructions of SSE and its successors retired, packed or scalar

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
  dTLB-load-misses: L1_DTLB_AND_L2_DTLB_MISS:4K_TLB_RELOAD:2M_TLB_RELOAD:1G_TLB_RELOAD
  iTLB-loads: INSTRUCTION_CACHE_FETCHES
  iTLB-load-misses: L1_ITLB_MISS_AND_L2_ITLB_MISS:4K_PAGE_FETCHES:2M_PAGE_FETCHES
  branch-loads: RETIRED_BRANCH_INSTRUCTIONS
  branch-load-misses: RETIRED_MISPREDICTED_BRANCH_INSTRUCTIONS
  node-loads: CPU_IO_REQUESTS_TO_MEMORY_IO:CPU_TO_MEM:TO_REMOTE_NODE:TO_LOCAL_NODE:FROM_LOCAL_NODE
  node-load-misses: CPU_IO_REQUESTS_TO_MEMORY_IO:CPU_TO_MEM:TO_REMOTE_NODE:FROM_LOCAL_NODE

tests:
  - {encode: cycles, config: 0x76}
  - {encode: cache-references, config: 0x77d}
  - {encode: dTLB-load-misses, config: 0x746}
  - {encode: CPU_TO_DRAM_REQUESTS_TO_TARGET_NODE, config: 0x10000ffe0}
  - {encode: L3_CACHE_MISSES, config: 0x40000f7e1}
  - {encode: "HYPERTRANSPORT_LINK3:SUBLINK_MASK", config: 0x10000bff9}
  - {schedule: ["L3_EVICTIONS:u:period=1"], registers: {PERF_CTL0: 0x400410fe3, GP0: 0xffffffffffff}}
