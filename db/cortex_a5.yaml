# Sources: Linux 6.12's drivers/perf/arm_v7_pmu.c for the rules and the generic names; Arm's PMU data for the number
#   of counters.
# Checked against: Arm's encodings.
format: 1
pmu: cortex_a5
title: Arm Cortex-A5
license: MIT
include: [common/arm-pmuv1.yaml, common/arm-pmuv1-names.yaml, events/cortex_a5/cpu.yaml, words/arm/cortex-a7.yaml]
detect: {implementer: 0x41, part: 0xc05}

counters:
  GP[0..1]: {}

# Where Linux's table for this core differs from the others.
aliases:
  L1-dcache-prefetches: EVENT_C2
  L1-dcache-prefetch-misses: EVENT_C3
  L1-icache-prefetches: EVENT_C2
  L1-icache-prefetch-misses: EVENT_C3

tests:
  - {encode: branches, config: 0x0c}
  - {encode: L1-dcache-prefetch-misses, config: 0xc3}
  - {encode: LLC-loads, refused: unknown}
  - {encode: "instructions:u", refused: true}
  - {schedule: [cycles, r1, r2]}
  - {schedule: [r1, r2, r3], conflict: true}
