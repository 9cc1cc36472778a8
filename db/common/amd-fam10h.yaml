# The core counters of AMD's families 10h to 16h, without events: Zen's select registers at the K7's addresses,
# with no merging of counters.
format: 1
include: amd-zen.yaml

counters:
  GP[0..3]: {address: 0xc0010004, step: 1}

registers:
  PERF_CTR[GP]: null
  PERF_CTL[GP]: {address: 0xc0010000, step: 1}

let:
  merged: null
  merge_code: null

rules:
  merge: null
