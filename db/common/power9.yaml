format: 1
include: power-isa3.yaml

fields:
  event:
    bits: 0..51
    doc: The whole code, as perf spells it
    overlaps: [pmcxsel, mark, comb, unit, pmc, cache_sel, sample_mode, thresh_sel, thresh_stop, thresh_start, sdar_mode, thresh_cmp]
  thresh_cmp: {bits: 40..49, modifier: true, doc: "Threshold: a 7-bit mantissa below a 3-bit power of 4"}
  sdar_mode: {bits: 50..51, modifier: true, doc: What updates the sampled data address when nothing is marked}

registers:
  L2L3:
    doc: The L2 and L3 send the core one bank of their signals at a time
    virtual: true
    fields:
      BANK: 0..7

let:
  threshold: thresh_cmp
  reserved_sample_mode: 0x0c

rules:
  spare-bits:
    doc: Bits 9, 22 and 23 of a code have no meaning
    require: not config & 0xc00200
  threshold-form:
    doc: A threshold with an exponent needs a mantissa of 32 or more
    when: thresh_cmp >> 7
    require: thresh_cmp & 0x60
  l2-l3-bank:
    doc: L2 and L3 events must all come from one bank, and so end in the same byte
    when: from_l2_or_l3
    set: {L2L3.BANK: pmcxsel}
  l2-l3-companion:
    doc: The event on PMC4 selects the bank of L2 and L3 signals, so it must be one of that bank
    when: from_l2_or_l3
    needs: from_l2_or_l3 and pmc == 4

alternatives:
  - [0x20036, 0x40036]
  - [0x200f2, 0x300f2]
  - [0x200f4, 0x600f4]
  - [0x3e054, 0x400f0]
  - [0x400fa, 0x500fa]

aliases:
  cpu-cycles: r1e
  instructions: r2
  branch-instructions: r4d05e
  branch-misses: r400f6
  cache-misses: r2c04e
  stalled-cycles-frontend: r100f8
  stalled-cycles-backend: r1e054
  L1-dcache-load-misses: r2c04e
  L1-dcache-prefetches: r20054
  L1-icache-load-misses: r200fd
  L1-icache-prefetches: r488c
  LLC-loads: r4c042
  LLC-prefetches: r4e052
  mem-loads: {event: r34340401e0, doc: "Marked loads completed, with their latency"}
  mem-stores: {event: r343c0401e0, doc: "Marked stores completed, with their latency"}
