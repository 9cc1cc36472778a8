# A small PMU with one of everything, so that these cases do not change with db/.
format: 1
pmu: demo
names: [demo_core]
title: A "demo" PMU
license: MIT
detect: {vendor: DemoVendor, family: 1, model: 2}
supports: [user, kernel, period]

fields:
  event: {bits: 0..7, doc: Event code}
  umask: {bits: 8..15, doc: Unit mask}
  cmask: {bits: 24..27, modifier: c, doc: Least number per cycle}
  filter: {in: config1, bits: 0..15, doc: Kinds of request}

counters:
  GP[0..2]: {width: 16, address: 0x20, start: 0x10000 - period if period else 0}

registers:
  FILTER: {address: 0x30, fields: {value: 0..15}}
  SELECT[GP]: {address: 0x10, fields: {event: 0..7, umask: 8..15, usr: 16, os: 17, cmask: 24..27}}
  ENABLE: {address: 0x40, enables: true, fields: {"run[GP]": 0}}

rules:
  select:
    doc: Each counter has a select register
    set:
      SELECT[n].event: event
      SELECT[n].umask: umask
      SELECT[n].usr: user
      SELECT[n].os: kernel
      SELECT[n].cmask: cmask
      ENABLE.run[n]: 1
  longest-period:
    doc: A period is at most 2^16
    require: period <= 0x10000
  filter:
    doc: All counters share one request filter
    when: event == 0x30
    set: {FILTER.value: filter}
  fraction:
    doc: A fraction is read beside SLOTS
    when: event == 0x41
    needs: event == 0x40

values:
  scale: {when: event == 0x41, value: 255}

events:
  CYCLES: {event: 0x01, doc: Clock cycles}
  DIVIDES: {event: 0x02, counters: GP1, doc: "Divisions, \"÷\" or \\", errata: D17}
  ROOTS: {event: 0x03, counters: GP1, doc: Square roots, deprecated: Use DIVIDES}
  LOADS:
    event: 0x10
    doc: Loads
    combine: true
    masks:
      HIT: {umask: 0x01, doc: That hit the cache}
      MISS: {umask: 0x02}
  READS: {event: 0x30, filter: 0x1, doc: Reads from memory}
  WRITES: {event: 0x30, filter: 0x20, doc: Writes to memory}
  SLOTS: {event: 0x40, doc: Issue slots}
  RETIRING: {event: 0x41, doc: The fraction of slots that retire}

aliases:
  all-loads: {event: "LOADS:HIT:MISS", doc: Hits and misses}
