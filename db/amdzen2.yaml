# Names and codes follow Linux 6.12's perf. A CCX is a group of cores around one L3.
format: 1
pmu: amdzen2
names: [amd64_fam17h_zen2]
title: AMD Zen 2
license: MIT
include: common/amd-zen.yaml
detect: {vendor: AuthenticAMD, family: 0x17, model: 0x30..0xff}

mask_sets:
  fill_source:
    ls_mabresp_lcl_l2: {umask: 0x01, doc: The core's own L2 had the line}
    ls_mabresp_lcl_cache: {umask: 0x02, doc: "Another cache had it: one in this CCX, or any if the line's home is this die"}
    ls_mabresp_lcl_dram: {umask: 0x08, doc: Memory or a device on this die supplied it}
    ls_mabresp_rmt_cache: {umask: 0x10, doc: "Another CCX had it, and its home is another die"}
    ls_mabresp_rmt_dram: {umask: 0x40, doc: Memory or a device on another die supplied it}

events:
  # Floating point
  fpu_pipe_assignment:
    event: 0x00
    doc: Micro-ops sent down the floating-point pipes, including moves and vector integer work
    combine: true
    masks:
      total0: {umask: 0x01, doc: Pipe 0}
      total1: {umask: 0x02, doc: Pipe 1}
      total2: {umask: 0x04, doc: Pipe 2}
      total3: {umask: 0x08, doc: Pipe 3}
      total: {umask: 0x0f, alone: true, doc: All four pipes}
  fp_ret_sse_avx_ops:
    event: 0x03
    doc: FLOPs of retired SSE and AVX instructions, one for each vector element; takes two counters
    combine: true
    masks:
      add_sub_flops: {umask: 0x01, doc: Additions and subtractions}
      mult_flops: {umask: 0x02, doc: Multiplications}
      div_flops: {umask: 0x04, doc: Divisions and square roots}
      mac_flops: {umask: 0x08, doc: "Fused multiply-adds, worth two FLOPs each"}
      all: {umask: 0xff, alone: true, doc: Every kind of arithmetic}
  fp_num_mov_elim_scal_op:
    event: 0x04
    doc: How well move elimination and the scalar shortcut work, counted at dispatch
    combine: true
    masks:
      sse_mov_ops: {umask: 0x01, doc: SSE moves seen}
      sse_mov_ops_elim: {umask: 0x02, doc: SSE moves that renaming made unnecessary}
      opt_potential: {umask: 0x04, doc: Scalar ops that qualified for the shortcut}
      optimized: {umask: 0x08, doc: Scalar ops that took the shortcut}
  fp_retired_ser_ops:
    event: 0x05
    doc: Retired floating-point ops that drained the pipeline
    combine: true
    masks:
      x87_ctrl_ret: {umask: 0x01, doc: "Traps for a wrong guess of the x87 rounding, precision or exception masks"}
      x87_bot_ret: {umask: 0x02, doc: x87 ops that had to be the oldest before they could run}
      sse_ctrl_ret: {umask: 0x04, doc: Traps for a wrong guess of the MXCSR control bits}
      sse_bot_ret: {umask: 0x08, doc: SSE and AVX ops that had to be the oldest before they could run}
  fp_disp_faults:
    event: 0x0e
    doc: Faults at dispatch that move register state into or out of the floating-point unit
    combine: true
    masks:
      x87_fill_fault: {umask: 0x01, doc: x87 state had to be brought in}
      xmm_fill_fault: {umask: 0x02, doc: XMM state had to be brought in}
      ymm_fill_fault: {umask: 0x04, doc: Upper YMM halves had to be brought in}
      ymm_spill_fault: {umask: 0x08, doc: Upper YMM halves had to be put aside}
  sse_avx_stalls: {event: 0x0e, umask: 0x0e, doc: Penalties for switching between SSE and AVX code}

  # Loads, stores and the L1 data cache
  ls_bad_status2:
    event: 0x24
    doc: Loads that had to be tried again
    masks:
      stli_other: {umask: 0x02, doc: An older store overlapped the load but could not forward its data}
  ls_locks:
    event: 0x25
    doc: Locked instructions retired, by how the lock was taken
    combine: true
    masks:
      bus_lock: {umask: 0x01, doc: "By locking the bus, for an operand that spans two lines or is uncacheable"}
      non_spec_lock: {umask: 0x02, doc: Without speculation}
      spec_lock_lo_spec: {umask: 0x04, doc: "In the cache, at the cautious level of speculation"}
      spec_lock_hi_spec: {umask: 0x08, doc: "In the cache, at the aggressive level of speculation"}
  ls_ret_cl_flush: {event: 0x26, doc: CLFLUSH instructions retired}
  ls_ret_cpuid: {event: 0x27, doc: CPUID instructions retired}
  ls_dispatch:
    event: 0x29
    doc: Memory ops handed to the load-store unit, wrong paths included
    combine: true
    masks:
      ld_dispatch: {umask: 0x01, doc: Plain loads}
      store_dispatch: {umask: 0x02, doc: Plain stores}
      ld_st_dispatch: {umask: 0x04, doc: Ops that read and then write one location}
  all_dc_accesses: {event: 0x29, umask: 0x07, doc: "Loads, stores and read-modify-writes bound for the L1 data cache"}
  ls_smi_rx: {event: 0x2b, doc: System management interrupts that reached the core}
  ls_int_taken: {event: 0x2c, doc: Interrupts that the core took}
  ls_rdtsc: {event: 0x2d, doc: "Time-stamp counter reads, wrong paths included"}
  ls_stlf: {event: 0x35, doc: Loads that got their data straight from an older store}
  ls_st_commit_cancel2:
    event: 0x37
    doc: Stores whose commit was called off
    masks:
      st_commit_cancel_wcb_full: {umask: 0x00, doc: No buffer was free for an uncacheable store}  # libpfm4 has 0x01
  ls_dc_accesses: {event: 0x40, doc: "L1 data cache lookups by loads and stores, wrong paths included"}
  ls_mab_alloc:
    event: 0x41
    doc: L1 data misses that took a miss address buffer, one for each line
    combine: true
    masks:
      loads: {umask: 0x01, doc: Taken by a load}
      stores: {umask: 0x02, doc: Taken by a store}
      dc_prefetcher: {umask: 0x08, doc: Taken by the L1 data prefetcher}
  ls_refills_from_sys: {event: 0x43, combine: true, masks: fill_source, doc: "Lines that loads and stores brought into the L1 data cache, by source"}
  ls_l1_d_tlb_miss:
    event: 0x45
    doc: Misses in the first-level data TLB, by page size and by whether the L2 TLB helped
    combine: true
    masks:
      tlb_reload_4k_l2_hit: {umask: 0x01, doc: "4 KB page, found in the L2 TLB"}
      tlb_reload_coalesced_page_hit: {umask: 0x02, doc: "Run of 4 KB pages held as one entry, found in the L2 TLB"}
      tlb_reload_2m_l2_hit: {umask: 0x04, doc: "2 MB page, found in the L2 TLB"}
      tlb_reload_1g_l2_hit: {umask: 0x08, doc: "1 GB page, found in the L2 TLB"}
      tlb_reload_4k_l2_miss: {umask: 0x10, doc: "4 KB page, needing a table walk"}
      tlb_reload_coalesced_page_miss: {umask: 0x20, doc: "Run of 4 KB pages held as one entry, needing a table walk"}
      tlb_reload_2m_l2_miss: {umask: 0x40, doc: "2 MB page, needing a table walk"}
      tlb_reload_1g_l2_miss: {umask: 0x80, doc: "1 GB page, needing a table walk"}
      all: {umask: 0xff, alone: true, doc: Any size and either outcome}
  l1_dtlb_misses: {same_as: ls_l1_d_tlb_miss.all, doc: Data accesses that the first-level TLB could not translate}
  l2_dtlb_misses: {event: 0x45, umask: 0xf0, doc: Data accesses that neither TLB level could translate}
  ls_tablewalker:
    event: 0x46
    doc: Page-table walks begun
    combine: true
    masks:
      dc_type0: {umask: 0x01, doc: "For data, of type 0"}
      dc_type1: {umask: 0x02, doc: "For data, of type 1"}
      ic_type0: {umask: 0x04, doc: "For instructions, of type 0"}
      ic_type1: {umask: 0x08, doc: "For instructions, of type 1"}
      dside: {umask: 0x03, alone: true, doc: All walks for data}
      iside: {umask: 0x0c, alone: true, doc: All walks for instructions}
  ls_misal_accesses: {event: 0x47, doc: Loads that paid for a misaligned address}
  ls_pref_instr_disp: {event: 0x4b, umask: 0xff, doc: "Prefetch instructions dispatched, wrong paths included"}
  ls_pref_instr_disp.prefetch: {event: 0x4b, umask: 0x01, doc: "PREFETCHT0, T1 and T2 instructions dispatched"}
  ls_pref_instr_disp.prefetch_w: {event: 0x4b, umask: 0x02, doc: PREFETCHW instructions dispatched}
  ls_pref_instr_disp.prefetch_nta: {event: 0x4b, umask: 0x04, doc: PREFETCHNTA instructions dispatched}
  ls_inef_sw_pref:
    event: 0x52
    doc: Prefetch instructions that were wasted
    combine: true
    masks:
      data_pipe_sw_pf_dc_hit: {umask: 0x01, doc: The line was already in the L1 data cache}
      mab_mch_cnt: {umask: 0x02, doc: The line was already on its way}
  ls_sw_pf_dc_fill: {event: 0x59, combine: true, masks: fill_source, doc: "Lines that prefetch instructions brought into the L1 data cache, by source"}
  ls_hw_pf_dc_fill: {event: 0x5a, combine: true, masks: fill_source, doc: "Lines that the prefetcher brought into the L1 data cache, by source"}
  ls_not_halted_cyc: {event: 0x76, doc: Core clock cycles while the thread is not halted}
  ls_tlb_flush: {event: 0x78, doc: "TLB flushes, with no kind selected; see all_tlbs_flushed"}
  all_tlbs_flushed: {event: 0x78, umask: 0xdf, doc: TLB flushes of every kind}

  # L2 cache
  l2_request_g1:
    event: 0x60
    doc: The everyday kinds of request that reach the L2
    combine: true
    masks:
      group2: {umask: 0x01, doc: The rare kinds that l2_request_g2 tells apart}
      l2_hw_pf: {umask: 0x02, doc: "From the L2's own prefetcher, hit or miss"}
      prefetch_l2_cmd: {umask: 0x04, doc: Commands to prefetch a line as far as the L2}
      change_to_x: {umask: 0x08, doc: The L1 data cache wants to write a line that it holds}
      cacheable_ic_read: {umask: 0x10, doc: Code for the instruction cache}
      ls_rd_blk_c_s: {umask: 0x20, doc: Data reads that ask for a shared copy}
      rd_blk_x: {umask: 0x40, doc: Lines wanted for a store}
      rd_blk_l: {umask: 0x80, doc: Lines wanted for a load or an L1 prefetch}
      all_no_prefetch: {umask: 0xf9, alone: true, doc: Everything but prefetches into the L2}
  l2_cache_accesses_from_dc_misses: {event: 0x60, umask: 0xc8, doc: "Requests that the L1 data cache sent to the L2, its prefetches too"}
  l2_cache_accesses_from_ic_misses: {same_as: l2_request_g1.cacheable_ic_read, doc: "Requests that the instruction cache sent to the L2, its prefetches too"}
  l2_request_g2:
    event: 0x61
    doc: The rare kinds of request that reach the L2
    combine: true
    masks:
      bus_locks_responses: {umask: 0x01, doc: Answers to a bus lock}
      bus_locks_originator: {umask: 0x02, doc: Bus locks that this core began}
      smc_inval: {umask: 0x04, doc: Invalidations because code was overwritten}
      ic_rd_sized_nc: {umask: 0x08, doc: Non-coherent code reads of part of a line}
      ic_rd_sized: {umask: 0x10, doc: Code reads of part of a line}
      ls_rd_sized_nc: {umask: 0x20, doc: Non-coherent data reads of part of a line}
      ls_rd_sized: {umask: 0x40, doc: Data reads of part of a line}
      group1: {umask: 0x80, doc: The everyday kinds that l2_request_g1 tells apart}
  l2_latency:
    event: 0x62
    doc: Time that the L2 waits for lines, for both threads of the core together
    masks:
      l2_cycles_waiting_on_fills: {umask: 0x01, doc: "Summed over all fills, in units of four cycles"}
  l2_wcb_req:
    event: 0x63
    doc: Commands from the load-store unit to the L2's write-combining buffers
    combine: true
    masks:
      cl_zero: {umask: 0x01, doc: Clear a whole line}
      zero_byte_store: {umask: 0x04, doc: A store that carries no bytes}
      wcb_close: {umask: 0x20, doc: Finish a buffer and send it on}
      wcb_write: {umask: 0x40, doc: Add data to a buffer}
  l2_cache_req_stat:
    event: 0x64
    doc: How the L2 answered the L1 caches; its own prefetches are left out
    combine: true
    masks:
      ic_fill_miss: {umask: 0x01, doc: Code was not there}
      ic_fill_hit_s: {umask: 0x02, doc: Code was there in a read-only line}
      ic_fill_hit_x: {umask: 0x04, doc: Code was there in a writable line}
      ls_rd_blk_c: {umask: 0x08, doc: Data was not there}
      ls_rd_blk_x: {umask: 0x10, doc: Data to be written was there}
      ls_rd_blk_l_hit_s: {umask: 0x20, doc: Data to be read was there in a read-only line}
      ls_rd_blk_l_hit_x: {umask: 0x40, doc: Data to be read was there in a writable line}
      ls_rd_blk_cs: {umask: 0x80, doc: Data wanted as a shared copy was there}
      ic_access_in_l2: {umask: 0x07, alone: true, doc: "Code, hit or miss"}
      ic_dc_miss_in_l2: {umask: 0x09, alone: true, doc: "Every miss, code or data"}
      ic_dc_hit_in_l2: {umask: 0xf6, alone: true, doc: "Every hit, code or data"}
  l2_cache_hits_from_dc_misses: {event: 0x64, umask: 0x70, doc: L1 data misses that the L2 served}
  l2_cache_hits_from_ic_misses: {event: 0x64, umask: 0x06, doc: Instruction cache misses that the L2 served}
  l2_cache_misses_from_dc_misses: {same_as: l2_cache_req_stat.ls_rd_blk_c, doc: L1 data misses that went on past the L2}
  l2_cache_misses_from_ic_miss: {same_as: l2_cache_req_stat.ic_fill_miss, doc: Instruction cache misses that went on past the L2}
  l2_fill_pending:
    event: 0x6d
    doc: Time with an L2 miss outstanding
    masks:
      l2_fill_busy: {umask: 0x01, doc: Cycles in which at least one line is awaited}
  l2_pf_hit_l2: {event: 0x70, umask: 0xff, doc: Prefetches whose line the L2 already held}
  l2_cache_hits_from_l2_hwpf: {same_as: l2_pf_hit_l2, doc: Prefetches whose line the L2 already held}
  l2_pf_miss_l2_hit_l3: {event: 0x71, umask: 0xff, doc: Prefetches that the L2 passed on and the L3 served}
  l2_pf_miss_l2_l3: {event: 0x72, umask: 0xff, doc: Prefetches that neither the L2 nor the L3 could serve}

  # Instruction fetch and branch prediction
  ic_fw32: {event: 0x80, doc: 32-byte blocks of code delivered to the decoder}
  ic_fw32_miss: {event: 0x81, doc: 32-byte blocks of code that the instruction cache did not hold}
  ic_cache_fill_l2: {event: 0x82, doc: Lines that the L2 supplied to the instruction cache}
  ic_cache_fill_sys: {event: 0x83, doc: Lines that the instruction cache got from beyond the L2}
  bp_l1_tlb_miss_l2_hit: {event: 0x84, doc: Code fetches that only the second-level TLB could translate}
  bp_l1_tlb_miss_l2_tlb_miss: {event: 0x85, umask: 0xff, doc: Code fetches that needed a page-table walk}
  bp_l1_tlb_miss_l2_tlb_miss.if4k: {event: 0x85, umask: 0x01, doc: Walks for code in a 4 KB page}
  bp_l1_tlb_miss_l2_tlb_miss.if2m: {event: 0x85, umask: 0x02, doc: Walks for code in a 2 MB page}
  bp_l1_tlb_miss_l2_tlb_miss.if1g: {event: 0x85, umask: 0x04, doc: Walks for code in a 1 GB page}
  l2_itlb_misses: {event: 0x85, umask: 0x07, doc: "Walks for code in 4 KB, 2 MB and 1 GB pages"}
  bp_snp_re_sync: {event: 0x86, doc: Restarts because another processor wrote to code in the pipeline}
  ic_fetch_stall:
    event: 0x87
    doc: Cycles in which instruction fetch stood still
    combine: true
    masks:
      ic_stall_back_pressure: {umask: 0x01, doc: Later stages could take no more}
      ic_stall_dq_empty: {umask: 0x02, doc: The DQ queue had run dry}
      ic_stall_any: {umask: 0x04, doc: Whatever the cause}
  bp_l1_btb_correct: {event: 0x8a, doc: Fetch redirected by the first-level branch target buffer}
  bp_l2_btb_correct: {event: 0x8b, doc: "Fetch redirected by the larger, slower second-level branch target buffer"}
  ic_cache_inval:
    event: 0x8c
    doc: Lines dropped from the instruction cache
    combine: true
    masks:
      fill_invalidated: {umask: 0x01, doc: A new line took their place}
      l2_invalidating_probe: {umask: 0x02, doc: "The L2 called them back, as when someone writes to them"}
  bp_dyn_ind_pred: {event: 0x8e, doc: Branch targets supplied by the indirect predictor}
  bp_de_redirect: {event: 0x91, doc: Fetch redirected early because decoding showed the prediction to be wrong}
  bp_l1_tlb_fetch_hit: {event: 0x94, umask: 0xff, doc: Code fetches that the first-level TLB translated}
  bp_l1_tlb_fetch_hit.if4k: {event: 0x94, umask: 0x01, doc: First-level TLB hits for code in a 4 KB page}
  bp_l1_tlb_fetch_hit.if2m: {event: 0x94, umask: 0x02, doc: First-level TLB hits for code in a 2 MB page}
  bp_l1_tlb_fetch_hit.if1g: {event: 0x94, umask: 0x04, doc: First-level TLB hits for code in a 1 GB page}
  bp_tlb_rel: {event: 0x99, doc: Requests to refill the instruction TLB}
  ic_oc_mode_switch:
    event: 0x28a
    doc: Changes in where the front end gets its ops
    combine: true
    masks:
      ic_oc_mode_switch: {umask: 0x01, doc: From the decoder to the op cache}
      oc_ic_mode_switch: {umask: 0x02, doc: From the op cache to the decoder}

  # Dispatch
  de_dis_uop_queue_empty_di0: {event: 0xa9, doc: Cycles in which the front end had no op ready for dispatch}
  de_dis_uops_from_decoder: {event: 0xaa, umask: 0xff, doc: Ops dispatched from every source}
  de_dis_uops_from_decoder.decoder_dispatched: {event: 0xaa, umask: 0x01, doc: Ops dispatched fresh from the decoder}
  de_dis_uops_from_decoder.opcache_dispatched: {event: 0xaa, umask: 0x02, doc: Ops dispatched out of the op cache}
  uops_dispatched: {event: 0xaa, umask: 0x03, doc: Ops dispatched from the decoder and the op cache together}
  de_dis_dispatch_token_stalls1:
    event: 0xae
    doc: Cycles in which ops were ready to dispatch but a queue or register file had no room
    combine: true
    masks:
      int_phy_reg_file_token_stall: {umask: 0x01, doc: No integer register was free}
      load_queue_token_stall: {umask: 0x02, doc: The load queue was full}
      store_queue_token_stall: {umask: 0x04, doc: The store queue was full}
      int_sched_misc_token_stall: {umask: 0x08, doc: The integer scheduler lacked some other resource}
      taken_branch_buffer_rsrc_stall: {umask: 0x10, doc: Too many taken branches were in flight}
      fp_reg_file_rsrc_stall: {umask: 0x20, doc: No floating-point register was free}
      fp_sch_rsrc_stall: {umask: 0x40, doc: The floating-point scheduler was full}
      fp_misc_rsrc_stall: {umask: 0x80, doc: The floating-point unit was recovering from a misprediction}
  de_dis_dispatch_token_stalls0:
    event: 0xaf
    doc: Cycles in which ops were ready to dispatch but the integer core had no room
    combine: true
    masks:
      alsq1_token_stall: {umask: 0x01, doc: ALU scheduler 1 was full}
      alsq2_token_stall: {umask: 0x02, doc: ALU scheduler 2 was full}
      alsq3_0_token_stall: {umask: 0x04, doc: ALU schedulers 3 and 0 had no room}
      alu_token_stall: {umask: 0x08, doc: The ALU schedulers as a whole were full}
      agsq_token_stall: {umask: 0x10, doc: The address-generation scheduler was full}
      retire_token_stall: {umask: 0x20, doc: The retire queue was full}
      sc_agu_dispatch_stall: {umask: 0x40, doc: The scheduler held back ops for the address units}

  # Execution and retirement
  ex_ret_instr: {event: 0xc0, doc: Instructions retired}
  ex_ret_cops: {event: 0xc1, doc: "Ops retired, including those of microcode"}
  uops_retired: {same_as: ex_ret_cops, doc: "Ops retired, including those of microcode"}
  ex_ret_brn: {event: 0xc2, doc: "Branches retired; exceptions and interrupts count too"}
  ex_ret_brn_misp: {event: 0xc3, doc: Retired branches whose direction or target was predicted wrongly}
  ex_ret_brn_tkn: {event: 0xc4, doc: "Taken branches retired; exceptions and interrupts count too"}
  ex_ret_brn_tkn_misp: {event: 0xc5, doc: Taken branches that retired after a wrong prediction}
  ex_ret_brn_far: {event: 0xc6, doc: "Transfers that are never predicted: system calls, interrupts, far jumps and their returns"}
  ex_ret_brn_resync: {event: 0xc7, doc: Pipeline restarts at retirement that no misprediction caused}
  ex_ret_near_ret: {event: 0xc8, doc: Ordinary function returns retired}
  ex_ret_near_ret_mispred: {event: 0xc9, doc: Function returns for which the return stack had the wrong address}
  ex_ret_brn_ind_misp: {event: 0xca, doc: Indirect branches that retired after a wrong target was predicted}
  ex_ret_mmx_fp_instr:
    event: 0xcb
    doc: Instructions retired by the floating-point unit; moves count, so this is no measure of FLOPs
    combine: true
    masks:
      x87_instr: {umask: 0x01, doc: The x87 set}
      mmx_instr: {umask: 0x02, doc: The MMX set}
      sse_instr: {umask: 0x04, doc: Every version of SSE and AVX}
  ex_ret_cond: {event: 0xd1, doc: Conditional branches retired}
  ex_ret_cond_misp: {event: 0xd2, doc: Conditional branches that retired after a wrong prediction}
  ex_div_busy: {event: 0xd3, doc: Cycles with a division under way}
  ex_div_count: {event: 0xd4, doc: Divisions carried out}
  ex_tagged_ibs_ops:
    event: 0x1cf
    doc: Ops that instruction-based sampling picked to follow
    combine: true
    masks:
      ibs_tagged_ops: {umask: 0x01, doc: All that were picked}
      ibs_tagged_ops_ret: {umask: 0x02, doc: Those that went on to retire}
      ibs_count_rollover: {umask: 0x04, doc: Picks lost because the last sample was still in progress}
  ex_ret_fus_brnch_inst: {event: 0x1d0, doc: Branches that retired as one op with the comparison before them}

# The codes that Linux uses for these names, on all of Zen 2 to 5.
aliases:
  cycles: ls_not_halted_cyc
  cpu-cycles: cycles
  instructions: ex_ret_instr
  branches: ex_ret_brn
  branch-instructions: branches
  branch-misses: ex_ret_brn_misp
  branch-loads: branches
  branch-load-misses: branch-misses
  cache-references: {event: rff60, doc: Every request to the L2}
  cache-misses: l2_cache_req_stat.ic_dc_miss_in_l2
  stalled-cycles-frontend: {event: ra9, doc: Cycles with no op ready for dispatch}
  idle-cycles-frontend: stalled-cycles-frontend
  L1-dcache-loads: {event: r40, doc: "L1 data cache lookups, stores included"}
  L1-dcache-load-misses: {event: rc860, doc: L2 requests that L1 data misses cause}
  L1-dcache-prefetches: {event: rff5a, doc: Lines that the prefetcher brought into the L1 data cache}
  L1-icache-loads: {event: r80, doc: Blocks of code fetched}
  L1-icache-load-misses: {event: r81, doc: Blocks of code that the instruction cache did not hold}
  dTLB-loads: {event: ls_l1_d_tlb_miss.all, doc: Lookups in the second-level data TLB}
  dTLB-load-misses: {event: rf045, doc: Page-table walks for data}
  iTLB-loads: {event: r84, doc: Hits in the second-level instruction TLB}
  iTLB-load-misses: {event: rff85, doc: Page-table walks for code}
  # libpfm4's names for events without masks
  CYCLES_NOT_IN_HALT: ls_not_halted_cyc
  DECODER_OVERRIDE_BRANCH_PRED: bp_de_redirect
  DIV_CYCLES_BUSY_COUNT: ex_div_busy
  DIV_OP_COUNT: ex_div_count
  DYNAMIC_INDIRECT_PREDICTIONS: bp_dyn_ind_pred
  INSTRUCTION_CACHE_REFILLS_FROM_L2: ic_cache_fill_l2
  INSTRUCTION_CACHE_REFILLS_FROM_SYSTEM: ic_cache_fill_sys
  INTERRUPT_TAKEN: ls_int_taken
  L2_BTB_CORRECTION: bp_l2_btb_correct
  RETIRED_BRANCH_INSTRUCTIONS: ex_ret_brn
  RETIRED_BRANCH_INSTRUCTIONS_MISPREDICTED: ex_ret_brn_misp
  RETIRED_CLFLUSH_INSTRUCTIONS: ls_ret_cl_flush
  RETIRED_CONDITIONAL_BRANCH_INSTRUCTIONS: ex_ret_cond
  RETIRED_CPUID_INSTRUCTIONS: ls_ret_cpuid
  RETIRED_FAR_CONTROL_TRANSFERS: ex_ret_brn_far
  RETIRED_INDIRECT_BRANCH_INSTRUCTIONS_MISPREDICTED: ex_ret_brn_ind_misp
  RETIRED_INSTRUCTIONS: ex_ret_instr
  RETIRED_NEAR_RETURNS: ex_ret_near_ret
  RETIRED_NEAR_RETURNS_MISPREDICTED: ex_ret_near_ret_mispred
  RETIRED_TAKEN_BRANCH_INSTRUCTIONS: ex_ret_brn_tkn
  RETIRED_TAKEN_BRANCH_INSTRUCTIONS_MISPREDICTED: ex_ret_brn_tkn_misp
  SMI_RECEIVED: ls_smi_rx
  STORE_TO_LOAD_FORWARD: ls_stlf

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
