# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names; Arm's PMU data for the number of
#   counters.
# Checked against: Arm's and perf's encodings.
format: 1
pmu: cortex_a34
title: Arm Cortex-A34
license: MIT
include:
  - common/arm-pmuv3.yaml
  - common/arm-pmuv3-names.yaml
  - events/cortex_a34/cpu.yaml
  - words/arm/cortex-a35.yaml
  - metrics/arm.yaml
detect: {implementer: 0x41, part: 0xd02}

tests:
  - {encode: branches, config: 0x0c}
  - {encode: node-loads, refused: unknown}
