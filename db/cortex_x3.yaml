# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names. No source gives the number of
#   event counters, so it has the six of armv8_pmuv3.
# Checked against: Arm's encodings.
format: 1
pmu: cortex_x3
title: Arm Cortex-X3
license: MIT
include:
  - common/arm-pmuv3p5.yaml
  - common/arm-pmuv3-names.yaml
  - events/cortex_x3/cpu.yaml
  - words/arm/cortex.yaml
  - metrics/arm.yaml
detect: {implementer: 0x41, part: 0xd4e}

tests:
  - {encode: branches, config: 0x21}
  - {schedule: ["r3:long", "r4:long"], counters: [GP0, GP1]}
