# Sources: Linux 6.12's drivers/perf/riscv_pmu_sbi.c for the encoding. No source gives the counters.
# Checked against: perf's encodings.
format: 1
pmu: c900_legacy
title: T-Head C906 and C910
license: MIT
include:
  - common/riscv-uncounted.yaml
  - common/riscv-sbi.yaml
  - events/c900_legacy/cpu.yaml
  - words/riscv/thead.yaml
  - metrics/portable.yaml
detect: {mvendorid: 0x5b7, marchid: 0, mimpid: 0}

tests:
  - {encode: INST_BRANCH, config: 0x07}
  - {encode: FW_SET_TIMER, config: 0x8000000000000005}
