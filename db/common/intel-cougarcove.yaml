# Cougar Cove: the large cores of Panther Lake and Wildcat Lake. Lion Cove's counters with architectural PEBS.
format: 1
include: [intel-lioncove.yaml, intel-architectural-pebs.yaml]

let:
  times_misprediction: event == 0xc5 and umask & 0x8000

aliases:
  L1-dcache-loads: {first_of: MEM_INST_RETIRED.ALL_LOADS}
  L1-dcache-stores: {first_of: MEM_INST_RETIRED.ALL_STORES}
  L1-dcache-load-misses: {first_of: L2_RQSTS.ALL_DEMAND_DATA_RD}
  L1-icache-load-misses: {first_of: L2_RQSTS.ALL_CODE_RD}
  dTLB-load-misses: {first_of: DTLB_LOAD_MISSES.WALK_COMPLETED}
  dTLB-store-misses: {first_of: DTLB_STORE_MISSES.WALK_COMPLETED}
  iTLB-load-misses: {first_of: ITLB_MISSES.WALK_COMPLETED}
