# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c, and their later patches up to 2026, for the rules.
# Checked against: Intel's encodings and counter lists.
format: 1
pmu: clearwaterforest
title: Intel Xeon 6+ with efficient cores (Clearwater Forest)
include:
  - common/intel-darkmont.yaml
  - events/clearwaterforest/cpu.yaml
  - words/intel/skymont.yaml
  - metrics/intel-efficient.yaml
  - metrics/intel-server.yaml
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0xdd}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}

tests:
  - {encode: LLC-load-misses, config: 0x1b7, config1: 0x33fbfc00001}
  - {schedule: [TOPDOWN_FE_BOUND.ALL], counters: [FIXED5]}
  - {encode: "cycles:p:period=0x100000001", refused: invalid}
  - {metric: retiring, value: 40, counts: {TOPDOWN_FE_BOUND.ALL_P: 2, TOPDOWN_BAD_SPECULATION.ALL_P: 1, TOPDOWN_RETIRING.ALL_P: 4, TOPDOWN_BE_BOUND.ALL_P: 3}}
