# What the large cores have had since Skylake: the front-end filter and counting inside transactions.
format: 1
include: [intel-core.yaml, intel-transactions.yaml]

fields:
  frontend: {in: config1, bits: 0..23, modifier: true, overlaps: [offcore_rsp, ldlat], doc: The front-end condition that tags an instruction}

registers:
  PEBS_FRONTEND:
    address: 0x3f7
    doc: One condition serves all events that the front end tags
    fields:
      condition: 0..23

let:
  tagged_by_frontend: code == 0x1c6
  frontend_bits: 0x7fff17
  takes_config1: offcore or load_latency or tagged_by_frontend

rules:
  frontend:
    doc: All events that the front end tags share one condition, and its reserved bits must be 0
    when: tagged_by_frontend
    require: not config1 & ~frontend_bits
    set:
      PEBS_FRONTEND.condition: frontend

aliases:
  L1-dcache-load-misses: {event: r0151, doc: Lines brought into the L1 data cache}
  L1-icache-load-misses: {event: r0283, doc: Fetches that miss the instruction cache}
  mem-loads: {event: "r01cd:ldlat=3", doc: "Loads of over 3 cycles, sampled with latency and data source; r01cd:ldlat=N sets another threshold"}
  mem-stores: {event: r82d0, doc: Stores sampled with their address}
