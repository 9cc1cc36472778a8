# The mesh's interface to an I/O stack on Sapphire Rapids and Emerald Rapids.
format: 1
include: discovered-wide.yaml

rules:
  counters-0-1:
    doc: Only counters 0 and 1 count this event
    when: event in [0x14, 0x2d]
    require: n in [0..1]
