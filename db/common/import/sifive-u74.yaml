# SiFive's U74.
format: 1
include: ../riscv-hpm.yaml

counters:
  HPM[3..4]: {width: 40}
