# Sources: Linux 6.12's arch/x86/events/amd/core.c for the rules and the generic names, and arch/x86/kernel/cpu/amd.c
#   for the ids.
# Checked against: perf's encodings; libpfm4 4.13's unit masks.
format: 1
pmu: amdzen1
names: [amd64_fam17h_zen1, amd64_fam17h]
title: AMD Zen
license: MIT
include:
  - common/amd-zen.yaml
  - common/amd-zen-names.yaml
  - events/amdzen1/cpu.yaml
  - words/amd/zen.yaml
  - metrics/amd-zen.yaml
  - names/amdzen1.yaml
detect: {vendor: AuthenticAMD, family: 0x17, model: [0x00..0x2f, 0x50..0x5f]}

# Which masks may be given together; perf's files do not say.
events:
  fpu_pipe_assignment: {combine: true, masks: {total: {alone: true}, dual: {alone: true}}}
  fp_retx87_fp_ops: {combine: true, masks: {all: {alone: true}}}
  fp_ret_sse_avx_ops: {combine: true, masks: {all: {alone: true}}}
  fp_num_mov_elim_scal_op: {combine: true}
  fp_retired_ser_ops: {combine: true}
  ls_dispatch: {combine: true}
  ls_mab_alloc: {combine: true}
  ls_l1_d_tlb_miss: {combine: true, masks: {all: {alone: true}}}
  ls_tablewalker: {combine: true, masks: {dside: {alone: true}, iside: {alone: true}}}
  ls_pref_instr_disp: {combine: true}
  ls_inef_sw_pref: {combine: true}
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

aliases:
  stalled-cycles-frontend: ic_fetch_stall.ic_stall_dq_empty
  stalled-cycles-backend: ic_fetch_stall.ic_stall_back_pressure
  idle-cycles-backend: stalled-cycles-backend

tests:
  - {encode: stalled-cycles-frontend, config: 0x287}
  - {encode: stalled-cycles-backend, config: 0x187}
  - {encode: cache-references, config: 0xff60}
  - {encode: "amd64_fam17h::RETIRED_UOPS", config: 0xc1}
  - {encode: "fp_ret_sse_avx_ops:sp_mult_flops:dp_mult_flops", config: 0x2203, counters: [GP0, GP2, GP4]}
  - {encode: ref-cycles, refused: unknown}
