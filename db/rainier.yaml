# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names. No source gives the number of
#   event counters, so it has the six of armv8_pmuv3.
# Checked against: Arm's encodings.
format: 1
pmu: rainier
title: Arm Rainier, the core of Morello
license: MIT
include:
  - common/arm-pmuv3.yaml
  - common/arm-pmuv3-names.yaml
  - events/rainier/cpu.yaml
  - words/arm/morello.yaml
  - metrics/arm.yaml
detect: {implementer: 0x3f, part: 0x412}

tests:
  - {encode: branches, config: 0x21}
  - {schedule: ["r3:long", "r4:long"], counters: [GP0, GP2]}
