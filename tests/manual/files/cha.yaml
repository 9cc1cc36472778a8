format: 1
fields: {event: 0..7}
counters:
  GP[0..3]: {}
