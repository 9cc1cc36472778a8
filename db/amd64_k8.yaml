# Sources: libpfm4 for the names, codes and revisions; Linux 6.12's arch/x86/events/amd/core.c for the generic names.
# Checked against: libpfm4 4.13's encodings.
format: 1
include: [common/amd-k7-k8.yaml, names/amd-k7-to-16h.yaml]
license: MIT

# Models map to revisions as in libpfm4, where one that is not known counts as revision B.
variants:
  amd64_k8_revb:
    title: AMD K8 (Opteron, Athlon 64), revision B
    detect:
      - {vendor: AuthenticAMD, family: 15, model: 4, stepping: 0}
      - {vendor: AuthenticAMD, family: 15, model: 5, stepping: 0..1}
      - {vendor: AuthenticAMD, family: 15, model: [0x90..0xbf, 0xd0..0xff]}
  amd64_k8_revc:
    title: AMD K8 (Opteron, Athlon 64), revision C
    detect:
      - {vendor: AuthenticAMD, family: 15, model: 4, stepping: 1..15}
      - {vendor: AuthenticAMD, family: 15, model: 5, stepping: 2..15}
      - {vendor: AuthenticAMD, family: 15, model: [0..3, 6..0xf]}
  amd64_k8_revd:
    title: AMD K8 (Opteron, Athlon 64), revision D
    detect: {vendor: AuthenticAMD, family: 15, model: 0x10..0x1f}
  amd64_k8_reve:
    title: AMD K8 (Opteron, Athlon 64), revision E
    detect: {vendor: AuthenticAMD, family: 15, model: 0x20..0x3f}
  amd64_k8_revf:
    title: AMD K8 (Opteron, Athlon 64), revision F
    detect: {vendor: AuthenticAMD, family: 15, model: [0x40..0x5f, 0xc0..0xcf]}
  amd64_k8_revg:
    title: AMD K8 (Opteron, Athlon 64), revision G
    detect: {vendor: AuthenticAMD, family: 15, model: 0x60..0x8f}

mask_sets:
  link:
    COMMAND_DWORD_SENT: {umask: 0x01}
    DATA_DWORD_SENT: {umask: 0x02}
    BUFFER_RELEASE_DWORD_SENT: {umask: 0x04}
    NOP_DWORD_SENT: {umask: 0x08}
    ALL: {umask: 0x0f, alone: true, default: true}

