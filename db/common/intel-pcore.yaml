# What the large cores have had since Skylake: the front-end filter and counting inside transactions.
format: 1
include: intel-core.yaml

fields:
  in_tx: {bits: 32, modifier: intx, doc: Count only inside transactions}
  in_tx_cp: {bits: 33, modifier: intxcp, doc: Take back what an aborted transaction counted}
  frontend: {in: config1, bits: 0..23, modifier: true, overlaps: [offcore_rsp, ldlat], doc: The front-end condition that tags an instruction}

registers:
  PEBS_FRONTEND:
    address: 0x3f7
    doc: One condition serves all events that the front end tags
    fields:
      condition: 0..23
  EVNTSEL[GP]:
    fields:
      in_tx: 32
      in_tx_cp: 33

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
  transaction:
    doc: in_tx needs a general counter and in_tx_cp needs GP2, and neither allows precise sampling
    when: in_tx or in_tx_cp
    require: GP and not precise and (n == 2 or not in_tx_cp)
    set:
      EVNTSEL[n].in_tx: in_tx
      EVNTSEL[n].in_tx_cp: in_tx_cp

# The offcore values are the ones that Linux gives these names.
aliases:
  L1-dcache-load-misses: {event: r0151, doc: Lines brought into the L1 data cache}
  L1-icache-load-misses: {event: r0283, doc: Fetches that miss the instruction cache}
  LLC-loads: {event: "r01b7:offcore_rsp=0x3fc0010001", doc: Demand loads that leave the core}
  LLC-load-misses: {event: "r01b7:offcore_rsp=0x3ffc020001", doc: Demand loads that miss the L3}
  LLC-stores: {event: "r01b7:offcore_rsp=0x3fc0010002", doc: Ownership requests of stores that leave the core}
  LLC-store-misses: {event: "r01b7:offcore_rsp=0x3ffc020002", doc: Ownership requests of stores that miss the L3}
  node-loads: {event: "r01b7:offcore_rsp=0x1fc4000001", doc: Demand loads served by local memory}
  node-load-misses: {event: "r01b7:offcore_rsp=0x1ff8000001", doc: Demand loads served by another node}
  mem-loads: {event: "r01cd:ldlat=3", doc: "Loads of over 3 cycles, sampled with latency and data source; r01cd:ldlat=N sets another threshold"}
  mem-stores: {event: r82d0, doc: Stores sampled with their address}
