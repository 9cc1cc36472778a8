# Sources: libpfm4 4.13 for the names and codes; Linux 6.12's arch/x86/events/intel/core.c for the rules.
# Checked against: libpfm4 4.13's encodings, in a 32-bit build.
format: 1
pmu: coreduo
names: [yonah]
title: Intel Core Solo and Core Duo (Yonah)
include: [common/intel-yonah.yaml, common/intel-bus-masks.yaml, words/intel-core2.yaml, names/intel-p6-to-core2.yaml]
license: MIT
detect: {vendor: GenuineIntel, family: 6, model: 0x0e}

events:
  UNHALTED_CORE_CYCLES: {same_as: CPU_CLK_UNHALTED.CORE_P}
  UNHALTED_REFERENCE_CYCLES: {same_as: CPU_CLK_UNHALTED.NONHLT_REF_CYCLES}
  INSTRUCTION_RETIRED: {same_as: INSTR_RET}
  INSTRUCTIONS_RETIRED: {same_as: INSTR_RET}
  LLC_REFERENCES: {same_as: L2_RQSTS.EXCL_PREFETCH}
  LAST_LEVEL_CACHE_REFERENCES: {same_as: L2_RQSTS.EXCL_PREFETCH}
  LLC_MISSES: {event: 0x2e, umask: 0x41}
  LAST_LEVEL_CACHE_MISSES: {same_as: LLC_MISSES}
  BRANCH_INSTRUCTIONS_RETIRED: {same_as: BR_INSTR_RET}
  MISPREDICTED_BRANCH_RETIRED: {same_as: BR_MISPRED_RET}
  LD_BLOCKS: {event: 0x03}
  SD_DRAINS: {event: 0x04}
  MISALIGN_MEM_REF: {event: 0x05}
  SEG_REG_LOADS: {event: 0x06}
  SSE_PREFETCH:
    event: 0x07
    masks:
      NTA: {umask: 0x00}
      T1: {umask: 0x01}
      T2: {umask: 0x02}
  SSE_NTSTORES_RET: {event: 0x07, umask: 0x03}
  FP_COMPS_OP_EXE: {event: 0x10}
  FP_ASSIST: {event: 0x11}
  MUL: {event: 0x12}
  DIV: {event: 0x13}
  CYCLES_DIV_BUSY: {event: 0x14}
  L2_ADS: {event: 0x21, masks: core}
  DBUS_BUSY: {event: 0x22, masks: core}
  DBUS_BUSY_RD: {event: 0x23, masks: core}
  L2_LINES_IN: {event: 0x24, masks: [core, prefetch]}
  L2_M_LINES_IN: {event: 0x25, masks: core}
  L2_LINES_OUT: {event: 0x26, masks: [core, prefetch]}
  L2_M_LINES_OUT: {event: 0x27, masks: [core, prefetch]}
  L2_IFETCH: {event: 0x28, masks: [state, core]}
  L2_LD: {event: 0x29, masks: [state, core]}
  L2_ST: {event: 0x2a, masks: [state, core]}
  L2_RQSTS: {event: 0x2e, masks: [state, core, prefetch]}
  L2_REJECT_CYCLES: {event: 0x30, masks: [state, core, prefetch]}
  L2_NO_REQUEST_CYCLES: {event: 0x32, masks: [state, core, prefetch]}
  EST_TRANS:
    event: 0x3a
    masks:
      ANY: {umask: 0x00}
      FREQ: {umask: 0x10}
  THERMAL_TRIP:
    event: 0x3b
    masks:
      CYCLES: {umask: 0xc0}
      TRIPS: {umask: 0xc0, edge: 1}
  CPU_CLK_UNHALTED:
    event: 0x3c
    masks:
      CORE_P: {umask: 0x00}
      NONHLT_REF_CYCLES: {umask: 0x01}
      SERIAL_EXECUTION_CYCLES: {umask: 0x02}
  DCACHE_CACHE_LD: {event: 0x40, masks: state}
  DCACHE_CACHE_ST: {event: 0x41, masks: state}
  DCACHE_CACHE_LOCK: {event: 0x42, masks: state}
  DATA_MEM_REF: {event: 0x43, umask: 0x01}
  DATA_MEM_CACHE_REF: {event: 0x44, umask: 0x02}
  DCACHE_REPL: {event: 0x45, umask: 0x0f}
  DCACHE_M_REPL: {event: 0x46}
  DCACHE_M_EVICT: {event: 0x47}
  DCACHE_PEND_MISS: {event: 0x48}
  DTLB_MISS: {event: 0x49}
  SSE_PRE_MISS:
    event: 0x4b
    masks:
      NTA_MISS: {umask: 0x00}
      T1_MISS: {umask: 0x01}
      T2_MISS: {umask: 0x02}
      STORES_MISS: {umask: 0x03}
  L1_PREF_REQ: {event: 0x4f}
  BUS_REQ_OUTSTANDING: {event: 0x60, masks: [core, prefetch]}
  BUS_BNR_CLOCKS: {event: 0x61}
  BUS_DRDY_CLOCKS: {event: 0x62, masks: agent}
  BUS_LOCKS_CLOCKS: {event: 0x63, masks: core}
  BUS_DATA_RCV: {event: 0x64, umask: 0x40}
  BUS_TRANS_BRD: {event: 0x65, masks: core}
  BUS_TRANS_RFO: {event: 0x66, masks: [core, prefetch]}
  BUS_TRANS_IFETCH: {event: 0x68, masks: [core, prefetch]}
  BUS_TRANS_INVAL: {event: 0x69, masks: [core, prefetch]}
  BUS_TRANS_PWR: {event: 0x6a, masks: [core, prefetch]}
  BUS_TRANS_P: {event: 0x6b, masks: [core, prefetch]}
  BUS_TRANS_IO: {event: 0x6c, masks: [core, prefetch]}
  BUS_TRANS_DEF: {event: 0x6d, umask: 0x20, masks: core}
  BUS_TRANS_WB: {event: 0x67, umask: 0xc0, masks: agent}
  BUS_TRANS_BURST: {event: 0x6e, umask: 0xc0, masks: agent}
  BUS_TRANS_MEM: {event: 0x6f, umask: 0xc0, masks: agent}
  BUS_TRANS_ANY: {event: 0x70, umask: 0xc0, masks: agent}
  BUS_SNOOPS: {event: 0x77, masks: [state, core]}
  DCU_SNOOP_TO_SHARE: {event: 0x78, umask: 0x01, masks: core}
  BUS_NOT_IN_USE: {event: 0x7d, masks: core}
  BUS_SNOOP_STALL: {event: 0x7e}
  ICACHE_READS: {event: 0x80}
  ICACHE_MISSES: {event: 0x81}
  ITLB_MISSES: {event: 0x85}
  IFU_MEM_STALL: {event: 0x86}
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
  RESOURCE_STALL: {event: 0xa2}
  MMX_INSTR_EXEC: {event: 0xb0}
  SIMD_INT_SAT_EXEC: {event: 0xb1}
  SIMD_INT_INSTRUCTIONS:
    event: 0xb3
    combine: true
    masks:
      MUL: {umask: 0x01}
      SHIFT: {umask: 0x02}
      PACK: {umask: 0x04}
      UNPACK: {umask: 0x08}
      LOGICAL: {umask: 0x10}
      ARITHMETIC: {umask: 0x20}
  INSTR_RET: {event: 0xc0}
  FP_COMP_INSTR_RET: {event: 0xc1}
  UOPS_RET: {event: 0xc2}
  SMC_DETECTED: {event: 0xc3}
  BR_INSTR_RET: {event: 0xc4}
  BR_MISPRED_RET: {event: 0xc5}
  CYCLES_INT_MASKED: {event: 0xc6}
  CYCLES_INT_PEDNING_MASKED: {event: 0xc7}
  HW_INT_RX: {event: 0xc8}
  BR_TAKEN_RET: {event: 0xc9}
  BR_MISPRED_TAKEN_RET: {event: 0xca}
  MMX_FP_TRANS:
    event: 0xcc
    masks:
      TO_FP: {umask: 0x00}
      TO_MMX: {umask: 0x01}
  MMX_ASSIST: {event: 0xcd}
  MMX_INSTR_RET: {event: 0xce}
  INSTR_DECODED: {event: 0xd0}
  ESP_UOPS: {event: 0xd7}
  SSE_INSTRUCTIONS_RETIRED:
    event: 0xd8
    masks:
      SINGLE: {umask: 0x00}
      SCALAR_SINGLE: {umask: 0x01}
      PACKED_DOUBLE: {umask: 0x02}
      DOUBLE: {umask: 0x03}
      INT_128: {umask: 0x04}
  SSE_COMP_INSTRUCTIONS_RETIRED:
    event: 0xd9
    masks:
      PACKED_SINGLE: {umask: 0x00}
      SCALAR_SINGLE: {umask: 0x01}
      PACKED_DOUBLE: {umask: 0x02}
      SCALAR_DOUBLE: {umask: 0x03}
  FUSED_UOPS:
    event: 0xda
    masks:
      ALL: {umask: 0x00}
      LOADS: {umask: 0x01}
      STORES: {umask: 0x02}
  UNFUSION: {event: 0xdb}
  BR_INSTR_DECODED: {event: 0xe0}
  BTB_MISSES: {event: 0xe2}
  BR_BOGUS: {event: 0xe4}
  BACLEARS: {event: 0xe6}
  PREF_RQSTS_UP: {event: 0xf0}
  PREF_RQSTS_DN: {event: 0xf8}

words:
  THERMAL_TRIP: Thermal throttling, as cycles or as the times that it began

aliases:
  cycles: UNHALTED_CORE_CYCLES
  cpu-cycles: UNHALTED_CORE_CYCLES
  instructions: INSTRUCTION_RETIRED
  cache-references: LLC_REFERENCES
  cache-misses: LLC_MISSES
  branches: BRANCH_INSTRUCTIONS_RETIRED
  branch-instructions: BRANCH_INSTRUCTIONS_RETIRED
  branch-misses: MISPREDICTED_BRANCH_RETIRED
  bus-cycles: UNHALTED_REFERENCE_CYCLES

tests:
  - {encode: bus-cycles, config: 0x13c}
  - {encode: "THERMAL_TRIP:TRIPS", config: 0x4c03b}
  - {encode: FP_COMP_INSTR_RET, counters: GP0}
  - {schedule: [MUL, "cycles:k"], registers: {EVNTSEL0: 0x42003c, EVNTSEL1: 0x430012}}
