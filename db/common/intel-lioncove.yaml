# Lion Cove: the large cores of Lunar Lake and Arrow Lake. Ten general counters and no transactions.
format: 1
include: [intel-redwoodcove.yaml, intel-v6.yaml]

fields:
  in_tx: null
  in_tx_cp: null

counters:
  FIXED[0..3]: {address: 0x1980, step: 4}
  GP[0..9]: {address: 0x1900, step: 4}

registers:
  OFFCORE_RSP[0..1]:
    fields:
      filter: 0..43
  EVNTSEL[GP]:
    fields:
      in_tx: null
      in_tx_cp: null

let:
  offcore_bits: 0xfffffffffff
  low_counters_only: null
  pebs_here: n == 0 or not offcore

rules:
  transaction: null
  high-counters: null
  precise:
    doc: Offcore events are sampled precisely on GP0 only
  # Intel's tables allow GP1 too; Linux does not use it.
  least-skid:
    doc: Only GP0, GP1 and FIXED0 sample at the highest precision
    require: n == 0 or GP and n == 1

# Linux keeps Golden Cove's offcore values, but the response bits have moved; these are Intel's.
aliases:
  LLC-load-misses: {event: "r012a:offcore_rsp=0x9e7fa000001"}
  LLC-stores: {event: "r012a:offcore_rsp=0x10002"}
  LLC-store-misses: {event: "r012a:offcore_rsp=0x9e7fa000002"}
  node-loads: null
  node-load-misses: null
