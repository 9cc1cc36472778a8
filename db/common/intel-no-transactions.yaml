# A part whose large cores have no transactions: the hybrids from Alder Lake on. Include it after the core's base.
format: 1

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
  checkpoint-period: null
