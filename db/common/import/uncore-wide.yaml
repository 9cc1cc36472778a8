# A box whose unit mask goes on above bit 31: most units from Ice Lake-SP on.
format: 1
include: uncore.yaml

fields:
  umask: {bits: [8..15, 32..55]}
