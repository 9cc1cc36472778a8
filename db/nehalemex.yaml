# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
pmu: nehalemex
names: [nhm_ex]
title: Intel Nehalem-EX
include: [common/intel-nehalem.yaml, events/nehalemex/cpu.yaml, words/intel/nehalem.yaml, names/nehalemex.yaml]
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0x2e}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  L2_RQSTS: {masks: {REFERENCES: {default: true}}}

tests:
  - {encode: LLC-load-misses, config: 0x1b7, config1: 0xf801}
  - {schedule: [LLC-loads, LLC-load-misses], refused: conflict}
  - {encode: "cycles:period=32"}
