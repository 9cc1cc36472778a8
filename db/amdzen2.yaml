# Sources: Linux 6.12's arch/x86/events/amd/core.c for the rules and the generic names, and arch/x86/kernel/cpu/amd.c
#   for the ids. Models that it does not list go by perf's map file.
# Checked against: perf's encodings; libpfm4 4.13's unit masks.
format: 1
pmu: amdzen2
names: [amd64_fam17h_zen2]
title: AMD Zen 2
license: MIT
include:
  - common/amd-zen.yaml
  - common/amd-zen-names.yaml
  - events/amdzen2/cpu.yaml
  - words/amd/zen.yaml
  - metrics/amd-zen.yaml
  - names/amdzen2.yaml
detect: {vendor: AuthenticAMD, family: 0x17, model: [0x30..0x4f, 0x60..0xff]}

mask_sets:
  fill_source:
    ls_mabresp_lcl_l2: {umask: 0x01}
    ls_mabresp_lcl_cache: {umask: 0x02}
    ls_mabresp_lcl_dram: {umask: 0x08}
    ls_mabresp_rmt_cache: {umask: 0x10}
    ls_mabresp_rmt_dram: {umask: 0x40}

# Which masks may be given together; perf's files do not say.
events:
  fpu_pipe_assignment: {combine: true, masks: {total: {alone: true}}}
  fp_ret_sse_avx_ops: {combine: true, masks: {all: {alone: true}}}
  fp_num_mov_elim_scal_op: {combine: true}
  fp_retired_ser_ops: {combine: true}
  fp_disp_faults: {combine: true}
  ls_locks: {combine: true}
  ls_dispatch: {combine: true}
  ls_mab_alloc: {combine: true}
  ls_refills_from_sys: {combine: true, masks: fill_source}
  ls_l1_d_tlb_miss: {combine: true, masks: {all: {alone: true}}}
  ls_tablewalker: {combine: true, masks: {dside: {alone: true}, iside: {alone: true}}}
  ls_inef_sw_pref: {combine: true}
  ls_sw_pf_dc_fill: {combine: true, masks: fill_source}
  ls_hw_pf_dc_fill: {combine: true, masks: fill_source}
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
  de_dis_dispatch_token_stalls0: {combine: true}
  ex_ret_mmx_fp_instr: {combine: true}
  ex_tagged_ibs_ops: {combine: true}
  ic_oc_mode_switch: {combine: true}

  # perf's second names for some of them.
  l1_dtlb_misses: {same_as: ls_l1_d_tlb_miss.all}
  l2_cache_accesses_from_ic_misses: {same_as: l2_request_g1.cacheable_ic_read}
  l2_cache_misses_from_dc_misses: {same_as: l2_cache_req_stat.ls_rd_blk_c}
  l2_cache_misses_from_ic_miss: {same_as: l2_cache_req_stat.ic_fill_miss}
  l2_cache_hits_from_l2_hwpf: {same_as: l2_pf_hit_l2}
  uops_retired: {same_as: ex_ret_cops}

  # perf has mask 0 for these two, which counts nothing. The masks are libpfm4's, and perf's own from Zen 3 on.
  ls_st_commit_cancel2: {masks: {st_commit_cancel_wcb_full: {umask: 0x01}}}
  ls_tlb_flush: {masks: {all_tlb_flushes: {umask: 0xff, default: true}}}

tests:
  - {encode: "amd64_fam17h_zen2::RETIRED_INSTRUCTIONS:u", config: 0xc0}
  - {encode: ic_oc_mode_switch.oc_ic_mode_switch, config: 0x20000028a, counters: GP}
  - {encode: "ls_dispatch:ld_dispatch:store_dispatch", config: 0x329}
  - {encode: "cycles:p", refused: invalid}
  - {schedule: ["instructions:u:period=1000"], registers: {PERF_CTL0: 0x4100c0, GP0: 0xfffffffffc18}}
  - {schedule: [cycles, fp_ret_sse_avx_ops.all], counters: [GP0, GP2], registers: {PERF_CTL2: 0x43ff03, PERF_CTL3: 0xf004000ff}}
  - {schedule: ["fp_ret_sse_avx_ops.all:period=1"], registers: {GP0: 0xffffffffffff, PERF_CTR1: 0xffff}}
  - {schedule: [fp_ret_sse_avx_ops.all], reserve: [GP1, GP2], counters: [GP4]}
  - {schedule: [r103, r203, r403, cycles], conflict: true}
  - {encode: ls_st_commit_cancel2.st_commit_cancel_wcb_full, config: 0x137}
  - {encode: ls_tlb_flush, config: 0xff78}
  - {encode: cache-references, config: 0xff60}
