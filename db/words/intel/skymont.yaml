# Words for Skymont, Darkmont and Arctic Wolf: the names that no other generation has, or that mean something
# else here.
format: 1
include: small-cores.yaml

words:
  BR_INST_RETIRED.ALL_NEAR_IND: Retired near jumps and calls through a register or memory
  BR_INST_RETIRED.ALL_NEAR_IND_OR_RET: Indirect near jumps, indirect near calls and returns retired
  BR_INST_RETIRED.NEAR_DIR_CALL: Retired near calls to a relative address
  BR_INST_RETIRED.NEAR_DIR_JMP: Retired near jumps to a relative address
  BR_INST_RETIRED.NEAR_INDIRECT_OR_RETURN: Indirect near jumps, indirect near calls and returns retired
  BR_INST_RETIRED.NEAR_RET: Near returns retired
  BR_MISP_RETIRED.ALL_NEAR_IND: Retired indirect jumps and calls whose target was mispredicted
  BR_MISP_RETIRED.NEAR_RET: Retired returns to an address other than the predicted one
  BUS_LOCK.BLOCKED_CYCLES: Cycles spent waiting for another core's bus lock
  BUS_LOCK.NON_SPLIT_LOCKS: Bus locks within one line, as on uncacheable memory
  BUS_LOCK.SPLIT_LOCKS: Bus locks for accesses that straddle two lines
  DTLB_LOAD_MISSES.MISS_CAUSED_WALK: Page walks begun for loads
  DTLB_STORE_MISSES.MISS_CAUSED_WALK: Page walks begun for stores
  DYNAMIC_PREFETCH_THROTTLER: Cycles by how strongly the L2's prefetchers are held back
  DYNAMIC_PREFETCH_THROTTLER.LEVEL0_SOC: Cycles with the L2's prefetchers at throttle level 0
  DYNAMIC_PREFETCH_THROTTLER.LEVEL1_SOC: Cycles with the L2's prefetchers at throttle level 1
  DYNAMIC_PREFETCH_THROTTLER.LEVEL2_SOC: Cycles with the L2's prefetchers at throttle level 2
  DYNAMIC_PREFETCH_THROTTLER.LEVEL3_SOC: Cycles with the L2's prefetchers at throttle level 3
  DYNAMIC_PREFETCH_THROTTLER.LEVEL4_SOC: Cycles with the L2's prefetchers at throttle level 4
  FP_INST_RETIRED.256B_SP: Floating-point instructions retired on eight singles at once
  FP_INST_RETIRED.ALL: Floating-point instructions retired on operands of any width and precision
  FP_VINT_UOPS_EXECUTED.P3: Floating-point and vector micro-ops executed on vector port 3
  FRONTEND_RETIRED_SOURCE: Retired instructions delayed by a fetch miss, by how far the miss went
  FRONTEND_RETIRED_SOURCE.ICACHE_L2_HIT: Retired instructions delayed by a fetch that missed the instruction cache and hit the L2
  FRONTEND_RETIRED_SOURCE.ICACHE_L2_MISS: Retired instructions delayed by a fetch that missed the L2
  FRONTEND_RETIRED_SOURCE.ICACHE_L3_HIT: Retired instructions delayed by a fetch that the L3 served
  FRONTEND_RETIRED_SOURCE.ICACHE_L3_HIT_NO_SNOOP: Retired instructions delayed by a fetch that hit the L3 and needed no snoop
  FRONTEND_RETIRED_SOURCE.ICACHE_L3_HIT_WITH_SNOOP: Retired instructions delayed by a fetch that hit the L3 and snooped another core
  FRONTEND_RETIRED_SOURCE.ICACHE_L3_MISS: Retired instructions delayed by a fetch that missed the L3
  FRONTEND_RETIRED_SOURCE.ITLB_STLB_HIT: Retired instructions delayed by a fetch that missed the first-level TLB and hit the second
  FRONTEND_RETIRED_SOURCE.ITLB_STLB_MISS: Retired instructions delayed by a fetch that missed both TLB levels
  FRONTEND_RETIRED_SOURCE.LATE_SWPF: Retired instructions delayed by a fetch that missed while a software prefetch was still bringing its line
  INT_UOPS_EXECUTED.2ND: Integer micro-ops executed on any of the four secondary ports
  L2_PREFETCHES_THROTTLED: Prefetches into the L2 that throttling held back
  L2_PREFETCHES_THROTTLED.DPT: Prefetches into the L2 held back by dynamic throttling, at the request of the uncore or the dead-block predictor
  L2_PREFETCHES_THROTTLED.DTP: Prefetches into the L2 held back by demand throttling
  L2_PREFETCHES_THROTTLED.DTP_OVERRIDE: Prefetches into the L2 spared from demand throttling by a local override
  L2_PREFETCHES_THROTTLED.XQ_THRESH: Prefetches into the L2 held back because the queue to the uncore was too full
  L2_REQUEST.DEMAND_CODE_RD: Instruction fetches that reached the L2
  L2_REQUEST.DEMAND_CODE_RD_HIT: Instruction fetches that hit the L2
  L2_REQUEST.DEMAND_CODE_RD_MISS: Instruction fetches that missed the L2
  L2_REQUEST.DEMAND_DATA_RD: Demand loads that reached the L2
  L2_REQUEST.DEMAND_RFO: Demand ownership requests that reached the L2
  L2_REQUEST.DEMAND_RFO_HIT: Ownership requests that hit the L2
  L2_REQUEST.DEMAND_RFO_MISS: Ownership requests that missed the L2
  L2_REQUEST.HWPF: Hardware prefetches that reached the L2
  L2_REQUEST.HWPF_HIT: Hardware prefetches that hit the L2
  L2_REQUEST.HWPF_MISS: Hardware prefetches that missed the L2
  LD_HEAD.ST_DATA: Cycles in which the oldest load waits for an earlier store to supply its data
  LLC_PREFETCHES_THROTTLED: Prefetches into the last-level cache that throttling held back
  LLC_PREFETCHES_THROTTLED.DPT: Prefetches into the last-level cache held back by dynamic throttling, at the request of the uncore or the dead-block predictor
  LLC_PREFETCHES_THROTTLED.DTP: Prefetches into the last-level cache held back by demand throttling
  LLC_PREFETCHES_THROTTLED.DTP_OVERRIDE: Prefetches into the last-level cache spared from demand throttling by a local override
  LLC_PREFETCHES_THROTTLED.HIT_RATE: Prefetches into the last-level cache held back because of that cache's hit rate
  LLC_PREFETCHES_THROTTLED.XQ_THRESH: Prefetches into the last-level cache held back because the queue to the uncore was too full
  LOAD_HIT_PREFETCH.HWPF: Loads whose line a hardware prefetch was still bringing into the L1
  LOAD_HIT_PREFETCH.HW_PF: Loads whose line a hardware prefetch was still bringing into the L1
  MACHINE_CLEARS.ANY_FAST: Machine clears that restart without running microcode
  MACHINE_CLEARS.DISAMBIGUATION_FAST: Machine clears for a load that ran ahead of its store, done without microcode
  MACHINE_CLEARS.MEMORY_ORDERING_FAST: Machine clears for a snoop that hit an early load, done without microcode
  MACHINE_CLEARS.MRN_NUKE_FAST: Machine clears for wrong memory renaming, done without microcode
  MACHINE_CLEARS.XMC: Machine clears because another core changed code that this one had fetched
  MEM_LOAD_UOPS_L3_MISS_RETIRED.MEMSIDE_CACHE: Retired loads served by the cache in front of memory
  MEM_LOAD_UOPS_LLC_MISS_RETIRED.MEMSIDE_CACHE: Retired loads served by the cache in front of memory
  MEM_LOAD_UOPS_MISC_RETIRED.LOCAL_DRAM: Retired loads whose data came from an unknown source
  MEM_LOAD_UOPS_RETIRED.L3_HIT_NO_SNOOP: Retired loads served by the L3 without a snoop
  MEM_LOAD_UOPS_RETIRED.L3_HIT_SNOOP_HIT: Retired loads that hit the L3 while another core held the line, clean or modified
  MEM_UOPS_RETIRED.LOAD_LATENCY: Retired loads that were picked for latency sampling
  MEM_UOPS_RETIRED.MRN_LOADS: Retired loads that memory renaming fed straight from a store
  MEM_UOPS_RETIRED.MRN_STORES: Retired stores that took part in memory renaming
  MICROCODE_RETIRED: Special instructions retired
  MICROCODE_RETIRED.CL_INST: Retired instructions that flush, write back or demote a cache line
  MICROCODE_RETIRED.LFENCE: LFENCE instructions retired
  MICROCODE_RETIRED.WRMSR: Retired writes to model-specific registers
  MISC_RETIRED1.RDPMC_RDTSC_P: Retired reads of a performance counter or the time-stamp counter
  MISC_RETIRED1.WRMSR: Retired writes to model-specific registers
  MISC_RETIRED2.FAULT_ALL: Exceptions, and software interrupts to the first 32 vectors
  MISC_RETIRED2.INTEL_PT_CLEARS: Machine clears and traps that Processor Trace causes
  MISC_RETIRED2.ULI_DELIVERY: User-level interrupts received
  MISC_RETIRED2.ULI_SENDUIPI: User-level interrupts sent with SENDUIPI
  MISC_RETIRED2.VM_EXIT: Exits from a guest to the hypervisor
  MS_DECODED.NANO_CODE: Nanocode sequences that the microcode sequencer ran
  PAGE_WALKER_LOADS.DTLB_L1_HIT: Page-table reads for data that were served by the L1 or a fill buffer
  PAGE_WALKER_LOADS.DTLB_L2_HIT: Page-table reads for data that were served by the L2
  PREDICTION: Work of the branch predictor
  PREDICTION.BTCLEAR: Fetch redirected to a target that the branch target buffer predicts
  SERIALIZATION.IQ_JEU_SCB: Issue slots lost waiting for an older micro-op to retire or a jump to execute, as behind a fence
  TOPDOWN_BAD_SPECULATION.LSD_MISPREDICT: Issue slots lost to a mispredicted branch that ended a loop's replay
  TOPDOWN_BE_BOUND.ALL_NON_ARCH: Issue slots that the back end refused for any reason, under this model's own event number
  TOPDOWN_BE_BOUND.LSD: Issue slots that the back end refused as the loop stream detector took over
  TOPDOWN_FE_BOUND.ALL_NON_ARCH: Issue slots left empty by the front end, under this model's own event number
  TOPDOWN_RETIRING.ALL_NON_ARCH: Issue slots whose micro-ops retired, under this model's own event number
  UOPS_RETIRED.DUAL_DEST: Retired micro-ops with two results, which take two entries of the reorder buffer
  UOPS_RETIRED.EOM: Retired micro-ops that end an instruction
  UOPS_RETIRED.LSD: Retired micro-ops that the loop stream detector replayed
  XQ_PROMOTION: Prefetches queued for the uncore that a demand request caught up with
  XQ_PROMOTION.ALL: Prefetches queued for the uncore that were turned into a demand request of any kind
  XQ_PROMOTION.CRDS: Prefetches queued for the uncore that were turned into an instruction fetch
  XQ_PROMOTION.DRDS: Prefetches queued for the uncore that were turned into a demand load
  XQ_PROMOTION.RFOS: Prefetches queued for the uncore that were turned into a request for ownership
