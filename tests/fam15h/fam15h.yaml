# AMD family 15h (Bulldozer), a PMU that the language was not designed around. The counters expected here are those of
# amd_get_event_constraints_f15h() in Linux.
format: 1
pmu: amd64_fam15h_interlagos
include: amd64_fam15h.yaml

tests:
  # One of each set of counters
  - {encode: r8f, counters: GP0}
  - {encode: cycles, counters: GP0..GP2}
  - {encode: RETIRED_SSE_OPS, counters: GP3}
  - {encode: r2e, counters: [GP0, GP3]}
  - {encode: r1000000c0, counters: GP3..GP5}
  - {encode: instructions, counters: GP}
  - {encode: rd1, counters: GP0..GP2}
  - {encode: rdb, counters: GP}
  - {encode: re0, refused: invalid}

  # The unit mask decides
  - {encode: "DISPATCHED_FPU_OPS:OPS_PIPE0:OPS_PIPE1", counters: GP3..GP5}
  - {encode: "DISPATCHED_FPU_OPS:OPS_PIPE0:OPS_DUAL_PIPE0", counters: GP3}
  - {encode: "MOVE_SCALAR_OPTIMIZATION:SSE_MOVE_OPS", counters: GP3..GP5}
  - {encode: "MOVE_SCALAR_OPTIMIZATION:SSE_MOVE_OPS:SSE_MOVE_OPS_ELIM", counters: GP3}
  - {encode: r431, counters: GP0..GP2}
  - {encode: r331, refused: invalid}

  # A greedy scheduler places r2e first, since it has the fewest counters, and gives it the lowest.
  # That leaves two counters for three events.
  - {schedule: [r2e, cycles, L1-icache-loads, cache-misses], counters: [GP3, GP0, GP1, GP2]}
  - {schedule: [cycles, L1-icache-loads, cache-misses, r2e], counters: [GP0, GP1, GP2, GP3]}
  - schedule: [instructions, DISPATCHED_FPU_OPS.OPS_PIPE0, r2e, cycles, L1-icache-loads, r8f]
    counters: [GP4, GP5, GP3, GP1, GP2, GP0]
    registers: {PERF_CTL3: 0x43002e, PERF_CTL5: 0x430100}
  - {schedule: [r2e, RETIRED_SSE_OPS], counters: [GP0, GP3], registers: {PERF_CTL4: 0}}
  - {schedule: [r2e, cycles, L1-icache-loads, cache-misses, RETIRED_SSE_OPS], conflict: true}
  - {schedule: [r2e, r8f], reserve: [GP3], conflict: GP0}
