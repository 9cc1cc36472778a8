format: 1
pmu: toy
title: >
  Cœur à
  核心
fields:
  event: [0..3, 4..7]
  umask: {bits: 8 .. 15, raw_mask: True}
counters:
  GP[0..1]: {width: 0x30}
registers:
  SEL[GP]: {address: 390, fields: {code: {bits: 0..15}}}
rules:
  select:
    when: |
      event
      != 0xff
    set: {"SEL[n].code": event | umask << 8}
events:
  LOADS:
    <<: &shared
      event: 0b11111
      counters: GP0
      masks: {HIT: &hit {umask: 1}, MISS: {<<: *hit, umask: 2}}
    doc: 'Загрузки, données et 😀'
  STORES: {<<: [{event: 32}, *shared], deprecated: no}
