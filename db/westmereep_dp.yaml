# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
pmu: westmereep_dp
names: [wsm_dp]
title: Intel Westmere-EP
include: [common/intel-westmere.yaml, events/westmereep_dp/cpu.yaml, words/intel/nehalem.yaml, names/westmereep_dp.yaml]
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0x2c}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  L2_RQSTS: {masks: {REFERENCES: {default: true}}}

tests:
  - {schedule: ["cycles:pp"], registers: {EVNTSEL0: 0x10c300c0, PEBS_ENABLE: 0x1}}
  - {encode: "L2_RQSTS.MISS:p", refused: invalid}
  - {encode: r1060, counters: GP0}
