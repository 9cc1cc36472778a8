# The ring's interface to PCI Express on Haswell-EP.
format: 1
include: box.yaml

rules:
  counter-0:
    doc: Only counter 0 counts this event
    when: event in [0x13, 0x23..0x25, 0x27, 0x2a]
    require: n == 0
  counters-0-1:
    doc: Only counters 0 and 1 count this event
    when: event in [0x10, 0x11, 0x26, 0x28, 0x29, 0x2b..0x2d, 0x32..0x35]
    require: n in [0..1]
