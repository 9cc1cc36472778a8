# Sandy Bridge and Ivy Bridge: Haswell's counters without transactions.
format: 1
include: intel-haswell.yaml

fields:
  in_tx: null
  in_tx_cp: null

registers:
  EVNTSEL[GP]:
    fields:
      in_tx: null
      in_tx_cp: null

rules:
  transaction: null
  any-thread: null

aliases:
  stalled-cycles-frontend: {event: r180010e, doc: Cycles in which no micro-op was issued}
  iTLB-loads: {event: r1085}
  mem-stores: {event: r02cd}
