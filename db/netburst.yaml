# Sources: libpfm4 4.13 for the names and masks; Linux 6.12's arch/x86/events/intel/p4.c for the codes and the wiring.
# Checked against: libpfm4 4.13's registers, and its numbers for perf.
format: 1
include: [common/intel-netburst.yaml, names/intel-p6-to-core2.yaml]
license: MIT

variants:
  netburst:
    title: Intel Pentium 4 (Willamette, Northwood)
    names: [pentium4, p4]
    detect: {vendor: GenuineIntel, family: 15, model: [0..2, 5, 7..255]}
  netburst_p:
    title: Intel Pentium 4 (Prescott, Cedar Mill)
    names: [prescott]
    detect: {vendor: GenuineIntel, family: 15, model: [3, 4, 6]}

rules:
  no-completion-event:
    doc: Event 45, instr_completed, came with Prescott
    only: netburst
    require: event != 45

mask_sets:
  ioq:
    TYPE_BIT0: {umask: 0x0001, doc: "Bit 0 of the five-bit type of bus request to match; alone, it is the usual type"}
    TYPE_BIT1: {umask: 0x0002, doc: Bit 1 of the five-bit type of bus request to match}
    TYPE_BIT2: {umask: 0x0004, doc: Bit 2 of the five-bit type of bus request to match}
    TYPE_BIT3: {umask: 0x0008, doc: Bit 3 of the five-bit type of bus request to match}
    TYPE_BIT4: {umask: 0x0010, doc: Bit 4 of the five-bit type of bus request to match}
    ALL_READ: {umask: 0x0020, doc: Reads in the bus's in-order queue}
    ALL_WRITE: {umask: 0x0040, doc: Writes in the bus's in-order queue}
    MEM_UC: {umask: 0x0080, doc: Requests for uncacheable memory in the bus's in-order queue}
    MEM_WC: {umask: 0x0100, doc: Requests for write-combining memory in the bus's in-order queue}
    MEM_WT: {umask: 0x0200, doc: Requests for write-through memory in the bus's in-order queue}
    MEM_WP: {umask: 0x0400, doc: Requests for write-protected memory in the bus's in-order queue}
    MEM_WB: {umask: 0x0800, doc: Requests for write-back memory in the bus's in-order queue}
    OWN: {umask: 0x2000, doc: This processor's requests in the bus's in-order queue}
    OTHER: {umask: 0x4000, doc: Other processors' and devices' requests in the bus's in-order queue}
    PREFETCH: {umask: 0x8000, doc: Hardware and software prefetches in the bus's in-order queue}
  bsq:
    REQ_TYPE0: {umask: 0x0001, doc: "Bit 0 of the kind of bus request to match: 0 read, 1 read and invalidate, 2 write, 3 write-back"}
    REQ_TYPE1: {umask: 0x0002, doc: "Bit 1 of the kind of bus request to match: 0 read, 1 read and invalidate, 2 write, 3 write-back"}
    REQ_LEN0: {umask: 0x0004, doc: "Bit 0 of the length of bus request to match: 0 no data, 1 eight bytes, 3 a 64-byte sector"}
    REQ_LEN1: {umask: 0x0008, doc: "Bit 1 of the length of bus request to match: 0 no data, 1 eight bytes, 3 a 64-byte sector"}
    REQ_IO_TYPE: {umask: 0x0020, doc: Bus requests for port I/O}
    REQ_LOCK_TYPE: {umask: 0x0040, doc: Bus requests that lock the bus}
    REQ_CACHE_TYPE: {umask: 0x0080, doc: Bus requests for cacheable data}
    REQ_SPLIT_TYPE: {umask: 0x0100, doc: Bus requests whose eight bytes straddle two chunks}
    REQ_DEM_TYPE: {umask: 0x0200, doc: "Bus requests made on demand; without this mask, prefetches match"}
    REQ_ORD_TYPE: {umask: 0x0400, doc: Bus requests that must stay in order}
    MEM_TYPE0: {umask: 0x0800, doc: "Bit 0 of the memory type that a bus request must have, numbered as in the MTRRs"}
    MEM_TYPE1: {umask: 0x1000, doc: "Bit 1 of the memory type that a bus request must have, numbered as in the MTRRs"}
    MEM_TYPE2: {umask: 0x2000, doc: "Bit 2 of the memory type that a bus request must have, numbered as in the MTRRs"}
  # libpfm4 leaves out the bit of ALL when only a tag is given, so that no micro-op gets the tag.
  taggable:
    ALL: {umask: 0x8000, default: true, doc: Every floating-point or SIMD micro-op of the event's kind}
    NO_TAG: {tag: 0, group: tag, default: true, doc: Count the micro-ops as they execute and give them no tag}
    TAG0: {tag: 1, tag_enable: 1, group: tag, doc: "Give the micro-ops tag 0, for execution_event to count as they retire"}
    TAG1: {tag: 2, tag_enable: 1, group: tag, doc: "Give the micro-ops tag 1, for execution_event to count as they retire"}
    TAG2: {tag: 4, tag_enable: 1, group: tag, doc: "Give the micro-ops tag 2, for execution_event to count as they retire"}
    TAG3: {tag: 8, tag_enable: 1, group: tag, doc: "Give the micro-ops tag 3, for execution_event to count as they retire"}

events:
  TC_deliver_mode:
    event: 0
    doc: "Cycles by what the trace cache does for each thread: deliver traces, build them, or neither"
    combine: true
    masks:
      DD: {umask: 0x01, doc: Cycles in which the trace cache delivers for both threads}
      DB: {umask: 0x02, doc: Cycles in which the trace cache delivers for thread 0 and builds for thread 1}
      DI: {umask: 0x04, doc: Cycles in which the trace cache delivers for thread 0 and is idle for thread 1}
      BD: {umask: 0x08, doc: Cycles in which the trace cache builds for thread 0 and delivers for thread 1}
      BB: {umask: 0x10, doc: Cycles in which the trace cache builds for both threads}
      BI: {umask: 0x20, doc: Cycles in which the trace cache builds for thread 0 and is idle for thread 1}
      ID: {umask: 0x40, doc: Cycles in which the trace cache is idle for thread 0 and delivers for thread 1}
      IB: {umask: 0x80, doc: Cycles in which the trace cache is idle for thread 0 and builds for thread 1}
  BPU_fetch_request:
    event: 1
    doc: Fetches that the branch predictor asked for
    masks:
      TCMISS: {umask: 0x01, default: true, doc: Fetches that missed the trace cache}
  ITLB_reference:
    event: 2
    doc: Look-ups in the instruction TLB
    combine: true
    masks:
      HIT: {umask: 0x01, doc: Look-ups that hit the instruction TLB}
      MISS: {umask: 0x02, doc: Look-ups that missed the instruction TLB}
      HIT_UC: {umask: 0x04, doc: Look-ups that hit the instruction TLB for an uncacheable page}
  memory_cancel:
    event: 3
    doc: Accesses that the data cache cancelled
    combine: true
    masks:
      ST_RB_FULL: {umask: 0x04, doc: Accesses replayed for lack of a store request buffer}
      64K_CONF: {umask: 0x08, doc: Accesses cancelled for clashing with an address a multiple of 64 KB away}
  memory_complete:
    event: 4
    doc: Split accesses that finished
    combine: true
    masks:
      LSC: {umask: 0x01, doc: "Split loads that finished, those of uncacheable and write-combining memory aside"}
      SSC: {umask: 0x02, doc: Split stores that finished}
  load_port_replay:
    event: 5
    doc: Replays on the load port
    masks:
      SPLIT_LD: {umask: 0x02, default: true, doc: Loads replayed for being split}
  store_port_replay:
    event: 6
    doc: Replays on the store port
    masks:
      SPLIT_ST: {umask: 0x02, default: true, doc: Stores replayed for being split}
  MOB_load_replay:
    event: 7
    doc: Loads that the memory order buffer sent round again
    combine: true
    masks:
      NO_STA: {umask: 0x02, doc: Loads replayed behind a store whose address is not known yet}
      NO_STD: {umask: 0x08, doc: Loads replayed behind a store whose data is not ready}
      PARTIAL_DATA: {umask: 0x10, doc: Loads replayed behind a store that holds only some of their bytes}
      UNALGN_ADDR: {umask: 0x20, doc: Loads replayed behind a store whose address differs in its last four bits}
  page_walk_type:
    event: 8
    doc: Page table walks
    combine: true
    masks:
      DTMISS: {umask: 0x01, doc: Page table walks for loads and stores}
      ITMISS: {umask: 0x02, doc: Page table walks for instruction fetches}
  BSQ_cache_reference:
    event: 9
    doc: "Look-ups in the L2 and L3, counted at the bus unit; reads include those for ownership"
    combine: true
    masks:
      RD_2ndL_HITS: {umask: 0x001, doc: Reads that hit a shared line of the L2}
      RD_2ndL_HITE: {umask: 0x002, doc: Reads that hit an exclusive line of the L2}
      RD_2ndL_HITM: {umask: 0x004, doc: Reads that hit a modified line of the L2}
      RD_3rdL_HITS: {umask: 0x008, doc: Reads that hit a shared line of the L3}
      RD_3rdL_HITE: {umask: 0x010, doc: Reads that hit an exclusive line of the L3}
      RD_3rdL_HITM: {umask: 0x020, doc: Reads that hit a modified line of the L3}
      RD_2ndL_MISS: {umask: 0x100, doc: Reads that missed the L2}
      RD_3rdL_MISS: {umask: 0x200, doc: Reads that missed the L3}
      WR_2ndL_MISS: {umask: 0x400, doc: "Write-backs that missed the L2, which is rare"}
  IOQ_allocation: {event: 10, masks: ioq, combine: true, doc: "Bus transactions that enter the in-order queue, each retry included"}
  IOQ_active_entries: {event: 11, masks: ioq, combine: true, doc: "Transactions in the bus's in-order queue, up to 15, added up each cycle"}
  FSB_data_activity:
    event: 12
    doc: Use of the front-side bus for data
    combine: true
    masks:
      DRDY_DRV: {umask: 0x01, doc: Data that this processor puts on the bus}
      DRDY_OWN: {umask: 0x02, doc: Data that this processor takes from the bus}
      DRDY_OTHER: {umask: 0x04, doc: Data on the bus that is not meant for this processor}
      DBSY_DRV: {umask: 0x08, doc: Times that this processor holds the bus to send data}
      DBSY_OWN: {umask: 0x10, doc: Times that the bus is held to send data to this processor}
      DBSY_OTHER: {umask: 0x20, doc: Times that the bus is held to send data elsewhere}
  BSQ_allocation: {event: 13, masks: bsq, combine: true, doc: "Requests that enter the bus sequence queue, with the kind, length and memory type that the masks spell"}
  BSQ_active_entries: {event: 14, masks: bsq, combine: true, doc: "Requests in the bus sequence queue, up to 15, added up each cycle"}
  SSE_input_assist:
    event: 15
    doc: "SSE operations whose input, such as a denormal, needed microcode"
    masks:
      ALL: {umask: 0x8000, default: true, doc: "SSE, SSE2 and SSE3 operations whose input needed microcode"}
  packed_SP_uop: {event: 16, masks: taggable, doc: Micro-ops on vectors of single-precision numbers}
  packed_DP_uop: {event: 17, masks: taggable, doc: Micro-ops on vectors of double-precision numbers}
  scalar_SP_uop: {event: 18, masks: taggable, doc: SSE micro-ops on one single-precision number}
  scalar_DP_uop: {event: 19, masks: taggable, doc: SSE micro-ops on one double-precision number}
  64bit_MMX_uop: {event: 20, masks: taggable, doc: Micro-ops on 64-bit vectors of integers}
  128bit_MMX_uop: {event: 21, masks: taggable, doc: Micro-ops on 128-bit vectors of integers}
  x87_FP_uop: {event: 22, masks: taggable, doc: Micro-ops of x87 arithmetic}
  TC_misc:
    event: 23
    doc: "Rare events of the trace cache, each counted twice"
    masks:
      FLUSH: {umask: 0x10, default: true, doc: "Flushes of the trace cache, each counted twice"}
  global_power_events:
    event: 24
    doc: Cycles by the state of the processor
    masks:
      RUNNING: {umask: 0x01, default: true, doc: Cycles in which the processor is not stopped}
  tc_ms_xfer:
    event: 25
    doc: Changes in where micro-ops come from
    masks:
      CISC: {umask: 0x01, default: true, doc: Switches from the trace cache to microcode}
  uop_queue_writes:
    event: 26
    doc: Micro-ops that enter the queue behind the front end
    combine: true
    masks:
      FROM_TC_BUILD: {umask: 0x01, doc: Micro-ops queued by the decoder as it builds a trace}
      FROM_TC_DELIVER: {umask: 0x02, doc: Micro-ops queued by the trace cache}
      FROM_ROM: {umask: 0x04, doc: Micro-ops queued by microcode}
  retired_mispred_branch_type:
    event: 27
    doc: "Mispredicted branches retired, by kind"
    combine: true
    masks:
      CONDITIONAL: {umask: 0x02, doc: Mispredicted conditional jumps retired}
      CALL: {umask: 0x04, doc: Mispredicted indirect calls retired}
      RETURN: {umask: 0x08, doc: Mispredicted returns retired}
      INDIRECT: {umask: 0x10, doc: "Mispredicted indirect jumps, indirect calls and returns retired"}
  retired_branch_type:
    event: 28
    doc: "Branches retired, by kind"
    combine: true
    masks:
      CONDITIONAL: {umask: 0x02, doc: Conditional jumps retired}
      CALL: {umask: 0x04, doc: Calls retired}
      RETURN: {umask: 0x08, doc: Returns retired}
      INDIRECT: {umask: 0x10, doc: "Indirect jumps, indirect calls and returns retired"}
  resource_stall:
    event: 29
    doc: Stalls of the allocator
    masks:
      SBFULL: {umask: 0x20, default: true, doc: Stalls of the allocator while all store buffers are taken}
  WC_Buffer:
    event: 30
    doc: Write-combining buffers emptied
    combine: true
    masks:
      WCB_EVICTS: {umask: 0x01, doc: "Write-combining buffers emptied, for any reason"}
      WCB_FULL_EVICT: {umask: 0x02, doc: Write-combining buffers emptied because none was free}

  # No source says what the bits of these four mean. libpfm4 repeats bit 4 for BIT5 and BIT6.
  b2b_cycles:
    event: 31
    doc: Bus cycles that follow each other with no gap
    combine: true
    masks: {BIT1: {umask: 0x02}, BIT2: {umask: 0x04}, BIT3: {umask: 0x08}, BIT4: {umask: 0x10}, BIT5: {umask: 0x20}, BIT6: {umask: 0x40}}
  bnr:
    event: 32
    doc: Times that the bus was not ready for a request
    combine: true
    masks: {BIT0: {umask: 0x01}, BIT1: {umask: 0x02}, BIT2: {umask: 0x04}}
  snoop:
    event: 33
    doc: Snoops on the bus that hit a modified line
    combine: true
    masks: {BIT2: {umask: 0x04}, BIT6: {umask: 0x40}, BIT7: {umask: 0x80}}
  response:
    event: 34
    doc: "Responses on the bus, by kind"
    combine: true
    masks: {BIT1: {umask: 0x002}, BIT2: {umask: 0x004}, BIT8: {umask: 0x100}, BIT9: {umask: 0x200}}

  front_end_event:
    event: 35
    doc: Micro-ops that reach retirement with the tag of uops_type
    combine: true
    masks:
      NBOGUS: {umask: 0x01, doc: Micro-ops retired with the tag of uops_type}
      BOGUS: {umask: 0x02, doc: Wrong-path micro-ops with the tag of uops_type}
  execution_event:
    event: 36
    doc: Micro-ops that reach retirement with a tag that another event gave them as they executed
    combine: true
    masks:
      NBOGUS0: {umask: 0x01, doc: Micro-ops retired with tag 0}
      NBOGUS1: {umask: 0x02, doc: Micro-ops retired with tag 1}
      NBOGUS2: {umask: 0x04, doc: Micro-ops retired with tag 2}
      NBOGUS3: {umask: 0x08, doc: Micro-ops retired with tag 3}
      BOGUS0: {umask: 0x10, doc: Wrong-path micro-ops with tag 0}
      BOGUS1: {umask: 0x20, doc: Wrong-path micro-ops with tag 1}
      BOGUS2: {umask: 0x40, doc: Wrong-path micro-ops with tag 2}
      BOGUS3: {umask: 0x80, doc: Wrong-path micro-ops with tag 3}
  # libpfm4 takes the masks of the second group and encodes none of them.
  replay_event:
    event: 37
    doc: Micro-ops that reach retirement with the tag that a replay gave them
    masks:
      NBOGUS: {umask: 0x01, combine: true, default: true, doc: Micro-ops retired with the replay tag}
      BOGUS: {umask: 0x02, combine: true, doc: Wrong-path micro-ops with the replay tag}
      AS_SET: {metric: 0, group: cause, default: true, doc: Micro-ops retired after the kind of replay that another event has chosen}
      L1_LD_MISS: {metric: 1, group: cause, doc: Retired loads that missed the L1 data cache}
      L2_LD_MISS: {metric: 2, group: cause, doc: Retired loads that missed the L2}
      DTLB_LD_MISS: {metric: 3, group: cause, doc: Retired loads that missed the data TLB}
      DTLB_ST_MISS: {metric: 4, group: cause, doc: Retired stores that missed the data TLB}
      DTLB_ALL_MISS: {metric: 5, group: cause, doc: Retired loads and stores that missed the data TLB}
      BR_MSP: {metric: 6, group: cause, doc: Retired branches tagged as mispredicted}
      MOB_LD_REPLAY: {metric: 7, group: cause, doc: Retired loads that the memory order buffer had replayed}
      SP_LD_RET: {metric: 8, group: cause, doc: Retired loads that were split}
      SP_ST_RET: {metric: 9, group: cause, doc: Retired stores that were split}
  instr_retired:
    event: 38
    doc: Instructions that reach retirement
    combine: true
    masks:
      NBOGUSNTAG: {umask: 0x01, doc: Instructions retired with no tag}
      NBOGUSTAG: {umask: 0x02, doc: Instructions retired with a tag}
      BOGUSNTAG: {umask: 0x04, doc: Wrong-path instructions with no tag}
      BOGUSTAG: {umask: 0x08, doc: Wrong-path instructions with a tag}
  uops_retired:
    event: 39
    doc: Micro-ops that reach retirement
    combine: true
    masks:
      NBOGUS: {umask: 0x01, doc: Micro-ops retired}
      BOGUS: {umask: 0x02, doc: Wrong-path micro-ops thrown away at retirement}
  uops_type:
    event: 40
    doc: Tags micro-ops for front_end_event to count
    combine: true
    masks:
      TAGLOADS: {umask: 0x02, doc: Tags loads for front_end_event to count}
      TAGSTORES: {umask: 0x04, doc: Tags stores for front_end_event to count}
  branch_retired:
    event: 41
    doc: "Branches retired, by direction and prediction"
    combine: true
    masks:
      MMNP: {umask: 0x01, doc: "Retired branches that fell through, as predicted"}
      MMNM: {umask: 0x02, doc: Retired branches that fell through against the prediction}
      MMTP: {umask: 0x04, doc: "Retired branches that were taken, as predicted"}
      MMTM: {umask: 0x08, doc: Retired branches that were taken and mispredicted}
  mispred_branch_retired:
    event: 42
    doc: Mispredicted branches retired
    masks:
      NBOGUS: {umask: 0x01, default: true, doc: "Mispredicted branches retired, those on a wrong path aside"}
      BOGUS: {umask: 0x01, same_as: NBOGUS, deprecated: Use NBOGUS, doc: "libpfm4's name for mispredicted branches retired, those on a wrong path aside"}
  x87_assist:
    event: 43
    doc: Retired x87 instructions that needed microcode
    combine: true
    masks:
      FPSU: {umask: 0x01, doc: x87 instructions that underflowed the register stack}
      FPSO: {umask: 0x02, doc: x87 instructions that overflowed the register stack}
      POAO: {umask: 0x04, doc: x87 instructions that needed microcode for a result that overflowed}
      POAU: {umask: 0x08, doc: x87 instructions that needed microcode for a result that underflowed}
      PREA: {umask: 0x10, doc: x87 instructions that needed microcode for an input}
  # Linux numbers these three bits 0, 1 and 2.
  machine_clear:
    event: 44
    doc: Flushes of the whole pipeline
    combine: true
    masks:
      CLEAR: {umask: 0x01, doc: "Some of the cycles of each pipeline flush; with edge, the flushes"}
      MOCLEAR: {umask: 0x04, doc: Pipeline flushes to keep memory accesses in order}
      SMCLEAR: {umask: 0x40, doc: Pipeline flushes after a store to code}
  instr_completed:
    event: 45
    only: netburst_p
    doc: Instructions that ran to their end and reached retirement
    combine: true
    masks:
      NBOGUS: {umask: 0x01, doc: Instructions that ran to their end and retired}
      BOGUS: {umask: 0x02, doc: Wrong-path instructions that ran to their end}

aliases:
  cycles: {event: r3000020000000200, doc: "Cycles in which the processor is not stopped; where their ESCRs are taken, cycles outside sleep"}
  cpu-cycles: cycles
  instructions: instr_retired:NBOGUSNTAG:BOGUSNTAG
  cache-references: BSQ_cache_reference:RD_2ndL_HITS:RD_2ndL_HITE:RD_2ndL_HITM:RD_3rdL_HITS:RD_3rdL_HITE:RD_3rdL_HITM
  cache-misses: BSQ_cache_reference:RD_2ndL_MISS:RD_3rdL_MISS:WR_2ndL_MISS
  branches: retired_branch_type:CONDITIONAL:CALL:RETURN:INDIRECT
  branch-instructions: branches
  branch-misses: mispred_branch_retired:NBOGUS
  bus-cycles: FSB_data_activity:DRDY_DRV:DRDY_OWN:edge
  L1-dcache-load-misses: replay_event:L1_LD_MISS
  LLC-load-misses: replay_event:L2_LD_MISS
  dTLB-load-misses: replay_event:DTLB_LD_MISS
  dTLB-store-misses: replay_event:DTLB_ST_MISS
  iTLB-loads: ITLB_reference:HIT
  iTLB-load-misses: ITLB_reference:MISS

tests:
  - {encode: cycles, config: 0x3000020000000200}
  - {encode: instructions, config: 0x4c000a0000000000, counters: GP12..GP17}
  - {encode: bus-cycles, config: 0x1800060001040000, counters: [GP0, GP2, GP3]}
  - {encode: "global_power_events:thr=3", config: 0x3000020000340000}
  - {encode: dTLB-store-misses, config: 0x4a00020000000004}
  - {encode: "packed_SP_uop:TAG1", config: 0x2100005000000000, counters: GP8..GP11}
  - {encode: "BSQ_allocation:REQ_TYPE0", counters: GP0}
  - {encode: "IOQ_active_entries:ALL_READ", counters: GP2..GP3}
  # libpfm4's number for perf, with the bits that Linux sets by itself
  - {encode: r4c00020f00039000, config: 0x4c00020000000000}
  - {encode: r5a00020000000000, refused: invalid, only: netburst}
  - {encode: r5c00020000000000, refused: invalid}

  - {schedule: ["instr_retired:NBOGUSNTAG:u:interrupt"], registers: {CRU_ESCR0: 0x4000204, CCCR12: 0x4039000}}
  - {schedule: ["instr_retired:NBOGUSNTAG:k:interrupt:thread=1"], registers: {CRU_ESCR0: 0x4000202, CCCR12: 0x8039000}}
  - {schedule: [L1-dcache-load-misses], registers: {CRU_ESCR2: 0x1200020c, CCCR12: 0x3b000, PEBS_ENABLE: 0x1000001, PEBS_MATRIX_VERT: 1}}
  - {schedule: [L1-dcache-load-misses, LLC-load-misses], conflict: true}
  # Six counters, but these events have only two ESCRs.
  - {schedule: [instructions, branch-misses, "branch_retired:MMTP"], counters: [GP12, GP14, GP13]}
  - {schedule: [instructions, branch-misses, "uops_retired:NBOGUS"], conflict: true}
  # Counters that read one ESCR can filter it differently.
  - {schedule: [instructions, "instructions:thr=1", branch-misses], counters: [GP12, GP13, GP14]}
  - {schedule: [cycles, bus-cycles, "IOQ_allocation:OWN"], counters: [GP12, GP0, GP2], registers: {CRU_ESCR2: 0x1801fe0c, CCCR12: 0xffb000}}
  - {schedule: ["front_end_event:NBOGUS"], refused: companion}
  - {schedule: ["execution_event:NBOGUS0", "x87_FP_uop:TAG0"], registers: {FIRM_ESCR0: 0x900003c, CRU_ESCR2: 0x1800020c}}
  - {schedule: ["execution_event:NBOGUS1", "x87_FP_uop:TAG0"], refused: companion}
