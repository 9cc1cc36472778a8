# Sources: Linux 6.12's drivers/perf/arm_v6_pmu.c for the counters, the rules and the generic names.
# Checked against: Arm's encodings.
format: 1
pmu: arm1176jzf_s
title: ARM1176JZF-S
license: MIT
include: [common/arm11.yaml, events/arm1176jzf_s/cpu.yaml, words/arm/arm11.yaml, names/arm.yaml]
detect: {implementer: 0x41, part: 0xb76}

tests:
  - {encode: instructions, config: 0x07}
  - {encode: stalled-cycles-backend, config: 0x11}
  - {schedule: [cycles, "instructions:interrupt", branches], counters: [CYCLE, GP0, GP1], registers: {PMNC: 0x00705711}}
  - {schedule: [r5, r6, r7], conflict: true}
