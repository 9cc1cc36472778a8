# run: evc --check $CASE
format: 1
pmu: toy
fields: {event: 0..7, umask: 8..15}
counters: {"GP[0..1]": {}}
registers:
  MUX[0..1]: {virtual: true, fields: {sel: 0..7}}
rules:
  r:
    set: {"MUX[umask].sel": event}
events:
  A: {event: 1, umask: 2}
  B: {event: 2, umask: 3}
