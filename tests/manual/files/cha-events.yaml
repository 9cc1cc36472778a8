format: 1
events:
  LOOKUPS: {event: 0x34}
