# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names. No source gives the number of
#   event counters, so it has the six of armv8_pmuv3.
# Checked against: Arm's and perf's encodings.
format: 1
pmu: cortex_a710
title: Arm Cortex-A710
license: MIT
include:
  - common/arm-pmuv3p5.yaml
  - common/arm-pmuv3-names.yaml
  - events/cortex_a710/cpu.yaml
  - words/arm/cortex.yaml
  - metrics/arm.yaml
detect: {implementer: 0x41, part: 0xd47}

tests:
  - {encode: branches, config: 0x21}
  - {schedule: ["r3:long", "r4:long"], counters: [GP0, GP1]}
