# Up to Redwood Cove, the core charges the front end for operations that it drops. Intel's method moves those.
format: 1
include: intel-shares.yaml

metrics:
  frontend_bound: {value: 100 * (`topdown-fe-bound` / total_slots - INT_MISC.UOP_DROPPING / TOPDOWN.SLOTS)}
  bad_speculation: {value: "max(0, 100 - frontend_bound - backend_bound - retiring)"}
  fetch_latency: {value: 100 * (`topdown-fetch-lat` / total_slots - INT_MISC.UOP_DROPPING / TOPDOWN.SLOTS)}
