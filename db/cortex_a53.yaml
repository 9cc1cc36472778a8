# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names; Arm's PMU data for the number of
#   counters.
# Checked against: Arm's and perf's encodings.
format: 1
pmu: cortex_a53
names: [arm_ac53]
title: Arm Cortex-A53
license: MIT
include:
  - common/arm-pmuv3.yaml
  - common/arm-pmuv3-names.yaml
  - events/cortex_a53/cpu.yaml
  - words/arm/cortex-a35.yaml
  - metrics/arm.yaml
  - names/arm.yaml
detect:
  - {implementer: 0x41, part: 0xd03}
  - {implementer: 0x42, part: 0x100}  # Broadcom Brahma-B53

# What Linux's table for this core adds to the generic names.
aliases:
  L1-dcache-prefetch-misses: PREFETCH_LINEFILL
  node-loads: BUS_ACCESS_RD
  node-stores: BUS_ACCESS_WR

tests:
  - {encode: cycles, config: 0x11}
  - {encode: instructions, config: 0x08}
  - {encode: branches, config: 0x0c}
  - {encode: L1-dcache-prefetch-misses, config: 0xc2}
  - {encode: stalled-cycles-frontend, refused: unknown}
  - {encode: dTLB-loads, refused: unknown}
  - {encode: LLC-load-misses, refused: unknown}
