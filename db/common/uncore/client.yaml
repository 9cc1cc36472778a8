# A box of a desktop or laptop processor, from Sandy Bridge to Raptor Lake.
format: 1
include: box.yaml

fields:
  thresh: null
  cmask: {bits: 24..28, modifier: c, doc: Count the cycles with at least this many occurrences}

counters:
  GP[0..1]: {width: 44}
