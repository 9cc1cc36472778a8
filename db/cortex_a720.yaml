# Sources: Linux 6.12's drivers/perf/arm_pmuv3.c for the rules and the generic names. No source gives the number of
#   event counters, so it has the six of armv8_pmuv3.
# Checked against: Arm's encodings.
#
# Arm lists the id of the A720AE and no events for it. It gets those of the A720, as each AE core that has a list
# does.
format: 1
pmu: cortex_a720
names: [cortex_a720ae]
title: Arm Cortex-A720 and Cortex-A720AE
license: MIT
include:
  - common/arm-pmuv3p5.yaml
  - common/arm-threshold.yaml
  - common/arm-pmuv3-names.yaml
  - events/cortex_a720/cpu.yaml
  - words/arm/cortex.yaml
  - metrics/arm.yaml
detect: {implementer: 0x41, part: [0xd81, 0xd89]}

tests:
  - {schedule: ["r3:long", "r4:long"], counters: [GP0, GP1]}
  - {schedule: ["STALL_SLOT:threshold=2:threshold_compare=2"], registers: {PMEVTYPER0: 0x800000020800003f}}
