# Sources: libpfm4 for 24 of the 57 events. AMD listed the others in an early guide only; NetBSD and perfctr have them.
# Checked against: libpfm4 4.13's encodings; NetBSD's names.
format: 1
pmu: amd64_k7
title: AMD K7 (Athlon, Duron)
include: [common/amd-k7-k8.yaml, names/amd-k7-to-16h.yaml]
license: MIT
detect: {vendor: AuthenticAMD, family: 6}

events:
  DATA_CACHE_REFILLS:
    event: 0x42
    combine: true
    masks:
      L2_INVALID: {umask: 0x01}
      L2_SHARED: {umask: 0x02}
      L2_EXCLUSIVE: {umask: 0x04}
      L2_OWNED: {umask: 0x08}
      L2_MODIFIED: {umask: 0x10}
      ALL: {umask: 0x1f, alone: true, default: true}
  DRAM_SYSTEM_REQUESTS: {event: 0x64}
  SYSTEM_REQUESTS_BY_TYPE:
    event: 0x65
    combine: true
    masks:
      UC: {umask: 0x01}
      WC: {umask: 0x02}
      WT: {umask: 0x10}
      WP: {umask: 0x20}
      WB: {umask: 0x40}
      ALL: {umask: 0x73, alone: true, default: true}
  SNOOP_HITS:
    event: 0x73
    combine: true
    masks:
      ICACHE: {umask: 0x01}
      DCACHE: {umask: 0x02}
      L2: {umask: 0x04}
      ALL: {umask: 0x07, alone: true, default: true}
  SINGLE_BIT_ECC_ERRORS:
    event: 0x74
    combine: true
    masks:
      SYSTEM: {umask: 0x01}
      L2: {umask: 0x02}
      ALL: {umask: 0x03, alone: true, default: true}
  INTERNAL_CACHE_LINE_INVALIDATES:
    event: 0x75
    combine: true
    masks:
      D_INVALIDATES_I: {umask: 0x01}
      D_INVALIDATES_D: {umask: 0x02}
      I_INVALIDATES_I: {umask: 0x04}
      I_INVALIDATES_D: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
  L2_REQUESTS:
    event: 0x79
    combine: true
    masks:
      TAG_READ: {umask: 0x01}
      TAG_WRITE: {umask: 0x02}
      READ_INSTRUCTION: {umask: 0x04}
      READ_DATA_LOAD: {umask: 0x08}
      READ_DATA_STORE: {umask: 0x10}
      WRITE_FROM_SYSTEM: {umask: 0x20}
      WRITE_FROM_DCACHE: {umask: 0x40}
      WRITE_FROM_L2: {umask: 0x80}
      ALL: {umask: 0xff, alone: true, default: true}
  L2_FILL_WAIT_CYCLES: {event: 0x7a}

