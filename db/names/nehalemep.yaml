# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  nhm:
    of: [nehalemep]
    id: 15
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
      LLC_REFERENCES: {config: 0x4f2e}
      LAST_LEVEL_CACHE_REFERENCES: {config: 0x4f2e, equiv: LLC_REFERENCES}
      LLC_MISSES: {config: 0x412e}
      LAST_LEVEL_CACHE_MISSES: {config: 0x412e, equiv: LLC_MISSES}
      BRANCH_INSTRUCTIONS_RETIRED: {config: 0xc4}
      ARITH:
        config: 0x14
        masks:
          CYCLES_DIV_BUSY: {config: 0x100, alone: true}
          DIV: {config: 0x1840100, equiv: "CYCLES_DIV_BUSY:c=1:i=1:e=1"}
          MUL: {config: 0x200, alone: true}
      BACLEAR:
        config: 0xe6
        masks:
          BAD_TARGET: {config: 0x200, alone: true}
          CLEAR: {config: 0x100, alone: true}
      BACLEAR_FORCE_IQ: {config: 0x1a7}
      BOGUS_BR: {config: 0x1e4}
      BPU_CLEARS:
        config: 0xe8
        masks:
          EARLY: {config: 0x100, alone: true}
          LATE: {config: 0x200, alone: true}
          ANY: {config: 0x300, default: true, alone: true}
      BPU_MISSED_CALL_RET: {config: 0x1e5}
      BR_INST_DECODED: {config: 0x1e0}
      BR_INST_EXEC:
        config: 0x88
        masks: &BR_INST_EXEC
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
      BR_INST_RETIRED:
        config: 0xc4
        precise: true
        sampled: true
        masks:
          ALL_BRANCHES: {config: 0x400, default: true, alone: true}
          CONDITIONAL: {config: 0x100, alone: true}
          NEAR_CALL: {config: 0x200, alone: true}
      BR_MISP_EXEC: {config: 0x89, masks: *BR_INST_EXEC}
      BR_MISP_RETIRED:
        config: 0xc5
        precise: true
        sampled: true
        masks:
          NEAR_CALL: {config: 0x200, default: true}
      CACHE_LOCK_CYCLES:
        config: 0x63
        masks:
          L1D: {config: 0x200, alone: true}
          L1D_L2: {config: 0x100, alone: true}
      CPU_CLK_UNHALTED:
        config: 0x3c
        masks:
          THREAD_P: {default: true, alone: true}
          REF_P: {config: 0x100, alone: true}
          TOTAL_CYCLES: {config: 0x2800000, equiv: "THREAD_P:c=2:i=1"}
      DTLB_LOAD_MISSES:
        config: 0x8
        masks:
          ANY: {config: 0x100, default: true, alone: true}
          PDE_MISS: {config: 0x2000, alone: true}
          WALK_COMPLETED: {config: 0x200, alone: true}
          STLB_HIT: {config: 0x1000, alone: true}
          PDP_MISS: {config: 0x4000, alone: true}
          LARGE_WALK_COMPLETED: {config: 0x8000, alone: true}
      DTLB_MISSES:
        config: 0x49
        masks: &DTLB_MISSES
          ANY: {config: 0x100, default: true, alone: true}
          STLB_HIT: {config: 0x1000, alone: true}
          WALK_COMPLETED: {config: 0x200, alone: true}
          PDE_MISS: {config: 0x2000, alone: true}
          PDP_MISS: {config: 0x4000, alone: true}
          LARGE_WALK_COMPLETED: {config: 0x8000, alone: true}
      EPT:
        config: 0x4f
        masks:
          EPDE_MISS: {config: 0x200, alone: true}
          EPDPE_MISS: {config: 0x800, alone: true}
          EPDPE_HIT: {config: 0x400, alone: true}
      ES_REG_RENAMES: {config: 0x1d5}
      FP_ASSIST:
        config: 0xf7
        precise: true
        sampled: true
        masks:
          ALL: {config: 0x100, default: true, alone: true}
          INPUT: {config: 0x400, alone: true}
          OUTPUT: {config: 0x200, alone: true}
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
      FP_MMX_TRANS:
        config: 0xcc
        masks:
          ANY: {config: 0x300, default: true, alone: true}
          TO_FP: {config: 0x100, alone: true}
          TO_MMX: {config: 0x200, alone: true}
      IFU_IVC:
        config: 0x81
        masks:
          FULL: {config: 0x100, alone: true}
          L1I_EVICTION: {config: 0x200, alone: true}
      ILD_STALL:
        config: 0x87
        masks:
          ANY: {config: 0xf00, equiv: "IQ_FULL:LCP:MRU:REGEN", default: true}
          IQ_FULL: {config: 0x400}
          LCP: {config: 0x100}
          MRU: {config: 0x200}
          REGEN: {config: 0x800}
      INST_DECODED:
        config: 0x18
        masks:
          DEC0: {config: 0x100, default: true}
      INST_QUEUE_WRITES: {config: 0x117}
      INST_QUEUE_WRITE_CYCLES: {config: 0x11e}
      INST_RETIRED:
        config: 0xc0
        precise: true
        sampled: true
        masks:
          ANY_P: {config: 0x100, default: true, alone: true}
          X87: {config: 0x200, alone: true}
      IO_TRANSACTIONS: {config: 0x16c}
      ITLB_FLUSH: {config: 0x1ae}
      ITLB_MISSES: {config: 0x85, masks: *DTLB_MISSES}
      ITLB_MISS_RETIRED: {config: 0x20c8, precise: true, sampled: true}
      L1D:
        config: 0x51
        masks:
          M_EVICT: {config: 0x400, alone: true}
          M_REPL: {config: 0x200, alone: true}
          M_SNOOP_EVICT: {config: 0x800, alone: true}
          REPL: {config: 0x100, alone: true}
      L1D_ALL_REF:
        config: 0x43
        masks:
          ANY: {config: 0x100, default: true, alone: true}
          CACHEABLE: {config: 0x200, alone: true}
      L1D_CACHE_LD:
        config: 0x40
        masks:
          E_STATE: {config: 0x400, alone: true}
          I_STATE: {config: 0x100, alone: true}
          M_STATE: {config: 0x800, alone: true}
          MESI: {config: 0xf00, default: true, alone: true}
          S_STATE: {config: 0x200, alone: true}
      L1D_CACHE_LOCK:
        config: 0x42
        masks:
          E_STATE: {config: 0x400, alone: true}
          HIT: {config: 0x100, alone: true}
          M_STATE: {config: 0x800, alone: true}
          S_STATE: {config: 0x200, alone: true}
      L1D_CACHE_LOCK_FB_HIT: {config: 0x153}
      L1D_CACHE_PREFETCH_LOCK_FB_HIT: {config: 0x152}
      L1D_CACHE_ST:
        config: 0x41
        masks: &L1D_CACHE_ST
          E_STATE: {config: 0x400, alone: true}
          I_STATE: {config: 0x100, alone: true}
          M_STATE: {config: 0x800, alone: true}
          S_STATE: {config: 0x200, alone: true}
          MESI: {config: 0xf00, default: true, alone: true}
      L1D_PREFETCH:
        config: 0x4e
        masks:
          MISS: {config: 0x200, alone: true}
          REQUESTS: {config: 0x100, alone: true}
          TRIGGERS: {config: 0x400, alone: true}
      L1D_WB_L2: {config: 0x28, masks: *L1D_CACHE_ST}
      L1I:
        config: 0x80
        masks:
          CYCLES_STALLED: {config: 0x400, alone: true}
          HITS: {config: 0x100, alone: true}
          MISSES: {config: 0x200, alone: true}
          READS: {config: 0x300, alone: true}
      L1I_OPPORTUNISTIC_HITS: {config: 0x183}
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
      L2_HW_PREFETCH:
        config: 0xf3
        masks:
          HIT: {config: 0x100, alone: true}
          ALLOC: {config: 0x200, alone: true}
          DATA_TRIGGER: {config: 0x400, alone: true}
          CODE_TRIGGER: {config: 0x800, alone: true}
          DCA_TRIGGER: {config: 0x1000, alone: true}
          KICK_START: {config: 0x2000, alone: true}
      L2_LINES_IN:
        config: 0xf1
        masks:
          ANY: {config: 0x700, default: true, alone: true}
          E_STATE: {config: 0x400, alone: true}
          S_STATE: {config: 0x200, alone: true}
      L2_LINES_OUT:
        config: 0xf2
        masks:
          ANY: {config: 0xf00, default: true, alone: true}
          DEMAND_CLEAN: {config: 0x100, alone: true}
          DEMAND_DIRTY: {config: 0x200, alone: true}
          PREFETCH_CLEAN: {config: 0x400, alone: true}
          PREFETCH_DIRTY: {config: 0x800, alone: true}
      L2_RQSTS:
        config: 0x24
        masks:
          MISS: {config: 0xaa00, alone: true}
          REFERENCES: {config: 0xff00, alone: true}
          IFETCH_HIT: {config: 0x1000, alone: true}
          IFETCH_MISS: {config: 0x2000, alone: true}
          IFETCHES: {config: 0x3000, alone: true}
          LD_HIT: {config: 0x100, alone: true}
          LD_MISS: {config: 0x200, alone: true}
          LOADS: {config: 0x300, alone: true}
          PREFETCH_HIT: {config: 0x4000, alone: true}
          PREFETCH_MISS: {config: 0x8000, alone: true}
          PREFETCHES: {config: 0xc000, alone: true}
          RFO_HIT: {config: 0x400, alone: true}
          RFO_MISS: {config: 0x800, alone: true}
          RFOS: {config: 0xc00, alone: true}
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
      L2_WRITE:
        config: 0x27
        masks:
          LOCK_E_STATE: {config: 0x4000, alone: true}
          LOCK_I_STATE: {config: 0x1000, alone: true}
          LOCK_S_STATE: {config: 0x2000, alone: true}
          LOCK_HIT: {config: 0xe000, alone: true}
          LOCK_M_STATE: {config: 0x8000, alone: true}
          LOCK_MESI: {config: 0xf000, alone: true}
          RFO_HIT: {config: 0xe00, alone: true}
          RFO_I_STATE: {config: 0x100, alone: true}
          RFO_E_STATE: {config: 0x400, alone: true}
          RFO_M_STATE: {config: 0x800, alone: true}
          RFO_MESI: {config: 0xf00, alone: true}
          RFO_S_STATE: {config: 0x200, alone: true}
      LARGE_ITLB:
        config: 0x82
        masks:
          HIT: {config: 0x100, default: true}
      LOAD_DISPATCH:
        config: 0x13
        masks:
          ANY: {config: 0x700, default: true, alone: true}
          MOB: {config: 0x400, alone: true}
          RS: {config: 0x100, alone: true}
          RS_DELAYED: {config: 0x200, alone: true}
      LOAD_HIT_PRE: {config: 0x14c}
      LONGEST_LAT_CACHE:
        config: 0x2e
        masks:
          REFERENCE: {config: 0x4f00, alone: true}
          MISS: {config: 0x4100, alone: true}
      LSD:
        config: 0xa8
        masks:
          ACTIVE: {config: 0x1000100, default: true}
          INACTIVE: {config: 0x1800100, equiv: "ACTIVE:i=1"}
      MACHINE_CLEARS:
        config: 0xc3
        masks:
          SMC: {config: 0x400, alone: true}
          CYCLES: {config: 0x100, alone: true}
          MEM_ORDER: {config: 0x200, alone: true}
          FUSION_ASSIST: {config: 0x1000, alone: true}
      MACRO_INSTS:
        config: 0x80
        masks:
          DECODED: {config: 0x150, alone: true}
          FUSIONS_DECODED: {config: 0x126, alone: true}
      MEMORY_DISAMBIGUATION:
        config: 0x9
        masks:
          RESET: {config: 0x100, alone: true}
          WATCHDOG: {config: 0x400, alone: true}
          WATCH_CYCLES: {config: 0x800, alone: true}
      MEM_INST_RETIRED:
        config: 0xb
        precise: true
        sampled: true
        modifiers: [k, u, e, i, c, t, ldlat]
        masks:
          LATENCY_ABOVE_THRESHOLD: {config: 0x1000, config1: 0x3, alone: true}
          LOADS: {config: 0x100, alone: true}
          STORES: {config: 0x200, alone: true}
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
      MEM_STORE_RETIRED:
        config: 0xc
        precise: true
        sampled: true
        masks:
          DTLB_MISS: {config: 0x100, default: true}
      MEM_UNCORE_RETIRED:
        config: 0xf
        precise: true
        sampled: true
        masks:
          OTHER_CORE_L2_HITM: {config: 0x200, alone: true}
          REMOTE_CACHE_LOCAL_HOME_HIT: {config: 0x800, alone: true}
          REMOTE_DRAM: {config: 0x1000, alone: true}
          LOCAL_DRAM: {config: 0x2000, alone: true}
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
          UNCACHED_MEM: {config: 0x2000, alone: true}
      OFFCORE_REQUESTS_SQ_FULL: {config: 0x1b2}
      PARTIAL_ADDRESS_ALIAS: {config: 0x107}
      PIC_ACCESSES:
        config: 0xba
        masks:
          TPR_READS: {config: 0x100, alone: true}
          TPR_WRITES: {config: 0x200, alone: true}
      RAT_STALLS:
        config: 0xd2
        masks:
          FLAGS: {config: 0x100, alone: true}
          REGISTERS: {config: 0x200, alone: true}
          ROB_READ_PORT: {config: 0x400, alone: true}
          SCOREBOARD: {config: 0x800, alone: true}
          ANY: {config: 0xf00, default: true, alone: true}
      RESOURCE_STALLS:
        config: 0xa2
        masks:
          FPCW: {config: 0x2000}
          LOAD: {config: 0x200}
          MXCSR: {config: 0x4000}
          RS_FULL: {config: 0x400}
          STORE: {config: 0x800}
          OTHER: {config: 0x8000}
          ROB_FULL: {config: 0x1000}
          ANY: {config: 0x100, default: true, alone: true}
      SEG_RENAME_STALLS: {config: 0x1d4}
      SEGMENT_REG_LOADS: {config: 0x1f8}
      SIMD_INT_128:
        config: 0x12
        masks: &SIMD_INT_128
          PACK: {config: 0x400, alone: true}
          PACKED_ARITH: {config: 0x2000, alone: true}
          PACKED_LOGICAL: {config: 0x1000, alone: true}
          PACKED_MPY: {config: 0x100, alone: true}
          PACKED_SHIFT: {config: 0x200, alone: true}
          SHUFFLE_MOVE: {config: 0x4000, alone: true}
          UNPACK: {config: 0x800, alone: true}
      SIMD_INT_64: {config: 0xfd, masks: *SIMD_INT_128}
      SNOOP_RESPONSE:
        config: 0xb8
        masks:
          HIT: {config: 0x100, alone: true}
          HITE: {config: 0x200, alone: true}
          HITM: {config: 0x400, alone: true}
      SQ_FULL_STALL_CYCLES: {config: 0x1f6}
      SQ_MISC:
        config: 0xf4
        masks:
          PROMOTION: {config: 0x100, alone: true}
          PROMOTION_POST_GO: {config: 0x200, alone: true}
          LRU_HINTS: {config: 0x400, alone: true}
          FILL_DROPPED: {config: 0x800, alone: true}
          SPLIT_LOCK: {config: 0x1000, alone: true}
      SSE_MEM_EXEC:
        config: 0x4b
        masks:
          NTA: {config: 0x100, default: true}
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
          NOT_STA: {config: 0x100, alone: true}
          STA: {config: 0x200, alone: true}
      TWO_UOP_INSTS_DECODED: {config: 0x119}
      UOPS_DECODED_DEC0: {config: 0x13d, modifiers: []}
      UOPS_DECODED:
        config: 0xd1
        masks:
          ESP_FOLDING: {config: 0x400, alone: true}
          ESP_SYNC: {config: 0x800, alone: true}
          MS: {config: 0x200, alone: true}
          MS_CYCLES_ACTIVE: {config: 0x1000200, equiv: "MS:c=1"}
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
      UOPS_ISSUED:
        config: 0xe
        masks:
          ANY: {config: 0x100, default: true, alone: true}
          STALLED_CYCLES: {config: 0x1800100, equiv: "ANY:c=1:i=1"}
          FUSED: {config: 0x200, alone: true}
      UOPS_RETIRED:
        config: 0xc2
        precise: true
        sampled: true
        masks:
          ANY: {config: 0x100, default: true, alone: true}
          RETIRE_SLOTS: {config: 0x200, alone: true}
          ACTIVE_CYCLES: {config: 0x1000100, equiv: "ANY:c=1"}
          STALL_CYCLES: {config: 0x1800100, equiv: "ANY:c=1:i=1"}
          MACRO_FUSED: {config: 0x400, alone: true}
      UOP_UNFUSION: {config: 0x1db}
      OFFCORE_RESPONSE_0:
        config: 0x1b7
        raw_mask_in: config1
        masks:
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
          REMOTE_CACHE_FWD: {config1: 0x1000, group: 1}
          REMOTE_DRAM: {config1: 0x2000, group: 1}
          LOCAL_DRAM: {config1: 0x4000, group: 1}
          NON_DRAM: {config1: 0x8000, group: 1}
          ANY_CACHE_DRAM: {config1: 0x7f00, equiv: "UNCORE_HIT:OTHER_CORE_HIT_SNP:OTHER_CORE_HITM:REMOTE_CACHE_FWD:REMOTE_CACHE_HITM:REMOTE_DRAM:LOCAL_DRAM", group: 1}
          ANY_DRAM: {config1: 0x6000, equiv: "REMOTE_DRAM:LOCAL_DRAM", group: 1}
          ANY_LLC_MISS: {config1: 0xf800, equiv: "REMOTE_CACHE_HITM:REMOTE_CACHE_FWD:REMOTE_DRAM:LOCAL_DRAM:NON_DRAM", group: 1}
          LOCAL_CACHE_DRAM: {config1: 0x4700, equiv: "UNCORE_HIT:OTHER_CORE_HIT_SNP:OTHER_CORE_HITM:LOCAL_DRAM", group: 1}
          REMOTE_CACHE_DRAM: {config1: 0x3800, equiv: "REMOTE_CACHE_HITM:REMOTE_CACHE_FWD:REMOTE_DRAM", group: 1}
          ANY_RESPONSE: {config1: 0xff00, equiv: "UNCORE_HIT:OTHER_CORE_HIT_SNP:OTHER_CORE_HITM:REMOTE_CACHE_FWD:REMOTE_CACHE_HITM:REMOTE_DRAM:LOCAL_DRAM:NON_DRAM", group: 1, default: true}
