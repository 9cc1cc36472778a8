format: 1
events:
  VECTOR_STALL: {event: 0xc1, doc: Cycles spent waiting for the vector unit}
