# run: evc --check -Werror $CASE
format: 1
pmu: toy
fields: {event: 0..7, umask: 8..15}
counters: {"GP[0..1]": {}}
events:
  OLDEST: {same_as: OLD}
  OLD: {same_as: loads}
  LOADS: {event: 1, counters: GP1}
  SPELT_OUT: {event: 1, same_as: LOADS}
  HITS:
    event: 2
    masks:
      L1: {umask: 1, default: true, counters: GP0}
      L2: {umask: 2}
      MID: {umask: 2, same_as: L2}
      LOCAL: {umask: 0x10, group: node, default: true}
  NEAR: {same_as: HITS}
  FAR: {same_as: HITS.L2}
tests:
  - {encode: OLDEST, config: 1, counters: GP1}
  - {encode: SPELT_OUT, config: 1, counters: GP}
  - {encode: NEAR, config: 0x1102, counters: GP0}
  - {encode: FAR, config: 0x1202, counters: GP}
