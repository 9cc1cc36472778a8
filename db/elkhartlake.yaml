# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
pmu: elkhartlake
title: Intel Elkhart Lake and Jasper Lake (Tremont)
include: [common/intel-tremont.yaml, events/elkhartlake/cpu.yaml, words/intel/tremont.yaml, metrics/intel-tremont.yaml]
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: [0x96, 0x9c]}

events:
  CPU_CLK_UNHALTED: {masks: {CORE: {default: true}}}

tests:
  - {schedule: ["instructions:ppp:period=100"], counters: [FIXED0], registers: {FIXED_CTR_CTRL: 0x100000003, PEBS_ENABLE: 0x100000000}}
  - {schedule: ["MEM_UOPS_RETIRED.ALL_LOADS:pp"], registers: {EVNTSEL0: 0x4004381d0, PEBS_DATA_CFG: 0x1}}
  - {encode: topdown-bad-spec, config: 0x673}
  - {metric: backend_bound, value: 50, counts: {cycles: 1000, TOPDOWN_BE_BOUND.ALL: 2000}}
