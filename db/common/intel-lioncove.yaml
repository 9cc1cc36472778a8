# Lion Cove: the large cores of Lunar Lake and Arrow Lake. Ten general counters and no transactions.
format: 1
include: [intel-redwoodcove.yaml, intel-no-transactions.yaml, intel-v6.yaml]

counters:
  FIXED[0..3]: {address: 0x1980, step: 4}
  GP[0..9]: {address: 0x1900, step: 4}

registers:
  OFFCORE_RSP[0..1]:
    fields:
      filter: 0..43

let:
  offcore_bits: 0xfffffffffff
  frontend_bits: 0xf if code == 0x40ad else 0x8 if code == 0x4c2 else 0x9 if code == 0x2c6 else 0x7fff1f
  low_counters_only: null
  general_counters: >
    0x1 if code in [0x4a4, 0x8a4]
    else 0x3 if code == 0x2cd
    else 0x4 if code in [0x148, 0x175, 0x8a3, 0xca3]
    else 0x8 if code in [0x1b1, 0x10a4]
    else 0xf if event in [0x20, 0xd0..0xdf] and code != 0x87d0 or code == 0xe0
    else 0x3fc if code == 0x1cd
    else 0x3ff
  pebs_here: n == 0 or not offcore

rules:
  high-counters: null
  precise:
    doc: Offcore events are sampled precisely on GP0 only
  # Intel's tables allow GP1 too; Linux does not use it.
  least-skid:
    doc: Only GP0, GP1 and FIXED0 sample at the highest precision
    require: n == 0 or GP and n == 1
