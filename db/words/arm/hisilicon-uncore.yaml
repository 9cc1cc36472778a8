# The memory controllers, home agents and L3 of HiSilicon's hip08. Events that no source explains are left out.
format: 1

words:
  flux_wr: Writes that the memory controller carried out
  flux_rd: Reads that the memory controller carried out
  flux_wcmd: Write commands of the memory controller
  flux_rcmd: Read commands of the memory controller
  pre_cmd: Precharge commands, which close a row of DRAM
  act_cmd: Activate commands, which open a row of DRAM
  rw_chg: Changes between reading and writing DRAM
  rx_ops_num: Requests of every kind that the home agent received
  rx_outer: Requests that the home agent received from another socket
  rx_sccl: Requests that the home agent received from another die of this socket
  rx_ccix: Requests that the home agent received over CCIX
  rd_ddr_64b: Reads of 64 bytes that the home agent sent to memory
  wr_ddr_64b: Writes of 64 bytes that the home agent sent to memory
  rd_ddr_128b: Reads of 128 bytes that the home agent sent to memory
  wr_ddr_128b: Writes of 128 bytes that the home agent sent to memory
  spill_num: Spills that the home agent sent
  spill_success: Spills that the home agent sent and that succeeded
  rd_cpipe: Reads in the L3's C pipe
  wr_cpipe: Writes in the L3's C pipe
  rd_hit_cpipe: Reads that hit in the L3's C pipe
  wr_hit_cpipe: Writes that hit in the L3's C pipe
  rd_spipe: Lines that this cluster's cores read in the L3's S pipe
  wr_spipe: Lines that this cluster's cores wrote in the L3's S pipe
  rd_hit_spipe: Reads that hit in the L3's S pipe
  wr_hit_spipe: Writes that hit in the L3's S pipe
  back_invalid: Invalidations that the L3 sent back to the cores
  retry_cpu: Requests from a core that the L3 told to try again
  retry_ring: Requests from the ring that the L3 told to try again
  prefetch_drop: Prefetches that the L3 dropped
