# An I/O stack of Ice Lake-SP.
format: 1
include: iio-skylakex.yaml

fields:
  ch_mask: {bits: 36..47}
  fc_mask: {bits: 48..50}

rules:
  counters-0-1: {when: "event in [0x02, 0x03, 0x83]"}
  counters-2-3: {when: "event in [0x88, 0xc0, 0xc5, 0xd5]"}