events:
  DISPATCHED_FPU:
    event: 0x00
    combine: true
    masks:
      OPS_ADD: {umask: 0x01}
      OPS_MULTIPLY: {umask: 0x02}
      OPS_STORE: {umask: 0x04}
      OPS_ADD_PIPE_LOAD_OPS: {umask: 0x08}
      OPS_MULTIPLY_PIPE_LOAD_OPS: {umask: 0x10}
      OPS_STORE_PIPE_LOAD_OPS: {umask: 0x20}
      ALL: {umask: 0x3f, alone: true, default: true}
  CYCLES_NO_FPU_OPS_RETIRED: {event: 0x01}
  DISPATCHED_FPU_OPS_FAST_FLAG: {event: 0x02}
  PIPELINE_RESTART_DUE_TO_PROBE_HIT: {event: 0x22}
  LS_BUFFER_2_FULL_CYCLES: {event: 0x23}
  LOCKED_OPS:
    event: 0x24
    combine: true
    masks:
      EXECUTED: {umask: 0x01}
      CYCLES_SPECULATIVE_PHASE: {umask: 0x02}
      CYCLES_NON_SPECULATIVE_PHASE: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  RETIRED_CLFLUSH_INSTRUCTIONS: {event: 0x26}
  RETIRED_CPUID_INSTRUCTIONS: {event: 0x27}
  DATA_CACHE_REFILLS:
    event: 0x42
    combine: true
    masks:
      SYSTEM: {umask: 0x01}
      L2_SHARED: {umask: 0x02}
      L2_EXCLUSIVE: {umask: 0x04}
      L2_OWNED: {umask: 0x08}
      L2_MODIFIED: {umask: 0x10}
      ALL: {umask: 0x1f, alone: true, default: true}
  MICROARCHITECTURAL_LATE_CANCEL_OF_AN_ACCESS: {event: 0x48}
  MICROARCHITECTURAL_EARLY_CANCEL_OF_AN_ACCESS: {event: 0x49}
  SCRUBBER_SINGLE_BIT_ECC_ERRORS:
    event: 0x4a
    combine: true
    masks:
      SCRUBBER_ERROR: {umask: 0x01}
      PIGGYBACK_ERROR: {umask: 0x02}
      ALL: {umask: 0x03, alone: true, default: true}
  PREFETCH_INSTRUCTIONS_DISPATCHED:
    event: 0x4b
    combine: true
    masks:
      LOAD: {umask: 0x01}
      STORE: {umask: 0x02}
      NTA: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  DCACHE_MISSES_BY_LOCKED_INSTRUCTIONS:
    event: 0x4c
    combine: true
    masks:
      DATA_CACHE_MISSES_BY_LOCKED_INSTRUCTIONS: {umask: 0x02}
      ALL: {umask: 0x02, alone: true, default: true}
  MEMORY_REQUESTS:
    event: 0x65
    combine: true
    masks:
      NON_CACHEABLE: {umask: 0x01}
      WRITE_COMBINING: {umask: 0x02}
      STREAMING_STORE: {umask: 0x80}
      ALL: {umask: 0x83, alone: true, default: true}
  DATA_PREFETCHES:
    event: 0x67
    combine: true
    masks:
      CANCELLED: {umask: 0x01}
      ATTEMPTED: {umask: 0x02}
      ALL: {umask: 0x03, alone: true, default: true}
  SYSTEM_READ_RESPONSES:
    event: 0x6c
    combine: true
    masks:
      EXCLUSIVE: {umask: 0x01}
      MODIFIED: {umask: 0x02}
      SHARED: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  QUADWORDS_WRITTEN_TO_SYSTEM:
    event: 0x6d
    combine: true
    masks:
      QUADWORD_WRITE_TRANSFER: {umask: 0x01}
      ALL: {umask: 0x01, alone: true, default: true}
  REQUESTS_TO_L2:
    event: 0x7d
    combine: true
    masks:
      INSTRUCTIONS: {umask: 0x01}
      DATA: {umask: 0x02}
      TLB_WALK: {umask: 0x04}
      SNOOP: {umask: 0x08}
      CANCELLED: {umask: 0x10}
      ALL: {umask: 0x1f, alone: true, default: true}
  L2_CACHE_MISS:
    event: 0x7e
    combine: true
    masks:
      INSTRUCTIONS: {umask: 0x01}
      DATA: {umask: 0x02}
      TLB_WALK: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  L2_FILL_WRITEBACK:
    event: 0x7f
    combine: true
    masks:
      L2_FILLS: {umask: 0x01}
      L2_WRITEBACKS: {umask: 0x02, only: amd64_k8_revf..amd64_k8_revg}
      ALL:
        - {umask: 0x01, alone: true, default: true, only: amd64_k8_revb..amd64_k8_reve}
        - {umask: 0x03, alone: true, default: true, only: amd64_k8_revf..amd64_k8_revg}
  RETIRED_MMX_AND_FP_INSTRUCTIONS:
    event: 0xcb
    combine: true
    masks:
      X87: {umask: 0x01}
      MMX_AND_3DNOW: {umask: 0x02}
      PACKED_SSE_AND_SSE2: {umask: 0x04}
      SCALAR_SSE_AND_SSE2: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
  RETIRED_FASTPATH_DOUBLE_OP_INSTRUCTIONS:
    event: 0xcc
    combine: true
    masks:
      POSITION_0: {umask: 0x01}
      POSITION_1: {umask: 0x02}
      POSITION_2: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  FPU_EXCEPTIONS:
    event: 0xdb
    combine: true
    masks:
      X87_RECLASS_MICROFAULTS: {umask: 0x01}
      SSE_RETYPE_MICROFAULTS: {umask: 0x02}
      SSE_RECLASS_MICROFAULTS: {umask: 0x04}
      SSE_AND_X87_MICROTRAPS: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}

  # The northbridge's events. A node's cores share them, so count each on one core only.
  DRAM_ACCESSES_PAGE:
    event: 0xe0
    combine: true
    masks:
      HIT: {umask: 0x01}
      MISS: {umask: 0x02}
      CONFLICT: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  MEMORY_CONTROLLER_PAGE_TABLE_OVERFLOWS: {event: 0xe1}
  MEMORY_CONTROLLER_TURNAROUNDS:
    event: 0xe3
    combine: true
    masks:
      CHIP_SELECT: {umask: 0x01}
      READ_TO_WRITE: {umask: 0x02}
      WRITE_TO_READ: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  MEMORY_CONTROLLER_BYPASS:
    event: 0xe4
    combine: true
    masks:
      HIGH_PRIORITY: {umask: 0x01}
      LOW_PRIORITY: {umask: 0x02}
      DRAM_INTERFACE: {umask: 0x04}
      DRAM_QUEUE: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
  SIZED_BLOCKS:
    event: 0xe5
    only: amd64_k8_revd..amd64_k8_revg
    combine: true
    masks:
      32_BYTE_WRITES: {umask: 0x04}
      64_BYTE_WRITES: {umask: 0x08}
      32_BYTE_READS: {umask: 0x10}
      64_BYTE_READS: {umask: 0x20}
      ALL: {umask: 0x3c, alone: true, default: true}
  THERMAL_STATUS_AND_ECC_ERRORS:
    event: 0xe8
    only: amd64_k8_reve..amd64_k8_revg
    combine: true
    masks:
      CLKS_CPU_ACTIVE: {umask: 0x01, only: amd64_k8_revf..amd64_k8_revg}
      CLKS_CPU_INACTIVE: {umask: 0x02, only: amd64_k8_revf..amd64_k8_revg}
      CLKS_DIE_TEMP_TOO_HIGH: {umask: 0x04, only: amd64_k8_revf..amd64_k8_revg}
      CLKS_TEMP_THRESHOLD_EXCEEDED: {umask: 0x08, only: amd64_k8_revf..amd64_k8_revg}
      DRAM_ECC_ERRORS: {umask: 0x80}
      ALL:
        - {umask: 0x80, alone: true, default: true, only: amd64_k8_reve}
        - {umask: 0x8f, alone: true, default: true, only: amd64_k8_revf..amd64_k8_revg}
  CPU_IO_REQUESTS_TO_MEMORY_IO:
    event: 0xe9
    only: amd64_k8_reve..amd64_k8_revg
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
    event: 0xea
    only: amd64_k8_reve..amd64_k8_revg
    combine: true
    masks:
      VICTIM_WRITEBACK: {umask: 0x01}
      DCACHE_LOAD_MISS: {umask: 0x04}
      SHARED_ICACHE_REFILL: {umask: 0x08}
      READ_BLOCK_MODIFIED: {umask: 0x10}
      READ_TO_DIRTY: {umask: 0x20}
      ALL: {umask: 0x3d, alone: true, default: true}
  SIZED_COMMANDS:
    event: 0xeb
    combine: true
    masks:
      NON_POSTED_WRITE_BYTE: {umask: 0x01}
      NON_POSTED_WRITE_DWORD: {umask: 0x02}
      POSTED_WRITE_BYTE: {umask: 0x04}
      POSTED_WRITE_DWORD: {umask: 0x08}
      READ_BYTE_4_BYTES: {umask: 0x10}
      READ_DWORD_1_16_DWORDS: {umask: 0x20}
      READ_MODIFY_WRITE: {umask: 0x40}
      ALL: {umask: 0x7f, alone: true, default: true}
  PROBE:
    event: 0xec
    combine: true
    masks:
      MISS: {umask: 0x01}
      HIT_CLEAN: {umask: 0x02}
      HIT_DIRTY_NO_MEMORY_CANCEL: {umask: 0x04}
      HIT_DIRTY_WITH_MEMORY_CANCEL: {umask: 0x08}
      UPSTREAM_DISPLAY_REFRESH_READS: {umask: 0x10}
      UPSTREAM_NON_DISPLAY_REFRESH_READS: {umask: 0x20}
      UPSTREAM_WRITES: {umask: 0x40, only: amd64_k8_revd..amd64_k8_revg}
      ALL:
        - {umask: 0x3f, alone: true, default: true, only: amd64_k8_revb..amd64_k8_revc}
        - {umask: 0x7f, alone: true, default: true, only: amd64_k8_revd..amd64_k8_revg}
  GART:
    event: 0xee
    combine: true
    masks:
      APERTURE_HIT_FROM_CPU: {umask: 0x01}
      APERTURE_HIT_FROM_IO: {umask: 0x02}
      MISS: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  HYPERTRANSPORT_LINK0: {event: 0xf6, masks: link, combine: true}
  HYPERTRANSPORT_LINK1: {event: 0xf7, masks: link, combine: true}
  HYPERTRANSPORT_LINK2: {event: 0xf8, masks: link, combine: true}

