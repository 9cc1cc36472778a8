# Words for Silvermont and Airmont: the names that no other generation has, or that mean something else here.
format: 1
include: small-cores-early.yaml

words:
  ICACHE.ACCESSES: Instruction fetches, uncacheable ones included
  MEM_UOPS_RETIRED.UTLB_MISS: Retired loads that missed the micro-TLB
  REHABQ: Loads and stores that were set aside to be tried again
  REHABQ.ANY_LD: Loads set aside to be tried again, for any reason
  REHABQ.ANY_ST: Stores set aside to be tried again, for any reason
  REHABQ.LD_BLOCK_STD_NOTREADY: Loads held by an earlier store to their address that did not have its data yet
  REHABQ.LD_BLOCK_ST_FORWARD: Retired loads that overlap an earlier store but cannot take their data from it
  REHABQ.LD_SPLITS: Retired loads that straddle two cache lines
  REHABQ.LOCK: Locked memory operations retired
  REHABQ.STA_FULL: Retired stores that had to wait for a store-address buffer
  REHABQ.ST_SPLITS: Retired stores that straddle two cache lines
  OFFCORE_RESPONSE:
    parts:
      DEMAND_CODE_RD: Instruction fetches and the L1's code prefetches
      DEMAND_DATA_RD: Demand loads and prefetches into the L1
      DEMAND_RFO: Ownership requests, by demand or from the L1's prefetcher,
  OFFCORE_RESPONSE.DEMAND_CODE_RD: Instruction fetches and the L1's code prefetches that leave the core
  OFFCORE_RESPONSE.DEMAND_DATA_RD: Demand loads and prefetches into the L1 that leave the core
  OFFCORE_RESPONSE.DEMAND_RFO: Ownership requests, by demand or from the L1's prefetcher, that leave the core
