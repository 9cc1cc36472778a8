# Linux's names for the uncore events of Nehalem and Westmere.
format: 1

events:
  clockticks: {same_as: UNC_CLK_UNHALTED}
  qmc_writes_full_any: {event: 0x2f, umask: 0x0f}
  qmc_normal_reads_any: {event: 0x2c, umask: 0x0f}
  qhl_request_ioh_reads: {same_as: UNC_QHL_REQUESTS.IOH_READS}
  qhl_request_ioh_writes: {same_as: UNC_QHL_REQUESTS.IOH_WRITES}
  qhl_request_remote_reads: {same_as: UNC_QHL_REQUESTS.REMOTE_READS}
  qhl_request_remote_writes: {same_as: UNC_QHL_REQUESTS.REMOTE_WRITES}
  qhl_request_local_reads: {same_as: UNC_QHL_REQUESTS.LOCAL_READS}
  qhl_request_local_writes: {same_as: UNC_QHL_REQUESTS.LOCAL_WRITES}
