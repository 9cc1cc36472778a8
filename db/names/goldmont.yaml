# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  glm:
    of: [goldmont]
    id: 202
    general: 4
    fixed: 3
    modifiers:
      k: {level: kernel}
      u: {level: user}
      e: {bits: 18}
      i: {bits: 23}
      c: {bits: 24..31}
    usual: [k, u, e, i, c]
    events:
      ICACHE:
        config: 0x80
        masks:
          HIT: {config: 0x100, alone: true}
          MISSES: {config: 0x200, alone: true}
          ACCESSES: {config: 0x300, alone: true}
      L2_REJECT_XQ:
        config: 0x30
        masks:
          ALL: {default: true}
      HW_INTERRUPTS:
        config: 0xcb
        masks:
          RECEIVED: {config: 0x100, alone: true}
          PENDING_AND_MASKED: {config: 0x400, alone: true}
      BR_MISP_RETIRED:
        config: 0xc5
        precise: true
        sampled: true
        masks:
          ALL_BRANCHES: {default: true, alone: true}
          JCC: {config: 0x7e00, alone: true}
          TAKEN_JCC: {config: 0xfe00, alone: true}
          IND_CALL: {config: 0xfb00, alone: true}
          RETURN: {config: 0xf700, alone: true}
          NON_RETURN_IND: {config: 0xeb00, alone: true}
      DECODE_RESTRICTION:
        config: 0xe9
        masks:
          PREDECODE_WRONG: {config: 0x100, default: true}
      MISALIGN_MEM_REF:
        config: 0x13
        precise: true
        sampled: true
        masks:
          LOAD_PAGE_SPLIT: {config: 0x200, alone: true}
          STORE_PAGE_SPLIT: {config: 0x400, alone: true}
      INST_RETIRED:
        config: 0xc0
        precise: true
        sampled: true
        masks:
          ANY_P: {default: true}
      INSTRUCTION_RETIRED: {config: 0xc0}
      ISSUE_SLOTS_NOT_CONSUMED:
        config: 0xca
        masks:
          RESOURCE_FULL: {config: 0x100, alone: true}
          RECOVERY: {config: 0x200, alone: true}
          ANY: {default: true, alone: true}
      ITLB:
        config: 0x81
        masks:
          MISS: {config: 0x400, default: true}
      LONGEST_LAT_CACHE:
        config: 0x2e
        masks:
          REFERENCE: {config: 0x4f00, alone: true}
          MISS: {config: 0x4100, alone: true}
      MEM_LOAD_UOPS_RETIRED:
        config: 0xd1
        precise: true
        sampled: true
        masks:
          L1_HIT: {config: 0x100, alone: true}
          L1_MISS: {config: 0x800, alone: true}
          L2_HIT: {config: 0x200, alone: true}
          L2_MISS: {config: 0x1000, alone: true}
          HITM: {config: 0x2000, alone: true}
          WCB_HIT: {config: 0x4000, alone: true}
          DRAM_HIT: {config: 0x8000, alone: true}
      LD_BLOCKS:
        config: 0x3
        precise: true
        sampled: true
        masks:
          ALL_BLOCK: {config: 0x1000, alone: true}
          UTLB_MISS: {config: 0x800, alone: true}
          STORE_FORWARD: {config: 0x200, alone: true}
          DATA_UNKNOWN: {config: 0x100, alone: true}
          4K_ALIAS: {config: 0x400, alone: true}
      DL1:
        config: 0x51
        masks:
          DIRTY_EVICTION: {config: 0x100, default: true}
      CYCLES_DIV_BUSY:
        config: 0xcd
        masks:
          ALL: {default: true, alone: true}
          IDIV: {config: 0x100, alone: true}
          FPDIV: {config: 0x200, alone: true}
      MS_DECODED:
        config: 0xe7
        masks:
          MS_ENTRY: {config: 0x100, default: true}
      UOPS_RETIRED:
        config: 0xc2
        precise: true
        sampled: true
        masks:
          ANY: {default: true, alone: true}
          MS: {config: 0x100, alone: true}
      OFFCORE_RESPONSE_1:
        config: 0x2b7
        raw_mask_in: config1
        masks:
          DMND_DATA_RD: {config1: 0x1, skips: [2]}
          DMND_RFO: {config1: 0x2, skips: [2]}
          DMND_CODE_RD: {config1: 0x4, skips: [2]}
          WB: {config1: 0x8, skips: [2]}
          PF_DATA_RD: {config1: 0x10, skips: [2]}
          PF_RFO: {config1: 0x20, skips: [2]}
          PARTIAL_READS: {config1: 0x80, skips: [2]}
          PARTIAL_WRITES: {config1: 0x100, skips: [2]}
          UC_CODE_READS: {config1: 0x200, skips: [2]}
          BUS_LOCKS: {config1: 0x400, skips: [2]}
          FULL_STRM_ST: {config1: 0x800, skips: [2]}
          SW_PF: {config1: 0x1000, skips: [2]}
          PF_L1_DATA_RD: {config1: 0x2000, skips: [2]}
          PARTIAL_STRM_ST: {config1: 0x4000, skips: [2]}
          STRM_ST: {config1: 0x4800, equiv: "FULL_STRM_ST:PARTIAL_STRM_ST"}
          ANY_REQUEST: {config1: 0x8000, skips: [2], default: true, alone: true}
          ANY_PF_DATA_RD: {config1: 0x3010, equiv: "PF_DATA_RD:SW_PF:PF_L1_DATA_RD"}
          ANY_RFO: {config1: 0x22, equiv: "DMND_RFO:PF_RFO"}
          ANY_RESPONSE: {config1: 0x10000, skips: [2, 3], group: 1, default: true, excludes: [2, 3]}
          L2_HIT: {config1: 0x40000, skips: [1], group: 2}
          L2_MISS_SNP_MISS_OR_NO_SNOOP_NEEDED: {config1: 0x200000000, skips: [2], group: 3}
          L2_MISS_HIT_OTHER_CORE_NO_FWD: {config1: 0x400000000, skips: [2], group: 3}
          L2_MISS_HITM_OTHER_CORE: {config1: 0x1000000000, skips: [2], group: 3}
          L2_MISS_SNP_NON_DRAM: {config1: 0x2000000000, skips: [2], group: 3}
          L2_MISS_SNP_ANY: {config1: 0x3600000000, equiv: "L2_MISS_SNP_MISS_OR_NO_SNOOP_NEEDED:L2_MISS_HIT_OTHER_CORE_NO_FWD:L2_MISS_HITM_OTHER_CORE:L2_MISS_SNP_NON_DRAM", skips: [2], group: 3, default: true}
      MACHINE_CLEARS:
        config: 0xc3
        masks:
          SMC: {config: 0x100, alone: true}
          MEMORY_ORDERING: {config: 0x200, alone: true}
          FP_ASSIST: {config: 0x400, alone: true}
          DISAMBIGUATION: {config: 0x800, alone: true}
          ALL: {default: true, alone: true}
      BR_INST_RETIRED:
        config: 0xc4
        precise: true
        sampled: true
        masks:
          ALL_BRANCHES: {default: true, alone: true}
          ALL_TAKEN_BRANCHES: {config: 0x8000, alone: true}
          JCC: {config: 0x7e00, alone: true}
          TAKEN_JCC: {config: 0xfe00, alone: true}
          CALL: {config: 0xf900, alone: true}
          REL_CALL: {config: 0xfd00, alone: true}
          IND_CALL: {config: 0xfb00, alone: true}
          RETURN: {config: 0xf700, alone: true}
          NON_RETURN_IND: {config: 0xeb00, alone: true}
          FAR_BRANCH: {config: 0xbf00, alone: true}
      FETCH_STALL:
        config: 0x86
        masks:
          ICACHE_FILL_PENDING_CYCLES: {config: 0x200, default: true}
      UOPS_NOT_DELIVERED:
        config: 0x9c
        masks:
          ANY: {default: true}
      MISPREDICTED_BRANCH_RETIRED: {config: 0xc5, equiv: "BR_MISP_RETIRED:ALL_BRANCHES"}
      INSTRUCTIONS_RETIRED: {config: 0xc0, equiv: INSTRUCTION_RETIRED}
      MEM_UOPS_RETIRED:
        config: 0xd0
        precise: true
        sampled: true
        masks:
          ALL_LOADS: {config: 0x8100, alone: true}
          ALL_STORES: {config: 0x8200, alone: true}
          ALL: {config: 0x8300, alone: true}
          DTLB_MISS_LOADS: {config: 0x1100, alone: true}
          DTLB_MISS_STORES: {config: 0x1200, alone: true}
          DTLB_MISS: {config: 0x1300, alone: true}
          LOCK_LOADS: {config: 0x2100, alone: true}
          SPLIT_LOADS: {config: 0x4100, alone: true}
          SPLIT_STORES: {config: 0x4200, alone: true}
          SPLIT: {config: 0x4300, alone: true}
      UOPS_ISSUED:
        config: 0xe
        masks:
          ANY: {default: true}
      OFFCORE_RESPONSE_0:
        config: 0x1b7
        raw_mask_in: config1
        masks:
          DMND_DATA_RD: {config1: 0x1, skips: [2]}
          DMND_RFO: {config1: 0x2, skips: [2]}
          DMND_CODE_RD: {config1: 0x4, skips: [2]}
          WB: {config1: 0x8, skips: [2]}
          PF_DATA_RD: {config1: 0x10, skips: [2]}
          PF_RFO: {config1: 0x20, skips: [2]}
          PARTIAL_READS: {config1: 0x80, skips: [2]}
          PARTIAL_WRITES: {config1: 0x100, skips: [2]}
          UC_CODE_READS: {config1: 0x200, skips: [2]}
          BUS_LOCKS: {config1: 0x400, skips: [2]}
          FULL_STRM_ST: {config1: 0x800, skips: [2]}
          SW_PF: {config1: 0x1000, skips: [2]}
          PF_L1_DATA_RD: {config1: 0x2000, skips: [2]}
          PARTIAL_STRM_ST: {config1: 0x4000, skips: [2]}
          STRM_ST: {config1: 0x4800, equiv: "FULL_STRM_ST:PARTIAL_STRM_ST"}
          ANY_REQUEST: {config1: 0x8000, skips: [2], default: true, alone: true}
          ANY_PF_DATA_RD: {config1: 0x3010, equiv: "PF_DATA_RD:SW_PF:PF_L1_DATA_RD"}
          ANY_RFO: {config1: 0x22, equiv: "DMND_RFO:PF_RFO"}
          ANY_RESPONSE: {config1: 0x10000, skips: [2, 3], group: 1, default: true, alone: true, excludes: [2, 3]}
          L2_HIT: {config1: 0x40000, skips: [1], group: 2}
          L2_MISS_SNP_MISS_OR_NO_SNOOP_NEEDED: {config1: 0x200000000, skips: [2], group: 3}
          L2_MISS_HIT_OTHER_CORE_NO_FWD: {config1: 0x400000000, skips: [2], group: 3}
          L2_MISS_HITM_OTHER_CORE: {config1: 0x1000000000, skips: [2], group: 3}
          L2_MISS_SNP_NON_DRAM: {config1: 0x2000000000, skips: [2], group: 3}
          L2_MISS_SNP_ANY: {config1: 0x3600000000, equiv: "L2_MISS_SNP_MISS_OR_NO_SNOOP_NEEDED:L2_MISS_HIT_OTHER_CORE_NO_FWD:L2_MISS_HITM_OTHER_CORE:L2_MISS_SNP_NON_DRAM", skips: [2], group: 3, default: true}
          OUTSTANDING: {config1: 0x4000000000, skips: [2, 3], group: 1, alone: true, excludes: [2, 3]}
      UNHALTED_REFERENCE_CYCLES: {config: 0x300, modifiers: [k, u]}
      BRANCH_INSTRUCTIONS_RETIRED: {config: 0xc4, equiv: "BR_INST_RETIRED:ALL_BRANCHES"}
      CORE_REJECT_L2Q:
        config: 0x31
        masks:
          ALL: {default: true}
      PAGE_WALKS:
        config: 0x5
        masks:
          D_SIDE_CYCLES: {config: 0x100, alone: true}
          I_SIDE_CYCLES: {config: 0x200, alone: true}
          CYCLES: {config: 0x300, alone: true}
      BACLEARS:
        config: 0xe6
        masks:
          ALL: {config: 0x100, default: true, alone: true}
          RETURN: {config: 0x800, alone: true}
          COND: {config: 0x1000, alone: true}
      CPU_CLK_UNHALTED:
        masks:
          CORE: {config: 0x3c, alone: true}
          REF_TSC: {config: 0x300, alone: true}
          CORE_P: {config: 0x3c, default: true, alone: true}
          REF: {config: 0x13c, alone: true}
      UNHALTED_CORE_CYCLES: {config: 0x3c}
