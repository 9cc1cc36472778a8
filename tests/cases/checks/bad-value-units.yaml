# run: evc --check $CASE
format: 1
pmu: toy
fields: {event: 0..7}
counters: {"GP[0..1]": {}}
events: {A: {event: 1}}
units:
  other: {perf: uncore_other}
