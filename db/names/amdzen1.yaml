# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  amd64_fam17h_zen1:
    of: [amdzen1]
    id: 444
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
        masks:
          IF1G: {config: 0x400}
          IF2M: {config: 0x200}
          IF4K: {config: 0x100}
      PIPELINE_RESTART_DUE_TO_INSTRUCTION_STREAM_PROBE: {config: 0x86}
      ITLB_RELOADS: {config: 0x99}
      DIV_CYCLES_BUSY_COUNT: {config: 0xd3}
      DIV_OP_COUNT: {config: 0xd4}
      RETIRED_BRANCH_INSTRUCTIONS: {config: 0xc2}
      RETIRED_FAR_CONTROL_TRANSFERS: {config: 0xc6}
      RETIRED_INDIRECT_BRANCH_INSTRUCTIONS_MISPREDICTED: {config: 0xca}
      RETIRED_BRANCH_INSTRUCTIONS_MISPREDICTED: {config: 0xc3}
      RETIRED_BRANCH_RESYNCS: {config: 0xc7}
      RETIRED_TAKEN_BRANCH_INSTRUCTIONS: {config: 0xc4}
      RETIRED_TAKEN_BRANCH_INSTRUCTIONS_MISPREDICTED: {config: 0xc5}
      RETIRED_CONDITIONAL_BRANCH_INSTRUCTIONS: {config: 0xd1}
      RETIRED_CONDITIONAL_BRANCH_INSTRUCTIONS_MISPREDICTED: {config: 0xd2}
      RETIRED_UOPS: {config: 0xc1}
      RETIRED_FUSED_BRANCH_INSTRUCTIONS: {config: 0x1000000d0}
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
      NUMBER_OF_MOVE_ELIMINATION_AND_SCALAR_OP_OPTIMIZATION:
        config: 0x4
        masks:
          OPTIMIZED: {config: 0x800}
          OPT_POTENTIAL: {config: 0x400}
          SSE_MOV_OPS_ELIM: {config: 0x200}
          SSE_MOV_OPS: {config: 0x100}
      RETIRED_SSE_AVX_OPERATIONS:
        config: 0x3
        masks:
          DP_MULT_ADD_FLOPS: {config: 0x8000}
          DP_DIV_FLOPS: {config: 0x4000}
          DP_MULT_FLOPS: {config: 0x2000}
          DP_ADD_SUB_FLOPS: {config: 0x1000}
          SP_MULT_ADD_FLOPS: {config: 0x800}
          SP_DIV_FLOPS: {config: 0x400}
          SP_MULT_FLOPS: {config: 0x200}
          SP_ADD_SUB_FLOPS: {config: 0x100}
      RETIRED_SERIALIZING_OPS:
        config: 0x5
        masks:
          X87_CTRL_RET: {config: 0x800}
          X87_BOT_RET: {config: 0x400}
          SSE_CTRL_RET: {config: 0x200}
          SSE_BOT_RET: {config: 0x100}
      RETIRED_X87_FLOATING_POINT_OPERATIONS:
        config: 0x2
        masks:
          DIV_SQR_R_OPS: {config: 0x400}
          MUL_OPS: {config: 0x200}
          ADD_SUB_OPS: {config: 0x100}
      FP_SCHEDULER_EMPTY: {config: 0x1}
      FPU_PIPE_ASSIGNMENT:
        masks:
          DUAL3: {config: 0x8000}
          DUAL2: {config: 0x4000}
          DUAL1: {config: 0x2000}
          DUAL0: {config: 0x1000}
          TOTAL3: {config: 0x800}
          TOTAL2: {config: 0x400}
          TOTAL1: {config: 0x200}
          TOTAL0: {config: 0x100}
      INSTRUCTION_CACHE_REFILLS_FROM_L2: {config: 0x82}
      INSTRUCTION_CACHE_REFILLS_FROM_SYSTEM: {config: 0x83}
      INSTRUCTION_CACHE_LINES_INVALIDATED:
        config: 0x8c
        masks:
          L2_INVALIDATING_PROBE: {config: 0x200}
          FILL_INVALIDATED: {config: 0x100}
      INSTRUCTION_PIPE_STALL:
        config: 0x87
        masks:
          IC_STALL_ANY: {config: 0x400}
          IC_STALL_DQ_EMPTY: {config: 0x200}
          IC_STALL_BACK_PRESSURE: {config: 0x100}
      32_BYTE_INSTRUCTION_CACHE_FETCH: {config: 0x80}
      32_BYTE_INSTRUCTION_CACHE_MISSES: {config: 0x81}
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
      CYCLES_WITH_FILL_PENDING_FROM_L2:
        config: 0x6d
        masks:
          L2_FILL_BUSY: {config: 0x100, default: true}
      L2_LATENCY:
        config: 0x62
        masks:
          L2_CYCLES_WAITING_ON_FILLS: {config: 0x100, default: true}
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
          OTHER_REQUESTS: {config: 0x100}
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
      LS_TO_L2_WBC_REQUESTS:
        config: 0x63
        masks:
          WCB_WRITE: {config: 0x4000}
          WCB_CLOSE: {config: 0x2000}
          CACHE_LINE_FLUSH: {config: 0x1000}
          I_LINE_FLUSH: {config: 0x800}
          ZERO_BYTE_STORE: {config: 0x400}
          LOCAL_IC_CLR: {config: 0x200}
          C_L_ZERO: {config: 0x100}
      DATA_CACHE_ACCESSES: {config: 0x40}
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
          LS_MABRESP_LCL_RMT_CACHE: {config: 0x1000}
          LS_MABRESP_LCL_RMT_DRAM: {config: 0x4000}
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
      LOCKS:
        config: 0x25
        masks:
          SPEC_LOCK_MAP_COMMIT: {config: 0x800}
          SPEC_LOCK: {config: 0x400}
          NON_SPEC_LOCK: {config: 0x200}
          BUS_LOCK: {config: 0x100}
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
      PREFETCH_INSTRUCTIONS_DISPATCHED:
        config: 0x4b
        masks:
          PREFETCH_NTA: {config: 0x400}
          STORE_PREFETCH_W: {config: 0x200}
          LOAD_PREFETCH_W: {config: 0x100}
      STORE_TO_LOAD_FORWARD: {config: 0x35}
      TABLEWALKER_ALLOCATION:
        config: 0x46
        masks:
          ALLOC_ISIDE1: {config: 0x800}
          ALLOC_ISIDE0: {config: 0x400}
          ALLOC_DSIDE1: {config: 0x200}
          ALLOC_DSIDE0: {config: 0x100}
      L1_BTB_CORRECTION: {config: 0x8a}
      L2_BTB_CORRECTION: {config: 0x8b}
      OC_MODE_SWITCH:
        config: 0x20000008a
        masks:
          OC_IC_MODE_SWITCH: {config: 0x200}
          IC_OC_MODE_SWITCH: {config: 0x100}
      DYNAMIC_TOKENS_DISPATCH_STALLS_CYCLES_0:
        config: 0xaf
        masks:
          RETIRE_TOKEN_STALL: {config: 0x4000}
          AGSQ_TOKEN_STALL: {config: 0x2000}
          ALU_TOKEN_STALL: {config: 0x1000}
          ALSQ3_0_TOKEN_STALL: {config: 0x800}
          ALSQ3_TOKEN_STALL: {config: 0x400}
          ALSQ2_TOKEN_STALL: {config: 0x200}
          ALSQ1_TOKEN_STALL: {config: 0x100}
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
      L2_PREFETCH_HIT_L2:
        config: 0x70
        masks:
          ANY: {config: 0x3f00, default: true}
      L2_PREFETCH_HIT_L3:
        config: 0x71
        masks:
          ANY: {config: 0x3f00, default: true}
      L2_PREFETCH_MISS_L3:
        config: 0x72
        masks:
          ANY: {config: 0x3f00, default: true}
      DYNAMIC_INDIRECT_PREDICTIONS: {config: 0x8e}
      DECODER_OVERRIDES_PREDICTION: {config: 0x91}
  amd64_fam17h: {of: [amdzen1], id: 317, general: 6}
