# run: evc --check $CASE
format: 1
pmu: toy
counters: {"GP[0..1]": {}}
events: {A: {event: 1}}
fields: {event: 0..7, group: 8..9}
