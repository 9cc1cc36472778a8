# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names; Arm's PMU data for the number of
#   counters.
# Checked against: Arm's and perf's encodings.
#
# Arm lists the id of the A78AE and no events for it. It gets those of the A78, as each AE core that has a list does.
format: 1
pmu: cortex_a78
names: [cortex_a78ae, cortex_a78c]
title: Arm Cortex-A78, Cortex-A78AE and Cortex-A78C
license: MIT
include:
  - common/arm-pmuv3.yaml
  - common/arm-pmuv3-names.yaml
  - events/cortex_a78/cpu.yaml
  - words/arm/cortex.yaml
  - metrics/arm.yaml
detect: {implementer: 0x41, part: [0xd41, 0xd42, 0xd4b]}

tests:
  - {encode: branches, config: 0x21}
  - {schedule: ["r3:long", "r4:long"], counters: [GP0, GP2]}
