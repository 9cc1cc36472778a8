# Sources: Linux 6.12's drivers/perf/arm_v7_pmu.c for the rules and the generic names; Arm's PMU data for the number
#   of counters.
# Checked against: Arm's encodings.
format: 1
pmu: cortex_a7
names: [arm_ac7]
title: Arm Cortex-A7
license: MIT
include: [common/arm-pmuv2.yaml, common/arm-pmuv1-names.yaml, events/cortex_a7/cpu.yaml, words/arm/cortex-a7.yaml, names/arm.yaml]
detect: {implementer: 0x41, part: 0xc07}

tests:
  - {encode: branches, config: 0x0c}
  - {encode: LLC-store-misses, config: 0x17}
  - {encode: cycles, config: 0xff, counters: CYCLE}
  - {encode: CPU_CYCLES, config: 0x11, counters: GP}
  - {encode: r4004, refused: invalid}
  - {encode: "instructions:period=0x100000001", refused: invalid}
  - {schedule: ["cycles:u", "instructions:k"], registers: {PMCCFILTR: 0x80000000, PMEVTYPER0: 0x40000008, PMCNTENSET: 0x80000001, PMCR: 1}}
  - {schedule: ["instructions:period=1000:interrupt"], registers: {GP0: 0xfffffc18, PMEVTYPER0: 0x08000008, PMINTENSET: 1, PMINTENCLR: 0}}
  - {schedule: [cycles, r1, r2, r3, r4]}
  - {schedule: [r1, r2, r3, r4, r5], conflict: true}
