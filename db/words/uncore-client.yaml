# The uncore of Intel's desktop and laptop processors.
format: 1
include: uncore-linux.yaml

words:
  UNC_CLOCK: The uncore's clock
  UNC_CLOCK.SOCKET: Cycles of the uncore's clock, on a fixed counter

  # The arbiter
  UNC_ARB_COH_TRK_OCCUPANCY: Requests in the arbiter's coherency tracker, summed over cycles
  UNC_ARB_COH_TRK_OCCUPANCY.ALL: Requests of any kind in the arbiter's coherency tracker, summed over cycles
  UNC_ARB_COH_TRK_REQUESTS: Requests that entered the arbiter's coherency tracker
  UNC_ARB_COH_TRK_REQUESTS.ALL: Requests of any kind, snoops included, that entered the arbiter's coherency tracker
  UNC_ARB_DAT_OCCUPANCY: The cores' coherent requests at the memory controller, summed over cycles
  UNC_ARB_DAT_OCCUPANCY.ALL: The cores' coherent reads and writes at the memory controller, summed over cycles
  UNC_ARB_DAT_OCCUPANCY.RD: The cores' coherent reads that await data from memory, summed over cycles
  UNC_ARB_DAT_REQUESTS: Requests for data at the arbiter
  UNC_ARB_DAT_REQUESTS.RD: Coherent data reads that reached the arbiter, without prefetches
  UNC_ARB_IFA_OCCUPANCY: The cores' coherent requests at the memory controller, summed over cycles
  UNC_ARB_IFA_OCCUPANCY.ALL: The cores' coherent reads and writes at the memory controller, summed over cycles
  UNC_ARB_REQ_TRK_OCCUPANCY: Requests in the arbiter's tracker, summed over cycles
  UNC_ARB_REQ_TRK_OCCUPANCY.DRD: Coherent data reads in the arbiter's tracker, without prefetches, summed over cycles
  UNC_ARB_REQ_TRK_REQUEST: Requests that entered the arbiter's tracker
  UNC_ARB_REQ_TRK_REQUEST.DRD: Coherent data reads that entered the arbiter's tracker, without prefetches
  UNC_ARB_TRK_OCCUPANCY: Requests on their way to memory, summed over cycles
  UNC_ARB_TRK_OCCUPANCY.ALL: Outgoing requests in the arbiter's tracker, coherent or not, summed over cycles
  UNC_ARB_TRK_OCCUPANCY.CYCLES_OVER_HALF_FULL: Cycles in which the arbiter's tracker was at least half full of requests to memory
  UNC_ARB_TRK_OCCUPANCY.CYCLES_WITH_ANY_REQUEST: Cycles in which any request from a core, the graphics unit or the L3 awaited memory
  UNC_ARB_TRK_OCCUPANCY.DATA_READ: The cores' data reads between their L3 miss and their first data, summed over cycles
  UNC_ARB_TRK_OCCUPANCY.DRD_DIRECT: Pending data reads whose data goes straight to the core, summed over cycles
  UNC_ARB_TRK_OCCUPANCY.RD: Coherent data reads in the arbiter's tracker, without prefetches, summed over cycles
  UNC_ARB_TRK_REQUESTS: Requests on their way to memory that entered the arbiter's tracker
  UNC_ARB_TRK_REQUESTS.ALL: Outgoing requests that entered the arbiter's tracker, coherent or not
  UNC_ARB_TRK_REQUESTS.DATA_READ: The cores' data reads from memory whose data goes straight to the core
  UNC_ARB_TRK_REQUESTS.DRD_DIRECT: The cores' data reads from memory whose data goes straight to the core
  UNC_ARB_TRK_REQUESTS.EVICTIONS: Lines evicted from the L3 that entered the arbiter's tracker
  UNC_ARB_TRK_REQUESTS.RD: Coherent data reads that entered the arbiter's tracker, without prefetches
  UNC_ARB_TRK_REQUESTS.WRITES: "Writes to memory that entered the arbiter's tracker: whole lines, parts of lines and evictions"
  UNC_HAC_ARB_COH_TRK_REQUESTS: Requests that entered the SoC tile's coherency tracker
  UNC_HAC_ARB_COH_TRK_REQUESTS.ALL: Requests of any kind, snoops included, that entered the SoC tile's coherency tracker
  UNC_HAC_ARB_REQ_TRK_REQUEST: Requests that entered the SoC tile's tracker
  UNC_HAC_ARB_REQ_TRK_REQUEST.DRD: Coherent data reads that entered the SoC tile's tracker, without prefetches
  UNC_HAC_ARB_TRANSACTIONS: Transactions between the SoC tile's arbiter and memory
  UNC_HAC_ARB_TRANSACTIONS.ALL: Reads and writes between the SoC tile's arbiter and memory
  UNC_HAC_ARB_TRANSACTIONS.READS: Reads that the SoC tile's arbiter sent to memory
  UNC_HAC_ARB_TRANSACTIONS.WRITES: Writes that the SoC tile's arbiter sent to memory, leaving out flushes
  UNC_HAC_ARB_TRK_REQUESTS: Outgoing requests that entered the SoC tile's tracker
  UNC_HAC_ARB_TRK_REQUESTS.ALL: Outgoing requests that entered the SoC tile's tracker, coherent or not
  UNC_HAC_CBO_TOR_ALLOCATION: Requests that entered the queue of the SoC tile's home agent
  UNC_HAC_CBO_TOR_ALLOCATION.ALL: Requests of any kind that entered the queue of the SoC tile's home agent, retries included
  UNC_HAC_CBO_TOR_ALLOCATION.DRD: Cacheable data reads and prefetches that entered the queue of the SoC tile's home agent

  # The L3 cache
  UNC_CBO_CACHE_LOOKUP: Lookups in a slice of the L3
  UNC_CBO_CACHE_LOOKUP.ANY_ES: L3 lookups that found the line exclusive or shared
  UNC_CBO_CACHE_LOOKUP.ANY_I: L3 lookups that missed
  UNC_CBO_CACHE_LOOKUP.ANY_M: L3 lookups that found the line modified
  UNC_CBO_CACHE_LOOKUP.ANY_MESI: L3 lookups, hit or miss
  UNC_CBO_CACHE_LOOKUP.EXTSNP_ES: L3 lookups for snoops from outside the cores that found the line exclusive or shared
  UNC_CBO_CACHE_LOOKUP.EXTSNP_I: L3 lookups for snoops from outside the cores that missed
  UNC_CBO_CACHE_LOOKUP.EXTSNP_M: L3 lookups for snoops from outside the cores that found the line modified
  UNC_CBO_CACHE_LOOKUP.EXTSNP_MESI: L3 lookups for snoops from outside the cores, hit or miss
  UNC_CBO_CACHE_LOOKUP.READ_ES: L3 lookups for reads that found the line exclusive or shared
  UNC_CBO_CACHE_LOOKUP.READ_I: L3 lookups for reads that missed
  UNC_CBO_CACHE_LOOKUP.READ_M: L3 lookups for reads that found the line modified
  UNC_CBO_CACHE_LOOKUP.READ_MESI: L3 lookups for reads, hit or miss
  UNC_CBO_CACHE_LOOKUP.WRITE_ES: L3 lookups for writes that found the line exclusive or shared
  UNC_CBO_CACHE_LOOKUP.WRITE_I: L3 lookups for writes that missed
  UNC_CBO_CACHE_LOOKUP.WRITE_M: L3 lookups for writes that found the line modified
  UNC_CBO_CACHE_LOOKUP.WRITE_MESI: L3 lookups for writes, hit or miss
  UNC_CBO_XSNP_RESPONSE: The cores' answers to snoops from a slice of the L3
  UNC_CBO_XSNP_RESPONSE.HITM_EVICTION: Snoops of a core for an eviction from the L3 that found a modified copy
  UNC_CBO_XSNP_RESPONSE.HITM_EXTERNAL: Snoops of a core for an outside request that found a modified copy
  UNC_CBO_XSNP_RESPONSE.HITM_XCORE: Snoops of a core for another core's request that found a modified copy
  UNC_CBO_XSNP_RESPONSE.HIT_EVICTION: Snoops of a core for an eviction from the L3 that found a clean copy
  UNC_CBO_XSNP_RESPONSE.HIT_EXTERNAL: Snoops of a core for an outside request that found a clean copy
  UNC_CBO_XSNP_RESPONSE.HIT_XCORE: Snoops of a core for another core's request that found a clean copy
  UNC_CBO_XSNP_RESPONSE.MISS_EVICTION: Snoops of a core for an eviction from the L3 that found no copy
  UNC_CBO_XSNP_RESPONSE.MISS_EXTERNAL: Snoops of a core for an outside request that found no copy
  UNC_CBO_XSNP_RESPONSE.MISS_XCORE: Snoops of a core for another core's request that found no copy

  # Memory
  UNC_MC0_RDCAS_COUNT_FREERUN: Reads of 64 bytes by memory controller 0, on all its channels
  UNC_MC0_WRCAS_COUNT_FREERUN: Writes of up to 64 bytes by memory controller 0, on all its channels
  UNC_MC0_TOTAL_REQCOUNT_FREERUN: Reads and writes that reached memory controller 0, before any are merged
  UNC_MC1_RDCAS_COUNT_FREERUN: Reads of 64 bytes by memory controller 1, on all its channels
  UNC_MC1_WRCAS_COUNT_FREERUN: Writes of up to 64 bytes by memory controller 1, on all its channels
  UNC_MC1_TOTAL_REQCOUNT_FREERUN: Reads and writes that reached memory controller 1, before any are merged
  UNC_M_MC0_RDCAS_COUNT_FREERUN: Reads of 64 bytes by memory controller 0, on all its channels
  UNC_M_MC0_WRCAS_COUNT_FREERUN: Writes of up to 64 bytes by memory controller 0, on all its channels
  UNC_M_MC0_TOTAL_REQCOUNT_FREERUN: Reads and writes that reached memory controller 0, before any are merged
  UNC_M_MC1_RDCAS_COUNT_FREERUN: Reads of 64 bytes by memory controller 1, on all its channels
  UNC_M_MC1_WRCAS_COUNT_FREERUN: Writes of up to 64 bytes by memory controller 1, on all its channels
  UNC_M_MC1_TOTAL_REQCOUNT_FREERUN: Reads and writes that reached memory controller 1, before any are merged
  UNC_M_ACT_COUNT_RD: DRAM rows opened for a read
  UNC_M_ACT_COUNT_TOTAL: DRAM rows opened
  UNC_M_ACT_COUNT_WR: DRAM rows opened for a write
  UNC_M_CAS_COUNT_RD: Column commands that read from DRAM
  UNC_M_CAS_COUNT_WR: Column commands that wrote to DRAM
  UNC_M_CLOCKTICKS: Cycles of the memory controller's clock
  UNC_M_DRAM_CKE_OFF_CYCLES: Cycles in which the DRAM's clock enable was off
  UNC_M_DRAM_PAGE_EMPTY_RD: Reads that found no row open in their DRAM bank
  UNC_M_DRAM_PAGE_EMPTY_WR: Writes that found no row open in their DRAM bank
  UNC_M_DRAM_PAGE_HIT_RD: Reads that found their DRAM row open
  UNC_M_DRAM_PAGE_HIT_WR: Writes that found their DRAM row open
  UNC_M_DRAM_PAGE_MISS_RD: Reads that found another row open in their DRAM bank
  UNC_M_DRAM_PAGE_MISS_WR: Writes that found another row open in their DRAM bank
  UNC_M_DRAM_SELF_REFRESH: Time for which the DRAM of all channels refreshed itself
  UNC_M_DRAM_THERMAL_HOT: Time for which some DRAM rank was hot
  UNC_M_DRAM_THERMAL_WARM: Time for which some DRAM rank was warm
  UNC_M_PREFETCH_RD: The cores' prefetches that reached the memory controller
  UNC_M_PRE_COUNT_IDLE: DRAM rows closed because they had been idle too long
  UNC_M_PRE_COUNT_PAGE_MISS: DRAM rows closed because a request needed another row
  UNC_M_RD_DATA: Data read from DRAM, in units of 32 bytes
  UNC_M_WR_DATA: Data written to DRAM, in units of 32 bytes
  UNC_M_TOTAL_DATA: Data read from or written to DRAM, in units of 32 bytes
  UNC_M_RD_OCCUPANCY_CH0: Reads of virtual channel 0 pending on memory channel 0, summed over cycles
  UNC_M_RD_OCCUPANCY_CH1: Reads of virtual channel 0 pending on memory channel 1, summed over cycles
  UNC_M_TOTAL_REQUESTS: Reads and writes that reached the memory controller, on any virtual channel
  UNC_M_VC0_REQUESTS_RD: Reads that reached the memory controller on virtual channel 0
  UNC_M_VC0_REQUESTS_WR: Writes that reached the memory controller on virtual channel 0
  UNC_M_VC1_REQUESTS_RD: Reads that reached the memory controller on virtual channel 1
  UNC_M_VC1_REQUESTS_WR: Writes that reached the memory controller on virtual channel 1
