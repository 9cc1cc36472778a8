# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
pmu: tigerlake
title: Intel Tiger Lake (Willow Cove)
include:
  - common/intel-icelake.yaml
  - events/tigerlake/cpu.yaml
  - words/intel/icelake.yaml
  - metrics/intel-icelake.yaml
  - metrics/intel-client.yaml
  - names/icelake.yaml
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: [0x8c, 0x8d]}

# Intel lets the client parts sample offcore events precisely on any counter that counts them.
rules:
  precise: null

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  L2_RQSTS: {masks: {REFERENCES: {default: true}}}
  MACHINE_CLEARS: {masks: {COUNT: {default: true}}}
  UOPS_EXECUTED: {masks: {THREAD: {default: true}}}
  FP_ARITH_INST_RETIRED:
    combine: true
    masks: {4_FLOPS: {alone: true}, 8_FLOPS: {alone: true}, SCALAR: {alone: true}, VECTOR: {alone: true}}
  SW_PREFETCH_ACCESS:
    combine: true
    masks: {ANY: {alone: true}}

tests:
  - {schedule: ["mem-stores:pp"], registers: {EVNTSEL0: 0x4004382d0, PEBS_DATA_CFG: 0x1}}
  - {encode: LLC-load-misses, refused: unknown}
