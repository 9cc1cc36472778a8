# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names; Arm's PMU data and libpfm4 as in
#   PAPI 7.3 for the number of counters.
# Checked against: Arm's and perf's encodings.
format: 1
pmu: neoverse_n2_v2
names: [neoverse_n2, neoverse_v2, arm_n2, arm_v2]
title: Arm Neoverse N2 and V2
license: MIT
include: [common/arm-pmuv3p5.yaml, common/arm-pmuv3-names.yaml, events/neoverse_n2_v2/cpu.yaml, words/arm/cortex.yaml]
detect: {implementer: 0x41, part: [0xd49, 0xd4f]}

tests:
  - {schedule: ["r3:long", "r4:long"], counters: [GP0, GP1], registers: {PMCNTENSET: 0b11, PMCR: 0xc1}}
  - {schedule: ["instructions:period=1000"], registers: {GP0: 0xfffffffffffffc18}}
  - {encode: "neoverse_v2::cycles", config: 0x11}
