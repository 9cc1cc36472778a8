# A core with Arm's PMUv3 whose number of counters is not known.
# If you know it, include arm-pmuv3.yaml or arm-pmuv3p5.yaml instead, and restate the size of GP.
format: 1
supports: [user, kernel, hypervisor, period, interrupt]

fields:
  event: {bits: 0..15, doc: Event number}
  long: {in: config1, bits: 0, modifier: true, doc: Count in 64 bits}
  rdpmc: {in: config1, bits: 1, modifier: true, doc: Let EL0 read the counters}

counters: unknown
