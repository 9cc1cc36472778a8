format: 1
events:
  WAY_MISPREDICT: {event: 0xc1, doc: Loads that tried the wrong cache way first}
