# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  amd64_fam17h_zen2:
    of: [amdzen2]
    id: 445
    general: 6
    modifiers:
      k: {level: kernel}
      u: {level: user}
      e: {bits: 18}
      i: {bits: 23}
      c: {bits: 24..31}
      h: {level: hypervisor}
      g: {level: guest}
    usual: [k, u, e, i, c, h, g]
    events:
      L1_ITLB_MISS_L2_ITLB_HIT: {config: 0x84}
      L1_ITLB_MISS_L2_ITLB_MISS:
        config: 0x85
        masks: &L1_ITLB_MISS_L2_ITLB_MISS
          IF1G: {config: 0x400}
          IF2M: {config: 0x200}
          IF4K: {config: 0x100}
      RETIRED_SSE_AVX_FLOPS:
        config: 0x3
        masks:
          ADD_SUB_FLOPS: {config: 0x100}
          MULT_FLOPS: {config: 0x200}
          DIV_FLOPS: {config: 0x400}
          MAC_FLOPS: {config: 0x800}
          ANY: {config: 0xf00, default: true, alone: true}
      DIV_CYCLES_BUSY_COUNT: {config: 0xd3}
      DIV_OP_COUNT: {config: 0xd4}
      RETIRED_BRANCH_INSTRUCTIONS: {config: 0xc2}
      RETIRED_FAR_CONTROL_TRANSFERS: {config: 0xc6}
      RETIRED_INDIRECT_BRANCH_INSTRUCTIONS_MISPREDICTED: {config: 0xca}
      RETIRED_BRANCH_INSTRUCTIONS_MISPREDICTED: {config: 0xc3}
      RETIRED_TAKEN_BRANCH_INSTRUCTIONS: {config: 0xc4}
      RETIRED_TAKEN_BRANCH_INSTRUCTIONS_MISPREDICTED: {config: 0xc5}
      RETIRED_CONDITIONAL_BRANCH_INSTRUCTIONS: {config: 0xd1}
      RETIRED_UOPS: {config: 0xc1}
      RETIRED_FUSED_INSTRUCTIONS: {config: 0x1000000d0}
      RETIRED_INSTRUCTIONS: {config: 0xc0}
      RETIRED_MMX_FP_INSTRUCTIONS:
        config: 0xcb
        masks:
          SSE_INSTR: {config: 0x400}
          MMX_INSTR: {config: 0x200}
          X87_INSTR: {config: 0x100}
      RETIRED_NEAR_RETURNS: {config: 0xc8}
      RETIRED_NEAR_RETURNS_MISPREDICTED: {config: 0xc9}
      TAGGED_IBS_OPS:
        config: 0x1000000cf
        masks:
          IBS_COUNT_ROLLOVER: {config: 0x400}
          IBS_TAGGED_OPS_RET: {config: 0x200}
          IBS_TAGGED_OPS: {config: 0x100}
      RETIRED_BRANCH_MISPREDICTED_DIRECTION_MISMATCH: {config: 0x1000000c7}
      INSTRUCTION_CACHE_REFILLS_FROM_L2: {config: 0x82}
      INSTRUCTION_CACHE_REFILLS_FROM_SYSTEM: {config: 0x83}
      CORE_TO_L2_CACHEABLE_REQUEST_ACCESS_STATUS:
        config: 0x64
        masks:
          LS_RD_BLK_C_S: {config: 0x8000}
          LS_RD_BLK_L_HIT_X: {config: 0x4000}
          LS_RD_BLK_L_HIT_S: {config: 0x2000}
          LS_RD_BLK_X: {config: 0x1000}
          LS_RD_BLK_C: {config: 0x800}
          IC_FILL_HIT_X: {config: 0x400}
          IC_FILL_HIT_S: {config: 0x200}
          IC_FILL_MISS: {config: 0x100}
      L2_PREFETCH_HIT_L2:
        config: 0x70
        masks:
          ANY: {config: 0x1f00, default: true}
      L2_PREFETCH_HIT_L3:
        config: 0x71
        masks:
          ANY: {config: 0x1f00, default: true}
      L2_PREFETCH_MISS_L3:
        config: 0x72
        masks:
          ANY: {config: 0x1f00, default: true}
      REQUESTS_TO_L2_GROUP1:
        config: 0x60
        masks:
          RD_BLK_L: {config: 0x8000}
          RD_BLK_X: {config: 0x4000}
          LS_RD_BLK_C_S: {config: 0x2000}
          CACHEABLE_IC_READ: {config: 0x1000}
          CHANGE_TO_X: {config: 0x800}
          PREFETCH_L2: {config: 0x400}
          L2_HW_PF: {config: 0x200}
          GROUP2: {config: 0x100}
      REQUESTS_TO_L2_GROUP2:
        config: 0x61
        masks:
          GROUP1: {config: 0x8000}
          LS_RD_SIZED: {config: 0x4000}
          LS_RD_SIZED_N_C: {config: 0x2000}
          IC_RD_SIZED: {config: 0x1000}
          IC_RD_SIZED_N_C: {config: 0x800}
          SMC_INVAL: {config: 0x400}
          BUS_LOCKS_ORIGINATOR: {config: 0x200}
          BUS_LOCKS_RESPONSES: {config: 0x100}
      BAD_STATUS_2:
        config: 0x24
        masks:
          STLI_OTHER: {config: 0x200, default: true}
      LS_DISPATCH:
        config: 0x29
        masks:
          LD_ST_DISPATCH: {config: 0x400}
          STORE_DISPATCH: {config: 0x200}
          LD_DISPATCH: {config: 0x100}
      INEFFECTIVE_SOFTWARE_PREFETCH:
        config: 0x52
        masks:
          MAB_MCH_CNT: {config: 0x200}
          DATA_PIPE_SW_PF_DC_HIT: {config: 0x100}
      SOFTWARE_PREFETCH_DATA_CACHE_FILLS:
        config: 0x59
        masks: &SOFTWARE_PREFETCH_DATA_CACHE_FILLS
          MABRESP_LCL_L2: {config: 0x100}
          LS_MABRESP_LCL_CACHE: {config: 0x200}
          LS_MABRESP_LCL_DRAM: {config: 0x800}
          LS_MABRESP_RMT_CACHE: {config: 0x1000}
          LS_MABRESP_RMT_DRAM: {config: 0x4000}
      HARDWARE_PREFETCH_DATA_CACHE_FILLS: {config: 0x5a, masks: *SOFTWARE_PREFETCH_DATA_CACHE_FILLS}
      L1_DTLB_MISS:
        config: 0x45
        masks:
          TLB_RELOAD_1G_L2_MISS: {config: 0x8000}
          TLB_RELOAD_2M_L2_MISS: {config: 0x4000}
          TLB_RELOAD_COALESCED_PAGE_MISS: {config: 0x2000}
          TLB_RELOAD_4K_L2_MISS: {config: 0x1000}
          TLB_RELOAD_1G_L2_HIT: {config: 0x800}
          TLB_RELOAD_2M_L2_HIT: {config: 0x400}
          TLB_RELOAD_COALESCED_PAGE_HIT: {config: 0x200}
          TLB_RELOAD_4K_L2_HIT: {config: 0x100}
      RETIRED_LOCK_INSTRUCTIONS:
        config: 0x25
        masks:
          CACHEABLE_LOCKS: {config: 0xe00}
          BUS_LOCK: {config: 0x100}
      RETIRED_CLFLUSH_INSTRUCTIONS: {config: 0x26}
      RETIRED_CPUID_INSTRUCTIONS: {config: 0x27}
      SMI_RECEIVED: {config: 0x2b}
      INTERRUPT_TAKEN: {config: 0x2c}
      MAB_ALLOCATION_BY_PIPE:
        config: 0x41
        masks:
          TLB_PIPE_EARLY: {config: 0x1000}
          HW_PF: {config: 0x800}
          TLB_PIPE_LATE: {config: 0x400}
          ST_PIPE: {config: 0x200}
          DATA_PIPE: {config: 0x100}
      MISALIGNED_LOADS: {config: 0x47}
      CYCLES_NOT_IN_HALT: {config: 0x76}
      TLB_FLUSHES:
        config: 0x78
        masks:
          ALL: {config: 0xff00, default: true}
      PREFETCH_INSTRUCTIONS_DISPATCHED:
        config: 0x4b
        masks:
          PREFETCH_T0_T1_T2: {config: 0x100}
          PREFETCHW: {config: 0x200}
          PREFETCHNTA: {config: 0x400}
          ANY: {config: 0x700, default: true, alone: true}
      STORE_TO_LOAD_FORWARD: {config: 0x35}
      STORE_COMMIT_CANCELS_2:
        config: 0x37
        masks:
          WCB_FULL: {config: 0x100, default: true}
      L1_BTB_CORRECTION: {config: 0x8a}
      L2_BTB_CORRECTION: {config: 0x8b}
      DYNAMIC_INDIRECT_PREDICTIONS: {config: 0x8e}
      DECODER_OVERRIDE_BRANCH_PRED: {config: 0x91}
      ITLB_FETCH_HIT: {config: 0x94, masks: *L1_ITLB_MISS_L2_ITLB_MISS}
      UOPS_QUEUE_EMPTY: {config: 0xa9}
      UOPS_DISPATCHED_FROM_DECODER:
        config: 0xaa
        masks:
          DECODER_DISPATCHED: {config: 0x100}
          OPCACHE_DISPATCHED: {config: 0x200}
      DISPATCH_RESOURCE_STALL_CYCLES_1:
        config: 0xae
        masks:
          INT_PHY_REG_FILE_RSRC_STALL: {config: 0x100}
          LOAD_QUEUE_RSRC_STALL: {config: 0x200}
          STORE_QUEUE_RSRC_STALL: {config: 0x400}
          INT_SCHEDULER_MISC_RSRC_STALL: {config: 0x800}
          TAKEN_BRANCH_BUFFER_RSRC_STALL: {config: 0x1000}
          FP_REG_FILE_RSRC_STALL: {config: 0x2000}
          FP_SCHEDULER_FILE_RSRC_STALL: {config: 0x4000}
          FP_MISC_FILE_RSRC_STALL: {config: 0x8000}
      DISPATCH_RESOURCE_STALL_CYCLES_0:
        config: 0xaf
        masks:
          ALU_TOKEN_STALL: {config: 0x800, default: true}
      RETIRED_SERIALIZING_OPS:
        config: 0x5
        masks:
          X87_CTRL_RET: {config: 0x100}
          X87_BOT_RET: {config: 0x200}
          SSE_CTRL_RET: {config: 0x400}
          SSE_BOT_RET: {config: 0x800}
      FP_DISPATCH_FAULTS:
        config: 0xe
        masks:
          X87_FILL_FAULT: {config: 0x100}
          XMM_FILL_FAULT: {config: 0x200}
          YMM_FILL_FAULT: {config: 0x400}
          YMM_SPILL_FAULT: {config: 0x800}
          ANY: {config: 0xf00, default: true, alone: true}
      DATA_CACHE_REFILLS_FROM_SYSTEM: {config: 0x43, masks: *SOFTWARE_PREFETCH_DATA_CACHE_FILLS}
