# Haswell: transactions, and addresses for all precise loads and stores in place of the precise store.
format: 1
include: [intel-transactions.yaml, intel-ivybridge.yaml]

registers:
  PEBS_ENABLE:
    fields:
      store: null

let:
  prec_dist: select & 0xffff == 0x1c0
  general_counters: >
    0x2 if prec_dist
    else 0x4 if code in [0x148, 0x8a3, 0xca3]
    else 0x8 if event == 0xcd
    else 0xf if code == 0x4a3 or event in [0xd0..0xd3]
    else 0xff
  pebs_despite_filter: config in [0x108001c0, 0x108001c2]
  pebs_only: code in [0x1c0, 0x4c4, 0x4c5, 0x4c9, 0x1cd]
  # Linux refuses a shorter period for INST_RETIRED.PREC_DIST, and lengthens that of the cycles which it stands in for.
  safe_period: 128 if prec_dist and period < 128 else period
  preload: (1 << 48) - safe_period if period else 0

rules:
  store-pebs: null
  least-period:
    doc: This core needs a period of 32 or more, and INST_RETIRED.PREC_DIST one of 128 (erratum HSW11)
    when: period
    require: period >= (128 if code == 0x1c0 else 32)

aliases:
  stalled-cycles-frontend: null
  mem-stores: {event: r82d0}
