format: 1
pmu: toy
title: Cœur à 核心
fields:
  event: 0..7
  umask:
    bits: 8..15
    raw_mask: true
counters:
  GP[0..1]:
    width: 48
registers:
  SEL[GP]:
    address: 0x186
    fields:
      code: 0..15
rules:
  select:
    when: event != 0xff
    set:
      SEL[n].code: event | umask << 8
events:
  LOADS:
    event: 0x1f
    counters:
      - GP0
    doc: Загрузки, données et 😀
    masks:
      HIT:
        umask: 1
      MISS:
        umask: 2
  STORES:
    event: 32
    counters:
      - GP0
    masks:
      HIT:
        umask: 1
      MISS:
        umask: 2
