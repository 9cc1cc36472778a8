# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names; Arm's PMU data for the number of
#   counters.
# Checked against: Arm's and perf's encodings.
format: 1
pmu: cortex_a57_a72
names: [cortex_a57, cortex_a72, arm_ac57, arm_ac72]
title: Arm Cortex-A57 and Cortex-A72
license: MIT
include:
  - common/arm-pmuv3.yaml
  - common/arm-pmuv3-names.yaml
  - events/cortex_a57_a72/cpu.yaml
  - words/arm/cortex.yaml
  - metrics/arm.yaml
  - names/arm.yaml
detect: {implementer: 0x41, part: [0xd07, 0xd08]}

# What Linux's table for this core adds to the generic names.
aliases:
  L1-dcache-stores: L1D_CACHE_WR
  L1-dcache-store-misses: L1D_CACHE_REFILL_WR
  dTLB-store-misses: L1D_TLB_REFILL_WR
  node-loads: BUS_ACCESS_RD
  node-stores: BUS_ACCESS_WR

tests:
  - {encode: branches, refused: unknown}
  - {encode: stalled-cycles-backend, refused: unknown}
  - {encode: L1-dcache-loads, config: 0x04}
  - {encode: L1-dcache-stores, config: 0x41}
  - {encode: dTLB-store-misses, config: 0x4d}
  - {schedule: [CHAIN], reserve: [GP1, GP3, GP5], refused: true}
  - {schedule: [cycles, r1, r2, r3, r4, r5, r8]}
  - {schedule: [r1, r2, r3, r4, r5, r8, r9], conflict: true}
