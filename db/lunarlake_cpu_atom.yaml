# Names and numbers are those of Intel's perfmon list for Lunar Lake's small core, version 1.26.
format: 1
pmu: lunarlake_cpu_atom
title: Intel Lunar Lake, efficient core (Skymont)
include: common/intel-skymont.yaml
license: MIT
perf: cpu_atom
detect: {vendor: GenuineIntel, family: 6, model: 0xbd, core_type: 0x20}

events:
  ARITH:
    event: 0xcd
    doc: Use of the dividers
    masks:
      IDIV_OCCUPANCY: {umask: 0x01, doc: "Integer dividers at work, summed over cycles"}
      IDIV_ACTIVE: {umask: 0x01, cmask: 1, doc: Cycles with an integer division under way}
      FPDIV_OCCUPANCY: {umask: 0x02, doc: "Floating-point dividers iterating, summed over cycles"}
      FPDIV_ACTIVE: {umask: 0x02, cmask: 1, doc: Cycles with a floating-point division or square root under way}
      DIV_OCCUPANCY: {umask: 0x03, deprecated: true, doc: "Dividers of either kind at work, summed over cycles"}
      DIV_ACTIVE: {umask: 0x03, cmask: 1, doc: "Cycles with a division or square root under way, integer or floating-point"}
      IDIV_UOPS: {umask: 0x04, doc: Micro-ops sent to an integer divider}
      FPDIV_UOPS: {umask: 0x08, doc: Micro-ops sent to a floating-point divider}
      DIV_UOPS: {umask: 0x0c, deprecated: true, doc: Micro-ops sent to a divider of either kind}
  BACLEARS:
    event: 0xe6
    doc: Fetch redirected at decode, for a branch that the predictor missed or got wrong
    masks:
      ANY: {umask: 0x01, default: true, doc: Redirects for any kind of branch}
      INDIRECT: {umask: 0x02, doc: Redirects for indirect branches}
      UNCOND: {umask: 0x04, doc: Redirects for direct jumps that are always taken}
      RETURN: {umask: 0x08, doc: Redirects for returns}
      COND: {umask: 0x10, doc: Redirects for conditional jumps}
  BR_INST_RETIRED:
    event: 0xc4
    doc: Branches retired
    masks:
      ALL_BRANCHES: {umask: 0x00, default: true, doc: Branches of every kind}
      COND: {umask: 0x7e, doc: "Conditional branches, taken or not"}
      COND_NTAKEN: {umask: 0x7f, doc: Conditional branches that fell through}
      TAKEN: {umask: 0x80, doc: "Taken branches, near or far"}
      FAR_BRANCH: {umask: 0xbf, doc: "Far transfers, such as interrupts, system calls and their returns"}
      NEAR_TAKEN: {umask: 0xc0, doc: Near branches that were taken}
      REL_JMP: {umask: 0xdf, doc: Near jumps to a relative address}
      INDIRECT: {umask: 0xeb, doc: Near jumps and calls through a register or memory}
      INDIRECT_JMP: {umask: 0xef, doc: Near jumps through a register or memory}
      NEAR_RETURN: {umask: 0xf7, doc: Near returns}
      NEAR_CALL: {umask: 0xf9, doc: "Near calls, direct or indirect"}
      INDIRECT_CALL: {umask: 0xfb, doc: Near calls through a register or memory}
      REL_CALL: {umask: 0xfd, doc: Near calls to a relative address}
      COND_TAKEN: {umask: 0xfe, doc: Conditional branches that were taken}
  BR_MISP_RETIRED:
    event: 0xc5
    doc: Mispredicted branches retired
    masks:
      ALL_BRANCHES: {umask: 0x00, default: true, doc: Mispredictions of every kind}
      COND: {umask: 0x7e, doc: Conditional branches whose direction was mispredicted}
      COND_NTAKEN: {umask: 0x7f, doc: Conditional branches that fell through against the prediction}
      NEAR_TAKEN: {umask: 0x80, doc: Mispredicted near branches that ended up taken}
      INDIRECT: {umask: 0xeb, doc: Indirect jumps and calls whose target was mispredicted}
      INDIRECT_JMP: {umask: 0xef, doc: Indirect jumps whose target was mispredicted}
      RETURN: {umask: 0xf7, doc: Returns to an address other than the predicted one}
      INDIRECT_CALL: {umask: 0xfb, doc: Indirect calls whose target was mispredicted}
      COND_TAKEN: {umask: 0xfe, doc: Conditional branches taken against the prediction}
  BTCLEAR:
    event: 0xe8
    doc: Fetch redirected because the branch target buffer predicts a taken branch
    masks:
      ANY: {umask: 0x00, default: true, doc: Redirects for any kind of branch}
  BUS_LOCK:
    event: 0x63
    doc: Locks that hold the whole bus
    masks:
      BLOCKED_CYCLES: {umask: 0x01, doc: Cycles spent waiting for another core's bus lock}
      LOCK_CYCLES: {umask: 0x02, doc: Cycles spent waiting for this core's own bus lock}
      NON_SPLIT_LOCKS: {umask: 0x04, doc: "Bus locks within one line, as on uncacheable memory"}
      SPLIT_LOCKS: {umask: 0x08, doc: Bus locks for accesses that straddle two lines}
  CORE_REJECT_L2Q:
    event: 0x31
    doc: Requests from the core that the L2's queue had no room for
    masks:
      ANY: {umask: 0x00, default: true, doc: Demand requests and L1 prefetches turned away}
  CPU_CLK_UNHALTED:
    event: 0x3c
    doc: Clock cycles outside halt
    masks:
      THREAD: {umask: 0x00, default: true, doc: "Core cycles outside halt, at whatever frequency the core runs"}
      CORE: {umask: 0x00, same_as: THREAD, doc: "Core cycles outside halt, at whatever frequency the core runs"}
      CORE_P: {umask: 0x00, same_as: THREAD, doc: Core cycles outside halt; Intel's name for them on a general counter}
      THREAD_P: {umask: 0x00, same_as: THREAD, doc: Core cycles outside halt; Intel's name for them on a general counter}
      REF_TSC_P: {umask: 0x01, doc: "Time-stamp counter ticks outside halt, by the code that general counters take too"}
  CPU_CLK_UNHALTED.REF_TSC: {event: 0x00, umask: 0x03, doc: "Time-stamp counter ticks outside halt, unaffected by frequency changes"}
  DECODE_RESTRICTION:
    event: 0xe9
    doc: Limits on the rate of decoding
    masks:
      PREDECODE_WRONG: {umask: 0x01, doc: Times that an instruction's length was guessed wrongly}
  DL1:
    event: 0x51
    doc: Lines leaving the L1 data cache
    masks:
      DIRTY_EVICTION: {umask: 0x01, doc: Modified lines pushed out to make room}
  DTLB_LOAD_MISSES:
    event: 0x08
    doc: Loads that miss the first-level data TLB
    masks:
      MISS_CAUSED_WALK: {umask: 0x01, doc: Page walks begun for loads}
      WALK_COMPLETED_4K: {umask: 0x02, doc: Walks for loads that ended at a 4 KB page}
      WALK_COMPLETED_2M_4M: {umask: 0x04, doc: Walks for loads that ended at a 2 MB or 4 MB page}
      WALK_COMPLETED: {umask: 0x0e, doc: "Walks for loads that finished, for pages of any size"}
      WALK_PENDING: {umask: 0x10, doc: "Walks for loads under way, summed over cycles"}
      STLB_HIT: {umask: 0x20, doc: Loads whose translation the second-level TLB had}
      PDE_CACHE_MISS: {umask: 0x80, doc: Walks for loads that miss the cache of page-directory entries}
  DTLB_STORE_MISSES:
    event: 0x49
    doc: Stores that miss the first-level data TLB
    masks:
      MISS_CAUSED_WALK: {umask: 0x01, doc: Page walks begun for stores}
      WALK_COMPLETED_4K: {umask: 0x02, doc: Walks for stores that ended at a 4 KB page}
      WALK_COMPLETED_2M_4M: {umask: 0x04, doc: Walks for stores that ended at a 2 MB or 4 MB page}
      WALK_COMPLETED: {umask: 0x0e, doc: "Walks for stores that finished, for pages of any size"}
      WALK_PENDING: {umask: 0x10, doc: "Walks for stores under way, summed over cycles"}
      STLB_HIT: {umask: 0x20, doc: Stores whose translation the second-level TLB had}
      PDE_CACHE_MISS: {umask: 0x80, doc: Walks for stores that miss the cache of page-directory entries}
  DYNAMIC_PREFETCH_THROTTLER:
    event: 0x32
    doc: Cycles by how strongly the L2's prefetchers are held back
    masks:
      LEVEL0_SOC: {umask: 0x01, doc: Cycles at throttle level 0}
      LEVEL1_SOC: {umask: 0x02, doc: Cycles at throttle level 1}
      LEVEL2_SOC: {umask: 0x04, doc: Cycles at throttle level 2}
      LEVEL3_SOC: {umask: 0x08, doc: Cycles at throttle level 3}
      LEVEL4_SOC: {umask: 0x10, doc: Cycles at throttle level 4}
  FP_FLOPS_RETIRED:
    event: 0xc8
    doc: Floating-point operations retired, counted by element
    masks:
      FP64: {umask: 0x01, doc: Operations with a double-precision result}
      FP32: {umask: 0x02, doc: Operations with a single-precision result}
      ALL: {umask: 0x03, default: true, doc: Operations of either precision}
  FP_INST_RETIRED:
    event: 0xc7
    combine: true
    doc: Floating-point instructions retired, by their operands
    masks:
      32B_SP: {umask: 0x01, doc: On one single}
      64B_DP: {umask: 0x02, doc: On one double}
      128B_SP: {umask: 0x04, doc: On four singles at once}
      128B_DP: {umask: 0x08, doc: On two doubles at once}
      256B_SP: {umask: 0x10, doc: On eight singles at once}
      256B_DP: {umask: 0x20, doc: On four doubles at once}
      ALL: {umask: 0x3f, default: true, alone: true, doc: On operands of any width and precision}
  FP_VINT_UOPS_EXECUTED:
    event: 0xb2
    doc: Floating-point and integer vector micro-ops executed, by port
    masks:
      STD: {umask: 0x01, doc: On the port for vector store data}
      P0: {umask: 0x02, doc: On vector port 0}
      P1: {umask: 0x04, doc: On vector port 1}
      P2: {umask: 0x08, doc: On vector port 2}
      P3: {umask: 0x10, doc: On vector port 3}
      PRIMARY: {umask: 0x1e, doc: On any of the four arithmetic ports}
      ALL: {umask: 0x1f, default: true, doc: "On any vector port, store data included"}
  FRONTEND_RETIRED:
    event: 0xc6
    doc: Retired instructions that the front end had trouble delivering
    masks:
      ALL: {umask: 0x00, default: true, doc: Instructions that came after empty slots of any cause}
      CISC: {umask: 0x01, doc: Instructions delayed by the return from a long microcode sequence}
      BRANCH_DETECT: {umask: 0x02, doc: Instructions delayed when decode found a branch and redirected fetch}
      PREDECODE: {umask: 0x04, doc: Instructions delayed by a wrong guess at an instruction's length}
      DECODE: {umask: 0x08, doc: Instructions delayed because the decoders ran below full width}
      ITLB_MISS: {umask: 0x10, doc: Instructions whose fetch missed the first-level TLB}
      ICACHE: {umask: 0x20, doc: Instructions delayed by a miss in the instruction cache}
      BRANCH_RESTEER: {umask: 0x40, doc: Instructions delayed while fetch moved to a predicted branch target}
      OTHER: {umask: 0x80, doc: Instructions delayed for a cause that no other mask covers}
  FRONTEND_RETIRED_SOURCE:
    event: 0xc9
    doc: Retired instructions delayed by a fetch miss, by how far the miss went
    masks:
      ICACHE_L2_HIT: {umask: 0x01, doc: The instruction cache missed and the L2 had the line}
      ICACHE_L2_MISS: {umask: 0x0e, doc: Both the instruction cache and the L2 missed}
      ITLB_STLB_HIT: {umask: 0x10, doc: The first-level TLB missed and the second had the translation}
      ITLB_STLB_MISS: {umask: 0x20, doc: Both TLB levels missed}
  ICACHE:
    event: 0x80
    doc: Look-ups in the instruction cache, one each time fetch enters a line
    masks:
      HIT: {umask: 0x01, doc: Look-ups that found the line}
      MISSES: {umask: 0x02, doc: Look-ups that did not find the line}
      ACCESSES: {umask: 0x03, doc: Every look-up}
  INST_RETIRED:
    event: 0xc0
    doc: Instructions retired
    masks:
      ANY: {umask: 0x00, default: true, doc: Instructions of every kind}
      ANY_P: {umask: 0x00, same_as: ANY, doc: Instructions of every kind; Intel's name for them on a general counter}
  INT_UOPS_EXECUTED:
    event: 0xb3
    doc: Integer micro-ops executed, by port
    masks:
      LD: {umask: 0x01, doc: On a load port}
      STA: {umask: 0x02, doc: On a store-address port}
      STD_JMP: {umask: 0x04, doc: On a port for store data and jumps}
      P0: {umask: 0x08, doc: On integer port 0}
      P1: {umask: 0x10, doc: On integer port 1}
      P2: {umask: 0x20, doc: On integer port 2}
      P3: {umask: 0x40, doc: On integer port 3}
      PRIMARY: {umask: 0x78, doc: On any of the four primary ports}
      2ND: {umask: 0x80, doc: On any of the four secondary ports}
      ALL: {umask: 0xff, default: true, doc: "On any integer port, loads and stores included"}
  ITLB:
    event: 0x81
    doc: Changes to the instruction TLB
    masks:
      FILLS: {umask: 0x04, doc: Translations loaded after a miss}
  ITLB_MISSES:
    event: 0x85
    doc: Instruction fetches that miss the first-level TLB
    masks:
      MISS_CAUSED_WALK: {umask: 0x01, doc: Page walks begun for fetches}
      WALK_COMPLETED_4K: {umask: 0x02, doc: Walks for fetches that ended at a 4 KB page}
      WALK_COMPLETED_2M_4M: {umask: 0x04, doc: Walks for fetches that ended at a 2 MB or 4 MB page}
      WALK_COMPLETED: {umask: 0x0e, doc: "Walks for fetches that finished, for pages of any size"}
      WALK_PENDING: {umask: 0x10, doc: "Walks for fetches under way, summed over cycles"}
      STLB_HIT: {umask: 0x20, doc: Fetches whose translation the second-level TLB had}
      PDE_CACHE_MISS: {umask: 0x80, doc: Walks for fetches that miss the cache of page-directory entries}
  L2_LINES_IN:
    event: 0x25
    doc: Lines brought into the L2
    masks:
      I: {umask: 0x01, doc: Lines arriving as invalid}
      S: {umask: 0x02, doc: Lines arriving as shared}
      E: {umask: 0x04, doc: Lines arriving as exclusive}
      M: {umask: 0x08, doc: Lines arriving as modified}
      F: {umask: 0x10, doc: Lines arriving in the forward state}
  L2_LINES_OUT:
    event: 0x26
    doc: Lines that leave the L2
    masks:
      SILENT: {umask: 0x01, doc: Clean lines dropped without telling the uncore}
      NON_SILENT: {umask: 0x02, doc: Evictions that are written back or reported to the uncore}
      USELESS_HWPF: {umask: 0x04, doc: Lines that hardware prefetched and nothing used}
  L2_PREFETCHES_THROTTLED:
    event: 0x28
    doc: Prefetches into the L2 that throttling held back
    masks:
      DPT: {umask: 0x01, doc: "Held back by dynamic throttling, at the request of the uncore or the dead-block predictor"}
      DTP: {umask: 0x02, doc: Held back by demand throttling}
      DTP_OVERRIDE: {umask: 0x04, doc: Spared from demand throttling by a local override}
      XQ_THRESH: {umask: 0x08, doc: Held back because the queue to the uncore was too full}
  L2_REJECT_XQ:
    event: 0x30
    doc: Requests from the L2 that the queue to the uncore had no room for
    masks:
      ANY: {umask: 0x00, default: true, doc: Demand requests and prefetches turned away}
  L2_REQUEST:
    event: 0x24
    doc: Requests to the L2, by outcome
    masks:
      MISS: {umask: 0x01, doc: Requests that did not find their line}
      HIT: {umask: 0x02, doc: Requests that found their line}
      REJECTS: {umask: 0x04, doc: "Misses turned away, to be tried again"}
      ALL: {umask: 0x07, default: true, doc: Every request}
  LD_BLOCKS:
    event: 0x03
    doc: Loads that were held back and had to be tried again
    masks:
      DATA_UNKNOWN: {umask: 0x01, doc: Retired loads that matched an earlier store before it had its data}
      STORE_FORWARD: {umask: 0x02, doc: Loads that overlap an earlier store but cannot take their data from it}
      ADDRESS_ALIAS: {umask: 0x04, doc: Loads held by an earlier store whose address only looks the same in its low 12 bits}
      DTLB_MISS: {umask: 0x08, doc: Loads held by a miss in the micro-TLB}
      ALL: {umask: 0x1f, default: true, doc: Retired loads held for any reason}
  LD_HEAD:
    event: 0x05
    doc: Cycles in which the oldest load is stuck, by cause
    masks:
      L1_MISS: {umask: 0x01, doc: Waiting for a line that missed the L1}
      WCB_FULL: {umask: 0x02, doc: Waiting for a free request buffer or for a lock}
      ST_ADDR: {umask: 0x04, doc: Waiting on an earlier store with a matching address}
      ST_DATA: {umask: 0x08, doc: Waiting for an earlier store to supply its data}
      DTLB_MISS: {umask: 0x10, doc: Waiting after a miss in the data TLB}
      PGWALK: {umask: 0x20, doc: Waiting for a page walk}
      OTHER: {umask: 0x40, doc: Stuck for a cause that no other mask covers}
      ANY: {umask: 0x7f, default: true, doc: Stuck for any reason}
      L1_MISS_AT_RET: {umask: 0x81, doc: "Waiting for a line that missed the L1, and holding up retirement"}
      WCB_FULL_AT_RET: {umask: 0x82, doc: "Waiting for a free request buffer or for a lock, and holding up retirement"}
      ST_ADDR_AT_RET: {umask: 0x84, doc: "Waiting on an earlier store with a matching address, and holding up retirement"}
      DTLB_MISS_AT_RET: {umask: 0x90, doc: "Waiting after a miss in the data TLB, and holding up retirement"}
      PGWALK_AT_RET: {umask: 0xa0, doc: "Waiting for a page walk, and holding up retirement"}
      OTHER_AT_RET: {umask: 0xc0, doc: "Stuck for a cause that no other mask covers, and holding up retirement"}
      L1_BOUND_AT_RET: {umask: 0xf4, doc: "Holding up retirement for a cause inside the core, such as translation or an earlier store"}
      ANY_AT_RET: {umask: 0xff, doc: "Stuck for any reason, and holding up retirement"}
  LLC_PREFETCHES_THROTTLED:
    event: 0x29
    doc: Prefetches into the last-level cache that throttling held back
    masks:
      DPT: {umask: 0x01, doc: "Held back by dynamic throttling, at the request of the uncore or the dead-block predictor"}
      DTP: {umask: 0x02, doc: Held back by demand throttling}
      DTP_OVERRIDE: {umask: 0x04, doc: Spared from demand throttling by a local override}
      XQ_THRESH: {umask: 0x08, doc: Held back because the queue to the uncore was too full}
      HIT_RATE: {umask: 0x10, doc: Held back because of that cache's hit rate}
  LOAD_HIT_PREFETCH:
    event: 0x4c
    doc: Demand loads that catch up with a prefetch still in flight
    masks:
      HWPF: {umask: 0x02, doc: The line was being fetched by the L1's hardware prefetcher}
      HW_PF: {umask: 0x02, same_as: HWPF, deprecated: Use LOAD_HIT_PREFETCH.HWPF, doc: The line was being fetched by the L1's hardware prefetcher}
  LONGEST_LAT_CACHE:
    event: 0x2e
    doc: Cacheable requests from this core to the last-level cache
    masks:
      MISS: {umask: 0x41, doc: Requests that missed it}
      REFERENCE: {umask: 0x4f, doc: "Requests that reached it, hit or miss"}
  MACHINE_CLEARS:
    event: 0xc3
    doc: Flushes of the whole pipeline, other than for mispredicted branches
    masks:
      ANY: {umask: 0x00, default: true, doc: Clears for any cause}
      MEMORY_ORDERING: {umask: 0x02, doc: Clears because a snoop hit a line that a load had read too early}
      FP_ASSIST: {umask: 0x04, doc: Clears to let microcode finish a floating-point operation}
      DISAMBIGUATION: {umask: 0x08, doc: Clears because a load ran ahead of a store that it depended on}
      MRN_NUKE: {umask: 0x10, doc: Clears because memory renaming paired a load with the wrong store}
      PAGE_FAULT: {umask: 0x20, doc: "Clears for a page fault on a fetch, load or store"}
      FPC_VIRTUAL_TRAP: {umask: 0x40, doc: Virtual traps taken for x87 or SSE operations}
      SLOW: {umask: 0x6e, deprecated: true, doc: Clears that need microcode to restart}
      MEMORY_ORDERING_FAST: {umask: 0x82, doc: "Clears for a snoop that hit an early load, done without microcode"}
      DISAMBIGUATION_FAST: {umask: 0x88, doc: "Clears for a load that ran ahead of its store, done without microcode"}
      MRN_NUKE_FAST: {umask: 0x90, doc: "Clears for wrong memory renaming, done without microcode"}
      ANY_FAST: {umask: 0xff, doc: Clears that restart without running microcode}
  MEM_BOUND_STALLS_IFETCH:
    event: 0x35
    doc: Cycles stalled on a fetch that missed the instruction cache or TLB
    masks:
      L2_HIT: {umask: 0x01, doc: Waiting for a fetch from the L2}
      LLC_MISS_LOCALMEM: {umask: 0x50, doc: Waiting for a fetch from local memory or a device}
      LLC_MISS: {umask: 0x78, doc: Waiting for a fetch that no cache could serve}
      L2_MISS: {umask: 0x7e, doc: Waiting for a fetch from beyond the L2}
      ALL: {umask: 0x7f, default: true, doc: "Waiting for an instruction fetch, wherever it is served"}
  MEM_BOUND_STALLS_LOAD:
    event: 0x34
    doc: Cycles stalled on a demand load that missed the L1
    masks:
      L2_HIT: {umask: 0x01, doc: Waiting for a load from the L2}
      LLC_MISS: {umask: 0x78, doc: Waiting for a load that no local cache could serve}
      L2_MISS: {umask: 0x7e, doc: Waiting for a load from beyond the L2}
      ALL: {umask: 0x7f, default: true, doc: "Waiting for a demand load, wherever it is served"}
      SBFULL: {umask: 0x80, doc: Waiting for room in the store buffer}
  MEM_LOAD_UOPS_L3_MISS_RETIRED:
    event: 0xd3
    doc: Retired loads that missed the last-level cache, by where their data came from
    masks:
      LOCAL_DRAM: {umask: 0x01, same_as: MEM_LOAD_UOPS_LLC_MISS_RETIRED.LOCAL_DRAM, deprecated: Use MEM_LOAD_UOPS_LLC_MISS_RETIRED.LOCAL_DRAM, doc: "DRAM, after missing the cache in front of it"}
      MEMSIDE_CACHE: {umask: 0x40, same_as: MEM_LOAD_UOPS_LLC_MISS_RETIRED.MEMSIDE_CACHE, deprecated: Use MEM_LOAD_UOPS_LLC_MISS_RETIRED.MEMSIDE_CACHE, doc: The cache in front of memory}
  MEM_LOAD_UOPS_LLC_MISS_RETIRED:
    event: 0xd3
    doc: Retired loads that missed the last-level cache, by where their data came from
    masks:
      LOCAL_DRAM: {umask: 0x01, doc: "DRAM, after missing the cache in front of it"}
      MEMSIDE_CACHE: {umask: 0x40, doc: The cache in front of memory}
  MEM_LOAD_UOPS_RETIRED:
    event: 0xd1
    doc: Retired load micro-ops, by where they found their data
    masks:
      L1_HIT: {umask: 0x01, doc: Loads served by the L1 data cache}
      L2_HIT: {umask: 0x02, doc: Loads served by the L2}
      WCB_HIT: {umask: 0x20, doc: Loads that missed the L1 while their line was already on its way}
      L1_MISS: {umask: 0x40, doc: Loads that missed the L1 data cache}
      L2_MISS: {umask: 0x80, doc: Loads that missed the L2}
  MEM_SCHEDULER_BLOCK:
    event: 0x04
    doc: Cycles in which the memory scheduler can take no more micro-ops
    masks:
      ST_BUF: {umask: 0x01, doc: The store buffer is full}
      LD_BUF: {umask: 0x02, doc: The load buffer is full}
      RSV: {umask: 0x04, doc: The reservation station is full}
      ALL: {umask: 0x07, default: true, doc: Any of its queues is full}
  MEM_UOPS_RETIRED:
    event: 0xd0
    doc: Retired micro-ops that access memory
    masks:
      LOAD_LATENCY_GT_4: {umask: 0x05, ldlat: 4, counters: GP0..GP1, doc: Sampled loads that took over 4 cycles}
      LOAD_LATENCY_GT_8: {umask: 0x05, ldlat: 8, counters: GP0..GP1, doc: Sampled loads that took over 8 cycles}
      LOAD_LATENCY_GT_16: {umask: 0x05, ldlat: 16, counters: GP0..GP1, doc: Sampled loads that took over 16 cycles}
      LOAD_LATENCY_GT_32: {umask: 0x05, ldlat: 32, counters: GP0..GP1, doc: Sampled loads that took over 32 cycles}
      LOAD_LATENCY_GT_64: {umask: 0x05, ldlat: 64, counters: GP0..GP1, doc: Sampled loads that took over 64 cycles}
      LOAD_LATENCY_GT_128: {umask: 0x05, ldlat: 128, counters: GP0..GP1, doc: Sampled loads that took over 128 cycles}
      LOAD_LATENCY_GT_256: {umask: 0x05, ldlat: 256, counters: GP0..GP1, doc: Sampled loads that took over 256 cycles}
      LOAD_LATENCY_GT_512: {umask: 0x05, ldlat: 512, counters: GP0..GP1, doc: Sampled loads that took over 512 cycles}
      STORE_LATENCY: {umask: 0x06, doc: "Stores, whose samples hold address and latency"}
      MRN_LOADS: {umask: 0x09, doc: Loads that memory renaming fed straight from a store}
      MRN_STORES: {umask: 0x0a, doc: Stores that took part in memory renaming}
      STLB_MISS_LOADS: {umask: 0x11, doc: Loads that missed the second-level TLB}
      STLB_MISS_STORES: {umask: 0x12, doc: Stores that missed the second-level TLB}
      STLB_MISS: {umask: 0x13, doc: Accesses that missed the second-level TLB}
      LOCK_LOADS: {umask: 0x21, doc: Locked loads}
      SPLIT_LOADS: {umask: 0x41, doc: Loads that straddle two cache lines}
      SPLIT_STORES: {umask: 0x42, doc: Stores that straddle two cache lines}
      SPLIT: {umask: 0x43, doc: Accesses that straddle two cache lines}
      ALL_LOADS: {umask: 0x81, doc: Micro-ops that load}
      ALL_STORES: {umask: 0x82, doc: Micro-ops that store}
      ALL: {umask: 0x83, default: true, doc: Loads and stores; a micro-op that does both counts once}
  MISALIGN_MEM_REF:
    event: 0x13
    doc: Accesses that straddle two pages
    masks:
      LOAD_PAGE_SPLIT: {umask: 0x02, doc: Loads across a 4 KB boundary}
      STORE_PAGE_SPLIT: {umask: 0x04, doc: Stores across a 4 KB boundary}
  MISC_RETIRED:
    event: 0xe4
    doc: Side effects of retirement
    masks:
      LBR_INSERTS: {umask: 0x01, doc: "Entries added to the last-branch record, which must be enabled"}
  MISC_RETIRED1:
    event: 0xe0
    doc: Special instructions retired
    masks:
      WRMSR: {umask: 0x00, doc: Writes to model-specific registers}
      RDPMC_RDTSC_P: {umask: 0x01, doc: Reads of a performance counter or the time-stamp counter}
      LFENCE: {umask: 0x02, doc: LFENCE instructions}
      CL_INST: {umask: 0xff, doc: "Instructions that flush, write back or demote a cache line"}
  MISC_RETIRED2:
    event: 0xe1
    doc: Faults, exits and other system events
    masks:
      FAULT_ALL: {umask: 0x00, doc: "Exceptions, and software interrupts to the first 32 vectors"}
      VM_EXIT: {umask: 0x01, doc: Exits from a guest to the hypervisor}
      INTEL_PT_CLEARS: {umask: 0x02, doc: Clears and traps that Processor Trace causes}
      ULI_DELIVERY: {umask: 0x08, doc: User-level interrupts received}
      ULI_SENDUIPI: {umask: 0x09, doc: User-level interrupts sent with SENDUIPI}
      KEYLOCKER_ACCESS: {umask: 0x10, deprecated: true, doc: Look-ups in the Key Locker cache}
      KEYLOCKER_MISS: {umask: 0x11, deprecated: true, doc: Misses in the Key Locker cache}
  MS_DECODED:
    event: 0xe7
    doc: Activity of the microcode sequencer
    masks:
      MS_ENTRY: {umask: 0x01, doc: "Microcode sequences begun, for faults and assists too"}
      NANO_CODE: {umask: 0x02, doc: Nanocode sequences run}
      MS_BUSY: {umask: 0x04, doc: Cycles with the microcode sequencer at work}
  OCR.ALL_REQUESTS:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0xff0000000dfff
    doc: Requests of every kind that leave the core
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x10000, default: true, doc: Whatever the answer}
  OCR.COREWB_M:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x8
    doc: Modified lines that the core writes back
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x10000, default: true, doc: Whatever the answer}
  OCR.COREWB_NONM:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x1000
    doc: Clean lines that the core hands back
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x10000, default: true, doc: Whatever the answer}
  OCR.DEMAND_CODE_RD:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x4
    doc: Instruction fetches that leave the core
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x10000, default: true, doc: Whatever the answer}
      DRAM: {offcore_rsp: 0x1fbc000000, doc: "Served by DRAM, wherever it is attached"}
      L3_MISS: {offcore_rsp: 0x13fbfc00000, doc: Served from beyond the cores' caches}
      MEMSIDE_CACHE: {offcore_rsp: 0x11f80000000, doc: Served by the cache in front of memory}
  OCR.DEMAND_DATA_RD:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x1
    doc: Demand loads that leave the core
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x10000, default: true, doc: Whatever the answer}
      DRAM: {offcore_rsp: 0x1fbc000000, doc: "Served by DRAM, wherever it is attached"}
      L3_MISS: {offcore_rsp: 0x13fbfc00000, doc: Served from beyond the cores' caches}
      MEMSIDE_CACHE: {offcore_rsp: 0x11f80000000, doc: Served by the cache in front of memory}
  OCR.DEMAND_RFO:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x2
    doc: Ownership requests that leave the core, for stores and PREFETCHW
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x10000, default: true, doc: Whatever the answer}
      DRAM: {offcore_rsp: 0x1fbc000000, doc: "Served by DRAM, wherever it is attached"}
      L3_MISS: {offcore_rsp: 0x13fbfc00000, doc: Served from beyond the cores' caches}
  OCR.FULL_STREAMING_WR:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x800000000000
    doc: Non-temporal stores that fill a whole line
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x10000, default: true, doc: Whatever the answer}
  OCR.PARTIAL_STREAMING_WR:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x400000000000
    doc: Non-temporal stores that fill part of a line
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x10000, default: true, doc: Whatever the answer}
  OCR.STREAMING_WR:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x800
    doc: Non-temporal stores
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x10000, default: true, doc: Whatever the answer}
  PAGE_WALKER_LOADS:
    event: 0xbc
    doc: Reads of the page tables, by where they were served
    masks:
      DTLB_L1_HIT: {umask: 0x01, doc: Served by the L1 data cache or its request buffers}
      DTLB_L2_HIT: {umask: 0x02, doc: Served by the L2}
  SERIALIZATION:
    event: 0x75
    doc: Issue slots lost while the pipeline waits for older work
    masks:
      IQ_JEU_SCB: {umask: 0x01, doc: "Slots waiting for an older micro-op to retire or a jump to execute, as behind a fence"}
      NON_C01_MS_SCB: {umask: 0x02, doc: "Slots in which microcode waits for an older micro-op to retire, as in PAUSE"}
      C01_MS_SCB: {umask: 0x04, doc: Slots that TPAUSE or UMWAIT spends in the C0.1 state}
      COLOR_STALLS: {umask: 0x08, doc: Slots waiting for a free copy of the x87 control word or MXCSR}
  TLB_FLUSHES:
    event: 0xbd
    doc: Attempts to flush a TLB
    masks:
      STLB_ANY: {umask: 0x20, doc: "Flushes of the second-level TLB, whole or in part"}
  TOPDOWN_BAD_SPECULATION:
    event: 0x73
    doc: Issue slots lost to wrong speculation
    masks:
      ALL_P: {umask: 0x00, doc: "Slots lost to mispredictions and machine clears, by the code that general counters take too"}
      NUKE: {umask: 0x01, doc: Slots lost to the machine clears that need microcode}
      FASTNUKE: {umask: 0x02, doc: Slots lost to the machine clears that need no microcode}
      MACHINE_CLEARS: {umask: 0x03, doc: Slots lost to machine clears of any kind}
      MISPREDICT: {umask: 0x04, doc: Slots lost to mispredicted branches}
  TOPDOWN_BAD_SPECULATION.ALL: {event: 0x00, umask: 0x05, doc: Slots lost to mispredictions and machine clears together}
  TOPDOWN_BE_BOUND:
    event: 0x74
    doc: Issue slots that the back end could not take
    masks:
      ALL_NON_ARCH: {umask: 0x00, doc: "Slots refused for any reason, by this model's own code"}
      ALLOC_RESTRICTIONS: {umask: 0x01, doc: Slots refused because of limits on what may issue together}
      MEM_SCHEDULER: {umask: 0x02, doc: Slots refused because the memory scheduler was full}
      NON_MEM_SCHEDULER: {umask: 0x08, doc: Slots refused because an integer or vector scheduler was full}
      SERIALIZATION: {umask: 0x10, doc: Slots refused while waiting for older work to finish}
      REGISTER: {umask: 0x20, doc: Slots refused for want of a physical register}
      REORDER_BUFFER: {umask: 0x40, doc: Slots refused because the reorder buffer was full}
  TOPDOWN_BE_BOUND.ALL: {event: 0xa4, umask: 0x02, doc: Slots refused for any reason}
  TOPDOWN_BE_BOUND.ALL_P: {event: 0xa4, umask: 0x02, same_as: TOPDOWN_BE_BOUND.ALL, doc: Slots refused for any reason}
  TOPDOWN_FE_BOUND:
    event: 0x71
    doc: Issue slots that the front end left empty
    masks:
      ALL_NON_ARCH: {umask: 0x00, doc: "Slots left empty for any reason, by this model's own code"}
      CISC: {umask: 0x01, doc: Slots lost to the microcode sequencer}
      BRANCH_DETECT: {umask: 0x02, doc: Slots lost when decode found a branch and redirected fetch}
      PREDECODE: {umask: 0x04, doc: Slots lost to wrong guesses at an instruction's length}
      DECODE: {umask: 0x08, doc: Slots lost to stalls in the decoders}
      ITLB_MISS: {umask: 0x10, doc: Slots lost to misses in the instruction TLB}
      ICACHE: {umask: 0x20, doc: Slots lost to misses in the instruction cache}
      BRANCH_RESTEER: {umask: 0x40, doc: Slots lost while fetch moved to a predicted branch target}
      FRONTEND_LATENCY: {umask: 0x72, doc: "Slots lost to waiting: redirects and misses in the instruction cache or TLB"}
      OTHER: {umask: 0x80, doc: Slots lost to a cause that no other mask covers}
      FRONTEND_BANDWIDTH: {umask: 0x8d, doc: "Slots lost to slow delivery: CISC, DECODE, PREDECODE and OTHER together"}
  TOPDOWN_FE_BOUND.ALL: {event: 0x00, umask: 0x06, doc: Slots left empty by the front end for any reason}
  TOPDOWN_FE_BOUND.ALL_P: {event: 0x9c, umask: 0x01, doc: "Slots left empty for any reason, by the code that general counters take too"}
  TOPDOWN_RETIRING:
    event: 0x72
    doc: Issue slots that did useful work
    masks:
      ALL_NON_ARCH: {umask: 0x00, doc: "Slots whose micro-ops retired, by this model's own code"}
  TOPDOWN_RETIRING.ALL: {event: 0x00, umask: 0x07, doc: Slots whose micro-ops retired}
  TOPDOWN_RETIRING.ALL_P: {event: 0xc2, umask: 0x02, doc: "Slots whose micro-ops retired, by the code that general counters take too"}
  UOPS_ISSUED:
    event: 0x0e
    doc: Micro-ops renamed and handed to the back end
    masks:
      ANY: {umask: 0x00, default: true, doc: "Every micro-op issued, on the wrong path too"}
  UOPS_RETIRED:
    event: 0xc2
    doc: Micro-ops retired
    masks:
      ALL: {umask: 0x00, default: true, doc: Every micro-op retired}
      MS: {umask: 0x01, doc: Micro-ops that came from microcode}
      LSD: {umask: 0x04, doc: Micro-ops that the loop stream detector replayed}
      FPDIV: {umask: 0x08, doc: "Micro-ops of x87 and SSE divisions, and of x87 square roots"}
      IDIV: {umask: 0x10, doc: Micro-ops of integer divisions}
      X87: {umask: 0x20, doc: "Micro-ops of x87 instructions, from microcode too"}
  XQ_PROMOTION:
    event: 0xf4
    doc: Prefetches queued for the uncore that a demand request caught up with
    masks:
      DRDS: {umask: 0x01, doc: Turned into a demand load}
      RFOS: {umask: 0x02, doc: Turned into a request for ownership}
      CRDS: {umask: 0x04, doc: Turned into an instruction fetch}
      ALL: {umask: 0x07, default: true, doc: Turned into a demand request of any kind}

tests:
  - {encode: TOPDOWN_FE_BOUND.ALL, config: 0x600, counters: FIXED5}
  - {encode: r0400, refused: invalid}
  - schedule: [topdown-bad-spec, topdown-fe-bound, topdown-retiring, topdown-be-bound]
    counters: [FIXED4, FIXED5, FIXED6, GP0]
    registers: {FIXED_CTR_CTRL: 0x3330000, GLOBAL_CTRL: 0x7000000001}
  # Only the first offcore filter has bit 63, so the event that sets it takes that one from the other.
  - schedule: [OCR.DEMAND_RFO.ANY_RESPONSE, "r01b7:offcore_rsp=0x8000000000000001"]
    registers: {EVNTSEL0: 0x4302b7, OFFCORE_RSP0: 0x8000000000000001, OFFCORE_RSP1: 0x10002}
  - {schedule: ["r0127:snoop_rsp=1", "r0127:snoop_rsp=2"], registers: {SNOOP_RSP0: 1, SNOOP_RSP1: 2}}
