# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
pmu: nehalemep
names: [nhm]
title: Intel Nehalem and Nehalem-EP
include: [common/intel-nehalem.yaml, events/nehalemep/cpu.yaml, words/intel/nehalem.yaml, names/nehalemep.yaml]
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: [0x1a, 0x1e, 0x1f]}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  L2_RQSTS: {masks: {REFERENCES: {default: true}}}

tests:
  - {schedule: ["cycles:p"], registers: {EVNTSEL0: 0x10c300c0, PEBS_ENABLE: 0x1}}
  - {schedule: [MEM_INST_RETIRED.LATENCY_ABOVE_THRESHOLD_32], counters: [GP3], registers: {PEBS_LD_LAT: 32, PEBS_ENABLE: 0x800000008}}
  - {encode: "cycles:ppp", refused: invalid}
  - {encode: "L1D.REPL:p", refused: invalid}
  - {encode: "r00c5:p", refused: invalid}
  - {encode: "UOPS_RETIRED.STALL_CYCLES:p", counters: GP0..GP3}
  - {encode: "instructions:p:c=1", refused: invalid}
  - {encode: "cycles:period=31", refused: invalid}
  - {encode: branch-misses, config: 0x7f89}
  - {encode: r0148, counters: GP0..GP1}
