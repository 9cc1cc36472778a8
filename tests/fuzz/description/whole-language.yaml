format: 1
variants:
  a: {names: [x-1], detect: {vendor: V, family: 6, model: [1, 4..7]}}
  b: {title: B, detect: [{pvr: 0x3b, fallback: true}]}
license: MIT
perf: 4
supports: [user, kernel, period, precise]
fields:
  event: {bits: [0..7, 32..35]}
  umask: {bits: 8..15, raw_mask: true}
  inv: {bits: 23, modifier: i}
  usr: {bits: 16, drop: true, level: user}
  rsp: {in: config1, bits: 0..31, modifier: true}
  lat: {in: config1, bits: 0..7, modifier: true, overlaps: [rsp]}
  long: {in: extra, bits: 0, modifier: true}
counters:
  F[0, 2]: {width: 48, address: [9, 12], start: (1 << 48) - period if period else 0}
  GP[0..3]: {width: 32, address: 0x20, step: 2, doc: General}
registers:
  SEL[GP]:
    address: 0x40
    enables: true
    fields: {code: [0..15, 32..35], u: 16, k: {bits: 17, default: 1}, i: 23}
  MUX:
    virtual: true
    fields:
      lane[0..1]: {bits: 32..63, step: -32}
  DATA: {address: 3, always: true, fields: {bits: {bits: 0..3, merge: or}}}
let: {low: event & 15, shared: {value: event == 0xb7 or event == 0xbb, only: a..b}}
rules:
  general:
    when: GP
    set: {"SEL[n].code": config & 0xffff, "SEL[n].u": user, "SEL[n].k": kernel, "SEL[n].i": inv}
  fixed: {doc: Only one, when: F, require: "low not in [0, 2..9] and 0 <= n < 3"}
  mux:
    when: shared
    either: [{"MUX.lane[0]": rsp}, {"MUX.lane[1]": rsp}, {DATA.bits: 8}]
  long: {when: long, pair: true, set: {"SEL[n + 1].code": 0x1e}}
  lead: {when: event == 2, needs: event == 1}
  data: {when: precise, set: {DATA.bits: precise}}
values: {size: {when: precise, value: "32 * DATA.bits + SEL[n].u"}}
alternatives: [[0x1b7, 0x1bb], [{event: 3}, {event: 4, umask: 1}]]
mask_sets:
  state: &state {M: {umask: 1, combine: true}, E: {umask: 2, combine: true}, ALL: {umask: 3, alone: true, default: true}}
events:
  ONE: {event: 1, doc: "First */ é", errata: [E1, E2]}
  UNO: {same_as: ONE, deprecated: true, symbol: EIN}
  TWO: {config: 2, counters: [GP0..GP1, GP3]}
  L2: {event: 3, masks: [state, {P.Q: {umask: 0x10, group: g}}]}
  L3: {event: 5, masks: {<<: *state, X: {umask: 4, long: 1}}}
  OCR:
    - {event: 0xb7, umask: 1, rsp: 5, only: a}
    - {event: 0xb7, umask: 1, rsp: 6, only: [b]}
aliases: {first: second, second: {event: "ONE:u"}}
groups: {both: [ONE, TWO]}
tests:
  - {encode: ONE, config: 1}
  - {schedule: [TWO], refused: companion}
  - {schedule: [ONE, TWO], reserve: F, counters: [GP0, GP1], registers: {SEL0: 0x30001}}
