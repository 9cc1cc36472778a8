# Words for Gracemont and Crestmont: the names that no other generation has, or that mean something else here.
format: 1
include: small-cores.yaml

words:
  FP_FLOPS_RETIRED.DP: Double-precision operations retired, counted by element
  FP_FLOPS_RETIRED.SP: Single-precision operations retired, counted by element
  MACHINE_CLEARS.FAST: Machine clears that restart without running microcode
  MEM_BOUND_STALLS.IFETCH_L2_MISS: Cycles stalled waiting for a fetch from beyond the L2
  MEM_BOUND_STALLS.LOAD_L2_MISS: Cycles stalled waiting for a load from beyond the L2
  MEM_BOUND_STALLS_IFETCH.LLC_HIT_NOSNOOP: Cycles stalled waiting for a fetch that the L3 served without a snoop
  MEM_LOAD_UOPS_MISC_RETIRED.LOCAL_DRAM: Retired loads that missed the L3 and were served by DRAM
  MEM_LOAD_UOPS_RETIRED_MISC: Retired load micro-ops that the L3 did not serve by itself
  MEM_LOAD_UOPS_RETIRED_MISC.HIT_E_F: Retired loads served by a clean line in another core
  MEM_LOAD_UOPS_RETIRED_MISC.L3_MISS: Retired loads that missed the L3
