# The system configuration box up to Ice Lake-SP, whose threshold has five bits.
format: 1
include: uncore.yaml

fields:
  thresh: {bits: 24..28}
