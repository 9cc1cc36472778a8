# The system configuration box up to Ice Lake-SP, whose threshold has five bits.
format: 1
include: [box.yaml, fixed-counter.yaml]

fields:
  thresh: {bits: 24..28}

counters:
  GP[0..1]: {}
