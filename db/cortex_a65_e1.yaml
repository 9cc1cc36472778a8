# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names; Arm's PMU data for the number of
#   counters.
# Checked against: Arm's and perf's encodings.
format: 1
pmu: cortex_a65_e1
names: [cortex_a65, cortex_a65ae, neoverse_e1]
title: Arm Cortex-A65, Cortex-A65AE and Neoverse E1
license: MIT
include:
  - common/arm-pmuv3.yaml
  - common/arm-pmuv3-names.yaml
  - events/cortex_a65_e1/cpu.yaml
  - words/arm/cortex-a65.yaml
  - metrics/arm.yaml
detect: {implementer: 0x41, part: [0xd06, 0xd43, 0xd4a]}

tests:
  - {encode: branches, config: 0x21}
  - {schedule: ["r3:long", "r4:long"], counters: [GP0, GP2]}
