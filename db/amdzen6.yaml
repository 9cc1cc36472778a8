# Sources: libpfm4 as in PAPI 7.3 for the events and their names, since perf 6.12 has none; Linux 6.12's
#   arch/x86/events/amd/core.c for the rules and the generic names, and arch/x86/kernel/cpu/amd.c for the ids.
# Checked against: libpfm4's encodings.
format: 1
pmu: amdzen6
names: [amd64_fam1ah_zen6]
title: AMD Zen 6
license: MIT
include: [common/amd-zen4.yaml, common/amd-zen-names.yaml, words/amd/zen6.yaml, metrics/amd-zen6.yaml, names/amdzen6.yaml]
detect: {vendor: AuthenticAMD, family: 0x1a, model: [0x50..0x5f, 0x80..0xaf, 0xc0..0xcf, 0xd8..0xef]}

mask_sets:
  source:
    LCL_L2: {umask: 0x01}
    LOCAL_CCX: {umask: 0x02}
    NEAR_CACHE: {umask: 0x04}
    DRAM_IO_NEAR: {umask: 0x08}
    FAR_CACHE: {umask: 0x10}
    DRAM_IO_FAR: {umask: 0x40}
    ALT_MEM: {umask: 0x80}
  prefetch_level:
    L2_HW_PF: {umask: 0x1f}
    L1_DC_HW_PF: {umask: 0xe0}
    L1_DC_L2_HW_PF: {umask: 0xff, alone: true}

