# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
pmu: icelake
names: [icl]
title: Intel Ice Lake (Sunny Cove)
include:
  - common/intel-icelake.yaml
  - events/icelake/cpu.yaml
  - words/intel/icelake.yaml
  - metrics/intel-icelake.yaml
  - metrics/intel-client.yaml
  - names/icelake.yaml
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: [0x7d, 0x7e]}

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
  - {schedule: ["cycles:pp"], counters: [FIXED1], registers: {FIXED_CTR_CTRL: 0x1000000030, PEBS_DATA_CFG: 0, PEBS_ENABLE: 0x200000000}}
  - {encode: "OCR.DEMAND_DATA_RD.L3_MISS:p", counters: GP0..GP3}
  - {encode: LLC-load-misses, config: 0x1b7, config1: 0x3fffc00001}
