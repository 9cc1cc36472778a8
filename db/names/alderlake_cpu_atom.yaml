# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  adl_grt:
    of: [alderlake_cpu_atom, alderlaken]
    id: 598
    general: 6
    fixed: 3
    modifiers:
      k: {level: kernel}
      u: {level: user}
      e: {bits: 18}
      i: {bits: 23}
      c: {bits: 24..31}
    usual: [k, u, e, i, c]
    events:
      BACLEARS:
        config: 0xe6
        masks:
          ANY: {config: 0x100, default: true}
      BR_INST_RETIRED:
        config: 0xc4
        precise: true
        sampled: true
        masks:
          ALL_BRANCHES: {default: true, alone: true}
          CALL: {config: 0xf900, alone: true}
          COND: {config: 0x7e00, alone: true}
          COND_TAKEN: {config: 0xfe00, alone: true}
          FAR_BRANCH: {config: 0xbf00, alone: true}
          INDIRECT: {config: 0xeb00, alone: true}
          INDIRECT_CALL: {config: 0xfb00, alone: true}
          IND_CALL: {config: 0xfb00, alone: true}
          JCC: {config: 0x7e00, alone: true}
          NEAR_CALL: {config: 0xf900, alone: true}
          NEAR_RETURN: {config: 0xf700, alone: true}
          NEAR_TAKEN: {config: 0xc000, alone: true}
          NON_RETURN_IND: {config: 0xeb00, alone: true}
          REL_CALL: {config: 0xfd00, alone: true}
          RETURN: {config: 0xf700, alone: true}
          TAKEN_JCC: {config: 0xfe00, alone: true}
      BR_MISP_RETIRED:
        config: 0xc5
        precise: true
        sampled: true
        masks:
          ALL_BRANCHES: {default: true, alone: true}
          COND: {config: 0x7e00, alone: true}
          COND_TAKEN: {config: 0xfe00, alone: true}
          INDIRECT: {config: 0xeb00, alone: true}
          INDIRECT_CALL: {config: 0xfb00, alone: true}
          IND_CALL: {config: 0xfb00, alone: true}
          JCC: {config: 0x7e00, alone: true}
          NEAR_TAKEN: {config: 0x8000, alone: true}
          NON_RETURN_IND: {config: 0xeb00, alone: true}
          RETURN: {config: 0xf700, alone: true}
          TAKEN_JCC: {config: 0xfe00, alone: true}
      CPU_CLK_UNHALTED:
        masks:
          CORE: {config: 0x3c, alone: true}
          CORE_P: {config: 0x3c, alone: true}
          REF_TSC: {config: 0x300, alone: true}
          REF_TSC_P: {config: 0x13c, alone: true}
          THREAD: {config: 0x3c, alone: true}
          THREAD_P: {config: 0x3c, alone: true}
      DTLB_LOAD_MISSES:
        config: 0x8
        masks:
          WALK_COMPLETED: {config: 0xe00, default: true}
      DTLB_STORE_MISSES:
        config: 0x49
        masks:
          WALK_COMPLETED: {config: 0xe00, default: true}
      ICACHE:
        config: 0x80
        masks:
          ACCESSES: {config: 0x300, alone: true}
          MISSES: {config: 0x200, alone: true}
      INST_RETIRED:
        precise: true
        sampled: true
        masks:
          ANY: {config: 0xc0, alone: true}
          ANY_P: {config: 0xc0, default: true}
      ITLB_MISSES:
        config: 0x85
        masks:
          MISS_CAUSED_WALK: {config: 0x100, alone: true}
          PDE_CACHE_MISS: {config: 0x8000, alone: true}
          WALK_COMPLETED: {config: 0xe00, alone: true}
      LBR_INSERTS:
        config: 0xe4
        masks:
          ANY: {config: 0x100, default: true}
      LD_BLOCKS:
        config: 0x3
        precise: true
        sampled: true
        masks:
          4K_ALIAS: {config: 0x400, alone: true}
          ADDRESS_ALIAS: {config: 0x400, alone: true}
          DATA_UNKNOWN: {config: 0x100, alone: true}
      LD_HEAD:
        config: 0x5
        masks:
          ANY_AT_RET: {config: 0xff00, default: true, alone: true}
          DTLB_MISS_AT_RET: {config: 0x9000, alone: true}
          L1_BOUND_AT_RET: {config: 0xf400, alone: true}
          L1_MISS_AT_RET: {config: 0x8100, alone: true}
          OTHER_AT_RET: {config: 0xc000, alone: true}
          PGWALK_AT_RET: {config: 0xa000, alone: true}
          ST_ADDR_AT_RET: {config: 0x8400, alone: true}
      LONGEST_LAT_CACHE:
        config: 0x2e
        masks:
          MISS: {config: 0x4100, alone: true}
          REFERENCE: {config: 0x4f00, alone: true}
      MACHINE_CLEARS:
        config: 0xc3
        masks:
          DISAMBIGUATION: {config: 0x800, alone: true}
          FP_ASSIST: {config: 0x400, alone: true}
          MEMORY_ORDERING: {config: 0x200, alone: true}
          MRN_NUKE: {config: 0x8000, alone: true}
          PAGE_FAULT: {config: 0x2000, alone: true}
          SLOW: {config: 0x6f00, alone: true}
          SMC: {config: 0x100, alone: true}
      MEM_BOUND_STALLS:
        config: 0x34
        masks:
          IFETCH: {config: 0x3800, alone: true}
          IFETCH_DRAM_HIT: {config: 0x2000, alone: true}
          IFETCH_L2_HIT: {config: 0x800, alone: true}
          IFETCH_LLC_HIT: {config: 0x1000, alone: true}
          LOAD: {config: 0x700, alone: true}
          LOAD_DRAM_HIT: {config: 0x400, alone: true}
          LOAD_L2_HIT: {config: 0x100, alone: true}
          LOAD_LLC_HIT: {config: 0x200, alone: true}
      MEM_LOAD_UOPS_RETIRED:
        config: 0xd1
        precise: true
        sampled: true
        masks:
          DRAM_HIT: {config: 0x8000, alone: true}
          L2_HIT: {config: 0x200, alone: true}
          L3_HIT: {config: 0x400, alone: true}
      MEM_SCHEDULER_BLOCK:
        config: 0x4
        masks:
          ALL: {config: 0x700, default: true, alone: true}
          LD_BUF: {config: 0x200, alone: true}
          RSV: {config: 0x400, alone: true}
          ST_BUF: {config: 0x100, alone: true}
      MEM_UOPS_RETIRED:
        config: 0xd0
        precise: true
        sampled: true
        masks:
          ALL_LOADS: {config: 0x8100, alone: true}
          ALL_STORES: {config: 0x8200, alone: true}
          LOAD_LATENCY: {config: 0x500, config1: 0x3, default: true, alone: true}
          LOAD_LATENCY_GT_128: {config: 0x500, config1: 0x80, alone: true}
          LOAD_LATENCY_GT_16: {config: 0x500, config1: 0x10, alone: true}
          LOAD_LATENCY_GT_256: {config: 0x500, config1: 0x100, alone: true}
          LOAD_LATENCY_GT_32: {config: 0x500, config1: 0x20, alone: true}
          LOAD_LATENCY_GT_4: {config: 0x500, config1: 0x4, alone: true}
          LOAD_LATENCY_GT_512: {config: 0x500, config1: 0x200, alone: true}
          LOAD_LATENCY_GT_64: {config: 0x500, config1: 0x40, alone: true}
          LOAD_LATENCY_GT_8: {config: 0x500, config1: 0x8, alone: true}
          SPLIT_LOADS: {config: 0x4100, alone: true}
          STORE_LATENCY: {config: 0x600, alone: true}
      MISC_RETIRED:
        config: 0xe4
        masks:
          LBR_INSERTS: {config: 0x100, default: true}
      OCR0:
        config: 0xb7
        masks:
          COREWB_M_ANY_RESPONSE: {config: 0x100, config1: 0x10008, alone: true}
          DEMAND_DATA_RD_ANY_RESPONSE: {config: 0x100, config1: 0x10001, alone: true}
          DEMAND_DATA_RD_L3_HIT: {config: 0x100, config1: 0x3f803c0001, alone: true}
          DEMAND_DATA_RD_L3_HIT_SNOOP_HITM: {config: 0x100, config1: 0x10003c0001, alone: true}
          DEMAND_DATA_RD_L3_HIT_SNOOP_HIT_NO_FWD: {config: 0x100, config1: 0x4003c0001, alone: true}
          DEMAND_DATA_RD_L3_HIT_SNOOP_HIT_WITH_FWD: {config: 0x100, config1: 0x8003c0001, alone: true}
          DEMAND_DATA_RD_L3_MISS: {config: 0x100, config1: 0x3f84400001, alone: true}
          DEMAND_DATA_RD_L3_MISS_LOCAL: {config: 0x100, config1: 0x3f84400001, alone: true}
          DEMAND_RFO_ANY_RESPONSE: {config: 0x100, config1: 0x10002, alone: true}
          DEMAND_RFO_L3_HIT: {config: 0x100, config1: 0x3f803c0002, alone: true}
          DEMAND_RFO_L3_HIT_SNOOP_HITM: {config: 0x100, config1: 0x10003c0002, alone: true}
          DEMAND_RFO_L3_MISS: {config: 0x100, config1: 0x3f84400002, alone: true}
          DEMAND_RFO_L3_MISS_LOCAL: {config: 0x100, config1: 0x3f84400002, alone: true}
          STREAMING_WR_ANY_RESPONSE: {config: 0x100, config1: 0x10800, alone: true}
      OCR1:
        config: 0xb7
        masks:
          COREWB_M_ANY_RESPONSE: {config: 0x200, config1: 0x10008, alone: true}
          DEMAND_DATA_RD_ANY_RESPONSE: {config: 0x200, config1: 0x10001, alone: true}
          DEMAND_DATA_RD_L3_HIT: {config: 0x200, config1: 0x3f803c0001, alone: true}
          DEMAND_DATA_RD_L3_HIT_SNOOP_HITM: {config: 0x200, config1: 0x10003c0001, alone: true}
          DEMAND_DATA_RD_L3_HIT_SNOOP_HIT_NO_FWD: {config: 0x200, config1: 0x4003c0001, alone: true}
          DEMAND_DATA_RD_L3_HIT_SNOOP_HIT_WITH_FWD: {config: 0x200, config1: 0x8003c0001, alone: true}
          DEMAND_DATA_RD_L3_MISS: {config: 0x200, config1: 0x3f84400001, alone: true}
          DEMAND_DATA_RD_L3_MISS_LOCAL: {config: 0x200, config1: 0x3f84400001, alone: true}
          DEMAND_RFO_ANY_RESPONSE: {config: 0x200, config1: 0x10002, alone: true}
          DEMAND_RFO_L3_HIT: {config: 0x200, config1: 0x3f803c0002, alone: true}
          DEMAND_RFO_L3_HIT_SNOOP_HITM: {config: 0x200, config1: 0x10003c0002, alone: true}
          DEMAND_RFO_L3_MISS: {config: 0x200, config1: 0x3f84400002, alone: true}
          DEMAND_RFO_L3_MISS_LOCAL: {config: 0x200, config1: 0x3f84400002, alone: true}
          STREAMING_WR_ANY_RESPONSE: {config: 0x200, config1: 0x10800, alone: true}
      SERIALIZATION:
        config: 0x75
        masks:
          NON_C01_MS_SCB: {config: 0x200, default: true}
      TOPDOWN_BAD_SPECULATION:
        config: 0x73
        masks:
          ALL: {default: true, alone: true}
          FASTNUKE: {config: 0x200, alone: true}
          MACHINE_CLEARS: {config: 0x300, alone: true}
          MISPREDICT: {config: 0x400, alone: true}
          NUKE: {config: 0x100, alone: true}
      TOPDOWN_BE_BOUND:
        config: 0x74
        masks:
          ALL: {default: true, alone: true}
          ALLOC_RESTRICTIONS: {config: 0x100, alone: true}
          MEM_SCHEDULER: {config: 0x200, alone: true}
          NON_MEM_SCHEDULER: {config: 0x800, alone: true}
          REGISTER: {config: 0x2000, alone: true}
          REORDER_BUFFER: {config: 0x4000, alone: true}
          SERIALIZATION: {config: 0x1000, alone: true}
      TOPDOWN_FE_BOUND:
        config: 0x71
        masks:
          ALL: {default: true, alone: true}
          BRANCH_DETECT: {config: 0x200, alone: true}
          BRANCH_RESTEER: {config: 0x4000, alone: true}
          CISC: {config: 0x100, alone: true}
          DECODE: {config: 0x800, alone: true}
          FRONTEND_BANDWIDTH: {config: 0x8d00, alone: true}
          FRONTEND_LATENCY: {config: 0x7200, alone: true}
          ICACHE: {config: 0x2000, alone: true}
          ITLB: {config: 0x1000, alone: true}
          OTHER: {config: 0x8000, alone: true}
          PREDECODE: {config: 0x400, alone: true}
      TOPDOWN_RETIRING:
        config: 0xc2
        masks:
          ALL: {default: true}
      UOPS_RETIRED:
        config: 0xc2
        precise: true
        sampled: true
        masks:
          ALL: {default: true, alone: true}
          FPDIV: {config: 0x800, alone: true}
          IDIV: {config: 0x1000, alone: true}
          MS: {config: 0x100, alone: true}
          X87: {config: 0x200, alone: true}
