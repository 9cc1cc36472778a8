# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names; Arm's PMU data for the number of
#   counters.
# Checked against: Arm's encodings.
#
# Arm lists the id of the R52+ and no events for it, so it gets those of the R52.
format: 1
pmu: cortex_r52
title: Arm Cortex-R52 and Cortex-R52+
license: MIT
include:
  - common/arm-pmuv3.yaml
  - common/arm-pmuv3-names.yaml
  - events/cortex_r52/cpu.yaml
  - words/arm/cortex-r52.yaml
  - metrics/arm.yaml
detect: {implementer: 0x41, part: [0xd13, 0xd16]}

counters:
  GP[0..7]: {}

tests:
  - {encode: r207, config: 0x207}
  - {schedule: [cycles, r1, r2, r3, r4, r5, r8, r9, ra]}
  - {schedule: [r1, r2, r3, r4, r5, r8, r9, ra, r10], conflict: true}
