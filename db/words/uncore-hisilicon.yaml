# The uncore of HiSilicon's Kunpeng 920. Events that neither perf nor the driver explains have no words.
format: 1

words:
  # The memory controller
  flux_rd: Read operations on DRAM
  flux_wr: Write operations on DRAM
  flux_rcmd: Read commands to DRAM
  flux_wcmd: Write commands to DRAM
  act_cmd: DRAM rows opened
  pre_cmd: DRAM rows closed
  rnk_chg: Changes from one DRAM rank to another
  rw_chg: Changes of direction between reading and writing DRAM

  # The home agent
  rx_ops_num: Operations that reached the home agent, from anywhere
  rx_outer: Operations that reached the home agent from another socket
  rx_sccl: Operations that reached the home agent from another die of its socket
  rx_ccix: Operations that reached the home agent over CCIX
  rd_ddr_64b: Reads of 64 bytes that the home agent sent to memory
  rd_ddr_128b: Reads of 128 bytes that the home agent sent to memory
  wr_ddr_64b: Writes of 64 bytes that the home agent sent to memory
  wr_ddr_128b: Writes of 128 bytes that the home agent sent to memory
  spill_num: Spill operations that the home agent sent
  spill_success: Spill operations of the home agent that succeeded

  # The L3 cache
  rd_cpipe: Reads in the L3's C pipeline
  wr_cpipe: Writes in the L3's C pipeline
  rd_hit_cpipe: Reads in the L3's C pipeline that hit
  wr_hit_cpipe: Writes in the L3's C pipeline that hit
  rd_spipe: Lines that this cluster's cores read through the L3's S pipeline
  wr_spipe: Lines that this cluster's cores wrote through the L3's S pipeline
  rd_hit_spipe: Reads in the L3's S pipeline that hit
  wr_hit_spipe: Writes in the L3's S pipeline that hit
  back_invalid: Invalidations that the L3 sent back to the cores
  retry_cpu: Cores' operations that the L3 made them retry
  retry_ring: Operations from the ring that the L3 made it retry
  prefetch_drop: Prefetches that the L3 dropped