aliases:
  # Linux maps these two to events that only the K8 has.
  cache-references: DATA_CACHE_ACCESSES
  cache-misses: DATA_CACHE_MISSES

  # The names of NetBSD's libpmc.
  seg-load-all: SEGMENT_REGISTER_LOADS:ALL
  seg-load-es: SEGMENT_REGISTER_LOADS:ES
  seg-load-cs: SEGMENT_REGISTER_LOADS:CS
  seg-load-ss: SEGMENT_REGISTER_LOADS:SS
  seg-load-ds: SEGMENT_REGISTER_LOADS:DS
  seg-load-fs: SEGMENT_REGISTER_LOADS:FS
  seg-load-gs: SEGMENT_REGISTER_LOADS:GS
  seg-load-hs: SEGMENT_REGISTER_LOADS:HS
  seg-load-stall: DISPATCH_STALL_FOR_SEGMENT_LOAD
  l1cache-access: DATA_CACHE_ACCESSES
  l1cache-miss: DATA_CACHE_MISSES
  l1cache-refill: DATA_CACHE_REFILLS:ALL
  l1cache-refill-invalid: DATA_CACHE_REFILLS:L2_INVALID
  l1cache-refill-shared: DATA_CACHE_REFILLS:L2_SHARED
  l1cache-refill-exclusive: DATA_CACHE_REFILLS:L2_EXCLUSIVE
  l1cache-refill-owner: DATA_CACHE_REFILLS:L2_OWNED
  l1cache-refill-modified: DATA_CACHE_REFILLS:L2_MODIFIED
  l1cache-load: DATA_CACHE_REFILLS_FROM_SYSTEM:ALL
  l1cache-load-invalid: DATA_CACHE_REFILLS_FROM_SYSTEM:INVALID
  l1cache-load-shared: DATA_CACHE_REFILLS_FROM_SYSTEM:SHARED
  l1cache-load-exclusive: DATA_CACHE_REFILLS_FROM_SYSTEM:EXCLUSIVE
  l1cache-load-owner: DATA_CACHE_REFILLS_FROM_SYSTEM:OWNED
  l1cache-load-modified: DATA_CACHE_REFILLS_FROM_SYSTEM:MODIFIED
  l1cache-writeback: DATA_CACHE_LINES_EVICTED:ALL
  l1cache-writeback-invalid: DATA_CACHE_LINES_EVICTED:INVALID
  l1cache-writeback-shared: DATA_CACHE_LINES_EVICTED:SHARED
  l1cache-writeback-exclusive: DATA_CACHE_LINES_EVICTED:EXCLUSIVE
  l1cache-writeback-owner: DATA_CACHE_LINES_EVICTED:OWNED
  l1cache-writeback-modified: DATA_CACHE_LINES_EVICTED:MODIFIED
  l2cache-access: L2_REQUESTS:ALL
  l2cache-tag-read: L2_REQUESTS:TAG_READ
  l2cache-tag-write: L2_REQUESTS:TAG_WRITE
  l2cache-inst-read: L2_REQUESTS:READ_INSTRUCTION
  l2cache-inst-load: {event: "L2_REQUESTS:READ_DATA_LOAD", doc: "Despite the name, lines read from the L2 for data loads; not for instructions"}
  l2cache-data-store: L2_REQUESTS:READ_DATA_STORE
  l2cache-data-loadmem: L2_REQUESTS:WRITE_FROM_SYSTEM
  l2cache-data-write: L2_REQUESTS:WRITE_FROM_DCACHE
  l2cache-data-move: L2_REQUESTS:WRITE_FROM_L2
  l2cache-access-busy: L2_FILL_WAIT_CYCLES
  l2cache-hit: {event: L1_DTLB_MISS_AND_L2_DTLB_HIT, doc: "Despite the name, a data TLB event: translations that only the second-level TLB had"}
  l2cache-miss: {event: L1_DTLB_AND_L2_DTLB_MISS, doc: "Despite the name, a data TLB event: translations that neither TLB had"}
  mem-misalign-ref: MISALIGNED_ACCESSES
  mem-access: DRAM_SYSTEM_REQUESTS
  mem-access-uc: SYSTEM_REQUESTS_BY_TYPE:UC
  mem-access-wc: SYSTEM_REQUESTS_BY_TYPE:WC  # NetBSD has 0x04, which is no memory type.
  mem-access-wt: SYSTEM_REQUESTS_BY_TYPE:WT
  mem-access-wp: SYSTEM_REQUESTS_BY_TYPE:WP
  mem-access-wb: SYSTEM_REQUESTS_BY_TYPE:WB
  ins-fetch: INSTRUCTION_CACHE_FETCHES
  ins-fetch-miss: INSTRUCTION_CACHE_MISSES
  ins-refill-l2: INSTRUCTION_CACHE_REFILLS_FROM_L2
  ins-refill-mem: INSTRUCTION_CACHE_REFILLS_FROM_SYSTEM
  ins-fetch-stall: INSTRUCTION_FETCH_STALL
  ins-retired: RETIRED_INSTRUCTIONS
  ins-empty: DECODER_EMPTY
  itlb-miss-l1: {event: L1_ITLB_MISS_AND_L2_ITLB_HIT, doc: Only those first-level instruction TLB misses that hit in the second level}
  itlb-miss-l2: L1_ITLB_MISS_AND_L2_ITLB_MISS
  ops-retired: RETIRED_UOPS
  branch-retired: RETIRED_BRANCH_INSTRUCTIONS
  branch-miss-retired: RETIRED_MISPREDICTED_BRANCH_INSTRUCTIONS
  branch-taken-retired: RETIRED_TAKEN_BRANCH_INSTRUCTIONS
  branch-taken-miss-retired: RETIRED_TAKEN_BRANCH_INSTRUCTIONS_MISPREDICTED
  branch-far-retired: RETIRED_FAR_CONTROL_TRANSFERS
  branch-resync-retired: RETIRED_BRANCH_RESYNCS
  branch-near-retired: {event: RETIRED_NEAR_RETURNS, doc: "Despite the name, near returns only; not all near branches"}
  branch-near-miss-retired: {event: RETIRED_NEAR_RETURNS_MISPREDICTED, doc: "Despite the name, mispredicted near returns only; not all near branches"}
  branch-indirect-miss-retired: RETIRED_INDIRECT_BRANCHES_MISPREDICTED
  int-hw: INTERRUPTS_TAKEN
  int-cycles-masked: INTERRUPTS_MASKED_CYCLES
  int-cycles-masked-pending: INTERRUPTS_MASKED_CYCLES_WITH_INTERRUPT_PENDING
  break-match0: DR0_BREAKPOINT_MATCHES
  break-match1: DR1_BREAKPOINT_MATCHES
  break-match2: DR2_BREAKPOINT_MATCHES
  break-match3: DR3_BREAKPOINT_MATCHES

tests:
  - {encode: mem-access-wc, config: 0x265}
  - {encode: "DATA_CACHE_REFILLS:ALL:L2_SHARED", refused: invalid}
  - schedule: [ins-retired, TSC, "ops-retired:u:period=16"]
    counters: [GP0, TSC, GP1]
    registers: {EVNTSEL0: 0x4300c0, EVNTSEL1: 0x4100c1, GP1: 0xfffffffffff0}
