# Sources: those of Neoverse N2 and V2.
# Checked against: Arm's and perf's encodings.
#
# The ids belong to neoverse_n2_v2, whose top-down metrics ask which of the two cores it is. These need not.
format: 1
pmu: neoverse_n2
names: [arm_n2]
title: Arm Neoverse N2
include: neoverse_n2_v2.yaml

metrics:
  width: {value: 5}
  extra_stalls: {value: revision < 3}

tests:
  - {encode: cycles, config: 0x11}
  - {metric: frontend_bound, value: 19, counts: {CPU_CYCLES: 1000, STALL_SLOT: 4000, STALL_SLOT_FRONTEND: 2000, STALL_SLOT_BACKEND: 2000, OP_RETIRED: 90, OP_SPEC: 100, BR_MIS_PRED: 10, revision: 0}}
