# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables.
#
# Intel lets offcore events use all ten counters, where Linux keeps them to GP0 to GP3.
format: 1
pmu: lunarlake_cpu_core
title: Intel Lunar Lake, performance core (Lion Cove)
include:
  - common/intel-lioncove.yaml
  - events/lunarlake/cpu_core.yaml
  - words/intel/lioncove.yaml
  - metrics/intel-lioncove.yaml
  - metrics/intel-client.yaml
license: MIT
perf: cpu_core
detect: {vendor: GenuineIntel, family: 6, model: 0xbd, core_type: 0x40}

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
  - {encode: BR_INST_RETIRED.COND, config: 0x100000011c4, counters: GP0..GP9}
  - {encode: "cpu_core/event=0xc4,umask=0x111/", config: 0x100000011c4}
  - {encode: "BR_INST_RETIRED.NEAR_CALL:ppp", counters: GP0..GP1}
  - {encode: mem-loads, counters: GP2..GP9}
  - {schedule: ["BR_INST_RETIRED.COND:c=2:eq"], registers: {EVNTSEL0: 0x110024311c4}}
  - {schedule: [UOPS_EXECUTED.THREAD, TOPDOWN.MEMORY_BOUND_SLOTS], conflict: GP3}
  - {encode: "mem-loads:p", counters: GP2..GP9}
  - {encode: LLC-load-misses, config: 0x12a, config1: 0x9e7fa000001}
  - {metric: frontend_bound, value: 20, counts: &counted {topdown-bad-spec: 100, topdown-fe-bound: 200, topdown-be-bound: 300, topdown-retiring: 400}}
  - {metric: bad_speculation, value: 10, counts: *counted}
  - {metric: retiring, value: 40, counts: *counted}
  - {metric: backend_bound, value: 30, counts: *counted}
  - {metric: core_bound, value: 5, counts: {topdown-bad-spec: 100, topdown-fe-bound: 200, topdown-be-bound: 300, topdown-retiring: 400, topdown-mem-bound: 250}}
