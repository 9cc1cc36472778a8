# run: evc --check $CASE
format: 1
pmu: toy
fields: {event: 0..7, umask: 8..15}
counters: {"GP[0..1]": {}}
events: {A: {event: 1}}
registers:
  CTL: {address: 0x10, fields: {x: 0}}
  SEL[GP]: {fields: {x: 0}}
