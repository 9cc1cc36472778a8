# Sources: Linux 6.12's arch/powerpc/perf/power10-pmu.c and isa207-common.c for the rules; libpfm4 for 642 names.
# Checked against: Linux 6.12's driver, run on the host, for random sets of events; perf's and libpfm4's codes.
format: 1
pmu: power10
names: [power11]
title: IBM POWER10 and Power11
license: MIT
detect: {pvr: [0x0080, 0x0082]}
include:
  - common/power10.yaml
  - common/power10-libpfm4.yaml
  - events/power10/cpu.yaml
  - words/power10.yaml
  - metrics/power.yaml
  - names/power.yaml

aliases:
  instructions: PM_RUN_INST_CMPL
  cache-misses: PM_LD_DEMAND_MISS_L1_FIN
  L1-dcache-load-misses: PM_LD_MISS_L1
  L1-dcache-prefetches: PM_LD_PREFETCH_CACHE_LINE_MISS
  LLC-store-misses: PM_L2_ST_MISS
  cache-references: PM_LD_REF_L1
  L1-dcache-loads: PM_LD_REF_L1
  L1-dcache-store-misses: PM_ST_MISS_L1
  L1-icache-loads: PM_INST_FROM_L1
  LLC-load-misses: PM_DATA_FROM_L3MISS
  dTLB-load-misses: PM_DTLB_MISS
  iTLB-load-misses: PM_ITLB_MISS
  branch-loads: PM_BR_CMPL
  branch-load-misses: PM_BR_MPRED_CMPL

groups:
  cpi: [cycles, instructions]

tests:
  - {encode: PM_ST_FIN, config: 0x20016}
  - {encode: PM_DATA_FROM_L2_ALT3, config: 0x340000003c040, counters: PMC3}
  - {encode: "cpu/event=0x600f4/", config: 0x600f4}
  - {encode: PM_CYC, config: 0x100f0, counters: PMC1}
  - {encode: "mem-loads:thresh_cmp=257", refused: invalid}
  - schedule: [cycles, instructions]
    counters: [PMC6, PMC5]
    registers: {MMCR0: 0x4300, MMCR1: 0, MMCR2: 0, MMCR3: 0, MMCRA: 0x82000000000}
  - {schedule: ["cycles:u", "cycles:k"], counters: [PMC6, PMC1], registers: {MMCR2: 0x4200000000041000}}
  - {schedule: [PM_DATA_FROM_L2_ALL], registers: {MMCR1: 0xc000800040000000, MMCR3: 0x34000000000000}}
  - {schedule: [PM_L2_ST_HIT], registers: {MMCR2: 0x8}}
  # 1000 is 250 times 4.
  - {schedule: ["mem-loads:thresh_cmp=1000"], registers: {MMCRA: 0x3f402000013551}}
  - {schedule: [PM_DATA_FROM_L2, PM_DATA_FROM_L2_ALL], conflict: MMCR1.DC_IC_QUAL}
  - {schedule: [PM_L2_LD_MISS, PM_L2_ST_HIT], conflict: MMCR2.L2L3_SEL}
  - {metric: flops, value: 15, counts: {PM_1FLOP_CMPL: 1e9, PM_2FLOP_CMPL: 1e9, PM_4FLOP_CMPL: 1e9, PM_8FLOP_CMPL: 1e9, seconds: 1}}
