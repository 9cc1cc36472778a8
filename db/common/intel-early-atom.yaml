# What the small cores before Gracemont share: no load latency, and unit masks 1 and 2 for the two offcore filters.
format: 1
include: intel-core.yaml

fields:
  ldlat: null
  only_filter: {in: extra, bits: 0..1, modifier: true, doc: "1 or 2 if the event works with the first or the second offcore filter alone"}

registers:
  OFFCORE_RSP[0..1]:
    fields:
      filter: 0..63
  PEBS_LD_LAT: null

let:
  second_offcore: code == 0x2b7
  load_latency: null
  takes_config1: offcore

rules:
  load-latency: null
  only-filter:
    doc: This event works with only one of the two offcore filters
    when: only_filter
    require: only_filter == 1 + second_offcore

alternatives:
  - [{event: 0xb7, umask: 0x01}, {event: 0xb7, umask: 0x02}]

aliases:
  L1-dcache-loads: {first_of: MEM_UOPS_RETIRED.ALL_LOADS}
  L1-dcache-stores: {first_of: MEM_UOPS_RETIRED.ALL_STORES}
  L1-icache-loads: {first_of: ICACHE.ACCESSES}
  L1-icache-load-misses: {first_of: ICACHE.MISSES}
  dTLB-load-misses: {first_of: DTLB_LOAD_MISSES.WALK_COMPLETED}
  dTLB-store-misses: {first_of: DTLB_STORE_MISSES.WALK_COMPLETED}
  iTLB-load-misses: {first_of: [ITLB.MISS, ITLB.FILLS], doc: Instruction fetches that miss the TLB}
