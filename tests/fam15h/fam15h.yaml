# AMD family 15h (Bulldozer), a PMU that the language was not designed around. Each unit of the core is wired
# to its own counters, and for three codes the unit mask matters too. Because rules say so, raw codes obey them.
# Only the events that the tests need are named.
format: 1
pmu: fam15h
title: AMD family 15h
include: common/amd-zen.yaml  # the same select registers, but no merging
detect: {vendor: AuthenticAMD, family: 0x15}

let:
  merged: null
  merge_code: null
  unit: event >> 4 & 0xf
  several_masks: umask & umask - 1 != 0

registers:
  PERF_CTR[GP]: null

rules:
  merge: null
  core-units:
    doc: Codes 0xa0 to 0xbf are unused, and those from 0xe0 belong to the northbridge's counters
    require: unit in [0..9, 0xc, 0xd]
  upper-half:
    doc: Floating-point events reach counters 3 to 5
    when: unit in [0, 1] or event == 0x1c0
    require: n >= 3
  lower-half:
    doc: Events of the L2 and the front end, and a few of loads and stores, reach counters 0 to 2
    when: >
      unit in [6..9, 0xd] and event not in [0x0db..0x0df, 0x1d6, 0x1d8]
      or event in [0x023, 0x031, 0x043, 0x045, 0x046, 0x054, 0x055]
    require: n <= 2
  third:
    doc: "This event, with these masks, reaches counter 3 alone"
    when: >
      event in [0x003, 0x00b, 0x00d, 0x02d]
      or event == 0x000 and umask & 0x0f and umask & 0xf0
      or event == 0x004 and several_masks
    require: n == 3
  first:
    doc: This event reaches counter 0 alone
    when: event in [0x08f, 0x187, 0x188]
    require: n == 0
  first-of-each-half:
    doc: This event reaches counters 0 and 3
    when: event == 0x02e
    require: n in [0, 3]
  one-mask:
    doc: Event 0x031 takes one mask at a time
    when: event == 0x031
    require: not several_masks

events:
  FPU_PIPE:
    event: 0x000
    doc: Ops sent down the floating-point pipes
    combine: true
    masks:
      PIPE0: {umask: 0x01, doc: Any op on pipe 0}
      PIPE1: {umask: 0x02, doc: Any op on pipe 1}
      DUAL_PIPE0: {umask: 0x10, doc: "Ops on pipe 0 that need a second pipe too"}
  FLOPS: {event: 0x003, umask: 0xff, doc: SSE and AVX arithmetic retired}
  MOVE_ELIMINATION:
    event: 0x004
    doc: SSE moves
    combine: true
    masks:
      MOVES: {umask: 0x01, doc: All that were seen}
      ELIMINATED: {umask: 0x02, doc: Those that renaming made unnecessary}
  LS_2E: {event: 0x02e, doc: The load-store event whose counters straddle the two halves}
  LS_31:
    event: 0x031
    doc: The load-store event that takes a single mask
    masks:
      BIT0: {umask: 0x01}
      BIT1: {umask: 0x02}
  L2_MISS: {event: 0x07e, umask: 0x07, doc: Requests that the L2 could not serve}
  CYCLES: {event: 0x076, doc: Core cycles outside halt}
  FETCHES: {event: 0x080, doc: Lookups in the instruction cache}
  IC_8F: {event: 0x08f, doc: The front-end event that is tied to one counter}
  INSTRUCTIONS: {event: 0x0c0, doc: Instructions retired}

tests:
  # One of each set of counters
  - {encode: IC_8F, counters: GP0}
  - {encode: CYCLES, counters: GP0..GP2}
  - {encode: FLOPS, counters: GP3}
  - {encode: LS_2E, counters: [GP0, GP3]}
  - {encode: r1000000c0, counters: GP3..GP5}
  - {encode: INSTRUCTIONS, counters: GP}
  - {encode: rd1, counters: GP0..GP2}
  - {encode: rdb, counters: GP}
  - {encode: re0, refused: invalid}

  # The unit mask decides
  - {encode: "FPU_PIPE:PIPE0:PIPE1", counters: GP3..GP5}
  - {encode: "FPU_PIPE:PIPE0:DUAL_PIPE0", counters: GP3}
  - {encode: "MOVE_ELIMINATION:MOVES", counters: GP3..GP5}
  - {encode: "MOVE_ELIMINATION:MOVES:ELIMINATED", counters: GP3}
  - {encode: "LS_31:0x4", counters: GP0..GP2}
  - {encode: "LS_31:0x3", refused: invalid}

  # A greedy scheduler places LS_2E first, since it has the fewest counters, and gives it the lowest.
  # That leaves two counters for three events.
  - {schedule: [LS_2E, CYCLES, FETCHES, L2_MISS], counters: [GP3, GP0, GP1, GP2]}
  - {schedule: [CYCLES, FETCHES, L2_MISS, LS_2E], counters: [GP0, GP1, GP2, GP3]}
  - schedule: [INSTRUCTIONS, FPU_PIPE.PIPE0, LS_2E, CYCLES, FETCHES, IC_8F]
    counters: [GP4, GP5, GP3, GP1, GP2, GP0]
    registers: {PERF_CTL3: 0x43002e, PERF_CTL5: 0x430100}
  - {schedule: [LS_2E, FLOPS], counters: [GP0, GP3], registers: {PERF_CTL4: 0}}
  - {schedule: [LS_2E, CYCLES, FETCHES, L2_MISS, FLOPS], conflict: true}
  - {schedule: [LS_2E, IC_8F], reserve: [GP3], conflict: GP0}
