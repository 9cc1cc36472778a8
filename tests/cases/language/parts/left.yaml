format: 1
include: core.yaml
events:
  LOADS: {event: 0x11}
  STORES: {event: 0x12}
  FILLS: null
