# run: evc --check $CASE
format: 1
pmu: toy
fields: {event: 0..7}
counters: {"GP[0..1]": {}}
events:
  A: {event: 1, scale: 0}
  B: {event: 2, scale: "1,5"}
  C: {event: 3, scale: 6.1e-5, unit: MiB}
