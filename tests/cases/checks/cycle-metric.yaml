# run: evc --check $CASE
format: 1
pmu: toy
fields: {event: 0..7}
counters: {"GP[0..1]": {}}
events: {CYCLES: {event: 1}, RETIRED: {event: 2}, load-misses: {event: 3}}
metrics:
  a: b + 1
  b: CYCLES if smt else a
  upper: {value: 1, parent: lower}
  lower: {value: 1, parent: upper}
