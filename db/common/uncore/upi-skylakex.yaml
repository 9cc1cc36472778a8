# A UPI link of Skylake-SP and Cascade Lake, whose unit mask skips bit 44.
format: 1
include: box.yaml

fields:
  umask: {bits: [8..15, 32..43, 45..55]}
