# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c, and their later patches up to 2026, for the rules.
# Checked against: Intel's encodings and counter lists.
format: 1
pmu: arrowlake_cpu_core
title: Intel Arrow Lake, performance core (Lion Cove)
include:
  - common/intel-lioncove.yaml
  - events/arrowlake/cpu_core.yaml
  - words/intel/lioncove.yaml
  - metrics/intel-lioncove.yaml
  - metrics/intel-client.yaml
license: MIT
perf: cpu_core
detect: {vendor: GenuineIntel, family: 6, model: [0xc5, 0xc6], core_type: 0x40}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  L2_RQSTS: {masks: {REFERENCES: {default: true}, ANY: {default: false}}}
  MACHINE_CLEARS: {masks: {COUNT: {default: true}}}
  UOPS_EXECUTED: {masks: {THREAD: {default: true}}}
  FP_ARITH_DISPATCHED: {combine: true}
  FP_ARITH_INST_RETIRED:
    combine: true
    masks: {4_FLOPS: {alone: true}, SCALAR: {alone: true}, VECTOR: {alone: true}, VECTOR_128B: {alone: true}, VECTOR_256B: {alone: true}}
  FP_ARITH_OPS_RETIRED:
    combine: true
    masks: {4_FLOPS: {alone: true}, SCALAR: {alone: true}, VECTOR: {alone: true}, VECTOR_128B: {alone: true}, VECTOR_256B: {alone: true}}
  SW_PREFETCH_ACCESS:
    combine: true
    masks: {ANY: {alone: true}}

tests:
  - {encode: LLC-load-misses, config: 0x12a, config1: 0xfe7f8000001}
  - {schedule: [BR_MISP_RETIRED.COND_COST], registers: {EVNTSEL0: 0x104004351c5, PEBS_ENABLE: 0x1}}
