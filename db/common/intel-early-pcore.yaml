# What the large cores from Nehalem to Skylake share.
format: 1
include: [intel-any-thread.yaml, intel-early-pebs.yaml]

registers:
  PEBS_ENABLE:
    fields:
      latency[0..3]: 32

rules:
  latency-pebs:
    when: GP and pebs and load_latency
    set:
      PEBS_ENABLE.latency[n]: 1

aliases:
  mem-loads: {event: "r01cd:ldlat=3", doc: "Loads of over 3 cycles, sampled with latency and data source; r01cd:ldlat=N sets another threshold"}
