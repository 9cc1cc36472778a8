# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  knl:
    of: [knightslanding]
    id: 203
    general: 2
    fixed: 3
    when: {model: 0x57}
    modifiers:
      k: {level: kernel}
      u: {level: user}
      e: {bits: 18, needs: c}
      i: {bits: 23}
      c: {bits: 24..31}
      t: {bits: 21}
    usual: [k, u, e, i, c]
    events:
      UNHALTED_CORE_CYCLES: {config: 0x3c, modifiers: [k, u, e, i, c, t]}
      UNHALTED_REFERENCE_CYCLES: {config: 0x300, modifiers: [k, u, t]}
      INSTRUCTION_RETIRED: {config: 0xc0, modifiers: [k, u, e, i, c, t]}
      INSTRUCTIONS_RETIRED: {config: 0xc0, equiv: INSTRUCTION_RETIRED, modifiers: [k, u, e, i, c, t]}
      LLC_REFERENCES: {config: 0x4f2e}
      LAST_LEVEL_CACHE_REFERENCES: {config: 0x4f2e, equiv: LLC_REFERENCES}
      LLC_MISSES: {config: 0x412e}
      LAST_LEVEL_CACHE_MISSES: {config: 0x412e, equiv: LLC_MISSES}
      BRANCH_INSTRUCTIONS_RETIRED: {config: 0xc4, equiv: "BR_INST_RETIRED:ANY"}
      MISPREDICTED_BRANCH_RETIRED: {config: 0xc5, equiv: "BR_MISP_RETIRED:ANY", precise: true, sampled: true}
      ICACHE:
        config: 0x80
        masks:
          HIT: {config: 0x100, alone: true}
          MISSES: {config: 0x200, alone: true}
          ACCESSES: {config: 0x300, default: true, alone: true}
      UOPS_RETIRED:
        config: 0xc2
        masks:
          ALL: {config: 0x1000, default: true, alone: true}
          MS: {config: 0x100, alone: true}
          SCALAR_SIMD: {config: 0x2000, alone: true}
          PACKED_SIMD: {config: 0x4000, alone: true}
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
          ALL: {config: 0x100, default: true}
      RS_FULL_STALL:
        config: 0xcb
        masks:
          MEC: {config: 0x100, alone: true}
          ANY: {config: 0x1f00, default: true, alone: true}
      L2_REQUESTS:
        config: 0x2e
        masks:
          MISS: {config: 0x4100, alone: true}
          REFERENCE: {config: 0x4f00, default: true, alone: true}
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
        masks:
          ALL_BRANCHES: {equiv: ANY}
          ANY: {default: true, alone: true}
          JCC: {config: 0x7e00, alone: true}
          NON_RETURN_IND: {config: 0xeb00, alone: true}
          RETURN: {config: 0xf700, alone: true}
          IND_CALL: {config: 0xfb00, alone: true}
          TAKEN_JCC: {config: 0xfe00, alone: true}
          CALL: {config: 0xf900, alone: true}
          REL_CALL: {config: 0xfd00, alone: true}
          FAR_BRANCH: {config: 0xbf00, alone: true}
      MS_DECODED:
        config: 0xe7
        masks:
          ENTRY: {config: 0x100, default: true}
      FETCH_STALL:
        config: 0x86
        masks:
          ICACHE_FILL_PENDING_CYCLES: {config: 0x400, default: true}
      BACLEARS:
        config: 0xe6
        masks:
          ALL: {config: 0x100, default: true, alone: true}
          ANY: {config: 0x100, equiv: ALL}
          RETURN: {config: 0x800, alone: true}
          COND: {config: 0x1000, alone: true}
      NO_ALLOC_CYCLES:
        config: 0xca
        masks:
          ROB_FULL: {config: 0x100, alone: true}
          MISPREDICTS: {config: 0x400, alone: true}
          RAT_STALL: {config: 0x2000, alone: true}
          NOT_DELIVERED: {config: 0x9000, alone: true}
          ALL: {config: 0x7f00, default: true, alone: true}
          ANY: {config: 0x7f00, equiv: ALL}
      CPU_CLK_UNHALTED:
        config: 0x3c
        masks:
          THREAD_P: {default: true, alone: true}
          BUS: {config: 0x200, equiv: REF_P}
          REF_P: {config: 0x200, alone: true}
      MEM_UOPS_RETIRED:
        config: 0x4
        precise: true
        sampled: true
        masks:
          L1_MISS_LOADS: {config: 0x100, precise: false, sampled: false}
          LD_DCU_MISS: {config: 0x100, equiv: L1_MISS_LOADS, precise: false, sampled: false}
          L2_HIT_LOADS: {config: 0x200}
          L2_MISS_LOADS: {config: 0x400}
          LD_L2_MISS: {config: 0x400, equiv: L2_MISS_LOADS}
          DTLB_MISS_LOADS: {config: 0x800}
          UTLB_MISS_LOADS: {config: 0x1000, precise: false, sampled: false}
          LD_UTLB_MISS: {config: 0x1000, equiv: UTLB_MISS_LOADS, precise: false, sampled: false}
          HITM: {config: 0x2000}
          ALL_LOADS: {config: 0x4000, precise: false, sampled: false, default: true}
          ANY_LD: {config: 0x4000, equiv: ALL_LOADS, precise: false, sampled: false}
          ALL_STORES: {config: 0x8000, precise: false, sampled: false}
          ANY_ST: {config: 0x8000, equiv: ALL_STORES, precise: false, sampled: false}
      PAGE_WALKS:
        config: 0x5
        masks:
          D_SIDE_CYCLES: {config: 0x100, alone: true}
          D_SIDE_WALKS: {config: 0x40100, alone: true}
          I_SIDE_CYCLES: {config: 0x200, alone: true}
          I_SIDE_WALKS: {config: 0x40200, alone: true}
          CYCLES: {config: 0x300, default: true, alone: true}
          WALKS: {config: 0x40300, alone: true}
      L2_REQUESTS_REJECT:
        config: 0x30
        masks:
          ALL: {default: true}
      CORE_REJECT_L2Q:
        config: 0x31
        masks:
          ALL: {default: true}
      RECYCLEQ:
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
          ANY_LD: {config: 0x4000, precise: false, sampled: false, default: true, alone: true}
          ANY_ST: {config: 0x8000, precise: false, sampled: false, alone: true}
      OFFCORE_RESPONSE_0:
        config: 0x1b7
        raw_mask_in: config1
        masks:
          DMND_DATA_RD: {config1: 0x1}
          DMND_RFO: {config1: 0x2}
          DMND_CODE_RD: {config1: 0x4}
          PF_L2_RFO: {config1: 0x20}
          PF_L2_CODE_RD: {config1: 0x40}
          PARTIAL_READS: {config1: 0x80}
          PARTIAL_WRITES: {config1: 0x100}
          UC_CODE_READS: {config1: 0x200}
          BUS_LOCKS: {config1: 0x400}
          FULL_STREAMING_STORES: {config1: 0x800}
          PF_SOFTWARE: {config1: 0x1000}
          PF_L1_DATA_RD: {config1: 0x2000}
          PARTIAL_STREAMING_STORES: {config1: 0x4000}
          STREAMING_STORES: {config1: 0x4800, equiv: "PARTIAL_STREAMING_STORES:FULL_STREAMING_STORES"}
          ANY_REQUEST: {config1: 0x8000, default: true, alone: true}
          ANY_DATA_RD: {config1: 0x3081, equiv: "DMND_DATA_RD:PARTIAL_READS:PF_SOFTWARE:PF_L1_DATA_RD"}
          ANY_RFO: {config1: 0x22}
          ANY_CODE_RD: {config1: 0x44, equiv: "DMND_CODE_RD:PF_L2_CODE_RD"}
          ANY_READ: {config1: 0x32e7, equiv: "DMND_DATA_RD:DMND_RFO:DMND_CODE_RD:PF_L2_RFO:PF_L2_CODE_RD:PARTIAL_READS:UC_CODE_READS:PF_SOFTWARE:PF_L1_DATA_RD"}
          ANY_PF_L2: {config1: 0x60, equiv: "PF_L2_RFO:PF_L2_CODE_RD"}
          ANY_RESPONSE: {config1: 0x10000, group: 1, default: true, alone: true}
          DDR_NEAR: {config1: 0x80800000, group: 1}
          DDR_FAR: {config1: 0x81000000, group: 1}
          MCDRAM_NEAR: {config1: 0x80200000, group: 1}
          MCDRAM_FAR: {config1: 0x100400000, group: 1}
          L2_HIT_NEAR_TILE_E_F: {config1: 0x800080000, group: 1}
          L2_HIT_NEAR_TILE_M: {config1: 0x1000080000, group: 1}
          L2_HIT_FAR_TILE_E_F: {config1: 0x800400000, group: 1}
          L2_HIT_FAR_TILE_M: {config1: 0x1000400000, group: 1}
          NON_DRAM: {config1: 0x2000020000, group: 1}
          MCDRAM: {config1: 0x180600000, group: 1}
          DDR: {config1: 0x181800000, group: 1}
          L2_HIT_NEAR_TILE: {config1: 0x1800180000, group: 1}
          L2_HIT_FAR_TILE: {config1: 0x1800400000, group: 1}
          OUTSTANDING: {config1: 0x4000000000, group: 1, alone: true}
      OFFCORE_RESPONSE_1:
        config: 0x2b7
        raw_mask_in: config1
        masks:
          DMND_DATA_RD: {config1: 0x1}
          DMND_RFO: {config1: 0x2}
          DMND_CODE_RD: {config1: 0x4}
          PF_L2_RFO: {config1: 0x20}
          PF_L2_CODE_RD: {config1: 0x40}
          PARTIAL_READS: {config1: 0x80}
          PARTIAL_WRITES: {config1: 0x100}
          UC_CODE_READS: {config1: 0x200}
          BUS_LOCKS: {config1: 0x400}
          FULL_STREAMING_STORES: {config1: 0x800}
          PF_SOFTWARE: {config1: 0x1000}
          PF_L1_DATA_RD: {config1: 0x2000}
          PARTIAL_STREAMING_STORES: {config1: 0x4000}
          STREAMING_STORES: {config1: 0x4800, equiv: "PARTIAL_STREAMING_STORES:FULL_STREAMING_STORES"}
          ANY_REQUEST: {config1: 0x8000, default: true, alone: true}
          ANY_DATA_RD: {config1: 0x3081, equiv: "DMND_DATA_RD:PARTIAL_READS:PF_SOFTWARE:PF_L1_DATA_RD"}
          ANY_RFO: {config1: 0x22}
          ANY_CODE_RD: {config1: 0x44, equiv: "DMND_CODE_RD:PF_L2_CODE_RD"}
          ANY_READ: {config1: 0x32e7, equiv: "DMND_DATA_RD:DMND_RFO:DMND_CODE_RD:PF_L2_RFO:PF_L2_CODE_RD:PARTIAL_READS:UC_CODE_READS:PF_SOFTWARE:PF_L1_DATA_RD"}
          ANY_PF_L2: {config1: 0x60, equiv: "PF_L2_RFO:PF_L2_CODE_RD"}
          ANY_RESPONSE: {config1: 0x10000, group: 1, default: true, alone: true}
          DDR_NEAR: {config1: 0x80800000, group: 1}
          DDR_FAR: {config1: 0x81000000, group: 1}
          MCDRAM_NEAR: {config1: 0x80200000, group: 1}
          MCDRAM_FAR: {config1: 0x100400000, group: 1}
          L2_HIT_NEAR_TILE_E_F: {config1: 0x800080000, group: 1}
          L2_HIT_NEAR_TILE_M: {config1: 0x1000080000, group: 1}
          L2_HIT_FAR_TILE_E_F: {config1: 0x800400000, group: 1}
          L2_HIT_FAR_TILE_M: {config1: 0x1000400000, group: 1}
          NON_DRAM: {config1: 0x2000020000, group: 1}
          MCDRAM: {config1: 0x180600000, group: 1}
          DDR: {config1: 0x181800000, group: 1}
          L2_HIT_NEAR_TILE: {config1: 0x1800180000, group: 1}
          L2_HIT_FAR_TILE: {config1: 0x1800400000, group: 1}
  knm: {of: [knightslanding], id: 371, general: 2, fixed: 3, when: {model: 0x85}}
