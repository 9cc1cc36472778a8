# run: evc --check $CASE
format: 1
pmu: toy
fields: {event: 0..7}
counters: unknown
events: {ONE: {event: 1}}
libpfm4:
  first:
    of: toy
    id: 1024
    modifiers:
      c: {bits: [0, 2]}
    events:
      A.B: {config: 1}
      LOADS:
        modifiers: [x]
        masks:
          HIT: {config: 0x100, group: 8}
          hit: {config: 0x200}
          ALL: {equiv: "HIT:MISS"}
      ROUND: {equiv: STORES}
  second:
    of: toy
    id: 2
    when: {family: 6, model: 1}
    events: {OTHER: {config: 2}}
