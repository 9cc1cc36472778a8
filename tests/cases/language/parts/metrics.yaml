format: 1
fields: {event: 0..7}
counters: {"GP[0..1]": {}}
events:
  CYCLES: {event: 1}
  RETIRED: {event: 2}
  MISSES: {event: 3}
metrics:
  ipc: {value: RETIRED / CYCLES, unit: per cycle, doc: Ours}
  cpi: {value: 1 / ipc, doc: Ours}
  miss_rate: {value: MISSES / RETIRED, unit: each, doc: Ours}
  stalls: {optional: true, doc: Ours}
  idle: {optional: true, doc: Ours}
  gone: CYCLES
