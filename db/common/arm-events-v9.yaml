# Common events that the Armv9 cores add: tracing, alignment and memory tags.
format: 1

events:
  TRB_WRAP: {event: 0x400c, doc: Times that the trace buffer filled and began again at its start}
  TRCEXTOUT0: {event: 0x4010, doc: Signals on output 0 of the trace unit}
  TRCEXTOUT1: {event: 0x4011, doc: Signals on output 1 of the trace unit}
  TRCEXTOUT2: {event: 0x4012, doc: Signals on output 2 of the trace unit}
  TRCEXTOUT3: {event: 0x4013, doc: Signals on output 3 of the trace unit}
  CTI_TRIGOUT4: {event: 0x4018, doc: Signals on line 4 of the debug cross-trigger}
  CTI_TRIGOUT5: {event: 0x4019, doc: Signals on line 5 of the debug cross-trigger}
  CTI_TRIGOUT6: {event: 0x401a, doc: Signals on line 6 of the debug cross-trigger}
  CTI_TRIGOUT7: {event: 0x401b, doc: Signals on line 7 of the debug cross-trigger}
  LDST_ALIGN_LAT: {event: 0x4020, doc: Loads and stores slowed by their alignment}
  LD_ALIGN_LAT: {event: 0x4021, doc: Loads slowed by their alignment}
  ST_ALIGN_LAT: {event: 0x4022, doc: Stores slowed by their alignment}
  MEM_ACCESS_CHECKED: {event: 0x4024, doc: Loads and stores whose memory tag was compared}
  MEM_ACCESS_CHECKED_RD: {event: 0x4025, doc: Loads whose memory tag was compared}
  MEM_ACCESS_CHECKED_WR: {event: 0x4026, doc: Stores whose memory tag was compared}
