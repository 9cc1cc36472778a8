# One box of an Intel uncore unit. Fields are named as in Linux's sysfs.
# Every box has its own addresses, in MSR, PCI or memory space, so none are given.
format: 1
kind: uncore

fields:
  event: {bits: 0..7, doc: Event code}
  umask: {bits: 8..15, raw_mask: true, doc: Unit mask}
  edge: {bits: 18, modifier: e, doc: Count the times that the condition becomes true}
  inv: {bits: 23, modifier: i, doc: Count the cycles that fall short of the threshold}
  thresh: {bits: 24..31, modifier: [t, c], doc: Count the cycles with at least this many occurrences}
  en: {bits: 22, drop: true, doc: The counter is enabled}

counters:
  GP[0..3]: {width: 48, start: 0}

registers:
  CTL[GP]:
    enables: true
    fields:
      low: 0..21
      enable: 22
      high: 23..63

rules:
  fixed:
    doc: The code 0xff, with no other field, stands for a fixed counter, and this unit has none
    require: config != 0xff
  select:
    when: GP
    set:
      CTL[n].low: config & 0x3fffff
      CTL[n].enable: 1
      CTL[n].high: config >> 23
