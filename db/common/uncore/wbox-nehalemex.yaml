# The power controller of Nehalem-EX and Westmere-EX.
format: 1
include: [box.yaml, fixed-counter.yaml]
perf: uncore_wbox

registers:
  FIXED_CTL: {fields: {enable: 0}}
