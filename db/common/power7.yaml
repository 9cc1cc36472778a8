# POWER7's counters, without events. Bit 0 is the least significant, the reverse of IBM's numbering.
format: 1
supports: [user, kernel, hypervisor, period, interrupt]

fields:
  event: {bits: 0..19, overlaps: [pmcxsel, l2sel, comb, unit, pmc], doc: "The whole code, as perf spells it"}
  pmcxsel: {bits: 0..7, doc: Selector for the counter; its lowest bit counts edges}
  l2sel: {bits: 8..10, doc: Bank of L2 signals}
  comb: {bits: 11, doc: Two of the unit's signals are combined}
  unit: {bits: 12..15, doc: Unit that produces the signal}
  pmc: {bits: 16..19, doc: "The one counter that can count it, or 0 for any of PMC1 to PMC4"}

counters:
  # A counter overflows when its top bit turns on.
  PMC[1..6]: {width: 32, address: 787, start: 0x80000000 - period if period else 0}

registers:
  MMCRA:
    address: 786
    always: true
    fields:
      SDAR_DCACHE_MISS: {bits: 30, default: 1}
      SDAR_ERAT_MISS: {bits: 29, default: 1}
      SAMPLE_ENABLE: 0
  MMCR1:
    address: 798
    always: true
    fields:
      UNIT[1..4]: {bits: 60..63, step: -4}
      L2SEL: 45..47
      COMBINE[1..4]: {bits: 35, step: -1}
      PMCSEL[1..4]: {bits: 24..31, step: -8}
  MMCR0:
    address: 795
    always: true
    enables: true
    fields:
      FCS: 30
      FCP: 29
      PMXE: 26
      PMC1CE: 15
      PMCjCE: 14
      FCHV: 0

let:
  # No bit of a code says that it counts marked instructions.
  marked: >
    pmcxsel in [0x20..0x2f] and pmc in [2, 4]
    or pmcxsel in [0x30..0x3b]
    or pmcxsel in [0x3c, 0x3d] and pmc == 1
    or pmcxsel in [0x3e, 0x3f] and pmc != 2
    or pmcxsel in [0x40..0x5f, 0x80..0x8f] and unit == 0xd
    or pmcxsel in [0x64, 0x65] and pmc >= 3

rules:
  counter:
    doc: An event that names a counter runs on that one; any other runs on PMC1 to PMC4
    require: n == pmc if pmc else n <= 4
  fixed-counters:
    doc: PMC5 counts only instructions (0x500fa), and PMC6 only cycles (0x600f4)
    when: n > 4
    require: config in [0x500fa, 0x600f4]
  longest-period:
    doc: A counter overflows when bit 31 turns on, so a period is at most 2^31
    require: period <= 1 << 31
  select:
    when: n <= 4
    set:
      MMCR1.UNIT[n]: unit
      MMCR1.COMBINE[n]: comb
      MMCR1.PMCSEL[n]: pmcxsel
  l2-bank:
    doc: L2 events must all come from one bank
    when: unit == 6
    set: {MMCR1.L2SEL: l2sel}
  marked:
    when: marked
    set: {MMCRA.SAMPLE_ENABLE: 1}
  privilege:
    doc: All counters share one privilege filter
    set:
      MMCR0.FCP: not user
      MMCR0.FCS: not kernel
      MMCR0.FCHV: not hypervisor
  first-overflow:
    when: n == 1
    set: {MMCR0.PMC1CE: 1}
  other-overflow:
    when: n > 1
    set: {MMCR0.PMCjCE: 1}
  interrupt:
    when: interrupt
    set: {MMCR0.PMXE: 1}

alternatives:
  - [0x200f2, 0x300f2]
  - [0x200f4, 0x600f4]
  - [0x400fa, 0x500fa]
  # These selectors of PMC1 and PMC3 have twins on the next counter.
  - [{pmc: 1, pmcxsel: 0x48}, {pmc: 2, pmcxsel: 0x40}]
  - [{pmc: 1, pmcxsel: 0x49}, {pmc: 2, pmcxsel: 0x41}]
  - [{pmc: 1, pmcxsel: 0x4a}, {pmc: 2, pmcxsel: 0x42}]
  - [{pmc: 1, pmcxsel: 0x4b}, {pmc: 2, pmcxsel: 0x43}]
  - [{pmc: 1, pmcxsel: 0x4c}, {pmc: 2, pmcxsel: 0x44}]
  - [{pmc: 1, pmcxsel: 0x4d}, {pmc: 2, pmcxsel: 0x45}]
  - [{pmc: 1, pmcxsel: 0x4e}, {pmc: 2, pmcxsel: 0x46}]
  - [{pmc: 1, pmcxsel: 0x4f}, {pmc: 2, pmcxsel: 0x47}]
  - [{pmc: 3, pmcxsel: 0x48}, {pmc: 4, pmcxsel: 0x40}]
  - [{pmc: 3, pmcxsel: 0x49}, {pmc: 4, pmcxsel: 0x41}]
  - [{pmc: 3, pmcxsel: 0x4a}, {pmc: 4, pmcxsel: 0x42}]
  - [{pmc: 3, pmcxsel: 0x4b}, {pmc: 4, pmcxsel: 0x43}]
  - [{pmc: 3, pmcxsel: 0x4c}, {pmc: 4, pmcxsel: 0x44}]
  - [{pmc: 3, pmcxsel: 0x4d}, {pmc: 4, pmcxsel: 0x45}]
  - [{pmc: 3, pmcxsel: 0x4e}, {pmc: 4, pmcxsel: 0x46}]
  - [{pmc: 3, pmcxsel: 0x4f}, {pmc: 4, pmcxsel: 0x47}]
