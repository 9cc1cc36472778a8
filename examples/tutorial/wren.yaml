format: 1
pmu: wren
title: Wren, a small RISC-V core
detect: {mvendorid: 0x7ff, marchid: 1}
include: 4-probe.yaml

tests:
  - {encode: "L1_MISS:LOAD:STORE", config: 0x310}
  - {encode: DIV_BUSY, counters: HPM3}
  - {schedule: [BUS_READ.IO, BUS_WAIT.IO], registers: {BUSPROBE: 2}}
  - {schedule: [BUS_READ.IO, BUS_WAIT.DRAM], conflict: BUSPROBE.port}
