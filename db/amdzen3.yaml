# Sources: Linux 6.12's arch/x86/events/amd/core.c for the rules and the generic names, and arch/x86/kernel/cpu/amd.c
#   for the ids.
# Checked against: perf's encodings; libpfm4 4.13's unit masks.
format: 1
pmu: amdzen3
names: [amd64_fam19h_zen3]
title: AMD Zen 3
license: MIT
include:
  - common/amd-zen.yaml
  - common/amd-zen-names.yaml
  - events/amdzen3/cpu.yaml
  - words/amd/zen.yaml
  - metrics/amd-zen.yaml
  - names/amdzen3.yaml
detect: {vendor: AuthenticAMD, family: 0x19, model: [0x00..0x0f, 0x20..0x5f]}

let:
  merged: event in [0x003, 0x05f]  # AMD says that 0x05f is exact only when merged; Linux leaves it single

mask_sets:
  source:
    lcl_l2: {umask: 0x01}
    int_cache: {umask: 0x02}
    ext_cache_local: {umask: 0x04}
    mem_io_local: {umask: 0x08}
    ext_cache_remote: {umask: 0x10}
    mem_io_remote: {umask: 0x40}

# Which masks may be given together; perf's files do not say.
events:
  fpu_pipe_assignment: {combine: true, masks: {total: {alone: true}}}
  fp_ret_sse_avx_ops: {combine: true, masks: {all: {alone: true}}}
  fp_num_mov_elim_scal_op: {combine: true}
  fp_retired_ser_ops: {combine: true}
  fp_disp_faults: {combine: true}
  ls_locks: {combine: true}
  ls_dispatch: {combine: true}
  ls_mab_alloc:
    combine: true
    masks:
      load_store_allocations: {alone: true}
      hardware_prefetcher_allocations: {alone: true}
      all_allocations: {alone: true}
  ls_dmnd_fills_from_sys: {combine: true, masks: source}
  ls_any_fills_from_sys: {combine: true, masks: source}
  ls_l1_d_tlb_miss: {combine: true, masks: {all: {alone: true}}}
  ls_tablewalker: {combine: true, masks: {dside: {alone: true}, iside: {alone: true}}}
  ls_misal_loads: {combine: true}
  ls_inef_sw_pref: {combine: true}
  ls_sw_pf_dc_fills: {combine: true, masks: source}
  ls_hw_pf_dc_fills: {combine: true, masks: source}
  l2_request_g1: {combine: true, masks: {all_no_prefetch: {alone: true}}}
  l2_request_g2: {combine: true}
  l2_wcb_req: {combine: true}
  l2_cache_req_stat:
    combine: true
    masks:
      ic_access_in_l2: {alone: true}
      ic_dc_miss_in_l2: {alone: true}
      ic_dc_hit_in_l2: {alone: true}
  ic_fetch_stall: {combine: true}
  ic_cache_inval: {combine: true}
  de_dis_dispatch_token_stalls1: {combine: true}
  de_dis_dispatch_token_stalls2: {combine: true}
  ex_ret_mmx_fp_instr: {combine: true}
  ic_tag_hit_miss: {combine: true, masks: {all_instruction_cache_accesses: {alone: true}}}
  ex_tagged_ibs_ops: {combine: true}
  ic_oc_mode_switch: {combine: true}
  op_cache_hit_miss: {combine: true, masks: {all_op_cache_accesses: {alone: true}}}

  # perf's second names for some of them.
  l1_dtlb_misses: {same_as: ls_l1_d_tlb_miss.all}
  all_tlbs_flushed: {same_as: ls_tlb_flush.all_tlb_flushes}
  l2_cache_accesses_from_ic_misses: {same_as: l2_request_g1.cacheable_ic_read}
  l2_cache_misses_from_dc_misses: {same_as: l2_cache_req_stat.ls_rd_blk_c}
  l2_cache_misses_from_ic_miss: {same_as: l2_cache_req_stat.ic_fill_miss}
  l2_cache_hits_from_l2_hwpf: {same_as: l2_pf_hit_l2}
  macro_ops_retired: {same_as: ex_ret_ops}

tests:
  - {encode: op_cache_hit_miss.op_cache_miss, config: 0x20000048f}
  - {encode: ex_ret_cops, refused: unknown}
  - {encode: ls_alloc_mab_count, counters: [GP0, GP2, GP4]}
  - {encode: cache-references, config: 0xff60}
  - {encode: cache-misses, config: 0x964}
  - {schedule: ["instructions:host", "instructions:guest:u"], registers: {PERF_CTL0: 0x200004300c0, PERF_CTL1: 0x100004100c0}}
