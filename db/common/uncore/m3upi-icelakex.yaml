# The mesh's interface to a UPI link from Ice Lake-SP to Emerald Rapids.
format: 1
include: box.yaml

rules:
  counter-0:
    doc: Only counter 0 counts this event
    when: event in [0x1c..0x1f]
    require: n == 0
  counters-0-2:
    doc: Only counters 0 to 2 count this event
    when: event in [0x40, 0x4e..0x50]
    require: n in [0..2]
