# Nehalem and Westmere-EX: one offcore filter.
format: 1
include: intel-westmere.yaml

let:
  second_offcore: 0

rules:
  offcore:
    doc: All offcore events share one filter of 16 bits

alternatives: null

aliases:
  iTLB-load-misses: {event: r20c8}
