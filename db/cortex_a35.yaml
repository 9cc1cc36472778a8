# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names; Arm's PMU data for the number of
#   counters.
# Checked against: Arm's and perf's encodings.
format: 1
pmu: cortex_a35
title: Arm Cortex-A35
license: MIT
include:
  - common/arm-pmuv3.yaml
  - common/arm-pmuv3-names.yaml
  - events/cortex_a35/cpu.yaml
  - words/arm/cortex-a35.yaml
  - metrics/arm.yaml
detect: {implementer: 0x41, part: 0xd04}

# What Linux's table for this core adds to the generic names.
aliases:
  L1-dcache-prefetch-misses: EVENT_C2
  node-loads: BUS_ACCESS_RD
  node-stores: BUS_ACCESS_WR

tests:
  - {encode: branches, config: 0x0c}
  - {encode: L1-dcache-prefetch-misses, config: 0xc2}
  - {encode: node-stores, config: 0x61}
