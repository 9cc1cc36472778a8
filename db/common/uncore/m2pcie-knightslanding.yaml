# The mesh's interface to PCI Express on Xeon Phi.
format: 1
include: box.yaml

rules:
  counters-0-1:
    doc: Only counters 0 and 1 count this event
    when: event == 0x23
    require: n in [0..1]
