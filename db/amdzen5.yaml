# Sources: Linux 6.12's arch/x86/events/amd/core.c for the rules and the generic names, and arch/x86/kernel/cpu/amd.c
#   for the ids. Models that it does not list go by perf's map file.
# Checked against: perf's encodings.
format: 1
pmu: amdzen5
names: [amd64_fam1ah_zen5]
title: AMD Zen 5
license: MIT
include:
  - common/amd-zen4.yaml
  - common/amd-zen-names.yaml
  - events/amdzen5/cpu.yaml
  - words/amd/zen.yaml
  - metrics/amd-zen5.yaml
  - names/amdzen5.yaml
detect: {vendor: AuthenticAMD, family: 0x1a, model: [0x00..0x4f, 0x60..0x7f, 0xb0..0xbf, 0xd0..0xd7, 0xf0..0xff]}

mask_sets:
  own_l2:
    local_l2: {umask: 0x01}
  beyond_l2:
    local_ccx: {umask: 0x02}
    near_cache: {umask: 0x04}
    dram_io_near: {umask: 0x08}
    far_cache: {umask: 0x10}
    dram_io_far: {umask: 0x40}
    alternate_memories: {umask: 0x80}
  any_prefetch_source:
    all: {umask: 0xdf, alone: true}
  prefetch_level:
    l2_hwpf: {umask: 0x1f}
    l1_dc_hwpf: {umask: 0xe0}
    l1_dc_l2_hwpf: {umask: 0xff, alone: true}

# Which masks may be given together; perf's files do not say. In events 0x0a to 0x0d each half of the unit mask is a
# number, so theirs may not.
events:
  fp_ret_x87_fp_ops: {combine: true, masks: {all: {alone: true}}}
  fp_ret_sse_avx_ops:
    combine: true
    masks:
      all: {alone: true}
      bfloat16_flops: {combine: false}
      scalar_single_flops: {combine: false}
      packed_single_flops: {combine: false}
      scalar_double_flops: {combine: false}
      packed_double_flops: {combine: false}
  fp_ops_retired_by_width: {combine: true, masks: {all: {alone: true}}}
  sse_avx_ops_retired:
    masks:
      mmx_pack: {same_as: mmx_vnni, deprecated: Use mmx_vnni}
      sse_avx_clm: {same_as: sse_avx_cvt, deprecated: Use sse_avx_cvt}
      sse_avx_pack: {same_as: sse_avx_vnni, deprecated: Use sse_avx_vnni}
  packed_int_op_type:
    masks:
      int128_clm: {same_as: int128_cvt, deprecated: Use int128_cvt}
      int128_pack: {same_as: int128_vnni, deprecated: Use int128_vnni}
      int256_pack: {same_as: int256_vnni, deprecated: Use int256_vnni}
  fp_disp_faults: {combine: true, masks: {sse_avx_all: {alone: true}, all: {alone: true}}}
  ls_locks: {combine: true, masks: {all: {alone: true}}}
  ls_dispatch: {combine: true, masks: {all: {alone: true}}}
  ls_mab_alloc:
    combine: true
    masks:
      load_store_allocations: {alone: true}
      hardware_prefetcher_allocations: {alone: true}
      all_allocations: {alone: true}
  ls_dmnd_fills_from_sys:
    combine: true
    masks:
      - own_l2
      - beyond_l2
      - all: {umask: 0xff, alone: true}
  ls_any_fills_from_sys:
    combine: true
    masks:
      - own_l2
      - beyond_l2
      - local_all: {umask: 0x03, alone: true}
        remote_cache: {umask: 0x14, alone: true}
        dram_io_all: {umask: 0x48, alone: true}
        all_dram_io: {umask: 0x48, alone: true, same_as: dram_io_all}
        far_all: {umask: 0x50, alone: true}
        all: {umask: 0xff, alone: true}
  ls_l1_d_tlb_miss: {combine: true, masks: {all: {alone: true}, all_l2_miss: {alone: true}}}
  ls_misal_loads: {combine: true}
  ls_pref_instr_disp: {combine: true, masks: {all: {alone: true}}}
  ls_inef_sw_pref: {combine: true, masks: {all: {alone: true}}}
  ls_sw_pf_dc_fills: {combine: true, masks: [own_l2, beyond_l2, any_prefetch_source]}
  ls_hw_pf_dc_fills: {combine: true, masks: [own_l2, beyond_l2, any_prefetch_source]}
  l2_request_g1: {combine: true, masks: {all_no_prefetch: {alone: true}, all_dc: {alone: true}, all: {alone: true}}}
  l2_request_g2: {combine: true}
  l2_cache_req_stat:
    combine: true
    masks:
      ic_access_in_l2: {alone: true}
      ic_dc_miss_in_l2: {alone: true}
      ic_dc_hit_in_l2: {alone: true}
      ic_hit_in_l2: {alone: true}
      dc_hit_in_l2: {alone: true}
      dc_access_in_l2: {alone: true}
      all: {alone: true}
  l2_pf_hit_l2: {combine: true, masks: prefetch_level}
  l2_pf_miss_l2_hit_l3: {combine: true, masks: prefetch_level}
  l2_pf_miss_l2_l3: {combine: true, masks: prefetch_level}
  bp_l1_tlb_miss_l2_tlb_miss: {combine: true, masks: {all: {alone: true}}}
  bp_l1_tlb_fetch_hit: {combine: true, masks: {all: {alone: true}}}
  bp_redirects: {combine: true, masks: {all: {alone: true}}}
  de_src_op_disp: {combine: true, masks: {all: {alone: true}}}
  de_dispatch_stall_cycle_dynamic_tokens_part1: {combine: true}
  de_dispatch_stall_cycle_dynamic_tokens_part2: {combine: true}
  ex_ret_mmx_fp_instr: {combine: true}
  ex_no_retire: {combine: true, masks: {all: {alone: true}, load_not_complete: {alone: true}}}
  l2_fill_rsp_src:
    combine: true
    masks:
      - beyond_l2
      - all: {umask: 0xde, alone: true}
  ic_fetch_ibs_events: {combine: true}
  ic_tag_hit_miss: {combine: true, masks: {all_instruction_cache_accesses: {alone: true}}}
  ex_tagged_ibs_ops: {combine: true}
  op_cache_hit_miss: {combine: true, masks: {all_op_cache_accesses: {alone: true}}}

words:
  sse_avx_ops_retired.mmx_pack: Zen 4's name for a code that now counts dot products
  sse_avx_ops_retired.sse_avx_clm: Zen 4's name for a code that now counts conversions
  sse_avx_ops_retired.sse_avx_pack: Zen 4's name for a code that now counts dot products
  packed_int_op_type.int128_clm: Zen 4's name for a code that now counts conversions
  packed_int_op_type.int128_pack: Zen 4's name for a code that now counts dot products
  packed_int_op_type.int256_pack: Zen 4's name for a code that now counts dot products
  bp_l1_tlb_fetch_hit.if4k: First-level TLB hits for code in a 4 KB page, or in four held as one entry

tests:
  - {encode: l2_fill_rsp_src.all, config: 0x10000de65}
  - {encode: fp_ret_sse_avx_ops.packed_double_flops, config: 0xa003, counters: [GP0, GP2, GP4]}
  - {encode: l2_request_g1.change_to_x, refused: unknown}
