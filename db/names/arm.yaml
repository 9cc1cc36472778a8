# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  arm_1176:
    of: [arm1176jzf_s]
    id: 102
    general: 2
    partial: true
    modifiers:
      k: {level: kernel}
      u: {level: user}
      hv: {level: hypervisor}
    usual: [k, u, hv]
    events:
      ICACHE_MISS: {}
      IBUF_STALL: {config: 0x1}
      DDEP_STALL: {config: 0x2}
      ITLB_MISS: {config: 0x3}
      DTLB_MISS: {config: 0x4}
      BR_EXEC: {config: 0x5}
      BR_MISPREDICT: {config: 0x6}
      INSTR_EXEC: {config: 0x7}
      DCACHE_HIT: {config: 0x9}
      DCACHE_ACCESS: {config: 0xa}
      DCACHE_MISS: {config: 0xb}
      DCACHE_WBACK: {config: 0xc}
      SW_PC_CHANGE: {config: 0xd}
      MAIN_TLB_MISS: {config: 0xf}
      EXPL_D_ACCESS: {config: 0x10}
      LSU_FULL_STALL: {config: 0x11}
      WBUF_DRAINED: {config: 0x12}
      ETMEXTOUT_0: {config: 0x20}
      ETMEXTOUT_1: {config: 0x21}
      ETMEXTOUT: {config: 0x22}
      PROC_CALL_EXEC: {config: 0x23}
      PROC_RET_EXEC: {config: 0x24}
      PROC_RET_EXEC_PRED: {config: 0x25}
      PROC_RET_EXEC_PRED_INCORRECT: {config: 0x26}
      CPU_CYCLES: {config: 0xff}
  arm_ac7:
    of: [cortex_a7]
    id: 153
    general: 4
    partial: true
    modifiers:
      k: {level: kernel}
      u: {level: user}
      hv: {level: hypervisor}
    usual: [k, u, hv]
    events:
      L1D_CACHE_ACCESS: {config: 0x4}
      DATA_READS: {config: 0x6}
      DATA_WRITES: {config: 0x7}
      EXCEPTION_TAKEN: {config: 0x9}
      EXCEPTION_RETURN: {config: 0xa}
      SW_CHANGE_PC: {config: 0xc}
      IMMEDIATE_BRANCHES: {config: 0xd}
      PROCEDURE_RETURNS: {config: 0xe}
      UNALIGNED_LOAD_STORE: {config: 0xf}
      BRANCH_MISPRED: {config: 0x10}
      BRANCH_PRED: {config: 0x12}
      DATA_MEM_ACCESS: {config: 0x13}
      L1I_CACHE_ACCESS: {config: 0x14}
      L1D_CACHE_EVICTION: {config: 0x15}
      L2D_CACHE_ACCESS: {config: 0x16}
      BUS_READ_ACCESS: {config: 0x60}
      BUS_WRITE_ACCESS: {config: 0x61}
      IRQ_EXCEPTION_TAKEN: {config: 0x86}
      FIQ_EXCEPTION_TAKEN: {config: 0x87}
      EXTERNAL_MEMORY_REQUEST: {config: 0xc0}
      NONCACHE_EXTERNAL_MEMORY_REQUEST: {config: 0xc1}
      PREFETCH_LINEFILL: {config: 0xc2}
      PREFETCH_LINEFILL_DROPPED: {config: 0xc3}
      ENTERING_READ_ALLOC: {config: 0xc4}
      READ_ALLOC: {config: 0xc5}
      ETM_EXT_OUT_0: {config: 0xc7}
      ETM_EXT_OUT_1: {config: 0xc8}
      DATA_WRITE_STALL: {config: 0xc9}
      DATA_SNOOPED: {config: 0xca}
  arm_ac8:
    of: [cortex_a8]
    id: 65
    general: 2
    partial: true
    modifiers:
      k: {level: kernel}
      u: {level: user}
      hv: {level: hypervisor}
    usual: [k, u, hv]
    events:
      PMNC_SW_INCR: {}
      IFETCH_MISS: {config: 0x1}
      ITLB_MISS: {config: 0x2}
      DCACHE_REFILL: {config: 0x3}
      DCACHE_ACCESS: {config: 0x4}
      DTLB_REFILL: {config: 0x5}
      DREAD: {config: 0x6}
      DWRITE: {config: 0x7}
      INSTR_EXECUTED: {config: 0x8}
      EXC_EXECUTED: {config: 0xa}
      CID_WRITE: {config: 0xb}
      PC_WRITE: {config: 0xc}
      PC_IMM_BRANCH: {config: 0xd}
      PC_PROC_RETURN: {config: 0xe}
      UNALIGNED_ACCESS: {config: 0xf}
      PC_BRANCH_MIS_PRED: {config: 0x10}
      CLOCK_CYCLES: {config: 0x11}
      PC_BRANCH_MIS_USED: {config: 0x12}
      WRITE_BUFFER_FULL: {config: 0x40}
      L2_STORE_MERGED: {config: 0x41}
      L2_STORE_BUFF: {config: 0x42}
      L2_ACCESS: {config: 0x43}
      L2_CACHE_MISS: {config: 0x44}
      AXI_READ_CYCLES: {config: 0x45}
      AXI_WRITE_CYCLES: {config: 0x46}
      MEMORY_REPLAY: {config: 0x47}
      UNALIGNED_ACCESS_REPLAY: {config: 0x48}
      L1_DATA_MISS: {config: 0x49}
      L1_INST_MISS: {config: 0x4a}
      L1_DATA_COLORING: {config: 0x4b}
      L1_NEON_DATA: {config: 0x4c}
      L1_NEON_CACH_DATA: {config: 0x4d}
      L2_NEON: {config: 0x4e}
      L2_NEON_HIT: {config: 0x4f}
      L1_INST: {config: 0x50}
      PC_RETURN_MIS_PRED: {config: 0x51}
      PC_BRANCH_FAILED: {config: 0x52}
      PC_BRANCH_TAKEN: {config: 0x53}
      PC_BRANCH_EXECUTED: {config: 0x54}
      OP_EXECUTED: {config: 0x55}
      CYCLES_INST_STALL: {config: 0x56}
      CYCLES_INST: {config: 0x57}
      CYCLES_NEON_DATA_STALL: {config: 0x58}
      CYCLES_NEON_INST_STALL: {config: 0x59}
      NEON_CYCLES: {config: 0x5a}
      PMU0_EVENTS: {config: 0x70}
      PMU1_EVENTS: {config: 0x71}
      PMU_EVENTS: {config: 0x72}
  arm_ac9:
    of: [cortex_a9]
    id: 66
    general: 2
    partial: true
    modifiers:
      k: {level: kernel}
      u: {level: user}
      hv: {level: hypervisor}
    usual: [k, u, hv]
    events:
      PMNC_SW_INCR: {}
      IFETCH_MISS: {config: 0x1}
      ITLB_MISS: {config: 0x2}
      DCACHE_REFILL: {config: 0x3}
      DCACHE_ACCESS: {config: 0x4}
      DTLB_REFILL: {config: 0x5}
      DREAD: {config: 0x6}
      DWRITE: {config: 0x7}
      EXC_EXECUTED: {config: 0xa}
      CID_WRITE: {config: 0xb}
      PC_WRITE: {config: 0xc}
      PC_IMM_BRANCH: {config: 0xd}
      UNALIGNED_ACCESS: {config: 0xf}
      PC_BRANCH_MIS_PRED: {config: 0x10}
      CLOCK_CYCLES: {config: 0x11}
      PC_BRANCH_MIS_USED: {config: 0x12}
      JAVA_HW_BYTECODE_EXEC: {config: 0x40}
      JAVA_SW_BYTECODE_EXEC: {config: 0x41}
      JAZELLE_BRANCH_EXEC: {config: 0x42}
      COHERENT_LINE_MISS: {config: 0x50}
      COHERENT_LINE_HIT: {config: 0x51}
      ICACHE_DEP_STALL_CYCLES: {config: 0x60}
      DCACHE_DEP_STALL_CYCLES: {config: 0x61}
      TLB_MISS_DEP_STALL_CYCLES: {config: 0x62}
      STREX_EXECUTED_PASSED: {config: 0x63}
      STREX_EXECUTED_FAILED: {config: 0x64}
      DATA_EVICTION: {config: 0x65}
      ISSUE_STAGE_NO_INST: {config: 0x66}
      ISSUE_STAGE_EMPTY: {config: 0x67}
      INST_OUT_OF_RENAME_STAGE: {config: 0x68}
      PREDICTABLE_FUNCT_RETURNS: {config: 0x6e}
      MAIN_UNIT_EXECUTED_INST: {config: 0x70}
      SECOND_UNIT_EXECUTED_INST: {config: 0x71}
      LD_ST_UNIT_EXECUTED_INST: {config: 0x72}
      FP_EXECUTED_INST: {config: 0x73}
      NEON_EXECUTED_INST: {config: 0x74}
      PLD_FULL_DEP_STALL_CYCLES: {config: 0x80}
      DATA_WR_DEP_STALL_CYCLES: {config: 0x81}
      ITLB_MISS_DEP_STALL_CYCLES: {config: 0x82}
      DTLB_MISS_DEP_STALL_CYCLES: {config: 0x83}
      MICRO_ITLB_MISS_DEP_STALL_CYCLES: {config: 0x84}
      MICRO_DTLB_MISS_DEP_STALL_CYCLES: {config: 0x85}
      DMB_DEP_STALL_CYCLES: {config: 0x86}
      INTGR_CLK_ENABLED_CYCLES: {config: 0x8a}
      DATA_ENGINE_CLK_EN_CYCLES: {config: 0x8b}
      ISB_INST: {config: 0x90}
      DSB_INST: {config: 0x91}
      DMB_INST: {config: 0x92}
      EXT_INTERRUPTS: {config: 0x93}
      PLE_CACHE_LINE_RQST_COMPLETED: {config: 0xa0}
      PLE_CACHE_LINE_RQST_SKIPPED: {config: 0xa1}
      PLE_FIFO_FLUSH: {config: 0xa2}
      PLE_RQST_COMPLETED: {config: 0xa3}
      PLE_FIFO_OVERFLOW: {config: 0xa4}
      PLE_RQST_PROG: {config: 0xa5}
      CPU_CYCLES: {config: 0xff}
  arm_ac15:
    of: [cortex_a15]
    id: 75
    general: 6
    partial: true
    modifiers:
      k: {level: kernel}
      u: {level: user}
      hv: {level: hypervisor}
    usual: [k, u, hv]
    events:
      L1D_CACHE_ACCESS: {config: 0x4}
      EXCEPTION_TAKEN: {config: 0x9}
      EXCEPTION_RETURN: {config: 0xa}
      BRANCH_MISPRED: {config: 0x10}
      BRANCH_PRED: {config: 0x12}
      DATA_MEM_ACCESS: {config: 0x13}
      L1I_CACHE_ACCESS: {config: 0x14}
      L2D_CACHE_ACCESS: {config: 0x16}
      LOCAL_MEMORY_ERROR: {config: 0x1a}
      INST_SPEC_EXEC: {config: 0x1b}
      L1D_READ_ACCESS: {config: 0x40}
      L1D_WRITE_ACCESS: {config: 0x41}
      L1D_READ_REFILL: {config: 0x42}
      L1D_WRITE_REFILL: {config: 0x43}
      L1D_WB_VICTIM: {config: 0x46}
      L1D_WB_CLEAN_COHERENCY: {config: 0x47}
      L1D_INVALIDATE: {config: 0x48}
      L1D_TLB_READ_REFILL: {config: 0x4c}
      L1D_TLB_WRITE_REFILL: {config: 0x4d}
      L2D_READ_ACCESS: {config: 0x50}
      L2D_WRITE_ACCESS: {config: 0x51}
      L2D_READ_REFILL: {config: 0x52}
      L2D_WRITE_REFILL: {config: 0x53}
      L2D_WB_VICTIM: {config: 0x56}
      L2D_WB_CLEAN_COHERENCY: {config: 0x57}
      L2D_INVALIDATE: {config: 0x58}
      BUS_READ_ACCESS: {config: 0x60}
      BUS_WRITE_ACCESS: {config: 0x61}
      BUS_NORMAL_ACCESS: {config: 0x62}
      BUS_NOT_NORMAL_ACCESS: {config: 0x63}
      BUS_NORMAL_ACCESS_2: {config: 0x64}
      BUS_PERIPH_ACCESS: {config: 0x65}
      DATA_MEM_READ_ACCESS: {config: 0x66}
      DATA_MEM_WRITE_ACCESS: {config: 0x67}
      UNALIGNED_READ_ACCESS: {config: 0x68}
      UNALIGNED_WRITE_ACCESS: {config: 0x69}
      UNALIGNED_ACCESS: {config: 0x6a}
      INST_SPEC_EXEC_LDREX: {config: 0x6c}
      INST_SPEC_EXEC_STREX_PASS: {config: 0x6d}
      INST_SPEC_EXEC_STREX_FAIL: {config: 0x6e}
      INST_SPEC_EXEC_LOAD: {config: 0x70}
      INST_SPEC_EXEC_STORE: {config: 0x71}
      INST_SPEC_EXEC_LOAD_STORE: {config: 0x72}
      INST_SPEC_EXEC_INTEGER_INST: {config: 0x73}
      INST_SPEC_EXEC_SIMD: {config: 0x74}
      INST_SPEC_EXEC_VFP: {config: 0x75}
      INST_SPEC_EXEC_SOFT_PC: {config: 0x76}
      BRANCH_SPEC_EXEC_IMM_BRANCH: {config: 0x78}
      BRANCH_SPEC_EXEC_RET: {config: 0x79}
      BRANCH_SPEC_EXEC_IND: {config: 0x7a}
      BARRIER_SPEC_EXEC_ISB: {config: 0x7c}
      BARRIER_SPEC_EXEC_DSB: {config: 0x7d}
      BARRIER_SPEC_EXEC_DMB: {config: 0x7e}
  arm_ac53:
    of: [cortex_a53]
    id: 152
    general: 6
    partial: true
    modifiers:
      k: {level: kernel}
      u: {level: user}
      hv: {level: hypervisor}
    usual: [k, u, hv]
    events:
      L1D_CACHE_ACCESS: {config: 0x4}
      EXCEPTION_TAKEN: {config: 0x9}
      EXCEPTION_RETURN: {config: 0xa}
      BRANCH_MISPRED: {config: 0x10}
      BRANCH_PRED: {config: 0x12}
      DATA_MEM_ACCESS: {config: 0x13}
      L1I_CACHE_ACCESS: {config: 0x14}
      L2D_CACHE_ACCESS: {config: 0x16}
      LOCAL_MEMORY_ERROR: {config: 0x1a}
      BUS_READ_ACCESS: {config: 0x60}
      BUS_WRITE_ACCESS: {config: 0x61}
      BRANCH_SPEC_EXEC_IND: {config: 0x7a}
      EXCEPTION_IRQ: {config: 0x86}
      EXCEPTION_FIQ: {config: 0x87}
  arm_ac55: {of: [cortex_a55], id: 680, general: 6, partial: true}
  arm_ac57:
    of: [cortex_a57_a72]
    id: 151
    general: 6
    when: {part: 0xd07}
    partial: true
    modifiers:
      k: {level: kernel}
      u: {level: user}
      hv: {level: hypervisor}
    usual: [k, u, hv]
    events:
      L1D_CACHE_ACCESS: {config: 0x4}
      EXCEPTION_TAKEN: {config: 0x9}
      EXCEPTION_RETURN: {config: 0xa}
      BRANCH_MISPRED: {config: 0x10}
      BRANCH_PRED: {config: 0x12}
      DATA_MEM_ACCESS: {config: 0x13}
      L1I_CACHE_ACCESS: {config: 0x14}
      L2D_CACHE_ACCESS: {config: 0x16}
      LOCAL_MEMORY_ERROR: {config: 0x1a}
      INST_SPEC_EXEC: {config: 0x1b}
      L1D_READ_ACCESS: {config: 0x40}
      L1D_WRITE_ACCESS: {config: 0x41}
      L1D_READ_REFILL: {config: 0x42}
      L1D_WRITE_REFILL: {config: 0x43}
      L1D_WB_VICTIM: {config: 0x46}
      L1D_WB_CLEAN_COHERENCY: {config: 0x47}
      L1D_INVALIDATE: {config: 0x48}
      L1D_TLB_READ_REFILL: {config: 0x4c}
      L1D_TLB_WRITE_REFILL: {config: 0x4d}
      L2D_READ_ACCESS: {config: 0x50}
      L2D_WRITE_ACCESS: {config: 0x51}
      L2D_READ_REFILL: {config: 0x52}
      L2D_WRITE_REFILL: {config: 0x53}
      L2D_WB_VICTIM: {config: 0x56}
      L2D_WB_CLEAN_COHERENCY: {config: 0x57}
      L2D_INVALIDATE: {config: 0x58}
      BUS_READ_ACCESS: {config: 0x60}
      BUS_WRITE_ACCESS: {config: 0x61}
      BUS_NORMAL_ACCESS: {config: 0x62}
      BUS_NOT_NORMAL_ACCESS: {config: 0x63}
      BUS_NORMAL_ACCESS_2: {config: 0x64}
      BUS_PERIPH_ACCESS: {config: 0x65}
      DATA_MEM_READ_ACCESS: {config: 0x66}
      DATA_MEM_WRITE_ACCESS: {config: 0x67}
      UNALIGNED_READ_ACCESS: {config: 0x68}
      UNALIGNED_WRITE_ACCESS: {config: 0x69}
      UNALIGNED_ACCESS: {config: 0x6a}
      INST_SPEC_EXEC_LDREX: {config: 0x6c}
      INST_SPEC_EXEC_STREX_PASS: {config: 0x6d}
      INST_SPEC_EXEC_STREX_FAIL: {config: 0x6e}
      INST_SPEC_EXEC_LOAD: {config: 0x70}
      INST_SPEC_EXEC_STORE: {config: 0x71}
      INST_SPEC_EXEC_LOAD_STORE: {config: 0x72}
      INST_SPEC_EXEC_INTEGER_INST: {config: 0x73}
      INST_SPEC_EXEC_SIMD: {config: 0x74}
      INST_SPEC_EXEC_VFP: {config: 0x75}
      INST_SPEC_EXEC_SOFT_PC: {config: 0x76}
      BRANCH_SPEC_EXEC_IMM_BRANCH: {config: 0x78}
      BRANCH_SPEC_EXEC_RET: {config: 0x79}
      BRANCH_SPEC_EXEC_IND: {config: 0x7a}
      BARRIER_SPEC_EXEC_ISB: {config: 0x7c}
      BARRIER_SPEC_EXEC_DSB: {config: 0x7d}
      BARRIER_SPEC_EXEC_DMB: {config: 0x7e}
      EXCEPTION_UNDEF: {config: 0x81}
      EXCEPTION_SVC: {config: 0x82}
      EXCEPTION_PABORT: {config: 0x83}
      EXCEPTION_DABORT: {config: 0x84}
      EXCEPTION_IRQ: {config: 0x86}
      EXCEPTION_FIQ: {config: 0x87}
      EXCEPTION_SMC: {config: 0x88}
      EXCEPTION_HVC: {config: 0x8a}
      EXCEPTION_TRAP_PABORT: {config: 0x8b}
      EXCEPTION_TRAP_DABORT: {config: 0x8c}
      EXCEPTION_TRAP_OTHER: {config: 0x8d}
      EXCEPTION_TRAP_IRQ: {config: 0x8e}
      EXCEPTION_TRAP_FIQ: {config: 0x8f}
  arm_ac72: {of: [cortex_a57_a72], id: 678, general: 6, when: {part: 0xd08}, partial: true}
  arm_ac76:
    of: [cortex_a76]
    id: 681
    general: 6
    partial: true
    modifiers:
      k: {level: kernel}
      u: {level: user}
      hv: {level: hypervisor}
    usual: [k, u, hv]
    events:
      L1I_CACHE_ACCESS: {config: 0x14}
      L2D_CACHE_ACCESS: {config: 0x16}
      MEM_READ_ACCESS: {config: 0x66}
      MEM_WRITE_ACCESS: {config: 0x67}
      UNALIGNED_LDST_ACCESS: {config: 0x6a}
      BR_RET_SPEC: {config: 0x79}
      L3_CACHE_RD: {config: 0xa0}
      SAMPLE_POP: {config: 0x4000}
      SAMPLE_FEED: {config: 0x4001}
      SAMPLE_FILTRATE: {config: 0x4002}
      SAMPLE_COLLISION: {config: 0x4003}
  arm_x4: {of: [cortex_x4], id: 696, general: 6, partial: true}
  arm_n1:
    of: [neoverse_n1]
    id: 449
    general: 6
    partial: true
    modifiers:
      k: {level: kernel}
      u: {level: user}
      hv: {level: hypervisor}
    usual: [k, u, hv]
    events:
      L1I_CACHE_ACCESS: {config: 0x14}
      L2D_CACHE_ACCESS: {config: 0x16}
      MEM_READ_ACCESS: {config: 0x66}
      MEM_WRITE_ACCESS: {config: 0x67}
      UNALIGNED_LDST_ACCESS: {config: 0x6a}
      LDST_SPEC: {config: 0x72}
      BR_RET_SPEC: {config: 0x79}
      L3_CACHE_RD: {config: 0xa0}
  arm_n2:
    of: [neoverse_n2_v2]
    id: 454
    general: 6
    when: {part: 0xd49}
    partial: true
    modifiers:
      k: {level: kernel}
      u: {level: user}
      hv: {level: hypervisor}
    usual: [k, u, hv]
    events:
      L1I_CACHE_ACCESS: {config: 0x14}
      L2D_CACHE_ACCESS: {config: 0x16}
      BUS_MASTER_CYCLE: {config: 0x1d}
      COUNTER_OVERFLOW: {config: 0x1e}
      L2D_TLB_REQ: {config: 0x2f}
      MEM_READ_ACCESS: {config: 0x66}
      MEM_WRITE_ACCESS: {config: 0x67}
      UNALIGNED_LDST_ACCESS: {config: 0x6a}
      BR_RET_SPEC: {config: 0x79}
      L3_CACHE_RD: {config: 0xa0}
      MEM_ACCESS_RD_CHECKED: {config: 0x4025}
      MEM_ACCESS_WR_CHECKED: {config: 0x4026}
      L2_TLB_REQ: {config: 0x2f}
  arm_v2: {of: [neoverse_n2_v2], id: 516, general: 6, when: {part: 0xd4f}, partial: true}
  arm_n3: {of: [neoverse_n3], id: 682, general: 6, partial: true}
  arm_v1:
    of: [neoverse_v1]
    id: 515
    general: 6
    partial: true
    modifiers:
      k: {level: kernel}
      u: {level: user}
      hv: {level: hypervisor}
    usual: [k, u, hv]
    events:
      L1I_CACHE_ACCESS: {config: 0x14}
      L2D_CACHE_ACCESS: {config: 0x16}
      BUS_MASTER_CYCLE: {config: 0x1d}
      COUNTER_OVERFLOW: {config: 0x1e}
      L2D_TLB_REQ: {config: 0x2f}
      MEM_READ_ACCESS: {config: 0x66}
      MEM_WRITE_ACCESS: {config: 0x67}
      UNALIGNED_LDST_ACCESS: {config: 0x6a}
      BR_RET_SPEC: {config: 0x79}
  arm_v3: {of: [neoverse_v3], id: 679, general: 6, partial: true}
  arm_a64fx:
    of: [a64fx]
    id: 448
    general: 8
    partial: true
    modifiers:
      k: {level: kernel}
      u: {level: user}
      hv: {level: hypervisor}
    usual: [k, u, hv]
    events:
      0INST_COMMIT: {config: 0x190}
      1INST_COMMIT: {config: 0x191}
      2INST_COMMIT: {config: 0x192}
      3INST_COMMIT: {config: 0x193}
      4INST_COMMIT: {config: 0x194}
      BUS_READ_TOTAL_CMG0: {config: 0x310}
      BUS_READ_TOTAL_CMG1: {config: 0x311}
      BUS_READ_TOTAL_CMG2: {config: 0x312}
      BUS_READ_TOTAL_CMG3: {config: 0x313}
  arm_kunpeng:
    of: [hip08]
    id: 455
    general: 12
    fixed: 1
    partial: true
    modifiers:
      k: {level: kernel}
      u: {level: user}
      hv: {level: hypervisor}
    usual: [k, u, hv]
    events:
      SVE_INST_RETIRED: {config: 0x8002}
  arm_thunderx2:
    of: [thunderx2]
    id: 436
    general: 6
    partial: true
    modifiers:
      k: {level: kernel}
      u: {level: user}
      hv: {level: hypervisor}
    usual: [k, u, hv]
    events:
      L1D_LHS_VANOTP: {config: 0xc1}
      L1D_LHS_OVRLAP: {config: 0xc2}
      L1D_LHS_VANOSD: {config: 0xc3}
      L1D_LHS_FWD: {config: 0xc4}
      L1D_BNKCFL: {config: 0xc6}
      L1D_LSMQ_FULL: {config: 0xc7}
      L1D_LSMQ_HIT: {config: 0xc8}
      L1D_EXPB_MISS: {config: 0xc9}
      L1D_L2EV_MISS: {config: 0xca}
      L1D_EXPB_HITM: {config: 0xcb}
      L1D_L2EV_HITM: {config: 0xcc}
      L1D_EXPB_HIT: {config: 0xcd}
      L1D_L2EV_HIT: {config: 0xce}
      L1D_EXPB_RETRY: {config: 0xcf}
      L1D_L2EV_RETRY: {config: 0xd0}
      L1D_ST_RMW: {config: 0xd1}
      L1D_LSMQ00_LDREQ: {config: 0xd2}
      L1D_LSMQ00_LDVLD: {config: 0xd3}
      L1D_LSMQ15_STREQ: {config: 0xd4}
      L1D_LSMQ15_STVLD: {config: 0xd5}
      L1D_PB_FLUSH: {config: 0xd6}
      BR_COND_MIS_PRED_RETIRED: {config: 0xe0}
      BR_IND_MIS_PRED_RETIRED: {config: 0xe1}
      BR_RETURN_MIS_PRED_RETIRED: {config: 0xe2}
      OP_RETIRED: {config: 0xe8}
      LD_OP_RETIRED: {config: 0xe9}
      ST_OP_RETIRED: {config: 0xea}
      FUSED_OP_RETIRED: {config: 0xeb}
      IRQ_MASK: {config: 0xf8}
      FIQ_MASK: {config: 0xf9}
      SERROR_MASK: {config: 0xfa}
      WFIWFE_SLEEP: {config: 0x108}
      L2TLB_4K_PAGE_MISS: {config: 0x127}
      L2TLB_64K_PAGE_MISS: {config: 0x128}
      L2TLB_2M_PAGE_MISS: {config: 0x129}
      L2TLB_512M_PAGE_MISS: {config: 0x12a}
      ISB_EMPTY: {config: 0x150}
      ISB_FULL: {config: 0x151}
      STALL_NOTSELECTED: {config: 0x152}
      ROB_RECYCLE: {config: 0x153}
      ISSQ_RECYCLE: {config: 0x154}
      GPR_RECYCLE: {config: 0x155}
      FPR_RECYCLE: {config: 0x156}
      LRQ_RECYCLE: {config: 0x158}
      SRQ_RECYCLE: {config: 0x159}
      BSR_RECYCLE: {config: 0x15b}
      UOPSFUSED: {config: 0x164}
      L2D_TLBI_INT: {config: 0x20b}
      L2D_TLBI_EXT: {config: 0x20c}
      L2D_HWPF_DMD_HIT: {config: 0x218}
      L2D_HWPF_REQ_VAL: {config: 0x219}
      L2D_HWPF_REQ_LD: {config: 0x21a}
      L2D_HWPF_REQ_MISS: {config: 0x21b}
      L2D_HWPF_NEXT_LINE: {config: 0x21c}
  arm_xgene:
    of: [xgene]
    id: 156
    general: 4
    partial: true
    modifiers:
      k: {level: kernel}
      u: {level: user}
      hv: {level: hypervisor}
    usual: [k, u, hv]
    events:
      L1D_CACHE_ACCESS: {config: 0x4}
      EXCEPTION_TAKEN: {config: 0x9}
      EXCEPTION_RETURN: {config: 0xa}
      BRANCH_MISPRED: {config: 0x10}
      BRANCH_PRED: {config: 0x12}
      DATA_MEM_ACCESS: {config: 0x13}
      L1I_CACHE_ACCESS: {config: 0x14}
      L2D_CACHE_ACCESS: {config: 0x16}
      LOCAL_MEMORY_ERROR: {config: 0x1a}
      INST_SPEC_EXEC: {config: 0x1b}
      L1D_READ_ACCESS: {config: 0x40}
      L1D_WRITE_ACCESS: {config: 0x41}
      L1D_READ_REFILL: {config: 0x42}
      L1D_INVALIDATE: {config: 0x48}
      L1D_TLB_READ_REFILL: {config: 0x4c}
      L1D_TLB_WRITE_REFILL: {config: 0x4d}
      L2D_READ_ACCESS: {config: 0x50}
      L2D_WRITE_ACCESS: {config: 0x51}
      L2D_READ_REFILL: {config: 0x52}
      L2D_WRITE_REFILL: {config: 0x53}
      L2D_WB_VICTIM: {config: 0x56}
      L2D_WB_CLEAN_COHERENCY: {config: 0x57}
      L2D_INVALIDATE: {config: 0x58}
      BUS_READ_ACCESS: {config: 0x60}
      BUS_WRITE_ACCESS: {config: 0x61}
      BUS_NORMAL_ACCESS: {config: 0x62}
      BUS_NOT_NORMAL_ACCESS: {config: 0x63}
      BUS_NORMAL_ACCESS_2: {config: 0x64}
      BUS_PERIPH_ACCESS: {config: 0x65}
      DATA_MEM_READ_ACCESS: {config: 0x66}
      DATA_MEM_WRITE_ACCESS: {config: 0x67}
      UNALIGNED_READ_ACCESS: {config: 0x68}
      UNALIGNED_WRITE_ACCESS: {config: 0x69}
      UNALIGNED_ACCESS: {config: 0x6a}
      INST_SPEC_EXEC_LDREX: {config: 0x6c}
      INST_SPEC_EXEC_STREX_PASS: {config: 0x6d}
      INST_SPEC_EXEC_STREX_FAIL: {config: 0x6e}
      INST_SPEC_EXEC_STREX: {config: 0x6f}
      INST_SPEC_EXEC_LOAD: {config: 0x70}
      INST_SPEC_EXEC_STORE: {config: 0x71}
      INST_SPEC_EXEC_LOAD_STORE: {config: 0x72}
      INST_SPEC_EXEC_INTEGER_INST: {config: 0x73}
      INST_SPEC_EXEC_SIMD: {config: 0x74}
      INST_SPEC_EXEC_VFP: {config: 0x75}
      INST_SPEC_EXEC_SOFT_PC: {config: 0x76}
      BRANCH_SPEC_EXEC_IMM_BRANCH: {config: 0x78}
      BRANCH_SPEC_EXEC_RET: {config: 0x79}
      BRANCH_SPEC_EXEC_IND: {config: 0x7a}
      BARRIER_SPEC_EXEC_ISB: {config: 0x7c}
      BARRIER_SPEC_EXEC_DSB: {config: 0x7d}
      BARRIER_SPEC_EXEC_DMB: {config: 0x7e}
      EXCEPTION_UNDEF: {config: 0x81}
      EXCEPTION_SVC: {config: 0x82}
      EXCEPTION_PABORT: {config: 0x83}
      EXCEPTION_DABORT: {config: 0x84}
      EXCEPTION_IRQ: {config: 0x86}
      EXCEPTION_FIQ: {config: 0x87}
      EXCEPTION_HVC: {config: 0x8a}
      EXCEPTION_TRAP_PABORT: {config: 0x8b}
      EXCEPTION_TRAP_DABORT: {config: 0x8c}
      EXCEPTION_TRAP_OTHER: {config: 0x8d}
      EXCEPTION_TRAP_IRQ: {config: 0x8e}
      EXCEPTION_TRAP_FIQ: {config: 0x8f}
      INST_SPEC_EXEC_NOP: {config: 0x100}
      FSU_CLOCK_OFF: {config: 0x101}
      BTB_MISPREDICT: {config: 0x102}
      L2_CACHE_PREFETCH: {config: 0x107}
      STALLED_CYCLES_FRONTEND: {config: 0x108}
      STALLED_CYCLES_BACKEND: {config: 0x109}
      IXA_NO_ISSUE: {config: 0x10a}
      IXB_NO_ISSUE: {config: 0x10b}
      BX_NO_ISSUE: {config: 0x10c}
      LX_NO_ISSUE: {config: 0x10d}
      SX_NO_ISSUE: {config: 0x10e}
      FX_NO_ISSUE: {config: 0x10f}
