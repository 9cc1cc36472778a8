# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
pmu: emeraldrapids
names: [emr]
title: Intel Xeon Scalable, fifth generation (Emerald Rapids)
include:
  - common/intel-goldencove.yaml
  - events/emeraldrapids/cpu.yaml
  - words/intel/goldencove.yaml
  - metrics/intel-goldencove.yaml
  - metrics/intel-server.yaml
  - names/emeraldrapids.yaml
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0xcf}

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
  - {schedule: ["mem-loads:pp"], refused: companion}
  - {schedule: [mem-stores], counters: [GP0], registers: {EVNTSEL0: 0x4004302cd, PEBS_DATA_CFG: 0x1, PEBS_ENABLE: 0x1}}
  - {schedule: [slots, topdown-mem-bound], counters: [FIXED3, METRIC7]}
