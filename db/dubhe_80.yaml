# Sources: Linux 6.12's drivers/perf/riscv_pmu_sbi.c for the encoding. No source gives the counters.
# Checked against: perf's encodings.
format: 1
pmu: dubhe_80
title: StarFive Dubhe-80 and Dubhe-90
license: MIT
include:
  - common/riscv-uncounted.yaml
  - common/riscv-sbi.yaml
  - events/dubhe_80/cpu.yaml
  - words/riscv/starfive.yaml
  - metrics/portable.yaml
detect: {mvendorid: 0x67e, marchid: [0x80000000db000080, 0x80000000db000090]}

tests:
  - {encode: ICACHE_MISS, config: 0x09}
  - {encode: r1000000000001, refused: invalid}
