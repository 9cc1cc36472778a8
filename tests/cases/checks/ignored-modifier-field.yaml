# run: evc --check $CASE
format: 1
pmu: toy
counters: {"GP[0..1]": {}}
events: {A: {event: 1}}
fields:
  event: 0..7
  edge: {bits: 18, modifier: true}
registers:
  SEL[GP]: {fields: {event: 0..7, usr: 16}}
rules:
  select:
    set: {"SEL[n].event": config & 0xff}
