# run: evc --check $CASE
pmu: toy
fields: {event: 0..7, umask: 8..15}
counters: {"GP[0..1]": {}}
events: {A: {event: 1}}
Format: 1
