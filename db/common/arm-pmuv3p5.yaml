# From PMUv3p5 on, event counters have 64 bits, so nothing is chained.
format: 1
include: arm-pmuv3.yaml

counters:
  GP[0..5]: {width: 64, start: 0 - period}

registers:
  PMEVCNTR[GP]: null
  PMCR:
    fields:
      long_events: {bits: 7, default: 1, doc: Event counters overflow at 64 bits}

let:
  chain_code: null
  chained: 0

rules:
  chain: null
