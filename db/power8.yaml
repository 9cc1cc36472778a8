# Sources: Linux 6.12's arch/powerpc/perf/power8-pmu.c and isa207-common.c for the rules.
# Checked against: Linux 6.12's driver, run on the host, for random sets of events; perf's and libpfm4's codes.
format: 1
pmu: power8
title: IBM POWER8
license: MIT
detect: {pvr: [0x004b..0x004d, 0x0066]}
include: [common/power8.yaml, events/power8/cpu.yaml, words/power8.yaml, metrics/power.yaml, names/power.yaml]

aliases:
  cpu-cycles: PM_CYC
  instructions: PM_INST_CMPL
  branch-instructions: PM_BRU_FIN
  branch-misses: PM_BR_MPRED_CMPL
  cache-references: PM_LD_REF_L1
  cache-misses: PM_LD_MISS_L1
  stalled-cycles-frontend: PM_GCT_NOSLOT_CYC
  stalled-cycles-backend: PM_CMPLU_STALL
  L1-dcache-loads: PM_LD_REF_L1
  L1-dcache-load-misses: PM_LD_MISS_L1
  L1-dcache-store-misses: PM_ST_MISS_L1
  L1-dcache-prefetches: PM_LSU_L1_PREF
  L1-icache-loads: PM_INST_FROM_L1
  L1-icache-load-misses: PM_L1_ICACHE_MISS
  L1-icache-prefetches: PM_IC_PREF_WRITE
  LLC-loads: PM_DATA_FROM_L3
  LLC-load-misses: PM_DATA_FROM_L3MISS
  LLC-stores: PM_L2_ST
  LLC-store-misses: PM_L2_ST_MISS
  LLC-prefetches: PM_L3_PREF_ALL
  dTLB-load-misses: PM_DTLB_MISS
  iTLB-load-misses: PM_ITLB_MISS
  branch-loads: PM_BRU_FIN
  branch-load-misses: PM_BR_MPRED_CMPL

groups:
  cpi: [PM_RUN_CYC, PM_RUN_INST_CMPL]

tests:
  - {encode: cycles, config: 0x1e, counters: PMC1..PMC4}
  - {encode: L1-dcache-prefetches, config: 0xd8b8}
  - {encode: LLC-stores, config: 0x17080}
  - {encode: "cpu/event=0x600f4/", config: 0x600f4}
  - {encode: r416080, refused: invalid}  # libpfm4's PM_L2_LD
  - schedule: [PM_CYC, PM_INST_CMPL]
    counters: [PMC1, PMC2]
    registers: {MMCR0: 0xc010, MMCR1: 0x1e020000, MMCR2: 0, MMCRA: 0x40000000000}
  - {schedule: [PM_DATA_ALL_FROM_L2], registers: {MMCR1: 0xc000800042000000}}
  - {schedule: [PM_DATA_ALL_FROM_L2, PM_INST_ALL_FROM_L3], conflict: MMCR1.DC_IC_QUAL}
  - {schedule: ["PM_MRK_FAB_RSP_MATCH:thresh_start=1:thresh_stop=2"], registers: {MMCR1: 0x12000005600}}
