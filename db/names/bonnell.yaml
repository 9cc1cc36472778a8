# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  atom:
    of: [bonnell]
    id: 14
    general: 2
    fixed: 3
    modifiers:
      k: {level: kernel}
      u: {level: user}
      e: {bits: 18}
      i: {bits: 23}
      c: {bits: 24..31}
      t: {bits: 21}
    usual: [k, u, e, i, c, t]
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
      MISPREDICTED_BRANCH_RETIRED: {config: 0xc5, precise: true, sampled: true}
      SIMD_INSTR_RETIRED: {config: 0xce}
      L2_REJECT_BUSQ:
        config: 0x30
        masks:
          MESI: {config: 0x5f00, default: true, alone: true}
          I_STATE: {config: 0x5100}
          S_STATE: {config: 0x5200}
          E_STATE: {config: 0x5400}
          M_STATE: {config: 0x5800}
          SELF: {config: 0x5000, group: 1, default: true, alone: true}
          BOTH_CORES: {config: 0xd000, group: 1, alone: true}
          ANY: {config: 0x7000, group: 2, default: true, alone: true}
          PREFETCH: {config: 0x5000, group: 2, alone: true}
      SIMD_SAT_INSTR_RETIRED: {config: 0xcf}
      ICACHE:
        config: 0x80
        masks:
          ACCESSES: {config: 0x300, alone: true}
          MISSES: {config: 0x200, alone: true}
      L2_LOCK:
        config: 0x2b
        masks: &L2_LOCK
          MESI: {config: 0x4f00, default: true, alone: true}
          I_STATE: {config: 0x4100}
          S_STATE: {config: 0x4200}
          E_STATE: {config: 0x4400}
          M_STATE: {config: 0x4800}
          SELF: {config: 0x4000, group: 1, default: true, alone: true}
          BOTH_CORES: {config: 0xc000, group: 1, alone: true}
      UOPS_RETIRED:
        config: 0xc2
        masks:
          ANY: {config: 0x1000, default: true, alone: true}
          STALLED_CYCLES: {config: 0x1801000, alone: true}
          STALLS: {config: 0x1841000, alone: true}
      L2_M_LINES_OUT:
        config: 0x27
        masks: &L2_M_LINES_OUT
          SELF: {config: 0x5000, default: true, alone: true}
          BOTH_CORES: {config: 0xd000, alone: true}
          ANY: {config: 0x7000, group: 1, default: true, alone: true}
          PREFETCH: {config: 0x5000, group: 1, alone: true}
      SIMD_COMP_INST_RETIRED:
        config: 0xca
        masks:
          PACKED_SINGLE: {config: 0x100}
          SCALAR_SINGLE: {config: 0x200}
          PACKED_DOUBLE: {config: 0x400}
          SCALAR_DOUBLE: {config: 0x800}
      SNOOP_STALL_DRV: {config: 0x7e, masks: *L2_M_LINES_OUT}
      BUS_TRANS_BURST: {config: 0x6e, masks: *L2_M_LINES_OUT}
      SIMD_SAT_UOP_EXEC:
        config: 0xb1
        masks:
          S: {alone: true}
          AR: {config: 0x8000, alone: true}
      BUS_TRANS_IO: {config: 0x6c, masks: *L2_M_LINES_OUT}
      BUS_TRANS_RFO: {config: 0x66, masks: *L2_M_LINES_OUT}
      SIMD_ASSIST: {config: 0xcd}
      INST_RETIRED:
        config: 0xc0
        precise: true
        sampled: true
        masks:
          ANY_P: {default: true}
      L1D_CACHE:
        config: 0x40
        masks:
          LD: {config: 0xa100, alone: true}
          ST: {config: 0xa200, alone: true}
      MUL:
        config: 0x12
        masks:
          S: {config: 0x100, alone: true}
          AR: {config: 0x8100, alone: true}
      DIV:
        config: 0x13
        masks:
          S: {config: 0x100, alone: true}
          AR: {config: 0x8100, alone: true}
      BUS_TRANS_P:
        config: 0x6b
        masks: &BUS_TRANS_P
          THIS_AGENT: {config: 0x4000, default: true, alone: true}
          ALL_AGENTS: {config: 0x6000, alone: true}
          SELF: {config: 0x4000, group: 1, default: true, alone: true}
          BOTH_CORES: {config: 0xc000, group: 1, alone: true}
      BUS_IO_WAIT:
        config: 0x7f
        masks:
          SELF: {config: 0x4000, default: true, alone: true}
          BOTH_CORES: {config: 0xc000, alone: true}
      L2_M_LINES_IN:
        config: 0x25
        masks:
          SELF: {config: 0x4000, default: true, alone: true}
          BOTH_CORES: {config: 0xc000, alone: true}
      L2_LINES_IN: {config: 0x24, masks: *L2_M_LINES_OUT}
      BUSQ_EMPTY:
        config: 0x7d
        masks:
          SELF: {config: 0x4000, default: true, alone: true}
          BOTH_CORES: {config: 0xc000, alone: true}
      L2_IFETCH: {config: 0x28, masks: *L2_LOCK}
      BUS_HITM_DRV:
        config: 0x7b
        masks:
          THIS_AGENT: {default: true, alone: true}
          ALL_AGENTS: {config: 0x2000, alone: true}
      ITLB:
        config: 0x82
        masks:
          FLUSH: {config: 0x400}
          MISSES: {config: 0x200}
      BUS_TRANS_MEM: {config: 0x6f, masks: *L2_M_LINES_OUT}
      BUS_TRANS_PWR: {config: 0x6a, masks: *L2_M_LINES_OUT}
      BR_INST_DECODED: {config: 0x1e0}
      BUS_TRANS_INVAL: {config: 0x69, masks: *L2_M_LINES_OUT}
      SIMD_UOP_TYPE_EXEC:
        config: 0xb3
        masks:
          MUL_S: {config: 0x100, alone: true}
          MUL_AR: {config: 0x8100, alone: true}
          SHIFT_S: {config: 0x200, alone: true}
          SHIFT_AR: {config: 0x8200, alone: true}
          PACK_S: {config: 0x400, alone: true}
          PACK_AR: {config: 0x8400, alone: true}
          UNPACK_S: {config: 0x800, alone: true}
          UNPACK_AR: {config: 0x8800, alone: true}
          LOGICAL_S: {config: 0x1000, alone: true}
          LOGICAL_AR: {config: 0x9000, alone: true}
          ARITHMETIC_S: {config: 0x2000, alone: true}
          ARITHMETIC_AR: {config: 0xa000, alone: true}
      SIMD_INST_RETIRED:
        config: 0xc7
        masks:
          PACKED_SINGLE: {config: 0x100}
          SCALAR_SINGLE: {config: 0x200}
          PACKED_DOUBLE: {config: 0x400}
          SCALAR_DOUBLE: {config: 0x800}
          VECTOR: {config: 0x1000}
          ANY: {config: 0x1f00, default: true, alone: true}
      CYCLES_DIV_BUSY: {config: 0x114}
      PREFETCH:
        config: 0x7
        masks:
          PREFETCHT0: {config: 0x8100}
          SW_L2: {config: 0x8600}
          PREFETCHNTA: {config: 0x8800}
      L2_RQSTS:
        config: 0x2e
        masks: &L2_RQSTS
          SELF: {config: 0x5000, default: true, alone: true}
          BOTH_CORES: {config: 0xd000, alone: true}
          ANY: {config: 0x7000, group: 1, default: true, alone: true}
          PREFETCH: {config: 0x5000, group: 1, alone: true}
          MESI: {config: 0x5f00, group: 2, default: true, alone: true}
          I_STATE: {config: 0x5100, group: 2}
          S_STATE: {config: 0x5200, group: 2}
          E_STATE: {config: 0x5400, group: 2}
          M_STATE: {config: 0x5800, group: 2}
      SIMD_UOPS_EXEC:
        config: 0xb0
        masks:
          S: {alone: true}
          AR: {config: 0x8000, alone: true}
      HW_INT_RCV: {config: 0xc8}
      BUS_TRANS_BRD: {config: 0x65, masks: *BUS_TRANS_P}
      BOGUS_BR: {config: 0x1e4}
      BUS_DATA_RCV:
        config: 0x64
        masks:
          SELF: {config: 0x4000, default: true, alone: true}
          BOTH_CORES: {config: 0xc000, alone: true}
      MACHINE_CLEARS:
        config: 0xc3
        masks:
          SMC: {config: 0x100, default: true}
      BR_INST_RETIRED:
        config: 0xc4
        masks:
          ANY: {default: true, alone: true}
          PRED_NOT_TAKEN: {config: 0x100}
          MISPRED_NOT_TAKEN: {config: 0x200}
          PRED_TAKEN: {config: 0x400}
          MISPRED_TAKEN: {config: 0x800}
          MISPRED: {config: 0x1, alone: true}
          TAKEN: {config: 0xc00, alone: true}
          ANY1: {config: 0xf00, alone: true}
      L2_ADS:
        config: 0x21
        masks:
          SELF: {config: 0x4000, default: true, alone: true}
          BOTH_CORES: {config: 0xc000, alone: true}
      EIST_TRANS: {config: 0x3a}
      BUS_TRANS_WB: {config: 0x67, masks: *L2_M_LINES_OUT}
      MACRO_INSTS:
        config: 0xaa
        masks:
          NON_CISC_DECODED: {config: 0x100, alone: true}
          ALL_DECODED: {config: 0x300, default: true, alone: true}
      L2_LINES_OUT: {config: 0x26, masks: *L2_M_LINES_OUT}
      L2_LD: {config: 0x29, masks: *L2_RQSTS}
      SEGMENT_REG_LOADS:
        config: 0x6
        masks:
          ANY: {config: 0x8000, default: true}
      L2_NO_REQ:
        config: 0x32
        masks:
          SELF: {config: 0x4000, default: true, alone: true}
          BOTH_CORES: {config: 0xc000, alone: true}
      THERMAL_TRIP: {config: 0xc03b}
      EXT_SNOOP: {config: 0x77, masks: *L2_LOCK}
      BACLEARS:
        config: 0xe6
        masks:
          ANY: {config: 0x100, default: true}
      CYCLES_INT_MASKED:
        config: 0xc6
        masks:
          CYCLES_INT_MASKED: {config: 0x100, alone: true}
          CYCLES_INT_PENDING_AND_MASKED: {config: 0x200, alone: true}
      FP_ASSIST:
        config: 0x11
        masks:
          S: {config: 0x100, alone: true}
          AR: {config: 0x8100, alone: true}
      L2_ST: {config: 0x2a, masks: *L2_LOCK}
      BUS_TRANS_DEF: {config: 0x6d, masks: *L2_M_LINES_OUT}
      DATA_TLB_MISSES:
        config: 0x8
        masks:
          DTLB_MISS: {config: 0x700, alone: true}
          DTLB_MISS_LD: {config: 0x500, alone: true}
          L0_DTLB_MISS_LD: {config: 0x900, alone: true}
          DTLB_MISS_ST: {config: 0x600, alone: true}
      BUS_BNR_DRV:
        config: 0x61
        masks:
          THIS_AGENT: {default: true, alone: true}
          ALL_AGENTS: {config: 0x2000, alone: true}
      STORE_FORWARDS:
        config: 0x2
        masks:
          GOOD: {config: 0x8100, default: true}
      CPU_CLK_UNHALTED:
        config: 0x3c
        masks:
          CORE_P: {default: true, alone: true}
          BUS: {config: 0x100, alone: true}
          NO_OTHER: {config: 0x200, alone: true}
      BUS_TRANS_ANY: {config: 0x70, masks: *L2_M_LINES_OUT}
      MEM_LOAD_RETIRED:
        config: 0xcb
        precise: true
        sampled: true
        masks:
          L2_HIT: {config: 0x100}
          L2_MISS: {config: 0x200}
          DTLB_MISS: {config: 0x400}
      X87_COMP_OPS_EXE:
        config: 0x10
        masks:
          ANY_S: {config: 0x100, alone: true}
          ANY_AR: {config: 0x8100, alone: true}
      PAGE_WALKS:
        config: 0xc
        masks:
          WALKS: {config: 0x300, equiv: CYCLES}
          CYCLES: {config: 0x300}
      BUS_LOCK_CLOCKS: {config: 0x63, masks: *BUS_TRANS_P}
      BUS_REQUEST_OUTSTANDING: {config: 0x60, masks: *BUS_TRANS_P}
      BUS_TRANS_IFETCH: {config: 0x68, masks: *BUS_TRANS_P}
      BUS_HIT_DRV:
        config: 0x7a
        masks:
          THIS_AGENT: {default: true, alone: true}
          ALL_AGENTS: {config: 0x2000, alone: true}
      BUS_DRDY_CLOCKS:
        config: 0x62
        masks:
          THIS_AGENT: {default: true, alone: true}
          ALL_AGENTS: {config: 0x2000, alone: true}
      L2_DBUS_BUSY:
        config: 0x22
        masks:
          SELF: {config: 0x4000, default: true, alone: true}
          BOTH_CORES: {config: 0xc000, alone: true}
