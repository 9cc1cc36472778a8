# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
pmu: knightslanding
names: [knl, knm]
title: Intel Xeon Phi (Knights Landing and Knights Mill)
include:
  - common/intel-knightslanding.yaml
  - events/knightslanding/cpu.yaml
  - words/intel/knightslanding.yaml
  - metrics/intel-atom.yaml
  - metrics/intel-server.yaml
  - names/knightslanding.yaml
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: [0x57, 0x85]}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  INST_RETIRED: {masks: {ANY_PS: {with_pebs: 1}}}

tests:
  - {schedule: ["cycles:p"], registers: {EVNTSEL0: 0x10c300c0, PEBS_ENABLE: 0x1}}
  - {schedule: [INST_RETIRED.ANY_PS], counters: [GP0], registers: {PEBS_ENABLE: 0x1}}
  - {schedule: ["instructions:counter=GP1"], registers: {PEBS_ENABLE: 0}}
  - {encode: "cycles:ppp", refused: invalid}
  - {encode: LLC-loads, config: 0x1b7, config1: 0x10001}
