# Skylake and Cascade Lake.
format: 1
include: [intel-four-wide.yaml, intel-estimates.yaml]

metrics:
  fetch_latency: {value: 400 * IDQ_UOPS_NOT_DELIVERED.CYCLES_0_UOPS_DELIV.CORE / total_slots}
  fetch_bandwidth: {value: frontend_bound - fetch_latency}
  machine_clears: {value: bad_speculation - branch_mispredicts}
  core_bound: {value: backend_bound - memory_bound}
  light_operations: {value: retiring - heavy_operations}
  heavy_operations: {value: 100 * (UOPS_RETIRED.RETIRE_SLOTS + UOPS_RETIRED.MACRO_FUSED - instructions) / total_slots}
