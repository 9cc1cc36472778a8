format: 1
pmu: wren
include: wren.yaml

metrics:
  dram_wait:
    value: BUS_WAIT.DRAM / BUS_READ.DRAM
    unit: cycles
    groups: bus
    notable: dram_wait > 30
    doc: The mean wait for a read from DRAM
  dram_reads: {value: 1000 * BUS_READ.DRAM / instructions, groups: bus}
  flash_reads: {value: 1000 * BUS_READ.FLASH / instructions, groups: bus}

tests:
  - {metric: dram_wait, counts: {BUS_WAIT.DRAM: 50, BUS_READ.DRAM: 4}, value: 12.5}
