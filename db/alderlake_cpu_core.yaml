# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
pmu: alderlake_cpu_core
names: [adl_glc]
title: Intel Alder Lake and Raptor Lake, performance core (Golden Cove)
include:
  - common/intel-goldencove.yaml
  - common/intel-no-transactions.yaml
  - events/alderlake/cpu_core.yaml
  - words/intel/goldencove.yaml
  - metrics/intel-goldencove.yaml
  - metrics/intel-client.yaml
  - names/alderlake_cpu_core.yaml
license: MIT
perf: cpu_core
detect: {vendor: GenuineIntel, family: 6, model: [0x97, 0x9a, 0xb7, 0xba, 0xbf], core_type: 0x40}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  L2_RQSTS: {masks: {REFERENCES: {default: true}}}
  MACHINE_CLEARS: {masks: {COUNT: {default: true}}}
  UOPS_EXECUTED: {masks: {THREAD: {default: true}}}
  FP_ARITH_DISPATCHED: {combine: true}
  FP_ARITH_INST_RETIRED:
    combine: true
    masks: {4_FLOPS: {alone: true}, SCALAR: {alone: true}, VECTOR: {alone: true}}
  SW_PREFETCH_ACCESS:
    combine: true
    masks: {ANY: {alone: true}}

tests:
  - {encode: MEM_LOAD_RETIRED.L1_MISS, config: 0x8d1, counters: GP0..GP3}
  - {encode: r10000003c, refused: invalid}
  - {schedule: ["mem-loads:pp"], refused: companion}
  - {schedule: [slots, topdown-heavy-ops], counters: [FIXED3, METRIC4]}
  - {encode: LLC-store-misses, config: 0x12a, config1: 0x3fbfc00002}
  - {encode: node-loads, refused: unknown}
