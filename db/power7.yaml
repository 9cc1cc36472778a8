# Sources: Linux 6.12's arch/powerpc/perf/power7-pmu.c for the rules, and its power7-events-list.h for the events.
# Checked against: Linux 6.12's driver, run on the host, for random sets of events; libpfm4's codes.
format: 1
pmu: power7
title: IBM POWER7 and POWER7+
license: MIT
detect: {pvr: [0x003f, 0x004a]}
include: [common/power7.yaml, common/power7-events.yaml, words/power7.yaml, names/power.yaml]

aliases:
  cycles: PM_CYC
  cpu-cycles: PM_CYC
  instructions: PM_INST_CMPL
  branches: PM_BRU_FIN
  branch-instructions: PM_BRU_FIN
  branch-misses: PM_BR_MPRED
  cache-references: PM_LD_REF_L1
  cache-misses: PM_LD_MISS_L1
  stalled-cycles-frontend: PM_GCT_NOSLOT_CYC
  stalled-cycles-backend: PM_CMPLU_STALL
  L1-dcache-loads: PM_LD_REF_L1
  L1-dcache-load-misses: PM_LD_MISS_L1
  L1-dcache-store-misses: PM_ST_MISS_L1
  L1-dcache-prefetches: PM_L1_PREF
  L1-icache-load-misses: PM_L1_ICACHE_MISS
  L1-icache-prefetches: PM_IC_PREF_REQ
  LLC-loads: PM_L2_LD
  LLC-load-misses: PM_L2_LD_MISS
  LLC-stores: PM_L2_ST
  LLC-store-misses: PM_L2_ST_MISS
  dTLB-load-misses: PM_DTLB_MISS
  iTLB-load-misses: PM_ITLB_MISS
  branch-loads: PM_BRU_FIN
  branch-load-misses: PM_BR_MPRED

groups:
  cpi: [PM_RUN_CYC, PM_RUN_INST_CMPL]

tests:
  - {encode: cycles, config: 0x1e, counters: PMC1..PMC4}
  - {encode: LLC-store-misses, config: 0x26082}
  - {encode: r500fc, refused: invalid}
  - schedule: [PM_CYC, PM_INST_CMPL]
    counters: [PMC1, PMC2]
    registers: {MMCR0: 0xc000, MMCR1: 0x1e020000, MMCRA: 0x60000000}
  - {schedule: [PM_MRK_ST_CMPL], registers: {MMCRA: 0x60000001}}
  - {schedule: [r1c048, PM_MRK_ST_CMPL], counters: [PMC2, PMC1], registers: {MMCR1: 0x0c00000034400000}}
  - {schedule: [PM_L2_LD_MISS, PM_L2_CASTOUT_MOD], conflict: MMCR1.L2SEL}
  - {schedule: ["PM_CYC:u", PM_RUN_CYC], conflict: true}
