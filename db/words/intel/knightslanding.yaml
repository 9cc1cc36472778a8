# Words for Knights Landing and Knights Mill: the names that no other generation has, or that mean something
# else here.
format: 1
include: small-cores-early.yaml

words:
  BR_MISP_RETIRED.CALL: Mispredicted near calls retired, direct or indirect
  BR_MISP_RETIRED.FAR_BRANCH: Mispredicted far transfers retired
  BR_MISP_RETIRED.REL_CALL: Mispredicted near calls to a relative address retired
  ICACHE.ACCESSES: Instruction fetches, uncacheable ones included
  INST_RETIRED.ANY_PS: Instructions retired, in the form meant for precise sampling
  L2_PREFETCHER: Work of the L2's hardware prefetcher
  L2_PREFETCHER.ALLOC_XQ: Hardware prefetches by the L2 that entered the queue to the uncore
  L2_REQUESTS: Requests to the L2, by outcome
  L2_REQUESTS.MISS: Requests that missed the L2
  L2_REQUESTS.REFERENCE: Requests that reached the L2, hit or miss
  L2_REQUESTS_REJECT: Requests that the L2 turned away
  L2_REQUESTS_REJECT.ALL: Cacheable data requests that the L2 turned away, counted at each try
  MEM_UOPS_RETIRED.UTLB_MISS_LOADS: Retired loads that missed the micro-TLB
  RECYCLEQ: Loads and stores that were set aside to be tried again
  RECYCLEQ.ANY_LD: Loads set aside to be tried again, for any reason
  RECYCLEQ.ANY_ST: Stores set aside to be tried again, for any reason
  RECYCLEQ.LD_BLOCK_STD_NOTREADY: Loads held by an earlier store to their address that did not have its data yet
  RECYCLEQ.LD_BLOCK_ST_FORWARD: Retired loads that overlap an earlier store but cannot take their data from it
  RECYCLEQ.LD_SPLITS: Retired loads that straddle two cache lines
  RECYCLEQ.LOCK: Locked memory operations retired
  RECYCLEQ.STA_FULL: Retired stores that had to wait for a store-address buffer
  RECYCLEQ.ST_SPLITS: Retired stores that straddle two cache lines
  UOPS_RETIRED.PACKED_SIMD: Vector micro-ops retired, of any width, other than loads and byte or word multiplications
  UOPS_RETIRED.SCALAR_SIMD: Scalar SSE and AVX micro-ops retired, other than loads, divisions and square roots
  OFFCORE_RESPONSE:
    parts:
      DEMAND_CODE_RD: Instruction fetches and the L1's code prefetches
      DEMAND_DATA_RD: Demand loads and prefetches into the L1
  OFFCORE_RESPONSE.DEMAND_CODE_RD: Instruction fetches and the L1's code prefetches that leave the core
  OFFCORE_RESPONSE.DEMAND_DATA_RD: Demand loads and prefetches into the L1 that leave the core
