# Sandy Bridge to Skylake: four slots in a cycle, which the threads of a core share.
format: 1
include: intel-large.yaml

metrics:
  # A thread that is counted by itself has half of each cycle, and the other half of those in which it runs alone.
  total_slots:
    hidden: true
    value: >
      4 * (cycles / 2 * (1 + CPU_CLK_UNHALTED.ONE_THREAD_ACTIVE / CPU_CLK_UNHALTED.REF_XCLK) if not core_wide
      else CPU_CLK_UNHALTED.THREAD_ANY / 2 if smt else cycles)
  recovery_slots: {hidden: true, value: 4 * (INT_MISC.RECOVERY_CYCLES_ANY / 2 if smt else INT_MISC.RECOVERY_CYCLES)}

  frontend_bound: {value: 100 * IDQ_UOPS_NOT_DELIVERED.CORE / total_slots}
  bad_speculation: {value: 100 * (UOPS_ISSUED.ANY - UOPS_RETIRED.RETIRE_SLOTS + recovery_slots) / total_slots}
  retiring: {value: 100 * UOPS_RETIRED.RETIRE_SLOTS / total_slots}
  backend_bound: {value: 100 - frontend_bound - 100 * (UOPS_ISSUED.ANY + recovery_slots) / total_slots}
