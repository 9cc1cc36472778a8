# A memory controller of a desktop or laptop processor, from Alder Lake on.
format: 1
include: uncore.yaml

fields:
  umask: null
  inv: null
  thresh: null
  chmask: {bits: 8..11, raw_mask: true, doc: Channels}
