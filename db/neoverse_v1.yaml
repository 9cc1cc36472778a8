# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names; Arm's PMU data for the number of
#   counters.
# Checked against: Arm's and perf's encodings.
format: 1
pmu: neoverse_v1
names: [arm_v1]
title: Arm Neoverse V1
license: MIT
include:
  - common/arm-pmuv3.yaml
  - common/arm-pmuv3-names.yaml
  - events/neoverse_v1/cpu.yaml
  - words/arm/cortex.yaml
  - metrics/arm-neoverse-v1.yaml
  - names/arm.yaml
detect: {implementer: 0x41, part: 0xd40}

tests:
  - {encode: "SVE_INST_SPEC:long", config: 0x8006, config1: 1, counters: [GP0, GP2, GP4]}
  - {metric: frontend_bound, value: 21, counts: &counted {CPU_CYCLES: 1000, STALL_SLOT: 4000, STALL_SLOT_FRONTEND: 2000, STALL_SLOT_BACKEND: 2000, OP_RETIRED: 90, OP_SPEC: 100, BR_MIS_PRED: 10}}
  - {metric: bad_speculation, value: 9, counts: *counted}
  - {metric: retiring, value: 45, counts: *counted}
  - {metric: backend_bound, value: 25, counts: *counted}
  - {metric: flops, value: 7, counts: {FP_SCALE_OPS_SPEC: 3e9, FP_FIXED_OPS_SPEC: 1e9, seconds: 1}}
