# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names; Arm's PMU data for the number of
#   counters.
# Checked against: Arm's encodings.
format: 1
pmu: cortex_a32
title: Arm Cortex-A32
license: MIT
include:
  - common/arm-pmuv3.yaml
  - common/arm-pmuv3-names.yaml
  - events/cortex_a32/cpu.yaml
  - words/arm/cortex-a35.yaml
  - metrics/arm.yaml
detect: {implementer: 0x41, part: 0xd01}

tests:
  - {encode: branches, config: 0x0c}
  - {schedule: ["r3:long", "r4:long"], counters: [GP0, GP2]}
