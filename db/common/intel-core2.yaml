# The counters of the Core 2, without events.
format: 1
include: x86-event-select.yaml
supports: [user, kernel, period, interrupt, precise]

counters:
  FIXED[0..2]: {width: 40, address: 0x309, start: preload}
  GP[0..1]: {width: 40, address: 0xc1, start: preload}
  TSC: {width: 64, address: 0x10}

registers:
  EVNTSEL[GP]: {address: 0x186}
  FIXED_CTR_CTRL:
    doc: How the fixed counters count
    address: 0x38d
    always: true
    fields:
      os[FIXED]: {bits: 0, step: 4}
      usr[FIXED]: {bits: 1, step: 4}
      int[FIXED]: {bits: 3, step: 4}
  PEBS_ENABLE:
    doc: The overflow of counter 0 writes a PEBS record
    address: 0x3f1
    fields:
      gp0: 0
  GLOBAL_CTRL:
    doc: The counters that run
    address: 0x38f
    enables: true
    fields:
      gp[GP]: 0
      fixed[FIXED]: 32

let:
  preload: (1 << 40) - period if period else 0
  # Cycles have no PEBS, so Linux samples the cycles in which fewer than 16 instructions retire.
  stand_in: precise and config == 0x3c

rules:
  select:
    set:
      EVNTSEL[n].event: 0xc0 if stand_in else event
      EVNTSEL[n].inv: stand_in or inv
      EVNTSEL[n].cmask: 16 if stand_in else cmask
  general:
    doc: Event code 0 stands for a fixed counter and means nothing to a general one
    when: GP
    require: event != 0
    set:
      EVNTSEL[n].enable: 1
      GLOBAL_CTRL.gp[n]: 1
  fixed:
    doc: A fixed counter counts one event, with no edge, inversion or threshold
    when: FIXED
    require: config == (0xc0 if n == 0 else 0x3c if n == 1 else 0x300)
    set:
      FIXED_CTR_CTRL.os[n]: kernel
      FIXED_CTR_CTRL.usr[n]: user
      FIXED_CTR_CTRL.int[n]: interrupt
      GLOBAL_CTRL.fixed[n]: 1
  longest-period:
    doc: A period is at most 2^40, and 2^31 on a general counter, where a write takes 32 bits and extends their sign
    require: period <= 1 << (31 if GP else 40)
  first-counter:
    doc: This event reaches counter 0 alone
    when: event in [0x10, 0x14, 0x18, 0xa1, 0xc9, 0xcb]
    require: n == 0
  second-counter:
    doc: This event reaches counter 1 alone
    when: event in [0x11..0x13, 0x19]
    require: n == 1
  pebs-events:
    doc: Only cycles and five events of retirement are sampled precisely, and with no edge, inversion or threshold
    when: precise
    require: config in [0x3c, 0xc0, 0xc5, 0x1fc7, 0xfec1, 0x108000c0] or config & 0xffff00ff == 0xcb
  pebs:
    doc: Only GP0 writes PEBS records, and the highest precision is 2
    when: precise
    require: GP and n == 0 and precise <= 2
    set: {PEBS_ENABLE.gp0: 1}
