# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
format: 1
pmu: rocketlake
title: Intel Rocket Lake (Cypress Cove)
include:
  - common/intel-icelake.yaml
  - events/rocketlake/cpu.yaml
  - words/intel/icelake.yaml
  - metrics/intel-icelake.yaml
  - metrics/intel-client.yaml
  - names/icelake.yaml
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0xa7}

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
  - {encode: "r01c0:p", counters: FIXED0}
  - {encode: r20a3, counters: GP0..GP3}
