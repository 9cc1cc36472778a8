# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names. No source gives the number of
#   event counters, so it has the six of armv8_pmuv3.
# Checked against: Arm's encodings.
format: 1
pmu: c1_premium
title: Arm C1-Premium
license: MIT
include:
  - common/arm-pmuv3p5.yaml
  - common/arm-threshold.yaml
  - common/arm-pmuv3-names.yaml
  - events/c1_premium/cpu.yaml
  - words/arm/cortex.yaml
  - metrics/arm-c1.yaml
detect: {implementer: 0x41, part: 0xd90}

metrics:
  width: {value: 10}

tests:
  - {schedule: ["r3:long", "r4:long"], counters: [GP0, GP1]}
  - {schedule: ["STALL_SLOT:threshold=2:threshold_compare=2"], registers: {PMEVTYPER0: 0x800000020800003f}}
