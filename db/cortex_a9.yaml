# Sources: Linux 6.12's drivers/perf/arm_v7_pmu.c for the rules and the generic names; Arm's PMU data for the number
#   of counters.
# Checked against: Arm's encodings.
format: 1
pmu: cortex_a9
names: [arm_ac9]
title: Arm Cortex-A9
license: MIT
include: [common/arm-pmuv1.yaml, common/arm-pmuv1-names.yaml, events/cortex_a9/cpu.yaml, words/arm/cortex-a9.yaml, names/arm.yaml]
detect: {implementer: 0x41, part: 0xc09}

counters:
  GP[0..5]: {}

# Where Linux's table for this core differs from the others.
aliases:
  instructions: EVENT_68
  stalled-cycles-frontend: EVENT_60
  stalled-cycles-backend: EVENT_66

tests:
  - {encode: cycles, config: 0xff}
  - {encode: instructions, config: 0x68}
  - {encode: stalled-cycles-backend, config: 0x66}
  - {encode: r168, refused: invalid}
  - {encode: "instructions:u", refused: true}
  - {schedule: [cycles, instructions], counters: [CYCLE, GP0], registers: {PMEVTYPER0: 0x68, PMOVSR: 0x80000001}}
  - {schedule: [cycles, r1, r2, r3, r4, r5, r8]}
  - {schedule: [r1, r2, r3, r4, r5, r8, r9], conflict: true}
