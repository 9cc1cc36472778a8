# The events that the northbridges of AMD's families 15h and 16h share.
format: 1
include: ../words/amd-k7-to-16h.yaml

mask_sets:
  node:
    LOCAL_TO_NODE_0: {umask: 0x01}
    LOCAL_TO_NODE_1: {umask: 0x02}
    LOCAL_TO_NODE_2: {umask: 0x04}
    LOCAL_TO_NODE_3: {umask: 0x08}
    LOCAL_TO_NODE_4: {umask: 0x10}
    LOCAL_TO_NODE_5: {umask: 0x20}
    LOCAL_TO_NODE_6: {umask: 0x40}
    LOCAL_TO_NODE_7: {umask: 0x80}
    ALL: {umask: 0xff, alone: true, default: true}
  reads_to_low_nodes:
    READ_BLOCK_LOCAL_TO_NODE_0: {umask: 0x11}
    READ_BLOCK_SHARED_LOCAL_TO_NODE_0: {umask: 0x12}
    READ_BLOCK_MODIFIED_LOCAL_TO_NODE_0: {umask: 0x14}
    CHANGE_TO_DIRTY_LOCAL_TO_NODE_0: {umask: 0x18}
    READ_BLOCK_LOCAL_TO_NODE_1: {umask: 0x21}
    READ_BLOCK_SHARED_LOCAL_TO_NODE_1: {umask: 0x22}
    READ_BLOCK_MODIFIED_LOCAL_TO_NODE_1: {umask: 0x24}
    CHANGE_TO_DIRTY_LOCAL_TO_NODE_1: {umask: 0x28}
    READ_BLOCK_LOCAL_TO_NODE_2: {umask: 0x41}
    READ_BLOCK_SHARED_LOCAL_TO_NODE_2: {umask: 0x42}
    READ_BLOCK_MODIFIED_LOCAL_TO_NODE_2: {umask: 0x44}
    CHANGE_TO_DIRTY_LOCAL_TO_NODE_2: {umask: 0x48}
    READ_BLOCK_LOCAL_TO_NODE_3: {umask: 0x81}
    READ_BLOCK_SHARED_LOCAL_TO_NODE_3: {umask: 0x82}
    READ_BLOCK_MODIFIED_LOCAL_TO_NODE_3: {umask: 0x84}
    CHANGE_TO_DIRTY_LOCAL_TO_NODE_3: {umask: 0x88}
    ALL: {umask: 0xff, default: true}
  reads_to_high_nodes:
    READ_BLOCK_LOCAL_TO_NODE_4: {umask: 0x11}
    READ_BLOCK_SHARED_LOCAL_TO_NODE_4: {umask: 0x12}
    READ_BLOCK_MODIFIED_LOCAL_TO_NODE_4: {umask: 0x14}
    CHANGE_TO_DIRTY_LOCAL_TO_NODE_4: {umask: 0x18}
    READ_BLOCK_LOCAL_TO_NODE_5: {umask: 0x21}
    READ_BLOCK_SHARED_LOCAL_TO_NODE_5: {umask: 0x22}
    READ_BLOCK_MODIFIED_LOCAL_TO_NODE_5: {umask: 0x24}
    CHANGE_TO_DIRTY_LOCAL_TO_NODE_5: {umask: 0x28}
    READ_BLOCK_LOCAL_TO_NODE_6: {umask: 0x41}
    READ_BLOCK_SHARED_LOCAL_TO_NODE_6: {umask: 0x42}
    READ_BLOCK_MODIFIED_LOCAL_TO_NODE_6: {umask: 0x44}
    CHANGE_TO_DIRTY_LOCAL_TO_NODE_6: {umask: 0x48}
    READ_BLOCK_LOCAL_TO_NODE_7: {umask: 0x81}
    READ_BLOCK_SHARED_LOCAL_TO_NODE_7: {umask: 0x82}
    READ_BLOCK_MODIFIED_LOCAL_TO_NODE_7: {umask: 0x84}
    CHANGE_TO_DIRTY_LOCAL_TO_NODE_7: {umask: 0x88}
    ALL: {umask: 0xff, default: true}
  commands_to_nodes:
    READ_SIZED_LOCAL_TO_NODE_0: {umask: 0x11}
    WRITE_SIZED_LOCAL_TO_NODE_0: {umask: 0x12}
    VICTIM_BLOCK_LOCAL_TO_NODE_0: {umask: 0x14}
    READ_SIZED_LOCAL_TO_NODE_1: {umask: 0x21}
    WRITE_SIZED_LOCAL_TO_NODE_1: {umask: 0x22}
    VICTIM_BLOCK_LOCAL_TO_NODE_1: {umask: 0x24}
    READ_SIZED_LOCAL_TO_NODE_2: {umask: 0x41}
    WRITE_SIZED_LOCAL_TO_NODE_2: {umask: 0x42}
    VICTIM_BLOCK_LOCAL_TO_NODE_2: {umask: 0x44}
    READ_SIZED_LOCAL_TO_NODE_3: {umask: 0x81}
    WRITE_SIZED_LOCAL_TO_NODE_3: {umask: 0x82}
    VICTIM_BLOCK_LOCAL_TO_NODE_3: {umask: 0x84}
    READ_SIZED_LOCAL_TO_NODE_4: {umask: 0x19}
    WRITE_SIZED_LOCAL_TO_NODE_4: {umask: 0x1a}
    VICTIM_BLOCK_LOCAL_TO_NODE_4: {umask: 0x1c}
    READ_SIZED_LOCAL_TO_NODE_5: {umask: 0x29}
    WRITE_SIZED_LOCAL_TO_NODE_5: {umask: 0x2a}
    VICTIM_BLOCK_LOCAL_TO_NODE_5: {umask: 0x2c}
    READ_SIZED_LOCAL_TO_NODE_6: {umask: 0x49}
    WRITE_SIZED_LOCAL_TO_NODE_6: {umask: 0x4a}
    VICTIM_BLOCK_LOCAL_TO_NODE_6: {umask: 0x4c}
    READ_SIZED_LOCAL_TO_NODE_7: {umask: 0x89}
    WRITE_SIZED_LOCAL_TO_NODE_7: {umask: 0x8a}
    VICTIM_BLOCK_LOCAL_TO_NODE_7: {umask: 0x8c}
    ALL_LOCAL_TO_NODE_0_3: {umask: 0xf7}
    ALL_LOCAL_TO_NODE_4_7: {umask: 0xff, default: true}

