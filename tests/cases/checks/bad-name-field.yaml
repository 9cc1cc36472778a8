# run: evc --check $CASE
format: 1
pmu: toy
counters: {"GP[0..1]": {}}
fields: {event: 0..7, unit-mask: 8..15}
events:
  A: {event: 1, unit-mask: 1}
  B: {event: 2, unit-mask: 1}
