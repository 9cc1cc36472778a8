# Sources: those of Neoverse N2 and V2.
# Checked against: Arm's and perf's encodings.
#
# The ids belong to neoverse_n2_v2, whose top-down metrics ask which of the two cores it is. These need not.
format: 1
pmu: neoverse_v2
names: [arm_v2]
title: Arm Neoverse V2
include: neoverse_n2_v2.yaml

metrics:
  width: {value: 8}
  extra_stalls: {value: 0}

tests:
  - {encode: cycles, config: 0x11}
  - {metric: frontend_bound, value: 24, counts: {CPU_CYCLES: 1000, STALL_SLOT: 4000, STALL_SLOT_FRONTEND: 2000, STALL_SLOT_BACKEND: 2000, OP_RETIRED: 90, OP_SPEC: 100, BR_MIS_PRED: 10}}
