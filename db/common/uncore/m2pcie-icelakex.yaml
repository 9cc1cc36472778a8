# The mesh's interface to an I/O stack on Ice Lake-SP.
format: 1
include: box.yaml

rules:
  counters-0-1:
    doc: Only counters 0 and 1 count this event
    when: event in [0x14, 0x23, 0x2d]
    require: n in [0..1]
