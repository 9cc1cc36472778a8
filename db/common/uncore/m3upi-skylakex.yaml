# The mesh's interface to a UPI link on Skylake-SP and Cascade Lake.
format: 1
include: box.yaml

counters:
  GP[0..2]: {}

rules:
  counter-0:
    doc: Only counter 0 counts this event
    when: event in [0x1d, 0x1e]
    require: n == 0
