# run: evc --check $CASE
format: 1
fields: {event: 0..7, umask: 8..15}
counters: {"GP[0..1]": {}}
events: {A: {event: 1}}
variants: {one: {}, two: {names: ONE}}
