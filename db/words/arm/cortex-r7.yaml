# The events that Arm's files number but do not name on the Cortex-R7 and R8.
format: 1
include: common.yaml

words:
  EVENT_6B: Correctable ECC errors in data read over master port 1
  EVENT_80: Exclusive stores that succeeded
  EVENT_90: Stalls for a DMB barrier
  EVENT_91: Accesses to the tightly coupled memory for instructions
  EVENT_92: Accesses to the tightly coupled memory for data
  EVENT_93: Coherency requests of the snoop control unit, on its coherency bus
  EVENT_94: Coherency activity of the snoop control unit
  EVENT_95: Stalls waiting for the instruction cache
  EVENT_96: Stalls waiting for the data cache
  EVENT_97: Stalls waiting for uncacheable memory other than a peripheral
  EVENT_98: Stalls waiting for an uncacheable peripheral
  EVENT_99: Stalls waiting for a high-priority access to the data cache
  EVENT_9A: Reads and writes over the fast peripheral port
