# A RISC-V core whose counters only its firmware knows. Where you know them, build on riscv-hpm.yaml instead.
format: 1
include: riscv-hpm.yaml

counters: unknown
registers: null
rules: null

events:
  cycles: {counters: null}
  instructions: {counters: null}
