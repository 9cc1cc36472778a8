# Words for Ice Lake, Tiger Lake and Rocket Lake: the names that no other generation has, or that mean something
# else here.
format: 1
include: [large-cores.yaml, offcore.yaml]

words:
  INST_RETIRED.STALL_CYCLES: Cycles in which no instruction retired
  INT_MISC.ALL_RECOVERY_CYCLES: Cycles that the back end spends recovering from a flush or draining its load and store buffers
  MISC_RETIRED.PAUSE_INST: PAUSE instructions retired
  SQ_MISC.SQ_FULL: Cycles in which the queue of requests to the uncore is full
  UOPS_DECODED.DEC0: Micro-ops of instructions that only the first, complex decoder handles
  UOPS_DISPATCHED.PORT_2_3: Micro-ops sent to the load ports, 2 and 3
  UOPS_DISPATCHED.PORT_5: Micro-ops sent to port 5, for integer, vector and shuffles
  OCR:
    parts:
      L3_HIT: that hit the L3 or another core's cache
      LOCAL_DRAM: served by DRAM of this socket or sub-NUMA cluster
