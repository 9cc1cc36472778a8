# The free-running counters of a desktop's or laptop's memory controller: requests, reads and writes.
format: 1
include: free-running.yaml

counters:
  FREE[0..2]: {width: 64}

let:
  counts_it: umask == (n + 1) << 4
