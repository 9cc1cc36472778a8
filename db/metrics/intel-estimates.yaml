# From Skylake to Rocket Lake, two shares of the second level are estimated from ratios of other events.
format: 1

metrics:
  branch_mispredicts:
    value: bad_speculation * BR_MISP_RETIRED.ALL_BRANCHES / (BR_MISP_RETIRED.ALL_BRANCHES + MACHINE_CLEARS.COUNT)
  memory_bound:
    value: >
      backend_bound * (CYCLE_ACTIVITY.STALLS_MEM_ANY + EXE_ACTIVITY.BOUND_ON_STORES) / (CYCLE_ACTIVITY.STALLS_TOTAL +
      EXE_ACTIVITY.1_PORTS_UTIL + retiring / 100 * EXE_ACTIVITY.2_PORTS_UTIL + EXE_ACTIVITY.BOUND_ON_STORES)
