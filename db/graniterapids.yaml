# How Intel's perfmon list for Granite Rapids, version 1.20, differs from that for Sapphire Rapids.
format: 1
pmu: graniterapids
names: [gnr]
title: Intel Xeon 6 with performance cores (Granite Rapids)
include: [sapphirerapids.yaml, common/intel-redwoodcove.yaml]
detect: {vendor: GenuineIntel, family: 6, model: [0xad, 0xae]}

events:
  ARITH:
    masks:
      FP_DIVIDER_ACTIVE: null
      INT_DIVIDER_ACTIVE: null
      DIVIDER_ACTIVE: null
  ASSISTS:
    masks:
      HARDWARE: {umask: 0x04, doc: Assists and internal traps that no other mask covers}
  BR_MISP_RETIRED:
    masks:
      COND_TAKEN_COST: {umask: 0x41, doc: "Samples the target of a conditional branch taken unexpectedly, to show the cost"}
      INDIRECT_CALL_COST: {umask: 0x42, doc: "Samples the true target of a mispredicted indirect call, to show the cost"}
      ALL_BRANCHES_COST: {umask: 0x44, doc: Samples the instruction after any misprediction; its retire latency is the cost}
      RET_COST: {umask: 0x48, doc: "Samples the true target of a mispredicted return, to show the cost"}
      COND_NTAKEN_COST: {umask: 0x50, doc: "Samples the instruction after an unexpected fall-through, to show the cost"}
      COND_COST: {umask: 0x51, doc: "Samples the instruction after a mispredicted conditional branch, to show the cost"}
      NEAR_TAKEN_COST: {umask: 0x60, doc: "Samples the target of a mispredicted taken near branch, to show the cost"}
      INDIRECT_COST: {umask: 0xc0, doc: "Samples the true target of a mispredicted indirect jump or call, to show the cost"}
  CORE_SNOOP_RESPONSE: null
  CYCLE_ACTIVITY:
    masks:
      CYCLES_L3_MISS: {umask: 0x02, cmask: 2, counters: GP0..GP3, doc: Cycles with a demand load pending that missed the L3}
  FRONTEND_RETIRED:
    masks:
      MISP_ANT: {umask: 0x02, frontend: 0x9, doc: Conditional branches mispredicted because they had never been taken before}
      ANY_DSB_MISS: {umask: 0x03}
      MS_FLOWS: {umask: 0x03}
      ANY_ANT: {umask: 0x03, frontend: 0x9, doc: "Conditional branches that have never been taken, and so have no predictor entry"}
      LATE_SWPF: {umask: 0x03, frontend: 0xa, doc: Instructions that missed the cache while a software prefetch was still fetching their line}
      DSB_MISS: {umask: 0x03}
      L1I_MISS: {umask: 0x03}
      L2_MISS: {umask: 0x03}
      ITLB_MISS: {umask: 0x03}
      STLB_MISS: {umask: 0x03}
      UNKNOWN_BRANCH: {umask: 0x03}
      LATENCY_GE_2_BUBBLES_GE_1: {umask: 0x03}
      LATENCY_GE_1: {umask: 0x03}
      LATENCY_GE_2: {umask: 0x03}
      LATENCY_GE_4: {umask: 0x03}
      LATENCY_GE_8: {umask: 0x03}
      LATENCY_GE_16: {umask: 0x03}
      LATENCY_GE_32: {umask: 0x03}
      LATENCY_GE_64: {umask: 0x03}
      LATENCY_GE_128: {umask: 0x03}
      LATENCY_GE_256: {umask: 0x03}
      LATENCY_GE_512: {umask: 0x03}
  INST_RETIRED:
    masks:
      NOP: {doc: "NOP, ENDBR and code prefetch instructions"}
  L1D_PEND_MISS:
    masks:
      L2_STALL: null
  MEM_INST_RETIRED:
    masks:
      STLB_HIT_LOADS: {umask: 0x09, doc: Loads translated by the second-level TLB}
      STLB_HIT_STORES: {umask: 0x0a, doc: Stores translated by the second-level TLB}
  MEM_LOAD_L3_MISS_RETIRED:
    masks:
      REMOTE_CXL_MEM: {umask: 0x10, doc: CXL memory of another socket}
      REMOTE_PMM: null
  MEM_LOAD_RETIRED:
    masks:
      LOCAL_CXL_MEM: {umask: 0x80, doc: Loads served by CXL memory of this socket}
      LOCAL_PMM: null
  MEM_TRANS_RETIRED:
    masks:
      LOAD_LATENCY_GT_2048: {umask: 0x01, ldlat: 2048, doc: Sampled loads that took over 2048 cycles}
  OCR.DEMAND_CODE_RD:
    masks:
      SNC_CACHE.HITM: null
      SNC_CACHE.HIT_WITH_FWD: null
      SNC_DRAM: null
  OCR.DEMAND_DATA_RD:
    masks:
      CXL_MEM: {offcore_rsp: 0x703c00000, doc: "Served by CXL memory, wherever it is attached"}
      LOCAL_CXL_MEM: {offcore_rsp: 0x700c00000, doc: Served by CXL memory of this socket}
      REMOTE_CXL_MEM: {offcore_rsp: 0x703000000, doc: Served by CXL memory of another socket}
      LOCAL_SOCKET_PMM: null
      PMM: null
      REMOTE_PMM: null
      SNC_DRAM: null
  OCR.DEMAND_RFO:
    masks:
      CXL_MEM: {offcore_rsp: 0x703c00000, doc: "Served by CXL memory, wherever it is attached"}
      LOCAL_CXL_MEM: {offcore_rsp: 0x700c00000, doc: Served by CXL memory of this socket}
      REMOTE_CXL_MEM: {offcore_rsp: 0x703000000, doc: Served by CXL memory of another socket}
      SNC_CACHE.HITM: null
      SNC_CACHE.HIT_WITH_FWD: null
      SNC_DRAM: null
  OCR.HWPF_L1D: null
  OCR.HWPF_L2: null
  OCR.HWPF_L3: null
  OCR.READS_TO_CORE:
    masks:
      CXL_MEM: {offcore_rsp: 0x703c00000, doc: "Served by CXL memory, wherever it is attached"}
      LOCAL_CXL_MEM: {offcore_rsp: 0x700c00000, doc: Served by CXL memory of this socket}
      REMOTE_CXL_MEM: {offcore_rsp: 0x703000000, doc: Served by CXL memory of another socket}
      L3_HIT.SNOOP_HIT_NO_FWD: null
      L3_HIT.SNOOP_HIT_WITH_FWD: null
      LOCAL_SOCKET_PMM: null
      REMOTE_PMM: null
      SNC_DRAM: null
  OCR.STREAMING_WR:
    masks:
      L3_HIT: null
      L3_MISS: null
      L3_MISS_LOCAL: null
  OFFCORE_REQUESTS:
    masks:
      MEM_UC: {umask: 0x20, doc: Reads of uncacheable memory}
  OFFCORE_REQUESTS_OUTSTANDING:
    masks:
      DEMAND_RFO: {umask: 0x04, doc: "Demand requests for ownership in flight, summed over cycles"}
      CYCLES_WITH_L3_MISS_DEMAND_DATA_RD: {umask: 0x10, cmask: 1, doc: Cycles with a demand load in flight that missed the L3}
      ALL_DATA_RD: null
  RS_EMPTY: null
  UOPS_EXECUTED:
    masks:
      STALL_CYCLES: null
  UOPS_RETIRED:
    masks:
      STALL_CYCLES: null

tests:
  - {schedule: [FRONTEND_RETIRED.L2_MISS], registers: {EVNTSEL0: 0x4303c6, PEBS_FRONTEND: 0x13}}
  - {schedule: [FRONTEND_RETIRED.MISP_ANT, FRONTEND_RETIRED.ANY_ANT], registers: {PEBS_FRONTEND: 0x9}}
  - {schedule: ["mem-loads:pp"], counters: [GP1]}
  - {encode: ARITH.DIVIDER_ACTIVE, refused: true}
