# Which counters of a cache box can count what, on Sandy Bridge-EP and Ivy Bridge-EP.
format: 1

counters:
  GP: {width: 44}

rules:
  counter-0:
    doc: Only counter 0 counts this event
    when: event in [0x01, 0x11, 0x36, 0x3b]
    require: n == 0
  counters-0-1:
    doc: Only counters 0 and 1 count this event
    when: event in [0x02, 0x04, 0x05, 0x07, 0x09, 0x12, 0x13, 0x21, 0x23, 0x31..0x35, 0x37..0x39]
    require: n in [0..1]
  counters-2-3:
    doc: Only counters 2 and 3 count this event
    when: event in [0x1b..0x1e]
    require: n in [2..3]
  counters-1-3:
    doc: Only counters 1 to 3 count this event
    when: event == 0x1f
    require: n in [1..3]
