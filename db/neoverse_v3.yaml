# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names; libpfm4 as in PAPI 7.3 for the
#   number of counters.
# Checked against: Arm's encodings.
format: 1
pmu: neoverse_v3
names: [neoverse_v3ae, arm_v3]
title: Arm Neoverse V3 and V3AE
license: MIT
include:
  - common/arm-pmuv3p5.yaml
  - common/arm-threshold.yaml
  - common/arm-pmuv3-names.yaml
  - events/neoverse_v3/cpu.yaml
  - words/arm/cortex.yaml
  - metrics/arm-topdown.yaml
  - names/arm.yaml
detect: {implementer: 0x41, part: [0xd83, 0xd84]}

metrics:
  width: {value: 10}

tests:
  - {schedule: ["r3:long", "r4:long"], counters: [GP0, GP1]}
  - {schedule: ["STALL_SLOT:threshold=2:threshold_compare=2"], registers: {PMEVTYPER0: 0x800000020800003f}}
  - {metric: frontend_bound, value: 15, counts: &counted {CPU_CYCLES: 1000, STALL_SLOT: 4000, STALL_SLOT_FRONTEND: 2000, STALL_SLOT_BACKEND: 2000, OP_RETIRED: 90, OP_SPEC: 100, STALL_FRONTEND_FLUSH: 50}}
  - {metric: bad_speculation, value: 11, counts: *counted}
  - {metric: retiring, value: 54, counts: *counted}
  - {metric: backend_bound, value: 20, counts: *counted}
