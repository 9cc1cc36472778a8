format: 1
include: common/amd-k7-k8.yaml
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
    COMMAND_DWORD_SENT: {umask: 0x01, doc: Commands and their addresses}
    DATA_DWORD_SENT: {umask: 0x02, doc: Payload}
    BUFFER_RELEASE_DWORD_SENT: {umask: 0x04, doc: Flow-control credits}
    NOP_DWORD_SENT: {umask: 0x08, doc: Filler on an idle link}
    ALL: {umask: 0x0f, alone: true, default: true, doc: "Everything, filler included, which is the link's capacity"}

events:
  DISPATCHED_FPU:
    event: 0x00
    doc: "Operations sent to the floating-point pipes, speculative ones included"
    combine: true
    masks:
      OPS_ADD: {umask: 0x01, doc: "In the add pipe, loads aside"}
      OPS_MULTIPLY: {umask: 0x02, doc: "In the multiply pipe, loads aside"}
      OPS_STORE: {umask: 0x04, doc: "In the store pipe, loads aside"}
      OPS_ADD_PIPE_LOAD_OPS: {umask: 0x08, doc: Loads in the add pipe}
      OPS_MULTIPLY_PIPE_LOAD_OPS: {umask: 0x10, doc: Loads in the multiply pipe}
      OPS_STORE_PIPE_LOAD_OPS: {umask: 0x20, doc: Loads in the store pipe}
      ALL: {umask: 0x3f, alone: true, default: true, doc: Everything in all three pipes}
  CYCLES_NO_FPU_OPS_RETIRED: {event: 0x01, doc: Cycles with no operation in the floating-point unit}
  DISPATCHED_FPU_OPS_FAST_FLAG: {event: 0x02, doc: "Floating-point operations that set the integer flags directly, as FCOMI and COMISS do"}
  PIPELINE_RESTART_DUE_TO_PROBE_HIT: {event: 0x22, doc: Restarts because a probe hit a load that had run out of order}
  LS_BUFFER_2_FULL_CYCLES: {event: 0x23, doc: Cycles with no room in the queue of stores and of loads that missed}
  LOCKED_OPS:
    event: 0x24
    doc: "Locked instructions, and the time that they take"
    combine: true
    masks:
      EXECUTED: {umask: 0x01, doc: The number of locked instructions}
      CYCLES_SPECULATIVE_PHASE: {umask: 0x02, doc: Cycles before the instruction is the oldest in flight}
      CYCLES_NON_SPECULATIVE_PHASE: {umask: 0x04, doc: "Cycles from then on, cache misses included"}
      ALL: {umask: 0x07, alone: true, default: true, doc: "The sum of all three, which mixes instructions with cycles"}
  RETIRED_CLFLUSH_INSTRUCTIONS: {event: 0x26, doc: Cache line flushes (CLFLUSH) retired}
  RETIRED_CPUID_INSTRUCTIONS: {event: 0x27, doc: CPUID instructions retired}
  DATA_CACHE_REFILLS:
    event: 0x42
    doc: "Lines brought into the L1 data cache, by what the L2 held"
    combine: true
    masks:
      SYSTEM: {umask: 0x01, doc: The line came from beyond the L2}
      L2_SHARED: {umask: 0x02, doc: From a shared line of the L2}
      L2_EXCLUSIVE: {umask: 0x04, doc: From an exclusive line of the L2}
      L2_OWNED: {umask: 0x08, doc: From an owned line of the L2}
      L2_MODIFIED: {umask: 0x10, doc: From a modified line of the L2}
      ALL: {umask: 0x1f, alone: true, default: true, doc: "Every refill, those from beyond the L2 included"}
  MICROARCHITECTURAL_LATE_CANCEL_OF_AN_ACCESS: {event: 0x48, doc: Data cache accesses dropped late in the pipeline}
  MICROARCHITECTURAL_EARLY_CANCEL_OF_AN_ACCESS: {event: 0x49, doc: Data cache accesses dropped early in the pipeline}
  SCRUBBER_SINGLE_BIT_ECC_ERRORS:
    event: 0x4a
    doc: Errors of one bit that scrubbing corrected in the data cache
    combine: true
    masks:
      SCRUBBER_ERROR: {umask: 0x01, doc: Found by the background scrubber}
      PIGGYBACK_ERROR: {umask: 0x02, doc: Found in the course of an ordinary access}
      ALL: {umask: 0x03, alone: true, default: true, doc: Found either way}
  PREFETCH_INSTRUCTIONS_DISPATCHED:
    event: 0x4b
    doc: "Software prefetches dispatched, whether or not they fetch a line"
    combine: true
    masks:
      LOAD: {umask: 0x01, doc: PREFETCH and PREFETCHT0 to PREFETCHT2}
      STORE: {umask: 0x02, doc: "PREFETCHW, which asks for ownership"}
      NTA: {umask: 0x04, doc: "PREFETCHNTA, which keeps the line out of the L2"}
      ALL: {umask: 0x07, alone: true, default: true, doc: Prefetches of every kind}
  DCACHE_MISSES_BY_LOCKED_INSTRUCTIONS:
    event: 0x4c
    doc: Locked instructions that missed the L1 data cache
    combine: true
    masks:
      DATA_CACHE_MISSES_BY_LOCKED_INSTRUCTIONS: {umask: 0x02, doc: The misses; the event has no other mask}
      ALL: {umask: 0x02, alone: true, default: true, doc: The same as the one mask}
  MEMORY_REQUESTS:
    event: 0x65
    doc: Requests that bypass the caches
    combine: true
    masks:
      NON_CACHEABLE: {umask: 0x01, doc: To uncacheable memory}
      WRITE_COMBINING: {umask: 0x02, doc: "To write-combining memory, or flushes of a combining buffer to write-back memory"}
      STREAMING_STORE: {umask: 0x80, doc: Non-temporal stores}
      ALL: {umask: 0x83, alone: true, default: true, doc: All three kinds}
  DATA_PREFETCHES:
    event: 0x67
    doc: Requests of the hardware prefetcher
    combine: true
    masks:
      CANCELLED: {umask: 0x01, doc: Those that were dropped}
      ATTEMPTED: {umask: 0x02, doc: "Those that were made, dropped or not"}
      ALL: {umask: 0x03, alone: true, default: true, doc: "The sum of both, in which a dropped request counts twice"}
  SYSTEM_READ_RESPONSES:
    event: 0x6c
    doc: "Replies to cache refills, by the state in which the line arrives"
    combine: true
    masks:
      EXCLUSIVE: {umask: 0x01, doc: The line was exclusive}
      MODIFIED: {umask: 0x02, doc: The line was modified}
      SHARED: {umask: 0x04, doc: The line was shared}
      ALL: {umask: 0x07, alone: true, default: true, doc: The line was in any of these states}
  QUADWORDS_WRITTEN_TO_SYSTEM:
    event: 0x6d
    doc: Eight-byte units of data that the core sent to the northbridge
    combine: true
    masks:
      QUADWORD_WRITE_TRANSFER: {umask: 0x01, doc: The transfers; the event has no other mask}
      ALL: {umask: 0x01, alone: true, default: true, doc: The same as the one mask}
  REQUESTS_TO_L2:
    event: 0x7d
    doc: Requests that reached the L2
    combine: true
    masks:
      INSTRUCTIONS: {umask: 0x01, doc: To fill the instruction cache}
      DATA: {umask: 0x02, doc: To fill the data cache}
      TLB_WALK: {umask: 0x04, doc: For a page table walk}
      SNOOP: {umask: 0x08, doc: Tag lookups for a probe}
      CANCELLED: {umask: 0x10, doc: "Those that were dropped, to be tried again"}
      ALL: {umask: 0x1f, alone: true, default: true, doc: Requests of every kind}
  L2_CACHE_MISS:
    event: 0x7e
    doc: Requests that missed the L2
    combine: true
    masks:
      INSTRUCTIONS: {umask: 0x01, doc: To fill the instruction cache}
      DATA: {umask: 0x02, doc: To fill the data cache; a replayed request counts again}
      TLB_WALK: {umask: 0x04, doc: For a page table walk}
      ALL: {umask: 0x07, alone: true, default: true, doc: "For instructions, data or a page table walk"}
  L2_FILL_WRITEBACK:
    event: 0x7f
    doc: Lines moved into or out of the L2
    combine: true
    masks:
      L2_FILLS: {umask: 0x01, doc: "Lines written into the L2 by an L1 eviction, a page table walk or a prefetch"}
      L2_WRITEBACKS: {umask: 0x02, only: amd64_k8_revf..amd64_k8_revg, doc: Dirty lines written from the L2 to memory}
      ALL:
        - {umask: 0x01, alone: true, default: true, only: amd64_k8_revb..amd64_k8_reve, doc: "Fills, which is all that this revision counts"}
        - {umask: 0x03, alone: true, default: true, only: amd64_k8_revf..amd64_k8_revg, doc: Fills and write-backs}
  RETIRED_MMX_AND_FP_INSTRUCTIONS:
    event: 0xcb
    doc: "Instructions retired that use the floating-point unit, arithmetic or not"
    combine: true
    masks:
      X87: {umask: 0x01, doc: Those of the x87 set}
      MMX_AND_3DNOW: {umask: 0x02, doc: Those of the MMX and 3DNow! sets}
      PACKED_SSE_AND_SSE2: {umask: 0x04, doc: SSE and SSE2 on whole vectors}
      SCALAR_SSE_AND_SSE2: {umask: 0x08, doc: SSE and SSE2 on one element}
      ALL: {umask: 0x0f, alone: true, default: true, doc: Those of every set}
  RETIRED_FASTPATH_DOUBLE_OP_INSTRUCTIONS:
    event: 0xcc
    doc: Retired instructions that decode to two micro-ops without microcode
    combine: true
    masks:
      POSITION_0: {umask: 0x01, doc: The first micro-op was in slot 0}
      POSITION_1: {umask: 0x02, doc: The first micro-op was in slot 1}
      POSITION_2: {umask: 0x04, doc: The first micro-op was in slot 2}
      ALL: {umask: 0x07, alone: true, default: true, doc: In any slot}
  FPU_EXCEPTIONS:
    event: 0xdb
    doc: Times that the floating-point unit needed microcode's help
    combine: true
    masks:
      X87_RECLASS_MICROFAULTS: {umask: 0x01, doc: An x87 operand had to be classified again}
      SSE_RETYPE_MICROFAULTS: {umask: 0x02, doc: An SSE register was used as another type than it was written}
      SSE_RECLASS_MICROFAULTS: {umask: 0x04, doc: An SSE operand had to be classified again}
      SSE_AND_X87_MICROTRAPS: {umask: 0x08, doc: "A result needed fixing up, as a denormal does"}
      ALL: {umask: 0x0f, alone: true, default: true, doc: For any of these causes}

  # The northbridge's events. A node's cores share them, so count each on one core only.
  DRAM_ACCESSES_PAGE:
    event: 0xe0
    doc: "Accesses to this node's DRAM, by the state of the bank"
    combine: true
    masks:
      HIT: {umask: 0x01, doc: The page was open}
      MISS: {umask: 0x02, doc: No page was open}
      CONFLICT: {umask: 0x04, doc: Another page had to be closed first}
      ALL: {umask: 0x07, alone: true, default: true, doc: Every access}
  MEMORY_CONTROLLER_PAGE_TABLE_OVERFLOWS: {event: 0xe1, doc: DRAM pages closed because the controller could track no more open ones}
  MEMORY_CONTROLLER_TURNAROUNDS:
    event: 0xe3
    doc: Pauses on the DRAM data bus for a change of driver
    combine: true
    masks:
      CHIP_SELECT: {umask: 0x01, doc: From one DIMM to another}
      READ_TO_WRITE: {umask: 0x02, doc: A write follows a read}
      WRITE_TO_READ: {umask: 0x04, doc: A read follows a write}
      ALL: {umask: 0x07, alone: true, default: true, doc: Changes of every kind}
  MEMORY_CONTROLLER_BYPASS:
    event: 0xe4
    doc: Times that a memory request had been overtaken as often as is allowed
    combine: true
    masks:
      HIGH_PRIORITY: {umask: 0x01, doc: "In the memory controller, by requests of high priority"}
      LOW_PRIORITY: {umask: 0x02, doc: "In the memory controller, by requests of low priority"}
      DRAM_INTERFACE: {umask: 0x04, doc: At the DRAM controller's interface}
      DRAM_QUEUE: {umask: 0x08, doc: In the DRAM controller's queue}
      ALL: {umask: 0x0f, alone: true, default: true, doc: At any of these points}
  SIZED_BLOCKS:
    event: 0xe5
    only: amd64_k8_revd..amd64_k8_revg
    doc: "Sized reads and writes of half a line or a whole one, mostly by devices"
    combine: true
    masks:
      32_BYTE_WRITES: {umask: 0x04, doc: Writes of half a line}
      64_BYTE_WRITES: {umask: 0x08, doc: Writes of a whole line}
      32_BYTE_READS: {umask: 0x10, doc: Reads of half a line}
      64_BYTE_READS: {umask: 0x20, doc: Reads of a whole line}
      ALL: {umask: 0x3c, alone: true, default: true, doc: Reads and writes of both sizes}
  THERMAL_STATUS_AND_ECC_ERRORS:
    event: 0xe8
    only: amd64_k8_reve..amd64_k8_revg
    doc: "Thermal throttling and DRAM errors, which share a code"
    combine: true
    masks:
      CLKS_CPU_ACTIVE: {umask: 0x01, only: amd64_k8_revf..amd64_k8_revg, doc: Clocks in which the core runs while thermal control is on}
      CLKS_CPU_INACTIVE: {umask: 0x02, only: amd64_k8_revf..amd64_k8_revg, doc: Clocks in which thermal control has stopped the core}
      CLKS_DIE_TEMP_TOO_HIGH: {umask: 0x04, only: amd64_k8_revf..amd64_k8_revg, doc: Clocks with the die above the limit that software set}
      CLKS_TEMP_THRESHOLD_EXCEEDED: {umask: 0x08, only: amd64_k8_revf..amd64_k8_revg, doc: Clocks with the die above the upper temperature limit}
      DRAM_ECC_ERRORS: {umask: 0x80, doc: "ECC errors in DRAM, correctable or not"}
      ALL:
        - {umask: 0x80, alone: true, default: true, only: amd64_k8_reve, doc: "ECC errors, which is all that this revision counts"}
        - {umask: 0x8f, alone: true, default: true, only: amd64_k8_revf..amd64_k8_revg, doc: "The sum of all five, which mixes clocks with errors"}
  CPU_IO_REQUESTS_TO_MEMORY_IO:
    event: 0xe9
    only: amd64_k8_reve..amd64_k8_revg
    doc: "Requests within and between nodes; give a kind, a source and a target"
    combine: true
    masks:
      I_O_TO_I_O: {umask: 0x01, doc: "Kind: a device accesses a device"}
      I_O_TO_MEM: {umask: 0x02, doc: "Kind: a device accesses memory"}
      CPU_TO_I_O: {umask: 0x04, doc: "Kind: a core accesses a device"}
      CPU_TO_MEM: {umask: 0x08, doc: "Kind: a core accesses memory"}
      TO_REMOTE_NODE: {umask: 0x10, doc: "Target: another node"}
      TO_LOCAL_NODE: {umask: 0x20, doc: "Target: this node"}
      FROM_REMOTE_NODE: {umask: 0x40, doc: "Source: another node"}
      FROM_LOCAL_NODE: {umask: 0x80, doc: "Source: this node"}
      ALL: {umask: 0xff, alone: true, default: true, doc: "Every kind, source and target"}
  CACHE_BLOCK:
    event: 0xea
    only: amd64_k8_reve..amd64_k8_revg
    doc: Commands for whole cache lines that this node's cores sent
    combine: true
    masks:
      VICTIM_WRITEBACK: {umask: 0x01, doc: Write-backs of evicted lines}
      DCACHE_LOAD_MISS: {umask: 0x04, doc: Reads for a load that missed}
      SHARED_ICACHE_REFILL: {umask: 0x08, doc: Reads for an instruction fetch that missed}
      READ_BLOCK_MODIFIED: {umask: 0x10, doc: "Reads with ownership, for a store that missed"}
      READ_TO_DIRTY: {umask: 0x20, doc: "Requests to own a line that is already cached, for its first store"}
      ALL: {umask: 0x3d, alone: true, default: true, doc: Commands of every kind}
  SIZED_COMMANDS:
    event: 0xeb
    doc: "Reads and writes of a stated size, from devices or for uncached accesses"
    combine: true
    masks:
      NON_POSTED_WRITE_BYTE: {umask: 0x01, doc: Byte-masked writes that wait for a reply}
      NON_POSTED_WRITE_DWORD: {umask: 0x02, doc: Writes of up to sixteen doublewords that wait for a reply}
      POSTED_WRITE_BYTE: {umask: 0x04, doc: Byte-masked writes that need no reply}
      POSTED_WRITE_DWORD: {umask: 0x08, doc: Writes of up to sixteen doublewords that need no reply}
      READ_BYTE_4_BYTES: {umask: 0x10, doc: Reads of up to four bytes}
      READ_DWORD_1_16_DWORDS: {umask: 0x20, doc: Reads of up to sixteen doublewords}
      READ_MODIFY_WRITE: {umask: 0x40, doc: Atomic updates}
      ALL: {umask: 0x7f, alone: true, default: true, doc: Commands of every kind}
  PROBE:
    event: 0xec
    doc: "Results of coherence probes, and requests that devices sent upstream"
    combine: true
    masks:
      MISS: {umask: 0x01, doc: The probe found nothing}
      HIT_CLEAN: {umask: 0x02, doc: The probe found a clean line}
      HIT_DIRTY_NO_MEMORY_CANCEL: {umask: 0x04, doc: "The probe found a dirty line, and the memory access went ahead"}
      HIT_DIRTY_WITH_MEMORY_CANCEL: {umask: 0x08, doc: "The probe found a dirty line, and the memory access was called off"}
      UPSTREAM_DISPLAY_REFRESH_READS: {umask: 0x10, doc: Device reads that refresh the display}
      UPSTREAM_NON_DISPLAY_REFRESH_READS: {umask: 0x20, doc: Other device reads}
      UPSTREAM_WRITES: {umask: 0x40, only: amd64_k8_revd..amd64_k8_revg, doc: Device writes}
      ALL:
        - {umask: 0x3f, alone: true, default: true, only: amd64_k8_revb..amd64_k8_revc, doc: Probes and device reads}
        - {umask: 0x7f, alone: true, default: true, only: amd64_k8_revd..amd64_k8_revg, doc: "Probes, device reads and device writes"}
  GART:
    event: 0xee
    doc: Translations by the graphics aperture's remapping table
    combine: true
    masks:
      APERTURE_HIT_FROM_CPU: {umask: 0x01, doc: Accesses to the aperture by a core}
      APERTURE_HIT_FROM_IO: {umask: 0x02, doc: Accesses to the aperture by a device}
      MISS: {umask: 0x04, doc: Translations that were not in the table's cache}
      ALL: {umask: 0x07, alone: true, default: true, doc: Accesses and misses together}
  HYPERTRANSPORT_LINK0: {event: 0xf6, masks: link, combine: true, doc: Doublewords sent on HyperTransport link 0}
  HYPERTRANSPORT_LINK1: {event: 0xf7, masks: link, combine: true, doc: Doublewords sent on HyperTransport link 1}
  HYPERTRANSPORT_LINK2: {event: 0xf8, masks: link, combine: true, doc: Doublewords sent on HyperTransport link 2}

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
  - {encode: L2_FILL_WRITEBACK, config: 0x17f, only: amd64_k8_revb..amd64_k8_reve}
  - {encode: L2_FILL_WRITEBACK, config: 0x37f, only: amd64_k8_revf..amd64_k8_revg}
  - {encode: SIZED_BLOCKS, refused: unknown, only: amd64_k8_revb..amd64_k8_revc}
  - {encode: cache-references, config: 0x77d}
  - {encode: node-loads, config: 0xb8e9, only: amd64_k8_reve..amd64_k8_revg}
  - {encode: "DISPATCHED_FPU:0x0", config: 0, counters: GP0..GP3}
