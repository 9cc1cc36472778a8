format: 1
events:
  READS: {event: 0x04}
