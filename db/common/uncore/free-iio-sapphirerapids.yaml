# The free-running counters of an I/O stack: its clock, then eight ports inbound and eight outbound.
format: 1
include: free-running.yaml

let:
  counts_it: umask == (0x10 if n == 0 else 0x20 + n - 1 if n <= 8 else 0x30 + n - 9)
