# A caching and home agent of Ice Lake-SP and Snow Ridge, where each event has its own filter in the unit mask.
format: 1
include: cha.yaml

fields:
  umask: {bits: [8..15, 32..57]}
