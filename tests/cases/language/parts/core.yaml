format: 1
pmu: core
supports: [user]
fields:
  event: 0..7
  umask: {bits: 8..15, raw_mask: true}
  latency: {in: config1, bits: 0..7, modifier: l}
counters:
  GP[0..1]: {width: 40, address: 0x10, start: base}
registers:
  SEL[GP]:
    address: 0x20
    fields: {event: 0..7, umask: 8..15, usr: 16, mode: {bits: 20..21, default: 2}, latency: 32..47}
let:
  base: 5
rules:
  select:
    set:
      SEL[n].event: event
      SEL[n].umask: umask
      SEL[n].usr: user
      SEL[n].latency: latency
  third: {doc: Event 3 needs the first counter, when: event == 3, require: n == 0}
events:
  LOADS: {event: 1, doc: Loads}
  STORES: {event: 2, counters: [GP0, GP1]}
  FILLS: {event: 3}
  HITS: {event: 4, masks: {L1: {umask: 1}, L2: {umask: 2}}}
tests:
  - {encode: LOADS, config: 1}
