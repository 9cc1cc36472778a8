format: 1
include: power-isa3.yaml

fields:
  event:
    bits: 0..59
    doc: The whole code, as perf spells it
    overlaps: [pmcxsel, mark, comb, unit, pmc, cache_sel, sample_mode, thresh_sel, thresh_stop, thresh_start, sdar_mode, radix_scope, l2l3_sel, src]
  radix_scope: {bits: 9, doc: "Radix table walks to count: partition-scoped or process-scoped"}
  sdar_mode: {bits: 22..23, modifier: true, doc: What updates the sampled data address when nothing is marked}
  l2l3_sel: {bits: 40..44, doc: Bank of L2 and L3 signals}
  src: {bits: 45..59, doc: The sources of a reload that are counted}
  thresh_cmp: {in: config1, bits: 0..17, modifier: true, doc: Threshold}

registers:
  MMCRA:
    fields:
      BHRB_DISABLE: {bits: 37, default: 1}
  MMCR1:
    fields:
      RADIX_SCOPE: 45
  MMCR2:
    fields:
      L2L3_SEL: 3..7
  MMCR3:
    address: 754
    always: true
    fields:
      SRC[1..4]: {bits: 49..63, step: -15}
  MMCR0:
    fields:
      PMCCEXT: {bits: 9, default: 1, doc: User code may not read the PMU's registers}
      C56RUN: {bits: 8, default: 1, doc: PMC5 and PMC6 count while the run latch is off too}

let:
  # MMCRA holds the threshold as an 8-bit mantissa times a power of 4.
  threshold_exponent: >
    0 if thresh_cmp < 1 << 8 else 1 if thresh_cmp < 1 << 10 else 2 if thresh_cmp < 1 << 12 else
    3 if thresh_cmp < 1 << 14 else 4 if thresh_cmp < 1 << 16 else 5
  threshold_mantissa: thresh_cmp >> 2 * threshold_exponent
  threshold: threshold_exponent << 8 | threshold_mantissa
  reserved_sample_mode: 0x10

rules:
  threshold-form:
    doc: A threshold is a number below 256 times a power of 4
    when: thresh_cmp
    require: threshold_mantissa << 2 * threshold_exponent == thresh_cmp
  reload-source:
    when: n <= 4
    set:
      MMCR3.SRC[n]: src
  radix-scope:
    doc: PMC1 to PMC4 share the choice of which radix table walks count
    when: n <= 4
    set: {MMCR1.RADIX_SCOPE: radix_scope}
  l2-l3-bank:
    doc: L2 and L3 events must all come from one bank
    when: unit == 6
    set: {MMCR2.L2L3_SEL: l2l3_sel}

alternatives:
  - [0x2, 0x500fa]
  - [0x1e, 0x600f4]

aliases:
  cpu-cycles: {event: r600f4, doc: Cycles in which the thread was running}
  instructions: r500fa
  branch-instructions: r2f04a
  branch-misses: r3e098
  cache-misses: r400f0
  L1-dcache-load-misses: r3e054
  L1-dcache-prefetches: r1002c
  L1-icache-load-misses: r200fc
  L1-icache-prefetches: r40a0
  LLC-loads: r1340000001c040
  LLC-stores: r10000046080
  LLC-store-misses: r26880
  LLC-prefetches: r100000016080
  mem-loads: {event: r35340401e0, doc: "Marked loads completed, with their latency"}
  mem-stores: {event: r353c0401e0, doc: "Marked stores completed, with their latency"}
