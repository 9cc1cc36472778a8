# run: evc --check $CASE
format: 1
pmu: toy
fields: {event: 0..7, umask: 8..15}
events: {A: {event: 1}}
counters:
  GP[0..1]: {start: 0}
registers:
  CTL: {address: 0x10, fields: {x: 0}}
