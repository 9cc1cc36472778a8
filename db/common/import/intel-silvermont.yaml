# Silvermont and Airmont: two general counters, and 40 bits in all of them.
format: 1
include: intel-goldmont.yaml

counters:
  FIXED[0..2]: {width: 40}
  GP[0..1]: {width: 40, doc: General counters}

let:
  preload: (1 << 40) - period if period else 0
  offcore_bits: 0x368005ffff if second_offcore else 0x768005ffff

aliases:
  L1-dcache-loads: null
  L1-dcache-stores: null
  L1-dcache-load-misses: {event: r0104, doc: Loads retired that missed the L1 data cache}
  dTLB-loads: null
  dTLB-stores: null
  dTLB-load-misses: {event: r0804, doc: Loads retired that missed the data TLB}
  iTLB-load-misses: {event: r40205, doc: Page walks for instruction fetches}
