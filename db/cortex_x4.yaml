# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names; libpfm4 as in PAPI 7.3 for the
#   number of counters.
# Checked against: Arm's encodings.
format: 1
pmu: cortex_x4
names: [arm_x4]
title: Arm Cortex-X4
license: MIT
include:
  - common/arm-pmuv3p5.yaml
  - common/arm-threshold.yaml
  - common/arm-pmuv3-names.yaml
  - events/cortex_x4/cpu.yaml
  - words/arm/cortex.yaml
  - metrics/arm.yaml
  - names/arm.yaml
detect: {implementer: 0x41, part: 0xd82}

tests:
  - {schedule: ["r3:long", "r4:long"], counters: [GP0, GP1]}
  - {schedule: ["STALL_SLOT:threshold=2:threshold_compare=2"], registers: {PMEVTYPER0: 0x800000020800003f}}
