# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c, and their later patches up to 2026, for the rules.
# Checked against: Intel's encodings and counter lists.
format: 1
pmu: novalake_cpu_core
title: Intel Nova Lake, performance core (Coyote Cove)
include:
  - common/intel-coyotecove.yaml
  - events/novalake/cpu_core.yaml
  - words/intel/lioncove.yaml
  - metrics/intel-lioncove.yaml
  - metrics/intel-client.yaml
license: MIT
perf: cpu_core
detect: {vendor: GenuineIntel, family: 18, model: [0x01, 0x03], core_type: 0x40}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  L2_RQSTS: {masks: {REFERENCES: {default: true}, ANY: {default: false}}}
  MACHINE_CLEARS: {masks: {COUNT: {default: true}}}
  UOPS_EXECUTED: {masks: {THREAD: {default: true}}}
  FP_ARITH_DISPATCHED: {combine: true}
  FP_ARITH_INST_RETIRED:
    combine: true
    masks: {VECTOR_128B: {alone: true}, VECTOR_256B: {alone: true}, VECTOR_512B: {alone: true}}
  FP_ARITH_OPS_RETIRED:
    combine: true
    masks: {4_FLOPS: {alone: true}, 8_FLOPS: {alone: true}, SCALAR: {alone: true}, VECTOR: {alone: true}, VECTOR_128B: {alone: true}, VECTOR_256B: {alone: true}, VECTOR_512B: {alone: true}}
  SW_PREFETCH_ACCESS:
    combine: true
    masks: {ANY: {alone: true}}

aliases:
  # Intel's list has no such events yet. These are the values that Linux has for this very core.
  LLC-loads: "r012a:offcore_rsp=0x4000000000000001"
  LLC-load-misses: "r012a:offcore_rsp=0xff03f000000001"
  LLC-stores: "r012a:offcore_rsp=0x4000000000000002"
  LLC-store-misses: "r012a:offcore_rsp=0xff03f000000002"

tests:
  - {schedule: [MEM_LOAD_L2_MISS_RETIRED.L3_MISS, LLC-load-misses], registers: {EVNTSEL0: 0x4301d6, EVNTSEL1: 0x43012a, OMR0: 0xff03f000000001}}
  - {schedule: [LLC-loads, LLC-load-misses, LLC-stores, LLC-store-misses], registers: {EVNTSEL3: 0x43082a, OMR3: 0xff03f000000002}}
  - {schedule: [LLC-loads, LLC-load-misses, LLC-stores, LLC-store-misses, "r012a:offcore_rsp=4"], refused: conflict}
  - {encode: "r012a:offcore_rsp=0x10001", refused: invalid}
  - {encode: mem-loads, counters: GP2..GP7}
