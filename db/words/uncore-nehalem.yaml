# The uncore of Nehalem and Westmere.
format: 1

words:
  clockticks: Cycles of the uncore's clock
  UNC_CLK_UNHALTED: Cycles of the uncore's clock, on its fixed counter

  # The L3 cache
  UNC_LLC_HITS: Requests that hit the L3
  UNC_LLC_HITS.READ: Reads that hit the L3
  UNC_LLC_HITS.WRITE: Writes that hit the L3
  UNC_LLC_HITS.PROBE: Other sockets' snoops that hit the L3
  UNC_LLC_HITS.ANY: Reads and writes that hit the L3
  UNC_LLC_MISS: Requests that missed the L3
  UNC_LLC_MISS.READ: Reads that missed the L3
  UNC_LLC_MISS.WRITE: Writes that missed the L3
  UNC_LLC_MISS.PROBE: Other sockets' snoops that missed the L3
  UNC_LLC_MISS.ANY: Reads and writes that missed the L3
  UNC_LLC_LINES_IN: Lines brought into the L3
  UNC_LLC_LINES_IN.ANY: Lines in any state brought into the L3
  UNC_LLC_LINES_IN.M_STATE: Lines brought into the L3 in the modified state
  UNC_LLC_LINES_IN.E_STATE: Lines brought into the L3 in the exclusive state
  UNC_LLC_LINES_IN.S_STATE: Lines brought into the L3 in the shared state
  UNC_LLC_LINES_IN.F_STATE: Lines brought into the L3 in the forward state
  UNC_LLC_LINES_OUT: Lines evicted from the L3
  UNC_LLC_LINES_OUT.ANY: Lines in any state evicted from the L3
  UNC_LLC_LINES_OUT.M_STATE: Lines evicted from the L3 in the modified state
  UNC_LLC_LINES_OUT.E_STATE: Lines evicted from the L3 in the exclusive state
  UNC_LLC_LINES_OUT.S_STATE: Lines evicted from the L3 in the shared state
  UNC_LLC_LINES_OUT.F_STATE: Lines evicted from the L3 in the forward state

  # The home agent
  UNC_QHL_REQUESTS: Requests that reached the home agent
  UNC_QHL_REQUESTS.IOH_READS: Reads that reached the home agent from the I/O hub
  qhl_request_ioh_reads: Reads that reached the home agent from the I/O hub
  UNC_QHL_REQUESTS.IOH_WRITES: Writes that reached the home agent from the I/O hub
  qhl_request_ioh_writes: Writes that reached the home agent from the I/O hub
  UNC_QHL_REQUESTS.LOCAL_READS: Reads that reached the home agent from its own socket
  qhl_request_local_reads: Reads that reached the home agent from its own socket
  UNC_QHL_REQUESTS.LOCAL_WRITES: Writes that reached the home agent from its own socket
  qhl_request_local_writes: Writes that reached the home agent from its own socket
  UNC_QHL_REQUESTS.REMOTE_READS: Reads that reached the home agent from the other socket
  qhl_request_remote_reads: Reads that reached the home agent from the other socket
  UNC_QHL_REQUESTS.REMOTE_WRITES: Writes that reached the home agent from the other socket
  qhl_request_remote_writes: Writes that reached the home agent from the other socket

  # Memory
  qmc_normal_reads_any: Reads of normal priority from memory, on any channel
  qmc_writes_full_any: Writes of a whole line to memory on any channel; Linux's code adds partial writes on channel 0
  UNC_QMC_NORMAL_READS: Reads of normal priority from memory
  UNC_QMC_NORMAL_READS.ANY: Reads of normal priority from memory, on any channel
  UNC_QMC_NORMAL_READS.CH0: Reads of normal priority from memory channel 0
  UNC_QMC_NORMAL_READS.CH1: Reads of normal priority from memory channel 1
  UNC_QMC_NORMAL_READS.CH2: Reads of normal priority from memory channel 2
  UNC_QMC_WRITES: Writes to memory
  UNC_QMC_WRITES.FULL_ANY: Writes of a whole line to memory, on any channel
  UNC_QMC_WRITES.FULL_CH0: Writes of a whole line to memory channel 0
  UNC_QMC_WRITES.FULL_CH1: Writes of a whole line to memory channel 1
  UNC_QMC_WRITES.FULL_CH2: Writes of a whole line to memory channel 2
  UNC_QMC_WRITES.PARTIAL_ANY: Writes of part of a line to memory, on any channel
  UNC_QMC_WRITES.PARTIAL_CH0: Writes of part of a line to memory channel 0
  UNC_QMC_WRITES.PARTIAL_CH1: Writes of part of a line to memory channel 1
  UNC_QMC_WRITES.PARTIAL_CH2: Writes of part of a line to memory channel 2
  UNC_DRAM_READ_CAS: Column commands that read from DRAM
  UNC_DRAM_READ_CAS.CH0: Column commands that read from DRAM, on channel 0
  UNC_DRAM_READ_CAS.CH1: Column commands that read from DRAM, on channel 1
  UNC_DRAM_READ_CAS.CH2: Column commands that read from DRAM, on channel 2
  UNC_DRAM_WRITE_CAS: Column commands that wrote to DRAM
  UNC_DRAM_WRITE_CAS.CH0: Column commands that wrote to DRAM, on channel 0
  UNC_DRAM_WRITE_CAS.CH1: Column commands that wrote to DRAM, on channel 1
  UNC_DRAM_WRITE_CAS.CH2: Column commands that wrote to DRAM, on channel 2
  UNC_DRAM_OPEN: DRAM rows opened
  UNC_DRAM_OPEN.CH0: DRAM rows opened, on channel 0
  UNC_DRAM_OPEN.CH1: DRAM rows opened, on channel 1
  UNC_DRAM_OPEN.CH2: DRAM rows opened, on channel 2
  UNC_DRAM_PAGE_CLOSE: DRAM rows closed after idling
  UNC_DRAM_PAGE_CLOSE.CH0: DRAM rows closed after idling, on channel 0
  UNC_DRAM_PAGE_CLOSE.CH1: DRAM rows closed after idling, on channel 1
  UNC_DRAM_PAGE_CLOSE.CH2: DRAM rows closed after idling, on channel 2
  UNC_DRAM_REFRESH: Refresh commands to DRAM
  UNC_DRAM_REFRESH.CH0: Refresh commands to DRAM, on channel 0
  UNC_DRAM_REFRESH.CH1: Refresh commands to DRAM, on channel 1
  UNC_DRAM_REFRESH.CH2: Refresh commands to DRAM, on channel 2

  # The EX models
  bbox_cmds_read: Reads that a memory controller got from its home agent
  bbox_cmds_write: Writes that a memory controller got from its home agent
  qpi0_flit_send: Flits sent on QPI port 0 of this half of the router
  qpi0_idle_filt: Idle flits on QPI port 0 of this half of the router
  qpi0_date_response: Data responses on QPI port 0 of this half of the router
  qpi1_filt_send: Flits sent on QPI port 1 of this half of the router
  qpi1_idle_filt: Idle flits on QPI port 1 of this half of the router
  qpi1_date_response: Data responses on QPI port 1 of this half of the router
