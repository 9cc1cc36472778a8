# The counters of Apple's M1, which has no PMUv3. Addresses are system register numbers, as in arm-pmuv3.yaml.
format: 1
supports: [user, kernel, period, interrupt]  # the levels are EL0 and EL1

fields:
  event: {bits: 0..7, doc: Event number}

counters:
  # A counter overflows when bit 47 turns on.
  PMC[0..9]:
    width: 48
    address: [0xd780, 0xd788, 0xd790, 0xd798, 0xd7a0, 0xd7a8, 0xd7b0, 0xd7b8, 0xd7c8, 0xd7d0]
    start: (1 << 47) - period if period else 0

registers:
  PMESR0:
    address: 0xcfa8
    fields:
      event[2..5]: 0..7
  PMESR1:
    address: 0xcfb0
    fields:
      event[6..9]: 0..7
  PMCR1:
    address: 0xcf88
    fields:
      el0[0..7]: 8
      el0[8..9]: 40
      el1[0..7]: 16
      el1[8..9]: 48
  PMCR0:
    address: 0xcf80
    enables: true
    fields:
      enable[0..7]: 0
      enable[8..9]: 32
      mode: {bits: 8..10, doc: How an overflow is signalled; 4 is an FIQ}
      interrupt[0..7]: 12
      interrupt[8..9]: 44

rules:
  count:
    set:
      PMCR1.el0[n]: user
      PMCR1.el1[n]: kernel
      PMCR0.enable[n]: 1
      PMCR0.interrupt[n]: interrupt
  interrupt:
    when: interrupt
    set: {PMCR0.mode: 4}
  longest-period:
    doc: A counter overflows when bit 47 turns on, so a period is at most 2^47
    require: period <= 1 << 47
  fixed-counters:
    doc: PMC0 counts only cycles (0x02), and PMC1 only instructions (0x8c)
    when: n < 2
    require: event == (0x8c if n else 0x02)
  lower-select:
    when: n in [2..5]
    set:
      PMESR0.event[n]: event
  upper-select:
    when: n >= 6
    set:
      PMESR1.event[n]: event

  only-7:
    doc: Of the counters with a select, this event reaches only PMC7
    when: event in [0x01, 0x8c, 0x96, 0x97, 0x9a, 0x9b, 0x9f]
    require: n in [1, 7]
  retirement:
    doc: This event of retirement reaches only PMC5 to PMC7
    when: event in [0x8d..0x90, 0x93..0x95, 0x98, 0x99, 0x9c, 0xbf..0xc1, 0xc4..0xc6, 0xc8, 0xca, 0xcb]
    require: n in [5..7]
  even-counters:
    doc: This event reaches only PMC2, PMC4 and PMC6
    when: event in [0xf5..0xf7, 0xfd]
    require: n in [2, 4, 6]
  first-eight:
    doc: Event 0xf8 does not reach PMC8 and PMC9
    when: event == 0xf8
    require: n <= 7
