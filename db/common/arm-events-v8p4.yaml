# Common events of PMUv3p4 and later: issue slots, and misses that cost time.
format: 1

events:
  L1D_CACHE_LMISS_RD: {event: 0x39, doc: Reads that missed the L1 data cache and were slowed by it}
  OP_RETIRED: {event: 0x3a, doc: Micro-ops retired}
  OP_SPEC: {event: 0x3b, doc: "Micro-ops executed, wrong paths included"}
  STALL: {event: 0x3c, doc: "Cycles in which no op went forward, whichever end was to blame"}
  STALL_SLOT_BACKEND: {event: 0x3d, doc: Issue slots left empty because the back end had no room}
  STALL_SLOT_FRONTEND: {event: 0x3e, doc: Issue slots left empty because the front end had no op}
  STALL_SLOT: {event: 0x3f, doc: Issue slots left empty for any reason}
  CNT_CYCLES: {event: 0x4004, doc: Ticks at the fixed rate of the system timer while the core runs}
  STALL_BACKEND_MEM: {event: 0x4005, doc: Back-end stall cycles while a load waits on the core's outermost cache}
  L1I_CACHE_LMISS: {event: 0x4006, doc: Fetches that missed the L1 instruction cache and were slowed by it}
  L2D_CACHE_LMISS_RD: {event: 0x4009, doc: Reads that missed the L2 and were slowed by it}
  L3D_CACHE_LMISS_RD: {event: 0x400b, doc: Reads that missed the L3 and were slowed by it}
