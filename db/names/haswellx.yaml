# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  hsw_ep:
    of: [haswellx, haswellx_nosmt]
    id: 154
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
          ANY: {config: 0x1f00, default: true}
      BR_INST_EXEC:
        config: 0x88
        masks:
          NONTAKEN_CONDITIONAL: {config: 0x4100, alone: true}
          NONTAKEN_COND: {config: 0x4100, equiv: NONTAKEN_CONDITIONAL}
          TAKEN_CONDITIONAL: {config: 0x8100, alone: true}
          TAKEN_COND: {config: 0x8100, equiv: TAKEN_CONDITIONAL}
          TAKEN_DIRECT_JUMP: {config: 0x8200, alone: true}
          TAKEN_INDIRECT_JUMP_NON_CALL_RET: {config: 0x8400, alone: true}
          TAKEN_INDIRECT_NEAR_RETURN: {config: 0x8800, alone: true}
          TAKEN_DIRECT_NEAR_CALL: {config: 0x9000, alone: true}
          ALL_CONDITIONAL: {config: 0xc100, alone: true}
          ALL_COND: {config: 0xc100, equiv: ALL_CONDITIONAL}
          ANY_COND: {config: 0xc100, equiv: ALL_CONDITIONAL}
          ALL_DIRECT_JMP: {config: 0xc200, alone: true}
          ALL_INDIRECT_JUMP_NON_CALL_RET: {config: 0xc400, alone: true}
          ALL_INDIRECT_NEAR_RETURN: {config: 0xc800, alone: true}
          ALL_DIRECT_NEAR_CALL: {config: 0xd000, alone: true}
          TAKEN_INDIRECT_NEAR_CALL: {config: 0xa000, alone: true}
          ALL_BRANCHES: {config: 0xff00, default: true, alone: true}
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
      BR_MISP_EXEC:
        config: 0x89
        masks:
          NONTAKEN_CONDITIONAL: {config: 0x4100, alone: true}
          NONTAKEN_COND: {config: 0x4100, equiv: NONTAKEN_CONDITIONAL}
          TAKEN_CONDITIONAL: {config: 0x8100, alone: true}
          TAKEN_COND: {config: 0x8100, equiv: TAKEN_CONDITIONAL}
          TAKEN_INDIRECT_JUMP_NON_CALL_RET: {config: 0x8400, alone: true}
          TAKEN_RETURN_NEAR: {config: 0x8800, alone: true}
          ALL_CONDITIONAL: {config: 0xc100, alone: true}
          ANY_COND: {config: 0xc100, equiv: ALL_CONDITIONAL}
          ALL_INDIRECT_JUMP_NON_CALL_RET: {config: 0xc400, alone: true}
          ALL_BRANCHES: {config: 0xff00, default: true, alone: true}
          TAKEN_INDIRECT_NEAR_CALL: {config: 0xa000, alone: true}
      BR_MISP_RETIRED:
        config: 0xc5
        precise: true
        sampled: true
        masks:
          CONDITIONAL: {config: 0x100, alone: true}
          COND: {config: 0x100, equiv: CONDITIONAL}
          ALL_BRANCHES: {default: true, alone: true}
          NEAR_TAKEN: {config: 0x2000, alone: true}
      CPL_CYCLES:
        config: 0x5c
        masks:
          RING0: {config: 0x100, alone: true}
          RING123: {config: 0x200, alone: true}
          RING0_TRANS: {config: 0x1040100, alone: true}
      CPU_CLK_THREAD_UNHALTED:
        config: 0x3c
        masks:
          REF_XCLK: {config: 0x100, alone: true}
          REF_XCLK_ANY: {config: 0x200100, equiv: "REF_XCLK:t"}
          REF_P: {config: 0x100, equiv: REF_XCLK}
          THREAD_P: {default: true, alone: true}
          ONE_THREAD_ACTIVE: {config: 0x200, alone: true}
      CPU_CLK_UNHALTED: {config: 0x3c, equiv: CPU_CLK_THREAD_UNHALTED}
      CYCLE_ACTIVITY:
        config: 0xa3
        masks:
          CYCLES_L2_PENDING: {config: 0x1000100, alone: true}
          CYCLES_LDM_PENDING: {config: 0x2000200, alone: true}
          CYCLES_L1D_PENDING: {config: 0x8000800, alone: true}
          STALLS_L1D_PENDING: {config: 0xc000c00, alone: true}
          STALLS_L2_PENDING: {config: 0x5000500, alone: true}
          STALLS_LDM_PENDING: {config: 0x6000600, alone: true}
          CYCLES_NO_EXECUTE: {config: 0x4000400, alone: true}
      DTLB_LOAD_MISSES:
        config: 0x8
        masks: &DTLB_LOAD_MISSES
          MISS_CAUSES_A_WALK: {config: 0x100, alone: true}
          WALK_COMPLETED_4K: {config: 0x200, alone: true}
          WALK_COMPLETED_2M_4M: {config: 0x400, alone: true}
          WALK_COMPLETED: {config: 0xe00, alone: true}
          WALK_DURATION: {config: 0x1000, alone: true}
          STLB_HIT_4K: {config: 0x2000, alone: true}
          STLB_HIT_2M: {config: 0x4000, alone: true}
          STLB_HIT: {config: 0x6000, alone: true}
          PDE_CACHE_MISS: {config: 0x8000, alone: true}
      DTLB_STORE_MISSES: {config: 0x49, masks: *DTLB_LOAD_MISSES}
      FP_ASSIST:
        config: 0xca
        masks:
          X87_OUTPUT: {config: 0x200, alone: true}
          X87_INPUT: {config: 0x400, alone: true}
          SIMD_OUTPUT: {config: 0x800, alone: true}
          SIMD_INPUT: {config: 0x1000, alone: true}
          ANY: {config: 0x1001e00, alone: true}
          ALL: {config: 0x1001e00, equiv: ANY}
      HLE_RETIRED:
        config: 0xc8
        precise: true
        sampled: true
        masks: &HLE_RETIRED
          START: {config: 0x100, precise: false, sampled: false, default: true, alone: true}
          COMMIT: {config: 0x200, precise: false, sampled: false, alone: true}
          ABORTED: {config: 0x400, alone: true}
          ABORTED_MISC1: {config: 0x800, precise: false, sampled: false, alone: true}
          ABORTED_MISC2: {config: 0x1000, precise: false, sampled: false, alone: true}
          ABORTED_MISC3: {config: 0x2000, precise: false, sampled: false, alone: true}
          ABORTED_MISC4: {config: 0x4000, precise: false, sampled: false, alone: true}
          ABORTED_MISC5: {config: 0x8000, precise: false, sampled: false, alone: true}
      ICACHE:
        config: 0x80
        masks:
          MISSES: {config: 0x200, alone: true}
          HIT: {config: 0x100, alone: true}
          IFETCH_STALL: {config: 0x400, alone: true}
      IDQ:
        config: 0x79
        masks:
          EMPTY: {config: 0x200, alone: true}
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
          CORE: {config: 0x100, default: true}
          CYCLES_0_UOPS_DELIV_CORE: {config: 0x4000100, equiv: "CORE:c=4"}
          CYCLES_LE_1_UOP_DELIV_CORE: {config: 0x3000100, equiv: "CORE:c=3"}
          CYCLES_LE_2_UOP_DELIV_CORE: {config: 0x2000100, equiv: "CORE:c=2"}
          CYCLES_LE_3_UOP_DELIV_CORE: {config: 0x1000100, equiv: "CORE:c=1"}
          CYCLES_FE_WAS_OK: {config: 0x1800100, equiv: "CORE:c=1:i"}
      INST_RETIRED:
        config: 0xc0
        precise: true
        sampled: true
        masks:
          ANY_P: {precise: false, sampled: false, default: true, alone: true}
          ALL: {config: 0x100, alone: true}
          TOTAL_CYCLES: {config: 0xa800100, equiv: "ALL:i=1:c=10"}
          PREC_DIST: {config: 0x100, equiv: ALL}
          X87: {config: 0x200, alone: true}
      INT_MISC:
        config: 0xd
        masks:
          RECOVERY_CYCLES: {config: 0x1000300, alone: true}
          RECOVERY_CYCLES_ANY: {config: 0x1200300, equiv: "RECOVERY_CYCLES:t"}
          RECOVERY_STALLS_COUNT: {config: 0x1040300, alone: true}
      ITLB:
        config: 0xae
        masks:
          ITLB_FLUSH: {config: 0x100, default: true}
      ITLB_MISSES:
        config: 0x85
        masks:
          MISS_CAUSES_A_WALK: {config: 0x100, alone: true}
          WALK_COMPLETED_4K: {config: 0x200, alone: true}
          WALK_COMPLETED_2M_4M: {config: 0x400, alone: true}
          WALK_COMPLETED: {config: 0xe00, alone: true}
          WALK_DURATION: {config: 0x1000, alone: true}
          STLB_HIT_4K: {config: 0x2000, alone: true}
          STLB_HIT_2M: {config: 0x4000, alone: true}
          STLB_HIT: {config: 0x6000, alone: true}
      L1D:
        config: 0x51
        masks:
          REPLACEMENT: {config: 0x100, default: true}
      L1D_PEND_MISS:
        config: 0x48
        masks:
          PENDING: {config: 0x100, default: true, alone: true}
          PENDING_CYCLES: {config: 0x1000100, equiv: "PENDING:c=1"}
          OCCURRENCES: {config: 0x1040100, equiv: "PENDING:c=1:e=1"}
          EDGE: {config: 0x1040100, equiv: "PENDING:c=1:e=1"}
          REQUEST_FB_FULL: {config: 0x200, alone: true}
          FB_FULL: {config: 0x1000200, equiv: "REQUEST_FB_FULL:c=1"}
      L2_DEMAND_RQSTS:
        config: 0x27
        masks:
          WB_HIT: {config: 0x5000, default: true}
      L2_LINES_IN:
        config: 0xf1
        masks:
          I: {config: 0x100, alone: true}
          S: {config: 0x200, alone: true}
          E: {config: 0x400, alone: true}
          ALL: {config: 0x700, default: true, alone: true}
          ANY: {config: 0x700, equiv: ALL}
      L2_LINES_OUT:
        config: 0xf2
        masks:
          DEMAND_CLEAN: {config: 0x500, alone: true}
          DEMAND_DIRTY: {config: 0x600, alone: true}
      L2_RQSTS:
        config: 0x24
        masks:
          DEMAND_DATA_RD_MISS: {config: 0x2100, alone: true}
          DEMAND_DATA_RD_HIT: {config: 0xc100, alone: true}
          DEMAND_RFO_MISS: {config: 0x2200, alone: true}
          RFO_MISS: {config: 0x2200, equiv: DEMAND_RFO_MISS}
          DEMAND_RFO_HIT: {config: 0x4200, alone: true}
          RFO_HIT: {config: 0xc200}
          CODE_RD_MISS: {config: 0x2400, alone: true}
          ALL_DEMAND_MISS: {config: 0x2700, alone: true}
          CODE_RD_HIT: {config: 0xc400, alone: true}
          L2_PF_MISS: {config: 0x3000}
          PF_MISS: {config: 0x3800, alone: true}
          MISS: {config: 0x3f00, alone: true}
          L2_PF_HIT: {config: 0xd000}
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
          DEMAND_DATA_RD: {config: 0x100, alone: true}
          RFO: {config: 0x200, alone: true}
          CODE_RD: {config: 0x400, alone: true}
          ALL_PF: {config: 0x800, alone: true}
          L1D_WB: {config: 0x1000, alone: true}
          L2_FILL: {config: 0x2000, alone: true}
          L2_WB: {config: 0x4000, alone: true}
          ALL_REQUESTS: {config: 0x8000, default: true, alone: true}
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
          SW_PF: {config: 0x100, alone: true}
          HW_PF: {config: 0x200, alone: true}
      LOCK_CYCLES:
        config: 0x63
        masks:
          SPLIT_LOCK_UC_LOCK_DURATION: {config: 0x100, alone: true}
          CACHE_LOCK_DURATION: {config: 0x200, alone: true}
      LONGEST_LAT_CACHE:
        config: 0x2e
        masks:
          MISS: {config: 0x4100, alone: true}
          REFERENCE: {config: 0x4f00, alone: true}
      MACHINE_CLEARS:
        config: 0xc3
        masks:
          CYCLES: {config: 0x100, alone: true}
          MEMORY_ORDERING: {config: 0x200, alone: true}
          SMC: {config: 0x400, alone: true}
          MASKMOV: {config: 0x2000, alone: true}
          COUNT: {config: 0x1040100, equiv: "CYCLES:c=1:e"}
      MEM_LOAD_UOPS_L3_HIT_RETIRED:
        config: 0xd2
        precise: true
        sampled: true
        masks: &MEM_LOAD_UOPS_L3_HIT_RETIRED
          XSNP_MISS: {config: 0x100, alone: true}
          XSNP_HIT: {config: 0x200, alone: true}
          XSNP_HITM: {config: 0x400, alone: true}
          XSNP_NONE: {config: 0x800, alone: true}
      MEM_LOAD_UOPS_LLC_HIT_RETIRED: {config: 0xd2, equiv: MEM_LOAD_UOPS_L3_HIT_RETIRED, precise: true, sampled: true, masks: *MEM_LOAD_UOPS_L3_HIT_RETIRED}
      MEM_LOAD_UOPS_L3_MISS_RETIRED:
        config: 0xd3
        precise: true
        sampled: true
        masks: &MEM_LOAD_UOPS_L3_MISS_RETIRED
          LOCAL_DRAM: {config: 0x100, default: true, alone: true}
          REMOTE_DRAM: {config: 0x400, alone: true}
          REMOTE_HITM: {config: 0x1000, alone: true}
          REMOTE_FWD: {config: 0x2000, alone: true}
      MEM_LOAD_UOPS_LLC_MISS_RETIRED: {config: 0xd3, equiv: MEM_LOAD_UOPS_L3_MISS_RETIRED, precise: true, sampled: true, masks: *MEM_LOAD_UOPS_L3_MISS_RETIRED}
      MEM_LOAD_UOPS_RETIRED:
        config: 0xd1
        precise: true
        sampled: true
        masks:
          L1_HIT: {config: 0x100, alone: true}
          L2_HIT: {config: 0x200, alone: true}
          L3_HIT: {config: 0x400, alone: true}
          L1_MISS: {config: 0x800, alone: true}
          L2_MISS: {config: 0x1000, alone: true}
          L3_MISS: {config: 0x2000, alone: true}
          HIT_LFB: {config: 0x4000, alone: true}
      MEM_TRANS_RETIRED:
        config: 0xcd
        precise: true
        sampled: true
        modifiers: [k, u, e, i, c, t, ldlat, intx, intxcp]
        masks:
          LOAD_LATENCY: {config: 0x100, config1: 0x3, default: true}
          LATENCY_ABOVE_THRESHOLD: {config: 0x100, config1: 0x3, equiv: LOAD_LATENCY}
      MEM_UOPS_RETIRED:
        config: 0xd0
        precise: true
        sampled: true
        masks:
          STLB_MISS_LOADS: {config: 0x1100, alone: true}
          STLB_MISS_STORES: {config: 0x1200, alone: true}
          LOCK_LOADS: {config: 0x2100, alone: true}
          SPLIT_LOADS: {config: 0x4100, alone: true}
          SPLIT_STORES: {config: 0x4200, alone: true}
          ALL_LOADS: {config: 0x8100, alone: true}
          ALL_STORES: {config: 0x8200, alone: true}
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
      OTHER_ASSISTS:
        config: 0xc1
        masks:
          AVX_TO_SSE: {config: 0x800, alone: true}
          SSE_TO_AVX: {config: 0x1000, alone: true}
          ANY_WB_ASSIST: {config: 0x4000, alone: true}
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
          LBR_INSERTS: {config: 0x2000, default: true}
      RS_EVENTS:
        config: 0x5e
        masks:
          EMPTY_CYCLES: {config: 0x100, default: true}
          EMPTY_END: {config: 0x1840100, equiv: "EMPTY_CYCLES:c=1:e:i"}
      RTM_RETIRED: {config: 0xc9, precise: true, sampled: true, masks: *HLE_RETIRED}
      TLB_FLUSH:
        config: 0xbd
        masks:
          DTLB_THREAD: {config: 0x100, alone: true}
          STLB_ANY: {config: 0x2000, alone: true}
      UOPS_EXECUTED:
        config: 0xb1
        masks:
          CORE: {config: 0x200, default: true, alone: true}
          STALL_CYCLES: {config: 0x1800100, alone: true}
          CYCLES_GE_1_UOP_EXEC: {config: 0x1000100, alone: true}
          CYCLES_GE_2_UOPS_EXEC: {config: 0x2000100, alone: true}
          CYCLES_GE_3_UOPS_EXEC: {config: 0x3000100, alone: true}
          CYCLES_GE_4_UOPS_EXEC: {config: 0x4000100, alone: true}
          CORE_CYCLES_GE_1: {config: 0x1000200, equiv: "CORE:c=1"}
          CORE_CYCLES_GE_2: {config: 0x2000200, equiv: "CORE:c=2"}
          CORE_CYCLES_GE_3: {config: 0x3000200, equiv: "CORE:c=3"}
          CORE_CYCLES_GE_4: {config: 0x4000200, equiv: "CORE:c=4"}
          CORE_CYCLES_NONE: {config: 0x800200, equiv: "CORE:i"}
      LSD:
        config: 0xa8
        masks:
          UOPS: {config: 0x100, default: true}
          ACTIVE: {config: 0x1000100, equiv: "UOPS:c=1"}
          CYCLES_4_UOPS: {config: 0x4000100, equiv: "UOPS:c=4"}
      UOPS_EXECUTED_PORT:
        config: 0xa1
        masks: &UOPS_EXECUTED_PORT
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
      UOPS_DISPATCHED_PORT: {config: 0xa1, equiv: UOPS_EXECUTED_PORT, masks: *UOPS_EXECUTED_PORT}
      UOPS_ISSUED:
        config: 0xe
        masks:
          ANY: {config: 0x100, default: true, alone: true}
          ALL: {config: 0x100, equiv: ANY}
          FLAGS_MERGE: {config: 0x1000, alone: true}
          SLOW_LEA: {config: 0x2000, alone: true}
          SINGLE_MUL: {config: 0x4000, alone: true}
          STALL_CYCLES: {config: 0x1800100, equiv: "ANY:c=1:i=1"}
          CORE_STALL_CYCLES: {config: 0x1a00100, equiv: "ANY:c=1:i=1:t=1"}
      UOPS_RETIRED:
        config: 0xc2
        precise: true
        sampled: true
        masks:
          ALL: {config: 0x100, default: true, alone: true}
          ANY: {config: 0x100, equiv: ALL}
          RETIRE_SLOTS: {config: 0x200, alone: true}
          STALL_CYCLES: {config: 0x1800100, equiv: "ALL:i=1:c=1"}
          TOTAL_CYCLES: {config: 0x10800100, alone: true}
          CORE_STALL_CYCLES: {config: 0x1a00100, equiv: "ALL:i=1:c=1:t=1"}
          STALL_OCCURRENCES: {config: 0x1840100, equiv: "ALL:c=1:i=1:e=1"}
      TX_MEM:
        config: 0x54
        masks:
          ABORT_CONFLICT: {config: 0x100, alone: true}
          ABORT_CAPACITY_WRITE: {config: 0x200, alone: true}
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
          DEMAND_DATA_RD_CYCLES: {config: 0x1000100, equiv: "DEMAND_DATA_RD:c=1"}
          ALL_DATA_RD: {config: 0x800, alone: true}
          DEMAND_CODE_RD: {config: 0x200, alone: true}
          DEMAND_DATA_RD: {config: 0x100, alone: true}
          DEMAND_DATA_RD_GE_6: {config: 0x6000100, equiv: "DEMAND_DATA_RD:c=6"}
          DEMAND_RFO: {config: 0x400, alone: true}
          DEMAND_RFO_CYCLES: {config: 0x1000400, equiv: "DEMAND_RFO:c=1"}
      ILD_STALL:
        config: 0x87
        masks:
          LCP: {config: 0x100, alone: true}
          IQ_FULL: {config: 0x400, alone: true}
      PAGE_WALKER_LOADS:
        config: 0xbc
        masks:
          DTLB_L1: {config: 0x1100, alone: true}
          ITLB_L1: {config: 0x2100, alone: true}
          DTLB_L2: {config: 0x1200, alone: true}
          ITLB_L2: {config: 0x2200, alone: true}
          DTLB_L3: {config: 0x1400, alone: true}
          ITLB_L3: {config: 0x2400, alone: true}
          EPT_DTLB_L1: {config: 0x4100, alone: true}
          EPT_ITLB_L1: {config: 0x8100, alone: true}
          EPT_DTLB_L2: {config: 0x4200, alone: true}
          EPT_ITLB_L2: {config: 0x8200, alone: true}
          EPT_DTLB_L3: {config: 0x4400, alone: true}
          EPT_ITLB_L3: {config: 0x8400, alone: true}
          DTLB_MEMORY: {config: 0x1800, alone: true}
          ITLB_MEMORY: {config: 0x2800, alone: true}
          EPT_DTLB_MEMORY: {config: 0x4800, alone: true}
          EPT_ITLB_MEMORY: {config: 0x8800, alone: true}
      DSB2MITE_SWITCHES:
        config: 0xab
        masks:
          PENALTY_CYCLES: {config: 0x200, default: true}
      EPT:
        config: 0x4f
        masks:
          WALK_CYCLES: {config: 0x1000, default: true}
      ARITH:
        config: 0x14
        masks:
          DIVIDER_UOPS: {config: 0x200, default: true}
      AVX:
        config: 0xc6
        masks:
          ALL: {config: 0x700, default: true}
      SQ_MISC:
        config: 0xf4
        masks:
          SPLIT_LOCK: {config: 0x1000, default: true}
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
          DMND_IFETCH: {config1: 0x4, equiv: DMND_CODE_RD}
          WB: {config1: 0x8, skips: [2]}
          PF_DATA_RD: {config1: 0x10, skips: [2]}
          PF_RFO: {config1: 0x20, skips: [2]}
          PF_CODE_RD: {config1: 0x40, skips: [2]}
          PF_IFETCH: {config1: 0x40, equiv: PF_CODE_RD}
          PF_L3_DATA_RD: {config1: 0x80, skips: [2]}
          PF_L3_RFO: {config1: 0x100, skips: [2]}
          PF_L3_CODE_RD: {config1: 0x200, skips: [2]}
          PF_L3_IFETCH: {config1: 0x200, equiv: PF_L3_CODE_RD}
          SPLIT_LOCK_UC_LOCK: {config1: 0x400, skips: [2]}
          BUS_LOCKS: {config1: 0x400, equiv: SPLIT_LOCK_UC_LOCK}
          STRM_ST: {config1: 0x800, skips: [2]}
          OTHER: {config1: 0x8000, skips: [2]}
          ANY_CODE_RD: {config1: 0x244, equiv: "PF_CODE_RD:DMND_CODE_RD:PF_L3_CODE_RD"}
          ANY_IFETCH: {config1: 0x240, skips: [2]}
          ANY_REQUEST: {config1: 0x8fff, equiv: "DMND_DATA_RD:DMND_RFO:DMND_CODE_RD:WB:PF_DATA_RD:PF_RFO:PF_CODE_RD:PF_L3_DATA_RD:PF_L3_RFO:PF_L3_CODE_RD:SPLIT_LOCK_UC_LOCK:STRM_ST:OTHER", skips: [2], default: true}
          ANY_DATA: {config1: 0x91, equiv: "DMND_DATA_RD:PF_DATA_RD:PF_L3_DATA_RD"}
          ANY_RFO: {config1: 0x122, equiv: "DMND_RFO:PF_RFO:PF_L3_RFO"}
          ANY_RESPONSE: {config1: 0x10000, skips: [2, 3], group: 1, default: true, excludes: [2, 3]}
          NO_SUPP: {config1: 0x20000, skips: [1], group: 2}
          L3_HITM: {config1: 0x40000, skips: [1], group: 2}
          L3_HITE: {config1: 0x80000, skips: [1], group: 2}
          L3_HITS: {config1: 0x100000, skips: [1], group: 2}
          L3_HITF: {config1: 0x200000, skips: [1], group: 2}
          L3_HIT: {config1: 0x3c0000, equiv: "L3_HITM:L3_HITE:L3_HITS:L3_HITF", group: 2}
          L3_MISS_LOCAL: {config1: 0x400000, skips: [1], group: 2}
          L3_MISS_REMOTE_HOP0: {config1: 0x8000000, skips: [1], group: 2}
          L3_MISS_REMOTE_HOP1: {config1: 0x10000000, skips: [1], group: 2}
          L3_MISS_REMOTE_HOP2P: {config1: 0x20000000, skips: [1], group: 2}
          L3_MISS: {config1: 0x38400000, equiv: "L3_MISS_LOCAL:L3_MISS_REMOTE_HOP0:L3_MISS_REMOTE_HOP1:L3_MISS_REMOTE_HOP2P", group: 2}
          L3_MISS_REMOTE: {config1: 0x38000000, equiv: "L3_MISS_REMOTE_HOP0:L3_MISS_REMOTE_HOP1:L3_MISS_REMOTE_HOP2P", group: 2}
          L3_MISS_REMOTE_DRAM: {config1: 0x38000000, equiv: L3_MISS_REMOTE, group: 2}
          SPL_HIT: {config1: 0x40000000, skips: [1], group: 2}
          SNP_NONE: {config1: 0x80000000, skips: [2], group: 3}
          SNP_NOT_NEEDED: {config1: 0x100000000, skips: [2], group: 3}
          SNP_MISS: {config1: 0x200000000, skips: [2], group: 3}
          SNP_NO_FWD: {config1: 0x400000000, skips: [2], group: 3}
          SNP_FWD: {config1: 0x800000000, skips: [2], group: 3}
          SNP_HITM: {config1: 0x1000000000, skips: [2], group: 3}
          SNP_NON_DRAM: {config1: 0x2000000000, skips: [2], group: 3}
          SNP_ANY: {config1: 0x3f80000000, equiv: "SNP_NONE:SNP_NOT_NEEDED:SNP_MISS:SNP_NO_FWD:SNP_FWD:SNP_HITM:SNP_NON_DRAM", skips: [2], group: 3, default: true}
      OFFCORE_RESPONSE_1: {config: 0x1bb, raw_mask_in: config1, masks: *OFFCORE_RESPONSE_0}
