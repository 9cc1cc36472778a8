# General counters that have no full-width addresses: Bonnell, Nehalem and Westmere.
format: 1
include: intel-core.yaml

counters:
  GP: {address: 0xc1, doc: "General counters; a write takes 32 bits and extends their sign"}

rules:
  short-write:
    doc: A general counter is written 32 bits at a time, so its period is at most 2^31
    when: GP and period
    require: period <= 1 << 31
