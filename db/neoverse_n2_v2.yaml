# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names; Arm's PMU data and libpfm4 as in
#   PAPI 7.3 for the number of counters.
# Checked against: Arm's and perf's encodings.
format: 1
pmu: neoverse_n2_v2
title: Arm Neoverse N2 and V2
license: MIT
include:
  - common/arm-pmuv3p5.yaml
  - common/arm-pmuv3-names.yaml
  - events/neoverse_n2_v2/cpu.yaml
  - words/arm/cortex.yaml
  - metrics/arm-neoverse-n2-v2.yaml
  - names/arm.yaml
detect: {implementer: 0x41, part: [0xd49, 0xd4f]}

# Part 0xd49 is N2, which before r0p3 counts one slot too many in each cycle as stalled.
metrics:
  width: {value: 5 if part == 3401 else 8}
  extra_stalls: {value: part == 3401 and revision < 3}

tests:
  - {schedule: ["r3:long", "r4:long"], counters: [GP0, GP1], registers: {PMCNTENSET: 0b11, PMCR: 0xc1}}
  - {schedule: ["instructions:period=1000"], registers: {GP0: 0xfffffffffffffc18}}
  - {metric: frontend_bound, value: 24, counts: &v2 {CPU_CYCLES: 1000, STALL_SLOT: 4000, STALL_SLOT_FRONTEND: 2000, STALL_SLOT_BACKEND: 2000, OP_RETIRED: 90, OP_SPEC: 100, BR_MIS_PRED: 10, part: 3407}}
  - {metric: bad_speculation, value: 9, counts: *v2}
  - {metric: retiring, value: 45, counts: *v2}
  - {metric: backend_bound, value: 22, counts: *v2}
  - {metric: frontend_bound, value: 19, counts: &r0p0 {CPU_CYCLES: 1000, STALL_SLOT: 4000, STALL_SLOT_FRONTEND: 2000, STALL_SLOT_BACKEND: 2000, OP_RETIRED: 90, OP_SPEC: 100, BR_MIS_PRED: 10, part: 3401, revision: 0}}
  - {metric: bad_speculation, value: 8, counts: *r0p0}
  - {metric: retiring, value: 36, counts: *r0p0}
  - {metric: backend_bound, value: 37, counts: *r0p0}
  - {metric: frontend_bound, value: 39, counts: &r0p3 {CPU_CYCLES: 1000, STALL_SLOT: 4000, STALL_SLOT_FRONTEND: 2000, STALL_SLOT_BACKEND: 2000, OP_RETIRED: 90, OP_SPEC: 100, BR_MIS_PRED: 10, part: 3401, revision: 3}}
  - {metric: bad_speculation, value: 6, counts: *r0p3}
  - {metric: retiring, value: 18, counts: *r0p3}
  - {metric: backend_bound, value: 37, counts: *r0p3}
