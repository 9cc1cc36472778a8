# The counters of the Pentium 4. An event goes into a selection register (ESCR) of the unit that sees it. Each unit has
# two, each wired to half of a group of counters, and a counter's control register (CCCR) picks one and filters it.
format: 1
include: x86-tsc.yaml
supports: [user, kernel, period, interrupt]

# As Linux takes it: the ESCR above the CCCR, with the driver's own number for the event in place of its code.
fields:
  event: {bits: 57..62, doc: Linux's number for the event}
  umask: {bits: 41..56, raw_mask: true, doc: Event mask}
  tag: {bits: 37..40, doc: The tags that matching micro-ops get}
  tag_enable: {bits: 36, doc: Matching micro-ops get tags}
  os: {bits: [33, 35], drop: true, level: kernel, doc: Count in ring 0}
  usr: {bits: [32, 34], drop: true, level: user, doc: Count in rings 1 to 3}
  edge: {bits: 24, modifier: e, implies: compare, doc: "Count each time that the comparison starts to hold, not each cycle that it holds"}
  threshold: {bits: 20..23, modifier: thr, implies: compare, doc: Count the cycles with more than this many events}
  complement: {bits: 19, modifier: cmpl, implies: compare, doc: Count the cycles with at most the threshold instead}
  compare: {bits: 18, modifier: true, doc: Compare each cycle's events with the threshold}
  aliasable: {bits: 9, doc: Cycles outside sleep may stand in for cycles outside halt}
  metric: {bits: 0..5, doc: Linux's number for the kind of replay that tags micro-ops}
  control: {bits: [12..17, 25..27, 30..31, 63], drop: true, doc: "The enable, ESCR select, thread and overflow bits, which Linux sets"}
  thread: {in: extra, bits: 0, modifier: true, doc: "The thread of a Hyper-Threading core to count, where Linux does not choose"}

counters:
  GP[0..17]:
    doc: "0 to 3 are the BPU group, 4 to 7 MS, 8 to 11 FLAME, and 12 to 17 IQ"
    width: 40
    address: 0x300
    start: (1 << 40) - period if period else 0
  TSC: {width: 64, address: 0x10}

registers:
  BPU_ESCR[0..1]: {address: 0x3b2, fields: &escr {select: 0..30}}
  MOB_ESCR[0..1]: {address: 0x3aa, fields: *escr}
  ITLB_ESCR[0..1]: {address: 0x3b6, fields: *escr}
  PMH_ESCR[0..1]: {address: 0x3ac, fields: *escr}
  FSB_ESCR[0..1]: {address: 0x3a2, fields: *escr}
  BSU_ESCR[0..1]: {address: 0x3a0, fields: *escr}
  MS_ESCR[0..1]: {address: 0x3c0, fields: *escr}
  TC_ESCR[0..1]: {address: 0x3c4, fields: *escr}
  TBPU_ESCR[0..1]: {address: 0x3c2, fields: *escr}
  FIRM_ESCR[0..1]: {address: 0x3a4, fields: *escr}
  SAAT_ESCR[0..1]: {address: 0x3ae, fields: *escr}
  DAC_ESCR[0..1]: {address: 0x3a8, fields: *escr}
  ALF_ESCR[0..1]: {address: 0x3ca, fields: *escr}
  RAT_ESCR[0..1]: {address: 0x3bc, fields: *escr}
  CRU_ESCR[0..3]: {address: [0x3b8, 0x3b9, 0x3cc, 0x3cd], fields: *escr}
  PEBS_ENABLE:
    doc: The kinds of replay that tag micro-ops
    address: 0x3f1
    fields: {replays: 0..16, uop_tag: 24}
  PEBS_MATRIX_VERT:
    doc: The kinds of micro-op that a replay tags
    address: 0x3f2
    fields: {uops: 0..4}
  CCCR[GP]:
    doc: Which ESCR a counter reads and how it filters it
    address: 0x360
    enables: true
    fields:
      enable: 12
      escr_select: 13..15
      active_thread: {bits: 16..17, default: 3}
      compare: 18
      complement: 19
      threshold: 20..23
      edge: 24
      interrupt: 26..27

let:
  bpu_group: n in [0..3]
  ms_group: n in [4..7]
  flame_group: n in [8..11]
  iq_group: n in [12..17]
  half: n in [2, 3, 6, 7, 10, 11, 14, 15, 17]
  code: >
    0x01 if event in [0, 8, 29, 39] else
    0x02 if event in [3, 20, 38, 40, 44] else
    0x03 if event in [1, 7, 10, 42, 43] else
    0x04 if event in [5, 22, 28, 34] else
    0x05 if event in [6, 13, 25, 27, 30] else
    0x06 if event in [14, 23, 33, 41] else
    0x07 if event == 45 else
    0x08 if event in [4, 16, 32, 35] else
    0x09 if event in [26, 37] else
    0x0a if event == 18 else
    0x0c if event in [9, 17, 36] else
    0x0e if event == 19 else
    0x13 if event == 24 else
    0x16 if event == 31 else
    0x17 if event == 12 else
    0x18 if event == 2 else
    0x1a if event in [11, 21] else
    0x34
  levels: (kernel << 1 | user) << (0 if thread else 2)
  escr: code << 25 | umask << 9 | tag << 5 | tag_enable << 4 | levels

rules:
  known-event:
    doc: Linux numbers the events from 0 to 45
    require: event <= 45
  counter-1:
    doc: The enable bit of counter 1 is faulty
    when: GP
    require: n != 1
  longest-period:
    doc: The counters have 40 bits, so a period is at most 2^40
    require: period <= 1 << 40
  filter:
    when: GP
    set:
      CCCR[n].enable: 1
      CCCR[n].compare: compare
      CCCR[n].complement: complement
      CCCR[n].threshold: threshold
      CCCR[n].edge: edge
      CCCR[n].interrupt: interrupt << thread
  comparison:
    doc: Edge, complement and threshold act only together with compare
    when: edge or complement or threshold
    require: compare
  tsc-no-interrupt:
    doc: The time-stamp counter cannot interrupt, and belongs to no thread
    when: tsc
    require: not (interrupt or thread)

  branch-predictor:
    doc: Events of the branch predictor share two ESCRs, which counters 0 to 3 read
    when: event == 1
    require: bpu_group
    set:
      BPU_ESCR[half].select: escr
      CCCR[n].escr_select: 0
  memory-order:
    doc: Events of the memory order buffer share two ESCRs, which counters 0 to 3 read
    when: event == 7
    require: bpu_group
    set:
      MOB_ESCR[half].select: escr
      CCCR[n].escr_select: 2
  instruction-tlb:
    doc: Events of the instruction TLB share two ESCRs, which counters 0 to 3 read
    when: event == 2
    require: bpu_group
    set:
      ITLB_ESCR[half].select: escr
      CCCR[n].escr_select: 3
  page-walker:
    doc: Events of the page walker share two ESCRs, which counters 0 to 3 read
    when: event == 8
    require: bpu_group
    set:
      PMH_ESCR[half].select: escr
      CCCR[n].escr_select: 4
  front-side-bus:
    doc: Events of the front-side bus share two ESCRs, which counters 0 to 3 read
    when: event in [10..12, 24, 31..34]
    require: bpu_group
    set:
      FSB_ESCR[half].select: escr
      CCCR[n].escr_select: 3 if event > 30 else 6
  bus-sequencer:
    doc: Events of the bus sequencer share two ESCRs, which counters 0 to 3 read
    when: event in [9, 13, 14]
    require: bpu_group
    set:
      BSU_ESCR[half].select: escr
      CCCR[n].escr_select: 7
  microcode:
    doc: Events of the microcode sequencer share two ESCRs, which counters 4 to 7 read
    when: event in [25, 26]
    require: ms_group
    set:
      MS_ESCR[half].select: escr
      CCCR[n].escr_select: 0
  trace-cache:
    doc: Events of the trace cache share two ESCRs, which counters 4 to 7 read
    when: event in [0, 23] and not tsc
    require: ms_group
    set:
      TC_ESCR[half].select: escr
      CCCR[n].escr_select: 1
  trace-predictor:
    doc: Events of the trace cache's predictor share two ESCRs, which counters 4 to 7 read
    when: event in [27, 28]
    require: ms_group
    set:
      TBPU_ESCR[half].select: escr
      CCCR[n].escr_select: 2
  floating-point:
    doc: Events of the floating-point unit share two ESCRs, which counters 8 to 11 read
    when: event in [15..22]
    require: flame_group
    set:
      FIRM_ESCR[half].select: escr
      CCCR[n].escr_select: 1
  memory-ports:
    doc: Events of the load and store ports share two ESCRs, which counters 8 to 11 read
    when: event in [4..6]
    require: flame_group
    set:
      SAAT_ESCR[half].select: escr
      CCCR[n].escr_select: 2
  data-cache:
    doc: Events of the data cache share two ESCRs, which counters 8 to 11 read
    when: event in [3, 30]
    require: flame_group
    set:
      DAC_ESCR[half].select: escr
      CCCR[n].escr_select: 5
  allocator:
    doc: Events of the allocator share two ESCRs, which counters 12 to 17 read
    when: event == 29
    require: iq_group
    set:
      ALF_ESCR[half].select: escr
      CCCR[n].escr_select: 1
  renamer:
    doc: Events of the renamer share two ESCRs, which counters 12 to 17 read
    when: event == 40
    require: iq_group
    set:
      RAT_ESCR[half].select: escr
      CCCR[n].escr_select: 2
  retirement:
    doc: Retired instructions, micro-ops and mispredictions share two ESCRs, which counters 12 to 17 read
    when: event in [38, 39, 42, 45]
    require: iq_group
    set:
      CRU_ESCR[half].select: escr
      CCCR[n].escr_select: 4
  tagged-retirement:
    doc: Retired tags, branches, assists and flushes share two ESCRs, which counters 12 to 17 read
    when: event in [35..37, 41, 43, 44]
    require: iq_group
    set:
      CRU_ESCR[2 + half].select: escr
      CCCR[n].escr_select: 5
  first-escr:
    doc: Entries into the bus sequence queue can be chosen only in the first ESCR, which counter 0 reads
    when: event == 13
    require: not half
  second-escr:
    doc: The occupancy of a bus queue can be chosen only in the second ESCR, which counters 2 and 3 read
    when: event in [11, 14]
    require: half

  replay-tagging:
    doc: One kind of replay tags micro-ops at a time, for replay_event to count. Linux numbers nine
    when: metric
    require: event == 37 and metric <= 9
    set:
      PEBS_ENABLE.uop_tag: 1
      PEBS_ENABLE.replays: >
        0x1 if metric == 1 else 0x2 if metric == 2 else 0x4 if metric in [3..5] else
        0x18000 if metric == 6 else 0x200 if metric == 7 else 0x400
      PEBS_MATRIX_VERT.uops: 0x10 if metric == 6 else 3 if metric == 5 else 2 if metric in [4, 9] else 1
  stand-in:
    doc: Only the two events for cycles can stand in for each other
    when: aliasable
    require: event in [24, 36]

  # Events that count nothing unless another one is set up
  front-end-tags:
    doc: front_end_event counts the micro-ops that uops_type tags
    when: event == 35
    needs: event == 40
  execution-tag-0:
    doc: execution_event counts the micro-ops to which another event gives tag 0
    when: event == 36 and umask & 0x11 and not complement
    needs: tag_enable and tag & 1
  execution-tag-1:
    doc: execution_event counts the micro-ops to which another event gives tag 1
    when: event == 36 and umask & 0x22 and not complement
    needs: tag_enable and tag & 2
  execution-tag-2:
    doc: execution_event counts the micro-ops to which another event gives tag 2
    when: event == 36 and umask & 0x44 and not complement
    needs: tag_enable and tag & 4
  execution-tag-3:
    doc: execution_event counts the micro-ops to which another event gives tag 3
    when: event == 36 and umask & 0x88 and not complement
    needs: tag_enable and tag & 8
  order-replays:
    doc: Loads get the tag of this replay only while MOB_load_replay is selected
    when: metric == 7
    needs: event == 7
  split-loads:
    doc: Split loads get their tag only while load_port_replay is selected
    when: metric == 8
    needs: event == 5
  split-stores:
    doc: Split stores get their tag only while store_port_replay is selected
    when: metric == 9
    needs: event == 6
  bus-queue:
    doc: IOQ_active_entries adds up the transactions that IOQ_allocation selects
    when: event == 11
    needs: event == 10
  sequence-queue:
    doc: BSQ_active_entries adds up the requests that BSQ_allocation selects
    when: event == 14
    needs: event == 13

# No cycle has more than 15 events, so the second counts every cycle.
alternatives:
  - - {aliasable: 1, event: 24, umask: 0x01, compare: 0, complement: 0, threshold: 0}
    - {aliasable: 1, event: 36, umask: 0xff, compare: 1, complement: 1, threshold: 15}
