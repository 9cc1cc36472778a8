# Words for Tremont: the names that no other generation has, or that mean something else here.
format: 1
include: small-cores.yaml

words:
  BUS_LOCK.ALL: Bus locks that this core took, for split or uncacheable accesses
  BUS_LOCK.BLOCK_CYCLES: Cycles spent waiting for another core's bus lock
  BUS_LOCK.CYCLES_OTHER_BLOCK: Cycles spent waiting for another core's bus lock
  BUS_LOCK.CYCLES_SELF_BLOCK: Cycles spent waiting for this core's own bus lock
  BUS_LOCK.SELF_LOCKS: Bus locks that this core took, for split or uncacheable accesses
  C0_STALLS: Cycles stalled on a load, by where it was served
  C0_STALLS.LOAD_DRAM_HIT: Cycles stalled waiting for a load from memory or a device
  C0_STALLS.LOAD_L2_HIT: Cycles stalled waiting for a load from the L2
  C0_STALLS.LOAD_LLC_HIT: Cycles stalled waiting for a load from the L3 or another core
  CYCLES_DIV_BUSY.ANY: Cycles with a division under way, integer or floating-point
  EPT.EPDE_HIT: Hits in the cache of extended page-directory entries
  EPT.EPDE_MISS: Misses in the cache of extended page-directory entries
  EPT.EPDPE_HIT: Hits in the cache of extended page-directory pointers
  EPT.EPDPE_MISS: Misses in the cache of extended page-directory pointers
  MEM_BOUND_STALLS.STORE_BUFFER_FULL: Cycles stalled waiting for room in the store buffer
  TOPDOWN_BAD_SPECULATION.MONUKE: Issue slots lost to the machine clears that need no microcode
  OCR:
    parts:
      DEMAND_DATA_RD: Demand loads and prefetches into the L1
  OCR.DEMAND_DATA_RD: Demand loads and prefetches into the L1 that leave the core
