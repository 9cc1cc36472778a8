# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
pmu: westmereep_sp
names: [wsm]
title: Intel Westmere
include: [common/intel-westmere.yaml, events/westmereep_sp/cpu.yaml, words/intel/nehalem.yaml, names/westmereep_sp.yaml]
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0x25}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  L2_RQSTS: {masks: {REFERENCES: {default: true}}}

tests:
  - {schedule: [LLC-loads, LLC-load-misses], registers: {EVNTSEL1: 0x4301bb, OFFCORE_RSP0: 0xff01, OFFCORE_RSP1: 0xf801}}
  - {encode: "branch-misses:p", config: 0xc5}
  - {encode: "cycles:period=1"}
