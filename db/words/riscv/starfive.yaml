# The events of StarFive's Dubhe cores.
format: 1

words:
  ACCESS_DTLB: Lookups in the data TLB
  ACCESS_MMU_PTE_C: Lookups in the cache of page-table entries
  ACCESS_MMU_STLB: Lookups in the second-level TLB
  BPU_BR_MISS: Conditional branches that were mispredicted
  BPU_BR_RETIRE: Conditional branches retired
  BRU_RET_IJR_INS: Indirect jumps retired
  BTB_PREDICTION_MISS: Mispredictions by the branch target buffer
  DEC_VAL_ROB_NORDY: Times that decoded instructions waited for the reorder buffer
  IBUF_NOVAL_ID_RDY: Times that decode was ready and no instruction was buffered
  IBUF_VAL_ID_NORDY: Times that instructions were buffered and decode could not take them
  ICACHE_MISS: Misses in the instruction cache
  INDIRECT_JR_MISS: Indirect jumps whose target was predicted wrongly or not at all
  ITLB_MISS: Misses in the instruction TLB
  L2C_PF_HIT: Hits counted for the L2's data prefetcher
  L2C_PF_REQ: Requests by the L2's data prefetcher
  LOAD_INS_DCACHE: Lookups in the data cache by loads
  LOAD_INS_MISS_DCACHE: Loads that missed the data cache
  LOAD_MISS_SCACHE: Loads that missed the secondary cache
  LOAD_SCACHE: Loads that reached the secondary cache
  MISS_DTLB: Misses in the data TLB
  MISS_MMU_PTE_C: Misses in the cache of page-table entries
  MISS_MMU_STLB: Misses in the second-level TLB
  OOD_FLUSH_LS_DEP: Flushes because a load and a store that it depended on ran out of order
  REN_CP_NORDY: Stalls of renaming for want of a checkpoint
  REN_FP_PHY_REG_NORDY: Stalls of renaming for want of a physical floating-point register
  REN_INT_PHY_REG_NORDY: Stalls of renaming for want of a physical integer register
  RET_INS_MISS: Function returns that were mispredicted
  RET_INS_RETIRE: Function returns retired
  ROB_FLUSH: Flushes of the reorder buffer, for an exception of any kind
  STORE_INS_DCACHE: Lookups in the data cache by stores and atomics
  STORE_INS_MISS_DCACHE: Stores and atomics that missed the data cache
  STORE_MISS_SCACHE: Stores that missed the secondary cache
  STORE_SCACHE: Stores that reached the secondary cache
  SYNC_DEL_FETCH_G: Groups of fetched instructions that the SYNC stage delivered
