# POWER8: wider cache selects than POWER9, one combine bit, and events that match fabric responses.
format: 1
include: power-isa3.yaml

fields:
  event:
    bits: 0..49
    doc: The whole code, as perf spells it
    overlaps: [pmcxsel, mark, comb, unit, pmc, cache_sel, sample_mode, thresh_sel, thresh_stop, thresh_start, thresh_cmp]
  comb: {bits: 11}
  cache_sel: {bits: 20..23, doc: "With bit 2, what counts as an L1 reload; for the L3, bit 3 is the bank"}
  thresh_cmp: {bits: 40..49, modifier: true, doc: "Threshold: a 7-bit mantissa below a 3-bit power of 4"}

registers:
  MMCRA:
    fields:
      THRESH_CMP: 32..41
      SDAR_MODE: {default: 1}
  MMCR1:
    fields:
      FAB_MATCH: 36..43
      COMBINE[1..4]: {bits: 35, step: -1}

let:
  threshold: thresh_cmp
  matches_fabric: config & 0xff0fe in [0x30056, 0x4f052]

rules:
  spare-bits:
    doc: Bits 9 and 10 of a code have no meaning
    require: not config & 0x600
  l1-reloads:
    when: cache_sel & 4 and not from_l2_or_l3
    set: {MMCR1.DC_IC_QUAL: cache_sel & 3}
  l2-l3-select:
    doc: Only the hypervisor can change what the L2 and L3 select, and it leaves that at 0
    when: from_l2_or_l3
    require: not cache_sel & 7
  marked:
    doc: Marked events share one way of picking instructions
    set: {MMCRA.SDAR_MODE: null}
  sample-mode:
    doc: Only a marked event takes a sampling mode
    require: mark
  data-address: null
  threshold:
    doc: The events on PMC1 to PMC4 share one setting of the threshold counter
    when: n <= 4 and not matches_fabric
    require: null
  threshold-form:
    doc: A threshold with an exponent needs a mantissa of 32 or more
    when: thresh_cmp >> 7
    require: thresh_cmp & 0x60
  fabric:
    doc: The events that match fabric responses share one match, given in thresh_start and thresh_stop
    when: matches_fabric
    require: not (thresh_sel or thresh_cmp)
    set: {MMCR1.FAB_MATCH: thresh_start << 4 | thresh_stop}

alternatives:
  - [0x10134, 0x301e2]
  - [0x10138, 0x40138]
  - [0x18082, 0x3e05e]
  - [0x1d14e, 0x401e8]
  - [0x1e054, 0x4000a]
  - [0x20036, 0x40036]
  - [0x200f2, 0x300f2]
  - [0x200f4, 0x600f4]
  - [0x2013c, 0x3012e]
  - [0x3e054, 0x400f0]
  - [0x400fa, 0x500fa]

aliases:
  cpu-cycles: r1e
  instructions: r2
  branch-instructions: r10068
  branch-misses: r400f6
  cache-references: r100ee
  cache-misses: r3e054
  stalled-cycles-frontend: r100f8
  stalled-cycles-backend: r4000a
  L1-dcache-loads: r100ee
  L1-dcache-load-misses: r3e054
  L1-dcache-prefetches: rd8b8
  L1-icache-load-misses: r200fd
  L1-icache-prefetches: r408e
  LLC-loads: r4c042
  LLC-stores: r17080
  LLC-store-misses: r17082
  LLC-prefetches: r4e052
  branch-loads: r10068
  mem_access: {event: r10401e0, doc: Marked loads and stores completed}
