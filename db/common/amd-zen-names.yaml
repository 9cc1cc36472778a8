# The names that every Zen core has beside those of its list.
format: 1

events:
  merge: {event: 0xfff, counters: [GP1, GP3, GP5], doc: "Counts nothing itself: it lends an odd counter to the even one below, for an event that can add more than 15 in a cycle"}

aliases:
  # perf's generic names, with the codes that Linux gives them. A raw code is one that has no name on some core.
  cycles: {first_of: [ls_not_halted_cyc, CYCLES_NOT_IN_HALT]}
  cpu-cycles: cycles
  ref-cycles: {first_of: [ls_not_halted_p0_cyc.p0_freq_cyc, P0_FREQ_CYCLES_NOT_IN_HALT]}
  instructions: {first_of: [ex_ret_instr, RETIRED_INSTRUCTIONS]}
  branches: {first_of: [ex_ret_brn, RETIRED_BRANCH_INSTRUCTIONS]}
  branch-instructions: branches
  branch-misses: {first_of: [ex_ret_brn_misp, RETIRED_BRANCH_INSTRUCTIONS_MISPREDICTED]}
  branch-loads: branches
  branch-load-misses: branch-misses
  cache-references: {event: rff60, doc: Every request to the L2}
  cache-misses: {first_of: [l2_cache_req_stat.ic_dc_miss_in_l2, r964], doc: Requests of either L1 cache that missed the L2}
  stalled-cycles-frontend: {first_of: [de_dis_uop_queue_empty_di0, de_op_queue_empty, OPS_QUEUE_EMPTY]}
  idle-cycles-frontend: stalled-cycles-frontend
  L1-dcache-loads: {event: r40, doc: "L1 data cache lookups, stores included"}
  L1-dcache-load-misses: {event: rc860, doc: L2 requests that L1 data misses cause}
  L1-dcache-prefetches: {event: rff5a, doc: Lines that the prefetcher brought into the L1 data cache}
  L1-icache-loads: {event: r80, doc: Blocks of code fetched}
  L1-icache-load-misses: {event: r81, doc: Blocks of code that the instruction cache did not hold}
  dTLB-loads: {first_of: [ls_l1_d_tlb_miss.all, rff45], doc: Lookups in the second-level data TLB}
  dTLB-load-misses: {event: rf045, doc: Page-table walks for data}
  iTLB-loads: {event: r84, doc: Hits in the second-level instruction TLB}
  iTLB-load-misses: {event: rff85, doc: Page-table walks for code}
  # libpfm4's names for events without masks
  ALLOC_MAB_COUNT: {first_of: ls_alloc_mab_count}
  CYCLES_NOT_IN_HALT: {first_of: ls_not_halted_cyc}
  DECODER_OVERRIDE_BRANCH_PRED: {first_of: bp_de_redirect}
  DIV_CYCLES_BUSY_COUNT: {first_of: ex_div_busy}
  DIV_OP_COUNT: {first_of: ex_div_count}
  DYNAMIC_INDIRECT_PREDICTIONS: {first_of: bp_dyn_ind_pred}
  FP_SCHEDULER_EMPTY: {first_of: fp_sched_empty}
  INSTRUCTION_CACHE_REFILLS_FROM_L2: {first_of: ic_cache_fill_l2}
  INSTRUCTION_CACHE_REFILLS_FROM_SYSTEM: {first_of: ic_cache_fill_sys}
  INTERRUPT_TAKEN: {first_of: ls_int_taken}
  L1_ITLB_MISS_L2_ITLB_HIT: {first_of: [bp_l1_tlb_miss_l2_tlb_hit, bp_l1_tlb_miss_l2_hit]}
  L2_BTB_CORRECTION: {first_of: bp_l2_btb_correct}
  OPS_QUEUE_EMPTY: {first_of: de_op_queue_empty}
  RETIRED_BRANCH_INSTRUCTIONS: {first_of: ex_ret_brn}
  RETIRED_BRANCH_INSTRUCTIONS_MISPREDICTED: {first_of: ex_ret_brn_misp}
  RETIRED_BRANCH_MISPREDICTED_DIRECTION_MISMATCH: {first_of: ex_ret_msprd_brnch_instr_dir_msmtch}
  RETIRED_CLFLUSH_INSTRUCTIONS: {first_of: ls_ret_cl_flush}
  RETIRED_CONDITIONAL_BRANCH_INSTRUCTIONS: {first_of: ex_ret_cond}
  RETIRED_CPUID_INSTRUCTIONS: {first_of: ls_ret_cpuid}
  RETIRED_FAR_CONTROL_TRANSFERS: {first_of: ex_ret_brn_far}
  RETIRED_FUSED_BRANCH_INSTRUCTIONS: {first_of: ex_ret_fus_brnch_inst}
  RETIRED_FUSED_INSTRUCTIONS: {first_of: ex_ret_fused_instr}
  RETIRED_INDIRECT_BRANCH_INSTRUCTIONS: {first_of: ex_ret_ind_brch_instr}
  RETIRED_INDIRECT_BRANCH_INSTRUCTIONS_MISPREDICTED: {first_of: ex_ret_brn_ind_misp}
  RETIRED_INSTRUCTIONS: {first_of: ex_ret_instr}
  RETIRED_NEAR_RETURNS: {first_of: ex_ret_near_ret}
  RETIRED_NEAR_RETURNS_MISPREDICTED: {first_of: ex_ret_near_ret_mispred}
  RETIRED_OPS: {first_of: ex_ret_ops}
  RETIRED_TAKEN_BRANCH_INSTRUCTIONS: {first_of: ex_ret_brn_tkn}
  RETIRED_TAKEN_BRANCH_INSTRUCTIONS_MISPREDICTED: {first_of: ex_ret_brn_tkn_misp}
  RETIRED_UCODE_INSTRUCTIONS: {first_of: ex_ret_ucode_instr}
  RETIRED_UCODE_OPS: {first_of: ex_ret_ucode_ops}
  RETIRED_UNCONDITIONAL_BRANCH_INSTRUCTIONS: {first_of: ex_ret_uncond_brnch_instr}
  RETIRED_UNCONDITIONAL_INDIRECT_BRANCH_INSTRUCTIONS_MISPREDICTED: {first_of: ex_ret_uncond_brnch_instr_mispred}
  RETIRED_UOPS: {first_of: ex_ret_cops}
  SMI_RECEIVED: {first_of: ls_smi_rx}
  STORE_TO_LOAD_FORWARD: {first_of: ls_stlf}
