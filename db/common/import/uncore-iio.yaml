# An I/O stack from Ice Lake-SP on.
format: 1
include: uncore-iio-skylake.yaml

fields:
  ch_mask: {bits: 36..47}
  fc_mask: {bits: 48..50}
