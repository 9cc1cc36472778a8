# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  slm:
    of: [silvermont]
    id: 111
    general: 4
    fixed: 3
    modifiers:
      k: {level: kernel}
      u: {level: user}
      e: {bits: 18}
      i: {bits: 23}
      c: {bits: 24..31}
      t: {bits: 21}
    usual: [k, u, e, i, c]
    events:
      UNHALTED_CORE_CYCLES: {config: 0x3c}
      UNHALTED_REFERENCE_CYCLES: {config: 0x300, modifiers: [k, u, t]}
      INSTRUCTION_RETIRED: {config: 0xc0}
      INSTRUCTIONS_RETIRED: {config: 0xc0, equiv: INSTRUCTION_RETIRED}
      LLC_REFERENCES: {config: 0x4f2e}
      LAST_LEVEL_CACHE_REFERENCES: {config: 0x4f2e, equiv: LLC_REFERENCES}
      LLC_MISSES: {config: 0x412e}
      LAST_LEVEL_CACHE_MISSES: {config: 0x412e, equiv: LLC_MISSES}
      BRANCH_INSTRUCTIONS_RETIRED: {config: 0xc4, equiv: "BR_INST_RETIRED:ANY"}
      MISPREDICTED_BRANCH_RETIRED: {config: 0xc5, equiv: BR_MISP_RETIRED, precise: true, sampled: true}
      DECODE_RESTRICTION:
        config: 0xe9
        masks:
          PREDECODE_WRONG: {config: 0x100, default: true}
      L2_REJECT_XQ:
        config: 0x30
        masks:
          ALL: {default: true}
      ICACHE:
        config: 0x80
        masks:
          ACCESSES: {config: 0x300, default: true, alone: true}
          MISSES: {config: 0x200, alone: true}
          HIT: {config: 0x100, alone: true}
      UOPS_RETIRED:
        config: 0xc2
        masks:
          ANY: {config: 0x1000, default: true, alone: true}
          MS: {config: 0x100, alone: true}
          STALLED_CYCLES: {config: 0x1801000, alone: true}
          STALLS: {config: 0x1841000, alone: true}
      INST_RETIRED:
        config: 0xc0
        precise: true
        sampled: true
        masks:
          ANY_P: {default: true}
          ANY: {equiv: ANY_P}
      CYCLES_DIV_BUSY:
        config: 0xcd
        masks:
          ANY: {config: 0x100, default: true}
      RS_FULL_STALL:
        config: 0xcb
        masks:
          MEC: {config: 0x100, alone: true}
          ALL: {config: 0x1f00, default: true, alone: true}
          ANY: {config: 0x1f00, equiv: ALL}
      LLC_RQSTS:
        config: 0x2e
        masks:
          MISS: {config: 0x4100, alone: true}
          ANY: {config: 0x4f00, default: true, alone: true}
      MACHINE_CLEARS:
        config: 0xc3
        masks:
          SMC: {config: 0x100, default: true}
          MEMORY_ORDERING: {config: 0x200}
          FP_ASSIST: {config: 0x400}
          ALL: {config: 0x800}
          ANY: {config: 0x800, equiv: ALL}
      BR_INST_RETIRED:
        config: 0xc4
        precise: true
        sampled: true
        masks:
          ANY: {default: true, alone: true}
          ALL_BRANCHES: {equiv: ANY}
          ALL_TAKEN_BRANCHES: {config: 0x8000, alone: true}
          JCC: {config: 0x7e00, alone: true}
          TAKEN_JCC: {config: 0xfe00, alone: true}
          CALL: {config: 0xf900, alone: true}
          REL_CALL: {config: 0xfd00, alone: true}
          IND_CALL: {config: 0xfb00, alone: true}
          RETURN: {config: 0xf700, alone: true}
          NON_RETURN_IND: {config: 0xeb00, alone: true}
          FAR_BRANCH: {config: 0xbf00, equiv: FAR}
          FAR: {config: 0xbf00, alone: true}
      BR_MISP_RETIRED:
        config: 0xc5
        precise: true
        sampled: true
        masks: &BR_MISP_RETIRED
          ALL_BRANCHES: {equiv: ANY}
          ANY: {default: true, alone: true}
          JCC: {config: 0x7e00, alone: true}
          NON_RETURN_IND: {config: 0xeb00, alone: true}
          RETURN: {config: 0xf700, alone: true}
          IND_CALL: {config: 0xfb00, alone: true}
          TAKEN_JCC: {config: 0xfe00, alone: true}
      BR_MISP_INST_RETIRED: {config: 0xc5, equiv: BR_MISP_RETIRED, precise: true, sampled: true, masks: *BR_MISP_RETIRED}
      MS_DECODED:
        config: 0xe7
        masks:
          ENTRY: {config: 0x100, default: true}
      BACLEARS:
        config: 0xe6
        masks:
          ANY: {config: 0x100, equiv: ALL}
          ALL: {config: 0x100, default: true, alone: true}
          RETURN: {config: 0x800, alone: true}
          COND: {config: 0x1000, alone: true}
      NO_ALLOC_CYCLES:
        config: 0xca
        masks:
          ANY: {config: 0x3f00, equiv: ALL}
          ALL: {config: 0x3f00, default: true, alone: true}
          NOT_DELIVERED: {config: 0x5000, alone: true}
          MISPREDICTS: {config: 0x400, alone: true}
          RAT_STALL: {config: 0x2000, alone: true}
          ROB_FULL: {config: 0x100, alone: true}
      CPU_CLK_UNHALTED:
        config: 0x3c
        masks:
          CORE_P: {default: true, alone: true}
          BUS: {config: 0x100, equiv: REF}
          REF: {config: 0x100, alone: true}
      MEM_UOP_RETIRED:
        config: 0x4
        precise: true
        sampled: true
        masks:
          LD_DCU_MISS: {config: 0x100, precise: false, sampled: false}
          LD_L2_HIT: {config: 0x200}
          LD_L2_MISS: {config: 0x400}
          LD_DTLB_MISS: {config: 0x800}
          LD_UTLB_MISS: {config: 0x1000, precise: false, sampled: false}
          HITM: {config: 0x2000}
          ANY_LD: {config: 0x4000, precise: false, sampled: false}
          ANY_ST: {config: 0x8000, precise: false, sampled: false}
      CORE_REJECT_L2Q:
        config: 0x31
        masks:
          ALL: {default: true}
      REHABQ:
        config: 0x3
        precise: true
        sampled: true
        masks:
          LD_BLOCK_ST_FORWARD: {config: 0x100, alone: true}
          LD_BLOCK_STD_NOTREADY: {config: 0x200, precise: false, sampled: false, alone: true}
          ST_SPLITS: {config: 0x400, precise: false, sampled: false, alone: true}
          LD_SPLITS: {config: 0x800, alone: true}
          LOCK: {config: 0x1000, precise: false, sampled: false, alone: true}
          STA_FULL: {config: 0x2000, precise: false, sampled: false, alone: true}
          ANY_LD: {config: 0x4000, precise: false, sampled: false, alone: true}
          ANY_ST: {config: 0x8000, precise: false, sampled: false, alone: true}
      FETCH_STALL:
        config: 0x86
        masks:
          ICACHE_FILL_PENDING_CYCLES: {config: 0x400, default: true}
      PAGE_WALKS:
        config: 0x5
        masks:
          CYCLES: {config: 0x300, alone: true}
          WALKS: {config: 0x40300, equiv: "D_SIDE_WALKS:I_SIDE_WALKS"}
          D_SIDE_CYCLES: {config: 0x100}
          D_SIDE_WALKS: {config: 0x40100, equiv: "D_SIDE_CYCLES:e"}
          I_SIDE_CYCLES: {config: 0x200}
          I_SIDE_WALKS: {config: 0x40200, equiv: "I_SIDE_CYCLES:e"}
      OFFCORE_RESPONSE_0:
        config: 0x1b7
        raw_mask_in: config1
        masks: &OFFCORE_RESPONSE_0
          DMND_DATA_RD: {config1: 0x1, skips: [2]}
          DMND_RFO: {config1: 0x2, skips: [2]}
          DMND_IFETCH: {config1: 0x4, skips: [2]}
          WB: {config1: 0x8, skips: [2]}
          PF_L2_DATA_RD: {config1: 0x10, skips: [2]}
          PF_RFO: {config1: 0x20, skips: [2]}
          PF_IFETCH: {config1: 0x40, skips: [2]}
          PARTIAL_READ: {config1: 0x80, skips: [2]}
          PARTIAL_WRITE: {config1: 0x100, skips: [2]}
          UC_IFETCH: {config1: 0x200, skips: [2]}
          BUS_LOCKS: {config1: 0x400, skips: [2]}
          STRM_ST: {config1: 0x800, skips: [2]}
          SW_PREFETCH: {config1: 0x1000, skips: [2]}
          PF_L1_DATA_RD: {config1: 0x2000, skips: [2]}
          PARTIAL_STRM_ST: {config1: 0x4000, skips: [2]}
          OTHER: {config1: 0x8000, skips: [2]}
          ANY_IFETCH: {config1: 0x244, equiv: "PF_IFETCH:DMND_IFETCH:UC_IFETCH"}
          ANY_REQUEST: {config1: 0xffff, equiv: "DMND_DATA_RD:DMND_RFO:DMND_IFETCH:WB:PF_L2_DATA_RD:PF_RFO:PF_IFETCH:PARTIAL_READ:PARTIAL_WRITE:UC_IFETCH:BUS_LOCKS:STRM_ST:SW_PREFETCH:PF_L1_DATA_RD:PARTIAL_STRM_ST:OTHER", skips: [2], default: true}
          ANY_DATA: {config1: 0x2011, equiv: "DMND_DATA_RD:PF_L1_DATA_RD:PF_L2_DATA_RD"}
          ANY_RFO: {config1: 0x22, equiv: "DMND_RFO:PF_RFO"}
          ANY_RESPONSE: {config1: 0x10000, skips: [2, 3], group: 1, default: true, excludes: [2, 3]}
          L2_HIT: {config1: 0x40000, skips: [1], group: 2}
          SNP_NONE: {config1: 0x80000000, skips: [2], group: 3}
          SNP_MISS: {config1: 0x200000000, skips: [2], group: 3}
          SNP_HIT: {config1: 0x400000000, skips: [2], group: 3}
          SNP_HITM: {config1: 0x1000000000, skips: [2], group: 3}
          NON_DRAM: {config1: 0x2000000000, skips: [2], group: 3}
          SNP_ANY: {config1: 0x3680000000, equiv: "SNP_NONE:SNP_MISS:SNP_HIT:SNP_HITM:NON_DRAM", skips: [2], group: 3, default: true}
      OFFCORE_RESPONSE_1: {config: 0x2b7, raw_mask_in: config1, masks: *OFFCORE_RESPONSE_0}
