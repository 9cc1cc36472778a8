# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
pmu: grandridge
title: Intel Grand Ridge (Crestmont)
include:
  - common/intel-crestmont.yaml
  - events/grandridge/cpu.yaml
  - words/intel/gracemont.yaml
  - metrics/intel-crestmont.yaml
  - metrics/intel-server.yaml
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0xb6}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}

tests:
  - {encode: "cycles:ppp:period=128", counters: GP0..GP1}
  - {encode: LLC-load-misses, config: 0x1b7, config1: 0x3fbfc00001}
