# run: evc --check $CASE
format: 1
pmu: toy
fields: {event: 0..7, umask: 8..15}
counters: {"GP[0..1]": {}}
registers:
  SEL[GP]: {fields: {event: 0..3}}
rules:
  select:
    set: {"SEL[n].event": event}
events:
  A: {event: 0x10}
