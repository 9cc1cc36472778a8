# run: evc --check $CASE
format: 1
fields: {event: 0..7, umask: 8..15}
counters: {"GP[0..1]": {}}
variants: {a: {}, b: {}, c: {}}
events:
  A:
    - {event: 1, only: a..b}
    - {event: 2, only: b..c}
