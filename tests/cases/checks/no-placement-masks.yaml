# run: evc --check $CASE
format: 1
pmu: toy
fields: {event: 0..7, umask: 8..15}
counters: {"GP[0..1]": {}}
rules:
  low: {doc: Codes stop at 0x7f, require: event < 0x80}
events:
  A: {event: 0x80, masks: {X: {umask: 1}, Y: {umask: 2}}}
