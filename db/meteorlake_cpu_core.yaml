# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
pmu: meteorlake_cpu_core
title: Intel Meteor Lake and Arrow Lake-U, performance core (Redwood Cove)
include:
  - common/intel-redwoodcove.yaml
  - common/intel-no-transactions.yaml
  - events/meteorlake/cpu_core.yaml
  - words/intel/goldencove.yaml
  - metrics/intel-goldencove.yaml
  - metrics/intel-client.yaml
license: MIT
perf: cpu_core
detect: {vendor: GenuineIntel, family: 6, model: [0xaa, 0xac, 0xb5], core_type: 0x40}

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
  - {schedule: ["mem-loads:pp"], counters: [GP1], registers: {EVNTSEL1: 0x4004301cd}}
  - {encode: LLC-store-misses, config: 0x12a, config1: 0x3fbfc00002}
  - {encode: r10000003c, refused: invalid}
