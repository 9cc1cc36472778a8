# The ring's interface to PCI Express on Sandy Bridge-EP and Ivy Bridge-EP.
format: 1
include: box.yaml

counters:
  GP: {width: 44}

rules:
  counter-0:
    doc: Only counter 0 counts this event
    when: event == 0x12
    require: n == 0
  counters-0-1:
    doc: Only counters 0 and 1 count this event
    when: event in [0x10, 0x11, 0x23..0x26, 0x32..0x34]
    require: n in [0..1]
