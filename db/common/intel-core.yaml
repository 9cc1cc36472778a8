# What Intel's cores share. A generation restates the banks' sizes and the names under `let`.
# Fields are named as in Linux's sysfs, so that perf's cpu/.../ terms work.
format: 1
include: intel-offcore-aliases.yaml
supports: [user, kernel, period, interrupt, precise]

fields:
  event: {bits: 0..7, doc: Event code}
  umask: {bits: 8..15, raw_mask: true, doc: Unit mask}
  usr: {bits: 16, drop: true, level: user}
  os: {bits: 17, drop: true, level: kernel}
  edge: {bits: 18, modifier: e, doc: Count the times that the condition becomes true}
  pc: {bits: 19, modifier: true, doc: Pin control}
  control: {bits: [20, 22], drop: true, doc: The interrupt and enable bits}
  inv: {bits: 23, modifier: i, doc: Count the cycles that fall short of cmask}
  cmask: {bits: 24..31, modifier: c, doc: Count the cycles with at least this many occurrences}
  offcore_rsp: {in: config1, bits: 0..63, modifier: ocr_msr_val, doc: The requests and responses that an offcore event matches}
  ldlat: {in: config1, bits: 0..15, modifier: true, overlaps: [offcore_rsp], doc: Cycles that a sampled load must exceed}

# Fixed counters come first, so that an event that could use either kind leaves the general ones free.
counters:
  FIXED[0..2]: {width: 48, address: 0x309, start: preload, doc: Counters wired to one event each}
  GP[0..3]: {width: 48, address: 0x4c1, start: preload, doc: "General counters, at the addresses that take all 48 bits"}

registers:
  OFFCORE_RSP[0..1]:
    address: 0x1a6
    doc: Each of the two offcore codes has one filter, which events with equal values share
    fields:
      filter: 0..37
  PEBS_LD_LAT:
    address: 0x3f6
    doc: One threshold serves all load-latency events
    fields:
      threshold: 0..15
  FIXED_CTR_CTRL:
    address: 0x38d
    always: true
    fields:
      os[FIXED]: {bits: 0, step: 4}
      usr[FIXED]: {bits: 1, step: 4}
      int[FIXED]: {bits: 3, step: 4}
  EVNTSEL[GP]:
    address: 0x186
    fields:
      event: 0..7
      umask: 8..15
      usr: 16
      os: 17
      edge: 18
      pc: 19
      int: 20
      enable: 22
      inv: 23
      cmask: 24..31
  PEBS_ENABLE:
    address: 0x3f1
    fields:
      gp[GP]: 0
      fixed[FIXED]: 32
  GLOBAL_CTRL:
    address: 0x38f
    enables: true
    fields:
      gp[GP]: 0
      fixed[FIXED]: 32

let:
  preload: (1 << 48) - period if period else 0
  code: umask << 8 | event
  # As in Linux, instructions and core cycles go by their general codes, the rest by Intel's pseudo-codes.
  fixed_code: 0xc0 if n == 0 else 0x3c if n == 1 else (n + 1) << 8
  wired_here: config == fixed_code
  second_offcore: code == 0x1bb
  offcore: code == 0x1b7 or second_offcore
  offcore_bits: 0x3fffffffff
  load_latency: code == 0x1cd
  takes_config1: offcore or load_latency
  # A bit for each general counter that can count the event, and whether it counts only while PEBS is on.
  general_counters: 0xffffffff
  pebs_only: false
  pebs: precise or pebs_only
  pebs_here: n == 0 or not offcore

rules:
  general:
    doc: Event code 0 stands for a fixed counter and means nothing to a general one
    when: GP
    require: event != 0
    set:
      EVNTSEL[n].event: event
      EVNTSEL[n].umask: umask
      EVNTSEL[n].usr: user
      EVNTSEL[n].os: kernel
      EVNTSEL[n].edge: edge
      EVNTSEL[n].pc: pc
      EVNTSEL[n].int: interrupt
      EVNTSEL[n].enable: 1
      EVNTSEL[n].inv: inv
      EVNTSEL[n].cmask: cmask
      GLOBAL_CTRL.gp[n]: 1
  wiring:
    doc: Only some of the general counters are wired to this event
    when: GP
    require: general_counters >> n & 1
  fixed:
    doc: A fixed counter counts only its own event, and takes no filter such as edge, inv or cmask
    when: FIXED
    require: wired_here
    set:
      FIXED_CTR_CTRL.os[n]: kernel
      FIXED_CTR_CTRL.usr[n]: user
      FIXED_CTR_CTRL.int[n]: interrupt
      GLOBAL_CTRL.fixed[n]: 1
  extra-register:
    doc: Only an event that has a filter register takes offcore_rsp, ldlat or another value in config1
    when: config1
    require: takes_config1
  offcore:
    doc: There are two offcore filters, each shared only by equal values, and their reserved bits must be 0
    when: offcore
    require: not offcore_rsp & ~offcore_bits
    set:
      OFFCORE_RSP[second_offcore].filter: offcore_rsp
  load-latency:
    doc: All load-latency events share one threshold of 16 bits
    when: load_latency
    require: config1 == ldlat
    set:
      PEBS_LD_LAT.threshold: ldlat
  precise:
    doc: Offcore events are sampled precisely on GP0 only
    when: pebs
    require: pebs_here
  general-pebs:
    when: GP and pebs
    set:
      PEBS_ENABLE.gp[n]: 1
  fixed-pebs:
    when: FIXED and pebs
    set:
      PEBS_ENABLE.fixed[n]: 1

alternatives:
  - [{event: 0xb7, umask: 0x01}, {event: 0xbb, umask: 0x01}]

aliases:
  cycles: {event: r003c, doc: Core cycles outside halt}
  cpu-cycles: cycles
  instructions: {event: r00c0, doc: Instructions retired}
  ref-cycles: {event: r0300, doc: Time-stamp counter ticks outside halt}
  bus-cycles: {event: r013c, doc: Cycles of a constant-rate clock outside halt}
  cache-references: {event: r4f2e, doc: Requests that reach the last-level cache}
  cache-misses: {event: r412e, doc: Requests that miss the last-level cache}
  branches: {event: r00c4, doc: Branches retired}
  branch-instructions: branches
  branch-misses: {event: r00c5, doc: Mispredicted branches retired}
  branch-loads: branches
  branch-load-misses: {first_of: branch-misses}
  L1-dcache-loads: {event: r81d0, doc: Loads retired}
  L1-dcache-stores: {event: r82d0, doc: Stores retired}
  dTLB-loads: {first_of: L1-dcache-loads}
  dTLB-stores: {first_of: L1-dcache-stores}
  dTLB-load-misses: {event: r0e08, doc: Page walks completed for loads}
  dTLB-store-misses: {event: r0e49, doc: Page walks completed for stores}
  iTLB-load-misses: {event: r0e85, doc: Page walks completed for instruction fetches}
  # libpfm4's names for the architectural events
  UNHALTED_CORE_CYCLES: cycles
  UNHALTED_REFERENCE_CYCLES: {event: r0300, doc: Time-stamp counter ticks outside halt}
  INSTRUCTION_RETIRED: instructions
  INSTRUCTIONS_RETIRED: instructions
  BRANCH_INSTRUCTIONS_RETIRED: branches
  MISPREDICTED_BRANCH_RETIRED: branch-misses
  LLC_REFERENCES: {first_of: cache-references}
  LLC_MISSES: {first_of: cache-misses}
