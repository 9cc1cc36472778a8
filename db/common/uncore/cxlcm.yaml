# The cache and memory protocols of a CXL port. Half of its counters watch what is sent, half what is received.
format: 1
include: discovered-wide.yaml

counters:
  GP[0..7]: {}

rules:
  counters-0-3:
    doc: Only counters 0 to 3 count this event
    when: event in [0x02, 0x05]
    require: n in [0..3]
  counters-4-7:
    doc: Only counters 4 to 7 count this event
    when: event in [0x40..0x43, 0x4b, 0x52]
    require: n in [4..7]
