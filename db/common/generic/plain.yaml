# A PMU of which nothing is known but that it numbers its events.
format: 1

fields:
  event: {bits: 0..63, doc: Event number}

counters: unknown
