# Silvermont and Airmont: two general counters, 40 bits in all counters, and precise sampling on one.
format: 1
include: [intel-early-atom.yaml, intel-any-thread.yaml, intel-early-pebs.yaml]

counters:
  FIXED[0..2]: {width: 40}
  GP[0..1]: {width: 40, doc: General counters}

let:
  preload: (1 << 40) - period if period else 0
  offcore_bits: 0x368005ffff if second_offcore else 0x768005ffff
  pebs_only: code == 0x80c4
  pebs_here: GP and n == 0

rules:
  precise:
    doc: Only GP0 samples precisely

aliases:
  L1-dcache-load-misses: {first_of: MEM_UOPS_RETIRED.L1_MISS_LOADS}
  dTLB-load-misses: {first_of: MEM_UOPS_RETIRED.DTLB_MISS_LOADS, doc: Loads retired that missed the data TLB}
  iTLB-load-misses: {first_of: PAGE_WALKS.I_SIDE_WALKS, doc: Page walks for instruction fetches}
