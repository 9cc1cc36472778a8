# What AMD's Zen cores share. The L2's misses are those of the L1 caches' requests, without its own prefetches.
format: 1
include: x86.yaml

metrics:
  l1d_mpki: {value: "1000 * first_of(ls_any_fills_from_sys.all, `L1-dcache-load-misses`) / instructions"}
  l1i_mpki:
    value: >
      1000 * first_of(INSTRUCTION_CACHE_REFILLS_FROM_L2 + INSTRUCTION_CACHE_REFILLS_FROM_SYSTEM, `L1-icache-load-misses`) /
      instructions
  l2_mpki: {value: 1000 * `cache-misses` / instructions}
  itlb_mpki:
    value: 1000 * first_of(bp_l1_tlb_miss_l2_tlb_miss.all, bp_l1_tlb_miss_l2_miss, `iTLB-load-misses`) / instructions

  # The L3 is a unit of its own, which counts for all of its cores. A core sees where its own lines came from.
  llc_mpki:
    value: >
      1000 * first_of(ls_any_fills_from_sys.dram_io_all,
      ls_any_fills_from_sys.mem_io_local + ls_any_fills_from_sys.mem_io_remote,
      ls_refills_from_sys.ls_mabresp_lcl_dram + ls_refills_from_sys.ls_mabresp_rmt_dram) / instructions
  memory_bandwidth:
    value: >
      (`amd_df::dram_channel_data_controller_0` + `amd_df::dram_channel_data_controller_1` +
      `amd_df::dram_channel_data_controller_2` + `amd_df::dram_channel_data_controller_3` +
      `amd_df::dram_channel_data_controller_4` + `amd_df::dram_channel_data_controller_5` +
      `amd_df::dram_channel_data_controller_6` + `amd_df::dram_channel_data_controller_7`) * 64 / 1e9 / seconds
  flops: {value: fp_ret_sse_avx_ops.all / 1e9 / seconds}
