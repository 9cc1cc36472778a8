format: 1
pmu: acme_n1
title: An imaginary RISC-V core
include: [common/riscv-hpm.yaml, events.yaml]
