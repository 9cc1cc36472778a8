# What differs from Zen 3. Names and codes follow Linux 6.12's perf.
format: 1
pmu: amdzen4
names: [amd64_fam19h_zen4]
title: AMD Zen 4
include: [amdzen3.yaml, common/amd-zen4.yaml]
detect: {vendor: AuthenticAMD, family: 0x19, model: [0x10..0x1f, 0x30..0x3f, 0x60..0xff]}

let:
  merged: event == 0x003

mask_sets:
  source: null
  own_l2:
    local_l2: {umask: 0x01, doc: The core's own L2 had the line}
  beyond_l2:
    local_ccx: {umask: 0x02, doc: The L3 or a neighbour's L2 in this CCX had the line}
    near_cache: {umask: 0x04, doc: Another CCX of this NUMA node had it}
    dram_io_near: {umask: 0x08, doc: Memory or a device of this NUMA node supplied it}
    far_cache: {umask: 0x10, doc: A CCX of another NUMA node had it}
    dram_io_far: {umask: 0x40, doc: Memory or a device of another NUMA node supplied it}
    alternate_memories: {umask: 0x80, doc: "Expansion memory, such as CXL, supplied it"}
  any_prefetch_source:
    all: {umask: 0xdf, alone: true, doc: From anywhere}
  prefetcher:
    l2_stream: {umask: 0x01, doc: "The L2's, which follows runs of lines"}
    l2_next_line: {umask: 0x02, doc: "The L2's, which takes the line after a miss"}
    l2_up_down: {umask: 0x04, doc: "The L2's, which takes the line above or below"}
    l2_burst: {umask: 0x08, doc: "The L2's, which races ahead of a run"}
    l2_stride: {umask: 0x10, doc: "The L2's, which follows evenly spaced addresses"}
    l1_stream: {umask: 0x20, doc: "The L1's, which follows runs of lines"}
    l1_stride: {umask: 0x40, doc: "The L1's, which follows evenly spaced addresses"}
    l1_region: {umask: 0x80, doc: "The L1's, which learns the accesses that cluster around an instruction's"}
    all: {umask: 0xff, alone: true, doc: Every prefetcher}

events:
  # Gone, or known by a new name below
  fpu_pipe_assignment: null
  fp_num_mov_elim_scal_op: null
  sse_avx_stalls: null
  ls_rdtsc: null
  ls_dc_accesses: null
  l1_data_cache_fills_all: null
  l1_data_cache_fills_from_external_ccx_cache: null
  l1_data_cache_fills_from_memory: null
  l1_data_cache_fills_from_remote_node: null
  l1_data_cache_fills_from_within_same_ccx: null
  l1_dtlb_misses: null
  l2_dtlb_misses: null
  ls_tablewalker: null
  ls_pref_instr_disp.prefetch: null
  ls_pref_instr_disp.prefetch_w: null
  ls_pref_instr_disp.prefetch_nta: null
  l2_cache_accesses_from_dc_misses: null
  l2_cache_accesses_from_ic_misses: null
  l2_request_g2: null
  l2_latency: null
  l2_wcb_req: null
  l2_cache_hits_from_dc_misses: null
  l2_cache_hits_from_ic_misses: null
  l2_cache_misses_from_dc_misses: null
  l2_cache_misses_from_ic_miss: null
  l2_fill_pending: null
  l2_cache_hits_from_l2_hwpf: null
  all_tlbs_flushed: null
  ic_fw32: null
  ic_fw32_miss: null
  l2_itlb_misses: null
  bp_l1_tlb_miss_l2_tlb_miss.if4k: null
  bp_l1_tlb_miss_l2_tlb_miss.if2m: null
  bp_l1_tlb_miss_l2_tlb_miss.if1g: null
  bp_l1_tlb_miss_l2_tlb_miss.coalesced_4k: null
  bp_l1_tlb_fetch_hit.if4k: null
  bp_l1_tlb_fetch_hit.if2m: null
  bp_l1_tlb_fetch_hit.if1g: null
  bp_snp_re_sync: null
  ic_fetch_stall: null
  bp_l1_btb_correct: null
  ic_cache_inval: null
  bp_tlb_rel: null
  ic_oc_mode_switch: null
  de_dis_uop_queue_empty_di0: null
  de_dis_cops_from_decoder: null
  macro_ops_retired: null
  ex_ret_brn_resync: null
  ex_ret_mmx_fp_instr: null

  # Floating point and vectors. In events 0x0a to 0x0d, each half of the unit mask is a number, not a set of bits.
  fp_ret_x87_fp_ops:
    event: 0x02
    doc: x87 arithmetic retired
    combine: true
    masks:
      add_sub_ops: {umask: 0x01, doc: Additions and subtractions}
      mul_ops: {umask: 0x02, doc: Multiplications}
      div_sqrt_ops: {umask: 0x04, doc: Divisions and square roots}
      all: {umask: 0x07, alone: true, doc: Every kind of arithmetic}
  fp_ret_sse_avx_ops:
    masks:
      bfloat_mac_flops: {umask: 0x10, doc: "Multiply-adds on bfloat16, worth two FLOPs each"}
      all: {umask: 0x1f}
  fp_retired_ser_ops:
    masks:
      all: {umask: 0x0f, alone: true, doc: For any of these reasons}
  fp_ops_retired_by_width:
    event: 0x08
    doc: Micro-ops retired by the floating-point unit, by the size of their operands
    combine: true
    masks:
      x87_uops_retired: {umask: 0x01, doc: On the x87 stack}
      mmx_uops_retired: {umask: 0x02, doc: On MMX registers}
      scalar_uops_retired: {umask: 0x04, doc: On one element}
      pack_128_uops_retired: {umask: 0x08, doc: On a whole XMM register}
      pack_256_uops_retired: {umask: 0x10, doc: On a whole YMM register}
      pack_512_uops_retired: {umask: 0x20, doc: On a whole ZMM register}
      all: {umask: 0x3f, alone: true, doc: Of any size}
  fp_ops_retired_by_type:
    event: 0x0a
    doc: Floating-point micro-ops retired, scalar or vector, by operation
    masks:
      scalar_add: {umask: 0x01}
      scalar_sub: {umask: 0x02}
      scalar_mul: {umask: 0x03}
      scalar_mac: {umask: 0x04, doc: Fused multiply-adds of one element}
      scalar_div: {umask: 0x05}
      scalar_sqrt: {umask: 0x06}
      scalar_cmp: {umask: 0x07, doc: Comparisons of one element}
      scalar_cvt: {umask: 0x08, doc: Conversions of one element to another format}
      scalar_blend: {umask: 0x09, doc: Choices of one element from two sources}
      scalar_other: {umask: 0x0e, doc: Scalar ops that no other mask names}
      scalar_all: {umask: 0x0f, doc: Every op on one element}
      vector_add: {umask: 0x10}
      vector_sub: {umask: 0x20}
      vector_mul: {umask: 0x30}
      vector_mac: {umask: 0x40, doc: Fused multiply-adds of vectors}
      vector_div: {umask: 0x50}
      vector_sqrt: {umask: 0x60}
      vector_cmp: {umask: 0x70, doc: Comparisons of vectors}
      vector_cvt: {umask: 0x80, doc: Conversions of vectors to another format}
      vector_blend: {umask: 0x90, doc: Element-wise choices between two vectors}
      vector_shuffle: {umask: 0xb0, doc: "Rearrangements of elements, also inside dot products and horizontal adds"}
      vector_logical: {umask: 0xd0, doc: "AND, OR and XOR of vectors"}
      vector_other: {umask: 0xe0, doc: Vector ops that no other mask names}
      vector_all: {umask: 0xf0, doc: Every op on vectors}
      all: {umask: 0xff, doc: Scalar and vector ops together}
  sse_avx_ops_retired:
    event: 0x0b
    doc: Vector integer micro-ops retired, by instruction set and operation
    masks:
      mmx_add: {umask: 0x01}
      mmx_sub: {umask: 0x02}
      mmx_mul: {umask: 0x03}
      mmx_mac: {umask: 0x04, doc: MMX multiply-adds}
      mmx_cmp: {umask: 0x07, doc: MMX comparisons}
      mmx_shift: {umask: 0x09}
      mmx_mov: {umask: 0x0a, doc: MMX moves}
      mmx_shuffle: {umask: 0x0b, doc: "MMX rearrangements of elements, also inside other instructions"}
      mmx_pack: {umask: 0x0c, doc: MMX narrowing of elements}
      mmx_logical: {umask: 0x0d, doc: "MMX AND, OR and XOR"}
      mmx_other: {umask: 0x0e, doc: MMX ops that no other mask names}
      mmx_all: {umask: 0x0f, doc: Every MMX op}
      sse_avx_add: {umask: 0x10}
      sse_avx_sub: {umask: 0x20}
      sse_avx_mul: {umask: 0x30}
      sse_avx_mac: {umask: 0x40, doc: SSE and AVX multiply-adds}
      sse_avx_aes: {umask: 0x50, doc: Steps of the AES cipher}
      sse_avx_sha: {umask: 0x60, doc: Steps of the SHA hashes}
      sse_avx_cmp: {umask: 0x70, doc: SSE and AVX comparisons}
      sse_avx_clm: {umask: 0x80, doc: Carry-less multiplications}
      sse_avx_shift: {umask: 0x90}
      sse_avx_mov: {umask: 0xa0, doc: SSE and AVX moves}
      sse_avx_shuffle: {umask: 0xb0, doc: "SSE and AVX rearrangements of elements, also inside other instructions"}
      sse_avx_pack: {umask: 0xc0, doc: SSE and AVX narrowing of elements}
      sse_avx_logical: {umask: 0xd0, doc: "SSE and AVX AND, OR and XOR"}
      sse_avx_other: {umask: 0xe0, doc: SSE and AVX ops that no other mask names}
      sse_avx_all: {umask: 0xf0, doc: Every SSE and AVX op}
      all: {umask: 0xff, doc: "MMX, SSE and AVX together"}
  fp_pack_ops_retired:
    event: 0x0c
    doc: Vector floating-point micro-ops retired, by width (128 or 256 bits) and operation
    masks:
      fp128_add: {umask: 0x01}
      fp128_sub: {umask: 0x02}
      fp128_mul: {umask: 0x03}
      fp128_mac: {umask: 0x04, doc: Fused multiply-adds on XMM}
      fp128_div: {umask: 0x05}
      fp128_sqrt: {umask: 0x06}
      fp128_cmp: {umask: 0x07, doc: Comparisons on XMM}
      fp128_cvt: {umask: 0x08, doc: Format conversions on XMM}
      fp128_blend: {umask: 0x09, doc: Element-wise choices between two XMM sources}
      fp128_shuffle: {umask: 0x0b, doc: "Rearrangements on XMM, also inside dot products and horizontal adds"}
      fp128_logical: {umask: 0x0d, doc: "AND, OR and XOR on XMM"}
      fp128_other: {umask: 0x0e, doc: XMM ops that no other mask names}
      fp128_all: {umask: 0x0f, doc: Every op on XMM}
      fp256_add: {umask: 0x10}
      fp256_sub: {umask: 0x20}
      fp256_mul: {umask: 0x30}
      fp256_mac: {umask: 0x40, doc: Fused multiply-adds on YMM}
      fp256_div: {umask: 0x50}
      fp256_sqrt: {umask: 0x60}
      fp256_cmp: {umask: 0x70, doc: Comparisons on YMM}
      fp256_cvt: {umask: 0x80, doc: Format conversions on YMM}
      fp256_blend: {umask: 0x90, doc: Element-wise choices between two YMM sources}
      fp256_shuffle: {umask: 0xb0, doc: "Rearrangements on YMM, also inside dot products and horizontal adds"}
      fp256_logical: {umask: 0xd0, doc: "AND, OR and XOR on YMM"}
      fp256_other: {umask: 0xe0, doc: YMM ops that no other mask names}
      fp256_all: {umask: 0xf0, doc: Every op on YMM}
      all: {umask: 0xff, doc: Both widths together}
  packed_int_op_type:
    event: 0x0d
    doc: Vector integer micro-ops retired, by width (128 or 256 bits) and operation
    masks:
      int128_add: {umask: 0x01}
      int128_sub: {umask: 0x02}
      int128_mul: {umask: 0x03}
      int128_mac: {umask: 0x04, doc: Multiply-adds on XMM}
      int128_aes: {umask: 0x05, doc: Steps of the AES cipher on XMM}
      int128_sha: {umask: 0x06, doc: Steps of the SHA hashes on XMM}
      int128_cmp: {umask: 0x07, doc: Comparisons on XMM}
      int128_clm: {umask: 0x08, doc: Carry-less multiplications on XMM}
      int128_shift: {umask: 0x09}
      int128_mov: {umask: 0x0a, doc: Moves of XMM}
      int128_shuffle: {umask: 0x0b, doc: "Rearrangements on XMM, also inside other instructions"}
      int128_pack: {umask: 0x0c, doc: Narrowing of elements on XMM}
      int128_logical: {umask: 0x0d, doc: "AND, OR and XOR on XMM"}
      int128_other: {umask: 0x0e, doc: XMM ops that no other mask names}
      int128_all: {umask: 0x0f, doc: Every op on XMM}
      int256_add: {umask: 0x10}
      int256_sub: {umask: 0x20}
      int256_mul: {umask: 0x30}
      int256_mac: {umask: 0x40, doc: Multiply-adds on YMM}
      int256_cmp: {umask: 0x70, doc: Comparisons on YMM}
      int256_shift: {umask: 0x90}
      int256_mov: {umask: 0xa0, doc: Moves of YMM}
      int256_shuffle: {umask: 0xb0, doc: "Rearrangements on YMM, also inside other instructions"}
      int256_pack: {umask: 0xc0, doc: Narrowing of elements on YMM}
      int256_logical: {umask: 0xd0, doc: "AND, OR and XOR on YMM"}
      int256_other: {umask: 0xe0, doc: YMM ops that no other mask names}
      int256_all: {umask: 0xf0, doc: Every op on YMM}
      all: {umask: 0xff, doc: Both widths together}
  fp_disp_faults:
    masks:
      sse_avx_all: {umask: 0x0e, alone: true, doc: "For XMM and YMM state, as when SSE and AVX code are mixed"}
      all: {umask: 0x0f, alone: true, doc: For any state}

  # Loads, stores and the L1 data cache
  ls_locks:
    masks:
      non_spec_lock: null
      spec_lock_lo_spec: null
      spec_lock_hi_spec: null
  ls_mab_alloc:
    masks:
      loads: null
      stores: null
      dc_prefetcher: null
  ls_dmnd_fills_from_sys:
    masks:
      - own_l2
      - beyond_l2
      - all: {umask: 0xff, alone: true, doc: From anywhere}
  ls_any_fills_from_sys:
    masks:
      - own_l2
      - beyond_l2
      - local_all: {umask: 0x03, alone: true, doc: Some cache of this CCX had it}
        remote_cache: {umask: 0x14, alone: true, doc: "Another CCX had it, near or far"}
        dram_io_all: {umask: 0x48, alone: true, doc: "Memory or a device supplied it, near or far"}
        all_dram_io: {umask: 0x48, alone: true, same_as: dram_io_all, doc: "Memory or a device supplied it, near or far"}
        far_all: {umask: 0x50, alone: true, doc: It came from another NUMA node}
        all: {umask: 0xff, alone: true, doc: From anywhere}
  ls_l1_d_tlb_miss:
    masks:
      all_l2_miss: {umask: 0xf0, alone: true, doc: "Any size, needing a table walk"}
  ls_pref_instr_disp:
    umask: null
    combine: true
    masks:
      prefetch: {umask: 0x01, doc: "PREFETCHT0, T1 and T2"}
      prefetch_w: {umask: 0x02, doc: "PREFETCHW, which readies a line for writing"}
      prefetch_nta: {umask: 0x04, doc: "PREFETCHNTA, for data that is used once"}
      all: {umask: 0x07, alone: true, doc: Every kind}
  ls_inef_sw_pref:
    masks:
      all: {umask: 0x03, alone: true, doc: For either reason}
  ls_sw_pf_dc_fills: {masks: [own_l2, beyond_l2, any_prefetch_source]}
  ls_hw_pf_dc_fills: {masks: [own_l2, beyond_l2, any_prefetch_source]}
  ls_tlb_flush:
    masks:
      all_tlb_flushes: null
      all: {umask: 0xff, doc: Of every kind}
  ls_not_halted_p0_cyc:
    event: 0x120
    doc: Time while the thread is not halted, on a clock that boost and power saving leave alone
    masks:
      p0_freq_cyc: {umask: 0x01, doc: In cycles of the base (P0) frequency}

  # L2 cache
  l2_request_g1:
    masks:
      group2: {doc: "The rare kinds, such as uncacheable reads and checks for overwritten code"}
      all_dc: {umask: 0xe8, alone: true, doc: Everything from the L1 data cache}
      all: {umask: 0xff, alone: true, doc: Every request}
  l2_cache_req_stat:
    masks:
      ic_hit_in_l2: {umask: 0x06, alone: true, doc: Every hit for code}
      dc_hit_in_l2: {umask: 0xf0, alone: true, doc: Every hit for data}
      dc_access_in_l2: {umask: 0xf8, alone: true, doc: "Data, hit or miss"}
      all: {umask: 0xff, alone: true, doc: "Code and data, hit or miss"}
  l2_pf_hit_l2: {umask: null, combine: true, masks: prefetcher}
  l2_pf_miss_l2_hit_l3: {umask: null, combine: true, masks: prefetcher}
  l2_pf_miss_l2_l3: {umask: null, combine: true, masks: prefetcher}

  # Instruction fetch
  bp_l1_tlb_miss_l2_tlb_miss:
    umask: null
    combine: true
    masks:
      if4k: {umask: 0x01, doc: In a 4 KB page}
      if2m: {umask: 0x02, doc: In a 2 MB page}
      if1g: {umask: 0x04, doc: In a 1 GB page}
      coalesced_4k: {umask: 0x08, doc: In four 4 KB pages held as one entry}
      all: {umask: 0x0f, alone: true, doc: In a page of any size}
  bp_l1_tlb_fetch_hit:
    umask: null
    combine: true
    masks:
      if4k: {umask: 0x01, doc: "In a 4 KB page, or four held as one entry"}
      if2m: {umask: 0x02, doc: In a 2 MB page}
      if1g: {umask: 0x04, doc: In a 1 GB page}
      all: {umask: 0x07, alone: true, doc: In a page of any size}
  resyncs_or_nc_redirects: {event: 0x96, doc: Times that fetch started over for some reason other than a misprediction}

  # Dispatch
  de_op_queue_empty: {event: 0xa9, doc: Cycles in which the front end had no op ready for dispatch}
  de_src_op_disp:
    event: 0xaa
    doc: Ops dispatched, by where the front end got them
    combine: true
    masks:
      decoder: {umask: 0x01, doc: Fresh from the decoder}
      op_cache: {umask: 0x02, doc: Out of the cache of decoded ops}
      loop_buffer: {umask: 0x04, doc: Replayed from the buffer for short loops}
      all: {umask: 0x07, alone: true, doc: From anywhere}
  de_dis_ops_from_decoder:
    event: 0xab
    doc: Ops dispatched, by the half of the core that receives them
    masks:
      any_fp_dispatch: {umask: 0x04, doc: The floating-point and vector half}
      disp_op_type.any_integer_dispatch: {umask: 0x08, doc: The integer half}
  de_dis_dispatch_token_stalls1:
    masks:
      int_sched_misc_token_stall: null
  de_dis_dispatch_token_stalls2:
    masks:
      agsq_token_stall: null
  de_no_dispatch_per_slot:
    event: 0x1a0
    doc: Dispatch slots that went unused, by cause; the first level of top-down analysis
    masks:
      no_ops_from_frontend: {umask: 0x01, doc: There was no op to put in them}
      backend_stalls: {umask: 0x1e, doc: The back end had no room}
      smt_contention: {umask: 0x60, doc: It was the sibling thread's turn}

  # Retirement
  ex_no_retire:
    event: 0xd6
    doc: Cycles in which nothing retired, by cause
    combine: true
    masks:
      empty: {umask: 0x01, doc: No op was in flight}
      not_complete: {umask: 0x02, doc: The oldest op had not finished}
      other: {umask: 0x08, doc: "Something else, such as a fault or a trap"}
      thread_not_selected: {umask: 0x10, doc: It was the sibling thread's turn}
      all: {umask: 0x1b, alone: true, doc: Whatever the cause}
      load_not_complete: {umask: 0xa2, alone: true, doc: The oldest op was held up by a load}
  ex_ret_ucode_instr: {event: 0x1c1, doc: Retired instructions that ran as microcode}
  ex_ret_ucode_ops: {event: 0x1c2, doc: Retired ops that came from microcode}
  ex_ret_uncond_brnch_instr_mispred: {event: 0x1c8, doc: Indirect jumps and calls that retired after a wrong prediction}
  ex_ret_uncond_brnch_instr: {event: 0x1c9, doc: Retired branches that have no condition}
  ex_tagged_ibs_ops:
    masks:
      ibs_count_rollover: null

aliases:
  ref-cycles: ls_not_halted_p0_cyc.p0_freq_cyc
  # libpfm4's names for events without masks
  OPS_QUEUE_EMPTY: de_op_queue_empty
  RETIRED_UCODE_INSTRUCTIONS: ex_ret_ucode_instr
  RETIRED_UCODE_OPS: ex_ret_ucode_ops
  RETIRED_UNCONDITIONAL_BRANCH_INSTRUCTIONS: ex_ret_uncond_brnch_instr
  RETIRED_UNCONDITIONAL_INDIRECT_BRANCH_INSTRUCTIONS_MISPREDICTED: ex_ret_uncond_brnch_instr_mispred

tests:
  - {encode: ref-cycles, config: 0x100000120}
  - {encode: ls_alloc_mab_count, counters: GP}
  - {encode: "fp_ops_retired_by_type:scalar_add:scalar_sub", refused: invalid}
  - {schedule: [cycles, fp_ret_sse_avx_ops.mult_flops], registers: {PERF_CTL2: 0x430203, GLOBAL_CTL: 0b1101}}
