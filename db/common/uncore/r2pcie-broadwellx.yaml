# The ring's interface to PCI Express on Broadwell-EP and Broadwell-DE.
format: 1
include: box.yaml

rules:
  counter-0:
    doc: Only counter 0 counts this event
    when: event in [0x13, 0x23, 0x25]
    require: n == 0
  counters-0-1:
    doc: Only counters 0 and 1 count this event
    when: event in [0x10, 0x11, 0x26, 0x28, 0x2c, 0x2d]
    require: n in [0..1]
