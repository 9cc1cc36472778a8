# Bonnell and Saltwell: no offcore filters.
format: 1
include: intel-silvermont.yaml

fields:
  offcore_rsp: null
  only_filter: null

counters:
  GP[0..1]: {address: 0xc1, doc: "General counters; a write takes 32 bits and extends their sign"}

registers:
  OFFCORE_RSP[0..1]: null

let:
  second_offcore: null
  offcore: null
  offcore_bits: null
  takes_config1: null

rules:
  extra-register: null
  offcore: null
  only-filter: null
  short-write:
    doc: A general counter is written 32 bits at a time, so its period is at most 2^31
    when: GP and period
    require: period <= 1 << 31

alternatives: null

aliases:
  L1-dcache-loads: {event: r2140, doc: Loads from the L1 data cache}
  L1-dcache-stores: {event: r2240, doc: Stores to the L1 data cache}
  L1-dcache-load-misses: null
  dTLB-load-misses: {event: r0508, doc: Loads that miss the data TLB}
  dTLB-store-misses: {event: r0608, doc: Stores that miss the data TLB}
  iTLB-load-misses: {event: r0282, doc: Instruction fetches that miss the TLB}
