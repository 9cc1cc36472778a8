# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  icl:
    of: [icelake, tigerlake, rocketlake]
    id: 447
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
      fe_thres: {in: config1, bits: 8..19, least: 1, replaces: true}
    usual: [k, u, e, i, c, intx, intxcp]
    events:
      UNHALTED_CORE_CYCLES: {config: 0x3c, sampled: true, speculative: false, modifiers: [k, u, e, i, c]}
      UNHALTED_REFERENCE_CYCLES: {config: 0x300, sampled: true, speculative: false, modifiers: [k, u, t]}
      INSTRUCTION_RETIRED: {config: 0xc0, sampled: true, speculative: false, modifiers: [k, u, e, i, c]}
      INSTRUCTIONS_RETIRED: {config: 0xc0, equiv: INSTRUCTION_RETIRED, sampled: true, speculative: false, modifiers: [k, u, e, i, c]}
      SQ_MISC:
        config: 0xf4
        sampled: true
        speculative: true
        masks:
          SQ_FULL: {config: 0x400, alone: true}
          BUS_LOCK: {config: 0x1000, alone: true}
      L2_LINES_OUT:
        config: 0xf2
        sampled: true
        speculative: true
        masks:
          USELESS_HWPF: {config: 0x400, alone: true}
          NON_SILENT: {config: 0x200, alone: true}
          SILENT: {config: 0x100, alone: true}
      L2_LINES_IN:
        config: 0xf1
        sampled: true
        speculative: true
        masks:
          ALL: {config: 0x1f00, default: true}
      L2_TRANS:
        config: 0xf0
        sampled: true
        speculative: true
        masks:
          L2_WB: {config: 0x4000, default: true}
      BACLEARS:
        config: 0xe6
        sampled: true
        speculative: true
        masks:
          ANY: {config: 0x100, default: true}
      MEM_LOAD_L3_HIT_RETIRED:
        config: 0xd2
        precise: true
        sampled: true
        speculative: false
        masks:
          XSNP_NONE: {config: 0x800, alone: true}
          XSNP_HITM: {config: 0x400, alone: true}
          XSNP_HIT: {config: 0x200, alone: true}
          XSNP_MISS: {config: 0x100, alone: true}
      MEM_LOAD_RETIRED:
        config: 0xd1
        precise: true
        sampled: true
        speculative: false
        masks:
          FB_HIT: {config: 0x4000, alone: true}
          L3_MISS: {config: 0x2000, alone: true}
          L2_MISS: {config: 0x1000, alone: true}
          L1_MISS: {config: 0x800, alone: true}
          L3_HIT: {config: 0x400, alone: true}
          L2_HIT: {config: 0x200, alone: true}
          L1_HIT: {config: 0x100, alone: true}
      MEM_INST_RETIRED:
        config: 0xd0
        precise: true
        sampled: true
        speculative: false
        masks:
          ALL_STORES: {config: 0x8200, alone: true}
          ALL_LOADS: {config: 0x8100, alone: true}
          SPLIT_STORES: {config: 0x4200, alone: true}
          SPLIT_LOADS: {config: 0x4100, alone: true}
          LOCK_LOADS: {config: 0x2100, alone: true}
          STLB_MISS_STORES: {config: 0x1200, alone: true}
          STLB_MISS_LOADS: {config: 0x1100, alone: true}
          ANY: {config: 0x8300, default: true, alone: true}
      MEM_LOAD_L3_MISS_RETIRED:
        config: 0xd3
        precise: true
        sampled: true
        speculative: false
        masks:
          LOCAL_DRAM: {config: 0x100}
      MEM_TRANS_RETIRED:
        config: 0xcd
        precise: true
        sampled: true
        speculative: false
        modifiers: [k, u, e, i, c, ldlat, intx, intxcp]
        masks:
          LOAD_LATENCY: {config: 0x100, config1: 0x3, default: true}
      MISC_RETIRED:
        config: 0xcc
        sampled: true
        speculative: false
        masks:
          PAUSE_INST: {config: 0x4000, alone: true}
          LBR_INSERTS: {config: 0x2000, alone: true}
      RTM_RETIRED:
        config: 0xc9
        sampled: true
        speculative: false
        masks:
          ABORTED_EVENTS: {config: 0x8000, alone: true}
          ABORTED_MEMTYPE: {config: 0x4000, alone: true}
          ABORTED_UNFRIENDLY: {config: 0x2000, alone: true}
          ABORTED_MEM: {config: 0x800, alone: true}
          ABORTED: {config: 0x400, alone: true}
          COMMIT: {config: 0x200, alone: true}
          START: {config: 0x100, alone: true}
      HLE_RETIRED:
        config: 0xc8
        sampled: true
        speculative: false
        masks:
          ABORTED_EVENTS: {config: 0x8000, alone: true}
          ABORTED_UNFRIENDLY: {config: 0x2000, alone: true}
          ABORTED_MEM: {config: 0x800, alone: true}
          ABORTED: {config: 0x400, alone: true}
          COMMIT: {config: 0x200, alone: true}
          START: {config: 0x100, alone: true}
      FP_ARITH_INST_RETIRED:
        config: 0xc7
        sampled: true
        speculative: false
        masks: &FP_ARITH_INST_RETIRED
          512B_PACKED_SINGLE: {config: 0x8000, alone: true}
          512B_PACKED_DOUBLE: {config: 0x4000, alone: true}
          256B_PACKED_SINGLE: {config: 0x2000, alone: true}
          256B_PACKED_DOUBLE: {config: 0x1000, alone: true}
          128B_PACKED_SINGLE: {config: 0x800, alone: true}
          128B_PACKED_DOUBLE: {config: 0x400, alone: true}
          SCALAR_SINGLE: {config: 0x200, alone: true}
          SCALAR_DOUBLE: {config: 0x100, alone: true}
          SCALAR: {config: 0x300, alone: true}
          4_FLOPS: {config: 0x1800, alone: true}
          8_FLOPS: {config: 0x6000, alone: true}
          VECTOR: {config: 0xfc00, alone: true}
      FP_ARITH: {config: 0xc7, equiv: FP_ARITH_INST_RETIRED, sampled: true, speculative: false, masks: *FP_ARITH_INST_RETIRED}
      FRONTEND_RETIRED:
        config: 0x1c6
        precise: true
        sampled: true
        speculative: false
        modifiers: [k, u, e, i, c, intx, intxcp, fe_thres]
        masks:
          LATENCY_GE_1: {config1: 0x500106, alone: true}
          LATENCY_GE_2_BUBBLES_GE_1: {config1: 0x100206, alone: true}
          LATENCY_GE_512: {config1: 0x520006, alone: true}
          LATENCY_GE_256: {config1: 0x510006, alone: true}
          LATENCY_GE_128: {config1: 0x508006, alone: true}
          LATENCY_GE_64: {config1: 0x504006, alone: true}
          LATENCY_GE_32: {config1: 0x502006, alone: true}
          LATENCY_GE_16: {config1: 0x501006, alone: true}
          LATENCY_GE_8: {config1: 0x500806, alone: true}
          LATENCY_GE_4: {config1: 0x500406, alone: true}
          LATENCY_GE_2: {config1: 0x500206, alone: true}
          STLB_MISS: {config1: 0x15, alone: true}
          ITLB_MISS: {config1: 0x14, alone: true}
          L2_MISS: {config1: 0x13, alone: true}
          L1I_MISS: {config1: 0x12, alone: true}
          DSB_MISS: {config1: 0x11, alone: true}
          ANY_DSB_MISS: {config1: 0x1, alone: true}
          IDQ_4_BUBBLES: {config1: 0x400106, alone: true}
          IDQ_3_BUBBLES: {config1: 0x300106, alone: true}
          IDQ_2_BUBBLES: {config1: 0x200106, alone: true}
          IDQ_1_BUBBLE: {config1: 0x100106, alone: true}
      BR_MISP_RETIRED:
        config: 0xc5
        precise: true
        sampled: true
        speculative: false
        masks:
          INDIRECT: {config: 0x8000, alone: true}
          NEAR_TAKEN: {config: 0x2000, alone: true}
          COND: {config: 0x1100, alone: true}
          COND_NTAKEN: {config: 0x1000, alone: true}
          INDIRECT_CALL: {config: 0x200, alone: true}
          COND_TAKEN: {config: 0x100, alone: true}
          ALL_BRANCHES: {alone: true}
      BR_INST_RETIRED:
        config: 0xc4
        precise: true
        sampled: true
        speculative: false
        masks:
          INDIRECT: {config: 0x8000, alone: true}
          FAR_BRANCH: {config: 0x4000, alone: true}
          NEAR_TAKEN: {config: 0x2000, alone: true}
          COND: {config: 0x1100, alone: true}
          COND_NTAKEN: {config: 0x1000, alone: true}
          NEAR_RETURN: {config: 0x800, alone: true}
          NEAR_CALL: {config: 0x200, alone: true}
          COND_TAKEN: {config: 0x100, alone: true}
          ALL_BRANCHES: {alone: true}
      MACHINE_CLEARS:
        config: 0xc3
        sampled: true
        speculative: true
        masks:
          SMC: {config: 0x400, alone: true}
          MEMORY_ORDERING: {config: 0x200, alone: true}
          COUNT: {config: 0x1040100, alone: true}
      UOPS_RETIRED:
        config: 0xc2
        sampled: true
        speculative: false
        masks:
          SLOTS: {config: 0x200, alone: true}
          TOTAL_CYCLES: {config: 0xa800200, alone: true}
          STALL_CYCLES: {config: 0x1800200, alone: true}
      ASSISTS:
        config: 0xc1
        sampled: true
        speculative: true
        masks:
          ANY: {config: 0x700, alone: true}
          FP: {config: 0x200, alone: true}
      TLB_FLUSH:
        config: 0xbd
        sampled: true
        speculative: true
        masks:
          STLB_ANY: {config: 0x2000, alone: true}
          DTLB_THREAD: {config: 0x100, alone: true}
      UOPS_EXECUTED:
        config: 0xb1
        sampled: true
        speculative: true
        masks:
          X87: {config: 0x1000, alone: true}
          CORE_CYCLES_GE_4: {config: 0x4000200, alone: true}
          CORE_CYCLES_GE_3: {config: 0x3000200, alone: true}
          CORE_CYCLES_GE_2: {config: 0x2000200, alone: true}
          CORE_CYCLES_GE_1: {config: 0x1000200, alone: true}
          CORE: {config: 0x200, alone: true}
          CYCLES_GE_4: {config: 0x4000100, alone: true}
          CYCLES_GE_3: {config: 0x3000100, alone: true}
          CYCLES_GE_2: {config: 0x2000100, alone: true}
          CYCLES_GE_1: {config: 0x1000100, alone: true}
          STALL_CYCLES: {config: 0x1800100, alone: true}
          THREAD: {config: 0x100, alone: true}
      OFFCORE_REQUESTS:
        config: 0xb0
        sampled: true
        speculative: true
        masks:
          ALL_REQUESTS: {config: 0x8000, default: true, alone: true}
          L3_MISS_DEMAND_DATA_RD: {config: 0x1000, alone: true}
          ALL_DATA_RD: {config: 0x800, alone: true}
          DEMAND_RFO: {config: 0x400, alone: true}
          DEMAND_DATA_RD: {config: 0x100, alone: true}
          DEMAND_CODE_RD: {config: 0x200, alone: true}
      DSB2MITE_SWITCHES:
        config: 0xab
        sampled: true
        speculative: true
        masks:
          COUNT: {config: 0x1040200, alone: true}
          PENALTY_CYCLES: {config: 0x200, alone: true}
      LSD:
        config: 0xa8
        sampled: true
        speculative: true
        masks:
          CYCLES_OK: {config: 0x5000100, alone: true}
          CYCLES_ACTIVE: {config: 0x1000100, alone: true}
          UOPS: {config: 0x100, alone: true}
      EXE_ACTIVITY:
        config: 0xa6
        sampled: true
        speculative: true
        masks:
          EXE_BOUND_0_PORTS: {config: 0x8000, alone: true}
          BOUND_ON_STORES: {config: 0x2004000, alone: true}
          4_PORTS_UTIL: {config: 0x1000, alone: true}
          3_PORTS_UTIL: {config: 0x800, alone: true}
          2_PORTS_UTIL: {config: 0x400, alone: true}
          1_PORTS_UTIL: {config: 0x200, alone: true}
      CYCLE_ACTIVITY:
        config: 0xa3
        sampled: true
        speculative: true
        masks:
          STALLS_MEM_ANY: {config: 0x14001400, alone: true}
          CYCLES_MEM_ANY: {config: 0x10001000, alone: true}
          STALLS_L1D_MISS: {config: 0xc000c00, alone: true}
          CYCLES_L1D_MISS: {config: 0x8000800, alone: true}
          STALLS_L3_MISS: {config: 0x6000600, alone: true}
          STALLS_L2_MISS: {config: 0x5000500, alone: true}
          STALLS_TOTAL: {config: 0x4000400, alone: true}
          CYCLES_L3_MISS: {config: 0x2000200, alone: true}
          CYCLES_L2_MISS: {config: 0x1000100, alone: true}
      RESOURCE_STALLS:
        config: 0xa2
        sampled: true
        speculative: true
        masks:
          SB: {config: 0x800, alone: true}
          SCOREBOARD: {config: 0x200, alone: true}
      UOPS_DISPATCHED:
        config: 0xa1
        sampled: true
        speculative: true
        masks: &UOPS_DISPATCHED
          PORT_7_8: {config: 0x8000, alone: true}
          PORT_6: {config: 0x4000, alone: true}
          PORT_5: {config: 0x2000, alone: true}
          PORT_4_9: {config: 0x1000, alone: true}
          PORT_2_3: {config: 0x400, alone: true}
          PORT_1: {config: 0x200, alone: true}
          PORT_0: {config: 0x100, alone: true}
      UOPS_DISPATCHED_PORT: {config: 0xa1, equiv: UOPS_DISPATCHED, sampled: true, speculative: true, masks: *UOPS_DISPATCHED}
      IDQ_UOPS_NOT_DELIVERED:
        config: 0x9c
        sampled: true
        speculative: true
        masks:
          CYCLES_FE_WAS_OK: {config: 0x1800100, alone: true}
          CYCLES_0_UOPS_DELIV_CORE: {config: 0x5000100, alone: true}
          CORE: {config: 0x100, alone: true}
      ILD_STALL:
        config: 0x87
        sampled: true
        speculative: true
        masks:
          LCP: {config: 0x100, default: true}
      ITLB_MISSES:
        config: 0x85
        sampled: true
        speculative: true
        masks: &ITLB_MISSES
          STLB_HIT: {config: 0x2000, alone: true}
          WALK_ACTIVE: {config: 0x1001000, alone: true}
          WALK_PENDING: {config: 0x1000, alone: true}
          WALK_COMPLETED: {config: 0xe00, alone: true}
          WALK_COMPLETED_2M_4M: {config: 0x400, alone: true}
          WALK_COMPLETED_4K: {config: 0x200, alone: true}
      ICACHE_64B:
        config: 0x83
        sampled: true
        speculative: true
        masks:
          IFTAG_STALL: {config: 0x400, alone: true}
          IFTAG_MISS: {config: 0x200, alone: true}
          IFTAG_HIT: {config: 0x100, alone: true}
      ICACHE_16B:
        config: 0x80
        sampled: true
        speculative: true
        masks:
          IFDATA_STALL: {config: 0x400, default: true}
      IDQ:
        config: 0x79
        sampled: true
        speculative: true
        masks:
          MS_CYCLES_ANY: {config: 0x1003000, alone: true}
          MS_UOPS: {config: 0x3000, alone: true}
          MS_SWITCHES: {config: 0x1043000, alone: true}
          DSB_CYCLES_ANY: {config: 0x1000800, alone: true}
          DSB_CYCLES_OK: {config: 0x5000800, alone: true}
          DSB_UOPS: {config: 0x800, alone: true}
          MITE_CYCLES_ANY: {config: 0x1000400, alone: true}
          MITE_CYCLES_OK: {config: 0x5000400, alone: true}
          MITE_UOPS: {config: 0x400, alone: true}
      OFFCORE_REQUESTS_OUTSTANDING:
        config: 0x60
        sampled: true
        speculative: true
        masks:
          DEMAND_DATA_RD: {config: 0x100, alone: true}
          DEMAND_CODE_RD: {config: 0x200, alone: true}
          CYCLES_WITH_DEMAND_CODE_RD: {config: 0x1000200, alone: true}
          CYCLES_WITH_DEMAND_RFO: {config: 0x1000400, alone: true}
          ALL_DATA_RD: {config: 0x800, alone: true}
          CYCLES_WITH_DATA_RD: {config: 0x1000800, alone: true}
          L3_MISS_DEMAND_DATA_RD: {config: 0x1000, alone: true}
          CYCLES_WITH_L3_MISS_DEMAND_DATA_RD: {config: 0x1001000, alone: true}
          L3_MISS_DEMAND_DATA_RD_GE_6: {config: 0x6001000, alone: true}
      RS_EVENTS:
        config: 0x5e
        sampled: true
        speculative: true
        masks:
          EMPTY_END: {config: 0x1840100, alone: true}
          EMPTY_CYCLES: {config: 0x100, alone: true}
      TX_EXEC:
        config: 0x5d
        sampled: true
        speculative: true
        masks:
          MISC3: {config: 0x400, alone: true}
          MISC2: {config: 0x200, alone: true}
      TX_MEM:
        config: 0x54
        sampled: true
        speculative: true
        masks:
          ABORT_CAPACITY_READ: {config: 0x8000, alone: true}
          HLE_ELISION_BUFFER_FULL: {config: 0x4000, alone: true}
          ABORT_HLE_ELISION_BUFFER_UNSUPPORTED_ALIGNMENT: {config: 0x2000, alone: true}
          ABORT_HLE_ELISION_BUFFER_MISMATCH: {config: 0x1000, alone: true}
          ABORT_HLE_ELISION_BUFFER_NOT_EMPTY: {config: 0x800, alone: true}
          ABORT_HLE_STORE_TO_ELIDED_LOCK: {config: 0x400, alone: true}
          ABORT_CAPACITY_WRITE: {config: 0x200, alone: true}
          ABORT_CONFLICT: {config: 0x100, alone: true}
      L1D:
        config: 0x51
        sampled: true
        speculative: true
        masks:
          REPLACEMENT: {config: 0x100, default: true}
      LOAD_HIT_PREFETCH:
        config: 0x4c
        sampled: true
        speculative: true
        masks:
          SWPF: {config: 0x100, default: true}
      LOAD_HIT_PRE:
        config: 0x4c
        equiv: LOAD_HIT_PREFETCH
        sampled: true
        speculative: true
        masks:
          SWPF: {config: 0x100, default: true}
      DTLB_STORE_MISSES: {config: 0x49, sampled: true, speculative: true, masks: *ITLB_MISSES}
      L1D_PEND_MISS:
        config: 0x48
        sampled: true
        speculative: true
        masks:
          L2_STALL: {config: 0x400, alone: true}
          FB_FULL_PERIODS: {config: 0x1040200, alone: true}
          FB_FULL: {config: 0x200, alone: true}
          PENDING_CYCLES: {config: 0x1000100, alone: true}
          PENDING: {config: 0x100, alone: true}
      SW_PREFETCH_ACCESS:
        config: 0x32
        sampled: true
        speculative: false
        masks: &SW_PREFETCH_ACCESS
          PREFETCHW: {config: 0x800, alone: true}
          T1_T2: {config: 0x400, alone: true}
          T0: {config: 0x200, alone: true}
          NTA: {config: 0x100, alone: true}
      SW_PREFETCH: {config: 0x32, equiv: SW_PREFETCH_ACCESS, sampled: true, speculative: true, masks: *SW_PREFETCH_ACCESS}
      LONGEST_LAT_CACHE:
        config: 0x2e
        sampled: true
        speculative: true
        masks:
          MISS: {config: 0x4100, alone: true}
          REFERENCES: {config: 0x4f00, alone: true}
      CORE_POWER:
        config: 0x28
        sampled: true
        speculative: true
        masks:
          LVL2_TURBO_LICENSE: {config: 0x2000, alone: true}
          LVL1_TURBO_LICENSE: {config: 0x1800, alone: true}
          LVL0_TURBO_LICENSE: {config: 0x700, alone: true}
      L2_RQSTS:
        config: 0x24
        sampled: true
        speculative: true
        masks:
          ALL_DEMAND_REFERENCES: {config: 0xe700, alone: true}
          ALL_CODE_RD: {config: 0xe400, alone: true}
          ALL_RFO: {config: 0xe200, alone: true}
          ALL_DEMAND_DATA_RD: {config: 0xe100, alone: true}
          SWPF_HIT: {config: 0xc800, alone: true}
          CODE_RD_HIT: {config: 0xc400, alone: true}
          RFO_HIT: {config: 0xc200, alone: true}
          DEMAND_DATA_RD_HIT: {config: 0xc100, alone: true}
          SWPF_MISS: {config: 0x2800, alone: true}
          ALL_DEMAND_MISS: {config: 0x2700, alone: true}
          CODE_RD_MISS: {config: 0x2400, alone: true}
          RFO_MISS: {config: 0x2200, alone: true}
          DEMAND_DATA_RD_MISS: {config: 0x2100, alone: true}
      ARITH:
        config: 0x14
        sampled: true
        speculative: true
        masks:
          DIVIDER_ACTIVE: {config: 0x1000900, default: true}
      UOPS_ISSUED:
        config: 0xe
        sampled: true
        speculative: true
        masks:
          STALL_CYCLES: {config: 0x1800100, alone: true}
          VECTOR_WIDTH_MISMATCH: {config: 0x200, alone: true}
          ANY: {config: 0x100, alone: true}
      INT_MISC:
        config: 0xd
        sampled: true
        speculative: true
        masks:
          CLEAR_RESTEER_CYCLES: {config: 0x8000, alone: true}
          UOP_DROPPING: {config: 0x1000, alone: true}
          ALL_RECOVERY_CYCLES: {config: 0x1000300, alone: true}
          RECOVERY_CYCLES: {config: 0x100, alone: true}
          CLEARS_COUNT: {config: 0x1040100, alone: true}
      DTLB_LOAD_MISSES: {config: 0x8, sampled: true, speculative: true, masks: *ITLB_MISSES}
      LD_BLOCKS_PARTIAL:
        config: 0x7
        sampled: true
        speculative: true
        masks:
          ADDRESS_ALIAS: {config: 0x100, default: true}
      LD_BLOCKS:
        config: 0x3
        sampled: true
        speculative: true
        masks:
          NO_SR: {config: 0x800, alone: true}
          STORE_FORWARD: {config: 0x200, alone: true}
      TOPDOWN:
        sampled: true
        speculative: true
        masks:
          BR_MISPREDICT_SLOTS: {config: 0x8a4, alone: true}
          BACKEND_BOUND_SLOTS: {config: 0x2a4, alone: true}
          SLOTS_P: {config: 0x1a4, alone: true}
          SLOTS: {config: 0x400, alone: true}
      CPU_CLK_UNHALTED:
        sampled: true
        speculative: true
        masks:
          DISTRIBUTED: {config: 0x2ec, alone: true}
          REF_DISTRIBUTED: {config: 0x83c, alone: true}
          ONE_THREAD_ACTIVE: {config: 0x23c, alone: true}
          REF_XCLK: {config: 0x13c, alone: true}
          THREAD_P: {config: 0x3c, alone: true}
          REF_TSC: {config: 0x300, alone: true}
      INST_RETIRED:
        precise: true
        sampled: true
        speculative: false
        masks:
          STALL_CYCLES: {config: 0x18001c0, precise: false, alone: true}
          ANY_P: {config: 0xc0, precise: false, alone: true}
          PREC_DIST: {config: 0x100, alone: true}
          ANY: {config: 0xc0, precise: false, alone: true}
          NOP: {config: 0x2c0, precise: false, alone: true}
      UOPS_DECODED:
        config: 0x56
        sampled: true
        speculative: true
        masks:
          DEC0: {config: 0x100, default: true}
      MEM_LOAD_MISC_RETIRED:
        config: 0xc4
        precise: true
        sampled: true
        speculative: false
        masks:
          UC: {config: 0x410, default: true}
      INST_DECODED:
        config: 0x55
        sampled: true
        speculative: true
        masks:
          DECODERS: {config: 0x100, default: true}
      OFFCORE_RESPONSE_0:
        config: 0x1b7
        sampled: true
        speculative: true
        raw_mask_in: config1
        masks: &OFFCORE_RESPONSE_0
          OTHER_LOCAL_DRAM: {config1: 0x184008000, alone: true}
          STREAMING_WR_LOCAL_DRAM: {config1: 0x184000800, alone: true}
          HWPF_L1D_AND_SWPF_LOCAL_DRAM: {config1: 0x184000400, alone: true}
          HWPF_L2_RFO_LOCAL_DRAM: {config1: 0x184000020, alone: true}
          HWPF_L2_DATA_RD_LOCAL_DRAM: {config1: 0x184000010, alone: true}
          DEMAND_CODE_RD_LOCAL_DRAM: {config1: 0x184000004, alone: true}
          DEMAND_RFO_LOCAL_DRAM: {config1: 0x184000002, alone: true}
          DEMAND_DATA_RD_LOCAL_DRAM: {config1: 0x184000001, alone: true}
          OTHER_L3_MISS: {config1: 0x3fffc08000, alone: true}
          STREAMING_WR_L3_MISS: {config1: 0x3fffc00800, alone: true}
          HWPF_L1D_AND_SWPF_L3_MISS: {config1: 0x3fffc00400, alone: true}
          HWPF_L2_RFO_L3_MISS: {config1: 0x3fffc00020, alone: true}
          HWPF_L2_DATA_RD_L3_MISS: {config1: 0x3fffc00010, alone: true}
          DEMAND_CODE_RD_L3_MISS: {config1: 0x3fffc00004, alone: true}
          DEMAND_RFO_L3_MISS: {config1: 0x3fffc00002, alone: true}
          DEMAND_DATA_RD_L3_MISS: {config1: 0x3fffc00001, alone: true}
          OTHER_DRAM: {config1: 0x184008000, alone: true}
          STREAMING_WR_DRAM: {config1: 0x184000800, alone: true}
          HWPF_L1D_AND_SWPF_DRAM: {config1: 0x184000400, alone: true}
          HWPF_L2_RFO_DRAM: {config1: 0x184000020, alone: true}
          HWPF_L2_DATA_RD_DRAM: {config1: 0x184000010, alone: true}
          DEMAND_CODE_RD_DRAM: {config1: 0x184000004, alone: true}
          DEMAND_RFO_DRAM: {config1: 0x184000002, alone: true}
          DEMAND_DATA_RD_DRAM: {config1: 0x184000001, alone: true}
          OTHER_L3_HIT_SNOOP_SENT: {config1: 0x1e003c8000, alone: true}
          HWPF_L2_RFO_L3_HIT_SNOOP_SENT: {config1: 0x1e003c0020, alone: true}
          HWPF_L2_DATA_RD_L3_HIT_SNOOP_SENT: {config1: 0x1e003c0010, alone: true}
          DEMAND_CODE_RD_L3_HIT_SNOOP_SENT: {config1: 0x1e003c0004, alone: true}
          DEMAND_RFO_L3_HIT_SNOOP_SENT: {config1: 0x1e003c0002, alone: true}
          DEMAND_DATA_RD_L3_HIT_SNOOP_SENT: {config1: 0x1e003c0001, alone: true}
          OTHER_ANY_RESPONSE: {config1: 0x18000, alone: true}
          STREAMING_WR_ANY_RESPONSE: {config1: 0x10800, alone: true}
          HWPF_L1D_AND_SWPF_ANY_RESPONSE: {config1: 0x10400, alone: true}
          HWPF_L2_RFO_ANY_RESPONSE: {config1: 0x10020, alone: true}
          HWPF_L2_DATA_RD_ANY_RESPONSE: {config1: 0x10010, alone: true}
          DEMAND_CODE_RD_ANY_RESPONSE: {config1: 0x10004, alone: true}
          DEMAND_RFO_ANY_RESPONSE: {config1: 0x10002, alone: true}
          DEMAND_DATA_RD_ANY_RESPONSE: {config1: 0x10001, alone: true}
          HWPF_L3_L3_HIT_ANY: {config1: 0x3fc03c2380, alone: true}
          OTHER_L3_HIT_SNOOP_HIT_NO_FWD: {config1: 0x4003c8000, alone: true}
          OTHER_L3_HIT_SNOOP_MISS: {config1: 0x2003c8000, alone: true}
          OTHER_L3_HIT_SNOOP_NOT_NEEDED: {config1: 0x1003c8000, alone: true}
          STREAMING_WR_L3_HIT_ANY: {config1: 0x3fc03c0800, alone: true}
          HWPF_L1D_AND_SWPF_L3_HIT_ANY: {config1: 0x3fc03c0400, alone: true}
          HWPF_L1D_AND_SWPF_L3_HIT_SNOOP_MISS: {config1: 0x2003c0400, alone: true}
          HWPF_L1D_AND_SWPF_L3_HIT_SNOOP_NOT_NEEDED: {config1: 0x1003c0400, alone: true}
          HWPF_L2_RFO_L3_HIT_ANY: {config1: 0x3fc03c0020, alone: true}
          HWPF_L2_RFO_L3_HIT_SNOOP_HITM: {config1: 0x10003c0020, alone: true}
          HWPF_L2_RFO_L3_HIT_SNOOP_HIT_NO_FWD: {config1: 0x4003c0020, alone: true}
          HWPF_L2_RFO_L3_HIT_SNOOP_MISS: {config1: 0x2003c0020, alone: true}
          HWPF_L2_RFO_L3_HIT_SNOOP_NOT_NEEDED: {config1: 0x1003c0020, alone: true}
          HWPF_L2_DATA_RD_L3_HIT_ANY: {config1: 0x3fc03c0010, alone: true}
          HWPF_L2_DATA_RD_L3_HIT_SNOOP_HITM: {config1: 0x10003c0010, alone: true}
          HWPF_L2_DATA_RD_L3_HIT_SNOOP_HIT_NO_FWD: {config1: 0x4003c0010, alone: true}
          HWPF_L2_DATA_RD_L3_HIT_SNOOP_MISS: {config1: 0x2003c0010, alone: true}
          HWPF_L2_DATA_RD_L3_HIT_SNOOP_NOT_NEEDED: {config1: 0x1003c0010, alone: true}
          DEMAND_CODE_RD_L3_HIT_ANY: {config1: 0x3fc03c0004, alone: true}
          DEMAND_CODE_RD_L3_HIT_SNOOP_HITM: {config1: 0x10003c0004, alone: true}
          DEMAND_CODE_RD_L3_HIT_SNOOP_HIT_NO_FWD: {config1: 0x4003c0004, alone: true}
          DEMAND_CODE_RD_L3_HIT_SNOOP_MISS: {config1: 0x2003c0004, alone: true}
          DEMAND_CODE_RD_L3_HIT_SNOOP_NOT_NEEDED: {config1: 0x1003c0004, alone: true}
          DEMAND_RFO_L3_HIT_ANY: {config1: 0x3fc03c0002, alone: true}
          DEMAND_RFO_L3_HIT_SNOOP_HITM: {config1: 0x10003c0002, alone: true}
          DEMAND_RFO_L3_HIT_SNOOP_HIT_NO_FWD: {config1: 0x4003c0002, alone: true}
          DEMAND_RFO_L3_HIT_SNOOP_MISS: {config1: 0x2003c0002, alone: true}
          DEMAND_RFO_L3_HIT_SNOOP_NOT_NEEDED: {config1: 0x1003c0002, alone: true}
          DEMAND_DATA_RD_L3_HIT_ANY: {config1: 0x3fc03c0001, alone: true}
          DEMAND_DATA_RD_L3_HIT_SNOOP_HITM: {config1: 0x10003c0001, alone: true}
          DEMAND_DATA_RD_L3_HIT_SNOOP_HIT_NO_FWD: {config1: 0x4003c0001, alone: true}
          DEMAND_DATA_RD_L3_HIT_SNOOP_MISS: {config1: 0x2003c0001, alone: true}
          DEMAND_DATA_RD_L3_HIT_SNOOP_NOT_NEEDED: {config1: 0x1003c0001, alone: true}
      OFFCORE_RESPONSE_1: {config: 0x1bb, sampled: true, speculative: true, raw_mask_in: config1, masks: *OFFCORE_RESPONSE_0}
      OCR: {config: 0x1b7, equiv: OFFCORE_RESPONSE_0, sampled: true, speculative: true, raw_mask_in: config1, masks: *OFFCORE_RESPONSE_0}
