# Haswell and Broadwell: Skylake's counters without the front-end filter.
format: 1
include: ../intel-skylake.yaml

fields:
  frontend: null

registers:
  PEBS_FRONTEND: null

let:
  tagged_by_frontend: null
  frontend_bits: null
  takes_config1: offcore or load_latency

rules:
  frontend: null

# The offcore filters behind the LLC and node names differ from model to model.
aliases:
  L1-icache-load-misses: {event: r0280}
  dTLB-load-misses: {event: r0108, doc: Loads that miss every TLB level}
  dTLB-store-misses: {event: r0149, doc: Stores that miss every TLB level}
  iTLB-loads: {event: r6085}
  iTLB-load-misses: {event: r0185, doc: Instruction fetches that miss every TLB level}
  LLC-loads: null
  LLC-load-misses: null
  LLC-stores: null
  LLC-store-misses: null
  node-loads: null
  node-load-misses: null
