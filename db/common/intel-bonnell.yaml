# Bonnell and Saltwell: Silvermont's counters without offcore filters.
format: 1
include: [intel-silvermont.yaml, intel-short-writes.yaml]

fields:
  offcore_rsp: null
  only_filter: null

registers:
  OFFCORE_RSP[0..1]: null

let:
  second_offcore: null
  offcore: null
  offcore_bits: null
  takes_config1: null
  pebs_only: code in [0x8110, 0x8210, 0x80b0]

rules:
  extra-register: null
  offcore: null
  only-filter: null

alternatives: null

aliases:
  L1-dcache-loads: {first_of: L1D_CACHE.LD, doc: Loads from the L1 data cache}
  L1-dcache-stores: {first_of: L1D_CACHE.ST, doc: Stores to the L1 data cache}
  LLC-loads: {first_of: L2_LD.SELF.DEMAND.MESI, doc: Demand loads that reach the L2}
  LLC-load-misses: {first_of: L2_LD.SELF.DEMAND.I_STATE}
  LLC-stores: {first_of: L2_ST.SELF.MESI, doc: Stores that reach the L2}
  LLC-store-misses: {first_of: L2_ST.SELF.I_STATE, doc: Stores that miss the L2}
  dTLB-load-misses: {first_of: DATA_TLB_MISSES.DTLB_MISS_LD, doc: Loads that miss the data TLB}
  dTLB-store-misses: {first_of: DATA_TLB_MISSES.DTLB_MISS_ST, doc: Stores that miss the data TLB}
  iTLB-load-misses: {first_of: ITLB.MISSES, doc: Instruction fetches that miss the TLB}
