format: 1
events:
  FUSED_PAIR: {event: 0xc1, doc: Pairs of instructions that ran as one}
