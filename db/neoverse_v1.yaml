# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names; Arm's PMU data for the number of
#   counters.
# Checked against: Arm's and perf's encodings.
format: 1
pmu: neoverse_v1
names: [arm_v1]
title: Arm Neoverse V1
license: MIT
include: [common/arm-pmuv3.yaml, common/arm-pmuv3-names.yaml, events/neoverse_v1/cpu.yaml, words/arm/cortex.yaml]
detect: {implementer: 0x41, part: 0xd40}

tests:
  - {encode: "SVE_INST_SPEC:long", config: 0x8006, config1: 1, counters: [GP0, GP2, GP4]}
