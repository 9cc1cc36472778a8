# The counters of the Core Solo and Core Duo, without events: the P6's, with an enable bit for each.
format: 1
include: x86-event-select.yaml

counters:
  GP[0..1]: {width: 40, address: 0xc1, start: (1 << 40) - period if period else 0}
  TSC: {width: 64, address: 0x10}

registers:
  EVNTSEL[GP]: {address: 0x186, enables: true}

rules:
  general:
    doc: A counter write takes 32 bits and extends their sign, so a period is at most 2^31
    when: GP
    require: period <= 1 << 31
    set:
      EVNTSEL[n].enable: 1
  first-counter:
    doc: This event reaches counter 0 alone
    when: event in [0x14, 0xc1]
    require: n == 0
  second-counter:
    doc: This event reaches counter 1 alone
    when: event in [0x11..0x13, 0x19]
    require: n == 1
