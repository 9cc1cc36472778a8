# The vendor's description of the exports' examples.
format: 1
pmu: mycpu
include: common/riscv-hpm.yaml
detect: {mvendorid: 0x7ff, marchid: 1, mimpid: 1}
events:
  MISPREDICT: {event: 0x02, counters: HPM}
