# Skylake and the cores derived from it. With SMT off a thread has GP[0..7].
format: 1
include: intel-pcore.yaml

fields:
  any: {bits: 21, modifier: t, doc: Count for both threads of the core}

registers:
  FIXED_CTR_CTRL:
    fields:
      any[FIXED]: {bits: 2, step: 4}
  EVNTSEL[GP]:
    fields:
      any: 21
  PEBS_ENABLE:
    fields:
      fixed[FIXED]: null
      latency[0..3]: 32

let:
  wired_here: config & ~(1 << 21) == fixed_code
  offcore_bits: 0x3fffff8fff
  pebs_here: GP and n < 4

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
    require: not (in_tx or in_tx_cp)
  precise:
    doc: Only GP0 to GP3 sample precisely
  fixed-pebs: null
  latency-pebs:
    when: GP and precise and load_latency
    set:
      PEBS_ENABLE.latency[n]: 1

aliases:
  iTLB-loads: {event: r2085, doc: Fetches that miss the first-level TLB and hit the second}
