# Sources: Linux 6.12's drivers/perf/arm_v7_pmu.c for the rules and the generic names; Arm's PMU data for the number
#   of counters.
# Checked against: Arm's encodings.
#
# Linux drives the A12 and the A17 alike.
format: 1
pmu: cortex_a17
names: [cortex_a12]
title: Arm Cortex-A17 and Cortex-A12
license: MIT
include:
  - common/arm-pmuv2.yaml
  - common/arm-pmuv1-names.yaml
  - events/cortex_a17/cpu.yaml
  - words/arm/cortex-a17.yaml
  - metrics/arm.yaml
detect: {implementer: 0x41, part: [0xc0d, 0xc0e]}

counters:
  GP[0..5]: {}

# Where Linux's table for this core differs from the others.
aliases:
  L1-dcache-loads: L1D_CACHE_RD
  L1-dcache-stores: L1D_CACHE_WR
  LLC-loads: L2D_CACHE_RD
  LLC-stores: L2D_CACHE_WR
  dTLB-prefetch-misses: EVENT_E7

tests:
  - {encode: branches, config: 0x76}
  - {encode: LLC-loads, config: 0x50}
  - {encode: LLC-load-misses, config: 0x17}
  - {encode: dTLB-prefetch-misses, config: 0xe7}
