# A memory controller from Alder Lake to Lunar Lake.
format: 1
include: discovered.yaml

fields:
  umask: null
  inv: null
  thresh: null
  chmask: {bits: 8..11, raw_mask: true, doc: Channels}

counters:
  GP[0..4]: {width: 64}
