# From Ice Lake on, the core keeps the shares of its slots itself: four, and from Golden Cove on eight.
format: 1
include: intel-large.yaml

metrics:
  total_slots: {hidden: true, value: "`topdown-bad-spec` + `topdown-fe-bound` + `topdown-be-bound` + `topdown-retiring`"}

  frontend_bound: {value: 100 * `topdown-fe-bound` / total_slots}
  bad_speculation: {value: 100 * `topdown-bad-spec` / total_slots}
  retiring: {value: 100 * `topdown-retiring` / total_slots}
  backend_bound: {value: 100 * `topdown-be-bound` / total_slots}

  fetch_latency: {value: 100 * `topdown-fetch-lat` / total_slots}
  fetch_bandwidth: {value: "max(0, frontend_bound - fetch_latency)"}
  branch_mispredicts: {value: 100 * `topdown-br-mispredict` / total_slots}
  machine_clears: {value: "max(0, bad_speculation - branch_mispredicts)"}
  memory_bound: {value: 100 * `topdown-mem-bound` / total_slots}
  core_bound: {value: "max(0, backend_bound - memory_bound)"}
  light_operations: {value: "max(0, retiring - heavy_operations)"}
  heavy_operations: {value: 100 * `topdown-heavy-ops` / total_slots}
