# Sources: libpfm4 as in PAPI 7.3 for its events and the number of counters.
# Checked against: libpfm4's event numbers.
#
# It shares the eMAG's id, so it is only found by name.
format: 1
pmu: xgene
names: [arm_xgene]
title: Applied Micro X-Gene
license: MIT
include: [emag.yaml, names/arm.yaml]

counters:
  GP[0..3]: {}

# What only the eMAG has.
events:
  BR_RETIRED: null
  BR_MIS_PRED_RETIRED: null
  L1D_TLB: null
  L1I_TLB: null
  L2D_TLB_ACCESS: null
  L2I_TLB_ACCESS: null
  CRYPTO_SPEC: null

tests:
  - {encode: branches, refused: unknown}
  - {schedule: [cycles, r1, r2, r3, r4]}
  - {schedule: [r1, r2, r3, r4, r5], conflict: true}
