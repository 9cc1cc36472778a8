# run: evc --check -Werror $CASE
format: 1
pmu: toy
fields: {event: 0..15}
counters: unknown
events:
  LOADS: {event: 0x1234}
tests:
  - {encode: LOADS, config: 0x1234}
  - {encode: r12, config: 0x12}
  - {schedule: LOADS, refused: unknown}
