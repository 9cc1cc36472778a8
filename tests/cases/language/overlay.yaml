# run: evc --check -Werror $CASE
# The including file wins key by key, a list is replaced whole, and the included tests stay behind.
format: 1
pmu: mine
include: parts/core.yaml
let: {base: 9}
events:
  LOADS: {event: 0x31}
  STORES: {counters: [GP1]}
  HITS: {masks: {L2: {umask: 8}, L3: {umask: 4}}}
  WALKS: {event: 5}
tests:
  - {encode: LOADS, config: 0x31}
  - {encode: STORES, config: 2, counters: GP1}
  - {encode: "HITS:L1", config: 0x104}
  - {encode: "HITS:L2", config: 0x804}
  - {encode: "HITS:L3", config: 0x404}
  - {encode: "core::LOADS", refused: unknown}
  - {schedule: WALKS, registers: {GP0: 9, SEL0: 0x210005}}
