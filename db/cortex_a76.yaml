# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names; Arm's PMU data for the number of
#   counters.
# Checked against: Arm's and perf's encodings.
format: 1
pmu: cortex_a76
names: [cortex_a76ae, arm_ac76]
title: Arm Cortex-A76 and Cortex-A76AE
license: MIT
include:
  - common/arm-pmuv3.yaml
  - common/arm-pmuv3-names.yaml
  - events/cortex_a76/cpu.yaml
  - words/arm/cortex.yaml
  - metrics/arm.yaml
  - names/arm.yaml
detect: {implementer: 0x41, part: [0xd0b, 0xd0e]}

tests:
  - {encode: branches, config: 0x21}
  - {schedule: ["r3:long", "r4:long"], counters: [GP0, GP2]}
