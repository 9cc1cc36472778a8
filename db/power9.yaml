# Sources: Linux 6.12's arch/powerpc/perf/power9-pmu.c and isa207-common.c for the rules; libpfm4 for 87 names.
# Checked against: Linux 6.12's driver, run on the host, for random sets of events; perf's and libpfm4's codes.
format: 1
pmu: power9
title: IBM POWER9
license: MIT
detect: {pvr: 0x004e}
include: [common/power9.yaml, common/power9-libpfm4.yaml, events/power9/cpu.yaml, words/power9.yaml, metrics/power.yaml, names/power.yaml]

aliases:
  cpu-cycles: PM_CYC
  instructions: PM_INST_CMPL
  branch-instructions: PM_BR_CMPL
  branch-misses: PM_BR_MPRED_CMPL
  cache-misses: PM_LD_MISS_L1_FIN
  stalled-cycles-frontend: PM_ICT_NOSLOT_CYC
  stalled-cycles-backend: PM_CMPLU_STALL
  L1-dcache-load-misses: PM_LD_MISS_L1_FIN
  L1-dcache-prefetches: PM_L1_PREF
  L1-icache-load-misses: PM_L1_ICACHE_MISS
  L1-icache-prefetches: PM_IC_PREF_WRITE
  LLC-loads: PM_DATA_FROM_L3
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
  cpi: [PM_RUN_CYC, PM_RUN_INST_CMPL]

tests:
  - {encode: PM_DTLB_MISS_4K, config: 0x2c056}
  - {encode: PM_L2_LD_HIT_ALT, config: 0x36882}
  - {encode: "cpu/event=0x600f4/", config: 0x600f4}
  - {encode: r21e, refused: invalid}
  - {encode: PM_CYC, config: 0x1e, counters: PMC1..PMC4}
  - {encode: r500fc, refused: invalid}
  - {encode: "PM_CYC:sample_mode=1", refused: invalid}
  - {encode: "mem-loads:thresh_cmp=0x81", refused: invalid}
  - schedule: [PM_CYC, PM_INST_CMPL]
    counters: [PMC1, PMC2]
    registers: {MMCR0: 0xc010, MMCR1: 0x1e020000, MMCR2: 0, MMCRA: 0x80000000000}
  # Both move to their fixed counters to make room.
  - schedule: [PM_RUN_CYC, PM_RUN_INST_CMPL, PM_L1_ICACHE_MISS, PM_BR_CMPL]
    counters: [PMC6, PMC5, PMC2, PMC4]
    registers: {MMCR0: 0x4000}
  - {schedule: ["PM_CYC:u", "PM_INST_CMPL:k"], registers: {MMCR2: 0x8221000000000000}}
  - {schedule: ["PM_CYC:period=1000:interrupt"], registers: {PMC1: 0x7ffffc18, MMCR0: 0x4008010}}
  - {schedule: [mem-loads], counters: [PMC4], registers: {MMCRA: 0x13451}}
  - {schedule: [PM_L2_LD], refused: companion}
  - {schedule: [PM_L2_LD, PM_L2_LD_MISS, r46080], counters: [PMC1, PMC2, PMC4]}
  - {schedule: [PM_L2_LD, r46082], conflict: L2L3.BANK}
