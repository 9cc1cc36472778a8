# The data fabric from Zen 4 on.
format: 1
include: amd-df.yaml

fields:
  event: {bits: [0..7, 32..37]}
  umask: {bits: [8..15, 24..27]}

counters:
  GP[0..15]: {}

registers:
  PERF_CTL[GP]:
    fields:
      event: {bits: [0..7, 32..37]}
      umask: {bits: [8..15, 24..27]}
