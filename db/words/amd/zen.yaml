# What the core events of AMD's Zen 1 to Zen 5 count, by perf's names. A CCX is a group of cores around one L3.
format: 1
include: zen-vector.yaml

words:
  # Floating point
  fpu_pipe_assignment: Micro-ops sent down the floating-point pipes, moves and vector integer work included
  fpu_pipe_assignment.total0: Micro-ops sent down floating-point pipe 0
  fpu_pipe_assignment.total1: Micro-ops sent down floating-point pipe 1
  fpu_pipe_assignment.total2: Micro-ops sent down floating-point pipe 2
  fpu_pipe_assignment.total3: Micro-ops sent down floating-point pipe 3
  fpu_pipe_assignment.total: Micro-ops sent down any of the four floating-point pipes
  fpu_pipe_assignment.dual0: Micro-ops that could have used several floating-point pipes and were sent down pipe 0
  fpu_pipe_assignment.dual1: Micro-ops that could have used several floating-point pipes and were sent down pipe 1
  fpu_pipe_assignment.dual2: Micro-ops that could have used several floating-point pipes and were sent down pipe 2
  fpu_pipe_assignment.dual3: Micro-ops that could have used several floating-point pipes and were sent down pipe 3
  fpu_pipe_assignment.dual: Micro-ops that could have used several floating-point pipes and were sent down any of them
  fp_sched_empty: Cycles in which the floating-point scheduler held no op
  fp_retx87_fp_ops: x87 arithmetic retired
  fp_retx87_fp_ops.add_sub_ops: x87 additions and subtractions retired
  fp_retx87_fp_ops.mul_ops: x87 multiplications retired
  fp_retx87_fp_ops.div_sqr_r_ops: x87 divisions and square roots retired
  fp_retx87_fp_ops.all: x87 arithmetic of every kind retired
  fp_ret_x87_fp_ops: x87 arithmetic retired
  fp_ret_x87_fp_ops.add_sub_ops: x87 additions and subtractions retired
  fp_ret_x87_fp_ops.mul_ops: x87 multiplications retired
  fp_ret_x87_fp_ops.div_sqrt_ops: x87 divisions and square roots retired
  fp_ret_x87_fp_ops.all: x87 arithmetic of every kind retired
  fp_ret_sse_avx_ops: FLOPs of retired SSE and AVX instructions, one for each vector element; takes two counters
  fp_ret_sse_avx_ops.add_sub_flops: FLOPs of retired SSE and AVX additions and subtractions
  fp_ret_sse_avx_ops.mult_flops: FLOPs of retired SSE and AVX multiplications
  fp_ret_sse_avx_ops.div_flops: FLOPs of retired SSE and AVX divisions and square roots
  fp_ret_sse_avx_ops.mac_flops: FLOPs of retired SSE and AVX fused multiply-adds, two for each element
  fp_ret_sse_avx_ops.bfloat_mac_flops: FLOPs of retired SSE and AVX multiply-adds on bfloat16, two for each element
  fp_ret_sse_avx_ops.all: FLOPs of retired SSE and AVX arithmetic of every kind
  fp_ret_sse_avx_ops.sp_add_sub_flops: FLOPs of retired SSE and AVX additions and subtractions of 32-bit values
  fp_ret_sse_avx_ops.sp_mult_flops: FLOPs of retired SSE and AVX multiplications of 32-bit values
  fp_ret_sse_avx_ops.sp_div_flops: FLOPs of retired SSE and AVX divisions and square roots of 32-bit values
  fp_ret_sse_avx_ops.sp_mult_add_flops: FLOPs of retired SSE and AVX fused multiply-adds of 32-bit values, two for each element
  fp_ret_sse_avx_ops.dp_add_sub_flops: FLOPs of retired SSE and AVX additions and subtractions of 64-bit values
  fp_ret_sse_avx_ops.dp_mult_flops: FLOPs of retired SSE and AVX multiplications of 64-bit values
  fp_ret_sse_avx_ops.dp_div_flops: FLOPs of retired SSE and AVX divisions and square roots of 64-bit values
  fp_ret_sse_avx_ops.dp_mult_add_flops: FLOPs of retired SSE and AVX fused multiply-adds of 64-bit values, two for each element
  fp_ret_sse_avx_ops.bfloat16_flops: FLOPs of retired SSE and AVX instructions on bfloat16 values
  fp_ret_sse_avx_ops.scalar_single_flops: FLOPs of retired SSE and AVX instructions on one 32-bit value
  fp_ret_sse_avx_ops.packed_single_flops: FLOPs of retired SSE and AVX instructions on vectors of 32-bit values
  fp_ret_sse_avx_ops.scalar_double_flops: FLOPs of retired SSE and AVX instructions on one 64-bit value
  fp_ret_sse_avx_ops.packed_double_flops: FLOPs of retired SSE and AVX instructions on vectors of 64-bit values
  fp_num_mov_elim_scal_op: How well move elimination and the scalar shortcut work, counted at dispatch
  fp_num_mov_elim_scal_op.sse_mov_ops: SSE moves dispatched
  fp_num_mov_elim_scal_op.sse_mov_ops_elim: SSE moves that renaming made unnecessary
  fp_num_mov_elim_scal_op.opt_potential: Scalar SSE ops that qualified for skipping the upper part of their register
  fp_num_mov_elim_scal_op.optimized: Scalar SSE ops that skipped the upper part of their register
  fp_retired_ser_ops: Retired floating-point ops that drained the pipeline
  fp_retired_ser_ops.x87_ctrl_ret: Traps for a wrong guess of the x87 rounding, precision or exception masks
  fp_retired_ser_ops.x87_bot_ret: Retired x87 ops that had to be the oldest before they could run
  fp_retired_ser_ops.sse_ctrl_ret: Traps for a wrong guess of the MXCSR control bits
  fp_retired_ser_ops.sse_bot_ret: Retired SSE and AVX ops that had to be the oldest before they could run
  fp_retired_ser_ops.all: Retired floating-point ops that drained the pipeline, for any reason
  fp_ops_retired_by_width: Micro-ops retired by the floating-point unit, by the size of their operands
  fp_ops_retired_by_width.x87_uops_retired: Micro-ops retired by the floating-point unit on the x87 stack
  fp_ops_retired_by_width.mmx_uops_retired: Micro-ops retired by the floating-point unit on MMX registers
  fp_ops_retired_by_width.scalar_uops_retired: Micro-ops retired by the floating-point unit on one element
  fp_ops_retired_by_width.pack_128_uops_retired: Micro-ops retired by the floating-point unit on a whole XMM register
  fp_ops_retired_by_width.pack_256_uops_retired: Micro-ops retired by the floating-point unit on a whole YMM register
  fp_ops_retired_by_width.pack_512_uops_retired: Micro-ops retired by the floating-point unit on a whole ZMM register
  fp_ops_retired_by_width.all: Micro-ops retired by the floating-point unit on operands of any size
  fp_disp_faults: Faults at dispatch that move register state into or out of the floating-point unit
  fp_disp_faults.x87_fill_fault: Faults at dispatch because x87 state had to be brought in
  fp_disp_faults.xmm_fill_fault: Faults at dispatch because XMM state had to be brought in
  fp_disp_faults.ymm_fill_fault: Faults at dispatch because the upper YMM halves had to be brought in
  fp_disp_faults.ymm_spill_fault: Faults at dispatch because the upper YMM halves had to be put aside
  fp_disp_faults.sse_avx_all: Faults at dispatch that move XMM or YMM state, as when SSE and AVX code are mixed
  fp_disp_faults.all: Faults at dispatch that move any floating-point register state
  sse_avx_stalls: Penalties for switching between SSE and AVX code

  # Loads, stores and the L1 data cache
  ls_bad_status2: Loads that had to be tried again
  ls_bad_status2.stli_other: Loads tried again because an older store overlapped them but could not forward its data
  ls_locks: Locked instructions retired, by how the lock was taken
  ls_locks.bus_lock: Locked instructions that locked the bus, for an operand that spans two lines or is uncacheable
  ls_locks.non_spec_lock: Locked instructions that took their lock without speculation
  ls_locks.spec_lock_lo_spec: Locked instructions that took their lock in the cache, at the cautious level of speculation
  ls_locks.spec_lock_hi_spec: Locked instructions that took their lock in the cache, at the aggressive level of speculation
  ls_locks.all: Locked instructions that retired, however they took their lock
  ls_ret_cl_flush: CLFLUSH instructions retired
  ls_ret_cpuid: CPUID instructions retired
  ls_dispatch: Memory ops handed to the load-store unit, wrong paths included
  ls_dispatch.ld_dispatch: Plain loads handed to the load-store unit, wrong paths included
  ls_dispatch.store_dispatch: Plain stores handed to the load-store unit, wrong paths included
  ls_dispatch.ld_st_dispatch: Read-modify-write ops handed to the load-store unit, wrong paths included
  ls_dispatch.all: Memory ops of every kind handed to the load-store unit, wrong paths included
  all_dc_accesses: Loads, stores and read-modify-writes bound for the L1 data cache
  all_data_cache_accesses: Loads, stores and read-modify-writes bound for the L1 data cache
  ls_smi_rx: System management interrupts that reached the core
  ls_int_taken: Interrupts that the core took
  ls_rdtsc: Time-stamp counter reads, wrong paths included
  ls_stlf: Loads that got their data straight from an older store
  ls_st_commit_cancel2: Stores whose commit was called off
  ls_st_commit_cancel2.st_commit_cancel_wcb_full: Uncacheable stores whose commit was called off because no buffer was free
  ls_dc_accesses: L1 data cache lookups by loads and stores, wrong paths included
  ls_mab_alloc: L1 data misses that took a miss address buffer, one for each line
  ls_mab_alloc.loads: Miss address buffers of the L1 data cache taken by a load
  ls_mab_alloc.stores: Miss address buffers of the L1 data cache taken by a store
  ls_mab_alloc.dc_prefetcher: Miss address buffers of the L1 data cache taken by its prefetcher
  ls_mab_alloc.load_store_allocations: Miss address buffers of the L1 data cache taken by a load or a store
  ls_mab_alloc.hardware_prefetcher_allocations: Miss address buffers of the L1 data cache taken by a hardware prefetcher
  ls_mab_alloc.all_allocations: Miss address buffers of the L1 data cache taken for any purpose
  ls_refills_from_sys: Lines that loads and stores brought into the L1 data cache, by source
  ls_refills_from_sys.ls_mabresp_lcl_l2: Lines that loads and stores brought into the L1 data cache from the core's own L2
  ls_refills_from_sys.ls_mabresp_lcl_cache: Lines that loads and stores brought into the L1 data cache from another cache of this CCX, or of any if their home is this die
  ls_refills_from_sys.ls_mabresp_lcl_dram: Lines that loads and stores brought into the L1 data cache from memory or a device on this die
  ls_refills_from_sys.ls_mabresp_rmt_cache: Lines that loads and stores brought into the L1 data cache from another CCX, their home being another die
  ls_refills_from_sys.ls_mabresp_rmt_dram: Lines that loads and stores brought into the L1 data cache from memory or a device on another die
  ls_dmnd_fills_from_sys: Lines that loads and stores brought into the L1 data cache, by source
  ls_dmnd_fills_from_sys.lcl_l2: Lines that loads and stores brought into the L1 data cache from the core's own L2
  ls_dmnd_fills_from_sys.local_l2: Lines that loads and stores brought into the L1 data cache from the core's own L2
  ls_dmnd_fills_from_sys.int_cache: Lines that loads and stores brought into the L1 data cache from the L3 or a neighbour's L2 in this CCX
  ls_dmnd_fills_from_sys.local_ccx: Lines that loads and stores brought into the L1 data cache from the L3 or a neighbour's L2 in this CCX
  ls_dmnd_fills_from_sys.ext_cache_local: Lines that loads and stores brought into the L1 data cache from another CCX of this NUMA node
  ls_dmnd_fills_from_sys.near_cache: Lines that loads and stores brought into the L1 data cache from another CCX of this NUMA node
  ls_dmnd_fills_from_sys.mem_io_local: Lines that loads and stores brought into the L1 data cache from memory or a device of this NUMA node
  ls_dmnd_fills_from_sys.dram_io_near: Lines that loads and stores brought into the L1 data cache from memory or a device of this NUMA node
  ls_dmnd_fills_from_sys.ext_cache_remote: Lines that loads and stores brought into the L1 data cache from a CCX of another NUMA node
  ls_dmnd_fills_from_sys.far_cache: Lines that loads and stores brought into the L1 data cache from a CCX of another NUMA node
  ls_dmnd_fills_from_sys.mem_io_remote: Lines that loads and stores brought into the L1 data cache from memory or a device of another NUMA node
  ls_dmnd_fills_from_sys.dram_io_far: Lines that loads and stores brought into the L1 data cache from memory or a device of another NUMA node
  ls_dmnd_fills_from_sys.alternate_memories: Lines that loads and stores brought into the L1 data cache from expansion memory, such as CXL
  ls_dmnd_fills_from_sys.all: Lines that loads and stores brought into the L1 data cache from anywhere
  ls_any_fills_from_sys: Lines that demand or prefetch brought into the L1 data cache, by source
  ls_any_fills_from_sys.lcl_l2: Lines that demand or prefetch brought into the L1 data cache from the core's own L2
  ls_any_fills_from_sys.local_l2: Lines that demand or prefetch brought into the L1 data cache from the core's own L2
  ls_any_fills_from_sys.int_cache: Lines that demand or prefetch brought into the L1 data cache from the L3 or a neighbour's L2 in this CCX
  ls_any_fills_from_sys.local_ccx: Lines that demand or prefetch brought into the L1 data cache from the L3 or a neighbour's L2 in this CCX
  ls_any_fills_from_sys.local_all: Lines that demand or prefetch brought into the L1 data cache from an L2 or the L3 of this CCX
  ls_any_fills_from_sys.ext_cache_local: Lines that demand or prefetch brought into the L1 data cache from another CCX of this NUMA node
  ls_any_fills_from_sys.near_cache: Lines that demand or prefetch brought into the L1 data cache from another CCX of this NUMA node
  ls_any_fills_from_sys.mem_io_local: Lines that demand or prefetch brought into the L1 data cache from memory or a device of this NUMA node
  ls_any_fills_from_sys.dram_io_near: Lines that demand or prefetch brought into the L1 data cache from memory or a device of this NUMA node
  ls_any_fills_from_sys.ext_cache_remote: Lines that demand or prefetch brought into the L1 data cache from a CCX of another NUMA node
  ls_any_fills_from_sys.far_cache: Lines that demand or prefetch brought into the L1 data cache from a CCX of another NUMA node
  ls_any_fills_from_sys.remote_cache: Lines that demand or prefetch brought into the L1 data cache from another CCX, near or far
  ls_any_fills_from_sys.mem_io_remote: Lines that demand or prefetch brought into the L1 data cache from memory or a device of another NUMA node
  ls_any_fills_from_sys.dram_io_far: Lines that demand or prefetch brought into the L1 data cache from memory or a device of another NUMA node
  ls_any_fills_from_sys.dram_io_all: Lines that demand or prefetch brought into the L1 data cache from memory or a device, near or far
  ls_any_fills_from_sys.all_dram_io: Lines that demand or prefetch brought into the L1 data cache from memory or a device, near or far
  ls_any_fills_from_sys.far_all: Lines that demand or prefetch brought into the L1 data cache from another NUMA node
  ls_any_fills_from_sys.alternate_memories: Lines that demand or prefetch brought into the L1 data cache from expansion memory, such as CXL
  ls_any_fills_from_sys.all: Lines that demand or prefetch brought into the L1 data cache from anywhere
  l1_data_cache_fills_all: Lines brought into the L1 data cache from anywhere
  l1_data_cache_fills_from_within_same_ccx: L1 data misses that an L2 or the L3 of this CCX served
  l1_data_cache_fills_from_external_ccx_cache: L1 data misses that another CCX served, near or far
  l1_data_cache_fills_from_memory: L1 data misses that memory or a device served, near or far
  l1_data_cache_fills_from_remote_node: L1 data misses that had to leave this NUMA node
  ls_l1_d_tlb_miss: Misses in the first-level data TLB, by page size and by whether the L2 TLB helped
  ls_l1_d_tlb_miss.tlb_reload_4k_l2_hit: First-level data TLB misses on a 4 KB page that the L2 TLB held
  ls_l1_d_tlb_miss.tlb_reload_32k_l2_hit: First-level data TLB misses on a 32 KB run of pages that the L2 TLB held
  ls_l1_d_tlb_miss.tlb_reload_coalesced_page_hit: First-level data TLB misses on a run of 4 KB pages that the L2 TLB held as one entry
  ls_l1_d_tlb_miss.tlb_reload_2m_l2_hit: First-level data TLB misses on a 2 MB page that the L2 TLB held
  ls_l1_d_tlb_miss.tlb_reload_1g_l2_hit: First-level data TLB misses on a 1 GB page that the L2 TLB held
  ls_l1_d_tlb_miss.tlb_reload_4k_l2_miss: First-level data TLB misses on a 4 KB page that needed a table walk
  ls_l1_d_tlb_miss.tlb_reload_32k_l2_miss: First-level data TLB misses on a 32 KB run of pages that needed a table walk
  ls_l1_d_tlb_miss.tlb_reload_coalesced_page_miss: First-level data TLB misses whose table walk found a run of 4 KB pages to hold as one entry
  ls_l1_d_tlb_miss.tlb_reload_2m_l2_miss: First-level data TLB misses on a 2 MB page that needed a table walk
  ls_l1_d_tlb_miss.tlb_reload_1g_l2_miss: First-level data TLB misses on a 1 GB page that needed a table walk
  ls_l1_d_tlb_miss.all_l2_miss: First-level data TLB misses that needed a table walk, on a page of any size
  ls_l1_d_tlb_miss.all: First-level data TLB misses on a page of any size, with or without a table walk
  l1_dtlb_misses: Data accesses that the first-level TLB could not translate
  l2_dtlb_misses: Data accesses that neither TLB level could translate
  ls_tablewalker: Page-table walks begun
  ls_tablewalker.dc_type0: Page-table walks begun for data, of type 0
  ls_tablewalker.dc_type1: Page-table walks begun for data, of type 1
  ls_tablewalker.ic_type0: Page-table walks begun for code, of type 0
  ls_tablewalker.ic_type1: Page-table walks begun for code, of type 1
  ls_tablewalker.dside: Page-table walks begun for data
  ls_tablewalker.iside: Page-table walks begun for code
  ls_misal_accesses: Loads that paid for a misaligned address
  ls_misal_loads: Loads that straddle a boundary
  ls_misal_loads.ma64: Loads that straddle two cache lines
  ls_misal_loads.ma4k: Loads that straddle two 4 KB pages
  ls_pref_instr_disp: Prefetch instructions dispatched, wrong paths included
  ls_pref_instr_disp.prefetch: PREFETCHT0, T1 and T2 instructions dispatched
  ls_pref_instr_disp.load_prefetch_w: PREFETCH and PREFETCHT0, T1 and T2 instructions dispatched
  ls_pref_instr_disp.prefetch_w: PREFETCHW instructions dispatched, which ready a line for writing
  ls_pref_instr_disp.store_prefetch_w: PREFETCHW instructions dispatched, which ready a line for writing
  ls_pref_instr_disp.prefetch_nta: PREFETCHNTA instructions dispatched, which are for data that is used once
  ls_pref_instr_disp.all: Prefetch instructions of every kind dispatched
  wcb_close: Write-combining buffers finished and sent on
  wcb_close.full_line_64b: Write-combining buffers sent on with their whole line written
  ls_inef_sw_pref: Prefetch instructions that were wasted
  ls_inef_sw_pref.data_pipe_sw_pf_dc_hit: Prefetch instructions wasted because the line was already in the L1 data cache
  ls_inef_sw_pref.mab_mch_cnt: Prefetch instructions wasted because the line was already on its way
  ls_inef_sw_pref.all: Prefetch instructions wasted because the line was in the L1 data cache or on its way
  ls_sw_pf_dc_fill: Lines that prefetch instructions brought into the L1 data cache, by source
  ls_sw_pf_dc_fill.ls_mabresp_lcl_l2: Lines that prefetch instructions brought into the L1 data cache from the core's own L2
  ls_sw_pf_dc_fill.ls_mabresp_lcl_cache: Lines that prefetch instructions brought into the L1 data cache from another cache of this CCX, or of any if their home is this die
  ls_sw_pf_dc_fill.ls_mabresp_lcl_dram: Lines that prefetch instructions brought into the L1 data cache from memory or a device on this die
  ls_sw_pf_dc_fill.ls_mabresp_rmt_cache: Lines that prefetch instructions brought into the L1 data cache from another CCX, their home being another die
  ls_sw_pf_dc_fill.ls_mabresp_rmt_dram: Lines that prefetch instructions brought into the L1 data cache from memory or a device on another die
  ls_sw_pf_dc_fills: Lines that prefetch instructions brought into the L1 data cache, by source
  ls_sw_pf_dc_fills.lcl_l2: Lines that prefetch instructions brought into the L1 data cache from the core's own L2
  ls_sw_pf_dc_fills.local_l2: Lines that prefetch instructions brought into the L1 data cache from the core's own L2
  ls_sw_pf_dc_fills.int_cache: Lines that prefetch instructions brought into the L1 data cache from the L3 or a neighbour's L2 in this CCX
  ls_sw_pf_dc_fills.local_ccx: Lines that prefetch instructions brought into the L1 data cache from the L3 or a neighbour's L2 in this CCX
  ls_sw_pf_dc_fills.ext_cache_local: Lines that prefetch instructions brought into the L1 data cache from another CCX of this NUMA node
  ls_sw_pf_dc_fills.near_cache: Lines that prefetch instructions brought into the L1 data cache from another CCX of this NUMA node
  ls_sw_pf_dc_fills.mem_io_local: Lines that prefetch instructions brought into the L1 data cache from memory or a device of this NUMA node
  ls_sw_pf_dc_fills.dram_io_near: Lines that prefetch instructions brought into the L1 data cache from memory or a device of this NUMA node
  ls_sw_pf_dc_fills.ext_cache_remote: Lines that prefetch instructions brought into the L1 data cache from a CCX of another NUMA node
  ls_sw_pf_dc_fills.far_cache: Lines that prefetch instructions brought into the L1 data cache from a CCX of another NUMA node
  ls_sw_pf_dc_fills.mem_io_remote: Lines that prefetch instructions brought into the L1 data cache from memory or a device of another NUMA node
  ls_sw_pf_dc_fills.dram_io_far: Lines that prefetch instructions brought into the L1 data cache from memory or a device of another NUMA node
  ls_sw_pf_dc_fills.alternate_memories: Lines that prefetch instructions brought into the L1 data cache from expansion memory, such as CXL
  ls_sw_pf_dc_fills.all: Lines that prefetch instructions brought into the L1 data cache from anywhere
  ls_hw_pf_dc_fill: Lines that the prefetcher brought into the L1 data cache, by source
  ls_hw_pf_dc_fill.ls_mabresp_lcl_l2: Lines that the prefetcher brought into the L1 data cache from the core's own L2
  ls_hw_pf_dc_fill.ls_mabresp_lcl_cache: Lines that the prefetcher brought into the L1 data cache from another cache of this CCX, or of any if their home is this die
  ls_hw_pf_dc_fill.ls_mabresp_lcl_dram: Lines that the prefetcher brought into the L1 data cache from memory or a device on this die
  ls_hw_pf_dc_fill.ls_mabresp_rmt_cache: Lines that the prefetcher brought into the L1 data cache from another CCX, their home being another die
  ls_hw_pf_dc_fill.ls_mabresp_rmt_dram: Lines that the prefetcher brought into the L1 data cache from memory or a device on another die
  ls_hw_pf_dc_fills: Lines that the prefetcher brought into the L1 data cache, by source
  ls_hw_pf_dc_fills.lcl_l2: Lines that the prefetcher brought into the L1 data cache from the core's own L2
  ls_hw_pf_dc_fills.local_l2: Lines that the prefetcher brought into the L1 data cache from the core's own L2
  ls_hw_pf_dc_fills.int_cache: Lines that the prefetcher brought into the L1 data cache from the L3 or a neighbour's L2 in this CCX
  ls_hw_pf_dc_fills.local_ccx: Lines that the prefetcher brought into the L1 data cache from the L3 or a neighbour's L2 in this CCX
  ls_hw_pf_dc_fills.ext_cache_local: Lines that the prefetcher brought into the L1 data cache from another CCX of this NUMA node
  ls_hw_pf_dc_fills.near_cache: Lines that the prefetcher brought into the L1 data cache from another CCX of this NUMA node
  ls_hw_pf_dc_fills.mem_io_local: Lines that the prefetcher brought into the L1 data cache from memory or a device of this NUMA node
  ls_hw_pf_dc_fills.dram_io_near: Lines that the prefetcher brought into the L1 data cache from memory or a device of this NUMA node
  ls_hw_pf_dc_fills.ext_cache_remote: Lines that the prefetcher brought into the L1 data cache from a CCX of another NUMA node
  ls_hw_pf_dc_fills.far_cache: Lines that the prefetcher brought into the L1 data cache from a CCX of another NUMA node
  ls_hw_pf_dc_fills.mem_io_remote: Lines that the prefetcher brought into the L1 data cache from memory or a device of another NUMA node
  ls_hw_pf_dc_fills.dram_io_far: Lines that the prefetcher brought into the L1 data cache from memory or a device of another NUMA node
  ls_hw_pf_dc_fills.alternate_memories: Lines that the prefetcher brought into the L1 data cache from expansion memory, such as CXL
  ls_hw_pf_dc_fills.all: Lines that the prefetcher brought into the L1 data cache from anywhere
  ls_alloc_mab_count: L1 data misses outstanding, added up every cycle
  ls_not_halted_cyc: Core clock cycles while the thread is not halted
  ls_not_halted_p0_cyc: Time while the thread is not halted, on a clock that boost and power saving leave alone
  ls_not_halted_p0_cyc.p0_freq_cyc: Cycles of the base (P0) frequency while the thread is not halted
  ls_tlb_flush: TLB flushes
  ls_tlb_flush.all_tlb_flushes: TLB flushes of every kind
  ls_tlb_flush.all: TLB flushes of every kind
  all_tlbs_flushed: TLB flushes of every kind

  # L2 cache
  l2_request_g1: The everyday kinds of request that reach the L2
  l2_request_g1.group2: Requests to the L2 of the rare kinds, such as uncacheable reads and checks for overwritten code
  l2_request_g1.l2_hw_pf: Requests to the L2 from its own prefetcher, hit or miss
  l2_request_g1.prefetch_l2_cmd: Requests to the L2 to prefetch a line that far and no further
  l2_request_g1.change_to_x: Requests to the L2 for leave to write a line that the L1 data cache holds
  l2_request_g1.cacheable_ic_read: Requests to the L2 for code that the instruction cache lacks
  l2_request_g1.ls_rd_blk_c_s: Requests to the L2 for a shared copy of data
  l2_request_g1.rd_blk_x: Requests to the L2 for a line that a store wants
  l2_request_g1.rd_blk_l: Requests to the L2 for a line that a load or an L1 prefetch wants
  l2_request_g1.all_dc: Requests to the L2 from the L1 data cache, of any kind
  l2_request_g1.all_no_prefetch: Requests to the L2 of any kind but prefetches into it
  l2_request_g1.all: Requests to the L2 of every kind
  l2_cache_accesses_from_dc_misses: Requests that the L1 data cache sent to the L2, its prefetches too
  l2_cache_accesses_from_ic_misses: Requests that the instruction cache sent to the L2, its prefetches too
  l2_request_g2: The rare kinds of request that reach the L2
  l2_request_g2.bus_locks_responses: Answers to a bus lock that reached the L2
  l2_request_g2.bus_locks_originator: Bus locks that this core began
  l2_request_g2.smc_inval: Invalidations that reached the L2 because code was overwritten
  l2_request_g2.ic_rd_sized_nc: Requests to the L2 for uncacheable code that is not kept coherent
  l2_request_g2.ic_rd_sized: Requests to the L2 for uncacheable code that is kept coherent
  l2_request_g2.ls_rd_sized_nc: Requests to the L2 for uncacheable data that is not kept coherent
  l2_request_g2.ls_rd_sized: Requests to the L2 for uncacheable data that is kept coherent
  l2_request_g2.group1: Requests to the L2 of the everyday kinds that l2_request_g1 tells apart
  l2_latency: Time that the L2 waits for lines, for both threads of the core together
  l2_latency.l2_cycles_waiting_on_fills: Time that the L2 waits for lines, summed over both threads' fills in units of four cycles
  l2_wcb_req: Commands from the load-store unit to the L2's write-combining buffers
  l2_wcb_req.cl_zero: Commands to the L2's write-combining buffers to clear a whole line
  l2_wcb_req.zero_byte_store: Commands to the L2's write-combining buffers for a store that carries no bytes
  l2_wcb_req.wcb_close: Commands to the L2's write-combining buffers to finish one and send it on
  l2_wcb_req.wcb_write: Commands to the L2's write-combining buffers to take more data
  l2_cache_req_stat: How the L2 answered the L1 caches; its own prefetches are left out
  l2_cache_req_stat.ic_fill_miss: Instruction cache misses that also missed the L2
  l2_cache_req_stat.ic_fill_hit_s: Instruction cache misses that the L2 served from a read-only line
  l2_cache_req_stat.ic_fill_hit_x: Instruction cache misses that the L2 served from a writable line
  l2_cache_req_stat.ic_hit_in_l2: Instruction cache misses that the L2 served
  l2_cache_req_stat.ic_access_in_l2: Instruction cache misses that went to the L2, hit or miss
  l2_cache_req_stat.ls_rd_blk_c: L1 data cache requests that missed the L2
  l2_cache_req_stat.ls_rd_blk_x: L1 data cache requests to write a line that the L2 held
  l2_cache_req_stat.ls_rd_blk_l_hit_s: L1 data cache requests to read a line that the L2 held read-only
  l2_cache_req_stat.ls_rd_blk_l_hit_x: L1 data cache requests to read a line that the L2 held writable
  l2_cache_req_stat.ls_rd_blk_cs: L1 data cache requests for a shared copy of a line that the L2 held
  l2_cache_req_stat.dc_hit_in_l2: L1 data cache requests that the L2 served
  l2_cache_req_stat.dc_access_in_l2: L1 data cache requests to the L2, hit or miss
  l2_cache_req_stat.ic_dc_miss_in_l2: Requests of either L1 cache that missed the L2
  l2_cache_req_stat.ic_dc_hit_in_l2: Requests of either L1 cache that the L2 served
  l2_cache_req_stat.all: Requests of either L1 cache to the L2, hit or miss
  l2_cache_hits_from_dc_misses: L1 data misses that the L2 served
  l2_cache_hits_from_ic_misses: Instruction cache misses that the L2 served
  l2_cache_misses_from_dc_misses: L1 data misses that went on past the L2
  l2_cache_misses_from_ic_miss: Instruction cache misses that went on past the L2
  l2_fill_pending: Time with an L2 miss outstanding
  l2_fill_pending.l2_fill_busy: Cycles in which the L2 awaits at least one line
  l2_pf_hit_l2: Prefetches whose line the L2 already held
  l2_pf_hit_l2.l2_stream: Prefetches whose line the L2 already held, made by the L2's prefetcher that follows runs of lines
  l2_pf_hit_l2.l2_next_line: Prefetches whose line the L2 already held, made by the L2's prefetcher that takes the line after a miss
  l2_pf_hit_l2.l2_up_down: Prefetches whose line the L2 already held, made by the L2's prefetcher that takes the line above or below
  l2_pf_hit_l2.l2_burst: Prefetches whose line the L2 already held, made by the L2's prefetcher that races ahead of a run
  l2_pf_hit_l2.l2_stride: Prefetches whose line the L2 already held, made by the L2's prefetcher that follows evenly spaced addresses
  l2_pf_hit_l2.l2_hwpf: Prefetches whose line the L2 already held, made by the L2's prefetchers
  l2_pf_hit_l2.l1_stream: Prefetches whose line the L2 already held, made by the L1's prefetcher that follows runs of lines
  l2_pf_hit_l2.l1_stride: Prefetches whose line the L2 already held, made by the L1's prefetcher that follows evenly spaced addresses
  l2_pf_hit_l2.l1_region: Prefetches whose line the L2 already held, made by the L1's prefetcher that learns which accesses cluster
  l2_pf_hit_l2.l1_dc_hwpf: Prefetches whose line the L2 already held, made by the L1 data cache's prefetchers
  l2_pf_hit_l2.all: Prefetches whose line the L2 already held, made by any prefetcher
  l2_pf_hit_l2.l1_dc_l2_hwpf: Prefetches whose line the L2 already held, made by the prefetchers of either level
  l2_cache_hits_from_l2_hwpf: Prefetches whose line the L2 already held
  l2_pf_miss_l2_hit_l3: Prefetches that the L2 passed on and the L3 served
  l2_pf_miss_l2_hit_l3.l2_stream: Prefetches that the L2 passed on and the L3 served, made by the L2's prefetcher that follows runs of lines
  l2_pf_miss_l2_hit_l3.l2_next_line: Prefetches that the L2 passed on and the L3 served, made by the L2's prefetcher that takes the line after a miss
  l2_pf_miss_l2_hit_l3.l2_up_down: Prefetches that the L2 passed on and the L3 served, made by the L2's prefetcher that takes the line above or below
  l2_pf_miss_l2_hit_l3.l2_burst: Prefetches that the L2 passed on and the L3 served, made by the L2's prefetcher that races ahead of a run
  l2_pf_miss_l2_hit_l3.l2_stride: Prefetches that the L2 passed on and the L3 served, made by the L2's prefetcher that follows evenly spaced addresses
  l2_pf_miss_l2_hit_l3.l2_hwpf: Prefetches that the L2 passed on and the L3 served, made by the L2's prefetchers
  l2_pf_miss_l2_hit_l3.l1_stream: Prefetches that the L2 passed on and the L3 served, made by the L1's prefetcher that follows runs of lines
  l2_pf_miss_l2_hit_l3.l1_stride: Prefetches that the L2 passed on and the L3 served, made by the L1's prefetcher that follows evenly spaced addresses
  l2_pf_miss_l2_hit_l3.l1_region: Prefetches that the L2 passed on and the L3 served, made by the L1's prefetcher that learns which accesses cluster
  l2_pf_miss_l2_hit_l3.l1_dc_hwpf: Prefetches that the L2 passed on and the L3 served, made by the L1 data cache's prefetchers
  l2_pf_miss_l2_hit_l3.all: Prefetches that the L2 passed on and the L3 served, made by any prefetcher
  l2_pf_miss_l2_hit_l3.l1_dc_l2_hwpf: Prefetches that the L2 passed on and the L3 served, made by the prefetchers of either level
  l2_pf_miss_l2_l3: Prefetches that neither the L2 nor the L3 could serve
  l2_pf_miss_l2_l3.l2_stream: Prefetches that neither the L2 nor the L3 could serve, made by the L2's prefetcher that follows runs of lines
  l2_pf_miss_l2_l3.l2_next_line: Prefetches that neither the L2 nor the L3 could serve, made by the L2's prefetcher that takes the line after a miss
  l2_pf_miss_l2_l3.l2_up_down: Prefetches that neither the L2 nor the L3 could serve, made by the L2's prefetcher that takes the line above or below
  l2_pf_miss_l2_l3.l2_burst: Prefetches that neither the L2 nor the L3 could serve, made by the L2's prefetcher that races ahead of a run
  l2_pf_miss_l2_l3.l2_stride: Prefetches that neither the L2 nor the L3 could serve, made by the L2's prefetcher that follows evenly spaced addresses
  l2_pf_miss_l2_l3.l2_hwpf: Prefetches that neither the L2 nor the L3 could serve, made by the L2's prefetchers
  l2_pf_miss_l2_l3.l1_stream: Prefetches that neither the L2 nor the L3 could serve, made by the L1's prefetcher that follows runs of lines
  l2_pf_miss_l2_l3.l1_stride: Prefetches that neither the L2 nor the L3 could serve, made by the L1's prefetcher that follows evenly spaced addresses
  l2_pf_miss_l2_l3.l1_region: Prefetches that neither the L2 nor the L3 could serve, made by the L1's prefetcher that learns which accesses cluster
  l2_pf_miss_l2_l3.l1_dc_hwpf: Prefetches that neither the L2 nor the L3 could serve, made by the L1 data cache's prefetchers
  l2_pf_miss_l2_l3.all: Prefetches that neither the L2 nor the L3 could serve, made by any prefetcher
  l2_pf_miss_l2_l3.l1_dc_l2_hwpf: Prefetches that neither the L2 nor the L3 could serve, made by the prefetchers of either level
  l2_fill_rsp_src: Lines brought into the L2, by source
  l2_fill_rsp_src.local_ccx: Lines brought into the L2 from the L3 or a neighbour's L2 in this CCX
  l2_fill_rsp_src.near_cache: Lines brought into the L2 from another CCX of this NUMA node
  l2_fill_rsp_src.dram_io_near: Lines brought into the L2 from memory or a device of this NUMA node
  l2_fill_rsp_src.far_cache: Lines brought into the L2 from a CCX of another NUMA node
  l2_fill_rsp_src.dram_io_far: Lines brought into the L2 from memory or a device of another NUMA node
  l2_fill_rsp_src.alternate_memories: Lines brought into the L2 from expansion memory, such as CXL
  l2_fill_rsp_src.all: Lines brought into the L2 from anywhere

  # Instruction fetch and branch prediction
  ic_fw32: 32-byte blocks of code delivered to the decoder
  ic_fw32_miss: 32-byte blocks of code that the instruction cache did not hold
  ic_cache_fill_l2: Lines that the L2 supplied to the instruction cache
  ic_cache_fill_sys: Lines that the instruction cache got from beyond the L2
  bp_l1_tlb_miss_l2_hit: Code fetches that only the second-level TLB could translate
  bp_l1_tlb_miss_l2_tlb_hit: Code fetches that only the second-level TLB could translate
  bp_l1_tlb_miss_l2_miss: Code fetches that needed a page-table walk
  bp_l1_tlb_miss_l2_tlb_miss: Code fetches that needed a page-table walk
  bp_l1_tlb_miss_l2_tlb_miss.if4k: Page-table walks for code in a 4 KB page
  bp_l1_tlb_miss_l2_tlb_miss.if2m: Page-table walks for code in a 2 MB page
  bp_l1_tlb_miss_l2_tlb_miss.if1g: Page-table walks for code in a 1 GB page
  bp_l1_tlb_miss_l2_tlb_miss.coalesced_4k: Page-table walks for code in a run of 4 KB pages held as one entry
  bp_l1_tlb_miss_l2_tlb_miss.all: Page-table walks for code in a page of any size
  l2_itlb_misses: Page-table walks for code in 4 KB, 2 MB and 1 GB pages
  bp_snp_re_sync: Restarts because another processor wrote to code in the pipeline
  ic_fetch_stall: Cycles in which instruction fetch stood still
  ic_fetch_stall.ic_stall_back_pressure: Cycles in which instruction fetch stood still because later stages could take no more
  ic_fetch_stall.ic_stall_dq_empty: Cycles in which instruction fetch stood still because the DQ queue had run dry
  ic_fetch_stall.ic_stall_any: Cycles in which instruction fetch stood still, whatever the cause
  bp_l1_btb_correct: Times that the first-level branch target buffer redirected fetch
  bp_l2_btb_correct: Times that the larger, slower second-level branch target buffer redirected fetch
  ic_cache_inval: Lines dropped from the instruction cache
  ic_cache_inval.fill_invalidated: Lines dropped from the instruction cache because a new line took their place
  ic_cache_inval.l2_invalidating_probe: Lines dropped from the instruction cache because the L2 called them back, as when someone writes to them
  bp_dyn_ind_pred: Branch targets supplied by the indirect predictor
  bp_de_redirect: Times that fetch was redirected early because decoding showed the prediction to be wrong
  bp_l1_tlb_fetch_hit: Code fetches that the first-level TLB translated
  bp_l1_tlb_fetch_hit.if4k: First-level TLB hits for code in a 4 KB page
  bp_l1_tlb_fetch_hit.if2m: First-level TLB hits for code in a 2 MB page
  bp_l1_tlb_fetch_hit.if1g: First-level TLB hits for code in a 1 GB page
  bp_l1_tlb_fetch_hit.all: First-level TLB hits for code in a page of any size
  resyncs_or_nc_redirects: Times that fetch started over for some reason other than a misprediction
  bp_tlb_rel: Requests to refill the instruction TLB
  bp_redirects: Times that the back end sent the branch predictor to a new address
  bp_redirects.resync: Times that the back end sent the branch predictor to a new address to restart the pipeline
  bp_redirects.ex_redir: Times that the back end sent the branch predictor to a new address after a misprediction
  bp_redirects.all: Times that the back end sent the branch predictor to a new address, whatever the cause
  ic_fetch_ibs_events: Fetches that instruction-based sampling picked to follow
  ic_fetch_ibs_events.fetch_tagged: Fetches that instruction-based sampling picked, whatever became of them
  ic_fetch_ibs_events.sample_discarded: Fetches that instruction-based sampling picked and then dropped, but not by its filter
  ic_fetch_ibs_events.sample_filtered: Fetches that instruction-based sampling picked and its filter dropped
  ic_fetch_ibs_events.sample_valid: Fetches that instruction-based sampling picked and reported with an interrupt
  ic_tag_hit_miss: Lookups in the instruction cache
  ic_tag_hit_miss.instruction_cache_hit: Lookups that hit the instruction cache
  ic_tag_hit_miss.instruction_cache_miss: Lookups that missed the instruction cache
  ic_tag_hit_miss.all_instruction_cache_accesses: Lookups in the instruction cache, hit or miss
  ic_oc_mode_switch: Changes in where the front end gets its ops
  ic_oc_mode_switch.ic_oc_mode_switch: Times that the front end switched from the decoder to the op cache
  ic_oc_mode_switch.oc_ic_mode_switch: Times that the front end switched from the op cache to the decoder
  op_cache_hit_miss: Lookups in the cache of decoded ops
  op_cache_hit_miss.op_cache_hit: Lookups that hit the cache of decoded ops
  op_cache_hit_miss.op_cache_miss: Lookups that missed the cache of decoded ops
  op_cache_hit_miss.all_op_cache_accesses: Lookups in the cache of decoded ops, hit or miss

  # Dispatch
  de_dis_uop_queue_empty_di0: Cycles in which the front end had no op ready for dispatch
  de_op_queue_empty: Cycles in which the front end had no op ready for dispatch
  de_dis_uops_from_decoder: Ops dispatched from every source
  de_dis_uops_from_decoder.decoder_dispatched: Ops dispatched fresh from the decoder
  de_dis_uops_from_decoder.opcache_dispatched: Ops dispatched out of the cache of decoded ops
  uops_dispatched: Ops dispatched from the decoder and the op cache together
  de_src_op_disp: Ops dispatched, by where the front end got them
  de_src_op_disp.decoder: Ops dispatched fresh from the decoder
  de_src_op_disp.x86_decoder: Ops dispatched fresh from the decoder
  de_src_op_disp.op_cache: Ops dispatched out of the cache of decoded ops
  de_src_op_disp.loop_buffer: Ops dispatched out of the buffer that replays short loops
  de_src_op_disp.all: Ops dispatched from anywhere in the front end
  de_dis_cops_from_decoder: Ops dispatched, by the half of the core that receives them
  de_dis_cops_from_decoder.disp_op_type.any_fp_dispatch: Ops dispatched to the floating-point and vector half of the core
  de_dis_cops_from_decoder.disp_op_type.any_integer_dispatch: Ops dispatched to the integer half of the core
  de_dis_ops_from_decoder: Ops dispatched, by the half of the core that receives them
  de_dis_ops_from_decoder.any_fp_dispatch: Ops dispatched to the floating-point and vector half of the core
  de_dis_ops_from_decoder.any_integer_dispatch: Ops dispatched to the integer half of the core
  de_dis_ops_from_decoder.disp_op_type.any_integer_dispatch: Ops dispatched to the integer half of the core
  de_dis_dispatch_token_stalls0: Cycles in which ops were ready to dispatch but the integer core had no room
  de_dis_dispatch_token_stalls0.alsq1_token_stall: Cycles in which dispatch waited because ALU scheduler 1 was full
  de_dis_dispatch_token_stalls0.alsq2_token_stall: Cycles in which dispatch waited because ALU scheduler 2 was full
  de_dis_dispatch_token_stalls0.alsq3_token_stall: Cycles in which dispatch waited because ALU scheduler 3 was full
  de_dis_dispatch_token_stalls0.alsq3_0_token_stall: Cycles in which dispatch waited because ALU schedulers 3 and 0 had no room
  de_dis_dispatch_token_stalls0.alu_token_stall: Cycles in which dispatch waited because the ALU schedulers as a whole were full
  de_dis_dispatch_token_stalls0.agsq_token_stall: Cycles in which dispatch waited because the address-generation scheduler was full
  de_dis_dispatch_token_stalls0.retire_token_stall: Cycles in which dispatch waited because the retire queue was full
  de_dis_dispatch_token_stalls0.sc_agu_dispatch_stall: Cycles in which dispatch waited because the scheduler held back ops for the address units
  de_dis_dispatch_token_stalls1: Cycles in which ops were ready to dispatch but a queue or register file had no room
  de_dis_dispatch_token_stalls1.int_phy_reg_file_token_stall: Cycles in which dispatch waited because no integer register was free
  de_dis_dispatch_token_stalls1.int_phy_reg_file_rsrc_stall: Cycles in which dispatch waited because no integer register was free
  de_dis_dispatch_token_stalls1.load_queue_token_stall: Cycles in which dispatch waited because the load queue was full
  de_dis_dispatch_token_stalls1.load_queue_rsrc_stall: Cycles in which dispatch waited because the load queue was full
  de_dis_dispatch_token_stalls1.store_queue_token_stall: Cycles in which dispatch waited because the store queue was full
  de_dis_dispatch_token_stalls1.store_queue_rsrc_stall: Cycles in which dispatch waited because the store queue was full
  de_dis_dispatch_token_stalls1.int_sched_misc_token_stall: Cycles in which dispatch waited because the integer scheduler lacked some other resource
  de_dis_dispatch_token_stalls1.taken_branch_buffer_rsrc_stall: Cycles in which dispatch waited because too many taken branches were in flight
  de_dis_dispatch_token_stalls1.taken_brnch_buffer_rsrc: Cycles in which dispatch waited because too many taken branches were in flight
  de_dis_dispatch_token_stalls1.fp_reg_file_rsrc_stall: Cycles in which dispatch waited because no floating-point register was free
  de_dis_dispatch_token_stalls1.fp_sch_rsrc_stall: Cycles in which dispatch waited because the floating-point scheduler was full
  de_dis_dispatch_token_stalls1.fp_misc_rsrc_stall: Cycles in which dispatch waited because the floating-point unit was recovering from a misprediction
  de_dis_dispatch_token_stalls1.fp_flush_recovery_stall: Cycles in which dispatch waited because the floating-point unit was recovering from a flush
  de_dis_dispatch_token_stalls2: Cycles in which ops were ready to dispatch but the integer core had no room
  de_dis_dispatch_token_stalls2.int_sch0_token_stall: Cycles in which dispatch waited because integer scheduler 0 was full
  de_dis_dispatch_token_stalls2.int_sch1_token_stall: Cycles in which dispatch waited because integer scheduler 1 was full
  de_dis_dispatch_token_stalls2.int_sch2_token_stall: Cycles in which dispatch waited because integer scheduler 2 was full
  de_dis_dispatch_token_stalls2.int_sch3_token_stall: Cycles in which dispatch waited because integer scheduler 3 was full
  de_dis_dispatch_token_stalls2.agsq_token_stall: Cycles in which dispatch waited because the address-generation scheduler was full
  de_dis_dispatch_token_stalls2.retire_token_stall: Cycles in which dispatch waited because the retire queue was full
  de_dispatch_stall_cycle_dynamic_tokens_part1: Cycles in which ops were ready to dispatch but a queue or register file had no room
  de_dispatch_stall_cycle_dynamic_tokens_part1.int_phy_reg_file_rsrc_stall: Cycles in which dispatch waited because no integer register was free
  de_dispatch_stall_cycle_dynamic_tokens_part1.load_queue_rsrc_stall: Cycles in which dispatch waited because the load queue was full
  de_dispatch_stall_cycle_dynamic_tokens_part1.store_queue_rsrc_stall: Cycles in which dispatch waited because the store queue was full
  de_dispatch_stall_cycle_dynamic_tokens_part1.taken_brnch_buffer_rsrc: Cycles in which dispatch waited because too many taken branches were in flight
  de_dispatch_stall_cycle_dynamic_tokens_part1.fp_sch_rsrc_stall: Cycles in which dispatch waited because the queue ahead of the floating-point schedulers was full
  de_dispatch_stall_cycle_dynamic_tokens_part2: Cycles in which ops were ready to dispatch but the integer core had no room
  de_dispatch_stall_cycle_dynamic_tokens_part2.al_tokens: Cycles in which dispatch waited because the ALU scheduler was full
  de_dispatch_stall_cycle_dynamic_tokens_part2.ag_tokens: Cycles in which dispatch waited because the address-generation scheduler was full
  de_dispatch_stall_cycle_dynamic_tokens_part2.ex_flush_recovery: Cycles in which dispatch waited because the integer core was recovering from a flush
  de_dispatch_stall_cycle_dynamic_tokens_part2.retq: Cycles in which dispatch waited because the retire queue was full
  de_no_dispatch_per_slot: Dispatch slots that went unused, by cause; the first level of top-down analysis
  de_no_dispatch_per_slot.no_ops_from_frontend: Dispatch slots that went unused because the front end had no op for them
  de_no_dispatch_per_slot.backend_stalls: Dispatch slots that went unused because the back end had no room
  de_no_dispatch_per_slot.smt_contention: Dispatch slots that went unused because it was the sibling thread's turn
  de_additional_resource_stalls: Dispatch stalls that the two token events leave out
  de_additional_resource_stalls.dispatch_stalls: Cycles in which dispatch waited for some resource that the two token events leave out

  # Execution and retirement
  ex_ret_instr: Instructions retired
  ex_ret_cops: Ops retired, including those of microcode
  uops_retired: Ops retired, including those of microcode
  ex_ret_ops: Macro-ops retired, including those of microcode
  macro_ops_retired: Macro-ops retired, including those of microcode
  ex_ret_brn: Branches retired; exceptions and interrupts count too
  ex_ret_brn_misp: Retired branches whose direction or target was predicted wrongly
  ex_ret_brn_tkn: Taken branches retired; exceptions and interrupts count too
  ex_ret_brn_tkn_misp: Taken branches that retired after a wrong prediction
  ex_ret_brn_far: "Transfers that are never predicted: system calls, interrupts, far jumps and their returns"
  ex_ret_brn_resync: Pipeline restarts at retirement that no misprediction caused
  ex_ret_near_ret: Ordinary function returns retired
  ex_ret_near_ret_mispred: Function returns for which the return stack had the wrong address
  ex_ret_brn_ind_misp: Indirect branches that retired after a wrong target was predicted
  ex_ret_mmx_fp_instr: Instructions retired by the floating-point unit; moves count, so this is no measure of FLOPs
  ex_ret_mmx_fp_instr.x87_instr: x87 instructions retired, moves included
  ex_ret_mmx_fp_instr.x87: x87 instructions retired, moves included
  ex_ret_mmx_fp_instr.mmx_instr: MMX instructions retired, moves included
  ex_ret_mmx_fp_instr.mmx: MMX instructions retired, moves included
  ex_ret_mmx_fp_instr.sse_instr: SSE and AVX instructions retired, moves included
  ex_ret_mmx_fp_instr.sse: SSE and AVX instructions retired, moves included
  ex_ret_ind_brch_instr: Retired branches whose target came from a register or memory
  ex_ret_cond: Conditional branches retired
  ex_ret_cond_misp: Conditional branches that retired after a wrong prediction
  ex_div_busy: Cycles with a division under way
  ex_div_count: Divisions carried out
  ex_no_retire: Cycles in which nothing retired, by cause
  ex_no_retire.empty: Cycles in which nothing retired because no op was in flight
  ex_no_retire.not_complete: Cycles in which nothing retired because the oldest op had not finished
  ex_no_retire.other: Cycles in which nothing retired because of a fault, a trap or the like
  ex_no_retire.thread_not_selected: Cycles in which nothing retired because it was the sibling thread's turn
  ex_no_retire.load_not_complete: Cycles in which nothing retired because the oldest op was held up by a load
  ex_no_retire.all: Cycles in which nothing retired, whatever the cause
  ex_ret_ucode_instr: Retired instructions that ran as microcode
  ex_ret_ucode_ops: Retired ops that came from microcode
  ex_ret_msprd_brnch_instr_dir_msmtch: Retired branches that went the other way than predicted
  ex_ret_uncond_brnch_instr_mispred: Indirect jumps and calls that retired after a wrong prediction
  ex_ret_uncond_brnch_instr: Retired branches that have no condition
  ex_tagged_ibs_ops: Ops that instruction-based sampling picked to follow
  ex_tagged_ibs_ops.ibs_tagged_ops: Ops that instruction-based sampling picked, whatever became of them
  ex_tagged_ibs_ops.ibs_tagged_ops_ret: Ops that instruction-based sampling picked and that went on to retire
  ex_tagged_ibs_ops.ibs_count_rollover: Picks that instruction-based sampling lost because the last sample was still in progress
  ex_ret_fus_brnch_inst: Branches that retired as one op with the comparison before them
  ex_ret_fused_instr: Pairs of instructions that retired as one op
