# run: evc --check $CASE
format: 1
pmu: toy
fields: {event: 0..7, umask: 8..15}
counters: {"GP[0..1]": {}}
rules:
  first: {doc: Event 1 is wired to the first counter, when: event == 1, require: n == 0}
events:
  A: {event: 1, counters: GP1}
aliases: {a2: A}
