# Names that only the C1-Nano has.
format: 1
include: cortex.yaml

words:
  BR_COND_TAKEN_RETIRED: Retired conditional branches that were taken
  BR_HINT_COND_MIS_PRED_RETIRED: Retired conditional branches with a hint that were mispredicted
  BR_HINT_COND_PRED_RETIRED: Retired conditional branches with a hint that were predicted rightly
  BR_HINT_COND_RETIRED: Conditional branches with a hint retired
  DSNP_HIT_FAR: Data accesses served by snooping a cache in another cluster of this chip
  DSNP_HIT_FAR_RD: Demand reads served by snooping a cache in another cluster of this chip
  DSNP_HIT_FAR_RW: Demand reads and writes served by snooping a cache in another cluster of this chip
  DSNP_HIT_FAR_WR: Demand writes served by snooping a cache in another cluster of this chip
  DSNP_HIT_NEAR: Data accesses served by snooping another core's cache in this cluster
  DSNP_HIT_NEAR_RD: Demand reads served by snooping another core's cache in this cluster
  DSNP_HIT_NEAR_RW: Demand reads and writes served by snooping another core's cache in this cluster
  DSNP_HIT_NEAR_WR: Demand writes served by snooping another core's cache in this cluster
  DSNP_HIT_RD: Demand reads served by snooping another core's cache
  DSNP_HIT_RW: Demand reads and writes served by snooping another core's cache
  DSNP_HIT_WR: Demand writes served by snooping another core's cache
  IMP_INST_SPEC_LDST_NUKE: Instructions executed again after speculation put two reads out of order
  IMP_L1D_CACHE_WR_NO_ALLOC: Stores that missed the L1 data cache and brought no line into it
  IMP_L1D_TLB_REFILL_ETS: Refills of the first-level data TLB for a replay under enhanced translation synchronization
  IMP_L1D_WS_MODE: Cycles in which streams of writes bypass the L1 data cache
  IMP_L1D_WS_MODE_ENTRY: Times that a stream of writes began to bypass the L1 data cache
  IMP_L2D_CACHE_HIT_HWPRF: Hardware prefetches into the L2 that hit it
  IMP_L2D_CACHE_HIT_L1DHWPRF: Hardware prefetches for the L1 that hit the L2
  IMP_L2D_CACHE_HIT_L1DHWPRF_FHWPRF: Hardware prefetches for the L1 that were first to use a line prefetched into the L2
  IMP_L2D_CACHE_HIT_PRF: Prefetches by hardware or software that hit the L2
  IMP_L2D_CACHE_HIT_RD_FHWPRF_CORRELATING: Demand reads that were first to use a line that the correlating prefetcher brought into the L2
  IMP_L2D_CACHE_HIT_RD_FHWPRF_OFFSET: Demand reads that were first to use a line that the offset prefetcher brought into the L2
  IMP_L2D_CACHE_HIT_RD_FHWPRF_SPATIAL: Demand reads that were first to use a line that the spatial prefetcher brought into the L2
  IMP_L2D_CACHE_HIT_RD_FHWPRF_STRIDE: Demand reads that were first to use a line that the stride prefetcher brought into the L2
  IMP_L2D_CACHE_HIT_RD_FHWPRF_TLB: Demand reads that were first to use a line that the page-table prefetcher brought into the L2
  IMP_L2D_CACHE_HWPRF_CORRELATING: Lookups in the L2 by the correlating prefetcher
  IMP_L2D_CACHE_HWPRF_OFFSET: Lookups in the L2 by the offset prefetcher
  IMP_L2D_CACHE_HWPRF_SPATIAL: Lookups in the L2 by the spatial prefetcher
  IMP_L2D_CACHE_HWPRF_STRIDE: Lookups in the L2 by the stride prefetcher
  IMP_L2D_CACHE_HWPRF_TLB: Lookups in the L2 by the page-table prefetcher
  IMP_L2D_CACHE_L1DHWPRF: Lookups in the L2 by the L1's hardware prefetcher
  IMP_L2D_CACHE_REFILL_HWPRF_CORRELATING: Lines brought into the L2 for the correlating prefetcher
  IMP_L2D_CACHE_REFILL_HWPRF_OFFSET: Lines brought into the L2 for the offset prefetcher
  IMP_L2D_CACHE_REFILL_HWPRF_SPATIAL: Lines brought into the L2 for the spatial prefetcher
  IMP_L2D_CACHE_REFILL_HWPRF_STRIDE: Lines brought into the L2 for the stride prefetcher
  IMP_L2D_CACHE_REFILL_HWPRF_TLB: Lines brought into the L2 for the page-table prefetcher
  IMP_L2D_CACHE_REFILL_L1DHWPRF: Lines brought into the L2 for the L1's hardware prefetcher
  IMP_L2D_CACHE_STASH_DROPPED: Requests from outside to stash a line in the L2, dropped for want of a buffer
  IMP_L2D_LFB_HIT_L1DHWPRF_FHWPRF: Hardware prefetches for the L1 that were first to want a line still being prefetched into the L2
  IMP_L2D_S2_TLB: Lookups in the cache of stage-2 translations
  IMP_L2D_S2_TLB_REFILL: Entries brought into the cache of stage-2 translations
  IMP_L2D_WALK_TLB: Lookups in the cache of partial page-table walks
  IMP_L2D_WALK_TLB_REFILL: Entries brought into the cache of partial page-table walks
  IMP_L2D_WS_MODE: Cycles in which streams of writes bypass the L2
  IMP_L2D_WS_MODE_WR_COUNT: Streamed writes that bypassed the L2, and perhaps more levels
  IMP_L3D_CACHE_HWPRF_OFFSET: Lookups in the L3 by the offset prefetcher
  IMP_L3D_CACHE_HWPRF_STRIDE: Lookups in the L3 by the stride prefetcher
  IMP_L3D_CACHE_L1DHWPRF: Lookups in the L3 by the L1's hardware prefetcher
  IMP_L3D_CACHE_REFILL_L1DHWPRF: Lines brought into the L3 for the L1's hardware prefetcher
  IMP_L3D_CACHE_REFILL_L2DHWPRF: Lines brought into the L3 for the L2's hardware prefetchers
  IMP_L3D_CACHE_REFILL_L2DHWPRF_CORRELATING: Lines brought into the L3 for the correlating prefetcher of the L2
  IMP_L3D_CACHE_REFILL_L2DHWPRF_OFFSET: Lines brought into the L3 for the offset prefetcher of the L2
  IMP_L3D_CACHE_REFILL_L2DHWPRF_SPATIAL: Lines brought into the L3 for the spatial prefetcher of the L2
  IMP_L3D_CACHE_REFILL_L2DHWPRF_STRIDE: Lines brought into the L3 for the stride prefetcher of the L2
  IMP_L3D_CACHE_REFILL_L2DHWPRF_TLB: Lines brought into the L3 for the page-table prefetcher of the L2
  IMP_L3D_WS_MODE: Cycles in which streams of writes bypass the L3
  IMP_L3D_WS_MODE_WR_COUNT: Streamed writes that bypassed the L3, and perhaps more levels
  IMP_LL_WS_MODE: Cycles in which streams of writes bypass the last cache before memory
  IMP_LL_WS_MODE_WR_COUNT: Streamed writes that bypassed the last cache before memory
  IMP_STALL_BACKEND_BUSY_LS: Back-end stall cycles with the load-store units too busy
  IMP_STALL_BACKEND_BUSY_VPU_ARB: Back-end stall cycles while waiting to be granted the shared vector unit
  IMP_STALL_BACKEND_BUSY_VPU_HAZARD: Back-end stall cycles while the other core uses the shared vector unit
  IMP_STALL_BACKEND_ILOCK_ADDR: Back-end stall cycles while a load or store waits for the operands of its address
  IMP_STALL_BACKEND_ILOCK_LS: Back-end stall cycles while an op waits for the result of a memory instruction
  IMP_STALL_BACKEND_ILOCK_LS_INTO_AGU: Back-end stall cycles while an address waits for the result of a memory instruction, as in pointer chasing
  IMP_STALL_BACKEND_ILOCK_VPU: Back-end stall cycles on a dependency of a vector or floating-point instruction
  IMP_STALL_SLOT_BACKEND_ILOCK: Issue slots left empty because an op waited for another's result
  IMP_STALL_SLOT_BACKEND_PORT_CONTENTION: Issue slots left empty because several ops wanted the same port
  INST_FETCH_RD: Reads of memory for instructions, without prefetches
  ISNP_HIT_FAR_RD: Instruction fetches served by snooping a cache in another cluster of this chip
  ISNP_HIT_NEAR_RD: Instruction fetches served by snooping another core's cache in this cluster
  L1D_CACHE_HIT: Lookups that hit the L1 data cache
  L1D_CACHE_HIT_RD: Demand reads that hit the L1 data cache
  L1D_CACHE_HIT_RW: Demand reads and writes that hit the L1 data cache
  L1D_CACHE_HIT_WR: Demand writes that hit the L1 data cache
  L1D_LFB_HIT_RD_FHWPRF: Demand reads that were first to want a line that hardware was still prefetching into the L1 data cache
  L1D_LFB_HIT_WR_FHWPRF: Demand writes that were first to want a line that hardware was still prefetching into the L1 data cache
  L1D_TLB_HWPRF: Lookups in the first-level data TLB by hardware prefetches
  L2D_CACHE_HIT: Lookups that hit the L2
  L2D_CACHE_HIT_PRFM: Software prefetches that hit the L2
  L2D_CACHE_HIT_RD: Demand reads that hit the L2
  L2D_CACHE_HIT_RD_FHWPRF: Demand reads that were first to use a line that hardware prefetched into the L2
  L2D_CACHE_HIT_RW: Demand reads and writes that hit the L2
  L2D_CACHE_HIT_WR: Demand writes that hit the L2
  L2D_CACHE_HIT_WR_FHWPRF: Demand writes that were first to use a line that hardware prefetched into the L2
  L2D_LFB_HIT_RD: Demand reads whose line was already on its way into the L2
  L2D_LFB_HIT_RD_FHWPRF: Demand reads that were first to want a line that hardware was still prefetching into the L2
  L2D_LFB_HIT_WR: Demand writes whose line was already on its way into the L2
  L2D_LFB_HIT_WR_FHWPRF: Demand writes that were first to want a line that hardware was still prefetching into the L2
  L2I_CACHE_HIT: Lookups for instructions that hit the L2
  L3D_CACHE_HIT_RD: Demand reads that hit the L3
  L3D_CACHE_HIT_RD_FHWPRF: Demand reads that were first to use a line that hardware prefetched into the L3
  L3D_CACHE_PRF: Lookups in the L3 by prefetches, of software or hardware
  LL_CACHE_HWPRF: Lookups in the last cache before memory by hardware prefetches
  LL_CACHE_PRF: Lookups in the last cache before memory by prefetches, of software or hardware
  LL_CACHE_PRFM: Lookups in the last cache before memory by software prefetches
  LL_CACHE_RW: Demand lookups in the last cache before memory, to read or write
  MEM_ACCESS_RW: Demand reads and writes made by loads and stores
  STALL_BACKEND_ATOMIC: Back-end stall cycles with an atomic operation under way
  STALL_BACKEND_BUSY_CME_GPR: Back-end stall cycles while SME work waits for a general register from the SME2 unit
  STALL_BACKEND_ILOCK_FROM_CME: Back-end stall cycles while the core waits for a register from the SME2 unit
  STALL_BACKEND_ILOCK_FROM_CME_FLAGS: Back-end stall cycles while the core waits for the flags from the SME2 unit
  STALL_BACKEND_ILOCK_FROM_CME_GPR: Back-end stall cycles while the core waits for a general register from the SME2 unit
  STALL_BACKEND_ILOCK_FROM_CME_PRED: Back-end stall cycles while the core waits for a predicate from the SME2 unit
  STALL_BACKEND_ILOCK_TO_CME: Back-end stall cycles while an SME instruction waits for a register from the core
  STALL_BACKEND_ILOCK_TO_CME_FLAGS: Back-end stall cycles while an SME instruction waits for the flags
  STALL_BACKEND_ILOCK_TO_CME_GPR: Back-end stall cycles while an SME instruction waits for a general register
  STALL_BACKEND_ILOCK_TO_CME_PRED: Back-end stall cycles while an SME instruction waits for a predicate
  STALL_BACKEND_MEMCPYSET: Back-end stall cycles during an instruction that copies or sets memory
  UOP_RETIRED: Micro-ops retired