events:
  RETIRED_X87_FP_OPS:
    event: 0x02
    combine: true
    masks:
      ADD_SUB_OPS: {umask: 0x01}
      MUL_OPS: {umask: 0x02}
      DIV_SQRT_OPS: {umask: 0x04}
  RETIRED_SSE_AVX_FLOPS:
    event: 0x03
    combine: true
    masks:
      ADD_SUB_FLOPS: {umask: 0x01, group: operation}
      MULT_FLOPS: {umask: 0x02, group: operation}
      DIV_FLOPS: {umask: 0x04, group: operation}
      MAC_FLOPS: {umask: 0x08, group: operation}
      ALL_TYPE: {umask: 0x00, group: type, alone: true, default: true}
      FLOP_TYPE_BFLOAT16: {umask: 0x20, group: type, combine: false}
      FLOP_TYPE_SCALAR_SINGLE: {umask: 0x40, group: type, combine: false}
      FLOP_TYPE_PACKED_SINGLE: {umask: 0x60, group: type, combine: false}
      FLOP_TYPE_SCALAR_DOUBLE: {umask: 0x80, group: type, combine: false}
      FLOP_TYPE_PACKED_DOUBLE: {umask: 0xa0, group: type, combine: false}
      FLOP_TYPE_SCALAR_HALF: {umask: 0xc0, group: type, combine: false}
      FLOP_TYPE_PACKED_HALF: {umask: 0xe0, group: type, combine: false}
      ANY: {umask: 0x0f, group: operation, alone: true, default: true}
  RETIRED_FP_OPS_BY_WIDTH:
    event: 0x08
    combine: true
    masks:
      X87_UOPS_RETIRED: {umask: 0x01}
      MMX_UOPS_RETIRED: {umask: 0x02}
      SCALAR_UOPS_RETIRED: {umask: 0x04}
      PACK128_UOPS_RETIRED: {umask: 0x08}
      PACK256_UOPS_RETIRED: {umask: 0x10}
      PACK512_UOPS_RETIRED: {umask: 0x20}
  RETIRED_FP_OPS_BY_TYPE:
    event: 0x0a
    masks:
      SCALAR_NONE: {umask: 0x00, group: scalar, alone: true, default: true}
      SCALAR_ADD: {umask: 0x01, group: scalar}
      SCALAR_SUB: {umask: 0x02, group: scalar}
      SCALAR_MUL: {umask: 0x03, group: scalar}
      SCALAR_MAC: {umask: 0x04, group: scalar}
      SCALAR_DIV: {umask: 0x05, group: scalar}
      SCALAR_SQRT: {umask: 0x06, group: scalar}
      SCALAR_CMP: {umask: 0x07, group: scalar}
      SCALAR_CVT: {umask: 0x08, group: scalar}
      SCALAR_BLEND: {umask: 0x09, group: scalar}
      SCALAR_MOVE: {umask: 0x0a, group: scalar}
      SCALAR_SHUFFLE: {umask: 0x0b, group: scalar}
      SCALAR_BFLOAT: {umask: 0x0c, group: scalar}
      SCALAR_LOGICAL: {umask: 0x0d, group: scalar}
      SCALAR_OTHER: {umask: 0x0e, group: scalar}
      SCALAR_ALL: {umask: 0x0f, group: scalar}
      VECTOR_NONE: {umask: 0x00, group: vector, alone: true, default: true}
      VECTOR_ADD: {umask: 0x10, group: vector}
      VECTOR_SUB: {umask: 0x20, group: vector}
      VECTOR_MUL: {umask: 0x30, group: vector}
      VECTOR_MAC: {umask: 0x40, group: vector}
      VECTOR_DIV: {umask: 0x50, group: vector}
      VECTOR_SQRT: {umask: 0x60, group: vector}
      VECTOR_CMP: {umask: 0x70, group: vector}
      VECTOR_CVT: {umask: 0x80, group: vector}
      VECTOR_BLEND: {umask: 0x90, group: vector}
      VECTOR_MOVE: {umask: 0xa0, group: vector}
      VECTOR_SHUFFLE: {umask: 0xb0, group: vector}
      VECTOR_BFLOAT: {umask: 0xc0, group: vector}
      VECTOR_LOGICAL: {umask: 0xd0, group: vector}
      VECTOR_OTHER: {umask: 0xe0, group: vector}
      VECTOR_ALL: {umask: 0xf0, group: vector}
  RETIRED_INT_OPS:
    event: 0x0b
    masks:
      MMX_NONE: {umask: 0x00, group: mmx, alone: true, default: true}
      MMX_ADD: {umask: 0x01, group: mmx}
      MMX_SUB: {umask: 0x02, group: mmx}
      MMX_MUL: {umask: 0x03, group: mmx}
      MMX_MAC: {umask: 0x04, group: mmx}
      MMX_AES: {umask: 0x05, group: mmx}
      MMX_SHA: {umask: 0x06, group: mmx}
      MMX_CMP: {umask: 0x07, group: mmx}
      MMX_CVT: {umask: 0x08, group: mmx}
      MMX_SHIFT: {umask: 0x09, group: mmx}
      MMX_MOV: {umask: 0x0a, group: mmx}
      MMX_SHUFFLE: {umask: 0x0b, group: mmx}
      MMX_VNNI: {umask: 0x0c, group: mmx}
      MMX_LOGICAL: {umask: 0x0d, group: mmx}
      MMX_OTHER: {umask: 0x0e, group: mmx}
      MMX_ALL: {umask: 0x0f, group: mmx}
      SSE_AVX_NONE: {umask: 0x00, group: sse_avx, alone: true, default: true}
      SSE_AVX_ADD: {umask: 0x10, group: sse_avx}
      SSE_AVX_SUB: {umask: 0x20, group: sse_avx}
      SSE_AVX_MUL: {umask: 0x30, group: sse_avx}
      SSE_AVX_MAC: {umask: 0x40, group: sse_avx}
      SSE_AVX_AES: {umask: 0x50, group: sse_avx}
      SSE_AVX_SHA: {umask: 0x60, group: sse_avx}
      SSE_AVX_CMP: {umask: 0x70, group: sse_avx}
      SSE_AVX_CVT: {umask: 0x80, group: sse_avx}
      SSE_AVX_SHIFT: {umask: 0x90, group: sse_avx}
      SSE_AVX_MOV: {umask: 0xa0, group: sse_avx}
      SSE_AVX_SHUFFLE: {umask: 0xb0, group: sse_avx}
      SSE_AVX_VNNI: {umask: 0xc0, group: sse_avx}
      SSE_AVX_LOGICAL: {umask: 0xd0, group: sse_avx}
      SSE_AVX_OTHER: {umask: 0xe0, group: sse_avx}
      SSE_AVX_ALL: {umask: 0xf0, group: sse_avx}
  PACKED_FP_OPS_RETIRED:
    event: 0x0c
    masks:
      FP128_NONE: {umask: 0x00, group: fp128, alone: true, default: true}
      FP128_ADD: {umask: 0x01, group: fp128}
      FP128_SUB: {umask: 0x02, group: fp128}
      FP128_MUL: {umask: 0x03, group: fp128}
      FP128_MAC: {umask: 0x04, group: fp128}
      FP128_DIV: {umask: 0x05, group: fp128}
      FP128_SQRT: {umask: 0x06, group: fp128}
      FP128_CMP: {umask: 0x07, group: fp128}
      FP128_CVT: {umask: 0x08, group: fp128}
      FP128_BLEND: {umask: 0x09, group: fp128}
      FP128_MOV: {umask: 0x0a, group: fp128}
      FP128_SHUFFLE: {umask: 0x0b, group: fp128}
      FP128_BFLOAT: {umask: 0x0c, group: fp128}
      FP128_LOGICAL: {umask: 0x0d, group: fp128}
      FP128_OTHER: {umask: 0x0e, group: fp128}
      FP128_ALL: {umask: 0x0f, group: fp128}
      FP256_NONE: {umask: 0x00, group: fp256, alone: true, default: true}
      FP256_ADD: {umask: 0x10, group: fp256}
      FP256_SUB: {umask: 0x20, group: fp256}
      FP256_MUL: {umask: 0x30, group: fp256}
      FP256_MAC: {umask: 0x40, group: fp256}
      FP256_DIV: {umask: 0x50, group: fp256}
      FP256_SQRT: {umask: 0x60, group: fp256}
      FP256_CMP: {umask: 0x70, group: fp256}
      FP256_CVT: {umask: 0x80, group: fp256}
      FP256_BLEND: {umask: 0x90, group: fp256}
      FP256_MOV: {umask: 0xa0, group: fp256}
      FP256_SHUFFLE: {umask: 0xb0, group: fp256}
      FP256_BFLOAT: {umask: 0xc0, group: fp256}
      FP256_LOGICAL: {umask: 0xd0, group: fp256}
      FP256_OTHER: {umask: 0xe0, group: fp256}
      FP256_ALL: {umask: 0xf0, group: fp256}
  PACKED_INT_OPS_RETIRED:
    event: 0x0d
    masks:
      INT128_NONE: {umask: 0x00, group: int128, alone: true, default: true}
      INT128_ADD: {umask: 0x01, group: int128}
      INT128_SUB: {umask: 0x02, group: int128}
      INT128_MUL: {umask: 0x03, group: int128}
      INT128_MAC: {umask: 0x04, group: int128}
      INT128_AES: {umask: 0x05, group: int128}
      INT128_SHA: {umask: 0x06, group: int128}
      INT128_CMP: {umask: 0x07, group: int128}
      INT128_CVT: {umask: 0x08, group: int128}
      INT128_SHIFT: {umask: 0x09, group: int128}
      INT128_MOV: {umask: 0x0a, group: int128}
      INT128_SHUFFLE: {umask: 0x0b, group: int128}
      INT128_VNNI: {umask: 0x0c, group: int128}
      INT128_LOGICAL: {umask: 0x0d, group: int128}
      INT128_OTHER: {umask: 0x0e, group: int128}
      INT128_ALL: {umask: 0x0f, group: int128}
      INT256_NONE: {umask: 0x00, group: int256, alone: true, default: true}
      INT256_ADD: {umask: 0x10, group: int256}
      INT256_SUB: {umask: 0x20, group: int256}
      INT256_MUL: {umask: 0x30, group: int256}
      INT256_MAC: {umask: 0x40, group: int256}
      INT256_AES: {umask: 0x50, group: int256}
      INT256_SHA: {umask: 0x60, group: int256}
      INT256_CMP: {umask: 0x70, group: int256}
      INT256_CVT: {umask: 0x80, group: int256}
      INT256_SHIFT: {umask: 0x90, group: int256}
      INT256_MOV: {umask: 0xa0, group: int256}
      INT256_SHUFFLE: {umask: 0xb0, group: int256}
      INT256_VNNI: {umask: 0xc0, group: int256}
      INT256_LOGICAL: {umask: 0xd0, group: int256}
      INT256_OTHER: {umask: 0xe0, group: int256}
      INT256_ALL: {umask: 0xf0, group: int256}
  FP_DISPATCH_FAULTS:
    event: 0x0e
    combine: true
    masks:
      X87_FILL_FAULT: {umask: 0x01}
      XMM_FILL_FAULT: {umask: 0x02}
      YMM_FILL_FAULT: {umask: 0x04}
      YMM_SPILL_FAULT: {umask: 0x08}
      ANY: {umask: 0x0f, alone: true, default: true}
  PACKED_512_BIT_OPS_RETIRED:
    event: 0x0f
    masks:
      FP512_NONE: {umask: 0x00, group: fp512, alone: true, default: true}
      FP512_ADD: {umask: 0x01, group: fp512}
      FP512_SUB: {umask: 0x02, group: fp512}
      FP512_MUL: {umask: 0x03, group: fp512}
      FP512_MAC: {umask: 0x04, group: fp512}
      FP512_DIV: {umask: 0x05, group: fp512}
      FP512_SQRT: {umask: 0x06, group: fp512}
      FP512_CMP: {umask: 0x07, group: fp512}
      FP512_CVT: {umask: 0x08, group: fp512}
      FP512_BLEND: {umask: 0x09, group: fp512}
      FP512_MOV: {umask: 0x0a, group: fp512}
      FP512_SHUFFLE: {umask: 0x0b, group: fp512}
      FP512_BFLOAT: {umask: 0x0c, group: fp512}
      FP512_LOGICAL: {umask: 0x0d, group: fp512}
      FP512_OTHER: {umask: 0x0e, group: fp512}
      FP512_ALL: {umask: 0x0f, group: fp512}
      INT512_NONE: {umask: 0x00, group: int512, alone: true, default: true}
      INT512_ADD: {umask: 0x10, group: int512}
      INT512_SUB: {umask: 0x20, group: int512}
      INT512_MUL: {umask: 0x30, group: int512}
      INT512_MAC: {umask: 0x40, group: int512}
      INT512_AES: {umask: 0x50, group: int512}
      INT512_SHA: {umask: 0x60, group: int512}
      INT512_CMP: {umask: 0x70, group: int512}
      INT512_CVT: {umask: 0x80, group: int512}
      INT512_SHIFT: {umask: 0x90, group: int512}
      INT512_MOV: {umask: 0xa0, group: int512}
      INT512_SHUFFLE: {umask: 0xb0, group: int512}
      INT512_VNNI: {umask: 0xc0, group: int512}
      INT512_LOGICAL: {umask: 0xd0, group: int512}
      INT512_OTHER: {umask: 0xe0, group: int512}
      INT512_ALL: {umask: 0xf0, group: int512}
  NSQ_READ_STALLS:
    event: 0x13
    combine: true
    masks:
      FP_PRF_STALL: {umask: 0x02}
      K_PRF_STALL: {umask: 0x04}
      FP_SQ_STALL: {umask: 0x08}
      ANY: {umask: 0x0e, alone: true, default: true}
  BAD_STATUS_STLI:
    event: 0x24
    masks:
      STLI_OTHER: {umask: 0x02, default: true}
  RETIRED_LOCK_INSTRUCTIONS:
    event: 0x25
    combine: true
    masks:
      BUS_LOCK: {umask: 0x01}
      ANY: {umask: 0x1f, alone: true, default: true}
  RETIRED_CLFLUSH_INSTRUCTIONS: {event: 0x26}
  RETIRED_CPUID_INSTRUCTIONS: {event: 0x27}
  LS_DISPATCH:
    event: 0x29
    combine: true
    masks:
      LD_DISPATCH: {umask: 0x01}
      STORE_DISPATCH: {umask: 0x02}
      LD_ST_DISPATCH: {umask: 0x04}
  SMI_RECEIVED: {event: 0x2b}
  INTERRUPT_TAKEN: {event: 0x2c}
  STORE_TO_LOAD_FORWARD: {event: 0x35}
  STORE_GLOBALLY_VISIBLE_CANCELS_2:
    event: 0x37
    masks:
      OLDER_ST_VISIBLE_CANCEL: {umask: 0x01, default: true}
  MAB_ALLOCATION_BY_TYPE:
    event: 0x41
    combine: true
    masks:
      LS: {umask: 0x07}
      HW_PF: {umask: 0x08}
      ALL: {umask: 0x0f, alone: true, default: true}
  DEMAND_DATA_CACHE_FILLS_FROM_SYSTEM: {event: 0x43, combine: true, masks: source}
  ANY_DATA_CACHE_FILLS_FROM_SYSTEM: {event: 0x44, combine: true, masks: source}
  L1_DTLB_MISS:
    event: 0x45
    combine: true
    masks:
      TLB_RELOAD_4K_L2_HIT: {umask: 0x01}
      TLB_RELOAD_COALESCED_PAGE_HIT: {umask: 0x02}
      TLB_RELOAD_2M_L2_HIT: {umask: 0x04}
      TLB_RELOAD_1G_L2_HIT: {umask: 0x08}
      TLB_RELOAD_4K_L2_MISS: {umask: 0x10}
      TLB_RELOAD_COALESCED_PAGE_MISS: {umask: 0x20}
      TLB_RELOAD_2M_L2_MISS: {umask: 0x40}
      TLB_RELOAD_1G_L2_MISS: {umask: 0x80}
  MISALIGNED_LOADS:
    event: 0x47
    combine: true
    masks:
      MA64: {umask: 0x01}
      MA4K: {umask: 0x02}
  PREFETCH_INSTRUCTIONS_DISPATCHED:
    event: 0x4b
    combine: true
    masks:
      PREFETCH_T0_T1_T2: {umask: 0x01}
      PREFETCHW: {umask: 0x02}
      PREFETCHNTA: {umask: 0x04}
      ANY: {umask: 0x07, alone: true, default: true}
  WRITE_COMBINING_BUFFER_CLOSE:
    event: 0x50
    masks:
      FULL_LINE_64B: {umask: 0x01, default: true}
  INEFFECTIVE_SOFTWARE_PREFETCH:
    event: 0x52
    combine: true
    masks:
      SW_PF_DC_HIT: {umask: 0x01}
      SW_PF_MAB_HIT: {umask: 0x02}
  SOFTWARE_PREFETCH_DATA_CACHE_FILLS: {event: 0x59, combine: true, masks: source}
  HARDWARE_PREFETCH_DATA_CACHE_FILLS: {event: 0x5a, combine: true, masks: source}
  ALLOC_MAB_COUNT: {event: 0x5f}
  CYCLES_NOT_IN_HALT: {event: 0x76}
  TLB_FLUSHES:
    event: 0x78
    masks:
      TLB_FLUSHES: {umask: 0xff, default: true}
  P0_FREQ_CYCLES_NOT_IN_HALT:
    event: 0x120
    masks:
      P0_FREQ_CYCLES: {umask: 0x01, default: true}
  INSTRUCTION_CACHE_REFILLS_FROM_L2: {event: 0x82}
  INSTRUCTION_CACHE_REFILLS_FROM_SYSTEM: {event: 0x83}
  L1_ITLB_MISS_L2_ITLB_HIT: {event: 0x84}
  L1_ITLB_MISS_L2_ITLB_MISS:
    event: 0x85
    combine: true
    masks:
      IF4K: {umask: 0x01}
      IF2M: {umask: 0x02}
      IF1G: {umask: 0x04}
      COALESCED4K: {umask: 0x08}
  BP_CORRECTION: {event: 0x8b}
  DYNAMIC_INDIRECT_PREDICTIONS: {event: 0x8e}
  DECODER_OVERRIDE_BRANCH_PRED: {event: 0x91}
  L1_ITLB_FETCH_HIT:
    event: 0x94
    combine: true
    masks:
      IF4K: {umask: 0x01}
      IF2M: {umask: 0x02}
      IF1G: {umask: 0x04}
  BP_REDIRECTS:
    event: 0x9f
    combine: true
    masks:
      RESYNC: {umask: 0x01}
      EX_REDIR: {umask: 0x02}
  FETCH_IBS_EVENTS:
    event: 0x188
    combine: true
    masks:
      FETCH_TAGGED: {umask: 0x02}
      SAMPLE_FILTERED: {umask: 0x08}
      SAMPLE_VAL: {umask: 0x10}
  OP_CACHE_HIT_MISS:
    event: 0x28f
    combine: true
    masks:
      OC_HIT: {umask: 0x03}
      OC_MISS: {umask: 0x04}
      ALL_OC_ACCESS: {umask: 0x07, alone: true, default: true}
  IC_FILLS: {event: 0x29c, combine: true, masks: source}
  OPS_QUEUE_EMPTY: {event: 0xa9}
  OPS_SOURCE_DISPATCHED_FROM_DECODER:
    event: 0xaa
    combine: true
    masks:
      DECODER: {umask: 0x01}
      OPCACHE: {umask: 0x02}
  OPS_TYPE_DISPATCHED_FROM_DECODER:
    event: 0xab
    masks:
      FP_DISPATCH: {umask: 0x04}
      INTEGER_DISPATCH: {umask: 0x08}
  DISPATCH_RESOURCE_STALL_CYCLES_1:
    event: 0xae
    combine: true
    masks:
      INT_PHY_REG_FILE_RSRC_STALL: {umask: 0x01}
      LOAD_QUEUE_RSRC_STALL: {umask: 0x02}
      STORE_QUEUE_RSRC_STALL: {umask: 0x04}
      INT_PHY_FLAG_REG_FILE_RSRC_STALL: {umask: 0x08}
      TAKEN_BRANCH_BUFFER_RSRC_STALL: {umask: 0x10}
      FP_SCHEDULER_RSRC_STALL: {umask: 0x40}
  DISPATCH_RESOURCE_STALL_CYCLES_2:
    event: 0xaf
    combine: true
    masks:
      INT_SQ_0: {umask: 0x01}
      INT_SQ_1: {umask: 0x02}
      INT_SQ_2: {umask: 0x04}
      INT_SQ_3: {umask: 0x08}
      INT_SQ_4: {umask: 0x10}
      INT_SQ_5: {umask: 0x20}
      RET_Q: {umask: 0x80}
  DISPATCH_STALLS_1:
    event: 0x1a0
    masks:
      FE_NO_OPS: {umask: 0x01}
      BE_STALLS: {umask: 0x1e}
      SMT_CONTENTION: {umask: 0x60}
  DISPATCH_STALLS_2:
    event: 0x1a2
    masks:
      NO_RESOURCES: {umask: 0x30, default: true}
  RETIRED_INSTRUCTIONS: {event: 0xc0}
  RETIRED_OPS: {event: 0xc1}
  RETIRED_BRANCH_INSTRUCTIONS: {event: 0xc2}
  RETIRED_BRANCH_INSTRUCTIONS_MISPREDICTED: {event: 0xc3}
  RETIRED_TAKEN_BRANCH_INSTRUCTIONS: {event: 0xc4}
  RETIRED_TAKEN_BRANCH_INSTRUCTIONS_MISPREDICTED: {event: 0xc5}
  RETIRED_FAR_CONTROL_TRANSFERS: {event: 0xc6}
  RETIRED_NEAR_RETURNS: {event: 0xc8}
  RETIRED_NEAR_RETURNS_MISPREDICTED: {event: 0xc9}
  RETIRED_INDIRECT_BRANCH_INSTRUCTIONS_MISPREDICTED: {event: 0xca}
  RETIRED_INDIRECT_BRANCH_INSTRUCTIONS: {event: 0xcc}
  RETIRED_CONDITIONAL_BRANCH_INSTRUCTIONS: {event: 0xd1}
  DIV_CYCLES_BUSY_COUNT: {event: 0xd3}
  DIV_OP_COUNT: {event: 0xd4}
  CYCLES_NO_RETIRE:
    event: 0xd6
    combine: true
    masks:
      EMPTY: {umask: 0x01}
      NOT_COMPLETE_LOAD_AND_ALU: {umask: 0x02}
      OTHER: {umask: 0x08}
      THREAD_NOT_SELECTED: {umask: 0x10}
      NOT_COMPLETE_MISSING_LOAD: {umask: 0xa2, alone: true}
  RETIRED_UCODE_INSTRUCTIONS: {event: 0x1c1}
  RETIRED_UCODE_OPS: {event: 0x1c2}
  RETIRED_BRANCH_MISPREDICTED_DIRECTION_MISMATCH: {event: 0x1c7}
  RETIRED_UNCONDITIONAL_INDIRECT_BRANCH_INSTRUCTIONS_MISPREDICTED: {event: 0x1c8}
  RETIRED_UNCONDITIONAL_BRANCH_INSTRUCTIONS: {event: 0x1c9}
  TAGGED_IBS_OPS:
    event: 0x1cf
    combine: true
    masks:
      IBS_TAGGED_OPS: {umask: 0x01}
      IBS_TAGGED_OPS_RET: {umask: 0x02}
      IBS_COUNT_ROLLOVER: {umask: 0x04}
      IBS_TAGGED_OPS_FILTERED: {umask: 0x08}
      IBS_OP_VALID: {umask: 0x10}
  RETIRED_FUSED_INSTRUCTIONS: {event: 0x1d0}
  MEMORY_PROFILER_IBS_OPS:
    event: 0x2c0
    combine: true
    masks:
      MEM_IBS_TAGGED_OPS: {umask: 0x01}
      MEM_IBS_TAGGED_OPS_RET: {umask: 0x02}
      MEM_IBS_COUNT_ROLLOVER: {umask: 0x04}
      MEM_IBS_TAGGED_OPS_FILTERED: {umask: 0x08}
      MEM_IBS_OP_VALID: {umask: 0x10}
  REQUESTS_TO_L2_GROUP1:
    event: 0x60
    combine: true
    masks:
      MISC: {umask: 0x01}
      L2_HW_PF: {umask: 0x02}
      PREFETCH_L2_CMD: {umask: 0x04}
      CACHEABLE_IC_READ: {umask: 0x10}
      LS_RD_BLK_C_S: {umask: 0x20}
      RD_BLK_X: {umask: 0x40}
      RD_BLK_L: {umask: 0x80}
  REQUESTS_TO_L2_GROUP2:
    event: 0x61
    combine: true
    masks:
      LS_RD_SIZED_NC: {umask: 0x20}
      LS_RD_SIZED: {umask: 0x40}
  LS_TO_L2_WBC_REQUESTS:
    event: 0x63
    masks:
      WCB_CLOSE: {umask: 0x20, default: true}
  CORE_TO_L2_CACHEABLE_REQUEST_ACCESS_STATUS:
    event: 0x64
    combine: true
    masks:
      IC_FILL_MISS: {umask: 0x01}
      IC_FILL_HIT_S: {umask: 0x02}
      IC_FILL_HIT_X: {umask: 0x04}
      LS_RD_BLK_C: {umask: 0x08}
      LS_RD_BLK_X: {umask: 0x10}
      LS_RD_BLK_L_HIT_S: {umask: 0x20}
      LS_RD_BLK_L_HIT_X: {umask: 0x40}
      LS_RD_BLK_C_S: {umask: 0x80}
  L2_PREFETCH_HIT_L2: {event: 0x70, combine: true, masks: prefetch_level}
  L2_PREFETCH_HIT_L3: {event: 0x71, combine: true, masks: prefetch_level}
  L2_PREFETCH_MISS_L3: {event: 0x72, combine: true, masks: prefetch_level}
  L2_FILL_RESPONSE_SRC:
    event: 0x165
    combine: true
    masks:
      LOCAL_CCX: {umask: 0x02}
      NEAR_CACHE: {umask: 0x04}
      DRAM_IO_NEAR: {umask: 0x08}
      FAR_CACHE: {umask: 0x10}
      DRAM_IO_FAR: {umask: 0x40}
      ALT_MEM: {umask: 0x80}
      ALL_L3_RSP: {umask: 0xfe, alone: true, default: true}
  L2_SYS_BW:
    event: 0x175
    combine: true
    masks:
      LOCAL_DRAM_FILL: {umask: 0x01}
      REMOTE_DRAM_FILL: {umask: 0x02}
      NT_WRITE: {umask: 0x04}
      LOCAL_SCM_FILL: {umask: 0x10}
      REMOTE_SCM_FILL: {umask: 0x20}
      VICTIM: {umask: 0x40}
      TOTAL_SYS_BW_USAGE: {umask: 0xff, alone: true, default: true}

