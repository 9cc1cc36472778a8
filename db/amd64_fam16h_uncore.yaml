# Sources: likwid 4.3's list for Kabini for the codes, under libpfm4's names for family 15h; Linux 6.12's
#   arch/x86/events/amd/uncore.c for the counters.
format: 1
include: common/amd-northbridge.yaml
license: MIT
detect: {vendor: AuthenticAMD, family: 0x16}

units:
  amd64_fam16h_nb:
    title: AMD family 16h northbridge
    perf: amd_nb
    include: common/amd-northbridge-events.yaml
    events:
      DRAM_ACCESSES: {event: 0x3ec}
      DRAM_CONTROLLER_PAGE_TABLE_OVERFLOWS: {event: 0x3ed}
      MEMORY_CONTROLLER_DRAM_COMMAND_SLOTS_MISSED: {event: 0x3ee}
      MEMORY_CONTROLLER_TURNAROUNDS: {event: 0x3ef}
    tests:
      - {encode: "DRAM_ACCESSES:DCT0_PAGE_HIT", config: 0x3000001ec}
      - {encode: "CPU_IO_REQUESTS_TO_MEMORY_IO:LOCAL_CPU_TO_LOCAL_MEM", config: 0xa8e9}

  amd64_fam16h_l2:
    title: AMD family 16h L2 cache, which four cores share
    perf: amd_l2
    include: words/amd-k7-to-16h.yaml
    counters:
      GP: {address: 0xc0010231}
    registers:
      PERF_CTL: {address: 0xc0010230}
    events:
      REQUESTS_TO_L2:
        event: 0x07d
        combine: true
        masks:
          INSTRUCTIONS: {umask: 0x01}
          DATA: {umask: 0x02}
          SNOOP: {umask: 0x08}
          PREFETCHER: {umask: 0x40}
          ALL: {umask: 0x4b, alone: true, default: true}
      L2_CACHE_MISS:
        event: 0x07e
        combine: true
        masks:
          INSTRUCTIONS: {umask: 0x01}
          DATA: {umask: 0x02}
          PREFETCHER: {umask: 0x10}
          ALL: {umask: 0x13, alone: true, default: true}
      L2_CACHE_FILL_WRITEBACK:
        event: 0x07f
        combine: true
        masks:
          L2_FILLS: {umask: 0x01}
          L2_WRITEBACKS: {umask: 0x02}
          L2_WRITEBACKS_CLEAN: {umask: 0x04}
          ALL: {umask: 0x07, alone: true, default: true}
    tests:
      - {schedule: ["L2_CACHE_MISS:DATA"], registers: {PERF_CTL0: 0x40027e}}
