# Sources: libpfm4 4.13 for the names and codes; Linux 6.12's arch/x86/events/intel/core.c and ds.c for the rules.
# Checked against: libpfm4 4.13's encodings.
format: 1
include: [common/intel-core2.yaml, common/intel-bus-masks.yaml, words/intel-core2.yaml, names/intel-p6-to-core2.yaml]
license: MIT

variants:
  core2:
    title: Intel Core 2 (Penryn, Dunnington, and the single-core Merom)
    names: [core, penryn]
    detect: {vendor: GenuineIntel, family: 6, model: [0x16, 0x17, 0x1d]}
  merom:
    title: Intel Core 2 (Merom, Conroe, Clovertown)
    detect: {vendor: GenuineIntel, family: 6, model: 0x0f}

rules:
  faulty-pebs:
    doc: Linux switches precise sampling off on this model, for its errata AJ67 to AJ69 and AJ106
    only: merom
    require: not precise

events:
  UNHALTED_CORE_CYCLES: {same_as: CPU_CLK_UNHALTED.CORE_P}
  INSTRUCTION_RETIRED: {same_as: INST_RETIRED.ANY_P}
  INSTRUCTIONS_RETIRED: {same_as: INST_RETIRED.ANY_P}
  UNHALTED_REFERENCE_CYCLES: {event: 0x00, umask: 0x03}
  LLC_REFERENCES: {same_as: L2_RQSTS.EXCL_PREFETCH}
  LAST_LEVEL_CACHE_REFERENCES: {same_as: L2_RQSTS.EXCL_PREFETCH}
  LLC_MISSES: {event: 0x2e, umask: 0x41}
  LAST_LEVEL_CACHE_MISSES: {same_as: LLC_MISSES}
  BRANCH_INSTRUCTIONS_RETIRED: {same_as: BR_INST_RETIRED.ANY}
  MISPREDICTED_BRANCH_RETIRED: {same_as: BR_INST_RETIRED_MISPRED}
  RS_UOPS_DISPATCHED_CYCLES:
    event: 0xa1
    combine: true
    masks:
      PORT_0: {umask: 0x01}
      PORT_1: {umask: 0x02}
      PORT_2: {umask: 0x04}
      PORT_3: {umask: 0x08}
      PORT_4: {umask: 0x10}
      PORT_5: {umask: 0x20}
      ANY: {umask: 0x3f, alone: true, default: true}
  RS_UOPS_DISPATCHED: {event: 0xa0}
  RS_UOPS_DISPATCHED_NONE: {event: 0xa0, inv: 1, cmask: 1}
  LOAD_BLOCK:
    event: 0x03
    combine: true
    masks:
      STA: {umask: 0x02}
      STD: {umask: 0x04}
      OVERLAP_STORE: {umask: 0x08}
      UNTIL_RETIRE: {umask: 0x10}
      L1D: {umask: 0x20}
  SB_DRAIN_CYCLES: {event: 0x04, umask: 0x01}
  STORE_BLOCK:
    event: 0x04
    combine: true
    masks:
      ORDER: {umask: 0x02}
      SNOOP: {umask: 0x08}
  SEGMENT_REG_LOADS: {event: 0x06}
  SSE_PRE_EXEC:
    event: 0x07
    masks:
      NTA: {umask: 0x00}
      L1: {umask: 0x01}
      L2: {umask: 0x02}
      STORES: {umask: 0x03}
  DTLB_MISSES:
    event: 0x08
    combine: true
    masks:
      ANY: {umask: 0x01, default: true}
      MISS_LD: {umask: 0x02}
      L0_MISS_LD: {umask: 0x04}
      MISS_ST: {umask: 0x08}
  MEMORY_DISAMBIGUATION:
    event: 0x09
    combine: true
    masks:
      RESET: {umask: 0x01}
      SUCCESS: {umask: 0x02}
  PAGE_WALKS:
    event: 0x0c
    combine: true
    masks:
      COUNT: {umask: 0x01}
      CYCLES: {umask: 0x02}
  FP_COMP_OPS_EXE: {event: 0x10}
  FP_ASSIST: {event: 0x11}
  MUL: {event: 0x12}
  DIV: {event: 0x13}
  CYCLES_DIV_BUSY: {event: 0x14}
  IDLE_DURING_DIV: {event: 0x18}
  DELAYED_BYPASS:
    event: 0x19
    masks:
      FP: {umask: 0x00}
      SIMD: {umask: 0x01}
      LOAD: {umask: 0x02}
  L2_ADS: {event: 0x21, masks: core}
  L2_DBUS_BUSY_RD: {event: 0x23, masks: core}
  L2_LINES_IN: {event: 0x24, masks: [core, prefetch]}
  L2_M_LINES_IN: {event: 0x25, masks: core}
  L2_LINES_OUT: {event: 0x26, masks: [core, prefetch]}
  L2_M_LINES_OUT: {event: 0x27, masks: [core, prefetch]}
  L2_IFETCH: {event: 0x28, masks: [core, state]}
  L2_LD: {event: 0x29, masks: [core, prefetch, state]}
  L2_ST: {event: 0x2a, masks: [core, state]}
  L2_LOCK: {event: 0x2b, masks: [core, state]}
  L2_RQSTS: {event: 0x2e, masks: [core, prefetch, state]}
  L2_REJECT_BUSQ: {event: 0x30, masks: [core, prefetch, state]}
  L2_NO_REQ: {event: 0x32, masks: core}
  EIST_TRANS: {event: 0x3a}
  THERMAL_TRIP: {event: 0x3b, umask: 0xc0}
  CPU_CLK_UNHALTED:
    event: 0x3c
    masks:
      CORE_P: {umask: 0x00, default: true}
      BUS: {umask: 0x01}
      NO_OTHER: {umask: 0x02}
  L1D_CACHE_LD: {event: 0x40, masks: state}
  L1D_CACHE_ST: {event: 0x41, masks: state}
  L1D_CACHE_LOCK: {event: 0x42, masks: state}
  L1D_ALL_REF: {event: 0x43, umask: 0x01}
  L1D_ALL_CACHE_REF: {event: 0x43, umask: 0x02}
  L1D_REPL: {event: 0x45, umask: 0x0f}
  L1D_M_REPL: {event: 0x46}
  L1D_M_EVICT: {event: 0x47}
  L1D_PEND_MISS: {event: 0x48}
  L1D_SPLIT:
    event: 0x49
    combine: true
    masks:
      LOADS: {umask: 0x01}
      STORES: {umask: 0x02}
  SSE_PRE_MISS:
    event: 0x4b
    masks:
      NTA: {umask: 0x00}
      L1: {umask: 0x01}
      L2: {umask: 0x02}
  LOAD_HIT_PRE: {event: 0x4c}
  L1D_PREFETCH:
    event: 0x4e
    masks:
      REQUESTS: {umask: 0x10, default: true}
  BUS_REQUEST_OUTSTANDING: {event: 0x60, masks: [core, agent]}
  BUS_BNR_DRV: {event: 0x61, masks: agent}
  BUS_DRDY_CLOCKS: {event: 0x62, masks: agent}
  BUS_LOCK_CLOCKS: {event: 0x63, masks: [core, agent]}
  BUS_DATA_RCV: {event: 0x64, masks: core}
  BUS_TRANS_BRD: {event: 0x65, masks: [core, agent]}
  BUS_TRANS_RFO: {event: 0x66, masks: [core, agent]}
  BUS_TRANS_WB: {event: 0x67, masks: [core, agent]}
  BUS_TRANS_IFETCH: {event: 0x68, masks: [core, agent]}
  BUS_TRANS_INVAL: {event: 0x69, masks: [core, agent]}
  BUS_TRANS_PWR: {event: 0x6a, masks: [core, agent]}
  BUS_TRANS_P: {event: 0x6b, masks: [core, agent]}
  BUS_TRANS_IO: {event: 0x6c, masks: [core, agent]}
  BUS_TRANS_DEF: {event: 0x6d, masks: [core, agent]}
  BUS_TRANS_BURST: {event: 0x6e, masks: [core, agent]}
  BUS_TRANS_MEM: {event: 0x6f, masks: [core, agent]}
  BUS_TRANS_ANY: {event: 0x70, masks: [core, agent]}
  EXT_SNOOP:
    event: 0x77
    masks:
      - ANY: {umask: 0x0b, alone: true, default: true}
        CLEAN: {umask: 0x01, combine: true}
        HIT: {umask: 0x02, combine: true}
        HITM: {umask: 0x08, combine: true}
      - agent
  CMP_SNOOP:
    event: 0x78
    masks:
      - ANY: {umask: 0x03, alone: true, default: true}
        SHARE: {umask: 0x01, combine: true}
        INVALIDATE: {umask: 0x02, combine: true}
      - core
  BUS_HIT_DRV: {event: 0x7a, masks: agent}
  BUS_HITM_DRV: {event: 0x7b, masks: agent}
  BUSQ_EMPTY: {event: 0x7d, masks: agent}
  SNOOP_STALL_DRV: {event: 0x7e, masks: [core, agent]}
  BUS_IO_WAIT: {event: 0x7f, masks: core}
  L1I_READS: {event: 0x80}
  L1I_MISSES: {event: 0x81}
  ITLB:
    event: 0x82
    combine: true
    masks:
      SMALL_MISS: {umask: 0x02}
      LARGE_MISS: {umask: 0x10}
      FLUSH: {umask: 0x40}
      MISSES: {umask: 0x12, alone: true}
  INST_QUEUE:
    event: 0x83
    masks:
      FULL: {umask: 0x02, default: true}
  CYCLES_L1I_MEM_STALLED: {event: 0x86}
  ILD_STALL: {event: 0x87}
  BR_INST_EXEC: {event: 0x88}
  BR_MISSP_EXEC: {event: 0x89}
  BR_BAC_MISSP_EXEC: {event: 0x8a}
  BR_CND_EXEC: {event: 0x8b}
  BR_CND_MISSP_EXEC: {event: 0x8c}
  BR_IND_EXEC: {event: 0x8d}
  BR_IND_MISSP_EXEC: {event: 0x8e}
  BR_RET_EXEC: {event: 0x8f}
  BR_RET_MISSP_EXEC: {event: 0x90}
  BR_RET_BAC_MISSP_EXEC: {event: 0x91}
  BR_CALL_EXEC: {event: 0x92}
  BR_CALL_MISSP_EXEC: {event: 0x93}
  BR_IND_CALL_EXEC: {event: 0x94}
  BR_TKN_BUBBLE_1: {event: 0x97}
  BR_TKN_BUBBLE_2: {event: 0x98}
  MACRO_INSTS:
    event: 0xaa
    combine: true
    masks:
      DECODED: {umask: 0x01}
      CISC_DECODED: {umask: 0x08}
  ESP:
    event: 0xab
    combine: true
    masks:
      SYNCH: {umask: 0x01}
      ADDITIONS: {umask: 0x02}
  SIMD_UOPS_EXEC: {event: 0xb0}
  SIMD_SAT_UOP_EXEC: {event: 0xb1}
  SIMD_UOP_TYPE_EXEC:
    event: 0xb3
    combine: true
    masks:
      MUL: {umask: 0x01}
      SHIFT: {umask: 0x02}
      PACK: {umask: 0x04}
      UNPACK: {umask: 0x08}
      LOGICAL: {umask: 0x10}
      ARITHMETIC: {umask: 0x20}
  INST_RETIRED:
    event: 0xc0
    combine: true
    masks:
      ANY_P: {umask: 0x00, alone: true, default: true}
      LOADS: {umask: 0x01}
      STORES: {umask: 0x02}
      OTHER: {umask: 0x04}
  X87_OPS_RETIRED:
    event: 0xc1
    masks:
      FXCH: {umask: 0x01}
      ANY: {umask: 0xfe, default: true}
  UOPS_RETIRED:
    event: 0xc2
    combine: true
    masks:
      LD_IND_BR: {umask: 0x01}
      STD_STA: {umask: 0x02}
      MACRO_FUSION: {umask: 0x04}
      NON_FUSED: {umask: 0x08}
      FUSED: {umask: 0x07, alone: true}
      ANY: {umask: 0x0f, alone: true, default: true}
  MACHINE_NUKES:
    event: 0xc3
    combine: true
    masks:
      SMC: {umask: 0x01}
      MEM_ORDER: {umask: 0x04}
  BR_INST_RETIRED:
    event: 0xc4
    combine: true
    masks:
      ANY: {umask: 0x00, alone: true, default: true}
      PRED_NOT_TAKEN: {umask: 0x01}
      MISPRED_NOT_TAKEN: {umask: 0x02}
      PRED_TAKEN: {umask: 0x04}
      MISPRED_TAKEN: {umask: 0x08}
      TAKEN: {umask: 0x0c, alone: true}
  BR_INST_RETIRED_MISPRED: {event: 0xc5}
  CYCLES_INT_MASKED: {event: 0xc6, umask: 0x01}
  CYCLES_INT_PENDING_AND_MASKED: {event: 0xc6, umask: 0x02}
  SIMD_INST_RETIRED:
    event: 0xc7
    combine: true
    masks:
      PACKED_SINGLE: {umask: 0x01}
      SCALAR_SINGLE: {umask: 0x02}
      PACKED_DOUBLE: {umask: 0x04}
      SCALAR_DOUBLE: {umask: 0x08}
      VECTOR: {umask: 0x10}
      ANY: {umask: 0x1f, alone: true, default: true}
  HW_INT_RCV: {event: 0xc8}
  ITLB_MISS_RETIRED: {event: 0xc9}
  SIMD_COMP_INST_RETIRED:
    event: 0xca
    combine: true
    masks:
      PACKED_SINGLE: {umask: 0x01}
      SCALAR_SINGLE: {umask: 0x02}
      PACKED_DOUBLE: {umask: 0x04}
      SCALAR_DOUBLE: {umask: 0x08}
  MEM_LOAD_RETIRED:
    event: 0xcb
    combine: true
    masks:
      L1D_MISS: {umask: 0x01}
      L1D_LINE_MISS: {umask: 0x02}
      L2_MISS: {umask: 0x04}
      L2_LINE_MISS: {umask: 0x08}
      DTLB_MISS: {umask: 0x10}
  FP_MMX_TRANS:
    event: 0xcc
    combine: true
    masks:
      TO_FP: {umask: 0x02}
      TO_MMX: {umask: 0x01}
  SIMD_ASSIST: {event: 0xcd}
  SIMD_INSTR_RETIRED: {event: 0xce}
  SIMD_SAT_INSTR_RETIRED: {event: 0xcf}
  RAT_STALLS:
    event: 0xd2
    combine: true
    masks:
      ROB_READ_PORT: {umask: 0x01}
      PARTIAL_CYCLES: {umask: 0x02}
      FLAGS: {umask: 0x04}
      FPSW: {umask: 0x08}
      ANY: {umask: 0x0f, alone: true, default: true}
  SEG_RENAME_STALLS:
    event: 0xd4
    combine: true
    masks:
      ES: {umask: 0x01}
      DS: {umask: 0x02}
      FS: {umask: 0x04}
      GS: {umask: 0x08}
      ANY: {umask: 0x0f, alone: true, default: true}
  SEG_REG_RENAMES:
    event: 0xd5
    combine: true
    masks:
      ES: {umask: 0x01}
      DS: {umask: 0x02}
      FS: {umask: 0x04}
      GS: {umask: 0x08}
      ANY: {umask: 0x0f, alone: true, default: true}
  RESOURCE_STALLS:
    event: 0xdc
    combine: true
    masks:
      ROB_FULL: {umask: 0x01}
      RS_FULL: {umask: 0x02}
      LD_ST: {umask: 0x04}
      FPCW: {umask: 0x08}
      BR_MISS_CLEAR: {umask: 0x10}
      ANY: {umask: 0x1f, alone: true, default: true}
  BR_INST_DECODED: {event: 0xe0}
  BOGUS_BR: {event: 0xe4}
  BACLEARS: {event: 0xe6}
  PREF_RQSTS_UP: {event: 0xf0}
  PREF_RQSTS_DN: {event: 0xf8}

