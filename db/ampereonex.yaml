# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names. No source gives the number of
#   event counters, so it has the six of armv8_pmuv3.
# Checked against: perf's encodings.
format: 1
pmu: ampereonex
title: Ampere AmpereOneX
license: MIT
include:
  - common/arm-pmuv3p5.yaml
  - common/arm-pmuv3-names.yaml
  - events/ampereonex/cpu.yaml
  - words/arm/ampere.yaml
  - metrics/arm.yaml
detect: {implementer: 0xc0, part: 0xac4}

tests:
  - {encode: branches, config: 0x21}
  - {schedule: ["r3:long", "r4:long"], counters: [GP0, GP1]}
