# Sources: libpfm4 4.13 for the names and codes; Linux 6.12's arch/x86/events/amd/uncore.c for the counters.
# Checked against: libpfm4 4.13's encodings.
format: 1
pmu: amd64_fam15h_nb
title: AMD family 15h northbridge
include: [common/amd-northbridge.yaml, common/amd-northbridge-events.yaml, names/amd-k7-to-16h.yaml]
license: MIT
perf: amd_nb
detect: {vendor: AuthenticAMD, family: 0x15}

mask_sets:
  link:
    COMMAND_DW_SENT: {umask: 0x01}
    DATA_DW_SENT: {umask: 0x02}
    BUFFER_RELEASE_DW_SENT: {umask: 0x04}
    NOP_DW_SENT: {umask: 0x08}
    ADDRESS_DW_SENT: {umask: 0x10}
    PER_PACKET_CRC_SENT: {umask: 0x20}
    ALL: {umask: 0x3f, alone: true, default: true}
    SUBLINK_1: {umask: 0x80, group: sublink, combine: false}
    SUBLINK_0: {umask: 0x00, group: sublink, combine: false, default: true}
  l3_read:
    READ_BLOCK_EXCLUSIVE: {umask: 0x01}
    READ_BLOCK_SHARED: {umask: 0x02}
    READ_BLOCK_MODIFY: {umask: 0x04}
    PREFETCH: {umask: 0x08}
    READ_BLOCK_ANY: {umask: 0x07, alone: true, default: true}
    CORE_0: {umask: 0x00, group: core, combine: false}
    CORE_1: {umask: 0x10, group: core, combine: false}
    CORE_2: {umask: 0x20, group: core, combine: false}
    CORE_3: {umask: 0x30, group: core, combine: false}
    CORE_4: {umask: 0x40, group: core, combine: false}
    CORE_5: {umask: 0x50, group: core, combine: false}
    CORE_6: {umask: 0x60, group: core, combine: false}
    CORE_7: {umask: 0x70, group: core, combine: false}
    ANY_CORE: {umask: 0xf0, group: core, combine: false, default: true}

events:
  MEMORY_CONTROLLER_BYPASS_COUNTER_SATURATION:
    event: 0x0e4
    combine: true
    masks:
      MEMORY_CONTROLLER_HIGH_PRIORITY_BYPASS: {umask: 0x01}
      MEMORY_CONTROLLER_MEDIUM_PRIORITY_BYPASS: {umask: 0x02}
      DCT0_DCQ_BYPASS: {umask: 0x04}
      DCT1_DCQ_BYPASS: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
  GART_EVENTS:
    event: 0x0ee
    combine: true
    masks:
      GART_APERTURE_HIT_ON_ACCESS_FROM_CPU: {umask: 0x01}
      GART_APERTURE_HIT_ON_ACCESS_FROM_IO: {umask: 0x02}
      GART_MISS: {umask: 0x04}
      GART_REQUEST_HIT_TABLE_WALK_IN_PROGRESS: {umask: 0x08}
      GART_MULTIPLE_TABLE_WALK_IN_PROGRESS: {umask: 0x80}
      ALL: {umask: 0x8f, alone: true, default: true}
  LINK_TRANSMIT_BANDWIDTH_LINK_0: {event: 0x0f6, combine: true, masks: link}
  LINK_TRANSMIT_BANDWIDTH_LINK_1: {event: 0x0f7, combine: true, masks: link}
  LINK_TRANSMIT_BANDWIDTH_LINK_2: {event: 0x0f8, combine: true, masks: link}
  REQUEST_CACHE_STATUS_0:
    event: 0x1ea
    combine: true
    masks:
      PROBE_HIT_S: {umask: 0x01}
      PROBE_HIT_E: {umask: 0x02}
      PROBE_HIT_MUW_OR_O: {umask: 0x04}
      PROBE_HIT_M: {umask: 0x08}
      PROBE_MISS: {umask: 0x10}
      DIRECTED_PROBE: {umask: 0x20}
      TRACK_CACHE_STAT_FOR_RDBLK: {umask: 0x40}
      TRACK_CACHE_STAT_FOR_RDBLKS: {umask: 0x80}
      ALL: {umask: 0xff, alone: true, default: true}
  LINK_TRANSMIT_BANDWIDTH_LINK_3: {event: 0x1f9, combine: true, masks: link}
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
      ALL: {umask: 0x0f, alone: true, default: true}
      CORE_0: {umask: 0x00, group: core, combine: false}
      CORE_1: {umask: 0x10, group: core, combine: false}
      CORE_2: {umask: 0x20, group: core, combine: false}
      CORE_3: {umask: 0x30, group: core, combine: false}
      CORE_4: {umask: 0x40, group: core, combine: false}
      CORE_5: {umask: 0x50, group: core, combine: false}
      CORE_6: {umask: 0x60, group: core, combine: false}
      CORE_7: {umask: 0x70, group: core, combine: false}
      ANY_CORE: {umask: 0xf0, group: core, combine: false, default: true}
  L3_EVICTIONS:
    event: 0x4e3
    combine: true
    masks:
      SHARED: {umask: 0x01}
      EXCLUSIVE: {umask: 0x02}
      OWNED: {umask: 0x04}
      MODIFIED: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
  NON_CANCELED_L3_READ_REQUESTS: {event: 0x4ed, combine: true, masks: l3_read}
  L3_LATENCY:
    event: 0x4ef
    combine: true
    masks:
      L3_REQUEST_CYCLE: {umask: 0x01}
      L3_REQUEST: {umask: 0x02}
      ALL: {umask: 0x03, alone: true, default: true}

tests:
  - {encode: L3_CACHE_MISSES, config: 0x40000f7e1, counters: GP0..GP3}
  - {encode: "L3_FILLS_CAUSED_BY_L2_EVICTIONS:CORE_2", config: 0x400002fe2}
  - {encode: r400530fe3, config: 0x400000fe3}
  - {schedule: [L3_EVICTIONS, DRAM_ACCESSES], registers: {PERF_CTL0: 0x400400fe3, PERF_CTL1: 0x403fe0}}
