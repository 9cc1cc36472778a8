# The one uncore unit of Nehalem and Westmere, but for their EX models. Addresses are MSR numbers.
format: 1
include: [box.yaml, fixed-counter.yaml]
perf: uncore

fields:
  thresh: null
  cmask: {bits: 24..31, modifier: c, doc: Count the cycles with at least this many occurrences}

counters:
  GP[0..7]: {address: 0x3b0}
  FIXED: {address: 0x394}

registers:
  CTL[GP]: {address: 0x3c0, enables: false}
  FIXED_CTL: {address: 0x395, enables: false, fields: {enable: 0}}
  GLOBAL_CTL:
    address: 0x391
    enables: true
    fields:
      general[GP]: {bits: 0}
      fixed: 32

rules:
  select:
    set:
      GLOBAL_CTL.general[n]: 1
  start-fixed:
    set: {GLOBAL_CTL.fixed: 1}
