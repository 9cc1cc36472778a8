# The free-running counters of a server's memory controller: its clock, then pairs for reads and writes.
format: 1
include: free-running.yaml

counters:
  FREE[0..4]: {}

let:
  counts_it: umask == (0x10 if n == 0 else 0x20 + n - 1 if n <= 2 else 0x30 + n - 3)
