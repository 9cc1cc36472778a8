# Counting for all threads of a core, in versions 3 and 4 of Intel's architectural monitoring.
format: 1
include: intel-core.yaml

fields:
  any: {bits: 21, modifier: t, doc: Count for both threads of the core}

registers:
  FIXED_CTR_CTRL:
    fields:
      any[FIXED]: {bits: 2, step: 4}
  EVNTSEL[GP]:
    fields:
      any: 21

let:
  wired_here: config & ~(1 << 21) == fixed_code

rules:
  general:
    set:
      EVNTSEL[n].any: any
  fixed:
    set:
      FIXED_CTR_CTRL.any[n]: any
  any-thread:
    doc: Counting for both threads cannot be limited to transactions
    when: any
    require: not config >> 32 & 3
