# What differs from Zen 2. Names and codes follow Linux 6.12's perf.
format: 1
pmu: amdzen3
names: [amd64_fam19h_zen3]
title: AMD Zen 3
include: amdzen2.yaml
detect: {vendor: AuthenticAMD, family: 0x19, model: [0x00..0x0f, 0x20..0x2f, 0x40..0x5f]}

let:
  merged: event in [0x003, 0x05f]  # AMD says that 0x05f is exact only when merged; Linux leaves it single

mask_sets:
  fill_source: null
  source:
    lcl_l2: {umask: 0x01, doc: The core's own L2 had the line}
    int_cache: {umask: 0x02, doc: The L3 or a neighbour's L2 in this CCX had it}
    ext_cache_local: {umask: 0x04, doc: Another CCX of this NUMA node had it}
    mem_io_local: {umask: 0x08, doc: Memory or a device of this NUMA node supplied it}
    ext_cache_remote: {umask: 0x10, doc: A CCX of another NUMA node had it}
    mem_io_remote: {umask: 0x40, doc: Memory or a device of another NUMA node supplied it}

events:
  # Gone, or known by a new name below
  all_dc_accesses: null
  ls_refills_from_sys: null
  ls_misal_accesses: null
  ls_sw_pf_dc_fill: null
  ls_hw_pf_dc_fill: null
  bp_l1_tlb_miss_l2_hit: null
  de_dis_uops_from_decoder: null
  de_dis_uops_from_decoder.decoder_dispatched: null
  de_dis_uops_from_decoder.opcache_dispatched: null
  uops_dispatched: null
  de_dis_dispatch_token_stalls0: null
  ex_ret_cops: null
  uops_retired: null
  ex_ret_cond_misp: null
  ex_ret_fus_brnch_inst: null

  # Loads, stores and the caches
  all_data_cache_accesses: {event: 0x29, umask: 0x07, doc: "Loads, stores and read-modify-writes bound for the L1 data cache"}
  ls_st_commit_cancel2:
    masks:
      st_commit_cancel_wcb_full: {umask: 0x01}
  ls_mab_alloc:
    masks:
      load_store_allocations: {umask: 0x3f, alone: true, doc: Taken by a load or a store}
      hardware_prefetcher_allocations: {umask: 0x40, alone: true, doc: Taken by a hardware prefetcher}
      all_allocations: {umask: 0x7f, alone: true, doc: Taken for any purpose}
  ls_dmnd_fills_from_sys: {event: 0x43, combine: true, masks: source, doc: "Lines that loads and stores brought into the L1 data cache, by source"}
  ls_any_fills_from_sys: {event: 0x44, combine: true, masks: source, doc: "Lines brought into the L1 data cache on demand or by prefetch, by source"}
  l1_data_cache_fills_all: {event: 0x44, umask: 0xff, doc: Lines brought into the L1 data cache from anywhere}
  l1_data_cache_fills_from_within_same_ccx: {event: 0x44, umask: 0x03, doc: L1 data misses that an L2 or the L3 of this CCX served}
  l1_data_cache_fills_from_external_ccx_cache: {event: 0x44, umask: 0x14, doc: "L1 data misses that another CCX served, near or far"}
  l1_data_cache_fills_from_memory: {event: 0x44, umask: 0x48, doc: "L1 data misses that memory or a device served, near or far"}
  l1_data_cache_fills_from_remote_node: {event: 0x44, umask: 0x50, doc: L1 data misses that had to leave this NUMA node}
  ls_misal_loads:
    event: 0x47
    doc: Loads that straddle a boundary
    combine: true
    masks:
      ma64: {umask: 0x01, doc: Between two cache lines}
      ma4k: {umask: 0x02, doc: Between two 4 KB pages}
  ls_sw_pf_dc_fills: {event: 0x59, combine: true, masks: source, doc: "Lines that prefetch instructions brought into the L1 data cache, by source"}
  ls_hw_pf_dc_fills: {event: 0x5a, combine: true, masks: source, doc: "Lines that the prefetcher brought into the L1 data cache, by source"}
  ls_alloc_mab_count: {event: 0x5f, doc: "L1 data misses outstanding, added up every cycle"}
  l2_cache_accesses_from_dc_misses: {umask: 0xe8}
  l2_cache_hits_from_dc_misses: {umask: 0xf0}
  ls_tlb_flush:
    doc: TLB flushes
    masks:
      all_tlb_flushes: {umask: 0xff, doc: "Of every kind, which is the only setting that counts"}
  all_tlbs_flushed: {umask: 0xff, same_as: ls_tlb_flush.all_tlb_flushes}

  # Instruction fetch
  bp_l1_tlb_miss_l2_tlb_hit: {event: 0x84, doc: Code fetches that only the second-level TLB could translate}
  bp_l1_tlb_miss_l2_tlb_miss.coalesced_4k: {event: 0x85, umask: 0x08, doc: Walks for code in a run of 4 KB pages held as one entry}
  ic_tag_hit_miss:
    event: 0x18e
    doc: Lookups in the instruction cache
    combine: true
    masks:
      instruction_cache_hit: {umask: 0x07, doc: The line was there}
      instruction_cache_miss: {umask: 0x18, doc: The line was not there}
      all_instruction_cache_accesses: {umask: 0x1f, alone: true, doc: Hit or miss}
  op_cache_hit_miss:
    event: 0x28f
    doc: Lookups in the cache of decoded ops
    combine: true
    masks:
      op_cache_hit: {umask: 0x03, doc: The ops were there}
      op_cache_miss: {umask: 0x04, doc: The code had to be decoded}
      all_op_cache_accesses: {umask: 0x07, alone: true, doc: Hit or miss}

  # Dispatch
  de_dis_cops_from_decoder:
    event: 0xab
    doc: Ops dispatched, by the half of the core that receives them
    masks:
      disp_op_type.any_fp_dispatch: {umask: 0x04, doc: The floating-point and vector half}
      disp_op_type.any_integer_dispatch: {umask: 0x08, doc: The integer half}
  de_dis_dispatch_token_stalls1:
    masks:
      int_phy_reg_file_token_stall: null
      load_queue_token_stall: null
      store_queue_token_stall: null
      taken_branch_buffer_rsrc_stall: null
      fp_misc_rsrc_stall: null
      int_phy_reg_file_rsrc_stall: {umask: 0x01, doc: No integer register was free}
      load_queue_rsrc_stall: {umask: 0x02, doc: The load queue was full}
      store_queue_rsrc_stall: {umask: 0x04, doc: The store queue was full}
      taken_brnch_buffer_rsrc: {umask: 0x10, doc: Too many taken branches were in flight}
      fp_flush_recovery_stall: {umask: 0x80, doc: The floating-point unit was recovering from a flush}
  de_dis_dispatch_token_stalls2:
    event: 0xaf
    doc: Cycles in which ops were ready to dispatch but the integer core had no room
    combine: true
    masks:
      int_sch0_token_stall: {umask: 0x01, doc: Integer scheduler 0 was full}
      int_sch1_token_stall: {umask: 0x02, doc: Integer scheduler 1 was full}
      int_sch2_token_stall: {umask: 0x04, doc: Integer scheduler 2 was full}
      int_sch3_token_stall: {umask: 0x08, doc: Integer scheduler 3 was full}
      agsq_token_stall: {umask: 0x10, doc: The address-generation scheduler was full}
      retire_token_stall: {umask: 0x20, doc: The retire queue was full}

  # Retirement
  ex_ret_ops: {event: 0xc1, doc: "Macro-ops retired, including those of microcode"}
  macro_ops_retired: {same_as: ex_ret_ops, doc: "Macro-ops retired, including those of microcode"}
  ex_ret_ind_brch_instr: {event: 0xcc, doc: Retired branches whose target came from a register or memory}
  ex_ret_msprd_brnch_instr_dir_msmtch: {event: 0x1c7, doc: Retired branches that went the other way than predicted}
  ex_ret_fused_instr: {event: 0x1d0, doc: Pairs of instructions that retired as one op}

aliases:
  # libpfm4's names for events without masks
  ALLOC_MAB_COUNT: ls_alloc_mab_count
  L1_ITLB_MISS_L2_ITLB_HIT: bp_l1_tlb_miss_l2_tlb_hit
  RETIRED_BRANCH_MISPREDICTED_DIRECTION_MISMATCH: ex_ret_msprd_brnch_instr_dir_msmtch
  RETIRED_FUSED_INSTRUCTIONS: ex_ret_fused_instr
  RETIRED_INDIRECT_BRANCH_INSTRUCTIONS: ex_ret_ind_brch_instr
  RETIRED_OPS: ex_ret_ops

tests:
  - {encode: op_cache_hit_miss.op_cache_miss, config: 0x20000048f}
  - {encode: ex_ret_cops, refused: unknown}
  - {encode: ls_alloc_mab_count, counters: [GP0, GP2, GP4]}
