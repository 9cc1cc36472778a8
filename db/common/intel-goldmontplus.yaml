# Goldmont Plus: every counter samples precisely.
format: 1
include: [intel-early-atom.yaml, intel-any-thread.yaml]

let:
  offcore_bits: 0x360005ffbf if second_offcore else 0x760005ffbf
  pebs_here: null

rules:
  precise: null
  least-skid:
    doc: Only GP0 samples at the highest precision
    when: precise == 3
    require: GP and n == 0

# Intel lists the three page sizes only one by one.
aliases:
  dTLB-load-misses: r0e08
  dTLB-store-misses: r0e49
