# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names; Arm's PMU data for the number of
#   counters.
# Checked against: Arm's and perf's encodings.
format: 1
pmu: cortex_a75
title: Arm Cortex-A75
license: MIT
include:
  - common/arm-pmuv3.yaml
  - common/arm-pmuv3-names.yaml
  - events/cortex_a75/cpu.yaml
  - words/arm/cortex.yaml
  - metrics/arm.yaml
detect: {implementer: 0x41, part: 0xd0a}

tests:
  - {encode: branches, config: 0x21}
  - {schedule: ["r3:long", "r4:long"], counters: [GP0, GP2]}