aliases:
  cycles: UNHALTED_CORE_CYCLES
  cpu-cycles: UNHALTED_CORE_CYCLES
  instructions: INSTRUCTION_RETIRED
  cache-references: LLC_REFERENCES
  cache-misses: LLC_MISSES
  branches: BRANCH_INSTRUCTIONS_RETIRED
  branch-instructions: BRANCH_INSTRUCTIONS_RETIRED
  branch-misses: MISPREDICTED_BRANCH_RETIRED
  bus-cycles: CPU_CLK_UNHALTED:BUS
  ref-cycles: UNHALTED_REFERENCE_CYCLES
  L1-dcache-loads: L1D_CACHE_LD:MESI
  L1-dcache-load-misses: L1D_CACHE_LD:I_STATE
  L1-dcache-stores: L1D_CACHE_ST:MESI
  L1-dcache-store-misses: L1D_CACHE_ST:I_STATE
  L1-dcache-prefetches: L1D_PREFETCH:REQUESTS
  L1-icache-loads: L1I_READS
  L1-icache-load-misses: L1I_MISSES
  LLC-loads: L2_LD:EXCL_PREFETCH:MESI
  LLC-load-misses: L2_LD:EXCL_PREFETCH:I_STATE
  LLC-stores: L2_ST:MESI
  LLC-store-misses: L2_ST:I_STATE
  dTLB-loads: L1D_CACHE_LD:MESI
  dTLB-load-misses: DTLB_MISSES:MISS_LD
  dTLB-stores: L1D_CACHE_ST:MESI
  dTLB-store-misses: DTLB_MISSES:MISS_ST
  iTLB-loads: INST_RETIRED:ANY_P
  iTLB-load-misses: ITLB:MISSES
  branch-loads: BR_INST_RETIRED:ANY
  branch-load-misses: BR_INST_RETIRED_MISPRED

tests:
  - {encode: cycles, config: 0x3c, counters: [FIXED1, GP]}
  - {encode: ref-cycles, config: 0x300, counters: FIXED2}
  - {encode: LLC-load-misses, config: 0x4129}
  - {encode: iTLB-load-misses, config: 0x1282}
  - {encode: ITLB_MISS_RETIRED, counters: GP0}
  - {encode: "DELAYED_BYPASS:FP", counters: GP1}
  - {schedule: [MUL, DIV], conflict: GP1}
  - {schedule: ["instructions:u", branches], registers: {FIXED_CTR_CTRL: 0x2, EVNTSEL0: 0x4300c4, GLOBAL_CTRL: 0x100000001}}
  - {schedule: ["cycles:pp"], registers: {EVNTSEL0: 0x10c300c0, PEBS_ENABLE: 0x1}, only: core2}
  - {encode: "MEM_LOAD_RETIRED:L2_MISS:p", counters: GP0, only: core2}
  - {encode: "instructions:p", refused: invalid, only: merom}
  - {encode: "instructions:ppp", refused: invalid}
  - {encode: "branches:p", refused: invalid}
  - {encode: "branch-misses:p:c=1", refused: invalid}
