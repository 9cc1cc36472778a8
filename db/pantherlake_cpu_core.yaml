# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c, and their later patches up to 2026, for the rules.
# Checked against: Intel's encodings and counter lists.
format: 1
pmu: pantherlake_cpu_core
title: Intel Panther Lake and Wildcat Lake, performance core (Cougar Cove)
include:
  - common/intel-cougarcove.yaml
  - events/pantherlake/cpu_core.yaml
  - words/intel/lioncove.yaml
  - metrics/intel-lioncove.yaml
  - metrics/intel-client.yaml
license: MIT
perf: cpu_core
detect: {vendor: GenuineIntel, family: 6, model: [0xcc, 0xd5, 0xe5], core_type: 0x40}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  L2_RQSTS: {masks: {REFERENCES: {default: true}, ANY: {default: false}}}
  MACHINE_CLEARS: {masks: {COUNT: {default: true}}}
  UOPS_EXECUTED: {masks: {THREAD: {default: true}}}
  FP_ARITH_DISPATCHED: {combine: true}
  FP_ARITH_OPS_RETIRED:
    combine: true
    masks: {4_FLOPS: {alone: true}, SCALAR: {alone: true}, VECTOR: {alone: true}, VECTOR_128B: {alone: true}, VECTOR_256B: {alone: true}}
  SW_PREFETCH_ACCESS:
    combine: true
    masks: {ANY: {alone: true}}

tests:
  - {schedule: ["mem-loads:pp:period=16"], counters: [GP2], registers: {EVNTSEL2: 0x4301cd, GP_CFG_C2: 0xc0000000fffffff0}}
  - {schedule: [BR_MISP_RETIRED.COND_TPEBS], registers: {GP_CFG_C0: 0x8000000000000000}}
  - {schedule: [LLC-load-misses], registers: {OFFCORE_RSP0: 0x9e7fa000001}}
