# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  emr:
    of: [emeraldrapids]
    id: 517
    general: 16
    fixed: 4
    modifiers:
      k: {level: kernel}
      u: {level: user}
      e: {bits: 18, needs: c}
      i: {bits: 23}
      c: {bits: 24..31}
      t: {bits: 21}
      ldlat: {in: config1, bits: 0..15, least: 1, replaces: true}
      intx: {bits: 32}
      intxcp: {bits: 33}
      fe_thres: {in: config1, bits: 8..19, least: 1}
    usual: [k, u, e, i, c, intx, intxcp]
    events:
      UNHALTED_CORE_CYCLES: {config: 0x3c, sampled: true, speculative: false, modifiers: [k, u, e, i, c]}
      UNHALTED_REFERENCE_CYCLES: {config: 0x300, sampled: true, speculative: false, modifiers: [k, u, t]}
      INSTRUCTION_RETIRED: {config: 0xc0, sampled: true, speculative: false, modifiers: [k, u, e, i, c]}
      INSTRUCTIONS_RETIRED: {config: 0xc0, sampled: true, speculative: false, modifiers: [k, u, e, i, c]}
      INT_VEC_RETIRED:
        config: 0xe7
        sampled: true
        speculative: false
        masks:
          128BIT: {config: 0x1300, alone: true}
          256BIT: {config: 0xac00, alone: true}
          ADD_128: {config: 0x300, alone: true}
          ADD_256: {config: 0xc00, alone: true}
          MUL_256: {config: 0x8000, alone: true}
          SHUFFLES: {config: 0x4000, alone: true}
          VNNI_128: {config: 0x1000, alone: true}
          VNNI_256: {config: 0x2000, alone: true}
      MEM_UOP_RETIRED:
        config: 0xe5
        sampled: true
        speculative: false
        masks:
          ANY: {config: 0x300, default: true}
      MISC2_RETIRED:
        config: 0xe0
        sampled: true
        speculative: false
        masks:
          LFENCE: {config: 0x2000, default: true}
      MEM_LOAD_MISC_RETIRED:
        config: 0xd4
        precise: true
        sampled: true
        speculative: false
        masks:
          UC: {config: 0x400, default: true}
      MEM_LOAD_L3_MISS_RETIRED:
        config: 0xd3
        sampled: true
        speculative: false
        masks:
          LOCAL_DRAM: {config: 0x100, alone: true}
          REMOTE_DRAM: {config: 0x200, alone: true}
          REMOTE_FWD: {config: 0x800, alone: true}
          REMOTE_HITM: {config: 0x400, alone: true}
          REMOTE_PMM: {config: 0x1000, alone: true}
      MEM_LOAD_L3_HIT_RETIRED:
        config: 0xd2
        precise: true
        sampled: true
        speculative: false
        masks:
          XSNP_FWD: {config: 0x400, alone: true}
          XSNP_MISS: {config: 0x100, alone: true}
          XSNP_NONE: {config: 0x800, alone: true}
          XSNP_NO_FWD: {config: 0x200, alone: true}
      MEM_LOAD_RETIRED:
        config: 0xd1
        precise: true
        sampled: true
        speculative: false
        masks:
          FB_HIT: {config: 0x4000, alone: true}
          L1_HIT: {config: 0x100, alone: true}
          L1_MISS: {config: 0x800, alone: true}
          L2_HIT: {config: 0x200, alone: true}
          L2_MISS: {config: 0x1000, alone: true}
          L3_HIT: {config: 0x400, alone: true}
          L3_MISS: {config: 0x2000, alone: true}
          LOCAL_PMM: {config: 0x8000, precise: false, alone: true}
      MEM_INST_RETIRED:
        config: 0xd0
        precise: true
        sampled: true
        speculative: false
        masks:
          ALL_LOADS: {config: 0x8100, alone: true}
          ALL_STORES: {config: 0x8200, alone: true}
          ANY: {config: 0x8300, default: true, alone: true}
          LOCK_LOADS: {config: 0x2100, alone: true}
          SPLIT_LOADS: {config: 0x4100, alone: true}
          SPLIT_STORES: {config: 0x4200, alone: true}
          STLB_MISS_LOADS: {config: 0x1100, alone: true}
          STLB_MISS_STORES: {config: 0x1200, alone: true}
      FP_ARITH_INST_RETIRED2:
        config: 0xcf
        sampled: true
        speculative: false
        masks:
          128B_PACKED_HALF: {config: 0x400, alone: true}
          256B_PACKED_HALF: {config: 0x800, alone: true}
          512B_PACKED_HALF: {config: 0x1000, alone: true}
          COMPLEX_SCALAR_HALF: {config: 0x200, alone: true}
          SCALAR: {config: 0x300, alone: true}
          SCALAR_HALF: {config: 0x100, alone: true}
          VECTOR: {config: 0x1c00, alone: true}
      MEM_TRANS_RETIRED:
        config: 0xcd
        precise: true
        sampled: true
        speculative: false
        modifiers: [k, u, e, i, c, ldlat, intx, intxcp]
        masks:
          LOAD_LATENCY: {config: 0x100, config1: 0x3, alone: true}
          STORE_SAMPLE: {config: 0x200, alone: true}
      MISC_RETIRED:
        config: 0xcc
        sampled: true
        speculative: false
        masks:
          LBR_INSERTS: {config: 0x2000, default: true}
      RTM_RETIRED:
        config: 0xc9
        sampled: true
        speculative: false
        masks:
          ABORTED: {config: 0x400, alone: true}
          ABORTED_EVENTS: {config: 0x8000, alone: true}
          ABORTED_MEM: {config: 0x800, alone: true}
          ABORTED_MEMTYPE: {config: 0x4000, alone: true}
          ABORTED_UNFRIENDLY: {config: 0x2000, alone: true}
          COMMIT: {config: 0x200, alone: true}
          START: {config: 0x100, alone: true}
      SQ_MISC:
        config: 0x2c
        sampled: true
        speculative: true
        masks:
          BUS_LOCK: {config: 0x1000, default: true}
      FP_ARITH_INST_RETIRED:
        config: 0xc7
        sampled: true
        speculative: false
        masks:
          128B_PACKED_DOUBLE: {config: 0x400, alone: true}
          128B_PACKED_SINGLE: {config: 0x800, alone: true}
          256B_PACKED_DOUBLE: {config: 0x1000, alone: true}
          256B_PACKED_SINGLE: {config: 0x2000, alone: true}
          4_FLOPS: {config: 0x1800, alone: true}
          512B_PACKED_DOUBLE: {config: 0x4000, alone: true}
          512B_PACKED_SINGLE: {config: 0x8000, alone: true}
          8_FLOPS: {config: 0x6000, alone: true}
          SCALAR: {config: 0x300, alone: true}
          SCALAR_DOUBLE: {config: 0x100, alone: true}
          SCALAR_SINGLE: {config: 0x200, alone: true}
          VECTOR: {config: 0xfc00, alone: true}
      FRONTEND_RETIRED:
        config: 0xc6
        precise: true
        sampled: true
        speculative: false
        modifiers: [k, u, e, i, c, intx, intxcp, fe_thres]
        masks:
          ANY_DSB_MISS: {config: 0x100, config1: 0x1, alone: true}
          DSB_MISS: {config: 0x100, config1: 0x11, alone: true}
          ITLB_MISS: {config: 0x100, config1: 0x14, alone: true}
          L1I_MISS: {config: 0x100, config1: 0x12, alone: true}
          L2_MISS: {config: 0x100, config1: 0x13, alone: true}
          LATENCY_GE_1: {config: 0x100, config1: 0x600106, alone: true}
          LATENCY_GE_128: {config: 0x100, config1: 0x608006, alone: true}
          LATENCY_GE_16: {config: 0x100, config1: 0x601006, alone: true}
          LATENCY_GE_2: {config: 0x100, config1: 0x600206, alone: true}
          LATENCY_GE_256: {config: 0x100, config1: 0x610006, alone: true}
          LATENCY_GE_2_BUBBLES_GE_1: {config: 0x100, config1: 0x100206, alone: true}
          LATENCY_GE_32: {config: 0x100, config1: 0x602006, alone: true}
          LATENCY_GE_4: {config: 0x100, config1: 0x600406, alone: true}
          LATENCY_GE_512: {config: 0x100, config1: 0x620006, alone: true}
          LATENCY_GE_64: {config: 0x100, config1: 0x604006, alone: true}
          LATENCY_GE_8: {config: 0x100, config1: 0x600806, alone: true}
          MS_FLOWS: {config: 0x100, config1: 0x8, alone: true}
          STLB_MISS: {config: 0x100, config1: 0x15, alone: true}
          UNKNOWN_BRANCH: {config: 0x100, config1: 0x17, alone: true}
      BR_MISP_RETIRED:
        config: 0xc5
        precise: true
        sampled: true
        speculative: false
        masks:
          ALL_BRANCHES: {default: true, alone: true}
          COND: {config: 0x1100, alone: true}
          COND_NTAKEN: {config: 0x1000, alone: true}
          COND_TAKEN: {config: 0x100, alone: true}
          INDIRECT: {config: 0x8000, alone: true}
          INDIRECT_CALL: {config: 0x200, alone: true}
          NEAR_TAKEN: {config: 0x2000, alone: true}
          RET: {config: 0x800, alone: true}
      BR_INST_RETIRED:
        config: 0xc4
        precise: true
        sampled: true
        speculative: false
        masks:
          ALL_BRANCHES: {default: true, alone: true}
          COND: {config: 0x1100, alone: true}
          COND_NTAKEN: {config: 0x1000, alone: true}
          COND_TAKEN: {config: 0x100, alone: true}
          FAR_BRANCH: {config: 0x4000, alone: true}
          INDIRECT: {config: 0x8000, alone: true}
          NEAR_CALL: {config: 0x200, alone: true}
          NEAR_RETURN: {config: 0x800, alone: true}
          NEAR_TAKEN: {config: 0x2000, alone: true}
      MACHINE_CLEARS:
        config: 0xc3
        sampled: true
        speculative: true
        masks:
          COUNT: {config: 0x1040100, alone: true}
          MEMORY_ORDERING: {config: 0x200, alone: true}
          SMC: {config: 0x400, alone: true}
      UOPS_RETIRED:
        config: 0xc2
        sampled: true
        speculative: false
        masks:
          CYCLES: {config: 0x1000200, alone: true}
          HEAVY: {config: 0x100, alone: true}
          MS: {config: 0x400, config1: 0x8, alone: true}
          SLOTS: {config: 0x200, alone: true}
          STALLS: {config: 0x1800200, alone: true}
          STALL_CYCLES: {config: 0x1800200, alone: true}
      ASSISTS:
        config: 0xc1
        sampled: true
        speculative: true
        masks:
          ANY: {config: 0x1b00, alone: true}
          FP: {config: 0x200, alone: true}
          PAGE_FAULT: {config: 0x800, alone: true}
          SSE_AVX_MIX: {config: 0x1000, alone: true}
      EXE:
        config: 0xb7
        sampled: true
        speculative: false
        masks:
          AMX_BUSY: {config: 0x200, default: true}
      FP_ARITH_DISPATCHED:
        config: 0xb3
        sampled: true
        speculative: false
        masks:
          PORT_0: {config: 0x100, alone: true}
          PORT_1: {config: 0x200, alone: true}
          PORT_5: {config: 0x400, alone: true}
      UOPS_DISPATCHED:
        config: 0xb2
        sampled: true
        speculative: true
        masks:
          PORT_0: {config: 0x100, alone: true}
          PORT_1: {config: 0x200, alone: true}
          PORT_2_3_10: {config: 0x400, alone: true}
          PORT_4_9: {config: 0x1000, alone: true}
          PORT_5_11: {config: 0x2000, alone: true}
          PORT_6: {config: 0x4000, alone: true}
          PORT_7_8: {config: 0x8000, alone: true}
      UOPS_EXECUTED:
        config: 0xb1
        sampled: true
        speculative: true
        masks:
          CORE: {config: 0x200, alone: true}
          CORE_CYCLES_GE_1: {config: 0x1000200, alone: true}
          CORE_CYCLES_GE_2: {config: 0x2000200, alone: true}
          CORE_CYCLES_GE_3: {config: 0x3000200, alone: true}
          CORE_CYCLES_GE_4: {config: 0x4000200, alone: true}
          CYCLES_GE_1: {config: 0x1000100, alone: true}
          CYCLES_GE_2: {config: 0x2000100, alone: true}
          CYCLES_GE_3: {config: 0x3000100, alone: true}
          CYCLES_GE_4: {config: 0x4000100, alone: true}
          STALLS: {config: 0x1800100, alone: true}
          STALL_CYCLES: {config: 0x1800100, alone: true}
          THREAD: {config: 0x100, alone: true}
          X87: {config: 0x1000, alone: true}
      ARITH:
        config: 0xb0
        sampled: true
        speculative: true
        masks:
          DIVIDER_ACTIVE: {config: 0x1000900, alone: true}
          DIV_ACTIVE: {config: 0x1000900, alone: true}
          FPDIV_ACTIVE: {config: 0x1000100, alone: true}
          FP_DIVIDER_ACTIVE: {config: 0x1000100, alone: true}
          IDIV_ACTIVE: {config: 0x1000800, alone: true}
          INT_DIVIDER_ACTIVE: {config: 0x1000800, alone: true}
      UOPS_ISSUED:
        config: 0xae
        sampled: true
        speculative: true
        masks:
          ANY: {config: 0x100, default: true}
          CYCLES: {config: 0x1000100, alone: true}
      INT_MISC:
        config: 0xad
        sampled: true
        speculative: true
        masks:
          CLEARS_COUNT: {config: 0x1040100, alone: true}
          CLEAR_RESTEER_CYCLES: {config: 0x8000, alone: true}
          MBA_STALLS: {config: 0x2000, alone: true}
          RECOVERY_CYCLES: {config: 0x100, alone: true}
          UNKNOWN_BRANCH_CYCLES: {config: 0x4000, config1: 0x7, alone: true}
          UOP_DROPPING: {config: 0x1000, alone: true}
      LSD:
        config: 0xa8
        sampled: true
        speculative: true
        masks:
          CYCLES_ACTIVE: {config: 0x1000100, alone: true}
          CYCLES_OK: {config: 0x6000100, alone: true}
          UOPS: {config: 0x100, alone: true}
      EXE_ACTIVITY:
        config: 0xa6
        sampled: true
        speculative: true
        masks:
          1_PORTS_UTIL: {config: 0x200, alone: true}
          2_PORTS_UTIL: {config: 0x400, alone: true}
          3_PORTS_UTIL: {config: 0x800, alone: true}
          4_PORTS_UTIL: {config: 0x1000, alone: true}
          BOUND_ON_LOADS: {config: 0x5002100, alone: true}
          BOUND_ON_STORES: {config: 0x2004000, alone: true}
      RS:
        config: 0xa5
        sampled: true
        speculative: true
        masks:
          EMPTY: {config: 0x700, alone: true}
          EMPTY_COUNT: {config: 0x1840700, alone: true}
      RS_EMPTY:
        config: 0xa5
        masks:
          COUNT: {config: 0x1840700, alone: true}
          CYCLES: {config: 0x700, alone: true}
      CYCLE_ACTIVITY:
        config: 0xa3
        sampled: true
        speculative: true
        masks:
          CYCLES_L1D_MISS: {config: 0x8000800, alone: true}
          CYCLES_L2_MISS: {config: 0x1000100, alone: true}
          CYCLES_MEM_ANY: {config: 0x10001000, alone: true}
          STALLS_L1D_MISS: {config: 0xc000c00, alone: true}
          STALLS_L2_MISS: {config: 0x5000500, alone: true}
          STALLS_L3_MISS: {config: 0x6000600, alone: true}
          STALLS_TOTAL: {config: 0x4000400, alone: true}
      RESOURCE_STALLS:
        config: 0xa2
        sampled: true
        speculative: true
        masks:
          SB: {config: 0x800, alone: true}
          SCOREBOARD: {config: 0x200, alone: true}
      IDQ_UOPS_NOT_DELIVERED:
        config: 0x9c
        sampled: true
        speculative: true
        masks: &IDQ_UOPS_NOT_DELIVERED
          CORE: {config: 0x100, alone: true}
          CYCLES_0_UOPS_DELIV_CORE: {config: 0x6000100, alone: true}
          CYCLES_FE_WAS_OK: {config: 0x1800100, alone: true}
      IDQ_BUBBLES: {config: 0x9c, masks: *IDQ_UOPS_NOT_DELIVERED}
      DECODE:
        config: 0x87
        sampled: true
        speculative: true
        masks:
          LCP: {config: 0x100, alone: true}
          MS_BUSY: {config: 0x200, alone: true}
      ICACHE_TAG:
        config: 0x83
        sampled: true
        speculative: true
        masks:
          STALLS: {config: 0x400}
          STALLS_IN_USE: {config: 0x1000, alone: true}
          STALLS_ISB: {config: 0x800, alone: true}
      ICACHE_DATA:
        config: 0x80
        sampled: true
        speculative: true
        masks:
          STALLS: {config: 0x400}
          STALL_PERIODS: {config: 0x1040400, alone: true}
      IDQ:
        config: 0x79
        sampled: true
        speculative: true
        masks:
          DSB_CYCLES_ANY: {config: 0x1000800, alone: true}
          DSB_CYCLES_OK: {config: 0x6000800, alone: true}
          DSB_UOPS: {config: 0x800, alone: true}
          MITE_CYCLES_ANY: {config: 0x1000400, alone: true}
          MITE_CYCLES_OK: {config: 0x6000400, alone: true}
          MITE_UOPS: {config: 0x400, alone: true}
          MS_CYCLES_ANY: {config: 0x1002000, alone: true}
          MS_SWITCHES: {config: 0x1042000, alone: true}
          MS_UOPS: {config: 0x2000, alone: true}
      UOPS_DECODED:
        config: 0x76
        sampled: true
        speculative: true
        masks:
          DEC0_UOPS: {config: 0x100, default: true}
      INST_DECODED:
        config: 0x75
        sampled: true
        speculative: true
        masks:
          DECODERS: {config: 0x100, default: true}
      DSB2MITE_SWITCHES:
        config: 0x61
        sampled: true
        speculative: true
        masks:
          PENALTY_CYCLES: {config: 0x200, default: true}
      TX_MEM:
        config: 0x54
        sampled: true
        speculative: true
        masks:
          ABORT_CAPACITY_READ: {config: 0x8000, alone: true}
          ABORT_CAPACITY_WRITE: {config: 0x200, alone: true}
          ABORT_CONFLICT: {config: 0x100, alone: true}
      L1D:
        config: 0x51
        sampled: true
        speculative: false
        masks:
          REPLACEMENT: {config: 0x100, default: true}
      LOAD_HIT_PREFETCH:
        config: 0x4c
        sampled: true
        speculative: false
        masks:
          SWPF: {config: 0x100, default: true}
      L1D_PEND_MISS:
        config: 0x48
        sampled: true
        speculative: false
        masks:
          FB_FULL: {config: 0x200, alone: true}
          FB_FULL_PERIODS: {config: 0x1040200, alone: true}
          L2_STALL: {config: 0x400, alone: true}
          L2_STALLS: {config: 0x400, alone: true}
          PENDING: {config: 0x100, alone: true}
          PENDING_CYCLES: {config: 0x1000100, alone: true}
      MEMORY_ACTIVITY:
        config: 0x47
        sampled: true
        speculative: false
        masks:
          CYCLES_L1D_MISS: {config: 0x2000200, alone: true}
          STALLS_L1D_MISS: {config: 0x3000300, alone: true}
          STALLS_L2_MISS: {config: 0x5000500, alone: true}
          STALLS_L3_MISS: {config: 0x9000900, alone: true}
      MEM_STORE_RETIRED:
        config: 0x44
        sampled: true
        speculative: false
        masks:
          L2_HIT: {config: 0x100, default: true}
      MEM_LOAD_COMPLETED:
        config: 0x43
        sampled: true
        speculative: true
        masks:
          L1_MISS_ANY: {config: 0xfd00, default: true}
      SW_PREFETCH_ACCESS:
        config: 0x40
        sampled: true
        speculative: true
        masks:
          ANY: {config: 0xf00, default: true, alone: true}
          NTA: {config: 0x100, alone: true}
          PREFETCHW: {config: 0x800, alone: true}
          T0: {config: 0x200, alone: true}
          T1_T2: {config: 0x400, alone: true}
      LONGEST_LAT_CACHE:
        config: 0x2e
        sampled: true
        speculative: true
        masks:
          MISS: {config: 0x4100, default: true, alone: true}
          REFERENCE: {config: 0x4f00, alone: true}
      XQ:
        config: 0x100002d
        sampled: true
        speculative: false
        masks:
          FULL_CYCLES: {config: 0x100, default: true}
      L2_LINES_OUT:
        config: 0x26
        sampled: true
        speculative: true
        masks:
          NON_SILENT: {config: 0x200, alone: true}
          SILENT: {config: 0x100, alone: true}
          USELESS_HWPF: {config: 0x400, alone: true}
      L2_LINES_IN:
        config: 0x25
        sampled: true
        speculative: true
        masks:
          ALL: {config: 0x1f00, default: true}
      L2_RQSTS:
        config: 0x24
        sampled: true
        speculative: true
        masks:
          ALL_CODE_RD: {config: 0xe400, alone: true}
          ALL_DEMAND_DATA_RD: {config: 0xe100, alone: true}
          ALL_DEMAND_MISS: {config: 0x2700, alone: true}
          ALL_DEMAND_REFERENCES: {config: 0xe700, alone: true}
          ALL_RFO: {config: 0xe200, alone: true}
          CODE_RD_HIT: {config: 0xc400, alone: true}
          CODE_RD_MISS: {config: 0x2400, alone: true}
          DEMAND_DATA_RD_HIT: {config: 0xc100, alone: true}
          DEMAND_DATA_RD_MISS: {config: 0x2100, alone: true}
          HIT: {config: 0xdf00, alone: true}
          RFO_HIT: {config: 0xc200, alone: true}
          RFO_MISS: {config: 0x2200, alone: true}
          SWPF_HIT: {config: 0xc800, alone: true}
          SWPF_MISS: {config: 0x2800, alone: true}
      OFFCORE_REQUESTS:
        config: 0x21
        sampled: true
        speculative: true
        masks:
          ALL_REQUESTS: {config: 0x8000, alone: true}
          DATA_RD: {config: 0x800, alone: true}
          DEMAND_CODE_RD: {config: 0x200, alone: true}
          DEMAND_DATA_RD: {config: 0x100, alone: true}
          DEMAND_RFO: {config: 0x400, alone: true}
          L3_MISS_DEMAND_DATA_RD: {config: 0x1000, alone: true}
      OFFCORE_REQUESTS_OUTSTANDING:
        config: 0x20
        sampled: true
        speculative: true
        masks:
          ALL_DATA_RD: {config: 0x800, alone: true}
          CYCLES_WITH_DATA_RD: {config: 0x1000800, alone: true}
          CYCLES_WITH_DEMAND_CODE_RD: {config: 0x1000200, alone: true}
          CYCLES_WITH_DEMAND_DATA_RD: {config: 0x1000100, alone: true}
          CYCLES_WITH_DEMAND_RFO: {config: 0x1000400, alone: true}
          DATA_RD: {config: 0x800, alone: true}
          DEMAND_CODE_RD: {config: 0x200, alone: true}
          DEMAND_DATA_RD: {config: 0x100, alone: true}
          L3_MISS_DEMAND_DATA_RD: {config: 0x1000, alone: true}
      DTLB_STORE_MISSES:
        config: 0x13
        sampled: true
        speculative: true
        masks: &DTLB_STORE_MISSES
          STLB_HIT: {config: 0x2000, alone: true}
          WALK_ACTIVE: {config: 0x1001000, alone: true}
          WALK_COMPLETED: {config: 0xe00, alone: true}
          WALK_COMPLETED_1G: {config: 0x800, alone: true}
          WALK_COMPLETED_2M_4M: {config: 0x400, alone: true}
          WALK_COMPLETED_4K: {config: 0x200, alone: true}
          WALK_PENDING: {config: 0x1000, alone: true}
      DTLB_LOAD_MISSES: {config: 0x12, sampled: true, speculative: true, masks: *DTLB_STORE_MISSES}
      ITLB_MISSES:
        config: 0x11
        sampled: true
        speculative: true
        masks:
          STLB_HIT: {config: 0x2000, alone: true}
          WALK_ACTIVE: {config: 0x1001000, alone: true}
          WALK_COMPLETED: {config: 0xe00, alone: true}
          WALK_COMPLETED_2M_4M: {config: 0x400, alone: true}
          WALK_COMPLETED_4K: {config: 0x200, alone: true}
          WALK_PENDING: {config: 0x1000, alone: true}
      L2_TRANS:
        config: 0x23
        masks:
          L2_WB: {config: 0x4000, default: true}
      LD_BLOCKS:
        config: 0x3
        sampled: true
        speculative: true
        masks:
          ADDRESS_ALIAS: {config: 0x400, alone: true}
          NO_SR: {config: 0x8800, alone: true}
          STORE_FORWARD: {config: 0x8200, alone: true}
      TOPDOWN:
        sampled: true
        speculative: true
        masks:
          BACKEND_BOUND_SLOTS: {config: 0x2a4, alone: true}
          BAD_SPEC_SLOTS: {config: 0x4a4, alone: true}
          BR_MISPREDICT_SLOTS: {config: 0x8a4, alone: true}
          MEMORY_BOUND_SLOTS: {config: 0x10a4, alone: true}
          SLOTS: {config: 0x400, alone: true}
          SLOTS_P: {config: 0x1a4, alone: true}
      TOPDOWN_M:
        masks:
          BACKEND_BOUND: {config: 0x8300, alone: true}
          BAD_SPEC: {config: 0x8100, alone: true}
          BR_MISPREDICT: {config: 0x8500, alone: true}
          FRONTEND_BOUND: {config: 0x8200, alone: true}
          FETCH_LAT: {config: 0x8600, alone: true}
          HEAVY_OPS: {config: 0x8400, alone: true}
          MEMORY_BOUND: {config: 0x8700, alone: true}
          RETIRING: {config: 0x8000, alone: true}
          SLOTS: {config: 0x400, alone: true}
      CPU_CLK_UNHALTED:
        sampled: true
        speculative: true
        masks:
          C01: {config: 0x10ec, alone: true}
          C02: {config: 0x20ec, alone: true}
          C0_WAIT: {config: 0x70ec, alone: true}
          DISTRIBUTED: {config: 0x2ec, alone: true}
          ONE_THREAD_ACTIVE: {config: 0x23c, alone: true}
          PAUSE: {config: 0x40ec, alone: true}
          PAUSE_INST: {config: 0x10440ec, alone: true}
          REF_DISTRIBUTED: {config: 0x83c, alone: true}
          REF_TSC: {config: 0x300, alone: true}
          REF_TSC_P: {config: 0x13c, alone: true}
          THREAD: {config: 0x3c, alone: true}
          THREAD_P: {config: 0x3c, alone: true}
      INST_RETIRED:
        precise: true
        sampled: true
        speculative: false
        masks:
          ANY: {config: 0xc0, default: true, alone: true}
          STALL_CYCLES: {config: 0x18001c0, precise: false, alone: true}
          ANY_P: {config: 0xc0, precise: false, alone: true}
          MACRO_FUSED: {config: 0x10c0, precise: false, alone: true}
          NOP: {config: 0x2c0, precise: false, alone: true}
          PREC_DIST: {config: 0x100, alone: true}
          REP_ITERATION: {config: 0x8c0, precise: false, alone: true}
      OCR:
        config: 0x2a
        sampled: true
        speculative: true
        masks: &OCR
          DEMAND_CODE_RD_ANY_RESPONSE: {config: 0x100, config1: 0x10004, alone: true}
          DEMAND_CODE_RD_DRAM: {config: 0x100, config1: 0x73c000004, alone: true}
          DEMAND_CODE_RD_L3_HIT: {config: 0x100, config1: 0x3f803c0004, alone: true}
          DEMAND_CODE_RD_L3_HIT_SNOOP_HITM: {config: 0x100, config1: 0x10003c0004, alone: true}
          DEMAND_CODE_RD_L3_MISS: {config: 0x100, config1: 0x3fbfc00004, alone: true}
          DEMAND_CODE_RD_LOCAL_DRAM: {config: 0x100, config1: 0x104000004, alone: true}
          DEMAND_CODE_RD_SNC_CACHE_HITM: {config: 0x100, config1: 0x1008000004, alone: true}
          DEMAND_CODE_RD_SNC_CACHE_HIT_WITH_FWD: {config: 0x100, config1: 0x808000004, alone: true}
          DEMAND_CODE_RD_SNC_DRAM: {config: 0x100, config1: 0x708000004, alone: true}
          DEMAND_DATA_RD_ANY_RESPONSE: {config: 0x100, config1: 0x10001, alone: true}
          DEMAND_DATA_RD_DRAM: {config: 0x100, config1: 0x73c000001, alone: true}
          DEMAND_DATA_RD_L3_HIT: {config: 0x100, config1: 0x3f803c0001, alone: true}
          DEMAND_DATA_RD_L3_HIT_SNOOP_HITM: {config: 0x100, config1: 0x10003c0001, alone: true}
          DEMAND_DATA_RD_L3_HIT_SNOOP_HIT_NO_FWD: {config: 0x100, config1: 0x4003c0001, alone: true}
          DEMAND_DATA_RD_L3_HIT_SNOOP_HIT_WITH_FWD: {config: 0x100, config1: 0x8003c0001, alone: true}
          DEMAND_DATA_RD_L3_MISS: {config: 0x100, config1: 0x3fbfc00001, alone: true}
          DEMAND_DATA_RD_LOCAL_DRAM: {config: 0x100, config1: 0x104000001, alone: true}
          DEMAND_DATA_RD_LOCAL_SOCKET_PMM: {config: 0x100, config1: 0x700c00001, alone: true}
          DEMAND_DATA_RD_PMM: {config: 0x100, config1: 0x703c00001, alone: true}
          DEMAND_DATA_RD_REMOTE_CACHE_SNOOP_HITM: {config: 0x100, config1: 0x1030000001, alone: true}
          DEMAND_DATA_RD_REMOTE_CACHE_SNOOP_HIT_WITH_FWD: {config: 0x100, config1: 0x830000001, alone: true}
          DEMAND_DATA_RD_REMOTE_DRAM: {config: 0x100, config1: 0x730000001, alone: true}
          DEMAND_DATA_RD_REMOTE_PMM: {config: 0x100, config1: 0x703000001, alone: true}
          DEMAND_DATA_RD_SNC_CACHE_HITM: {config: 0x100, config1: 0x1008000001, alone: true}
          DEMAND_DATA_RD_SNC_CACHE_HIT_WITH_FWD: {config: 0x100, config1: 0x808000001, alone: true}
          DEMAND_DATA_RD_SNC_DRAM: {config: 0x100, config1: 0x708000001, alone: true}
          DEMAND_RFO_ANY_RESPONSE: {config: 0x100, config1: 0x3f3ffc0002, alone: true}
          DEMAND_RFO_DRAM: {config: 0x100, config1: 0x73c000002, alone: true}
          DEMAND_RFO_L3_HIT: {config: 0x100, config1: 0x3f803c0002, alone: true}
          DEMAND_RFO_L3_HIT_SNOOP_HITM: {config: 0x100, config1: 0x10003c0002, alone: true}
          DEMAND_RFO_L3_MISS: {config: 0x100, config1: 0x3f3fc00002, alone: true}
          DEMAND_RFO_LOCAL_DRAM: {config: 0x100, config1: 0x104000002, alone: true}
          DEMAND_RFO_SNC_CACHE_HITM: {config: 0x100, config1: 0x1008000002, alone: true}
          DEMAND_RFO_SNC_CACHE_HIT_WITH_FWD: {config: 0x100, config1: 0x808000002, alone: true}
          DEMAND_RFO_SNC_DRAM: {config: 0x100, config1: 0x708000002, alone: true}
          HWPF_L1D_ANY_RESPONSE: {config: 0x100, config1: 0x10400, alone: true}
          HWPF_L2_ANY_RESPONSE: {config: 0x100, config1: 0x10070, alone: true}
          HWPF_L3_ANY_RESPONSE: {config: 0x100, config1: 0x12380, alone: true}
          HWPF_L3_L3_HIT: {config: 0x100, config1: 0x80082380, alone: true}
          HWPF_L3_L3_MISS: {config: 0x100, config1: 0x94002380, alone: true}
          HWPF_L3_L3_MISS_LOCAL: {config: 0x100, config1: 0x84002380, alone: true}
          HWPF_L3_REMOTE: {config: 0x100, config1: 0x90002380, alone: true}
          MODIFIED_WRITE_ANY_RESPONSE: {config: 0x100, config1: 0x10808, alone: true}
          READS_TO_CORE_ANY_RESPONSE: {config: 0x100, config1: 0x3f3ffc4477, alone: true}
          READS_TO_CORE_DRAM: {config: 0x100, config1: 0x73c004477, alone: true}
          READS_TO_CORE_L3_HIT: {config: 0x100, config1: 0x3f003c4477, alone: true}
          READS_TO_CORE_L3_HIT_SNOOP_HITM: {config: 0x100, config1: 0x10003c4477, alone: true}
          READS_TO_CORE_L3_HIT_SNOOP_HIT_NO_FWD: {config: 0x100, config1: 0x4003c4477, alone: true}
          READS_TO_CORE_L3_HIT_SNOOP_HIT_WITH_FWD: {config: 0x100, config1: 0x8003c4477, alone: true}
          READS_TO_CORE_L3_MISS: {config: 0x100, config1: 0x3f3fc04477, alone: true}
          READS_TO_CORE_L3_MISS_LOCAL: {config: 0x100, config1: 0x3f04c04477, alone: true}
          READS_TO_CORE_L3_MISS_LOCAL_SOCKET: {config: 0x100, config1: 0x70cc04477, alone: true}
          READS_TO_CORE_LOCAL_DRAM: {config: 0x100, config1: 0x104004477, alone: true}
          READS_TO_CORE_LOCAL_SOCKET_DRAM: {config: 0x100, config1: 0x70c004477, alone: true}
          READS_TO_CORE_LOCAL_SOCKET_PMM: {config: 0x100, config1: 0x700c04477, alone: true}
          READS_TO_CORE_REMOTE: {config: 0x100, config1: 0x3f33004477, alone: true}
          READS_TO_CORE_REMOTE_CACHE_SNOOP_FWD: {config: 0x100, config1: 0x1830004477, alone: true}
          READS_TO_CORE_REMOTE_CACHE_SNOOP_HITM: {config: 0x100, config1: 0x1030004477, alone: true}
          READS_TO_CORE_REMOTE_CACHE_SNOOP_HIT_WITH_FWD: {config: 0x100, config1: 0x830004477, alone: true}
          READS_TO_CORE_REMOTE_DRAM: {config: 0x100, config1: 0x730004477, alone: true}
          READS_TO_CORE_REMOTE_MEMORY: {config: 0x100, config1: 0x733004477, alone: true}
          READS_TO_CORE_REMOTE_PMM: {config: 0x100, config1: 0x703004477, alone: true}
          READS_TO_CORE_SNC_CACHE_HITM: {config: 0x100, config1: 0x1008004477, alone: true}
          READS_TO_CORE_SNC_CACHE_HIT_WITH_FWD: {config: 0x100, config1: 0x808004477, alone: true}
          READS_TO_CORE_SNC_DRAM: {config: 0x100, config1: 0x708004477, alone: true}
          RFO_TO_CORE_L3_HIT_M: {config: 0x100, config1: 0x1f80040022, alone: true}
          STREAMING_WR_ANY_RESPONSE: {config: 0x100, config1: 0x10800, alone: true}
          STREAMING_WR_L3_HIT: {config: 0x100, config1: 0x80080800, alone: true}
          STREAMING_WR_L3_MISS: {config: 0x100, config1: 0x94000800, alone: true}
          STREAMING_WR_L3_MISS_LOCAL: {config: 0x100, config1: 0x84000800, alone: true}
          WRITE_ESTIMATE_MEMORY: {config: 0x100, config1: 0xfbff80822, alone: true}
      OFFCORE_RESPONSE_0: {config: 0x2a, sampled: true, speculative: true, masks: *OCR}
      OFFCORE_RESPONSE_1: {config: 0x2a, sampled: true, speculative: true, masks: *OCR}
