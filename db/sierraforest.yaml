# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
pmu: sierraforest
title: Intel Xeon 6 with efficient cores (Sierra Forest)
include:
  - common/intel-crestmont.yaml
  - events/sierraforest/cpu.yaml
  - words/intel/gracemont.yaml
  - metrics/intel-crestmont.yaml
  - metrics/intel-server.yaml
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0xaf}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}

tests:
  - {schedule: [mem-loads], registers: {EVNTSEL0: 0x4004305d0, PEBS_ENABLE: 0x1}}
  - {encode: mem-loads, counters: GP0..GP1}
  - {encode: node-load-misses, config: 0x1b7, config1: 0x730000001}
