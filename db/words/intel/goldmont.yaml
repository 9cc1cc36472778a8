# Words for Goldmont and Goldmont Plus: the names that no other generation has, or that mean something else
# here.
format: 1
include: small-cores-early.yaml

words:
  DL1.REPLACEMENT: Modified lines pushed out of the L1 data cache to make room
  DTLB_LOAD_MISSES.WALK_COMPLETED_1GB: Page walks for loads that ended at a 1 GB page
  DTLB_STORE_MISSES.WALK_COMPLETED_1GB: Page walks for stores that ended at a 1 GB page
  ISSUE_SLOTS_NOT_CONSUMED: Issue slots that the back end did not take
  ISSUE_SLOTS_NOT_CONSUMED.ANY: Issue slots lost to a full back end or to recovery from a flush
  ISSUE_SLOTS_NOT_CONSUMED.RECOVERY: Issue slots lost while waiting for a mispredicted branch to retire, or the like
  ISSUE_SLOTS_NOT_CONSUMED.RESOURCE_FULL: Issue slots lost because a buffer, scheduler or register file was full
  ITLB.MISS: Translations loaded into the instruction TLB after a miss
  ITLB_MISSES.WALK_COMPLETED_1GB: Page walks for instruction fetches that ended at a 1 GB page
  LD_BLOCKS.ALL_BLOCK: Retired loads that were held back for any reason
  LD_BLOCKS.UTLB_MISS: Loads held by a miss in the micro-TLB
  MEM_UOPS_RETIRED.DTLB_MISS: Retired loads and stores that missed the data TLB
  MEM_UOPS_RETIRED.DTLB_MISS_STORES: Retired stores that missed the data TLB
  UOPS_NOT_DELIVERED: Issue slots that the front end leaves empty while the back end has room
  UOPS_NOT_DELIVERED.ANY: Issue slots that the front end left empty while the back end had room
  OFFCORE_RESPONSE:
    parts:
      COREWB: Write-backs of lines evicted from the L1 or L2
      DEMAND_CODE_RD: Instruction fetches and the L1's code prefetches
  OFFCORE_RESPONSE.COREWB: Write-backs of lines evicted from the L1 or L2 that leave the core
  OFFCORE_RESPONSE.DEMAND_CODE_RD: Instruction fetches and the L1's code prefetches that leave the core
