# Goldmont: precise sampling on one counter.
format: 1
include: intel-goldmontplus.yaml

registers:
  PEBS_ENABLE:
    fields:
      fixed[FIXED]: null

let:
  pebs_here: GP and n == 0

rules:
  precise:
    doc: Only GP0 samples precisely
  fixed-pebs: null
  least-skid: null

aliases:
  dTLB-load-misses: null
  dTLB-store-misses: null
