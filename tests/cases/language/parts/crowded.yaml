format: 1
fields: {event: 0..7, umask: 8..15}
counters: {"GP[0..1]": {}}
events:
  LOADS: {event: 1}
  STORES: {event: 2}
  HITS: {event: 3, masks: {L1: {umask: 1}, L2: {umask: 2}}}
aliases:
  cycles: r3c
