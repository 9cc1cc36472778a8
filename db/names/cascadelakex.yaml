# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  clx:
    of: [cascadelakex, cascadelakex_nosmt]
    id: 437
    general: 8
    fixed: 3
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
    usual: [k, u, e, i, c, t, intx, intxcp]
    events:
      UNHALTED_CORE_CYCLES: {config: 0x3c}
      UNHALTED_REFERENCE_CYCLES: {config: 0x300, modifiers: [k, u, t]}
      INSTRUCTION_RETIRED: {config: 0xc0}
      INSTRUCTIONS_RETIRED: {config: 0xc0, equiv: INSTRUCTION_RETIRED}
      BRANCH_INSTRUCTIONS_RETIRED: {config: 0xc4, equiv: "BR_INST_RETIRED:ALL_BRANCHES"}
      MISPREDICTED_BRANCH_RETIRED: {config: 0xc5, equiv: "BR_MISP_RETIRED:ALL_BRANCHES"}
      BACLEARS:
        config: 0xe6
        masks:
          ANY: {config: 0x100, default: true}
      BR_INST_RETIRED:
        config: 0xc4
        precise: true
        sampled: true
        masks:
          CONDITIONAL: {config: 0x100, alone: true}
          COND: {config: 0x100, equiv: CONDITIONAL}
          NEAR_CALL: {config: 0x200, alone: true}
          ALL_BRANCHES: {default: true, alone: true}
          NEAR_RETURN: {config: 0x800, alone: true}
          NOT_TAKEN: {config: 0x1000, alone: true}
          NEAR_TAKEN: {config: 0x2000, alone: true}
          FAR_BRANCH: {config: 0x4000, alone: true}
      BR_MISP_RETIRED:
        config: 0xc5
        precise: true
        sampled: true
        masks:
          CONDITIONAL: {config: 0x100, alone: true}
          COND: {config: 0x100, equiv: CONDITIONAL}
          ALL_BRANCHES: {default: true, alone: true}
          NEAR_TAKEN: {config: 0x2000, alone: true}
          NEAR_CALL: {config: 0x200, alone: true}
          RET: {config: 0x800, alone: true}
          NEAR_RETURN: {config: 0x800, equiv: RET}
      BR_MISP_EXEC:
        config: 0x89
        masks:
          INDIRECT: {config: 0xe400, alone: true}
          ALL_BRANCHES: {config: 0xff00, default: true, alone: true}
      CPU_CLK_THREAD_UNHALTED:
        config: 0x3c
        masks:
          REF_XCLK: {config: 0x100, alone: true}
          REF_XCLK_ANY: {config: 0x200100, equiv: "REF_XCLK:t"}
          REF_P: {config: 0x100, equiv: REF_XCLK}
          THREAD_P: {default: true, alone: true}
          ONE_THREAD_ACTIVE: {config: 0x200, alone: true}
          RING0_TRANS: {config: 0x1040000, equiv: "THREAD_P:e:c=1"}
      CPU_CLK_UNHALTED: {config: 0x3c, equiv: CPU_CLK_THREAD_UNHALTED}
      CYCLE_ACTIVITY:
        config: 0xa3
        masks:
          CYCLES_L2_MISS: {config: 0x1000100, alone: true}
          CYCLES_L2_PENDING: {config: 0x1000100, equiv: CYCLES_L2_MISS}
          CYCLES_L3_MISS: {config: 0x2000200, alone: true}
          CYCLES_LDM_PENDING: {config: 0x2000200, equiv: CYCLES_L3_MISS}
          CYCLES_L1D_MISS: {config: 0x8000800, alone: true}
          CYCLES_L1D_PENDING: {config: 0x8000800, equiv: CYCLES_L1D_MISS}
          CYCLES_MEM_ANY: {config: 0x10001000, alone: true}
          STALLS_L1D_MISS: {config: 0xc000c00, alone: true}
          STALLS_L2_MISS: {config: 0x5000500, alone: true}
          STALLS_L3_MISS: {config: 0x6000600, alone: true}
          STALLS_MEM_ANY: {config: 0x14001400, alone: true}
          STALLS_TOTAL: {config: 0x4000400, alone: true}
      DTLB_LOAD_MISSES:
        config: 0x8
        masks: &DTLB_LOAD_MISSES
          MISS_CAUSES_A_WALK: {config: 0x100, alone: true}
          WALK_COMPLETED: {config: 0xe00, alone: true}
          WALK_COMPLETED_4K: {config: 0x200, alone: true}
          WALK_COMPLETED_2M_4M: {config: 0x400, alone: true}
          WALK_COMPLETED_1G: {config: 0x800, alone: true}
          WALK_ACTIVE: {config: 0x1001000, alone: true}
          WALK_DURATION: {config: 0x1000, alone: true}
          WALK_PENDING: {config: 0x1000, equiv: WALK_DURATION}
          STLB_HIT: {config: 0x2000, alone: true}
      DTLB_STORE_MISSES: {config: 0x49, masks: *DTLB_LOAD_MISSES}
      FP_ASSIST:
        config: 0xca
        masks:
          ANY: {config: 0x1001e00, default: true}
      HLE_RETIRED:
        config: 0xc8
        precise: true
        sampled: true
        masks: &HLE_RETIRED
          START: {config: 0x100, precise: false, sampled: false, default: true, alone: true}
          COMMIT: {config: 0x200, precise: false, sampled: false, alone: true}
          ABORTED: {config: 0x400, alone: true}
          ABORTED_MEM: {config: 0x800, precise: false, sampled: false, alone: true}
          ABORTED_TMR: {config: 0x1000, precise: false, sampled: false, alone: true}
          ABORTED_UNFRIENDLY: {config: 0x2000, precise: false, sampled: false, alone: true}
          ABORTED_MEMTYPE: {config: 0x4000, precise: false, sampled: false, alone: true}
          ABORTED_EVENTS: {config: 0x8000, precise: false, sampled: false, alone: true}
      ICACHE_16B:
        config: 0x80
        masks:
          IFDATA_STALL: {config: 0x400, default: true}
      ICACHE_64B:
        config: 0x83
        masks:
          IFTAG_HIT: {config: 0x100, alone: true}
          IFTAG_MISS: {config: 0x200, alone: true}
          IFTAG_STALL: {config: 0x400, alone: true}
      IDQ:
        config: 0x79
        masks:
          MITE_UOPS: {config: 0x400, alone: true}
          DSB_UOPS: {config: 0x800, alone: true}
          MS_DSB_UOPS: {config: 0x1000, alone: true}
          MS_MITE_UOPS: {config: 0x2000, alone: true}
          MS_UOPS: {config: 0x3000, alone: true}
          MS_UOPS_CYCLES: {config: 0x1003000, equiv: "MS_UOPS:c=1"}
          MS_SWITCHES: {config: 0x1043000, equiv: "MS_UOPS:c=1:e"}
          MITE_UOPS_CYCLES: {config: 0x1000400, equiv: "MITE_UOPS:c=1"}
          DSB_UOPS_CYCLES: {config: 0x1000800, equiv: "DSB_UOPS:c=1"}
          MS_DSB_UOPS_CYCLES: {config: 0x1001000, equiv: "MS_DSB_UOPS:c=1"}
          MS_DSB_OCCUR: {config: 0x1041000, equiv: "MS_DSB_UOPS:c=1:e=1"}
          ALL_DSB_CYCLES_4_UOPS: {config: 0x4001800, alone: true}
          ALL_DSB_CYCLES_ANY_UOPS: {config: 0x1001800, alone: true}
          ALL_MITE_CYCLES_4_UOPS: {config: 0x4002400, alone: true}
          ALL_MITE_CYCLES_ANY_UOPS: {config: 0x1002400, alone: true}
          ALL_MITE_UOPS: {config: 0x3c00, alone: true}
      IDQ_UOPS_NOT_DELIVERED:
        config: 0x9c
        masks:
          CORE: {config: 0x100, default: true, alone: true}
          CYCLES_0_UOPS_DELIV_CORE: {config: 0x4000100, alone: true}
          CYCLES_FE_WAS_OK: {config: 0x1800100, equiv: "CORE:c=1:i"}
          CYCLES_LE_1_UOPS_DELIV_CORE: {config: 0x3000100, alone: true}
          CYCLES_LE_2_UOPS_DELIV_CORE: {config: 0x2000100, alone: true}
          CYCLES_LE_3_UOPS_DELIV_CORE: {config: 0x1000100, alone: true}
      INST_RETIRED:
        config: 0xc0
        precise: true
        sampled: true
        masks:
          ANY_P: {precise: false, sampled: false, default: true, alone: true}
          ALL: {config: 0x100, equiv: PREC_DIST}
          TOTAL_CYCLES: {config: 0xa800100, equiv: "PREC_DIST:i=1:c=10"}
          PREC_DIST: {config: 0x100, alone: true}
      INT_MISC:
        config: 0xd
        masks:
          RECOVERY_CYCLES: {config: 0x100, alone: true}
          RECOVERY_CYCLES_ANY: {config: 0x200100, equiv: "RECOVERY_CYCLES:t"}
          RECOVERY_STALLS_COUNT: {config: 0x1040100, equiv: "RECOVERY_CYCLES:e:c=1"}
          CLEAR_RESTEER_CYCLES: {config: 0x8000, alone: true}
      ITLB:
        config: 0xae
        masks:
          ITLB_FLUSH: {config: 0x100, default: true}
      ITLB_MISSES:
        config: 0x85
        masks:
          MISS_CAUSES_A_WALK: {config: 0x100, alone: true}
          WALK_COMPLETED: {config: 0xe00, alone: true}
          WALK_COMPLETED_4K: {config: 0x200, alone: true}
          WALK_COMPLETED_2M_4M: {config: 0x400, alone: true}
          WALK_COMPLETED_1G: {config: 0x800, alone: true}
          WALK_DURATION: {config: 0x1000, alone: true}
          WALK_PENDING: {config: 0x1000, equiv: WALK_DURATION}
          WALK_ACTIVE: {config: 0x1001000, equiv: "WALK_PENDING:c=1"}
          STLB_HIT: {config: 0x2000, alone: true}
      L1D:
        config: 0x51
        masks:
          REPLACEMENT: {config: 0x100, default: true}
      L1D_PEND_MISS:
        config: 0x48
        masks:
          PENDING: {config: 0x100, default: true, alone: true}
          FB_FULL: {config: 0x200, alone: true}
          PENDING_CYCLES: {config: 0x1000100, equiv: "PENDING:c=1"}
          PENDING_CYCLES_ANY: {config: 0x1200100, equiv: "PENDING:c=1:t"}
          OCCURRENCES: {config: 0x1040100, equiv: "PENDING:c=1:e=1"}
          EDGE: {config: 0x1040100, equiv: "PENDING:c=1:e=1"}
      L2_LINES_IN:
        config: 0xf1
        masks:
          ALL: {config: 0x1f00, default: true}
          ANY: {config: 0x1f00, equiv: ALL}
      L2_LINES_OUT:
        config: 0xf2
        masks:
          NON_SILENT: {config: 0x200, alone: true}
          USELESS_HWPREF: {config: 0x400, equiv: USELESS_HWPF}
          USELESS_HWPF: {config: 0x400, alone: true}
          SILENT: {config: 0x100, alone: true}
      L2_RQSTS:
        config: 0x24
        masks:
          DEMAND_DATA_RD_MISS: {config: 0x2100, alone: true}
          DEMAND_DATA_RD_HIT: {config: 0xc100, alone: true}
          DEMAND_RFO_MISS: {config: 0x2200, alone: true}
          RFO_MISS: {config: 0x2200, equiv: DEMAND_RFO_MISS}
          DEMAND_RFO_HIT: {config: 0xc200, alone: true}
          RFO_HIT: {config: 0xc200, equiv: DEMAND_RFO_HIT}
          CODE_RD_MISS: {config: 0x2400, alone: true}
          ALL_DEMAND_MISS: {config: 0x2700, alone: true}
          CODE_RD_HIT: {config: 0xc400, alone: true}
          MISS: {config: 0x3f00, alone: true}
          PF_MISS: {config: 0x3800, alone: true}
          PF_HIT: {config: 0xd800, alone: true}
          ALL_DEMAND_DATA_RD: {config: 0xe100, alone: true}
          ALL_RFO: {config: 0xe200, alone: true}
          ALL_CODE_RD: {config: 0xe400, alone: true}
          ALL_DEMAND_REFERENCES: {config: 0xe700, alone: true}
          ALL_PF: {config: 0xf800, alone: true}
          REFERENCES: {config: 0xff00, default: true, alone: true}
      L2_TRANS:
        config: 0xf0
        masks:
          L2_WB: {config: 0x4000, default: true}
      LD_BLOCKS:
        config: 0x3
        masks:
          STORE_FORWARD: {config: 0x200, alone: true}
          NO_SR: {config: 0x800, alone: true}
      LD_BLOCKS_PARTIAL:
        config: 0x7
        masks:
          ADDRESS_ALIAS: {config: 0x100, default: true}
      LOAD_HIT_PRE:
        config: 0x4c
        masks:
          SW_PF: {config: 0x100, default: true}
      LOCK_CYCLES:
        config: 0x63
        masks:
          CACHE_LOCK_DURATION: {config: 0x200, default: true}
      LONGEST_LAT_CACHE:
        config: 0x2e
        masks:
          MISS: {config: 0x4100, alone: true}
          REFERENCE: {config: 0x4f00, alone: true}
      MACHINE_CLEARS:
        config: 0xc3
        masks:
          COUNT: {config: 0x1040100, alone: true}
          MEMORY_ORDERING: {config: 0x200, alone: true}
          SMC: {config: 0x400, alone: true}
      MEM_LOAD_L3_HIT_RETIRED:
        config: 0xd2
        precise: true
        sampled: true
        masks: &MEM_LOAD_L3_HIT_RETIRED
          XSNP_MISS: {config: 0x100, alone: true}
          XSNP_HIT: {config: 0x200, alone: true}
          XSNP_HITM: {config: 0x400, alone: true}
          XSNP_NONE: {config: 0x800, alone: true}
      MEM_LOAD_UOPS_L3_HIT_RETIRED: {config: 0xd2, equiv: MEM_LOAD_L3_HIT_RETIRED, precise: true, sampled: true, masks: *MEM_LOAD_L3_HIT_RETIRED}
      MEM_LOAD_UOPS_LLC_HIT_RETIRED: {config: 0xd2, equiv: MEM_LOAD_L3_HIT_RETIRED, precise: true, sampled: true, masks: *MEM_LOAD_L3_HIT_RETIRED}
      MEM_LOAD_L3_MISS_RETIRED:
        config: 0xd3
        precise: true
        sampled: true
        masks: &MEM_LOAD_L3_MISS_RETIRED
          LOCAL_DRAM: {config: 0x100, alone: true}
          REMOTE_DRAM: {config: 0x200, alone: true}
          REMOTE_HITM: {config: 0x400, alone: true}
          REMOTE_FWD: {config: 0x800, alone: true}
          REMOTE_PMM: {config: 0x1000, alone: true}
      MEM_LOAD_UOPS_L3_MISS_RETIRED: {config: 0xd3, equiv: MEM_LOAD_L3_MISS_RETIRED, precise: true, sampled: true, masks: *MEM_LOAD_L3_MISS_RETIRED}
      MEM_LOAD_UOPS_LLC_MISS_RETIRED: {config: 0xd3, equiv: MEM_LOAD_L3_MISS_RETIRED, precise: true, sampled: true, masks: *MEM_LOAD_L3_MISS_RETIRED}
      MEM_LOAD_RETIRED:
        config: 0xd1
        precise: true
        sampled: true
        masks: &MEM_LOAD_RETIRED
          L1_HIT: {config: 0x100, alone: true}
          L2_HIT: {config: 0x200, alone: true}
          L3_HIT: {config: 0x400, alone: true}
          L1_MISS: {config: 0x800, alone: true}
          L2_MISS: {config: 0x1000, alone: true}
          L3_MISS: {config: 0x2000, alone: true}
          HIT_LFB: {config: 0x4000, alone: true}
          FB_HIT: {config: 0x4000, equiv: HIT_LFB}
          LOCAL_PMM: {config: 0x8000, alone: true}
      MEM_LOAD_UOPS_RETIRED: {config: 0xd1, equiv: MEM_LOAD_RETIRED, precise: true, sampled: true, masks: *MEM_LOAD_RETIRED}
      MEM_TRANS_RETIRED:
        config: 0xcd
        precise: true
        sampled: true
        modifiers: [k, u, e, i, c, t, ldlat, intx, intxcp]
        masks:
          LOAD_LATENCY: {config: 0x100, config1: 0x3, default: true}
          LATENCY_ABOVE_THRESHOLD: {config: 0x100, config1: 0x3, equiv: LOAD_LATENCY}
      MEM_INST_RETIRED:
        config: 0xd0
        precise: true
        sampled: true
        masks: &MEM_INST_RETIRED
          STLB_MISS_LOADS: {config: 0x1100, alone: true}
          STLB_MISS_STORES: {config: 0x1200, alone: true}
          LOCK_LOADS: {config: 0x2100, alone: true}
          SPLIT_LOADS: {config: 0x4100, alone: true}
          SPLIT_STORES: {config: 0x4200, alone: true}
          ALL_LOADS: {config: 0x8100, alone: true}
          ALL_STORES: {config: 0x8200, alone: true}
          ANY: {config: 0x8300, default: true, alone: true}
      MEM_UOPS_RETIRED: {config: 0xd0, equiv: MEM_INST_RETIRED, precise: true, sampled: true, masks: *MEM_INST_RETIRED}
      MISALIGN_MEM_REF:
        config: 0x5
        masks:
          LOADS: {config: 0x100, alone: true}
          STORES: {config: 0x200, alone: true}
      MOVE_ELIMINATION:
        config: 0x58
        masks:
          INT_ELIMINATED: {config: 0x100, alone: true}
          SIMD_ELIMINATED: {config: 0x200, alone: true}
          INT_NOT_ELIMINATED: {config: 0x400, alone: true}
          SIMD_NOT_ELIMINATED: {config: 0x800, alone: true}
      OFFCORE_REQUESTS:
        config: 0xb0
        masks:
          DEMAND_DATA_RD: {config: 0x100, alone: true}
          DEMAND_CODE_RD: {config: 0x200, alone: true}
          DEMAND_RFO: {config: 0x400, alone: true}
          ALL_DATA_RD: {config: 0x800, alone: true}
          ALL_REQUESTS: {config: 0x8000, alone: true}
          L3_MISS_DEMAND_DATA_RD: {config: 0x1000, alone: true}
      OTHER_ASSISTS:
        config: 0xc1
        masks:
          ANY: {config: 0x3f00, default: true}
      RESOURCE_STALLS:
        config: 0xa2
        masks:
          ANY: {config: 0x100, default: true, alone: true}
          ALL: {config: 0x100, equiv: ANY}
          RS: {config: 0x400, alone: true}
          SB: {config: 0x800, alone: true}
          ROB: {config: 0x1000, alone: true}
      ROB_MISC_EVENTS:
        config: 0xcc
        masks:
          LBR_INSERTS: {config: 0x2000, alone: true}
          PAUSE_INST: {config: 0x4000, alone: true}
      RS_EVENTS:
        config: 0x5e
        masks:
          EMPTY_CYCLES: {config: 0x100, default: true}
          EMPTY_END: {config: 0x1840100}
      RTM_RETIRED: {config: 0xc9, precise: true, sampled: true, masks: *HLE_RETIRED}
      TLB_FLUSH:
        config: 0xbd
        masks:
          DTLB_THREAD: {config: 0x100, alone: true}
          STLB_ANY: {config: 0x2000, alone: true}
      UOPS_EXECUTED:
        config: 0xb1
        masks:
          THREAD: {config: 0x100, default: true, alone: true}
          THREAD_CYCLES_GE_1: {config: 0x1000100, alone: true}
          THREAD_CYCLES_GE_2: {config: 0x2000100, alone: true}
          THREAD_CYCLES_GE_3: {config: 0x3000100, alone: true}
          THREAD_CYCLES_GE_4: {config: 0x4000100, alone: true}
          CORE: {config: 0x200, alone: true}
          CORE_CYCLES_GE_1: {config: 0x1000200, alone: true}
          CORE_CYCLES_GE_2: {config: 0x2000200, alone: true}
          CORE_CYCLES_GE_3: {config: 0x3000200, alone: true}
          CORE_CYCLES_GE_4: {config: 0x4000200, alone: true}
          STALL_CYCLES: {config: 0x1800100, equiv: "THREAD:c=1:i"}
          CORE_CYCLES_NONE: {config: 0x1800200, equiv: "CORE:c=1:i"}
          X87: {config: 0x1000, alone: true}
      LSD:
        config: 0xa8
        masks:
          UOPS: {config: 0x100, default: true, alone: true}
          CYCLES_4_UOPS: {config: 0x4000100, alone: true}
          CYCLES_ACTIVE: {config: 0x1000100, alone: true}
      UOPS_DISPATCHED_PORT:
        config: 0xa1
        masks: &UOPS_DISPATCHED_PORT
          PORT_0: {config: 0x100, alone: true}
          PORT_1: {config: 0x200, alone: true}
          PORT_2: {config: 0x400, alone: true}
          PORT_3: {config: 0x800, alone: true}
          PORT_4: {config: 0x1000, alone: true}
          PORT_5: {config: 0x2000, alone: true}
          PORT_6: {config: 0x4000, alone: true}
          PORT_7: {config: 0x8000, alone: true}
          PORT_0_CORE: {config: 0x200100, equiv: "PORT_0:t=1"}
          PORT_1_CORE: {config: 0x200200, equiv: "PORT_1:t=1"}
          PORT_2_CORE: {config: 0x200400, equiv: "PORT_2:t=1"}
          PORT_3_CORE: {config: 0x200800, equiv: "PORT_3:t=1"}
          PORT_4_CORE: {config: 0x201000, equiv: "PORT_4:t=1"}
          PORT_5_CORE: {config: 0x202000, equiv: "PORT_5:t=1"}
          PORT_6_CORE: {config: 0x204000, equiv: "PORT_6:t=1"}
          PORT_7_CORE: {config: 0x208000, equiv: "PORT_7:t=1"}
      UOPS_DISPATCHED: {config: 0xa1, equiv: UOPS_DISPATCHED_PORT, masks: *UOPS_DISPATCHED_PORT}
      UOPS_ISSUED:
        config: 0xe
        masks:
          ANY: {config: 0x100, default: true, alone: true}
          ALL: {config: 0x100, equiv: ANY}
          VECTOR_WIDTH_MISMATCH: {config: 0x200, alone: true}
          FLAGS_MERGE: {config: 0x1000, alone: true}
          SLOW_LEA: {config: 0x2000, alone: true}
          SINGLE_MUL: {config: 0x4000, alone: true}
          STALL_CYCLES: {config: 0x1800100, equiv: "ANY:c=1:i=1"}
          CORE_STALL_CYCLES: {config: 0x1a00100, equiv: "ANY:c=1:i=1:t=1"}
      ARITH:
        config: 0x14
        masks:
          DIVIDER_ACTIVE: {config: 0x1000100, default: true}
          FPU_DIV_ACTIVE: {config: 0x1000100, equiv: DIVIDER_ACTIVE}
      UOPS_RETIRED:
        config: 0xc2
        precise: true
        sampled: true
        masks:
          ALL: {config: 0x100, default: true, alone: true}
          ANY: {config: 0x100, equiv: ALL}
          RETIRE_SLOTS: {config: 0x200, alone: true}
          STALL_CYCLES: {config: 0x1800200}
          TOTAL_CYCLES: {config: 0x10800200, alone: true}
          CORE_STALL_CYCLES: {config: 0x1a00100, equiv: "ALL:c=1:i:t=1"}
          STALL_OCCURRENCES: {config: 0x1840100, equiv: "ALL:c=1:i=1:e=1"}
      TX_MEM:
        config: 0x54
        masks:
          ABORT_CONFLICT: {config: 0x100, alone: true}
          ABORT_CAPACITY: {config: 0x200, alone: true}
          ABORT_HLE_STORE_TO_ELIDED_LOCK: {config: 0x400, alone: true}
          ABORT_HLE_ELISION_BUFFER_NOT_EMPTY: {config: 0x800, alone: true}
          ABORT_HLE_ELISION_BUFFER_MISMATCH: {config: 0x1000, alone: true}
          ABORT_HLE_ELISION_BUFFER_UNSUPPORTED_ALIGNMENT: {config: 0x2000, alone: true}
          ABORT_HLE_ELISION_BUFFER_FULL: {config: 0x4000, alone: true}
      TX_EXEC:
        config: 0x5d
        masks:
          MISC1: {config: 0x100, alone: true}
          MISC2: {config: 0x200, alone: true}
          MISC3: {config: 0x400, alone: true}
          MISC4: {config: 0x800, alone: true}
          MISC5: {config: 0x1000, alone: true}
      OFFCORE_REQUESTS_OUTSTANDING:
        config: 0x60
        masks:
          ALL_DATA_RD_CYCLES: {config: 0x1000800, equiv: "ALL_DATA_RD:c=1"}
          DEMAND_CODE_RD_CYCLES: {config: 0x1000200, equiv: "DEMAND_CODE_RD:c=1"}
          CYCLES_WITH_DEMAND_CODE_RD: {config: 0x1000200, equiv: "DEMAND_CODE_RD:c=1"}
          DEMAND_DATA_RD_CYCLES: {config: 0x1000100, equiv: "DEMAND_DATA_RD:c=1"}
          CYCLES_WITH_DEMAND_DATA_RD: {config: 0x1000100, equiv: "DEMAND_DATA_RD:c=1"}
          ALL_DATA_RD: {config: 0x800, alone: true}
          DEMAND_CODE_RD: {config: 0x200, alone: true}
          DEMAND_DATA_RD: {config: 0x100, alone: true}
          DEMAND_DATA_RD_GE_6: {config: 0x6000100, equiv: "DEMAND_DATA_RD:c=6"}
          DEMAND_RFO: {config: 0x400, alone: true}
          DEMAND_RFO_CYCLES: {config: 0x1000400, equiv: "DEMAND_RFO:c=1"}
          CYCLES_WITH_DEMAND_RFO: {config: 0x1000400, equiv: "DEMAND_RFO:c=1"}
          L3_MISS_DEMAND_DATA_RD: {config: 0x1000, alone: true}
          L3_MISS_DEMAND_DATA_RD_GE_6: {config: 0x6001000, alone: true}
          CYCLES_WITH_L3_MISS_DEMAND_DATA_RD: {config: 0x1001000, alone: true}
      ILD_STALL:
        config: 0x87
        masks:
          LCP: {config: 0x100, default: true}
      DSB2MITE_SWITCHES:
        config: 0xab
        masks:
          PENALTY_CYCLES: {config: 0x200, default: true}
      EPT:
        config: 0x4f
        masks:
          WALK_DURATION: {config: 0x1000, default: true}
          WALK_PENDING: {config: 0x1000, equiv: WALK_DURATION}
      FP_ARITH:
        config: 0xc7
        equiv: FP_ARITH_INST_RETIRED
        masks: &FP_ARITH
          SCALAR_DOUBLE: {config: 0x100}
          SCALAR_SINGLE: {config: 0x200}
          128B_PACKED_DOUBLE: {config: 0x400}
          128B_PACKED_SINGLE: {config: 0x800}
          256B_PACKED_DOUBLE: {config: 0x1000}
          256B_PACKED_SINGLE: {config: 0x2000}
          512B_PACKED_DOUBLE: {config: 0x4000}
          512B_PACKED_SINGLE: {config: 0x8000}
      FP_ARITH_INST_RETIRED: {config: 0xc7, masks: *FP_ARITH}
      EXE_ACTIVITY:
        config: 0xa6
        masks:
          1_PORTS_UTIL: {config: 0x200, alone: true}
          2_PORTS_UTIL: {config: 0x400, alone: true}
          3_PORTS_UTIL: {config: 0x800, alone: true}
          4_PORTS_UTIL: {config: 0x1000, alone: true}
          BOUND_ON_STORES: {config: 0x4000, alone: true}
          EXE_BOUND_0_PORTS: {config: 0x100, alone: true}
      FRONTEND_RETIRED:
        config: 0x1c6
        precise: true
        sampled: true
        modifiers: [k, u, e, i, c, intx, intxcp, fe_thres]
        masks:
          DSB_MISS: {config1: 0x11, alone: true}
          ANY_DSB_MISS: {config1: 0x1, alone: true}
          ITLB_MISS: {config1: 0x14, alone: true}
          L1I_MISS: {config1: 0x12, alone: true}
          L2_MISS: {config1: 0x13, alone: true}
          STLB_MISS: {config1: 0x15, alone: true}
          IDQ_4_BUBBLES: {config1: 0x400106, alone: true}
          IDQ_3_BUBBLES: {config1: 0x300106, alone: true}
          IDQ_2_BUBBLES: {config1: 0x200106, alone: true}
          IDQ_1_BUBBLE: {config1: 0x100106, alone: true}
      HW_INTERRUPTS:
        config: 0xcb
        masks:
          RECEIVED: {config: 0x100, default: true}
      SQ_MISC:
        config: 0xf4
        masks:
          SPLIT_LOCK: {config: 0x1000, default: true}
      MEM_LOAD_MISC_RETIRED:
        config: 0xd4
        precise: true
        sampled: true
        masks:
          UC: {config: 0x400, default: true}
      IDI_MISC:
        config: 0xfe
        masks:
          WB_UPGRADE: {config: 0x200, alone: true}
          WB_DOWNGRADE: {config: 0x400, alone: true}
      CORE_POWER:
        config: 0x28
        masks:
          LVL0_TURBO_LICENSE: {config: 0x700, alone: true}
          LVL1_TURBO_LICENSE: {config: 0x1800, alone: true}
          LVL2_TURBO_LICENSE: {config: 0x2000, alone: true}
          THROTTLE: {config: 0x4000, alone: true}
      SW_PREFETCH:
        config: 0x32
        equiv: SW_PREFETCH_ACCESS
        masks: &SW_PREFETCH
          NTA: {config: 0x100, alone: true}
          T0: {config: 0x200, alone: true}
          T1_T2: {config: 0x400, alone: true}
          PREFETCHW: {config: 0x800, alone: true}
      SW_PREFETCH_ACCESS: {config: 0x32, masks: *SW_PREFETCH}
      CORE_SNOOP_RESPONSE:
        config: 0xef
        masks:
          RSP_IHITI: {config: 0x100, alone: true}
          RSP_IHITFSE: {config: 0x200, alone: true}
          RSP_SHITFSE: {config: 0x400, alone: true}
          RSP_SFWDM: {config: 0x800, alone: true}
          RSP_IFWDM: {config: 0x1000, alone: true}
          RSP_IFWDFE: {config: 0x2000, alone: true}
          RSP_SFWDFE: {config: 0x4000, alone: true}
      PARTIAL_RAT_STALLS:
        config: 0x59
        masks:
          SCOREBOARD: {config: 0x100, default: true}
      OFFCORE_REQUESTS_BUFFER:
        config: 0xb2
        masks:
          SQ_FULL: {config: 0x100, default: true}
      OFFCORE_RESPONSE_0:
        config: 0x1b7
        raw_mask_in: config1
        masks: &OFFCORE_RESPONSE_0
          DMND_DATA_RD: {config1: 0x1, skips: [2]}
          DMND_RFO: {config1: 0x2, skips: [2]}
          DMND_CODE_RD: {config1: 0x4, skips: [2]}
          PF_L2_DATA_RD: {config1: 0x10, skips: [2]}
          PF_L2_RFO: {config1: 0x20, skips: [2]}
          PF_L3_DATA_RD: {config1: 0x80, skips: [2]}
          PF_L3_RFO: {config1: 0x100, skips: [2]}
          PF_L1D_AND_SW: {config1: 0x400, skips: [2]}
          OTHER: {config1: 0x8000, skips: [2]}
          ANY_REQUEST: {config1: 0x85b7, equiv: "DMND_DATA_RD:DMND_RFO:DMND_CODE_RD:PF_L2_DATA_RD:PF_L2_RFO:PF_L3_DATA_RD:PF_L3_RFO:PF_L1D_AND_SW:OTHER", skips: [2], default: true}
          ANY_DATA_RD: {config1: 0x491, equiv: "DMND_DATA_RD:PF_L2_DATA_RD:PF_L3_DATA_RD:PF_L1D_AND_SW"}
          ANY_DATA: {config1: 0x5b3, equiv: "ANY_DATA_RD:DMND_RFO:PF_L2_RFO:PF_L3_RFO"}
          ANY_DATA_PF: {config1: 0x490, equiv: "PF_L2_DATA_RD:PF_L3_DATA_RD:PF_L1D_AND_SW"}
          ANY_RFO: {config1: 0x122, equiv: "DMND_RFO:PF_L2_RFO:PF_L3_RFO"}
          ANY_RESPONSE: {config1: 0x10000, skips: [2, 3], group: 1, default: true, excludes: [2, 3]}
          SUPPLIER_NONE: {config1: 0x20000, skips: [1], group: 2}
          NO_SUPP: {config1: 0x20000, equiv: SUPPLIER_NONE, group: 2}
          L3_HITM: {config1: 0x40000, skips: [1], group: 2}
          L3_HITE: {config1: 0x80000, skips: [1], group: 2}
          L3_HITS: {config1: 0x100000, skips: [1], group: 2}
          L3_HITF: {config1: 0x200000, skips: [1], group: 2}
          L3_HITMESF: {config1: 0x3c0000, equiv: "L3_HITM:L3_HITE:L3_HITS:L3_HITF", group: 2}
          L3_HIT: {config1: 0x3c0000, equiv: L3_HITMESF, group: 2}
          L3_MISS_LOCAL: {config1: 0x4000000, skips: [1], group: 2}
          L3_MISS_REMOTE_HOP1_DRAM: {config1: 0x10000000, skips: [1], group: 2}
          L3_MISS: {config1: 0x4000000, equiv: L3_MISS_LOCAL, group: 2}
          SNP_NONE: {config1: 0x80000000, skips: [2], group: 3}
          SNP_NOT_NEEDED: {config1: 0x100000000, skips: [2], group: 3}
          SNP_MISS: {config1: 0x200000000, skips: [2], group: 3}
          SNP_HIT_NO_FWD: {config1: 0x400000000, skips: [2], group: 3}
          SNP_HIT_WITH_FWD: {config1: 0x800000000, skips: [2], group: 3}
          SNP_HITM: {config1: 0x1000000000, skips: [2], group: 3}
          SNP_NON_DRAM: {config1: 0x2000000000, skips: [2], group: 3}
          SNP_ANY: {config1: 0x3f80000000, equiv: "SNP_NONE:SNP_NOT_NEEDED:SNP_MISS:SNP_HIT_NO_FWD:SNP_HIT_WITH_FWD:SNP_HITM:SNP_NON_DRAM", skips: [2], group: 3, default: true}
      OFFCORE_RESPONSE_1: {config: 0x1bb, raw_mask_in: config1, masks: *OFFCORE_RESPONSE_0}
