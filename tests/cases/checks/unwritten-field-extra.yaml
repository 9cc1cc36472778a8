# run: evc --check $CASE
format: 1
pmu: toy
counters: {"GP[0..1]": {}}
fields:
  event: 0..7
  lonely: {in: extra, bits: 0}
registers:
  SEL[GP]: {fields: {event: 0..7, usr: 16}}
rules:
  select:
    set: {"SEL[n].event": event}
events:
  A: {event: 1, lonely: 1}
