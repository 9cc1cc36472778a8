# Sources: Linux 6.12's drivers/perf/arm_v7_pmu.c for the rules, though it does not drive this core; Arm's PMU data
#   for the number of counters.
# Checked against: Arm's encodings.
format: 1
pmu: cortex_r5
title: Arm Cortex-R5
license: MIT
include: [common/arm-pmuv1.yaml, common/arm-pmuv1-names.yaml, events/cortex_r5/cpu.yaml, words/arm/cortex-r5.yaml]
detect: {implementer: 0x41, part: 0xc15}

counters:
  GP[0..2]: {}

tests:
  - {schedule: [cycles, r1, r2, r3]}
  - {schedule: [r1, r2, r3, r4], conflict: true}
