# run: evc --check -Werror $CASE
# A raw code is bound by the names that it resembles.
format: 1
pmu: toy
fields:
  event: 0..7
  umask: {bits: 8..15, raw_mask: true}
  usr: {bits: 16, drop: true}
  edge: {bits: 18, modifier: true}
  inv: {bits: 23, modifier: true}
  slow: {in: extra, bits: 0}
counters: {"GP[0..3]": {}}
events:
  FLOPS: {event: 0xc1, slow: 1, counters: GP0}
  BUSY: {event: 0x10, counters: GP1}
  ACTIVE: {event: 0x10, counters: GP2}
  BUSY_STARTS: {event: 0x10, edge: 1, counters: GP3}
  MISS: {event: 0x20, masks: {L1: {umask: 1, counters: GP0..GP1}, L2: {umask: 2, counters: GP1..GP2}}}
  WALK: {event: 0x30, masks: {CODE: {umask: 1, counters: GP0}, DATA: {umask: 2, counters: GP1}}}
  MIXED: {masks: {ONE: {event: 0x40}, TWO: {event: 0x41}}}
alternatives:
  - [{event: 0xc1}, {event: 0xc2}]
tests:
  - {encode: r100c1, config: 0xc1, extra: 1, counters: GP0}
  - {encode: "0xc2", counters: GP0}
  - {encode: "0x10", counters: [GP1, GP2]}
  - {encode: "0x800010", counters: [GP1, GP2]}
  - {encode: "0x840010", counters: GP3}
  - {encode: "0x120", counters: GP0..GP1}
  - {encode: "0x420", counters: GP1}
  - {encode: "MISS:0x2", counters: GP1..GP2}
  - {encode: "MISS:0x4", counters: GP1}
  - {encode: "0x430", refused: invalid}
  - {encode: "0x430:counter=GP3", counters: GP3}
  - {encode: "MIXED:0x1", refused: invalid}
  - {encode: "0x77", counters: GP}
  - {encode: "0x20077", refused: invalid}
