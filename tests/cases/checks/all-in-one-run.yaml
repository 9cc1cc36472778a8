# run: evc --check $CASE
format: 1
pmu: toy
counters: {"GP[0..1]": {}}
titel: Toy
fields: {event: 0..7, umask: 7..15}
rules:
  r: {require: evnt == 1}
events:
  LOADS: {event: 0x100}
  STORES: {event: 2, counters: GP9}
  STORES: {event: 3}
  FILLS: {event: 010}
  HITS: {event: 4, masks: {X: {umask: 2, default: true}, Y: {umask: 4, default: true}}}
aliases:
  reads: LAODS
