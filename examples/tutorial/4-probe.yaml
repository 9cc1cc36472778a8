format: 1
pmu: wren
include: 3-registers.yaml

fields:
  port: 16..17

registers:
  BUSPROBE:
    address: 0x7c0
    fields:
      port: 0..1

rules:
  probe:
    doc: The bus probe watches one port at a time
    when: event in [0x20..0x2f]
    set:
      BUSPROBE.port: port

mask_sets:
  ports:
    DRAM: {port: 0}
    FLASH: {port: 1}
    IO: {port: 2}

events:
  BUS_READ: {event: 0x20, masks: ports, doc: Reads on the bus}
  BUS_WAIT: {event: 0x21, masks: ports, doc: Cycles waiting for the bus}
