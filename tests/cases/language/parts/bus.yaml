format: 1
counters: {"GP[0..2]": {}}
events: {FLITS: {event: 2}}
