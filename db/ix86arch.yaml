# What Intel promises on every processor that reports performance monitoring in CPUID leaf 0xa.
# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c.
# Checked against: libpfm4 4.13 itself; for version 5, the numbers of the PEBS test in kvm-unit-tests.
format: 1
include: [common/x86-event-select.yaml, metrics/intel.yaml, names/ix86arch.yaml]
license: MIT
supports: [user, kernel, period, interrupt, precise]

variants:
  ix86arch:
    title: Intel architectural monitoring, version 3
    # Family 15 is NetBurst, which has a PMU of another kind.
    detect: {vendor: GenuineIntel, family: [6, 16..270], fallback: true}
  ix86arch_v5:
    title: Intel architectural monitoring, version 5, with adaptive PEBS

fields:
  any: {bits: 21, modifier: t, only: ix86arch, doc: Count for both threads of the core}
  record: {bits: [34, 35], drop: true, doc: The adaptive PEBS and branch logging bits of a register dump}
  adaptive: {in: extra, bits: 32, modifier: true, only: ix86arch_v5, doc: Write the long form of PEBS record}
  pebs_data:
    in: extra
    bits: 0..31
    modifier: true
    only: ix86arch_v5
    doc: "What the long form holds: bit 0 memory access, 1 registers, 2 XMM, 3 branches; 24..31 branches less one"

counters:
  FIXED[0..2]: {width: 48, address: 0x309, start: start, probe: fixed, only: ix86arch}
  FIXED[0..3]: {width: 48, address: 0x309, start: start, probe: fixed, only: ix86arch_v5}
  # Version 3 does not promise the full-width aliases at 0x4c1.
  GP[0..3]: {width: 48, address: 0xc1, start: start, probe: general, only: ix86arch}
  GP[0..7]: {width: 48, address: 0x4c1, start: start, probe: general, only: ix86arch_v5}
  TSC: {width: 64, address: 0x10}

registers:
  EVNTSEL[GP]:
    address: 0x186
    fields:
      any: {bits: 21, only: ix86arch}
      adaptive: {bits: 34, only: ix86arch_v5}
  FIXED_CTR_CTRL:
    doc: How the fixed counters count
    address: 0x38d
    always: true
    fields:
      os[FIXED]: {bits: 0, step: 4}
      usr[FIXED]: {bits: 1, step: 4}
      any[FIXED]: {bits: 2, step: 4, only: ix86arch}
      int[FIXED]: {bits: 3, step: 4}
      adaptive[FIXED]: {bits: 32, step: 4, only: ix86arch_v5}
  PEBS_DATA_CFG:
    doc: What every adaptive PEBS record holds
    address: 0x3f2
    only: ix86arch_v5
    fields:
      groups: {bits: 0..3, merge: or}
      lbr_entries: {bits: 24..31, merge: or}
  PEBS_ENABLE:
    doc: The counters whose overflow writes a PEBS record
    address: 0x3f1
    fields:
      gp[GP]: 0
      fixed[FIXED]: {bits: 32, only: ix86arch_v5}
  GLOBAL_CTRL:
    doc: The counters that run
    address: 0x38f
    enables: true
    fields:
      gp[GP]: 0
      fixed[FIXED]: 32

let:
  fixed_event: 0xc0 if n == 0 else 0x3c if n == 1 else 0x300 if n == 2 else 0x400
  start: (1 << 48) - period if period else 0

rules:
  longest-period:
    doc: The counters have 48 bits, so a period is at most 2^48
    require: period <= 1 << 48
  sign-extended-write:
    doc: A write to a general counter takes 32 bits and extends their sign, so its period is at most 2^31
    only: ix86arch
    when: GP
    require: period <= 1 << 31
  general:
    doc: Event code 0 stands for a fixed counter and means nothing to a general one
    when: GP
    require: event != 0
    set:
      EVNTSEL[n].enable: 1
      GLOBAL_CTRL.gp[n]: 1
  fixed:
    doc: A fixed counter counts one event, with no edge, inversion or threshold
    when: FIXED
    require: event | umask << 8 == fixed_event and not (edge or inv or cmask)
    set:
      FIXED_CTR_CTRL.os[n]: kernel
      FIXED_CTR_CTRL.usr[n]: user
      FIXED_CTR_CTRL.int[n]: interrupt
      GLOBAL_CTRL.fixed[n]: 1
  general-any-thread:
    only: ix86arch
    when: GP
    set:
      EVNTSEL[n].any: any
  fixed-any-thread:
    only: ix86arch
    when: FIXED
    set:
      FIXED_CTR_CTRL.any[n]: any

  tsc-no-pebs:
    doc: The time-stamp counter writes no PEBS records
    when: tsc
    require: not precise
  general-pebs:
    when: GP and precise
    set:
      PEBS_ENABLE.gp[n]: 1
  fixed-pebs:
    - doc: Before adaptive PEBS, only the general counters write PEBS records
      only: ix86arch
      when: FIXED
      require: not precise
    - only: ix86arch_v5
      when: FIXED and precise
      set:
        PEBS_ENABLE.fixed[n]: 1
        FIXED_CTR_CTRL.adaptive[n]: adaptive
  general-adaptive:
    only: ix86arch_v5
    when: GP
    set:
      EVNTSEL[n].adaptive: adaptive
  record-options:
    doc: Only a precise event has a PEBS record for adaptive and pebs_data to shape
    only: ix86arch_v5
    when: adaptive or pebs_data
    require: precise
  record-contents:
    doc: pebs_data has bits 0 to 3 and 24 to 31 only, and one setting serves all events
    only: ix86arch_v5
    when: adaptive or pebs_data
    require: not pebs_data & 0x00fffff0
    set:
      PEBS_DATA_CFG.groups: pebs_data & 0xf
      PEBS_DATA_CFG.lbr_entries: pebs_data >> 24

