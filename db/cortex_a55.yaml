# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names; Arm's PMU data for the number of
#   counters.
# Checked against: Arm's and perf's encodings.
format: 1
pmu: cortex_a55
names: [arm_ac55]
title: Arm Cortex-A55
license: MIT
include:
  - common/arm-pmuv3.yaml
  - common/arm-pmuv3-names.yaml
  - events/cortex_a55/cpu.yaml
  - words/arm/cortex.yaml
  - metrics/arm.yaml
  - names/arm.yaml
detect: {implementer: 0x41, part: 0xd05}

tests:
  - {encode: branches, config: 0x21}
  - {encode: LLC-load-misses, config: 0x37}
  - {schedule: [cycles, r1, r2, r3, r4, r5, r8]}
  - {schedule: [r1, r2, r3, r4, r5, r8, r9], conflict: true}
