# run: evc --check -Werror $CASE
format: 1
variants: {a: {}, b: {names: bee}, c: {}}
fields: {event: 0..7, umask: 8..15}
counters:
  GP[0..1]: {only: a}
  GP[0..3]: {only: b..c}
let:
  last:
    - {value: 1, only: a}
    - {value: 3, only: [b, c]}
rules:
  high: {when: event == 9, require: n == last}
events:
  LOADS:
    - {event: 1, only: [a, c]}
    - {event: 2, only: b}
  HITS: {event: 3, masks: {L1: {umask: 1}, L2: {umask: 2, only: c}}}
  TOP: {event: 9}
aliases:
  reads: {event: LOADS, only: b}
tests:
  - {encode: LOADS, config: 1, only: [a, c]}
  - {encode: "bee::reads", config: 2, only: b}
  - {encode: reads, refused: unknown, only: [a, c]}
  - {encode: "HITS:L2", refused: unknown, only: a..b}
  - {encode: "HITS:L2", config: 0x203, only: c}
  - {encode: TOP, counters: GP1, only: a}
  - {encode: TOP, counters: GP3, only: b..c}
