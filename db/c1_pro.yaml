# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names. No source gives the number of
#   event counters, so it has the six of armv8_pmuv3.
# Checked against: Arm's encodings.
format: 1
pmu: c1_pro
title: Arm C1-Pro
license: MIT
include:
  - common/arm-pmuv3p5.yaml
  - common/arm-threshold.yaml
  - common/arm-pmuv3-names.yaml
  - events/c1_pro/cpu.yaml
  - words/arm/cortex.yaml
  - metrics/arm-c1.yaml
detect: {implementer: 0x41, part: 0xd8b}

metrics:
  width: {value: 5}
  # It counts the cycles of a wait as stalls of the back end.
  flush_cycles: {value: STALL_FRONTEND_FLUSH}
  backend_bound: {value: 100 * (STALL_SLOT_BACKEND / width - IMP_WFX_CLOCK_CYCLES) / busy_cycles}

tests:
  - {schedule: ["r3:long", "r4:long"], counters: [GP0, GP1]}
  - {schedule: ["STALL_SLOT:threshold=2:threshold_compare=2"], registers: {PMEVTYPER0: 0x800000020800003f}}
  - {metric: frontend_bound, value: 35, counts: &counted {CPU_CYCLES: 1020, IMP_WFX_CLOCK_CYCLES: 20, STALL_SLOT: 4000, STALL_SLOT_FRONTEND: 2000, STALL_SLOT_BACKEND: 2000, OP_RETIRED: 90, OP_SPEC: 100, STALL_FRONTEND_FLUSH: 50}}
  - {metric: bad_speculation, value: 7.2, counts: *counted}
  - {metric: retiring, value: 19.8, counts: *counted}
  - {metric: backend_bound, value: 38, counts: *counted}
