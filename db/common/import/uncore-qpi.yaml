# A QPI link, whose event code has a ninth bit.
format: 1
include: uncore.yaml

fields:
  event: {bits: [0..7, 21]}
