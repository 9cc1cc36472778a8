# Sources: Linux 6.12's arch/x86/events/amd/core.c for the rules and the generic names, and arch/x86/kernel/cpu/amd.c
#   for the ids. Models that it does not list go by perf's map file.
# Checked against: perf's encodings; libpfm4 4.13's unit masks.
format: 1
pmu: amdzen4
names: [amd64_fam19h_zen4]
title: AMD Zen 4
license: MIT
include:
  - common/amd-zen4.yaml
  - common/amd-zen-names.yaml
  - events/amdzen4/cpu.yaml
  - words/amd/zen.yaml
  - metrics/amd-zen4.yaml
  - names/amdzen4.yaml
detect: {vendor: AuthenticAMD, family: 0x19, model: [0x10..0x1f, 0x60..0xff]}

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
  prefetcher:
    l2_stream: {umask: 0x01}
    l2_next_line: {umask: 0x02}
    l2_up_down: {umask: 0x04}
    l2_burst: {umask: 0x08}
    l2_stride: {umask: 0x10}
    l1_stream: {umask: 0x20}
    l1_stride: {umask: 0x40}
    l1_region: {umask: 0x80}
    all: {umask: 0xff, alone: true}

# Which masks may be given together; perf's files do not say. In events 0x0a to 0x0d each half of the unit mask is a
# number, so theirs may not.
events:
  fp_ret_x87_fp_ops: {combine: true, masks: {all: {alone: true}}}
  fp_ret_sse_avx_ops: {combine: true, masks: {all: {alone: true}}}
  fp_retired_ser_ops: {combine: true, masks: {all: {alone: true}}}
  fp_ops_retired_by_width: {combine: true, masks: {all: {alone: true}}}
  fp_disp_faults: {combine: true, masks: {sse_avx_all: {alone: true}, all: {alone: true}}}
  ls_locks: {combine: true}
  ls_dispatch: {combine: true}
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
  l2_pf_hit_l2: {combine: true, masks: prefetcher}
  l2_pf_miss_l2_hit_l3: {combine: true, masks: prefetcher}
  l2_pf_miss_l2_l3: {combine: true, masks: prefetcher}
  bp_l1_tlb_miss_l2_tlb_miss: {combine: true, masks: {all: {alone: true}}}
  bp_l1_tlb_fetch_hit: {combine: true, masks: {all: {alone: true}}}
  de_src_op_disp: {combine: true, masks: {all: {alone: true}}}
  de_dis_dispatch_token_stalls1: {combine: true}
  de_dis_dispatch_token_stalls2: {combine: true}
  ex_no_retire: {combine: true, masks: {all: {alone: true}, load_not_complete: {alone: true}}}
  ic_tag_hit_miss: {combine: true, masks: {all_instruction_cache_accesses: {alone: true}}}
  ex_tagged_ibs_ops: {combine: true}
  op_cache_hit_miss: {combine: true, masks: {all_op_cache_accesses: {alone: true}}}

words:
  bp_l1_tlb_fetch_hit.if4k: First-level TLB hits for code in a 4 KB page, or in four held as one entry

tests:
  - {encode: ref-cycles, config: 0x100000120}
  - {encode: ls_alloc_mab_count, counters: GP}
  - {encode: "fp_ops_retired_by_type:scalar_add:scalar_sub", refused: invalid}
  - {schedule: [cycles, fp_ret_sse_avx_ops.mult_flops], registers: {PERF_CTL2: 0x430203, GLOBAL_CTL: 0b1101}}
