# Ice Lake, Tiger Lake and Rocket Lake: five slots in a cycle, and no shares for the second level.
format: 1
include: [intel-goldencove.yaml, intel-estimates.yaml]

metrics:
  backend_bound: {value: 100 * (`topdown-be-bound` / total_slots + 5 * INT_MISC.CLEARS_COUNT / TOPDOWN.SLOTS)}
  fetch_latency: {value: 100 * (5 * IDQ_UOPS_NOT_DELIVERED.CYCLES_0_UOPS_DELIV.CORE - INT_MISC.UOP_DROPPING) / TOPDOWN.SLOTS}
  heavy_operations:
    value: >
      100 * UOPS_RETIRED.SLOTS / UOPS_ISSUED.ANY * IDQ.MS_UOPS / TOPDOWN.SLOTS +
      retiring * (UOPS_DECODED.DEC0 - `UOPS_DECODED.DEC0:cmask=1`) / IDQ.MITE_UOPS
