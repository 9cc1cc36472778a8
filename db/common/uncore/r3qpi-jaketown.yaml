# The ring's interface to a QPI link on Sandy Bridge-EP and Ivy Bridge-EP.
format: 1
include: box.yaml

counters:
  GP[0..2]: {width: 44}

rules:
  counter-0:
    doc: Only counter 0 counts this event
    when: event == 0x13
    require: n == 0
  counters-0-1:
    doc: Only counters 0 and 1 count this event
    when: event in [0x10..0x12, 0x20..0x26, 0x28..0x34, 0x36..0x39]
    require: n in [0..1]
