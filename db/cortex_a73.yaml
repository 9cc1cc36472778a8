# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names; Arm's PMU data for the number of
#   counters.
# Checked against: Arm's and perf's encodings.
format: 1
pmu: cortex_a73
title: Arm Cortex-A73
license: MIT
include:
  - common/arm-pmuv3.yaml
  - common/arm-pmuv3-names.yaml
  - events/cortex_a73/cpu.yaml
  - words/arm/cortex.yaml
  - metrics/arm.yaml
detect: {implementer: 0x41, part: 0xd09}

# What Linux's table for this core adds to the generic names.
aliases:
  L1-dcache-stores: L1D_CACHE_WR

tests:
  - {encode: branches, config: 0x0c}
  - {encode: L1-dcache-loads, config: 0x04}
  - {encode: L1-dcache-stores, config: 0x41}
