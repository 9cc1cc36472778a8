# run: evc --check $CASE
format: 1
fields: {event: 0..7, umask: 8..15}
counters: {"GP[0..1]": {}}
variants: {one: {}, two: {}}
events:
  A: {event: 1, only: tow}
aliases: {a2: A}