events:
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
      ALL: {umask: 0x3f, alone: true, default: true}
  DRAM_CONTROLLER_PAGE_TABLE_OVERFLOWS:
    event: 0x0e1
    combine: true
    masks:
      DCT0_PAGE_TABLE_OVERFLOW: {umask: 0x01}
      DCT1_PAGE_TABLE_OVERFLOW: {umask: 0x02}
      ALL: {umask: 0x03, alone: true, default: true}
  MEMORY_CONTROLLER_DRAM_COMMAND_SLOTS_MISSED:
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
      DCT0_DIMM_TURNAROUND: {umask: 0x01}
      DCT0_READ_WRITE_TURNAROUND: {umask: 0x02}
      DCT0_WRITE_READ_TURNAROUND: {umask: 0x04}
      DCT1_DIMM_TURNAROUND: {umask: 0x08}
      DCT1_READ_WRITE_TURNAROUND: {umask: 0x10}
      DCT1_WRITE_READ_TURNAROUND: {umask: 0x20}
      ALL: {umask: 0x3f, alone: true, default: true}
  THERMAL_STATUS:
    event: 0x0e8
    combine: true
    masks:
      NUM_HTC_TRIP_POINT_CROSSED: {umask: 0x04}
      NUM_CLOCKS_HTC_PSTATE_INACTIVE: {umask: 0x20}
      NUM_CLOCKS_HTC_PSTATE_ACTIVE: {umask: 0x40}
      ALL: {umask: 0x64, alone: true, default: true}
  CPU_IO_REQUESTS_TO_MEMORY_IO:
    event: 0x0e9
    masks:
      REMOTE_IO_TO_LOCAL_IO: {umask: 0x61}
      REMOTE_CPU_TO_LOCAL_IO: {umask: 0x64}
      LOCAL_IO_TO_REMOTE_IO: {umask: 0x91}
      LOCAL_IO_TO_REMOTE_MEM: {umask: 0x92}
      LOCAL_CPU_TO_REMOTE_IO: {umask: 0x94}
      LOCAL_CPU_TO_REMOTE_MEM: {umask: 0x98}
      LOCAL_IO_TO_LOCAL_IO: {umask: 0xa1}
      LOCAL_IO_TO_LOCAL_MEM: {umask: 0xa2}
      LOCAL_CPU_TO_LOCAL_IO: {umask: 0xa4}
      LOCAL_CPU_TO_LOCAL_MEM: {umask: 0xa8}
  CACHE_BLOCK_COMMANDS:
    event: 0x0ea
    combine: true
    masks:
      VICTIM_BLOCK: {umask: 0x01}
      READ_BLOCK: {umask: 0x04}
      READ_BLOCK_SHARED: {umask: 0x08}
      READ_BLOCK_MODIFIED: {umask: 0x10}
      CHANGE_TO_DIRTY: {umask: 0x20}
      ALL: {umask: 0x3d, alone: true, default: true}
  SIZED_COMMANDS:
    event: 0x0eb
    combine: true
    masks:
      NON-POSTED_SZWR_BYTE: {umask: 0x01}
      NON-POSTED_SZWR_DW: {umask: 0x02}
      POSTED_SZWR_BYTE: {umask: 0x04}
      POSTED_SZWR_DW: {umask: 0x08}
      SZRD_BYTE: {umask: 0x10}
      SZRD_DW: {umask: 0x20}
      ALL: {umask: 0x3f, alone: true, default: true}
  PROBE_RESPONSES_AND_UPSTREAM_REQUESTS:
    event: 0x0ec
    combine: true
    masks:
      PROBE_MISS: {umask: 0x01}
      PROBE_HIT_CLEAN: {umask: 0x02}
      PROBE_HIT_DIRTY_WITHOUT_MEMORY_CANCEL: {umask: 0x04}
      PROBE_HIT_DIRTY_WITH_MEMORY_CANCEL: {umask: 0x08}
      UPSTREAM_DISPLAY_REFRESH_ISOC_READS: {umask: 0x10}
      UPSTREAM_NON-DISPLAY_REFRESH_READS: {umask: 0x20}
      UPSTREAM_ISOC_WRITES: {umask: 0x40}
      UPSTREAM_NON-ISOC_WRITES: {umask: 0x80}
      ALL: {umask: 0xff, alone: true, default: true}
  CPU_TO_DRAM_REQUESTS_TO_TARGET_NODE: {event: 0x1e0, combine: true, masks: node}
  IO_TO_DRAM_REQUESTS_TO_TARGET_NODE: {event: 0x1e1, combine: true, masks: node}
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_0_3: {event: 0x1e2, masks: reads_to_low_nodes}
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_0_3: {event: 0x1e3, masks: reads_to_low_nodes}
  CPU_READ_COMMAND_LATENCY_TO_TARGET_NODE_4_7: {event: 0x1e4, masks: reads_to_high_nodes}
  CPU_READ_COMMAND_REQUESTS_TO_TARGET_NODE_4_7: {event: 0x1e5, masks: reads_to_high_nodes}
  CPU_COMMAND_LATENCY_TO_TARGET_NODE: {event: 0x1e6, masks: commands_to_nodes}
  CPU_REQUESTS_TO_TARGET_NODE: {event: 0x1e7, masks: commands_to_nodes}
  REQUEST_CACHE_STATUS_1:
    event: 0x1eb
    combine: true
    masks:
      PROBE_HIT_S: {umask: 0x01}
      PROBE_HIT_E: {umask: 0x02}
      PROBE_HIT_MUW_OR_O: {umask: 0x04}
      PROBE_HIT_M: {umask: 0x08}
      PROBE_MISS: {umask: 0x10}
      DIRECTED_PROBE: {umask: 0x20}
      TRACK_CACHE_STAT_FOR_CHGTODIRTY: {umask: 0x40}
      TRACK_CACHE_STAT_FOR_RDBLKM: {umask: 0x80}
      ALL: {umask: 0xff, alone: true, default: true}
  MEMORY_CONTROLLER_REQUESTS:
    event: 0x1f0
    combine: true
    masks:
      WRITE_REQUESTS_TO_DCT: {umask: 0x01}
      READ_REQUESTS_TO_DCT: {umask: 0x02}
      PREFETCH_REQUESTS_TO_DCT: {umask: 0x04}
      32_BYTES_SIZED_WRITES: {umask: 0x08}
      64_BYTES_SIZED_WRITES: {umask: 0x10}
      32_BYTES_SIZED_READS: {umask: 0x20}
      64_BYTE_SIZED_READS: {umask: 0x40}
      READ_REQUESTS_TO_DCT_WHILE_WRITES_PENDING: {umask: 0x80}
      ALL: {umask: 0xff, alone: true, default: true}
