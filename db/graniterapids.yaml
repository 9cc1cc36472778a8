# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
pmu: graniterapids
names: [gnr]
title: Intel Xeon 6 with performance cores (Granite Rapids)
include:
  - common/intel-redwoodcove.yaml
  - events/graniterapids/cpu.yaml
  - words/intel/goldencove.yaml
  - metrics/intel-goldencove.yaml
  - metrics/intel-server.yaml
  - names/graniterapids.yaml
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: [0xad, 0xae]}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  L2_RQSTS: {masks: {REFERENCES: {default: true}}}
  MACHINE_CLEARS: {masks: {COUNT: {default: true}}}
  UOPS_EXECUTED: {masks: {THREAD: {default: true}}}
  FP_ARITH_DISPATCHED: {combine: true}
  FP_ARITH_INST_RETIRED:
    combine: true
    masks: {4_FLOPS: {alone: true}, 8_FLOPS: {alone: true}, SCALAR: {alone: true}, VECTOR: {alone: true}}
  FP_ARITH_INST_RETIRED2:
    combine: true
    masks: {SCALAR: {alone: true}, VECTOR: {alone: true}}
  SW_PREFETCH_ACCESS:
    combine: true
    masks: {ANY: {alone: true}}

tests:
  - {schedule: [FRONTEND_RETIRED.L2_MISS], registers: {EVNTSEL0: 0x4303c6, PEBS_FRONTEND: 0x13}}
  - {schedule: [FRONTEND_RETIRED.MISP_ANT, FRONTEND_RETIRED.ANY_ANT], registers: {PEBS_FRONTEND: 0x9}}
  - {schedule: ["mem-loads:pp"], counters: [GP1]}
  - {encode: ARITH.DIVIDER_ACTIVE, refused: true}
  - {schedule: [BR_MISP_RETIRED.RET_COST], registers: {EVNTSEL0: 0x4004348c5, PEBS_ENABLE: 0x1}}
  - {encode: r8004300c4, config: 0xc4}
  - {encode: "r02c6:frontend=0x13", refused: invalid}