tests:
  - {encode: cycles, config: 0x76}
  - {encode: ref-cycles, config: 0x100000120}
  - {encode: stalled-cycles-frontend, config: 0xa9}
  - {encode: "RETIRED_SSE_AVX_FLOPS:FLOP_TYPE_PACKED_HALF", config: 0xef03, counters: [GP0, GP2, GP4]}
  - {encode: "RETIRED_FP_OPS_BY_TYPE:SCALAR_ADD:VECTOR_MUL", config: 0x310a}
  - {encode: "RETIRED_FP_OPS_BY_TYPE:SCALAR_ADD:SCALAR_SUB", refused: invalid}
  - {encode: "IC_FILLS:LCL_L2:LOCAL_CCX", config: 0x20000039c}
  - {schedule: [instructions], registers: {PERF_CTL0: 0x4300c0, GLOBAL_CTL: 1}}
  - {metric: frontend_bound, value: 20, counts: &counted {"OPS_SOURCE_DISPATCHED_FROM_DECODER:DECODER:OPCACHE": 400, RETIRED_OPS: 350, DISPATCH_STALLS_1.FE_NO_OPS: 200, DISPATCH_STALLS_1.BE_STALLS: 300, DISPATCH_STALLS_1.SMT_CONTENTION: 100}}
  - {metric: bad_speculation, value: 5, counts: *counted}
  - {metric: retiring, value: 35, counts: *counted}
  - {metric: backend_bound, value: 30, counts: *counted}
