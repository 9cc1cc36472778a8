# Sources: OpenSBI's docs/pmu_support.md for the counters and the generic names.
# Checked against: perf's encodings.
format: 1
pmu: ax45
title: Andes AX45
license: MIT
include:
  - common/riscv-hpm.yaml
  - common/riscv-sbi.yaml
  - events/ax45/cpu.yaml
  - words/riscv/andes.yaml
  - metrics/portable.yaml
detect: {mvendorid: 0x31e, marchid: 0x8000000000008a45}

counters:
  HPM[3..6]: {}

# perf's generic names, as OpenSBI's example for this core maps them.
aliases:
  branches: condition_br
  branch-instructions: branches
  branch-misses: mispredict_condition_br
  cache-references: dcache_access
  cache-misses: dcache_miss
  L1-dcache-loads: dcache_load_access
  L1-dcache-load-misses: dcache_load_miss
  L1-dcache-stores: dcache_store_access
  L1-dcache-store-misses: dcache_store_miss
  L1-icache-loads: icache_access
  L1-icache-load-misses: icache_miss

tests:
  - {schedule: [cycles, branches, cache-misses], counters: [MCYCLE, HPM3, HPM4], registers: {MHPMEVENT3: 0x80, MHPMEVENT4: 0x51}}
  - {schedule: [r10, r20, r30, r40, r50], conflict: true}
