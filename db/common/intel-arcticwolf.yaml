# Arctic Wolf: the small cores of Nova Lake. Each of the four off-module filters is wired to one counter.
format: 1
include: [intel-darkmont.yaml, intel-offmodule.yaml]

let:
  offcore: event == 0xb7 and umask in [1, 2, 4, 8]
  offcore_bits: 0xc0ffffffffffffff
  general_counters: umask if offcore else 0x1 if code in [0x21d3, 0x22d3] else 0xff

rules:
  precise: null

alternatives:
  - [{event: 0xb7, umask: 1}, {event: 0xb7, umask: 2}, {event: 0xb7, umask: 4}, {event: 0xb7, umask: 8}]
  - [{event: 0x27, umask: 1}, {event: 0x27, umask: 2}]
