# run: evc --check $CASE
format: 1
pmu: toy
fields: {event: 0..7, umask: 8..15}
counters: {"GP[0..1]": {}}
events:
  A: {event: 010, counters: GP0}
tests:
  - {encode: "0x10", counters: GP0}
