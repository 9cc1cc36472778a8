# What differs from Zen 4. Names and codes follow Linux 6.12's perf.
format: 1
pmu: amdzen5
names: [amd64_fam1ah_zen5]
title: AMD Zen 5
include: amdzen4.yaml
detect: {vendor: AuthenticAMD, family: 0x1a}

mask_sets:
  prefetcher: null
  prefetch_level:
    l2_hwpf: {umask: 0x1f, doc: Asked for by the prefetchers of the L2}
    l1_dc_hwpf: {umask: 0xe0, doc: Asked for by the prefetchers of the L1 data cache}
    l1_dc_l2_hwpf: {umask: 0xff, alone: true, doc: Asked for by either level}

events:
  # Gone, or known by a new name below
  fp_retired_ser_ops: null
  all_data_cache_accesses: null
  resyncs_or_nc_redirects: null
  de_dis_dispatch_token_stalls1: null
  de_dis_dispatch_token_stalls2: null

  # Floating point and vectors
  fp_ret_sse_avx_ops:
    masks:
      bfloat_mac_flops: null
      all: {umask: 0x0f}
      bfloat16_flops: {umask: 0x20, combine: false, doc: On bfloat16 values}
      scalar_single_flops: {umask: 0x40, combine: false, doc: On one 32-bit value}
      packed_single_flops: {umask: 0x60, combine: false, doc: On vectors of 32-bit values}
      scalar_double_flops: {umask: 0x80, combine: false, doc: On one 64-bit value}
      packed_double_flops: {umask: 0xa0, combine: false, doc: On vectors of 64-bit values}
  fp_ops_retired_by_type:
    masks:
      scalar_mov: {umask: 0x0a, doc: Moves of one element}
      scalar_shuffle: {umask: 0x0b, doc: "Repositioning of one element, also inside other instructions"}
      scalar_bfloat: {umask: 0x0c, doc: Work on one bfloat16 value}
      scalar_logical: {umask: 0x0d, doc: "AND, OR and XOR of one element"}
      vector_mov: {umask: 0xa0, doc: Moves of vectors}
      vector_bfloat: {umask: 0xc0, doc: Work on vectors of bfloat16}
  sse_avx_ops_retired:
    masks:
      mmx_aes: {umask: 0x05, doc: "Steps of the AES cipher, in the MMX half of the mask"}
      mmx_sha: {umask: 0x06, doc: "Steps of the SHA hashes, in the MMX half of the mask"}
      mmx_cvt: {umask: 0x08, doc: MMX conversions and narrowing}
      mmx_vnni: {umask: 0x0c, doc: "Neural-network dot products, in the MMX half of the mask"}
      sse_avx_cvt: {umask: 0x80, doc: SSE and AVX conversions and narrowing}
      sse_avx_vnni: {umask: 0xc0, doc: Neural-network dot products}
      mmx_pack: {same_as: mmx_vnni, deprecated: Use mmx_vnni, doc: Zen 4's name for a code that now counts dot products}
      sse_avx_clm: {same_as: sse_avx_cvt, deprecated: Use sse_avx_cvt, doc: Zen 4's name for a code that now counts conversions}
      sse_avx_pack: {same_as: sse_avx_vnni, deprecated: Use sse_avx_vnni, doc: Zen 4's name for a code that now counts dot products}
  fp_pack_ops_retired:
    masks:
      fp128_mov: {umask: 0x0a, doc: Moves of XMM}
      fp128_bfloat: {umask: 0x0c, doc: Work on bfloat16 in XMM}
      fp256_mov: {umask: 0xa0, doc: Moves of YMM}
      fp256_bfloat: {umask: 0xc0, doc: Work on bfloat16 in YMM}
  packed_int_op_type:
    masks:
      int128_cvt: {umask: 0x08, doc: Conversions and narrowing on XMM}
      int128_vnni: {umask: 0x0c, doc: Neural-network dot products on XMM}
      int256_aes: {umask: 0x50, doc: Steps of the AES cipher on YMM}
      int256_sha: {umask: 0x60, doc: Steps of the SHA hashes on YMM}
      int256_cvt: {umask: 0x80, doc: Conversions and narrowing on YMM}
      int256_vnni: {umask: 0xc0, doc: Neural-network dot products on YMM}
      int128_clm: {same_as: int128_cvt, deprecated: Use int128_cvt, doc: Zen 4's name for a code that now counts conversions}
      int128_pack: {same_as: int128_vnni, deprecated: Use int128_vnni, doc: Zen 4's name for a code that now counts dot products}
      int256_pack: {same_as: int256_vnni, deprecated: Use int256_vnni, doc: Zen 4's name for a code that now counts dot products}

  # Loads, stores and the caches
  ls_locks:
    masks:
      all: {umask: 0x1f, alone: true, doc: In any way}
  ls_dispatch:
    masks:
      all: {umask: 0x07, alone: true, doc: Every kind}
  ls_mab_alloc:
    masks:
      load_store_allocations: {umask: 0x07}
      hardware_prefetcher_allocations: {umask: 0x08}
      all_allocations: {umask: 0x0f}
  wcb_close:
    event: 0x50
    doc: Write-combining buffers finished and sent on
    masks:
      full_line_64b: {umask: 0x01, doc: With the whole line written}
  l2_request_g1:
    masks:
      change_to_x: null
      all_dc: {umask: 0xe0}
      all_no_prefetch: {umask: 0xf1}
      all: {umask: 0xf7}
  l2_request_g2:
    event: 0x61
    doc: The rare kinds of request that reach the L2
    combine: true
    masks:
      ls_rd_sized_nc: {umask: 0x20, doc: Uncacheable data reads that are not kept coherent}
      ls_rd_sized: {umask: 0x40, doc: Uncacheable data reads that are kept coherent}
  l2_wcb_req:
    event: 0x63
    doc: Commands from the load-store unit to the L2's write-combining buffers
    masks:
      wcb_close: {umask: 0x20, doc: Finish a buffer and send it on}
  l2_pf_hit_l2: {masks: prefetch_level}
  l2_pf_miss_l2_hit_l3: {masks: prefetch_level}
  l2_pf_miss_l2_l3: {masks: prefetch_level}
  l2_fill_rsp_src:
    event: 0x165
    doc: "Lines brought into the L2, by source"
    combine: true
    masks:
      - beyond_l2
      - all: {umask: 0xde, alone: true, doc: From anywhere}

  # Instruction fetch
  bp_redirects:
    event: 0x9f
    doc: Times that the back end sent the branch predictor to a new address
    combine: true
    masks:
      resync: {umask: 0x01, doc: To restart the pipeline}
      ex_redir: {umask: 0x02, doc: Because a branch was mispredicted}
      all: {umask: 0x00, alone: true, doc: Whatever the cause}
  ic_fetch_ibs_events:
    event: 0x188
    doc: Fetches that instruction-based sampling picked to follow
    combine: true
    masks:
      fetch_tagged: {umask: 0x02, doc: All that were picked}
      sample_discarded: {umask: 0x04, doc: "Those dropped, but not by the filter"}
      sample_filtered: {umask: 0x08, doc: Those dropped by the filter}
      sample_valid: {umask: 0x10, doc: Those that were reported with an interrupt}

  # Dispatch
  de_src_op_disp:
    masks:
      decoder: null
      loop_buffer: null
      x86_decoder: {umask: 0x01, doc: Fresh from the decoder}
  de_dis_ops_from_decoder:
    masks:
      disp_op_type.any_integer_dispatch: null
      any_integer_dispatch: {umask: 0x08, doc: The integer half}
  de_dispatch_stall_cycle_dynamic_tokens_part1:
    event: 0xae
    doc: Cycles in which ops were ready to dispatch but a queue or register file had no room
    combine: true
    masks:
      int_phy_reg_file_rsrc_stall: {umask: 0x01, doc: No integer register was free}
      load_queue_rsrc_stall: {umask: 0x02, doc: The load queue was full}
      store_queue_rsrc_stall: {umask: 0x04, doc: The store queue was full}
      taken_brnch_buffer_rsrc: {umask: 0x10, doc: Too many taken branches were in flight}
      fp_sch_rsrc_stall: {umask: 0x40, doc: The queue ahead of the floating-point schedulers was full}
  de_dispatch_stall_cycle_dynamic_tokens_part2:
    event: 0xaf
    doc: Cycles in which ops were ready to dispatch but the integer core had no room
    combine: true
    masks:
      al_tokens: {umask: 0x01, doc: The ALU scheduler was full}
      ag_tokens: {umask: 0x02, doc: The address-generation scheduler was full}
      ex_flush_recovery: {umask: 0x04, doc: The integer core was recovering from a flush}
      retq: {umask: 0x20, doc: The retire queue was full}
  de_additional_resource_stalls:
    event: 0x1a2
    doc: Dispatch stalls that the two token events leave out
    masks:
      dispatch_stalls: {umask: 0x30, doc: Cycles lost for want of some further resource}

  # Retirement
  ex_ret_mmx_fp_instr:
    event: 0xcb
    doc: Instructions retired by the floating-point unit; moves count, so this is no measure of FLOPs
    combine: true
    masks:
      x87: {umask: 0x01, doc: The x87 set}
      mmx: {umask: 0x02, doc: The MMX set}
      sse: {umask: 0x04, doc: Every version of SSE and AVX}
  ex_tagged_ibs_ops:
    masks:
      ibs_count_rollover: {umask: 0x04, doc: Picks lost because the last sample was still in progress}

tests:
  - {encode: l2_fill_rsp_src.all, config: 0x10000de65}
  - {encode: fp_ret_sse_avx_ops.packed_double_flops, config: 0xa003, counters: [GP0, GP2, GP4]}
  - {encode: l2_request_g1.change_to_x, refused: unknown}
