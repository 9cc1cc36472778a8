# The mesh's interface to a memory controller on Ice Lake-SP and Snow Ridge.
format: 1
include: box.yaml

fields:
  umask: {bits: [8..15, 32..39]}
