# Names that only the Cortex-R82 has.
format: 1
include: cortex.yaml

words:
  BARRIER_STB_FULL: Times that the store buffer's slots for barriers were full
  BR_COND_QUEUE_FULL: Kept for Arm's own testing; what it counts is not published
  BR_INDIRECT_QUEUE_FULL: Kept for Arm's own testing; what it counts is not published
  BR_NANO_COND_ACCESS: Conditional branches looked up in the fetch unit's nano predictors
  BR_NANO_COND_HIT: Conditional branches found in the fetch unit's nano predictors
  BR_NANO_COND_MIS_PRED: Conditional branches mispredicted by the fetch unit's nano predictors
  BR_NANO_IMM_ACCESS: Direct branches looked up in the fetch unit's nano predictors
  BR_NANO_IMM_HIT: Direct branches found in the fetch unit's nano predictors
  BR_NANO_IMM_MIS_PRED: Direct branches mispredicted by the fetch unit's nano predictors
  BR_NANO_INDIRECT_ACCESS: Indirect branches looked up in the fetch unit's nano predictors
  BR_NANO_INDIRECT_HIT: Indirect branches found in the fetch unit's nano predictors
  BR_NANO_INDIRECT_MIS_PRED: Indirect branches mispredicted by the fetch unit's nano predictors
  BR_NANO_RETURN_ACCESS: Returns looked up in the fetch unit's nano predictors
  BR_NANO_RETURN_HIT: Returns found in the fetch unit's nano predictors
  BR_NANO_RETURN_MIS_PRED: Returns mispredicted by the fetch unit's nano predictors
  BR_RETURN_OVERFLOW: Kept for Arm's own testing; what it counts is not published
  DFB_RETIRED: Full data barriers retired
  EL2_ENTERED: Exceptions that entered the hypervisor at EL2, reset left out
  GR_EVICT: Kept for Arm's own testing; what it counts is not published
  L1D_CACHE_RD_SKID: Kept for Arm's own testing; what it counts is not published
  L1D_LFD_FULL: Kept for Arm's own testing; what it counts is not published
  L1D_LF_SET_FULL: Kept for Arm's own testing; what it counts is not published
  L1D_PREFETCH_FULL: Kept for Arm's own testing; what it counts is not published
  L1D_RBUF_FULL: Kept for Arm's own testing; what it counts is not published
  L1D_TLB_PREFETCHER: Lookups in the first-level data TLB by hardware prefetches
  L1D_TLB_REFILL_EVICT: Kept for Arm's own testing; what it counts is not published
  L1D_TLB_REFILL_EVICT_PREFETCHER: Kept for Arm's own testing; what it counts is not published
  L1D_TLB_REFILL_PREFETCHER: Translations brought into the first-level TLB for the data prefetcher
  L1D_WT_HIT_RD: Reads that hit in the data cache's way tracker
  L1D_WT_HIT_WR: Hits in the TLAC, which tracks the data cache's ways for writes
  L1I_LFD_FULL: Kept for Arm's own testing; what it counts is not published
  L1I_TLB_REFILL_EVICT: Kept for Arm's own testing; what it counts is not published
  L1I_WT_HIT: Hits in the instruction cache's way tracker
  LLPP_ACCESS: Reads and writes over the low-latency peripheral port
  LLPP_ACCESS_RD: Reads over the low-latency peripheral port
  LLPP_ACCESS_WR: Writes over the low-latency peripheral port
  LLPP_ACTIVE: Activity of the low-latency peripheral port, in cycles
  LLPP_CYCLES: Cycles of the low-latency peripheral port, counted on the system clock
  LLPP_STB_FULL: Times that the store buffer's slots for the peripheral port were full
  LLPP_TIMEOUT_D: Loads and stores that timed out on the low-latency peripheral port
  LLRAM_ACCESS: Reads and writes that the core sent to low-latency RAM
  LLRAM_ACCESS_RD: Reads that the core sent to low-latency RAM
  LLRAM_ACCESS_WR: Writes that the core sent to low-latency RAM
  LLRAM_L1D_CACHE: Lookups in the L1 data cache for addresses in low-latency RAM
  LLRAM_L1D_CACHE_RD: Lookups in the L1 data cache by loads from low-latency RAM
  LLRAM_L1D_CACHE_REFILL: Lines of low-latency RAM brought into the L1 data cache
  LLRAM_L1D_CACHE_REFILL_FAIL: Lines from low-latency RAM that could not be placed in the L1 data cache
  LLRAM_L1D_CACHE_REFILL_MERGED: L1 data misses to low-latency RAM that joined a refill already under way
  LLRAM_L1D_CACHE_REFILL_MM_EVICT: Lines from low-latency RAM that first had to evict a line of main memory
  LLRAM_L1D_CACHE_REFILL_RD: Lines of low-latency RAM brought into the L1 data cache for a load
  LLRAM_L1D_CACHE_REFILL_WR: Lines of low-latency RAM brought into the L1 data cache for a store
  LLRAM_L1D_CACHE_WR: Lookups in the L1 data cache by stores to low-latency RAM
  LLRAM_L1I_CACHE: Lookups in the L1 instruction cache for addresses in low-latency RAM
  LLRAM_L1I_CACHE_REFILL: Lines of low-latency RAM brought into the L1 instruction cache
  LLRAM_L1I_PREFETCH_ACCESS: Lookups in the L1 instruction cache by prefetches from low-latency RAM
  LLRAM_L1I_PREFETCH_REFILL: Lines of low-latency RAM prefetched into the L1 instruction cache
  LLRAM_SILENT_EVICT: Lines of low-latency RAM that were overwritten in the L1 data cache
  LLRAM_SNP_ACCESS: Snoops that the core received from the low-latency RAM's coherency unit
  LLRAM_STB_FULL: Times that the store buffer's slots for low-latency RAM were full
  LLRAM_TIMEOUT_D: Loads and stores that timed out on low-latency RAM
  LLRAM_TIMEOUT_I: Instruction fetches that timed out on low-latency RAM
  MM_ACCESS: Reads and writes that the core sent to main memory
  MM_ACCESS_RD: Reads that the core sent to main memory
  MM_ACCESS_WR: Writes that the core sent to main memory
  MM_L1D_CACHE: Lookups in the L1 data cache for addresses in main memory
  MM_L1D_CACHE_RD: Lookups in the L1 data cache by loads from main memory
  MM_L1D_CACHE_REFILL: Lines of main memory brought into the L1 data cache
  MM_L1D_CACHE_REFILL_MERGED: L1 data misses to main memory that joined a refill already under way
  MM_L1D_CACHE_REFILL_RD: Lines of main memory brought into the L1 data cache for a load
  MM_L1D_CACHE_REFILL_WR: Lines of main memory brought into the L1 data cache for a store
  MM_L1D_CACHE_WR: Lookups in the L1 data cache by stores to main memory
  MM_L1I_CACHE: Lookups in the L1 instruction cache for addresses in main memory
  MM_L1I_CACHE_REFILL: Lines of main memory brought into the L1 instruction cache
  MM_L1I_PREFETCH_ACCESS: Lookups in the L1 instruction cache by prefetches from main memory
  MM_L1I_PREFETCH_REFILL: Lines of main memory prefetched into the L1 instruction cache
  MM_SNP_ACCESS: Snoops that the core received from the L2
  MM_SNP_ACCESS_EVICT: Snoops from the L2 that evicted data from the core
  MM_STB_FULL: Times that the store buffer's slots for main memory were full
  MM_TIMEOUT_D: Loads and stores that timed out on main memory
  MM_TIMEOUT_I: Instruction fetches that timed out on main memory
  ROUTER_STALL: Times that several packets competed in the router
  SNP_ACCESS: Snoops that the core received, from the L2 or for low-latency RAM
  SPP_ACCESS: Reads and writes that the core sent to the shared peripheral port
  SPP_ACCESS_RD: Reads that the core sent to the shared peripheral port
  SPP_ACCESS_WR: Writes that the core sent to the shared peripheral port
  SPP_TIMEOUT_D: Loads and stores that timed out on the shared peripheral port
  STALL_BACKEND_LD_RAW: Back-end stall cycles while a load waits on an earlier store to its address
  SYS_CACHE_MISS_RD: Cacheable reads that DRAM served
  SYS_CACHE_RD: Cacheable reads served by the interconnect's cache or by another cluster
  TCMS_ACCESS: Accesses to this core's tightly coupled memories from outside, over the ACE-Lite port
  TCMS_ACCESS_RD: Reads of this core's tightly coupled memories from outside, over the ACE-Lite port
  TCMS_ACCESS_WR: Writes to this core's tightly coupled memories from outside, over the ACE-Lite port
  TCMS_CONTENTION: Cycles stalled because outside accesses wanted both tightly coupled memories at once
  TCMS_SERIALISATION_CONTENTION: Cycles stalled because an outside read and write both asked to be serialized
  TCMS_STB_FULL: Times that the store buffer's slots for tightly coupled memory were full
  TCM_ACCESS_D_RD: Data reads from a tightly coupled memory
  TCM_ACCESS_D_WR: Data writes to a tightly coupled memory
  TCM_ACCESS_I: Instruction fetches from tightly coupled memory
  VSCTLR_WR_RETIRED: Retired writes to VSCTLR, which holds the id of the virtual machine
