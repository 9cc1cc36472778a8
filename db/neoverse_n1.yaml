# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names; Arm's PMU data for the number of
#   counters.
# Checked against: Arm's and perf's encodings.
format: 1
pmu: neoverse_n1
names: [arm_n1]
title: Arm Neoverse N1
license: MIT
include:
  - common/arm-pmuv3.yaml
  - common/arm-pmuv3-names.yaml
  - events/neoverse_n1/cpu.yaml
  - words/arm/cortex.yaml
  - metrics/arm.yaml
  - names/arm.yaml
detect: {implementer: 0x41, part: 0xd0c}

tests:
  - {schedule: ["cycles:u", "instructions:k"], counters: [CYCLE, GP0], registers: {PMCCFILTR: 0x80000000, PMEVTYPER0: 0x40000008}}
  - {schedule: [cycles, cycles], counters: [CYCLE, GP0], registers: {PMEVTYPER0: 0x08000011, PMCNTENSET: 0x80000001, PMCR: 0x41}}
  - {schedule: [L1D_CACHE, "instructions:long"], counters: [GP0, GP2], registers: {PMEVTYPER3: 0x0800001e, PMCNTENSET: 0b1101}}
  - {schedule: ["instructions:long:period=0x100000001:interrupt"], registers: {GP0: 0xffffffff, PMEVCNTR1: 0xfffffffe, PMINTENSET: 0b10}}
  - {schedule: ["r3:long", "r4:long", "r8:long", "cycles:long"], counters: [GP0, GP2, GP4, CYCLE]}
  - {schedule: ["r3:long", "r4:long", "r8:long", branches], conflict: true}
  - {encode: "instructions:period=0x100000001", refused: invalid}
  - {encode: "cycles:long:rdpmc", config1: 0b11, counters: CYCLE}
  - {encode: r1e, counters: [GP1, GP3, GP5]}
  - {encode: "STALL_BACKEND:threshold=2", refused: true}
