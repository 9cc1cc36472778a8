# Darkmont: Clearwater Forest and the small cores of Panther Lake. Architectural PEBS, and load latency on any counter.
format: 1
include: [intel-skymont.yaml, intel-architectural-pebs.yaml]

let:
  general_counters: 0xff

aliases:
  L1-dcache-loads: {first_of: MEM_UOPS_RETIRED.ALL_LOADS}
  L1-dcache-stores: {first_of: MEM_UOPS_RETIRED.ALL_STORES}
  L1-icache-loads: {first_of: ICACHE.ACCESSES}
  L1-icache-load-misses: {first_of: ICACHE.MISSES}
  dTLB-load-misses: {first_of: DTLB_LOAD_MISSES.WALK_COMPLETED}
  dTLB-store-misses: {first_of: DTLB_STORE_MISSES.WALK_COMPLETED}
  iTLB-load-misses: {first_of: ITLB_MISSES.WALK_COMPLETED}
