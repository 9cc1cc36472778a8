# run: evc --check $CASE
format: 1
pmu: toy
counters: {"GP[0..1]": {}}
fields:
  event: [0..7, 32..35]
registers:
  SEL[GP]: {fields: {event: 0..7, usr: 16}}
rules:
  select:
    set: {"SEL[n].event": event & 0xff}
events:
  A: {event: 0x1c0}
