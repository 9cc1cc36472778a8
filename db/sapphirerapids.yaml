# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables; 500 sets by exhaustive search.
format: 1
pmu: sapphirerapids
names: [spr]
title: Intel Xeon Scalable, fourth generation (Sapphire Rapids)
include:
  - common/intel-goldencove.yaml
  - events/sapphirerapids/cpu.yaml
  - words/intel/goldencove.yaml
  - metrics/intel-goldencove.yaml
  - metrics/intel-server.yaml
  - names/sapphirerapids.yaml
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0x8f}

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
  - {encode: ref-cycles, config: 0x13c, counters: [FIXED2, GP0..GP7]}
  - {encode: CPU_CLK_UNHALTED.REF_TSC, config: 0x300, counters: FIXED2}
  - {encode: "instructions:p", counters: [FIXED0, GP1..GP7]}
  - {encode: "instructions:ppp", counters: FIXED0}
  - {encode: "cycles:ppp", counters: GP0}
  - {encode: "TOPDOWN:0x04", config: 0x4a4, counters: GP0}
  - {encode: "FP_ARITH_INST_RETIRED:SCALAR_DOUBLE:128B_PACKED_DOUBLE", config: 0x5c7}
  - {encode: mem-loads, config: 0x1cd, config1: 3, counters: GP1..GP7}
  - {schedule: ["mem-loads:pp"], refused: companion}
  - {schedule: [mem-loads-aux, "mem-loads:pp"], counters: [GP0, GP1], registers: {PEBS_LD_LAT: 3, PEBS_ENABLE: 0x2}}
  - {schedule: [UOPS_RETIRED.MS, INT_MISC.UNKNOWN_BRANCH_CYCLES], conflict: PEBS_FRONTEND.condition}
  - {schedule: [slots, topdown-mem-bound], counters: [FIXED3, METRIC7]}
  - {schedule: [mem-loads-aux, "mem-loads:pp"], registers: {EVNTSEL0: 0x438203, EVNTSEL1: 0x4004301cd, PEBS_DATA_CFG: 0x1}}
  - {encode: "instructions:ppp:period=127", refused: invalid}
  - {encode: "instructions:ppp:period=128"}
  - {encode: "r40ad:frontend=8", refused: invalid}
  - {encode: r4004300c0, config: 0xc0}
  - {encode: LLC-store-misses, config: 0x12a, config1: 0x3f3fc00002}
  - {metric: ipc, value: 1.5, counts: {instructions: 30, cycles: 20}}
  - {metric: ghz, value: 3, counts: {cycles: 3000, ref-cycles: 2000, tsc_hz: 2e9}}
  - {metric: branch_miss_rate, value: 2, counts: {branches: 1000, branch-misses: 20}}
  - {metric: dtlb_mpki, value: 5, counts: {instructions: 2000, DTLB_LOAD_MISSES.WALK_COMPLETED: 7, DTLB_STORE_MISSES.WALK_COMPLETED: 3}}
  - {metric: flops, value: 15.5, counts: {FP_ARITH_INST_RETIRED.SCALAR: 1e9, FP_ARITH_INST_RETIRED.128B_PACKED_DOUBLE: 1e9, FP_ARITH_INST_RETIRED.4_FLOPS: 1e9, FP_ARITH_INST_RETIRED.8_FLOPS: 1e9, FP_ARITH_INST_RETIRED.512B_PACKED_SINGLE: 1e9, seconds: 2}}
