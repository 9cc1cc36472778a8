# Names and numbers are those of Intel's perfmon list for Alder Lake's small core, version 1.40.
format: 1
pmu: alderlake_cpu_atom
names: [adl_grt]
title: Intel Alder Lake and Raptor Lake, efficient core (Gracemont)
include: common/intel-gracemont.yaml
license: MIT
perf: cpu_atom
detect: {vendor: GenuineIntel, family: 6, model: [0x97, 0x9a, 0xb7, 0xba, 0xbf], core_type: 0x20}

events:
  ARITH:
    event: 0xcd
    doc: Use of the dividers
    masks:
      IDIV_OCCUPANCY: {umask: 0x01, doc: "Integer dividers at work, summed over cycles"}
      IDIV_ACTIVE: {umask: 0x01, cmask: 1, doc: Cycles with an integer division under way}
      FPDIV_ACTIVE: {umask: 0x02, doc: Cycles that the floating-point divider spends iterating}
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
  BR_INST_RETIRED:
    event: 0xc4
    doc: Branches retired
    masks:
      ALL_BRANCHES: {umask: 0x00, default: true, doc: Branches of every kind}
      COND: {umask: 0x7e, doc: "Conditional branches, taken or not"}
      JCC: {umask: 0x7e, same_as: COND, deprecated: Use BR_INST_RETIRED.COND, doc: "Conditional branches, taken or not"}
      TAKEN: {umask: 0x80, doc: "Taken branches, near or far"}
      FAR_BRANCH: {umask: 0xbf, doc: "Far transfers, such as interrupts, system calls and their returns"}
      NEAR_TAKEN: {umask: 0xc0, doc: Near branches that were taken}
      REL_JMP: {umask: 0xdf, doc: Near jumps to a relative address}
      INDIRECT: {umask: 0xeb, doc: Near jumps and calls through a register or memory}
      NON_RETURN_IND: {umask: 0xeb, same_as: INDIRECT, deprecated: Use BR_INST_RETIRED.INDIRECT, doc: Near jumps and calls through a register or memory}
      INDIRECT_JMP: {umask: 0xef, doc: Near jumps through a register or memory}
      NEAR_RETURN: {umask: 0xf7, doc: Near returns}
      RETURN: {umask: 0xf7, same_as: NEAR_RETURN, deprecated: Use BR_INST_RETIRED.NEAR_RETURN, doc: Near returns}
      NEAR_CALL: {umask: 0xf9, doc: "Near calls, direct or indirect"}
      CALL: {umask: 0xf9, same_as: NEAR_CALL, deprecated: Use BR_INST_RETIRED.NEAR_CALL, doc: "Near calls, direct or indirect"}
      INDIRECT_CALL: {umask: 0xfb, doc: Near calls through a register or memory}
      IND_CALL: {umask: 0xfb, same_as: INDIRECT_CALL, deprecated: Use BR_INST_RETIRED.INDIRECT_CALL, doc: Near calls through a register or memory}
      REL_CALL: {umask: 0xfd, doc: Near calls to a relative address}
      COND_TAKEN: {umask: 0xfe, doc: Conditional branches that were taken}
      TAKEN_JCC: {umask: 0xfe, same_as: COND_TAKEN, deprecated: Use BR_INST_RETIRED.COND_TAKEN, doc: Conditional branches that were taken}
  BR_MISP_RETIRED:
    event: 0xc5
    doc: Mispredicted branches retired
    masks:
      ALL_BRANCHES: {umask: 0x00, default: true, doc: Mispredictions of every kind}
      COND: {umask: 0x7e, doc: Conditional branches whose direction was mispredicted}
      JCC: {umask: 0x7e, same_as: COND, deprecated: Use BR_MISP_RETIRED.COND, doc: Conditional branches whose direction was mispredicted}
      NEAR_TAKEN: {umask: 0x80, doc: Mispredicted near branches that ended up taken}
      INDIRECT: {umask: 0xeb, doc: Indirect jumps and calls whose target was mispredicted}
      NON_RETURN_IND: {umask: 0xeb, same_as: INDIRECT, deprecated: Use BR_MISP_RETIRED.INDIRECT, doc: Indirect jumps and calls whose target was mispredicted}
      INDIRECT_JMP: {umask: 0xef, doc: Indirect jumps whose target was mispredicted}
      RETURN: {umask: 0xf7, doc: Returns to an address other than the predicted one}
      INDIRECT_CALL: {umask: 0xfb, doc: Indirect calls whose target was mispredicted}
      IND_CALL: {umask: 0xfb, same_as: INDIRECT_CALL, deprecated: Use BR_MISP_RETIRED.INDIRECT_CALL, doc: Indirect calls whose target was mispredicted}
      COND_TAKEN: {umask: 0xfe, doc: Conditional branches taken against the prediction}
      TAKEN_JCC: {umask: 0xfe, same_as: COND_TAKEN, deprecated: Use BR_MISP_RETIRED.COND_TAKEN, doc: Conditional branches taken against the prediction}
  BTCLEAR:
    event: 0xe8
    doc: Fetch redirected because the branch target buffer predicts a taken branch
    masks:
      ANY: {umask: 0x00, default: true, doc: Redirects for any kind of branch}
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
      REF: {umask: 0x01, same_as: REF_TSC_P, deprecated: Use CPU_CLK_UNHALTED.REF_TSC_P, doc: "Time-stamp counter ticks outside halt, by the code that general counters take too"}
  CPU_CLK_UNHALTED.REF_TSC: {event: 0x00, umask: 0x03, doc: "Time-stamp counter ticks outside halt, unaffected by frequency changes"}
  DTLB_LOAD_MISSES:
    event: 0x08
    doc: Loads that miss the first-level data TLB
    masks:
      WALK_COMPLETED: {umask: 0x0e, doc: "Walks for loads that finished, for pages of any size"}
  DTLB_STORE_MISSES:
    event: 0x49
    doc: Stores that miss the first-level data TLB
    masks:
      WALK_COMPLETED: {umask: 0x0e, doc: "Walks for stores that finished, for pages of any size"}
  ICACHE:
    event: 0x80
    doc: Look-ups in the instruction cache, one each time fetch enters a line
    masks:
      MISSES: {umask: 0x02, doc: Look-ups that did not find the line}
      ACCESSES: {umask: 0x03, doc: Every look-up}
  INST_RETIRED:
    event: 0xc0
    doc: Instructions retired
    masks:
      ANY: {umask: 0x00, default: true, doc: Instructions of every kind}
      ANY_P: {umask: 0x00, same_as: ANY, doc: Instructions of every kind; Intel's name for them on a general counter}
  ITLB_MISSES:
    event: 0x85
    doc: Instruction fetches that miss the first-level TLB
    masks:
      MISS_CAUSED_WALK: {umask: 0x01, doc: Page walks begun for fetches}
      WALK_COMPLETED: {umask: 0x0e, doc: "Walks for fetches that finished, for pages of any size"}
      PDE_CACHE_MISS: {umask: 0x80, doc: Walks for fetches that miss the cache of page-directory entries}
  L2_REJECT_XQ:
    event: 0x30
    doc: Requests from the L2 that the queue to the uncore had no room for
    masks:
      ANY: {umask: 0x00, default: true, doc: Demand requests and prefetches turned away}
  L2_REQUEST:
    event: 0x24
    doc: Requests to the L2, by outcome
    masks:
      ALL: {umask: 0x00, default: true, doc: Every request}
      MISS: {umask: 0x01, doc: Requests that did not find their line}
      HIT: {umask: 0x02, doc: Requests that found their line}
  LBR_INSERTS:
    event: 0xe4
    doc: Additions to the last-branch record
    masks:
      ANY: {umask: 0x01, same_as: MISC_RETIRED.LBR_INSERTS, deprecated: Use MISC_RETIRED.LBR_INSERTS, doc: "Entries added to the last-branch record, which must be enabled"}
  LD_BLOCKS:
    event: 0x03
    doc: Loads that were held back and had to be tried again
    masks:
      DATA_UNKNOWN: {umask: 0x01, doc: Retired loads that matched an earlier store before it had its data}
      ADDRESS_ALIAS: {umask: 0x04, doc: Loads held by an earlier store whose address only looks the same in its low 12 bits}
      4K_ALIAS: {umask: 0x04, same_as: ADDRESS_ALIAS, deprecated: Use LD_BLOCKS.ADDRESS_ALIAS, doc: Loads held by an earlier store whose address only looks the same in its low 12 bits}
  LD_HEAD:
    event: 0x05
    doc: Cycles in which the oldest load is stuck, by cause
    masks:
      L1_MISS: {umask: 0x01, doc: Waiting for a line that missed the L1}
      WCB_FULL: {umask: 0x02, doc: Waiting for a free request buffer or for a lock}
      ST_ADDR: {umask: 0x04, doc: Waiting on an earlier store with a matching address}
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
      SMC: {umask: 0x01, doc: Clears because a store changed code that had been fetched}
      MEMORY_ORDERING: {umask: 0x02, doc: Clears because a snoop hit a line that a load had read too early}
      FP_ASSIST: {umask: 0x04, doc: Clears to let microcode finish a floating-point operation}
      DISAMBIGUATION: {umask: 0x08, doc: Clears because a load ran ahead of a store that it depended on}
      FAST: {umask: 0x10, doc: Clears that restart without running microcode}
      PAGE_FAULT: {umask: 0x20, doc: "Clears for a page fault on a fetch, load or store"}
      FPC_VIRTUAL_TRAP: {umask: 0x40, doc: Virtual traps taken for x87 or SSE operations}
      SLOW: {umask: 0x6f, deprecated: true, doc: Clears that need microcode to restart}
      MRN_NUKE: {umask: 0x80, doc: Clears because memory renaming paired a load with the wrong store}
  MEM_BOUND_STALLS:
    event: 0x34
    doc: Cycles stalled on a cache miss, by what missed and where it was served
    masks:
      LOAD_L2_HIT: {umask: 0x01, doc: Waiting for a load from the L2}
      LOAD_LLC_HIT: {umask: 0x02, doc: Waiting for a load from the L3 or another core}
      LOAD_DRAM_HIT: {umask: 0x04, doc: Waiting for a load from memory or a device}
      LOAD_L2_MISS: {umask: 0x06, doc: Waiting for a load from beyond the L2}
      LOAD: {umask: 0x07, doc: "Waiting for a demand load, wherever it is served"}
      IFETCH_L2_HIT: {umask: 0x08, doc: Waiting for a fetch from the L2}
      IFETCH_LLC_HIT: {umask: 0x10, doc: Waiting for a fetch from the L3 or another core}
      IFETCH_DRAM_HIT: {umask: 0x20, doc: Waiting for a fetch from memory or a device}
      IFETCH_L2_MISS: {umask: 0x30, doc: Waiting for a fetch from beyond the L2}
      IFETCH: {umask: 0x38, doc: "Waiting for an instruction fetch, wherever it is served"}
  MEM_LOAD_UOPS_RETIRED:
    event: 0xd1
    doc: Retired load micro-ops, by where they found their data
    masks:
      L1_HIT: {umask: 0x01, doc: Loads served by the L1 data cache}
      L2_HIT: {umask: 0x02, doc: Loads served by the L2}
      L3_HIT: {umask: 0x04, doc: Loads served by the L3}
      L1_MISS: {umask: 0x08, doc: Loads that missed the L1 data cache}
      L2_MISS: {umask: 0x10, doc: Loads that missed the L2}
      HITM: {umask: 0x20, doc: Loads served by a line that another core had modified}
      DRAM_HIT: {umask: 0x80, doc: Loads served by DRAM}
  MEM_LOAD_UOPS_RETIRED_MISC:
    event: 0xd2
    doc: Retired load micro-ops that the L3 did not serve by itself
    masks:
      L3_MISS: {umask: 0x20, doc: Loads that missed the L3}
      HIT_E_F: {umask: 0x40, doc: Loads served by a clean line in another core}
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
      LOAD_LATENCY_GT_1024: {umask: 0x05, ldlat: 1024, counters: GP0..GP1, doc: Sampled loads that took over 1024 cycles}
      LOAD_LATENCY_GT_2048: {umask: 0x05, ldlat: 2048, counters: GP0..GP1, doc: Sampled loads that took over 2048 cycles}
      STORE_LATENCY: {umask: 0x06, doc: "Stores, whose samples hold address and latency"}
      STLB_MISS_LOADS: {umask: 0x11, doc: Loads that missed the second-level TLB}
      DTLB_MISS_LOADS: {umask: 0x11, same_as: STLB_MISS_LOADS, deprecated: Use MEM_UOPS_RETIRED.STLB_MISS_LOADS, doc: Loads that missed the second-level TLB}
      STLB_MISS_STORES: {umask: 0x12, doc: Stores that missed the second-level TLB}
      DTLB_MISS_STORES: {umask: 0x12, same_as: STLB_MISS_STORES, deprecated: Use MEM_UOPS_RETIRED.STLB_MISS_STORES, doc: Stores that missed the second-level TLB}
      STLB_MISS: {umask: 0x13, doc: Accesses that missed the second-level TLB}
      DTLB_MISS: {umask: 0x13, same_as: STLB_MISS, deprecated: Use MEM_UOPS_RETIRED.STLB_MISS, doc: Accesses that missed the second-level TLB}
      LOCK_LOADS: {umask: 0x21, doc: Locked loads}
      SPLIT_LOADS: {umask: 0x41, doc: Loads that straddle two cache lines}
      SPLIT_STORES: {umask: 0x42, doc: Stores that straddle two cache lines}
      SPLIT: {umask: 0x43, doc: Accesses that straddle two cache lines}
      ALL_LOADS: {umask: 0x81, doc: Micro-ops that load}
      ALL_STORES: {umask: 0x82, doc: Micro-ops that store}
      ALL: {umask: 0x83, default: true, doc: Loads and stores; a micro-op that does both counts once}
  MISC_RETIRED:
    event: 0xe4
    doc: Side effects of retirement
    masks:
      LBR_INSERTS: {umask: 0x01, doc: "Entries added to the last-branch record, which must be enabled"}
  MISC_RETIRED1:
    event: 0xe0
    doc: Special instructions retired
    masks:
      LFENCE: {umask: 0x02, doc: LFENCE instructions}
      CL_INST: {umask: 0xff, doc: "Instructions that flush, write back or demote a cache line"}
  MISC_RETIRED2:
    event: 0xe1
    doc: Faults, exits and other system events
    masks:
      KEYLOCKER_ACCESS: {umask: 0x10, doc: Look-ups in the Key Locker cache}
      KEYLOCKER_MISS: {umask: 0x11, doc: Misses in the Key Locker cache}
  OCR.COREWB_M:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x8
    doc: Modified lines that the core writes back
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x10000, default: true, doc: Whatever the answer}
  OCR.DEMAND_CODE_RD:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x4
    doc: Instruction fetches that leave the core
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x10000, default: true, doc: Whatever the answer}
      DRAM: {offcore_rsp: 0x784000000, doc: "Served by DRAM, wherever it is attached"}
      L3_HIT: {offcore_rsp: 0x1f803c0000, doc: Served by the L3 or by another core of this socket}
      L3_HIT.SNOOP_HITM: {offcore_rsp: 0x10003c0000, doc: Served by a core of this socket that had modified the line}
      L3_HIT.SNOOP_HIT_NO_FWD: {offcore_rsp: 0x4003c0000, doc: "Served by the L3, while another core had a copy and did not send it"}
      L3_HIT.SNOOP_HIT_WITH_FWD: {offcore_rsp: 0x8003c0000, doc: Served by a core of this socket that had a clean copy}
      L3_MISS: {offcore_rsp: 0x3f84400000, doc: Served by none of this socket's caches}
  OCR.DEMAND_DATA_RD:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x1
    doc: Demand loads that leave the core
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x10000, default: true, doc: Whatever the answer}
      DRAM: {offcore_rsp: 0x784000000, doc: "Served by DRAM, wherever it is attached"}
      L3_HIT: {offcore_rsp: 0x1f803c0000, doc: Served by the L3 or by another core of this socket}
      L3_HIT.SNOOP_HITM: {offcore_rsp: 0x10003c0000, doc: Served by a core of this socket that had modified the line}
      L3_HIT.SNOOP_HIT_NO_FWD: {offcore_rsp: 0x4003c0000, doc: "Served by the L3, while another core had a copy and did not send it"}
      L3_HIT.SNOOP_HIT_WITH_FWD: {offcore_rsp: 0x8003c0000, doc: Served by a core of this socket that had a clean copy}
      L3_MISS: {offcore_rsp: 0x3f84400000, doc: Served by none of this socket's caches}
      L3_MISS_LOCAL: {offcore_rsp: 0x3f84400000, same_as: L3_MISS, doc: Served by none of this socket's caches}
  OCR.DEMAND_RFO:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x2
    doc: Ownership requests that leave the core, for stores and PREFETCHW
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x10000, default: true, doc: Whatever the answer}
      DRAM: {offcore_rsp: 0x784000000, doc: "Served by DRAM, wherever it is attached"}
      L3_HIT: {offcore_rsp: 0x1f803c0000, doc: Served by the L3 or by another core of this socket}
      L3_HIT.SNOOP_HITM: {offcore_rsp: 0x10003c0000, doc: Served by a core of this socket that had modified the line}
      L3_HIT.SNOOP_HIT_NO_FWD: {offcore_rsp: 0x4003c0000, doc: "Served by the L3, while another core had a copy and did not send it"}
      L3_HIT.SNOOP_HIT_WITH_FWD: {offcore_rsp: 0x8003c0000, doc: Served by a core of this socket that had a clean copy}
      L3_MISS: {offcore_rsp: 0x3f84400000, doc: Served by none of this socket's caches}
      L3_MISS_LOCAL: {offcore_rsp: 0x3f84400000, same_as: L3_MISS, doc: Served by none of this socket's caches}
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
  OCR.SWPF_RD:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x4000
    doc: Software prefetches for reading that leave the core
    masks:
      ANY_RESPONSE: {offcore_rsp: 0x10000, default: true, doc: Whatever the answer}
      DRAM: {offcore_rsp: 0x784000000, doc: "Served by DRAM, wherever it is attached"}
      L3_HIT: {offcore_rsp: 0x1f803c0000, doc: Served by the L3 or by another core of this socket}
      L3_HIT.SNOOP_HITM: {offcore_rsp: 0x10003c0000, doc: Served by a core of this socket that had modified the line}
      L3_HIT.SNOOP_HIT_NO_FWD: {offcore_rsp: 0x4003c0000, doc: "Served by the L3, while another core had a copy and did not send it"}
      L3_HIT.SNOOP_HIT_WITH_FWD: {offcore_rsp: 0x8003c0000, doc: Served by a core of this socket that had a clean copy}
      L3_MISS: {offcore_rsp: 0x3f84400000, doc: Served by none of this socket's caches}
  SERIALIZATION:
    event: 0x75
    doc: Issue slots lost while the pipeline waits for older work
    masks:
      NON_C01_MS_SCB: {umask: 0x02, doc: "Slots in which microcode waits for an older micro-op to retire, as in PAUSE"}
      C01_MS_SCB: {umask: 0x04, doc: Slots that TPAUSE or UMWAIT spends in the C0.1 state}
      COLOR_STALLS: {umask: 0x08, doc: Slots waiting for a free copy of the x87 control word or MXCSR}
  TOPDOWN_BAD_SPECULATION:
    event: 0x73
    doc: Issue slots lost to wrong speculation
    masks:
      ALL: {umask: 0x00, default: true, doc: Slots lost to mispredictions and machine clears together}
      NUKE: {umask: 0x01, doc: Slots lost to the machine clears that need microcode}
      FASTNUKE: {umask: 0x02, doc: Slots lost to the machine clears that need no microcode}
      MACHINE_CLEARS: {umask: 0x03, doc: Slots lost to machine clears of any kind}
      MISPREDICT: {umask: 0x04, doc: Slots lost to mispredicted branches}
  TOPDOWN_BE_BOUND:
    event: 0x74
    doc: Issue slots that the back end could not take
    masks:
      ALL: {umask: 0x00, default: true, doc: Slots refused for any reason}
      ALLOC_RESTRICTIONS: {umask: 0x01, doc: Slots refused because of limits on what may issue together}
      MEM_SCHEDULER: {umask: 0x02, doc: Slots refused because the memory scheduler was full}
      NON_MEM_SCHEDULER: {umask: 0x08, doc: Slots refused because an integer or vector scheduler was full}
      SERIALIZATION: {umask: 0x10, doc: Slots refused while waiting for older work to finish}
      REGISTER: {umask: 0x20, doc: Slots refused for want of a physical register}
      REORDER_BUFFER: {umask: 0x40, doc: Slots refused because the reorder buffer was full}
  TOPDOWN_FE_BOUND:
    event: 0x71
    doc: Issue slots that the front end left empty
    masks:
      ALL: {umask: 0x00, default: true, doc: Slots left empty by the front end for any reason}
      CISC: {umask: 0x01, doc: Slots lost to the microcode sequencer}
      BRANCH_DETECT: {umask: 0x02, doc: Slots lost when decode found a branch and redirected fetch}
      PREDECODE: {umask: 0x04, doc: Slots lost to wrong guesses at an instruction's length}
      DECODE: {umask: 0x08, doc: Slots lost to stalls in the decoders}
      ITLB: {umask: 0x10, doc: Slots lost to misses in the instruction TLB}
      ICACHE: {umask: 0x20, doc: Slots lost to misses in the instruction cache}
      BRANCH_RESTEER: {umask: 0x40, doc: Slots lost while fetch moved to a predicted branch target}
      FRONTEND_LATENCY: {umask: 0x72, doc: "Slots lost to waiting: redirects and misses in the instruction cache or TLB"}
      OTHER: {umask: 0x80, doc: Slots lost to a cause that no other mask covers}
      FRONTEND_BANDWIDTH: {umask: 0x8d, doc: "Slots lost to slow delivery: CISC, DECODE, PREDECODE and OTHER together"}
  TOPDOWN_RETIRING:
    event: 0xc2
    doc: Issue slots that did useful work
    masks:
      ALL: {umask: 0x00, same_as: UOPS_RETIRED.ALL, doc: Slots whose micro-ops retired}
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
      X87: {umask: 0x02, doc: "Micro-ops of x87 instructions, from microcode too"}
      FPDIV: {umask: 0x08, doc: "Micro-ops of x87 and SSE divisions, and of x87 square roots"}
      IDIV: {umask: 0x10, doc: Micro-ops of integer divisions}

tests:
  - {encode: mem-loads, config: 0x5d0, config1: 3, counters: GP0..GP1}
  - {encode: "instructions:ppp", counters: [FIXED0, GP0]}
  - {encode: r0400, refused: invalid}
  - schedule: [OCR.DEMAND_DATA_RD.ANY_RESPONSE, OCR.FULL_STREAMING_WR.ANY_RESPONSE]
    registers: {EVNTSEL0: 0x4301b7, EVNTSEL1: 0x4302b7, OFFCORE_RSP0: 0x10001, OFFCORE_RSP1: 0x800000010000}
  - {schedule: [MEM_UOPS_RETIRED.LOAD_LATENCY_GT_4, MEM_UOPS_RETIRED.LOAD_LATENCY_GT_8], conflict: PEBS_LD_LAT.threshold}
