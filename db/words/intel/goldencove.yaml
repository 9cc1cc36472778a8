# Words for Golden Cove, Raptor Cove and Redwood Cove: the names that no other generation has, or that mean
# something else here.
format: 1
include: [large-cores.yaml, offcore.yaml]

words:
  ARITH.INT_DIVIDER_ACTIVE: Cycles with an integer division under way
  CORE_POWER.LICENSE_1: Cycles under power licence 1
  CORE_POWER.LICENSE_2: Cycles under power licence 2
  CORE_POWER.LICENSE_3: Cycles under power licence 3
  EXE: Activity of the matrix unit
  EXE.AMX_BUSY: Cycles with an AMX operation under way
  FP_ARITH_DISPATCHED.PORT_0: Floating-point arithmetic micro-ops sent to the first vector port
  FP_ARITH_DISPATCHED.PORT_1: Floating-point arithmetic micro-ops sent to the second vector port
  FP_ARITH_DISPATCHED.PORT_5: Floating-point arithmetic micro-ops sent to the third vector port
  FP_ARITH_INST_RETIRED2: Half-precision floating-point arithmetic retired
  FP_ARITH_INST_RETIRED2.128B_PACKED_HALF: Half-precision arithmetic instructions retired on 128-bit vectors
  FP_ARITH_INST_RETIRED2.256B_PACKED_HALF: Half-precision arithmetic instructions retired on 256-bit vectors
  FP_ARITH_INST_RETIRED2.512B_PACKED_HALF: Half-precision arithmetic instructions retired on 512-bit vectors
  FP_ARITH_INST_RETIRED2.COMPLEX_SCALAR_HALF: Half-precision arithmetic instructions retired on one complex number
  FP_ARITH_INST_RETIRED2.SCALAR: Half-precision arithmetic instructions retired on one number, real or complex
  FP_ARITH_INST_RETIRED2.SCALAR_HALF: Half-precision arithmetic instructions retired on one real number
  FP_ARITH_INST_RETIRED2.VECTOR: Half-precision arithmetic instructions retired on vectors of any width
  FRONTEND_RETIRED.LATE_SWPF: Retired instructions that missed the cache while a software prefetch was still fetching their line
  INT_MISC.MBA_STALLS: Stalls imposed by memory bandwidth allocation
  L1D.HWPF_MISS: Hardware prefetches that missed the L1 data cache
  L1D_PEND_MISS.L2_STALLS: Cycles in which a demand request waits for the L2 to have room
  L2_RQSTS.ALL_HWPF: Hardware prefetches that reached the L2
  L2_RQSTS.HWPF_MISS: Hardware prefetches that missed the L2
  MEMORY_ACTIVITY.CYCLES_L1D_MISS: Cycles with a demand load pending that missed the L1
  MEMORY_ACTIVITY.STALLS_L1D_MISS: Cycles with nothing executed and a demand load pending that missed the L1
  MEMORY_ACTIVITY.STALLS_L2_MISS: Cycles with nothing executed and a cacheable load pending that missed the L2
  MEM_LOAD_COMPLETED: Demand loads completed, whether or not they retire
  MEM_LOAD_COMPLETED.L1_MISS_ANY: Completed loads that missed the L1 data cache, wherever their data came from
  MEM_LOAD_L3_HIT_RETIRED.XSNP_FWD: Retired loads that hit the L3 and were served by a line that another core had modified
  MEM_LOAD_L3_MISS_RETIRED.REMOTE_CXL_MEM: Retired loads served by CXL memory of another socket
  MEM_LOAD_RETIRED.LOCAL_CXL_MEM: Retired loads served by CXL memory of this socket
  OFFCORE_REQUESTS.MEM_UC: Reads of uncacheable memory sent to the uncore
  RS_EMPTY: Times when the scheduler holds no micro-op of this thread
  RS_EMPTY.COUNT: Stretches with the scheduler empty, counted as they end
  RS_EMPTY.CYCLES: Cycles with the scheduler empty
  UOPS_DISPATCHED.PORT_2_3_10: Micro-ops sent to the load ports, 2, 3 and 10
  UOPS_DISPATCHED.PORT_5_11: Micro-ops sent to ports 5 and 11, for integer, and on port 5 vector and shuffles
  XQ.FULL_CYCLES: Cycles in which the queue of requests to the uncore is full
  OCR:
    parts:
      L3_HIT: that hit the L3 or another core's cache
      LOCAL_DRAM: served by DRAM of this socket or sub-NUMA cluster
