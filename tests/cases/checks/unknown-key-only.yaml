# run: evc --check $CASE
format: 1
fields: {event: 0..7, umask: 8..15}
events: {A: {event: 1}}
variants: {a: {}, b: {}}
counters:
  GP[0..1]: {only: a}
  GP[0..3]: {onyl: b}
