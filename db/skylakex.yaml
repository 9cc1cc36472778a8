# Names and numbers are those of Intel's perfmon list for Skylake-SP, version 1.37.
# Counter lists are the ones for SMT off; with SMT on there are only GP0 to GP3 anyway.
format: 1
include: common/intel-skylake.yaml
license: MIT

variants:
  skylakex:
    title: Intel Xeon Scalable (Skylake-SP)
    names: [skx]
    detect: {vendor: GenuineIntel, family: 6, model: 0x55, stepping: 0..4}
  skylakex_nosmt:
    title: Intel Xeon Scalable (Skylake-SP) with SMT disabled by firmware

counters:
  GP[0..3]: {only: skylakex}
  GP[0..7]: {only: skylakex_nosmt}

mask_sets:
  response:
    ANY_RESPONSE: {offcore_rsp: 0x10000, default: true, doc: Whatever the answer}
    L3_HIT.ANY_SNOOP: {offcore_rsp: 0x3f803c0000, doc: Served by the L3 or by another core of this socket}
    L3_HIT.HITM_OTHER_CORE: {offcore_rsp: 0x10003c0000, doc: Served by a core of this socket that had modified the line}
    L3_HIT.HIT_OTHER_CORE_NO_FWD: {offcore_rsp: 0x4003c0000, doc: "Served by the L3, while another core had a copy and did not send it"}
    L3_HIT.NO_SNOOP_NEEDED: {offcore_rsp: 0x1003c0000, doc: Served by the L3 without asking another core}
    L3_HIT.SNOOP_HIT_WITH_FWD: {offcore_rsp: 0x8003c0000, doc: Served by a core of this socket that had a clean copy}
    L3_MISS.ANY_SNOOP: {offcore_rsp: 0x3fbc000000, doc: Served by none of this socket's caches}
    L3_MISS.REMOTE_HITM: {offcore_rsp: 0x103fc00000, doc: Served by a modified line in another socket's cache}
    L3_MISS.REMOTE_HIT_FORWARD: {offcore_rsp: 0x83fc00000, doc: Served by a clean line in another socket's cache}
    L3_MISS.SNOOP_MISS_OR_NO_FWD: {offcore_rsp: 0x63fc00000, doc: Served by DRAM of any socket}
    L3_MISS_LOCAL_DRAM.SNOOP_MISS_OR_NO_FWD: {offcore_rsp: 0x604000000, doc: Served by DRAM of this socket}
    L3_MISS_REMOTE_DRAM.SNOOP_MISS_OR_NO_FWD: {offcore_rsp: 0x63b800000, doc: Served by DRAM of another socket}

events:
  ARITH:
    event: 0x14
    doc: Use of the dividers
    masks:
      DIVIDER_ACTIVE: {umask: 0x01, cmask: 1, doc: "Cycles with a division or square root under way, integer or floating-point"}
  BACLEARS:
    event: 0xe6
    doc: Fetch redirected at decode, for a branch that the predictor missed or got wrong
    masks:
      ANY: {umask: 0x01, default: true, doc: Redirects for any kind of branch}
  BR_INST_RETIRED:
    event: 0xc4
    doc: Branches retired
    masks:
      ALL_BRANCHES: {umask: 0x00, default: true, errata: SKL091, doc: Branches of every kind}
      COND: {umask: 0x01, errata: SKL091, doc: "Conditional branches, taken or not"}
      CONDITIONAL: {umask: 0x01, same_as: COND, errata: SKL091, doc: "Conditional branches, taken or not"}
      NEAR_CALL: {umask: 0x02, errata: SKL091, doc: "Near calls, direct or indirect"}
      ALL_BRANCHES_PEBS: {umask: 0x04, counters: GP0..GP3, errata: SKL091, doc: "Branches of every kind, in the form meant for precise sampling"}
      NEAR_RETURN: {umask: 0x08, errata: SKL091, doc: Near returns}
      COND_NTAKEN: {umask: 0x10, errata: SKL091, doc: Conditional branches that fell through}
      NOT_TAKEN: {umask: 0x10, same_as: COND_NTAKEN, errata: SKL091, doc: Conditional branches that fell through}
      NEAR_TAKEN: {umask: 0x20, errata: SKL091, doc: Near branches that were taken}
      FAR_BRANCH: {umask: 0x40, errata: SKL091, doc: "Far transfers, such as interrupts, system calls and their returns"}
  BR_MISP_EXEC:
    event: 0x89
    doc: Mispredicted branches executed, on the wrong path too
    masks:
      INDIRECT: {umask: 0xe4, doc: "Mispredicted indirect branches, whether or not they retire"}
      ALL_BRANCHES: {umask: 0xff, default: true, doc: "Mispredictions found at execution, whether or not the branch retires"}
  BR_MISP_RETIRED:
    event: 0xc5
    doc: Mispredicted branches retired
    masks:
      ALL_BRANCHES: {umask: 0x00, default: true, doc: Mispredictions of every kind}
      CONDITIONAL: {umask: 0x01, doc: Conditional branches whose direction was mispredicted}
      NEAR_CALL: {umask: 0x02, doc: "Mispredicted near calls, direct or indirect"}
      ALL_BRANCHES_PEBS: {umask: 0x04, counters: GP0..GP3, doc: "Mispredictions of every kind, in the form meant for precise sampling"}
      RET: {umask: 0x08, doc: Returns to an address other than the predicted one}
      NEAR_TAKEN: {umask: 0x20, doc: Mispredicted near branches that ended up taken}
  CORE_POWER:
    event: 0x28
    doc: Cycles by power licence, which caps the turbo frequency
    masks:
      LVL0_TURBO_LICENSE: {umask: 0x07, doc: "Cycles at level 0, with the turbo limits of code that uses no heavy AVX"}
      LVL1_TURBO_LICENSE: {umask: 0x18, doc: "Cycles at level 1, with the turbo limits of heavy AVX2 or light AVX-512 code"}
      LVL2_TURBO_LICENSE: {umask: 0x20, doc: "Cycles at level 2, with the turbo limits of heavy AVX-512 code"}
      THROTTLE: {umask: 0x40, doc: Cycles slowed down while waiting for a new licence}
  CORE_SNOOP_RESPONSE:
    event: 0xef
    doc: This core's answers to snoops, counted on both of its threads
    masks:
      RSP_IHITI: {umask: 0x01, doc: The core did not hold the line}
      RSP_IHITFSE: {umask: 0x02, doc: A clean line was given up without being sent}
      RSP_SHITFSE: {umask: 0x04, doc: A clean line was kept as shared without being sent}
      RSP_SFWDM: {umask: 0x08, doc: A modified line was sent on and kept as shared}
      RSP_IFWDM: {umask: 0x10, doc: A modified line was sent on and given up}
      RSP_IFWDFE: {umask: 0x20, doc: A clean line was sent on and given up}
      RSP_SFWDFE: {umask: 0x40, doc: A clean line was sent on and kept as shared}
  CPU_CLK_THREAD_UNHALTED:
    event: 0x3c
    doc: Crystal clock ticks outside halt
    masks:
      REF_XCLK: {umask: 0x01, same_as: CPU_CLK_UNHALTED.REF_XCLK, doc: Crystal clock ticks in which this thread is not halted}
      REF_XCLK_ANY: {umask: 0x01, any: 1, same_as: CPU_CLK_UNHALTED.REF_XCLK_ANY, doc: Crystal clock ticks in which either thread of the core runs}
      ONE_THREAD_ACTIVE: {umask: 0x02, same_as: CPU_CLK_UNHALTED.ONE_THREAD_ACTIVE, doc: Crystal clock ticks in which this thread runs and its sibling is halted}
  CPU_CLK_UNHALTED:
    event: 0x3c
    doc: Clock cycles outside halt
    masks:
      THREAD: {umask: 0x00, default: true, doc: "Core cycles outside halt, at whatever frequency the core runs"}
      THREAD_P: {umask: 0x00, same_as: THREAD, doc: Core cycles outside halt; Intel's name for them on a general counter}
      THREAD_ANY: {umask: 0x00, any: 1, doc: Core cycles in which either thread of the core runs}
      THREAD_P_ANY: {umask: 0x00, any: 1, same_as: THREAD_ANY, doc: Core cycles in which either thread runs; Intel's name for them on a general counter}
      RING0_TRANS: {umask: 0x00, cmask: 1, edge: 1, doc: "Entries into ring 0, when counted at kernel level only"}
      REF_XCLK: {umask: 0x01, doc: Crystal clock ticks in which this thread is not halted}
      REF_XCLK_ANY: {umask: 0x01, any: 1, doc: Crystal clock ticks in which either thread of the core runs}
      ONE_THREAD_ACTIVE: {umask: 0x02, doc: Crystal clock ticks in which this thread runs and its sibling is halted}
  CPU_CLK_UNHALTED.REF_TSC: {event: 0x00, umask: 0x03, doc: "Time-stamp counter ticks outside halt, unaffected by frequency changes"}
  CYCLE_ACTIVITY:
    event: 0xa3
    doc: Cycles and execution stalls, by how far a pending load has had to go
    masks:
      CYCLES_L2_MISS: {umask: 0x01, cmask: 1, doc: Cycles with a demand load pending that missed the L2}
      CYCLES_L3_MISS: {umask: 0x02, cmask: 2, doc: Cycles with a demand load pending that missed the L3}
      STALLS_TOTAL: {umask: 0x04, cmask: 4, doc: "Cycles with nothing executed, for whatever reason"}
      STALLS_L2_MISS: {umask: 0x05, cmask: 5, doc: Cycles with nothing executed and a demand load pending that missed the L2}
      STALLS_L3_MISS: {umask: 0x06, cmask: 6, doc: Cycles with nothing executed and a demand load pending that missed the L3}
      CYCLES_L1D_MISS: {umask: 0x08, cmask: 8, doc: Cycles with a demand load pending that missed the L1}
      STALLS_L1D_MISS: {umask: 0x0c, cmask: 12, doc: Cycles with nothing executed and a demand load pending that missed the L1}
      CYCLES_MEM_ANY: {umask: 0x10, cmask: 16, doc: Cycles with any load pending}
      STALLS_MEM_ANY: {umask: 0x14, cmask: 20, counters: GP0..GP3, doc: Cycles with nothing executed and any load pending}
  DECODE:
    event: 0x87
    doc: Delays in decoding
    masks:
      LCP: {umask: 0x01, doc: Cycles lost to prefixes that change an instruction's length}
  DSB2MITE_SWITCHES:
    event: 0xab
    doc: Changes from the micro-op cache to the legacy decoders
    masks:
      COUNT: {umask: 0x01, doc: Times that fetch fell back to the decoders}
      PENALTY_CYCLES: {umask: 0x02, doc: Cycles with no micro-op delivered because of such a change}
  DTLB_LOAD_MISSES:
    event: 0x08
    doc: Loads that miss the first-level data TLB
    masks:
      MISS_CAUSES_A_WALK: {umask: 0x01, doc: Page walks begun for loads}
      WALK_COMPLETED_4K: {umask: 0x02, doc: Walks for loads that ended at a 4 KB page}
      WALK_COMPLETED_2M_4M: {umask: 0x04, doc: Walks for loads that ended at a 2 MB or 4 MB page}
      WALK_COMPLETED_1G: {umask: 0x08, doc: Walks for loads that ended at a 1 GB page}
      WALK_COMPLETED: {umask: 0x0e, doc: "Walks for loads that finished, for pages of any size"}
      WALK_PENDING: {umask: 0x10, doc: "Walks for loads under way, summed over cycles"}
      WALK_ACTIVE: {umask: 0x10, cmask: 1, doc: Cycles with a walk for a load under way}
      STLB_HIT: {umask: 0x20, doc: Loads whose translation the second-level TLB had}
  DTLB_STORE_MISSES:
    event: 0x49
    doc: Stores that miss the first-level data TLB
    masks:
      MISS_CAUSES_A_WALK: {umask: 0x01, doc: Page walks begun for stores}
      WALK_COMPLETED_4K: {umask: 0x02, doc: Walks for stores that ended at a 4 KB page}
      WALK_COMPLETED_2M_4M: {umask: 0x04, doc: Walks for stores that ended at a 2 MB or 4 MB page}
      WALK_COMPLETED_1G: {umask: 0x08, doc: Walks for stores that ended at a 1 GB page}
      WALK_COMPLETED: {umask: 0x0e, doc: "Walks for stores that finished, for pages of any size"}
      WALK_PENDING: {umask: 0x10, doc: "Walks for stores under way, summed over cycles"}
      WALK_ACTIVE: {umask: 0x10, cmask: 1, doc: Cycles with a walk for a store under way}
      STLB_HIT: {umask: 0x20, doc: Stores whose translation the second-level TLB had}
  EPT:
    event: 0x4f
    doc: Walks of the extended page tables, which map a guest's memory
    masks:
      WALK_PENDING: {umask: 0x10, doc: "Extended-table walks under way, summed over cycles"}
  EXE_ACTIVITY:
    event: 0xa6
    doc: Cycles by the number of micro-ops executed, or by why there were none
    masks:
      EXE_BOUND_0_PORTS: {umask: 0x01, doc: "Cycles that executed nothing though micro-ops were waiting, and not for memory"}
      1_PORTS_UTIL: {umask: 0x02, doc: "Cycles that executed exactly one micro-op, with the scheduler not empty"}
      2_PORTS_UTIL: {umask: 0x04, doc: "Cycles that executed exactly two micro-ops, with the scheduler not empty"}
      3_PORTS_UTIL: {umask: 0x08, doc: "Cycles that executed exactly three micro-ops, with the scheduler not empty"}
      4_PORTS_UTIL: {umask: 0x10, doc: "Cycles that executed exactly four micro-ops, with the scheduler not empty"}
      BOUND_ON_STORES: {umask: 0x40, doc: Cycles with a full store buffer and no load to blame for the stall}
  FP_ARITH_INST_RETIRED:
    event: 0xc7
    combine: true
    doc: SSE and AVX floating-point arithmetic retired; a fused multiply-add or dot product counts twice
    masks:
      SCALAR_DOUBLE: {umask: 0x01, doc: On one double}
      SCALAR_SINGLE: {umask: 0x02, doc: On one single}
      SCALAR: {umask: 0x03, alone: true, doc: On one element of either precision}
      128B_PACKED_DOUBLE: {umask: 0x04, doc: On two doubles at once}
      128B_PACKED_SINGLE: {umask: 0x08, doc: On four singles at once}
      256B_PACKED_DOUBLE: {umask: 0x10, doc: On four doubles at once}
      4_FLOPS: {umask: 0x18, alone: true, doc: "On four elements at once: 128 bits of singles or 256 bits of doubles"}
      8_FLOPS: {umask: 0x18, alone: true, same_as: 4_FLOPS, doc: "Meant for eight elements at once, but Intel gives it the bits of 4_FLOPS; 256B_PACKED_SINGLE:512B_PACKED_DOUBLE counts those"}
      256B_PACKED_SINGLE: {umask: 0x20, doc: On eight singles at once}
      512B_PACKED_DOUBLE: {umask: 0x40, doc: On eight doubles at once}
      512B_PACKED_SINGLE: {umask: 0x80, doc: On sixteen singles at once}
      VECTOR: {umask: 0xfc, alone: true, doc: On vectors of any width and precision}
  FP_ASSIST:
    event: 0xca
    doc: Floating-point operations that need help from microcode
    masks:
      ANY: {umask: 0x1e, cmask: 1, default: true, doc: "Cycles with an SSE or x87 assist, for an operand or a result"}
  FRONTEND_RETIRED:
    event: 0xc6
    counters: GP0..GP3
    doc: Retired instructions that the front end had trouble delivering
    masks:
      ANY_DSB_MISS: {umask: 0x01, frontend: 0x1, doc: Instructions that missed the micro-op cache}
      DSB_MISS: {umask: 0x01, frontend: 0x11, doc: Instructions that missed the micro-op cache and left the back end waiting}
      L1I_MISS: {umask: 0x01, frontend: 0x12, doc: Instructions whose fetch missed the instruction cache}
      L2_MISS: {umask: 0x01, frontend: 0x13, doc: Instructions whose fetch missed the L2 too}
      ITLB_MISS: {umask: 0x01, frontend: 0x14, doc: Instructions whose fetch missed the first-level TLB}
      STLB_MISS: {umask: 0x01, frontend: 0x15, doc: Instructions whose fetch missed the second-level TLB too}
      LATENCY_GE_2_BUBBLES_GE_1: {umask: 0x01, frontend: 0x100206, doc: "Instructions that came after 2 or more cycles, each with an empty slot"}
      LATENCY_GE_2_BUBBLES_GE_2: {umask: 0x01, frontend: 0x200206, doc: "Instructions that came after 2 or more cycles, each with two or more empty slots"}
      LATENCY_GE_2_BUBBLES_GE_3: {umask: 0x01, frontend: 0x300206, doc: "Instructions that came after 2 or more cycles, each with three or more empty slots"}
      LATENCY_GE_1: {umask: 0x01, frontend: 0x400106, doc: Instructions that came after a cycle or more without delivery}
      LATENCY_GE_2: {umask: 0x01, frontend: 0x400206, doc: Instructions that came after 2 or more cycles without delivery}
      LATENCY_GE_4: {umask: 0x01, frontend: 0x400406, doc: Instructions that came after 4 or more cycles without delivery}
      LATENCY_GE_8: {umask: 0x01, frontend: 0x400806, doc: Instructions that came after 8 or more cycles without delivery}
      LATENCY_GE_16: {umask: 0x01, frontend: 0x401006, doc: Instructions that came after 16 or more cycles without delivery}
      LATENCY_GE_32: {umask: 0x01, frontend: 0x402006, doc: Instructions that came after 32 or more cycles without delivery}
      LATENCY_GE_64: {umask: 0x01, frontend: 0x404006, doc: Instructions that came after 64 or more cycles without delivery}
      LATENCY_GE_128: {umask: 0x01, frontend: 0x408006, doc: Instructions that came after 128 or more cycles without delivery}
      LATENCY_GE_256: {umask: 0x01, frontend: 0x410006, doc: Instructions that came after 256 or more cycles without delivery}
      LATENCY_GE_512: {umask: 0x01, frontend: 0x420006, doc: Instructions that came after 512 or more cycles without delivery}
  HLE_RETIRED:
    event: 0xc8
    doc: Regions run with hardware lock elision
    masks:
      START: {umask: 0x01, doc: Regions begun}
      COMMIT: {umask: 0x02, doc: Regions that committed}
      ABORTED: {umask: 0x04, doc: "Regions that aborted, counted once whatever the causes"}
      ABORTED_MEM: {umask: 0x08, doc: Aborts caused by a data conflict or by running out of room}
      ABORTED_TIMER: {umask: 0x10, doc: Aborts caused by a hardware timer running out}
      ABORTED_UNFRIENDLY: {umask: 0x20, doc: Aborts caused by an instruction or assist that cannot run in a transaction}
      ABORTED_MEMTYPE: {umask: 0x40, doc: Aborts caused by touching memory of an unsuitable type}
      ABORTED_EVENTS: {umask: 0x80, doc: Aborts caused by an interrupt or a like event}
  HW_INTERRUPTS:
    event: 0xcb
    doc: Hardware interrupts
    masks:
      RECEIVED: {umask: 0x01, doc: Interrupts that arrived}
  ICACHE_16B:
    event: 0x80
    doc: Instruction fetch waiting for bytes from the cache
    masks:
      IFDATA_STALL: {umask: 0x04, doc: Cycles that fetch waits for a line that missed}
  ICACHE_64B:
    event: 0x83
    doc: Tag look-ups in the instruction cache, one for each 64-byte line
    masks:
      IFTAG_HIT: {umask: 0x01, doc: Look-ups that found the line}
      IFTAG_MISS: {umask: 0x02, doc: Look-ups that did not find the line}
      IFTAG_STALL: {umask: 0x04, same_as: ICACHE_TAG.STALLS, doc: Cycles that fetch is held up at the tag look-up}
  ICACHE_TAG:
    event: 0x83
    doc: Tag look-ups in the instruction cache, one for each 64-byte line
    masks:
      STALLS: {umask: 0x04, doc: Cycles that fetch is held up at the tag look-up}
  IDI_MISC:
    event: 0xfe
    doc: Whether lines leaving the L2 are put in the L3
    masks:
      WB_UPGRADE: {umask: 0x02, doc: "Lines put in the L3, as likely to be needed soon"}
      WB_DOWNGRADE: {umask: 0x04, doc: "Lines kept out of the L3, as unlikely to be needed soon"}
  IDQ:
    event: 0x79
    doc: Delivery into the micro-op queue, by source
    masks:
      MITE_UOPS: {umask: 0x04, doc: Micro-ops from the legacy decoders}
      MITE_CYCLES: {umask: 0x04, cmask: 1, doc: "Cycles in which the legacy decoders deliver, leaving out the microcode that they start"}
      DSB_UOPS: {umask: 0x08, doc: Micro-ops from the micro-op cache}
      DSB_CYCLES: {umask: 0x08, cmask: 1, doc: "Cycles in which the micro-op cache delivers, leaving out the microcode that it starts"}
      MS_DSB_CYCLES: {umask: 0x10, cmask: 1, doc: Cycles delivering microcode that the micro-op cache started}
      DSB_CYCLES_ANY: {umask: 0x18, cmask: 1, doc: Cycles in which the micro-op cache delivers anything}
      ALL_DSB_CYCLES_ANY_UOPS: {umask: 0x18, cmask: 1, same_as: DSB_CYCLES_ANY, doc: Cycles in which the micro-op cache delivers anything}
      DSB_CYCLES_OK: {umask: 0x18, cmask: 4, doc: Cycles in which the micro-op cache delivers at the pipeline's full width}
      ALL_DSB_CYCLES_4_UOPS: {umask: 0x18, cmask: 4, same_as: DSB_CYCLES_OK, doc: Cycles in which the micro-op cache delivers at the pipeline's full width}
      MS_MITE_UOPS: {umask: 0x20, doc: Micro-ops of microcode that the legacy decoders started}
      ALL_MITE_CYCLES_ANY_UOPS: {umask: 0x24, cmask: 1, doc: Cycles in which the legacy decoders deliver anything}
      ALL_MITE_CYCLES_4_UOPS: {umask: 0x24, cmask: 4, doc: Cycles in which the legacy decoders deliver at the pipeline's full width}
      MS_UOPS: {umask: 0x30, doc: Micro-ops from the microcode sequencer}
      MS_CYCLES: {umask: 0x30, cmask: 1, doc: Cycles in which the microcode sequencer delivers}
      MS_SWITCHES: {umask: 0x30, cmask: 1, edge: 1, doc: Times that the microcode sequencer took over}
  IDQ_UOPS_NOT_DELIVERED:
    event: 0x9c
    doc: Issue slots that the front end leaves empty while the back end has room
    masks:
      CORE: {umask: 0x01, doc: "Empty slots: the measure of being front-end bound"}
      CYCLES_LE_3_UOP_DELIV.CORE: {umask: 0x01, cmask: 1, doc: Cycles with at most three slots filled}
      CYCLES_FE_WAS_OK: {umask: 0x01, cmask: 1, inv: 1, doc: "Cycles in which the front end filled every slot, or the back end had no room"}
      CYCLES_LE_2_UOP_DELIV.CORE: {umask: 0x01, cmask: 2, doc: Cycles with at most two slots filled}
      CYCLES_LE_1_UOP_DELIV.CORE: {umask: 0x01, cmask: 3, doc: Cycles with at most one slot filled}
      CYCLES_0_UOPS_DELIV.CORE: {umask: 0x01, cmask: 4, doc: Cycles with every slot left empty}
  ILD_STALL:
    event: 0x87
    doc: Delays in finding where instructions end
    masks:
      LCP: {umask: 0x01, same_as: DECODE.LCP, doc: Cycles lost to prefixes that change an instruction's length}
  INST_DECODED:
    event: 0x55
    doc: Use of the legacy decoders
    masks:
      DECODERS: {umask: 0x01, doc: "Decoders at work, summed over cycles"}
  INST_RETIRED:
    event: 0xc0
    doc: Instructions retired
    masks:
      ANY: {umask: 0x00, default: true, doc: Instructions of every kind}
      ANY_P: {umask: 0x00, same_as: ANY, errata: [SKL091, SKL044], doc: Instructions of every kind; Intel's name for them on a general counter}
      PREC_DIST: {umask: 0x01, counters: GP1, errata: [SKL091, SKL044], doc: "Instructions retired, for precise samples spread evenly over the code"}
      TOTAL_CYCLES_PS: {umask: 0x01, cmask: 10, inv: 1, counters: [GP0, GP2, GP3], errata: [SKL091, SKL044], doc: "Cycles, counted through a condition on retirement that always holds, so that they can be sampled precisely"}
      NOP: {umask: 0x02, errata: [SKL091, SKL044], doc: No-operation instructions}
  INT_MISC:
    event: 0x0d
    doc: Cycles and slots lost to pipeline flushes and redirects
    masks:
      RECOVERY_CYCLES: {umask: 0x01, doc: Cycles in which this thread cannot issue while it recovers from a flush}
      RECOVERY_CYCLES_ANY: {umask: 0x01, any: 1, doc: Cycles in which either thread of the core recovers from a flush}
      CLEARS_COUNT: {umask: 0x01, cmask: 1, edge: 1, doc: Flushes for a misprediction or a machine clear}
      CLEAR_RESTEER_CYCLES: {umask: 0x80, doc: Cycles from the end of a recovery until the right path begins to issue}
  ITLB:
    event: 0xae
    doc: Changes to the instruction TLB
    masks:
      ITLB_FLUSH: {umask: 0x01, doc: "Flushes, for pages of any size"}
  ITLB_MISSES:
    event: 0x85
    doc: Instruction fetches that miss the first-level TLB
    masks:
      MISS_CAUSES_A_WALK: {umask: 0x01, doc: Page walks begun for fetches}
      WALK_COMPLETED_4K: {umask: 0x02, doc: Walks for fetches that ended at a 4 KB page}
      WALK_COMPLETED_2M_4M: {umask: 0x04, doc: Walks for fetches that ended at a 2 MB or 4 MB page}
      WALK_COMPLETED_1G: {umask: 0x08, doc: Walks for fetches that ended at a 1 GB page}
      WALK_COMPLETED: {umask: 0x0e, doc: "Walks for fetches that finished, for pages of any size"}
      WALK_PENDING: {umask: 0x10, doc: "Walks for fetches under way, summed over cycles"}
      WALK_ACTIVE: {umask: 0x10, cmask: 1, doc: Cycles with a walk for a fetch under way}
      STLB_HIT: {umask: 0x20, doc: Fetches whose translation the second-level TLB had}
  L1D:
    event: 0x51
    doc: Traffic into the L1 data cache
    masks:
      REPLACEMENT: {umask: 0x01, doc: "Lines brought in, each in place of another"}
  L1D_PEND_MISS:
    event: 0x48
    doc: Misses of the L1 data cache that are still in flight
    masks:
      PENDING: {umask: 0x01, doc: "Demand load misses in flight, summed over cycles"}
      PENDING_CYCLES: {umask: 0x01, cmask: 1, doc: Cycles with a demand load miss in flight}
      PENDING_CYCLES_ANY: {umask: 0x01, cmask: 1, any: 1, doc: Cycles with a demand load miss in flight for either thread}
      FB_FULL: {umask: 0x02, doc: Times that a request found no free fill buffer}
  L2_LINES_IN:
    event: 0xf1
    doc: Lines brought into the L2
    masks:
      ALL: {umask: 0x1f, default: true, doc: Lines arriving in any state}
  L2_LINES_OUT:
    event: 0xf2
    doc: Lines that leave the L2
    masks:
      SILENT: {umask: 0x01, doc: Clean lines dropped without telling the uncore}
      NON_SILENT: {umask: 0x02, doc: Evictions that are written back or reported to the uncore}
      USELESS_HWPF: {umask: 0x04, doc: Lines that hardware prefetched and nothing used}
      USELESS_PREF: {umask: 0x04, same_as: USELESS_HWPF, deprecated: Use L2_LINES_OUT.USELESS_HWPF, doc: Lines that hardware prefetched and nothing used}
  L2_RQSTS:
    event: 0x24
    doc: Requests to the L2, by kind and outcome
    masks:
      DEMAND_DATA_RD_MISS: {umask: 0x21, doc: Demand loads that missed}
      RFO_MISS: {umask: 0x22, doc: Requests for ownership that missed}
      CODE_RD_MISS: {umask: 0x24, doc: Instruction fetches that missed}
      ALL_DEMAND_MISS: {umask: 0x27, doc: "Demand loads, ownership requests and fetches that missed"}
      PF_MISS: {umask: 0x38, doc: Prefetches by hardware or software that missed}
      MISS: {umask: 0x3f, doc: Requests that did not find their line}
      DEMAND_DATA_RD_HIT: {umask: 0xc1, doc: Demand loads that hit}
      RFO_HIT: {umask: 0xc2, doc: Requests for ownership that hit}
      CODE_RD_HIT: {umask: 0xc4, doc: Instruction fetches that hit}
      PF_HIT: {umask: 0xd8, doc: Prefetches by hardware or software that hit}
      ALL_DEMAND_DATA_RD: {umask: 0xe1, doc: Demand loads}
      ALL_RFO: {umask: 0xe2, doc: "Requests for ownership, made for stores or by prefetch"}
      ALL_CODE_RD: {umask: 0xe4, doc: Instruction fetches}
      ALL_DEMAND_REFERENCES: {umask: 0xe7, doc: "Demand loads, ownership requests and fetches"}
      ALL_PF: {umask: 0xf8, doc: Prefetches by hardware or software}
      REFERENCES: {umask: 0xff, default: true, doc: Every request}
  L2_TRANS:
    event: 0xf0
    doc: Transactions in the L2's pipeline
    masks:
      L2_WB: {umask: 0x40, doc: Accesses made to write a line back from the L2}
  LD_BLOCKS:
    event: 0x03
    doc: Loads that were held back and had to be tried again
    masks:
      STORE_FORWARD: {umask: 0x02, doc: Loads that overlap an earlier store but cannot take their data from it}
      NO_SR: {umask: 0x08, doc: Loads across two lines that found no split register free}
  LD_BLOCKS_PARTIAL:
    event: 0x07
    doc: Loads held back after comparing only part of the address
    masks:
      ADDRESS_ALIAS: {umask: 0x01, doc: Loads held by an earlier store whose address only looks the same in its low 12 bits}
  LOAD_HIT_PRE:
    event: 0x4c
    doc: Demand loads that catch up with a prefetch still in flight
    masks:
      SW_PF: {umask: 0x01, doc: The line was being fetched by a software prefetch}
  LONGEST_LAT_CACHE:
    event: 0x2e
    doc: Cacheable requests from this core to the last-level cache
    masks:
      MISS: {umask: 0x41, errata: SKL057, doc: Requests that missed it}
      REFERENCE: {umask: 0x4f, errata: SKL057, doc: "Requests that reached it, hit or miss"}
  LSD:
    event: 0xa8
    doc: Delivery by the loop stream detector, which replays small loops from the micro-op queue
    masks:
      UOPS: {umask: 0x01, doc: Micro-ops that it replayed}
      CYCLES_ACTIVE: {umask: 0x01, cmask: 1, doc: Cycles in which it delivers anything}
      CYCLES_OK: {umask: 0x01, cmask: 4, doc: Cycles in which it delivers at the pipeline's full width}
      CYCLES_4_UOPS: {umask: 0x01, cmask: 4, same_as: CYCLES_OK, doc: Cycles in which it delivers at the pipeline's full width}
  MACHINE_CLEARS:
    event: 0xc3
    doc: Flushes of the whole pipeline, other than for mispredicted branches
    masks:
      COUNT: {umask: 0x01, cmask: 1, edge: 1, default: true, doc: Clears for any cause}
      MEMORY_ORDERING: {umask: 0x02, errata: SKL089, doc: Clears because a snoop hit a line that a load had read too early}
      SMC: {umask: 0x04, doc: Clears because a store changed code that had been fetched}
  MEMORY_DISAMBIGUATION:
    event: 0x09
    doc: The predictor that lets loads run ahead of stores
    masks:
      HISTORY_RESET: {umask: 0x01, doc: Times that its history was wiped}
  MEM_INST_RETIRED:
    event: 0xd0
    counters: GP0..GP3
    doc: Retired instructions that access memory
    masks:
      STLB_MISS_LOADS: {umask: 0x11, doc: Loads that missed the second-level TLB}
      STLB_MISS_STORES: {umask: 0x12, doc: Stores that missed the second-level TLB}
      LOCK_LOADS: {umask: 0x21, doc: Instructions with a locked load}
      SPLIT_LOADS: {umask: 0x41, doc: Loads that straddle two cache lines}
      SPLIT_STORES: {umask: 0x42, doc: Stores that straddle two cache lines}
      ALL_LOADS: {umask: 0x81, doc: "Instructions that load, software prefetches included"}
      ALL_STORES: {umask: 0x82, doc: Instructions that store}
      ANY: {umask: 0x83, default: true, doc: Instructions with any access}
  MEM_LOAD_L3_HIT_RETIRED:
    event: 0xd2
    counters: GP0..GP3
    doc: Retired loads that hit the L3, by what snooping other cores found
    masks:
      XSNP_MISS: {umask: 0x01, doc: The snooped core no longer had the line}
      XSNP_HIT: {umask: 0x02, doc: Another core had a clean copy}
      XSNP_HITM: {umask: 0x04, doc: Another core had modified the line and supplied it}
      XSNP_NONE: {umask: 0x08, doc: No snoop was needed}
  MEM_LOAD_L3_MISS_RETIRED:
    event: 0xd3
    counters: GP0..GP3
    doc: Retired loads that missed the L3, by where their data came from
    masks:
      LOCAL_DRAM: {umask: 0x01, doc: DRAM of this socket}
      REMOTE_DRAM: {umask: 0x02, doc: DRAM of another socket}
      REMOTE_HITM: {umask: 0x04, doc: A modified line in another socket's cache}
      REMOTE_FWD: {umask: 0x08, doc: A clean line in another socket's cache}
  MEM_LOAD_MISC_RETIRED:
    event: 0xd4
    counters: GP0..GP3
    doc: Retired loads that bypass the caches
    masks:
      UC: {umask: 0x04, doc: Instructions with an uncacheable load or a bus lock}
  MEM_LOAD_RETIRED:
    event: 0xd1
    counters: GP0..GP3
    doc: Retired load instructions, by where they found their data
    masks:
      L1_HIT: {umask: 0x01, doc: Loads served by the L1 data cache}
      L2_HIT: {umask: 0x02, doc: Loads served by the L2}
      L3_HIT: {umask: 0x04, doc: Loads served by the L3}
      L1_MISS: {umask: 0x08, doc: Loads that missed the L1 data cache}
      L2_MISS: {umask: 0x10, doc: Loads that missed the L2}
      L3_MISS: {umask: 0x20, doc: Loads that missed the L3}
      FB_HIT: {umask: 0x40, doc: Loads that missed the L1 while their line was already on its way}
  MEM_TRANS_RETIRED:
    event: 0xcd
    counters: GP0..GP3
    doc: Loads and stores picked at random for precise sampling, with their latency
    masks:
      LOAD_LATENCY_GT_4: {umask: 0x01, ldlat: 4, doc: Sampled loads that took over 4 cycles}
      LOAD_LATENCY_GT_8: {umask: 0x01, ldlat: 8, doc: Sampled loads that took over 8 cycles}
      LOAD_LATENCY_GT_16: {umask: 0x01, ldlat: 16, doc: Sampled loads that took over 16 cycles}
      LOAD_LATENCY_GT_32: {umask: 0x01, ldlat: 32, doc: Sampled loads that took over 32 cycles}
      LOAD_LATENCY_GT_64: {umask: 0x01, ldlat: 64, doc: Sampled loads that took over 64 cycles}
      LOAD_LATENCY_GT_128: {umask: 0x01, ldlat: 128, doc: Sampled loads that took over 128 cycles}
      LOAD_LATENCY_GT_256: {umask: 0x01, ldlat: 256, doc: Sampled loads that took over 256 cycles}
      LOAD_LATENCY_GT_512: {umask: 0x01, ldlat: 512, doc: Sampled loads that took over 512 cycles}
  OFFCORE_REQUESTS:
    event: 0xb0
    doc: Requests that the core sends to the uncore
    masks:
      DEMAND_DATA_RD: {umask: 0x01, doc: Demand loads}
      DEMAND_CODE_RD: {umask: 0x02, doc: "Instruction fetches, cacheable or not"}
      DEMAND_RFO: {umask: 0x04, doc: "Demand requests for ownership, for stores and locks"}
      ALL_DATA_RD: {umask: 0x08, doc: "Data reads, by demand or prefetch"}
      L3_MISS_DEMAND_DATA_RD: {umask: 0x10, doc: Demand loads that went on to miss the L3}
      ALL_REQUESTS: {umask: 0x80, doc: Requests of every kind}
  OFFCORE_REQUESTS_BUFFER:
    event: 0xb2
    doc: The queue of requests to the uncore
    masks:
      SQ_FULL: {umask: 0x01, doc: Cycles in which it has no free entry}
  OFFCORE_REQUESTS_OUTSTANDING:
    event: 0x60
    doc: Requests in flight to the uncore; a sum over cycles divided by the requests is their latency
    masks:
      DEMAND_DATA_RD: {umask: 0x01, doc: "Demand loads in flight, summed over cycles"}
      CYCLES_WITH_DEMAND_DATA_RD: {umask: 0x01, cmask: 1, doc: Cycles with a demand load in flight}
      DEMAND_DATA_RD_GE_6: {umask: 0x01, cmask: 6, doc: Cycles with six or more demand loads in flight}
      DEMAND_CODE_RD: {umask: 0x02, doc: "Instruction fetches in flight, summed over cycles"}
      CYCLES_WITH_DEMAND_CODE_RD: {umask: 0x02, cmask: 1, doc: Cycles with an instruction fetch in flight}
      DEMAND_RFO: {umask: 0x04, doc: "Demand requests for ownership in flight, summed over cycles"}
      CYCLES_WITH_DEMAND_RFO: {umask: 0x04, cmask: 1, doc: Cycles with a demand request for ownership in flight}
      ALL_DATA_RD: {umask: 0x08, doc: "Data reads in flight, by demand or prefetch, summed over cycles"}
      CYCLES_WITH_DATA_RD: {umask: 0x08, cmask: 1, doc: Cycles with a data read in flight}
      L3_MISS_DEMAND_DATA_RD: {umask: 0x10, doc: "Demand loads in flight that missed the L3, summed over cycles"}
      CYCLES_WITH_L3_MISS_DEMAND_DATA_RD: {umask: 0x10, cmask: 1, doc: Cycles with a demand load in flight that missed the L3}
      L3_MISS_DEMAND_DATA_RD_GE_6: {umask: 0x10, cmask: 6, doc: Cycles with six or more demand loads in flight that missed the L3}
  OFFCORE_RESPONSE: {event: 0xb7, umask: 0x01, counters: GP0..GP3, doc: Requests to the uncore that match the filter given as offcore_rsp}
  OFFCORE_RESPONSE.ALL_DATA_RD: {event: 0xb7, umask: 0x01, offcore_rsp: 0x491, counters: GP0..GP3, doc: "Data reads that leave the core, by demand or prefetch", masks: response}
  OFFCORE_RESPONSE.ALL_PF_DATA_RD: {event: 0xb7, umask: 0x01, offcore_rsp: 0x490, counters: GP0..GP3, doc: Data reads that leave the core for any prefetcher, masks: response}
  OFFCORE_RESPONSE.ALL_PF_RFO: {event: 0xb7, umask: 0x01, offcore_rsp: 0x120, counters: GP0..GP3, doc: Ownership requests that leave the core for any prefetcher, masks: response}
  OFFCORE_RESPONSE.ALL_READS:
    event: 0xb7
    umask: 0x01
    offcore_rsp: 0x7f7
    counters: GP0..GP3
    doc: Data reads, fetches and ownership requests that leave the core, by demand or prefetch
    masks:
      L3_HIT.HIT_OTHER_CORE_FWD: {offcore_rsp: 0x8003c0000, doc: Served by a core of this socket that had a clean copy}
  OFFCORE_RESPONSE.ALL_RFO: {event: 0xb7, umask: 0x01, offcore_rsp: 0x122, counters: GP0..GP3, doc: "Ownership requests that leave the core, by demand or prefetch", masks: response}
  OFFCORE_RESPONSE.DEMAND_CODE_RD: {event: 0xb7, umask: 0x01, offcore_rsp: 0x4, counters: GP0..GP3, doc: Instruction fetches that leave the core, masks: response}
  OFFCORE_RESPONSE.DEMAND_DATA_RD: {event: 0xb7, umask: 0x01, offcore_rsp: 0x1, counters: GP0..GP3, doc: Demand loads that leave the core, masks: response}
  OFFCORE_RESPONSE.DEMAND_RFO: {event: 0xb7, umask: 0x01, offcore_rsp: 0x2, counters: GP0..GP3, doc: "Ownership requests that leave the core, for stores and PREFETCHW", masks: response}
  OFFCORE_RESPONSE.PF_L1D_AND_SW: {event: 0xb7, umask: 0x01, offcore_rsp: 0x400, counters: GP0..GP3, doc: Software prefetches and those of the L1's hardware that leave the core, masks: response}
  OFFCORE_RESPONSE.PF_L2_DATA_RD: {event: 0xb7, umask: 0x01, offcore_rsp: 0x10, counters: GP0..GP3, doc: Data reads by the hardware that prefetches into the L2, masks: response}
  OFFCORE_RESPONSE.PF_L2_RFO: {event: 0xb7, umask: 0x01, offcore_rsp: 0x20, counters: GP0..GP3, doc: Ownership requests by the hardware that prefetches into the L2, masks: response}
  OFFCORE_RESPONSE.PF_L3_DATA_RD: {event: 0xb7, umask: 0x01, offcore_rsp: 0x80, counters: GP0..GP3, doc: Data reads by hardware prefetches that stop at the L3, masks: response}
  OFFCORE_RESPONSE.PF_L3_RFO: {event: 0xb7, umask: 0x01, offcore_rsp: 0x100, counters: GP0..GP3, doc: Ownership requests by hardware prefetches that stop at the L3, masks: response}
  OTHER_ASSISTS:
    event: 0xc1
    doc: Microcode assists other than for floating point
    masks:
      ANY: {umask: 0x3f, default: true, doc: "Assists such as for setting a page's accessed and dirty bits, or for AVX state"}
  PARTIAL_RAT_STALLS:
    event: 0x59
    doc: Stalls in register renaming
    masks:
      SCOREBOARD: {umask: 0x01, doc: Cycles waiting for a serializing operation to finish}
  RESOURCE_STALLS:
    event: 0xa2
    doc: Cycles in which the back end holds up issue
    masks:
      ANY: {umask: 0x01, default: true, doc: Cycles short of any resource}
      SB: {umask: 0x08, doc: Cycles with no free store buffer entry}
  ROB_MISC_EVENTS:
    event: 0xcc
    doc: Side effects of retirement
    masks:
      LBR_INSERTS: {umask: 0x20, doc: "Entries added to the last-branch record, which must be enabled"}
      PAUSE_INST: {umask: 0x40, doc: PAUSE instructions retired}
  RS_EVENTS:
    event: 0x5e
    doc: Times when the scheduler holds no micro-op of this thread
    masks:
      EMPTY_CYCLES: {umask: 0x01, doc: Cycles with the scheduler empty}
      EMPTY_END: {umask: 0x01, cmask: 1, inv: 1, edge: 1, doc: "Stretches with the scheduler empty, counted as they end"}
  RTM_RETIRED:
    event: 0xc9
    doc: Transactions begun with XBEGIN
    masks:
      START: {umask: 0x01, doc: "Transactions begun, nested ones left out"}
      COMMIT: {umask: 0x02, doc: Transactions that committed}
      ABORTED: {umask: 0x04, doc: "Transactions that aborted, counted once whatever the causes"}
      ABORTED_MEM: {umask: 0x08, doc: Aborts caused by a data conflict or by running out of room}
      ABORTED_TIMER: {umask: 0x10, doc: Aborts caused by rare conditions in the hardware}
      ABORTED_UNFRIENDLY: {umask: 0x20, doc: Aborts caused by an instruction that cannot run in a transaction}
      ABORTED_MEMTYPE: {umask: 0x40, doc: Aborts caused by touching memory of an unsuitable type}
      ABORTED_EVENTS: {umask: 0x80, doc: "Aborts that no other mask covers, as for an interrupt"}
  SQ_MISC:
    event: 0xf4
    doc: Locks and stalls in the queue between the L2 and the uncore
    masks:
      SPLIT_LOCK: {umask: 0x10, doc: Locked accesses that straddle two lines}
  SW_PREFETCH_ACCESS:
    event: 0x32
    combine: true
    doc: Software prefetch instructions executed
    masks:
      NTA: {umask: 0x01, doc: Prefetches of data that will be used once}
      T0: {umask: 0x02, doc: Prefetches into every cache level}
      T1_T2: {umask: 0x04, doc: Prefetches that stop short of the L1}
      PREFETCHW: {umask: 0x08, doc: Prefetches of a line in order to write it}
      ANY: {umask: 0x0f, default: true, alone: true, doc: Data prefetches with any hint}
  TLB_FLUSH:
    event: 0xbd
    doc: Attempts to flush a TLB
    masks:
      DTLB_THREAD: {umask: 0x01, doc: Flushes of this thread's entries in the data TLB}
      STLB_ANY: {umask: 0x20, doc: "Flushes of the second-level TLB, whole or in part"}
  TX_EXEC:
    event: 0x5d
    doc: Instructions executed that may abort a transaction
    masks:
      MISC1: {umask: 0x01, doc: "Instructions of a class that can cause an abort, whether or not they did"}
      MISC2: {umask: 0x02, doc: Instructions such as VZEROUPPER inside a transaction}
      MISC3: {umask: 0x04, doc: Instructions that nested transactions too deeply}
      MISC4: {umask: 0x08, doc: XBEGIN inside a region with an elided lock}
      MISC5: {umask: 0x10, doc: XACQUIRE inside a transaction begun with XBEGIN}
  TX_MEM:
    event: 0x54
    doc: Memory accesses that abort a transaction or prevent elision
    masks:
      ABORT_CONFLICT: {umask: 0x01, doc: Aborts because another thread touched the transaction's data}
      ABORT_CAPACITY: {umask: 0x02, doc: Aborts because more was read or written than can be tracked}
      ABORT_HLE_STORE_TO_ELIDED_LOCK: {umask: 0x04, doc: Aborts because a store without XRELEASE hit an elided lock}
      ABORT_HLE_ELISION_BUFFER_NOT_EMPTY: {umask: 0x08, doc: Aborts because a lock was still elided at commit}
      ABORT_HLE_ELISION_BUFFER_MISMATCH: {umask: 0x10, doc: Aborts because XRELEASE did not restore the elided lock's address and value}
      ABORT_HLE_ELISION_BUFFER_UNSUPPORTED_ALIGNMENT: {umask: 0x20, doc: Aborts because a read only partly lined up with an elided lock}
      HLE_ELISION_BUFFER_FULL: {umask: 0x40, doc: Locks not elided for want of room to track them}
  UOPS_DISPATCHED_PORT:
    event: 0xa1
    doc: Micro-ops sent to execute, by port
    masks:
      PORT_0: {umask: 0x01, doc: "Port 0: integer, vector, division and branches"}
      PORT_1: {umask: 0x02, doc: "Port 1: integer, multiplication and vector"}
      PORT_2: {umask: 0x04, doc: "Port 2: loads and store addresses"}
      PORT_3: {umask: 0x08, doc: "Port 3: loads and store addresses"}
      PORT_4: {umask: 0x10, doc: "Port 4: store data"}
      PORT_5: {umask: 0x20, doc: "Port 5: integer, vector and shuffles"}
      PORT_6: {umask: 0x40, doc: "Port 6: integer and branches"}
      PORT_7: {umask: 0x80, doc: "Port 7: simple store addresses"}
  UOPS_EXECUTED:
    event: 0xb1
    doc: Micro-ops executed, on the wrong path too
    masks:
      THREAD: {umask: 0x01, default: true, doc: Micro-ops of this thread}
      CYCLES_GE_1_UOP_EXEC: {umask: 0x01, cmask: 1, doc: Cycles in which this thread executed anything}
      STALL_CYCLES: {umask: 0x01, cmask: 1, inv: 1, doc: Cycles in which this thread executed nothing}
      CYCLES_GE_2_UOPS_EXEC: {umask: 0x01, cmask: 2, doc: Cycles in which this thread executed two or more}
      CYCLES_GE_3_UOPS_EXEC: {umask: 0x01, cmask: 3, doc: Cycles in which this thread executed three or more}
      CYCLES_GE_4_UOPS_EXEC: {umask: 0x01, cmask: 4, doc: Cycles in which this thread executed four or more}
      CORE: {umask: 0x02, doc: Micro-ops of both threads}
      CORE_CYCLES_GE_1: {umask: 0x02, cmask: 1, doc: Cycles in which the core executed anything}
      CORE_CYCLES_NONE: {umask: 0x02, cmask: 1, inv: 1, doc: Cycles in which neither thread executed anything}
      CORE_CYCLES_GE_2: {umask: 0x02, cmask: 2, doc: Cycles in which the core executed two or more}
      CORE_CYCLES_GE_3: {umask: 0x02, cmask: 3, doc: Cycles in which the core executed three or more}
      CORE_CYCLES_GE_4: {umask: 0x02, cmask: 4, doc: Cycles in which the core executed four or more}
      X87: {umask: 0x10, doc: Micro-ops of x87 instructions}
  UOPS_ISSUED:
    event: 0x0e
    doc: Micro-ops renamed and handed to the back end
    masks:
      ANY: {umask: 0x01, default: true, doc: "Every micro-op issued, on the wrong path too"}
      STALL_CYCLES: {umask: 0x01, cmask: 1, inv: 1, doc: Cycles in which nothing was issued}
      VECTOR_WIDTH_MISMATCH: {umask: 0x02, doc: Blends added to keep the top of a register when SSE and AVX code mix}
      SLOW_LEA: {umask: 0x20, doc: "Slow address calculations, those with three parts"}
  UOPS_RETIRED:
    event: 0xc2
    doc: Micro-ops retired
    masks:
      RETIRE_SLOTS: {umask: 0x02, doc: Slots whose micro-ops retired}
      STALL_CYCLES: {umask: 0x02, cmask: 1, inv: 1, doc: Cycles in which nothing retired}
      TOTAL_CYCLES: {umask: 0x02, cmask: 16, inv: 1, doc: "All cycles, counted through a condition on retirement that always holds"}
      MACRO_FUSED: {umask: 0x04, doc: Micro-ops that stand for two fused instructions}

aliases:
  # libpfm4's name for the mask, which would otherwise be read as the any-thread modifier.
  L2_LINES_IN.ANY: L2_LINES_IN.ALL

tests:
  - {encode: "L2_LINES_IN:ANY", config: 0x1ff1}
  - {encode: "L2_LINES_IN:any=1", config: 0x201ff1}
  - {encode: CPU_CLK_UNHALTED.THREAD_ANY, config: 0x20003c, counters: [FIXED1, GP0..GP3], only: skylakex}
  - {encode: UOPS_ISSUED.ANY, config: 0x10e, counters: GP0..GP7, only: skylakex_nosmt}
  - {encode: MEM_LOAD_RETIRED.L1_MISS, config: 0x8d1, counters: GP0..GP3}
  - {encode: "BR_INST_RETIRED.NEAR_CALL:p", counters: GP0..GP3}
  - {encode: "cycles:in_tx:in_tx_cp", config: 0x30000003c, counters: GP2}
  - {encode: "cycles:in_tx:any", refused: invalid}
  - {encode: "cycles:in_tx:p", refused: invalid}
  - {encode: "cycles:ldlat=3", refused: invalid}
  - {encode: "OFFCORE_RESPONSE:offcore_rsp=0x11000", refused: invalid}
  - {schedule: ["CPU_CLK_UNHALTED.THREAD_ANY:u"], registers: {FIXED_CTR_CTRL: 0x60, GLOBAL_CTRL: 0x200000000}}
  - {schedule: ["MEM_TRANS_RETIRED.LOAD_LATENCY_GT_32:p"], registers: {PEBS_LD_LAT: 32, PEBS_ENABLE: 0x100000001}}
  - schedule: [OFFCORE_RESPONSE.DEMAND_DATA_RD.ANY_RESPONSE, OFFCORE_RESPONSE.DEMAND_RFO.ANY_RESPONSE]
    registers: {EVNTSEL0: 0x4301b7, EVNTSEL1: 0x4301bb, OFFCORE_RSP0: 0x10001, OFFCORE_RSP1: 0x10002}
  - {schedule: [FRONTEND_RETIRED.L1I_MISS, FRONTEND_RETIRED.L2_MISS], conflict: PEBS_FRONTEND.condition}
