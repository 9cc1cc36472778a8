# Written by scripts/libpfm4/names.py from libpfm4's answers. Do not edit it.
format: 1

libpfm4:
  amd64_fam19h_zen4:
    of: [amdzen4]
    id: 514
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
      RETIRED_X87_FP_OPS:
        config: 0x2
        masks:
          ADD_SUB_OPS: {config: 0x100}
          MUL_OPS: {config: 0x200}
          DIV_SQRT_OPS: {config: 0x400}
      RETIRED_SSE_AVX_FLOPS:
        config: 0x3
        masks:
          ADD_SUB_FLOPS: {config: 0x100}
          MULT_FLOPS: {config: 0x200}
          DIV_FLOPS: {config: 0x400}
          MAC_FLOPS: {config: 0x800}
          BFLOAT_MAC_FLOPS: {config: 0x1000}
          ANY: {config: 0x1f00, default: true, alone: true}
      RETIRED_SERIALIZING_OPS:
        config: 0x5
        masks:
          X87_CTRL_RET: {config: 0x100}
          X87_BOT_RET: {config: 0x200}
          SSE_CTRL_RET: {config: 0x400}
          SSE_BOT_RET: {config: 0x800}
      RETIRED_FP_OPS_BY_WIDTH:
        config: 0x8
        masks:
          X87_UOPS_RETIRED: {config: 0x100}
          MMX_UOPS_RETIRED: {config: 0x200}
          SCALAR_UOPS_RETIRED: {config: 0x400}
          PACK128_UOPS_RETIRED: {config: 0x800}
          PACK256_UOPS_RETIRED: {config: 0x1000}
          PACK512_UOPS_RETIRED: {config: 0x2000}
      RETIRED_FP_OPS_BY_TYPE:
        config: 0xa
        masks:
          SCALAR_ADD: {config: 0x100, alone: true}
          SCALAR_SUB: {config: 0x200, alone: true}
          SCALAR_MUL: {config: 0x300, alone: true}
          SCALAR_MAC: {config: 0x400, alone: true}
          SCALAR_DIV: {config: 0x500, alone: true}
          SCALAR_SQRT: {config: 0x600, alone: true}
          SCALAR_CMP: {config: 0x700, alone: true}
          SCALAR_CVT: {config: 0x800, alone: true}
          SCALAR_BLEND: {config: 0x900, alone: true}
          SCALAR_OTHER: {config: 0xe00, alone: true}
          SCALAR_ALL: {config: 0xf00, alone: true}
          VECTOR_ADD: {config: 0x1000, alone: true}
          VECTOR_SUB: {config: 0x2000, alone: true}
          VECTOR_MUL: {config: 0x3000, alone: true}
          VECTOR_MAC: {config: 0x4000, alone: true}
          VECTOR_DIV: {config: 0x5000, alone: true}
          VECTOR_SQRT: {config: 0x6000, alone: true}
          VECTOR_CMP: {config: 0x7000, alone: true}
          VECTOR_CVT: {config: 0x8000, alone: true}
          VECTOR_BLEND: {config: 0x9000, alone: true}
          VECTOR_SHUFFLE: {config: 0xb000, alone: true}
          VECTOR_LOGICAL: {config: 0xd000, alone: true}
          VECTOR_OTHER: {config: 0xe000, alone: true}
          VECTOR_ALL: {config: 0xf000, alone: true}
      RETIRED_INT_OPS:
        config: 0xb
        masks:
          MMX_ADD: {config: 0x100, alone: true}
          MMX_SUB: {config: 0x200, alone: true}
          MMX_MUL: {config: 0x300, alone: true}
          MMX_MAC: {config: 0x400, alone: true}
          MMX_CMP: {config: 0x700, alone: true}
          MMX_SHIFT: {config: 0x900, alone: true}
          MMX_MOV: {config: 0xa00, alone: true}
          MMX_SHUFFLE: {config: 0xb00, alone: true}
          MMX_PACK: {config: 0xc00, alone: true}
          MMX_LOGICAL: {config: 0xd00, alone: true}
          MMX_OTHER: {config: 0xe00, alone: true}
          MMX_ALL: {config: 0xf00, alone: true}
          SSE_AVX_ADD: {config: 0x1000, alone: true}
          SSE_AVX_SUB: {config: 0x2000, alone: true}
          SSE_AVX_MUL: {config: 0x3000, alone: true}
          SSE_AVX_MAC: {config: 0x4000, alone: true}
          SSE_AVX_AES: {config: 0x5000, alone: true}
          SSE_AVX_SHA: {config: 0x6000, alone: true}
          SSE_AVX_CMP: {config: 0x7000, alone: true}
          SSE_AVX_CLM: {config: 0x8000, alone: true}
          SSE_AVX_SHIFT: {config: 0x9000, alone: true}
          SSE_AVX_MOV: {config: 0xa000, alone: true}
          SSE_AVX_SHUFFLE: {config: 0xb000, alone: true}
          SSE_AVX_PACK: {config: 0xc000, alone: true}
          SSE_AVX_LOGICAL: {config: 0xd000, alone: true}
          SSE_AVX_OTHER: {config: 0xe000, alone: true}
          SSE_AVX_ALL: {config: 0xf000, alone: true}
      PACKED_FP_OPS_RETIRED:
        config: 0xc
        masks:
          FP128_ADD: {config: 0x100, alone: true}
          FP128_SUB: {config: 0x200, alone: true}
          FP128_MUL: {config: 0x300, alone: true}
          FP128_MAC: {config: 0x400, alone: true}
          FP128_DIV: {config: 0x500, alone: true}
          FP128_SQRT: {config: 0x600, alone: true}
          FP128_CMP: {config: 0x700, alone: true}
          FP128_CVT: {config: 0x800, alone: true}
          FP128_BLEND: {config: 0x900, alone: true}
          FP128_SHUFFLE: {config: 0xb00, alone: true}
          FP128_LOGICAL: {config: 0xd00, alone: true}
          FP128_OTHER: {config: 0xe00, alone: true}
          FP128_ALL: {config: 0xf00, alone: true}
          FP256_ADD: {config: 0x1000, alone: true}
          FP256_SUB: {config: 0x2000, alone: true}
          FP256_MUL: {config: 0x3000, alone: true}
          FP256_MAC: {config: 0x4000, alone: true}
          FP256_DIV: {config: 0x5000, alone: true}
          FP256_SQRT: {config: 0x6000, alone: true}
          FP256_CMP: {config: 0x7000, alone: true}
          FP256_CVT: {config: 0x8000, alone: true}
          FP256_BLEND: {config: 0x9000, alone: true}
          FP256_SHUFFLE: {config: 0xb000, alone: true}
          FP256_LOGICAL: {config: 0xd000, alone: true}
          FP256_OTHER: {config: 0xe000, alone: true}
          FP256_ALL: {config: 0xf000, alone: true}
      PACKED_INT_OPS_RETIRED:
        config: 0xd
        masks:
          INT128_ADD: {config: 0x100, alone: true}
          INT128_SUB: {config: 0x200, alone: true}
          INT128_MUL: {config: 0x300, alone: true}
          INT128_MAC: {config: 0x400, alone: true}
          INT128_AES: {config: 0x500, alone: true}
          INT128_SHA: {config: 0x600, alone: true}
          INT128_CMP: {config: 0x700, alone: true}
          INT128_CLM: {config: 0x800, alone: true}
          INT128_SHIFT: {config: 0x900, alone: true}
          INT128_MOV: {config: 0xa00, alone: true}
          INT128_SHUFFLE: {config: 0xb00, alone: true}
          INT128_PACK: {config: 0xc00, alone: true}
          INT128_LOGICAL: {config: 0xd00, alone: true}
          INT128_OTHER: {config: 0xe00, alone: true}
          INT128_ALL: {config: 0xf00, alone: true}
          INT256_ADD: {config: 0x1000, alone: true}
          INT256_SUB: {config: 0x2000, alone: true}
          INT256_MUL: {config: 0x3000, alone: true}
          INT256_MAC: {config: 0x4000, alone: true}
          INT256_CMP: {config: 0x7000, alone: true}
          INT256_SHIFT: {config: 0x9000, alone: true}
          INT256_MOV: {config: 0xa000, alone: true}
          INT256_SHUFFLE: {config: 0xb000, alone: true}
          INT256_PACK: {config: 0xc000, alone: true}
          INT256_LOGICAL: {config: 0xd000, alone: true}
          INT256_OTHER: {config: 0xe000, alone: true}
          INT256_ALL: {config: 0xf000, alone: true}
      FP_DISPATCH_FAULTS:
        config: 0xe
        masks:
          X87_FILL_FAULT: {config: 0x100}
          XMM_FILL_FAULT: {config: 0x200}
          YMM_FILL_FAULT: {config: 0x400}
          YMM_SPILL_FAULT: {config: 0x800}
          ANY: {config: 0xf00, default: true, alone: true}
      BAD_STATUS_2:
        config: 0x24
        masks:
          STLI_OTHER: {config: 0x200, default: true}
      RETIRED_LOCK_INSTRUCTIONS:
        config: 0x25
        masks:
          BUS_LOCK: {config: 0x100, default: true}
      RETIRED_CLFLUSH_INSTRUCTIONS: {config: 0x26}
      RETIRED_CPUID_INSTRUCTIONS: {config: 0x27}
      LS_DISPATCH:
        config: 0x29
        masks:
          LD_ST_DISPATCH: {config: 0x400}
          STORE_DISPATCH: {config: 0x200}
          LD_DISPATCH: {config: 0x100}
      SMI_RECEIVED: {config: 0x2b}
      INTERRUPT_TAKEN: {config: 0x2c}
      STORE_TO_LOAD_FORWARD: {config: 0x35}
      STORE_COMMIT_CANCELS_2:
        config: 0x37
        masks:
          WCB_FULL: {config: 0x100, default: true}
      MAB_ALLOCATION_BY_TYPE:
        config: 0x41
        masks:
          LS: {config: 0x3f00, alone: true}
          HW_PF: {config: 0x4000, alone: true}
          ALL: {config: 0x7f00, default: true, alone: true}
      DEMAND_DATA_CACHE_FILLS_FROM_SYSTEM:
        config: 0x43
        masks: &DEMAND_DATA_CACHE_FILLS_FROM_SYSTEM
          LCL_L2: {config: 0x100}
          LOCAL_CCX: {config: 0x200}
          NEAR_CACHE_NEAR_FAR: {config: 0x400}
          DRAM_IO_NEAR: {config: 0x800}
          FAR_CACHE_NEAR_FAR: {config: 0x1000}
          DRAM_IO_FAR: {config: 0x4000}
          ALT_MEM_NEAR_FAR: {config: 0x8000}
      ANY_DATA_CACHE_FILLS_FROM_SYSTEM: {config: 0x44, masks: *DEMAND_DATA_CACHE_FILLS_FROM_SYSTEM}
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
      MISALIGNED_LOADS:
        config: 0x47
        masks:
          MA4K: {config: 0x200}
          MA64: {config: 0x100}
      PREFETCH_INSTRUCTIONS_DISPATCHED:
        config: 0x4b
        masks:
          PREFETCH_T0_T1_T2: {config: 0x100}
          PREFETCHW: {config: 0x200}
          PREFETCHNTA: {config: 0x400}
          ANY: {config: 0x700, default: true, alone: true}
      INEFFECTIVE_SOFTWARE_PREFETCH:
        config: 0x52
        masks:
          MAB_MCH_CNT: {config: 0x200}
          DATA_PIPE_SW_PF_DC_HIT: {config: 0x100}
      SOFTWARE_PREFETCH_DATA_CACHE_FILLS: {config: 0x59, masks: *DEMAND_DATA_CACHE_FILLS_FROM_SYSTEM}
      HARDWARE_PREFETCH_DATA_CACHE_FILLS: {config: 0x5a, masks: *DEMAND_DATA_CACHE_FILLS_FROM_SYSTEM}
      ALLOC_MAB_COUNT: {config: 0x5f}
      CYCLES_NOT_IN_HALT: {config: 0x76}
      TLB_FLUSHES:
        config: 0x78
        masks:
          ALL: {config: 0xff00, default: true}
      P0_FREQ_CYCLES_NOT_IN_HALT:
        config: 0x100000120
        masks:
          P0_FREQ_CYCLES: {default: true}
      INSTRUCTION_CACHE_REFILLS_FROM_L2: {config: 0x82}
      INSTRUCTION_CACHE_REFILLS_FROM_SYSTEM: {config: 0x83}
      L1_ITLB_MISS_L2_ITLB_HIT: {config: 0x84}
      L1_ITLB_MISS_L2_ITLB_MISS:
        config: 0x85
        masks:
          COALESCED4K: {config: 0x800}
          IF1G: {config: 0x400}
          IF2M: {config: 0x200}
          IF4K: {config: 0x100}
      L2_BTB_CORRECTION: {config: 0x8b}
      DYNAMIC_INDIRECT_PREDICTIONS: {config: 0x8e}
      DECODER_OVERRIDE_BRANCH_PRED: {config: 0x91}
      L1_ITLB_FETCH_HIT:
        config: 0x94
        masks:
          IF1G: {config: 0x400}
          IF2M: {config: 0x200}
          IF4K: {config: 0x100}
      RESYNCS: {config: 0x96}
      IC_TAG_HIT_MISS:
        config: 0x10000008e
        masks:
          IC_HIT: {config: 0x700, alone: true}
          IC_MISS: {config: 0x1800, alone: true}
          ALL_IC_ACCESS: {config: 0x1f00, default: true, alone: true}
      OP_CACHE_HIT_MISS:
        config: 0x20000008f
        masks:
          OC_HIT: {config: 0x300, alone: true}
          OC_MISS: {config: 0x400, alone: true}
          ALL_OC_ACCESS: {config: 0x700, default: true, alone: true}
      OPS_QUEUE_EMPTY: {config: 0xa9}
      OPS_SOURCE_DISPATCHED_FROM_DECODER:
        config: 0xaa
        masks:
          DECODER: {config: 0x100}
          OPCACHE: {config: 0x200}
          LOOP_BUFFER: {config: 0x400}
      OPS_TYPE_DISPATCHED_FROM_DECODER:
        config: 0xab
        masks:
          FP_DISPATCH: {config: 0x400, alone: true}
          INTEGER_DISPATCH: {config: 0x800, alone: true}
      DISPATCH_RESOURCE_STALL_CYCLES_1:
        config: 0xae
        masks:
          INT_PHY_REG_FILE_RSRC_STALL: {config: 0x100}
          LOAD_QUEUE_RSRC_STALL: {config: 0x200}
          STORE_QUEUE_RSRC_STALL: {config: 0x400}
          TAKEN_BRANCH_BUFFER_RSRC_STALL: {config: 0x1000}
          FP_REG_FILE_RSRC_STALL: {config: 0x2000}
          FP_SCHEDULER_RSRC_STALL: {config: 0x4000}
          FP_FLUSH_RECOVERY_STALL: {config: 0x8000}
      DISPATCH_RESOURCE_STALL_CYCLES_2:
        config: 0xaf
        masks:
          INT_SCHEDULER_0_TOKEN_STALL: {config: 0x100}
          INT_SCHEDULER_1_TOKEN_STALL: {config: 0x200}
          INT_SCHEDULER_2_TOKEN_STALL: {config: 0x400}
          INT_SCHEDULER_3_TOKEN_STALL: {config: 0x800}
          RETIRE_TOKEN_STALL: {config: 0x2000}
      DISPATCH_STALLS_1:
        config: 0x1000000a0
        masks:
          FE_NO_OPS: {config: 0x100, alone: true}
          BE_STALLS: {config: 0x1e00, alone: true}
          SMT_CONTENTION: {config: 0x6000, alone: true}
      DISPATCH_STALLS_2:
        config: 0x1000000a2
        masks:
          FE_NO_OPS: {config: 0x3000, default: true}
      RETIRED_INSTRUCTIONS: {config: 0xc0}
      RETIRED_OPS: {config: 0xc1}
      RETIRED_BRANCH_INSTRUCTIONS: {config: 0xc2}
      RETIRED_BRANCH_INSTRUCTIONS_MISPREDICTED: {config: 0xc3}
      RETIRED_TAKEN_BRANCH_INSTRUCTIONS: {config: 0xc4}
      RETIRED_TAKEN_BRANCH_INSTRUCTIONS_MISPREDICTED: {config: 0xc5}
      RETIRED_FAR_CONTROL_TRANSFERS: {config: 0xc6}
      RETIRED_NEAR_RETURNS: {config: 0xc8}
      RETIRED_NEAR_RETURNS_MISPREDICTED: {config: 0xc9}
      RETIRED_INDIRECT_BRANCH_INSTRUCTIONS_MISPREDICTED: {config: 0xca}
      RETIRED_MMX_FP_INSTRUCTIONS:
        config: 0xcb
        masks:
          SSE_INSTR: {config: 0x400}
          MMX_INSTR: {config: 0x200}
          X87_INSTR: {config: 0x100}
      RETIRED_INDIRECT_BRANCH_INSTRUCTIONS: {config: 0xcc}
      RETIRED_CONDITIONAL_BRANCH_INSTRUCTIONS: {config: 0xd1}
      DIV_CYCLES_BUSY_COUNT: {config: 0xd3}
      DIV_OP_COUNT: {config: 0xd4}
      CYCLES_NO_RETIRE:
        config: 0xd6
        masks:
          EMPTY: {config: 0x100, alone: true}
          NOT_COMPLETE_LOAD_AND_ALU: {config: 0x200, alone: true}
          NOT_COMPLETE_MISSING_LOAD: {config: 0xa200, alone: true}
          OTHER: {config: 0x800, alone: true}
          THREAD_NOT_SELECTED: {config: 0x1000, alone: true}
      RETIRED_UCODE_INSTRUCTIONS: {config: 0x1000000c1}
      RETIRED_UCODE_OPS: {config: 0x1000000c2}
      RETIRED_BRANCH_MISPREDICTED_DIRECTION_MISMATCH: {config: 0x1000000c7}
      RETIRED_UNCONDITIONAL_INDIRECT_BRANCH_INSTRUCTIONS_MISPREDICTED: {config: 0x1000000c8}
      RETIRED_UNCONDITIONAL_BRANCH_INSTRUCTIONS: {config: 0x1000000c9}
      TAGGED_IBS_OPS:
        config: 0x1000000cf
        masks:
          IBS_COUNT_ROLLOVER: {config: 0x400}
          IBS_TAGGED_OPS_RET: {config: 0x200}
          IBS_TAGGED_OPS: {config: 0x100}
      RETIRED_FUSED_INSTRUCTIONS: {config: 0x1000000d0}
      REQUESTS_TO_L2_GROUP1:
        config: 0x60
        masks:
          RD_BLK_L: {config: 0x8000}
          RD_BLK_X: {config: 0x4000}
          LS_RD_BLK_C_S: {config: 0x2000}
          CACHEABLE_IC_READ: {config: 0x1000}
          CHANGE_TO_X: {config: 0x800}
          PREFETCH_L2_CMD: {config: 0x400}
          L2_HW_PF: {config: 0x200}
          MISC: {config: 0x100}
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
        masks: &L2_PREFETCH_HIT_L2
          L2_STREAM: {config: 0x100}
          L2_NEXT_LINE: {config: 0x200}
          L2_UP_DOWN: {config: 0x400}
          L2_BURST: {config: 0x800}
          L2_STRIDE: {config: 0x1000}
          L1_STREAM: {config: 0x2000}
          L1_STRIDE: {config: 0x4000}
          L1_REGION: {config: 0x8000}
      L2_PREFETCH_HIT_L3: {config: 0x71, masks: *L2_PREFETCH_HIT_L2}
      L2_PREFETCH_MISS_L3: {config: 0x72, masks: *L2_PREFETCH_HIT_L2}
