# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  wsm_dp:
    of: [westmereep_dp, westmereex]
    id: 53
    general: 4
    fixed: 3
    modifiers:
      k: {level: kernel}
      u: {level: user}
      e: {bits: 18, needs: c}
      i: {bits: 23}
      c: {bits: 24..31}
      t: {bits: 21}
      ldlat: {in: config1, bits: 0..15, least: 1, replaces: true}
    usual: [k, u, e, i, c, t]
    events:
      UNHALTED_CORE_CYCLES: {config: 0x3c}
      INSTRUCTION_RETIRED: {config: 0xc0}
      INSTRUCTIONS_RETIRED: {config: 0xc0, equiv: INSTRUCTION_RETIRED}
      UNHALTED_REFERENCE_CYCLES: {config: 0x300, modifiers: [k, u, t]}
      LLC_REFERENCES: {config: 0x4f2e, equiv: "L3_LAT_CACHE:REFERENCE"}
      LAST_LEVEL_CACHE_REFERENCES: {config: 0x4f2e, equiv: "L3_LAT_CACHE:REFERENCE"}
      LLC_MISSES: {config: 0x412e, equiv: "L3_LAT_CACHE:MISS"}
      LAST_LEVEL_CACHE_MISSES: {config: 0x412e, equiv: "L3_LAT_CACHE:MISS"}
      BRANCH_INSTRUCTIONS_RETIRED: {config: 0xc4}
      UOPS_DECODED:
        config: 0xd1
        masks:
          ESP_FOLDING: {config: 0x400, alone: true}
          ESP_SYNC: {config: 0x800, alone: true}
          MS: {config: 0x200, alone: true}
          MS_CYCLES_ACTIVE: {config: 0x1000200, equiv: "MS:c=1"}
          STALL_CYCLES: {config: 0x1800100, alone: true}
      L1D_CACHE_LOCK_FB_HIT: {config: 0x152}
      BPU_CLEARS:
        config: 0xe8
        masks:
          EARLY: {config: 0x100, alone: true}
          LATE: {config: 0x200, alone: true}
      UOPS_RETIRED:
        config: 0xc2
        precise: true
        sampled: true
        masks:
          ANY: {config: 0x100, default: true, alone: true}
          MACRO_FUSED: {config: 0x400, alone: true}
          RETIRE_SLOTS: {config: 0x200, alone: true}
          STALL_CYCLES: {config: 0x1800100, equiv: "ANY:c=1:i=1"}
          TOTAL_CYCLES: {config: 0x10800100, equiv: "ANY:c=16:i=1"}
          ACTIVE_CYCLES: {config: 0x1000100, equiv: "ANY:c=1"}
      BR_MISP_RETIRED:
        config: 0xc5
        precise: true
        sampled: true
        masks:
          ALL_BRANCHES: {config: 0x400, alone: true}
          NEAR_CALL: {config: 0x200, alone: true}
          CONDITIONAL: {config: 0x100, alone: true}
      EPT:
        config: 0x4f
        masks:
          WALK_CYCLES: {config: 0x1000, default: true}
      UOPS_EXECUTED:
        config: 0xb1
        masks:
          PORT0: {config: 0x100, alone: true}
          PORT1: {config: 0x200, alone: true}
          PORT2_CORE: {config: 0x200400, alone: true}
          PORT3_CORE: {config: 0x200800, alone: true}
          PORT4_CORE: {config: 0x201000, alone: true}
          PORT5: {config: 0x2000, alone: true}
          PORT015: {config: 0x4000, alone: true}
          PORT234_CORE: {config: 0x208000, alone: true}
          PORT015_STALL_CYCLES: {config: 0x1804000, equiv: "PORT015:c=1:i=1"}
          CORE_ACTIVE_CYCLES_NO_PORT5: {config: 0x1201f00, alone: true}
          CORE_ACTIVE_CYCLES: {config: 0x1203f00, alone: true}
          CORE_STALL_CYCLES: {config: 0x1a03f00, alone: true}
          CORE_STALL_CYCLES_NO_PORT5: {config: 0x1a01f00, alone: true}
          CORE_STALL_COUNT: {config: 0x1a43f00, equiv: "CORE_STALL_CYCLES:e:t:i:c=1"}
          CORE_STALL_COUNT_NO_PORT5: {config: 0x1a41f00, equiv: "CORE_STALL_CYCLES_NO_PORT5:e:t:i:c=1"}
      IO_TRANSACTIONS: {config: 0x16c}
      ES_REG_RENAMES: {config: 0x1d5}
      INST_RETIRED:
        config: 0xc0
        precise: true
        sampled: true
        masks:
          ANY_P: {config: 0x100, alone: true}
          ANY: {default: true}
          X87: {config: 0x200, alone: true}
          MMX: {config: 0x400, alone: true}
          TOTAL_CYCLES: {config: 0x10800100, equiv: "ANY_P:c=16:i=1"}
      ILD_STALL:
        config: 0x87
        masks:
          ANY: {config: 0xf00, equiv: "IQ_FULL:LCP:MRU:REGEN", default: true}
          IQ_FULL: {config: 0x400}
          LCP: {config: 0x100}
          MRU: {config: 0x200}
          REGEN: {config: 0x800}
      DTLB_LOAD_MISSES:
        config: 0x8
        masks:
          ANY: {config: 0x100, default: true, alone: true}
          PDE_MISS: {config: 0x2000, alone: true}
          STLB_HIT: {config: 0x1000, alone: true}
          WALK_COMPLETED: {config: 0x200, alone: true}
          WALK_CYCLES: {config: 0x400, alone: true}
          LARGE_WALK_COMPLETED: {config: 0x8000, alone: true}
      L2_LINES_IN:
        config: 0xf1
        masks:
          ANY: {config: 0x700, default: true, alone: true}
          E_STATE: {config: 0x400, alone: true}
          S_STATE: {config: 0x200, alone: true}
      SSEX_UOPS_RETIRED:
        config: 0xc7
        precise: true
        sampled: true
        masks:
          PACKED_DOUBLE: {config: 0x400, alone: true}
          PACKED_SINGLE: {config: 0x100, alone: true}
          SCALAR_DOUBLE: {config: 0x800, alone: true}
          SCALAR_SINGLE: {config: 0x200, alone: true}
          VECTOR_INTEGER: {config: 0x1000, alone: true}
      STORE_BLOCKS:
        config: 0x6
        masks:
          AT_RET: {config: 0x400, alone: true}
          L1D_BLOCK: {config: 0x800, alone: true}
      FP_MMX_TRANS:
        config: 0xcc
        masks:
          ANY: {config: 0x300, default: true, alone: true}
          TO_FP: {config: 0x100, alone: true}
          TO_MMX: {config: 0x200, alone: true}
      CACHE_LOCK_CYCLES:
        config: 0x63
        masks:
          L1D: {config: 0x200, alone: true}
          L1D_L2: {config: 0x100, alone: true}
      OFFCORE_REQUESTS_SQ_FULL: {config: 0x1b2}
      LONGEST_LAT_CACHE:
        config: 0x2e
        masks:
          MISS: {config: 0x4100, alone: true}
          REFERENCE: {config: 0x4f00, alone: true}
      L3_LAT_CACHE:
        config: 0x2e
        equiv: LONGEST_LAT_CACHE
        masks:
          MISS: {config: 0x4100, alone: true}
          REFERENCE: {config: 0x4f00, alone: true}
      SIMD_INT_64:
        config: 0xfd
        masks: &SIMD_INT_64
          PACK: {config: 0x400, alone: true}
          PACKED_ARITH: {config: 0x2000, alone: true}
          PACKED_LOGICAL: {config: 0x1000, alone: true}
          PACKED_MPY: {config: 0x100, alone: true}
          PACKED_SHIFT: {config: 0x200, alone: true}
          SHUFFLE_MOVE: {config: 0x4000, alone: true}
          UNPACK: {config: 0x800, alone: true}
      BR_INST_DECODED: {config: 0x1e0}
      BR_MISP_EXEC:
        config: 0x89
        masks:
          ANY: {config: 0x7f00, alone: true}
          COND: {config: 0x100, alone: true}
          DIRECT: {config: 0x200, alone: true}
          DIRECT_NEAR_CALL: {config: 0x1000, alone: true}
          INDIRECT_NEAR_CALL: {config: 0x2000, alone: true}
          INDIRECT_NON_CALL: {config: 0x400, alone: true}
          NEAR_CALLS: {config: 0x3000, alone: true}
          NON_CALLS: {config: 0x700, alone: true}
          RETURN_NEAR: {config: 0x800, alone: true}
          TAKEN: {config: 0x4000, alone: true}
      SQ_FULL_STALL_CYCLES: {config: 0x1f6}
      BACLEAR:
        config: 0xe6
        masks:
          BAD_TARGET: {config: 0x200, alone: true}
          CLEAR: {config: 0x100, alone: true}
      DTLB_MISSES:
        config: 0x49
        masks:
          ANY: {config: 0x100, default: true, alone: true}
          LARGE_WALK_COMPLETED: {config: 0x8000, alone: true}
          STLB_HIT: {config: 0x1000, alone: true}
          WALK_COMPLETED: {config: 0x200, alone: true}
          WALK_CYCLES: {config: 0x400, alone: true}
          PDE_MISS: {config: 0x2000, alone: true}
      MEM_INST_RETIRED:
        config: 0xb
        precise: true
        sampled: true
        modifiers: [k, u, e, i, c, t, ldlat]
        masks:
          LATENCY_ABOVE_THRESHOLD: {config: 0x1000, config1: 0x3, alone: true}
          LOADS: {config: 0x100, alone: true}
          STORES: {config: 0x200, alone: true}
      UOPS_ISSUED:
        config: 0xe
        masks:
          ANY: {config: 0x100, default: true, alone: true}
          STALL_CYCLES: {config: 0x1800100, equiv: "ANY:c=1:i=1"}
          FUSED: {config: 0x200, alone: true}
          CYCLES_ALL_THREADS: {config: 0x1200100, equiv: "ANY:c=1:t=1"}
          CORE_STALL_CYCLES: {config: 0x1a00100, equiv: "ANY:c=1:i=1:t=1"}
      L2_RQSTS:
        config: 0x24
        masks:
          IFETCH_HIT: {config: 0x1000, alone: true}
          IFETCH_MISS: {config: 0x2000, alone: true}
          IFETCHES: {config: 0x3000, alone: true}
          LD_HIT: {config: 0x100, alone: true}
          LD_MISS: {config: 0x200, alone: true}
          LOADS: {config: 0x300, alone: true}
          MISS: {config: 0xaa00, alone: true}
          PREFETCH_HIT: {config: 0x4000, alone: true}
          PREFETCH_MISS: {config: 0x8000, alone: true}
          PREFETCHES: {config: 0xc000, alone: true}
          REFERENCES: {config: 0xff00, alone: true}
          RFO_HIT: {config: 0x400, alone: true}
          RFO_MISS: {config: 0x800, alone: true}
          RFOS: {config: 0xc00, alone: true}
      TWO_UOP_INSTS_DECODED: {config: 0x119}
      LOAD_DISPATCH:
        config: 0x13
        masks:
          ANY: {config: 0x700, default: true, alone: true}
          RS: {config: 0x100, alone: true}
          RS_DELAYED: {config: 0x200, alone: true}
          MOB: {config: 0x400, alone: true}
      BACLEAR_FORCE_IQ: {config: 0x1a7}
      SNOOPQ_REQUESTS:
        config: 0xb4
        masks:
          CODE: {config: 0x400, alone: true}
          DATA: {config: 0x100, alone: true}
          INVALIDATE: {config: 0x200, alone: true}
      OFFCORE_REQUESTS:
        config: 0xb0
        masks:
          ANY: {config: 0x8000, default: true, alone: true}
          ANY_READ: {config: 0x800, alone: true}
          ANY_RFO: {config: 0x1000, alone: true}
          DEMAND_READ_CODE: {config: 0x200, alone: true}
          DEMAND_READ_DATA: {config: 0x100, alone: true}
          DEMAND_RFO: {config: 0x400, alone: true}
          L1D_WRITEBACK: {config: 0x4000, alone: true}
      LOAD_BLOCK:
        config: 0x3
        masks:
          OVERLAP_STORE: {config: 0x200, default: true}
      MISALIGN_MEMORY:
        config: 0x5
        masks:
          STORE: {config: 0x200, default: true}
      INST_QUEUE_WRITE_CYCLES: {config: 0x11e}
      LSD_OVERFLOW: {config: 0x120}
      MACHINE_CLEARS:
        config: 0xc3
        masks:
          MEM_ORDER: {config: 0x200, alone: true}
          CYCLES: {config: 0x100, alone: true}
          SMC: {config: 0x400, alone: true}
      FP_COMP_OPS_EXE:
        config: 0x10
        masks:
          MMX: {config: 0x200, alone: true}
          SSE_DOUBLE_PRECISION: {config: 0x8000, alone: true}
          SSE_FP: {config: 0x400, alone: true}
          SSE_FP_PACKED: {config: 0x1000, alone: true}
          SSE_FP_SCALAR: {config: 0x2000, alone: true}
          SSE_SINGLE_PRECISION: {config: 0x4000, alone: true}
          SSE2_INTEGER: {config: 0x800, alone: true}
          X87: {config: 0x100, alone: true}
      ITLB_FLUSH: {config: 0x1ae}
      BR_INST_RETIRED:
        config: 0xc4
        precise: true
        sampled: true
        masks:
          ALL_BRANCHES: {config: 0x400, default: true, alone: true}
          CONDITIONAL: {config: 0x100, alone: true}
          NEAR_CALL: {config: 0x200, alone: true}
      L1D_CACHE_PREFETCH_LOCK_FB_HIT: {config: 0x152}
      LARGE_ITLB:
        config: 0x82
        masks:
          HIT: {config: 0x100, default: true}
      LSD:
        config: 0xa8
        masks:
          UOPS: {config: 0x100}
          ACTIVE: {config: 0x1000100, equiv: "UOPS:c=1"}
          INACTIVE: {config: 0x1800100, equiv: "UOPS:c=1:i=1"}
      L2_LINES_OUT:
        config: 0xf2
        masks:
          ANY: {config: 0xf00, default: true, alone: true}
          DEMAND_CLEAN: {config: 0x100, alone: true}
          DEMAND_DIRTY: {config: 0x200, alone: true}
          PREFETCH_CLEAN: {config: 0x400, alone: true}
          PREFETCH_DIRTY: {config: 0x800, alone: true}
      ITLB_MISSES:
        config: 0x85
        masks:
          ANY: {config: 0x100, default: true, alone: true}
          WALK_COMPLETED: {config: 0x200, alone: true}
          WALK_CYCLES: {config: 0x400, alone: true}
          LARGE_WALK_COMPLETED: {config: 0x8000, alone: true}
          STLB_HIT: {config: 0x1000, alone: true}
      L1D_PREFETCH:
        config: 0x4e
        masks:
          MISS: {config: 0x200, alone: true}
          REQUESTS: {config: 0x100, alone: true}
          TRIGGERS: {config: 0x400, alone: true}
      SQ_MISC:
        config: 0xf4
        masks:
          LRU_HINTS: {config: 0x400, alone: true}
          SPLIT_LOCK: {config: 0x1000, alone: true}
      SEG_RENAME_STALLS: {config: 0x1d4}
      FP_ASSIST:
        config: 0xf7
        precise: true
        sampled: true
        masks:
          ALL: {config: 0x100, default: true, alone: true}
          INPUT: {config: 0x400, alone: true}
          OUTPUT: {config: 0x200, alone: true}
      SIMD_INT_128: {config: 0x12, masks: *SIMD_INT_64}
      OFFCORE_REQUESTS_OUTSTANDING:
        config: 0x60
        masks:
          ANY_READ: {config: 0x800, alone: true}
          DEMAND_READ_CODE: {config: 0x200, alone: true}
          DEMAND_READ_DATA: {config: 0x100, alone: true}
          DEMAND_RFO: {config: 0x400, alone: true}
          ANY_READ_NOT_EMPTY: {config: 0x1000800, equiv: "ANY_READ:c=1"}
          READ_DATA_NOT_EMPTY: {config: 0x1000100, equiv: "DEMAND_READ_DATA:c=1"}
          READ_CODE_NOT_EMPTY: {config: 0x1000200, equiv: "DEMAND_READ_CODE:c=1"}
          RFO_NOT_EMPTY: {config: 0x1000400, equiv: "DEMAND_RFO:c=1"}
      MEM_STORE_RETIRED:
        config: 0xc
        precise: true
        sampled: true
        masks:
          DTLB_MISS: {config: 0x100, default: true}
      INST_DECODED:
        config: 0x18
        masks:
          DEC0: {config: 0x100, default: true}
      MACRO_INSTS_FUSIONS_DECODED: {config: 0x1a6}
      MACRO_INSTS:
        config: 0xd0
        masks:
          DECODED: {config: 0x100, default: true}
      PARTIAL_ADDRESS_ALIAS: {config: 0x107}
      ARITH:
        config: 0x14
        masks:
          CYCLES_DIV_BUSY: {config: 0x100, alone: true}
          DIV: {config: 0x1840100, equiv: "CYCLES_DIV_BUSY:c=1:i=1:e=1"}
          MUL: {config: 0x200, alone: true}
      L2_TRANSACTIONS:
        config: 0xf0
        masks:
          ANY: {config: 0x8000, default: true, alone: true}
          FILL: {config: 0x2000, alone: true}
          IFETCH: {config: 0x400, alone: true}
          L1D_WB: {config: 0x1000, alone: true}
          LOAD: {config: 0x100, alone: true}
          PREFETCH: {config: 0x800, alone: true}
          RFO: {config: 0x200, alone: true}
          WB: {config: 0x4000, alone: true}
      INST_QUEUE_WRITES: {config: 0x117}
      SB_DRAIN:
        config: 0x4
        masks:
          ANY: {config: 0x700, default: true}
      LOAD_HIT_PRE: {config: 0x14c}
      MEM_UNCORE_RETIRED:
        config: 0xf
        precise: true
        sampled: true
        masks:
          LOCAL_HITM: {config: 0x200, alone: true}
          LOCAL_DRAM_AND_REMOTE_CACHE_HIT: {config: 0x800, alone: true}
          REMOTE_DRAM: {config: 0x1000, alone: true}
          UNCACHEABLE: {config: 0x8000, alone: true}
          REMOTE_HITM: {config: 0x400, alone: true}
          OTHER_LLC_MISS: {config: 0x2000, alone: true}
          UNKNOWN_SOURCE: {config: 0x100, alone: true}
      L2_DATA_RQSTS:
        config: 0x26
        masks:
          ANY: {config: 0xff00, default: true, alone: true}
          DEMAND_E_STATE: {config: 0x400, alone: true}
          DEMAND_I_STATE: {config: 0x100, alone: true}
          DEMAND_M_STATE: {config: 0x800, alone: true}
          DEMAND_MESI: {config: 0xf00, alone: true}
          DEMAND_S_STATE: {config: 0x200, alone: true}
          PREFETCH_E_STATE: {config: 0x4000, alone: true}
          PREFETCH_I_STATE: {config: 0x1000, alone: true}
          PREFETCH_M_STATE: {config: 0x8000, alone: true}
          PREFETCH_MESI: {config: 0xf000, alone: true}
          PREFETCH_S_STATE: {config: 0x2000, alone: true}
      BR_INST_EXEC:
        config: 0x88
        masks:
          ANY: {config: 0x7f00, default: true, alone: true}
          COND: {config: 0x100, alone: true}
          DIRECT: {config: 0x200, alone: true}
          DIRECT_NEAR_CALL: {config: 0x1000, alone: true}
          INDIRECT_NEAR_CALL: {config: 0x2000, alone: true}
          INDIRECT_NON_CALL: {config: 0x400, alone: true}
          NEAR_CALLS: {config: 0x3000, alone: true}
          NON_CALLS: {config: 0x700, alone: true}
          RETURN_NEAR: {config: 0x800, alone: true}
          TAKEN: {config: 0x4000, alone: true}
      ITLB_MISS_RETIRED: {config: 0x20c8, precise: true, sampled: true}
      BPU_MISSED_CALL_RET: {config: 0x1e5}
      SNOOPQ_REQUESTS_OUTSTANDING:
        config: 0xb3
        masks:
          CODE: {config: 0x400, alone: true}
          CODE_NOT_EMPTY: {config: 0x1000400, equiv: "CODE:c=1"}
          DATA: {config: 0x100, alone: true}
          DATA_NOT_EMPTY: {config: 0x1000100, equiv: "DATA:c=1"}
          INVALIDATE: {config: 0x200, alone: true}
          INVALIDATE_NOT_EMPTY: {config: 0x1000200, equiv: "INVALIDATE:c=1"}
      MEM_LOAD_RETIRED:
        config: 0xcb
        precise: true
        sampled: true
        masks:
          DTLB_MISS: {config: 0x8000, alone: true}
          HIT_LFB: {config: 0x4000, alone: true}
          L1D_HIT: {config: 0x100, alone: true}
          L2_HIT: {config: 0x200, alone: true}
          L3_MISS: {config: 0x1000, alone: true}
          LLC_MISS: {config: 0x1000, equiv: L3_MISS}
          L3_UNSHARED_HIT: {config: 0x400, alone: true}
          LLC_UNSHARED_HIT: {config: 0x400, equiv: L3_UNSHARED_HIT}
          OTHER_CORE_L2_HIT_HITM: {config: 0x800, alone: true}
      L1I:
        config: 0x80
        masks:
          CYCLES_STALLED: {config: 0x400, alone: true}
          HITS: {config: 0x100, alone: true}
          MISSES: {config: 0x200, alone: true}
          READS: {config: 0x300, alone: true}
      L2_WRITE:
        config: 0x27
        masks:
          LOCK_E_STATE: {config: 0x4000, alone: true}
          LOCK_HIT: {config: 0xe000, alone: true}
          LOCK_I_STATE: {config: 0x1000, alone: true}
          LOCK_M_STATE: {config: 0x8000, alone: true}
          LOCK_MESI: {config: 0xf000, alone: true}
          LOCK_S_STATE: {config: 0x2000, alone: true}
          RFO_HIT: {config: 0xe00, alone: true}
          RFO_I_STATE: {config: 0x100, alone: true}
          RFO_M_STATE: {config: 0x800, alone: true}
          RFO_MESI: {config: 0xf00, alone: true}
          RFO_S_STATE: {config: 0x200, alone: true}
      SNOOP_RESPONSE:
        config: 0xb8
        masks:
          HIT: {config: 0x100, alone: true}
          HITE: {config: 0x200, alone: true}
          HITM: {config: 0x400, alone: true}
      L1D:
        config: 0x51
        masks:
          M_EVICT: {config: 0x400, alone: true}
          M_REPL: {config: 0x200, alone: true}
          M_SNOOP_EVICT: {config: 0x800, alone: true}
          REPL: {config: 0x100, alone: true}
      RESOURCE_STALLS:
        config: 0xa2
        masks:
          ANY: {config: 0x100, default: true, alone: true}
          FPCW: {config: 0x2000}
          LOAD: {config: 0x200}
          MXCSR: {config: 0x4000}
          OTHER: {config: 0x8000}
          ROB_FULL: {config: 0x1000}
          RS_FULL: {config: 0x400}
          STORE: {config: 0x800}
      RAT_STALLS:
        config: 0xd2
        masks:
          ANY: {config: 0xf00, equiv: "FLAGS:REGISTERS:ROB_READ_PORT:SCOREBOARD", default: true}
          FLAGS: {config: 0x100}
          REGISTERS: {config: 0x200}
          ROB_READ_PORT: {config: 0x400}
          SCOREBOARD: {config: 0x800}
      CPU_CLK_UNHALTED:
        config: 0x3c
        masks:
          THREAD_P: {alone: true}
          REF_P: {config: 0x100, alone: true}
          TOTAL_CYCLES: {config: 0x2800000, equiv: "THREAD_P:c=2:i=1"}
      L1D_WB_L2:
        config: 0x28
        masks:
          E_STATE: {config: 0x400, alone: true}
          I_STATE: {config: 0x100, alone: true}
          M_STATE: {config: 0x800, alone: true}
          MESI: {config: 0xf00, alone: true}
          S_STATE: {config: 0x200, alone: true}
      MISPREDICTED_BRANCH_RETIRED: {config: 0xc5}
      THREAD_ACTIVE: {config: 0x1ec}
      UOP_UNFUSION: {config: 0x1db}
      OFFCORE_RESPONSE_0:
        config: 0x1b7
        masks: &OFFCORE_RESPONSE_0
          DMND_DATA_RD: {config1: 0x1}
          DMND_RFO: {config1: 0x2}
          DMND_IFETCH: {config1: 0x4}
          WB: {config1: 0x8}
          PF_DATA_RD: {config1: 0x10}
          PF_RFO: {config1: 0x20}
          PF_IFETCH: {config1: 0x40}
          OTHER: {config1: 0x80}
          ANY_IFETCH: {config1: 0x44, equiv: "PF_IFETCH:DMND_IFETCH"}
          ANY_REQUEST: {config1: 0xff, equiv: "DMND_DATA_RD:DMND_RFO:DMND_IFETCH:WB:PF_DATA_RD:PF_RFO:PF_IFETCH:OTHER", default: true}
          ANY_DATA: {config1: 0x33, equiv: "DMND_DATA_RD:PF_DATA_RD:DMND_RFO:PF_RFO"}
          ANY_DATA_RD: {config1: 0x11, equiv: "DMND_DATA_RD:PF_DATA_RD"}
          ANY_RFO: {config1: 0x22, equiv: "DMND_RFO:PF_RFO"}
          UNCORE_HIT: {config1: 0x100, group: 1}
          OTHER_CORE_HIT_SNP: {config1: 0x200, group: 1}
          OTHER_CORE_HITM: {config1: 0x400, group: 1}
          REMOTE_CACHE_HITM: {config1: 0x800, group: 1}
          LOCAL_DRAM_AND_REMOTE_CACHE_HIT: {config1: 0x1000, group: 1}
          REMOTE_DRAM: {config1: 0x2000, group: 1}
          OTHER_LLC_MISS: {config1: 0x4000, group: 1}
          NON_DRAM: {config1: 0x8000, group: 1}
          ANY_CACHE_DRAM: {config1: 0x7f00, equiv: "UNCORE_HIT:OTHER_CORE_HIT_SNP:OTHER_CORE_HITM:REMOTE_CACHE_HITM:OTHER_LLC_MISS:REMOTE_DRAM:LOCAL_DRAM_AND_REMOTE_CACHE_HIT", group: 1}
          ANY_LLC_MISS: {config1: 0xf800, equiv: "REMOTE_CACHE_HITM:REMOTE_DRAM:OTHER_LLC_MISS:LOCAL_DRAM_AND_REMOTE_CACHE_HIT:NON_DRAM", group: 1}
          LOCAL_CACHE: {config1: 0x700, equiv: "UNCORE_HIT:OTHER_CORE_HIT_SNP:OTHER_CORE_HITM", group: 1}
          ANY_RESPONSE: {config1: 0xff00, equiv: "UNCORE_HIT:OTHER_CORE_HIT_SNP:OTHER_CORE_HITM:REMOTE_CACHE_HITM:REMOTE_DRAM:OTHER_LLC_MISS:LOCAL_DRAM_AND_REMOTE_CACHE_HIT:NON_DRAM", group: 1, default: true}
      OFFCORE_RESPONSE_1: {config: 0x1bb, masks: *OFFCORE_RESPONSE_0}
