# Sources: Linux 6.12's drivers/perf/arm_v7_pmu.c for the rules and the generic names; Arm's PMU data for the number
#   of counters.
# Checked against: Arm's encodings.
format: 1
pmu: cortex_a15
names: [arm_ac15]
title: Arm Cortex-A15
license: MIT
include: [common/arm-pmuv2.yaml, common/arm-pmuv1-names.yaml, events/cortex_a15/cpu.yaml, words/arm/common.yaml, names/arm.yaml]
detect: {implementer: 0x41, part: 0xc0f}

counters:
  GP[0..5]: {}

# Where Linux's table for this core differs from the others.
aliases:
  L1-dcache-loads: L1D_CACHE_RD
  L1-dcache-load-misses: L1D_CACHE_REFILL_RD
  L1-dcache-stores: L1D_CACHE_WR
  L1-dcache-store-misses: L1D_CACHE_REFILL_WR
  LLC-loads: L2D_CACHE_RD
  LLC-load-misses: L2D_CACHE_REFILL_RD
  LLC-stores: L2D_CACHE_WR
  LLC-store-misses: L2D_CACHE_REFILL_WR
  dTLB-load-misses: L1D_TLB_REFILL_RD
  dTLB-store-misses: L1D_TLB_REFILL_WR

tests:
  - {encode: branches, config: 0x76}
  - {encode: L1-dcache-load-misses, config: 0x42}
  - {encode: LLC-store-misses, config: 0x53}
  - {encode: r100, refused: invalid}
