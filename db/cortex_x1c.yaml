# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names. No source gives the number of
#   event counters, so it has the six of armv8_pmuv3.
# Checked against: Arm's and perf's encodings.
#
# perf gives it the X1's list. Arm's own for the X1 adds statistical profiling, which that for the X1C lacks.
format: 1
pmu: cortex_x1c
title: Arm Cortex-X1C
license: MIT
include:
  - common/arm-pmuv3.yaml
  - common/arm-pmuv3-names.yaml
  - events/cortex_x1c/cpu.yaml
  - words/arm/cortex.yaml
  - metrics/arm.yaml
detect: {implementer: 0x41, part: 0xd4c}

tests:
  - {encode: branches, config: 0x21}
  - {encode: SAMPLE_POP, refused: unknown}