words:
  DRAM_ACCESSES_PAGE.HIT: DRAM accesses that found their page open
  DRAM_ACCESSES_PAGE.MISS: DRAM accesses that found no page open
  DRAM_ACCESSES_PAGE.CONFLICT: DRAM accesses that had to close another page first
  MEMORY_CONTROLLER_TURNAROUNDS.CHIP_SELECT: Pauses on the DRAM data bus to change from one DIMM to another
  MEMORY_CONTROLLER_TURNAROUNDS.READ_TO_WRITE: Pauses on the DRAM data bus before a write that follows a read
  MEMORY_CONTROLLER_TURNAROUNDS.WRITE_TO_READ: Pauses on the DRAM data bus before a read that follows a write
  MEMORY_CONTROLLER_BYPASS.DRAM_INTERFACE: Memory requests overtaken as often as is allowed, at the DRAM controller's interface
  MEMORY_CONTROLLER_BYPASS.DRAM_QUEUE: Memory requests overtaken as often as is allowed, in the DRAM controller's queue
  THERMAL_STATUS_AND_ECC_ERRORS: Thermal throttling and DRAM errors, which share a code
  THERMAL_STATUS_AND_ECC_ERRORS.CLKS_DIE_TEMP_TOO_HIGH: Clocks with the die above the limit that software set
  THERMAL_STATUS_AND_ECC_ERRORS.CLKS_TEMP_THRESHOLD_EXCEEDED: Clocks with the die above the upper temperature limit
  THERMAL_STATUS_AND_ECC_ERRORS.ALL: DRAM errors and, from revision F, clocks of throttling, in one sum
  PROBE.UPSTREAM_WRITES: Writes by devices
  L2_FILL_WRITEBACK.ALL: Lines written into the L2 and, from revision F, back from it to memory

