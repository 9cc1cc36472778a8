# Sources: Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: Intel's and perf's encodings; Linux 6.12's constraint tables; 500 sets by exhaustive search.
format: 1
pmu: icelakex
names: [icx]
title: Intel Xeon Scalable, third generation (Ice Lake-SP)
include:
  - common/intel-icelake.yaml
  - events/icelakex/cpu.yaml
  - words/intel/icelake.yaml
  - metrics/intel-icelake.yaml
  - metrics/intel-server.yaml
  - names/icelakex.yaml
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: [0x6a, 0x6c]}

events:
  CPU_CLK_UNHALTED: {masks: {THREAD: {default: true}}}
  MACHINE_CLEARS: {masks: {COUNT: {default: true}}}
  UOPS_EXECUTED: {masks: {THREAD: {default: true}}}
  FP_ARITH_INST_RETIRED:
    combine: true
    masks: {4_FLOPS: {alone: true}, 8_FLOPS: {alone: true}, SCALAR: {alone: true}, VECTOR: {alone: true}}
  SW_PREFETCH_ACCESS:
    combine: true
    masks: {ANY: {alone: true}}

tests:
  - {encode: "icx::UNHALTED_CORE_CYCLES:u", config: 0x3c}
  - {encode: INST_RETIRED.PREC_DIST, config: 0x100, counters: FIXED0}
  - {encode: "instructions:pp", counters: [FIXED0, GP0..GP7]}
  - {encode: "instructions:ppp", counters: FIXED0}
  - {encode: "instructions:c=1", counters: GP0..GP7}
  - {encode: "OCR.DEMAND_DATA_RD.L3_MISS:p", config: 0x1b7, config1: 0x3fbfc00001, counters: GP0}
  - {encode: r01d5, counters: GP0..GP3}
  - {encode: "topdown-retiring:c=1", refused: invalid}
  - {encode: "topdown-retiring:period=1000", refused: invalid}
  - {encode: r8400, refused: invalid}
  - {schedule: [slots, topdown-be-bound], counters: [FIXED3, METRIC3], registers: {FIXED_CTR_CTRL: 0x3000, GLOBAL_CTRL: 0x1000800000000}}
  - {schedule: [TOPDOWN.SLOTS_P, topdown-be-bound], refused: companion}
  - {schedule: ["slots:period=1000", topdown-be-bound], refused: companion}
  - {schedule: ["slots:u", "topdown-be-bound:u"], registers: {FIXED_CTR_CTRL: 0x2000}}
  - {schedule: [slots, "topdown-be-bound:u"], conflict: SLOTS.levels}
  - {schedule: ["mem-loads:pp"], registers: {EVNTSEL0: 0x4004301cd, PEBS_DATA_CFG: 0x1, PEBS_ENABLE: 0x1}}
  - {schedule: ["branches:p:c=1"], registers: {EVNTSEL0: 0x4014300c4, PEBS_DATA_CFG: 0x2}}
  - {encode: "instructions:ppp:period=100"}
  - {encode: LLC-load-misses, config: 0x1b7, config1: 0x3fbfc00001}