# Before adaptive PEBS, a record's layout depends on the model.
values:
  pebs_record_size:
    doc: Bytes in each PEBS record of this event
    only: ix86arch_v5
    when: precise
    value: >
      32 + (0 if not adaptive else
            (32 if PEBS_DATA_CFG.groups & 1 else 0)
            + (144 if PEBS_DATA_CFG.groups & 2 else 0)
            + (256 if PEBS_DATA_CFG.groups & 4 else 0)
            + (24 * (PEBS_DATA_CFG.lbr_entries + 1) if PEBS_DATA_CFG.groups & 8 else 0))
  pebs_record_format:
    doc: The format field in bits 0 to 31 of each record's first word
    only: ix86arch_v5
    when: precise
    value: PEBS_DATA_CFG.groups | PEBS_DATA_CFG.lbr_entries << 24 if adaptive else 0

events:
  UNHALTED_CORE_CYCLES: {event: 0x3c, counters: [FIXED1, GP], doc: Core cycles outside halt}
  INSTRUCTION_RETIRED: {event: 0xc0, counters: [FIXED0, GP], doc: Instructions retired}
  UNHALTED_REFERENCE_CYCLES: {event: 0x3c, umask: 0x01, counters: GP, doc: Cycles of a constant-rate clock outside halt}
  LLC_REFERENCES: {event: 0x2e, umask: 0x4f, counters: GP, doc: Requests that reach the last-level cache}
  LLC_MISSES: {event: 0x2e, umask: 0x41, counters: GP, doc: Requests that miss the last-level cache}
  BRANCH_INSTRUCTIONS_RETIRED: {event: 0xc4, counters: GP, doc: Branches retired}
  MISPREDICTED_BRANCH_RETIRED: {event: 0xc5, counters: GP, doc: Mispredicted branches retired}
  # Linux's codes for the two fixed counters that no event select reaches.
  REFERENCE_TSC: {event: 0x00, umask: 0x03, counters: FIXED2, doc: Time-stamp counter ticks outside halt}
  TOPDOWN_SLOTS: {event: 0x00, umask: 0x04, counters: FIXED3, only: ix86arch_v5, doc: "Issue slots, used or not"}

aliases:
  RETIRED_MISPREDICTED_BRANCH_INSTRUCTIONS: MISPREDICTED_BRANCH_RETIRED  # As in PAPI's presets
  cycles: UNHALTED_CORE_CYCLES
  cpu-cycles: UNHALTED_CORE_CYCLES
  instructions: INSTRUCTION_RETIRED
  cache-references: LLC_REFERENCES
  cache-misses: LLC_MISSES
  branches: BRANCH_INSTRUCTIONS_RETIRED
  branch-instructions: BRANCH_INSTRUCTIONS_RETIRED
  branch-misses: MISPREDICTED_BRANCH_RETIRED
  bus-cycles: UNHALTED_REFERENCE_CYCLES
  ref-cycles: REFERENCE_TSC
  slots: {event: TOPDOWN_SLOTS, only: ix86arch_v5}

tests:
  - {schedule: [instructions, instructions], counters: [FIXED0, GP0], registers: {FIXED_CTR_CTRL: 0x3, GLOBAL_CTRL: 0x100000001}}
  - {schedule: [ref-cycles, ref-cycles], conflict: FIXED2}
  - {schedule: ["cycles:t:u"], registers: {FIXED_CTR_CTRL: 0x60}, only: ix86arch}
  - {schedule: ["instructions:p"], counters: [GP0], registers: {PEBS_ENABLE: 0x1}, only: ix86arch}
  - {encode: "branches:period=0x80000001", refused: invalid, only: ix86arch}
  - {encode: r4004300c0, config: 0xc0}
  - {encode: "TSC:p", refused: invalid}
  - schedule: ["instructions:p:adaptive:pebs_data=1:period=16", "branches:p:adaptive:pebs_data=2"]
    registers: {FIXED0: 0xfffffffffff0, FIXED_CTR_CTRL: 0x100000003, EVNTSEL0: 0x4004300c4, PEBS_DATA_CFG: 0x3}
    only: ix86arch_v5