aliases:
  cache-references: REQUESTS_TO_L2:INSTRUCTIONS:DATA:TLB_WALK
  cache-misses: L2_CACHE_MISS:ALL
  L1-dcache-prefetches: DATA_PREFETCHES:ATTEMPTED
  L1-dcache-prefetch-misses: DATA_PREFETCHES:CANCELLED
  L1-icache-prefetches: {event: "PREFETCH_INSTRUCTIONS_DISPATCHED:LOAD", doc: "Despite the name, software prefetches of data"}
  LLC-loads: REQUESTS_TO_L2:INSTRUCTIONS:DATA
  LLC-load-misses: L2_CACHE_MISS:INSTRUCTIONS:DATA
  LLC-stores: L2_FILL_WRITEBACK:L2_FILLS
  node-loads:
    event: CPU_IO_REQUESTS_TO_MEMORY_IO:CPU_TO_MEM:FROM_LOCAL_NODE:TO_LOCAL_NODE:TO_REMOTE_NODE
    only: amd64_k8_reve..amd64_k8_revg
  node-load-misses:
    event: CPU_IO_REQUESTS_TO_MEMORY_IO:CPU_TO_MEM:FROM_LOCAL_NODE:TO_REMOTE_NODE
    only: amd64_k8_reve..amd64_k8_revg

tests:
  - {encode: r200004300c0, config: 0xc0}
  - {encode: r100004300c0, config: 0xc0}
  - {encode: L2_FILL_WRITEBACK, config: 0x17f, only: amd64_k8_revb..amd64_k8_reve}
  - {encode: L2_FILL_WRITEBACK, config: 0x37f, only: amd64_k8_revf..amd64_k8_revg}
  - {encode: SIZED_BLOCKS, refused: unknown, only: amd64_k8_revb..amd64_k8_revc}
  - {encode: cache-references, config: 0x77d}
  - {encode: node-loads, config: 0xb8e9, only: amd64_k8_reve..amd64_k8_revg}
  - {encode: "DISPATCHED_FPU:0x0", config: 0, counters: GP0..GP3}
