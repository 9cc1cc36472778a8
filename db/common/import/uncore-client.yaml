# A box of a desktop or laptop processor.
format: 1
include: uncore.yaml

fields:
  thresh: null
  cmask: {bits: 24..28, modifier: c, doc: Count the cycles with at least this many occurrences}
