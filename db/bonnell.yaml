# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
pmu: bonnell
names: [atom]
title: Intel Atom (Bonnell and Saltwell)
include: [common/intel-bonnell.yaml, events/bonnell/cpu.yaml, words/intel/bonnell.yaml, names/bonnell.yaml]
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: [0x1c, 0x26, 0x27, 0x35, 0x36]}

events:
  CPU_CLK_UNHALTED: {masks: {CORE: {default: true}}}

tests:
  - {schedule: ["cycles:pp"], counters: [GP0], registers: {EVNTSEL0: 0x10c300c0, PEBS_ENABLE: 0x1}}
  - {schedule: ["cycles:t:u"], registers: {FIXED_CTR_CTRL: 0x60}}
  - {schedule: [X87_COMP_OPS_EXE.ANY.AR], registers: {PEBS_ENABLE: 0x1}}
  - {encode: "instructions:ppp", refused: invalid}
  - {encode: "branches:period=0x80000001", refused: invalid}
  - {encode: LLC-load-misses, config: 0x4129}
